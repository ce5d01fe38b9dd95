//! What a generator works on.

use std::ops::Range;

use crate::maze::{BLOCK, Cell, Face, Lattice, Maze, Point, Side};
use crate::random::Random;
use crate::stepping::Process;

/// How far a generator has got with a site: a cell, or for the wall grower a post.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Untouched,
    Listed,
    Done,
}

/// A step: the line of the generator's pseudocode that it is on, and the sites that it is about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Event {
    #[default]
    Start,
    /// The last site is where the action is.
    Line(usize, [Cell; 2]),
    /// Finding the parts of a large mask or cave.
    Survey,
    Loop([Cell; 2]),
    Done,
}

const FACES: u8 = 0b11_1111;

/// Each generator uses only some of it.
#[derive(Default)]
pub struct Build {
    pub maze: Maze,
    pub sites: Lattice,
    /// The stage in the high bits and the faces that lead nowhere in the low ones, to touch less memory.
    notes: Vec<u8>,
    /// Oldest first. It may still hold sites that have since moved on to [`Stage::Done`].
    pub(super) list: Vec<Cell>,
    /// A cell of each part that a mask leaves, with the part's size. With no mask there are none.
    pub(super) parts: Vec<(Cell, usize)>,
    /// The cells in hand, for generators that go row by row.
    pub(super) span: Range<Cell>,
    /// Ties cells into sets.
    pub(super) links: Vec<usize>,
    /// By weight, the edges each as one number.
    pub(super) edges: Vec<Vec<usize>>,
    /// Their columns and rows.
    pub(super) chambers: Vec<[Range<usize>; 2]>,
    pub listed: usize,
    pub joined: usize,
}

impl Process for Build {
    type Event = Event;

    fn gauge(&self) -> usize {
        self.listed
    }
}

impl Build {
    pub(super) fn new(maze: Maze, sites: Lattice) -> Self {
        Self { maze, sites, notes: sites.borders_among(FACES), ..Self::default() }
    }

    /// For generators that carve passages out of a maze full of walls.
    pub(super) fn carving(lattice: Lattice) -> Self {
        Self::new(Maze::closed(lattice), lattice)
    }

    /// For those that add walls or blocks to an empty room.
    pub(super) fn adding(lattice: Lattice) -> Self {
        Self::new(Maze::open(lattice), lattice)
    }

    /// Puts a block on a cell, and keeps the generator away from it.
    pub(super) fn mask(&mut self, cell: Cell) {
        self.maze.terrain_mut()[cell] = BLOCK;
        self.shut_off(cell);
        self.notes[cell] = FACES;
    }

    /// Takes a site out of the ways of its neighbours.
    #[inline(always)]
    pub(super) fn shut_off(&mut self, site: Cell) {
        if !self.sites.is_square() {
            return self.shut_off_in_any_shape(site);
        }
        // Across the end of a row lies a face that leads nowhere already.
        let (width, notes) = (self.sites.width(), &mut self.notes[..]);
        shut(notes, site.wrapping_sub(width), Side::South);
        shut(notes, site.wrapping_sub(1), Side::East);
        shut(notes, site + 1, Side::West);
        shut(notes, site + width, Side::North);
    }

    #[cold]
    #[inline(never)]
    fn shut_off_in_any_shape(&mut self, site: Cell) {
        for face in Face::all_of(self.sites.faces()) {
            if let Some((next, back)) = self.sites.beyond(site, face) {
                shut(&mut self.notes, next, back);
            }
        }
    }

    /// A random cell in each part of the maze, with the part's size.
    pub(super) fn roots(&self, random: &mut Random) -> Vec<(Cell, usize)> {
        if !self.parts.is_empty() {
            return self.parts.clone();
        }
        let size = (0..self.sites.height()).map(|y| self.sites.row_length(y)).sum();
        let mut draws = std::iter::repeat_with(|| random.below(self.sites.cells()));
        draws.find(|&cell| !self.maze.is_block(cell)).map(|root| (root, size)).into_iter().collect()
    }

    #[must_use]
    pub fn works_on_posts(&self) -> bool {
        self.sites != self.maze.lattice()
    }

    #[inline(always)]
    pub(super) fn stage(&self, site: Cell) -> Stage {
        match self.notes[site] >> 6 {
            0 => Stage::Untouched,
            1 => Stage::Listed,
            _ => Stage::Done,
        }
    }

    #[inline(always)]
    pub(super) fn set_stage(&mut self, site: Cell, stage: Stage) {
        self.notes[site] = self.notes[site] & FACES | (stage as u8) << 6;
    }

