//! The browser's storage. gloo-storage is no use here, since it panics where storage is forbidden.

use std::cell::Cell;

use engine::session::Storage;
use gloo::utils::window;
use js_sys::Reflect;

use super::{is_framed, text_of};

const PREFIX: &str = "searchlight:";

#[derive(Clone, Copy)]
pub enum Shelf {
    Local,
    /// It lasts as long as the browser's tab.
    Session,
}

thread_local!(static IS_SHUT: Cell<bool> = is_framed().into());

/// An embed must leave the visitor's own work alone.
pub fn shut() {
    IS_SHUT.set(true);
}

impl Shelf {
    fn storage(self) -> Option<web_sys::Storage> {
        match self {
            _ if IS_SHUT.get() => None,
            Self::Local => window().local_storage().ok()?,
            Self::Session => window().session_storage().ok()?,
        }
    }
}

impl Storage for Shelf {
    fn get(&self, key: &str) -> Option<String> {
        // `get_item` would copy it a letter at a time.
        text_of(&Reflect::get(&*self.storage()?, &format!("{PREFIX}{key}").into()).ok()?)
    }

    fn set(&self, key: &str, text: &str) -> bool {
        self.storage()
            .is_some_and(|storage| storage.set_item(&format!("{PREFIX}{key}"), text).is_ok())
    }

    fn remove(&self, key: &str) {
        _ = self.storage().map(|storage| storage.remove_item(&format!("{PREFIX}{key}")));
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        let Some(storage) = self.storage() else { return Vec::new() };
        let keys = (0..).map_while(|place| storage.key(place).ok()?);
        keys.filter_map(|key| Some(key.strip_prefix(PREFIX)?.strip_prefix(prefix)?.into()))
            .collect()
    }
}
