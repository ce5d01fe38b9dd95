//! Mazes as search problems, and the catalogue of solvers.

mod backwards;
mod ground;
mod heuristic;
mod jumps;
mod method;
mod passability;
mod plain;
mod questions;
mod solvers;
mod states;
mod summary;
mod trace;
mod trip;

pub use ground::{Corners, Ground, Moves};
pub use heuristic::Heuristic;
pub use method::Method;
pub use solvers::{Promise, Solver};
pub use states::{Keys, Place};
pub use summary::Summary;
pub use trace::trace;
pub use trip::Trip;
