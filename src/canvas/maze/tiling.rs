//! Which cell each tile of the screen lies in, where cells are not squares.

use engine::maze::{Cell, Lattice};
use engine::number::{Count, whole};

use crate::canvas::Pen;

/// In place of a face, for a tile in the middle of its cell, on the border, or off the board.
pub const INSIDE: u8 = 6;
pub const RIM: u8 = 7;
pub const OUTSIDE: u8 = 8;

#[derive(Default)]
pub struct Tiling {
    /// Device pixels along a tile's side.
    pub grain: usize,
    pub width: usize,
    height: usize,
    /// Row by row, each one's cell and the face that it lies along.
    pub tiles: Vec<(Cell, u8)>,
}

impl Tiling {
    /// With no tile laid yet.
    pub fn new(pen: &Pen, grain: usize) -> Self {
        let [width, height] =
            [pen.size.x, pen.size.y].map(|length| whole(length).index().div_ceil(grain));
        Self { grain, width, height, tiles: Vec::new() }
    }

    pub fn tiles_left(&self) -> usize {
        self.width * self.height - self.tiles.len()
    }

    /// Lays rows until about `most` more tiles are down.
    pub fn lay(&mut self, pen: &Pen, lattice: Lattice, most: usize) {
        let (first, grain) = (self.tiles.len() / self.width, self.grain.float());
        for y in first..first + self.tiles_left().min(most).div_ceil(self.width) {
            let (mut point, pitch) =
                (pen.on_board(0.5 * grain, (y.float() + 0.5) * grain), grain / pen.scale);
            self.tiles.resize((y + 1) * self.width, (0, OUTSIDE));
            for tile in &mut self.tiles[y * self.width..] {
                if let Some(cell) = lattice.cell_at(point) {
                    *tile = (cell, INSIDE);
                }
                point.x += pitch;
            }
            if y >= 2 && has_walls(pen) {
                self.find_faces(lattice, y - 1);
            }
        }
    }

    fn find_faces(&mut self, lattice: Lattice, y: usize) {
        let (width, tiles) = (self.width, &mut self.tiles[..]);
        for place in y * width..(y + 1) * width {
            let ((cell, face), right, below) =
                (tiles[place], tiles[place + 1], tiles[place + width]);
            let (left, above) = (tiles[place - 1].1, tiles[place - width].1);
            let other = if right.0 == cell { below.0 } else { right.0 };
            tiles[place].1 = match (face, [left, above, right.1, below.1]) {
                (OUTSIDE, _) => OUTSIDE,
                (_, [OUTSIDE, ..] | [_, OUTSIDE, ..] | [.., OUTSIDE, _] | [.., OUTSIDE]) => RIM,
                _ if other == cell => INSIDE,
                _ => lattice.face_towards(cell, other).map_or(INSIDE, |face| face.0),
            };
        }
    }
}

/// Whether cells have room for them.
pub fn has_walls(pen: &Pen) -> bool {
    pen.cell_size() >= 3.0
}
