//! Takes opened files to the view that they belong in.

use engine::Result;
use engine::opening::Contents;
use engine::stepping::Chore;

use super::App;
use super::errand::{Errand, Kind, Outcome};
use super::notice::Notice;
use crate::browser::files::Opened;

impl App {
    pub(super) fn read(&mut self, opened: Opened) {
        if self.frame().is_embedded {
            return;
        }
        let (names, view) = (opened.names(), self.tabs.current);
        let label = format!("Opening {names}");
        let chore = Chore::new(async move {
            let contents = async { Contents::read(&opened.read().await?, view).await };
            Outcome::Read(names, contents.await)
        });
        self.drop_errands(Kind::Opening);
        self.start_errand(Errand { kind: Kind::Opening, label, chore });
    }

    pub(super) fn open(&mut self, names: &str, contents: Result<Contents>) {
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
