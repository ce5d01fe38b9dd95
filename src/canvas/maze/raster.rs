//! Small cells, as one buffer of pixels.

use std::ops::Range;

use engine::maze::{BLOCK, Cell, DEEPEST_MUD, FLOOR, Lattice, Point, Side};
use engine::number::{Count, whole};
use engine::playground::{Picture, Tint, Trail};

use super::{TINTS, trail_colour};
use crate::canvas::axis::Axis;
use crate::canvas::palette::{Rgba, mix};
use crate::canvas::{Palette, Pen};

/// Below this many device pixels a cell, a wall has no pixel of its own and darkens its cell.
const SMALLEST_WALLED_CELL: f64 = 2.5;

const OWN_WALLS: u8 = Side::North.bit() | Side::West.bit();

pub fn draw(pen: &Pen, picture: &dyn Picture, pixels: &mut Vec<Rgba>) {
    let lattice = picture.maze().lattice();
    let (across, down) = Axis::both(pen, lattice);
    pixels.resize(across.length * down.length, Rgba::default());
    if pixels.is_empty() {
        return;
    }
    let inks = Inks::new(pen);
    let mut tints = vec![Tint::Floor; across.cells.len()];
    for (&y, span) in down.cells.iter().zip(&down.spans) {
        picture.tints(y * lattice.width(), &across.cells, &mut tints);
        let band = &mut pixels[span.start * across.length..span.end * across.length];
        inks.paint_row(picture, y * lattice.width(), &tints, &across, band);
    }
    let width = (pen.scale * 0.35).max(1.5 * pen.density).round();
    for trail in picture.trails() {
        paint_trail(&trail, lattice, (&across, &down), width, pixels);
    }
    pen.surface.pixels(
        pixels,
        Point { x: across.first.float(), y: down.first.float() },
        across.length,
    );
    pen.cells(0, 0, lattice.width(), lattice.height());
    pen.stroke("wall", pen.at_least(0.14, 1.0));
}

pub struct Inks {
    /// By tint, and by a byte of a square's terrain above its walls.
    cells: Vec<[Rgba; 256]>,
    pub wall: Rgba,
    pub blank: Rgba,
    /// In pixels.
    wall_width: usize,
}

impl Inks {
    pub fn new(pen: &Pen) -> Self {
        let scale = pen.scale;
        let (wall, mud) = (Palette::rgba("wall"), Palette::rgba("mud"));
        let wall_width =
            if scale < SMALLEST_WALLED_CELL { 0 } else { whole(scale / 7.0).max(1).index() };
        let mut cells = vec![[wall; 256]; TINTS.len()];
        for (tint, name) in TINTS {
            let colour = Palette::rgba(name);
            for (terrain, shades) in (0..=DEEPEST_MUD).zip(cells[tint as usize].chunks_mut(16)) {
                let ground = match terrain {
                    _ if tint == Tint::Fog => colour,
                    BLOCK => wall,
                    FLOOR => colour,
                    cost => mix(colour, mud, 15 + 5 * u16::from(cost)),
                };
                let shade = if wall_width == 0 && tint != Tint::Fog { 14 } else { 0 };
                let by_count = [0, 1, 2].map(|walls| mix(ground, wall, walls * shade));
                for (walls, ink) in (0..).zip(shades) {
                    *ink = by_count[(walls & OWN_WALLS).count_ones() as usize];
                }
            }
        }
        // At full strength, walls a third of a cell wide would drown the colours.
        let wall = if scale < 5.0 { mix(Palette::rgba("floor"), wall, 55) } else { wall };
        Self { cells, wall, blank: pen.surface.blank(), wall_width }
    }

    pub fn ground(&self, tint: Tint, terrain: u8) -> Rgba {
        self.cells[tint as usize][usize::from(terrain << 4)]
    }

    /// A pixel for each. This crate is built for size, so iterators would cost calls for each one,
    /// and in a larger function the loop would run out of registers.
    #[inline(never)]
    fn paint_cells(
        &self,
        walls: &[u8],
        terrain: &[u8],
        columns: &[usize],
        tints: &[Tint],
        pixels: &mut [Rgba],
    ) {
        let (inks, count) = (&self.cells[..], columns.len());
        let (terrain, tints, pixels) =
            (&terrain[..walls.len()], &tints[..count], &mut pixels[..count]);
        let mut place = 0;
        while place < count {
            let x = columns[place];
            pixels[place] = inks[tints[place] as usize][(terrain[x] << 4 | walls[x]) as usize];
            place += 1;
        }
    }

    /// `band` is the rows of pixels that one row of cells covers.
    fn paint_row(
        &self,
        picture: &dyn Picture,
        first: Cell,
        tints: &[Tint],
        across: &Axis,
        band: &mut [Rgba],
    ) {
        let walls = &picture.maze().walls()[first..];
        let terrain = &picture.maze().terrain()[first..];
        let (columns, spans) = (&across.cells[..], &across.spans[..]);
        self.paint_cells(walls, terrain, columns, tints, band);
        let mut place = columns.len();
        // Each cell has one pixel so far. They spread from the right, until all are in place.
        let mut pixel = across.length;
        while pixel > place {
            place -= 1;
            while pixel > spans[place].start {
                pixel -= 1;
                band[pixel] = band[place];
            }
        }
        // A wall shows if the cell on either side of it is out of the fog.
        let is_seen = |x: usize, tint: Tint, side: Side| {
            let beyond = || picture.maze().lattice().neighbour(first + x, side);
            walls[x] & side.bit() != 0
                && (tint != Tint::Fog || beyond().is_some_and(|it| picture.tint(it) != Tint::Fog))
        };
        let walled = |side| {
            let cells =
                columns.iter().zip(spans).zip(if self.wall_width > 0 { tints } else { &[] });
            cells.filter(move |((x, _), tint)| is_seen(**x, **tint, side))
        };
        for ((_, span), _) in walled(Side::West) {
            band[span.start..span.end.min(span.start + self.wall_width)].fill(self.wall);
        }
        for row in (across.length..band.len()).step_by(across.length) {
            band.copy_within(..across.length, row);
        }
        for ((_, span), _) in walled(Side::North) {
            // On into the next cell, to close the corner.
            let span = span.start..across.length.min(span.end + self.wall_width);
            for row in band.chunks_mut(across.length).take(self.wall_width) {
                row[span.clone()].fill(self.wall);
            }
        }
    }
}

fn paint_trail(
    trail: &Trail,
    lattice: Lattice,
    (across, down): (&Axis, &Axis),
    width: f64,
    pixels: &mut [Rgba],
) {
    let colour = Palette::rgba(trail_colour(trail.kind));
    let mut block = |columns: Range<usize>, rows: Range<usize>| {
        for row in rows.filter(|_| !columns.is_empty()) {
            pixels[row * across.length..][columns.clone()].fill(colour);
        }
    };
    let mut last = None;
    for (x, y) in trail.cells.iter().map(|&cell| lattice.xy(cell)) {
        // Anything but a straight move leaves a dot, which at this size reads as a diagonal.
        let is_straight = |&(from_x, from_y): &(usize, usize)| from_x == x || from_y == y;
        let (from_x, from_y) = last.replace((x, y)).filter(is_straight).unwrap_or((x, y));
        block(across.between(from_x, x, width), down.between(from_y, y, width));
    }
}
