//! A trip in reverse: from its end, putting the keys back, to its start.

use super::heuristic::Area;
use super::{Keys, Place, Trip};
use crate::search::{
    Cost, Ending, Move, Order, Problem, Rules, Score, Search, State, Textbook, Ties, graph_search,
};
use crate::stepping::Watcher;

/// A trip in one direction or the other, with no goal to stop at.
pub enum Way<'a> {
    Forwards(&'a Trip),
    Backwards(&'a Trip),
}

impl Way<'_> {
    /// Uniform-cost search. It reaches everything.
    pub async fn flood(&self, watcher: &mut Watcher<Search>, search: &mut Search) -> Ending {
        let rules = Rules::new(Order::Lowest(Score::G), Textbook::Default, Ties::Last);
        graph_search(watcher, search, self, rules).await
    }
}

impl Problem for Way<'_> {
    fn starts(&self) -> Vec<State> {
        match self {
            Self::Forwards(trip) => trip.starts(),
            Self::Backwards(trip) => trip.ends(),
        }
    }

    fn is_goal(&self, _: State) -> bool {
        false
    }

    fn estimate(&self, state: State) -> Cost {
        match self {
            Self::Forwards(trip) => trip.estimate(state),
            Self::Backwards(trip) => trip.guess_behind(trip.place(state)),
        }
    }

    fn successors(&self, state: State, parent: State, moves: &mut Vec<Move>) {
        match self {
            Self::Forwards(trip) => trip.successors(state, parent, moves),
            Self::Backwards(trip) => trip.predecessors(state, moves),
        }
    }
}

impl Trip {
    fn ends(&self) -> Vec<State> {
        let cells = if self.goals.is_empty() { &self.keys } else { &self.goals };
        let held = Keys::all(self.keys.len());
        cells.iter().map(|&cell| self.states.number(Place { cell, held })).collect()
    }

    pub(super) fn guess_behind(&self, place: Place) -> Cost {
        self.metric.to(&Area::of(self.start.cell, self.lattice), self.lattice.xy(place.cell))
    }

    fn predecessors(&self, state: State, moves: &mut Vec<Move>) {
        let Place { cell, held } = self.place(state);
        // A key that lies here may have been picked up by this very move.
        let without = Some(Keys(held.0 & !self.key_on(cell).0)).filter(|&keys| keys != held);
        for (from, length) in self.ground.neighbours(cell) {
            let cost = self.ground.cost_of_entering(cell, length);
            for held in std::iter::once(held).chain(without) {
                let before = Place { cell: from, held };
                if self.enter(from, held) == before {
                    moves.push(Move { to: self.states.number(before), cost });
                }
            }
        }
        self.shuffle(cell, moves);
    }
}
