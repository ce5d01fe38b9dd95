//! The outline of a set of cells, which is far quicker to fill than each cell's own.

use fixedbitset::FixedBitSet;

use super::{Cell, Lattice, Point};
use crate::number::whole;

impl Lattice {
    /// Closed lines that run clockwise round `cells`, and the other way round holes. `cells` are in order.
    #[must_use]
    pub fn outline_of_all(self, cells: &[Cell]) -> Vec<Vec<Point>> {
        let first = cells.first().copied().unwrap_or(0);
        let members: FixedBitSet = cells.iter().rev().map(|cell| cell - first).collect();
        let is_inside = |next: Cell| members.contains(next.wrapping_sub(first));
        let mut edges = Vec::new();
        for &cell in cells {
            let inner: u8 =
                self.neighbours(cell).filter(|it| is_inside(it.1)).map(|it| it.0.bit()).sum();
            edges.extend(self.edges(cell, !inner).map(|(from, to)| (key(from), Some(to))));
        }
        edges.sort_unstable_by_key(|edge| edge.0);
        let mut lines = Vec::new();
        for first in 0..edges.len() {
            let (mut line, mut next) = (Vec::new(), edges[first].1.take());
            while let Some(point) = next {
                line.push(point);
                let start = edges.partition_point(|edge| edge.0 < key(point));
                let mut onwards = edges[start..].iter_mut().take_while(|edge| edge.0 == key(point));
                next = onwards.find_map(|edge| edge.1.take());
            }
            lines.extend((!line.is_empty()).then_some(line));
        }
        lines
    }

    /// The straight pieces of a cell's outline that lie along a set of faces.
    pub fn edges(self, cell: Cell, faces: u8) -> impl Iterator<Item = (Point, Point)> {
        let corners = if faces & self.faces() == 0 { Vec::new() } else { self.outline(cell) };
        (0..corners.len()).filter_map(move |place| {
            let ((from, face), (to, _)) = (corners[place], corners[(place + 1) % corners.len()]);
            (faces & face.bit() != 0).then_some((from, to))
        })
    }
}

/// The same for a corner, whichever cell's sums have placed it.
fn key(Point { x, y }: Point) -> u64 {
    whole(x * 100.0 + 0.5) << 32 | whole(y * 100.0 + 0.5)
}
