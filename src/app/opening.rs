//! Takes opened files to the view that they belong in.

use engine::Result;
use engine::opening::Contents;

use super::errand::Errand;
use super::notice::Notice;
use super::{App, Message};
use crate::browser::files::Opened;

impl App {
    pub(super) fn read(&mut self, opened: Opened) {
        let (names, view) = (opened.names(), self.tabs.current);
        let errand = Errand::new(format!("Opening {names}"), async move {
            let contents = async { Contents::read(&opened.read().await?, view).await };
            Message::Read(names, contents.await.map(Box::new))
        });
        if !self.frame().is_embedded {
            self.start_errand(errand);
        }
    }

    pub(super) fn open(&mut self, names: &str, contents: Result<Box<Contents>>) {
        (self.is_address_held, self.before_quiz) = (false, None);
        let opened = contents.and_then(|contents| {
            self.tabs.show(contents.view(self.tabs.current));
            contents.open_in(self.tabs.view().borrow_mut().session_mut())
        });
        self.notice = Some(match opened {
            Ok(what) => Notice::Done(format!("Opened {names}: {what}.")),
            Err(why) => Notice::Fault(format!("Could not open {names}. {why}")),
        });
    }
}
