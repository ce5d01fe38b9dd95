//! What every method works on.

use super::Task;
use super::board::{Genome, Lines};
use super::genetic::{Mating, Member};
use crate::number::Count;
use crate::random::Random;
use crate::stepping::{Grain, Process};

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
    pub(super) fn new(n: usize) -> Self {
        Self { n, rounds_per_sample: 1, ..Self::default() }
    }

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
