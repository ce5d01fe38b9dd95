//! The browser's storage. gloo-storage is no use here, since it panics where storage is forbidden.

use std::cell::Cell;

use engine::session::Storage;
use engine::stepping::Task;
use gloo::utils::window;
use js_sys::{JsString, Reflect};
use wasm_bindgen::JsCast;

use super::{is_framed, text, text_of};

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

    /// Leaves the text outside the wasm.
    fn item(self, key: &str) -> Option<JsString> {
        Reflect::get(&*self.storage()?, &format!("{PREFIX}{key}").into()).ok()?.dyn_into().ok()
    }
}

impl Storage for Shelf {
    fn get(&self, key: &str) -> Option<String> {
        text_of(&*self.item(key)?)
    }

    fn get_in_parts(&self, key: &str) -> Task<'static, Option<String>> {
        let item = self.item(key);
        Box::pin(async move { Some(text::in_parts(&item?).await) })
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
