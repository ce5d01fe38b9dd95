use super::{Build, Event, Generator, ROW_BY_ROW, WALLED_IN};
use crate::maze::Side;
use crate::random::{Coins, Random};
use crate::stepping::{Grain, Watcher, step};

pub const GENERATOR: Generator = Generator {
    name: "binary-tree",
    label: "Binary tree",
    about: "Tosses a coin in each cell and remembers nothing. The price is a bias: the top row and \
            the left column are open corridors, and every route drifts towards their corner.",
    legend: &[("solid", "Unvisited")],
    pseudocode: &[
        ("for each cell, row by row:", WALLED_IN),
        ("  ways ← up and left, if inside", ""),
        (
            "  open one of ways by a coin",
            "Opened *{1}* towards *{0}*. Where it could go either way, a coin decides.",
        ),
    ],
    run: |watcher, build, _, random| Box::pin(binary_tree(watcher, build, random)),
    ..ROW_BY_ROW
};

/// Takes a handful of cells at a time, with a bit for each.
async fn binary_tree(watcher: &mut Watcher<Build>, build: &mut Build, random: Random) {
    let (width, mut coins) = (build.sites.width(), Coins::new(random));
    for first in (0..build.sites.cells()).step_by(width) {
        let mut cell = first.max(1);
        while cell < first + width {
            let count = watcher.stretch(Coins::HANDFUL.min(first + width - cell));
            let heads = coins.toss(count);
            // The top row has no choice, and nor has the left column.
            let upwards = if first == 0 { 0 } else { heads | u64::from(cell == first) };
            build.flip_each(cell, upwards, Side::North);
            build.flip_each(cell, upwards ^ Coins::all_heads(count), Side::West);
            let last = cell + count - 1;
            let next = last - if upwards >> (count - 1) == 1 { width } else { 1 };
            cell += count;
            let grain = if cell == first + width { Grain::Layer } else { Grain::Expansion };
            build.span = cell..cell;
            watcher.pass(count - 1, 0);
            step!(watcher, build, grain, Event::Line(2, [next, last]));
        }
    }
}
