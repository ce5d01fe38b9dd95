//! The collections at hand, and what the player has done in them. Each level and each collection
//! has a key of its own in storage, so two tabs do not overwrite each other.

use std::rc::Rc;

use super::game::{Game, Line};
use super::volume::{Slot, Volume, print};
use crate::random::fingerprint;
use crate::session::Storage;
use crate::settings::packed::unpack;
use crate::sokoban::files::{BUNDLED, Entry, lurd};
use crate::sokoban::setup::Own;
use crate::sokoban::{Level, Step};
use crate::stepping::{Chore, Deadline, breathe, unbroken};

/// A fingerprint follows, and the text is a file's name and text, packed.
const COLLECTION: &str = "collection:";
/// A number follows, and the text is a title above the rows.
const MADE: &str = "made:";
const LAST_PLAYED: &str = "last-played";
/// The last that was played of the levels in no collection, written as one made here is.
const LAST_LOOSE: &str = "last-loose";

/// A level's volume, and its place there.
pub type Place = (usize, usize);

/// What is kept of a level.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Record {
    /// The game as it was left.
    Played,
    FewestMoves,
    FewestPushes,
}

pub struct Library {
    storage: Rc<dyn Storage>,
    /// The bundled levels come first.
    pub volumes: Vec<Volume>,
    /// The stored collections, which may come to megabytes.
    unread: Option<Chore<Vec<Volume>>>,
    /// The fingerprints of the levels that have been won.
    won: Vec<String>,
    /// Whether storage refused the last drawing.
    pub is_short_of_room: bool,
}

impl Library {
    pub(super) fn new(storage: Rc<dyn Storage>) -> Self {
        let mut volumes = Vec::from_iter(unbroken(Volume::read(String::new(), "", BUNDLED)));
        let mut made = Volume::default();
        for key in keys(&*storage, MADE) {
            let text = storage.get(&key).unwrap_or_default();
            let entry = entry_of(&text);
            made.insert(made.slots.len(), Slot { key, text: Some(text) }, entry);
        }
        volumes.extend(made.is_made_here().then_some(made));
        let collections = keys(&*storage, COLLECTION);
        Self {
            unread: (!collections.is_empty())
                .then(|| Chore::new(read_collections(storage.clone(), collections))),
            won: storage.keys(&key(Record::FewestMoves, "")),
            storage,
            volumes,
            is_short_of_room: false,
        }
    }

    pub(super) fn is_read(&self) -> bool {
        self.unread.is_none()
    }

    /// When it ends, gives the number of volumes that have been put after the bundled one.
    pub(super) fn read(&mut self, deadline: Deadline) -> Option<usize> {
        let read = self.unread.take_if(|unread| unread.work(deadline))?.outcome?;
        let mut count = 0;
        for volume in read {
            if self.volumes.iter().all(|other| other.key != volume.key) {
                count += 1;
                self.volumes.insert(count, volume);
            }
        }
        Some(count)
    }

    /// Gives the volume's place, and whether there was room to store it.
    pub(super) fn add(&mut self, volume: Volume, stored: Option<&str>) -> (usize, bool) {
        let is_stored = stored.is_some_and(|text| self.storage.set(&volume.key, text));
        self.volumes.retain(|other| other.key != volume.key);
        self.volumes.push(volume);
        (self.volumes.len() - 1, is_stored)
    }

    /// Keeps a drawing among the levels made here, and says where. It takes the place of the level
    /// that it was `drawn_on`, if that is one of them and nothing would be lost.
    pub(super) fn keep(&mut self, own: &Own, drawn_on: Option<Place>) -> Place {
        let print = print(&own.plan);
        let is_same = |(volume, place): Place| self.volumes[volume].prints[place] == print;
        let may_go =
            |&old: &Place| self.is_ours(old) && (is_same(old) || !self.is_won(old.0, old.1));
        let old = drawn_on.filter(may_go);
        // Undo has come back to a level that is there already.
        if !old.is_some_and(is_same)
            && let Some(twin) = self.find(own).filter(|&it| self.title(it) == own.title)
        {
            return twin;
        }
        let ((volume, place), mut slot) = match old {
            Some(old) => (old, self.volumes[old.0].remove(old.1)),
            None => self.new_slot(),
        };
        let text = text_of(own);
        let entry = entry_of(&text);
        self.is_short_of_room = !self.storage.set(&slot.key, &text);
        if !self.is_short_of_room {
            slot.text = Some(text);
        }
        self.volumes[volume].insert(place, slot, entry);
        (volume, place)
    }

    /// Whether a level was made here, and no other tab has changed it since this one looked.
    fn is_ours(&self, (volume, place): Place) -> bool {
        self.volumes[volume]
            .slots
            .get(place)
            .is_some_and(|slot| self.storage.get(&slot.key) == slot.text)
    }

    fn new_slot(&mut self) -> (Place, Slot) {
        let volume = self.volumes.iter().position(Volume::is_made_here).unwrap_or_else(|| {
            self.volumes.push(Volume::default());
            self.volumes.len() - 1
        });
        let last = self.storage.keys(MADE).iter().filter_map(|key| key.parse::<u64>().ok()).max();
        let key = format!("{MADE}{:08}", last.unwrap_or(0) + 1);
        ((volume, self.volumes[volume].slots.len()), Slot { key, text: None })
    }

