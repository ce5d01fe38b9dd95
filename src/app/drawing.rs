//! What is drawn in a frame: the boards, and the panels around them.

use super::App;
use crate::browser::now;

/// After work that could not be cut shorter than this, drawing waits for the next frame.
const OVERRUN_MILLISECONDS: f64 = 25.0;
/// A board of more cells needs most of a frame, so while it moves the panels take only some frames.
const LARGE_BOARD: f64 = 100_000.0;
const MILLISECONDS_BETWEEN_PANELS: f64 = 55.0;

#[derive(Default)]
pub struct Drawing {
    is_put_off: bool,
    panels_due: f64,
}

impl App {
    /// Does a frame's work, and says whether the whole page is to be drawn.
    pub(super) fn tick(&mut self) -> bool {
        let began = now();
        self.work();
        self.drawing.is_put_off = !self.drawing.is_put_off && now() - began > OVERRUN_MILLISECONDS;
        if self.drawing.is_put_off {
            self.pacer.request_frame();
        } else if began < self.drawing.panels_due && self.is_busy() {
            self.draw_boards();
            self.pacer.request_frame();
        } else {
            return true;
        }
        false
    }

    pub(super) fn note_panels_drawn(&mut self) {
        let extent = self.tabs.view().borrow().lattice().extent();
        let may_wait = extent.x * extent.y > LARGE_BOARD && self.is_busy();
        self.drawing.panels_due = if may_wait { now() + MILLISECONDS_BETWEEN_PANELS } else { 0.0 };
    }

    pub(super) fn draw_boards(&mut self) {
        if self.is_view_held() {
            return;
        }
        let (view, is_quiz) = (self.tabs.view().borrow(), self.frame().is_quiz);
        view.controls().viewport.borrow_mut().draw(view.lattice(), &|pen, board| {
            view.paint(pen, board);
            if is_quiz {
                self.letter_answers(pen, view.lattice());
            }
        });
        if view.controls().viewport.borrow().is_rough {
            self.pacer.request_frame();
        }
        drop(view);
        self.close_in_on_question();
    }
}
