//! What the app asks of the salon.

use std::rc::Rc;

use super::{Activity, Mode, Salon};
use crate::Result;
use crate::history::{History, Travel};
use crate::lab::Report;
use crate::number::Count;
use crate::queens::genetic::Breeding;
use crate::queens::lab::{self, News};
use crate::queens::{Setup, Task};
use crate::quiz::Asking;
use crate::session::{Job, Session, news};
use crate::settings::{Choice, Field, List, Pairs, Settings, Whole};
use crate::stepping::{Command, Deadline, Transport};

impl Salon {
    fn begin(&mut self, setup: Setup) {
        (self.activity, self.setup, self.member, self.drag) =
            (Activity::new(&setup), setup, None, None);
        self.history = History::default();
    }
}

impl Session for Salon {
    fn open_link(&mut self, pairs: Pairs) -> Result<()> {
        Setup::read(pairs).map(|setup| self.begin(setup))
    }

    fn pairs(&self) -> Option<Pairs> {
        self.drag.is_none().then(|| self.setup().pairs())
    }

    fn subject(&self) -> String {
        let (choices, queens) = (&self.setup.choices, self.n().of("queen"));
        if choices.mode == Mode::Run {
            format!("{}, {queens}", choices.method.label())
        } else {
            queens
        }
    }

    fn field(&self, name: &str) -> Option<Field> {
        let (setup, mut choices) = (&self.setup, self.setup().choices);
        (choices.budget, choices.seconds) =
            (Some(Whole(setup.budget(choices.method))), Some(setup.seconds()));
        choices.field(name).or_else(|| Breeding::from(setup.parts(choices.method)).field(name))
    }

    fn set(&mut self, name: &str, text: &str) -> Result<()> {
        let mut setup = self.setup();
        if Breeding::NAMES.contains(&name) {
            setup.breeding.set(name, text)
        } else {
            setup.choices.set(name, text)
        }?;
        let Setup { choices, breeding, playback } = &mut setup;
        match name {
            "method" => (*breeding, choices.mode) = (Breeding::default(), Mode::Run),
            "encoding" => (breeding.crossover, breeding.mutation) = (None, None),
            "n" => choices.rows.0.clear(),
            "rows" if !choices.rows.0.is_empty() => choices.n.0 = choices.rows.0.len().wide(),
            // The user's own board starts as the one on show.
            "mode"
                if choices.mode == Mode::Place
                    && choices.rows.0.is_empty()
                    && self.board().0.len() == self.n() =>
            {
                choices.rows = List(self.board().0.iter().map(|row| Whole(row.wide())).collect());
            }
            _ => {}
        }

        choices.stop = None;
        playback.rewind();
        setup.check().map(|()| self.begin(setup))
    }

    fn can_travel(&self, way: Travel) -> Option<bool> {
        matches!(self.activity, Activity::Placing(_)).then(|| self.history.can(way))
    }

    fn travel(&mut self, way: Travel) {
        if let Activity::Placing(rows) = &mut self.activity {
            self.history.travel(way, rows);
        }
    }

    fn transport(&self) -> Option<&dyn Transport> {
        if let Activity::Running(player) = &self.activity { Some(&**player) } else { None }
    }

    fn command(&mut self, command: Command) {
        match &mut self.activity {
            Activity::Running(player) => player.command(command),
            Activity::Working(job, _) => _ = job.take_if(|_| command == Command::Stop),
            Activity::Placing(_) => {}
        }
    }

    fn chore(&self) -> Option<String> {
        self.job().map(|_| {
            if self.setup.choices.mode == Mode::Trial { "Trying seeds" } else { "Counting" }.into()
        })
    }

    fn work(&mut self, elapsed: f64, deadline: Deadline) -> Result<()> {
        if let Activity::Running(player) = &mut self.activity {
            player.work(elapsed, deadline);
            if let Some((milliseconds, attempt)) = player.ahead()
                && milliseconds > 1000.0 * self.setup.seconds().value()
                && self.setup.choices.stop.is_none()
            {
                let (task, shown) = player.shown();
                task.stop.set(attempt.round.max(shown.state().round));
                self.setup.choices.stop = Some(Whole(task.stop.get()));
            }
        }
        Ok(())
    }

    fn result(&self) -> Option<Report> {
        let Activity::Running(player) = &self.activity else { return None };
        let run = Some(player.shown().1).filter(|run| run.is_finished())?;
        Some(Report::Queens(lab::Report {
            board: Some(lab::describe(&self.setup, run.state())),
            trials: None,
        }))
    }

    fn questions(&self, count: usize) -> Asking {
        Rc::new(Task::new(&self.setup, self.setup.choices.method)).questions(count)
    }

    fn job(&self) -> Option<&Job> {
        if let Activity::Working(job, _) = &self.activity { job.as_ref() } else { None }
    }

    fn hear(&mut self, message: &[u8]) -> Result<()> {
        let heard: News = news(message).inspect_err(|_| self.command(Command::Stop))?;
        if let Activity::Working(job, news) = &mut self.activity {
            job.take_if(|_| heard.is_final);
            *news = heard;
        }
        Ok(())
    }
}
