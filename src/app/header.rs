//! The bar above a view: the app's own, or an embed's.

use engine::frame::Frame;
use engine::settings::{Choice, Value};
use engine::view::View;
use web_sys::{HtmlElement, HtmlInputElement};
use yew::prelude::*;

use super::quiz::Move;
use super::{App, Dialog, Message};
use crate::browser::host::Order;
use crate::browser::{address, files::Opened};
use crate::widgets::panels::group;
use crate::widgets::{Button, Element, Icon};

impl App {
    pub(super) fn header(&self, frame: &Frame) -> Html {
        let parts = if frame.is_embedded { self.of_embed(frame) } else { self.of_app(frame) };
        Element::new("header").holding(parts)
    }

    pub(super) fn title(&self, frame: &Frame) -> String {
        if frame.title.is_empty() {
            self.tabs.view().borrow().session().subject()
        } else {
            frame.title.clone()
        }
    }

    fn of_embed(&self, frame: &Frame) -> Vec<Html> {
        let reset = Button::new("Reset", self.send.reform(|_| Message::Host(Ok(Order::Reset))));
        let full = Element::new("a")
            .with("href", address::page() + &self.full_link)
            .with("target", "_blank");
        let actions =
            vec![reset.icon(Icon::AGAIN).class("quiet").into(), full.text("Open in full")];
        vec![Element::new("h1").text(&self.title(frame)), group("actions", actions)]
    }

    fn of_app(&self, frame: &Frame) -> Vec<Html> {
        let send = &self.send;
        let tabs = View::ALL.iter().map(|&tab| {
            let (onclick, is_current) = (send.reform(move |_| Message::Tab(tab)), tab == self.tabs.current);
            html!(<button class="tab" aria-current={is_current.then_some("page")} {onclick}>{tab.label()}</button>)
        });
        let opened = send.reform(Message::Opened);
        let onchange = move |event: Event| {
            let input: HtmlInputElement = event.target_unchecked_into();
            if let Some(chosen) = input.files().and_then(|it| Opened::files(&it)) {
                opened.emit(chosen);
            }
            // Or choosing the same file again would do nothing.
            input.set_value("");
        };
        let picker = NodeRef::default();
        let input = html!(<input type="file" multiple=true hidden=true ref={&picker} {onchange} />);
        let pick = move |_| {
            if let Some(picker) = picker.cast::<HtmlElement>() {
                picker.click();
            }
        };
        let show = |dialog: Dialog| send.reform(move |_| Message::Dialog(Some(dialog.clone())));
        let is_presented = frame.is_presented;
        let present = send.reform(move |_| Message::Frame("present", (!is_presented).text()));
        let actions = [
            Button::new("Examples", show(Dialog::Gallery)).icon(Icon::GALLERY).class("quiet"),
            Button::new("Quiz me", send.reform(|_| Message::Quiz(Move::Toggle)))
                .icon(Icon::TICK)
                .class("quiet")
                .pressed(frame.is_quiz)
                .enabled(frame.is_quiz || self.tabs.current.has_quiz()),
            Button::new("Present", present)
                .icon(Icon::SCREEN)
                .hint("Present (F)")
                .class("quiet bare roomy")
                .pressed(is_presented),
            Button::new("Shortcuts", show(Dialog::Help))
                .icon(Icon::HELP)
                .hint("Shortcuts (?)")
                .class("quiet bare roomy"),
            Button::new("Open…", pick.into())
                .icon(Icon::OPEN)
                .hint("Or drop a file on the page, or paste"),
            Button::new("Save…", show(Dialog::Save(None))).icon(Icon::SAVE),
            Button::new("Share", show(Dialog::Share)).icon(Icon::SHARE).class("primary"),
        ];
        let beam = Element::new("path").with("d", "M5 19 12 4l8 8z").empty();
        let logo = Element::new("svg")
            .with("viewBox", "0 0 24 24")
            .with("aria-hidden", "true")
            .holding(vec![beam]);
        vec![
            Element::new("h1").holding(vec![logo, "Searchlight".into()]),
            Element::new("nav").with("aria-label", "Views").holding(tabs.collect()),
            group("actions", [input].into_iter().chain(actions.map(Html::from)).collect()),
        ]
    }
}
