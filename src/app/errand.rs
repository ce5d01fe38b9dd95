//! Opening and saving, which take their turns and go on over as many frames as they need.

use engine::Result;
use engine::opening::Contents;
use engine::stepping::{Chore, Deadline};
use yew::prelude::*;

use super::writing::Saved;
use super::{App, Dialog, Message};
use crate::browser::now;
use crate::widgets::panels::progress;

const MILLISECONDS_A_FRAME: f64 = 10.0;

pub struct Errand {
    pub kind: Kind,
    pub label: String,
    pub chore: Chore<Outcome>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Opening,
    Writing,
    /// It is painted in parts, so it lasts only while the Save dialog keeps the view from changing.
    Picture,
}

pub enum Outcome {
    /// With the names of the files.
    Read(String, Result<Contents>),
    Saved(Result<Saved>),
}

impl App {
    /// A small one is over before anything else can happen.
    pub(super) fn start_errand(&mut self, errand: Errand) {
        if self.errands.iter().all(|other| other.label != errand.label) {
            self.errands.push_back(errand);
        }
        self.run_errand();
        self.end_errand();
    }

    /// What an errand brings is taken in a frame of its own, since setting it up may fill one.
    pub(super) fn run_errand(&mut self) {
        if !matches!(self.dialog, Some(Dialog::Save(_))) {
            self.drop_errands(Kind::Picture);
        }
        if !self.end_errand()
            && let Some(errand) = self.errands.front_mut()
        {
            errand.chore.work(Deadline::after(MILLISECONDS_A_FRAME, now));
        }
    }

    /// Says whether one has ended.
    fn end_errand(&mut self) -> bool {
        let done = self.errands.pop_front_if(|errand| errand.chore.outcome.is_some());
        match done.and_then(|errand| errand.chore.outcome) {
            Some(Outcome::Read(names, contents)) => self.open(&names, contents),
            Some(Outcome::Saved(Ok(saved))) => self.dialog = Some(Dialog::Save(Some(saved))),
            Some(Outcome::Saved(Err(why))) => self.refuse(why),
            None => return false,
        }
        true
    }

    pub(super) fn drop_errands(&mut self, kind: Kind) {
        self.errands.retain(|errand| errand.kind != kind);
    }

    pub(super) fn is_view_held(&self) -> bool {
        self.errands.front().is_some_and(|errand| errand.kind == Kind::Picture)
    }

    pub(super) fn errand_progress(&self) -> Html {
        let stop = self.send.reform(|_| Message::StopErrand);
        self.errands.front().map_or_default(|errand| progress(&errand.label, stop))
    }
}
