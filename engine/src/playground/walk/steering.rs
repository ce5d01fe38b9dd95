//! Turns swipes, taps and headings into steps, in cells of any shape.

use super::{Heading, Walk};
use crate::maze::{Cell, Point};
use crate::solve::Moves;

impl Walk {
    /// Goes the way of a swipe, as far as the next turning or mark.
    pub fn swipe(&mut self, from: Point, to: Point, now: f64) {
        let (dx, dy) = self.heading_along(from, to);
        while self.step((dx, dy), now) {
            let cell = self.place().cell;
            let has_turning =
                [(dy, -dx), (-dy, dx)].iter().any(|&way| self.next(cell, way).is_some());
            if has_turning || self.board().marks.contains(cell) {
                break;
            }
        }
    }

    /// Goes towards a tap in a straight line, until level with it or stopped.
    pub fn tap(&mut self, at: Point, now: f64) {
        let centre = |walk: &Self| walk.board().lattice().centre(walk.place().cell);
        let (dx, dy) = self.heading_along(centre(self), at);
        let along =
            |sign: isize, gap: f64| if sign < 0 { -gap > 0.5 } else { sign == 0 || gap > 0.5 };
        while along(dx, at.x - centre(self).x) && along(dy, at.y - centre(self).y) {
            if !self.step((dx, dy), now) {
                break;
            }
        }
    }

    fn heading_along(&self, from: Point, to: Point) -> Heading {
        let (dx, dy) = (to.x - from.x, to.y - from.y);
        let share = if self.trip.method.moves == Moves::Eight || !self.board().lattice().is_square()
        {
            0.5
        } else {
            1.0
        };
        let sign = |gap: f64, counts: bool| isize::from(counts) * if gap < 0.0 { -1 } else { 1 };
        (sign(dx, dx.abs() >= share * dy.abs()), sign(dy, dy.abs() > share * dx.abs()))
    }

    pub(super) fn next(&self, cell: Cell, heading: Heading) -> Option<Cell> {
        let (lattice, mut neighbours) =
            (self.board().lattice(), self.trip.ground.neighbours(cell).map(|way| way.0));
        if lattice.is_square() {
            return neighbours.find(|&next| lattice.heading(cell, next) == heading);
        }
        // The open way that lies nearest to the heading, within about 60°.
        let [x, y] =
            [heading.0, heading.1].map(|sign| [-1.0, 0.0, 1.0][(sign + 1).cast_unsigned()]);
        let (here, way) = (lattice.centre(cell), Point { x, y });
        let cosine = |next| {
            let there = lattice.centre(next);
            ((there.x - here.x) * x + (there.y - here.y) * y)
                / (here.distance(there) * way.distance(Point::default()))
        };
        neighbours
            .filter(|&next| cosine(next) > 0.45)
            .max_by(|&a, &b| cosine(a).total_cmp(&cosine(b)))
    }
}
