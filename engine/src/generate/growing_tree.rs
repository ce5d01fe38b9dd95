//! Prim, the backtracker and all that lies between: one algorithm, which picks from its list in two ways.

use super::{Build, Event, Generator, Stage, USUAL, WALLED_IN, any_face};
use crate::maze::{Cell, Face};
use crate::random::Random;
use crate::stepping::{Grain, Watcher, sprint, step};

pub const PRIM: Generator = Generator {
    name: "prim",
    label: "Prim",
    about: "Grows outwards from one cell, from anywhere along its edge. The result has many short \
            dead ends, and routes that run fairly straight.",
    pseudocode: &pseudocode("  cell ← a random one of active"),
    list: Some("Active list"),
    run: |watcher, build, _, random| Box::pin(from_roots(watcher, build, random, || 0)),
    ..USUAL
};

pub const BACKTRACKER: Generator = Generator {
    name: "backtracker",
    label: "Backtracker",
    about: "Digs on from the newest cell, and backs up only when it is boxed in. The result has \
            long winding corridors and few dead ends.",
    pseudocode: &pseudocode("  cell ← the newest of active"),
    list: Some("The stack"),
    run: |watcher, build, _, random| Box::pin(from_roots(watcher, build, random, || 100)),
    ..USUAL
};

pub const MIXED: Generator = Generator {
    name: "growing-tree",
    label: "Growing tree",
    about: "Picks the newest cell some of the time, and a random one otherwise. The slider runs from Prim to the backtracker.",
    setting: "newest",
    pseudocode: &pseudocode("  cell ← the newest, or a random one"),
    run: |watcher, build, recipe, random| {
        Box::pin(from_roots(watcher, build, random, || recipe.newest.index()))
    },
    ..PRIM
};

const fn pseudocode(pick: &'static str) -> [(&'static str, &'static str); 6] {
    [
        ("active ← {a random cell}", WALLED_IN),
        ("while active is not empty:", ""),
        (pick, PICKED),
        ("  if it has unvisited neighbours:", ""),
        (
            "    join one, add that to active",
            "Joined *{0}* to *{1}*, a random neighbour that was not in the maze yet.",
        ),
        ("  else: drop cell from active", DROPPED),
    ]
}

pub const PICKED: &str = "Picked *{1}* from the list.";
pub const DROPPED: &str = "Dropped *{1}* from the list: all its neighbours are taken.";

async fn from_roots(
    watcher: &mut Watcher<Build>,
    build: &mut Build,
    mut random: Random,
    newest: impl Fn() -> usize,
) {
    for (root, _) in build.roots(&mut random) {
        take_in(build, root);
    }
    grow(watcher, build, random, newest, Build::flip).await;
}

/// Grows a tree from each listed site until every site is in one. `newest` gives a percentage of the picks.
/// As a function, it lets the compiler leave out the way that is never taken.
pub async fn grow(
    watcher: &mut Watcher<Build>,
    build: &mut Build,
    mut random: Random,
    newest: impl Fn() -> usize,
    join: impl Fn(&mut Build, Cell, Face) -> Cell,
) {
    sprint!(watcher, build, build.listed > 0, {
        let is_newest = newest() == 100 || newest() > 0 && random.below(100) < newest();
        let place = if is_newest { build.list.len() - 1 } else { random.below(build.list.len()) };
        let site = build.list[place];
        if !newest().is_multiple_of(100) && build.stage(site) == Stage::Done {
            sweep(build);
            continue;
        }
        step!(watcher, build, Grain::Line, Event::Line(2, [site; 2]));
        if let Some(face) = any_face(build.ways(site), &mut random) {
            let next = join(build, site, face);
            take_in(build, next);
            step!(watcher, build, Grain::Expansion, Event::Line(4, [site, next]));
        } else {
            // Where age matters the list must keep its order, so an older site is left for a sweep.
            if newest() == 0 {
                build.list.swap_remove(place);
            } else if is_newest {
                build.list.pop();
            }
            build.finish(site);
            step!(watcher, build, Grain::Expansion, Event::Line(5, [site; 2]));
        }
    });
}

#[inline(always)]
pub fn take_in(build: &mut Build, site: Cell) {
    build.enlist(site);
    build.shut_off(site);
}

/// Clears dropped sites from the end of the list, and from all of it once they are half.
#[inline(never)]
fn sweep(build: &mut Build) {
    build.sweep_list(0);
    while build.list.last().is_some_and(|&site| build.stage(site) == Stage::Done) {
        build.list.pop();
    }
}
