use std::hint::select_unpredictable;
use std::ops::Range;

use super::mask::{SURVEYED, survey};
use super::{Build, Event, Generator, Stage, USUAL, WALLED_IN};
use crate::maze::{Cell, Face, edge, unpack_edge};
use crate::random::Random;
use crate::stepping::{Grain, Watcher, sprint, step};

/// There is a pile of walls for this many cells.
const PILE_SIZE: usize = 1 << 16;

/// A wall, and for each of its two cells another in the same set that is nearer to the root.
type Candidate = [usize; 3];

pub const GENERATOR: Generator = Generator {
    name: "kruskal",
    label: "Kruskal",
    about: "Tries every wall in random order, and removes it unless its two cells are connected already. \
        Many small trees grow together into one. Cells with the same number are in one set.",
    legend: &[("ramp-3", "A set, with its number"), ("solid", "Alone")],
    pseudocode: &[
        ("each cell is a set of its own", WALLED_IN),
        ("for each wall, in random order:", ""),
        (
            "  if in two sets: open it, unite them",
            "Joined *{0}* and *{1}*, which were in different sets.",
        ),
        ("  else: leave it", "Left the wall between *{0}* and *{1}*: they are connected already."),
    ],
    look: |build, cell| {
        let is_joined = build.maze.passages(cell).next().is_some();
        if is_joined {
            (Stage::Done, Some(set_of(&build.links, cell)))
        } else {
            (Stage::Untouched, None)
        }
    },
    run: |watcher, build, _, random| Box::pin(kruskal(watcher, build, random)),
    ..USUAL
};

/// Its lowest cell.
fn set_of(links: &[usize], mut cell: Cell) -> usize {
    while links[cell] != cell {
        cell = links[cell];
    }
    cell
}

/// Rem's union-find, which climbs from both cells at once. Says whether they were apart.
#[inline(always)]
fn unite(links: &mut [usize], mut one: Cell, mut other: Cell) -> bool {
    while links[one] != links[other] {
        (one, other) = select_unpredictable(links[one] < links[other], (other, one), (one, other));
        let lower = links[other];
        let parent = std::mem::replace(&mut links[one], lower);
        if parent == one {
            return true;
        }
        one = parent;
    }
    false
}

async fn kruskal(watcher: &mut Watcher<Build>, build: &mut Build, mut random: Random) {
    let cells = build.sites.cells();
    build.links = (0..cells).collect();
    // Dealing the walls into piles and shuffling each is a fair shuffle.
    let mut piles = Vec::new();
    piles.resize_with(cells.div_ceil(PILE_SIZE), || {
        Vec::with_capacity(cells.min(PILE_SIZE) * 17 / 8)
    });
    for first in (0..cells).step_by(SURVEYED) {
        deal(build, first..cells.min(first + SURVEYED), &mut piles, &mut random);
        survey!(watcher, build, build.sites.cells().min(first + SURVEYED) - 1);
    }
    let mut walls = Vec::new();
    for pile in piles {
        look_up(build, &pile, &mut walls);
        random.shuffle(&mut walls);
        for walls in walls.chunks_mut(64) {
            climb(&build.links, walls);
            let mut tried = 0;
            sprint!(watcher, build, tried < walls.len(), {
                let [wall, one, other] = walls[tried];
                let (cell, face) = unpack_edge(wall);
                tried += 1;
                let next = build.sites.cross(cell, face).0;
                let joins = unite(&mut build.links, one, other);
                if joins {
                    build.flip(cell, face);
                }
                build.listed -= 1;
                let grain = if joins { Grain::Layer } else { Grain::Expansion };
                step!(watcher, build, grain, Event::Line(3 - usize::from(joins), [cell, next]));
            });
        }
    }
}

/// Puts the walls between these cells and later ones on random piles.
#[inline(never)]
fn deal(build: &mut Build, cells: Range<Cell>, piles: &mut [Vec<usize>], random: &mut Random) {
    for cell in cells {
        for face in Face::all_of(build.ways(cell)) {
            piles[random.below(piles.len())].push(edge(cell, face));
            build.listed += 1;
        }
        build.shut_off(cell);
    }
}

/// Before it is shuffled a pile is in the order of the cells, in which memory is quickest to read.
#[inline(never)]
fn look_up(Build { links, sites, .. }: &mut Build, pile: &[usize], walls: &mut Vec<Candidate>) {
    let (links, sites) = (&mut links[..], *sites);
    walls.resize(pile.len(), [0; 3]);
    for (entry, &wall) in walls.iter_mut().zip(pile) {
        let (cell, face) = unpack_edge(wall);
        let next = sites.cross(cell, face).0;
        links[cell] = links[links[links[links[cell]]]];
        links[next] = links[links[links[links[next]]]];
        *entry = [wall, links[cell], links[next]];
    }
}

/// Fetches what the next walls will need. With no branches, the waits for memory overlap.
#[inline(never)]
fn climb(links: &[usize], walls: &mut [Candidate]) {
    for [_, one, other] in walls {
        (*one, *other) = (links[*one], links[*other]);
    }
}
