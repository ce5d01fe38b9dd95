//! The Examples dialog.

use std::rc::Rc;

use engine::lessons::{LESSONS, Lesson};
use engine::session::NoStorage;
use engine::stepping::Deadline;
use engine::view::View as Name;
use yew::prelude::*;

use crate::views::{self, House, News};
use crate::widgets::Element;
use crate::widgets::panels::group;

/// A lesson's picture is drawn by a view of its own, so it cannot fall out of date.
pub fn picture(lesson: &Lesson) -> Html {
    let house = &House::new(Callback::noop(), Rc::new(NoStorage));
    let view = views::make(Name::of(&lesson.pairs()).unwrap_or(Name::Maze), house);
    let view = &mut *view.borrow_mut();
    _ = view.session_mut().open_link(lesson.pairs());
    while view.session().is_busy() && view.session_mut().work(0.0, Deadline::NEVER).is_ok() {}
    Html::from_html_unchecked(view.svg().into())
}

pub fn cards(pictures: &[Html], tell: &Callback<News>) -> Html {
    let card = |(place, lesson): (usize, &'static Lesson)| {
        let picture = Element::new("div")
            .with("aria-hidden", "true")
            .holding(pictures.get(place).cloned().into_iter().collect());
        let words =
            [Element::new("strong").text(lesson.title), Element::new("span").text(lesson.point)];
        html!(<button class="choice" onclick={tell.reform(|_| News::Go(Ok(lesson.pairs())))}>{picture}{for words}</button>)
    };
    group("gallery", LESSONS.iter().enumerate().map(card).collect())
}
