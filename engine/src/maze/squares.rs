//! What holds only of a lattice whose cells are squares.

use super::{Cell, Lattice, Side};

impl Lattice {
    /// The lattice whose cells are the corners of these.
    #[must_use]
    pub fn posts(self) -> Self {
        Self::squares(self.width + 1, self.height + 1)
    }

    #[must_use]
    pub fn manhattan(self, from: Cell, to: Cell) -> usize {
        let (from, to) = (self.xy(from), self.xy(to));
        from.0.abs_diff(to.0) + from.1.abs_diff(to.1)
    }

    /// What to add to a cell's number to move by `(dx, dy)`.
    #[inline]
    #[must_use]
    pub fn offset(self, (dx, dy): (isize, isize)) -> isize {
        dy * self.width.cast_signed() + dx
    }

    /// The step of -1, 0 or 1 on each axis that leads from one cell towards another.
    #[inline]
    #[must_use]
    pub fn heading(self, from: Cell, to: Cell) -> (isize, isize) {
        let (from, to) = (self.xy(from), self.xy(to));
        (to.0.cmp(&from.0) as isize, to.1.cmp(&from.1) as isize)
    }

    /// The neighbour on `side`, which the caller knows to exist.
    #[inline]
    #[must_use]
    pub fn across(self, cell: Cell, side: Side) -> Cell {
        cell.wrapping_add_signed(self.offset(side.step()))
    }

    /// The side of a cell that runs from the corner `post` in the direction `along`.
    #[must_use]
    pub fn side_from_post(self, post: Cell, along: Side) -> Option<(Cell, Side)> {
        let (x, y) = self.posts().xy(post);
        Some(match along {
            Side::North => (self.cell(x, y.checked_sub(1)?)?, Side::West),
            Side::East => (self.cell(x, y)?, Side::North),
            Side::South => (self.cell(x, y)?, Side::West),
            Side::West => (self.cell(x.checked_sub(1)?, y)?, Side::North),
        })
    }
}
