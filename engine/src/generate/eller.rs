//! Sets never cross within a row, so each is kept as a ring of its columns in order, and two
//! neighbours are in one set just if one follows the other.

use std::hint::select_unpredictable;

use super::{Build, Event, Generator, ROW_BY_ROW, Stage, WALLED_IN, stage_by_span};
use crate::maze::{Cell, Side};
use crate::random::{Coins, Random};
use crate::stepping::{Grain, Watcher, sprint, step};

pub const GENERATOR: Generator = Generator {
    name: "eller",
    label: "Eller",
    about: "Remembers only one row, and which of its cells are connected already, so it could go on \
        downwards for ever. Cells with the same number are in one set.",
    legend: &[("ramp-3", "A set, with its number"), ("solid", "Unvisited")],
    pseudocode: &[
        ("for each row:", WALLED_IN),
        ("  for each pair of neighbours:", ""),
        (
            "    if in two sets: join on heads",
            "Joined *{0}* and *{1}*, which were in different sets.",
        ),
        ("    (in the last row, always)", "Left the wall between *{0}* and *{1}*."),
        ("  for each cell:", ""),
        (
            "    on heads, or set’s last: go down",
            "Opened *{0}* downwards, so its set goes on in *{1}*.",
        ),
        (
            "    else: start a new set below",
            "Left the wall under *{0}*, so *{1}* starts a set of its own.",
        ),
    ],

    look: |build, cell| {
        let stage = stage_by_span(build, cell);
        (stage, (stage == Stage::Listed).then(|| set_of(build, cell)))
    },
    run: |watcher, build, _, random| Box::pin(eller(watcher, build, random)),
    ..ROW_BY_ROW
};

/// Its lowest column.
fn set_of(build: &Build, cell: Cell) -> usize {
    let mut column = cell % build.sites.width();
    while build.links[column] > column {
        column = build.links[column];
    }
    build.links[column]
}

/// `links` has the next column of each ring, and `before` the one before.
async fn eller(watcher: &mut Watcher<Build>, build: &mut Build, random: Random) {
    let (width, cells, mut coins) = (build.sites.width(), build.sites.cells(), Coins::new(random));
    let mut before: Vec<usize> = (0..width).collect();
    (build.links, build.span, build.listed) = (before.clone(), 0..width, width);
    for first in (0..cells).step_by(width) {
        let is_last = first + width == cells;
        let mut x = 0;
        sprint!(watcher, build, x + 1 < width, {
            let cell = first + x;
            let joins = splice(&mut build.links, &mut before, x, x + 1, is_last | coins.toss());
            build.flip_if(joins, cell, Side::East);
            x += 1;
            let line = 3 - usize::from(joins);
            step!(watcher, build, Grain::Expansion, Event::Line(line, [cell, cell + 1]));
        });
        x = 0;
        sprint!(watcher, build, x < width && !is_last, {
            let cell = first + x;
            let descends = !splice(&mut build.links, &mut before, x, x, !coins.toss());
            build.flip_if(descends, cell, Side::South);
            build.span = cell + 1..cell + 1 + width;
            x += 1;
            let grain = if x == width { Grain::Layer } else { Grain::Expansion };
            let line = 6 - usize::from(descends);
            step!(watcher, build, grain, Event::Line(line, [cell, cell + width]));
        });
    }
}

/// Swaps what follows `one` with `next`, which makes two rings one, or one ring two. Says whether
/// anything changed. If it is not wanted, `one` is spliced with itself, so a coin needs no branch.
#[inline(always)]
fn splice(
    after: &mut [usize],
    before: &mut [usize],
    one: usize,
    next: usize,
    is_wanted: bool,
) -> bool {
    let after_one = after[one];
    let other = select_unpredictable(is_wanted, before[next], one);
    let after_other = select_unpredictable(is_wanted, next, after_one);
    (after[one], before[after_other]) = (after_other, one);
    (after[other], before[after_one]) = (after_one, other);
    one != other
}
