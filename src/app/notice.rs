//! The one message that floats over the page.

use engine::{Error, Result};
use yew::prelude::*;

use super::App;
use crate::browser::host;
use crate::browser::works::Keeping;
use crate::widgets::{Button, Icon};

pub enum Notice {
    /// Fades by itself.
    Done(String),
    /// Goes when the next thing works.
    Fault(String),
    /// Stays until it is dismissed.
    Warning(&'static str),
}

impl Notice {
    pub fn too_large(keeping: Keeping) -> Self {
        Self::Warning(if keeping == Keeping::InStorage {
            "This drawing is too large for a link, so it is kept in this browser. To pass it on, \
             save it as a file."
        } else {
            "This drawing is too large for a link, and this browser cannot store it. Save it as a \
             file to keep it."
        })
    }
}

pub fn region(notice: Option<&Notice>, dismiss: Callback<MouseEvent>) -> Html {
    let (class, role, text) = match notice {
        None => return Html::default(),
        Some(Notice::Done(text)) => ("notice done", "status", text.as_str()),
        Some(Notice::Fault(text)) => ("notice fault", "alert", text.as_str()),
        Some(Notice::Warning(text)) => ("notice", "alert", *text),
    };
    // The key restarts the fade for each new text.
    html! {
        <div {class} {role} key={text}>
            <p>{text}</p>
            {Button::new("Dismiss", dismiss).icon(Icon::CLOSE).class("quiet bare")}
        </div>
    }
}

impl App {
    pub(super) fn report(&mut self, result: Result<()>) {
        self.is_address_held = false;
        match result {
            Ok(()) => _ = self.notice.take_if(|notice| !matches!(notice, Notice::Warning(_))),
            Err(error) => self.refuse(error),
        }
    }

    pub(super) fn refuse(&mut self, why: Error) {
        host::tell_error(&why);
        (self.notice, self.dialog) = (Some(Notice::Fault(why.0)), None);
        self.is_address_held = !self.address.is_written();
    }
}
