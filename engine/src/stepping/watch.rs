//! How an algorithm reports its steps.

use std::future::ready;

use super::{Grain, Process};

/// Hears the steps of an algorithm. By default it never pauses, and so compiles to nothing.
pub trait Watch {
    type State: Process;

    /// Whether anything comes of a step.
    const COUNTS: bool = true;

    /// Counts a step, and says whether to pause at it.
    #[inline(always)]
    fn count(&mut self, _: Grain) -> bool {
        false
    }

    /// Counts several steps of a line each, and says whether to pause at the last.
    #[inline(always)]
    fn count_lines(&mut self, _: usize) -> bool {
        false
    }

    #[inline(always)]
    fn lines_before_pause(&self) -> usize {
        usize::MAX
    }

    fn pause(
        &mut self,
        _: &mut Self::State,
        _: Grain,
        _: <Self::State as Process>::Event,
    ) -> impl Future<Output = ()> {
        ready(())
    }
}

/// Reports a step. It costs a countdown, and suspends only when that runs out.
macro_rules! step {
    ($watcher:expr, $state:expr, $grain:expr, $event:expr) => {{
        let grain = $grain;
        if $crate::stepping::Watch::count($watcher, grain) {
            let event = $event;
            $crate::stepping::Watch::pause($watcher, $state, grain, event).await;
        }
    }};
}
pub(crate) use step;
