//! Draws in board coordinates. Shapes are gathered into one path, then filled or
//! stroked together, because each call to paint costs far more than each shape.

use std::ops::Range;
use std::rc::Rc;

use engine::maze::{Cell, Lattice, Point, Shape};
use engine::number::{Count, whole};

use super::surface::{Colour, Surface};

/// In device pixels. A slanting strand is pale, so they overlap.
const STRAND_GAP: f64 = 0.55;

pub struct Pen {
    pub(super) surface: Rc<dyn Surface>,
    /// Device pixels to a cell, and to a screen pixel.
    pub scale: f64,
    pub density: f64,
    /// In device pixels: where the board's corner is, and the size of the surface.
    pub(super) origin: Point,
    pub(super) size: Point,
    /// The picture stands in for a better one, and is to be painted again.
    pub(super) is_rough: std::cell::Cell<bool>,
}

impl Pen {
    pub(super) fn new(
        surface: Rc<dyn Surface>,
        scale: f64,
        density: f64,
        origin: Point,
        size: Point,
    ) -> Self {
        Self { surface, scale, density, origin, size, is_rough: false.into() }
    }

    /// The size of a cell in screen pixels, which decides how much detail fits.
    pub fn cell_size(&self) -> f64 {
        self.scale / self.density
    }

    /// A length of `share` of a cell, but at least `least` screen pixels, in cells.
    pub fn at_least(&self, share: f64, least: f64) -> f64 {
        share.max(least / self.cell_size())
    }

    pub(super) fn device(&self, point: Point) -> Point {
        Point { x: self.origin.x + point.x * self.scale, y: self.origin.y + point.y * self.scale }
    }

    /// The columns and the rows of a board that are on the surface.
    pub fn visible(&self, lattice: Lattice) -> (Range<usize>, Range<usize>) {
        let along = |origin: f64, pixels: f64, cells: usize, pitch: f64| {
            let cell = |pixel: f64| whole((pixel - origin) / self.scale / pitch).index();
            cell(0.0).min(cells)..(cell(pixels) + 1).min(cells)
        };
        let pitch = lattice.pitch();
        (
            along(self.origin.x, self.size.x, lattice.width(), pitch.x),
            along(self.origin.y, self.size.y, lattice.height(), pitch.y),
        )
    }

    /// About how many of a board's cells fit on the surface. Panning does not change it.
    pub fn room_for(&self, lattice: Lattice) -> f64 {
        let (room, extent, pitch) =
            (self.size.times(1.0 / self.scale), lattice.extent(), lattice.pitch());
        room.x.min(extent.x) * room.y.min(extent.y) / (pitch.x * pitch.y)
    }

    /// Whether a point is on the surface, or within two cells of it.
    pub fn shows(&self, point: Point) -> bool {
        let (Point { x, y }, margin) = (self.device(point), 2.0 * self.scale);
        x > -margin && y > -margin && x < self.size.x + margin && y < self.size.y + margin
    }

    pub(super) fn on_board(&self, x: f64, y: f64) -> Point {
        Point { x: (x - self.origin.x) / self.scale, y: (y - self.origin.y) / self.scale }
    }

