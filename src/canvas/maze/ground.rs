//! The floor and the walls of large cells. Squares keep to whole pixels, and are drawn in runs.

use engine::maze::{Cell, Face, Point, Side};
use engine::number::Count;
use engine::playground::Tint;

use super::TINTS;
use super::vector::{Scene, is_badge};

impl Scene<'_> {
    pub(super) fn ground(&self) {
        let ground_of = |tint| if is_badge(tint) { Tint::Floor } else { tint };
        let in_view = self.cells.iter().fold(0, |set, it| set | 1 << ground_of(it.1) as u32);
        for (tint, colour) in TINTS.into_iter().filter(|it| in_view >> it.0 as u32 & 1 == 1_u32) {
            self.fill(colour, &|_, cell_tint| ground_of(cell_tint) == tint);
        }
        self.fill("wall", &|cell, tint| tint != Tint::Fog && self.maze.is_block(cell));
    }

    fn fill(&self, colour: &'static str, is_filled: &dyn Fn(Cell, Tint) -> bool) {
        if self.lattice.is_square() {
            self.for_runs(is_filled, &|x, y, length| self.pen.cells(x, y, length, 1));
        } else {
            let cells = self.cells.iter().filter(|it| is_filled(it.0, it.1)).map(|it| it.0);
            for line in self.lattice.outline_of_all(&cells.collect::<Vec<_>>()) {
                self.pen.line(line);
            }
        }
        self.pen.fill(colour);
    }

    /// Calls `draw` with the first cell and the length of each run along a row.
    fn for_runs(&self, is_in: &dyn Fn(Cell, Tint) -> bool, draw: &dyn Fn(usize, usize, usize)) {
        for row in self.cells.chunks(self.pen.visible(self.lattice).0.len().max(1)) {
            for run in row.split(|&(cell, tint)| !is_in(cell, tint)).filter(|run| !run.is_empty()) {
                let (x, y) = self.lattice.xy(run[0].0);
                draw(x, y, run.len());
            }
        }
    }

    /// Each inner wall is drawn once, by the later of its cells, unless that is in the fog.
    fn draws_wall(&self, cell: Cell, tint: Tint, face: Face) -> bool {
        let leaves_it = |next: Cell| next > cell && self.picture.tint(next) != Tint::Fog;
        tint != Tint::Fog
            && self.maze.has_wall(cell, face)
            && !self.lattice.neighbour(cell, face).is_some_and(leaves_it)
    }

    pub(super) fn walls(&self) {
        if !self.lattice.is_square() {
            let width = if self.is_crowded() {
                self.pen.at_least(0.0, 1.0)
            } else {
                self.pen.at_least(0.06, 1.5)
            };
            let walls = |&(cell, tint): &(Cell, Tint)| {
                let faces = Face::all_of(self.lattice.faces())
                    .filter(|&it| self.draws_wall(cell, tint, it));
                self.lattice.edges(cell, faces.map(Face::bit).sum())
            };
            return self.pen.strokes(&mut self.cells.iter().flat_map(walls), "wall", width);
        }
        let width = self.pen.at_least(0.07, 2.0);
        let post = |x: usize, y: usize| Point { x: x.float(), y: y.float() };
        for (side, below) in [(Side::North, 0), (Side::South, 1)] {
            let draw =
                |x, y, length| self.pen.bar(post(x, y + below), post(x + length, y + below), width);
            self.for_runs(&|cell, tint| self.draws_wall(cell, tint, side.into()), &draw);
            self.pen.fill("wall");
        }
        for (side, right) in [(Side::West, 0), (Side::East, 1)] {
            for &(cell, _) in
                self.cells.iter().filter(|it| self.draws_wall(it.0, it.1, side.into()))
            {
                let (x, y) = self.lattice.xy(cell);
                self.pen.bar(post(x + right, y), post(x + right, y + 1), width);
            }
            self.pen.fill("wall");
        }
    }
}
