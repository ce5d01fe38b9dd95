//! One method on one seed, and how it is started.

use std::cell::Cell;
use std::rc::Rc;

use super::board::is_solution;
use super::genetic::evolve;
use super::{
    Attempt, Event, Method, Outcome, Setup, annealing, backtracking, climbing, counting,
    min_conflicts,
};
use crate::random::Random;
use crate::stepping::{Grain, Program, Run, step};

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
        Run::new(Attempt::new(n), async move |watcher, attempt| {
            let (task, random) = (&*task, &mut Random::new(&task.seed, "queens"));
            let ended = match task.method {
                _ if n == 2 || n == 3 => Err(Outcome::Unsolvable),
                Method::Ga | Method::Classic => evolve(watcher, attempt, task, random).await,
                Method::Hill => climbing::climb(watcher, attempt, task, random).await,
                Method::Anneal => annealing::anneal(watcher, attempt, task, random).await,
                Method::MinConflicts => min_conflicts::repair(watcher, attempt, task, random).await,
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
        })
    }
}
