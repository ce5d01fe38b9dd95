//! The maze view for scripts.

use std::rc::Rc;

use serde::Serialize;

use crate::board::{Board, Draft};
use crate::error::refuse;
use crate::formats::{Scenarios, walled_text};
use crate::maze::{Character, Marks, Traits};
use crate::playground::{Mode, Setup};
use crate::search::Search;
use crate::settings::{Pairs, choices};
use crate::solve::{Ground, Solver, Summary, Trip, trace};
use crate::stepping::unbroken;
use crate::{Error, Result};

choices! {
    enum Export {
        Walls = ("walls", "Walled text"),
        Trace = ("trace", "The trace as CSV"),
        File = ("file", "A Searchlight file"),
    }
}

#[derive(Debug, Default, PartialEq, Serialize)]
pub struct Report {
    #[serde(flatten)]
    pub search: Option<Summary>,
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "crate::lab::flatten")]
    pub path: Option<Vec<(usize, usize)>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub results: Option<Vec<Line>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub character: Option<Traits>,
}

/// The result of one scenario.
#[derive(Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Line {
    Ran(Summary),
    Failed { error: String },
}

pub fn run(pairs: Pairs) -> Result<Report> {
    let (board, setup, export) = read(pairs)?;
    let ground =
        std::cell::LazyCell::new(|| Rc::new(Ground::new(board.maze.clone(), &setup.method)));
    let trip = |marks: &Marks| {
        Trip::new(ground.clone(), marks, &setup.method, &board.recipe.seed).map(Rc::new)
    };
    let mut report = Report::default();
    if setup.method.solver != Solver::NONE {
        let whole_trip = trip(&board.maze.marks)?;
        if let Some(scenarios) = &board.scenarios {
            report.results = Some(run_scenarios(scenarios, &board, trip));
        } else {
            let summary = Summary::new(&whole_trip, &whole_trip.finish(Search::default()));
            report.path =
                Some(summary.path.iter().map(|&cell| board.maze.lattice().xy(cell)).collect());
            report.search = Some(summary);
        }
    }
    if setup.display.mode == Mode::Character {
        report.character = Some(Traits(Character::measure(board.maze.clone()).finish().figures()));
    }
    report.text = match export {
        None => None,
        Some(Export::Walls) if !board.maze.lattice().is_square() => {
            refuse!("export=walls needs a square grid. export=file takes any shape.")
        }
        Some(Export::Walls) => Some(unbroken(walled_text(&board.maze))),
        Some(Export::Trace) => Some(unbroken(trace(trip(&board.maze.marks)?))?),
        Some(Export::File) => Some(setup.added_to(board.pairs()).saved_file()),
    };
    Ok(report)
}

pub fn link(pairs: Pairs) -> Result<Pairs> {
    let (board, setup, _) = read(pairs)?;
    Ok(setup.added_to(board.pairs()))
}

fn read(mut pairs: Pairs) -> Result<(Board, Setup, Option<Export>)> {
    if pairs.get("scenarios").is_some() {
        pairs.take("start");
        pairs.take("goal");
    }
    let export = pairs.take_value("export")?;
    let draft = Draft::take(&mut pairs)?;
    let setup = Setup::read(pairs)?;
    Ok((draft.build()?, setup, export))
}

fn run_scenarios(
    scenarios: &Scenarios,
    board: &Board,
    trip: impl Fn(&Marks) -> Result<Rc<Trip>>,
) -> Vec<Line> {
    let mut spare = Search::default();
    let line = |index| match scenarios.get(index, &board.maze).and_then(|it| trip(&it.marks)) {
        Err(Error(error)) => Line::Failed { error },
        Ok(trip) => {
            spare = trip.finish(std::mem::take(&mut spare));
            Line::Ran(Summary { path: Vec::new(), ..Summary::new(&trip, &spare) })
        }
    };
    (0..scenarios.count()).map(line).collect()
}
