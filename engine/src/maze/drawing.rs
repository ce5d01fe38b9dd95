//! The cells in which one maze differs from another: what a link carries and what undo keeps.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::{Cell, DEEPEST_MUD, Face, Maze, Shape};
use crate::Result;
use crate::error::refuse;
use crate::settings::{Value, packed};
use crate::stepping::breathe;

/// Cells are compared in patches of this many, and only patches that differ are kept.
const PATCH: usize = 256;
const PATCHES_A_BREATH: usize = 64;
const UNCHANGED: u8 = 0;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Drawing {
    size: (usize, usize),
    /// A patch's number, and a code for each of its cells.
    patches: Vec<(usize, ByteBuf)>,
}

impl Drawing {
    /// What turns `from` into `to`, which has the same lattice.
    pub async fn between(from: &Maze, to: &Maze) -> Self {
        let (own_walls, mut patches) = (own_walls(to), Vec::new());
        for (patch, first) in (0..to.lattice.cells()).step_by(PATCH).enumerate() {
            let cells = first..to.lattice.cells().min(first + PATCH);
            if !from.is_like(to, cells.clone()) {
                patches.push((patch, changes(from, to, cells, &own_walls).into()));
            }
            if patch % PATCHES_A_BREATH == 0 {
                breathe().await;
            }
        }
        Self { size: (to.lattice.width(), to.lattice.height()), patches }
    }

    pub fn is_empty(&self) -> bool {
        self.patches.is_empty()
    }

    pub fn bytes(&self) -> usize {
        self.patches.len() * PATCH
    }

    /// Reads a drawing from a link, and checks that it fits a maze of that link's size.
    pub async fn unpack(name: &str, text: &str, lattice: super::Lattice) -> Result<Self> {
        let drawing: Self = packed::unpack(name, text).await?;
        breathe().await;
        let (width, height) = drawing.size;
        if drawing.size != (lattice.width(), lattice.height()) {
            refuse!(
                "{name} is for a maze of {width}x{height}, but size is {}.",
                lattice.size().text()
            );
        }
        let fits = |(patch, codes): &(usize, ByteBuf)| {
            patch.saturating_mul(PATCH).saturating_add(codes.len()) <= lattice.cells()
                && codes.iter().fold(0, |most, &code| code.max(most)).saturating_sub(1) >> 3
                    <= DEEPEST_MUD
        };
        if drawing.patches.iter().all(fits) { Ok(drawing) } else { Err(packed::damaged(name)) }
    }

    pub async fn apply(&self, maze: &mut Maze) {
        for patches in self.patches.chunks(PATCHES_A_BREATH) {
            for (patch, codes) in patches {
                apply_patch(maze, patch * PATCH, codes);
            }
            breathe().await;
        }
    }
}

fn apply_patch(maze: &mut Maze, first: Cell, codes: &[u8]) {
    for (cell, code) in (first..).zip(codes) {
        let Some(bits) = code.checked_sub(1) else { continue };
        let (x, y) = maze.lattice.xy(cell);
        if maze.lattice.cell(x, y).is_some() {
            maze.terrain[cell] = bits >> 3;
        }
        for (bit, &face) in own_faces(maze).iter().enumerate() {
            maze.set_wall(cell, Face(face), bits >> bit & 1 == 1);
        }
    }
}

/// Each inner wall belongs to one cell.
fn own_faces(maze: &Maze) -> &'static [u8] {
    match maze.lattice.shape() {
        Shape::Square | Shape::Triangle => &[1, 2],
        Shape::Hex => &[1, 2, 5],
        Shape::Polar => &[1, 0],
    }
}

/// For each set of walls, a bit for each of the cell's own.
fn own_walls(maze: &Maze) -> [u8; 64] {
    let faces = own_faces(maze).iter().rev();
    std::array::from_fn(|walls| {
        faces.clone().fold(0, |bits, face| bits << 1 | u8::from(walls >> face & 1 == 1))
    })
}

#[inline(never)]
fn changes(from: &Maze, to: &Maze, cells: Range<Cell>, own_walls: &[u8; 64]) -> Vec<u8> {
    let mut codes = vec![UNCHANGED; cells.len()];
    for (change, cell) in codes.iter_mut().zip(cells) {
        let (old, new) = (code(from, cell, own_walls), code(to, cell, own_walls));
        *change = if new == old { UNCHANGED } else { new };
    }
    codes
}

#[inline(always)]
fn code(maze: &Maze, cell: Cell, own_walls: &[u8; 64]) -> u8 {
    1 + (maze.terrain[cell] << 3 | own_walls[usize::from(maze.walls[cell] % 64)])
}
