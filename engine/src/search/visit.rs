//! What every search does with a node that leaves its frontier, and with the goal when it comes.

use super::{Ending, Event, Limit, Move, NodeId, Outcome, Problem, Rules, Search, State};
use crate::stepping::{Grain, Watch, step};

/// Takes the node `id`, and expands it into `moves` unless it is a goal. Gives any goal it finds.
#[inline]
pub async fn visit<W: Watch<State = Search>>(
    watcher: &mut W,
    search: &mut Search,
    problem: &(impl Problem + ?Sized),
    (id, grain, rules): (NodeId, Grain, Rules),
    moves: &mut Vec<Move>,
) -> Result<Option<NodeId>, Limit> {
    let node = search.front_under(rules).tree.node(id);
    let is_goal = problem.is_goal(node.state);
    if !is_goal || rules.counts_goal_as_expanded {
        search.spend()?;
    }
    search.front_under(rules).close(id, rules);
    step!(watcher, search, grain, Event::Take);
    if is_goal {
        return Ok(Some(id));
    }
    let parent = search.front_under(rules).tree.node(node.parent).state;
    // With no step to pause at, each move is made as it is found.
    if !W::COUNTS && !rules.tests_goal_on_push {
        search.offer(
            id,
            problem,
            rules,
            #[inline(always)]
            |take| problem.each_successor((node.state, parent), moves, take),
        );
        return Ok(None);
    }
    moves.clear();
    problem.successors(node.state, parent, moves);
    step!(watcher, search, Grain::Line, Event::Expand);
    let mut goal = None;
    if rules.tests_goal_on_push {
        goal = moves.iter().position(|step| problem.is_goal(step.to));
        moves.truncate(goal.map_or(usize::MAX, |place| place + 1));
    }
    // Each move is a step, but all up to the next pause are made in one tight loop.
    let mut rest = &moves[..];
    while !rest.is_empty() {
        let (now, later) = rest.split_at(watcher.lines_before_pause().min(rest.len()));
        let last = search.offer(
            id,
            problem,
            rules,
            #[inline(always)]
            |take| {
                for &step in now {
                    take(step);
                }
            },
        );
        rest = later;
        if watcher.count_lines(now.len()) {
            watcher.pause(search, Grain::Line, last).await;
        }
    }
    Ok(goal.map(|_| search.front().tree.nodes().len() - 1))
}

/// Ends a search at the node `goal`.
pub async fn found(
    watcher: &mut impl Watch<State = Search>,
    search: &mut Search,
    goal: NodeId,
) -> Ending {
    search.fronts[0].current = Some(goal);
    let path = search.front().tree.ancestry(goal).collect();
    trace(watcher, search, path).await
}

/// Reveals `path`, which runs from the goal to the start, a state at a time.
pub async fn trace(
    watcher: &mut impl Watch<State = Search>,
    search: &mut Search,
    path: Vec<State>,
) -> Ending {
    step!(watcher, search, Grain::Line, Event::Goal);
    for state in path {
        search.traced.push(state);
        if search.traced.len() > 1 {
            step!(watcher, search, Grain::Expansion, Event::Trace);
        }
    }
    Ok(Outcome::Found)
}
