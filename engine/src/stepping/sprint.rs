//! Loops that run for long between pauses.
//!
//! A function that may suspend keeps its variables in memory. So far from a pause, the turns of a
//! loop are taken in one that cannot, which is up to twice as quick.

use std::marker::PhantomData;

use super::{Grain, Process, Watch, Watcher};
use crate::number::Count;

/// `while $goes_on $turn`, for a turn of at most two steps that may `continue`, but not
/// `break` or `return`.
macro_rules! sprint {
    ($watcher:ident, $state:ident, $goes_on:expr, $turn:block) => {
        while $goes_on {
            let sprinted = $watcher.sprint($state, 2, #[inline(always)] |$watcher, $state| {
                $crate::stepping::at_once(async {
                    while $goes_on && $watcher.has_another_turn() $turn
                });
            });
            if sprinted.is_none() $turn
        }
    };
}
pub(crate) use sprint;

/// For each of a tally's counts.
const BITS: usize = 21;
const MOST: u64 = (1 << BITS) - 1;

/// Stands in for the watcher during a sprint: it counts steps, and never pauses.
pub struct Tally<P> {
    /// The count of each grain, in one number so that they take one register.
    counts: u64,
    /// A turn may begin while there have been fewer lines.
    limit: u64,
    state: PhantomData<P>,
}

impl<P> Tally<P> {
    #[inline(always)]
    pub fn has_another_turn(&self) -> bool {
        self.count_of(0) < self.limit
    }

    #[inline(always)]
    fn count_of(&self, grain: usize) -> u64 {
        self.counts >> (BITS * grain) & MOST
    }
}

impl<P: Process> Watch for Tally<P> {
    type State = P;

    #[inline(always)]
    fn count(&mut self, grain: Grain) -> bool {
        self.counts += u64::from(grain >= Grain::Expansion) << BITS;
        self.counts += u64::from(grain == Grain::Layer) << (2 * BITS);
        self.count_lines(1)
    }

    #[inline(always)]
    fn count_lines(&mut self, lines: usize) -> bool {
        self.counts += lines.wide();
        false
    }
}

impl<P: Process> Watcher<P> {
    /// Gives what the `turns` come to, if there is room for any of `most_steps` before the next pause.
    #[inline(never)]
    pub(crate) fn sprint<T>(
        &mut self,
        state: &mut P,
        most_steps: u64,
        turns: impl FnOnce(&mut Tally<P>, &mut P) -> T,
    ) -> Option<T> {
        let room = self.stretch(MOST.index()).wide();
        if room <= most_steps {
            return None;
        }
        let mut tally = Tally { counts: 0, limit: room - most_steps, state: PhantomData };
        let outcome = turns(&mut tally, state);
        debug_assert!(tally.count_of(0) < room, "a turn has taken too many steps");
        self.allowed = std::array::from_fn(|grain| self.allowed[grain] - tally.count_of(grain));
        Some(outcome)
    }
}
