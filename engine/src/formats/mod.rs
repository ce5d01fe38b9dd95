//! Maze files. The format is told from the content.

mod grid;
pub(crate) mod lines;
mod matrix;
mod moving_ai;
mod numbered;
mod pacman;
mod scenarios;
mod sketch;
mod walled;

pub use scenarios::{Scenario, Scenarios};
pub use walled::write as walled_text;

use crate::Result;
use crate::error::refuse;
use crate::maze::Maze;
use crate::settings::check_length;
use crate::stepping::{Task, breathe};

/// # Errors
/// If the text is no maze. The message names the line where it can.
pub async fn read(text: &str) -> Result<Maze> {
    check_length("The file", text.len() as u64)?;
    if Scenarios::recognise(text) {
        refuse!("This is a list of scenarios. Open the .map that it belongs to first.");
    }
    let lines = &lines::split(text).await?;
    if lines.iter().all(lines::Line::is_blank) {
        refuse!("The file is empty.");
    }
    // Each gives `None` for what is not its format. The plain grid comes last and takes the rest.
    let readers: [Task<_>; _] = [
        Box::pin(moving_ai::read(lines)),
        Box::pin(walled::read(lines)),
        Box::pin(pacman::read(lines)),
        Box::pin(numbered::read(lines)),
        Box::pin(matrix::read(lines)),
    ];
    for reader in readers {
        if let Some(maze) = reader.await? {
            return Ok(maze);
        }
        breathe().await;
    }
    grid::read(lines).await
}
