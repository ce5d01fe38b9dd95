//! The catalogue of solvers. Menus, links, benchmarks and tests all read it.

mod a_star;
mod beam;
mod bidirectional;
mod breadth_first;
mod dead_end_fill;
mod deepening;
mod depth_first;
mod greedy;
mod jump_point;
mod uniform_cost;

use super::method::Weight;
use super::{Ground, Method, Trip};
use crate::Result;
use crate::search::{Ending, Line, Order, Score, Search, graph_search};
use crate::settings::Choice;
use crate::stepping::{Task, Watcher};

impl Choice for &'static Solver {
    const ALL: &[Self] = &[
        &breadth_first::SOLVER,
        &depth_first::SOLVER,
        &uniform_cost::SOLVER,
        &greedy::SOLVER,
        &a_star::SOLVER,
        &a_star::WEIGHTED,
        &deepening::BY_DEPTH,
        &deepening::BY_F,
        &beam::SOLVER,
        &bidirectional::BREADTH_FIRST,
        &bidirectional::A_STAR,
        &jump_point::SOLVER,
        &dead_end_fill::SOLVER,
        &NONE,
    ];

    fn name(self) -> &'static str {
        self.name
    }

    fn label(self) -> &'static str {
        self.label
    }

    fn alias(self) -> Option<&'static str> {
        self.alias
    }
}

/// What a solver guarantees on a trip. The text says why its path can be dearer than the cheapest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Promise {
    Cheapest,
    FewestSteps,
    SomePath(&'static str),
    Nothing(&'static str),
}

#[derive(Debug)]
pub struct Solver {
    name: &'static str,
    alias: Option<&'static str>,
    label: &'static str,
    pub about: &'static str,
    /// What the panels show for a node.
    pub score: Score,
    /// The settings that it reads, beyond the moves and the budget.
    pub settings: &'static [&'static str],
    pub(super) weight: Weight,
    /// A node may lie several cells from its parent.
    pub jumps: bool,
    /// If it is a plain graph search, which needs no pseudocode or `run` of its own.
    pub(super) order: Option<Order>,
    pub(super) promise: fn(&Trip) -> Promise,
    pub(super) check: fn(&Ground, &Method) -> Result<()>,
    pub(super) pseudocode: fn(&Method) -> Vec<(Line, &'static str)>,
    pub(super) run:
        for<'a> fn(&'a mut Watcher<Search>, &'a mut Search, &'a Trip) -> Task<'a, Ending>,
    /// The same run for when nobody watches, if it is worth compiling apart.
    pub(super) unseen: Option<fn(&mut Search, &Trip)>,
}

/// Also the defaults of the others.
const NONE: Solver = Solver {
    name: "none",
    alias: None,
    label: "None",
    about: "Just the maze. Choose a solver to watch a search.",
    score: Score::G,
    settings: &[],
    weight: Weight::ONE,
    jumps: false,
    order: None,
    unseen: None,
    promise: |_| Promise::Nothing("it does not search"),
    check: |_, _| Ok(()),
    pseudocode: |method| method.rules().pseudocode(),
    run: |watcher, search, trip| Box::pin(graph_search(watcher, search, trip, trip.method.rules())),
};

impl Solver {
    pub const NONE: &Self = &NONE;

    #[must_use]
    pub fn takes(&self, setting: &str) -> bool {
        self.settings.contains(&setting)
    }

    pub(super) fn unseen(&self) -> Option<fn(&mut Search, &Trip)> {
        if self.order.is_some() { Some(Trip::search_unseen) } else { self.unseen }
    }
}

impl PartialEq for Solver {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}
