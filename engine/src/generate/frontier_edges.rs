//! Prim's algorithm on the edges that lead out of the maze so far.

use fixedbitset::FixedBitSet;

use super::{Build, Event, Generator, Stage, USUAL, WALLED_IN};
use crate::maze::{Cell, Face, edge, unpack_edge};
use crate::random::Random;
use crate::stepping::{Grain, Watcher, step};

const WEIGHTS: usize = 1000;

pub const RANDOM: Generator = Generator {
    name: "prim-edges",
    label: "Prim, on edges",
    about: "Takes any edge that leads out of the maze so far. It grows as a round blob, with more dead ends than any other.",
    pseudocode: &pseudocode("  edge ← a random one of frontier"),
    list: Some("Frontier edges"),
    entries: |build, count| {
        let weighted = build.edges.iter().enumerate();
        let all =
            weighted.flat_map(|(weight, edges)| edges.iter().rev().map(move |&it| (it, weight)));
        all.take(count).map(|(edge, weight)| name(build, edge, weight)).collect()
    },
    run: |watcher, build, _, random| Box::pin(grow(watcher, build, random, 1)),
    ..USUAL
};

pub const LIGHTEST: Generator = Generator {
    name: "prim-weights",
    label: "Prim, on weights",
    about: "The true Prim: each edge has a random weight, and the lightest way out is taken. \
        That gives a minimum spanning tree, of just the kind that Kruskal makes.",
    pseudocode: &pseudocode("  edge ← the lightest of frontier"),
    run: |watcher, build, _, random| Box::pin(grow(watcher, build, random, WEIGHTS)),
    ..RANDOM
};

const fn pseudocode(pick: &'static str) -> [(&'static str, &'static str); 6] {
    [
        ("frontier ← a random cell’s edges", WALLED_IN),
        ("while frontier is not empty:", ""),
        (pick, "Took the edge from *{0}* to *{1}*."),
        ("  if it leads to a new cell:", ""),
        (
            "    open it, add that cell’s edges",
            "Joined *{0}* to *{1}*, which was not in the maze yet.",
        ),
        ("  else: drop it", "Dropped the edge from *{0}* to *{1}*: both are in the maze by now."),
    ]
}

fn name(build: &Build, edge: usize, weight: usize) -> String {
    let (sites, (cell, face)) = (build.sites, unpack_edge(edge));
    let ends = format!("{} to {}", sites.name(cell), sites.name(sites.cross(cell, face).0));
    if build.edges.len() > 1 { format!("{ends}, weight {weight}") } else { ends }
}

/// Takes any one of the lightest edges. So with a single weight, it takes any edge.
async fn grow(watcher: &mut Watcher<Build>, build: &mut Build, mut random: Random, weights: usize) {
    let mut in_use = FixedBitSet::with_capacity(weights);
    build.edges = vec![Vec::new(); weights];
    for (root, _) in build.roots(&mut random) {
        take_in(build, root, &mut in_use, &mut random);
    }
    while let Some(weight) = in_use.minimum() {
        let lightest = &mut build.edges[weight];
        let (cell, face) = unpack_edge(lightest.swap_remove(random.below(lightest.len())));
        in_use.set(weight, !lightest.is_empty());
        build.listed -= 1;
        let next = build.sites.cross(cell, face).0;
        step!(watcher, build, Grain::Line, Event::Line(2, [cell, next]));
        let joins = build.stage(next) != Stage::Done;
        if joins {
            build.flip(cell, face);
            take_in(build, next, &mut in_use, &mut random);
        }
        step!(watcher, build, Grain::Expansion, Event::Line(5 - usize::from(joins), [cell, next]));
    }
}

fn take_in(build: &mut Build, cell: Cell, in_use: &mut FixedBitSet, random: &mut Random) {
    build.set_stage(cell, Stage::Done);

    for face in Face::all_of(build.ways(cell) & !build.faces_at(cell, Stage::Done)) {
        build.set_stage(build.sites.cross(cell, face).0, Stage::Listed);
        let weight = random.below(build.edges.len());
        build.edges[weight].push(edge(cell, face));
        in_use.insert(weight);
        build.listed += 1;
    }
}
