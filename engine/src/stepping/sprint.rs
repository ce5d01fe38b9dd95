//! Loops that run for long between pauses.
//!
//! A function that may suspend keeps its variables in memory. So far from a pause, the turns of a
//! loop are taken in one that cannot, which is a quarter quicker.

use std::future::{Ready, ready};

use super::{Counts, Grain, Process, Watcher};

const MOST_STEPS_A_TURN: u64 = 2;

/// `while $goes_on $turn`, for a turn of at most two steps that may `continue`, but not
/// `break` or `return`.
macro_rules! sprint {
    ($watcher:ident, $state:ident, $goes_on:expr, $turn:block) => {
        while $goes_on {
            let has_sprinted = $watcher.sprint($state, #[inline(always)] |$watcher, $state| {
                $crate::stepping::at_once(async {
                    while $goes_on && $watcher.has_another_turn() $turn
                });
            });
            if !has_sprinted $turn
        }
    };
}
pub(crate) use sprint;

/// Stands in for the watcher during a sprint: it counts steps, and never pauses.
pub struct Tally {
    turns_left: u64,
    counts: Counts,
}

impl Tally {
    #[inline(always)]
    pub fn has_another_turn(&mut self) -> bool {
        self.turns_left.checked_sub(1).map(|left| self.turns_left = left).is_some()
    }

    #[inline(always)]
    pub fn count(&mut self, grain: Grain) -> bool {
        self.counts[0] += 1;
        self.counts[1] += u64::from(grain >= Grain::Expansion);
        self.counts[2] += u64::from(grain == Grain::Layer);
        false
    }

    #[expect(clippy::unused_self, reason = "`step!` calls it as it does the watcher's")]
    pub fn pause<P: Process>(&self, _: &mut P, _: Grain, _: P::Event) -> Ready<()> {
        ready(())
    }
}

impl<P: Process> Watcher<P> {
    /// Says whether there was room for any turns before the next pause.
    #[inline(never)]
    pub(crate) fn sprint(&mut self, state: &mut P, turns: impl FnOnce(&mut Tally, &mut P)) -> bool {
        let room = self.allowed.into_iter().fold(u64::MAX, u64::min);
        let turns_left = room.saturating_sub(1) / MOST_STEPS_A_TURN;
        if turns_left > 0 {
            let mut tally = Tally { turns_left, counts: Counts::default() };
            turns(&mut tally, state);
            debug_assert!(tally.counts[0] < room, "a turn has taken too many steps");
            self.allowed = std::array::from_fn(|grain| self.allowed[grain] - tally.counts[grain]);
        }
        turns_left > 0
    }
}
