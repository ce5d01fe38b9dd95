//! The Sokoban view without its pixels.

mod editing;
mod game;
mod levels;
mod library;
mod opening;
mod playing;
mod replay;
mod scene;
mod session;
mod solving;
mod volume;
mod watching;

use std::rc::Rc;

pub use game::Game;
pub use levels::Levels;
pub use library::{Library, Place, Record};
pub use playing::Action;
pub(super) use replay::errand;
pub use replay::{Playing, Replay, Script};
pub use scene::Scene;
pub use solving::Solving;
pub use watching::{SWITCHES, WATCHING_BUDGET, Watching};

use super::files::lurd;
use super::follower::Follower;
use super::setup::{Own, Setup};
use super::solve::Solver;
use super::{Level, Mode, Piece, Plan, Program, Step, Workshop};
use crate::Result;
use crate::error::refuse;
use crate::history::History;
use crate::maze::{Cell, Lattice, Point};
use crate::session::Session;
use crate::stepping::{Player, Transport};

pub enum Activity {
    /// Playing, editing, or waiting for the robot to be given something to do.
    Idle,
    Solving(Solving),
    Watching(Box<Watching>),
    Replaying(Box<Player<Rc<Replay>>>),
    Following(Box<Player<Rc<Follower>>>),
}

/// A hint that has been asked for.
struct Hint {
    /// Unless a solution from here is known.
    search: Option<Solving>,
}

pub struct Warehouse {
    pub library: Library,
    /// Its moves played and its playback are out of date while a game and an activity have them.
    setup: Setup,
    shown: Own,
    /// No level is on show yet, since the last one played may be in a collection that is being read.
    pub is_vacant: bool,
    /// Where the level is in the library.
    pub place: Option<Place>,
    /// Or why the level cannot be played.
    pub game: Result<Game>,
    pub activity: Activity,
    /// A level that is being made from its seed, and the settings that asked for it.
    pending: Option<(Workshop, Setup)>,
    hint: Option<Hint>,
    /// What is known about the solution on show.
    pub provenance: String,
    edits: History<Plan>,
    /// The brush, where it was last, and the plan as it was before.
    stroke: Option<(Option<Piece>, Point, Plan)>,
    /// The first of the two cells of a robot's errand.
    pub errand_start: Option<Cell>,
    /// The node of the search that is pointed at.
    pub pointed: Option<usize>,
}

impl Warehouse {
    #[must_use]
    pub fn title(&self) -> &str {
        &self.shown.title
    }

    #[must_use]
    pub fn lattice(&self) -> Lattice {
        self.shown.plan.lattice()
    }

    #[must_use]
    pub fn mode(&self) -> Mode {
        self.setup.display.mode
    }

    #[must_use]
    pub fn solver(&self) -> Solver {
        self.setup.method.solver
    }

    #[must_use]
    pub fn is_seeded(&self) -> bool {
        self.setup.own.is_none() && self.setup.origin.difficulty.is_some()
    }

    fn level(&self) -> Result<Rc<Level>> {
        self.game.as_ref().map(|game| game.line.level.clone()).map_err(Clone::clone)
    }

    /// The solution that was found or opened, or else the player's own.
    #[must_use]
    pub fn solution(&self) -> Option<Vec<Step>> {
        let (game, given) = (self.game.as_ref().ok()?, &self.setup.display.solution);
        match &self.activity {
            Activity::Watching(watching) if let Some(steps) = watching.solution() => Some(steps),
            _ if !given.is_empty() => Some(lurd::replay("", given, &game.line.level).ok()?.0),
            _ if game.is_won() => Some(game.line.steps.clone()),
            _ => self.library.record(&game.line.level, Record::FewestMoves),
        }
    }

    fn transport_mut(&mut self) -> Option<&mut dyn Transport> {
        match &mut self.activity {
            Activity::Watching(watching) => Some(&mut watching.player),
            Activity::Replaying(player) => Some(&mut **player),
            Activity::Following(player) => Some(&mut **player),
            Activity::Idle | Activity::Solving(_) => None,
        }
    }

    /// The settings as they stand.
    fn setup(&self) -> Setup {
        let mut setup = self.setup.clone();
        setup.display.played = self.game.as_ref().map_or_default(|it| lurd::text(&it.line.steps));
        setup.playback = self.transport().map_or(setup.playback, Transport::playback);
        setup
    }
}

impl Activity {
    /// Replay and the robot first ask the worker for a solution, if there is none.
    fn new(level: Result<Rc<Level>>, setup: &Setup) -> Result<Self> {
        let Setup { method, display, playback, .. } = setup;
        if display.mode == Mode::Edit {
            return Ok(Self::Idle);
        }
        let level = level?;
        let replaying = |start, script| {
            let replay = Rc::new(Replay::new(level.clone(), start, script));
            Self::Replaying(Player::new(replay, playback.clone()).into())
        };
        let driving = |start, program| match display.mode {
            Mode::Floor => Self::Following(
                Player::new(setup.follower(level.clone(), start, program), playback.clone()).into(),
            ),
            _ => replaying(start, Script::Orders(program)),
        };
        let (steps, _) = lurd::replay("solution", &display.solution, &level)?;
        let (start, is_given) =
            (level.start.clone(), !steps.is_empty() || level.is_solved(&level.start));
        Ok(match display.mode {
            Mode::Play | Mode::Edit => Self::Idle,
            Mode::Robot | Mode::Floor if let Some((start, program)) = errand(&level, display)? => {
                driving(start, program)
            }
            Mode::Robot | Mode::Floor if is_given => {
                let program = Program::of(&level, &start, &steps, display.may_reverse);
                driving(start, program)
            }
            Mode::Replay if is_given => replaying(start, Script::Moves(steps)),
            Mode::Solve if method.solver == Solver::None => refuse!("Choose a solver first."),
            Mode::Solve if method.solver.is_watched() => {
                Self::Watching(Watching::new(level, method, playback.clone())?.into())
            }
            _ => {
                let is_usable = !method.solver.is_watched() && method.solver != Solver::None;
                let solver = if is_usable { method.solver } else { Solver::Fast };
                Self::Solving(Solving::new(
                    &level,
                    start,
                    super::solve::Method { solver, ..method.clone() },
                ))
            }
        })
    }
}
