//! The views, each made when it is first wanted, and the workers that they have going.

use std::rc::Rc;

use engine::Result;
use engine::frame::Frame;
use engine::session::{Job, Storage};
use engine::settings::{Choice, Pairs, Settings};
use engine::view::View as Name;
use js_sys::Function;
use yew::Callback;

use crate::browser::storage::Shelf;
use crate::browser::worker::Worker;
use crate::browser::works::Works;
use crate::views::{self, House, News, Shared};

struct Tab {
    name: Name,
    view: Shared,
    worker: Option<Worker>,
    has_been_shown: bool,
}

pub struct Tabs {
    made: Vec<Tab>,
    pub current: Name,
    pub house: Rc<House>,
    pub works: Works,
    spawn: Function,
}

impl Tabs {
    pub fn new(tell: Callback<News>, spawn: Function) -> Self {
        let house = House::new(tell, Rc::new(Shelf::Local));
        let mut tabs =
            Self { made: Vec::new(), current: Name::Maze, house, works: Works::new(), spawn };
        tabs.get(Name::Maze);
        tabs
    }

    pub fn get(&mut self, name: Name) -> Shared {
        if !self.made.iter().any(|tab| tab.name == name) {
            self.made.push(Tab {
                name,
                view: views::make(name, &self.house),
                worker: None,
                has_been_shown: false,
            });
        }
        self.find(name).clone()
    }

    fn find(&self, name: Name) -> &Shared {
        &self.made.iter().find(|tab| tab.name == name).unwrap_or(&self.made[0]).view
    }

    pub fn view(&self) -> &Shared {
        self.find(self.current)
    }

    pub fn show(&mut self, name: Name) {
        if name != self.current && self.has_been_shown(self.current) {
            self.leave();
        }
        self.get(name);
        self.current = name;
        for tab in &mut self.made {
            tab.has_been_shown |= tab.name == name;
        }
    }

    fn leave(&mut self) {
        self.view().borrow_mut().let_go();
        if let Some(pairs) = self.pairs() {
            Shelf::Session.set(self.current.name(), &self.works.fold(self.current, pairs.link()).1);
        }
    }

    /// The address holds only the view on show, so after a reload the others come from storage.
    pub fn return_to(&mut self, name: Name) -> Result<()> {
        let left = Shelf::Session.get(name.name()).filter(|_| !self.has_been_shown(name));
        self.show(name);
        let Some(link) = left else { return Ok(()) };
        let (mut pairs, _) = self.works.unfold(&link, None)?;
        // A stored link may hold the frame that it was seen in, and the page has its own by now.
        Frame::take(&mut pairs)?;
        self.open_link(pairs)
    }

    fn has_been_shown(&self, name: Name) -> bool {
        self.made.iter().any(|tab| tab.name == name && tab.has_been_shown)
    }

    pub fn open_link(&mut self, pairs: Pairs) -> Result<()> {
        self.show(Name::of(&pairs)?);
        self.view().borrow_mut().session_mut().open_link(pairs)
    }

    /// The link of the view on show, once it has settled.
    pub fn pairs(&self) -> Option<Pairs> {
        self.view().borrow().session().pairs()
    }

    pub fn is_settled(&self) -> bool {
        self.view().borrow().session().is_settled()
    }

    /// Drops every view, so that each starts afresh.
    pub fn clear(&mut self) {
        self.made.clear();
        self.show(Name::Maze);
    }

    /// A message may have waited while its job was given up, and then it goes nowhere.
    pub fn deliver(&self, job: &Job, message: &[u8]) -> Result<()> {
        let owner = self.made.iter().find(|tab| tab.view.borrow().session().job() == Some(job));
        owner.map_or(Ok(()), |tab| tab.view.borrow_mut().session_mut().hear(message))
    }

    /// Starts and stops workers, to match what the views want done.
    pub fn employ(&mut self, hear: &Callback<(Job, Vec<u8>)>) {
        for Tab { view, worker, .. } in &mut self.made {
            let job = view.borrow().session().job().cloned();
            worker.take_if(|worker| Some(&worker.job) != job.as_ref());
            if let Some(job) = job.filter(|_| worker.is_none()) {
                *worker = Some(Worker::start(&self.spawn, job, hear.clone()));
            }
        }
    }
}
