//! Min-conflicts from a greedy start, after Minton, Johnston, Philips and Laird.

use super::{Attempt, Event, Outcome, Task};
use crate::number::Count;
use crate::random::{Lowest, Random};
use crate::stepping::{Grain, Watcher, step};

/// Repairs in a row that gain nothing, before it starts again.
const PATIENCE: u64 = 100;

pub async fn repair(
    watcher: &mut Watcher<Attempt>,
    attempt: &mut Attempt,
    task: &Task,
    random: &mut Random,
) -> Result<(), Outcome> {
    step!(watcher, attempt, Grain::Layer, Event::Start);
    loop {
        let mut attacked = place_greedily(watcher, attempt, random).await;
        let mut idle = 0;
        while !attempt.is_solved() && idle < PATIENCE {
            attempt.next_round(task)?;

            let column = attacked[random.below(attacked.len())];
            watcher.hurry();
            step!(watcher, attempt, Grain::Line, Event::Scan(column));
            let (own, mut best) = (attempt.rows[column], Lowest::default());
            for row in 0..attempt.n {
                let others = attempt.lines.through(column, row) - 3 * usize::from(row == own);
                best.offer(others.wide(), row, random);
            }
            attempt.evaluations += attempt.n.wide();
            let event = attempt.move_queen(column, best.chosen);
            note_attacks(&mut attacked, attempt, column);
            idle = if event == Event::Improve(column) { 0 } else { idle + 1 };
            watcher.hurry();
            step!(watcher, attempt, attempt.note_best(), event);
        }
        if attempt.is_solved() {
            return Ok(());
        }
        attempt.restarts += 1;
        step!(watcher, attempt, Grain::Layer, Event::Restart);
    }
}

/// Keeps the attacked columns up to date, and in order, after a queen has arrived in `column`.
fn note_attacks(attacked: &mut Vec<usize>, Attempt { rows, lines, .. }: &Attempt, column: usize) {
    for (other, row) in rows.iter().enumerate() {
        let rise = row.abs_diff(rows[column]);
        if (rise == 0 || rise == other.abs_diff(column))
            && let Err(place) = attacked.binary_search(&other)
        {
            attacked.insert(place, other);
        }
    }
    attacked.retain(|&it| lines.is_attacked(it, rows[it]));
}

/// Gives each column an unused row, and a safe one if there is any. Returns the attacked columns.
async fn place_greedily(
    watcher: &mut Watcher<Attempt>,
    attempt: &mut Attempt,
    random: &mut Random,
) -> Vec<usize> {
    let mut attacked = Vec::new();
    let mut unused: Vec<usize> = (0..attempt.n).collect();
    attempt.rows.clear();
    attempt.lines.clear(attempt.n);
    for column in 0..attempt.n {
        let mut untried = unused.len();
        let place = loop {
            unused.swap(random.below(untried), untried - 1);
            (untried, attempt.evaluations) = (untried - 1, attempt.evaluations + 1);
            if untried == 0 || attempt.lines.through(column, unused[untried]) == 0 {
                break untried;
            }
        };
        let row = unused.swap_remove(place);
        attempt.lines.add(column, row);
        attempt.rows.push(row);
        if attempt.lines.is_attacked(column, row) {
            note_attacks(&mut attacked, attempt, column);
            watcher.hurry();
        }
        let grain = if unused.is_empty() { attempt.note_best() } else { Grain::Line };
        step!(watcher, attempt, grain, Event::Place(column));
    }
    attacked
}
