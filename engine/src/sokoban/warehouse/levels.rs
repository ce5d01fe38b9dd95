//! A file of levels that has been read, and is ready for the library.

use super::library::collection_key;
use super::volume::Volume;
use crate::Result;
use crate::opening::{Contents, File};
use crate::settings::MOST_BYTES;
use crate::settings::packed::pack;
use crate::sokoban::Level;
use crate::sokoban::files::lurd;
use crate::stepping::breathe;

/// The most bytes that packing spends on the lengths of two texts.
const LENGTHS: usize = 8;

pub struct Levels {
    pub(super) volume: Volume,
    /// The text to store, unless it is too long to be unpacked again.
    pub(super) stored: Option<String>,
    /// The place of the first that can be played, and that level.
    pub(super) first: (usize, Level),
    /// A single level may come with one.
    pub(super) solution: String,
}

impl Levels {
    /// A collection, or else a solution.
    pub(crate) async fn read(File { name, text }: &File) -> Result<Contents> {
        let volume = match Volume::read(collection_key(text), name, text).await {
            Ok(volume) => volume,
            Err(why) => return lurd::find(text).map(Contents::Solution).ok_or(why),
        };
        let (entries, mut first) = (&volume.collection.entries, 0);
        let level = loop {
            let Some(entry) = entries.get(first) else { break entries[0].level()? };
            if let Ok(plan) = entry.plan()
                && let Ok(level) = Level::build(plan).await
            {
                break level;
            }
            first += 1;
            breathe().await;
        };
        let solves = |moves: &String| {
            lurd::replay("", moves, &level).is_ok_and(|(_, end)| level.is_solved(&end))
        };
        let solution = (entries.len() == 1)
            .then(|| lurd::find(text))
            .flatten()
            .filter(solves)
            .unwrap_or_default();
        let fits = name.len() + text.len() + LENGTHS <= MOST_BYTES;
        let stored = if fits { Some(pack(&(name, text)).await) } else { None };
        Ok(Contents::Levels(Self { volume, stored, first: (first, level), solution }.into()))
    }
}
