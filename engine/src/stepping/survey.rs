//! A run made ahead of the one on show, to learn how long it is and to chart it.

use super::{Counts, Deadline, Grain, Process, Run};

const MOST_SAMPLES: usize = 512;

pub(super) struct Survey<P: Process> {
    pub run: Option<Run<P>>,
    /// The gauge at even distances along the run, and at its end.
    pub samples: Vec<(Counts, usize)>,
    lines_per_sample: u64,
    pub reached: Counts,
    pub milliseconds: f64,
}

impl<P: Process> Survey<P> {
    pub fn new(run: Run<P>) -> Self {
        let reached = run.counts();
        let samples = vec![(reached, run.state().gauge())];
        Self { run: Some(run), samples, lines_per_sample: 1, reached, milliseconds: 0.0 }
    }

    pub fn is_finished(&self) -> bool {
        self.run.is_none()
    }

    /// Hands over the run when it finishes.
    pub fn work(&mut self, deadline: Deadline) -> Option<Run<P>> {
        let run = self.run.as_mut()?;
        let began = deadline.now();
        let finished = deadline.in_slices(|lines| {
            let before = run.count(Grain::Line);
            let due = self.lines_per_sample - before % self.lines_per_sample;
            run.advance(Grain::Line, due, lines);
            if run.is_finished() || run.count(Grain::Line) == before + due {
                self.samples.push((run.counts(), run.state().gauge()));
            }
            if self.samples.len() > MOST_SAMPLES {
                self.samples = self.samples.iter().step_by(2).copied().collect();
                self.lines_per_sample *= 2;
            }
            run.is_finished()
        });
        self.milliseconds += deadline.now() - began;
        self.reached = run.counts();
        self.run.take_if(|_| finished)
    }
}
