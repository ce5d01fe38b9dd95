//! What the app asks of the stadium.

use super::{Activity, Stadium};
use crate::board::Desk;
use crate::board::{Bundle, Change};
use crate::compare::setup::{Design, Setup};
use crate::compare::{Mode, Race};
use crate::error::refuse;
use crate::generate::Recipe;
use crate::history::Travel;
use crate::lab::{CompareReport, Report};
use crate::number::Count;
use crate::opening::Contents;
use crate::session::{Job, Saving, Session, news};
use crate::settings::{Choice, Control, Field, List, Pairs, Settings, Value, Whole};
use crate::solve::Moves;
use crate::stepping::{Command, Deadline, Task, Transport, done};
use crate::{Error, Result};

const RUNS: Saving = Saving::new(
    "runs.csv",
    "Every run as CSV",
    "A row for each solver on each maze, for a spreadsheet.",
);
/// The settings of a search that every entrant has in common.
const SHARED: [&str; 3] = ["moves", "corners", "budget"];

impl Stadium {
    fn open_many(&mut self, files: Bundle) -> String {
        let (mut setup, news) = (self.setup(), files.links.len().of("maze"));
        (setup.files, setup.design.mode) = (Some(files.into()), Mode::Experiment);
        self.begin(setup);
        news
    }

    /// With what `auto` and the empty lists stand for.
    fn resolved_design(&self) -> Design {
        let (mut design, recipe) = (self.setup.design.clone(), self.desk.recipe());
        if design.generators.0.is_empty() {
            design.generators = List(vec![recipe.generator]);
        }
        if design.sizes.0.is_empty() {
            design.sizes = List(vec![recipe.size]);
        }
        if let Activity::Studying(study) = &self.activity {
            let kinds = if self.is_generating() {
                design.generators.0.len() * design.sizes.0.len()
            } else {
                1
            };
            design.mazes = Some(Whole((study.progress().1 / kinds).wide()));
        }
        design
    }
}

impl Session for Stadium {
    fn open_link(&mut self, pairs: Pairs) -> Result<()> {
        self.desk.open_link(pairs, |rest| Setup::read(rest).map(drop))
    }

    fn open_files(&mut self, contents: Contents) -> Result<String> {
        let mazes = contents.into_mazes()?;
        if let Some(bundle) = mazes.bundle {
            return Ok(self.open_many(bundle));
        }
        let has_scenarios = !mazes.lists.is_empty();
        let news = self.desk.open_files(mazes)?;
        (self.setup.files, self.setup.design.mazes) = (None, None);
        if has_scenarios {
            (self.setup.method.moves, self.setup.design.mode) = (Moves::Eight, Mode::Experiment);
        }
        Ok(news)
    }

    fn pairs(&self) -> Option<Pairs> {
        Some(self.setup().added_to(self.desk.pairs()?))
    }

    fn subject(&self) -> String {
        self.mode().label().into()
    }

    fn field(&self, name: &str) -> Option<Field> {
        let method = if SHARED.contains(&name) { &self.setup.method } else { &self.variant };
        let of_design = || self.resolved_design().field(name);
        let mut field = self
            .desk
            .recipe()
            .field(name)
            .or_else(|| method.resolved().field(name))
            .or_else(of_design)?;
        if let (Control::Ticks(choices), "solvers") = (&mut field.control, name) {
            let all = self.setup.design.entrants.0.iter().map(|it| (it.text(), it.label()));
            choices.extend(all.filter(|(text, _)| text.contains(':')));
        }
        Some(field)
    }

    fn set(&mut self, name: &str, text: &str) -> Result<()> {
        let mut setup = self.setup();
        match name {
            _ if Recipe::NAMES.contains(&name) => {
                self.desk.set(name, text)?;
                self.setup.files = None;
                self.setup.method.suit(self.desk.recipe().shape);
                return Ok(());
            }
            _ if Design::NAMES.contains(&name) => setup.design.set(name, text)?,
            _ if SHARED.contains(&name) => setup.method.set(name, text)?,
            _ => return self.variant.set(name, text),
        }
        setup.check().map(|()| self.begin_again(setup))
    }

    fn desk(&self) -> Option<&Desk> {
        Some(&self.desk)
    }

    fn travel(&mut self, way: Travel) {
        self.desk.travel(way);
    }

    fn transport(&self) -> Option<&dyn Transport> {
        if let Activity::Racing(player) = &self.activity { Some(&**player) } else { None }
    }

    fn command(&mut self, command: Command) {
        if command == Command::Stop {
            self.desk.stop();
            if std::mem::take(&mut self.is_study_due) {
                self.activity = Activity::new(&self.desk, &self.setup);
            }
        }
        match (&mut self.activity, command) {
            (Activity::Racing(player), _) => player.command(command),
            (Activity::Studying(study), Command::Stop) => study.job = None,
            (Activity::Studying(study), Command::Play)
                if study.progress().0 < study.progress().1 =>
            {
                study.resume();
            }
            _ => {}
        }
    }

    fn chore(&self) -> Option<String> {
        match &self.activity {
            Activity::Studying(study) if study.job.is_some() => {
                let (done, all) = study.progress();
                Some(format!("{} of {}", done.grouped(), all.of("maze")))
            }
            _ => self.desk.chore(),
        }
    }

    fn is_busy(&self) -> bool {
        self.desk.is_busy() || self.is_study_due || self.transport().is_some_and(Transport::is_busy)
    }

    fn work(&mut self, elapsed: f64, deadline: Deadline) -> Result<()> {
        let is_ready = !matches!(&self.activity, Activity::Racing(player) if !player.has_arrived());
        match (self.desk.work(deadline, is_ready)?, &mut self.activity) {
            (Some(Change::Replaced(Some(rest))), _) => self.begin(Setup::read(rest)?),
            (Some(Change::Edited), Activity::Racing(player))
                if let Ok(race) = Race::new(self.desk.board(), &self.setup) =>
            {
                player.switch_to(race.into());
            }
            (Some(_), _) => self.begin_again(self.setup()),
            (None, _) if self.is_study_due => self.begin(self.setup()),
            (None, _) => {}
        }
        if let Activity::Racing(player) = &mut self.activity {
            player.work(elapsed, deadline);
            if player.take_found_nothing() {
                refuse!("These searches never differ on this maze.");
            }
        }
        Ok(())
    }

    fn job(&self) -> Option<&Job> {
        if let Activity::Studying(study) = &self.activity { study.job.as_ref() } else { None }
    }

    fn hear(&mut self, message: &[u8]) -> Result<()> {
        let heats = news(message).inspect_err(|_| self.command(Command::Stop))?;
        if let Activity::Studying(study) = &mut self.activity {
            study.hear(heats);
        }
        Ok(())
    }

    fn obstacle(&self) -> Option<&Error> {
        let Activity::Idle(why) = &self.activity else { return None };
        (!self.is_study_due).then_some(why)
    }

    fn result(&self) -> Option<Report> {
        let Activity::Studying(study) = &self.activity else { return None };
        let (done, mazes) = study.progress();
        (done == mazes).then(|| {
            Report::Compare(CompareReport {
                mazes,
                rows: study.results.rows.clone(),
                ..CompareReport::default()
            })
        })
    }

    fn savings(&self) -> Vec<Saving> {
        if let Activity::Studying(_) = self.activity { vec![RUNS] } else { Vec::new() }
    }

    fn save(&self, _: Saving) -> Option<Task<'static, Result<String>>> {
        let Activity::Studying(study) = &self.activity else { return None };
        Some(done(Ok(study.csv())))
    }
}
