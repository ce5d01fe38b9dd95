//! Small cells that are not squares. Finding each pixel's cell is slow, so that is kept until the
//! camera moves. Then a coarse tiling stands in, while the fine one is laid over a few frames.

use engine::maze::{Cell, Lattice, Point};
use engine::number::{Count, whole};
use engine::playground::{Picture, Tint, Trail};

use super::raster::Inks;
use super::tiling::{INSIDE, OUTSIDE, RIM, Tiling, has_walls};
use super::trail_colour;
use crate::canvas::palette::Rgba;
use crate::canvas::{Palette, Pen};

const TILES_A_FRAME: usize = 90_000;

#[derive(Default)]
pub struct Mosaic {
    made_for: (Lattice, Point, Point, f64),
    coarse: Tiling,
    fine: Tiling,
}

impl Mosaic {
    /// The best that there is time for.
    fn tiling(&mut self, pen: &Pen, lattice: Lattice) -> Option<&Tiling> {
        let view = (lattice, pen.origin, pen.size, pen.scale);
        if std::mem::replace(&mut self.made_for, view) != view {
            // With no room for walls, larger tiles lose little.
            let grain = whole(pen.density.ceil()).index() * if has_walls(pen) { 1 } else { 2 };
            self.fine = Tiling::new(pen, grain);
            let excess = self.fine.tiles_left().div_ceil(TILES_A_FRAME);
            if excess > 1 && pen.surface.is_on_show() {
                self.coarse = Tiling::new(pen, grain * ((excess - 1).isqrt() + 1));
                self.coarse.lay(pen, lattice, usize::MAX);
                pen.is_rough.set(true);
                return Some(&self.coarse);
            }
        }
        self.fine.lay(pen, lattice, TILES_A_FRAME);
        if self.fine.tiles_left() == 0 {
            return Some(&self.fine);
        }
        pen.is_rough.set(true);
        pen.surface.is_on_show().then_some(&self.coarse)
    }

    pub fn draw(&mut self, pen: &Pen, picture: &dyn Picture, pixels: &mut Vec<Rgba>) {
        let (maze, inks) = (picture.maze(), Inks::new(pen));
        let Some(Tiling { grain, width, tiles, .. }) = self.tiling(pen, maze.lattice()) else {
            return;
        };
        let stride = width * grain;
        pixels.resize(tiles.len() * grain * grain, Rgba::default());
        for (row, band) in tiles.chunks(*width).zip(pixels.chunks_mut(stride * grain)) {
            paint_row(picture, &inks, row, &mut band[..stride]);
            (1..*grain).for_each(|line| band.copy_within(..stride, line * stride));
        }
        for trail in picture.trails() {
            paint_trail(pen, maze.lattice(), &trail, pixels, stride);
        }
        pen.surface.pixels(pixels, Point::default(), stride);
    }
}

/// As dots, so close together that they make a line.
fn paint_trail(pen: &Pen, lattice: Lattice, trail: &Trail, pixels: &mut [Rgba], stride: usize) {
    let colour = Palette::rgba(trail_colour(trail.kind));
    let (half, height) = ((0.13 * pen.scale).max(pen.density), pixels.len() / stride);
    let around = |at: f64, most| {
        whole(at - half + 0.5).index().min(most)..whole(at + half + 0.5).index().min(most)
    };
    let (dots, mut last) = (whole(pen.scale / half) + 1, None);
    for to in trail.cells.iter().map(|&cell| lattice.centre(cell)) {
        let from = last.replace(to).unwrap_or(to);
        for dot in 0..if pen.shows(to) { dots } else { 0 } {
            let Point { x, y } = pen.device(to.towards(from, dot.float() / dots.float()));
            around(y, height)
                .for_each(|row| pixels[row * stride..][around(x, stride)].fill(colour));
        }
    }
}

/// This crate is built for size, so iterators here would cost calls for each pixel.
fn paint_row(picture: &dyn Picture, inks: &Inks, tiles: &[(Cell, u8)], pixels: &mut [Rgba]) {
    let (walls, terrain, grain) =
        (picture.maze().walls(), picture.maze().terrain(), pixels.len() / tiles.len());
    let (mut last, mut tint, mut ground) = (usize::MAX, Tint::Floor, Rgba::default());
    let (mut place, mut pixel) = (0, 0);
    while place < tiles.len() {
        let (cell, face) = tiles[place];
        if cell != last {
            (last, tint) = (cell, picture.tint(cell));
            ground = inks.ground(tint, terrain[cell]);
        }
        let colour = match face {
            OUTSIDE => inks.blank,
            RIM => inks.wall,
            INSIDE => ground,
            _ if tint != Tint::Fog && walls[cell] >> face & 1 == 1 => inks.wall,
            _ => ground,
        };
        place += 1;
        while pixel < place * grain {
            pixels[pixel] = colour;
            pixel += 1;
        }
    }
}
