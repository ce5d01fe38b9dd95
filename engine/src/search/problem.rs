//! What a search needs to know about the world.

use super::{Explorer, Search, Turn};
use crate::number::{Count, decimal};
use crate::stepping::Watcher;

/// A problem numbers its states from 0, without large gaps, so that searches can keep arrays.
pub type State = usize;

/// In whole numbers, so that every machine breaks ties alike.
pub type Cost = u64;

/// The cost of one plain step. 19601 / 13860 is within two billionths of √2.
pub const UNIT: Cost = 13_860;

#[must_use]
pub fn cost_value(cost: Cost) -> f64 {
    cost.float() / UNIT.float()
}

#[must_use]
pub fn cost_text(cost: Cost) -> String {
    decimal(cost_value(cost), 2)
}

#[derive(Clone, Copy)]
pub struct Move {
    pub to: State,
    pub cost: Cost,
}

pub trait Problem {
    fn starts(&self) -> Vec<State>;

    fn is_goal(&self, state: State) -> bool;

    /// The heuristic, h.
    fn estimate(&self, state: State) -> Cost;

    /// Adds the moves out of `state`, in the order to push them. A start is its own `parent`.
    fn successors(&self, state: State, parent: State, moves: &mut Vec<Move>);

    /// Hands over the same moves one by one. A problem that can do without the list is quicker.
    #[inline(always)]
    fn each_successor(
        &self,
        (state, parent): (State, State),
        list: &mut Vec<Move>,
        take: &mut dyn FnMut(Move),
    ) {
        list.clear();
        self.successors(state, parent, list);
        for &step in &*list {
            take(step);
        }
    }

    /// [`Explorer::sprint`], for a problem that is worth compiling a loop of its own for.
    fn sprint(&self, _: &mut Explorer, _: &mut Watcher<Search>, _: &mut Search) -> Option<Turn> {
        None
    }

    /// How many there are, or 0 if that is not known.
    fn states(&self) -> usize {
        0
    }

    /// The memory that the problem itself keeps for each state that it has numbered.
    fn bytes_per_state(&self) -> usize {
        0
    }
}

/// The same problem with every move costing one step, and no heuristic.
pub struct StepCounting<'a>(pub &'a dyn Problem);

impl Problem for StepCounting<'_> {
    fn starts(&self) -> Vec<State> {
        self.0.starts()
    }

    fn is_goal(&self, state: State) -> bool {
        self.0.is_goal(state)
    }

    fn estimate(&self, _: State) -> Cost {
        0
    }

    fn successors(&self, state: State, parent: State, moves: &mut Vec<Move>) {
        self.0.successors(state, parent, moves);
        for step in moves {
            step.cost = UNIT;
        }
    }
}
