//! N queens, by a genetic algorithm and by the textbook's other methods.

mod annealing;
mod attempt;
mod backtracking;
mod board;
mod climbing;
mod counting;
mod genetic;
pub(crate) mod lab;
mod method;
mod min_conflicts;
mod narration;
pub mod salon;
mod task;
mod trial;

pub use attempt::{Attempt, Event, Outcome};
pub use board::{Genome, attacks, pairs_of, sightlines};
pub use genetic::{Mating, Member, Parts};
pub use method::{Method, Setup};
pub use task::Task;
pub use trial::Tally;
