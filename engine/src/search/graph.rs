//! Graph search. BFS, DFS, uniform-cost, greedy and A* differ only in their [`Rules`].

use super::visit::{found, visit};
use super::{
    Cost, Ending, Event, Front, Limit, Move, NodeId, Order, Outcome, Problem, Repeats, Rules,
    Score, Search, State, Status, Textbook, Ties,
};
use crate::number::Count;
use crate::stepping::{Grain, Watcher, at_once, step};

/// Each type of problem compiles to its own copy, so all but the plain maze come as `dyn Problem`.
pub async fn graph_search<const PAUSES: bool>(
    watcher: &mut Watcher<Search, PAUSES>,
    search: &mut Search,
    problem: &(impl Problem + ?Sized),
    rules: Rules,
) -> Ending {
    let goal = explore(watcher, search, problem, rules, &mut Vec::new()).await?;
    conclude(watcher, search, goal).await
}

async fn explore<const PAUSES: bool>(
    watcher: &mut Watcher<Search, PAUSES>,
    search: &mut Search,
    problem: &(impl Problem + ?Sized),
    rules: Rules,
    moves: &mut Vec<Move>,
) -> Result<Option<NodeId>, Limit> {
    search.plant(rules, problem);
    step!(watcher, search, Grain::Layer, Event::Start);
    if rules.tests_goal_on_push && problem.is_goal(search.front().tree.node(0).state) {
        return Ok(Some(0));
    }
    let mut layers = Layers::default();
    while let Some((id, score)) = search.front_under(rules).pop(rules) {
        let state = search.front_under(rules).tree.node(id).state;
        if rules.repeats == Repeats::Always && search.front().tree.status(state) == Status::Closed {
            step!(watcher, search, Grain::Line, Event::Skip(state));
            continue;
        }
        let grain = if PAUSES { layers.grain(search.front(), id, score) } else { Grain::Line };
        if let Some(goal) = visit(watcher, search, problem, (id, grain, rules), moves).await? {
            return Ok(Some(goal));
        }
    }
    Ok(None)
}

async fn conclude<const PAUSES: bool>(
    watcher: &mut Watcher<Search, PAUSES>,
    search: &mut Search,
    goal: Option<NodeId>,
) -> Ending {
    match goal {
        Some(goal) => found(watcher, search, goal).await,
        None => Ok(Outcome::NoPath),
    }
}

/// [`graph_search`] at full speed. With no steps to pause at, its variables can stay in registers.
#[inline(always)]
pub fn search_unseen(search: &mut Search, problem: &impl Problem, rules: Rules) {
    let (watcher, moves) = (&mut Watcher::<_, false>::idle(), &mut Vec::new());
    let goal = at_once(explore(watcher, search, problem, rules, moves));
    let ending = goal.and_then(|goal| at_once(conclude(watcher, search, goal)));
    search.outcome = Some(ending.unwrap_or_else(Outcome::GaveUp));
}

/// The states of a cheapest path by A*, for work that nobody watches. It is empty if there is none.
pub fn cheapest_path(problem: &dyn Problem) -> Vec<State> {
    let rules = Rules::new(Order::Lowest(Score::F), Textbook::Default, Ties::First);
    let mut search = Search::unlimited();
    _ = at_once(graph_search(&mut Watcher::<_, true>::idle(), &mut search, problem, rules));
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
