//! What is proven, kept by the shells in the holes and shared between threads without locks.
//!
//! The tachi matter only through what the mover still needs, and needing less never hurts. So a
//! lower bound on a value also holds for any smaller need, an upper bound for any greater one, and
//! one table serves every target.
//!
//! Every filling of the holes has its own 58-bit rank. Its top bits choose a bucket and the rest
//! are stored, so two boards are never confused, and an entry is one atomic word that cannot tear.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::budget::{Halted, Stop};
use super::node::need;
use super::value::{END, Value};
use crate::rules::board::{PackedBoard, ROW};
use crate::rules::{Goal, SHELLS};

const KEY_BITS: u32 = 58;
/// 1 MB, which stays in cache.
const FEWEST_BUCKET_BITS: u32 = 15;
/// 16 MB. Only large proofs are kept, and they are few.
const MOST_BUCKET_BITS: u32 = 19;
/// A table that is outgrown becomes this many times as large.
pub(super) const GROWTH: usize = 4;
const TAG_BITS: u32 = KEY_BITS - FEWEST_BUCKET_BITS;
const BUCKETS_PER_POLL: usize = 1 << 12;

/// `RANKS[hole][sum]` is `sum + hole` choose `hole + 1`. Added up over the running sums of the
/// holes, these number all boards without a gap (the combinatorial number system).
static RANKS: [[u64; 128]; 2 * ROW] = {
    let mut ranks = [[0; 128]; 2 * ROW];
    let mut hole = 0;
    while hole < 2 * ROW {
        let mut sum = 1;
        while sum <= SHELLS as usize {
            let shorter = if hole == 0 { 1 } else { ranks[hole - 1][sum] };
            ranks[hole][sum] = ranks[hole][sum - 1] + shorter;
            sum += 1;
        }
        hole += 1;
    }
    ranks
};

/// The board's place among all fillings of the holes. Those with fewer shells come first.
#[inline]
pub(super) fn rank(board: PackedBoard) -> u64 {
    let mut sum = 0;
    let mut rank = 0;
    for (hole, ranks) in RANKS.iter().enumerate() {
        sum += usize::from(board.get(hole + hole / ROW));
        rank += ranks[sum % ranks.len()];
    }
    rank
}

/// What the table knows a position by: its holes, and the shells that the mover needs.
#[derive(Clone, Copy)]
pub(super) struct TableKey {
    /// The [`rank`], scrambled one to one so that its top bits spread evenly.
    holes: u64,
    need: u8,
}

impl TableKey {
    /// Under the goal `empty-row` the tachi do not matter, and the need is 0.
    #[inline]
    pub fn of(board: PackedBoard, goal: Goal) -> Self {
        Self {
            holes: rank(board).wrapping_mul(0x9e37_79b9_7f4a_7c15) % (1 << KEY_BITS),
            need: if goal == Goal::Half { need(board) } else { 0 },
        }
    }

    fn tag(self) -> u64 {
        self.holes % (1 << TAG_BITS)
    }
}

/// One bound. From the top: the key's tag, a bit that is set for a lower bound, four bits for
/// the effort (the logarithm of the nodes that the proof took), and a byte each for the need and the
/// value. Zero says "at most `END`", which is always true, so it serves as the empty entry.
#[derive(Clone, Copy)]
struct Entry(u64);

impl Entry {
    fn new(key: TableKey, is_lower: bool, value: Value, effort: u32) -> Self {
        let bound = u64::from(is_lower) << 20 | u64::from(key.need) << 8 | (END - value) as u64;
        Self(key.tag() << (64 - TAG_BITS) | u64::from(effort) << 16 | bound)
    }

    fn tag(self) -> u64 {
        self.0 >> (64 - TAG_BITS)
    }

    fn is_lower(self) -> bool {
        self.0 >> 20 & 1 == 1
    }

    fn effort(self) -> u64 {
        self.0 >> 16 & 15
    }

    fn need(self) -> u8 {
        (self.0 >> 8) as u8
    }

    fn value(self) -> Value {
        END - Value::from(self.0 as u8)
    }

    /// Whether this bound settles if the value with `need` reaches `threshold`.
    fn answers(self, need: u8, threshold: Value) -> bool {
        if self.is_lower() {
            need <= self.need() && self.value() >= threshold
        } else {
            need >= self.need() && self.value() < threshold
        }
    }
}

/// The entries whose keys begin alike. One fetch from memory brings them all.
#[derive(Default)]
#[repr(align(32))]
struct Bucket([AtomicU64; 4]);

impl Bucket {
    fn load(&self) -> [Entry; 4] {
        self.0.each_ref().map(|word| Entry(word.load(Relaxed)))
    }

    /// Replaces the same board's bound on the same side, or else the cheapest entry to prove again.
    fn insert(&self, entry: Entry) {
        let priority = |held: Entry| {
            let is_outdated = held.tag() == entry.tag() && held.is_lower() == entry.is_lower();
            if is_outdated { 0 } else { 1 + held.effort() }
        };
        let held = self.load();
        let place = (0..held.len()).min_by_key(|&place| priority(held[place]));
        self.0[place.unwrap_or(0)].store(entry.0, Relaxed);
    }
}

/// A transposition table: the bounds that are proven, as many as there is room for.
pub(super) struct Table {
    buckets: Vec<Bucket>,
    /// How many of a key's top bits choose its bucket.
    bits: u32,
}

impl Table {
    pub fn new() -> Self {
        let mut buckets = Vec::new();
        buckets.resize_with(1 << FEWEST_BUCKET_BITS, Bucket::default);
        Self {
            buckets,
            bits: FEWEST_BUCKET_BITS,
        }
    }

    /// Moves the entries into a larger table, unless this is the largest.
    pub fn grow(&mut self, stop: Stop) -> Result<(), Halted> {
        if self.bits == MOST_BUCKET_BITS {
            return Ok(());
        }
        let mut grown = Self {
            buckets: Vec::with_capacity(GROWTH * self.buckets.len()),
            bits: self.bits + GROWTH.ilog2(),
        };
        for (index, bucket) in self.buckets.iter().enumerate() {
            if index % BUCKETS_PER_POLL == 0 && stop() {
                return Err(Halted);
            }
            grown
                .buckets
                .resize_with(GROWTH * (index + 1), Bucket::default);
            let top = (index as u64) << (KEY_BITS - self.bits);
            for entry in bucket.load().into_iter().filter(|entry| entry.0 != 0) {
                grown.bucket(top | entry.tag()).insert(entry);
            }
        }
        *self = grown;
        Ok(())
    }

    /// What a search for `threshold` would answer, if that is known.
    #[inline]
    pub fn get(&self, key: TableKey, threshold: Value) -> Option<Value> {
        let mut entries = self.bucket(key.holes).load().into_iter();
        let answers =
            |entry: &Entry| entry.tag() == key.tag() && entry.answers(key.need, threshold);
        entries.find(answers).map(Entry::value)
    }

    /// Keeps the answer of a search for `threshold` that took `nodes`.
    #[inline]
    pub fn put(&self, key: TableKey, threshold: Value, answer: Value, nodes: u64) {
        let effort = (1 + (nodes | 1).ilog2()).min(15);
        let entry = Entry::new(key, answer >= threshold, answer, effort);
        self.bucket(key.holes).insert(entry);
    }

    fn bucket(&self, holes: u64) -> &Bucket {
        &self.buckets[(holes >> (KEY_BITS - self.bits)) as usize]
    }
}
