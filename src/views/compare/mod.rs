//! The compare view. What it does is [`Stadium`]'s business.

mod experiment;
mod race;
mod setup;

use engine::board::Desk;
use engine::compare::stadium::{Activity, Stadium};
use engine::maze::Lattice;
use engine::playground::Picture;
use engine::session::Session;

use super::easel::{Easel, Kit, OfMaze, describe};
use super::{Controls, Handle, Panels, View};
use crate::canvas::{Gesture, Pen, maze};
use crate::widgets::panels::{caution, section};

pub struct CompareView {
    handle: Handle<Self>,
    stadium: Stadium,
    easel: Easel,
}

impl CompareView {
    pub fn new(handle: Handle<Self>) -> Self {
        Self { handle, stadium: Stadium::default(), easel: Easel::new(Kit::Costs) }
    }

    fn picture(&self, lane: usize) -> Box<dyn Picture + '_> {
        let maze = &*self.stadium.desk.board().maze;
        match &self.stadium.activity {
            Activity::Racing(player) if lane < player.shown().0.labels.len() => {
                let (race, run) = player.shown();
                Box::new(race.sight(run.state(), lane, maze))
            }
            _ => Box::new(maze),
        }
    }
}

impl OfMaze for CompareView {
    fn parts(&mut self) -> (&mut Easel, &mut Desk) {
        (&mut self.easel, &mut self.stadium.desk)
    }
}

impl View for CompareView {
    fn controls(&self) -> &Controls {
        &self.handle
    }

    fn session(&self) -> &dyn Session {
        &self.stadium
    }

    fn session_mut(&mut self) -> &mut dyn Session {
        &mut self.stadium
    }

    fn press(&mut self, shortcut: &str) -> bool {
        self.easel.press(shortcut)
    }

    fn panels(&self) -> Panels {
        let (stage, explanation) = match &self.stadium.activity {
            Activity::Racing(player) => (self.lanes(player), self.commentary(player)),
            Activity::Studying(study) => (self.results(study), self.findings(study)),
            Activity::Idle(why) => (
                vec![
                    self.handle.toolbar(&self.stadium, self.easel.tools(&self.handle)),
                    self.handle.board(self, 0, "The maze"),
                ],
                vec![section("Nothing to compare", vec![caution(&why.0)])],
            ),
        };
        Panels { setup: self.setup(), stage, explanation }
    }

    fn lattice(&self) -> Lattice {
        self.stadium.desk.board().maze.lattice()
    }

    fn paint(&self, pen: &Pen, lane: usize) {
        maze::paint(pen, &*self.picture(lane));
    }

    fn describe(&self, x: usize, y: usize, lane: usize) -> String {
        describe(&*self.picture(lane), x, y)
    }

    fn touch(&mut self, gesture: Gesture, _: usize) -> engine::Result<()> {
        self.easel.paint(&mut self.stadium.desk, &self.handle, gesture)
    }

    fn boards(&self) -> Vec<String> {
        if let Activity::Racing(player) = &self.stadium.activity {
            player.shown().0.labels.clone()
        } else {
            vec![String::new()]
        }
    }

    fn reaches_walls(&self) -> bool {
        self.easel.reaches_walls()
    }
}
