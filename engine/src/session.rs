//! What a page asks of each view's state, and what it offers in return.

use std::rc::Rc;

use serde::de::DeserializeOwned;

use crate::board::Desk;
use crate::error::refuse;
use crate::history::Travel;
use crate::lab::Report;
use crate::opening::{Contents, NEITHER};
use crate::quiz::{Asking, refusal};
use crate::settings::{Field, Pairs};
use crate::stepping::{Command, Deadline, Task, Timeline, Transport, done};
use crate::{Error, Result};

pub(crate) const NO_QUIZ: &str =
    "There are quizzes on a maze’s search, on the robot, and on the genetic algorithm.";

/// A view without its pixels. Whatever fails leaves it as it was.
#[expect(clippy::missing_errors_doc, reason = "each fails on bad input, and says why")]
pub trait Session {
    fn open_link(&mut self, pairs: Pairs) -> Result<()>;

    /// Says what the files held.
    fn open_files(&mut self, _contents: Contents) -> Result<String> {
        refuse!("{NEITHER}")
    }

    /// Its link. `None` in the middle of a stroke or a build, when nothing is settled.
    fn pairs(&self) -> Option<Pairs>;

    /// Whether [`Self::pairs`] would answer, and at once. A large drawing takes some frames to pack.
    fn is_settled(&self) -> bool {
        self.desk().map_or_else(|| self.pairs().is_some(), Desk::is_settled)
    }

    /// Its maze, if it has one.
    fn desk(&self) -> Option<&Desk> {
        None
    }

    /// As [`Self::pairs`], over as many frames as a large drawing takes to pack.
    fn pairs_at_leisure(&self) -> Option<Task<'static, Pairs>> {
        self.pairs().map(done)
    }

    /// As [`Self::pairs`], without what would give an answer away.
    fn pairs_to_share(&self) -> Option<Pairs> {
        self.pairs()
    }

    /// What is on show, in a few words.
    fn subject(&self) -> String;

    /// A setting as its control shows it.
    fn field(&self, name: &str) -> Option<Field>;

    /// Changes when something else takes the place of the board.
    fn stage(&self) -> Option<String> {
        Some(self.field("mode")?.text)
    }

    fn set(&mut self, name: &str, text: &str) -> Result<()>;

    /// `None` while nothing can be edited.
    fn can_travel(&self, way: Travel) -> Option<bool> {
        Some(self.desk()?.can_travel(way))
    }

    fn travel(&mut self, way: Travel);

    fn transport(&self) -> Option<&dyn Transport>;

    fn timeline(&self) -> Option<Timeline> {
        self.transport().map(Transport::timeline)
    }

    fn command(&mut self, command: Command);

    /// Words for long work that is not on the timeline.
    fn chore(&self) -> Option<String>;

    /// Whether [`Self::work`] has something to do.
    fn is_busy(&self) -> bool {
        self.transport().is_some_and(Transport::is_busy)
    }

    /// Does what is due after `elapsed` milliseconds.
    fn work(&mut self, elapsed: f64, deadline: Deadline) -> Result<()>;

    /// What the worker should be doing. The page starts and stops it to match.
    fn job(&self) -> Option<&Job> {
        None
    }

    /// Takes a message from the worker. An empty one means that it has crashed.
    fn hear(&mut self, _message: &[u8]) -> Result<()> {
        Ok(())
    }

    /// What a script would get, once the end is on show.
    fn result(&self) -> Option<Report>;

    /// Why nothing runs, if the settings do not suit the maze.
    fn obstacle(&self) -> Option<&Error> {
        None
    }

    fn questions(&self, _count: usize) -> Asking {
        refusal(NO_QUIZ)
    }

    fn savings(&self) -> Vec<Saving> {
        Vec::new()
    }

    /// What writes the text of one of its [`Self::savings`].
    fn save(&self, _saving: Saving) -> Option<Task<'static, Result<String>>> {
        None
    }
}

/// An entry of the Save dialog.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Saving {
    pub file_name: &'static str,
    pub label: &'static str,
    pub about: &'static str,
}

impl Saving {
    #[must_use]
    pub const fn new(file_name: &'static str, label: &'static str, about: &'static str) -> Self {
        Self { file_name, label, about }
    }
}

/// The link for [`crate::lab::work`]. Asking for the same thing again is another job.
#[derive(Clone)]
pub struct Job(pub Rc<str>);

impl Job {
    pub(crate) fn new(pairs: &Pairs) -> Self {
        Self(pairs.link().into())
    }
}

impl PartialEq for Job {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

/// Unpacks a message from the worker.
pub(crate) fn news<T: DeserializeOwned>(message: &[u8]) -> Result<T> {
    let crashed = Err("The worker has stopped, perhaps for want of memory.".into());
    postcard::from_bytes(message).unwrap_or(crashed).map_err(Error)
}

/// Text that outlasts the page, where the browser allows it.
pub trait Storage {
    fn get(&self, key: &str) -> Option<String>;
    /// Says whether there was room.
    fn set(&self, key: &str, text: &str) -> bool;
    fn remove(&self, key: &str);
    /// What follows `prefix` in each key that has it.
    fn keys(&self, prefix: &str) -> Vec<String>;
}

/// Holds nothing, and keeps nothing.
pub struct NoStorage;

impl Storage for NoStorage {
    fn get(&self, _: &str) -> Option<String> {
        None
    }

    fn set(&self, _: &str, _: &str) -> bool {
        false
    }

    fn remove(&self, _: &str) {}

    fn keys(&self, _: &str) -> Vec<String> {
        Vec::new()
    }
}
