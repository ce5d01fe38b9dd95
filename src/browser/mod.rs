//! The browser's services. In a sandboxed frame most of them fail, and the app goes on without.

pub mod address;
pub mod downloads;
pub mod files;
pub mod host;
pub mod keyboard;
pub mod storage;
mod text;
pub mod worker;
pub mod works;

use gloo::utils::window;
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen_futures::JsFuture;
use web_sys::MediaQueryList;

pub use text::text_of;

#[wasm_bindgen]
extern "C" {
    /// Milliseconds. A page, a worker and Node all have this clock.
    #[wasm_bindgen(js_namespace = performance)]
    pub fn now() -> f64;
}

/// Whether this page is inside another.
pub fn is_framed() -> bool {
    window().parent().ok().flatten().is_some_and(|parent| parent != window())
}

pub fn media(query: &str) -> Option<MediaQueryList> {
    window().match_media(query).ok()?
}

/// Short enough to read out in a lecture.
pub fn fresh_seed() -> String {
    (getrandom::u32().unwrap_or_default() % 100_000).to_string()
}

/// Says whether the text reached the clipboard.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok()
}
