//! The Share dialog: a link, which is copied as it opens, or the code for an embed.

use engine::frame::{Frame, OTHER_LOCKS};
use engine::markup::escaped;
use engine::session::Storage;
use engine::settings::{Control, Field, Pairs, Settings};
use yew::prelude::*;

use super::{App, Dialog, Message, save};
use crate::browser::address;
use crate::browser::copy;
use crate::browser::storage::Shelf::Local;
use crate::browser::works::LONGEST_LINK;
use crate::views::News;
use crate::widgets::panels::{caution, fold, group, when};
use crate::widgets::{Button, Element, Icon, selectable, setting};

const HOSTED: &str = "hosted-address";
const LOCAL: &str = "This page is running from your own computer, so others cannot open its address. \
    Give the address where Searchlight is hosted, and the link will lead there.";

#[derive(Default)]
pub struct Sharing {
    hosted: String,
    /// How the embed is to look.
    embed: Frame,
    /// It stands still while the dialog is open, or the preview would load again for each step.
    pairs: Option<Pairs>,
    pub status: &'static str,
}

impl Sharing {
    pub fn new() -> Self {
        let hosted = Local.get(HOSTED).filter(|_| address::is_local()).unwrap_or_default();
        Self { hosted, ..Self::default() }
    }

    /// Where others can open the app.
    pub fn page(&self) -> String {
        match address::without_fragment(self.hosted.trim()) {
            "" => address::page(),
            page if page.contains("://") => page.into(),
            page => format!("https://{page}"),
        }
    }
}

impl App {
    pub(super) fn begin_sharing(&mut self) {
        let (frame, sharing) = (self.frame(), &mut self.sharing);

        sharing.embed = Frame {
            is_embedded: true,
            is_quiz: frame.is_quiz,
            questions: frame.questions,
            ..sharing.embed.clone()
        };
        sharing.pairs = self.tabs.view().borrow().session().pairs_to_share();
        self.copy_shared();
    }

    pub(super) fn set_sharing(&mut self, name: &str, text: &str) -> engine::Result<()> {
        if name == HOSTED {
            Local.set(HOSTED, text);
            self.sharing.hosted = text.into();
        } else {
            self.sharing.embed.set(name, text)?;
        }
        if self.dialog.is_some() {
            self.copy_shared();
        }
        Ok(())
    }

    fn copy_shared(&mut self) {
        let (Some((text, _)), send) = (self.shared(), self.send.clone()) else { return };
        self.sharing.status = "";
        yew::platform::spawn_local(async move {
            send.emit(Message::Copied(if copy(&text).await {
                "It is copied."
            } else {
                "Select it and copy it."
            }));
        });
    }

    /// The text to pass on, and its fragment. `None` if there is none, or it is too long.
    fn shared(&self) -> Option<(String, String)> {
        let Sharing { embed, pairs, .. } = &self.sharing;
        let is_embed = self.dialog == Some(Dialog::Embed);
        let link =
            if is_embed { embed.clone() } else { self.frame() }.added_to(pairs.clone()?).link();
        let address = self.sharing.page() + &link;
        let title = escaped(&self.title(embed));
        let code = format!(
            "<iframe src=\"{}\" title=\"{title}\" width=\"100%\" height=\"560\" style=\"border:0\" loading=\"lazy\"></iframe>",
            escaped(&address)
        );
        (link.len() <= LONGEST_LINK).then_some((if is_embed { code } else { address }, link))
    }

    pub(super) fn share_dialog(&self) -> Vec<Html> {
        let (sharing, is_embed) = (&self.sharing, self.dialog == Some(Dialog::Embed));
        let Some((text, link)) = self.shared() else {
            let save = Button::new(
                "Save as a file",
                self.send.reform(|_| Message::News(News::Save(save::WHOLE))),
            );
            return match sharing.pairs {
                Some(_) => vec![
                    caution("This drawing is too large for a link. Send it as a file."),
                    save.icon(Icon::SAVE).class("primary").into(),
                ],
                None => vec![caution("The board is still being built. Try again in a moment.")],
            };
        };
        let tab = |label, dialog: Dialog| {
            let is_shown = self.dialog.as_ref() == Some(&dialog);
            Button::new(label, self.send.reform(move |_| Message::Dialog(Some(dialog.clone()))))
                .pressed(is_shown)
                .into()
        };

        vec![
            group(
                "pair",
                vec![tab("As a link", Dialog::Share), tab("Embed in a page", Dialog::Embed)],
            ),
            if is_embed { self.embed_options(&link) } else { Html::default() },
            selectable(if is_embed { "Embed code" } else { "Link" }, &text),
            Element::new("p").with("role", "status").text(sharing.status),
            when(
                address::is_local(),
                group(
                    "answers",
                    vec![Element::new("p").class("caution").text(LOCAL), self.hosted_field()],
                ),
            ),
        ]
    }

    fn embed_options(&self, link: &str) -> Html {
        let embed = &self.sharing.embed;
        let mut choices: Vec<_> =
            OTHER_LOCKS.map(|(name, label)| (name.into(), label.into())).into();
        choices.extend(self.tabs.house.lockable.borrow().iter().cloned());
        let locks =
            embed.field("lock").map(|field| Field { control: Control::Ticks(choices), ..field });
        let mut options: Vec<Html> = ["title", "panels", "autoplay", "quiz", "present"]
            .map(|name| self.sharing_field(embed.field(name)))
            .into();
        options.push(fold("Locked settings", vec![self.sharing_field(locks)]));
        // A new frame for each link, since changing an old one's address would add to the history.
        let preview = html!(<iframe key={link} title="Preview" src={address::page() + link} />);
        group("embedding", vec![group("answers", options), group("preview", vec![preview])])
    }

    pub(super) fn hosted_field(&self) -> Html {
        self.sharing_field(Some(Field::of(HOSTED, "Hosted address", &self.sharing.hosted)))
    }

    fn sharing_field(&self, field: Option<Field>) -> Html {
        let Some(field @ Field { name, .. }) = field else { return Html::default() };
        setting(field, self.send.reform(move |text| Message::Sharing(name, text)))
    }
}
