//! Flood fill’s distances from some targets, with unseen walls taken as open.

use super::Decision;
use crate::maze::{Cell, Side};
use crate::number::Count;
use crate::robot::Map;

const DRY: u32 = u32::MAX;
/// Up to this size it floods for every new cell, so that the values on show are always current.
/// Beyond it, it floods only when a wall cuts its way, which leads to the same decisions.
const SMALL_MAZE: usize = 4096;
const CELLS_A_THOUGHT: usize = 30_000;

#[derive(Default)]
pub struct Water {
    /// Of the last flood that was finished, since they are on show.
    pub depths: Vec<u32>,
    rising: Vec<u32>,
    /// The steps downhill, with the next one last.
    pub way: Vec<(Cell, Side)>,
    /// While the water rises, where that way will begin.
    from: Option<Cell>,
    borders: Vec<u8>,
    /// The cells that the water has just reached, and room for the next ones.
    shore: [Vec<Cell>; 2],
    pub cells_flooded: u64,
}

impl Water {
    pub fn pour(&mut self, map: &Map, targets: &[Cell], from: Cell) {
        if self.borders.is_empty() {
            self.borders = map.lattice.borders();
        }
        self.rising.clear();
        self.rising.resize(map.lattice.cells(), DRY);
        for &target in targets {
            self.rising[target] = 0;
        }
        targets.clone_into(&mut self.shore[0]);
        self.from = Some(from);
        self.cells_flooded += self.rising.len().wide();
    }

    pub fn is_rising(&self) -> bool {
        self.from.is_some()
    }

    /// Floods some more cells, and says whether that was all.
    pub fn rise(&mut self, map: &Map) -> bool {
        let Self { rising, way, from, borders, shore: [shore, beyond], .. } = self;
        let (depths, borders) = (&mut rising[..], &borders[..]);
        let may_pass = |cell: Cell, side: Side| {
            borders[cell] & side.bit() == 0 && map.is_open(cell, side) != Some(false)
        };
        let mut flooded = 0;
        while flooded < CELLS_A_THOUGHT && !shore.is_empty() {
            flooded += shore.len();
            for &cell in &*shore {
                for side in Side::ALL {
                    let next = map.lattice.across(cell, side);
                    if depths.get(next) == Some(&DRY) && may_pass(cell, side) {
                        depths[next] = depths[cell] + 1;
                        beyond.push(next);
                    }
                }
            }
            std::mem::swap(shore, beyond);
            beyond.clear();
        }
        let downhill = |cell: Cell| {
            let is_lower = |&side: &Side| {
                may_pass(cell, side) && depths[map.lattice.across(cell, side)] < depths[cell]
            };
            Some((cell, Side::ALL.into_iter().find(is_lower)?))
        };
        if let Some(from) = from.take_if(|_| shore.is_empty()) {
            let next = |&(cell, side): &(Cell, Side)| downhill(map.lattice.across(cell, side));
            *way = std::iter::successors(downhill(from), next).collect();
            way.reverse();
            std::mem::swap(&mut self.depths, rising);
        }
        shore.is_empty()
    }

    /// Whether what the robot sees here leaves the flood good enough to follow.
    pub fn still_holds(&self, map: &Map) -> bool {
        let is_new = map.came.is_none_or(|came| map.visits(map.here, came.opposite()) == Some(1));
        // A shortest way passes no wall of this cell after its first step.
        let is_cut =
            self.way.last().is_some_and(|&(cell, side)| map.is_open(cell, side) == Some(false));
        !(self.depths.is_empty() || is_cut || is_new && self.depths.len() <= SMALL_MAZE)
    }

    pub fn next_step(&mut self, rule: usize) -> Decision {
        self.way.pop().map_or(Decision::Stop, |step| Decision::Take(step.1, rule))
    }
}
