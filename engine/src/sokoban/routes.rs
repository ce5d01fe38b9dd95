//! Everywhere that one box can be taken while the others stay put.

use super::cuts::Cuts;
use super::floor::Floor;
use super::{Position, Push, Square};
use crate::maze::Side;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Force {
    Push,
    /// A push played backwards.
    Pull,
}

impl Force {
    pub fn opposite(self) -> Self {
        if self == Self::Push { Self::Pull } else { Self::Push }
    }
}

/// Where the box and the player end, if the player moves it once from that side.
#[inline]
pub fn shift(floor: &Floor, force: Force, square: Square, side: Side) -> (Square, Square) {
    let to = floor.beside(square, if force == Force::Push { side.opposite() } else { side });
    (to, floor.beside(to, side))
}

/// A box's square, and the side of it that the player is on.
pub type Stand = (Square, Side);

#[derive(Clone, Copy)]
struct Arrival {
    pushes: usize,
    /// Where the player was before walking round the box.
    by: Side,
}

#[derive(Clone, Default)]
pub struct Routes {
    pub cuts: Cuts,
    arrivals: Vec<[Option<Arrival>; 4]>,
    queue: Vec<Stand>,
}

impl Routes {
    /// `position` is without the box that is to move.
    pub fn survey(&mut self, floor: &Floor, position: &Position) {
        self.cuts.survey(floor, position);
    }

    /// Moves a box breadth first from any of `starts`. With no `player`, any side will do.
    pub fn explore(
        &mut self,
        floor: &Floor,
        force: Force,
        starts: &[Square],
        player: Option<Square>,
    ) {
        self.arrivals.clear();
        self.arrivals.resize(floor.size(), [None; 4]);
        self.queue.clear();
        for &start in starts {
            for player in player.map_or(floor.around(start), |player| [player; 4]) {
                if self.cuts.has(start) && self.cuts.has(player) {
                    self.arrive(floor, start, player, Arrival { pushes: 0, by: Side::North });
                }
            }
        }
        let mut done = 0;
        while let Some(&(square, side)) = self.queue.get(done) {
            done += 1;
            let (to, player) = shift(floor, force, square, side);
            if self.cuts.has(to) && self.cuts.has(player) && self.pushes((to, side)).is_none() {
                let pushes = self.pushes((square, side)).unwrap_or(0) + 1;
                self.arrive(floor, to, player, Arrival { pushes, by: side });
            }
        }
    }

    #[inline]
    fn arrive(&mut self, floor: &Floor, square: Square, player: Square, arrival: Arrival) {
        let sides = self.cuts.sides_reached(floor, square, player);
        // Straight on comes first, so that routes have few turns.
        let mut side = arrival.by;
        for _ in 0..4 {
            let slot = &mut self.arrivals[square][side as usize];
            if sides & side.bit() != 0 && slot.is_none() {
                *slot = Some(arrival);
                self.queue.push((square, side));
            }
            side = side.clockwise();
        }
    }

    #[inline]
    pub fn pushes(&self, (square, side): Stand) -> Option<usize> {
        self.arrivals[square][side as usize].map(|arrival| arrival.pushes)
    }

    /// The stand on a square that takes the fewest pushes.
    #[inline(never)]
    pub fn best(&self, square: Square) -> Option<Stand> {
        let stands = Side::ALL.into_iter().map(|side| (square, side));
        stands.filter(|&it| self.pushes(it).is_some()).min_by_key(|&it| self.pushes(it))
    }

    /// The pushes that lead to a stand, after exploring by [`Force::Push`].
    #[inline(never)]
    pub fn way_to(&self, floor: &Floor, (mut square, mut side): Stand) -> Vec<Push> {
        let mut way = Vec::new();
        while let Some(Arrival { pushes: 1.., by }) = self.arrivals[square][side as usize] {
            (square, side) = (floor.beside(square, by), by);
            way.push(Push { from: square, side: by.opposite() });
        }
        way.reverse();
        way
    }
}
