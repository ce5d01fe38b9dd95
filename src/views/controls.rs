//! The controls that work alike in every view.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use engine::history::Travel;
use engine::number::Count;
use engine::session::{Saving, Session};
use engine::settings::Field;
use engine::stepping::Command;
use engine::{Error, Result};
use yew::prelude::*;

use super::{House, News, View};
use crate::browser::copy;
use crate::canvas::Viewport;
use crate::widgets::panels::{group, progress};
use crate::widgets::{Button, Icon, setting, timeline};

/// A label, a hint, an icon and a shortcut.
pub type Tool = (&'static str, &'static str, Icon, &'static str);

const HISTORY_TOOLS: [(Travel, Tool); 2] = [
    (Travel::Undo, ("Undo", "Undo (Ctrl+Z)", Icon::UNDO, "ctrl+z")),
    (Travel::Redo, ("Redo", "Redo (Ctrl+Y)", Icon::REDO, "ctrl+y")),
];
const ZOOM_TOOLS: [Tool; 3] = [
    ("Zoom out", "Zoom out (−)", Icon::MINUS, "-"),
    ("Fit", "Fit the board (0)", Icon::FIT, "0"),
    ("Zoom in", "Zoom in (+)", Icon::PLUS, "+"),
];

#[derive(Clone)]
pub struct Controls {
    pub(super) view: Weak<RefCell<dyn View>>,
    pub(super) house: Rc<House>,
    pub viewport: Rc<RefCell<Viewport>>,
}

impl Controls {
    pub(super) fn new(view: Weak<RefCell<dyn View>>, house: &Rc<House>) -> Self {
        let viewport = Rc::new(Viewport::new(house.tell.reform(|()| News::Changed)).into());
        Self { view, house: house.clone(), viewport }
    }

    fn act(&self, action: &dyn Fn(&mut dyn View) -> Result<()>) {
        if let Some(view) = self.view.upgrade() {
            let outcome = action(&mut *view.borrow_mut());
            self.house.tell.emit(News::Tried(outcome));
        }
    }

    /// The control of a setting.
    pub fn field(&self, session: &dyn Session, name: &'static str) -> Html {
        let controls = self.clone();
        let set = move |text: String| controls.act(&|view| view.session_mut().set(name, &text));
        session.field(name).map_or_default(|field| self.setting(field, set.into()))
    }

    /// A control that an embed can lock.
    pub fn setting(&self, field: Field, set: Callback<String>) -> Html {
        self.house.lockable.borrow_mut().push((field.name.into(), field.label.into()));
        let is_locked = self.is_locked(field.name);
        setting(Field { is_locked, ..field }, set)
    }

    pub fn is_locked(&self, name: &str) -> bool {
        self.house.frame.borrow().is_locked(name)
    }

    pub fn is_embedded(&self) -> bool {
        self.house.frame.borrow().is_embedded
    }

    pub fn fields(&self, session: &dyn Session, names: &[&'static str]) -> Vec<Html> {
        names.iter().map(|name| self.field(session, name)).collect()
    }

    /// A button that gives a setting a value.
    pub fn setter(&self, label: &'static str, name: &'static str, text: &'static str) -> Button {
        let controls = self.clone();
        Button::new(
            label,
            (move |_| controls.act(&|view| view.session_mut().set(name, text))).into(),
        )
        .enabled(!self.is_locked(name))
    }

    /// A button that does what a shortcut does.
    pub fn tool(&self, (label, hint, icon, key): Tool) -> Button {
        let controls = self.clone();
        let press = move |_| {
            controls.act(&|view| {
                view.take_key(key);
                Ok(())
            });
        };
        Button::new(label, press.into()).icon(icon).hint(hint).class("quiet")
    }

    pub fn saver(&self, saving: Saving) -> Html {
        Button::new(saving.label, self.house.tell.reform(move |_| News::Save(saving)))
            .icon(Icon::SAVE)
            .into()
    }

    pub fn copier(&self, label: &'static str, text: String) -> Html {
        let tell = self.house.tell.clone();
        let onclick = move |_| {
            let (tell, text) = (tell.clone(), text.clone());
            yew::platform::spawn_local(async move {
                let refusal =
                    || Error("The clipboard is closed to this page. Save… shows the text.".into());
                tell.emit(if copy(&text).await {
                    News::Done("Copied.")
                } else {
                    News::Tried(Err(refusal()))
                });
            });
        };
        Button::new(label, onclick.into()).icon(Icon::COPY).into()
    }

    /// A view's own tools, then undo and redo where something can be edited, then zoom.
    pub fn toolbar(&self, session: &dyn Session, tools: Vec<Html>) -> Html {
        let traveller = |(way, tool)| Some(self.tool(tool).enabled(session.can_travel(way)?));
        let mut shared: Vec<Button> = HISTORY_TOOLS.into_iter().filter_map(traveller).collect();
        shared.extend(ZOOM_TOOLS.map(|tool| self.tool(tool)));
        let shared = shared.into_iter().map(|button| button.class("quiet bare").into()).collect();
        group("toolbar", vec![group("tools", tools), group("tools", shared)])
    }

    pub fn progress(&self, session: &dyn Session) -> Html {
        let steps = || Some(format!("Working: {}", session.timeline()?.progress?.of("step")));
        let stop = self.commands().reform(|_| Command::Stop);
        session.chore().or_else(steps).map_or_default(|work| progress(&work, stop))
    }

    pub fn timeline(&self, session: &dyn Session) -> Html {
        session.timeline().map_or_default(|it| timeline::timeline(&it, &self.commands()))
    }

    fn commands(&self) -> Callback<Command> {
        let controls = self.clone();
        Callback::from(move |command| {
            controls.act(&|view| {
                view.session_mut().command(command);
                Ok(())
            });
        })
    }
}
