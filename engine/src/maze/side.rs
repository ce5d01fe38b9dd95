//! The ways out of a cell.

use super::{Cell, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    North,
    East,
    South,
    West,
}

impl Side {
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    #[must_use]
    pub fn clockwise(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    #[must_use]
    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    #[must_use]
    pub fn anticlockwise(self) -> Self {
        self.clockwise().opposite()
    }

    /// Its place in a set of sides.
    #[must_use]
    pub const fn bit(self) -> u8 {
        1 << self as u8
    }

    #[must_use]
    pub fn step(self) -> (isize, isize) {
        [(0, -1), (1, 0), (0, 1), (-1, 0)][self as usize]
    }

    /// [`Self::step`] as a unit vector.
    #[must_use]
    pub fn step_float(self) -> Point {
        let (x, y) = [(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)][self as usize];
        Point { x, y }
    }

    #[must_use]
    pub fn word(self) -> &'static str {
        ["up", "right", "down", "left"][self as usize]
    }

    #[must_use]
    pub fn arrow(self) -> char {
        ['↑', '→', '↓', '←'][self as usize]
    }

    /// The side that a drag leads towards most.
    #[must_use]
    pub fn along(from: Point, to: Point) -> Self {
        let (dx, dy) = (to.x - from.x, to.y - from.y);
        [[Self::West, Self::East], [Self::North, Self::South]][usize::from(dy.abs() > dx.abs())]
            [usize::from(dx + dy > 0.0)]
    }

    #[must_use]
    pub fn letter(self) -> char {
        ['N', 'E', 'S', 'W'][self as usize]
    }

    #[must_use]
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|side| side.letter() == letter.to_ascii_uppercase())
    }
}

/// The set of all four sides.
pub const ALL_SIDES: u8 = 0b1111;

/// A side of a cell of any shape, numbered from 0 to 5. The first four are the [`Side`]s.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Face(pub u8);

impl From<Side> for Face {
    #[inline]
    fn from(side: Side) -> Self {
        Self(side as u8)
    }
}

impl Face {
    /// Its place in a set of faces.
    #[inline]
    #[must_use]
    pub fn bit(self) -> u8 {
        1 << self.0
    }

    /// The members of a set.
    #[inline]
    pub fn all_of(mut set: u8) -> impl Iterator<Item = Self> + Clone {
        std::iter::from_fn(move || {
            let first = u8::try_from(set.trailing_zeros()).ok().filter(|_| set != 0)?;
            set &= set - 1;
            Some(Self(first))
        })
    }
}

/// A cell and one of its faces, as one number.
#[inline]
pub(crate) fn edge(cell: Cell, face: Face) -> usize {
    cell << 3 | usize::from(face.0)
}

#[inline]
pub(crate) fn unpack_edge(edge: usize) -> (Cell, Face) {
    (edge >> 3, Face(edge.to_le_bytes()[0] & 7))
}
