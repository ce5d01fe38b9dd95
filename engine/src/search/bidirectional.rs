//! Two searches that take turns, one from each end, until no better meeting is possible.

use super::graph::Layers;
use super::visit::{trace, visit};
use super::{
    Cost, Ending, Event, Line, Order, Outcome, Problem, Rules, Score, Search, State, Textbook, Ties,
};
use crate::stepping::{Grain, Watcher, step};

/// What the two sides are ordered by, which decides when a meeting is proven best.
#[derive(Clone, Copy, PartialEq)]
pub enum Meeting {
    ByG,
    ByF,
}

impl Meeting {
    pub fn pseudocode(self) -> Vec<(Line, &'static str)> {
        let [proof, take] = match self {
            Self::ByG => ["until best ≤ both lowest g added:", "  cell ← pop its lowest g"],
            Self::ByF => ["until best ≤ either lowest f:", "  cell ← pop its lowest f"],
        };
        let lines = [
            (Line::Start, "frontiers ← {start} and {goal}"),
            (Line::Test, proof),
            (Line::Plain, "  turn to the other frontier"),
            (Line::Take, take),
            (Line::Expand, "  for each open neighbour:"),
            (Line::Reject, "    if new, or this way is cheaper:"),
            (Line::Push, "      set its parent, push it"),
            (Line::Meet, "      if both have it: update best"),
            (Line::NoPath, "never met: no path"),
            Line::ENDINGS[1],
        ];
        lines.into()
    }

    /// No path that is yet to be found costs less than this.
    fn bound(self, forwards: Cost, backwards: Cost) -> Cost {
        match self {
            Self::ByG => forwards + backwards,
            Self::ByF => forwards.max(backwards),
        }
    }
}

/// `problems` is the problem forwards and backwards, with the same numbers for the same states.
/// Neither has a goal: the search ends by meeting.
pub async fn bidirectional(
    watcher: &mut Watcher<Search>,
    search: &mut Search,
    problems: [&dyn Problem; 2],
    meeting: Meeting,
    ties: Ties,
) -> Ending {
    let score = if meeting == Meeting::ByG { Score::G } else { Score::F };
    let forwards = Rules::new(Order::Lowest(score), Textbook::Default, ties);
    let rules = [forwards, Rules { is_backwards: true, ..forwards }];
    for direction in [1, 0] {
        search.plant(rules[direction], problems[direction]);
    }
    step!(watcher, search, Grain::Layer, Event::Start);
    let mut best = through(search, search.front().tree.node(0).state);
    let (mut layers, mut moves) = ([Layers::default(), Layers::default()], Vec::new());
    for direction in [0, 1].into_iter().cycle() {
        let lowest = search.fronts[0].lowest().zip(search.fronts[1].lowest());
        let Some(bound) = lowest.map(|(a, b)| meeting.bound(a, b)) else { break };
        if best.is_some_and(|(cost, _)| cost <= bound) {
            break;
        }
        search.direction = direction;
        let rules = rules[direction];
        let Some((id, score)) = search.front_under(rules).pop(rules) else { break };
        let grain = layers[direction].grain(search.front(), id, score);
        visit(watcher, search, problems[direction], (id, grain, rules), &mut moves).await?;
        for step in &moves {
            if let Some((cost, state)) = through(search, step.to)
                && best.is_none_or(|(lowest, _)| cost < lowest)
            {
                best = Some((cost, state));
                step!(watcher, search, Grain::Expansion, Event::Meet(state, cost));
            }
        }
    }
    let Some((_, middle)) = best else { return Ok(Outcome::NoPath) };
    let [to_start, to_goal] =
        search.fronts.each_ref().map(|it| it.tree.ancestry(it.tree.look_up(middle).1));
    let mut path: Vec<State> = to_goal.skip(1).collect();
    path.reverse();
    path.extend(to_start);
    trace(watcher, search, path).await
}

/// The cost of the whole path through `state`, if both directions have reached it.
fn through(search: &Search, state: State) -> Option<(Cost, State)> {
    let g = |direction: usize| {
        let tree = &search.fronts[direction].tree;
        Some(tree.node(tree.find(state)?).g)
    };
    Some((g(0)? + g(1)?, state))
}
