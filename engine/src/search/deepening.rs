//! Depth-first passes under a rising bound on f: iterative deepening, and IDA*.
//!
//! A pass remembers the lowest g of each state, which keeps it polynomial where there are loops.

use super::visit::{found, visit};
use super::{
    Cost, Ending, Event, Line, Order, Outcome, Problem, Repeats, Rules, Search, Status, UNIT,
};
use crate::stepping::{Grain, Watcher, step};

/// How the bound rises between passes.
#[derive(Clone, Copy)]
pub enum Deepen {
    BySteps(u64),
    ToLowestCutOff,
}

impl Deepen {
    pub fn pseudocode(self) -> Vec<(Line, &'static str)> {
        let [start, cut_off, rise] = match self {
            Self::BySteps(_) => {
                ["limit ← 0", "      if past limit: cut it off", "  limit ← limit + depth step"]
            }
            Self::ToLowestCutOff => {
                ["limit ← h(start)", "      if f > limit: cut it off", "  limit ← lowest f cut off"]
            }
        };
        let lines = [
            (Line::Start, start),
            (Line::Plain, "repeat, from a stack of {start}:"),
            (Line::Plain, "  while the stack is not empty:"),
            (Line::Take, "    cell ← pop the newest"),
            (Line::Test, "    if cell is the goal: found"),
            (Line::Expand, "    for each open neighbour:"),
            (Line::Reject, "      if seen at no higher g: skip"),
            (Line::SetAside, cut_off),
            (Line::Push, "      else: push it"),
            (Line::NoPath, "  if none is cut off: no path"),
            (Line::Pass, rise),
            Line::ENDINGS[1],
        ];
        lines.into()
    }
}

pub async fn deepening(
    watcher: &mut Watcher<Search>,
    search: &mut Search,
    problem: &dyn Problem,
    deepen: Deepen,
) -> Ending {
    let mut bound = problem.starts().into_iter().map(|it| problem.estimate(it)).min().unwrap_or(0);
    let mut moves = Vec::new();
    loop {
        let repeats = Repeats::CheaperWithin(bound);
        let rules = Rules { order: Order::Newest, repeats, ..Rules::default() };
        search.plant(rules, problem);
        search.passes += 1;
        let opening = if search.passes == 1 { Event::Start } else { Event::Pass(bound) };
        step!(watcher, search, Grain::Line, opening);
        while let Some((id, _)) = search.front_under(rules).pop(rules) {
            if visit(watcher, search, problem, (id, Grain::Expansion, rules), &mut moves)
                .await?
                .is_some()
            {
                return found(watcher, search, id).await;
            }
        }
        let Some(lowest) = lowest_cut_off(search, problem) else { return Ok(Outcome::NoPath) };
        step!(watcher, search, Grain::Layer, Event::PassEnd(bound));
        bound = match deepen {
            Deepen::BySteps(steps) => bound + steps * UNIT,
            Deepen::ToLowestCutOff => lowest,
        };
    }
}

/// Among the states that the pass cut off and never reached another way.
fn lowest_cut_off(search: &Search, problem: &dyn Problem) -> Option<Cost> {
    let tree = &search.front().tree;
    let cut_off = tree.nodes().iter().filter(|node| tree.status(node.state) == Status::SetAside);
    cut_off.map(|node| node.g + problem.estimate(node.state)).min()
}
