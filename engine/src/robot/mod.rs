//! A robot that maps a maze it cannot see.
//!
//! Only the `Body`, or the `Rover` on its wheels, touches the maze. What it senses goes into the `Map`, and that is all that a
//! strategy is given.

pub mod arena;
mod body;
pub(crate) mod lab;
mod map;
mod mission;
mod narration;
mod questions;
pub mod rover;
mod scores;
mod setup;
mod strategies;
mod wheeling;

pub use map::{Edge, Map};
pub use mission::{Event, Expedition, Mission, Outcome};
pub use scores::Score;
pub use setup::{Orders, Task};
pub use strategies::Kind;
