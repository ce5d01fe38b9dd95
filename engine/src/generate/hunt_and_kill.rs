use super::{Build, Event, Generator, Stage, USUAL, WALLED_IN, any_face};
use crate::maze::{Cell, Face};
use crate::random::Random;
use crate::stepping::{Grain, Watcher, sprint, step};

/// Drawing from a long list waits on memory, so there it pays to sweep out what walks have taken.
const TAKEN_CELLS_SPARED: usize = 4096;

pub const GENERATOR: Generator = Generator {
    name: "hunt-and-kill",
    label: "Hunt-and-kill",
    about: "Wanders until it is boxed in, then hunts for a fresh cell beside the maze so far and \
            wanders on from there. The result has long corridors and few dead ends.",
    pseudocode: &[
        ("cell ← a random cell", WALLED_IN),
        ("while any cell is unvisited:", ""),
        ("  if cell has unvisited neighbours:", ""),
        (
            "    join one, and walk to it",
            "Joined *{0}* to *{1}*, a random neighbour that was not in the maze yet.",
        ),
        ("  else:", ""),
        (
            "    cell ← any that touches the maze",
            "The walk is boxed in, so the hunt picked *{1}* from the list.",
        ),
        ("    join it to a visited neighbour", "The hunt found *{1}*, and joined it to *{0}*."),
    ],
    list: Some("Cells to hunt"),
    run: |watcher, build, _, random| Box::pin(hunt_and_kill(watcher, build, random)),
    ..USUAL
};

async fn hunt_and_kill(watcher: &mut Watcher<Build>, build: &mut Build, mut random: Random) {
    let mut cell = 0;
    for (root, _) in build.roots(&mut random) {
        cell = root;
        visit(build, cell);
    }
    sprint!(watcher, build, build.listed > 0, {
        if let Some(face) = any_face(build.faces_at(cell, Stage::Listed), &mut random) {
            let from = cell;
            cell = build.flip(from, face);
            visit(build, cell);
            step!(watcher, build, Grain::Expansion, Event::Line(3, [from, cell]));
        } else {
            cell = hunt(build, &mut random);
            step!(watcher, build, Grain::Line, Event::Line(5, [cell; 2]));
            let face = any_face(build.faces_at(cell, Stage::Done), &mut random);
            let from = build.flip(cell, face.expect("a listed cell touches a visited one"));
            visit(build, cell);
            step!(watcher, build, Grain::Layer, Event::Line(6, [from, cell]));
        }
    });
}

#[inline(always)]
fn visit(build: &mut Build, cell: Cell) {
    build.finish(cell);
    for face in Face::all_of(build.faces_at(cell, Stage::Untouched)) {
        build.enlist(build.sites.cross(cell, face).0);
    }
}

/// Cells that a walk has taken since they were listed are thrown out when they are drawn.
fn hunt(build: &mut Build, random: &mut Random) -> Cell {
    build.sweep_list(TAKEN_CELLS_SPARED);
    loop {
        let cell = build.list.swap_remove(random.below(build.list.len()));
        if build.stage(cell) == Stage::Listed {
            return cell;
        }
    }
}
