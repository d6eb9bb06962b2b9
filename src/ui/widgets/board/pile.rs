//! How a number of shells is arranged on the floor of a bowl.
//!
//! Every pile is the same on the left as on the right. A small one is a pattern that can be counted
//! at a glance, like the spots on a die. A larger one grows from the middle, first with space round
//! each shell and then in the gaps.

/// More than the squared distance of any place from the middle of its bowl.
const FARTHER_THAN_ANY: i32 = 10_000;

/// A place for a shell, in steps to the right of a bowl's middle and below it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub across: i32,
    pub down: i32,
}

impl Place {
    /// Whether it lies between the places that a pile fills first.
    fn is_gap(self) -> bool {
        (self.across + self.down) % 2 != 0
    }

    /// Lower for a place that is filled sooner: those near the middle first, and any gap last.
    fn rank(self) -> i32 {
        // A row is two columns high.
        let squared_distance = self.across.pow(2) + (2 * self.down).pow(2);
        if self.is_gap() {
            FARTHER_THAN_ANY + squared_distance
        } else {
            squared_distance
        }
    }
}

/// One shell of a pile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shell {
    pub place: Place,
    /// It lies in a gap between others, and is drawn darker so that they stay distinct.
    pub is_buried: bool,
}

/// The small piles, each as three rows. Of two with one count, the first that fits is used.
#[rustfmt::skip]
const PATTERNS: [[&str; 3]; 11] = [
    [".......",
     "...o...",
     "......."],

    [".......",
     "..o.o..",
     "......."],

    ["...o...",
     "..o.o..",
     "......."],

    ["...o...",
     ".o...o.",
     "...o..."],

    ["..o.o..",
     "...o...",
     "..o.o.."],

    ["..o.o..",
     ".o...o.",
     "..o.o.."],

    ["..o.o..",
     ".o.o.o.",
     "..o.o.."],

    [".o.o.o.",
     "..o.o..",
     ".o.o.o."],

    [".o.o.o.",
     ".o.o.o.",
     "..o.o.."],

    [".o.o.o.",
     ".o.o.o.",
     ".o.o.o."],

    [".o.o.o.",
     "o.o.o.o",
     ".o.o.o."],
];

/// Arranges `count` shells on a floor that is itself symmetric, or as many as it has places for.
pub fn arrange(count: usize, floor: &[Place]) -> Vec<Shell> {
    for pattern in PATTERNS {
        let shells = shells_of(pattern);
        if shells.len() == count && shells.iter().all(|shell| floor.contains(&shell.place)) {
            return shells;
        }
    }
    let shell_at = |place: Place| Shell {
        place,
        is_buried: place.is_gap(),
    };
    heap(count, floor).into_iter().map(shell_at).collect()
}

fn shells_of(pattern: [&str; 3]) -> Vec<Shell> {
    let mut shells = Vec::new();
    for (row, down) in pattern.into_iter().zip(-1..) {
        for (symbol, across) in row.chars().zip(-3..) {
            if symbol == 'o' {
                shells.push(Shell {
                    place: Place { across, down },
                    is_buried: false,
                });
            }
        }
    }
    shells
}

/// The best `count` places of a floor that make a symmetric heap.
fn heap(count: usize, floor: &[Place]) -> Vec<Place> {
    let mut places = floor.to_vec();
    // This puts each place on the left just before its mirror image.
    places.sort_by_key(|place| (place.rank(), place.down, place.across));
    let spare = places.split_off(count.min(places.len()));
    let Some(&last) = places.last() else {
        return places;
    };
    if last.across >= 0 {
        return places;
    }

    // The last shell has no partner. Either it moves to the middle column, or a shell from there
    // becomes its partner, whichever leaves the heap rounder.
    let Some(outermost) = places.iter().rposition(|place| place.across == 0) else {
        return places;
    };
    let cost_of_partner = last.rank() - places[outermost].rank();
    if let Some(&free) = spare.iter().find(|place| place.across == 0)
        && free.rank() - last.rank() <= cost_of_partner
    {
        places.pop();
        places.push(free);
    } else {
        places[outermost] = Place {
            across: -last.across,
            ..last
        };
    }
    places
}
