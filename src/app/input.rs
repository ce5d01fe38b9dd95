//! What the app hears from the window and the keyboard.

use engine::frame::Panel;
use engine::stepping::Command;
use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::{App, Dialog, Message};
use crate::browser::{files, host, keyboard, media};
use crate::canvas::Palette;
use crate::views::News;
use crate::widgets::timeline;

pub fn listen(send: &Callback<Message>) -> Vec<EventListener> {
    let on = |target: &web_sys::EventTarget, name, message: fn(&Event) -> Message| {
        let (send, options) = (send.clone(), EventListenerOptions::enable_prevent_default());
        EventListener::new_with_options(target, name, options, move |event| {
            send.emit(message(event));
        })
    };
    let mut listeners = vec![
        on(&window(), "popstate", |_| Message::ReadAddress),
        on(&window(), "resize", |_| Message::News(News::Changed)),
        on(&window(), "beforeprint", |_| Message::Print),
        on(&document(), "keydown", |event| Message::Key(event.clone().unchecked_into())),
        keyboard::free_from_clicked_buttons(),
        host::listen(&send.reform(Message::Host)),
    ];
    listeners.extend(media("(prefers-color-scheme: dark)").map(|scheme| {
        on(&scheme, "change", |_| {
            Palette::forget();
            Message::News(News::Changed)
        })
    }));
    listeners.extend(files::listen(&send.reform(Message::Opened)));
    listeners
}

impl App {
    pub(super) fn press(&mut self, event: &KeyboardEvent) {
        let Some(key) = keyboard::shortcut(event).filter(|_| self.dialog.is_none()) else { return };
        match &*key {
            "escape" if self.errands.pop_front().is_some() => {}
            "?" => self.dialog = Some(Dialog::Help),
            "t" => self.dialog = Some(Dialog::Text),
            "f" => self.tabs.house.frame.borrow_mut().is_presented ^= true,
            _ if self.press_in_view(&key) => {}
            _ => return,
        }
        event.prevent_default();
        self.is_address_held = false;
    }

    fn press_in_view(&self, key: &str) -> bool {
        let (frame, mut view) = (self.frame(), self.tabs.view().borrow_mut());
        if frame.is_quiz {
            return view.controls().viewport.borrow_mut().press(key);
        } else if view.take_key(key) {
            return true;
        }
        let key = match key {
            "pagedown" if frame.is_presented => "arrowright",
            "pageup" if frame.is_presented => "arrowleft",
            "." if frame.is_presented => " ",
            _ => key,
        };
        let timeline = view.session().timeline().filter(|_| frame.shows(Panel::Timeline));
        let command = timeline
            .and_then(|it| timeline::shortcut(key, &it))
            .or((key == "escape").then_some(Command::Stop));
        command.map(|command| view.session_mut().command(command)).is_some()
    }
}
