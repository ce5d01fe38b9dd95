//! Each method's pseudocode, and its steps in words. Stars mark what to stress.

use std::mem::discriminant;

use super::{Attempt, Event, Method, Outcome, Task, attacks, pairs_of};
use crate::number::{Count, decimal};
use crate::settings::Choice;
use crate::stepping::Listing;

/// Generations without a better board, after which a run with few genomes left has stalled.
const STALLED_AFTER: u64 = 300;

impl Method {
    #[must_use]
    pub fn about(self) -> &'static str {
        match self {
            Self::Classic => {
                "A genome is the row of each column’s queen, and its fitness is the pairs that do not attack. Fit parents have more children, so their copies can crowd out all else."
            }
            Self::Ga => {
                "The same algorithm with better parts: permutations rule out attacks along rows, mutation goes for an attacked queen, and duplicates are kept out."
            }
            Self::Hill => {
                "Tries every move of one queen and takes the best. It is quick, and most often ends on a peak that is no solution."
            }
            Self::Anneal => {
                "Tries random moves and takes some bad ones, fewer as it cools, so it can climb down from a false peak."
            }
            Self::MinConflicts => {
                "Places the queens greedily, then moves attacked ones to their least attacked rows. It needs about as few repairs for a million queens as for a hundred."
            }
            Self::Backtrack => {
                "Never places a queen under attack, and takes one back when a column has no safe row. It is sure, but the work explodes with n."
            }
            Self::Count => {
                "Backtracks through every arrangement, with half of them counted as mirror images."
            }
        }
    }

    /// Each line with the kinds of step that light it.
    fn pseudocode(self) -> &'static [(&'static [Event], &'static str)] {
        use Event::{
            Choose, Create, Cross, Evaluate, Improve, Mutate, Place, Refuse, Restart, Retreat,
            Scan, Select, Sideways, Start, Worsen,
        };
        match self {
            Self::Ga | Self::Classic => &[
                (&[Create], "population ← random genomes"),
                (&[], "until one has no attack:"),
                (&[], "  for each mating:"),
                (&[Choose], "    choose parents"),
                (&[Cross], "    cross them into children"),
                (&[Mutate], "    mutate the children, if due"),
                (&[Evaluate], "  evaluate the new genomes"),
                (&[Select], "  select the survivors"),
            ],
            Self::Hill => &[
                (&[Start], "board ← a random one"),
                (&[], "until it has no attack:"),
                (&[Scan(0)], "  try each move of each queen"),
                (&[Improve(0)], "  if the best is better: make it"),
                (&[Sideways(0)], "  if as good, and allowed: make it"),
                (&[Restart], "  else: restart, or give up"),
            ],
            Self::Anneal => &[
                (&[Start], "board ← a random one; T ← 1"),
                (&[], "until it has no attack:"),
                (&[], "  cool T; pick a random move"),
                (&[Improve(0)], "  if it is better: make it"),
                (&[Sideways(0)], "  if it is as good: make it"),
                (&[Worsen(0)], "  with chance e^(−harm/T): make it"),
                (&[Refuse(0)], "  else: leave it"),
            ],
            Self::MinConflicts => &[
                (&[Place(0)], "give each column a safe row, if any"),
                (&[], "until there is no attack:"),
                (&[Scan(0)], "  pick an attacked queen"),
                (&[Improve(0), Sideways(0)], "  move it to its least attacked row"),
                (&[Restart], "  if nothing gains for long: restart"),
            ],
            Self::Backtrack | Self::Count => &[
                (&[Start], "begin with an empty board"),
                (&[], "until every column has a queen:"),
                (&[Place(0)], "  place one on the next safe row"),
                (&[Retreat(0)], "  if none: take the last one back"),
            ],
        }
    }
}

impl Task {
    #[must_use]
    pub fn listing(&self, event: Event) -> Listing {
        let is_lit =
            |kinds: &[Event]| kinds.iter().any(|it| discriminant(it) == discriminant(&event));
        let lines: Vec<_> =
            self.method.pseudocode().iter().map(|&(kinds, line)| (is_lit(kinds), line)).collect();
        Listing::new(&lines, &true)
    }

