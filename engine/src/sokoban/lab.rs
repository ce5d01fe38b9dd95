//! Sokoban for scripts and for the worker.

use std::rc::Rc;

use serde::Serialize;

use super::files::{BUNDLED, Collection, lurd};
use super::follower::{Follower, Mishap, TICKS_A_SECOND};
use super::setup::Setup;
use super::solve::{Progress, Solver, Verdict, solve};
use super::warehouse::{WATCHING_BUDGET, errand};
use super::{Mode, Program};
use crate::Result;
use crate::number::Count;
use crate::settings::Pairs;
use crate::stepping::{Clock, Program as _, unbroken};

#[derive(Debug, Default, PartialEq, Serialize)]
pub struct Report {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub outcome: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    pub solution: Option<String>,
    pub pushes: Option<usize>,
    pub expanded: u64,
    pub program: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub floor: Option<Floor>,
    pub levels: usize,
    pub title: String,
    /// The level.
    pub text: String,
    /// What makes the page end in the same place, where its own budget would not.
    #[serde(skip)]
    pub budget: Option<u64>,
}

/// How the line follower did.
#[derive(Debug, PartialEq, Serialize)]
pub struct Floor {
    pub outcome: &'static str,
    pub reason: Option<&'static str>,
    pub commands: usize,
    pub packed: usize,
    pub seconds: f64,
}

impl Floor {
    fn of(follower: &Rc<Follower>) -> Self {
        let end = follower.start().finish();
        let reason = end.ending.and_then(std::result::Result::err).map(Mishap::reason);
        let (outcome, seconds) =
            (if reason.is_some() { "gave-up" } else { "done" }, end.ticks.float() / TICKS_A_SECOND);
        Self { outcome, reason, commands: end.done, packed: follower.packed(&end), seconds }
    }
}

pub fn run(pairs: Pairs, clock: Clock) -> Result<Report> {
    let is_given = pairs.get("solution").is_some();
    let (setup, levels) = Setup::read(pairs)?;
    let (title, level) = setup.level()?;
    let (level, display) = (Rc::new(level), &setup.display);
    let levels = levels.map_or_else(|| count_levels(&setup), Ok)?;
    let mut report = Report { levels, title, text: level.plan.text(), ..Report::default() };
    let mut solution = is_given.then(|| display.solution.clone());
    if solution.is_none() && setup.method.solver != Solver::None {
        let end = solve(level.clone(), &setup.method, clock, &mut |_| {})?;
        report.expanded = end.expanded;
        let budget = match end.verdict {
            Some(Verdict::GaveUp(_)) => Some(end.expanded.max(1)),
            _ => (end.expanded >= WATCHING_BUDGET).then_some(end.expanded + 1),
        };
        report.budget = budget.filter(|_| setup.method.solver.is_watched());
        match end.verdict {
            Some(Verdict::Solved(moves)) => solution = Some(moves),
            Some(Verdict::GaveUp(why)) => {
                (report.outcome, report.reason) = (Some("gave-up"), Some(why));
            }
            _ => report.outcome = Some("unsolvable"),
        }
    }
    let mut driven = errand(&level, display)?;
    if let Some(moves) = solution {
        let (steps, end) = lurd::replay("solution", &moves, &level)?;
        report.outcome = Some(if level.is_solved(&end) { "solved" } else { "unfinished" });
        driven.get_or_insert_with(|| {
            (level.start.clone(), Program::of(&level, &level.start, &steps, display.may_reverse))
        });
        (report.solution, report.pushes) = (Some(lurd::text(&steps)), Some(lurd::pushes(&steps)));
    }
    if let Some((start, program)) = driven {
        report.program = Some(program.text());
        report.floor = (display.mode == Mode::Floor)
            .then(|| Floor::of(&setup.follower(level, start, program)));
    }
    Ok(report)
}

fn count_levels(setup: &Setup) -> Result<usize> {
    let is_bundled = setup.own.is_none() && setup.origin.difficulty.is_none();
    Ok(if is_bundled { unbroken(Collection::read(BUNDLED))?.entries.len() } else { 1 })
}

pub fn link(pairs: Pairs) -> Result<Pairs> {
    let is_blank = pairs.get("solution").is_some_and(|given| given.trim().is_empty());
    let (mut setup, _) = Setup::read(pairs)?;
    let display = &mut setup.display;
    if display.mode == Mode::Play && display.played.is_empty() && !is_blank {
        display.mode = match setup.method.solver {
            _ if !display.errand.is_empty() => Mode::Robot,
            _ if !display.solution.is_empty() => Mode::Replay,
            Solver::None => Mode::Play,
            _ => Mode::Solve,
        };
    }
    let mut pairs = setup.pairs();
    if is_blank {
        pairs.put("solution", "");
    }
    Ok(pairs)
}

pub fn work(pairs: Pairs, clock: Clock, tell: &mut dyn FnMut(&Progress)) -> Result<()> {
    let (setup, _) = Setup::read(pairs)?;
    let end = solve(setup.level()?.1.into(), &setup.method, clock, tell)?;
    tell(&end);
    Ok(())
}