    /// A level that was made here goes alone, and any other with its collection.
    pub(super) fn forget(&mut self, (volume, place): Place) {
        let (is_ours, shelved) = (self.is_ours((volume, place)), &mut self.volumes[volume]);
        if !shelved.is_made_here() {
            self.storage.remove(&shelved.key);
        } else if let Slot { key, .. } = shelved.remove(place)
            && is_ours
        {
            self.storage.remove(&key);
        }
        if !shelved.is_made_here() {
            self.volumes.remove(volume);
        }
    }

    /// One with its cells and its title, or else one with its cells that editing would not change.
    pub(super) fn find(&self, Own { title, plan }: &Own) -> Option<Place> {
        let places = self.places_of(&print(plan));
        let namesake = places.iter().find(|&&place| self.title(place) == title);
        namesake
            .or_else(|| places.iter().find(|place| !self.volumes[place.0].is_made_here()))
            .copied()
    }

    fn places_of(&self, wanted: &str) -> Vec<Place> {
        let mut places = Vec::new();
        for (volume, prints) in self.volumes.iter().map(|it| &it.prints).enumerate() {
            places.extend(
                (0..prints.len()).filter(|&it| prints[it] == wanted).map(|it| (volume, it)),
            );
        }
        places
    }

    fn title(&self, (volume, place): Place) -> &str {
        &self.volumes[volume].collection.entries[place].title
    }

    /// The level that was played last, if it came from a seed or a link and is unfinished.
    pub(super) fn loose_bookmark(&self) -> Option<Own> {
        let entry = entry_of(&self.storage.get(LAST_LOOSE)?);
        let own = Own { plan: entry.plan().ok()?, title: entry.title };
        let last = self.storage.get(LAST_PLAYED).filter(|last| *last == print(&own.plan))?;
        self.storage.get(&key(Record::Played, &last)).map(|_| own)
    }

    /// The level that was played last, or the first after it that has not been won.
    pub(super) fn bookmark(&self) -> Place {
        let last =
            self.storage.get(LAST_PLAYED).and_then(|print| self.places_of(&print).first().copied());
        let (volume, last) = last.unwrap_or_default();
        let mut onwards = last..self.volumes[volume].collection.entries.len();
        (volume, onwards.find(|&place| !self.is_won(volume, place)).unwrap_or(last))
    }

    #[must_use]
    pub fn is_won(&self, volume: usize, place: usize) -> bool {
        !self.won.is_empty() && self.won.contains(&self.volumes[volume].prints[place])
    }

    #[must_use]
    pub fn record(&self, level: &Level, record: Record) -> Option<Vec<Step>> {
        let text = self.storage.get(&key(record, &print(&level.plan)))?;
        lurd::replay("", &text, level).ok().map(|(steps, _)| steps)
    }

    /// A level that is in no collection is `loose`, and is kept with its game.
    pub(super) fn note(&mut self, game: &Game, loose: Option<&Own>) {
        let (Line { level, steps, .. }, is_won) = (&game.line, game.is_won());
        let print = print(&level.plan);
        self.storage.set(LAST_PLAYED, &print);
        if let Some(own) = loose {
            self.storage.set(LAST_LOOSE, &text_of(own));
        }
        match game.unfinished() {
            [] => self.storage.remove(&key(Record::Played, &print)),
            steps => _ = self.storage.set(&key(Record::Played, &print), &lurd::text(steps)),
        }
        for record in [Record::FewestMoves, Record::FewestPushes].into_iter().filter(|_| is_won) {
            let rank = |steps: &[Step]| match record {
                Record::FewestPushes => (lurd::pushes(steps), steps.len()),
                _ => (steps.len(), lurd::pushes(steps)),
            };
            if self.record(level, record).is_none_or(|best| rank(steps) < rank(&best)) {
                self.storage.set(&key(record, &print), &lurd::text(steps));
            }
        }
        self.won.extend(is_won.then_some(print));
    }
}

pub(super) fn collection_key(text: &str) -> String {
    format!("{COLLECTION}{:016x}", fingerprint(text.bytes()))
}

fn key(record: Record, print: &str) -> String {
    format!("{}:{print}", ["played", "fewest-moves", "fewest-pushes"][record as usize])
}

fn text_of(Own { title, plan }: &Own) -> String {
    format!("{title}\n{}", plan.rows().join("\n").replace(' ', "-"))
}

fn entry_of(stored: &str) -> Entry {
    let (title, rows) = stored.split_once('\n').unwrap_or_default();
    Entry::new(title, rows)
}

/// Each key with this prefix, in order.
fn keys(storage: &dyn Storage, prefix: &str) -> Vec<String> {
    let mut keys = storage.keys(prefix);
    keys.sort_unstable();
    keys.into_iter().map(|key| format!("{prefix}{key}")).collect()
}

async fn read_collections(storage: Rc<dyn Storage>, keys: Vec<String>) -> Vec<Volume> {
    let mut volumes = Vec::new();
    for key in keys {
        breathe().await;
        let packed = storage.get(&key).unwrap_or_default();
        if let Ok((name, text)) = unpack::<(String, String)>(&key, &packed).await {
            volumes.extend(Volume::read(key, &name, &text).await);
        }
    }
    volumes
}
