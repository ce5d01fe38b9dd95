//! Mud and keys, placed by seed.

use std::hint::select_unpredictable;

use super::{BLOCK, Cell, FLOOR, Maze};
use crate::Result;
use crate::error::refuse;
use crate::number::Count;
use crate::random::Random;

const MUD_COST: u8 = 5;

/// Replaces the maze's mud with mud on `percent` of its open cells.
pub fn mud(maze: &mut Maze, percent: u64, seed: &str) {
    let mut random = Random::new(seed, "mud");
    let mut left = maze.terrain.iter().filter(|&&terrain| terrain != BLOCK).count();
    let mut wanted = ((left.wide() * percent + 50) / 100).index();
    // In pieces, since a browser optimises a function only between calls.
    for cells in maze.terrain.chunks_mut(4096) {
        (left, wanted) = spread(cells, left, wanted, &mut random);
    }
}

/// Of the open cells that are `left`, so many are `wanted`. Gives those counts afterwards.
#[inline(never)]
fn spread(
    cells: &mut [u8],
    mut left: usize,
    mut wanted: usize,
    random: &mut Random,
) -> (usize, usize) {
    for terrain in cells {
        if *terrain != BLOCK {
            let is_mud = random.below(left) < wanted;
            *terrain = select_unpredictable(is_mud, MUD_COST, FLOOR);
            (left, wanted) = (left - 1, wanted - usize::from(is_mud));
        }
    }
    (left, wanted)
}

/// Replaces the maze's keys with `count` that can be reached from the start. Knowing that the
/// maze `is_connected` saves a flood.
pub fn keys(maze: &mut Maze, count: usize, seed: &str, is_connected: bool) -> Result<()> {
    let mut free = if count == 0 { Vec::new() } else { free_cells(maze, is_connected) };
    if free.len() < count {
        refuse!("keys cannot be {count}: the start reaches only {}.", free.len().of("free cell"));
    }
    let mut random = Random::new(seed, "keys");
    maze.marks.keys = (0..count).map(|_| free.swap_remove(random.below(free.len()))).collect();
    Ok(())
}

/// The cells that can be reached from the start and are neither it nor a goal.
fn free_cells(maze: &Maze, is_connected: bool) -> Vec<Cell> {
    let mut is_free = if is_connected {
        maze.terrain.iter().map(|&it| it != BLOCK).collect()
    } else {
        flood(maze)
    };
    for &mark in maze.marks.goals.iter().chain([&maze.marks.start]) {
        is_free[mark] = false;
    }
    let mut free = Vec::with_capacity(is_free.len());
    free.extend((0..is_free.len()).filter(|&cell| is_free[cell]));
    free
}

/// For each cell, whether the start leads to it.
fn flood(maze: &Maze) -> Vec<bool> {
    let mut is_reached = vec![false; maze.lattice.cells()];
    let mut stack = vec![maze.marks.start];
    while let Some(cell) = stack.pop() {
        for next in maze.passages(cell) {
            if !std::mem::replace(&mut is_reached[next], true) {
                stack.push(next);
            }
        }
    }
    is_reached
}
