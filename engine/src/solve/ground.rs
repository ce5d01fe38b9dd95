//! Which moves a maze allows, worked out once for all the searches on it.

use std::cell::OnceCell;
use std::rc::Rc;

use super::Method;
use super::jumps::Sightlines;
use super::method::PushOrder;
use super::passability;
use crate::maze::{Cell, Face, Maze, Side};
use crate::search::{Cost, Move, UNIT};
use crate::settings::choices;

/// The cost of a plain diagonal step. It is a hair over √2, which keeps Euclid admissible.
pub const DIAGONAL: Cost = 19_601;

choices! {
    pub enum Moves {
        Four = ("4", "4: straight"),
        Eight = ("8", "8: diagonal too"),
    }
}

choices! {
    /// What a diagonal step needs of the two ways round its corner.
    pub enum Corners {
        Both = ("both", "Both cells beside it open"),
        One = ("one", "One cell beside it open"),
        Neither = ("neither", "Neither: it squeezes through"),
    }
}

/// A move in one direction.
#[derive(Clone, Copy, Default)]
struct Way {
    offset: isize,
    length: Cost,
}

impl Way {
    #[inline(always)]
    fn follow_if(&self, is_open: bool, cell: Cell, take: &mut dyn FnMut(Move)) {
        if is_open {
            take(Move { to: cell.wrapping_add_signed(self.offset), cost: self.length });
        }
    }
}

pub struct Ground {
    pub maze: Rc<Maze>,
    is_square: bool,
    /// In the order of pushing.
    ways: [Way; 8],
    /// For each cell, a bit for each of `ways` that it can be left by.
    exits: Vec<u8>,
    pub has_mud: bool,
    pub(super) sightlines: OnceCell<Sightlines>,
}

impl Ground {
    #[must_use]
    pub fn new(maze: Rc<Maze>, method: &Method) -> Self {
        let order = match method.order() {
            PushOrder::Fixed(order) => order,
            PushOrder::Random => Side::ALL,
        };
        let lattice = maze.lattice();
        if !lattice.is_square() {
            return Self::of_any_shape(maze, order);
        }
        let offset = |side: Side| lattice.offset(side.step());
        let mut ways = [Way::default(); 8];
        // Each diagonal follows the side that it is clockwise from.
        let has_diagonals = method.moves == Moves::Eight;
        let stride = 1 + usize::from(has_diagonals);
        for (place, side) in (0..8).step_by(stride).zip(order) {
            ways[place] = Way { offset: offset(side), length: UNIT };
            if has_diagonals {
                let offset = offset(side) + offset(side.clockwise());
                ways[place + 1] = Way { offset, length: DIAGONAL };
            }
        }
        let exits = passability::exits(&maze, order, has_diagonals.then_some(method.corners));
        Self::with(maze, ways, exits)
    }

    /// Each way's offset is the number of a face.
    fn of_any_shape(maze: Rc<Maze>, order: [Side; 4]) -> Self {
        let (lattice, mut ways) = (maze.lattice(), [Way::default(); 8]);
        let faces: Vec<Face> =
            order.map(Face::from).into_iter().chain([Face(4), Face(5)]).collect();
        let mut bits = [0; 6];
        for (place, face) in faces.iter().enumerate() {
            (ways[place], bits[usize::from(face.0)]) =
                (Way { offset: face.0.into(), length: UNIT }, 1 << place);
        }
        let by_walls: Vec<u8> = (0..64)
            .map(|walls: u8| {
                Face::all_of(!walls & lattice.faces()).map(|face| bits[usize::from(face.0)]).sum()
            })
            .collect();
        let mut exits: Vec<u8> =
            maze.walls().iter().map(|&walls| by_walls[usize::from(walls)]).collect();
        for block in (0..exits.len()).filter(|&cell| maze.is_block(cell)) {
            for face in Face::all_of(!maze.walls()[block] & lattice.faces()) {
                let (next, back) = lattice.cross(block, face);
                exits[next] &= !bits[usize::from(back.0)];
            }
            exits[block] = 0;
        }
        Self::with(maze, ways, exits)
    }

    fn with(maze: Rc<Maze>, ways: [Way; 8], exits: Vec<u8>) -> Self {
        let (is_square, has_mud) = (maze.lattice().is_square(), maze.has_mud());
        Self { maze, is_square, ways, exits, has_mud, sightlines: OnceCell::new() }
    }

    /// The cells one move from `cell`, each with the length of that move.
    #[inline(always)]
    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = (Cell, Cost)> {
        Neighbours::new(self, cell)
    }

    /// The loop is unrolled, so that the processor learns to predict each way by itself.
    #[inline(always)]
    pub(super) fn each_move_among_squares(&self, cell: Cell, take: &mut dyn FnMut(Move)) {
        let mut exits = self.exits[cell];
        for [first, second, third, fourth] in self.ways.as_chunks().0 {
            first.follow_if(exits & 1 != 0, cell, take);
            second.follow_if(exits & 2 != 0, cell, take);
            third.follow_if(exits & 4 != 0, cell, take);
            fourth.follow_if(exits & 8 != 0, cell, take);
            exits >>= 4;
            if exits == 0 {
                break;
            }
        }
    }

    #[inline(always)]
    pub fn cost_of_entering(&self, cell: Cell, length: Cost) -> Cost {
        if self.has_mud { length * Cost::from(self.maze.terrain()[cell]) } else { length }
    }

    #[inline(always)]
    pub(super) fn list_moves(&self, cell: Cell, moves: &mut Vec<Move>) {
        let mut neighbours = Neighbours::new(self, cell);
        // Of a known length, so that room is made once.
        moves.extend((0..neighbours.exits.count_ones()).map(
            #[inline(always)]
            move |_| {
                let (to, length) = neighbours.take_first();
                Move { to, cost: self.cost_of_entering(to, length) }
            },
        ));
    }

    /// The cost of one move, or `None` if there is no such move.
    pub fn cost(&self, from: Cell, to: Cell) -> Option<Cost> {
        let (_, length) = self.neighbours(from).find(|way| way.0 == to)?;
        Some(self.cost_of_entering(to, length))
    }
}

struct Neighbours<'a> {
    ground: &'a Ground,
    cell: Cell,
    exits: u8,
}

impl<'a> Neighbours<'a> {
    #[inline(always)]
    fn new(ground: &'a Ground, cell: Cell) -> Self {
        Self { ground, cell, exits: ground.exits[cell] }
    }

    #[inline(always)]
    fn take_first(&mut self) -> (Cell, Cost) {
        let Way { offset, length } = self.ground.ways[self.exits.trailing_zeros() as usize % 8];
        self.exits &= self.exits - 1;
        if self.ground.is_square {
            return (self.cell.wrapping_add_signed(offset), length);
        }
        (self.ground.maze.lattice().cross(self.cell, Face(offset.to_le_bytes()[0])).0, length)
    }
}

impl Iterator for Neighbours<'_> {
    type Item = (Cell, Cost);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        if self.exits == 0 { None } else { Some(self.take_first()) }
    }
}