    #[must_use]
    pub fn sentences(&self, attempt: &Attempt, event: Event) -> Vec<String> {
        let distinct = attempt.sample().distinct;
        let is_stalled = attempt.round - attempt.improved_at >= STALLED_AFTER
            && distinct * 10 <= attempt.population.len()
            && self.method.is_genetic();
        let stall = format!(
            "*Diversity is gone*: {} of {} genomes differ, so crossing makes nothing new. Try mutating more often, or survivors with no duplicates.",
            distinct,
            attempt.population.len()
        );
        [self.sentence(attempt, event)].into_iter().chain(is_stalled.then_some(stall)).collect()
    }

    fn sentence(&self, attempt: &Attempt, event: Event) -> String {
        let (mating, parts) = (&attempt.mating, self.setup.parts(self.method));
        let left = attempt.lines.attacks.of("attack");
        let moved = |column: usize| {
            format!("Moved the queen of column *{column}* to row *{}*", attempt.rows[column])
        };
        match event {
            Event::Start if attempt.rows.is_empty() => "The board starts empty.".into(),
            Event::Start => format!("A random board, with *{left}*."),
            Event::Create => format!("Created *{}* at random.", parts.population.of("genome")),
            Event::Evaluate if attempt.round == 0 => format!(
                "Evaluated them all. The fittest scores *{}* of {}.",
                attempt.population.first().map_or(0, super::Member::fitness).grouped(),
                pairs_of(attempt.n).grouped()
            ),
            Event::Evaluate => format!(
                "Evaluated the *{}* new genomes of generation {}.",
                parts.matings * parts.children,
                attempt.round.grouped()
            ),
            Event::Choose => format!(
                "Mating *{}* of {}. Its parents are chosen: {}.",
                mating.number,
                parts.matings,
                parts.selection.label().to_ascii_lowercase()
            ),
            Event::Cross => "Each child takes its shaded genes from the other parent.".into(),
            Event::Mutate if mating.children.iter().any(|it| it.mutated.is_some()) => {
                "Mutation changed the *ringed* genes.".into()
            }
            Event::Mutate if !attempt.round.is_multiple_of(parts.interval) => {
                format!("No mutation: it comes once in *{}*.", parts.interval.of("generation"))
            }
            Event::Mutate => "By chance, no child was mutated.".into(),
            Event::Select => format!(
                "Generation *{}*: *{}* of its {} new genomes survived.",
                attempt.round.grouped(),
                mating.survivors,
                parts.matings * parts.children
            ),
            Event::Scan(column) => format!("Trying each row for the queen of column *{column}*."),
            Event::Improve(column) => format!("{}, which is better: *{left}*.", moved(column)),
            Event::Sideways(column) => format!("{}, which is no worse: *{left}*.", moved(column)),
            Event::Worsen(column) => format!(
                "{}, though it is worse: *{left}*. The temperature allowed it.",
                moved(column)
            ),
            Event::Refuse(column) => format!(
                "Refused a worse move in column *{column}*, at a temperature of {}.",
                decimal(attempt.temperature, 2)
            ),
            Event::Place(column) => {
                format!("Placed a queen in column *{column}*, on row *{}*.", attempt.rows[column])
            }
            Event::Retreat(column) => format!(
                "Column {} has no safe row left, so took back the queen of column *{column}*.",
                column + 1
            ),
            Event::Restart => format!(
                "It is stuck, so it starts again: restart *{}*.",
                attempt.restarts.grouped()
            ),
            Event::End(Outcome::Solved) => format!(
                "*Solved*: no queen attacks another. It took {}.",
                attempt.evaluations.of("evaluation")
            ),
            Event::End(Outcome::Unsolvable) => {
                format!("*Unsolvable*: {} queens always attack each other.", attempt.n)
            }
            Event::End(Outcome::GaveUp(why)) => format!(
                "*Gave up*: {why}. This is the *best board so far*, with {}.",
                attacks(&attempt.best_rows()).of("attack")
            ),
        }
    }
}
