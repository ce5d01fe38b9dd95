//! A view's boards on the page: their canvases, their input, and their words.

use engine::maze::Point;
use engine::number::{Count, plain};
use yew::prelude::*;

use super::{Controls, News, View};
use crate::browser::is_framed;
use crate::canvas::{Gesture, Pointer};
use crate::widgets::Element;
use crate::widgets::panels::when;

const MOST_CELLS_LISTED: usize = 2500;

impl Controls {
    /// A board's canvas. The first has the progress of any long work.
    pub fn board(&self, view: &dyn View, board: usize, label: &str) -> Html {
        let (controls, extent) = (self.clone(), view.lattice().extent());
        let hear = Callback::from(move |pointer| controls.hear(&pointer, board));
        let mut viewport = self.viewport.borrow_mut();
        let canvas = viewport.html(
            board,
            format!("{label}. Enter, then the arrow keys, read and change it. T lists it as text."),
            &hear,
        );
        let reading = viewport.stylus.at.filter(|_| board == 0).map(|at| read_out(view, at));
        let reading = Element::new("p")
            .class("reading")
            .with("aria-live", "polite")
            .text(&reading.unwrap_or_default());
        let shape = format!("--shape: {} / {}", plain(extent.x, 2), plain(extent.y, 2));
        Element::new("div").class("board").with("style", shape).holding(vec![
            canvas,
            reading,
            when(board == 0, self.progress(view.session())),
        ])
    }

    /// Lets the press that has just begun move the camera.
    pub fn pan_instead(&self) {
        self.viewport.borrow_mut().gestures.is_panning = true;
    }

    pub fn follow(&self, point: Point) {
        self.viewport.borrow_mut().camera.follow(point);
    }

    fn hear(&self, pointer: &Pointer, board: usize) {
        let Some(view) = self.view.upgrade() else { return };
        let mut view = view.borrow_mut();
        let mut news = News::Changed;
        let is_quiz = self.house.frame.borrow().is_quiz;
        for gesture in self.gestures(pointer, &*view) {
            if let (Gesture::Release { to, is_tap: true, .. }, true) = (gesture, is_quiz) {
                news = view.lattice().cell_at(to).map_or(news, News::Tapped);
                continue;
            }
            let outcome = view.touch(gesture, board);
            // Only a release completes an action, so only it can be refused.
            if let Gesture::Release { .. } = gesture {
                news = News::Tried(outcome);
            }
        }
        drop(view);
        self.house.tell.emit(news);
    }

    fn gestures(&self, pointer: &Pointer, view: &dyn View) -> Vec<Gesture> {
        let viewport = &mut *self.viewport.borrow_mut();
        viewport.gestures.leaves_wheel = self.is_embedded() || is_framed();
        let Pointer::Key(event) = pointer else {
            viewport.stylus.at.take_if(|_| matches!(pointer, Pointer::Down(_) | Pointer::Blur));
            return viewport.read(pointer).into_iter().collect();
        };
        let stride = if view.reaches_walls() || !view.lattice().is_square() { 0.5 } else { 1.0 };
        let gestures = viewport.stylus.press(event, view.lattice().extent(), stride);
        viewport.stylus.at.inspect(|&at| viewport.camera.follow(at));
        gestures
    }
}

fn read_out(view: &dyn View, at: Point) -> String {
    let lattice = view.lattice();
    let Some((x, y)) = lattice.xy_at(at) else { return "Outside".into() };
    let place = match (at.x <= x.float(), at.y <= y.float()) {
        _ if !lattice.is_square() => "",
        (true, true) => "Top left corner of ",
        (true, false) => "Left wall of ",
        (false, true) => "Top wall of ",
        (false, false) => "",
    };
    format!("{place}({x}, {y}): {}", view.describe(x, y, 0))
}

/// A line for each cell.
pub fn board_as_text(view: &dyn View) -> String {
    let (width, height) = (view.lattice().width(), view.lattice().height());
    if width.saturating_mul(height) > MOST_CELLS_LISTED {
        return format!(
            "The board has {width} by {height} cells, too many to list. Enter on the board reads them one by one."
        );
    }
    let line = |cell| {
        let (x, y) = (cell % width, cell / width);
        Some(view.describe(x, y, 0))
            .filter(|words| !words.is_empty())
            .map(|words| format!("({x}, {y}): {words}\n"))
    };
    (0..width * height).filter_map(line).collect()
}
