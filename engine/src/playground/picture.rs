//! What there is to see on a board, in terms that know no algorithm and no pixels.

use crate::maze::{Cell, Character, FLOOR, Maze, Point};
use crate::solve::Keys;

/// The ground colour of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tint {
    Floor,
    Frontier,
    Closed,
    ClosedBackwards,
    SetAside,
    /// Filled in, or not yet carved.
    Solid,
    Fog,
    /// How much of the true cost a heuristic sees.
    GuessLow,
    GuessFair,
    GuessExact,
    GuessOver,
    /// How often a robot has been through.
    Warm,
    Hot,
    /// From near to far.
    Ramp0,
    Ramp1,
    Ramp2,
    Ramp3,
    Ramp4,
    Ramp5,
    Ramp6,
    Ramp7,
}

impl Tint {
    pub const RAMP: [Self; 8] = [
        Self::Ramp0,
        Self::Ramp1,
        Self::Ramp2,
        Self::Ramp3,
        Self::Ramp4,
        Self::Ramp5,
        Self::Ramp6,
        Self::Ramp7,
    ];
}

/// What a cell shows when it is large enough.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Detail {
    pub parent: Option<Cell>,
    pub figure: String,
    pub small_print: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TrailKind {
    Path,
    /// A part of the path that lies in another layer, or has yet to be traced.
    Faint,
    /// An ancestry or a hint.
    Pointer,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Trail {
    pub kind: TrailKind,
    pub cells: Vec<Cell>,
}

pub trait Picture {
    fn maze(&self) -> &Maze;

    fn tint(&self, _cell: Cell) -> Tint {
        Tint::Floor
    }

    /// A row at a time, to spare a dynamic call for each pixel.
    fn tints(&self, first: Cell, columns: &[usize], tints: &mut [Tint]) {
        for (tint, column) in tints.iter_mut().zip(columns) {
            *tint = self.tint(first + column);
        }
    }

    fn detail(&self, _cell: Cell) -> Detail {
        Detail::default()
    }

    /// `post` is numbered as in the lattice of posts.
    fn is_post_lit(&self, _post: Cell) -> bool {
        false
    }

    fn trails(&self) -> Vec<Trail> {
        Vec::new()
    }

    /// Where the action is, with its label.
    fn cursor(&self) -> Option<(Point, String)> {
        None
    }

    /// A cell that the current step is about, beside the cursor's.
    fn subject(&self) -> Option<Cell> {
        None
    }

    /// The keys that are held, or `None` to hide all the marks.
    fn held(&self) -> Option<Keys> {
        Some(Keys::default())
    }
}

impl dyn Picture + '_ {
    /// A cell in words, for those who cannot see it.
    #[must_use]
    pub fn describe(&self, cell: Cell) -> String {
        let (maze, tint) = (self.maze(), self.tint(cell));
        let marks = self.held().map(|_| &maze.marks);
        let open: Vec<String> = maze.passages(cell).map(|it| maze.lattice().name(it)).collect();
        let mud = format!("mud of cost {}", maze.terrain()[cell]);
        let (figure, open) = (
            self.detail(cell).figure,
            format!("leads to {}", if open.is_empty() { "nothing".into() } else { open.join(" ") }),
        );
        let facts = [
            (marks.is_some_and(|it| it.start == cell), "start"),
            (marks.is_some_and(|it| it.goals.contains(&cell)), "goal"),
            (marks.is_some_and(|it| it.keys.contains(&cell)), "key"),
            (maze.terrain()[cell] > FLOOR, &mud),
            (tint == Tint::Frontier, "in the frontier"),
            (matches!(tint, Tint::Closed | Tint::ClosedBackwards), "closed"),
            (tint == Tint::SetAside, "set aside"),
            (!figure.is_empty(), &figure),
            (true, &open),
        ];
        match tint {
            Tint::Fog => "unseen".into(),
            _ if maze.is_block(cell) => "block".into(),
            _ => {
                facts.iter().filter(|fact| fact.0).map(|fact| fact.1).collect::<Vec<_>>().join(", ")
            }
        }
    }
}

impl Picture for &Maze {
    fn maze(&self) -> &Maze {
        self
    }
}

/// Coloured by the distance from the start.
pub(super) struct OfCharacter<'a>(pub &'a Maze, pub &'a Character);

impl Picture for OfCharacter<'_> {
    fn maze(&self) -> &Maze {
        self.0
    }

    fn tint(&self, cell: Cell) -> Tint {
        let band = |distance: u32| Tint::RAMP[(distance * 8 / (self.1.radius + 1)) as usize];
        self.1.distance(cell).map_or(Tint::Floor, band)
    }

    fn detail(&self, cell: Cell) -> Detail {
        Detail {
            figure: self.1.distance(cell).map_or_default(|it| it.to_string()),
            ..Detail::default()
        }
    }
}

/// With a path and nothing else, for paper.
pub(super) struct Solved<'a>(pub &'a Maze, pub Vec<Cell>);

impl Picture for Solved<'_> {
    fn maze(&self) -> &Maze {
        self.0
    }

    fn trails(&self) -> Vec<Trail> {
        vec![Trail { kind: TrailKind::Path, cells: self.1.clone() }]
    }
}
