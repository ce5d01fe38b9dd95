//! The catalogue of strategies. Each is one file and one line here.

mod backtracker;
mod flood_fill;
mod mice;
mod tremaux;
mod wall_follower;
mod water;

use super::{Map, Task};
use crate::maze::{Cell, Side};
use crate::random::Random;
use crate::settings::Choice;

impl Choice for &'static Kind {
    const ALL: &[Self] = &[
        &mice::RANDOM,
        &mice::NO_RETURN,
        &tremaux::KIND,
        &backtracker::KIND,
        &wall_follower::LEFT,
        &wall_follower::RIGHT,
        &flood_fill::KIND,
    ];

    fn name(self) -> &'static str {
        self.name
    }

    fn label(self) -> &'static str {
        self.label
    }
}

pub trait Strategy {
    fn decide(&mut self, map: &Map) -> Decision;

    /// What it keeps beyond the map, to be shown.
    fn notes(&self) -> Notes<'_> {
        Notes::default()
    }

    /// Thinking that is heavy enough to count against the budget, as so many cells driven.
    fn thought(&self) -> u64 {
        0
    }
}

pub enum Decision {
    /// An exit, and the place in [`Kind::rules`] of the rule that chose it.
    Take(Side, usize),
    /// It is to be asked again, so that a long thought does not hold up the page.
    Thinking,
    Stop,
    Circling,
}

/// All that a strategy is told beforehand.
pub struct Brief {
    pub task: Task,
    pub goals: Vec<Cell>,
    pub random: Random,
}

#[derive(Default)]
pub struct Notes<'a> {
    /// Nodes, each with the side that it was left by.
    pub stack: &'a [(Cell, Side)],
    /// For each cell, its distance from the target, or `u32::MAX`.
    pub flood: &'a [u32],
    /// The shortest route, once it is proven.
    pub route: &'a [Cell],
}

/// From the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Memory {
    Nothing,
    WayItCame,
    Stack,
    Marks,
    WholeMap,
}

impl Memory {
    #[must_use]
    pub fn words(self) -> &'static str {
        ["nothing", "the way it came", "a stack", "a mark on every edge", "every wall"]
            [self as usize]
    }
}

#[derive(Debug)]
pub struct Kind {
    name: &'static str,
    label: &'static str,
    pub about: &'static str,
    /// Each as pseudocode, and as the reason for a decision.
    pub rules: &'static [(&'static str, &'static str)],
    pub memory: Memory,
    pub is_random: bool,
    /// It decides in every cell, and goes on past the goal to find its best route.
    pub(super) is_racer: bool,
    pub(super) make: fn(Brief) -> Box<dyn Strategy>,
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}
