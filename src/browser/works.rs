//! Each view's work has a name, under which a link that is too long for the address bar is stored.

use std::rc::Rc;

use engine::session::Storage;
use engine::settings::{Choice, Pairs};
use engine::view::View;
use engine::{Error, Result};
use gloo::events::EventListener;
use gloo::utils::document;

use super::fresh_seed;
use super::storage::Shelf::{Local, Session};

/// Longer links get cut by mail, chat and course sites.
pub const LONGEST_LINK: usize = 100_000;

const ELSEWHERE: &str = "This address names a drawing that was too large for a link, and is stored \
    only in the browser that made it. Ask for it as a saved file.";

/// Where the state is kept.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Keeping {
    InAddress,
    InStorage,
    /// It is too long for the address, and storage is full or forbidden.
    Nowhere,
}

struct Work {
    /// It lasts until a link replaces the work.
    name: String,
    /// The long link that was last stored under the name.
    stored: Rc<str>,
    guard: Option<EventListener>,
}

impl Work {
    fn new(name: Option<String>) -> Self {
        let name = name.unwrap_or_else(|| fresh_seed() + &fresh_seed());
        Self { name, stored: Rc::default(), guard: None }
    }

    fn store(&mut self, link: &str) -> bool {
        if *self.stored != *link && Local.set(&key(&self.name), link) {
            self.stored = link.into();
            self.guard = Some(guard(key(&self.name), self.stored.clone()));
        }
        *self.stored == *link
    }
}

/// Another tab may open the same address and draw over it, so this one takes a copy of its own
/// when it is hidden, reloaded or left. That is too slow to do while it is watched.
fn guard(key: String, link: Rc<str>) -> EventListener {
    let copy_if_hidden = move || {
        if !(document().hidden() && Session.set(&key, &link)) {
            Session.remove(&key);
        }
    };
    copy_if_hidden();
    // Not as a message: after a long frame Yew waits for a timer, and a closing page gets none.
    EventListener::new(&document(), "visibilitychange", move |_| copy_if_hidden())
}

pub struct Works(Vec<Work>);

impl Works {
    pub fn new() -> Self {
        // The first look fetches all that the tab holds, which is better done before the page shows.
        Session.get("");
        Self(View::ALL.iter().map(|_| Work::new(None)).collect())
    }

    pub fn name(&self, view: View) -> &str {
        &self.0[view as usize].name
    }

    /// For when a link replaces a view's work.
    pub fn rename(&mut self, view: View) {
        self.0[view as usize] = Work::new(None);
    }

    /// Gives the link, or a short one that stands in for it.
    pub fn fold(&mut self, view: View, link: String) -> (Keeping, String) {
        let work = &mut self.0[view as usize];
        if link.len() <= LONGEST_LINK {
            (Keeping::InAddress, link)
        } else if work.store(&link) {
            (Keeping::InStorage, format!("#v=1&stored={}", work.name))
        } else {
            // Very long addresses mostly survive a reload, which is better than nothing.
            (Keeping::Nowhere, link)
        }
    }

    /// Also says whether the link is of work that is still open, and so may have moved on since.
    pub fn unfold(&mut self, link: &str, name: Option<String>) -> Result<(Pairs, bool)> {
        let mut pairs = Pairs::from_link(link)?;
        let stored = pairs.take("stored");
        if let Some(key) = stored.as_deref().map(key) {
            let link = Session.get(&key).or_else(|| Local.get(&key));
            pairs = Pairs::from_link(&link.ok_or_else(|| Error(ELSEWHERE.into()))?)?;
        }
        let (work, open) = (Work::new(name.or(stored)), &mut self.0[View::of(&pairs)? as usize]);
        let is_open = work.name == open.name;
        if !is_open {
            *open = work;
        }
        Ok((pairs, is_open))
    }
}

fn key(name: &str) -> String {
    format!("drawing:{name}")
}
