//! The collections at hand, and what the player has done in them. Each level and each collection
//! has a key of its own in storage, so two tabs do not overwrite each other.

use std::rc::Rc;

use super::volume::{Volume, print};
use crate::Result;
use crate::random::fingerprint;
use crate::session::Storage;
use crate::sokoban::files::{BUNDLED, Entry, lurd};
use crate::sokoban::setup::Own;
use crate::sokoban::{Level, Plan, Step};

const COLLECTION: &str = "collection:";
/// A number follows, and the text is a title above the rows.
const MADE: &str = "made:";
const LAST_PLAYED: &str = "last-played";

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
    /// The fingerprints of the levels that have been won.
    won: Vec<String>,
}

impl Library {
    pub(super) fn new(storage: Rc<dyn Storage>) -> Self {
        let (mut volumes, mut made) =
            (Vec::from_iter(Volume::read(String::new(), "", BUNDLED)), Volume::made_here());
        for (key, name, text) in stored(&*storage, COLLECTION) {
            volumes.extend(Volume::read(key, &name, &text));
        }
        for (key, title, rows) in stored(&*storage, MADE) {
            made.put(key, Entry::new(&title, &rows));
        }
        volumes.extend((!made.keys.is_empty()).then_some(made));
        Self { won: storage.keys(&key(Record::FewestMoves, "")), storage, volumes }
    }

    /// Gives the volume's place, and whether there was room to store it.
    pub(super) fn add(&mut self, name: &str, text: &str) -> Result<(usize, bool)> {
        let volume =
            Volume::read(format!("{COLLECTION}{:016x}", fingerprint(text.bytes())), name, text)?;
        let is_stored = self.storage.set(&volume.keys[0], &format!("{name}\n{text}"));
        self.volumes.retain(|other| other.keys != volume.keys);
        self.volumes.push(volume);
        Ok((self.volumes.len() - 1, is_stored))
    }

    /// Keeps a drawing among the levels made here, and says where. It takes the place of the level
    /// that it was `drawn_on`, if that is one of them, unless that would lose a level that was won.
    pub(super) fn keep(
        &mut self,
        Own { title, plan }: &Own,
        drawn_on: Option<(usize, usize)>,
    ) -> (usize, usize) {
        let volume = self.volumes.iter().position(|it| it.is_made_here).unwrap_or_else(|| {
            self.volumes.push(Volume::made_here());
            self.volumes.len() - 1
        });
        let made = &self.volumes[volume];
        let key = match drawn_on {
            Some((it, place))
                if it == volume
                    && (!self.is_won(it, place) || made.prints()[place] == print(plan)) =>
            {
                made.keys[place].clone()
            }
            _ => self.unused_key(made),
        };
        let rows = plan.rows().join("\n").replace(' ', "-");
        self.storage.set(&key, &format!("{title}\n{rows}"));
        (volume, self.volumes[volume].put(key, Entry::new(title, &rows)))
    }

    /// Another tab may have made levels too, and storage may be shut.
    fn unused_key(&self, made: &Volume) -> String {
        let stored = self.storage.keys(MADE);
        let numbers = stored
            .iter()
            .chain(&made.keys)
            .filter_map(|key| key.trim_start_matches(MADE).parse::<u64>().ok());
        format!("{MADE}{:08}", numbers.max().unwrap_or(0) + 1)
    }

    /// A level that was made here goes alone, and any other with its collection.
    pub(super) fn forget(&mut self, (volume, place): (usize, usize)) {
        self.storage.remove(&self.volumes[volume].remove(place));
        self.volumes.retain(|volume| !volume.keys.is_empty());
    }

    /// The volume that has a level, and its place there.
    pub(super) fn find(&self, plan: &Plan) -> Option<(usize, usize)> {
        self.find_print(&print(plan))
    }

    fn find_print(&self, wanted: &str) -> Option<(usize, usize)> {
        let place = |volume: &Volume| volume.prints().iter().position(|print| print == wanted);
        self.volumes.iter().enumerate().find_map(|(number, volume)| Some((number, place(volume)?)))
    }

    /// The level that was played last, or the first after it that has not been won.
    pub(super) fn bookmark(&self) -> (usize, usize) {
        let last = self.storage.get(LAST_PLAYED).and_then(|print| self.find_print(&print));
        let (volume, last) = last.unwrap_or_default();
        let mut onwards = last..self.volumes[volume].collection.entries.len();
        (volume, onwards.find(|&place| !self.is_won(volume, place)).unwrap_or(last))
    }

    #[must_use]
    pub fn is_won(&self, volume: usize, place: usize) -> bool {
        !self.won.is_empty() && self.won.contains(&self.volumes[volume].prints()[place])
    }

    #[must_use]
    pub fn record(&self, level: &Level, record: Record) -> Option<Vec<Step>> {
        let text = self.storage.get(&key(record, &print(&level.plan)))?;
        lurd::replay("", &text, level).ok().map(|(steps, _)| steps)
    }

    pub(super) fn note(&mut self, level: &Level, steps: &[Step], is_won: bool) {
        let (print, text) = (print(&level.plan), lurd::text(steps));
        self.storage.set(LAST_PLAYED, &print);
        if is_won || steps.is_empty() {
            self.storage.remove(&key(Record::Played, &print));
        } else {
            self.storage.set(&key(Record::Played, &print), &text);
        }
        for record in [Record::FewestMoves, Record::FewestPushes].into_iter().filter(|_| is_won) {
            let rank = |steps: &[Step]| match record {
                Record::FewestPushes => (lurd::pushes(steps), steps.len()),
                _ => (steps.len(), lurd::pushes(steps)),
            };
            if self.record(level, record).is_none_or(|best| rank(steps) < rank(&best)) {
                self.storage.set(&key(record, &print), &text);
            }
        }
        self.won.extend(is_won.then_some(print));
    }
}

fn key(record: Record, print: &str) -> String {
    format!("{}:{print}", ["played", "fewest-moves", "fewest-pushes"][record as usize])
}

/// Each key with this prefix, in order, with the first line of its text and the rest.
fn stored(storage: &dyn Storage, prefix: &str) -> Vec<(String, String, String)> {
    let mut all: Vec<(String, String, String)> = Vec::new();
    for key in storage.keys(prefix).into_iter().map(|key| format!("{prefix}{key}")) {
        if let Some((head, rest)) = storage.get(&key).unwrap_or_default().split_once('\n') {
            all.insert(all.partition_point(|it| it.0 < key), (key, head.into(), rest.into()));
        }
    }
    all
}
