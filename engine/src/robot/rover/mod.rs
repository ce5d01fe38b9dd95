//! The real robot: it drives the corridors on two wheels, and knows only what its sensors tell it.
//!
//! Between two cells it steers by the walls. Which cell it is in, it learns from its odometer alone.

mod faults;
mod sensors;

use std::f64::consts::{FRAC_PI_2, FRAC_PI_4};
use std::rc::Rc;

pub use faults::{Faults, Mishap};
pub use sensors::{ANGLES, RANGE};

use crate::chassis::Chassis;
use crate::maze::{Cell, Maze, Point, Side};
use crate::number::Count;
use crate::random::Random;
use crate::settings::Whole;

pub const RADIUS: f64 = 0.24;
/// In a tick.
const STRIDE: f64 = 1.0 / 16.0;
const SPIN: f64 = FRAC_PI_2 / 6.0;
/// A shorter reading is taken for a wall of the cell that the sensor is in.
const WALL_WITHIN: f64 = 0.75;
/// A vote ends when one answer leads by this many readings.
const WINNING_LEAD: i32 = 5;
/// Wheels slip in a turn by this many times their drift along a cell.
const SLIP: f64 = 5.0;

/// What the controller is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rule {
    #[default]
    Look,
    Turn,
    Drive,
    Steer,
    Approach,
}

impl Rule {
    /// Each as pseudocode, and as a sentence.
    pub const ALL: [(&str, &str); 5] = [
        (
            "read left, front, right, and vote",
            "It reads its sensors, to learn which ways are open.",
        ),
        ("turn to face the exit", "It turns on the spot, by its wheel counters."),
        ("drive one cell", "It drives on, by its wheel counters."),
        (
            "  if a wall is beside it: steer",
            "It measures the wall beside it, and steers for the middle.",
        ),
        (
            "  at a wall or an edge: re-measure",
            "A wall ahead, or the edge of one, tells it how far it has to go.",
        ),
    ];
}

pub struct Rover {
    maze: Rc<Maze>,
    faults: Faults,
    random: Random,
    pub chassis: Chassis,
    pub rule: Rule,
    /// The distances to its left, front and right.
    pub readings: [f64; 3],
    /// What it has yet to do: the angle, the way, and then the vote on each sensor's opening.
    turn: f64,
    way: f64,
    leads: [i32; 3],
    /// What it believes: how far right of the middle it is, its angle to the corridor, and how its motors bend it.
    aside: f64,
    skew: f64,
    bend: f64,
    heading: Side,
    pub odometer: Point,
    /// What the odometer counts for a cell.
    scale: f64,
}

impl Rover {
    pub(super) fn new(maze: Rc<Maze>, mut faults: Faults, mut random: Random) -> Self {
        for remedy in
            [&mut faults.steers, &mut faults.centres, &mut faults.votes, &mut faults.matches]
        {
            *remedy &= faults.has_remedies;
        }
        let odometer = maze.lattice().centre(maze.marks.start);
        let chassis = Chassis::new(odometer, share(faults.veering), &mut random);
        let scale = 1.0 + share(faults.drift) * [-1.0, 1.0][random.below(2)];
        let (rule, readings, leads) = Default::default();
        let (turn, way, aside, skew, bend) = Default::default();
        Self {
            maze,
            faults,
            random,
            chassis,
            rule,
            readings,
            turn,
            way,
            leads,
            aside,
            skew,
            bend,
            heading: Side::North,
            odometer,
            scale,
        }
    }

    /// How far ahead of the axle its sensors are.
    #[must_use]
    pub fn overhang(&self) -> f64 {
        share(self.faults.overhang)
    }

    /// Sets it to face a side, drive a cell if it `drives`, and look round.
    pub(super) fn send(&mut self, side: Side, drives: bool) {
        // How far short of the middle it stood, and how far to the right, swap over in a turn.
        let quarters =
            (side as usize + 4 - std::mem::replace(&mut self.heading, side) as usize) % 4;
        for _ in 0..quarters {
            (self.way, self.aside) = (-self.aside, self.way);
        }
        self.turn = [0.0, 1.0, 2.0, -1.0][quarters] * FRAC_PI_2;
        (self.way, self.leads) = (self.way + f64::from(u8::from(drives)), [0; 3]);
        let slip = if quarters == 0 { 0.0 } else { SLIP * share(self.faults.drift) };
        self.odometer.x += self.random.noise(slip);
        self.odometer.y += self.random.noise(slip);
        self.rule = Rule::Turn;
    }

    /// Once it has looked round, gives the set of sides that it takes to be open.
    pub(super) fn tick(&mut self) -> Result<Option<u8>, Mishap> {
        if self.turn.abs() > 1e-9 {
            let turn = self.turn.clamp(-SPIN, SPIN);
            self.chassis.roll(0.0, turn);
            (self.turn, self.readings) = (self.turn - turn, self.read());
        } else if self.way > 0.02 && self.rule != Rule::Look {
            self.drive()?;
        } else {
            return Ok(self.look());
        }
        Ok(None)
    }

