//! The search's moves. A haul takes one box any distance while the others stay put.

use super::islands::{Clutter, Islands};
use super::narrow;
use crate::maze::{ALL_SIDES, Side};
use crate::sokoban::floor::Floor;
use crate::sokoban::reach::Reach;
use crate::sokoban::routes::{Force, shift};
use crate::sokoban::{Level, Position, Square};

/// Keeps an expansion short on a huge level. Single pushes are always found, so nothing is lost.
pub const MOST_HAULS: usize = 30_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Haul {
    pub from: u16,
    pub to: u16,
    /// Where the player ends.
    pub player: u16,
}

impl Haul {
    pub fn has_box(self) -> bool {
        self.from != 0
    }

    pub fn apply(self, position: &mut Position) {
        position.move_box(self.from.into(), self.to.into());
        position.player = self.player.into();
    }
}

/// A haul, and what comes of it.
#[derive(Clone, Copy, Default)]
pub struct Landing {
    pub haul: Haul,
    pub pushes: u16,
    pub clutter: Clutter,
    /// The sides of the box that the player can then walk to.
    pub sides: u8,
}

/// It is made once and asked many times.
pub struct Hauls {
    pub islands: Islands,
    pub found: Vec<Landing>,
    /// For each square, the sides that the player has been on while the box stood there.
    seen: Vec<u8>,
    movable: Vec<(Square, u8)>,
}

/// The sides of a box on `square` that the player can walk to.
pub fn sides_in(reach: &Reach, floor: &Floor, square: Square) -> u8 {
    let [north, east, south, west] = floor.around(square);
    let bit = |square| u8::from(reach.has(square));
    bit(north) | bit(east) << 1 | bit(south) << 2 | bit(west) << 3
}

impl Hauls {
    pub fn new(level: &Level) -> Self {
        let seen = vec![0; level.floor.size()];
        Self { islands: Islands::new(level), found: Vec::new(), seen, movable: Vec::new() }
    }

    /// Finds every haul that begins from one of a box's `sides`, and keeps to the sides that are
    /// `live` on each square, or about the `most` shortest. Those of one box come together.
    pub fn list(
        &mut self,
        (floor, force, live): (&Floor, Force, &[u8]),
        position: &Position,
        most: usize,
        sides: &dyn Fn(Square) -> u8,
    ) {
        self.found.clear();
        self.islands.keep(0);
        let mut movable = std::mem::take(&mut self.movable);
        for &square in position.boxes() {
            let sides = sides(square);
            let can_move = |side: Side| {
                let (to, player) = shift(floor, force, square, side);
                sides & live[to] & side.bit() != 0
                    && position.is_free(to)
                    && (player == square || position.is_free(player))
            };
            if sides != 0 && Side::ALL.into_iter().any(can_move) {
                movable.push((square, sides));
            } else {
                self.islands.put(square);
            }
        }
        self.each((floor, force, live), &movable, most / movable.len().max(1));
        movable.clear();
        self.movable = movable;
    }

    /// Each box needs all the others in place. Halving shares that work.
    fn each(&mut self, rules: (&Floor, Force, &[u8]), boxes: &[(Square, u8)], most: usize) {
        let (first, second) = boxes.split_at(boxes.len() / 2);
        if first.is_empty() {
            self.spread(rules, second, most);
            return second.iter().for_each(|it| self.islands.put(it.0));
        }
        let before = self.islands.boxes();
        for (moving, still) in [(first, second), (second, first)] {
            self.islands.keep(before);
            for &(square, _) in still {
                self.islands.put(square);
            }
            self.each(rules, moving, most);
        }
    }

    /// Adds where a box can go among the islands, from any of the `starts` with their sides.
    fn spread(
        &mut self,
        (floor, force, live): (&Floor, Force, &[u8]),
        starts: &[(Square, u8)],
        most: usize,
    ) {
        let Self { islands, found, seen, .. } = self;
        let (first, seen) = (found.len(), &mut seen[..]);
        seen.fill(0);
        for &(square, sides) in starts {
            seen[square] = sides;
        }
        let (mut done, mut waiting) = (first, starts.iter());
        loop {
            let (from, square, mut sides, pushes) = if let Some(&(square, sides)) = waiting.next() {
                (
                    narrow(square),
                    square,
                    if islands.has(square) { 0 } else { sides & islands.free_sides(square) },
                    1,
                )
            } else if let Some(it) = found.get(done).filter(|_| found.len() - first < most) {
                done += 1;
                (it.haul.from, it.haul.to.into(), it.sides, it.pushes + 1)
            } else {
                break;
            };
            let free = islands.free_sides(square);
            if force == Force::Push {
                sides &= free << 2 | free >> 2;
            }
            while sides != 0 {
                let side = Side::ALL[sides.trailing_zeros() as usize % 4];
                sides &= sides - 1;
                let (to, player) = shift(floor, force, square, side);
                if live[to] & !seen[to] & islands.free_sides(to) & side.bit() != 0 {
                    let (sides, clutter) = islands.try_out(to, side.bit());
                    seen[to] |= sides;
                    let haul = Haul { from, to: narrow(to), player: narrow(player) };
                    found.push(Landing { haul, pushes, clutter, sides });
                }
            }
        }
    }

    /// For each square, the sides on which the player can end when a box is taken there among the
    /// islands, from any side of any of the `starts`. A start counts as reached.
    pub fn survey(&mut self, floor: &Floor, force: Force, starts: &[Square]) -> &[u8] {
        let starts: Vec<_> = starts.iter().map(|&square| (square, ALL_SIDES)).collect();
        self.found.clear();
        self.spread((floor, force, &vec![ALL_SIDES; floor.size()]), &starts, usize::MAX);
        &self.seen
    }
}
