//! The shape of a maze: how cells are numbered, and which touch which.
//!
//! Every shape is stored as rows of cells. Hexagons are squares with two more faces, and every other
//! row shifted right. Triangles are squares with one face fewer. A ring is a row, counted from the
//! centre: north leads inwards and east clockwise, and the places that it does not fill are void.

use super::rings::{beyond_in_rings, ring_length};
use super::{Face, Side, edge, unpack_edge};
use crate::Result;
use crate::error::refuse;
use crate::number::Count;
use crate::settings::{Value, choices};

pub const MOST_CELLS: usize = 1 << 22;

/// A cell's number, counted row by row from the top left.
pub type Cell = usize;

choices! {
    #[derive(Default)]
    pub enum Shape {
        #[default]
        Square = ("square", "Squares"),
        Hex = ("hex", "Hexagons"),
        Triangle = ("triangle", "Triangles"),
        Polar = ("polar", "Rings"),
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lattice {
    pub(super) shape: Shape,
    pub(super) width: usize,
    pub(super) height: usize,
}

impl Lattice {
    /// # Errors
    /// If there would be no cells, or more than [`MOST_CELLS`].
    pub fn new(width: usize, height: usize) -> Result<Self> {
        match width.checked_mul(height) {
            Some(1..=MOST_CELLS) => Ok(Self::squares(width, height)),
            Some(0) => refuse!("The maze has no cells."),
            _ => refuse!(
                "A maze of {width}x{height} is over the limit of {} cells.",
                MOST_CELLS.grouped()
            ),
        }
    }

    /// For a board that is only drawn, and so has no limit.
    #[must_use]
    pub fn squares(width: usize, height: usize) -> Self {
        Self { shape: Shape::Square, width, height }
    }

    /// Of the same size. Rings fill the shorter side.
    #[must_use]
    pub fn shaped(self, shape: Shape) -> Self {
        let rings = self.width.min(self.height).div_ceil(2);
        if shape == Shape::Polar {
            Self { shape, width: ring_length(rings - 1), height: rings }
        } else {
            Self { shape, ..self }
        }
    }

    /// What [`Self::shaped`] makes it from.
    #[must_use]
    pub fn size(self) -> Self {
        if self.shape == Shape::Polar {
            Self::squares(2 * self.height, 2 * self.height)
        } else {
            Self::squares(self.width, self.height)
        }
    }

    #[must_use]
    pub fn shape(self) -> Shape {
        self.shape
    }

    #[inline]
    #[must_use]
    pub fn is_square(self) -> bool {
        self.shape == Shape::Square
    }

    #[inline]
    #[must_use]
    pub fn width(self) -> usize {
        self.width
    }

    #[must_use]
    pub fn height(self) -> usize {
        self.height
    }

    /// With the void ones.
    #[inline]
    #[must_use]
    pub fn cells(self) -> usize {
        self.width * self.height
    }

    #[inline(always)]
    #[must_use]
    pub fn row_length(self, y: usize) -> usize {
        if self.shape == Shape::Polar { ring_length(y) } else { self.width }
    }

    /// The set of faces that a cell can have.
    #[inline]
    #[must_use]
    pub fn faces(self) -> u8 {
        if matches!(self.shape, Shape::Square | Shape::Triangle) { 0b1111 } else { 0b11_1111 }
    }

    #[inline]
    #[must_use]
    pub fn xy(self, cell: Cell) -> (usize, usize) {
        (cell % self.width, cell / self.width)
    }

    #[inline(always)]
    #[must_use]
    pub fn cell(self, x: usize, y: usize) -> Option<Cell> {
        (y < self.height && x < self.row_length(y)).then(|| y * self.width + x)
    }

    /// "(3, 4)".
    #[must_use]
    pub fn name(self, cell: Cell) -> String {
        let (x, y) = self.xy(cell);
        format!("({x}, {y})")
    }

    /// The cell beyond a face, and its face towards this one.
    #[inline(never)]
    #[must_use]
    pub fn beyond(self, cell: Cell, face: Face) -> Option<(Cell, Face)> {
        self.look_beyond(cell, face)
    }

    #[inline(always)]
    fn look_beyond(self, cell: Cell, Face(face): Face) -> Option<(Cell, Face)> {
        let (x, y) = self.xy(cell);
        let (north, south) = (y.wrapping_sub(1), y + 1);
        let aslant = if y % 2 == 0 { x.wrapping_sub(1) } else { x + 1 };
        let (x, y, back) = match (self.shape, face) {
            (Shape::Polar, _) => beyond_in_rings(x, y, face)?,
            (Shape::Triangle, 0 | 2) if (x + y) % 2 == usize::from(face / 2) => return None,
            (_, 0..4) => [(x, north, 2), (x + 1, y, 3), (x, south, 0), (x.wrapping_sub(1), y, 1)]
                [usize::from(face)],
            (Shape::Hex, 4) => (aslant, north, 5),
            (Shape::Hex, 5) => (aslant, south, 4),
            _ => return None,
        };
        Some((self.cell(x, y)?, Face(back)))
    }

    /// As [`Self::beyond`], for a face that the caller knows to have a neighbour.
    #[inline(always)]
    #[must_use]
    pub fn cross(&self, cell: Cell, face: Face) -> (Cell, Face) {
        if self.is_square() {
            // Odd faces lead along the row, and those in the middle of the four lead onwards.
            let length = if face.0 & 1 == 1 { 1 } else { self.width };
            (
                if face.0.wrapping_sub(1) < 2 { cell + length } else { cell.wrapping_sub(length) },
                Face(face.0 ^ 2),
            )
        } else {
            unpack_edge(self.cross_any_shape(cell, face))
        }
    }

    /// As one number, since a pair would come back through memory.
    #[cold]
    #[inline(never)]
    fn cross_any_shape(&self, cell: Cell, face: Face) -> usize {
        let (next, back) = self.look_beyond(cell, face).unwrap_or((cell, face));
        edge(next, back)
    }

    #[must_use]
    pub fn neighbour(self, cell: Cell, face: impl Into<Face>) -> Option<Cell> {
        self.beyond(cell, face.into()).map(|(next, _)| next)
    }

    /// The face of a cell that another lies beyond, if they touch.
    #[must_use]
    pub fn face_towards(self, cell: Cell, other: Cell) -> Option<Face> {
        Face::all_of(self.faces()).find(|&face| self.cross(cell, face).0 == other)
    }

    /// A set with every face that leads to a later cell, and none that leads to an earlier one.
    #[inline(always)]
    pub(crate) fn faces_onwards(&self, cell: Cell) -> u8 {
        if self.is_square() {
            return Side::East.bit() | Side::South.bit();
        }
        let leads_on = |&face: &Face| self.cross(cell, face).0 > cell;
        Face::all_of(self.faces()).filter(leads_on).map(Face::bit).sum()
    }

    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = (Face, Cell)> {
        Face::all_of(self.faces()).filter_map(move |face| Some((face, self.neighbour(cell, face)?)))
    }

    /// For each cell, the set of its faces that have no neighbour.
    #[must_use]
    pub fn borders(self) -> Vec<u8> {
        self.borders_among(self.faces())
    }

    /// The same, of a set that may also hold faces that no cell of this shape has.
    pub(crate) fn borders_among(self, faces: u8) -> Vec<u8> {
        let border = |cell| self.neighbours(cell).fold(faces, |set, (face, _)| set ^ face.bit());
        // Patterns repeat along a row and down the rows, so few cells need looking at.
        let mut borders = vec![faces; self.cells()];
        for y in 0..self.height {
            let (first, length) = (y * self.width, self.row_length(y));
            if self.shape != Shape::Polar && (3..self.height - 1).contains(&y) {
                borders.copy_within(first - 2 * self.width..first - self.width, first);
                continue;
            }
            for (x, cell) in (first..first + length).enumerate() {
                borders[cell] =
                    if (3..length - 1).contains(&x) { borders[cell - 2] } else { border(cell) };
            }
        }
        borders
    }
}

impl Value for Lattice {
    fn parse(text: &str) -> Option<Self> {
        let (width, height) = text.split_once(['x', 'X', '×', '*', ','])?;
        Self::new(width.trim().parse().ok()?, height.trim().parse().ok()?).ok()
    }

    fn text(&self) -> String {
        format!("{}x{}", self.width, self.height)
    }

    fn allowed() -> String {
        let most = MOST_CELLS.grouped();
        format!("a width and a height such as 40x25, from 1x1 up to the limit of {most} cells")
    }
}
