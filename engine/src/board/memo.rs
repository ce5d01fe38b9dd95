//! Something that is costly to work out from a large board, kept until the board changes.

use std::cell::{RefCell, RefMut};
use std::rc::Rc;

use super::Board;

/// Holding on to the board makes every edit a copy, so that its pointers tell if it is the same.
pub struct Memo<T> {
    work_out: fn(&Board) -> T,
    kept: RefCell<Option<(Board, T)>>,
}

impl<T> Memo<T> {
    pub fn new(work_out: fn(&Board) -> T) -> Self {
        Self { work_out, kept: RefCell::default() }
    }

    pub fn of(&self, board: &Board) -> RefMut<'_, T> {
        let identity = |it: &Board| (Rc::as_ptr(&it.maze), it.scenarios.as_ref().map(Rc::as_ptr));
        RefMut::map(self.kept.borrow_mut(), |kept| {
            kept.take_if(|(old, _)| identity(old) != identity(board) || old.recipe != board.recipe);
            &mut kept.get_or_insert_with(|| (board.clone(), (self.work_out)(board))).1
        })
    }
}
