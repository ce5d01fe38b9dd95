//! A collection in the library.

use std::cell::OnceCell;

use crate::Result;
use crate::random::fingerprint;
use crate::sokoban::Plan;
use crate::sokoban::files::{Collection, Entry};

/// Where a level that was made here is stored, and the text that this tab last saw there.
pub(super) struct Slot {
    pub key: String,
    pub text: Option<String>,
}

#[derive(Default)]
pub struct Volume {
    /// Where a file is stored.
    pub(super) key: String,
    /// For the levels that were made here, one each.
    pub(super) slots: Vec<Slot>,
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
        Ok(Self { key, collection, ..Self::default() })
    }

    #[must_use]
    pub fn is_made_here(&self) -> bool {
        !self.slots.is_empty()
    }

    /// Adds a level that was made here.
    pub(super) fn insert(&mut self, place: usize, slot: Slot, entry: Entry) {
        self.slots.insert(place, slot);
        self.collection.entries.insert(place, entry);
        self.collection.title = "Made here".into();
        self.prints.take();
    }

    pub(super) fn remove(&mut self, place: usize) -> Slot {
        self.collection.entries.remove(place);
        self.prints.take();
        self.slots.remove(place)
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
