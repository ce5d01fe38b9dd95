use fixedbitset::FixedBitSet;

use super::{NONE, Promise, Solver};
use crate::search::{
    Cost, Ending, Event, Line, Move, Order, Problem, Rules, Score, Search, State, Textbook,
    graph_search,
};
use crate::solve::{Method, Trip};
use crate::stepping::{Grain, Watcher, step};

pub const SOLVER: Solver = Solver {
    name: "dead-end-fill",
    label: "Dead-end filling",
    about: "Fills in every dead end, back to its junction. In a perfect maze only the solution is \
            left. Loops are left too, so a uniform-cost search then picks the way through.",
    settings: &["order", "ties"],
    promise: |_| Promise::Cheapest,
    pseudocode: |method| {
        let filling = [
            (Line::Plain, "while there is a dead end:"),
            (Line::Fill, "  fill it in, unless it is marked"),
        ];
        filling.into_iter().chain(rules(method).pseudocode()).collect()
    },
    run: |watcher, search, trip| Box::pin(fill_then_search(watcher, search, trip)),
    ..NONE
};

fn rules(method: &Method) -> Rules {
    Rules::new(Order::Lowest(Score::G), Textbook::Default, method.ties())
}

async fn fill_then_search(
    watcher: &mut Watcher<Search>,
    search: &mut Search,
    trip: &Trip,
) -> Ending {
    let cells = trip.lattice.cells();
    let mut marked = FixedBitSet::with_capacity(cells);
    marked.extend(trip.goals.iter().chain(&trip.keys).copied().chain([trip.start.cell]));
    search.filled = FixedBitSet::with_capacity(cells);
    step!(watcher, search, Grain::Layer, Event::Survey);
    for first in (0..cells).filter(|&cell| !trip.ground.maze.is_block(cell)) {
        let mut next = Some(first);
        while let Some(cell) = next.filter(|&cell| !marked[cell] && !search.filled[cell]) {
            let mut ways = trip.ground.neighbours(cell).filter(|way| !search.filled[way.0]);
            next = ways.next().map(|way| way.0);
            if ways.next().is_some() {
                break;
            }
            search.spend()?;
            search.filled.insert(cell);
            let grain = if cell == first { Grain::Layer } else { Grain::Expansion };
            step!(watcher, search, grain, Event::Fill(cell));
        }
    }
    let rest = Unfilled { trip, filled: search.filled.clone() };
    graph_search(watcher, search, &rest, rules(&trip.method)).await
}

struct Unfilled<'a> {
    trip: &'a Trip,
    filled: FixedBitSet,
}

impl Problem for Unfilled<'_> {
    fn starts(&self) -> Vec<State> {
        self.trip.starts()
    }

    fn is_goal(&self, state: State) -> bool {
        self.trip.is_goal(state)
    }

    fn estimate(&self, _: State) -> Cost {
        0
    }

    fn successors(&self, state: State, parent: State, moves: &mut Vec<Move>) {
        self.trip.successors(state, parent, moves);
        moves.retain(|step| !self.filled[self.trip.place(step.to).cell]);
    }
}
