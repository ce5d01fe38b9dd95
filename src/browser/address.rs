//! The address bar, which holds the whole state.

use engine::session::Storage;
use engine::settings::{Choice, Pairs};
use engine::view::View;
use engine::{Error, Result};
use gloo::utils::{document_element, history, window};
use js_sys::Reflect;
use wasm_bindgen::JsCast;
use web_sys::Element;

use super::{fresh_seed, storage::Shelf::Local, text_of};

/// Longer links get cut by mail, chat and course sites.
pub const LONGEST_LINK: usize = 100_000;

/// The attribute of a saved page that holds what it opens at.
const SAVED_LINK: &str = "data-link";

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

pub struct Address {
    /// For each view, a name for its work, which lasts until a link replaces that. An entry of the
    /// history has the name on the first line of its state, and a link that is too long below it.
    names: Vec<String>,
    written: (String, String),
    pub keeping: Keeping,
}

impl Address {
    pub fn new() -> Self {
        let names = View::ALL.iter().map(|_| fresh_name()).collect();
        Self { names, written: Default::default(), keeping: Keeping::InAddress }
    }

    /// Also says whether the entry is of work that is still open, and so may have moved on since.
    pub fn read(&mut self) -> Result<(Pairs, bool)> {
        self.written = Default::default();
        let fragment = window().location().hash().ok().filter(|it| !it.is_empty());
        let link = fragment.or_else(|| document_element().get_attribute(SAVED_LINK));
        let mut pairs = Pairs::from_link(&link.unwrap_or_default())?;
        let state = history().state().ok().and_then(|it| it.as_string()).unwrap_or_default();
        let (name, own_copy) = state.split_once('\n').filter(|it| !it.0.is_empty()).unzip();
        let stored = pairs.take("stored");
        if let Some(name) = &stored {
            // The tab's own copy comes first, since another tab may have opened the same address.
            let own_copy = own_copy.filter(|it| !it.is_empty());
            let link = own_copy.map(String::from).or_else(|| Local.get(&format!("drawing:{name}")));
            pairs = Pairs::from_link(&link.ok_or_else(|| Error(ELSEWHERE.into()))?)?;
        }
        let name = name.map(String::from).or(stored).unwrap_or_else(fresh_name);
        let current = &mut self.names[View::of(&pairs)? as usize];
        let is_open = std::mem::replace(current, name) == *current;
        Ok((pairs, is_open))
    }

    /// False while the address is one that the user brought.
    pub fn is_written(&self) -> bool {
        !self.written.1.is_empty()
    }

    /// Keeps the address as it is in the history, and goes on in a new entry. That is about to be
    /// written over, so it gets no copy of a long link.
    pub fn push(&self) {
        _ = history().push_state(&format!("{}\n", self.written.0).into(), "");
    }

    /// For when a link replaces a view's work.
    pub fn rename(&mut self, view: View) {
        self.names[view as usize] = fresh_name();
    }

    pub fn write(&mut self, view: View, link: String) {
        let name = &self.names[view as usize];
        if (name, &link) == (&self.written.0, &self.written.1) {
            return;
        }
        let stand_in = format!("#v=1&stored={name}");
        let (keeping, fragment) = if link.len() <= LONGEST_LINK {
            (Keeping::InAddress, &link)
        } else if Local.set(&format!("drawing:{name}"), &link) {
            (Keeping::InStorage, &stand_in)
        } else {
            // Very long addresses mostly survive a reload, which is better than nothing.
            (Keeping::Nowhere, &link)
        };
        let state = format!("{name}\n{}", if keeping == Keeping::InStorage { &link } else { "" });
        // Some frames may not change their address. Share still works there.
        _ = history().replace_state_with_url(&state.into(), "", Some(fragment));
        (self.keeping, self.written) = (keeping, (name.clone(), link));
    }
}

fn fresh_name() -> String {
    fresh_seed() + &fresh_seed()
}

/// The page's address without its fragment.
pub fn page() -> String {
    without_fragment(&window().location().href().unwrap_or_default()).into()
}

pub fn without_fragment(address: &str) -> &str {
    address.split('#').next().unwrap_or_default()
}

/// Whether the page's address means nothing on another computer.
pub fn is_local() -> bool {
    let location = window().location();
    let host = location.hostname().unwrap_or_default();
    !location.protocol().is_ok_and(|protocol| protocol.starts_with("http"))
        || ["localhost", "[::1]", "0.0.0.0"].contains(&&*host)
        || host.starts_with("127.")
        || host.ends_with(".localhost")
}

/// This page as it was before the app started, set to open at `link`.
pub fn saved_page(link: &str) -> Option<String> {
    let page: Element = document_element().clone_node_with_deep(true).ok()?.unchecked_into();
    for part in ["#app", "#print"] {
        page.query_selector(part).ok()??.set_inner_html("");
    }
    page.set_attribute(SAVED_LINK, link).ok()?;
    Some(format!("<!doctype html>\n{}", text_of(&Reflect::get(&page, &"outerHTML".into()).ok()?)?))
}
