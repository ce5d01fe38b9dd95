//! Boards on a canvas. Board coordinates are in cells; screen coordinates are CSS pixels from the
//! canvas's corner; a [`Pen`] works in device pixels.

mod axis;
mod bands;
mod bitmap;
mod camera;
mod figures;
pub mod floor;
mod gesture;
pub mod maze;
mod palette;
mod pen;
pub mod queens;
pub mod robot;
mod rulers;
mod sheet;
pub mod sokoban;
mod stylus;
mod surface;
mod svg;
mod viewport;

pub use gesture::{Gesture, Gestures, Pointer};
pub use palette::Palette;
pub use pen::Pen;
pub use sheet::Sheet;
pub use surface::Canvas;
pub use viewport::Viewport;
