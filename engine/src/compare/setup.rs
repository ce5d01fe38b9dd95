//! The settings of the compare view other than its board.

use std::rc::Rc;

use super::entrant::Entrant;
use crate::Result;
use crate::board::Bundle;
use crate::error::refuse;
use crate::generate::Generator;
use crate::maze::Lattice;
use crate::settings::packed::MAZE_DATA;
use crate::settings::{List, Pairs, Settings, Whole, choices, settings};
use crate::solve::Method;
use crate::stepping::{Playback, unbroken};
use crate::view::View;

pub const MOST_MAZES: u64 = 100_000;
pub const MOST_RACERS: usize = 8;
const MOST_ENTRANTS: usize = 24;

choices! {
    pub enum Mode {
        Race = ("race", "Race"),
        Experiment = ("experiment", "Experiment"),
    }
}

settings! {
    pub struct Design {
        mode: Mode = ("mode", "Mode", "experiment"),
        entrants: List<Entrant> = ("solvers", "Solvers", "bfs,dfs,ucs,greedy,astar"),
        /// With none, the recipe's own.
        generators: List<&'static Generator> = ("gens", "Generators", ""),
        sizes: List<Lattice> = ("sizes", "Sizes, with commas", ""),
        mazes: Option<Whole<1, MOST_MAZES>> = ("mazes", "Mazes of each kind", "auto"),
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Setup {
    pub design: Design,
    /// What the entrants share.
    pub method: Method,
    pub files: Option<Rc<Bundle>>,
    pub playback: Playback,
}

impl Setup {
    /// Reads what is left of `pairs` once the board has been taken.
    pub fn read(mut pairs: Pairs) -> Result<Self> {
        pairs.take("view");
        let files = pairs.take(MAZE_DATA).map(|text| unbroken(Bundle::unpack(text)));
        let setup = Self {
            design: Design::take(&mut pairs)?,
            method: Method::take(&mut pairs)?,
            files: files.transpose()?.filter(|it| !it.links.is_empty()).map(Rc::new),
            playback: Playback::take(&mut pairs)?,
        };
        pairs.finish().and(setup.check()).map(|()| setup)
    }

    pub fn check(&self) -> Result<()> {
        match self.design.entrants.0.len() {
            0 => refuse!("solvers needs at least one solver."),
            count if count > MOST_ENTRANTS => refuse!("solvers takes at most {MOST_ENTRANTS}."),
            _ => Ok(()),
        }
    }

    pub fn added_to(&self, board: Pairs) -> Pairs {
        let mut pairs = View::Compare.with(board);
        self.design.write(&mut pairs);
        self.method.write(&mut pairs);
        self.playback.write(&mut pairs);
        if let Some(files) = &self.files {
            pairs.put(MAZE_DATA, &files.packed);
        }
        pairs
    }

    pub fn methods(&self) -> Vec<Method> {
        self.design.entrants.0.iter().map(|entrant| entrant.method(&self.method)).collect()
    }

    pub fn labels(&self) -> Vec<String> {
        self.design.entrants.0.iter().map(Entrant::label).collect()
    }
}

/// The link to a race on a board, of the usual solvers and the one that `method` describes.
#[must_use]
pub fn race_link(board: Pairs, method: &Method) -> Pairs {
    let &Method { moves, corners, budget, .. } = method;
    let mut setup = Setup {
        method: Method { moves, corners, budget, ..Method::default() },
        ..Setup::default()
    };
    let (own, entrants) = (Entrant::of(method, &setup.method), &mut setup.design.entrants.0);
    if !entrants.contains(&own) {
        entrants.push(own);
    }
    setup.design.mode = Mode::Race;
    setup.added_to(board)
}
