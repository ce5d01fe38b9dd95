//! How the columns, or the rows, of a board of squares fall on a buffer of pixels.

use std::ops::Range;

use engine::maze::Lattice;
use engine::number::{Count, whole};

use super::Pen;

pub struct Axis {
    /// Where the buffer starts on the canvas, and its length.
    pub first: usize,
    pub length: usize,
    /// The cells that get a pixel or more, and which pixels.
    pub cells: Vec<usize>,
    pub spans: Vec<Range<usize>>,
    /// The buffer's pixel for the middle of cell 0, and the distance to the next.
    offset: f64,
    scale: f64,
}

impl Axis {
    /// Across, and down.
    pub fn both(pen: &Pen, lattice: Lattice) -> (Self, Self) {
        (
            Self::new(pen.origin.x, pen.scale, lattice.width(), pen.size.x),
            Self::new(pen.origin.y, pen.scale, lattice.height(), pen.size.y),
        )
    }

    fn new(origin: f64, scale: f64, count: usize, canvas: f64) -> Self {
        let first = whole(origin.round()).index();
        let end = (origin + count.float() * scale).round().max(first.float() + 2.0);
        let length = whole(end.min(canvas)).index().saturating_sub(first);
        let (mut cells, mut spans) = (Vec::new(), Vec::<Range<usize>>::new());
        for pixel in 0..length {
            let cell =
                whole(((first + pixel).float() + 0.5 - origin) / scale).index().min(count - 1);
            if let Some(span) = spans.last_mut().filter(|_| cells.last() == Some(&cell)) {
                span.end += 1;
            } else {
                cells.push(cell);
                spans.push(pixel..pixel + 1);
            }
        }
        Self { first, length, cells, spans, offset: origin - first.float() + scale / 2.0, scale }
    }

    /// The pixels of a line of `width` between the middles of two cells.
    pub fn between(&self, from: usize, to: usize, width: f64) -> Range<usize> {
        let pixel = |cell: usize, beyond: f64| {
            whole(self.offset + cell.float() * self.scale + beyond + 0.5).index().min(self.length)
        };
        pixel(from.min(to), -width / 2.0)..pixel(from.max(to), width / 2.0)
    }
}
