//! What the wasm offers to JavaScript: the page, its worker, and `lab.run`.

use engine::Error;
use engine::lab::{self, Report};
use engine::settings::Pairs;
use js_sys::{Array, Function, Object, Uint8Array};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::browser::{now, text_of};

#[wasm_bindgen]
pub fn mount(spawn: Function) {
    crate::app::mount(spawn);
}

#[wasm_bindgen]
pub fn work(job: &str, send: &Function) {
    lab::work(job, now, &|message| _ = send.call1(&JsValue::NULL, &Uint8Array::from(message)));
}

/// Gives the result, and its ending for [`link`].
#[wasm_bindgen]
pub fn run(input: &JsValue) -> Result<Array, JsError> {
    let report = lab::run(pairs(input)?, now)?;
    Ok(Array::of2(&to_js(&report), &report.ending().link().into()))
}

pub fn to_js(report: &Report) -> JsValue {
    report
        .serialize(
            &serde_wasm_bindgen::Serializer::json_compatible().serialize_bytes_as_arrays(false),
        )
        .unwrap_or_default()
}

#[wasm_bindgen]
pub fn link(input: &JsValue, ending: &str) -> Result<String, JsError> {
    let mut pairs = pairs(input)?;
    pairs.fill_from(Pairs::from_link(ending)?);
    Ok(lab::link(pairs)?)
}

pub fn pairs(input: &JsValue) -> engine::Result<Pairs> {
    if let Some(link) = input.as_string() {
        return Pairs::from_link(&link);
    }
    let Some(settings) = input.dyn_ref::<Object>().filter(|_| !input.is_array()) else {
        return Err(Error("run takes an object of settings, or a link.".into()));
    };
    let mut pairs = Vec::new();
    for entry in Object::entries(settings).iter().map(JsValue::unchecked_into::<Array>) {
        let (name, value) = (entry.get(0).as_string().unwrap_or_default(), entry.get(1));
        let is_plain = value.as_f64().is_some() || value.as_bool().is_some() || value.is_bigint();
        match text_of(&value) {
            Some(text) => pairs.push((name, text)),
            None if is_plain => {
                pairs.push((name, value.unchecked_into::<Object>().to_string().into()));
            }
            None if value.is_undefined() => {}
            None => return Err(Error(format!("{name} must be a string or a number."))),
        }
    }
    Pairs::new(pairs)
}
