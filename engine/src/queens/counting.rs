//! Counts all solutions, with the attacked rows of the next column as bits (Richards, 1997).

use super::{Attempt, Event, Outcome, Task, backtracking};
use crate::number::Count;
use crate::stepping::{Grain, Watcher, step};

/// The count is split by the rows of this many columns, to tell its progress.
const SPLIT: usize = 4;

#[derive(Clone, Copy)]
struct Threats {
    free: u32,
    rising: u32,
    falling: u32,
}

impl Threats {
    #[inline]
    fn after(self, queen: u32) -> Self {
        Self {
            free: self.free ^ queen,
            rising: (self.rising | queen) << 1,
            falling: (self.falling | queen) >> 1,
        }
    }

    /// With a queen on each safe row of the next column.
    #[inline]
    fn children(self) -> impl Iterator<Item = Self> {
        let mut safe = self.free & !(self.rising | self.falling);
        std::iter::from_fn(move || {
            let queen = safe.isolate_lowest_one();
            safe ^= queen;
            (queen != 0).then(|| self.after(queen))
        })
    }

    fn solutions(self, visited: &mut u64) -> u64 {
        let mut solutions = u64::from(self.free == 0);
        for child in self.children() {
            *visited += 1;
            solutions += child.solutions(visited);
        }
        solutions
    }
}

pub async fn count(
    watcher: &mut Watcher<Attempt>,
    attempt: &mut Attempt,
    task: &Task,
) -> Result<(), Outcome> {
    // One solution, to show.
    backtracking::backtrack(watcher, attempt, task).await?;
    let (n, empty) = (attempt.n, Threats { free: (1 << attempt.n) - 1, rising: 0, falling: 0 });
    // A solution's mirror image has its first queen in the other half.
    let first = |row: usize| (empty.after(1 << row), if 2 * row + 1 == n { 1 } else { 2 });
    let mut parts: Vec<(Threats, u64)> = (0..n.div_ceil(2)).map(first).collect();
    for _ in 1..SPLIT.min(n) {
        parts = parts
            .iter()
            .flat_map(|&(part, times)| part.children().map(move |it| (it, times)))
            .collect();
    }
    for (done, (part, times)) in parts.iter().enumerate() {
        attempt.solutions += times * part.solutions(&mut attempt.evaluations);
        attempt.share = (done + 1).float() / parts.len().float();
        step!(watcher, attempt, Grain::Expansion, Event::Evaluate);
    }
    Ok(())
}
