//! What the app asks of the warehouse.

use super::{Action, Activity, Hint, Script, WATCHING_BUDGET, Warehouse};
use crate::Result;
use crate::error::refuse;
use crate::history::Travel;
use crate::lab::{Report, SokobanReport};
use crate::maze::Lattice;
use crate::opening::Contents;
use crate::session::{Job, Saving, Session, news};
use crate::settings::{Field, Pairs, Settings, Whole, parse};
use crate::sokoban::files::lurd;
use crate::sokoban::follower::Conditions;
use crate::sokoban::setup::{Display, Origin, Setup};
use crate::sokoban::solve::Method;
use crate::sokoban::{Difficulty, Mode};
use crate::stepping::{Command, Deadline, END, Playback, Step, Task, Transport, done};

const LEVEL: Saving =
    Saving::new("level.xsb", "The level", "As plain text, for any Sokoban program.");
const SOLUTION: Saving =
    Saving::new("solution.txt", "The solution", "As LURD: small letters walk, and capitals push.");
const PROGRAM: Saving =
    Saving::new("program.txt", "The robot’s program", "Its commands, as one line of text.");
const C_ARRAY: Saving =
    Saving::new("program.c", "The robot’s program in C", "Its commands, as an array.");

impl Warehouse {
    /// Starts what the settings ask for, on the same level.
    pub(super) fn begin(&mut self, setup: Setup) -> Result<()> {
        self.activity = Activity::new(self.level(), &setup)?;
        (self.setup, self.hint, self.errand_start, self.pointed) = (setup, None, None, None);
        Ok(())
    }

    pub(super) fn change(&mut self, name: &str, text: &str) -> Result<()> {
        let mut setup = self.setup();
        if Method::NAMES.contains(&name) {
            setup.method.set(name, text)?;
            let is_watching = setup.display.mode == Mode::Solve && setup.method.solver.is_watched();
            if setup.display.mode == Mode::Solve && !is_watching {
                setup.display.mode = Mode::Play;
            } else if !is_watching {
                self.setup.method = setup.method;
                return Ok(());
            }
        } else if Conditions::NAMES.contains(&name) {
            setup.conditions.set(name, text)?;
        } else {
            setup.display.set(name, text)?;
            if (setup.display.mode == Mode::Floor) != (self.mode() == Mode::Floor) {
                setup.playback = Playback::in_moments(setup.display.mode == Mode::Floor);
            }
            if name == "mode"
                && matches!(setup.display.mode, Mode::Replay | Mode::Robot | Mode::Floor)
            {
                setup.display.solution = lurd::text(&self.solution().unwrap_or_default());
                setup.display.errand.clear();
            }
        }
        // A finished search stays finished, so that a change shows its effect at once.
        if name == "mode" || name == "errand" || setup.playback.step != Step(END) {
            setup.playback.step = Step(0);
        }
        self.begin(setup)
    }
}

impl Session for Warehouse {
    fn open_link(&mut self, pairs: Pairs) -> Result<()> {
        self.open(Setup::read(pairs)?.0)
    }

    fn open_files(&mut self, contents: Contents) -> Result<String> {
        match contents {
            Contents::Levels(levels) => self.open_levels(*levels),
            Contents::Solution(moves) => self.open_solution(&moves),
            _ => refuse!("This is not a Sokoban level."),
        }
    }

    fn pairs(&self) -> Option<Pairs> {
        self.is_settled().then(|| self.setup().pairs())
    }

    fn pairs_to_share(&self) -> Option<Pairs> {
        let mut pairs = self.pairs()?;
        if matches!(self.mode(), Mode::Play | Mode::Edit) {
            pairs.take("solution");
        }
        Some(pairs)
    }

    fn is_settled(&self) -> bool {
        self.stroke.is_none() && self.pending.is_none() && !self.is_vacant
    }

    fn subject(&self) -> String {
        self.title().into()
    }

    fn field(&self, name: &str) -> Option<Field> {
        let setup = self.pending.as_ref().map_or(&self.setup, |pending| &pending.1);
        let budget = setup.method.budget.or(Some(Whole(WATCHING_BUDGET)));
        let difficulty = setup.origin.difficulty.or(Some(Difficulty::Medium));
        match name {
            "size" => Some(Field::of("size", "Size", &self.shown.plan.lattice())),
            "title" => Some(Field::of("title", "Title", &self.shown.title)),
            _ => Method { budget, ..setup.method.clone() }
                .field(name)
                .or_else(|| Origin { difficulty, ..setup.origin.clone() }.field(name))
                .or_else(|| setup.display.field(name))
                .or_else(|| setup.conditions.field(name)),
        }
    }

