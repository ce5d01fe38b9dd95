//! Seeded chance. Links depend on every draw, so only raw words come from `rand`, whose ranges and
//! shuffles may change between releases.

use rand::rngs::Xoshiro128PlusPlus;
use rand::{Rng, SeedableRng};

use crate::number::Count;

/// FNV-1a. Seeds and stored records depend on it, so it can never change.
pub fn fingerprint(bytes: impl Iterator<Item = u8>) -> u64 {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    bytes.fold(0xcbf2_9ce4_8422_2325, mix)
}

#[derive(Clone)]
pub struct Random(Xoshiro128PlusPlus);

impl Random {
    /// Each `purpose` has a stream of its own, so that adding mud does not move the walls.
    pub fn new(seed: &str, purpose: &str) -> Self {
        let bytes = purpose.bytes().chain([0]).chain(seed.bytes());
        Self(Xoshiro128PlusPlus::seed_from_u64(fingerprint(bytes)))
    }

    /// A stream for one of many things, which is the same whenever it is asked for.
    #[inline(never)]
    pub fn branch(&self, thing: usize) -> Self {
        Self(Xoshiro128PlusPlus::seed_from_u64(self.0.clone().next_u64() ^ thing.wide()))
    }

    /// From 0 up to, but not including, `bound`. No value is likelier by more than `bound` in 2^32.
    #[inline(always)]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound.wide()) >> 32).index()
    }

    /// From 0 up to, but not including, 1.
    #[inline]
    pub fn share(&mut self) -> f64 {
        f64::from(self.0.next_u32()) / 4_294_967_296.0
    }

    /// From `-most` up to `most`.
    pub fn noise(&mut self, most: f64) -> f64 {
        (2.0 * self.share() - 1.0) * most
    }

    #[inline(never)]
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// Tosses that use every bit of each word.
pub struct Coins {
    random: Random,
    bits: u64,
    left: usize,
}

impl Coins {
    /// How many can be tossed at once.
    pub const HANDFUL: usize = 32;

    pub fn new(random: Random) -> Self {
        Self { random, bits: 0, left: 0 }
    }

    /// A bit for each toss, from the lowest, set for heads. How tosses are grouped changes none.
    #[inline]
    pub fn toss(&mut self, count: usize) -> u64 {
        if self.left < count {
            self.bits |= u64::from(self.random.0.next_u32()) << self.left;
            self.left += Self::HANDFUL;
        }
        let heads = self.bits & Self::all_heads(count);
        (self.bits, self.left) = (self.bits >> count, self.left - count);
        heads
    }

    #[inline]
    pub fn all_heads(count: usize) -> u64 {
        (1 << count) - 1
    }
}

/// The lowest of some scores, with each of those that tie as likely as the others.
pub struct Lowest<T> {
    pub score: u64,
    pub chosen: T,
    ties: usize,
}

impl<T: Default> Default for Lowest<T> {
    fn default() -> Self {
        Self { score: u64::MAX, chosen: T::default(), ties: 0 }
    }
}

impl<T> Lowest<T> {
    #[inline]
    pub fn offer(&mut self, score: u64, candidate: T, random: &mut Random) {
        if score <= self.score {
            self.ties = if score < self.score { 1 } else { self.ties + 1 };
            if random.below(self.ties) == 0 {
                (self.score, self.chosen) = (score, candidate);
            }
        }
    }
}
