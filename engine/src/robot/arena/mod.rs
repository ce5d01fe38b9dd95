//! The robot view without its pixels.

mod pictures;
mod session;

use std::rc::Rc;

pub use pictures::{OfMap, OfMaze};

use super::rover::Faults;
use super::setup::Setup;
use super::{Kind, Mission, Orders, Score, scores};
use crate::board::Desk;
use crate::chart::Chart;
use crate::session::Job;
use crate::settings::Choice;
use crate::stepping::{Player, Transport};

const WELCOME: &str = "gen=prim&size=9x9&seed=scout&loops=50&step=34";

pub struct Arena {
    pub desk: Desk,
    pub orders: Orders,
    pub faults: Faults,
    pub player: Player<Rc<Mission>>,
    scores: Vec<Score>,
    job: Option<Job>,
    /// The table is wanted, and its job waits for the board to settle.
    is_table_due: bool,
}

impl Default for Arena {
    fn default() -> Self {
        let (desk, rest) = Desk::welcome(WELCOME);
        let Setup { orders, faults, playback } = Setup::read(rest).unwrap_or_default();
        let player = Player::new(mission(&desk, &orders, &faults), playback);
        Self { desk, orders, faults, player, scores: Vec::new(), job: None, is_table_due: false }
    }
}

fn mission(desk: &Desk, orders: &Orders, faults: &Faults) -> Rc<Mission> {
    let (maze, seed) = (desk.board().maze.clone(), desk.board().recipe.seed.clone());
    Rc::new(Mission {
        maze,
        orders: orders.clone(),
        faults: faults.clone(),
        seed,
        keeps_path: false,
    })
}

impl Arena {
    /// All strategies as far as they are known: the rows of a table, a chart, and then a verdict.
    #[must_use]
    pub fn comparison(&self) -> (Vec<Vec<String>>, Option<Chart>, Vec<String>) {
        let (scores, task) = (&self.scores, self.orders.task);
        let verdict = match &self.job {
            _ if scores.len() == <&Kind>::ALL.len() => scores::verdict(scores, task),
            None if !self.is_table_due => vec!["*Stopped* before every strategy had run.".into()],
            _ => vec!["Running every strategy on this maze…".into()],
        };
        (scores::table(scores), scores::chart(scores, task), verdict)
    }

    fn setup(&self) -> Setup {
        Setup {
            orders: self.orders.clone(),
            faults: self.faults.clone(),
            playback: self.player.playback(),
        }
    }

    fn begin(&mut self, Setup { orders, faults, playback }: Setup) {
        self.player = Player::new(mission(&self.desk, &orders, &faults), playback);
        (self.orders, self.faults) = (orders, faults);
        self.forget_scores();
    }

    fn begin_again(&mut self, mut setup: Setup) {
        setup.playback.rewind();
        self.begin(setup);
    }

    fn forget_scores(&mut self) {
        (self.scores, self.job, self.is_table_due) = (Vec::new(), None, self.orders.has_table);
    }
}
