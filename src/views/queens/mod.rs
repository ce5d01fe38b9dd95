//! The queens view. What it does is [`Salon`]'s business.

mod explanation;
mod genomes;
mod setup;

use engine::maze::Lattice;
use engine::number::{Count, whole};
use engine::queens::salon::{Activity, Mode, Salon};
use engine::session::Session;
use yew::Html;

use super::{Controls, Handle, Panels, View};
use crate::canvas::{Gesture, Pen, queens};
use crate::widgets::panels::{group, legend};
use crate::widgets::{Icon, chart};

pub struct QueensView {
    handle: Handle<Self>,
    salon: Salon,
}

impl QueensView {
    pub fn new(handle: Handle<Self>) -> Self {
        Self { handle, salon: Salon::default() }
    }

    fn stage(&self, mode: Mode) -> Vec<Html> {
        let (handle, salon) = (&self.handle, &self.salon);
        let back = handle.setter("Back to the run", "mode", "run").icon(Icon::BACK).into();
        let toolbar = match mode {
            Mode::Trial => {
                let charts = group("charts", salon.charts().into_iter().map(chart).collect());
                return vec![
                    group("toolbar", vec![back]),
                    group("sheet", vec![charts, handle.progress(salon)]),
                ];
            }
            Mode::Place => handle.toolbar(salon, vec![back]),
            Mode::Run => {
                let place =
                    handle.setter("Place queens yourself", "mode", "place").icon(Icon::PENCIL);
                handle.toolbar(salon, vec![place.class("quiet").into()])
            }
        };

        vec![
            toolbar,
            handle.board(self, 0, &format!("A board of {}", salon.n().of("queen"))),
            group(
                "caption",
                vec![legend(&[
                    ("wall", "Safe queen"),
                    ("cursor", "Attacked queen"),
                    ("path", "Attack"),
                ])],
            ),
            handle.timeline(salon),
        ]
    }
}

impl View for QueensView {
    fn controls(&self) -> &Controls {
        &self.handle
    }

    fn session(&self) -> &dyn Session {
        &self.salon
    }

    fn session_mut(&mut self) -> &mut dyn Session {
        &mut self.salon
    }

    fn panels(&self) -> Panels {
        let setup = self.salon.setup();
        Panels {
            setup: self.setup(&setup),
            stage: self.stage(setup.choices.mode),
            explanation: self.explanation(&setup),
        }
    }

    fn lattice(&self) -> Lattice {
        Lattice::squares(self.salon.n(), self.salon.n())
    }

    fn paint(&self, pen: &Pen, _: usize) {
        let (rows, lit) = self.salon.board();
        queens::paint(pen, self.salon.n(), rows, lit);
    }

    fn describe(&self, x: usize, y: usize, _: usize) -> String {
        if self.salon.board().0.get(x) == Some(&y) { "queen" } else { "empty" }.into()
    }

    fn touch(&mut self, gesture: Gesture, _: usize) -> engine::Result<()> {
        match gesture {
            Gesture::Press(_) if !matches!(self.salon.activity, Activity::Placing(_)) => {
                self.handle.pan_instead();
            }
            Gesture::Press(at) | Gesture::Drag(at) => {
                self.salon.drag_queen(whole(at.x).index(), whole(at.y).index());
            }
            Gesture::Release { .. } => self.salon.end_drag(true),
            Gesture::Cancel => self.salon.end_drag(false),
            Gesture::Hover(_) => {}
        }
        Ok(())
    }
}
