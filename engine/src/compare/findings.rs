//! An experiment in a few sentences.

use super::Row;
use super::experiment::{COST_RATIO, EXPANDED, PEAK_FRONTIER, TIME};
use crate::number::{Count, figure};

/// Only those that solved every maze are ranked, or one that gave up early would win.
pub(super) fn findings(rows: &[Row], solvable: usize, mazes: usize) -> Vec<(&'static str, String)> {
    let mut findings = Vec::new();
    let ranked = || rows.iter().filter(|row| row.found == solvable && solvable > 0);
    let prizes = [
        (EXPANDED, "Least work", "nodes expanded"),
        (COST_RATIO, "Cheapest paths", "times the cheapest cost"),
        (PEAK_FRONTIER, "Smallest frontier", "nodes at its peak"),
        (TIME, "Quickest", "ms"),
    ];
    for (measure, heading, unit) in prizes {
        let value = |row: &Row| row.means[measure].map(|mean| mean.value);
        let extreme = |pick: fn(f64, f64) -> f64| {
            let extreme = ranked().filter_map(value).reduce(pick)?;
            let names: Vec<&str> =
                ranked().filter(|row| value(row) == Some(extreme)).map(|row| &*row.label).collect();
            Some((extreme, names.join(" and ")))
        };
        if let Some(((lowest, best), (highest, worst))) = extreme(f64::min).zip(extreme(f64::max)) {
            let against = if highest > lowest {
                format!(", against {} for {worst}", figure(highest))
            } else {
                String::new()
            };
            let best = if highest > lowest || ranked().count() == 1 { &best } else { "All tie" };
            findings.push((
                heading,
                format!("{best}, with a mean of {} {unit}{against}.", figure(lowest)),
            ));
        }
    }
    for Row { label, found, gave_up, .. } in rows.iter().filter(|row| row.found < solvable) {
        findings.push((
            "Not ranked",
            format!("{label} solved {found} of {mazes}, and gave up on {gave_up}."),
        ));
    }
    if solvable < mazes {
        findings.push((
            "Unsolved",
            format!("No solver found a path in {}.", (mazes - solvable).of("maze")),
        ));
    }
    findings
}
