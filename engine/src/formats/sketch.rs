//! A maze that is being read, whose marks may still be missing.

use super::lines::Line;
use crate::Result;
use crate::error::refuse;
use crate::maze::{BLOCK, Cell, Lattice, MOST_KEYS, Marks, Maze};

#[derive(Clone, Copy)]
pub enum Symbol {
    Terrain(u8),
    Start,
    Goal,
    Key,
}

pub struct Sketch {
    pub maze: Maze,
    start: Option<Cell>,
    pub goals: Vec<Cell>,
    pub keys: Vec<Cell>,
}

impl Sketch {
    pub fn new(width: usize, height: usize) -> Result<Self> {
        let maze = Maze::open(Lattice::new(width, height)?);
        Ok(Self { maze, start: None, goals: Vec::new(), keys: Vec::new() })
    }

    #[inline]
    pub fn put(&mut self, x: usize, y: usize, symbol: Symbol, line: &Line) -> Result<()> {
        let cell = y * self.maze.lattice().width() + x;
        match symbol {
            Symbol::Terrain(terrain) => self.maze.terrain_mut()[cell] = terrain,
            Symbol::Start if self.start.is_some() => return Err(line.error("has a second start")),
            Symbol::Start => self.start = Some(cell),
            Symbol::Goal => self.goals.push(cell),
            Symbol::Key if self.keys.len() == MOST_KEYS => {
                return Err(line.error(format!("has a key beyond the limit of {MOST_KEYS} keys")));
            }
            Symbol::Key => self.keys.push(cell),
        }
        Ok(())
    }

    /// A missing start is the first open cell. A missing goal is the last, unless there are keys.
    pub fn finish(self) -> Result<Maze> {
        let Some((first, last)) = self.maze.open_ends() else {
            refuse!("The maze has no open cell: every one is a block.");
        };
        let goals = if self.keys.is_empty() { vec![last] } else { Vec::new() };
        Ok(self.finish_with(first, goals))
    }

    /// As in a contest: a missing start is at the bottom left, and missing goals in the centre.
    pub fn finish_as_contest(self) -> Maze {
        let (width, height) = (self.maze.lattice().width(), self.maze.lattice().height());
        let middle = |length: usize| (length - 1) / 2..=length / 2;
        let centre = middle(height).flat_map(|y| middle(width).map(move |x| y * width + x));
        self.finish_with((height - 1) * width, centre.collect())
    }

    fn finish_with(mut self, start: Cell, goals: Vec<Cell>) -> Maze {
        let goals = if self.goals.is_empty() { goals } else { self.goals };
        self.maze.marks = Marks { start: self.start.unwrap_or(start), goals, keys: self.keys };
        self.maze
    }
}

pub const SOLID: Symbol = Symbol::Terrain(BLOCK);
