//! Runs every entrant on a maze.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::course::Course;
use super::setup::Setup;
use super::stopwatch::Stopwatch;
use crate::Result;
use crate::maze::Character;
use crate::number::Count;
use crate::search::Search;
use crate::solve::{Ground, Method, Promise, Summary, Trip};
use crate::stepping::Clock;

/// What is measured in each run, each with its name in a script, its title and its unit.
pub const MEASURES: [[&str; 3]; 7] = [
    ["expanded", "Expanded", "nodes"],
    ["generated", "Generated", "nodes"],
    ["peakFrontier", "Peak frontier", "nodes"],
    ["ms", "Time", "ms"],
    ["steps", "Path steps", "steps"],
    ["cost", "Cost", "of the path"],
    ["costRatio", "Cost ratio", "times the cheapest"],
];
pub const EXPANDED: usize = 0;
pub const PEAK_FRONTIER: usize = 2;
pub const TIME: usize = 3;
pub const COST: usize = 5;
pub const COST_RATIO: usize = 6;

/// One entrant on one maze.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Record {
    pub has_given_up: bool,
    /// As in [`MEASURES`]. Without a path it ends after the time.
    pub figures: Vec<f64>,
}

impl Record {
    pub fn has_path(&self) -> bool {
        self.figures.len() > COST
    }

    pub fn outcome(&self) -> &'static str {
        if self.has_given_up {
            "gave-up"
        } else if self.has_path() {
            "found"
        } else {
            "no-path"
        }
    }
}

/// All the entrants on one maze.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Heat {
    pub records: Vec<Record>,
    /// Only where generators are compared.
    pub traits: [Option<f64>; 4],
}

pub struct Experiment<'a> {
    course: &'a Course,
    /// The entrants', and last that of the search for the cheapest path.
    methods: Vec<Method>,
    stopwatch: Stopwatch,
    /// Kept for as long as the maze is the same, each with a method that it suits.
    grounds: Vec<(usize, Rc<Ground>)>,
    spare: Search,
    is_cold: bool,
    measures_character: bool,
}

impl<'a> Experiment<'a> {
    pub fn new(course: &'a Course, setup: &Setup, clock: Clock) -> Self {
        let (mut methods, stopwatch) = (setup.methods(), Stopwatch::new(clock, course.count));
        methods.push(setup.method.cheapest());
        Self {
            course,
            methods,
            stopwatch,
            grounds: Vec::new(),
            spare: Search::default(),
            is_cold: true,
            measures_character: setup.design.generators.0.len() > 1,
        }
    }

    pub fn run(&mut self, maze: usize) -> Result<Heat> {
        let (board, marks) = self.course.build(maze)?;
        self.grounds.retain(|(_, ground)| Rc::ptr_eq(&ground.maze, &board.maze));
        let (mut records, mut cheapest) = (Vec::new(), None);
        for (place, method) in self.methods.iter().enumerate() {
            let is_entrant = place + 1 < self.methods.len();
            if !is_entrant && (cheapest.is_some() || !records.iter().any(Record::has_path)) {
                break;
            }
            let suits = |it: &(usize, Rc<Ground>)| self.methods[it.0].order() == method.order();
            let known = self.grounds.iter().position(suits).unwrap_or(self.grounds.len());
            if known == self.grounds.len() {
                self.grounds.push((place, Ground::new(board.maze.clone(), method).into()));
            }
            let ground = self.grounds[known].1.clone();
            let trip = Rc::new(Trip::new(ground, &marks, method, &board.recipe.seed)?);
            let spare = &mut self.spare;
            let time = self
                .stopwatch
                .time(self.is_cold, &mut || *spare = trip.finish(std::mem::take(spare)));
            let summary = Summary::new(&trip, spare);
            cheapest = cheapest.or(summary.cost.filter(|_| trip.promise() == Promise::Cheapest));
            let mut figures = vec![
                summary.expanded.float(),
                summary.generated.float(),
                summary.peak_frontier.float(),
                time,
            ];
            figures.extend(summary.steps.map(Count::float).into_iter().chain(summary.cost));
            records.extend(
                is_entrant.then(|| Record { has_given_up: summary.reason.is_some(), figures }),
            );
        }
        for Record { figures, .. } in records.iter_mut().filter(|record| record.has_path()) {
            figures
                .extend(cheapest.map(|best| if best > 0.0 { figures[COST] / best } else { 1.0 }));
        }
        self.is_cold = false;
        let traits =
            self.measures_character.then(|| Character::measure(board.maze).finish().figures());
        Ok(Heat { records, traits: traits.unwrap_or_default() })
    }
}
