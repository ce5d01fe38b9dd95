//! What every method works on, and how one is started.

use std::cell::Cell;
use std::rc::Rc;

use super::board::{Genome, Lines, is_solution};
use super::genetic::{Mating, Member, evolve};
use super::{Method, Setup, annealing, backtracking, climbing, counting, min_conflicts};
use crate::number::Count;
use crate::random::Random;
use crate::stepping::{Grain, Process, Program, Run, step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Solved,
    Unsolvable,
    /// With the reason.
    GaveUp(&'static str),
}

pub(super) const OUT_OF_TIME: Outcome = Outcome::GaveUp("it has run out of time");

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Event {
    #[default]
    Start,
    Create,
    Evaluate,
    Choose,
    Cross,
    Mutate,
    Select,
    /// Each of these names a column.
    Scan(usize),
    Improve(usize),
    Sideways(usize),
    Worsen(usize),
    Refuse(usize),
    Place(usize),
    Retreat(usize),
    Restart,
    End(Outcome),
}

/// The run at one of its rounds, in attacking pairs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sample {
    pub round: u64,
    pub best: u64,
    /// The population's mean, or the board's own.
    pub typical: f64,
    pub distinct: usize,
}

const MOST_SAMPLES: usize = 128;

#[derive(Default)]
pub struct Attempt {
    pub n: usize,
    /// The board of a method that has only one, as far as it is filled.
    pub rows: Genome,
    pub(super) lines: Lines,
    /// The complete board with the fewest attacks so far.
    pub best: Option<Member>,
    pub evaluations: u64,
    /// Generations, or steps.
    pub round: u64,
    pub improved_at: u64,
    pub restarts: u64,
    pub temperature: f64,
    pub solutions: u64,
    /// How much of a count is done, from 0 to 1.
    pub share: f64,
    /// Fittest first.
    pub population: Vec<Member>,
    pub mating: Mating,
    pub history: Vec<Sample>,
    pub outcome: Option<Outcome>,
    rounds_per_sample: u64,
}

impl Process for Attempt {
    type Event = Event;

    fn gauge(&self) -> usize {
        self.population
            .first()
            .map_or(self.lines.attacks, |fittest| fittest.attacks)
            .min(u32::MAX.into())
            .index()
    }
}

impl Attempt {
    #[must_use]
    pub fn sample(&self) -> Sample {
        let total = self.population.iter().map(|member| member.attacks).sum::<u64>().float();
        let typical = if self.population.is_empty() {
            self.lines.attacks.float()
        } else {
            total / self.population.len().float()
        };
        let best = self.best.as_ref().map_or(self.lines.attacks, |best| best.attacks);
        Sample { round: self.round, best, typical, distinct: Member::distinct(&self.population) }
    }

    /// Whether the best so far is a solution.
    pub(super) fn is_solved(&self) -> bool {
        self.best.as_ref().is_some_and(|best| best.attacks == 0)
    }

    /// Notes the board, or the fittest member, and gives the grain of the step that led to it.
    pub(super) fn note_best(&mut self) -> Grain {
        let (rows, attacks) = self
            .population
            .first()
            .map_or((&self.rows, self.lines.attacks), |it| (&it.rows, it.attacks));
        if self.best.as_ref().is_some_and(|best| best.attacks <= attacks) {
            return Grain::Expansion;
        }
        (self.best, self.improved_at) = (Some(Member::new(rows.clone(), attacks)), self.round);
        Grain::Layer
    }

    /// Begins a round, unless a budget is spent.
    pub(super) fn next_round(&mut self, task: &Task) -> Result<(), Outcome> {
        if self.round.is_multiple_of(self.rounds_per_sample) {
            self.history.push(self.sample());
            if self.history.len() > MOST_SAMPLES {
                self.history = self.history.iter().step_by(2).copied().collect();
                self.rounds_per_sample *= 2;
            }
        }
        if self.round >= task.budget || self.evaluations >= task.allowance {
            return Err(Outcome::GaveUp("it has used its budget"));
        } else if self.round >= task.stop.get() {
            return Err(OUT_OF_TIME);
        }
        self.round += 1;
        Ok(())
    }

    /// A queen on a random row of each column.
    pub(super) fn scatter(&mut self, random: &mut Random) {
        self.rows = (0..self.n).map(|_| random.below(self.n)).collect();
        self.lines.count(&self.rows);
        self.evaluations += 1;
    }

    /// Moves a queen, and tells the step by what that does to the attacks.
    pub(super) fn move_queen(&mut self, column: usize, row: usize) -> Event {
        let before = self.lines.attacks;
        self.lines.shift(&mut self.rows, column, row);
        [Event::Improve, Event::Sideways, Event::Worsen]
            [(self.lines.attacks.cmp(&before) as isize + 1).cast_unsigned()](column)
    }

    /// The best board so far. One that was never complete gets the rows that are left.
    #[must_use]
    pub fn best_rows(&self) -> Genome {
        let mut rows = self.best.as_ref().map_or(&self.rows, |best| &best.rows).clone();
        let mut is_free = vec![true; self.n];
        for &row in &rows {
            is_free[row] = false;
        }
        rows.extend((0..self.n).filter(|&row| is_free[row]).take(self.n - rows.len()));
        rows
    }
}

/// One method on one seed.
pub struct Task {
    pub setup: Setup,
    pub method: Method,
    pub(super) seed: String,
    pub(super) budget: u64,
    pub(super) allowance: u64,
    /// The round at which time has run out. Whoever keeps the time sets it.
    pub(super) stop: Cell<u64>,
}

impl Task {
    pub(super) fn new(setup: &Setup, method: Method) -> Self {
        let stop = setup.choices.stop.map_or(u64::MAX, |stop| stop.0).into();
        let (seed, budget) = (setup.choices.seed.clone(), setup.budget(method));
        Self { setup: setup.clone(), method, seed, budget, allowance: u64::MAX, stop }
    }
}

impl Program for Rc<Task> {
    type State = Attempt;

    fn grains(&self) -> [&'static str; 3] {
        match self.method {
            Method::Ga | Method::Classic => ["By phase", "By generation", "By improvement"],
            _ => ["By line", "By step", "By improvement"],
        }
    }

    fn start(&self) -> Run<Attempt> {
        let (task, n) = (self.clone(), self.setup.choices.n.index());
        Run::new(
            Attempt { n, rounds_per_sample: 1, ..Attempt::default() },
            async move |watcher, attempt| {
                let (task, random) = (&*task, &mut Random::new(&task.seed, "queens"));
                let ended = match task.method {
                    _ if n == 2 || n == 3 => Err(Outcome::Unsolvable),
                    Method::Ga | Method::Classic => evolve(watcher, attempt, task, random).await,
                    Method::Hill => climbing::climb(watcher, attempt, task, random).await,
                    Method::Anneal => annealing::anneal(watcher, attempt, task, random).await,
                    Method::MinConflicts => {
                        min_conflicts::repair(watcher, attempt, task, random).await
                    }
                    Method::Backtrack => backtracking::backtrack(watcher, attempt, task).await,
                    Method::Count => {
                        step!(watcher, attempt, Grain::Layer, Event::Start);
                        counting::count(watcher, attempt, task).await
                    }
                };
                // Counted afresh, so that no method's own books can call a board solved.

                let outcome = match ended {
                    Ok(()) if is_solution(&attempt.best_rows()) => Outcome::Solved,
                    Ok(()) => Outcome::GaveUp("its board has an attack, which is a bug"),
                    Err(outcome) => outcome,
                };
                attempt.outcome = Some(outcome);
                Event::End(outcome)
            },
        )
    }
}
