//! Undo and redo.

use std::collections::VecDeque;

/// What it takes to put a document back as it was.
pub trait Memento: Sized {
    type Document;

    /// Restores the document, and returns what would undo that.
    #[must_use]
    fn restore(self, document: &mut Self::Document) -> Self;

    fn bytes(&self) -> usize;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Travel {
    Undo,
    Redo,
}

/// The oldest changes are forgotten once the history holds this much.
const MOST_BYTES: usize = 128 << 20;

pub struct History<M> {
    past: VecDeque<M>,
    future: Vec<M>,
    /// Of the past.
    bytes: usize,
}

impl<M> Default for History<M> {
    fn default() -> Self {
        Self { past: VecDeque::new(), future: Vec::new(), bytes: 0 }
    }
}

impl<M: Memento> History<M> {
    pub fn record(&mut self, before: M) {
        self.future.clear();
        self.remember(before);
    }

    pub fn travel(&mut self, way: Travel, document: &mut M::Document) {
        match way {
            Travel::Undo if let Some(before) = self.past.pop_back() => {
                self.bytes -= before.bytes();
                self.future.push(before.restore(document));
            }
            Travel::Redo if let Some(after) = self.future.pop() => {
                self.remember(after.restore(document));
            }
            _ => {}
        }
    }

    #[must_use]
    pub fn can(&self, way: Travel) -> bool {
        match way {
            Travel::Undo => !self.past.is_empty(),
            Travel::Redo => !self.future.is_empty(),
        }
    }

    fn remember(&mut self, before: M) {
        self.bytes += before.bytes();
        self.past.push_back(before);
        while self.bytes > MOST_BYTES {
            self.bytes -= self.past.pop_front().map_or(0, |oldest| oldest.bytes());
        }
    }
}
