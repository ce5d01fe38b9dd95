//! The views, and what the app asks of each. No view imports another.

mod board;
mod compare;
mod controls;
mod easel;
mod handle;
mod house;
mod maze;
mod queens;
mod robot;
mod sokoban;

use std::cell::RefCell;
use std::rc::Rc;

pub use board::board_as_text;
pub use controls::{Controls, Tool};
use engine::Result;
use engine::chart::Colours;
use engine::history::Travel;
use engine::maze::Lattice;
use engine::session::Session;
use engine::stepping::unbroken;
use engine::view::View as Name;
pub use handle::Handle;
pub use house::{House, News};
use yew::Html;

use crate::canvas::{Gesture, Gestures, Pen, Sheet};

pub type Shared = Rc<RefCell<dyn View>>;

pub fn make(name: Name, house: &Rc<House>) -> Shared {
    match name {
        Name::Maze => Handle::share(house, maze::MazeView::new),
        Name::Compare => Handle::share(house, compare::CompareView::new),
        Name::Robot => Handle::share(house, robot::RobotView::new),
        Name::Sokoban => Handle::share(house, sokoban::SokobanView::new),
        Name::Queens => Handle::share(house, queens::QueensView::new),
    }
}

/// The three parts of the frame that every view shares.
pub struct Panels {
    pub setup: Vec<Html>,
    pub stage: Vec<Html>,
    pub explanation: Vec<Html>,
}

/// How a [`Session`] looks and is handled.
pub trait View {
    fn controls(&self) -> &Controls;

    fn session(&self) -> &dyn Session;

    fn session_mut(&mut self) -> &mut dyn Session;

    /// Says whether the key was one of this view's own.
    fn press(&mut self, _shortcut: &str) -> bool {
        false
    }

    /// As [`Self::press`], with the keys of the camera and of undo.
    fn take_key(&mut self, shortcut: &str) -> bool {
        match shortcut {
            "ctrl+z" => self.session_mut().travel(Travel::Undo),
            "ctrl+y" | "ctrl+shift+z" => self.session_mut().travel(Travel::Redo),
            _ if self.controls().viewport.borrow_mut().press(shortcut) => {}
            _ => return self.press(shortcut),
        }
        true
    }

    /// Whether a clock on show is running.
    fn is_ticking(&self) -> bool {
        false
    }

    fn panels(&self) -> Panels;

    /// The shape of its boards.
    fn lattice(&self) -> Lattice;

    /// Most views have only board 0.
    fn paint(&self, pen: &Pen, board: usize);

    /// What is at a place on a board, in words.
    fn describe(&self, x: usize, y: usize, board: usize) -> String;

    fn touch(&mut self, gesture: Gesture, board: usize) -> Result<()>;

    /// Ends a gesture whose release will never be heard.
    fn let_go(&mut self) {
        self.controls().viewport.borrow_mut().gestures = Gestures::default();
        _ = self.touch(Gesture::Cancel, 0);
    }

    /// The titles of its boards.
    fn boards(&self) -> Vec<String> {
        vec![String::new()]
    }

    fn sheet(&self, colours: Colours, longest: f64) -> Sheet {
        Sheet::new(self.lattice(), self.boards(), colours, longest)
    }

    /// In the page's own colours, and in one go, as printing requires.
    fn svg_of(&self, paint: &dyn Fn(&Pen, usize)) -> String {
        unbroken(self.sheet(Colours::Themed, Sheet::LONGEST_SVG).svg(paint))
    }

    fn svg(&self) -> String {
        self.svg_of(&|pen, board| self.paint(pen, board))
    }

    /// Each page's title and SVG.
    fn pages(&self) -> Vec<(&'static str, String)> {
        vec![("", self.svg())]
    }

    /// Whether a touch may be meant for the line between two cells.
    fn reaches_walls(&self) -> bool {
        false
    }
}
