//! One direction of play: pushing from the start to the goals, or pulling the other way.

use super::hauls::Haul;
use super::hotspots::Hotspots;
use super::meter::{Meter, Stop};
use super::narrow;
use crate::maze::Side;
use crate::sokoban::floor::Floor;
use crate::sokoban::reach::Reach;
use crate::sokoban::routes::{Force, shift};
use crate::sokoban::solve::distances::{Distances, UNREACHABLE};
use crate::sokoban::{Level, Position, Square};

pub struct Course<'a> {
    pub level: &'a Level,
    pub force: Force,
    /// The boxes that it begins with.
    pub sources: &'a [Square],
    /// Where the player can begin, which for pulling is in any region.
    pub players: Vec<Square>,
    pub targets: &'a [Square],
    pub is_target: Vec<bool>,
    pub distances: Distances,
    /// For each square, the sides from which the player can get a box on it to some target.
    pub live: Vec<u8>,
    /// For each square, the pushes to the nearest target.
    pub nearest: Vec<u16>,
    pub hotspots: Hotspots,
}

impl<'a> Course<'a> {
    pub fn new(level: &'a Level, force: Force, meter: &mut Meter) -> Result<Self, Stop> {
        let floor = &level.floor;
        let (sources, targets, players) = match force {
            Force::Push => (level.start.boxes(), &level.goals[..], vec![level.start.player]),
            Force::Pull => (&level.goals[..], level.start.boxes(), regions(floor, &level.goals)),
        };
        let distances = Distances::towards(level, force, targets, &mut || {
            meter.spend(floor.size() * 8).is_ok()
        });
        meter.check()?;
        let (mut live, mut nearest) = (vec![0; floor.size()], vec![UNREACHABLE; floor.size()]);
        for square in floor.squares() {
            for side in Side::ALL {
                let least = distances.at(square, side).iter().fold(UNREACHABLE, |a, &b| a.min(b));
                live[square] |= u8::from(least != UNREACHABLE) * side.bit();
                nearest[square] = nearest[square].min(least);
            }
        }
        let mut is_target = vec![false; floor.size()];
        for &target in targets {
            is_target[target] = true;
        }
        let hotspots = Hotspots::default();
        let course = Self {
            level,
            force,
            sources,
            players,
            targets,
            is_target,
            distances,
            live,
            nearest,
            hotspots,
        };
        Ok(Self { hotspots: Hotspots::new(&course, meter)?, ..course })
    }

    #[inline]
    pub fn rules(&self) -> (&Floor, Force, &[u8]) {
        (&self.level.floor, self.force, &self.live)
    }

    /// One push or pull from that side, if it can be made and leaves the box a way to a target.
    #[inline]
    pub fn step(
        &self,
        position: &Position,
        reach: &Reach,
        from: Square,
        side: Side,
    ) -> Option<Haul> {
        let floor = &self.level.floor;
        let (to, player) = shift(floor, self.force, from, side);
        let is_legal = reach.has(floor.beside(from, side))
            && self.live[to] & side.bit() != 0
            && position.is_free(to)
            && (player == from || position.is_free(player));
        is_legal.then(|| Haul { from: narrow(from), to: narrow(to), player: narrow(player) })
    }

    /// For each box, the pushes to each target.
    #[inline(never)]
    pub fn costs(&self, position: &Position) -> Vec<&[u16]> {
        let row = |&square: &Square| self.distances.from(self.level, square, position.player);
        position.boxes().iter().map(row).collect()
    }
}

/// A square in each of the regions that the boxes leave.
fn regions(floor: &Floor, boxes: &[Square]) -> Vec<Square> {
    let mut position = Position::new(floor, 0, boxes.into());
    let (mut reach, mut is_covered) = (Reach::default(), vec![false; floor.size()]);
    let mut all = Vec::new();
    for square in floor.squares() {
        if position.is_free(square) && !is_covered[square] {
            position.player = square;
            reach.flood(floor, &position).squares().iter().for_each(|&it| is_covered[it] = true);
            all.push(square);
        }
    }
    all
}
