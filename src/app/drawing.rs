//! What is drawn in a frame: the boards, and the panels around them.

use engine::view::View as Name;
use gloo::utils::window;
use yew::NodeRef;

use super::App;
use super::arrival::Arrival;
use super::working::Pace;
use crate::browser::now;

/// When work that cannot be cut short runs this far past its share, drawing waits a frame.
const OVERRUN_MILLISECONDS: f64 = 9.0;
/// Past this the browser has too little of a frame left, so the panels take only some frames.
const FULL_FRAME_MILLISECONDS: f64 = 9.0;
/// They then wait this many times as long as their frame took, up to a limit.
const PANEL_PATIENCE: f64 = 5.0;
const LONGEST_PANEL_WAIT: f64 = 200.0;
/// Eyes are on the brush then, and each late frame shows.
const PANEL_WAIT_IN_A_STROKE: f64 = 500.0;
/// Most jumps are over by then, and sooner if nothing is drawn on the way.
const UNSEEN_JUMP_MILLISECONDS: f64 = 100.0;

#[derive(Default)]
pub struct Drawing {
    frame_began: f64,
    jump_began: Option<f64>,
    is_put_off: bool,
    panels_due: f64,
    view: Option<Name>,
    mode: Option<String>,
    pub arrival: Arrival,
    pub stage: NodeRef,
}

impl Drawing {
    /// Says whether that is a change.
    fn turn_to(&mut self, view: Name) -> bool {
        let is_new = self.view.is_some_and(|last| last != view);
        if is_new {
            *self =
                Self { arrival: Arrival::begin(), stage: self.stage.clone(), ..Self::default() };
        }
        self.view = Some(view);
        is_new
    }
}

impl App {
    /// Does a frame's work, and says whether the whole page is to be drawn.
    pub(super) fn tick(&mut self) -> bool {
        let began = now();
        let (pace, was_put_off) = (self.pace(began), self.drawing.is_put_off);
        self.work_for(pace.milliseconds());
        let is_new = self.drawing.turn_to(self.tabs.current);
        let is_jumping = self.is_jumping();
        let is_unseen = is_jumping && pace == Pace::Unseen;
        let room = if pace == Pace::Jump { pace } else { Pace::Usual }.milliseconds();
        let has_overrun = !was_put_off && now() - began > room + OVERRUN_MILLISECONDS;
        self.drawing.frame_began = began;
        self.drawing.jump_began = is_jumping.then_some(self.drawing.jump_began.unwrap_or(began));
        self.drawing.is_put_off = is_new || has_overrun && !is_unseen;
        if self.drawing.is_put_off || is_unseen {
            self.mark_busy(true);
            self.pacer.request_frame();
        } else if self.drawing.arrival.is_at_boards()
            || began < self.drawing.panels_due && self.is_busy()
        {
            self.draw_boards();
            self.drawing.arrival.advance();
            self.pacer.request_frame();
        } else {
            return true;
        }
        false
    }

    fn pace(&self, now: f64) -> Pace {
        if self.drawing.is_put_off || self.drawing.arrival.is_under_way() {
            Pace::Least
        } else if !self.is_jumping() {
            Pace::Usual
        } else if now - self.drawing.jump_began.unwrap_or(now) < UNSEEN_JUMP_MILLISECONDS {
            Pace::Unseen
        } else {
            Pace::Jump
        }
    }

    /// Not through Yew, since it must also be said in frames that draw nothing.
    fn mark_busy(&self, is_busy: bool) {
        if let Some(stage) = self.drawing.stage.cast::<web_sys::Element>() {
            _ = stage.set_attribute("aria-busy", if is_busy { "true" } else { "false" });
        }
    }

    /// Completes a frame whose panels have been drawn.
    pub(super) fn draw_after_panels(&mut self) {
        self.mark_busy(self.is_busy() || self.tabs.view().borrow().session().job().is_some());
        self.show_new_mode();
        if self.drawing.arrival.is_under_way() {
            self.drawing.arrival.advance();
            return self.pacer.request_frame();
        }
        // Only panels that say that the page is busy may be left standing.
        let may_wait = self.is_busy();
        self.draw_boards();
        let spent = now() - self.drawing.frame_began;
        self.drawing.panels_due = 0.0;
        if may_wait && spent > FULL_FRAME_MILLISECONDS {
            let wait = (PANEL_PATIENCE * spent).min(LONGEST_PANEL_WAIT);
            let is_hurried = spent > 1.5 * FULL_FRAME_MILLISECONDS && self.is_painting();
            self.drawing.panels_due =
                now() + if is_hurried { PANEL_WAIT_IN_A_STROKE } else { wait };
        }
    }

    /// On a phone, the button that has begun it may be far below the board.
    fn show_new_mode(&mut self) {
        let mode = self.tabs.view().borrow().session().stage().unwrap_or_default();
        if self.drawing.mode.replace(mode.clone()) != Some(mode) {
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    }

    fn draw_boards(&mut self) {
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