    fn set(&mut self, name: &str, text: &str) -> Result<()> {
        self.wait_for_level();
        match name {
            "size" => self.resize(parse::<Lattice>(name, text)?),
            "title" => {
                self.shown.title = text.replace(['\n', '\r'], " ");
                self.keep_drawing();
                Ok(())
            }
            "show-dead" => self.setup.display.set(name, text),
            "level" => self.choose(
                self.place.map_or(0, |it| it.0),
                parse::<Whole<1, 10_000_000>>(name, text)?.index() - 1,
            ),
            "seed" | "difficulty" => {
                let mut origin = self.setup.origin.clone();
                origin.difficulty.get_or_insert(Difficulty::Medium);
                origin.set(name, text)?;
                self.open(Setup {
                    origin: Origin { number: Whole(1), ..origin },
                    ..self.fresh_setup()
                })
            }
            "played" => {
                let setup = self.setup();
                self.open(Setup {
                    display: Display { played: text.into(), ..setup.display },
                    ..setup
                })
            }
            _ => self.change(name, text),
        }
    }

    fn can_travel(&self, way: Travel) -> Option<bool> {
        match (self.mode(), &self.game) {
            (Mode::Play, Ok(game)) => Some(game.can_travel(way)),
            (Mode::Edit, _) => Some(self.edits.can(way)),
            _ => None,
        }
    }

    fn travel(&mut self, way: Travel) {
        match self.mode() {
            Mode::Play => self.play(Action::Travel(way)),
            Mode::Edit => self.revisit(way),
            _ => {}
        }
    }

    fn transport(&self) -> Option<&dyn Transport> {
        match &self.activity {
            Activity::Watching(watching) => Some(&watching.player),
            Activity::Replaying(player) => Some(&**player),
            Activity::Following(player) => Some(&**player),
            Activity::Idle | Activity::Solving(_) => None,
        }
    }

    fn command(&mut self, command: Command) {
        if command == Command::Stop {
            self.pending = None;
            self.open_bookmark();
            if let Some(solving) = self.solving() {
                solving.stop();
            }
        }
        if let Some(transport) = self.transport_mut() {
            transport.command(command);
        }
    }

    fn chore(&self) -> Option<String> {
        let making = self.pending.as_ref().map(|_| "Making a level".into());
        let reading = self.is_vacant.then(|| "Reading your collections".into());
        making.or(reading).or_else(|| self.job().map(|_| "Solving".into()))
    }

    fn is_busy(&self) -> bool {
        self.pending.is_some()
            || !self.library.is_read()
            || self.transport().is_some_and(Transport::is_busy)
            || matches!(&self.activity, Activity::Watching(watching) if watching.is_busy())
    }

    fn work(&mut self, elapsed: f64, deadline: Deadline) -> Result<()> {
        self.read_library(deadline);
        if let Some(plan) = self.pending.as_mut().and_then(|pending| pending.0.work(deadline))
            && let Some((_, setup)) = self.pending.take()
        {
            self.enter(setup, Some(plan))?;
        }
        if let Some(transport) = self.transport_mut() {
            transport.work(elapsed, deadline);
        }
        if let Activity::Watching(watching) = &mut self.activity {
            watching.work(deadline);
        }
        Ok(())
    }

    fn job(&self) -> Option<&Job> {
        match (&self.activity, &self.hint) {
            (Activity::Solving(solving), _) | (_, Some(Hint { search: Some(solving) })) => {
                solving.job.as_ref()
            }
            _ => None,
        }
    }

    fn hear(&mut self, message: &[u8]) -> Result<()> {
        let progress = news(message).inspect_err(|_| self.command(Command::Stop))?;
        self.hear_progress(progress)
    }

    fn result(&self) -> Option<Report> {
        let steps = match (self.mode(), &self.game) {
            (Mode::Play, Ok(game)) if game.is_won() => game.line.steps.clone(),
            (Mode::Replay, _) => self.solution()?,
            _ => return None,
        };
        let (solution, level) = (lurd::text(&steps), self.level().ok()?);
        let is_solved = level.is_solved(&lurd::replay("", &solution, &level).ok()?.1);
        let (solution, pushes) = (Some(solution), Some(lurd::pushes(&steps)));
        Some(Report::Sokoban(SokobanReport {
            outcome: Some(if is_solved { "solved" } else { "unfinished" }),
            solution,
            pushes,
            title: self.title().into(),
            ..SokobanReport::default()
        }))
    }

    fn savings(&self) -> Vec<Saving> {
        let has_program = self.mode() == Mode::Robot && self.transport().is_some();
        let offers = [
            (LEVEL, !self.is_vacant),
            (SOLUTION, self.solution().is_some()),
            (PROGRAM, has_program),
            (C_ARRAY, has_program),
        ];
        offers.into_iter().filter(|offer| offer.1).map(|offer| offer.0).collect()
    }

    fn save(&self, saving: Saving) -> Option<Task<'static, Result<String>>> {
        Some(done(Ok(match (saving, &self.activity) {
            (LEVEL, _) => format!("{}Title: {}\n", self.shown.plan.text(), self.shown.title),
            (SOLUTION, _) => lurd::text(&self.solution()?) + "\n",
            (_, Activity::Replaying(player))
                if let Script::Orders(program) = &player.shown().0.script =>
            {
                if saving == C_ARRAY {
                    program.c_array()
                } else {
                    program.text() + "\n"
                }
            }
            _ => return None,
        })))
    }
}
