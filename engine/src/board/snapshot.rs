//! What undo keeps of a board.

use std::rc::Rc;

use super::Board;
use crate::history::Memento;
use crate::maze::{Drawing, Marks, Maze};
use crate::stepping::unbroken;

pub struct Snapshot(Kind);

enum Kind {
    Edit(Drawing, Marks),
    Whole(Board),
}

impl Snapshot {
    /// Keeps only the cells that an edit changed. Gives `None` if it changed nothing.
    #[must_use]
    pub fn of_edit(before: &Maze, after: &Maze) -> Option<Self> {
        let drawing = unbroken(Drawing::between(after, before));
        let has_changed = !drawing.is_empty() || before.marks != after.marks;
        has_changed.then(|| Self(Kind::Edit(drawing, before.marks.clone())))
    }

    #[must_use]
    pub fn of_board(before: Board) -> Self {
        Self(Kind::Whole(before))
    }
}

impl Memento for Snapshot {
    type Document = Board;

    fn restore(self, board: &mut Board) -> Self {
        match self.0 {
            Kind::Whole(other) => Self::of_board(std::mem::replace(board, other)),
            Kind::Edit(drawing, marks) => {
                let undone = board.maze.clone();
                let maze = Rc::make_mut(&mut board.maze);
                unbroken(drawing.apply(maze));
                maze.marks = marks;
                Self(Kind::Edit(unbroken(Drawing::between(maze, &undone)), undone.marks.clone()))
            }
        }
    }

    fn bytes(&self) -> usize {
        let overhead = 1000;
        match &self.0 {
            Kind::Edit(drawing, _) => overhead + drawing.bytes(),
            Kind::Whole(board) => overhead + 4 * board.maze.lattice().cells(),
        }
    }
}
