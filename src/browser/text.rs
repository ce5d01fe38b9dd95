//! Brings JavaScript's strings into the wasm.

use engine::stepping::breathe;
use js_sys::JsString;
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

#[wasm_bindgen]
extern "C" {
    type TextEncoder;
    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;
    #[wasm_bindgen(method)]
    fn encode(this: &TextEncoder, text: &JsValue) -> Vec<u8>;
}

/// The glue copies a string a letter at a time, which for a large file takes longer than reading it.
pub fn text_of(value: &JsValue) -> Option<String> {
    String::from_utf8(value.is_string().then(|| TextEncoder::new().encode(value))?).ok()
}

pub async fn in_parts(text: &JsString) -> String {
    const UNITS_A_BREATH: u32 = 250_000;
    let (mut taken, mut start) = (String::with_capacity(text.length() as usize), 0);
    while start < text.length() {
        let last = start + UNITS_A_BREATH;
        // The halves of a surrogate pair stay together.
        let end =
            last + 1 + u32::from(text.code_point_at(last).as_f64() > Some(f64::from(u16::MAX)));
        taken.extend(text_of(&text.slice(start, end)));
        start = end;
        breathe().await;
    }
    taken
}
