//! Proven bounds by position, shared between threads without locks.
//!
//! Every position has its own 61-bit number. Its top bits choose a bucket and the rest are stored,
//! so two positions are never confused, and a whole entry is one atomic word that cannot tear.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::meter::{Halted, Stop};
use super::score::{Bounds, END, Score};
use crate::rules::board::{Board, TACHI};
use crate::rules::{Goal, SHELLS};

const KEY_BITS: u32 = 61;
/// 1 MB, which stays in cache.
const FEWEST_BUCKET_BITS: u32 = 16;
/// 64 MB, and a quarter more while the entries move in.
const MOST_BUCKET_BITS: u32 = 22;
const TAG_BITS: u32 = KEY_BITS - FEWEST_BUCKET_BITS;
const BUCKETS_PER_POLL: usize = 1 << 13;

/// The other tachi holds whatever these slots do not.
const KEYED_SLOTS: usize = 15;

/// `RANKS[slot][sum]` is `sum + slot` choose `slot + 1`. Added up over the running sums of a
/// board, these number all boards without a gap (the combinatorial number system).
static RANKS: [[u64; 128]; KEYED_SLOTS] = {
    let mut ranks = [[0; 128]; KEYED_SLOTS];
    let mut slot = 0;
    while slot < KEYED_SLOTS {
        let mut sum = 1;
        while sum <= SHELLS as usize {
            let shorter = if slot == 0 { 1 } else { ranks[slot - 1][sum] };
            ranks[slot][sum] = ranks[slot][sum - 1] + shorter;
            sum += 1;
        }
        slot += 1;
    }
    ranks
};

/// A position's number, scrambled one to one so that its top bits spread evenly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Key(u64);

impl Key {
    #[inline]
    pub fn of(board: Board, goal: Goal) -> Self {
        let (mut sum, mut rank) = (0, 0);
        for (slot, ranks) in RANKS.iter().enumerate() {
            if slot != TACHI || goal == Goal::Half {
                sum += usize::from(board.get(slot));
            }
            rank += ranks[sum % ranks.len()];
        }
        Self(rank.wrapping_mul(0x9e37_79b9_7f4a_7c15) % (1 << KEY_BITS))
    }

    fn tag(self) -> u64 {
        self.0 % (1 << TAG_BITS)
    }
}

/// From the top: the key's tag, three bits of effort, and a byte for each bound. Zero says that
/// nothing is known, so it serves as the empty entry.
#[derive(Clone, Copy)]
struct Entry(u64);

impl Entry {
    fn new(key: Key, bounds: Bounds, effort: u64) -> Self {
        let (low, high) = ((END + bounds.low) as u64, (END - bounds.high) as u64);
        Self(key.tag() << (64 - TAG_BITS) | effort << 16 | low << 8 | high)
    }

    fn tag(self) -> u64 {
        self.0 >> (64 - TAG_BITS)
    }

    fn effort(self) -> u64 {
        self.0 >> 16 & 7
    }

    fn bounds(self) -> Bounds {
        Bounds {
            low: Score::from((self.0 >> 8) as u8) - END,
            high: END - Score::from(self.0 as u8),
        }
    }
}

/// The costliest entry to fall here, then the latest.
type Bucket = [AtomicU64; 2];

pub(super) struct Table {
    buckets: Vec<Bucket>,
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

    /// The nodes of search after which a larger table pays, unless this is the largest.
    pub fn outgrown_at(&self) -> Option<u64> {
        (self.bits < MOST_BUCKET_BITS).then_some(32 << self.bits)
    }

    /// Moves the entries into a table of four times the size.
    pub fn grow(&mut self, stop: Stop) -> Result<(), Halted> {
        let mut grown = Self {
            buckets: Vec::with_capacity(4 * self.buckets.len()),
            bits: self.bits + 2,
        };
        for (index, bucket) in self.buckets.iter().enumerate() {
            if index % BUCKETS_PER_POLL == 0 && stop() {
                return Err(Halted);
            }
            grown.buckets.resize_with(4 * (index + 1), Bucket::default);
            let top = (index as u64) << (KEY_BITS - self.bits);
            for entry in load(bucket).into_iter().filter(|entry| entry.0 != 0) {
                grown.insert(Key(top | entry.tag()), entry);
            }
        }
        *self = grown;
        Ok(())
    }

    #[inline]
    pub fn get(&self, key: Key) -> Bounds {
        let mut entries = load(self.bucket(key)).into_iter();
        let entry = entries.find(|entry| entry.tag() == key.tag());
        entry.map_or(Bounds::UNKNOWN, Entry::bounds)
    }

    /// Keeps bounds that took `nodes` to prove.
    #[inline]
    pub fn put(&self, key: Key, bounds: Bounds, nodes: u64) {
        let effort = ((nodes | 1).ilog2() / 3).min(7);
        self.insert(key, Entry::new(key, bounds, effort.into()));
    }

    fn insert(&self, key: Key, entry: Entry) {
        let [costliest, latest] = self.bucket(key);
        let held = Entry(costliest.load(Relaxed));
        if held.tag() == entry.tag() {
            costliest.store(entry.0, Relaxed);
        } else if entry.effort() >= held.effort() {
            costliest.store(entry.0, Relaxed);
            latest.store(held.0, Relaxed);
        } else {
            latest.store(entry.0, Relaxed);
        }
    }

    fn bucket(&self, key: Key) -> &Bucket {
        &self.buckets[(key.0 >> (KEY_BITS - self.bits)) as usize]
    }
}

fn load(bucket: &Bucket) -> [Entry; 2] {
    bucket.each_ref().map(|word| Entry(word.load(Relaxed)))
}
