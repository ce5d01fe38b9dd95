//! A collection in the library.

use std::cell::OnceCell;

use crate::Result;
use crate::random::fingerprint;
use crate::sokoban::Plan;
use crate::sokoban::files::{Collection, Entry};

#[derive(Default)]
pub struct Volume {
    /// In storage: one for a file, or else one for each level that was made here.
    pub(super) keys: Vec<String>,
    pub is_made_here: bool,
    pub collection: Collection,
    /// The fingerprint of each level.
    prints: OnceCell<Vec<String>>,
}

impl Volume {
    pub(super) fn read(key: String, name: &str, text: &str) -> Result<Self> {
        let mut collection = Collection::read(text)?;
        if collection.title.is_empty() {
            collection.title = name.into();
        }
        Ok(Self { keys: vec![key], collection, ..Self::default() })
    }

    pub(super) fn made_here() -> Self {
        let collection = Collection { title: "Made here".into(), entries: Vec::new() };
        Self { is_made_here: true, collection, ..Self::default() }
    }

    /// In place of any level with that key. Gives its place.
    pub(super) fn put(&mut self, key: String, entry: Entry) -> usize {
        let place = self.keys.iter().position(|known| *known == key).unwrap_or(self.keys.len());
        if place == self.keys.len() {
            self.keys.push(key);
            self.collection.entries.push(entry);
        } else {
            self.collection.entries[place] = entry;
        }
        self.prints.take();
        place
    }

    /// Takes out a level that was made here, or else the whole file. Gives the key that held it.
    pub(super) fn remove(&mut self, place: usize) -> String {
        self.collection.entries.remove(place);
        self.prints.take();
        self.keys.remove(if self.is_made_here { place } else { 0 })
    }

    pub(super) fn prints(&self) -> &[String] {
        let plans = self.collection.entries.iter().map(|entry| entry.plan().unwrap_or_default());
        self.prints.get_or_init(|| plans.map(|plan| print(&plan)).collect())
    }
}

/// Records go by a level's content, so they follow it into any file.
pub(super) fn print(plan: &Plan) -> String {
    let text = if plan.lattice().cells() == 0 { String::new() } else { plan.text() };
    format!("{:016x}", fingerprint(text.bytes()))
}
