//! The address bar, which holds the whole state.

use engine::session::Storage;
use engine::settings::Pairs;
use engine::{Error, Result};
use gloo::utils::{document_element, history, window};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Element;

use super::{fresh_seed, storage::Shelf::Local};

/// Longer links get cut by mail, chat and course sites.
pub const LONGEST_LINK: usize = 100_000;

/// The attribute of a saved page that holds what it opens at.
const SAVED_LINK: &str = "data-link";

/// Where the state is kept.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Keeping {
    InAddress,
    InStorage,
    /// It is too long for the address, and storage is full or forbidden.
    Nowhere,
}

pub struct Address {
    storage_key: String,
    written: String,
    pub keeping: Keeping,
}

impl Address {
    pub fn new() -> Self {
        let storage_key = fresh_seed() + &fresh_seed();
        Self { storage_key, written: String::new(), keeping: Keeping::InAddress }
    }

    pub fn read(&mut self) -> Result<Pairs> {
        self.written.clear();
        let fragment = window().location().hash().ok().filter(|it| !it.is_empty());
        let link = fragment.or_else(|| document_element().get_attribute(SAVED_LINK));
        let mut pairs = Pairs::from_link(&link.unwrap_or_default())?;
        let Some(key) = pairs.take("stored") else { return Ok(pairs) };
        // The tab's own copy comes first, since another tab may have opened the same address.
        let own = history().state().ok().and_then(|state| state.as_string());
        let Some(link) = own.or_else(|| Local.get(&format!("drawing:{key}"))) else {
            return Err(Error(
                "This address names a drawing that was too large for a link, and is stored only in \
                 the browser that made it. Ask for it as a saved file."
                    .into(),
            ));
        };
        self.storage_key = key;
        Pairs::from_link(&link)
    }

    /// False while the address is one that the user brought.
    pub fn is_written(&self) -> bool {
        !self.written.is_empty()
    }

    /// Keeps the address as it is in the history, and goes on in a new entry.
    pub fn push(&mut self) {
        _ = history().push_state(&history().state().unwrap_or_default(), "");
        self.storage_key = fresh_seed() + &fresh_seed();
    }

    pub fn write(&mut self, link: String) {
        if link == self.written {
            return;
        }
        let stand_in = format!("#v=1&stored={}", self.storage_key);
        let (keeping, fragment) = if link.len() <= LONGEST_LINK {
            (Keeping::InAddress, &link)
        } else if Local.set(&format!("drawing:{}", self.storage_key), &link) {
            (Keeping::InStorage, &stand_in)
        } else {
            // Very long addresses mostly survive a reload, which is better than nothing.
            (Keeping::Nowhere, &link)
        };
        // Some frames may not change their address. Share still works there.
        let own = JsValue::from((keeping == Keeping::InStorage).then_some(&*link));
        _ = history().replace_state_with_url(&own, "", Some(fragment));
        (self.keeping, self.written) = (keeping, link);
    }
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
    Some(format!("<!doctype html>\n{}", page.outer_html()))
}
