//! A level being played.

use std::hash::BuildHasher;
use std::rc::Rc;

use rustc_hash::FxBuildHasher;

use crate::history::{History, Memento, Travel};
use crate::maze::{Cell, Side};
use crate::sokoban::freeze::Freeze;
use crate::sokoban::reach::Reach;
use crate::sokoban::routes::{Force, Routes};
use crate::sokoban::{Level, Position, Push, Square, Step};

pub struct Line {
    pub level: Rc<Level>,
    pub position: Position,
    pub steps: Vec<Step>,
}

/// Keeps this many moves of a line, and then makes these.
struct Change(usize, Vec<Step>);

impl Memento for Change {
    type Document = Line;

    fn restore(self, line: &mut Line) -> Self {
        let undone = line.steps.split_off(self.0);
        undone.iter().rev().for_each(|&step| line.position.take_back(&line.level, step));
        line.steps.extend(self.1.iter().filter_map(|it| line.position.step(&line.level, it.side)));
        Self(self.0, undone)
    }

    fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(&*self.1)
    }
}

pub struct Game {
    pub line: Line,
    /// The player's own unfinished game, when a link has opened the level at another position.
    pub set_aside: Option<Vec<Step>>,
    history: History<Change>,
    /// The box that was clicked, with where it can go.
    held: Option<(Square, Routes)>,
    /// One solution: each of its pushes, after a fingerprint of the position that it is made in.
    advice: Vec<(u64, Push)>,
}

impl Game {
    pub(super) fn new(level: Rc<Level>, steps: &[Step]) -> Self {
        let line = Line { position: level.start.clone(), level, steps: Vec::new() };
        let mut game = Self {
            line,
            set_aside: None,
            history: History::default(),
            held: None,
            advice: Vec::new(),
        };
        for step in steps {
            game.step(step.side);
        }
        game
    }

    #[must_use]
    pub fn is_won(&self) -> bool {
        self.line.level.is_solved(&self.line.position)
    }

    pub(super) fn step(&mut self, side: Side) {
        self.play(|position, level| Some(vec![position.step(level, side)?]));
    }

    /// Takes hold of a box, pushes the box that is held there, or walks there.
    pub(super) fn tap(&mut self, cell: Cell) {
        let (level, held) = (self.line.level.clone(), self.held.take());
        let Some(square) = level.floor.square(cell).filter(|_| !self.is_won()) else { return };
        match held {
            Some((held, _)) if held == square => {}
            _ if self.line.position.box_on(square).is_some() => {
                let (mut routes, position) = (Routes::default(), &mut self.line.position);
                position.without(square, |rest| routes.survey(&level.floor, rest));
                routes.explore(&level.floor, Force::Push, &[square], Some(position.player));
                self.held = Some((square, routes));
            }
            Some((_, routes)) => self.play(|position, level| {
                position.carry_out(level, &routes.way_to(&level.floor, routes.best(square)?))
            }),
            None => self.play(|position, level| position.walk(level, square)),
        }
    }

    fn play(&mut self, moves: impl FnOnce(&mut Position, &Level) -> Option<Vec<Step>>) {
        self.held = None;
        if !self.is_won()
            && let Some(steps) = moves(&mut self.line.position, &self.line.level)
            && !steps.is_empty()
        {
            self.history.record(Change(self.line.steps.len(), Vec::new()));
            self.line.steps.extend(steps);
        }
    }

    pub(super) fn can_travel(&self, way: Travel) -> bool {
        self.history.can(way)
    }

    pub(super) fn travel(&mut self, way: Travel) {
        self.held = None;
        self.history.travel(way, &mut self.line);
    }

    /// It can be undone like a move.
    pub(super) fn restart(&mut self) {
        if !self.line.steps.is_empty() {
            self.replace_line(Vec::new());
        }
    }

    pub(super) fn resume(&mut self) {
        if let Some(steps) = self.set_aside.take() {
            self.replace_line(steps);
        }
    }

    fn replace_line(&mut self, steps: Vec<Step>) {
        self.held = None;
        self.history.record(Change(0, steps).restore(&mut self.line));
    }

    /// The moves to keep for the next visit. A shorter game does not displace the one set aside.
    pub(super) fn unfinished(&self) -> &[Step] {
        match &self.set_aside {
            Some(steps) if self.is_won() || steps.len() > self.line.steps.len() => steps,
            _ if self.is_won() => &[],
            _ => &self.line.steps,
        }
    }

    /// The box that is held, and the squares that it can be pushed to.
    #[must_use]
    pub fn held(&self) -> Option<(Square, Vec<Square>)> {
        let (held, routes) = self.held.as_ref()?;
        let is_target = |&square: &Square| square != *held && routes.best(square).is_some();
        Some((*held, self.line.level.floor.squares().filter(is_target).collect()))
    }

    /// The boxes that are off goal for good: on dead squares, or else frozen.
    #[must_use]
    pub fn lost_boxes(&self) -> Vec<Square> {
        let Line { level, position, .. } = &self.line;
        let mut lost = Freeze::default().among(level, position, position.boxes()).to_vec();
        lost.retain(|&square| !level.is_goal[square] && !level.is_dead[square]);
        lost.extend(position.boxes().iter().filter(|&&square| level.is_dead[square]));
        lost
    }

    /// Keeps a solution that begins at `position`, to give hints from.
    pub(super) fn learn(&mut self, mut position: Position, steps: &[Step]) {
        let level = &self.line.level;
        self.advice.clear();
        for &Step { side, is_push } in steps {
            if is_push {
                let push = Push { from: level.floor.beside(position.player, side), side };
                self.advice.push((fingerprint(level, &position), push));
            }
            position.step(level, side);
        }
    }

    /// The next push, if this position lies on the solution that is kept.
    pub(super) fn advice(&self) -> Option<Push> {
        let here = fingerprint(&self.line.level, &self.line.position);
        self.advice.iter().rfind(|known| known.0 == here).map(|known| known.1)
    }
}

/// The same wherever the player walks to, and whichever box is which.
fn fingerprint(level: &Level, position: &Position) -> u64 {
    let mut boxes = position.boxes().to_vec();
    boxes.sort_unstable();
    FxBuildHasher.hash_one((Reach::default().flood(&level.floor, position).first(), boxes))
}
