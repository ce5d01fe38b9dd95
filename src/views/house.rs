//! What the app and all its views have in common.

use std::cell::RefCell;
use std::rc::Rc;

use engine::Result;
use engine::frame::Frame;
use engine::maze::Cell;
use engine::session::Saving;
use engine::settings::Pairs;
use yew::Callback;

use crate::browser::storage::Shelf;

/// What a view tells the app after something has been done in it.
pub enum News {
    Changed,
    Done(&'static str),
    Tried(Result<()>),
    /// It asks for a link to be opened.
    Go(Result<Pairs>),
    Save(Saving),
    /// During a quiz.
    Tapped(Cell),
}

pub struct House {
    pub tell: Callback<News>,
    pub frame: RefCell<Frame>,
    /// The names and labels of the controls on show, which an embed can lock.
    pub lockable: RefCell<Vec<(String, String)>>,
    pub shelf: Shelf,
}

impl House {
    pub fn new(tell: Callback<News>, shelf: Shelf) -> Rc<Self> {
        Rc::new(Self { tell, frame: RefCell::default(), lockable: RefCell::default(), shelf })
    }
}
