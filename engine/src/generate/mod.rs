//! Maze generators. Each is one file and one line of the catalogue below.

mod aldous_broder;
mod binary_tree;
mod build;
mod division;
mod eller;
mod empty;
mod frontier_edges;
mod growing_tree;
mod hunt_and_kill;
mod kruskal;
mod loops;
mod mask;
mod recipe;
mod sidewinder;
mod terrain;
mod wall_grower;
mod wilson;

pub(crate) use build::any_face;
pub use build::{Build, Event, Stage};
pub use mask::Mask;
pub use recipe::Recipe;

use crate::maze::{Cell, Lattice};
use crate::random::Random;
use crate::settings::Choice;
use crate::stepping::{Task, Watcher};

impl Choice for &'static Generator {
    const ALL: &[Self] = &[
        &hunt_and_kill::GENERATOR,
        &growing_tree::BACKTRACKER,
        &growing_tree::PRIM,
        &growing_tree::MIXED,
        &frontier_edges::RANDOM,
        &frontier_edges::LIGHTEST,
        &kruskal::GENERATOR,
        &wilson::GENERATOR,
        &aldous_broder::GENERATOR,
        &eller::GENERATOR,
        &sidewinder::GENERATOR,
        &binary_tree::GENERATOR,
        &division::GENERATOR,
        &wall_grower::GENERATOR,
        &terrain::SCATTER,
        &terrain::CAVES,
        &empty::GENERATOR,
    ];

    fn name(self) -> &'static str {
        self.name
    }

    fn label(self) -> &'static str {
        self.label
    }
}

/// Gives a site's stage, and the set that it is in.
pub type Look = fn(&Build, Cell) -> (Stage, Option<usize>);

#[derive(Debug)]
pub struct Generator {
    name: &'static str,
    label: &'static str,
    pub about: &'static str,
    /// The setting that only it reads.
    pub setting: &'static str,
    /// It takes neither another shape nor a mask.
    needs_rectangle: bool,
    /// Its time grows with the square of the longer side.
    is_random_walk: bool,
    /// Each with the sentence for a step on that line, in which `{0}` and `{1}` are the step's sites.
    /// The first line is for the start.
    pseudocode: &'static [(&'static str, &'static str)],
    /// What its list holds, if it keeps one, and the first few entries.
    pub list: Option<&'static str>,
    pub entries: fn(&Build, usize) -> Vec<String>,
    /// The names of its colours, with their meanings.
    pub legend: &'static [(&'static str, &'static str)],
    pub look: Look,
    prepare: fn(Lattice) -> Build,
    run: for<'a> fn(&'a mut Watcher<Build>, &'a mut Build, &'a Recipe, Random) -> Task<'a, ()>,
}

/// What a generator has unless it says otherwise.
const USUAL: Generator = Generator {
    name: "",
    label: "",
    about: "",
    setting: "",
    needs_rectangle: false,
    is_random_walk: false,
    pseudocode: &[],
    list: None,
    entries: |build, count| {
        let listed = build.list.iter().rev().filter(|&&site| build.stage(site) == Stage::Listed);
        listed.take(count).map(|&site| build.sites.name(site)).collect()
    },
    legend: &[("frontier", "In the list"), ("solid", "Unvisited")],
    look: |build, site| (build.stage(site), None),
    prepare: Build::carving,
    run: |_, _, _, _| Box::pin(async {}),
};

/// For those that go row by row, and keep only the span of cells in hand.
const ROW_BY_ROW: Generator = Generator {
    needs_rectangle: true,
    entries: |build, count| {
        build.span.clone().rev().take(count).map(|cell| build.sites.name(cell)).collect()
    },
    look: |build, cell| (stage_by_span(build, cell), None),
    ..USUAL
};

fn stage_by_span(build: &Build, cell: Cell) -> Stage {
    [Stage::Done, Stage::Listed, Stage::Untouched]
        [usize::from(cell >= build.span.start) + usize::from(cell >= build.span.end)]
}

const WALLED_IN: &str = "The board starts with every cell walled in.";
const BARE: &str = "The board starts with nothing but its border.";

impl Generator {
    pub const EMPTY: &Self = &empty::GENERATOR;

    #[must_use]
    pub fn takes_any_shape(&self) -> bool {
        !self.needs_rectangle
    }
}

impl PartialEq for Generator {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}
