//! One model for every maze: thin walls, solid blocks, mud and marks together.

mod brush;
mod character;
mod drawing;
mod geometry;
mod lattice;
mod point;
mod region;
mod rings;
pub(crate) mod scatter;
mod side;
mod squares;
pub(crate) mod words;

use std::ops::Range;

pub use brush::{Brush, Stroke};
pub use character::{Character, Traits};
pub(crate) use drawing::Drawing;
pub use lattice::{Cell, Lattice, MOST_CELLS, Shape};
pub use point::Point;
pub use side::{ALL_SIDES, Face, Side};
pub(crate) use side::{edge, unpack_edge};

/// The terrain of a solid block. Any other terrain is the cost of entering the cell.
pub const BLOCK: u8 = 0;
pub const FLOOR: u8 = 1;
pub const DEEPEST_MUD: u8 = 9;
pub const MOST_KEYS: usize = 16;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    pub start: Cell,
    /// Any one of them will do. With none, the trip ends at the last key.
    pub goals: Vec<Cell>,
    pub keys: Vec<Cell>,
}

impl Marks {
    #[must_use]
    pub fn contains(&self, cell: Cell) -> bool {
        self.start == cell || self.goals.contains(&cell) || self.keys.contains(&cell)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Maze {
    lattice: Lattice,
    /// Each cell's set of walled faces. Neighbours always agree, and the border is always walled.
    walls: Vec<u8>,
    terrain: Vec<u8>,
    pub marks: Marks,
}

impl Maze {
    /// A floor with a border.
    #[must_use]
    pub fn open(lattice: Lattice) -> Self {
        Self::with_walls(lattice, lattice.borders())
    }

    /// Every cell walled in.
    #[must_use]
    pub fn closed(lattice: Lattice) -> Self {
        Self::with_walls(lattice, vec![lattice.faces(); lattice.cells()])
    }

    fn with_walls(lattice: Lattice, walls: Vec<u8>) -> Self {
        let marks = Marks { start: 0, goals: vec![lattice.cells() - 1], keys: Vec::new() };
        let mut terrain = vec![FLOOR; lattice.cells()];
        for (y, row) in
            terrain.chunks_mut(lattice.width()).enumerate().filter(|_| !lattice.is_square())
        {
            row[lattice.row_length(y)..].fill(BLOCK);
        }
        Self { lattice, walls, terrain, marks }
    }

    #[must_use]
    pub fn lattice(&self) -> Lattice {
        self.lattice
    }

    #[must_use]
    pub fn walls(&self) -> &[u8] {
        &self.walls
    }

    #[must_use]
    pub fn terrain(&self) -> &[u8] {
        &self.terrain
    }

    pub fn terrain_mut(&mut self) -> &mut [u8] {
        &mut self.terrain
    }

    #[must_use]
    pub fn is_block(&self, cell: Cell) -> bool {
        self.terrain[cell] == BLOCK
    }

    /// The cell at `x,y` if a mark can stand on it, or else the words for why not.
    pub(crate) fn open_cell(&self, x: usize, y: usize) -> Result<Cell, String> {
        let (right, bottom) = (self.lattice.width() - 1, self.lattice.height() - 1);
        match self.lattice.cell(x, y) {
            None if self.lattice.shape() == Shape::Polar => Err(format!(
                "which is outside the maze: x counts round ring y, and rings go from 0 to {bottom}"
            )),
            None => {
                Err(format!("which is outside the maze: cells go from 0,0 to {right},{bottom}"))
            }
            Some(cell) if self.is_block(cell) => Err("which is inside a block".into()),
            Some(cell) => Ok(cell),
        }
    }

    #[must_use]
    pub fn has_wall(&self, cell: Cell, face: impl Into<Face>) -> bool {
        self.walls[cell] & face.into().bit() != 0
    }

    /// Leaves the border as it is.
    pub fn set_wall(&mut self, cell: Cell, face: impl Into<Face>, is_wall: bool) {
        let face = face.into();
        if self.has_wall(cell, face) != is_wall && self.lattice.beyond(cell, face).is_some() {
            self.flip_wall(cell, face);
        }
    }

    /// Builds or removes a wall that the caller knows to be inside the border.
    pub(crate) fn flip_wall(&mut self, cell: Cell, face: Face) {
        self.flip_wall_if(true, cell, face);
    }

    /// With no branch. Gives the cell beyond.
    #[inline(always)]
    pub(crate) fn flip_wall_if(&mut self, is_wanted: bool, cell: Cell, face: Face) -> Cell {
        let ((next, back), walls) = (self.lattice.cross(cell, face), &mut self.walls[..]);
        walls[cell] ^= u8::from(is_wanted) << face.0;
        walls[next] ^= u8::from(is_wanted) << back.0;
        next
    }

    /// The cell that a step through a face leads to, unless a wall or a block is in the way.
    #[inline(always)]
    #[must_use]
    pub fn passage(&self, cell: Cell, face: impl Into<Face>) -> Option<Cell> {
        let face = face.into();
        if self.has_wall(cell, face) {
            return None;
        }
        let (next, _) = self.lattice.cross(cell, face);
        if self.is_block(next) { None } else { Some(next) }
    }

    #[inline]
    pub fn passages(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        Face::all_of(!self.walls[cell] & self.lattice.faces())
            .filter_map(move |face| self.passage(cell, face))
    }

    #[must_use]
    pub fn has_mud(&self) -> bool {
        words::union(&self.terrain) > FLOOR
    }

    #[must_use]
    pub fn has_thin_walls(&self) -> bool {
        !words::are_equal(&self.walls, &self.lattice.borders())
    }

    /// Whether these cells have the same walls and terrain in `other`, which has the same lattice.
    pub(crate) fn is_like(&self, other: &Self, cells: Range<Cell>) -> bool {
        words::are_equal(&self.walls[cells.clone()], &other.walls[cells.clone()])
            && words::are_equal(&self.terrain[cells.clone()], &other.terrain[cells])
    }

    /// The first and the last open cell: the start and the goal when nothing says otherwise.
    #[must_use]
    pub fn open_ends(&self) -> Option<(Cell, Cell)> {
        let is_open = |&terrain: &u8| terrain != BLOCK;
        Some((self.terrain.iter().position(is_open)?, self.terrain.iter().rposition(is_open)?))
    }
}
