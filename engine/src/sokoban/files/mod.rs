//! Collections of levels, and solutions.

pub mod lurd;
mod run_length;
mod text;
mod xml;

use super::plan::{LONGEST_SIDE, pieces_of};
use super::{Level, Plan};
use crate::error::refuse;
use crate::formats::lines::Line;
use crate::number::Count;
use crate::settings::check_length;
use crate::{Error, Result};

/// The levels that come with the app.
pub const BUNDLED: &str = include_str!("../levels.txt");

#[derive(Clone, Debug, Default)]
pub struct Collection {
    /// Empty if the file gives none.
    pub title: String,
    /// A file has at least one.
    pub entries: Vec<Entry>,
}

/// A level as the file has it. It is checked only when it is asked for.
#[derive(Clone, Debug, Default)]
pub struct Entry {
    pub title: String,
    /// Each with its line number.
    rows: Vec<(usize, String)>,
}

impl Collection {
    /// # Errors
    /// If the text holds no level at all, not even a faulty one.
    pub async fn read(text: &str) -> Result<Self> {
        check_length("The file", text.len() as u64)?;
        let bare = text.trim_start_matches('\u{feff}').trim_start();
        let mut collection =
            if bare.starts_with('<') { xml::read(bare).await? } else { text::read(text).await? };
        if collection.entries.is_empty() {
            refuse!(
                "There is no level in it. A level has # for walls, @, $ for boxes and . for goals."
            );
        }
        for (number, entry) in (1..).zip(&mut collection.entries) {
            if entry.title.is_empty() {
                entry.title = format!("Level {number}");
            }
        }
        Ok(collection)
    }

    /// `number` counts from 1.
    ///
    /// # Errors
    /// If there is no such level.
    pub fn entry(&self, number: usize) -> Result<&Entry> {
        let count = self.entries.len().grouped();
        let refusal = || Error(format!("level cannot be {number}. It takes 1 to {count}."));
        self.entries.get(number.wrapping_sub(1)).ok_or_else(refusal)
    }
}

impl Entry {
    /// `rows` is a line for each row, with nothing to tell apart from them.
    pub(super) fn new(title: &str, rows: &str) -> Self {
        Self { title: title.into(), rows: (1..).zip(rows.lines().map(String::from)).collect() }
    }

    /// # Errors
    /// If a row is faulty, or the level is too large.
    pub fn plan(&self) -> Result<Plan> {
        let mut rows: Vec<String> = Vec::new();
        for (number, text) in &self.rows {
            let line = Line { number: *number, text };
            let most = LONGEST_SIDE * (LONGEST_SIDE + 1) * 2;
            let text = run_length::expand(text, most, "256x256").map_err(|why| line.error(why))?;
            if let Some(odd) = text.chars().find(|&it| it != '|' && pieces_of(it).is_none()) {
                let odd = odd.escape_debug();
                return Err(
                    line.error(format!("has “{odd}”, and a level takes # @ + $ * . and spaces"))
                );
            }
            rows.extend(text.trim_end_matches('|').split('|').map(|row| row.trim_end().into()));
            if rows.len() > LONGEST_SIDE {
                return Err(line.error("is over the limit of 256x256"));
            }
        }
        let indent = |row: &String| row.len() - row.trim_start_matches(' ').len();
        let margin = rows.iter().map(indent).min().unwrap_or(0);
        Plan::from_rows(&rows.iter().map(|row| &row[margin..]).collect::<Vec<_>>())
    }

    /// # Errors
    /// If the level cannot be played. The message says where in the file it is.
    pub fn level(&self) -> Result<Level> {
        let line = |row: Option<&(usize, String)>| row.map_or(0, |row| row.0);
        let (first, last) = (line(self.rows.first()), line(self.rows.last()));
        Level::new(self.plan()?)
            .map_err(|why| Error(format!("{why} It runs from the file’s line {first} to {last}.")))
    }
}
