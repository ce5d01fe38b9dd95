//! What the player does, and the hints that go with it.

use super::{Activity, Hint, Solving, Warehouse};
use crate::Result;
use crate::history::Travel;
use crate::maze::{Cell, Side};
use crate::number::Count;
use crate::session::Session;
use crate::settings::Choice;
use crate::sokoban::files::lurd;
use crate::sokoban::solve::{Method, Progress, Solver, Verdict};
use crate::sokoban::{Mode, Push, Step};
use crate::stepping::{self, Command};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Step(Side),
    Tap(Cell),
    Travel(Travel),
    Restart,
    Hint,
}

impl Warehouse {
    /// # Errors
    /// If the robot is sent where it cannot go.
    pub fn act(&mut self, action: Action) -> Result<()> {
        match (self.mode(), action) {
            (Mode::Play, _) => self.play(action),

            (Mode::Robot, Action::Tap(cell)) => return self.send_robot(cell),
            _ => {}
        }
        Ok(())
    }

    pub(super) fn play(&mut self, action: Action) {
        let Ok(game) = &mut self.game else { return };
        match action {
            Action::Step(side) => game.step(side),
            Action::Tap(cell) => game.tap(cell),
            Action::Travel(way) => game.travel(way),
            Action::Restart => game.restart(),
            Action::Hint => {
                let is_needed = game.advice().is_none() && !game.is_won();
                let method = Method { solver: Solver::Fast, ..self.setup.method.clone() };
                let search = || Solving::new(&game.line.level, game.line.position.clone(), method);
                self.hint = Some(Hint { search: is_needed.then(search) });
                return;
            }
        }
        // A hint lasts until a box moves.
        let is_walk = matches!(action, Action::Step(_) | Action::Tap(_))
            && game.line.steps.last().is_none_or(|step| !step.is_push);
        self.hint.take_if(|_| !is_walk);
        self.library.note(&game.line.level, &game.line.steps, game.is_won());
    }

    /// The first tap is where the robot starts, and the second where it goes.
    fn send_robot(&mut self, cell: Cell) -> Result<()> {
        let Some(start) = self.errand_start.take() else {
            self.errand_start =
                Some(cell).filter(|&cell| self.level().is_ok_and(|it| it.is_floor(cell)));
            return Ok(());
        };
        let [(x, y), (to_x, to_y)] = [start, cell].map(|cell| self.shown.plan.lattice().xy(cell));
        self.change("errand", &format!("{x},{y} {to_x},{to_y}"))?;
        self.command(Command::Play);
        Ok(())
    }

    pub(super) fn hinted(&self) -> Option<Push> {
        self.hint.as_ref().and(self.game.as_ref().ok()?.advice())
    }

    /// How the game stands. Stars mark what to stress.
    #[must_use]
    pub fn sentence(&self) -> String {
        let game = match &self.game {
            Ok(_) if self.mode() == Mode::Edit => return "*The level can be played.*".into(),
            Ok(game) => game,
            Err(why) => return why.0.clone(),
        };
        let (level, steps) = (&game.line.level, &game.line.steps);
        if game.is_won() {
            format!(
                "*Solved*, in {} and {}.",
                steps.len().of("move"),
                lurd::pushes(steps).of("push")
            )
        } else if let Some(&cell) = level.stranded.first() {
            format!("*Unsolvable*: {} is walled off.", level.plan.lattice().name(cell))
        } else if let Some(&lost) = game.lost_boxes().first() {
            let why = if level.is_dead[lost] {
                "can reach no goal from there"
            } else {
                "can never move again"
            };
            format!("*This position is lost*: the box on {} {why}.", level.name(lost))
        } else if let Some(Push { from, side }) = self.hinted() {
            format!("Push the box on *{}* *{}*.", level.name(from), side.word())
        } else if let Some(Hint { search: Some(search) }) = &self.hint {
            search.sentence()
        } else if game.held().is_some() {
            "Now choose a dotted square to push the box to.".into()
        } else {
            let left = level.start.boxes().len() - level.packed(&game.line.position);
            format!("Push every box onto a goal: *{}* to go.", left.of("box"))
        }
    }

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
        let level = crate::sokoban::Level::new(self.level()?.plan_at(&start))?;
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
