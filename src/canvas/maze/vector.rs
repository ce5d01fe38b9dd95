//! Large cells, as shapes with arrows and figures.

use engine::maze::{Cell, FLOOR, Lattice, Maze, Point};
use engine::playground::{Detail, Picture, Tint, Trail, TrailKind};

use super::trail_colour;
use crate::canvas::Pen;

/// The cell sizes, in screen pixels, from which each kind of detail fits.
const ARROWS_FROM: f64 = 17.0;
const FIGURES_FROM: f64 = 17.0;
const SMALL_PRINT_FROM: f64 = 36.0;
/// With no GPU, a frame has no time for arrows and bold walls on more cells that are not squares.
const CROWD: f64 = 1100.0;

pub struct Scene<'a> {
    pub pen: &'a Pen,
    pub picture: &'a dyn Picture,
    pub maze: &'a Maze,
    pub lattice: Lattice,
    /// The cells in view, row by row.
    pub cells: Vec<(Cell, Tint)>,
}

pub fn draw(pen: &Pen, picture: &dyn Picture) {
    let (maze, lattice) = (picture.maze(), picture.maze().lattice());

    let cells =
        pen.cells_in_view(lattice).into_iter().map(|cell| (cell, picture.tint(cell))).collect();
    let scene = Scene { pen, picture, maze, lattice, cells };
    let has_details =
        |&&(_, tint): &&(Cell, Tint)| tint != Tint::Floor && pen.cell_size() >= ARROWS_FROM;
    let details: Vec<_> = scene
        .cells
        .iter()
        .filter(has_details)
        .map(|&(cell, tint)| (cell, tint, picture.detail(cell)))
        .collect();
    scene.ground();
    scene.mud();
    scene.walls();
    if !scene.is_crowded() {
        scene.arrows(&details);
    }
    picture.trails().iter().for_each(|trail| scene.trail(trail));
    scene.badges();
    scene.figures(&details);
    scene.posts();
}

