//! Keeps the address bar and the page in step.

use engine::frame::Frame;
use engine::quiz::Quiz;
use engine::settings::Settings;
use engine::view::View as Name;
use engine::{Error, Result};

use super::App;
use super::notice::Notice;
use crate::browser::address::Keeping;
use crate::browser::{is_framed, storage};

impl App {
    pub(super) fn link(&self) -> Option<String> {
        Some(self.frame().added_to(self.tabs.pairs()?).link())
    }

    pub(super) fn read_address(&mut self) {
        let opened = self.open_address();
        self.report(opened.map_err(|why| Error(format!("This link cannot be opened. {why}"))));
    }

    fn open_address(&mut self) -> Result<()> {
        let mut pairs = self.address.read()?;
        let frame = Frame::take(&mut pairs)?;
        if frame.is_embedded {
            storage::shut();
        }
        self.tabs.house.frame.replace(frame.clone());
        self.tabs.show(Name::of(&pairs)?);
        // Back to a view that is as it was left keeps its undo and its results.
        if !pairs.is_bare() && self.tabs.pairs().is_none_or(|shown| shown.link() != pairs.link()) {
            self.tabs.open_link(pairs)?;
        }
        if frame.autoplays && !frame.is_quiz {
            self.hosting.autoplay();
        }
        frame.check_locks(self.tabs.view().borrow().session())
    }

    /// Lets the browser's Back button return to what is on show.
    fn add_to_history(&mut self) {
        if !is_framed() && !self.frame().is_embedded {
            self.write_address();
            self.address.push();
        }
    }

    pub(super) fn change_view(&mut self, name: Name) {
        if name != self.tabs.current {
            self.add_to_history();
        }
        self.tabs.house.frame.borrow_mut().is_quiz &= name.has_quiz();
        self.before_quiz = None;
        let shown = self.tabs.return_to(name);
        self.report(shown);
        self.write_address();
    }

    pub(super) fn leave_for_another_link(&mut self) {
        self.add_to_history();
        self.tabs.house.frame.borrow_mut().is_quiz = false;
        self.quiz = Quiz::default();
    }

    /// An embed never writes its address, so that still holds how it began.
    pub(super) fn reset(&mut self) {
        self.tabs.clear();
        self.quiz = Quiz::default();
        self.read_address();
    }

    /// Says whether there is news to show.
    pub(super) fn write_address(&mut self) -> bool {
        self.pacer.note_address_written();
        let (before, frame) = (self.address.keeping, self.frame());
        if frame.is_embedded {
            let frame =
                Frame { is_quiz: frame.is_quiz, questions: frame.questions, ..Frame::default() };
            let link = self.tabs.pairs().map(|pairs| frame.added_to(pairs).link());
            return link
                .filter(|link| *link != self.full_link)
                .map(|link| self.full_link = link)
                .is_some();
        } else if let Some(link) = self.link().filter(|_| !self.is_address_held) {
            self.address.write(link);
        }
        let has_news = self.address.keeping != before && self.address.keeping != Keeping::InAddress;
        if has_news {
            self.notice = Some(Notice::too_large(self.address.keeping));
        }
        has_news
    }
}
