//! What the app asks of the playground.

use super::{Activity, Mode, Playground, Setup, rewind};
use crate::board::Change;
use crate::board::Desk;
use crate::formats::walled_text;
use crate::generate::Recipe;
use crate::history::Travel;
use crate::lab::{MazeReport, Report};
use crate::opening::Contents;
use crate::quiz::{Asking, refusal};
use crate::session::{NO_QUIZ, Saving, Session};
use crate::settings::{Choice, Field, Pairs, Settings};
use crate::solve::{Method, Moves, Solver, trace};
use crate::stepping::{Command, Deadline, Step, Task, Transport};
use crate::{Error, Result};

const WALLS: Saving = Saving::new(
    "maze.txt",
    "Walled text",
    "The walls, start and goal as plain text, for other programs.",
);
const TRACE: Saving = Saving::new(
    "trace.csv",
    "Trace as CSV",
    "A row for each expansion of this search, for a spreadsheet.",
);

impl Session for Playground {
    fn open_link(&mut self, pairs: Pairs) -> Result<()> {
        self.desk.open_link(pairs, |rest| Setup::read(rest).map(drop))
    }

    fn open_files(&mut self, contents: Contents) -> Result<String> {
        let mazes = contents.into_mazes()?;
        let mut news = self.desk.open_files(mazes)?;
        if self.desk.board().scenarios.is_some() {
            self.setup.method.moves = Moves::Eight;
            news += ", set to 8 moves like their costs";
        }
        self.setup.display.mode = self.mode().after_a_change();
        Ok(news)
    }

    fn pairs(&self) -> Option<Pairs> {
        Some(self.setup().added_to(self.desk.pairs()?))
    }

    fn pairs_at_leisure(&self) -> Option<Task<'static, Pairs>> {
        let (setup, board) = (self.setup(), self.desk.board().clone());
        Some(Box::pin(async move { setup.added_to(board.pack().await) }))
    }

    fn subject(&self) -> String {
        match self.mode() {
            Mode::Search if self.setup.method.solver == Solver::NONE => "A maze",
            Mode::Search => self.setup.method.solver.label(),
            Mode::Build => self.desk.recipe().generator.label(),
            Mode::Walk => "Walk the maze",
            Mode::Character => "A maze’s character",
        }
        .into()
    }

    fn field(&self, name: &str) -> Option<Field> {
        let (method, display) = (self.setup.method.resolved(), &self.setup.display);
        self.desk
            .recipe()
            .field(name)
            .or_else(|| method.field(name))
            .or_else(|| display.field(name))
    }

    fn set(&mut self, name: &str, text: &str) -> Result<()> {
        if Recipe::NAMES.contains(&name) {
            self.desk.set(name, text)?;
            self.setup.method.suit(self.desk.recipe().shape);
            return Ok(());
        }
        let mut setup = self.setup();
        if Method::NAMES.contains(&name) {
            setup.method.set(name, text)?;
            setup.display.mode = setup.display.mode.after_a_change();
            match name {
                "textbook" => (setup.method.order, setup.method.ties) = (None, None),
                "solver" => setup.method.weight = None,
                _ => {}
            }
            rewind(&mut setup);
        } else {
            setup.display.set(name, text)?;
        }
        if name == "mode" {
            (setup.playback.step, setup.display.trail) = (Step(0), String::new());
        }
        self.begin(setup);
        Ok(())
    }

    fn desk(&self) -> Option<&Desk> {
        Some(&self.desk)
    }

    fn travel(&mut self, way: Travel) {
        self.desk.travel(way);
    }

    fn transport(&self) -> Option<&dyn Transport> {
        match &self.activity {
            Activity::Searching(searching) => Some(&searching.player),
            Activity::Building(player) => Some(&**player),
            _ => None,
        }
    }

    fn command(&mut self, command: Command) {
        if command == Command::Stop {
            self.desk.stop();
        }
        self.activity.command(command);
    }

    fn chore(&self) -> Option<String> {
        self.desk.chore()
    }

    fn is_busy(&self) -> bool {
        self.desk.is_busy() || self.activity.is_busy()
    }

    fn work(&mut self, elapsed: f64, deadline: Deadline) -> Result<()> {
        match self.desk.work(deadline, self.activity.has_arrived())? {
            Some(Change::Replaced(Some(rest))) => self.begin(Setup::read(rest)?),
            Some(Change::Replaced(None)) => self.restart(),
            Some(Change::Edited) => {
                self.setup = self.setup();
                self.activity.follow_edit(self.desk.board(), &self.setup);
            }
            None => {}
        }
        self.activity.work(elapsed, deadline)
    }

    fn result(&self) -> Option<Report> {
        let Activity::Searching(searching) = &self.activity else { return None };
        Some(Report::Maze(MazeReport {
            search: Some(searching.summary()?.clone()),
            ..Default::default()
        }))
    }

    fn obstacle(&self) -> Option<&Error> {
        if let Activity::Idle(why) = &self.activity { why.as_ref() } else { None }
    }

    fn questions(&self, count: usize) -> Asking {
        let Activity::Searching(searching) = &self.activity else { return refusal(NO_QUIZ) };
        searching.trip().questions(count)
    }

    fn savings(&self) -> Vec<Saving> {
        let has_trace = matches!(self.activity, Activity::Searching(_));
        let is_square = self.desk.board().maze.lattice().is_square();
        is_square.then_some(WALLS).into_iter().chain(has_trace.then_some(TRACE)).collect()
    }

    fn save(&self, saving: Saving) -> Option<Task<'static, Result<String>>> {
        if let (TRACE, Activity::Searching(searching)) = (saving, &self.activity) {
            return Some(Box::pin(trace(searching.trip().clone())));
        }
        let maze = self.desk.board().maze.clone();
        (saving == WALLS).then(|| Box::pin(async move { Ok(walled_text(&maze).await) }) as _)
    }
}
