//! A collection in the library.

use crate::Result;
use crate::random::fingerprint;
use crate::sokoban::Plan;
use crate::sokoban::files::{Collection, Entry};
use crate::stepping::breathe;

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
    pub(super) prints: Vec<String>,
}

impl Volume {
    pub(super) async fn read(key: String, name: &str, text: &str) -> Result<Self> {
        let mut collection = Collection::read(text).await?;
        if collection.title.is_empty() {
            collection.title = name.into();
        }
        let mut prints = Vec::new();
        for entry in &collection.entries {
            prints.push(print_of(entry));
            breathe().await;
        }
        Ok(Self { key, slots: Vec::new(), collection, prints })
    }

    #[must_use]
    pub fn is_made_here(&self) -> bool {
        !self.slots.is_empty()
    }

    /// Adds a level that was made here.
    pub(super) fn insert(&mut self, place: usize, slot: Slot, entry: Entry) {
        self.slots.insert(place, slot);
        self.prints.insert(place, print_of(&entry));
        self.collection.entries.insert(place, entry);
        self.collection.title = "Made here".into();
    }

    pub(super) fn remove(&mut self, place: usize) -> Slot {
        self.collection.entries.remove(place);
        self.prints.remove(place);
        self.slots.remove(place)
    }
}

fn print_of(entry: &Entry) -> String {
    print(&entry.plan().unwrap_or_default())
}

/// Records go by a level's content, so they follow it into any file.
pub(super) fn print(plan: &Plan) -> String {
    let text = if plan.lattice().cells() == 0 { String::new() } else { plan.text() };
    format!("{:016x}", fingerprint(text.bytes()))
}
