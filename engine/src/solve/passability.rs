//! Works out the moves of a maze of squares, eight cells at a time.

use itertools::izip;

use super::Corners;
use crate::maze::words::{EACH, combine, free_of};
use crate::maze::{ALL_SIDES, Maze, Side};

/// The maze with a margin, so that "each cell's neighbour" is one slice. A word holds eight cells.
pub struct Passability<'a> {
    maze: &'a Maze,
    /// Each cell's unwalled sides, below a bit that says that it is not a block.
    cells: Vec<u8>,
    margin: usize,
}

/// The place of that bit.
const FREE: u8 = 4;

impl<'a> Passability<'a> {
    pub fn new(maze: &'a Maze) -> Self {
        let margin = maze.lattice().width() + 1;
        let mut cells = Vec::with_capacity(maze.walls().len() + 2 * margin + 8);
        cells.resize(margin, 0);
        cells.extend_from_slice(maze.walls());
        let sides = EACH * u64::from(ALL_SIDES);
        combine(
            &mut cells[margin..],
            maze.terrain(),
            #[inline(always)]
            |walls, terrain| !walls & sides | free_of(terrain) << FREE,
        );
        cells.resize(cells.len() + margin + 8, 0);
        Self { maze, cells, margin }
    }

    /// For each cell, the one reached by going through all of `sides`.
    fn beyond(&self, sides: &[Side]) -> &[[u8; 8]] {
        let lattice = self.maze.lattice();
        let first = sides.iter().fold(self.margin, |cell, &side| lattice.across(cell, side));
        self.cells[first..].as_chunks().0
    }

    pub fn add_straight(&self, exits: &mut [u8], bit: u8, side: Side) {
        for (exits, here, there) in
            izip!(exits.as_chunks_mut().0, self.beyond(&[]), self.beyond(&[side]))
        {
            add(exits, has(*here, side as u8) & has(*here, FREE) & has(*there, FREE), bit);
        }
    }

    pub fn add_diagonal(&self, exits: &mut [u8], bit: u8, first: Side, corners: Corners) {
        let second = first.clockwise();
        let squeezes = if corners == Corners::Neither { EACH } else { 0 };
        let around = [&[][..], &[first], &[second], &[first, second]].map(|it| self.beyond(it));
        for (exits, &here, &by_first, &by_second, &there) in
            izip!(exits.as_chunks_mut().0, around[0], around[1], around[2], around[3])
        {
            let one = has(here, first as u8)
                & has(by_first, second as u8)
                & (has(by_first, FREE) | squeezes);
            let other = has(here, second as u8)
                & has(by_second, first as u8)
                & (has(by_second, FREE) | squeezes);
            let is_open = if corners == Corners::Both { one & other } else { one | other };
            add(exits, is_open & has(here, FREE) & has(there, FREE), bit);
        }
    }
}

/// 1 in each byte whose cell has the bit in this place.
#[inline(always)]
fn has(cells: [u8; 8], place: u8) -> u64 {
    u64::from_le_bytes(cells) >> place & EACH
}

#[inline(always)]
fn add(exits: &mut [u8; 8], cells: u64, bit: u8) {
    *exits = (u64::from_le_bytes(*exits) | (cells * u64::from(bit))).to_le_bytes();
}
