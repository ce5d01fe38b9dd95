//! Changing the board in place, and taking changes back.

use std::rc::Rc;

use super::{Change, Desk};
use crate::Result;
use crate::board::Snapshot;
use crate::history::Travel;
use crate::maze::{Brush, Cell, Maze, Point, Stroke};

impl Desk {
    /// Says whether a stroke began. With no brush, only a mark can be taken hold of.
    pub fn begin_stroke(&mut self, brush: Option<Brush>, at: Point) -> bool {
        self.cancel_stroke();
        let before = self.board.maze.clone();
        let stroke = Stroke::begin(Rc::make_mut(&mut self.board.maze), brush, at);
        self.stroke = stroke.map(|stroke| (stroke, before));
        if self.stroke.is_some() {
            self.note_edit();
        }
        self.stroke.is_some()
    }

    #[must_use]
    pub fn is_painting(&self) -> bool {
        self.stroke.is_some()
    }

    pub fn extend_stroke(&mut self, to: Point) {
        if let Some((stroke, _)) = &mut self.stroke {
            stroke.extend(Rc::make_mut(&mut self.board.maze), to);
            self.note_edit();
        }
    }

    /// # Errors
    /// If the stroke asks for one key too many.
    pub fn end_stroke(&mut self) -> Result<()> {
        let Some((stroke, before)) = self.stroke.take() else { return Ok(()) };
        let outcome = stroke.end(Rc::make_mut(&mut self.board.maze));
        self.record_edit(&before);
        outcome
    }

    /// Takes back a stroke that turned out to be the start of a pinch.
    pub fn cancel_stroke(&mut self) {
        if let Some((_, before)) = self.stroke.take() {
            self.board.maze = before;
            self.note_edit();
        }
    }

    /// Moves the start and the goal to those of a scenario, counted from 0.
    ///
    /// # Errors
    /// If there is no such scenario, or it does not fit the maze.
    pub fn choose_scenario(&mut self, index: usize) -> Result<()> {
        let before = self.board.maze.clone();
        if let Some(scenarios) = &self.board.scenarios {
            Rc::make_mut(&mut self.board.maze).marks = scenarios.get(index, &before)?.marks;
            self.record_edit(&before);
        }
        Ok(())
    }

    /// Puts the start and the goal on two cells, in place of any key there.
    pub(crate) fn move_ends(&mut self, [start, goal]: [Cell; 2]) {
        let before = self.board.maze.clone();
        let marks = &mut Rc::make_mut(&mut self.board.maze).marks;
        marks.keys.retain(|key| ![start, goal].contains(key));
        (marks.start, marks.goals) = (start, vec![goal]);
        self.record_edit(&before);
    }

    pub(crate) fn can_travel(&self, way: Travel) -> bool {
        self.history.can(way)
    }

    pub(crate) fn travel(&mut self, way: Travel) {
        self.cancel_stroke();
        self.pending = None;
        let recipe = self.board.recipe.clone();
        self.history.travel(way, &mut self.board);
        self.change =
            Some(if self.board.recipe == recipe { Change::Edited } else { Change::Replaced(None) });
    }

    fn record_edit(&mut self, before: &Maze) {
        if let Some(snapshot) = Snapshot::of_edit(before, &self.board.maze) {
            self.history.record(snapshot);
            self.is_untouched = false;
        }
        self.note_edit();
    }

    fn note_edit(&mut self) {
        self.change.get_or_insert(Change::Edited);
    }
}
