//! Sense, decide, drive: the loop that every strategy runs in.

use std::rc::Rc;

use super::body::Body;
use super::rover::{Faults, Mishap, Rover};
use super::strategies::{Brief, Decision, Notes, Strategy};
use super::{Map, Orders, Task, wheeling};
use crate::maze::{Cell, Maze, Side};
use crate::number::Count;
use crate::random::Random;
use crate::stepping::{Grain, Process, Program, Run, Watcher, step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Done,
    NoPath,
    Circling,
    GaveUp,
    Lost(Mishap),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Event {
    #[default]
    Start,
    /// By this line of the strategy's rules.
    Decide(usize, Side),
    Drive,
    /// A moment of the real robot's.
    Tick,
    End(Outcome),
}

#[derive(Default)]
pub struct Expedition {
    pub map: Map,
    pub heading: Option<Side>,
    pub strategy: Option<Box<dyn Strategy>>,
    pub steps: u64,
    pub turns: u64,
    /// The steps and the turns up to the goal, once it has been reached.
    pub arrival: Option<(u64, u64)>,
    /// Every cell up to the goal or the end, if that is asked for and is not too long.
    pub path: Option<Vec<Cell>>,
    pub outcome: Option<Outcome>,
    pub rover: Option<Rover>,
    pub(super) ticks: u64,
}

impl Process for Expedition {
    type Event = Event;

    fn gauge(&self) -> usize {
        self.map.open_edges
    }
}

impl Expedition {
    /// What its strategy keeps, which is nothing while it has none.
    #[must_use]
    pub fn notes(&self) -> Notes<'_> {
        self.strategy.as_ref().map_or_default(|strategy| strategy.notes())
    }

    #[must_use]
    pub fn visits_per_edge(&self) -> f64 {
        self.map.edge_visits.float() / self.map.edges.max(1).float()
    }

    /// The steps, the turns and the seconds that the task took.
    #[must_use]
    pub fn effort(&self, orders: &Orders) -> (u64, u64, f64) {
        let (steps, turns) = self.arrival.unwrap_or((self.steps, self.turns));
        (
            steps,
            turns,
            steps.float() / orders.pace.value() + turns.float() * orders.turn_time.value(),
        )
    }
}

pub struct Mission {
    pub maze: Rc<Maze>,
    pub orders: Orders,
    pub faults: Faults,
    pub seed: String,
    pub keeps_path: bool,
}

const LONG_THOUGHT: u64 = 1000;
const LONGEST_PATH: usize = 1 << 23;

impl Mission {
    async fn carry_out(&self, watcher: &mut Watcher<Expedition>, trip: &mut Expedition) -> Outcome {
        let (orders, marks) = (&self.orders, &self.maze.marks);
        let mut goals = if orders.task == Task::Reach { marks.goals.clone() } else { Vec::new() };
        goals.sort_unstable();
        let mut body = Body::new(self.maze.clone());
        // At the start it looks behind it too.
        let [behind, ahead] =
            [Side::South, Side::North].map(|side| (body.face(side), body.sense()).1);
        trip.map = Map::new(self.maze.lattice(), marks.start, behind | ahead);
        let brief = Brief {
            task: orders.task,
            goals: goals.clone(),
            random: Random::new(&self.seed, "robot"),
        };
        trip.strategy = Some((orders.strategy.make)(brief));
        trip.path = self.keeps_path.then(|| vec![marks.start]);
        trip.rover = self.faults.has_wheels.then(|| {
            Rover::new(self.maze.clone(), self.faults.clone(), Random::new(&self.seed, "wheels"))
        });
        step!(watcher, trip, Grain::Layer, Event::Start);
        if trip.rover.is_some()
            && let Err(mishap) = wheeling::set_out(watcher, trip).await
        {
            return Outcome::Lost(mishap);
        }
        loop {
            if trip.arrival.is_none() && goals.binary_search(&trip.map.here).is_ok() {
                trip.arrival = Some((trip.steps, trip.turns));
            }
            let strategy = trip.strategy.as_mut().expect("it has just been made");
            if trip.arrival.is_some() && !orders.strategy.is_racer {
                return Outcome::Done;
            }
            let mut side = trip.heading.unwrap_or(Side::North);
            if trip.map.is_node(trip.map.here) || orders.strategy.is_racer {
                let rule;
                let thought = strategy.thought();
                (side, rule) = match strategy.decide(&trip.map) {
                    Decision::Take(side, rule) => (side, rule),
                    Decision::Thinking => {
                        watcher.rest(trip).await;
                        continue;
                    }
                    Decision::Circling => return Outcome::Circling,
                    Decision::Stop if orders.task == Task::Reach && trip.arrival.is_none() => {
                        return Outcome::NoPath;
                    }
                    Decision::Stop => return Outcome::Done,
                };
                if strategy.thought() > thought + LONG_THOUGHT {
                    watcher.hurry();
                }
                if trip.steps + trip.ticks + strategy.thought() >= orders.budget.0 {
                    return if trip.arrival.is_some() { Outcome::Done } else { Outcome::GaveUp };
                }
                (trip.turns, trip.heading) = (trip.turns + body.face(side), Some(side));
                let is_new = trip.map.visits(trip.map.here, side) == Some(0);
                step!(
                    watcher,
                    trip,
                    if is_new { Grain::Layer } else { Grain::Expansion },
                    Event::Decide(rule, side)
                );
            }
            if trip.rover.is_none() {
                body.drive();
                trip.map.advance(side, trip.map.lattice.across(trip.map.here, side), body.sense());
            } else if let Err(mishap) = wheeling::drive(watcher, trip, side).await {
                return Outcome::Lost(mishap);
            }
            trip.steps += 1;
            if let Some(path) = trip.path.as_mut().filter(|_| trip.arrival.is_none()) {
                path.push(trip.map.here);
                trip.path.take_if(|path| path.len() > LONGEST_PATH);
            }
            step!(watcher, trip, Grain::Line, Event::Drive);
        }
    }
}

impl Program for Rc<Mission> {
    type State = Expedition;

    fn grains(&self) -> [&'static str; 3] {
        [if self.faults.has_wheels { "By moment" } else { "By cell" }, "By decision", "By new edge"]
    }

    fn start(&self) -> Run<Expedition> {
        let mission = self.clone();
        Run::new(Expedition::default(), async move |watcher, trip| {
            let outcome = mission.carry_out(watcher, trip).await;
            trip.outcome = Some(outcome);
            Event::End(outcome)
        })
    }
}
