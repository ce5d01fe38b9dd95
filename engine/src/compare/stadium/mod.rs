//! The compare view without its pixels.

mod session;
mod study;

use std::rc::Rc;

pub use study::Study;

use super::entrant::Entrant;
use super::setup::Setup;
use super::{Mode, Race};
use crate::board::Desk;
use crate::error::refuse;
use crate::generate::Recipe;
use crate::settings::{Choice, Pairs};
use crate::solve::Method;
use crate::stepping::{Player, Transport};
use crate::{Error, Result};

/// With loops and mud, since in a perfect maze every solver finds the same path.
const WELCOME: &str = "gen=prim&size=21x15&seed=derby&loops=70&mud=20&mode=race&step=70\
    &solvers=bfs,ucs,greedy,astar&sizes=10x10,20x20,30x30,40x40&mazes=25";

pub enum Activity {
    Racing(Box<Player<Rc<Race>>>),
    Studying(Box<Study>),
    /// The settings do not suit the maze, for this reason.
    Idle(Error),
}

pub struct Stadium {
    pub desk: Desk,
    /// Its playback is out of date while a race has it.
    setup: Setup,
    pub activity: Activity,
    /// A solver that is being given settings of its own, before it is entered.
    pub variant: Method,
    /// An experiment waits for the link of its board, which the worker needs.
    is_study_due: bool,
}

impl Default for Stadium {
    fn default() -> Self {
        let (desk, rest) = Desk::welcome(WELCOME);
        let setup = Setup::read(rest).unwrap_or_default();
        Self {
            activity: Activity::new(&desk, &setup),
            desk,
            setup,
            variant: Method::default(),
            is_study_due: false,
        }
    }
}

impl Activity {
    fn new(desk: &Desk, setup: &Setup) -> Self {
        let activity = match setup.design.mode {
            Mode::Race => Race::new(desk.board(), setup)
                .map(|race| Self::Racing(Player::new(race.into(), setup.playback.clone()).into())),
            Mode::Experiment => Study::new(desk, setup).map(|study| Self::Studying(study.into())),
        };
        activity.unwrap_or_else(Self::Idle)
    }
}

impl Stadium {
    pub fn mode(&self) -> Mode {
        self.setup.design.mode
    }

    /// Whether an experiment would make its own mazes, and not use opened ones.
    pub fn is_generating(&self) -> bool {
        self.setup.files.is_none() && !self.desk.is_own()
    }

    /// Puts the opened mazes aside. Undo brings back a single one.
    ///
    /// # Errors
    /// If the generator does not suit the board.
    pub fn generate_instead(&mut self) -> Result<()> {
        (self.setup.files, self.setup.design.mazes) = (None, None);
        self.begin(self.setup());
        if self.desk.is_own() {
            self.desk.set("gen", Recipe::default().generator.name())
        } else {
            Ok(())
        }
    }

    /// Enters [`Self::variant`].
    ///
    /// # Errors
    /// If it is entered already, or there is no room.
    pub fn enter_variant(&mut self) -> Result<()> {
        let (entrant, mut setup) = (Entrant::of(&self.variant, &self.setup.method), self.setup());
        if setup.design.entrants.0.contains(&entrant) || self.variant.solver.name() == "none" {
            refuse!("Choose a solver or a setting that is not in the list yet.");
        }
        setup.design.entrants.0.push(entrant);
        setup.check().map(|()| self.begin_again(setup))
    }

    /// Goes to the first step of the race at which two lanes differ.
    pub fn seek_split(&mut self) {
        if let Activity::Racing(player) = &mut self.activity {
            player.seek_first(|race, run| race.has_split(run.state()));
        }
    }

    /// The maze view's settings for a run of the experiment, counted maze by maze.
    ///
    /// # Errors
    /// If there is no experiment, or its maze cannot be built.
    pub fn link_to_run(&self, run: usize) -> Result<Pairs> {
        let Activity::Studying(study) = &self.activity else { refuse!("There is no such run.") };
        study.link_to_run(run)
    }

    fn setup(&self) -> Setup {
        let mut setup = self.setup.clone();
        if let Activity::Racing(player) = &self.activity {
            setup.playback = player.playback();
        }
        setup
    }

    fn begin(&mut self, setup: Setup) {
        self.is_study_due = setup.design.mode == Mode::Experiment && !self.desk.is_settled();
        if !self.is_study_due {
            self.activity = Activity::new(&self.desk, &setup);
        } else if !matches!(self.activity, Activity::Studying(_)) {
            self.activity = Activity::Idle(Error("Getting the maze ready.".into()));
        }
        self.setup = setup;
    }

    fn begin_again(&mut self, mut setup: Setup) {
        setup.playback.rewind();
        self.begin(setup);
    }
}
