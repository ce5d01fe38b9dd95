//! A priority queue that is quickest when priorities creep upwards, as they do in A*.
//!
//! Entries a little above the lowest wait unsorted on rungs, and a rung is sorted when its turn
//! comes. A new lowest entry goes straight on top. Whatever fits neither way goes in a heap, so
//! the order is exact for any priorities.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Cost;
use crate::number::Count;

const RUNGS: usize = 1024;
/// A rung spans 2^7, a hundredth of a step, so most hold a single priority and need no sorting.
const RUNG_BITS: u32 = 7;
/// The pile of a rung that has none.
const VACANT: usize = usize::MAX;

/// A priority, then two tie-breaks, packed so that one comparison orders them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(u128);

#[expect(clippy::cast_possible_truncation, reason = "the casts unpack fields")]
impl Rank {
    /// `priority` has 52 bits and `first_tie` 44: enough for any path that fits in memory.
    #[inline]
    pub fn new(priority: Cost, first_tie: Cost, last_tie: usize) -> Self {
        Self(u128::from(priority) << 76 | u128::from(first_tie) << 32 | u128::from(last_tie as u32))
    }

    #[inline]
    pub fn priority(self) -> Cost {
        (self.0 >> 76) as Cost
    }

    #[inline]
    pub fn last_tie(self) -> usize {
        self.0 as u32 as usize
    }

    pub fn sort_lowest_last(ranks: &mut [Self]) {
        ranks.sort_unstable_by(|a, b| b.cmp(a));
    }

    #[inline]
    fn rung(self) -> u64 {
        self.priority() >> RUNG_BITS
    }
}

#[derive(Clone, Default)]
pub struct Ladder {
    /// Sorted with the lowest last. Nothing in it is above rung `current`.
    sorted: Vec<Rank>,
    current: u64,
    /// A ring of the rungs above `current`, with the place in `piles` of each that is occupied.
    rungs: Vec<usize>,
    occupied: [u64; RUNGS / 64],
    /// Few rungs are occupied at a time, so they pass their memory on through `spare`.
    piles: Vec<Vec<Rank>>,
    spare: Vec<usize>,
    heap: BinaryHeap<Reverse<Rank>>,
}

impl Ladder {
    pub fn reset(&mut self) {
        self.rungs.clear();
        self.rungs.resize(RUNGS, VACANT);
        self.piles.iter_mut().for_each(Vec::clear);
        self.spare = (0..self.piles.len()).collect();
        self.sorted.clear();
        self.heap.clear();
        (self.current, self.occupied) = Default::default();
    }

    #[inline(always)]
    pub fn push(&mut self, rank: Rank) {
        let height = rank.rung().saturating_sub(self.current);
        if height == 0 && self.sorted.last().is_none_or(|&lowest| rank < lowest) {
            self.sorted.push(rank);
        } else if (1..RUNGS.wide()).contains(&height) {
            let rung = rank.rung().index() % RUNGS;
            match self.piles.get_mut(self.rungs[rung]) {
                Some(pile) => pile.push(rank),
                None => self.occupy(rung, rank),
            }
        } else {
            self.push_aside(rank);
        }
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<Rank> {
        if self.sorted.is_empty() {
            self.climb();
        }
        match self.heap.peek() {
            Some(&Reverse(top)) if self.sorted.last().is_none_or(|&lowest| top < lowest) => {
                self.pop_aside()
            }
            _ => self.sorted.pop(),
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = Rank> {
        let heap = self.heap.iter().map(|entry| &entry.0);
        self.sorted.iter().chain(self.piles.iter().flatten()).chain(heap).copied()
    }

    #[inline(never)]
    fn occupy(&mut self, rung: usize, rank: Rank) {
        self.occupied[rung / 64] |= 1 << (rung % 64);
        self.rungs[rung] = self.spare.pop().unwrap_or_else(|| {
            self.piles.push(Vec::new());
            self.piles.len() - 1
        });
        self.piles[self.rungs[rung]].push(rank);
    }

    #[inline(never)]
    fn push_aside(&mut self, rank: Rank) {
        if self.sorted.is_empty() && self.spare.len() == self.piles.len() {
            self.current = rank.rung();
        }
        self.heap.push(Reverse(rank));
    }

    #[inline(never)]
    fn pop_aside(&mut self) -> Option<Rank> {
        self.heap.pop().map(|entry| entry.0)
    }

    /// Moves up to the next occupied rung, unless the heap has something lower.
    #[inline(never)]
    fn climb(&mut self) {
        if self.spare.len() == self.piles.len() {
            return;
        }
        let mut next = self.current;
        let ahead = |next: u64| self.occupied[next.index() % RUNGS / 64] >> (next % 64);
        while ahead(next) == 0 {
            next = (next | 63) + 1;
        }
        next += u64::from(ahead(next).trailing_zeros());
        if self.heap.peek().is_none_or(|top| top.0.rung() >= next) {
            let rung = next.index() % RUNGS;
            self.current = next;
            self.occupied[rung / 64] &= !(1 << (rung % 64));
            let pile = std::mem::replace(&mut self.rungs[rung], VACANT);
            self.spare.push(pile);
            std::mem::swap(&mut self.sorted, &mut self.piles[pile]);
            Rank::sort_lowest_last(&mut self.sorted);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    #[test]
    fn pops_in_the_order_of_a_heap() {
        for spread in [1, 5_000, 100_000, 10_000_000] {
            let mut random = Random::new("ladder", "test");
            let (mut ladder, mut heap) = (Ladder::default(), BinaryHeap::new());
            ladder.reset();
            let mut floor = 1 << 30;
            for id in 0..20_000 {
                let priority = floor + random.below(spread).wide() - spread.wide() / 10;
                let rank = Rank::new(priority, random.below(3).wide(), id);
                ladder.push(rank);
                heap.push(Reverse(rank));
                for _ in 0..random.below(3) {
                    let lowest = heap.pop().map(|entry| entry.0);
                    assert!(ladder.pop() == lowest, "spread {spread}, push {id}");
                    floor = lowest.map_or(floor, Rank::priority);
                }
            }
        }
    }
}
