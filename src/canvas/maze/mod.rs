//! Draws any [`Picture`] of a maze. Detail follows zoom, and the cost follows the canvas's size.

mod ground;
mod marks;
mod mosaic;
mod raster;
mod tiling;
mod vector;

use std::cell::RefCell;

use engine::playground::{Picture, Tint, TrailKind};

use super::Pen;
use super::palette::Rgba;

/// From this many screen pixels a cell, shapes are drawn; below it, pixels.
const SMALLEST_DRAWN_SQUARE: f64 = 14.0;
/// Slanting walls take far longer to draw.
const SMALLEST_DRAWN_OTHER: f64 = 17.0;
/// With this few in view, their size counts in device pixels, so a phone draws them as shapes too.
const FEW_CELLS: f64 = 2000.0;

const TINTS: [(Tint, &str); 21] = [
    (Tint::Floor, "floor"),
    (Tint::Frontier, "frontier"),
    (Tint::Closed, "closed"),
    (Tint::ClosedBackwards, "closed-back"),
    (Tint::SetAside, "aside"),
    (Tint::Solid, "solid"),
    (Tint::Fog, "fog"),
    (Tint::GuessLow, "guess-low"),
    (Tint::GuessFair, "guess-fair"),
    (Tint::GuessExact, "guess-exact"),
    (Tint::GuessOver, "guess-over"),
    (Tint::Warm, "warm"),
    (Tint::Hot, "hot"),
    (Tint::Ramp0, "ramp-0"),
    (Tint::Ramp1, "ramp-1"),
    (Tint::Ramp2, "ramp-2"),
    (Tint::Ramp3, "ramp-3"),
    (Tint::Ramp4, "ramp-4"),
    (Tint::Ramp5, "ramp-5"),
    (Tint::Ramp6, "ramp-6"),
    (Tint::Ramp7, "ramp-7"),
];

pub fn paint(pen: &Pen, picture: &dyn Picture) {
    let lattice = picture.maze().lattice();
    let is_large = if lattice.is_square() {
        pen.cell_size() >= SMALLEST_DRAWN_SQUARE
    } else {
        let size = if pen.room_for(lattice) <= FEW_CELLS { pen.scale } else { pen.cell_size() };
        size >= SMALLEST_DRAWN_OTHER
    };
    if is_large {
        vector::draw(pen, picture);
    } else if lattice.is_square() {
        KEPT.with_borrow_mut(|(pixels, _)| raster::draw(pen, picture, pixels));
    } else {
        KEPT.with_borrow_mut(|(pixels, mosaic)| mosaic.draw(pen, picture, pixels));
    }
    marks::draw(pen, picture);
}

thread_local! {
    /// Between frames, to spare making them again.
    static KEPT: RefCell<(Vec<Rgba>, mosaic::Mosaic)> = RefCell::default();
}

fn trail_colour(kind: TrailKind) -> &'static str {
    match kind {
        TrailKind::Path => "path",
        TrailKind::Faint => "path-faint",
        TrailKind::Pointer => "accent",
    }
}
