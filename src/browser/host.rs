//! The page around an embed: its orders, its attention, and what it is told.

use engine::settings::{Pairs, Value};
use engine::stepping::{Command, Step};
use engine::{Error, Result};
use gloo::events::EventListener;
use gloo::utils::{document_element, window};
use js_sys::{Array, Object, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{IntersectionObserver, IntersectionObserverEntry, MessageEvent};
use yew::Callback;

use super::is_framed;
use crate::api::pairs;

pub enum Order {
    Open(Pairs),
    Set(Pairs),
    Command(Command),
    Reset,
    /// The embed has come into sight, or gone out of it.
    Seen(bool),
}

/// Only the parent is heard, so embeds cannot disturb each other.
pub fn listen(hear: &Callback<Result<Order>>) -> EventListener {
    let seen = hear.clone();
    let on_change = Closure::<dyn Fn(Array)>::new(move |changes: Array| {
        let change: IntersectionObserverEntry = changes.at(-1).unchecked_into();
        seen.emit(Ok(Order::Seen(change.is_intersecting())));
    });
    if let Ok(observer) = IntersectionObserver::new(on_change.into_js_value().unchecked_ref()) {
        observer.observe(&document_element());
    }
    let hear = hear.clone();
    EventListener::new(&window(), "message", move |event| {
        let event: &MessageEvent = event.unchecked_ref();
        let parent = window().parent().ok().flatten().map(JsValue::from);
        if is_framed()
            && event.source().map(JsValue::from) == parent
            && let Some(order) = read(&event.data())
        {
            hear.emit(order);
        }
    })
}

/// Course sites send frames all sorts of messages, so anything else is passed over.
fn read(data: &JsValue) -> Option<Result<Order>> {
    let part = |name: &str| Reflect::get(data, &name.into()).unwrap_or_default();
    Some(Ok(match &*data.as_string().or_else(|| part("type").as_string())? {
        "slide:start" => Order::Seen(true),
        "slide:stop" => Order::Seen(false),
        "play" => Order::Command(Command::Play),
        "pause" => Order::Command(Command::Stop),
        "reset" => Order::Reset,
        "open" => return Some(pairs(&part("link")).map(Order::Open)),
        "set" => return Some(pairs(&part("settings")).map(Order::Set)),
        "seek" => {
            let step = Step::parse(&String::from(Array::of1(&part("step")).join("")));
            let step = step.ok_or_else(|| Error(format!("step takes {}.", Step::allowed())));
            return Some(step.map(|Step(step)| Order::Command(Command::Seek(step))));
        }
        _ => return None,
    }))
}

/// Nothing in an embed is secret, and a sandboxed one cannot know its parent's origin.
pub fn tell(kind: &str, parts: &[(&str, JsValue)]) {
    let message = Object::new();
    for (name, value) in
        [("source", "searchlight".into()), ("type", kind.into())].iter().chain(parts)
    {
        _ = Reflect::set(&message, &(*name).into(), value);
    }
    if let Some(parent) = window().parent().ok().flatten().filter(|_| is_framed()) {
        _ = parent.post_message(&message, "*");
    }
}

pub fn tell_error(Error(why): &Error) {
    tell("error", &[("message", why.into())]);
}
