//! Beam search: breadth first, keeping only the most promising states of each level.

use super::visit::{found, visit};
use super::{Ending, Event, Limit, Line, Outcome, Problem, Rules, Search, Ties};
use crate::stepping::{Grain, Watcher, step};

pub const BEAM_LINES: [(Line, &str); 10] = [
    (Line::Start, "beam ← {start}"),
    (Line::Plain, "while beam is not empty:"),
    (Line::Take, "  for each cell in beam:"),
    (Line::Test, "    if cell is the goal: found"),
    (Line::Expand, "    for each open neighbour:"),
    (Line::Reject, "      if it is not yet reached:"),
    (Line::Push, "        add it to the next level"),
    (Line::SetAside, "  beam ← its k lowest h"),
    (Line::NoPath, "give up (no path if none dropped)"),
    Line::ENDINGS[1],
];

pub async fn beam(
    watcher: &mut Watcher<Search>,
    search: &mut Search,
    problem: &dyn Problem,
    width: usize,
    ties: Ties,
) -> Ending {
    let rules = Rules { ties, ..Rules::default() };
    search.plant(rules, problem);
    step!(watcher, search, Grain::Layer, Event::Start);
    let (mut has_dropped, mut moves) = (false, Vec::new());
    while search.front().waiting > 0 {
        for _ in 0..search.front().waiting {
            let Some((id, _)) = search.front_under(rules).pop(rules) else { break };
            if visit(watcher, search, problem, (id, Grain::Expansion, rules), &mut moves)
                .await?
                .is_some()
            {
                return found(watcher, search, id).await;
            }
        }
        let dropped = search.front_under(rules).narrow(width, problem);
        has_dropped |= dropped > 0;
        step!(watcher, search, Grain::Layer, Event::Narrow(dropped));
    }
    if has_dropped { Err(Limit::BeamWidth) } else { Ok(Outcome::NoPath) }
}
