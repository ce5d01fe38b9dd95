//! What the robot has learnt. It is kept by cell, as odometry gives them, and read as a graph.

use crate::maze::{ALL_SIDES, Cell, Lattice, Side};

const SEEN: u8 = 1 << 4;
const PAGE: usize = 256;

/// A straight corridor from a node, as far as it is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge {
    pub from: Cell,
    pub side: Side,
    pub length: usize,
    /// With none, it is an open edge.
    pub visits: u32,
}

#[derive(Default)]
pub struct Map {
    pub lattice: Lattice,
    pub start: Cell,
    pub here: Cell,
    /// The way of the last move.
    pub came: Option<Side>,
    /// For each cell that it has been on, its open sides, below [`SEEN`].
    cells: Vec<u8>,
    /// For each cell, how often the passages to its east and its south have been driven.
    /// A page is made when it is first driven on, since clearing them all would hold up a frame.
    visits: Vec<Option<Box<[[u32; 2]; PAGE]>>>,
    /// Exits that have been seen and never driven.
    pub open_edges: usize,
    pub nodes: usize,
    /// The edges that have been driven, and how often in all.
    pub edges: u64,
    pub edge_visits: u64,
}

impl Map {
    /// `exits` are the open sides of the start.
    pub(super) fn new(lattice: Lattice, start: Cell, exits: u8) -> Self {
        let (cells, visits) =
            (vec![0; lattice.cells()], vec![None; lattice.cells().div_ceil(PAGE)]);
        let mut map = Self { lattice, start, here: start, cells, visits, ..Self::default() };
        map.note(exits);
        map
    }

    /// Follows a move through `side` to the cell `to`, where the sensors saw the sides `sensed` open.
    #[inline]
    pub(super) fn advance(&mut self, side: Side, to: Cell, sensed: u8) {
        let (owner, slot) = self.slot(self.here, side);
        let visits =
            &mut self.visits[owner / PAGE].get_or_insert_with(blank_page)[owner % PAGE][slot];
        let is_first = *visits == 0;
        *visits = visits.saturating_add(1);
        self.open_edges = self.open_edges.saturating_sub(is_first.into());
        if self.is_node(self.here) {
            self.edges += u64::from(is_first);
            self.edge_visits += 1;
        }
        (self.here, self.came) = (to, Some(side));
        if !self.is_seen(self.here) {
            self.note(sensed | side.opposite().bit());
        }
    }

    /// Whether `exits`, as seen here, fit what is known of this cell and of those around it.
    pub(super) fn agrees_with(&self, exits: u8) -> bool {
        let fits = |side: Side| {
            let beyond = self.lattice.neighbour(self.here, side).filter(|&next| self.is_seen(next));
            beyond.is_none_or(|next| {
                (self.exits(next) & side.opposite().bit() == 0) == (exits & side.bit() == 0)
            })
        };
        self.exits(self.here) == exits && Side::ALL.into_iter().all(fits)
    }

    fn note(&mut self, exits: u8) {
        self.cells[self.here] = SEEN | exits;
        self.nodes += usize::from(self.is_node(self.here));
        let is_new = |&side: &Side| {
            exits & side.bit() != 0 && !self.is_seen(self.lattice.across(self.here, side))
        };
        self.open_edges += Side::ALL.into_iter().filter(is_new).count();
    }

    #[inline]
    fn slot(&self, cell: Cell, side: Side) -> (Cell, usize) {
        let is_own = matches!(side, Side::East | Side::South);
        (if is_own { cell } else { self.lattice.across(cell, side) }, 1 - side as usize % 2)
    }

    #[inline]
    #[must_use]
    pub fn is_seen(&self, cell: Cell) -> bool {
        self.cells[cell] != 0
    }

    /// The set of sides that are known to be open.
    #[inline]
    #[must_use]
    pub fn exits(&self, cell: Cell) -> u8 {
        self.cells[cell] & ALL_SIDES
    }

    /// The start, and each junction, corner and dead end.
    #[inline]
    #[must_use]
    pub fn is_node(&self, cell: Cell) -> bool {
        self.is_seen(cell) && (cell == self.start || !matches!(self.exits(cell), 0b0101 | 0b1010))
    }

    /// How often an exit has been driven, either way. `None` where there is no known exit.
    #[inline]
    #[must_use]
    pub fn visits(&self, cell: Cell, side: Side) -> Option<u32> {
        let (owner, slot) = self.slot(cell, side);
        (self.exits(cell) & side.bit() != 0)
            .then(|| self.visits[owner / PAGE].as_ref().map_or(0, |page| page[owner % PAGE][slot]))
    }

    /// The first exit here, of N, E, S and W, that has been driven this often.
    #[inline]
    #[must_use]
    pub fn exit_driven(&self, times: u32) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| self.visits(self.here, side) == Some(times))
    }

    /// Whether a side is open. `None` until the robot has been on either side of it.
    #[inline]
    #[must_use]
    pub fn is_open(&self, cell: Cell, side: Side) -> Option<bool> {
        let from =
            |cell, side: Side| self.is_seen(cell).then(|| self.exits(cell) & side.bit() != 0);
        from(cell, side).or_else(|| from(self.lattice.across(cell, side), side.opposite()))
    }

    /// The edge that leaves a cell by a side.
    #[must_use]
    pub fn edge(&self, from: Cell, side: Side) -> Option<Edge> {
        let visits = self.visits(from, side)?;
        let (mut end, mut length) = (from, 0);
        while self.visits(end, side).is_some_and(|it| it > 0) && (length == 0 || !self.is_node(end))
        {
            (end, length) = (self.lattice.across(end, side), length + 1);
        }
        Some(Edge { from, side, length, visits })
    }
}

#[cold]
fn blank_page() -> Box<[[u32; 2]; PAGE]> {
    Box::new([[0; 2]; PAGE])
}
