//! Puts the header, a view's panels and any dialog on the page.

use engine::frame::{Frame, Panel};
use engine::settings::Choice;
use yew::prelude::*;

use super::{App, Dialog, Message, gallery, help, notice};
use crate::views::{Panels, board_as_text};
use crate::widgets::panels::when;
use crate::widgets::{Element, Modal, selectable};

impl App {
    pub(super) fn page(&self) -> Html {
        let (frame, view, name) =
            (self.frame(), self.tabs.view().borrow(), self.tabs.current.name());
        self.tabs.house.lockable.take();
        let Panels { mut setup, mut stage, mut explanation } = view.panels();
        stage.push(when(self.dialog.is_none(), self.errand_progress()));
        if frame.is_quiz {
            explanation = self.quiz_panel(&frame);
        } else if !frame.shows(Panel::Explanation) {
            explanation.truncate(frame.shows(Panel::Sentence).into());
        }
        let aside = |class, label| Element::new("aside").class(class).with("aria-label", label);
        let has_explanation = !explanation.is_empty();
        self.drawing.arrival.hold_back([&mut explanation, &mut setup]);
        let parts = [
            html!(<div class="stage" ref={&self.drawing.stage}>{for stage}</div>),
            when(
                has_explanation,
                aside("explanation", "Explanation").with("tabindex", "0").holding(explanation),
            ),
            when(frame.shows(Panel::Setup), aside("setup", "Set-up").holding(setup)),
        ];
        let main = html!(<main key={name} class={name}>{for parts}</main>);
        let notice = notice::region(self.notice.as_ref(), self.send.reform(|_| Message::Dismiss));
        let dialog = self.dialog.as_ref().map_or_default(|dialog| self.modal(dialog));
        Element::new("div").with("class", classes(&frame)).holding(vec![
            self.header(&frame),
            main,
            notice,
            dialog,
        ])
    }

    fn modal(&self, dialog: &Dialog) -> Html {
        let (title, body) = match dialog {
            Dialog::Share | Dialog::Embed => ("Share", self.share_dialog()),
            Dialog::Save(saved) => ("Save", self.save_dialog(saved.as_ref())),
            Dialog::Gallery => {
                ("Examples", vec![gallery::cards(&self.pictures, &self.tabs.house.tell)])
            }
            Dialog::Help => ("Shortcuts", vec![help::shortcuts()]),
            Dialog::Text => (
                "The board as text",
                vec![selectable("Each cell", &board_as_text(&*self.tabs.view().borrow()))],
            ),
        };
        let (is_wide, close) = (
            matches!(dialog, Dialog::Embed | Dialog::Gallery),
            self.send.reform(|()| Message::Dialog(None)),
        );
        html!(<Modal key={self.dialogs_closed} {title} {is_wide} {close}>{for body}</Modal>)
    }
}

fn classes(frame: &Frame) -> String {
    let flags = [
        (true, "page"),
        (frame.is_embedded, " embed"),
        (frame.is_presented, " present"),
        (frame.is_quiz, " quiz"),
        (!frame.shows(Panel::Tools), " no-tools"),
        (!frame.shows(Panel::Timeline), " no-timeline"),
        (!frame.shows(Panel::Explanation), " brief"),
    ];
    flags.into_iter().filter(|flag| flag.0).map(|flag| flag.1).collect()
}
