//! What the pointer and the keyboard do.

use engine::Result;
use engine::maze::{Cell, Side};
use engine::playground::{Activity, Walk};

use super::MazeView;
use crate::browser::{keyboard, now};
use crate::canvas::Gesture;

impl MazeView {
    pub(super) fn take_gesture(&mut self, gesture: Gesture) -> Result<()> {
        let lattice = self.playground.desk.board().maze.lattice();
        if let Activity::Walking(walk) = &mut self.playground.activity {
            match gesture {
                Gesture::Release { to, is_tap: true, .. } => walk.tap(to, now()),
                Gesture::Release { from, to, .. } => walk.swipe(from, to, now()),
                _ => return Ok(()),
            }
            self.handle.follow(lattice.centre(walk.place().cell));
            return Ok(());
        }
        match (gesture, &mut self.playground.activity) {
            (Gesture::Hover(point), _) => self.point_at(point.and_then(|it| lattice.cell_at(it))),
            // A press on a maze that is being built would paint on one that is not on show.
            (Gesture::Press(_), Activity::Building(_) | Activity::Measuring(_)) => {
                self.handle.pan_instead();
                return Ok(());
            }
            (Gesture::Press(_), _) => self.point_at(None),
            (Gesture::Release { to, is_tap: true, .. }, Activity::Searching(searching)) => {
                let tapped = lattice.cell_at(to).filter(|_| self.easel.brush.is_none());
                searching.pinned = tapped.filter(|&cell| searching.pinned != Some(cell));
            }
            _ => {}
        }
        self.easel.paint(&mut self.playground.desk, &self.handle, gesture)
    }

    pub(super) fn point_at(&mut self, cell: Option<Cell>) {
        if let Activity::Searching(searching) = &mut self.playground.activity {
            // The frontier's table may still be of a larger maze.
            let cells = searching.trip().ground.maze.lattice().cells();
            searching.pointed = cell.filter(|&cell| cell < cells);
        }
    }

    pub(super) fn walk(&mut self, key: &str) -> bool {
        let lattice = self.playground.desk.board().maze.lattice();
        let Activity::Walking(walk) = &mut self.playground.activity else { return false };
        let digit = match key {
            "q" => "7",
            "e" => "9",
            "z" => "1",
            "c" => "3",
            other => other,
        };
        let straight = keyboard::side(key).map(Side::step);
        if let Some(heading) = straight.or(digit.parse().ok().and_then(Walk::heading_of)) {
            walk.step(heading, now());
            self.handle.follow(lattice.centre(walk.place().cell));
        } else if key == "h" {
            walk.ask_for_hint();
        } else if key == "r" {
            self.playground.restart();
        } else {
            return false;
        }
        true
    }
}
