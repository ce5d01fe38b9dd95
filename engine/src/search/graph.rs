//! Graph search. BFS, DFS, uniform-cost, greedy and A* differ only in their [`Rules`].

use std::ops::ControlFlow::{self, Break, Continue};

use super::visit::{found, visit};
use super::{
    Cost, Ending, Event, Front, Limit, Move, NodeId, Order, Outcome, Problem, Repeats, Rules,
    Score, Search, State, Status, Textbook, Ties,
};
use crate::number::Count;
use crate::stepping::{Grain, Watch, Watcher, at_once, step};

/// What taking a node leads to. The search breaks off with a goal, with none, or at a limit.
pub type Turn = ControlFlow<Result<Option<NodeId>, Limit>>;

/// What a graph search carries from one turn to the next.
#[derive(Default)]
pub struct Explorer {
    layers: Layers,
    moves: Vec<Move>,
}

pub async fn graph_search(
    watcher: &mut Watcher<Search>,
    search: &mut Search,
    problem: &dyn Problem,
    rules: Rules,
) -> Ending {
    let (mut explorer, mut turn) = (Explorer::default(), begin(search, problem, rules));
    step!(watcher, search, Grain::Layer, Event::Start);
    loop {
        if let Break(goal) = turn {
            return conclude(watcher, search, goal?).await;
        }
        turn = match problem.sprint(&mut explorer, watcher, search) {
            Some(turn) => turn,
            None => explorer.take_turn(watcher, search, problem, rules).await,
        };
    }
}

/// [`graph_search`] at full speed. With no steps to pause at, its variables can stay in registers.
#[inline(always)]
pub fn search_unseen(search: &mut Search, problem: &impl Problem, rules: Rules) {
    let (mut explorer, mut turn) = (Explorer::default(), begin(search, problem, rules));
    let goal = loop {
        if let Break(goal) = turn {
            break goal;
        }
        turn = at_once(explorer.take_turn(&mut Unseen, search, problem, rules));
    };
    let ending = goal.and_then(|goal| at_once(conclude(&mut Unseen, search, goal)));
    search.outcome = Some(ending.unwrap_or_else(Outcome::GaveUp));
}

struct Unseen;

impl Watch for Unseen {
    type State = Search;
    const COUNTS: bool = false;
}

#[inline(always)]
fn begin(search: &mut Search, problem: &(impl Problem + ?Sized), rules: Rules) -> Turn {
    search.plant(rules, problem);
    let is_there = rules.tests_goal_on_push && problem.is_goal(search.front().tree.node(0).state);
    if is_there { Break(Ok(Some(0))) } else { Continue(()) }
}

impl Explorer {
    #[inline]
    async fn take_turn<W: Watch<State = Search>>(
        &mut self,
        watcher: &mut W,
        search: &mut Search,
        problem: &(impl Problem + ?Sized),
        rules: Rules,
    ) -> Turn {
        let Some((id, score)) = search.front_under(rules).pop(rules) else {
            return Break(Ok(None));
        };
        let state = search.front_under(rules).tree.node(id).state;
        if rules.repeats == Repeats::Always && search.front().tree.status(state) == Status::Closed {
            step!(watcher, search, Grain::Line, Event::Skip(state));
            return Continue(());
        }
        let grain =
            if W::COUNTS { self.layers.grain(search.front(), id, score) } else { Grain::Line };
        match visit(watcher, search, problem, (id, grain, rules), &mut self.moves).await {
            Ok(None) => Continue(()),
            end => Break(end),
        }
    }

    /// Takes as many turns as fit before the next pause, if any do.
    pub(crate) fn sprint(
        &mut self,
        watcher: &mut Watcher<Search>,
        search: &mut Search,
        problem: &impl Problem,
        most_moves: u64,
    ) -> Option<Turn> {
        // Taking a node and expanding it are two more steps.
        watcher.sprint(
            search,
            most_moves + 2,
            #[inline(always)]
            |tally, search| {
                let rules = search.front().rules;
                while tally.has_another_turn() {
                    at_once(self.take_turn(tally, search, problem, rules))?;
                }
                Continue(())
            },
        )
    }
}

async fn conclude(
    watcher: &mut impl Watch<State = Search>,
    search: &mut Search,
    goal: Option<NodeId>,
) -> Ending {
    match goal {
        Some(goal) => found(watcher, search, goal).await,
        None => Ok(Outcome::NoPath),
    }
}

/// The states of a cheapest path by A*, for work that nobody watches. It is empty if there is none.
pub fn cheapest_path(problem: &dyn Problem) -> Vec<State> {
    let rules = Rules::new(Order::Lowest(Score::F), Textbook::Default, Ties::First);
    let mut search = Search::unlimited();
    _ = at_once(graph_search(&mut Watcher::idle(), &mut search, problem, rules));
    search.traced.reverse();
    search.traced
}

/// Tells where one layer of a search ends and the next begins.
#[derive(Default)]
pub(super) struct Layers {
    /// The first node number, or the lowest score, that belongs to the next layer.
    next: u64,
}

impl Layers {
    /// A layer is a depth of a queue, a contour of g or f, or else a run down one branch.
    #[inline(always)]
    pub fn grain(&mut self, front: &Front, id: NodeId, score: Cost) -> Grain {
        let (place, next) = match front.rules.order {
            Order::Oldest => (id.wide(), front.tree.nodes().len().wide()),
            Order::Lowest(Score::G | Score::F) => (score, score + 1),
            Order::Newest | Order::Lowest(Score::H) => {
                let is_child = front.current == Some(front.tree.node(id).parent);
                return if is_child { Grain::Expansion } else { Grain::Layer };
            }
        };
        if place < self.next {
            return Grain::Expansion;
        }
        self.next = next;
        Grain::Layer
    }
}