    /// Row by row.
    pub fn cells_in_view(&self, lattice: Lattice) -> Vec<Cell> {
        if lattice.shape() != Shape::Polar {
            // Hexagons and triangles reach into the next column, and hexagons into the next row.
            let back = usize::from(!lattice.is_square());
            let (columns, rows) = self.visible(lattice);
            let [columns, rows] = [columns, rows].map(|it| it.start.saturating_sub(back)..it.end);
            return rows
                .flat_map(|y| columns.clone().map(move |x| y * lattice.width() + x))
                .collect();
        }
        // Probes half a cell apart miss no cell.
        let probes = |pixels: f64| {
            (0..whole(2.0 * pixels / self.scale) + 5)
                .map(|probe| (probe.float() / 2.0 - 1.0) * self.scale)
        };
        let mut cells = Vec::new();
        for y in probes(self.size.y) {
            cells.extend(probes(self.size.x).filter_map(|x| lattice.cell_at(self.on_board(x, y))));
        }
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    /// The cells from `(x, y)` on, with edges on whole pixels so that neighbours leave no seam.
    pub fn cells(&self, x: usize, y: usize, width: usize, height: usize) {
        let corner = |x: usize, y: usize| self.snapped(Point { x: x.float(), y: y.float() });
        let (from, to) = (corner(x, y), corner(x + width, y + height));
        self.surface.rectangle(from, Point { x: to.x - from.x, y: to.y - from.y }, 0.0);
    }

    /// A crisp line of `width` cells along the grid, added as a shape to fill.
    pub fn bar(&self, from: Point, to: Point, width: f64) {
        let thickness = (width * self.scale).round().max(1.0);
        let (from, to, back) = (self.snapped(from), self.snapped(to), (thickness / 2.0).floor());
        let size = Point { x: to.x - from.x + thickness, y: to.y - from.y + thickness };
        self.surface.rectangle(Point { x: from.x - back, y: from.y - back }, size, 0.0);
    }

    pub fn badge(&self, centre: Point, half: f64, rounding: f64) {
        let (Point { x, y }, half) = (self.device(centre), half * self.scale);
        let size = Point { x: 2.0 * half, y: 2.0 * half };
        self.surface.rectangle(Point { x: x - half, y: y - half }, size, rounding * self.scale);
    }

    pub fn disc(&self, centre: Point, radius: f64) {
        self.surface.disc(self.device(centre), radius * self.scale);
    }

    pub fn line(&self, points: impl IntoIterator<Item = Point>) {
        for (place, point) in points.into_iter().enumerate() {
            self.surface.point(self.device(point), place == 0);
        }
    }

    /// A line whose points are given from `centre`, in units of `size` cells.
    pub fn figure(&self, centre: Point, size: f64, points: &[(f64, f64)]) {
        self.turned(centre, Point { x: 1.0, y: 0.0 }, size, points);
    }

    /// As [`Self::figure`], with each point given along and across the unit vector `heading`.
    pub fn turned(&self, centre: Point, heading: Point, size: f64, points: &[(f64, f64)]) {
        let (dx, dy) = (heading.x * size, heading.y * size);
        self.line(points.iter().map(|(along, across)| Point {
            x: centre.x + along * dx - across * dy,
            y: centre.y + along * dy + across * dx,
        }));
    }

    pub fn fill(&self, colour: Colour) {
        self.surface.paint(Some(colour), None);
    }

    pub fn stroke(&self, colour: Colour, width: f64) {
        self.surface.paint(None, Some((colour, width * self.scale)));
    }

    /// Many straight lines. With no GPU, a browser draws those of one pixel ten times as fast as
    /// wider ones, so on the screen a thin line is made of several side by side.
    pub fn strokes(
        &self,
        lines: &mut dyn Iterator<Item = (Point, Point)>,
        colour: Colour,
        width: f64,
    ) {
        let pixels = width * self.scale;
        let is_thin = pixels <= 3.0 && self.surface.is_on_show();
        let count = if is_thin { whole((pixels - 1.0) / STRAND_GAP + 1.5) } else { 1 };
        for (from, to) in lines {
            let across = Point { x: from.y - to.y, y: to.x - from.x }
                .times(1.0 / from.distance(to) / self.scale);
            for strand in 0..count {
                let offset = (strand.float() - (count - 1).float() / 2.0) * STRAND_GAP;
                self.line([from.beyond(across, offset), to.beyond(across, offset)]);
            }
        }
        self.surface.paint(None, Some((colour, if count > 1 { 1.0 } else { pixels })));
    }

    pub fn fill_and_stroke(&self, fill: Colour, stroke: Colour, width: f64) {
        self.surface.paint(Some(fill), Some((stroke, width * self.scale)));
    }

    /// Sets the type for [`Self::text`].
    pub fn font(&self, colour: Colour, weight: u32, height: f64) {
        self.surface.font(colour, weight, height * self.scale);
    }

    /// Squeezed if need be to `width` cells.
    pub fn text(&self, text: &str, centre: Point, width: f64) {
        let Point { x, y } = self.device(centre);
        self.surface.text(text, Point { x, y: y + self.density * 0.5 }, width * self.scale);
    }

    fn snapped(&self, point: Point) -> Point {
        let Point { x, y } = self.device(point);
        Point { x: x.round(), y: y.round() }
    }
}
