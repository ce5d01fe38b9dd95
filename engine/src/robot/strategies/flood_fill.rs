use super::water::Water;
use super::{Brief, Decision, Kind, Memory, Notes, Strategy};
use crate::maze::{Cell, Side};
use crate::robot::{Map, Task};

pub const KIND: Kind = Kind {
    name: "flood-fill",
    label: "Flood fill",
    about: "The micromouse’s way. It knows where the goal is, takes every wall that it has not seen to be absent, and floods again when one turns up. To explore, it floods from its open edges.",
    rules: &[
        ("flood from the target; drive downhill", "that neighbour has the lowest flood value"),
        (
            "then check the best route’s unseen part",
            "a shorter route may lead through cells that it has not seen",
        ),
        (
            "once that is all seen: go to the start",
            "its best route is proven shortest, so it returns to the start",
        ),
        ("run the route", "it is running the shortest route"),
    ],
    memory: Memory::WholeMap,
    is_random: false,
    is_racer: true,
    make: |brief| {
        Box::new(FloodFill {
            brief,
            phase: Phase::Seek,
            is_checking: false,
            water: Water::default(),
            route: Vec::new(),
        })
    },
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Seek,
    Prove,
    Return,
    Race,
}

struct FloodFill {
    brief: Brief,
    phase: Phase,
    /// The flood leads from the start, to show the best route, and not from the robot.
    is_checking: bool,
    water: Water,
    route: Vec<Cell>,
}

impl Strategy for FloodFill {
    fn decide(&mut self, map: &Map) -> Decision {
        if self.brief.task == Task::Explore {
            return self.explore(map);
        }
        if !self.water.is_rising() && !self.water.still_holds(map) {
            self.plan(map);
        }
        while self.water.rise(map) {
            if self.is_checking {
                self.check_best_route(map);
                continue;
            } else if self.water.depths[map.here] > 0 {
                return self.water.next_step(self.phase as usize);
            }
            self.phase = match self.phase {
                Phase::Seek | Phase::Prove => Phase::Prove,
                Phase::Return => Phase::Race,
                Phase::Race => return Decision::Stop,
            };
            self.plan(map);
        }
        Decision::Thinking
    }

    fn notes(&self) -> Notes<'_> {
        Notes { flood: &self.water.depths, route: &self.route, ..Notes::default() }
    }

    fn thought(&self) -> u64 {
        self.water.cells_flooded / 16
    }
}

impl FloodFill {
    fn plan(&mut self, map: &Map) {
        self.is_checking = self.phase == Phase::Prove;
        let targets =
            if self.phase == Phase::Return { &[map.start] } else { &self.brief.goals[..] };
        self.water.pour(map, targets, if self.is_checking { map.start } else { map.here });
    }

    /// No route can beat the best one that hopes for no more walls.
    fn check_best_route(&mut self, map: &Map) {
        self.is_checking = false;
        let best = self.water.way.iter().rev();
        if let Some(&(unseen, _)) = best.clone().find(|it| map.is_open(it.0, it.1).is_none()) {
            return self.water.pour(map, &[unseen], map.here);
        }
        let beyond = best.map(|&(cell, side)| map.lattice.across(cell, side));
        (self.route, self.phase) = ([map.start].into_iter().chain(beyond).collect(), Phase::Return);
        self.plan(map);
    }

    fn explore(&mut self, map: &Map) -> Decision {
        if !self.water.is_rising() && self.water.way.is_empty() && map.open_edges > 0 {
            if let Some(side) = map.exit_driven(0) {
                self.water.depths.clear();
                return Decision::Take(side, 0);
            }
            let has_open_edge = |&cell: &Cell| {
                map.is_seen(cell)
                    && Side::ALL.into_iter().any(|side| map.visits(cell, side) == Some(0))
            };
            let targets: Vec<Cell> = (0..map.lattice.cells()).filter(has_open_edge).collect();
            self.water.pour(map, &targets, map.here);
        }
        if self.water.rise(map) { self.water.next_step(0) } else { Decision::Thinking }
    }
}
