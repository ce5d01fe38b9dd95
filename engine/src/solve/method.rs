//! The settings of a search.

use super::{Corners, Heuristic, Moves, Solver};
use crate::Result;
use crate::error::refuse;
use crate::maze::{Lattice, MOST_CELLS, Shape, Side};
use crate::search::{Rules, Textbook, Ties};
use crate::settings::{Decimal, Value, Whole, settings};

settings! {
    pub struct Method {
        solver: &'static Solver = ("solver", "Solver", "astar"),
        heuristic: Option<Heuristic> = ("heuristic", "Heuristic", "auto"),
        weight: Option<Weight> = ("weight", "Weight on h", "auto"),
        width: Whole<1, { MOST_CELLS as u64 }> = ("width", "Beam width", "8"),
        depth_step: Whole<1, { MOST_CELLS as u64 }> = ("depth-step", "Depth step", "1"),
        moves: Moves = ("moves", "Moves", "4"),
        corners: Corners = ("corners", "A diagonal needs", "both"),
        textbook: Textbook = ("textbook", "Textbook", "none"),
        order: Option<PushOrder> = ("order", "Neighbour order", "auto"),
        ties: Option<Ties> = ("ties", "Ties", "auto"),
        budget: Whole<1, 1_000_000_000_000> = ("budget", "Budget, in expansions", "100000000"),
    }
}

/// What `auto` stands for.
impl Method {
    #[must_use]
    pub fn heuristic(&self) -> Heuristic {
        let tightest =
            if self.moves == Moves::Four { Heuristic::Manhattan } else { Heuristic::Octile };
        self.heuristic.filter(|_| self.solver.takes("heuristic")).unwrap_or(tightest)
    }

    #[must_use]
    pub fn weight(&self) -> Weight {
        self.weight.filter(|_| self.solver.takes("weight")).unwrap_or(self.solver.weight)
    }

    #[must_use]
    pub fn order(&self) -> PushOrder {
        use Side::{East, North, South, West};
        self.order.unwrap_or(PushOrder::Fixed(match self.textbook {
            Textbook::Default => [North, East, South, West],
            Textbook::Aima | Textbook::Cs188 => [North, South, East, West],
            Textbook::Cs50 => [North, South, West, East],
        }))
    }

    #[must_use]
    pub fn ties(&self) -> Ties {
        self.ties.unwrap_or(if self.textbook == Textbook::Default {
            Ties::Last
        } else {
            Ties::First
        })
    }

    #[must_use]
    pub fn resolved(&self) -> Self {
        let (heuristic, weight) = (Some(self.heuristic()), Some(self.weight()));
        Self {
            heuristic,
            weight,
            order: Some(self.order()),
            ties: Some(self.ties()),
            ..self.clone()
        }
    }

    /// Drops what only squares have.
    pub(crate) fn suit(&mut self, shape: Shape) {
        if shape != Shape::Square {
            (self.moves, self.heuristic) = (Moves::Four, None);
        }
    }

    pub(crate) fn check_shape(&self, lattice: Lattice) -> Result<()> {
        let is_plain = matches!(self.heuristic, None | Some(Heuristic::Zero))
            || !self.solver.takes("heuristic");
        match (lattice.is_square(), self.moves) {
            (false, _) if self.solver.jumps => {
                refuse!("Jump point search (solver jps) needs a square grid. A* works here.")
            }
            (false, Moves::Eight) => {
                refuse!("moves=8 needs a square grid: other cells have no diagonals.")
            }
            (false, _) if !is_plain => {
                refuse!("That heuristic needs a square grid. Other shapes have their own, or zero.")
            }
            _ => Ok(()),
        }
    }

    /// A* with the same moves.
    pub(crate) fn cheapest(&self) -> Self {
        Self {
            moves: self.moves,
            corners: self.corners,
            order: Some(self.order()),
            ties: self.ties,
            ..Self::default()
        }
    }

    /// For a solver that is a plain graph search.
    pub(crate) fn rules(&self) -> Rules {
        Rules::new(self.solver.order.unwrap_or_default(), self.textbook, self.ties())
    }
}

/// The order in which a cell's neighbours are pushed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PushOrder {
    Fixed([Side; 4]),
    Random,
}

impl Value for PushOrder {
    fn parse(text: &str) -> Option<Self> {
        if text.eq_ignore_ascii_case("random") {
            return Some(Self::Random);
        }
        let sides: Vec<Side> = text.chars().map(Side::from_letter).collect::<Option<_>>()?;
        let sides: [Side; 4] = sides.try_into().ok()?;
        Side::ALL.iter().all(|side| sides.contains(side)).then_some(Self::Fixed(sides))
    }

    fn text(&self) -> String {
        match self {
            Self::Fixed(sides) => sides.iter().map(|side| side.letter()).collect(),
            Self::Random => "random".into(),
        }
    }

    fn allowed() -> String {
        "the letters N, E, S and W in any order, or random".into()
    }
}

/// A factor on the heuristic.
pub type Weight = Decimal<0, 10_000>;
