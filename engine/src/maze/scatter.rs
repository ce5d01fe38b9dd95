//! Mud and keys, placed by seed.

use std::hint::select_unpredictable;

use super::{BLOCK, Cell, FLOOR, Maze};
use crate::Result;
use crate::error::refuse;
use crate::number::Count;
use crate::random::Random;
use crate::stepping::breathe;

const MUD_COST: u8 = 5;
const CELLS_A_BREATH: usize = 8192;

/// Replaces the maze's mud with mud on `percent` of its open cells.
pub async fn mud(maze: &mut Maze, percent: u64, seed: &str) {
    let mut random = Random::new(seed, "mud");
    let mut left = maze.terrain.iter().filter(|&&terrain| terrain != BLOCK).count();
    let mut wanted = ((left.wide() * percent + 50) / 100).index();
    for cells in maze.terrain.chunks_mut(CELLS_A_BREATH) {
        (left, wanted) = spread(cells, left, wanted, &mut random);
        breathe().await;
    }
}

/// Of the open cells that are `left`, so many are `wanted`. Gives those counts afterwards.
/// It stands apart because a browser optimises a function only between calls.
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
pub async fn keys(maze: &mut Maze, count: usize, seed: &str, is_connected: bool) -> Result<()> {
    let mut free = if count == 0 { Vec::new() } else { free_cells(maze, is_connected).await };
    if free.len() < count {
        refuse!("keys cannot be {count}: the start reaches only {}.", free.len().of("free cell"));
    }
    let mut random = Random::new(seed, "keys");
    maze.marks.keys = (0..count).map(|_| free.swap_remove(random.below(free.len()))).collect();
    Ok(())
}

/// The cells that can be reached from the start and are neither it nor a goal.
async fn free_cells(maze: &Maze, is_connected: bool) -> Vec<Cell> {
    let mut terrain = if is_connected { maze.terrain.clone() } else { flood(maze).await };
    for &mark in maze.marks.goals.iter().chain([&maze.marks.start]) {
        terrain[mark] = BLOCK;
    }
    let mut free = Vec::with_capacity(terrain.len());
    for first in (0..terrain.len()).step_by(CELLS_A_BREATH) {
        let cells = first..terrain.len().min(first + CELLS_A_BREATH);
        free.extend(cells.filter(|&cell| terrain[cell] != BLOCK));
        breathe().await;
    }
    free
}

/// A terrain that has floor wherever the start leads, and blocks elsewhere.
async fn flood(maze: &Maze) -> Vec<u8> {
    let mut terrain = vec![BLOCK; maze.lattice.cells()];
    let mut stack = vec![maze.marks.start];
    while !stack.is_empty() {
        for _ in 0..CELLS_A_BREATH {
            let Some(cell) = stack.pop() else { break };
            for next in maze.passages(cell) {
                if std::mem::replace(&mut terrain[next], FLOOR) == BLOCK {
                    stack.push(next);
                }
            }
        }
        breathe().await;
    }
    terrain
}
