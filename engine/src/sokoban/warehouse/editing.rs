//! Drawing a level.

use std::rc::Rc;

use itertools::iproduct;

use super::{Game, Warehouse};
use crate::Result;
use crate::history::Travel;
use crate::maze::{Lattice, Point};
use crate::sokoban::{Level, Piece, Plan};

impl Warehouse {
    /// With no piece, the stroke erases.
    pub fn begin_stroke(&mut self, piece: Option<Piece>, at: Point) {
        self.stroke = Some((piece, at, self.shown.plan.clone()));
        self.extend_stroke(at);
    }

    pub fn extend_stroke(&mut self, to: Point) {
        let Some((piece, last, _)) = &mut self.stroke else { return };
        let (plan, from) = (&mut self.shown.plan, std::mem::replace(last, to));
        let lattice = plan.lattice();
        for cell in from.track(to).filter_map(|point| lattice.cell_at(point)) {
            plan.put(cell, *piece);
        }
    }

    pub fn end_stroke(&mut self) {
        if let Some((.., before)) = self.stroke.take().filter(|it| it.2 != self.shown.plan) {
            self.edits.record(before);
            self.adopt_plan();
        }
    }

    /// Takes back a stroke that turned out to be the start of a pinch.
    pub fn cancel_stroke(&mut self) {
        if let Some((.., before)) = self.stroke.take() {
            self.shown.plan = before;
        }
    }

    /// Starts another level, with only a wall round the edge.
    pub fn clear(&mut self) {
        let mut plan = self.shown.plan.clone();
        let (width, height) = (plan.lattice().width(), plan.lattice().height());
        for (y, x) in iproduct!(0..height, 0..width) {
            let is_edge = x == 0 || y == 0 || x == width - 1 || y == height - 1;
            plan.put(y * width + x, is_edge.then_some(Piece::Wall));
        }
        (self.shown.title, self.place) = ("My level".into(), None);
        self.replace_plan(plan);
    }

    pub(super) fn resize(&mut self, size: Lattice) -> Result<()> {
        self.shown.plan.resized(size).map(|plan| self.replace_plan(plan))
    }

    fn replace_plan(&mut self, plan: Plan) {
        self.end_stroke();
        self.edits.record(std::mem::replace(&mut self.shown.plan, plan));
        self.adopt_plan();
    }

    pub(super) fn revisit(&mut self, way: Travel) {
        self.cancel_stroke();
        let before = self.shown.plan.clone();
        self.edits.travel(way, &mut self.shown.plan);
        if self.shown.plan != before {
            self.adopt_plan();
        }
    }

    pub(super) fn keep_drawing(&mut self) {
        self.setup.own = Some(self.shown.clone());
        self.place = Some(self.library.keep(&self.shown, self.place));
    }

    /// Makes the drawing the level in play.
    pub(super) fn adopt_plan(&mut self) {
        self.game = Level::new(self.shown.plan.clone()).map(|level| Game::new(Rc::new(level), &[]));
        self.keep_drawing();
        self.setup.display.solution.clear();
        self.setup.display.errand.clear();
    }
}
