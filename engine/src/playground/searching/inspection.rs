//! The figures of single nodes, for the frontier's table and the cell that is pointed at.

use super::Searching;
use crate::maze::{Cell, Maze};
use crate::playground::{Picture, Row};
use crate::search::{Cost, Family, NodeId, Status};
use crate::solve::Place;

pub struct Inspection {
    pub place: Place,
    pub status: Status,
    /// Unknown until the search has reached the place.
    pub g: Option<Cost>,
    pub h: Cost,
    /// From the place up to the root.
    pub ancestry: Vec<Place>,
}

impl Searching {
    /// The next `count` nodes of the frontier that is being expanded.
    #[must_use]
    pub fn frontier(&self, count: usize) -> Vec<Row> {
        let search = self.search();
        search
            .front()
            .next_up(count)
            .into_iter()
            .map(|id| self.sight().row(search.direction, id))
            .collect()
    }

    #[must_use]
    pub fn family(&self) -> Family {
        let (trip, search) = (self.trip(), self.search());
        Family::of(search.front(), &|id| {
            let Row { place, g, h } = self.sight().row(search.direction, id);
            let (x, y) = trip.ground.maze.lattice().xy(place.cell);
            (format!("{x},{y}"), trip.method.solver.score.of(g, h))
        })
    }

    /// The cell of a node of the frontier that is being expanded.
    #[must_use]
    pub fn cell_of(&self, id: NodeId) -> Option<Cell> {
        Some(self.trip().place(self.search().front().tree.nodes().get(id)?.state).cell)
    }

    /// The cell that is pointed at, or else the pinned one.
    #[must_use]
    pub fn inspection(&self) -> Option<Inspection> {
        let (trip, cell) = (self.trip(), self.pointed.or(self.pinned)?);
        let place = (!trip.ground.maze.is_block(cell)).then(|| trip.enter(cell, self.layer()))?;
        let Some((direction, status, id)) = self.sight().look_up(cell, place.held) else {
            let h = trip.guess(0, place);
            return Some(Inspection {
                place,
                status: Status::Unseen,
                g: None,
                h,
                ancestry: Vec::new(),
            });
        };
        let Row { g, h, .. } = self.sight().row(direction, id);
        let ancestry = self.search().fronts[direction].tree.ancestry(id).map(|it| trip.place(it));
        Some(Inspection { place, status, g: Some(g), h, ancestry: ancestry.collect() })
    }

    /// `maze` may be a few edits ahead of the search.
    pub(in crate::playground) fn picture<'a>(&'a self, maze: &'a Maze) -> Box<dyn Picture + 'a> {
        if let Some(overlay) = &self.overlay {
            return Box::new(overlay.picture(maze, self.layer()));
        }
        let mut sight = self.sight();
        (sight.maze, sight.held, sight.pointed, sight.pinned) =
            (maze, self.layer(), self.pointed, self.pinned);
        sight
            .ancestry
            .extend(self.inspection().iter().flat_map(|it| &it.ancestry).map(|place| place.cell));
        Box::new(sight)
    }
}
