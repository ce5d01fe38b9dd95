//! What the app asks of the arena.

use super::{Arena, mission};
use crate::Result;
use crate::board::Change;
use crate::board::Desk;
use crate::generate::Recipe;
use crate::history::Travel;
use crate::lab::Report;
use crate::opening::Contents;
use crate::quiz::Asking;
use crate::robot::Kind;
use crate::robot::rover::Faults;
use crate::robot::setup::Setup;
use crate::session::{Job, Session, news};
use crate::settings::{Choice, Field, Pairs, Settings};
use crate::stepping::{Command, Deadline, Playback, Task, Transport};

impl Session for Arena {
    fn open_link(&mut self, pairs: Pairs) -> Result<()> {
        Setup::check_shape(pairs.get("shape"))?;
        self.desk.open_link(pairs, |rest| Setup::read(rest).map(drop))
    }

    fn open_files(&mut self, contents: Contents) -> Result<String> {
        let mazes = contents.into_mazes()?;
        self.desk.open_files(mazes)
    }

    fn pairs(&self) -> Option<Pairs> {
        Some(self.setup().added_to(self.desk.pairs()?))
    }

    fn pairs_at_leisure(&self) -> Option<Task<'static, Pairs>> {
        let (setup, board) = (self.setup(), self.desk.board().clone());
        Some(Box::pin(async move { setup.added_to(board.pack().await) }))
    }

    fn subject(&self) -> String {
        if self.orders.has_table { "Every strategy" } else { self.orders.strategy.label() }.into()
    }

    fn field(&self, name: &str) -> Option<Field> {
        self.desk
            .recipe()
            .field(name)
            .or_else(|| self.orders.field(name))
            .or_else(|| self.faults.field(name))
    }

    fn stage(&self) -> Option<String> {
        Some(self.field("table")?.text)
    }

    fn set(&mut self, name: &str, text: &str) -> Result<()> {
        if Recipe::NAMES.contains(&name) {
            Setup::check_shape((name == "shape").then_some(text))?;
            return self.desk.set(name, text);
        }
        if Faults::NAMES.contains(&name) {
            self.faults.set(name, text)
        } else {
            self.orders.set(name, text)
        }?;
        match name {
            "wheels" => self.begin(Setup {
                playback: Playback::in_moments(self.faults.has_wheels),
                ..self.setup()
            }),
            "heat" => {}
            "table" | "seeds" | "pace" | "turn-time" => self.forget_scores(),
            _ => self.begin_again(self.setup()),
        }
        Ok(())
    }

    fn desk(&self) -> Option<&Desk> {
        Some(&self.desk)
    }

    fn travel(&mut self, way: Travel) {
        self.desk.travel(way);
    }

    fn transport(&self) -> Option<&dyn Transport> {
        Some(&self.player)
    }

    fn command(&mut self, command: Command) {
        if command == Command::Stop {
            self.desk.stop();
            self.job = None;
        }
        self.player.command(command);
    }

    fn chore(&self) -> Option<String> {
        self.desk.chore().or_else(|| self.job.as_ref().map(|_| "Comparing".into()))
    }

    fn is_busy(&self) -> bool {
        self.desk.is_busy() || self.player.is_busy() || self.is_table_due
    }

    fn work(&mut self, elapsed: f64, deadline: Deadline) -> Result<()> {
        match self.desk.work(deadline, self.player.has_arrived())? {
            Some(Change::Replaced(Some(rest))) => self.begin(Setup::read(rest)?),
            Some(Change::Replaced(None)) => self.begin_again(self.setup()),
            Some(Change::Edited) => {
                self.player.switch_to(mission(&self.desk, &self.orders, &self.faults));
                self.forget_scores();
            }
            None => {}
        }
        if self.is_table_due
            && self.is_settled()
            && let Some(pairs) = self.pairs()
        {
            (self.job, self.is_table_due) = (Some(Job::new(&pairs)), false);
        }
        self.player.work(elapsed, deadline);
        Ok(())
    }

    fn result(&self) -> Option<Report> {
        let (mission, run) = self.player.shown();
        run.is_finished().then(|| Report::Robot(crate::robot::lab::describe(run.state(), mission)))
    }

    fn questions(&self, count: usize) -> Asking {
        self.player.shown().0.questions(count)
    }

    fn job(&self) -> Option<&Job> {
        self.job.as_ref()
    }

    fn hear(&mut self, message: &[u8]) -> Result<()> {
        self.scores = news(message).inspect_err(|_| self.job = None)?;
        self.job.take_if(|_| self.scores.len() == <&Kind>::ALL.len());
        Ok(())
    }
}
