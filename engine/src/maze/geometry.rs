//! Where cells lie on the board. The largest disc that fits in any of them is about 1 wide.

use std::f64::consts::TAU;

use super::{Cell, Face, Lattice, Point, Shape};
use crate::number::{Count, whole};

const HEX_ROW: f64 = 0.866_025_403_784_438_6;
const HEX_RADIUS: f64 = HEX_ROW / 1.5;
/// Half of a triangle's side.
const TRIANGLE_COLUMN: f64 = 0.85;
const TRIANGLE_ROW: f64 = 2.0 * TRIANGLE_COLUMN * HEX_ROW;
/// Neighbours in rings have their centres closer than this.
const LONGEST_RING_STEP: f64 = 1.6;

/// Corners, clockwise from the top, as seen from the centre.
const SQUARE: [(f64, f64); 4] = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)];
const HEXAGON: [(f64, f64); 6] = {
    let (far, near) = (HEX_RADIUS, HEX_RADIUS / 2.0);
    [(0.0, -far), (0.5, -near), (0.5, near), (0.0, far), (-0.5, near), (-0.5, -near)]
};
const TRIANGLE: [(f64, f64); 3] = {
    let base = TRIANGLE_ROW / 3.0;
    [(0.0, -2.0 * base), (TRIANGLE_COLUMN, base), (-TRIANGLE_COLUMN, base)]
};

impl Lattice {
    /// The distances between columns and between rows.
    #[must_use]
    pub fn pitch(self) -> Point {
        match self.shape {
            Shape::Square | Shape::Polar => Point { x: 1.0, y: 1.0 },
            Shape::Hex => Point { x: 1.0, y: HEX_ROW },
            Shape::Triangle => Point { x: TRIANGLE_COLUMN, y: TRIANGLE_ROW },
        }
    }

    /// The far corner of the board.
    #[must_use]
    pub fn extent(self) -> Point {
        let (x, y) = (self.width.float() * self.pitch().x, self.height.float() * self.pitch().y);
        match self.shape {
            Shape::Square => Point { x, y },
            Shape::Hex => Point { x: x + 0.5, y: y + HEX_RADIUS / 2.0 },
            Shape::Triangle => Point { x: x + TRIANGLE_COLUMN, y },
            Shape::Polar => Point { x: 2.0 * y, y: 2.0 * y },
        }
    }

    #[must_use]
    pub fn centre(self, cell: Cell) -> Point {
        self.centre_of(self.xy(cell))
    }

    #[inline(always)]
    fn centre_of(self, (column, row): (usize, usize)) -> Point {
        let (x, y) = (column.float(), row.float());
        match self.shape {
            Shape::Square => Point { x: x + 0.5, y: y + 0.5 },
            Shape::Hex => Point { x: x + [0.5, 1.0][row % 2], y: y * HEX_ROW + HEX_RADIUS },
            Shape::Triangle => Point {
                x: (x + 1.0) * TRIANGLE_COLUMN,
                y: (y + [2.0, 1.0][(column + row) % 2] / 3.0) * TRIANGLE_ROW,
            },
            Shape::Polar => self.on_ring(
                if row == 0 { 0.0 } else { y + 0.5 },
                (x + 0.5) / self.row_length(row).float(),
            ),
        }
    }

    /// Turns are clockwise from the top.
    fn on_ring(self, radius: f64, turn: f64) -> Point {
        let ((sine, cosine), middle) = (libm::sincos(turn * TAU), self.height.float());
        Point { x: middle + radius * sine, y: middle - radius * cosine }
    }

    /// The cell's corners, clockwise, each with the face that runs from it to the next.
    #[must_use]
    pub fn outline(self, cell: Cell) -> Vec<(Point, Face)> {
        let ((x, y), centre) = (self.xy(cell), self.centre(cell));
        let (faces, corners): (&[u8], &[_]) = match self.shape {
            Shape::Polar => return self.outline_in_rings(x, y),
            Shape::Square => (&[0, 1, 2, 3], &SQUARE),
            Shape::Hex => ([&[0, 1, 2, 5, 3, 4], &[4, 1, 5, 2, 3, 0]][y % 2], &HEXAGON),
            Shape::Triangle => ([&[1, 2, 3], &[3, 0, 1]][(x + y) % 2], &TRIANGLE),
        };
        // Every other triangle is upside down.
        let sign = if self.shape == Shape::Triangle && (x + y) % 2 == 1 { -1.0 } else { 1.0 };
        let corner = |(&(x, y), &face)| (centre.beyond(Point { x, y }, sign), Face(face));
        corners.iter().zip(faces).map(corner).collect()
    }

