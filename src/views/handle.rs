//! The callbacks by which a view's HTML changes the view.

use std::cell::RefCell;
use std::ops::Deref;
use std::rc::{Rc, Weak};

use engine::Result;
use engine::settings::Pairs;
use yew::Callback;

use super::{Controls, House, News, Shared, View};

pub struct Handle<V> {
    view: Weak<RefCell<V>>,
    controls: Controls,
}

impl<V: View + 'static> Handle<V> {
    pub(super) fn share(house: &Rc<House>, new: fn(Self) -> V) -> Shared {
        Rc::<RefCell<V>>::new_cyclic(|view| {
            let controls = Controls::new(view.clone(), house);
            RefCell::new(new(Self { view: view.clone(), controls }))
        })
    }

    /// For what happens in passing, such as a move of the pointer. It leaves any message on show.
    pub fn on<E: 'static>(&self, change: impl Fn(&mut V, E) + 'static) -> Callback<E> {
        self.callback(Box::new(move |view, event| {
            change(view, event);
            News::Changed
        }))
    }

    /// For a change that can be refused.
    pub fn try_on<E: 'static>(
        &self,
        change: impl Fn(&mut V, E) -> Result<()> + 'static,
    ) -> Callback<E> {
        self.callback(Box::new(move |view, event| News::Tried(change(view, event))))
    }

    /// For going on to another view.
    pub fn go<E: 'static>(
        &self,
        link: impl Fn(&mut V, E) -> Result<Pairs> + 'static,
    ) -> Callback<E> {
        self.callback(Box::new(move |view, event| News::Go(link(view, event))))
    }

    /// Boxed, so that there is one copy of this for each kind of event and not for each button.
    fn callback<E: 'static>(&self, change: Change<V, E>) -> Callback<E> {
        let (view, tell) = (self.view.clone(), self.house.tell.clone());
        Callback::from(move |event| {
            if let Some(view) = view.upgrade() {
                let news = change(&mut view.borrow_mut(), event);
                tell.emit(news);
            }
        })
    }
}

type Change<V, E> = Box<dyn Fn(&mut V, E) -> News>;

impl<V> Deref for Handle<V> {
    type Target = Controls;

    fn deref(&self) -> &Controls {
        &self.controls
    }
}
