//! Running an algorithm at full speed, in slices of time, or one step at a time.
//!
//! An algorithm is a plain `async fn` that reports each step with `step!`. A [`Run`] polls it for
//! as many steps as are wanted, and a [`Player`] moves through runs in both directions.

mod chore;
mod deadline;
mod playback;
mod player;
mod run;
mod sprint;
mod stretch;
mod survey;
mod watch;

pub(crate) use chore::slice;
pub use chore::{Chore, breathe, done, suspend, unbroken};
pub use deadline::{Clock, Deadline};
pub(crate) use deadline::{Pulse, Timer};
pub use playback::{Command, END, Playback, Speed, Step, Timeline};
pub use player::{Player, Program, Transport};
pub(crate) use run::at_once;
pub use run::{Counts, Grain, Process, Run, Task, Watcher};
pub(crate) use sprint::sprint;
pub(crate) use watch::{Watch, step};

/// Lines of pseudocode, and the one that the current step is on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    pub lines: Vec<String>,
    pub lit: Option<usize>,
}

impl Listing {
    /// Lights the first line that is tagged `current`.
    pub(crate) fn new<Tag: PartialEq>(tagged: &[(Tag, &'static str)], current: &Tag) -> Self {
        Self {
            lines: tagged.iter().map(|line| line.1.into()).collect(),
            lit: tagged.iter().position(|line| line.0 == *current),
        }
    }

    /// In the words of another problem.
    pub(crate) fn reworded(mut self, words: &[(&str, &str)]) -> Self {
        for line in &mut self.lines {
            *line = words.iter().fold(line.clone(), |line, (old, new)| line.replace(old, new));
        }
        self
    }
}
