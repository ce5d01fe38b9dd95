//! Numbers positions in the order in which they are met.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use itertools::Itertools;
use rustc_hash::FxBuildHasher;

use crate::search::State;
use crate::sokoban::floor::WALL;
use crate::sokoban::{Position, Square};

pub struct Store {
    /// For each position the player, then the boxes in order.
    squares: Vec<u16>,
    stride: usize,
    table: HashTable<State>,
}

impl Store {
    pub fn new(boxes: usize) -> Self {
        Self { squares: Vec::new(), stride: boxes + 1, table: HashTable::new() }
    }

    pub fn bytes_per_state(&self) -> usize {
        2 * self.stride + 10
    }

    /// Also says whether the position is new.
    #[expect(clippy::cast_possible_truncation, reason = "the largest level has 2^16 cells")]
    pub fn number(&mut self, player: Square, boxes: &[Square]) -> (State, bool) {
        let Self { squares, stride, table } = self;
        let fresh = table.len();
        squares.push(player as u16);
        squares.extend(boxes.iter().map(|&square| square as u16));
        squares[fresh * *stride + 1..].sort_unstable();
        let key = |state: State| &squares[state * *stride..][..*stride];
        let hash = |&state: &State| FxBuildHasher.hash_one(key(state));
        let entry = table.entry(hash(&fresh), |&known| key(known) == key(fresh), hash);
        let state = *entry.or_insert(fresh).get();
        squares.truncate(table.len() * *stride);
        (state, state == fresh)
    }

    pub fn player(&self, state: State) -> Square {
        self.squares[state * self.stride].into()
    }

    pub fn boxes(&self, state: State) -> impl Iterator<Item = Square> {
        self.squares[state * self.stride..][1..self.stride].iter().map(|&square| square.into())
    }

    /// Where the one box that differs between two positions stands in each.
    pub fn moved_box(&self, before: State, after: State) -> Option<(Square, Square)> {
        let only_in = |one, other| self.boxes(one).find(|it| !self.boxes(other).contains(it));
        only_in(before, after).zip(only_in(after, before))
    }

    /// Boxes on [`WALL`] are padding.
    #[inline(never)]
    pub fn load(&self, state: State, position: &mut Position) {
        position.player = self.player(state);
        position.set_boxes(self.boxes(state).filter(|&square| square != WALL));
    }
}
