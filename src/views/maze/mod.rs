//! The maze view. What it does is [`Playground`]'s business; this is how it looks and is handled.

mod explanation;
mod input;
mod setup;
mod stage;

use engine::board::Desk;
use engine::maze::Lattice;
use engine::playground::{Activity, Picture, Playground};
use engine::session::Session;

use super::easel::{Easel, Kit, OfMaze, describe};
use super::{Controls, Handle, Panels, View};
use crate::canvas::{Gesture, Pen, maze};

pub struct MazeView {
    handle: Handle<Self>,
    playground: Playground,

    easel: Easel,
    /// The scenario that was chosen last, from 0.
    scenario: usize,
}

impl MazeView {
    pub fn new(handle: Handle<Self>) -> Self {
        Self {
            handle,
            playground: Playground::default(),
            easel: Easel::new(Kit::Inspection),
            scenario: 0,
        }
    }
}

impl OfMaze for MazeView {
    fn parts(&mut self) -> (&mut Easel, &mut Desk) {
        (&mut self.easel, &mut self.playground.desk)
    }
}

impl View for MazeView {
    fn controls(&self) -> &Controls {
        &self.handle
    }

    fn session(&self) -> &dyn Session {
        &self.playground
    }

    fn session_mut(&mut self) -> &mut dyn Session {
        &mut self.playground
    }

    fn press(&mut self, shortcut: &str) -> bool {
        self.walk(shortcut) || self.easel.press(shortcut)
    }

    fn is_ticking(&self) -> bool {
        matches!(&self.playground.activity, Activity::Walking(walk) if walk.is_clock_running())
    }

    fn panels(&self) -> Panels {
        Panels { setup: self.setup(), stage: self.stage(), explanation: self.explanation() }
    }

    fn lattice(&self) -> Lattice {
        self.playground.desk.board().maze.lattice()
    }

    fn paint(&self, pen: &Pen, _: usize) {
        maze::paint(pen, &*self.playground.picture());
    }

    fn describe(&self, x: usize, y: usize, _: usize) -> String {
        describe(&*self.playground.picture(), x, y)
    }

    fn touch(&mut self, gesture: Gesture, _: usize) -> engine::Result<()> {
        self.take_gesture(gesture)
    }

    fn pages(&self) -> Vec<(&'static str, String)> {
        let page = |picture: &dyn Picture| self.svg_of(&|pen, _| maze::paint(pen, picture));
        vec![
            ("The maze", page(&&*self.playground.desk.board().maze)),
            ("The solution", page(&self.playground.solved())),
        ]
    }

    fn reaches_walls(&self) -> bool {
        self.easel.reaches_walls()
    }
}
