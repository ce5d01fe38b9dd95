//! Keeps the address bar and the page in step.

use engine::frame::Frame;
use engine::quiz::Quiz;
use engine::settings::{Pairs, Settings};
use engine::view::View as Name;
use engine::{Error, Result};

use super::App;
use super::errand::Kind;
use super::notice::Notice;
use crate::browser::works::Keeping;
use crate::browser::{address, is_framed, storage};

impl App {
    pub(super) fn link(&self) -> Option<String> {
        Some(self.frame().added_to(self.tabs.pairs()?).link())
    }

    pub(super) fn read_address(&mut self) {
        (self.dialog, self.before_quiz) = (None, None);
        self.drop_errands(Kind::Opening);
        let opened = self.open_address();
        self.report(opened.map_err(|why| Error(format!("This link cannot be opened. {why}"))));
    }

    fn open_address(&mut self) -> Result<()> {
        let (link, name) = self.address.read();
        let (mut pairs, is_open) = self.tabs.works.unfold(&link, name)?;
        let frame = Frame::take(&mut pairs)?;
        if frame.is_embedded {
            storage::shut();
        }
        self.tabs.house.frame.replace(frame.clone());
        self.tabs.show(Name::of(&pairs)?);
        if !pairs.is_bare() && !is_open {
            self.tabs.open_link(pairs)?;
        }
        if frame.autoplays && !frame.is_quiz {
            self.hosting.autoplay();
        }
        frame.check_locks(self.tabs.view().borrow().session())
    }

    /// Lets the browser's Back button return to what is on show.
    pub(super) fn add_to_history(&mut self) {
        if !is_framed() && !self.frame().is_embedded {
            self.write_address();
            address::push();
        }
    }

    pub(super) fn change_view(&mut self, name: Name) {
        if name != self.tabs.current {
            self.add_to_history();
            let left = self.tabs.view().clone();
            let shown = self.tabs.return_to(name);
            let ended = self.end_quiz(left.borrow_mut().session_mut());
            self.report(shown.and(ended));
            self.write_address();
        }
    }

    pub(super) fn follow_link(&mut self, pairs: Pairs) -> Result<()> {
        self.add_to_history();
        self.drop_errands(Kind::Opening);
        self.tabs.works.rename(Name::of(&pairs)?);
        self.tabs.house.frame.borrow_mut().is_quiz = false;
        (self.quiz, self.before_quiz) = (Quiz::default(), None);
        self.tabs.open_link(pairs)
    }

    /// An embed never writes its address, so that still holds how it began.
    pub(super) fn reset(&mut self) {
        self.tabs.clear();
        self.quiz = Quiz::default();
        self.read_address();
    }

    /// Says whether to draw at once, as an embed must, since it gets no frames while out of sight.
    pub(super) fn write_address(&mut self) -> bool {
        self.pacer.note_address_written();
        let frame = self.frame();
        if frame.is_embedded {
            let frame =
                Frame { is_quiz: frame.is_quiz, questions: frame.questions, ..Frame::default() };
            let link = self.tabs.pairs().map(|pairs| frame.added_to(pairs).link());
            if let Some(link) = link.filter(|link| *link != self.full_link) {
                self.full_link = link;
                return true;
            }
        } else if let Some(link) = self.link().filter(|_| !self.is_address_held) {
            let (keeping, link) = self.tabs.works.fold(self.tabs.current, link);
            self.address.write(link, self.tabs.works.name(self.tabs.current));
            let before = std::mem::replace(&mut self.keeping, keeping);
            if keeping != before && keeping != Keeping::InAddress {
                self.notice = Some(Notice::too_large(keeping));
                self.pacer.request_frame();
            }
        }
        false
    }
}
