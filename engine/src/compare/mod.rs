//! Solvers side by side: racing on one maze, and measured over many.

mod course;
mod entrant;
mod experiment;
mod findings;
pub(crate) mod lab;
mod race;
mod results;
mod setup;
pub mod stadium;
mod stopwatch;
mod tables;

pub use race::{Field, Race};
pub use results::{Results, Row};
pub use setup::{Mode, race_link};
pub use tables::{Sorting, Table};
