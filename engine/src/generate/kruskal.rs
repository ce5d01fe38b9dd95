use std::hint::select_unpredictable;
use std::ops::Range;

use fixedbitset::FixedBitSet;

use super::mask::{SURVEYED, survey};
use super::{Build, Event, Generator, Stage, USUAL, WALLED_IN};
use crate::maze::{Cell, Face, MOST_CELLS, edge, unpack_edge};
use crate::number::Count;
use crate::random::Random;
use crate::stepping::{Grain, Watcher, step};

/// There is a pile of walls for this many cells.
const PILE_SIZE: usize = 1 << 16;

/// A wall's place in its pile, and for each of its two cells another in the same set that is
/// nearer to the root. As one number, a pile of them fits in the processor's cache.
#[derive(Clone, Copy, Default)]
struct Candidate(u64);

impl Candidate {
    /// For a cell. With their voids, rings number half as many again as the limit.
    const BITS: u32 = MOST_CELLS.ilog2() + 1;

    #[inline(always)]
    fn new(place: usize, one: Cell, other: Cell) -> Self {
        Self((place.wide() << Self::BITS | one.wide()) << Self::BITS | other.wide())
    }

    #[inline(always)]
    fn unpack(self) -> [usize; 3] {
        let part = |nth: u32| (self.0 >> (nth * Self::BITS)).index() % (1 << Self::BITS);
        [part(2), part(1), part(0)]
    }
}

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
    let mut candidates = Vec::new();
    for pile in piles {
        look_up(build, &pile, &mut candidates);
        random.shuffle(&mut candidates);
        let (mut untried, mut opened) = (&candidates[..], FixedBitSet::with_capacity(pile.len()));
        while let Some(tried) = untried.split_off(..watcher.stretch(untried.len()))
            && let Some(last) = tried.last()
        {
            try_walls(&mut build.links, tried, &mut opened);
            let [place, ..] = last.unpack();
            let ((cell, face), joins) = (unpack_edge(pile[place]), usize::from(opened[place]));
            watcher.pass(tried.len() - 1, open(build, &pile, &mut opened) - joins);
            build.listed -= tried.len();
            let cells = [cell, build.sites.cross(cell, face).0];
            let grain = [Grain::Expansion, Grain::Layer][joins];
            step!(watcher, build, grain, Event::Line(3 - joins, cells));
        }
    }
}

/// Puts the walls between these cells and later ones on random piles.
#[inline(never)]
fn deal(build: &mut Build, cells: Range<Cell>, piles: &mut [Vec<usize>], random: &mut Random) {
    for cell in cells {
        for face in Face::all_of(build.ways(cell) & build.sites.faces_onwards(cell)) {
            piles[random.below(piles.len())].push(edge(cell, face));
            build.listed += 1;
        }
    }
}

/// Before it is shuffled a pile is in the order of the cells, in which memory is quickest to read.
#[inline(never)]
fn look_up(Build { links, sites, .. }: &mut Build, pile: &[usize], into: &mut Vec<Candidate>) {
    let (links, sites) = (&mut links[..], *sites);
    into.resize(pile.len(), Candidate::default());
    for (place, (candidate, &wall)) in into.iter_mut().zip(pile).enumerate() {
        let (cell, face) = unpack_edge(wall);
        let next = sites.cross(cell, face).0;
        let (one, other) = (links[links[links[cell]]], links[links[links[next]]]);
        (links[cell], links[next]) = (one, other);
        *candidate = Candidate::new(place, one, other);
    }
}

/// Unites the sets of each wall in turn, and marks the places of the walls that are to be `opened`.
#[inline(never)]
fn try_walls(links: &mut [usize], candidates: &[Candidate], opened: &mut FixedBitSet) {
    let mut apart = [[0; 3]; 64];
    for batch in candidates.chunks(apart.len()) {
        // A first look, with no branches, so that the waits for memory overlap.
        let mut count = 0;
        for candidate in batch {
            let [place, one, other] = candidate.unpack();
            apart[count] = [place, links[one], links[other]];
            count += usize::from(links[one] != links[other]);
        }
        for &[place, one, other] in &apart[..count] {
            if unite(links, one, other) {
                opened.insert(place);
            }
        }
    }
}

/// Opens the marked walls in the order of the cells, and gives their number.
#[inline(never)]
fn open(build: &mut Build, pile: &[usize], opened: &mut FixedBitSet) -> usize {
    let before = build.joined;
    for place in opened.ones() {
        let (cell, face) = unpack_edge(pile[place]);
        build.flip(cell, face);
    }
    opened.clear();
    build.joined - before
}
