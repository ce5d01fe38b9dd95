//! Everything in Searchlight that decides anything, with no browser in it.
//!
//! ```
//! use engine::lab::{self, Report};
//! use engine::settings::Pairs;
//!
//! let pairs = Pairs::from_link("#gen=empty&size=4x3&solver=astar")?;
//! let Report::Maze(report) = lab::run(pairs, || 0.0)? else { unreachable!() };
//! assert_eq!(report.search.and_then(|search| search.steps), Some(5));
//! # Ok::<(), engine::Error>(())
//! ```

#![expect(clippy::inline_always, reason = "measured: the inner loops in wasm are 40% quicker")]

pub mod board;
pub mod chart;
pub mod chassis;
pub mod compare;
mod csv;
mod error;
pub mod formats;
pub mod frame;
pub mod generate;
pub mod history;
pub mod lab;
pub mod lessons;
pub mod markup;
pub mod maze;
pub mod number;
pub mod opening;
pub mod playground;
pub mod queens;
pub mod quiz;
mod random;
pub mod robot;
pub mod search;
pub mod session;
pub mod settings;
pub mod sokoban;
pub mod solve;
pub mod stepping;
pub mod view;

pub use error::{Error, Result};