    fn outline_in_rings(self, x: usize, y: usize) -> Vec<(Point, Face)> {
        let (length, pieces) = (self.row_length(y), (96 / self.row_length(y)).max(2));
        let at = |ring: usize, piece: usize| {
            self.on_ring(ring.float(), (x * pieces + piece).float() / (length * pieces).float())
        };
        let split = self.row_length(y + 1) / length;
        let outwards: &[u8] = if y == 0 { &[0, 1, 2, 3, 4, 5] } else { &[2, 4] };
        let mut corners: Vec<_> = (0..pieces)
            .map(|piece| (at(y + 1, piece), Face(outwards[piece * split / pieces])))
            .collect();
        if y > 0 {
            corners.push((at(y + 1, pieces), Face(1)));
            corners.extend(
                (0..=pieces)
                    .rev()
                    .map(|piece| (at(y, piece), Face(if piece == 0 { 3 } else { 0 }))),
            );
        }
        corners
    }

    #[must_use]
    pub fn cell_at(self, point: Point) -> Option<Cell> {
        self.xy_at(point).map(|(x, y)| y * self.width + x)
    }

    #[must_use]
    pub fn xy_at(self, point: Point) -> Option<(usize, usize)> {
        // Two cells of margin keep every number positive, and every parity as it is.
        let pitch = self.pitch();
        let moved = Point { x: point.x + 2.0 * pitch.x, y: point.y + 2.0 * pitch.y };
        let (column, row) =
            (whole(moved.x / pitch.x).max(1).index(), whole(moved.y / pitch.y).max(1).index());
        let nearer = |a, b| self.nearer(moved, a, b);
        let in_hex_row = |row: usize| (whole(moved.x - [0.0, 0.5][row % 2]).index(), row);
        let (x, y) = match self.shape {
            Shape::Square => (column, row),
            Shape::Hex => nearer(in_hex_row(row - 1), in_hex_row(row)),
            Shape::Triangle => nearer((column - 1, row), (column, row)),
            Shape::Polar => {
                let middle = self.on_ring(0.0, 0.0);
                let ring = whole(point.distance(middle)).index().min(self.height);
                let turn = 0.5 - libm::atan2(point.x - middle.x, point.y - middle.y) / TAU;
                (
                    whole(turn * self.row_length(ring).float()).index() % self.row_length(ring) + 2,
                    ring + 2,
                )
            }
        };
        let (x, y) = (x.checked_sub(2)?, y.checked_sub(2)?);
        (y < self.height && x < self.row_length(y)).then_some((x, y))
    }

    #[inline(always)]
    fn nearer(self, point: Point, a: (usize, usize), b: (usize, usize)) -> (usize, usize) {
        let (to_a, to_b) = (self.centre_of(a).distance(point), self.centre_of(b).distance(point));
        if to_a < to_b { a } else { b }
    }

    /// The cell under `point`, its nearest face, how far that is, and how far the face's nearer end is.
    #[must_use]
    pub fn face_at(self, point: Point) -> Option<(Cell, Face, f64, f64)> {
        let cell = self.cell_at(point)?;
        let corners = self.outline(cell);
        let (mut nearest, mut corner) = ((Face(0), f64::MAX), f64::MAX);
        for (&(from, face), &(to, next)) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            let along = (point.x - from.x) * (to.x - from.x) + (point.y - from.y) * (to.y - from.y);
            let distance = from
                .towards(to, (along / from.distance(to).powi(2)).clamp(0.0, 1.0))
                .distance(point);
            nearest = if distance < nearest.1 { (face, distance) } else { nearest };
            corner = if face == next { corner } else { corner.min(to.distance(point)) };
        }
        Some((cell, nearest.0, nearest.1, corner))
    }

    /// No way between two cells has fewer steps. On open floor it is exact, except in rings.
    #[must_use]
    pub fn fewest_steps(self, from: (usize, usize), to: (usize, usize)) -> f64 {
        let (columns, rows) = (from.0.abs_diff(to.0), from.1.abs_diff(to.1));
        // Each step crosses one line of one of three families.
        let lines = |line: fn((usize, usize), usize) -> usize| {
            line(from, self.height).abs_diff(line(to, self.height))
        };
        match self.shape {
            Shape::Square => (columns + rows).float(),
            Shape::Hex => rows
                .max(lines(|(x, y), _| x + y.div_ceil(2)))
                .max(lines(|(x, y), height| x + height - y / 2))
                .float(),
            Shape::Triangle => (rows
                + lines(|(x, y), _| x.midpoint(y))
                + lines(|(x, y), height| (x + 2 * height + 1 - y) / 2))
            .float(),
            Shape::Polar => rows
                .float()
                .max(self.centre_of(from).distance(self.centre_of(to)) / LONGEST_RING_STEP),
        }
    }
}
