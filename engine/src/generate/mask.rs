//! Blocks that a maze is generated around.

use std::rc::Rc;

use super::{Build, Event};
use crate::formats;
use crate::maze::{BLOCK, Face, Lattice, Maze};
use crate::settings::Value;
use crate::settings::packed::{self, MASK};
use crate::stepping::{Grain, Watcher, unbroken};

/// The width of a row, and whether each cell is a block.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Mask(Option<Rc<(usize, Vec<bool>)>>);

impl Mask {
    pub(crate) fn of(maze: &Maze) -> Self {
        Self(Some(Rc::new((
            maze.lattice().width(),
            maze.terrain().iter().map(|&it| it == BLOCK).collect(),
        ))))
    }

    #[must_use]
    pub fn blocks(&self) -> &[bool] {
        self.0.as_ref().map_or(&[], |mask| &mask.1)
    }

    pub(crate) fn fits(&self, lattice: Lattice) -> bool {
        self.size()
            .is_none_or(|it| (it.width(), it.height()) == (lattice.width(), lattice.height()))
    }

    pub(crate) fn size(&self) -> Option<Lattice> {
        let (width, blocks) = &**self.0.as_ref()?;
        Lattice::new(*width, blocks.len().checked_div(*width)?)
            .ok()
            .filter(|size| size.cells() == blocks.len())
    }
}

impl Value for Mask {
    fn parse(text: &str) -> Option<Self> {
        if text.eq_ignore_ascii_case("none") {
            return Some(Self(None));
        }
        let unpacked = unbroken(packed::unpack(MASK, text)).map(|mask| Self(Some(Rc::new(mask))));
        let mask =
            unpacked.or_else(|_| unbroken(formats::read(text)).map(|maze| Self::of(&maze))).ok()?;
        mask.size().map(|_| mask)
    }

    fn text(&self) -> String {
        self.0.as_ref().map_or("none".into(), |mask| unbroken(packed::pack(&**mask)))
    }

    fn allowed() -> String {
        "none, or a grid with # for each block and . for each cell. If it came in a link, copy the whole link again".into()
    }
}

/// Cells to a step.
pub(super) const SURVEYED: usize = 1024;

/// Lets the page breathe during long work that has nothing to show.
macro_rules! survey {
    ($watcher:expr, $build:expr, $count:expr) => {
        if ($count + 1) % $crate::generate::mask::SURVEYED == 0 {
            $crate::stepping::step!($watcher, $build, Grain::Line, Event::Survey);
        }
    };
}
pub(super) use survey;

pub(super) async fn apply(watcher: &mut Watcher<Build>, build: &mut Build, mask: &Mask) {
    for (cell, &is_block) in mask.blocks().iter().enumerate() {
        if is_block {
            build.mask(cell);
        }
        survey!(watcher, build, cell);
    }
    flood_parts(watcher, build).await;
}

/// Lists the parts that blocks cut the board into, and gives each cell's.
pub(super) async fn flood_parts(watcher: &mut Watcher<Build>, build: &mut Build) -> Vec<usize> {
    let (mut part_of, mut stack) = (vec![usize::MAX; build.sites.cells()], Vec::new());
    for root in 0..part_of.len() {
        if build.maze.is_block(root) || part_of[root] != usize::MAX {
            continue;
        }
        let (part, mut size) = (build.parts.len(), 0);
        part_of[root] = part;
        stack.push(root);
        while let Some(cell) = stack.pop() {
            size += 1;
            for face in Face::all_of(build.ways(cell)) {
                let next = build.sites.cross(cell, face).0;
                if !build.maze.is_block(next) && std::mem::replace(&mut part_of[next], part) != part
                {
                    stack.push(next);
                }
            }
            survey!(watcher, build, cell);
        }
        build.parts.push((root, size));
    }
    part_of
}
