//! Experiments for scripts and for the worker.

use serde::Serialize;

use super::course::{Course, MARKS};
use super::experiment::{Experiment, Heat};
use super::results::{self, Row};
use super::setup::Setup;
use super::tables;
use crate::Result;
use crate::board::Draft;
use crate::maze::Traits;
use crate::settings::{Pairs, Whole, choices};
use crate::stepping::{Clock, Pulse};

/// Tells the worker how many mazes are done already.
pub const SKIPPED: &str = "skip";

choices! {
    enum Export {
        Runs = ("runs", "Every run as CSV"),
    }
}

#[derive(Debug, Default, PartialEq, Serialize)]
pub struct Report {
    pub mazes: usize,
    pub rows: Vec<Row>,
    /// In the order of `gens`, if it lists several.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub characters: Vec<Traits>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
}

pub fn run(mut pairs: Pairs, clock: Clock) -> Result<Report> {
    let export: Option<Export> = pairs.take_value("export")?;
    if MARKS.iter().any(|name| pairs.get(name).is_some()) {
        // They may suit each maze of the experiment, and not the one that its link shows.
        link(pairs.clone())?;
    }
    let (course, setup) = read(pairs)?;
    let mut experiment = Experiment::new(&course, &setup, clock);
    let heats = (0..course.count).map(|maze| experiment.run(maze)).collect::<Result<Vec<_>>>()?;
    let rows = results::rows(&setup, &heats);
    let traits = |generator| {
        Traits([0, 1, 2, 3].map(|figure| {
            results::mean_trait(&course, &heats, generator, figure).map(|mean| mean.value)
        }))
    };
    let generators = &setup.design.generators.0;
    let characters =
        generators.iter().copied().filter(|_| generators.len() > 1).map(traits).collect();
    Ok(Report {
        characters,
        mazes: course.count,
        text: export.map(|_| tables::csv(&rows, &course, &heats)),
        rows,
    })
}

pub fn link(mut pairs: Pairs) -> Result<Pairs> {
    pairs.take("export");
    let board = Draft::take(&mut pairs)?.build()?;
    Ok(Setup::read(pairs)?.added_to(board.pairs()))
}

/// Each message has the heats since the last.
pub fn work(mut pairs: Pairs, clock: Clock, tell: &mut dyn FnMut(&[Heat])) -> Result<()> {
    let first = pairs.take_value(SKIPPED)?.map_or(0, Whole::<0, { u64::MAX }>::index);
    let (course, setup) = read(pairs)?;
    let (mut experiment, mut pulse) = (Experiment::new(&course, &setup, clock), Pulse::new(clock));
    let mut heats = Vec::new();
    for maze in first..course.count {
        heats.push(experiment.run(maze)?);
        if pulse.is_due() || maze + 1 == course.count {
            tell(&std::mem::take(&mut heats));
        }
    }
    Ok(())
}

fn read(mut pairs: Pairs) -> Result<(Course, Setup)> {
    let given = pairs.clone();
    let draft = Draft::take(&mut pairs)?;
    let (recipe, setup) = (draft.recipe.clone(), Setup::read(pairs)?);
    let own = draft.is_own().then(|| draft.build()).transpose()?;
    Ok((Course::new(&given, &recipe, own, &setup)?, setup))
}
