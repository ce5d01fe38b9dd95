//! The Sokoban view. What it does is [`Warehouse`]'s business.

mod explanation;
mod input;
mod setup;
mod stage;

use std::rc::Rc;

use engine::maze::Lattice;
use engine::session::Session;
use engine::sokoban::Piece;
use engine::sokoban::warehouse::{Activity, Warehouse};

use super::{Controls, Handle, Panels, View};
use crate::canvas::{Gesture, Pen, floor, sokoban};

pub struct SokobanView {
    handle: Handle<Self>,
    warehouse: Warehouse,

    /// With none, the editor erases.
    brush: Option<Piece>,
}

impl SokobanView {
    pub fn new(handle: Handle<Self>) -> Self {
        Self {
            warehouse: Warehouse::new(Rc::new(handle.house.shelf)),
            handle,
            brush: Some(Piece::Wall),
        }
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
