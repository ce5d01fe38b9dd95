//! A search that runs in the worker, as the page sees it.

use super::{Activity, Warehouse};
use crate::Result;
use crate::number::{Count, decimal};
use crate::session::Job;
use crate::settings::Choice;
use crate::sokoban::files::lurd;
use crate::sokoban::setup::{Own, Setup};
use crate::sokoban::solve::{Method, Progress, Solver, Verdict};
use crate::sokoban::{Level, Mode, Position, Step};
use crate::stepping;

pub struct Solving {
    /// Until it ends.
    pub(super) job: Option<Job>,
    pub start: Position,
    pub progress: Progress,
}

impl Solving {
    pub(super) fn new(level: &Level, start: Position, method: Method) -> Self {
        let own = Some(Own { title: String::new(), plan: level.plan_at(&start) });
        let job = Job::new(&Setup { own, method, ..Setup::default() }.pairs());
        Self { job: Some(job), start, progress: Progress::default() }
    }

    pub(super) fn hear(&mut self, progress: Progress) {
        self.job.take_if(|_| progress.verdict.is_some());
        self.progress = progress;
    }

    pub(super) fn stop(&mut self) {
        if self.job.take().is_some() {
            self.progress.verdict = Some(Verdict::GaveUp("it was stopped".into()));
        }
    }

    /// The best position so far for `fast`, and for the others the one that they are looking at.
    #[must_use]
    pub fn position(&self) -> Position {
        let mut position = self.start.clone();
        if self.job.is_some() && self.progress.expanded > 0 {
            position.player = self.progress.player;
            position.set_boxes(self.progress.boxes.iter().copied());
        }
        position
    }

    /// "1,200 expansions in 0.4 s".
    #[must_use]
    pub fn effort(&self) -> String {
        let seconds = decimal(self.progress.milliseconds / 1000.0, 2);
        format!("{} in {seconds} s", self.progress.expanded.of("expansion"))
    }

    /// Stars mark what to stress.
    #[must_use]
    pub fn sentence(&self) -> String {
        let effort = self.effort();
        match &self.progress.verdict {
            None => "*Searching…*".into(),
            Some(Verdict::Solved(_)) => format!("Found after {effort}."),
            Some(Verdict::Unsolvable) => format!("*Unsolvable* from here, as {effort} proved."),
            Some(Verdict::GaveUp(why)) => format!("*Gave up* after {effort}: {why}."),
        }
    }
}

impl Warehouse {
    /// Puts moves on the timeline, for the player or for the robot, whichever is on show.
    ///
    /// # Errors
    /// If the level cannot be played.
    pub fn replay(&mut self, steps: &[Step], provenance: String) -> Result<()> {
        let mut setup = self.setup();
        setup.display.solution = lurd::text(steps);
        // A link may name a step of a solution that has only now been found.
        if !matches!(self.activity, Activity::Solving(_)) {
            setup.playback.step = stepping::Step(0);
        }
        if !matches!(setup.display.mode, Mode::Robot | Mode::Floor) {
            setup.display.mode = Mode::Replay;
        }
        self.begin(setup)?;
        self.provenance = provenance;
        Ok(())
    }

    pub(super) fn solving(&mut self) -> Option<&mut Solving> {
        match &mut self.activity {
            Activity::Solving(solving) => Some(solving),
            _ => self.hint.as_mut()?.search.as_mut(),
        }
    }

    pub(super) fn hear_progress(&mut self, progress: Progress) -> Result<()> {
        let Some(solving) = self.solving() else { return Ok(()) };
        solving.hear(progress);
        let Some(Verdict::Solved(moves)) = solving.progress.verdict.clone() else { return Ok(()) };
        let (start, found) = (solving.start.clone(), solving.sentence());
        let level = Level::new(self.level()?.plan_at(&start))?;
        let (steps, _) = lurd::replay("The solution", &moves, &level)?;
        if let Ok(game) = &mut self.game {
            game.learn(start, &steps);
        }
        if self.mode() == Mode::Play {
            return Ok(());
        }
        let claim = match self.solver() {
            solver @ (Solver::Pushes | Solver::Moves) => format!("*{}*, proven", solver.label()),
            _ => "*A solution*".into(),
        };
        let (pushes, moves) = (lurd::pushes(&steps).of("push"), steps.len().of("move"));
        self.replay(&steps, format!("{claim}: {pushes} and {moves}. {found}"))
    }
}
