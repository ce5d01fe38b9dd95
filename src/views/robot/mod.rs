//! The robot view. What it does is [`Arena`]'s business.

mod explanation;
mod setup;
mod stage;

use engine::board::Desk;
use engine::maze::Lattice;
use engine::robot::arena::{self, Arena};
use engine::session::Session;

use super::easel::{Easel, Kit, OfMaze, describe};
use super::{Controls, Handle, Panels, View};
use crate::canvas::{Gesture, Pen, robot};

pub struct RobotView {
    handle: Handle<Self>,
    arena: Arena,
    easel: Easel,
}

impl RobotView {
    pub fn new(handle: Handle<Self>) -> Self {
        Self { handle, arena: Arena::default(), easel: Easel::new(Kit::Walls) }
    }

    fn truth(&self) -> arena::OfMaze<'_> {
        let (mission, run) = self.arena.player.shown();
        let (maze, trip) = (&*self.arena.desk.board().maze, run.state());
        // The run on show may be of the maze before, for as long as the new one takes.
        let maze = if maze.lattice() == trip.map.lattice { maze } else { &mission.maze };
        arena::OfMaze { maze, trip, has_heat: self.arena.orders.has_heat }
    }
}

impl OfMaze for RobotView {
    fn parts(&mut self) -> (&mut Easel, &mut Desk) {
        (&mut self.easel, &mut self.arena.desk)
    }
}

impl View for RobotView {
    fn controls(&self) -> &Controls {
        &self.handle
    }

    fn session(&self) -> &dyn Session {
        &self.arena
    }

    fn session_mut(&mut self) -> &mut dyn Session {
        &mut self.arena
    }

    fn press(&mut self, shortcut: &str) -> bool {
        self.easel.press(shortcut)
    }

    fn panels(&self) -> Panels {
        Panels { setup: self.setup(), stage: self.stage(), explanation: self.explanation() }
    }

    fn lattice(&self) -> Lattice {
        self.truth().maze.lattice()
    }

    fn paint(&self, pen: &Pen, board: usize) {
        let truth = self.truth();
        if board == 0 { robot::truth(pen, &truth) } else { robot::map(pen, truth.maze, truth.trip) }
    }

    fn describe(&self, x: usize, y: usize, _: usize) -> String {
        let truth = self.truth();
        let is_here = truth.trip.map.lattice.xy(truth.trip.map.here) == (x, y);
        String::from(if is_here { "robot, " } else { "" }) + &describe(&truth.maze, x, y)
    }

    fn touch(&mut self, gesture: Gesture, _: usize) -> engine::Result<()> {
        self.easel.paint(&mut self.arena.desk, &self.handle, gesture)
    }

    fn boards(&self) -> Vec<String> {
        vec!["The true maze".into(), "The robot’s map".into()]
    }

    fn reaches_walls(&self) -> bool {
        self.easel.reaches_walls()
    }
}
