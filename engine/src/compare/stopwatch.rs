//! Times short work on a coarse clock.

use crate::stepping::Clock;

/// A batch lasts this many ticks, which leaves an error of a tenth at most.
const TICKS: f64 = 10.0;
const COARSE: f64 = 0.04;
const BATCHES: usize = 3;
/// Over more mazes than this, a disturbed batch hardly moves the mean.
const FEW_MAZES: usize = 200;
/// Work that takes this long needs no warm-up, and is never repeated.
const LONG_ENOUGH: f64 = 20.0;

pub struct Stopwatch {
    clock: Clock,
    shortest: f64,
    batches: usize,
}

impl Stopwatch {
    pub fn new(clock: Clock, mazes: usize) -> Self {
        let tick = |_| {
            let began = clock();
            (0..1_000_000).map(|_| clock() - began).find(|&gone| gone > 0.0).unwrap_or(0.0)
        };
        let shortest = (0..5).map(tick).fold(LONG_ENOUGH / TICKS, f64::min) * TICKS;
        // A fine clock is a script's.
        let batches = if shortest > COARSE && mazes <= FEW_MAZES { BATCHES } else { 1 };
        Self { clock, shortest, batches }
    }

    /// The milliseconds of one go. If the code `is_cold`, a short first go does not count.
    pub fn time(&self, is_cold: bool, work: &mut dyn FnMut()) -> f64 {
        let time = self.batch(work);
        if is_cold && time < LONG_ENOUGH {
            return self.time(false, work);
        }
        // Other programs can only add to a time, so the best batch counts.
        let others = (1..self.batches).filter(|_| time < LONG_ENOUGH);
        others.map(|_| self.batch(work)).fold(time, f64::min)
    }

    fn batch(&self, work: &mut dyn FnMut()) -> f64 {
        let (began, mut goes) = ((self.clock)(), 0.0);
        loop {
            work();
            goes += 1.0;
            let gone = (self.clock)() - began;
            if gone >= self.shortest {
                return gone / goes;
            }
        }
    }
}
