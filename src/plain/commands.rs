//! The commands of the plain face. Each activity has its own, so that its `match` can cover them
//! all, and one table gives both their spellings and the help.

/// A command, its spellings, what may follow it, and its line in the help. One with no help is too
/// plain to list.
pub type Entry<C> = (C, &'static [&'static str], &'static str, &'static str);

/// The commands of one activity.
pub struct Commands<C: 'static>(pub &'static [Entry<C>]);

/// These work in every activity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Common {
    More,
    Rules,
    Help,
    Quit,
}

/// The commands of a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InMatch {
    Board,
    Last,
    Handful,
    Preview,
    Clue,
    Hint,
    Undo,
    Redo,
    Resign,
    Rematch,
    New,
    Players,
    Position,
    Options,
    Set,
    Rename,
    Swap,
    Reset,
    Replay,
    Review,
    Try,
    Variation,
    TakeOver,
    Record,
    Matches,
    Standings,
    Progress,
    Challenge,
    Open,
    Resume,
    Delete,
    Restore,
    Puzzle,
    Learn,
    Yes,
    No,
}

#[rustfmt::skip]
pub const COMMON: Commands<Common> = Commands(&[
    (Common::More, &["more"], "", ""),
    (Common::Rules, &["rules"], "", "how to play"),
    (Common::Help, &["help", "?"], "", "this list"),
    (Common::Quit, &["quit", "q", "exit"], "", "leave; every turn of a match is already saved"),
]);

#[rustfmt::skip]
pub const MATCH: Commands<InMatch> = Commands(&[
    (InMatch::Board, &["board"], "", "tell the board again"),
    (InMatch::Last, &["last", "again"], "", "retell the last turn, relay by relay"),
    (InMatch::Handful, &["handful"], "HOLE", "where one of your handfuls would end, and no more"),
    (InMatch::Preview, &["preview", "v"], "[HOLE]", "what each hole would gain, or what one would do and leave open, such as 6 or N2"),
    (InMatch::Clue, &["clue"], "", "where to look for the best hole; the record marks the turn"),
    (InMatch::Hint, &["hint", "i"], "", "the best hole, and why; the record marks the turn"),
    (InMatch::Undo, &["undo", "u"], "", "take back a turn"),
    (InMatch::Redo, &["redo", "r"], "", "play it again"),
    (InMatch::Resign, &["resign"], "[PLAYER]", "give up this game"),
    (InMatch::Rematch, &["rematch", "next"], "", "after a game, start the next"),
    (InMatch::New, &["new"], "", "start a new match; this one stays saved"),
    (InMatch::Players, &["players"], "[NUMBER]", "list who has played lately, and the computer; with a number, begin their match"),
    (InMatch::Position, &["position"], "POSITION", "play from a position, in a game that counts for nobody"),
    (InMatch::Options, &["options"], "", "list the set-up: the players, the computer, the head start and more"),
    (InMatch::Set, &["set"], "OPTION VALUE", "change it; another player or level means another match"),
    (InMatch::Rename, &["rename"], "PLAYER NAME", "correct a name in the whole match, as in rename south Nimal"),
    (InMatch::Swap, &["swap"], "", "change seats, before the first turn"),
    (InMatch::Reset, &["reset"], "", "two people, with no head start and the default readings"),
    (InMatch::Replay, &["replay"], "[MATCH] [game N]", "retell a game; in place of MATCH you can type moves, as in cw N2 S6"),
    (InMatch::Review, &["review", "e"], "[MATCH] [game N]", "where a game turned"),
    (InMatch::Try, &["try"], "[PLAYER or TURN]", "go through a player's mistakes, or try any turn again"),
    (InMatch::Variation, &["variation"], "TURN", "retell the turns that were played in place of that one"),
    (InMatch::TakeOver, &["takeover"], "TURN", "play on from before that turn, as a new match"),
    (InMatch::Record, &["record"], "[MATCH]", "print a match as a record"),
    (InMatch::Matches, &["matches", "games"], "[NAME]", "list the saved matches; MATCH is a number in this list"),
    (InMatch::Standings, &["standings"], "[NAME]", "who has won most against whom"),
    (InMatch::Progress, &["progress"], "[NAME]", "what a player has learnt, and their next step"),
    (InMatch::Challenge, &["challenge"], "NAME", "begin that player's next match on the way up against the computer"),
    (InMatch::Open, &["open"], "MATCH", "resume a saved match"),
    (InMatch::Delete, &["delete"], "MATCH", "delete one"),
    (InMatch::Restore, &["restore"], "", "bring back the match deleted last"),
    (InMatch::Puzzle, &["puzzle", "puzzles"], "[THEME] [NAME]", "puzzles of all kinds, or only capture, relay, save, bait or win; a named player gets their own mistakes too"),
    (InMatch::Learn, &["learn"], "", "the tutorial"),
    (InMatch::Resume, &["resume"], "", ""),
    (InMatch::Open, &["resume"], "MATCH", ""),
    (InMatch::Yes, &["yes", "y"], "", ""),
    (InMatch::No, &["no", "n"], "", ""),
]);

impl<C: Copy> Commands<C> {
    /// The command that a line starts with, and the rest of the line.
    pub fn parse<'a>(&self, line: &'a str) -> Option<(C, &'a str)> {
        let (first, rest) = line.split_once(' ').unwrap_or((line, ""));
        let (command, ..) = self.0.iter().find(|(_, spellings, arguments, _)| {
            let is_spelled = spellings
                .iter()
                .any(|spelling| spelling.eq_ignore_ascii_case(first));
            is_spelled && (rest.is_empty() || !arguments.is_empty())
        })?;
        Some((*command, rest))
    }

    pub fn help(&self) -> impl Iterator<Item = String> {
        let listed = self.0.iter().filter(|(.., help)| !help.is_empty());
        listed.map(|(_, spellings, arguments, help)| {
            let usage = format!("{} {arguments}", spellings[0]);
            format!("  {}: {help}", usage.trim_end())
        })
    }
}
