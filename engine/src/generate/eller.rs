//! Sets never cross within a row, so each is kept as a ring of its columns in order, and two
//! neighbours are in one set just if one follows the other.

use std::hint::select_unpredictable;
use std::ops::Range;

use super::{Build, Event, Generator, ROW_BY_ROW, Stage, WALLED_IN, stage_by_span};
use crate::maze::{Cell, Side};
use crate::number::Count;
use crate::random::{Coins, Random};
use crate::stepping::{Grain, Watcher, step};

pub const GENERATOR: Generator = Generator {
    name: "eller",
    label: "Eller",
    about: "Remembers only one row, and which of its cells are connected already, so it could go on \
        downwards for ever. A set goes by the number of its leftmost column, which changes if that column leaves it.",
    legend: &[("ramp-3", "A set, with its number"), ("solid", "Unvisited")],
    pseudocode: &[
        ("for each row:", WALLED_IN),
        ("  for each pair of neighbours:", ""),
        ("    toss a coin (last row: heads)", ""),
        (
            "    on heads, in two sets: join",
            "Joined *{0}* and *{1}*, which were in different sets.",
        ),
        ("    else: leave the wall", "Left the wall between *{0}* and *{1}*."),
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

/// Takes a handful of columns at a time, with a bit for each.
/// `links` has the next column of each ring, and `before` the one before.
async fn eller(watcher: &mut Watcher<Build>, build: &mut Build, random: Random) {
    let (width, cells, mut coins) = (build.sites.width(), build.sites.cells(), Coins::new(random));
    let mut before: Vec<usize> = (0..width).collect();
    (build.links, build.span, build.listed) = (before.clone(), 0..width, width);
    for first in (0..cells).step_by(width) {
        let is_last = first + width == cells;
        let mut x = 0;
        while x + 1 < width {
            let count = watcher.stretch(Coins::HANDFUL.min(width - 1 - x));
            let heads = coins.toss(count) | if is_last { u64::MAX } else { 0 };
            let joined = splice_each(&mut build.links, &mut before, x..x + count, 1, heads);
            build.flip_each(first + x, joined, Side::East);
            x += count;
            let (line, cell) = (4 - (joined >> (count - 1)).index(), first + x - 1);
            watcher.pass(count - 1, 0);
            step!(watcher, build, Grain::Expansion, Event::Line(line, [cell, cell + 1]));
        }
        x = 0;
        while x < width && !is_last {
            let count = watcher.stretch(Coins::HANDFUL.min(width - x));
            let tails = !coins.toss(count);
            let parted = splice_each(&mut build.links, &mut before, x..x + count, 0, tails);
            build.flip_each(first + x, parted ^ Coins::all_heads(count), Side::South);
            x += count;
            let (line, cell) = (6 + (parted >> (count - 1)).index(), first + x - 1);
            build.span = cell + 1..cell + 1 + width;
            let grain = if x == width { Grain::Layer } else { Grain::Expansion };
            watcher.pass(count - 1, 0);
            step!(watcher, build, grain, Event::Line(line, [cell, cell + width]));
        }
    }
}

/// Splices each column whose bit is `wanted` with the one `ahead` of it, and gives a bit for each
/// change.
#[inline(never)]
fn splice_each(
    after: &mut [usize],
    before: &mut [usize],
    columns: Range<usize>,
    ahead: usize,
    wanted: u64,
) -> u64 {
    let mut changed = 0;
    for (place, x) in columns.enumerate() {
        let is_wanted = wanted >> place & 1 == 1;
        changed |= u64::from(splice(after, before, x, x + ahead, is_wanted)) << place;
    }
    changed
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
