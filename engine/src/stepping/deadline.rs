//! The time that work may take. Only drivers read a clock; algorithms never do.

use super::{Process, Run};

/// Gives milliseconds.
pub type Clock = fn() -> f64;

#[derive(Clone, Copy)]
pub struct Deadline {
    clock: Clock,
    end: f64,
}

impl Deadline {
    pub const NEVER: Self = Self { clock: || 0.0, end: f64::INFINITY };

    pub fn after(milliseconds: f64, clock: Clock) -> Self {
        Self { clock, end: clock() + milliseconds }
    }

    pub(crate) fn now(self) -> f64 {
        (self.clock)()
    }

    pub(super) fn has_passed(self) -> bool {
        self.now() >= self.end
    }

    /// Calls `work` with a number of steps to take until it says that it is done, or time is up.
    /// Steps differ a thousandfold in cost, so slices start small and grow while they are quick.
    pub(crate) fn in_slices(self, mut work: impl FnMut(u64) -> bool) -> bool {
        let (mut steps, mut began) = (1, self.now());
        while !work(steps) {
            let now = self.now();
            if now >= self.end {
                return false;
            }
            if now - began < 0.25 {
                steps = (steps * 2).min(1 << 15);
            } else if now - began > 2.0 {
                steps = steps.div_ceil(4);
            }
            began = now;
        }
        true
    }
}

const MILLISECONDS_BETWEEN_REPORTS: f64 = 100.0;

/// Tells a worker when to report.
pub(crate) struct Pulse(Deadline);

impl Pulse {
    pub fn new(clock: Clock) -> Self {
        Self(Deadline::after(0.0, clock))
    }

    pub fn is_due(&mut self) -> bool {
        let is_due = self.0.has_passed();
        if is_due {
            self.0 = Deadline::after(MILLISECONDS_BETWEEN_REPORTS, self.0.clock);
        }
        is_due
    }
}

/// A time limit for work that has a thread to itself.
#[derive(Clone, Copy)]
pub(crate) struct Timer {
    began: f64,
    deadline: Deadline,
}

impl Timer {
    pub fn start(seconds: f64, clock: Clock) -> Self {
        Self { began: clock(), deadline: Deadline::after(seconds * 1000.0, clock) }
    }

    pub fn milliseconds(self) -> f64 {
        self.deadline.now() - self.began
    }

    /// Runs until the end or the limit, and reports now and then.
    pub fn drive<P: Process>(self, run: &mut Run<P>, mut report: impl FnMut(&Run<P>)) {
        let Deadline { clock, end } = self.deadline;
        let slice = || Deadline { clock, end: end.min(clock() + MILLISECONDS_BETWEEN_REPORTS) };
        while !run.finish_by(slice()) && clock() < end {
            report(run);
        }
    }
}
