//! An experiment as tables: sorted for the page, and whole as CSV.

use super::course::Course;
use super::experiment::{Heat, MEASURES};
use super::results::Row;
use crate::csv;
use crate::number::{Count, figure, plain};

/// The page shows this many rows at a time.
const PAGE: usize = 25;
/// More than the largest experiment has runs.
const MOST_ROWS: u64 = 1 << 22;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Sorting {
    pub column: usize,
    pub is_descending: bool,
    pub page: usize,
}

#[derive(Default)]
pub struct Table {
    pub heads: Vec<String>,
    /// One page of them, each with its number before sorting.
    pub rows: Vec<(usize, Vec<String>)>,
    pub sorting: Sorting,
    pub pages: usize,
}

impl Table {
    /// The measures follow the `leading` columns. `key` gives a cell's value, and `words` a row's leading cells.
    fn new(
        leading: [&str; 3],
        count: usize,
        sorting: Sorting,
        key: &dyn Fn(usize, usize) -> Option<f64>,
        words: &dyn Fn(usize) -> [String; 3],
    ) -> Self {
        // Values are never negative, so the high bits of each are in their order. Blanks come last.
        let rank = |row| {
            key(row, sorting.column).map_or(u64::MAX, |it| {
                if sorting.is_descending { u64::MAX / 2 - it.to_bits() } else { it.to_bits() }
            })
        };
        let mut order: Vec<u64> =
            (0..count).map(|row| rank(row) / MOST_ROWS * MOST_ROWS + row.wide()).collect();
        order.sort_unstable();
        let cells = |packed: &u64| {
            let row = (packed % MOST_ROWS).index();
            let figures = (0..MEASURES.len())
                .map(|it| key(row, leading.len() + it).map_or("–".into(), figure));
            (row, words(row).into_iter().chain(figures).collect())
        };
        let heads = leading
            .into_iter()
            .chain(MEASURES.map(|it| if it[2] == "ms" { "Time, ms" } else { it[1] }));
        Self {
            heads: heads.map(String::from).collect(),
            rows: order.iter().skip(sorting.page * PAGE).take(PAGE).map(cells).collect(),
            sorting,
            pages: count.div_ceil(PAGE),
        }
    }

    pub(super) fn of_means(rows: &[Row], sorting: Sorting) -> Self {
        let key = |row: usize, column| match column {
            0..3 => Some([row, rows[row].found, rows[row].gave_up][column].float()),
            _ => rows[row].means[column - 3].map(|mean| mean.value),
        };
        let words = |row: usize| {
            [rows[row].label.clone(), rows[row].found.grouped(), rows[row].gave_up.grouped()]
        };
        Self::new(["Solver", "Solved", "Gave up"], rows.len(), sorting, &key, &words)
    }

    /// Runs are numbered maze by maze.
    pub(super) fn of_runs(
        labels: &[String],
        course: &Course,
        heats: &[Heat],
        sorting: Sorting,
    ) -> Self {
        let record = |run: usize| &heats[run / labels.len()].records[run % labels.len()];
        let key = |run: usize, column| match column {
            0..3 => Some(
                [run, run % labels.len(), record(run).outcome().as_bytes()[0].into()][column]
                    .float(),
            ),
            _ => record(run).figures.get(column - 3).copied(),
        };
        let words = |run: usize| {
            [
                course.name(run / labels.len()),
                labels[run % labels.len()].clone(),
                record(run).outcome().replace('-', " "),
            ]
        };
        Self::new(["Maze", "Solver", "Outcome"], heats.len() * labels.len(), sorting, &key, &words)
    }
}

/// A row for each run.
pub fn csv(rows: &[Row], course: &Course, heats: &[Heat]) -> String {
    let mut text = String::new();
    csv::add_row(
        &mut text,
        &[&["maze", "solver", "outcome"][..], &MEASURES.map(|it| it[0])].concat(),
    );
    for (maze, heat) in heats.iter().enumerate() {
        let name = course.name(maze);
        for (row, record) in rows.iter().zip(&heat.records) {
            let figures: Vec<String> = record.figures.iter().map(|&it| plain(it, 6)).collect();
            let mut cells = vec![&*name, &row.solver, record.outcome()];
            cells.extend((0..MEASURES.len()).map(|it| figures.get(it).map_or("", String::as_str)));
            csv::add_row(&mut text, &cells);
        }
    }
    text
}
