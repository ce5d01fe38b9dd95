//! The robot for scripts and for the worker.

use std::rc::Rc;

use serde::Serialize;

use super::setup::Setup;
use super::{Expedition, Mission, Outcome, Score, scores};
use crate::Result;
use crate::board::{Board, Draft};
use crate::formats::walled_text;
use crate::maze::Cell;
use crate::settings::{Choice, Pairs, choices};
use crate::stepping::{Program, unbroken};

choices! {
    enum Export {
        Walls = ("walls", "Walled text"),
    }
}

#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    pub outcome: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<&'static str>,
    /// These two are for the real robot.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub map_correct: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub map_true: Option<f64>,
    pub steps: u64,
    pub turns: u64,
    pub seconds: f64,
    pub visits_per_edge: f64,
    #[serde(serialize_with = "crate::lab::flatten")]
    pub path: Option<Vec<(usize, usize)>>,
    /// Flood fill's proven one.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub route: Vec<(usize, usize)>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub scores: Vec<Score>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
}

pub fn run(mut pairs: Pairs) -> Result<Report> {
    let export: Option<Export> = pairs.take_value("export")?;
    let (board, Setup { orders, faults, .. }) = read(pairs)?;
    let (maze, seed) = (board.maze, board.recipe.seed);
    let text = export.map(|_| unbroken(walled_text(&maze)));
    let scores =
        if orders.has_table { scores::all(&maze, &orders, &seed, &mut |_| {}) } else { Vec::new() };
    let mission = Rc::new(Mission { maze, orders, faults, seed, keeps_path: true });
    Ok(Report { scores, text, ..describe(&mission.start().finish(), &mission) })
}

pub fn describe(trip: &Expedition, mission: &Mission) -> Report {
    let (steps, turns, seconds) = trip.effort(&mission.orders);
    let (map_true, map_correct) = trip.rover.as_ref().map(|_| trip.truth(&mission.maze)).unzip();
    let (outcome, reason) = match trip.outcome.unwrap_or(Outcome::GaveUp) {
        Outcome::Done => ("done", None),
        Outcome::NoPath => ("no-path", None),
        Outcome::Circling => ("circling", None),
        Outcome::GaveUp => ("gave-up", Some("it has used its budget")),
        Outcome::Lost(mishap) => ("gave-up", Some(mishap.reason())),
    };
    let cells = |cells: &[Cell]| cells.iter().map(|&cell| trip.map.lattice.xy(cell)).collect();
    Report {
        outcome,
        reason,
        map_correct,
        map_true,
        steps,
        turns,
        seconds,
        visits_per_edge: trip.visits_per_edge(),
        path: trip.path.as_deref().map(cells),
        route: cells(trip.notes().route),
        scores: Vec::new(),
        text: None,
    }
}

pub fn link(mut pairs: Pairs) -> Result<Pairs> {
    pairs.take("export");
    let (board, setup) = read(pairs)?;
    Ok(setup.added_to(board.pairs()))
}

pub fn work(pairs: Pairs, tell: &mut dyn FnMut(&[Score])) -> Result<()> {
    let (board, setup) = read(pairs)?;
    scores::all(&board.maze, &setup.orders, &board.recipe.seed, tell);
    Ok(())
}

fn read(mut pairs: Pairs) -> Result<(Board, Setup)> {
    let draft = Draft::take(&mut pairs)?;
    Setup::check_shape(Some(draft.recipe.shape.name()))?;
    let setup = Setup::read(pairs)?;
    Ok((draft.build()?, setup))
}