impl Scene<'_> {
    pub fn is_crowded(&self) -> bool {
        self.pen.room_for(self.lattice) > CROWD
            && !self.lattice.is_square()
            && self.pen.surface.is_on_show()
    }

    /// Hatched, and the deeper the denser.
    fn mud(&self) {
        let (pen, size) = (self.pen, if self.lattice.is_square() { 1.0 } else { 0.66 });
        let muddy = || {
            self.cells.iter().filter(|it| it.1 != Tint::Fog && self.maze.terrain()[it.0] > FLOOR)
        };
        for &(cell, _) in muddy() {
            let (centre, lines) = (self.lattice.centre(cell), 2 + self.maze.terrain()[cell] / 3);
            for line in 1..2 * lines {
                let reach = f64::from(line) / f64::from(lines);
                let (far, near) = (reach.min(1.0) - 0.5, (reach - 1.0).max(0.0) - 0.5);
                pen.figure(centre, size, &[(far, near), (near, far)]);
            }
        }
        pen.stroke("mud", pen.at_least(0.025, 0.8));
        if pen.cell_size() >= SMALL_PRINT_FROM {
            let muddy = || muddy().filter(|it| self.picture.detail(it.0).small_print.is_empty());
            let reach = if self.lattice.is_square() { 0.3 } else { 0.21 };
            let corner = |cell| shifted(self.lattice.centre(cell), reach, reach);
            muddy().for_each(|it| pen.disc(corner(it.0), 0.15));
            pen.fill("floor");
            pen.font("mud-text", 700, 0.25);
            muddy()
                .for_each(|it| pen.text(&self.maze.terrain()[it.0].to_string(), corner(it.0), 1.0));
        }
    }

    fn arrows(&self, details: &[(Cell, Tint, Detail)]) {
        for (cell, tint, detail) in details {
            let Some(parent) = detail.parent.filter(|parent| parent != cell) else { continue };
            let (centre, target) = (self.lattice.centre(*cell), self.lattice.centre(parent));
            let length = centre.distance(target);
            let way =
                Point { x: (target.x - centre.x) / length, y: (target.y - centre.y) / length };
            if is_badge(*tint) {
                // Its badge is in the way, so only the head shows, beyond the badge's edge.
                let edge = 0.39
                    / if self.lattice.is_square() { way.x.abs().max(way.y.abs()) } else { 1.0 };
                self.pen.turned(
                    centre,
                    way,
                    1.0,
                    &[(edge, -0.08), (edge + 0.09, 0.0), (edge, 0.08)],
                );
            } else {
                self.pen.turned(centre, way, 1.0, &[(-0.15, 0.0), (0.15, 0.0)]);
                self.pen.turned(centre, way, 1.0, &[(0.04, -0.1), (0.15, 0.0), (0.04, 0.1)]);
            }
        }
        self.pen.stroke("arrow", self.pen.at_least(0.03, 1.0));
    }

    fn trail(&self, trail: &Trail) {
        let is_near = |&cell: &Cell| self.pen.shows(self.lattice.centre(cell));
        for stretch in trail.cells.split(|cell| !is_near(cell)).filter(|stretch| stretch.len() > 1)
        {
            let points = stretch.iter().map(|&cell| self.lattice.centre(cell));
            if trail.kind == TrailKind::Pointer {
                for (from, to) in points.clone().zip(points.skip(1)) {
                    for share in [0.0, 0.33, 0.67, 1.0] {
                        self.pen.disc(from.towards(to, share), 0.075);
                    }
                }
            } else {
                self.pen.line(points);
            }
        }
        match trail.kind {
            TrailKind::Pointer => self.pen.fill(trail_colour(trail.kind)),
            kind => self.pen.stroke(trail_colour(kind), self.pen.at_least(0.11, 3.0)),
        }
    }

    fn badges(&self) {
        let kinds = [
            (Tint::Frontier, "frontier", "frontier-edge", 0.14),
            (Tint::SetAside, "aside", "muted", 0.39),
        ];
        for (tint, fill, edge, rounding) in kinds {
            let rounding = if self.lattice.is_square() { rounding } else { 0.39 };
            for &(cell, _) in self.cells.iter().filter(|it| it.1 == tint) {
                self.pen.badge(self.lattice.centre(cell), 0.39, rounding);
            }
            self.pen.fill_and_stroke(fill, edge, self.pen.at_least(0.025, 1.0));
        }
    }

    fn figures(&self, details: &[(Cell, Tint, Detail)]) {
        let pen = self.pen;
        let has_room = pen.cell_size() >= SMALL_PRINT_FROM;
        for (colour, is_on_frontier) in [("on-frontier", true), ("ink", false)] {
            let shown = || {
                let has_figure = |it: &&(Cell, Tint, Detail)| {
                    !it.2.figure.is_empty() && pen.cell_size() >= FIGURES_FROM
                };
                let details = details
                    .iter()
                    .filter(has_figure)
                    .filter(|it| (it.1 == Tint::Frontier) == is_on_frontier);
                details.map(|(cell, _, detail)| (self.lattice.centre(*cell), detail))
            };
            pen.font(colour, 700, if has_room { 0.31 } else { 0.44 });
            for (centre, detail) in shown() {
                let lift = if has_room && !detail.small_print.is_empty() { -0.13 } else { 0.0 };
                pen.text(&detail.figure, shifted(centre, 0.0, lift), 0.7);
            }
            pen.font(colour, 400, 0.22);
            for (centre, detail) in shown().filter(|_| has_room) {
                pen.text(&detail.small_print, shifted(centre, 0.0, 0.19), 0.72);
            }
        }
        // So that an overestimate is told by more than its colour.
        for &(cell, _) in self.cells.iter().filter(|it| it.1 == Tint::GuessOver) {
            pen.figure(self.lattice.centre(cell), 0.46, &[(0.35, -1.0), (1.0, -1.0), (1.0, -0.35)]);
        }
        pen.fill("path");
    }

    fn posts(&self) {
        let posts = self.lattice.posts();
        let (columns, rows) = self.pen.visible(self.lattice);
        for y in (rows.start..=rows.end).filter(|_| self.lattice.is_square()) {
            for post in (columns.start..=columns.end)
                .filter_map(|x| posts.cell(x, y))
                .filter(|&post| self.picture.is_post_lit(post))
            {
                self.pen.disc(shifted(posts.centre(post), -0.5, -0.5), 0.16);
            }
        }
        self.pen.fill_and_stroke("frontier", "frontier-edge", self.pen.at_least(0.025, 1.0));
    }
}

/// These are told by their shape as well as their colour.
pub fn is_badge(tint: Tint) -> bool {
    matches!(tint, Tint::Frontier | Tint::SetAside)
}

fn shifted(point: Point, dx: f64, dy: f64) -> Point {
    Point { x: point.x + dx, y: point.y + dy }
}
