//! The Save dialog, and printing.

use engine::chart::Colours;
use engine::session::{Export, Saving};
use gloo::utils::{document, window};
use yew::prelude::*;

use super::{App, Dialog, Message};
use crate::browser::{address, files};

use crate::views::News;
use crate::widgets::panels::{group, when};
use crate::widgets::{Element, selectable};

/// Laying out more text than this would freeze the page.
const LONGEST_SHOWN: usize = 200_000;

pub const WHOLE: Saving = Saving::new(
    "searchlight.txt",
    "Searchlight file",
    "Everything on show, with its settings, to open here again.",
);
const PAGE: Saving = Saving::new(
    "searchlight.html",
    "Save as a page",
    "One HTML file that opens here, for a course site or a memory stick.",
);
const PICTURES: [Saving; 3] = [
    Saving::new("board.svg", "SVG", "This step"),
    Saving::new("board.png", "PNG", "This step"),
    Saving::new("", "Print", "On paper"),
];

impl App {
    pub(super) fn save(&mut self, saving: Saving) {
        let view = self.tabs.view().clone();
        let picture = || view.borrow().svg(Colours::Fixed);
        let text = match saving {
            WHOLE => view.borrow().session().pairs_in_full().map(|pairs| pairs.saved_file()),
            PAGE => self.link().and_then(|link| address::saved_page(&link)),
            _ if saving == PICTURES[0] => Some(picture()),
            _ if saving == PICTURES[1] => return files::download_png(&picture(), "board"),
            _ if saving == PICTURES[2] => return window().print().unwrap_or_default(),
            _ => view.borrow_mut().session_mut().save(saving),
        };
        self.deliver(text.map(|text| Export { name: saving.file_name, text }));
    }

    pub(super) fn deliver(&mut self, export: Option<Export>) {
        if let Some(export) = export {
            files::download(&export);
            self.dialog = Some(Dialog::Save(Some(export)));
        }
    }

    pub(super) fn save_dialog(&self, saved: Option<&Export>) -> Vec<Html> {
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
        parts.push(group("pair", PICTURES.map(choice).into()));
        let mut news = Vec::new();
        if let Some(Export { name, text }) = saved {
            news.push(
                Element::new("p").with("role", "status").text(&format!("Downloading {name}.")),
            );
            // A sandboxed frame drops a download without a word.
            news.push(when(
                text.len() <= LONGEST_SHOWN,
                selectable("If no download came, copy it from here", text),
            ));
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
