//! Gives a perfect maze loops, by knocking through its dead ends.

use super::{Build, Event, any_face};
use crate::maze::{Cell, Maze};
use crate::number::Count;
use crate::random::Random;
use crate::stepping::{Grain, Watcher, step};

pub async fn open_dead_ends(
    watcher: &mut Watcher<Build>,
    build: &mut Build,
    percent: u64,
    mut random: Random,
) {
    let lattice = build.maze.lattice();
    let mut dead_ends: Vec<Cell> =
        (0..lattice.cells()).filter(|&cell| is_dead_end(&build.maze, cell)).collect();
    let mut wanted = (dead_ends.len().wide() * percent + 50) / 100;
    while wanted > 0 && !dead_ends.is_empty() {
        let cell = dead_ends.swap_remove(random.below(dead_ends.len()));
        let inner = lattice.neighbours(cell).filter(|&(_, next)| !build.maze.is_block(next));
        let walls = build.maze.walls()[cell] & inner.map(|(face, _)| face.bit()).sum::<u8>();
        if is_dead_end(&build.maze, cell)
            && let Some(face) = any_face(walls, &mut random)
        {
            // Breaking into another dead end opens both.
            let next = lattice.cross(cell, face).0;
            let opened = 1 + u64::from(is_dead_end(&build.maze, next));
            wanted = wanted.saturating_sub(opened);
            build.maze.flip_wall(cell, face);
            step!(watcher, build, Grain::Expansion, Event::Loop([next, cell]));
        }
    }
}

fn is_dead_end(maze: &Maze, cell: Cell) -> bool {
    (!maze.walls()[cell] & maze.lattice().faces()).is_power_of_two() && !maze.is_block(cell)
}
