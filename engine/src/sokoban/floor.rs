//! The squares that a player could ever stand on, numbered closely so that tables stay small.

use super::{Piece, Plan};
use crate::maze::{Cell, Side};

/// The number of a square of floor, from 1.
pub type Square = usize;
/// Stands for every wall, so that looking across an edge needs no test.
pub const WALL: Square = 0;

pub struct Floor {
    neighbours: Vec<[Square; 4]>,
    cells: Vec<Cell>,
    squares: Vec<Square>,
}

impl Floor {
    /// All that can be walked to from `start` without entering a cell that `is_solid`.
    pub fn new(plan: &Plan, start: Cell, is_solid: impl Fn(Cell) -> bool) -> Self {
        let (lattice, borders) = (plan.lattice(), plan.lattice().borders());
        let neighbour = |cell: Cell, side: Side| {
            (borders[cell] & side.bit() == 0).then(|| lattice.across(cell, side))
        };
        let (mut is_inside, mut stack) = (vec![false; lattice.cells()], vec![start]);
        while let Some(cell) = stack.pop() {
            let is_open = !plan.has(cell, Piece::Wall) && !is_solid(cell);
            if is_open && !std::mem::replace(&mut is_inside[cell], true) {
                stack.extend(Side::ALL.into_iter().filter_map(|it| neighbour(cell, it)));
            }
        }
        let inside = (0..lattice.cells()).filter(|&cell| is_inside[cell]);
        let cells: Vec<Cell> = std::iter::once(0).chain(inside).collect();
        let mut squares = vec![WALL; lattice.cells()];
        for (square, &cell) in cells.iter().enumerate().skip(1) {
            squares[cell] = square;
        }
        let beyond = |cell, side| neighbour(cell, side).map_or(WALL, |next| squares[next]);
        let around = cells[1..].iter().map(|&cell| Side::ALL.map(|side| beyond(cell, side)));
        Self { neighbours: std::iter::once([WALL; 4]).chain(around).collect(), cells, squares }
    }

    /// The length of a table with an entry for each square and for [`WALL`].
    #[inline]
    pub fn size(&self) -> usize {
        self.cells.len()
    }

    pub fn squares(&self) -> std::ops::Range<Square> {
        1..self.size()
    }

    /// In the order of [`Side::ALL`].
    #[inline]
    pub fn around(&self, square: Square) -> [Square; 4] {
        self.neighbours[square]
    }

    #[inline]
    pub fn beside(&self, square: Square, side: Side) -> Square {
        self.neighbours[square][side as usize]
    }

    pub fn cell(&self, square: Square) -> Cell {
        self.cells[square]
    }

    pub fn square(&self, cell: Cell) -> Option<Square> {
        Some(self.squares[cell]).filter(|&square| square != WALL)
    }
}
