//! Loops that run for long between pauses.
//!
//! A function that may suspend keeps its variables in memory. So far from a pause, the turns of a
//! loop are taken in one that cannot, which is up to twice as quick.

use std::marker::PhantomData;

use super::{Counts, Grain, Process, Watch, Watcher};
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

/// Stands in for the watcher during a sprint: it counts steps, and never pauses.
pub struct Tally<P> {
    turns_left: u64,
    counts: Counts,
    state: PhantomData<P>,
}

impl<P> Tally<P> {
    #[inline(always)]
    pub fn has_another_turn(&mut self) -> bool {
        self.turns_left.checked_sub(1).map(|left| self.turns_left = left).is_some()
    }
}

impl<P: Process> Watch for Tally<P> {
    type State = P;

    #[inline(always)]
    fn count(&mut self, grain: Grain) -> bool {
        self.counts[1] += u64::from(grain >= Grain::Expansion);
        self.counts[2] += u64::from(grain == Grain::Layer);
        self.count_lines(1)
    }

    #[inline(always)]
    fn count_lines(&mut self, lines: usize) -> bool {
        self.counts[0] += lines.wide();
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
        let room = self.allowed.into_iter().fold(u64::MAX, u64::min);
        if room <= most_steps {
            return None;
        }
        let turns_left = (room - 1) / most_steps;
        let mut tally = Tally { turns_left, counts: Counts::default(), state: PhantomData };
        let outcome = turns(&mut tally, state);
        debug_assert!(tally.counts[0] < room, "a turn has taken too many steps");
        self.allowed = std::array::from_fn(|grain| self.allowed[grain] - tally.counts[grain]);
        Some(outcome)
    }
}
