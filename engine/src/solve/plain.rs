//! The commonest trip: A* on squares, to one goal, with no keys or mud. Told so, the compiler leaves the
//! other cases out of the search, which makes it quicker by a third.

use super::heuristic::Metric;
use super::{Ground, Trip};
use crate::maze::Cell;
use crate::number::Count;
use crate::search::{
    Cost, Move, Order, Problem, Repeats, Rules, Score, Search, State, Textbook, Ties, search_unseen,
};

#[derive(Clone, Copy)]
pub struct Plain<'a> {
    ground: &'a Ground,
    start: Cell,
    goal: Cell,
    target: (usize, usize),
    metric: Metric,
    width: usize,
    /// Multiplying by it finds a cell's row sooner than dividing by the width would.
    reciprocal: u64,
}

/// Enough bits to be exact for every cell, and few enough for the product to fit.
const FRACTION_BITS: u32 = 44;

impl<'a> Plain<'a> {
    pub fn of(trip: &'a Trip) -> Option<Self> {
        let (&[goal], [], None) = (&trip.goals[..], &trip.keys[..], &trip.shuffle) else {
            return None;
        };
        let (width, target) = (trip.lattice.width(), trip.lattice.xy(goal));
        let reciprocal = (1 << FRACTION_BITS) / width.wide() + 1;
        let plain = Self {
            ground: &trip.ground,
            start: trip.start.cell,
            goal,
            target,
            metric: trip.metric,
            width,
            reciprocal,
        };
        (!trip.ground.has_mud
            && trip.metric.is_along_axes()
            && trip.is_admissible()
            && trip.lattice.height() < 1 << (63 - FRACTION_BITS))
            .then_some(plain)
    }

    pub fn rules() -> Rules {
        Rules::new(Order::Lowest(Score::F), Textbook::Default, Ties::Last)
    }

    #[inline(never)]
    pub fn search(self, search: &mut Search) {
        // Its heuristic is consistent, so a closed cell is never reached more cheaply.
        search_unseen(
            search,
            &self,
            Rules { repeats: Repeats::CheaperUntilClosed, ..Self::rules() },
        );
    }
}

impl Problem for Plain<'_> {
    fn states(&self) -> usize {
        self.ground.maze.lattice().cells()
    }

    fn starts(&self) -> Vec<State> {
        vec![self.start]
    }

    #[inline(always)]
    fn is_goal(&self, cell: State) -> bool {
        cell == self.goal
    }

    #[inline(always)]
    fn estimate(&self, cell: State) -> Cost {
        let y = ((cell.wide() * self.reciprocal) >> FRACTION_BITS).index();
        self.metric.along_axes(
            (cell - y * self.width).abs_diff(self.target.0).wide(),
            y.abs_diff(self.target.1).wide(),
        )
    }

    fn successors(&self, cell: State, _: State, moves: &mut Vec<Move>) {
        self.ground.list_moves(cell, moves);
    }

    #[inline(always)]
    fn each_successor(
        &self,
        (cell, _): (State, State),
        _: &mut Vec<Move>,
        take: &mut dyn FnMut(Move),
    ) {
        self.ground.each_move_among_squares(cell, take);
    }
}
