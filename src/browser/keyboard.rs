//! Shortcuts: the key presses that no control has a use for.

use engine::maze::Side;
use gloo::events::EventListener;
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, KeyboardEvent, MouseEvent};

const FIELDS: &str = "input:not([type=range], [type=checkbox]), textarea, dialog";

fn is_within(event: &Event, selector: &str) -> bool {
    let element = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    element.is_some_and(|element| matches!(element.closest(selector), Ok(Some(_))))
}

pub fn is_for_a_field(event: &Event) -> bool {
    is_within(event, FIELDS)
}

/// After a click Space is a shortcut again, and does not press the same button.
pub fn free_from_clicked_buttons() -> EventListener {
    EventListener::new(&document(), "click", |event| {
        // A press by key has no count of clicks.
        if event.unchecked_ref::<MouseEvent>().detail() > 0
            && let Ok(Some(button)) = document().query_selector("main button:focus")
        {
            _ = button.unchecked_into::<HtmlElement>().blur();
        }
    })
}

/// The way that an arrow key, or one of W, A, S and D, leads.
pub fn side(key: &str) -> Option<Side> {
    let keys = [["arrowup", "w"], ["arrowright", "d"], ["arrowdown", "s"], ["arrowleft", "a"]];
    keys.iter().position(|keys| keys.contains(&key)).map(|place| Side::ALL[place])
}

/// The key's name in lower case, after `ctrl+` or `ctrl+shift+`. Command counts as control.
pub fn shortcut(event: &KeyboardEvent) -> Option<String> {
    let key = event.key().to_ascii_lowercase();
    let has_control = event.ctrl_key() || event.meta_key();
    let is_taken = match &*key {
        _ if event.default_prevented() => true,
        "escape" => is_within(event, "dialog"),
        _ if is_for_a_field(event) || event.alt_key() => true,
        _ if has_control => false,
        " " | "enter" => is_within(event, "button, summary, select, [type=checkbox]"),
        _ => is_within(event, "select, .field [type=range], .chart"),
    };
    let prefix = match (has_control, event.shift_key()) {
        (false, _) => "",
        (true, false) => "ctrl+",
        (true, true) => "ctrl+shift+",
    };
    (!is_taken).then(|| format!("{prefix}{key}"))
}
