//! What the player does, and the hints that go with it.

use super::{Hint, Solving, Warehouse};
use crate::Result;
use crate::history::Travel;
use crate::maze::{Cell, Side};
use crate::number::Count;
use crate::session::Session;
use crate::sokoban::files::lurd;
use crate::sokoban::solve::{Method, Solver};
use crate::sokoban::{Mode, Push};
use crate::stepping::Command;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Step(Side),
    Tap(Cell),
    Travel(Travel),
    Restart,
    Resume,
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
        // While a level is being made, the one on show is about to go.
        let (Ok(game), None) = (&mut self.game, &self.pending) else { return };
        match action {
            Action::Step(side) => game.step(side),
            Action::Tap(cell) => game.tap(cell),
            Action::Travel(way) => game.travel(way),
            Action::Restart => game.restart(),
            Action::Resume => game.resume(),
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
        self.library.note(game, self.place.is_none().then_some(&self.shown));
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
        self.hint.as_ref().and_then(|_| self.game.as_ref().ok()?.advice())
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
}
