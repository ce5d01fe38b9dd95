//! A quiz on matings: what child comes of two parents, and how fit is it?

use std::rc::Rc;

use itertools::Itertools;

use super::Mating;
use super::parts::Crossover;

use crate::number::Count;
use crate::queens::{Event, Genome, Task, attacks, pairs_of};
use crate::quiz::{Answer, Asking, ask, refusal};

const MOST_QUEENS: usize = 16;

impl Task {
    pub(crate) fn questions(self: &Rc<Self>, count: usize) -> Asking {
        if !self.method.is_genetic() || self.setup.choices.n.index() > MOST_QUEENS {
            return refusal(&format!(
                "The quiz is on matings, so it needs a genetic algorithm and at most {MOST_QUEENS} queens."
            ));
        }
        let crossover = self.setup.parts(self.method).crossover;
        ask(self.clone(), count, move |_, _, after| match after.event() {
            Event::Cross => crossing(&after.state().mating, crossover),
            // A lucky first generation ends the run before any mating.
            Event::Evaluate if after.state().is_solved() && after.state().round == 0 => {
                Some(scoring(&after.state().population.last()?.rows))
            }
            Event::Mutate => Some(scoring(&after.state().mating.children[0].rows)),
            _ => None,
        })
    }
}

fn crossing(
    Mating { parents, children, .. }: &Mating,
    crossover: Crossover,
) -> Option<(String, Vec<Answer>)> {
    let (first, second) = (&parents[0].0.rows, &parents.get(1)?.0.rows);
    let (child, cut) = (&children[0].rows, children[0].cut.clone());
    let rule = match crossover {
        Crossover::OnePoint => {
            "The child has the second parent’s genes there, and the first’s elsewhere."
        }
        Crossover::Pmx => {
            "The child has the second parent’s genes there. Each row that one displaces goes to where that one was."
        }
        Crossover::Uniform | Crossover::None => return None,
    };
    let splice = |outer: &Genome, inner: &Genome, from: usize| {
        [&outer[..from], &inner[from..cut.end], &outer[cut.end..]].concat()
    };
    let guesses = [
        splice(second, first, cut.start),
        splice(first, second, cut.start.saturating_sub(1)),
        splice(first, second, cut.start),
        first.clone(),
    ];
    let (reason, mut answers) =
        (format!("{rule} That gives *{}*.", genes(child)), Vec::<Answer>::new());
    for rows in guesses.iter().chain([child]) {
        if let Err(slot) = answers.binary_search_by(|other| other.label.cmp(&genes(rows))) {
            answers.insert(slot, answer(genes(rows), rows == child, &reason));
        }
    }
    let prompt = format!(
        "The parents are *{}* and *{}*, and the cut takes columns {} to {}, counted from 0. What is the first child?",
        genes(first),
        genes(second),
        cut.start,
        cut.end - 1
    );
    (answers.len() > 1).then_some((prompt, answers))
}

fn scoring(rows: &Genome) -> (String, Vec<Answer>) {
    let (all, attacking) = (pairs_of(rows.len()), attacks(rows));
    let reason = format!(
        "It has {} among {all}, so its fitness is *{}*.",
        attacking.of("attacking pair"),
        all - attacking
    );
    // The right one has no fixed place among the four.
    let fewest = attacking.saturating_sub(rows[0].wide() % 4);
    let answers = (fewest..=all)
        .take(4)
        .map(|guess| answer((all - guess).to_string(), guess == attacking, &reason));
    (
        format!(
            "A genome has the rows *{}*. What is its fitness: how many pairs do not attack?",
            genes(rows)
        ),
        answers.collect(),
    )
}

fn answer(label: String, is_right: bool, reason: &str) -> Answer {
    Answer { label, cell: None, is_offered: true, is_right, reason: reason.into() }
}

fn genes(rows: &[usize]) -> String {
    rows.iter().join(" ")
}
