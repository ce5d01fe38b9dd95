//! Opening and saving, which go on over as many frames as they need.

use engine::stepping::{Chore, Deadline};
use yew::prelude::*;

use super::{App, Message};
use crate::browser::now;
use crate::widgets::panels::progress;

const MILLISECONDS_A_FRAME: f64 = 10.0;

pub struct Errand {
    label: String,
    chore: Chore<Message>,
    /// A picture is painted in parts, so what it shows must not move.
    holds_view: bool,
}

impl Errand {
    pub fn new(label: String, work: impl Future<Output = Message> + 'static) -> Self {
        Self { label, chore: Chore::new(work), holds_view: false }
    }

    pub fn holding_view(self) -> Self {
        Self { holds_view: true, ..self }
    }
}

impl App {
    /// A small one is over before anything else can happen.
    pub(super) fn start_errand(&mut self, errand: Errand) {
        self.errand = Some(errand);
        self.run_errand();
        self.end_errand();
    }

    /// What an errand brings is taken in a frame of its own, since setting it up may fill one.
    pub(super) fn run_errand(&mut self) {
        self.end_errand();
        if let Some(errand) = &mut self.errand {
            errand.chore.work(Deadline::after(MILLISECONDS_A_FRAME, now));
        }
    }

    fn end_errand(&mut self) {
        let done = self.errand.take_if(|errand| errand.chore.outcome.is_some());
        if let Some(message) = done.and_then(|errand| errand.chore.outcome) {
            self.take(message);
        }
    }

    pub(super) fn is_view_held(&self) -> bool {
        self.errand.as_ref().is_some_and(|errand| errand.holds_view)
    }

    pub(super) fn errand_progress(&self) -> Html {
        let stop = self.send.reform(|_| Message::StopErrand);
        self.errand.as_ref().map(|errand| progress(&errand.label, stop)).unwrap_or_default()
    }
}
