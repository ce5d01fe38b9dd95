//! Several searches of one maze, an expansion each at a time.

use std::rc::Rc;

use super::setup::{MOST_RACERS, Setup};
use crate::Result;
use crate::board::Board;
use crate::error::refuse;
use crate::maze::Maze;
use crate::number::{Count, decimal, figure};
use crate::playground::Sight;
use crate::search::{Event, Outcome, Search};
use crate::solve::{Ground, Summary, Trip};
use crate::stepping::{Grain, Process, Program, Run, step};

pub struct Race {
    pub labels: Vec<String>,
    trips: Vec<Rc<Trip>>,
}

#[derive(Default)]
pub struct Field {
    pub lanes: Vec<Run<Search>>,
    /// The result of each lane that has ended.
    endings: Vec<Option<Summary>>,
}

impl Process for Field {
    type Event = ();

    fn gauge(&self) -> usize {
        self.lanes.iter().map(|lane| lane.state().gauge()).sum()
    }
}

impl Race {
    pub(super) fn new(board: &Board, setup: &Setup) -> Result<Self> {
        let mut trips: Vec<Rc<Trip>> = Vec::new();
        if setup.design.entrants.0.len() > MOST_RACERS {
            refuse!("A race takes at most {MOST_RACERS} solvers. An experiment takes more.");
        }
        for method in setup.methods() {
            let shared = trips.iter().find(|trip| trip.method.order() == method.order());
            let ground = shared.map_or_else(
                || Ground::new(board.maze.clone(), &method).into(),
                |it| it.ground.clone(),
            );
            trips.push(Trip::new(ground, &board.maze.marks, &method, &board.recipe.seed)?.into());
        }
        Ok(Self { labels: setup.labels(), trips })
    }

    #[must_use]
    pub fn sight<'a>(&'a self, field: &'a Field, lane: usize, maze: &'a Maze) -> Sight<'a> {
        let mut sight = Sight::new(&self.trips[lane], &field.lanes[lane]);
        sight.maze = maze;
        sight
    }

    /// Whether two lanes have just done different things.
    pub(super) fn has_split(&self, field: &Field) -> bool {
        let deed = |lane: usize| {
            let run = &field.lanes[lane];
            let place = run.state().current_node().map(|node| self.trips[lane].place(node.state));
            (run.event() == Event::Take, run.is_finished(), place)
        };
        (1..self.trips.len()).any(|lane| deed(lane) != deed(0))
    }

    /// A few words on how a lane is doing.
    #[must_use]
    pub fn standing(field: &Field, lane: usize) -> String {
        let search = field.lanes[lane].state();
        let state = match (search.outcome, &field.endings[lane]) {
            (_, Some(Summary { cost: Some(cost), .. })) => {
                let lowest =
                    field.endings.iter().filter_map(|it| it.as_ref()?.cost).fold(*cost, f64::min);
                let excess = format!(" ({}% dearer)", figure(100.0 * (cost / lowest - 1.0)));
                format!("*cost {}*{}", decimal(*cost, 2), if *cost > lowest { &excess } else { "" })
            }
            (Some(Outcome::NoPath), _) => "*no path*".into(),
            (Some(_), _) => "*gave up*".into(),
            (None, _) => format!("{} waiting", search.gauge().grouped()),
        };
        format!("{state} · {} expanded", search.expanded.grouped())
    }

    /// What a lane has just done, and why.
    #[must_use]
    pub fn sentence(&self, field: &Field, lane: usize) -> String {
        let run = &field.lanes[lane];
        let figures = field.endings[lane].as_ref().map(|summary| summary.figures(None));
        self.trips[lane].sentence(run.state(), run.event()) + &figures.unwrap_or_default()
    }
}

impl Program for Rc<Race> {
    type State = Field;

    fn grains(&self) -> [&'static str; 3] {
        ["", "By expansion", "By finish"]
    }

    fn start(&self) -> Run<Field> {
        let (race, lanes) = (self.clone(), self.trips.iter().map(Program::start).collect());
        Run::new(
            Field { lanes, endings: vec![None; race.trips.len()] },
            async move |watcher, field| {
                let mut grain = Grain::Layer;
                while field.endings.contains(&None) {
                    step!(watcher, field, grain, ());
                    grain = Grain::Expansion;
                    for (lane, run) in field.lanes.iter_mut().enumerate() {
                        run.advance(Grain::Expansion, 1, u64::MAX);
                        if run.is_finished() && field.endings[lane].is_none() {
                            field.endings[lane] =
                                Some(Summary::new(&race.trips[lane], run.state()));
                            grain = Grain::Layer;
                        }
                    }
                }
            },
        )
    }
}
