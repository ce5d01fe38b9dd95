//! The maze view without its pixels: a board, what is being done on it, and every way to change both.

mod activity;
mod building;
pub(crate) mod lab;
mod overlay;
mod picture;
mod searching;
mod session;
mod setup;
mod sight;
mod solution;
mod walk;

use std::rc::Rc;

pub use activity::Activity;
pub use overlay::Overlay;
pub use picture::{Detail, Picture, Tint, Trail, TrailKind};
pub use searching::{Inspection, Searching};
pub use setup::{Display, Mode, Setup};
pub use sight::{Row, Sight};
pub use walk::Walk;

use crate::board::Desk;
use crate::solve::{Ground, Method, Summary, Trip};
use crate::stepping::{Command, END, Playback, Program, Step};

/// A small maze, part of the way through a search.
const WELCOME: &str = "gen=prim&size=17x13&seed=lantern&loops=45&start=1,10&goal=15,2&step=48";

pub struct Playground {
    pub desk: Desk,
    /// Its playback and its trail are out of date while an activity has them.
    setup: Setup,
    pub activity: Activity,
}

impl Default for Playground {
    fn default() -> Self {
        let (desk, rest) = Desk::welcome(WELCOME);
        let setup = Setup::read(rest).unwrap_or_default();
        Self { activity: Activity::new(desk.board(), &setup), desk, setup }
    }
}

impl Playground {
    pub fn mode(&self) -> Mode {
        self.setup.display.mode
    }

    pub fn method(&self) -> &Method {
        &self.setup.method
    }

    pub fn picture(&self) -> Box<dyn Picture + '_> {
        self.activity.picture(self.desk.board())
    }

    /// The maze with its cheapest path, at full speed.
    pub fn solved(&self) -> impl Picture {
        let maze = &self.desk.board().maze;
        let trip = Rc::new(Trip::cheapest(
            &Ground::new(maze.clone(), self.method()).into(),
            self.method(),
            None,
        ));
        picture::Solved(maze, Summary::new(&trip, &trip.start().finish()).path)
    }

    /// Puts the start and the goal at the two ends of the longest path.
    pub fn stretch(&mut self) {
        if let Activity::Measuring(run) = &self.activity
            && run.is_finished()
        {
            self.desk.move_ends(run.state().ends);
        }
    }

    pub fn setup(&self) -> Setup {
        let mut setup = self.setup.clone();
        self.activity.record_in(&mut setup);
        setup
    }

    /// Starts the same activity from its beginning.
    pub fn restart(&mut self) {
        let mut setup = self.setup();
        rewind(&mut setup);
        self.begin(setup);
        if self.mode() == Mode::Build {
            self.activity.command(Command::Play);
        }
    }

    fn begin(&mut self, setup: Setup) {
        self.activity.restart(self.desk.board(), &setup);
        self.setup = setup;
    }
}

/// A finished search stays finished, so that a change shows its effect at once.
fn rewind(setup: &mut Setup) {
    if setup.playback.step != Step(END) || setup.display.mode != Mode::Search {
        setup.playback.step = Playback::default().step;
    }
    setup.display.trail.clear();
}

impl Mode {
    /// A new file or another search takes the view away from the generator.
    fn after_a_change(self) -> Self {
        if matches!(self, Self::Build | Self::Character) { Self::Search } else { self }
    }
}
