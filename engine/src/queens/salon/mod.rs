//! The queens view without its pixels.

mod commentary;
mod session;

use std::rc::Rc;

use super::lab::News;
pub use super::method::Mode;
use super::{Event, Genome, Method, Setup, Task};
use crate::history::{History, Memento};
use crate::number::Count;
use crate::session::Job;
use crate::settings::{List, Pairs, Whole};
use crate::stepping::{Player, Transport};

/// The classic GA, on a seed that takes a few hundred generations.
const WELCOME: &str = "method=ga-classic&seed=16&step=11";

pub enum Activity {
    Running(Box<Player<Rc<Task>>>),
    /// A count or a trial, with the worker's job until it ends.
    Working(Option<Job>, News),
    Placing(Genome),
}

pub struct Salon {
    /// Its playback and its rows are out of date while an activity has them.
    setup: Setup,
    pub activity: Activity,
    /// The member of the population that is on the board, if not the fittest.
    pub member: Option<usize>,
    history: History<Genome>,
    /// The column whose queen is being dragged, and the board as it was before.
    drag: Option<(usize, Genome)>,
}

impl Memento for Genome {
    type Document = Self;

    fn restore(self, rows: &mut Self) -> Self {
        std::mem::replace(rows, self)
    }

    fn bytes(&self) -> usize {
        size_of_val(&**self)
    }
}

impl Default for Salon {
    fn default() -> Self {
        let setup =
            Pairs::from_link(WELCOME).and_then(Setup::read).expect("the welcome is a sound link");
        Self {
            activity: Activity::new(&setup),
            setup,
            member: None,
            history: History::default(),
            drag: None,
        }
    }
}

impl Activity {
    fn new(setup: &Setup) -> Self {
        let choices = &setup.choices;
        match choices.mode {
            Mode::Place if choices.rows.0.is_empty() => {
                Self::Placing((0..choices.n.index()).collect())
            }
            Mode::Place => {
                Self::Placing(choices.rows.0.iter().copied().map(Whole::index).collect())
            }
            Mode::Run if choices.method != Method::Count => Self::Running(
                Player::new(Rc::new(Task::new(setup, choices.method)), setup.playback.clone())
                    .into(),
            ),
            _ => Self::Working(Some(Job::new(&setup.pairs())), News::default()),
        }
    }
}

impl Salon {
    /// The settings as they stand.
    #[must_use]
    pub fn setup(&self) -> Setup {
        let mut setup = self.setup.clone();
        match &self.activity {
            Activity::Running(player) => setup.playback = player.playback(),
            Activity::Placing(rows) => {
                setup.choices.rows = List(rows.iter().map(|row| Whole(row.wide())).collect());
            }
            Activity::Working(..) => {}
        }
        setup
    }

    #[must_use]
    pub fn n(&self) -> usize {
        self.setup.choices.n.index()
    }

    /// The queens on show, from the left, and the column that the step is about.
    #[must_use]
    pub fn board(&self) -> (&[usize], Option<usize>) {
        let run = match &self.activity {
            Activity::Placing(rows) => return (rows, self.drag.as_ref().map(|drag| drag.0)),
            Activity::Working(_, news) => return (&news.rows, None),
            Activity::Running(player) => player.shown().1,
        };
        let attempt = run.state();
        let member = self.member.and_then(|place| attempt.population.get(place));
        let best = attempt.best.as_ref().filter(|_| run.is_finished());
        let rows =
            member.or(best).or(attempt.population.first()).map_or(&attempt.rows, |it| &it.rows);
        match run.event() {
            Event::Scan(column)
            | Event::Improve(column)
            | Event::Sideways(column)
            | Event::Worsen(column)
            | Event::Refuse(column)
            | Event::Place(column)
            | Event::Retreat(column) => (rows, Some(column)),
            _ => (rows, None),
        }
    }

    /// Moves a column's queen. A drag keeps to the column that it began in.
    pub fn drag_queen(&mut self, column: usize, row: usize) {
        if let Activity::Placing(rows) = &mut self.activity {
            let last = rows.len() - 1;
            let column = self.drag.get_or_insert_with(|| (column.min(last), rows.clone())).0;
            rows[column] = row.min(last);
        }
    }

    /// A drag that is not `kept` is taken back.
    pub fn end_drag(&mut self, is_kept: bool) {
        if let (Activity::Placing(rows), Some((_, before))) = (&mut self.activity, self.drag.take())
        {
            if !is_kept {
                *rows = before;
            } else if *rows != before {
                self.history.record(before);
            }
        }
    }
}
