//! What the panels say of the board: sentences and charts.

use super::{Activity, Mode, Salon};
use crate::chart::{Chart, Places, Series};
use crate::number::{Count, decimal};
use crate::queens::{Attempt, Method, attacks, pairs_of, trial};

impl Salon {
    /// Stars mark what to stress.
    #[must_use]
    pub fn sentences(&self) -> Vec<String> {
        let n = self.n();
        vec![match &self.activity {
            Activity::Running(player) => {
                let (task, run) = player.shown();
                return task.sentences(run.state(), run.event());
            }
            Activity::Placing(rows) => match attacks(rows) {
                0 => "*Solved*: no queen attacks another.".into(),
                count => format!(
                    "Fitness *{}* of {}, with *{}*.",
                    (pairs_of(n) - count).grouped(),
                    pairs_of(n).grouped(),
                    count.of("attacking pair")
                ),
            },
            Activity::Working(job, news) if self.setup.choices.mode == Mode::Trial => {
                let (done, all) =
                    (news.tallies.first().map_or(0, |it| it.runs), self.setup.choices.seeds.0);
                let stopped =
                    if job.is_none() && !news.is_final { ", before it was stopped" } else { "" };
                format!(
                    "Each method has tried *{}* of {} on {}{stopped}.",
                    done.grouped(),
                    all.of("seed"),
                    n.of("queen")
                )
            }
            Activity::Working(_, news) if news.is_final && (news.share >= 1.0 || n < 4) => {
                format!("A board of {n} has *{}*.", news.solutions.of("solution"))
            }
            Activity::Working(job, news) => {
                let state = if job.is_some() { "Counting" } else { "*Stopped early*" };
                format!(
                    "{state}: {} in the first {}%.",
                    news.solutions.of("solution"),
                    decimal(news.share * 100.0, 0)
                )
            }
        }]
    }

    #[must_use]
    pub fn charts(&self) -> Vec<Chart> {
        match &self.activity {
            Activity::Running(player) if player.shown().0.method != Method::Backtrack => {
                course(player.shown().1.state())
            }
            Activity::Working(_, news) if self.setup.choices.mode == Mode::Trial => {
                trial::charts(&self.setup, &news.tallies).into()
            }
            _ => Vec::new(),
        }
    }
}

/// Fitness along the run so far, and for a GA its diversity.
fn course(attempt: &Attempt) -> Vec<Chart> {
    let mut samples = attempt.history.clone();
    samples.extend(attempt.best.as_ref().map(|_| attempt.sample()));
    samples.dedup_by_key(|sample| sample.round);
    let is_genetic = !attempt.population.is_empty();
    let chart = |title: &str, unit, series| Chart {
        title: title.into(),
        place_unit: if is_genetic { "Generation" } else { "Step" },
        unit,
        places: Places::Along(samples.iter().map(|sample| sample.round.float()).collect()),
        series,
    };
    let series = |name, value: &dyn Fn(usize) -> f64| {
        Series::new(name, (0..samples.len()).map(|it| Some(value(it).into())))
    };
    let (best, typical) = (|it: usize| samples[it].best.float(), |it: usize| samples[it].typical);
    if !is_genetic {
        return vec![chart(
            "Attacks",
            "attacking pairs",
            vec![series("Best", &best), series("Now", &typical)],
        )];
    }
    let most = pairs_of(attempt.n).float();
    vec![
        chart(
            "Fitness",
            "pairs that do not attack",
            vec![series("Best", &|it| most - best(it)), series("Mean", &|it| most - typical(it))],
        ),
        chart(
            "Diversity",
            "distinct genomes",
            vec![series("Distinct", &|it| samples[it].distinct.float())],
        ),
    ]
}