    /// The cell that the odometer names. At a node, the remedy puts the odometer back on its middle.
    pub(super) fn locate(&mut self, is_node: bool) -> Result<Cell, Mishap> {
        let cell = self.maze.lattice().cell_at(self.odometer).ok_or(Mishap::OffTheMap)?;
        if is_node && self.faults.matches {
            self.odometer = self.maze.lattice().centre(cell);
        }
        Ok(cell)
    }

    fn read(&mut self) -> [f64; 3] {
        let from = self.chassis.point(self.overhang(), 0.0);
        ANGLES.map(|angle| {
            sensors::read(&self.maze, from, self.chassis.direction(angle), &mut self.random)
        })
    }

    fn drive(&mut self) -> Result<(), Mishap> {
        let stride = self.way.min(STRIDE);
        let curve = -(9.0 * self.aside + 6.0 * self.skew + self.bend);
        let counted = self.scale * self.chassis.roll(stride, curve * stride);
        self.odometer = self.odometer.beyond(self.heading.step_float(), counted);
        self.skew += (curve + self.bend) * counted;
        (self.way, self.aside, self.rule) =
            (self.way - counted, self.aside + self.skew * counted, Rule::Drive);
        let before = self.readings;
        self.readings = self.read();
        self.correct(before);
        let is_touching = |eighths: f64| {
            sensors::distance(
                &self.maze,
                self.chassis.at,
                self.chassis.direction(eighths * FRAC_PI_4),
            ) < RADIUS
        };
        if [-2.0, -1.0, 0.0, 1.0, 2.0].into_iter().any(is_touching) {
            Err(Mishap::Stuck)
        } else {
            Ok(())
        }
    }

    /// Brings its beliefs closer to the readings. Without the remedy, it takes its sensors to be on its axle.
    fn correct(&mut self, before: [f64; 3]) {
        let [left, front, right] = self.readings;
        let overhang = if self.faults.centres { self.overhang() } else { 0.0 };
        // Walls lie a whole number of cells apart, so a far one tells as much as a near one. But a
        // long ray can graze a wall that runs along it, so a far reading must be about as expected.
        let surprise = |reading: f64, expected: f64| {
            let error = reading - expected - (reading - expected).round();
            let is_wall = reading < RANGE - 0.1 && (reading < WALL_WITHIN || error.abs() < 0.15);
            is_wall.then_some(error)
        };
        let aside = self.aside + self.overhang() * self.skew;
        let beside = if left < right {
            surprise(left, 0.5 + aside)
        } else {
            surprise(right, 0.5 - aside).map(|error| -error)
        };
        let is_between_cells = (self.way - overhang - 0.5).abs() < 0.1;
        if let Some(error) = beside.filter(|_| self.faults.steers && !is_between_cells) {
            (self.aside, self.skew, self.bend) =
                (self.aside + 0.25 * error, self.skew + 0.5 * error, self.bend + 0.3 * error);
            self.rule = Rule::Steer;
        }
        let expected = self.way + 0.5 - overhang;
        let has_passed_edge = [0, 2]
            .into_iter()
            .any(|side| (before[side] < WALL_WITHIN) != (self.readings[side] < WALL_WITHIN));
        let edge = has_passed_edge
            .then_some(1.0 - STRIDE / 2.0 - expected)
            .filter(|error| error.abs() < 0.48);
        if let Some(error) = surprise(front, expected).or(edge) {
            self.way += error;
            self.rule =
                if front < WALL_WITHIN || has_passed_edge { Rule::Approach } else { self.rule };
        }
    }

    fn look(&mut self) -> Option<u8> {
        (self.rule, self.chassis.wheels, self.readings) = (Rule::Look, [0.0; 2], self.read());
        let needed = if self.faults.votes { WINNING_LEAD } else { 1 };
        for (reading, lead) in
            self.readings.iter_mut().zip(&mut self.leads).filter(|it| it.1.abs() < needed)
        {
            if self.random.share() < share(self.faults.phantoms) {
                *reading = if *reading < WALL_WITHIN { 1.5 } else { 0.5 };
            }
            *lead += if *reading < WALL_WITHIN { -1 } else { 1 };
        }
        let sides = [self.heading.anticlockwise(), self.heading, self.heading.clockwise()];
        let open =
            sides.into_iter().zip(self.leads).map(|(side, lead)| u8::from(lead > 0) << side as u8);
        self.leads.iter().all(|lead| lead.abs() >= needed).then(|| open.sum())
    }
}

fn share<const MOST: u64>(percent: Whole<0, MOST>) -> f64 {
    percent.0.float() / 100.0
}
