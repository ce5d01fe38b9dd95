//! Queens for scripts and for the worker.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::attempt::OUT_OF_TIME;
use super::method::Mode;
use super::{Attempt, Genome, Method, Outcome, Setup, Tally, Task, attacks, pairs_of, trial};
use crate::Result;
use crate::settings::{Pairs, Whole};
use crate::stepping::{Clock, Program, Timer};

#[derive(Debug, Default, PartialEq, Serialize)]
pub struct Report {
    #[serde(flatten)]
    pub board: Option<Board>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trials: Option<Vec<Tally>>,
}

#[derive(Debug, Default, PartialEq, Serialize)]
pub struct Board {
    pub outcome: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<&'static str>,
    pub rows: Genome,
    pub fitness: u64,
    pub evaluations: u64,
    pub rounds: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solutions: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub distinct: Option<usize>,
    /// The round at which time ran out. A count cannot stop at one.
    #[serde(skip)]
    pub stop: Option<u64>,
}

/// What the worker has to tell.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct News {
    /// From 0 to 1.
    pub share: f64,
    pub is_final: bool,
    pub tallies: Vec<Tally>,
    pub solutions: u64,
    pub rows: Genome,
}

pub fn run(pairs: Pairs, clock: Clock) -> Result<Report> {
    let setup = Setup::read(pairs)?;
    let board = match setup.choices.mode {
        Mode::Trial => {
            return Ok(Report {
                board: None,
                trials: Some(trial::run(&setup, clock, &mut |_| {})),
            });
        }
        Mode::Place => {
            let rows: Genome = setup.choices.rows.0.iter().copied().map(Whole::index).collect();
            let outcome =
                if attacks(&rows) == 0 && !rows.is_empty() { "solved" } else { "unfinished" };
            Board {
                outcome,
                fitness: pairs_of(rows.len()) - attacks(&rows),
                rows,
                ..Board::default()
            }
        }
        Mode::Run => describe(&setup, &attempt(&setup, clock, &mut |_| {})),
    };
    Ok(Report { board: Some(board), trials: None })
}

pub fn link(pairs: Pairs) -> Result<Pairs> {
    Ok(Setup::read(pairs)?.pairs())
}

pub fn work(pairs: Pairs, clock: Clock, tell: &mut dyn FnMut(&News)) -> Result<()> {
    let setup = Setup::read(pairs)?;
    let of_trial = |tallies: &[Tally]| News { tallies: tallies.into(), ..News::default() };
    let of_count = |it: &Attempt| News {
        share: it.share,
        solutions: it.solutions,
        rows: it.rows.clone(),
        ..News::default()
    };
    let last = match setup.choices.mode {
        Mode::Trial => {
            of_trial(&trial::run(&setup, clock, &mut |tallies| tell(&of_trial(tallies))))
        }
        _ => of_count(&attempt(&setup, clock, &mut |attempt| tell(&of_count(attempt)))),
    };
    tell(&News { is_final: true, ..last });
    Ok(())
}

fn attempt(setup: &Setup, clock: Clock, tell: &mut dyn FnMut(&Attempt)) -> Attempt {
    let seconds =
        if setup.choices.stop.is_some() { f64::INFINITY } else { setup.seconds().value() };
    let timer = Timer::start(seconds, clock);
    let mut run = Rc::new(Task::new(setup, setup.choices.method)).start();
    timer.drive(&mut run, |run| tell(run.state()));
    run.into_state()
}

pub fn describe(setup: &Setup, attempt: &Attempt) -> Board {
    let end = attempt.outcome.unwrap_or(OUT_OF_TIME);
    let (outcome, reason) = match end {
        Outcome::Solved => ("solved", None),
        Outcome::Unsolvable => ("unsolvable", None),
        Outcome::GaveUp(why) => ("gave-up", Some(why)),
    };
    let (rows, method) = (
        if outcome == "unsolvable" { Vec::new() } else { attempt.best_rows() },
        setup.choices.method,
    );
    Board {
        outcome,
        reason,
        fitness: pairs_of(rows.len()) - attacks(&rows),
        rows,
        evaluations: attempt.evaluations,
        rounds: attempt.round,
        solutions: (method == Method::Count && reason.is_none()).then_some(attempt.solutions),
        distinct: method.is_genetic().then(|| attempt.sample().distinct),
        stop: (end == OUT_OF_TIME && method != Method::Count).then_some(attempt.round),
    }
}
