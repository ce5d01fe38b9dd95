//! Jump points: the only cells of an even grid at which a cheapest path needs to turn.
//!
//! The method is Harabor and Grastien's, in the form that cuts no corners and scans rows as bits.
//! A main direction looks along two minor ones at every cell: a diagonal along its two sides, and
//! with four moves a column to the left and right.

use super::ground::DIAGONAL;
use super::{Moves, Place, Trip};
use crate::maze::Maze;
use crate::maze::words::{first_word, free_of, gather};
use crate::number::Count;
use crate::search::{Cost, Move, Problem, State, UNIT};

type Xy = (isize, isize);

const DIRECTIONS: [Xy; 8] = [(0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1)];

/// A bit for each block, line by line, with blocks all round.
struct Lines {
    bytes: Vec<u8>,
    stride: usize,
}

/// Room to read a word before the first line and after the last.
const MARGIN: usize = 128;
/// How many cells ahead a word shows, whatever its alignment.
const REACH: usize = 56;

impl Lines {
    /// All blocks.
    fn new(length: usize, count: usize) -> Self {
        // Each line starts on a byte, and has a block after it.
        let stride = (length + 1).next_multiple_of(8);
        Self { bytes: vec![u8::MAX; (stride * (count + 2) + 2 * MARGIN).div_ceil(8)], stride }
    }

    /// Frees the cells whose bits are set, of the eight from `along` on.
    #[inline(always)]
    fn carve(&mut self, along: usize, line: usize, cells: u8) {
        let first = self.bit(along.cast_signed(), line.cast_signed());
        self.bytes[first / 8] ^= cells;
    }

    fn reversed(&self) -> Self {
        let bytes = self.bytes.iter().rev().map(|byte| byte.reverse_bits()).collect();
        Self { bytes, stride: self.stride }
    }

    #[inline(always)]
    fn bit(&self, along: isize, line: isize) -> usize {
        MARGIN.wrapping_add_signed((line + 1) * self.stride.cast_signed() + along)
    }

    #[inline(always)]
    fn word(&self, bit: usize) -> u64 {
        let bytes = self.bytes[bit / 8..].first_chunk().expect("the margin covers a word");
        u64::from_le_bytes(*bytes) >> (bit % 8)
    }

    /// How far it is to the first block or the first opening to a side, and whether it is a block.
    #[inline(always)]
    fn scan(&self, from: usize) -> (usize, bool) {
        let mut bit = from;
        loop {
            let ahead = self.word(bit);
            let opens = |beside: u64| beside << 1 & !beside;
            let stops =
                ahead | opens(self.word(bit - self.stride)) | opens(self.word(bit + self.stride));
            let first = (stops & !1).trailing_zeros() as usize;
            if first <= REACH {
                return (bit - from + first, ahead >> first & 1 == 1);
            }
            bit += REACH;
        }
    }
}

/// Frees the open cells of up to eight rows, from row `top` on, eight columns at a time.
#[inline(never)]
fn carve_band(terrain: &[u8], width: usize, top: usize, rows: &mut Lines, columns: &mut Lines) {
    for left in (0..width).step_by(8) {
        let mut down = 0;
        for (y, row) in terrain.chunks(width).enumerate() {
            let free = free_of(first_word(&row[left..]));
            rows.carve(left, top + y, gather(free));
            down |= free << y;
        }
        for (x, cells) in (left..width).zip(down.to_le_bytes()) {
            columns.carve(top, x, cells);
        }
    }
}

/// The rows and the columns, each forwards and reversed, so that every scan runs up a word.
pub struct Sightlines([[Lines; 2]; 2]);

impl Sightlines {
    fn new(maze: &Maze) -> Self {
        let (width, height) = (maze.lattice().width(), maze.lattice().height());
        let [mut rows, mut columns] = [Lines::new(width, height), Lines::new(height, width)];
        for (band, terrain) in maze.terrain().chunks(8 * width).enumerate() {
            carve_band(terrain, width, 8 * band, &mut rows, &mut columns);
        }
        Self([rows, columns].map(|lines| {
            let reversed = lines.reversed();
            [lines, reversed]
        }))
    }

    #[inline(always)]
    fn is_free(&self, (x, y): Xy) -> bool {
        let rows = &self.0[0][0];
        let bit = rows.bit(x, y);
        rows.bytes[bit / 8] >> (bit % 8) & 1 == 0
    }

    #[inline(always)]
    fn scan(&self, (x, y): Xy, (dx, dy): Xy) -> (usize, bool) {
        let [forwards, reversed] = &self.0[usize::from(dx == 0)];
        let bit = if dx == 0 { forwards.bit(y, x) } else { forwards.bit(x, y) };
        if dx + dy > 0 {
            forwards.scan(bit)
        } else {
            reversed.scan(reversed.bytes.len() * 8 - 1 - bit)
        }
    }
}