    /// Where a site lies on the board.
    #[must_use]
    pub fn point(&self, site: Cell) -> Point {
        let Point { x, y } = self.sites.centre(site);
        if self.works_on_posts() { Point { x: x - 0.5, y: y - 0.5 } } else { Point { x, y } }
    }

    #[inline(always)]
    pub(super) fn enlist(&mut self, site: Cell) {
        self.notes[site] |= (Stage::Listed as u8) << 6;
        self.list.push(site);
        self.listed += 1;
    }

    #[inline(always)]
    pub(super) fn finish(&mut self, site: Cell) {
        let note = &mut self.notes[site];
        self.listed -= usize::from(*note >> 6 == Stage::Listed as u8);
        *note = *note & FACES | (Stage::Done as u8) << 6;
    }

    /// Clears the list of sites that are done, once they outnumber the rest by more than `spared`.
    #[inline(always)]
    pub(super) fn sweep_list(&mut self, spared: usize) {
        if self.list.len() <= 2 * self.listed + spared {
            return;
        }
        // `retain` would branch on each read, and so wait for it.
        let mut kept = 0;
        for place in 0..self.list.len() {
            let site = self.list[place];
            self.list[kept] = site;
            kept += usize::from(self.is_at(site, Stage::Listed));
        }
        self.list.truncate(kept);
    }

    /// Opens a wall or builds one, and gives the cell beyond.
    #[inline(always)]
    pub(super) fn flip(&mut self, cell: Cell, face: impl Into<Face>) -> Cell {
        self.joined += 1;
        self.maze.flip_wall_if(true, cell, face.into())
    }

    /// Flips one side of the cells from `first` on that have their bit set in `chosen`.
    #[inline(always)]
    pub(super) fn flip_each(&mut self, first: Cell, mut chosen: u64, side: Side) {
        while chosen != 0 {
            self.flip(first + chosen.trailing_zeros() as usize, side);
            chosen &= chosen - 1;
        }
    }

    /// The set of faces with a neighbour beyond them that is not shut off.
    #[inline(always)]
    pub(super) fn ways(&self, site: Cell) -> u8 {
        !self.notes[site] & FACES
    }

    /// The set of faces whose neighbour is at `stage`.
    #[inline(always)]
    pub(super) fn faces_at(&self, site: Cell, stage: Stage) -> u8 {
        if !self.sites.is_square() {
            return self.faces_of_any_shape_at(site, stage);
        }
        // All four are looked at, because a branch on random data costs more than a read.
        let width = self.sites.width();
        let [north, south] =
            [self.is_at(site.wrapping_sub(width), stage), self.is_at(site + width, stage)];
        let [west, east] = [self.is_at(site.wrapping_sub(1), stage), self.is_at(site + 1, stage)];
        (north | east << 1 | south << 2 | west << 3) & !self.notes[site]
    }

    #[inline(always)]
    fn is_at(&self, site: Cell, stage: Stage) -> u8 {
        u8::from(self.notes.get(site).is_some_and(|note| note >> 6 == stage as u8))
    }

    #[inline(never)]
    fn faces_of_any_shape_at(&self, site: Cell, stage: Stage) -> u8 {
        let is_at = |&face: &Face| self.stage(self.sites.cross(site, face).0) == stage;
        Face::all_of(self.ways(site)).filter(is_at).map(Face::bit).sum()
    }
}

#[inline(always)]
fn shut(notes: &mut [u8], site: Cell, face: impl Into<Face>) {
    if let Some(note) = notes.get_mut(site) {
        *note |= face.into().bit();
    }
}

/// One of a set of faces, each as likely as the others.
#[inline(always)]
pub(crate) fn any_face(faces: u8, random: &mut Random) -> Option<Face> {
    /// Any number of faces divides it, so the draw need not wait for them to be counted.
    const LOTS: usize = 60;
    /// For each set, its faces in order, with an equal run of lots for each.
    static WINNERS: [[u8; 64]; 64] = {
        let (mut winners, mut entry) = ([[0; 64]; 64], LOTS);
        while entry < 64 * LOTS {
            let (set, lot) = (entry / LOTS, entry % LOTS);
            let mut face = 5;
            while (set % (1 << face)).count_ones() as usize > lot * set.count_ones() as usize / LOTS
            {
                face -= 1;
            }
            winners[set][lot] = face;
            entry += 1;
        }
        winners
    };
    if faces == 0 {
        None
    } else {
        Some(Face(WINNERS[usize::from(faces & FACES)][random.below(LOTS)]))
    }
}
