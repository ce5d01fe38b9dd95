//! The coordinates along a board's top and left, which stay in view when it is zoomed.

use engine::maze::{Lattice, Point, Shape};
use engine::number::Count;

use super::Pen;
use super::camera::MARGIN;

/// Rings have no columns or rows to number.
pub fn has_rulers(lattice: Lattice) -> bool {
    lattice.shape() != Shape::Polar
}

impl Pen {
    /// Hides what has been drawn where the rulers go.
    pub(super) fn clear_margins(&self) {
        let strip = (MARGIN - 3.0) * self.density;
        for size in [Point { y: strip, ..self.size }, Point { x: strip, ..self.size }] {
            self.surface.rectangle(Point::default(), size, 0.0);
        }
        self.fill("paper");
    }

    pub(super) fn rulers(&self, lattice: Lattice) {
        let pixel = 1.0 / self.cell_size();
        // In cells: the board's edge, or the screen's if the board runs past it.
        let edge = |origin: f64| ((MARGIN * self.density - origin) / self.scale).max(0.0);
        let (left, top) = (edge(self.origin.x), edge(self.origin.y));
        let (columns, rows) = self.visible(lattice);
        self.font("muted", 400, 10.5 * pixel);
        let label_width = 10.0 + 7.0 * columns.end.to_string().len().float();
        let (first, pitch) = (lattice.centre(0), lattice.pitch());
        for column in ticks(columns, label_width * pixel / pitch.x) {
            let x = first.x + column.float() * pitch.x;
            if x >= left {
                self.text(&column.to_string(), Point { x, y: top - 11.0 * pixel }, 60.0 * pixel);
            }
        }
        for row in ticks(rows, 20.0 * pixel / pitch.y) {
            let y = (row.float() + 0.5) * pitch.y;
            if y >= top {
                self.text(&row.to_string(), Point { x: left - 13.0 * pixel, y }, 20.0 * pixel);
            }
        }
    }
}

/// Round numbers in `range` that lie at least `spacing` apart.
fn ticks(range: std::ops::Range<usize>, spacing: f64) -> impl Iterator<Item = usize> {
    let mut strides = (0..7).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_usize.pow(power)));
    let stride = strides.find(|stride| stride.float() >= spacing).unwrap_or(10_000_000);
    (range.start.next_multiple_of(stride)..range.end).step_by(stride)
}
