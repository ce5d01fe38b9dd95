//! Each frame’s share of the work.

use engine::board::Desk;
use engine::lessons::LESSONS;
use engine::stepping::Deadline;

use super::drawing::Part;
use super::pacer::Wake;
use super::{App, Dialog, Message, gallery};
use crate::browser::now;

/// The part of a 60 Hz frame that algorithms may take. Drawing needs the rest.
const WORK_MILLISECONDS: f64 = 5.0;

/// A brush must keep up with the hand, so after a frame this late the algorithm gives way to it.
const LATE_FRAME_MILLISECONDS: f64 = 18.0;
const HURRIED_MILLISECONDS: f64 = 2.0;

/// During a jump nothing moves, so it is better to arrive sooner.
pub const JUMP_MILLISECONDS: f64 = 20.0;

impl App {
    /// Gives the milliseconds that the view was allowed.
    pub(super) fn work(&mut self) -> f64 {
        let is_jumping = self.errands.is_empty() && self.is_jumping();
        let share = if is_jumping { JUMP_MILLISECONDS } else { WORK_MILLISECONDS };
        self.run_errand();
        self.work_for(share);
        share
    }

    pub(super) fn is_jumping(&self) -> bool {
        let timeline = self.tabs.view().borrow().session().timeline();
        // There is no link in the middle of a stroke.
        timeline.is_some_and(|it| !it.is_playing && it.target != it.playback.step.0)
            && self.tabs.is_settled()
    }

    pub(super) fn is_painting(&self) -> bool {
        self.tabs.view().borrow().session().desk().is_some_and(Desk::is_painting)
    }

    pub(super) fn is_busy(&self) -> bool {
        let is_drawing =
            self.dialog == Some(Dialog::Gallery) && self.pictures.len() < LESSONS.len();
        let view = self.tabs.view().borrow();
        is_drawing
            || self.drawing.arriving != Part::Whole
            || !self.errands.is_empty()
            || self.frame().is_quiz && self.quiz.is_busy()
            || view.session().is_busy()
            || view.controls().viewport.borrow().is_rough
    }

    pub(super) fn work_for(&mut self, milliseconds: f64) {
        let (view, elapsed, frame) =
            (self.tabs.view().clone(), self.pacer.begin_frame(), self.frame());
        let is_hurried = elapsed > LATE_FRAME_MILLISECONDS && self.is_painting();
        let deadline =
            Deadline::after(if is_hurried { HURRIED_MILLISECONDS } else { milliseconds }, now);
        if !self.is_view_held() {
            let outcome = view.borrow_mut().session_mut().work(elapsed, deadline);
            outcome.unwrap_or_else(|why| self.refuse(why));
        }
        if frame.is_quiz {
            self.quiz.follow(
                view.borrow_mut().session_mut(),
                frame.questions.index(),
                Deadline::after(WORK_MILLISECONDS, now),
            );
        }
        if let Some(lesson) =
            LESSONS.get(self.pictures.len()).filter(|_| self.dialog == Some(Dialog::Gallery))
        {
            self.pictures.push(gallery::picture(lesson));
        }
        self.obey_host();
        self.tell_host();
        self.tabs.employ(&self.send.reform(Message::FromWorker));
        let idle = if view.borrow().is_ticking() { Wake::Shortly } else { Wake::OnInput };
        self.pacer.end_frame(if self.is_busy() { Wake::NextFrame } else { idle });
    }
}
