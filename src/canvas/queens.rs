//! Draws a board of queens, from one to a million.

use engine::maze::{Lattice, Point};
use engine::number::Count;
use engine::queens::sightlines;

use super::Pen;

/// More than this many would only blacken the board, and slow the frame.
const MOST_DOTS: usize = 4000;
const MOST_LINES: usize = 1500;
const MOST_QUEENS_WITH_LINES: usize = 10_000;
/// With no GPU, a browser fills many short paths four times as fast as one long one.
const BATCH: usize = 256;

/// `lit` is a column.
pub fn paint(pen: &Pen, n: usize, rows: &[usize], lit: Option<usize>) {
    let (across, down) = pen.visible(Lattice::squares(n, n));
    pen.cells(across.start, down.start, across.len(), down.len());
    pen.fill_and_stroke("floor", "muted", pen.at_least(0.0, 1.0));
    if pen.cell_size() >= 8.0 {
        for y in down.clone() {
            across.clone().filter(|x| (x + y) % 2 == 1).for_each(|x| pen.cells(x, y, 1, 1));
        }
        pen.fill("aside");
    }
    if let Some(column) = lit {
        pen.cells(column, down.start, 1, down.len());
    }
    pen.fill("lit");
    let centre = |column: usize| Point { x: column.float() + 0.5, y: rows[column].float() + 0.5 };
    let attacks = if n <= MOST_QUEENS_WITH_LINES { sightlines(n, rows) } else { Vec::new() };
    let is_in_view = |&&(from, to): &&(usize, usize)| {
        rows[from].min(rows[to]) < down.end && rows[from].max(rows[to]) >= down.start
    };
    for &(from, to) in attacks.iter().take(MOST_LINES).filter(is_in_view) {
        pen.line([centre(from), centre(to)]);
    }
    pen.stroke("path", pen.at_least(0.06, 1.0));
    let mut is_attacked = vec![false; if attacks.is_empty() { 0 } else { n }];
    for (from, to) in attacks {
        (is_attacked[from], is_attacked[to]) = (true, true);
    }
    let columns = across.start..across.end.min(rows.len());
    let columns = columns.clone().step_by(columns.len().div_ceil(MOST_DOTS).max(1));
    for (colour, is_red) in [("wall", false), ("path", true)] {
        let is_shown = |&it: &usize| {
            down.contains(&rows[it]) && is_attacked.get(it).is_some_and(|&it| it) == is_red
        };
        for batch in columns.clone().filter(is_shown).collect::<Vec<_>>().chunks(BATCH) {
            for &column in batch {
                queen(pen, centre(column));
            }
            pen.fill(colour);
        }
    }
}

fn queen(pen: &Pen, centre: Point) {
    if pen.cell_size() < 14.0 {
        return pen.bar(centre, centre, pen.at_least(0.8, 2.0));
    }
    let tips = [(-0.85, -0.4), (-0.32, -0.75), (0.32, -0.75), (0.85, -0.4)];
    let crown = [
        (-0.55, 0.55),
        tips[0],
        (-0.4, 0.05),
        tips[1],
        (0.0, -0.05),
        tips[2],
        (0.4, 0.05),
        tips[3],
        (0.55, 0.55),
    ];
    pen.figure(centre, 0.36, &crown);
    pen.figure(centre, 0.36, &[(-0.62, 0.67), (0.62, 0.67), (0.62, 0.9), (-0.62, 0.9)]);
    for (x, y) in tips {
        pen.disc(Point { x: centre.x + 0.36 * x, y: centre.y + 0.36 * y }, 0.055);
    }
}
