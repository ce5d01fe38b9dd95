//! A level as it is drawn, which need not be playable.

use itertools::Itertools;

use crate::Result;
use crate::error::refuse;
use crate::history::Memento;
use crate::maze::{Cell, Lattice};

pub const LONGEST_SIDE: usize = 256;

/// A cell holds a set of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Wall = 1,
    Goal = 2,
    Box = 4,
    Player = 8,
}

/// For each set of pieces, the letter that is written.
const LETTERS: &[u8; 11] = b" #.?$?*?@?+";

pub(super) fn pieces_of(letter: char) -> Option<u8> {
    Some(match letter {
        ' ' | '-' | '_' | '\u{a0}' => 0,
        '#' => Piece::Wall as u8,
        '.' => Piece::Goal as u8,
        '$' | 'b' => Piece::Box as u8,
        '*' | 'B' => Piece::Box as u8 | Piece::Goal as u8,
        '@' | 'p' => Piece::Player as u8,
        '+' | 'P' => Piece::Player as u8 | Piece::Goal as u8,
        _ => return None,
    })
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Plan {
    lattice: Lattice,
    cells: Vec<u8>,
}

impl Plan {
    /// # Errors
    /// If a side is over the limit.
    pub fn blank(width: usize, height: usize) -> Result<Self> {
        if width.max(height) > LONGEST_SIDE {
            refuse!("A level of {width}x{height} is over the limit of 256x256.");
        }
        Ok(Self { lattice: Lattice::new(width, height)?, cells: vec![0; width * height] })
    }

    /// Letters that stand for nothing are floor.
    pub(super) fn from_rows(rows: &[impl AsRef<str>]) -> Result<Self> {
        let width = rows.iter().map(|row| row.as_ref().chars().count()).max().unwrap_or(0);
        let mut plan = Self::blank(width, rows.len())?;
        for (cells, row) in plan.cells.chunks_mut(width).zip(rows) {
            for (cell, letter) in cells.iter_mut().zip(row.as_ref().chars()) {
                *cell = pieces_of(letter).unwrap_or(0);
            }
        }
        Ok(plan)
    }

    /// In full, with spaces for floor.
    pub(super) fn rows(&self) -> Vec<String> {
        let letter = |&cell: &u8| char::from(LETTERS[usize::from(cell)]);
        let rows = self.cells.chunks(self.lattice.width());
        rows.map(|row| row.iter().map(letter).collect()).collect()
    }

    /// As a file holds it.
    #[must_use]
    pub fn text(&self) -> String {
        let rows = self.rows();
        let rows = rows.iter().map(|row| row.trim_end()).skip_while(|row| row.is_empty());
        let text = rows.map(|row| if row.is_empty() { "-" } else { row }).join("\n");
        text.trim_end_matches("\n-").to_owned() + "\n"
    }

    #[must_use]
    pub fn lattice(&self) -> Lattice {
        self.lattice
    }

    #[must_use]
    pub fn has(&self, cell: Cell, piece: Piece) -> bool {
        self.cells[cell] & piece as u8 != 0
    }

    /// A cell in words, for those who cannot see it.
    #[must_use]
    pub fn describe(&self, cell: Cell) -> &'static str {
        let words = ["floor", "goal", "box", "box on a goal", "player", "player on a goal"];
        if self.has(cell, Piece::Wall) { "wall" } else { words[usize::from(self.cells[cell] >> 1)] }
    }

    pub fn all(&self, piece: Piece) -> impl Iterator<Item = Cell> {
        (0..self.cells.len()).filter(move |&cell| self.has(cell, piece))
    }

    /// Puts a piece in place of whatever it cannot share a cell with. `None` clears the cell.
    pub fn put(&mut self, cell: Cell, piece: Option<Piece>) {
        if piece == Some(Piece::Player) {
            self.remove_all(Piece::Player);
        }
        let kept = match piece {
            None | Some(Piece::Wall) => 0,
            Some(Piece::Goal) => !(Piece::Wall as u8),
            Some(Piece::Box | Piece::Player) => Piece::Goal as u8,
        };
        self.cells[cell] = self.cells[cell] & kept | piece.map_or(0, |piece| piece as u8);
    }

    pub(super) fn remove(&mut self, cell: Cell, piece: Piece) {
        self.cells[cell] &= !(piece as u8);
    }

    fn remove_all(&mut self, piece: Piece) {
        (0..self.cells.len()).for_each(|cell| self.remove(cell, piece));
    }

    /// Cut or padded at the right and the bottom.
    pub(super) fn resized(&self, size: Lattice) -> Result<Self> {
        let mut plan = Self::blank(size.width(), size.height())?;
        let rows = plan.cells.chunks_mut(size.width()).zip(self.cells.chunks(self.lattice.width()));
        for (new, old) in rows.flat_map(|(new, old)| new.iter_mut().zip(old)) {
            *new = *old;
        }
        Ok(plan)
    }
}

impl Memento for Plan {
    type Document = Self;

    fn restore(self, plan: &mut Self) -> Self {
        std::mem::replace(plan, self)
    }

    fn bytes(&self) -> usize {
        self.cells.len()
    }
}
