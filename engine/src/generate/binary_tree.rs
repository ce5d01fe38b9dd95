use super::{Build, Event, Generator, ROW_BY_ROW, WALLED_IN};
use crate::maze::Side;
use crate::random::{Coins, Random};
use crate::stepping::{Grain, Watcher, sprint, step};

pub const GENERATOR: Generator = Generator {
    name: "binary-tree",
    label: "Binary tree",
    about: "Tosses a coin in each cell and remembers nothing. The price is a bias: the top row and \
            the left column are open corridors, and every route drifts towards their corner.",
    legend: &[("solid", "Unvisited")],
    pseudocode: &[
        ("for each cell, row by row:", WALLED_IN),
        ("  ways ← up and left, if inside", ""),
        ("  open one of ways by a coin", "Opened *{1}* towards *{0}*, up or left by a coin."),
    ],
    run: |watcher, build, _, random| Box::pin(binary_tree(watcher, build, random)),
    ..ROW_BY_ROW
};

async fn binary_tree(watcher: &mut Watcher<Build>, build: &mut Build, random: Random) {
    let (width, mut coins) = (build.sites.width(), Coins::new(random));
    for first in (0..build.sites.cells()).step_by(width) {
        let mut cell = first.max(1);
        sprint!(watcher, build, cell < first + width, {
            let goes_up = (cell == first) | (first > 0) & coins.toss();
            let next = build.flip(cell, if goes_up { Side::North } else { Side::West });
            build.span = cell + 1..cell + 1;
            let grain = if cell == first { Grain::Layer } else { Grain::Expansion };
            step!(watcher, build, grain, Event::Line(2, [next, cell]));
            cell += 1;
        });
    }
}
