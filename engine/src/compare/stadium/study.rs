//! An experiment as the page sees it, while the worker runs it.

use crate::Result;
use crate::board::Desk;
use crate::compare::course::Course;
use crate::compare::experiment::Heat;
use crate::compare::lab::SKIPPED;
use crate::compare::setup::Setup;
use crate::compare::{Results, Sorting, Table, tables};
use crate::error::refuse;
use crate::session::Job;
use crate::settings::{Pairs, Settings};

pub struct Study {
    setup: Setup,
    link: Pairs,
    course: Course,
    heats: Vec<Heat>,
    pub(super) job: Option<Job>,
    pub results: Results,
    /// Of the means, and of the runs.
    pub tables: [Table; 2],
}

impl Study {
    pub(super) fn new(desk: &Desk, setup: &Setup) -> Result<Self> {
        let (board, pairs) = (desk.board(), desk.board_pairs());
        let course =
            Course::new(&pairs, &board.recipe, desk.is_own().then(|| board.clone()), setup)?;
        let (link, setup) = (setup.added_to(pairs), setup.clone());
        let (heats, results, tables) = Default::default();
        let mut study = Self { setup, link, course, heats, job: None, results, tables };
        study.resume();
        study.hear(Vec::new());
        Ok(study)
    }

    /// How many mazes are done, and how many there are.
    #[must_use]
    pub fn progress(&self) -> (usize, usize) {
        (self.heats.len(), self.course.count)
    }

    pub fn resume(&mut self) {
        let mut link = self.link.clone();
        link.put(SKIPPED, self.heats.len().to_string());
        self.job = Some(Job::new(&link));
    }

    pub fn sort(&mut self, table: usize, sorting: Sorting) {
        self.tables[table] = match table {
            0 => Table::of_means(&self.results.rows, sorting),
            _ => Table::of_runs(&self.setup.labels(), &self.course, &self.heats, sorting),
        };
    }

    pub(super) fn hear(&mut self, heats: Vec<Heat>) {
        self.heats.extend(heats);
        self.job.take_if(|_| self.heats.len() >= self.course.count);
        self.results = Results::new(&self.setup, &self.course, &self.heats);
        (0..2).for_each(|table| self.sort(table, self.tables[table].sorting));
    }

    pub(super) fn csv(&self) -> String {
        tables::csv(&self.results.rows, &self.course, &self.heats)
    }

    pub(super) fn link_to_run(&self, run: usize) -> Result<Pairs> {
        let methods = self.setup.methods();
        if run / methods.len() >= self.course.count {
            refuse!("That run is of an earlier experiment.");
        }
        let mut pairs = self.course.pairs(run / methods.len())?;
        methods[run % methods.len()].write(&mut pairs);
        pairs.put("step", "end");
        Ok(pairs)
    }
}
