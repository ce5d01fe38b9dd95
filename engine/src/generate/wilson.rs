use super::{Build, Event, Generator, Stage, USUAL, WALLED_IN, any_face};
use crate::maze::{edge, unpack_edge};
use crate::random::Random;
use crate::stepping::{Grain, Watcher, step};

pub const GENERATOR: Generator = Generator {
    name: "wilson",
    label: "Wilson",
    about: "Walks at random from a new cell until it meets the maze, rubbing out each loop that it makes. \
        Every possible maze is equally likely. The first walk is long, and the later ones ever shorter.",
    is_random_walk: true,
    pseudocode: &[
        ("maze ← {a random cell}", WALLED_IN),
        ("for each cell outside it:", "A new walk starts at *{1}*."),
        ("  walk at random to the maze,", "Walked from *{0}* to *{1}*."),
        ("    erasing each loop", "Came back from *{0}* to *{1}*, so the loop is erased."),
        ("  carve the walk", "The walk has met the maze, so *{1}* is joined to *{0}*."),
    ],
    list: Some("The walk"),
    run: |watcher, build, _, random| Box::pin(wilson(watcher, build, random)),
    ..USUAL
};

async fn wilson(watcher: &mut Watcher<Build>, build: &mut Build, mut random: Random) {
    for (root, _) in build.roots(&mut random) {
        build.finish(root);
    }
    // The edge that the walk took from each of its cells.
    let mut edges = Vec::new();
    for mut cell in 0..build.sites.cells() {
        if build.stage(cell) == Stage::Done || build.maze.is_block(cell) {
            continue;
        }
        build.enlist(cell);
        step!(watcher, build, Grain::Layer, Event::Line(1, [cell; 2]));
        while let Some(face) = any_face(build.ways(cell), &mut random) {
            let from = cell;
            cell = build.sites.cross(from, face).0;
            edges.push(edge(from, face));
            let stage = build.stage(cell);
            match stage {
                Stage::Done => break,
                Stage::Untouched => build.enlist(cell),
                Stage::Listed => {
                    while let Some(erased) = build.list.pop_if(|last| *last != cell) {
                        build.set_stage(erased, Stage::Untouched);
                    }
                    build.listed = build.list.len();
                    edges.truncate(build.listed - 1);
                }
            }
            step!(watcher, build, Grain::Expansion, Event::Line(2 + stage as usize, [from, cell]));
        }
        while let Some((cell, face)) = edges.pop().map(unpack_edge) {
            let next = build.flip(cell, face);
            build.list.pop();
            build.finish(cell);
            step!(watcher, build, Grain::Expansion, Event::Line(4, [next, cell]));
        }
    }
}
