//! What the app and all its views have in common.

use std::cell::RefCell;
use std::rc::Rc;

use engine::Result;
use engine::frame::Frame;
use engine::maze::Cell;
use engine::session::{Saving, Storage};
use engine::settings::Pairs;
use yew::Callback;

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
    pub storage: Rc<dyn Storage>,
}

impl House {
    pub fn new(tell: Callback<News>, storage: Rc<dyn Storage>) -> Rc<Self> {
        Rc::new(Self { tell, frame: RefCell::default(), lockable: RefCell::default(), storage })
    }
}
