//! Guesses at the cost between two cells.

use super::ground::DIAGONAL;
use super::method::Weight;
use super::{Method, Moves};
use crate::maze::{Cell, Lattice};
use crate::number::{Count, whole};
use crate::search::{Cost, UNIT};
use crate::settings::choices;

choices! {
    pub enum Heuristic {
        Manhattan = ("manhattan", "Manhattan"),
        Octile = ("octile", "Octile"),
        Euclidean = ("euclidean", "Euclidean"),
        Chebyshev = ("chebyshev", "Chebyshev"),
        Zero = ("zero", "Zero"),
    }
}

#[derive(Clone, Copy)]
enum Ruler {
    Straight,
    /// For cells that are not squares.
    Steps(Lattice),
}

/// A heuristic with its weight.
#[derive(Clone, Copy)]
pub struct Metric {
    /// `None` if it goes along the axes.
    ruler: Option<Ruler>,
    /// The cost of a cell along the longer axis, and along the shorter.
    along: Cost,
    across: Cost,
}

impl Metric {
    pub fn of(method: &Method, lattice: Lattice) -> Self {
        let (along, across) = match method.heuristic() {
            Heuristic::Manhattan => (UNIT, UNIT),
            Heuristic::Octile => (UNIT, DIAGONAL - UNIT),
            Heuristic::Euclidean | Heuristic::Chebyshev => (UNIT, 0),
            Heuristic::Zero => (0, 0),
        };
        let weigh = |cost| cost * method.weight().0 / Weight::ONE.0;
        let straight = (method.heuristic() == Heuristic::Euclidean).then_some(Ruler::Straight);
        let ruler = if lattice.is_square() { straight } else { Some(Ruler::Steps(lattice)) };
        Self { ruler, along: weigh(along), across: weigh(across) }
    }

    /// Whether it never overestimates. Every metric here is a norm, so one move decides that.
    pub fn is_admissible(self, moves: Moves) -> bool {
        self.span(1, 0) <= UNIT && (moves == Moves::Four || self.span(1, 1) <= DIAGONAL)
    }

    /// The guess from `(x, y)` to the nearest cell of `area`.
    #[inline(always)]
    pub fn to(self, area: &Area, (x, y): (usize, usize)) -> Cost {
        if let Some(Ruler::Steps(lattice)) = self.ruler {
            return self.by_steps(lattice, area, (x, y));
        }
        let gap = |at: usize, low, high| at.abs_diff(at.max(low).min(high)).wide();
        self.span(gap(x, area.left, area.right), gap(y, area.top, area.bottom))
    }

    #[inline(never)]
    fn by_steps(self, lattice: Lattice, area: &Area, from: (usize, usize)) -> Cost {
        whole(lattice.fewest_steps(from, (area.left, area.top)) * self.along.float())
    }

    #[inline(always)]
    fn span(self, dx: u64, dy: u64) -> Cost {
        if self.ruler.is_some() {
            whole((dx * dx + dy * dy).float().sqrt() * self.along.float())
        } else {
            self.along_axes(dx, dy)
        }
    }

    pub fn is_along_axes(self) -> bool {
        self.ruler.is_none()
    }

    #[inline(always)]
    pub fn along_axes(self, dx: u64, dy: u64) -> Cost {
        if self.along == self.across {
            (dx + dy) * self.along
        } else {
            dx.max(dy) * self.along + dx.min(dy) * self.across
        }
    }
}

/// A rectangle of cells, edges included.
#[derive(Clone, Copy)]
pub struct Area {
    left: usize,
    top: usize,
    right: usize,
    bottom: usize,
}

impl Area {
    pub fn of(cell: Cell, lattice: Lattice) -> Self {
        let (x, y) = lattice.xy(cell);
        Self { left: x, top: y, right: x, bottom: y }
    }

    /// A few areas that hold all of `cells` between them, so that a guess stays cheap.
    pub fn covering(cells: &[Cell], lattice: Lattice) -> Vec<Self> {
        const MOST: usize = 32;
        let around = |group: &[Cell]| {
            group.iter().map(|&cell| Self::of(cell, lattice)).reduce(|a, b| Self {
                left: a.left.min(b.left),
                top: a.top.min(b.top),
                right: a.right.max(b.right),
                bottom: a.bottom.max(b.bottom),
            })
        };
        let group = if lattice.is_square() { cells.len().div_ceil(MOST).max(1) } else { 1 };
        cells.chunks(group).filter_map(around).collect()
    }
}
