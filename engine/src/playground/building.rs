//! A generator at one of its steps, as a picture.

use super::{Detail, Picture, Tint};
use crate::generate::{Build, Event, Generator, Look, Stage};
use crate::maze::{Cell, Maze, Point};
use crate::solve::Keys;
use crate::stepping::Run;

pub(super) struct OfBuild<'a>(pub &'a Generator, pub &'a Run<Build>);

impl OfBuild<'_> {
    fn look(&self, site: Cell) -> (Stage, Option<usize>) {
        self.looker()(self.1.state(), site)
    }

    fn looker(&self) -> Look {
        match self.1.event() {
            Event::Done | Event::Loop(_) => |_, _| (Stage::Done, None),
            // Its working state is not there yet.
            Event::Start | Event::Survey if self.maze().passages(0).next().is_some() => {
                |_, _| (Stage::Done, None)
            }
            Event::Start | Event::Survey => |_, _| (Stage::Untouched, None),
            Event::Line(..) => self.0.look,
        }
    }
}

impl Picture for OfBuild<'_> {
    fn maze(&self) -> &Maze {
        &self.1.state().maze
    }

    fn tint(&self, cell: Cell) -> Tint {
        let mut tint = [Tint::Floor];
        self.tints(cell, &[0], &mut tint);
        tint[0]
    }

    fn tints(&self, first: Cell, columns: &[usize], tints: &mut [Tint]) {
        let (build, look) = (self.1.state(), self.looker());
        if build.works_on_posts() {
            return tints.fill(Tint::Floor);
        }
        for (tint, column) in tints.iter_mut().zip(columns) {
            *tint = match look(build, first + column) {
                (_, Some(set)) => Tint::RAMP[(set * 3 + set / 8) % Tint::RAMP.len()],
                (stage, None) => [Tint::Solid, Tint::Frontier, Tint::Floor][stage as usize],
            };
        }
    }

    fn detail(&self, cell: Cell) -> Detail {
        Detail {
            figure: self.look(cell).1.map_or_default(|set| set.to_string()),
            ..Detail::default()
        }
    }

    fn is_post_lit(&self, post: Cell) -> bool {
        self.1.state().works_on_posts() && self.look(post).0 == Stage::Listed
    }

    fn cursor(&self) -> Option<(Point, String)> {
        match self.1.event() {
            Event::Line(_, [_, site]) if self.look(site).1.is_none() => {
                Some((self.1.state().point(site), String::new()))
            }
            Event::Loop([_, cell]) => Some((self.maze().lattice().centre(cell), String::new())),
            _ => None,
        }
    }

    /// A cursor would hide a set's number.
    fn subject(&self) -> Option<Cell> {
        let Event::Line(_, [_, cell]) = self.1.event() else { return None };
        self.look(cell).1.map(|_| cell)
    }

    fn held(&self) -> Option<Keys> {
        None
    }
}
