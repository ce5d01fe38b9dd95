//! Each frame’s share of the work.

use engine::board::Desk;
use engine::lessons::LESSONS;
use engine::stepping::Deadline;

use super::notice::Notice;
use super::pacer::Wake;
use super::{App, Dialog, Message, gallery};
use crate::browser::now;

/// A brush must keep up with the hand, so after a frame this late the algorithm gives way to it.
const LATE_FRAME_MILLISECONDS: f64 = 18.0;
const HURRIED_MILLISECONDS: f64 = 2.0;

const REPLACED: &str = "The new maze has replaced your drawing. Undo brings it back.";

/// How much of a frame algorithms may take.
#[derive(Clone, Copy, PartialEq)]
pub enum Pace {
    /// The frame has much to draw.
    Least,
    /// Drawing needs the rest of a 60 Hz frame.
    Usual,
    /// During a jump nothing moves, so it is better to arrive sooner.
    Jump,
    /// The frame draws nothing.
    Unseen,
}

impl Pace {
    pub fn milliseconds(self) -> f64 {
        match self {
            Self::Least => 0.0,
            Self::Usual => 5.0,
            Self::Jump => 15.0,
            Self::Unseen => 28.0,
        }
    }
}

impl App {
    pub(super) fn is_jumping(&self) -> bool {
        let timeline = self.tabs.view().borrow().session().timeline();
        // There is no link in the middle of a stroke.
        timeline.is_some_and(|it| !it.is_playing && it.target != it.playback.step.0)
            && self.tabs.is_settled()
            && self.errands.is_empty()
    }

    pub(super) fn is_painting(&self) -> bool {
        self.tabs.view().borrow().session().desk().is_some_and(Desk::is_painting)
    }

    pub(super) fn is_busy(&self) -> bool {
        let is_drawing =
            self.dialog == Some(Dialog::Gallery) && self.pictures.len() < LESSONS.len();
        let view = self.tabs.view().borrow();
        is_drawing
            || self.drawing.arrival.is_under_way()
            || !self.errands.is_empty()
            || self.frame().is_quiz && self.quiz.is_busy()
            || view.session().is_busy()
            || view.controls().viewport.borrow().is_rough
    }

    pub(super) fn work_for(&mut self, milliseconds: f64) {
        self.run_errand();
        let (view, elapsed, frame) =
            (self.tabs.view().clone(), self.pacer.begin_frame(), self.frame());
        let is_hurried = elapsed > LATE_FRAME_MILLISECONDS && self.is_painting();
        let deadline =
            Deadline::after(if is_hurried { HURRIED_MILLISECONDS } else { milliseconds }, now);
        if !self.is_view_held() {
            let outcome = view.borrow_mut().session_mut().work(elapsed, deadline);
            outcome.unwrap_or_else(|why| self.refuse(why));
        }
        if view.borrow().session().desk().is_some_and(Desk::take_replaced_drawing) {
            self.notice = Some(Notice::Done(REPLACED.into()));
        }
        if frame.is_quiz {
            self.quiz.follow(
                view.borrow_mut().session_mut(),
                frame.questions.index(),
                Deadline::after(Pace::Usual.milliseconds(), now),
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
