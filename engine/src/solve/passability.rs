//! Works out the moves of a maze of squares. A word holds eight cells, and a bit for each side of each.

use itertools::izip;

use super::Corners;
use crate::maze::words::{EACH, first_word, free_of};
use crate::maze::{ALL_SIDES, Maze, Side};

const SIDES: u64 = EACH * ALL_SIDES as u64;
const NORTH: u64 = EACH << Side::North as u8;
const EAST: u64 = EACH << Side::East as u8;
const SOUTH: u64 = EACH << Side::South as u8;
const WEST: u64 = EACH << Side::West as u8;
/// The place of the bit that says that a cell is not a block.
const FREE: u8 = 4;

/// For each cell, a bit for each side in `order` that it can be left by. With `corners`, each is
/// followed by a bit for the diagonal that is clockwise from it.
pub fn exits(maze: &Maze, order: [Side; 4], corners: Option<Corners>) -> Vec<u8> {
    let width = maze.lattice().width();
    let (mut openings, terrain) =
        (with_margins(maze.walls(), width), with_margins(maze.terrain(), width));
    close_off_blocks(&mut openings[width..], &terrain, width);
    // Its memory is at hand, and new memory is slow.
    let mut exits = terrain;
    exits.truncate(maze.walls().len().next_multiple_of(8));
    let stride = 1 + u8::from(corners.is_some());
    for (index, (exits, &here)) in
        exits.as_chunks_mut().0.iter_mut().zip(openings[width..].as_chunks().0).enumerate()
    {
        let here = u64::from_le_bytes(here);
        let mut moves = in_order(here, order, stride);
        if let Some(corners) = corners {
            let squeezes = corners == Corners::Neither;
            let first = if squeezes { !first_word(&maze.walls()[8 * index..]) } else { here };
            let [one, other] = ways_round(first & SIDES, &openings[8 * index..], width);
            moves |= in_order(
                if corners == Corners::Both { one & other } else { one | other },
                order,
                2,
            ) << 1;
        }
        *exits = (moves & ((here >> FREE & EACH) * 0xff)).to_le_bytes();
    }
    exits
}

/// With a row to spare at each end, so that every cell has four neighbours.
fn with_margins(cells: &[u8], width: usize) -> Vec<u8> {
    let mut padded = Vec::with_capacity(cells.len() + 2 * width + 8);
    padded.resize(width, 0);
    padded.extend_from_slice(cells);
    padded.resize(cells.len() + 2 * width + 8, 0);
    padded
}

/// Turns each cell's walls into the sides that have neither a wall nor a block beyond.
#[inline(never)]
fn close_off_blocks(walls: &mut [u8], terrain: &[u8], width: usize) {
    let [north, west, here, east, south] =
        [0, width - 1, width, width + 1, 2 * width].map(|first| terrain[first..].as_chunks().0);
    for (walls, north, east, south, west, here) in
        izip!(walls.as_chunks_mut().0, north, east, south, west, here)
    {
        let beyond = free(*north) | free(*east) << 1 | free(*south) << 2 | free(*west) << 3;
        *walls = (!u64::from_le_bytes(*walls) & beyond | free(*here) << FREE).to_le_bytes();
    }
}

#[inline(always)]
fn free(terrain: [u8; 8]) -> u64 {
    free_of(u64::from_le_bytes(terrain))
}

/// Puts the sides' bits `stride` apart.
#[inline(always)]
fn in_order(sides: u64, [first, second, third, fourth]: [Side; 4], stride: u8) -> u64 {
    sides >> first as u8 & EACH
        | (sides >> second as u8 & EACH) << stride
        | (sides >> third as u8 & EACH) << (2 * stride)
        | (sides >> fourth as u8 & EACH) << (3 * stride)
}

/// The two ways round the corner that is clockwise from each side, given the `first` steps and the
/// openings from the row above on.
#[inline(always)]
fn ways_round(first: u64, openings: &[u8], width: usize) -> [u64; 2] {
    let (north, south) = (first_word(openings), first_word(&openings[2 * width..]));
    let (west, east) = (first_word(&openings[width - 1..]), first_word(&openings[width + 1..]));
    let right_turns = north & EAST | east & SOUTH | south & WEST | west & NORTH;
    let left_turns = east & NORTH | south & EAST | west & SOUTH | north & WEST;
    [first & turned_back(right_turns), turned_back(first) & left_turns]
}

/// Moves each side's bit to the side that is anticlockwise from it.
#[inline(always)]
fn turned_back(sides: u64) -> u64 {
    (sides & !NORTH) >> 1 | (sides & NORTH) << 3
}
