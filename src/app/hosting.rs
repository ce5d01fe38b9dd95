//! Carries out the host page's orders, and tells it what happens.

use std::collections::VecDeque;

use engine::lab::Report;
use engine::number::Count;
use engine::stepping::Command;
use engine::{Error, Result};
use wasm_bindgen::JsValue;

use super::App;
use crate::api::to_js;
use crate::browser::host::{self, Order};
use crate::browser::{is_framed, media};

#[derive(Default)]
pub struct Hosting {
    /// They wait for a maze that is being built, so that each acts on what the last one asked for.
    pub orders: VecDeque<Order>,
    is_seen: bool,
    /// Whether to play on coming into sight.
    is_due_to_play: bool,
    /// What the host was told last.
    step: Option<(u64, bool)>,
    result: Option<Report>,
    obstacle: Option<Error>,
    score: [usize; 3],
}

impl Hosting {
    pub fn autoplay(&mut self) {
        self.is_due_to_play =
            !media("(prefers-reduced-motion: reduce)").is_some_and(|it| it.matches());
        self.orders.push_back(Order::Seen(self.is_seen));
    }
}

impl App {
    pub(super) fn obey_host(&mut self) {
        while !self.hosting.orders.is_empty() && self.tabs.is_settled() && !self.is_view_held() {
            if let Some(Err(why)) = self.hosting.orders.pop_front().map(|order| self.obey(order)) {
                self.refuse(why);
            }
        }
    }

    fn obey(&mut self, order: Order) -> Result<()> {
        let view = self.tabs.view().clone();
        match order {
            Order::Reset => self.reset(),
            Order::Open(pairs) => self.tabs.open_link(pairs)?,
            Order::Set(pairs) => {
                for name in pairs.names() {
                    view.borrow_mut()
                        .session_mut()
                        .set(name, pairs.get(name).unwrap_or_default())?;
                }
            }
            Order::Command(command) => {
                self.hosting.is_due_to_play = false;
                view.borrow_mut().session_mut().command(command);
            }
            Order::Seen(is_seen) => {
                let (hosting, mut view) = (&mut self.hosting, view.borrow_mut());
                hosting.is_seen = is_seen;
                if is_seen && std::mem::take(&mut hosting.is_due_to_play) {
                    view.session_mut().command(Command::Play);
                } else if !is_seen && view.session().timeline().is_some_and(|it| it.is_playing) {
                    hosting.is_due_to_play = true;
                    view.session_mut().command(Command::Stop);
                }
            }
        }
        Ok(())
    }

    pub(super) fn tell_host(&mut self) {
        if !is_framed() {
            return;
        }
        let (view, told) = (self.tabs.view().borrow(), &mut self.hosting);
        let (session, number) = (view.session(), |count: u64| JsValue::from(count.float()));
        if let Some(timeline) = session.timeline() {
            let now = (timeline.playback.step.0, timeline.is_playing);
            if told.step.replace(now) != Some(now) {
                host::tell(
                    "step",
                    &[
                        ("step", number(now.0)),
                        ("length", number(timeline.length)),
                        ("playing", now.1.into()),
                    ],
                );
            }
        }
        let result = if session.is_busy() { None } else { session.result() };
        if let Some(report) = result.as_ref().filter(|_| result != told.result) {
            host::tell("result", &[("result", to_js(report))]);
        }
        told.result = result;
        let obstacle = session.obstacle().filter(|_| !session.is_busy());
        if let Some(why) = obstacle.filter(|_| obstacle != told.obstacle.as_ref()) {
            host::tell_error(why);
        }
        told.obstacle = obstacle.cloned();
        let score = self.quiz.score();
        if std::mem::replace(&mut told.score, score) != score && score[1] > 0 {
            let [right, answered, total] = score.map(|count| number(count.wide()));
            host::tell("score", &[("right", right), ("answered", answered), ("total", total)]);
        }
    }
}