/// A trip whose moves are jumps.
pub struct Jumps<'a> {
    trip: &'a Trip,
    /// Goals and keys, at which every jump stops.
    targets: Vec<Xy>,
}

impl<'a> Jumps<'a> {
    pub fn new(trip: &'a Trip) -> Self {
        let targets = trip.goals.iter().chain(&trip.keys).map(|&cell| xy(trip, cell)).collect();
        Self { trip, targets }
    }

    /// Made at the first jump, so that a large board's set-up does not all fall in one frame.
    #[inline(always)]
    fn sightlines(&self) -> &'a Sightlines {
        let ground = &self.trip.ground;
        ground.sightlines.get_or_init(|| Sightlines::new(&ground.maze))
    }

    /// The minor directions of a main one. The first runs along a row.
    #[inline]
    fn minors(&self, (dx, dy): Xy) -> Option<[Xy; 2]> {
        match self.trip.method.moves {
            Moves::Four => (dx == 0).then_some([(1, 0), (-1, 0)]),
            Moves::Eight => (dx != 0 && dy != 0).then_some([(dx, 0), (0, dy)]),
        }
    }

    /// How many steps it is to the next jump point in a minor direction.
    #[inline(always)]
    fn dash(&self, sightlines: &Sightlines, (x, y): Xy, (dx, dy): Xy) -> Option<usize> {
        let (stop, is_block) = sightlines.scan((x, y), (dx, dy));
        let mut nearest = stop;
        for &(to_x, to_y) in &self.targets {
            let (ahead, aside) =
                ((to_x - x) * dx + (to_y - y) * dy, (to_x - x) * dy - (to_y - y) * dx);
            if aside == 0 && ahead > 0 {
                nearest = nearest.min(ahead.cast_unsigned());
            }
        }
        (nearest < stop || !is_block).then_some(nearest)
    }

    /// How many steps it is to the next jump point.
    fn jump(&self, from: Xy, (dx, dy): Xy) -> Option<usize> {
        let sightlines = self.sightlines();
        let Some([(along_row, _), other]) = self.minors((dx, dy)) else {
            return self.dash(sightlines, from, (dx, dy));
        };
        let is_free = |x, y| sightlines.is_free((x, y));
        let ((mut x, mut y), mut steps) = (from, 0);
        while is_free(x + dx, y) & is_free(x, y + dy) & is_free(x + dx, y + dy) {
            (x, y, steps) = (x + dx, y + dy, steps + 1);
            if self.dash(sightlines, (x, y), (along_row, 0)).is_some()
                || self.dash(sightlines, (x, y), other).is_some()
                || self.targets.contains(&(x, y))
            {
                return Some(steps);
            }
        }
        None
    }
}

impl Problem for Jumps<'_> {
    fn starts(&self) -> Vec<State> {
        self.trip.starts()
    }

    #[inline(always)]
    fn is_goal(&self, state: State) -> bool {
        self.trip.is_goal(state)
    }

    #[inline(always)]
    fn estimate(&self, state: State) -> Cost {
        self.trip.estimate(state)
    }

    fn successors(&self, state: State, parent: State, moves: &mut Vec<Move>) {
        let trip = self.trip;
        let (Place { cell, held }, before) = (trip.place(state), trip.place(parent));
        let (x, y) = xy(trip, cell);
        let has_diagonals = trip.method.moves == Moves::Eight;
        let mut go = |way: Xy| {
            let Some(steps) = self.jump((x, y), way) else { return };
            let to = cell.wrapping_add_signed(trip.lattice.offset(way) * steps.cast_signed());
            let cost = steps.wide() * if way.0 == 0 || way.1 == 0 { UNIT } else { DIAGONAL };
            moves.push(Move { to: trip.states.number(trip.enter(to, held)), cost });
        };
        // Picking up a key is a fresh start, from which even turning back can be right.
        if state == parent || held != before.held {
            return DIRECTIONS[..if has_diagonals { 8 } else { 4 }].iter().copied().for_each(go);
        }
        let (dx, dy) = trip.lattice.heading(before.cell, cell);
        go((dx, dy));
        if let Some(minors) = self.minors((dx, dy)) {
            return minors.into_iter().for_each(go);
        }
        for (sx, sy) in [(dy, dx), (-dy, -dx)] {
            // The way to that side was shut until this cell, so no earlier turn could take it.
            if !self.sightlines().is_free((x - dx + sx, y - dy + sy)) {
                go((sx, sy));
                if has_diagonals {
                    go((dx + sx, dy + sy));
                }
            }
        }
    }
}

fn xy(trip: &Trip, cell: usize) -> Xy {
    let (x, y) = trip.lattice.xy(cell);
    (x.cast_signed(), y.cast_signed())
}
