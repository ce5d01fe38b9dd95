//! The Save dialog, and printing.

use engine::session::Saving;
use engine::stepping::{Task, done};
use gloo::utils::{document, window};
use yew::prelude::*;

use super::writing::{self, Saved};
use super::{App, Message};
use crate::browser::address;
use crate::views::News;
use crate::widgets::panels::group;
use crate::widgets::{Element, selectable};

pub const WHOLE: Saving = Saving::new(
    "searchlight.txt",
    "Searchlight file",
    "Everything on show, with its settings, to open here again.",
);
const PAGE: Saving = Saving::new(
    "searchlight.html",
    "Save as a page",
    "One HTML file that opens at this step, for a course site or a memory stick.",
);
const SVG: Saving = Saving::new("board.svg", "SVG", "This step");
const PNG: Saving = Saving::new("board.png", "PNG", "This step");
const PRINT: Saving = Saving::new("", "Print", "On paper");

impl App {
    pub(super) fn save(&mut self, saving: Saving) {
        let view = self.tabs.view().clone();
        let text: Option<Task<_>> = match saving {
            SVG | PNG => {
                return self.start_errand(writing::picture(saving.file_name, view, saving == PNG));
            }
            PRINT => return window().print().unwrap_or_default(),
            WHOLE => view
                .borrow()
                .session()
                .pairs_at_leisure()
                .map(|pairs| Box::pin(async { Ok(pairs.await.saved_file()) }) as _),
            PAGE => {
                self.link().and_then(|link| address::saved_page(&link)).map(|page| done(Ok(page)))
            }
            _ => view.borrow().session().save(saving),
        };
        if let Some(text) = text {
            self.start_errand(writing::text(saving.file_name, text));
        }
    }

    pub(super) fn save_dialog(&self, saved: Option<&Saved>) -> Vec<Html> {
        let choice = |saving: Saving| {
            let words = [
                Element::new("strong").text(saving.label),
                Element::new("span").text(saving.about),
            ];
            html!(<button class="choice" onclick={self.send.reform(move |_| Message::News(News::Save(saving)))}>{for words}</button>)
        };
        let mut parts: Vec<Html> = [WHOLE, PAGE]
            .into_iter()
            .chain(self.tabs.view().borrow().session().savings())
            .map(choice)
            .collect();
        parts.push(group("pair", [SVG, PNG, PRINT].map(choice).into()));
        let mut news = vec![self.errand_progress()];
        if let Some(Saved { name, text }) = saved.filter(|_| self.errands.is_empty()) {
            news.push(
                Element::new("p").with("role", "status").text(&format!("Downloading {name}.")),
            );
            news.extend(
                text.iter().map(|text| selectable("If no download came, copy it from here", text)),
            );
        }
        // In a place of its own, so that the button that was pressed stays and keeps the focus.
        parts.push(group("answers", news));
        parts
    }
}

/// Puts the view's pages where the style sheet prints them from.
pub fn lay_out_for_print(view: &dyn crate::views::View) {
    let pages: String = view
        .pages()
        .iter()
        .flat_map(|(title, svg)| ["<section><h2>", title, "</h2>", svg, "</section>"])
        .collect();
    document().get_element_by_id("print").inspect(|sheet| sheet.set_inner_html(&pages));
}
