//! The address bar, which holds the whole state.

use engine::settings::SAVED_PAGE_LINK;
use gloo::utils::{document_element, history, window};
use js_sys::Reflect;
use wasm_bindgen::JsCast;
use web_sys::Element;

use super::text_of;

/// An entry of the history has a link, and as its state the name of the work that it is of.
#[derive(Default)]
pub struct Address {
    written: Option<(String, String)>,
}

impl Address {
    pub fn read(&mut self) -> (String, Option<String>) {
        self.written = None;
        let fragment = window().location().hash().ok().filter(|it| !it.is_empty());
        let link = fragment.or_else(|| document_element().get_attribute(SAVED_PAGE_LINK));
        (link.unwrap_or_default(), history().state().ok().and_then(|it| it.as_string()))
    }

    /// False while the address is one that the user brought.
    pub fn is_written(&self) -> bool {
        self.written.is_some()
    }

    pub fn write(&mut self, link: String, name: &str) {
        if self.written.as_ref().is_none_or(|old| (&old.0, &*old.1) != (&link, name)) {
            // Some frames may not change their address. Share still works there.
            _ = history().replace_state_with_url(&name.into(), "", Some(&link));
            self.written = Some((link, name.into()));
        }
    }
}

/// Keeps the address as it is in the history, and goes on in a new entry.
pub fn push() {
    _ = history().push_state(&history().state().unwrap_or_default(), "");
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
    page.set_attribute(SAVED_PAGE_LINK, link).ok()?;
    Some(format!("<!doctype html>\n{}", text_of(&Reflect::get(&page, &"outerHTML".into()).ok()?)?))
}
