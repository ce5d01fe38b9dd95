//! The Sokoban view. What it does is [`Warehouse`]'s business.

mod explanation;
mod input;
mod setup;
mod stage;

use engine::maze::Lattice;
use engine::session::Session;
use engine::sokoban::Piece;
use engine::sokoban::warehouse::{Activity, Place, Warehouse};
use engine::stepping::Deadline;
use yew::Html;

use super::{Controls, Handle, Panels, View};
use crate::browser::now;
use crate::canvas::{Gesture, Pen, floor, sokoban};

/// Enough to read most players’ collections before the view is first drawn.
const MILLISECONDS_TO_OPEN: f64 = 10.0;

pub struct SokobanView {
    handle: Handle<Self>,
    warehouse: Warehouse,
    /// With none, the editor erases.
    brush: Option<Piece>,
    /// The level whose removal waits for a second press.
    doubted: Option<Place>,
}

impl SokobanView {
    pub fn new(handle: Handle<Self>) -> Self {
        let deadline = Deadline::after(MILLISECONDS_TO_OPEN, now);
        let mut warehouse = Warehouse::new(handle.house.storage.clone());
        _ = warehouse.work(0.0, deadline);
        Self { warehouse, handle, brush: Some(Piece::Wall), doubted: None }
    }
}

impl View for SokobanView {
    fn controls(&self) -> &Controls {
        &self.handle
    }

    fn session(&self) -> &dyn Session {
        &self.warehouse
    }

    fn session_mut(&mut self) -> &mut dyn Session {
        &mut self.warehouse
    }

    fn press(&mut self, shortcut: &str) -> bool {
        self.take_shortcut(shortcut)
    }

    fn panels(&self) -> Panels {
        if self.warehouse.is_vacant {
            let stage = vec![self.handle.progress(&self.warehouse)];
            return Panels { setup: Vec::new(), stage, explanation: vec![Html::default()] };
        }
        Panels { setup: self.setup(), stage: self.stage(), explanation: self.explanation() }
    }

    fn lattice(&self) -> Lattice {
        self.warehouse.lattice()
    }

    fn paint(&self, pen: &Pen, _: usize) {
        match &self.warehouse.activity {
            Activity::Following(player) => {
                floor::paint(pen, player.shown().0, player.shown().1.state());
            }
            _ => sokoban::paint(pen, &self.warehouse.scene()),
        }
    }

    fn describe(&self, x: usize, y: usize, _: usize) -> String {
        self.lattice()
            .cell(x, y)
            .map_or("", |cell| self.warehouse.scene().plan.describe(cell))
            .into()
    }

    fn touch(&mut self, gesture: Gesture, _: usize) -> engine::Result<()> {
        self.take_gesture(gesture)
    }
}
