//! The heuristic beside the true cost from each cell.

use std::cmp::Ordering;
use std::rc::Rc;

use super::{Detail, Picture, Tint};
use crate::maze::{Cell, Maze};
use crate::number::Count;
use crate::search::{Cost, Outcome, Search, Status, cost_text};
use crate::solve::{Keys, Place, Trip};
use crate::stepping::{Deadline, Run};

pub struct Overlay {
    /// The trip whose heuristic is judged.
    judged: Rc<Trip>,
    /// A trip of its own, so that flooding leaves the other's numbering of states alone.
    flooded: Rc<Trip>,
    flood: Run<Search>,
    /// How many of the flood's nodes have been looked at, and how many of those are overestimated.
    tally: (usize, usize),
    /// By state. Working one out costs a miss of the cache, which is too slow for every pixel.
    tints: Vec<Tint>,
}

impl Overlay {
    pub(super) fn new(judged: Rc<Trip>) -> Self {
        let flooded = Rc::new(Trip::cheapest(&judged.ground, &judged.method, None));
        Self { flood: flooded.flood(), judged, flooded, tally: (0, 0), tints: Vec::new() }
    }

    pub(super) fn work(&mut self, deadline: Deadline) {
        if !self.flood.finish_by(deadline) {
            return;
        }
        deadline.in_slices(|count| {
            let tree = &self.flood.state().front().tree;
            for (id, node) in tree.nodes().iter().enumerate().skip(self.tally.0).take(count.index())
            {
                self.tally.0 = id + 1;
                if tree.look_up(node.state) == (Status::Closed, id) {
                    let tint =
                        verdict(self.judged.guess(0, self.flooded.place(node.state)), node.g);
                    self.tally.1 += usize::from(tint == Tint::GuessOver);
                    self.tints.resize(self.tints.len().max(node.state + 1), Tint::Floor);
                    self.tints[node.state] = tint;
                }
            }
            self.overestimated().is_some()
        });
    }

    /// In how many states the heuristic is too high, once that is known.
    pub(super) fn overestimated(&self) -> Option<usize> {
        let nodes = self.flood.state().front().tree.nodes().len();
        (self.flood.is_finished() && self.tally.0 == nodes).then_some(self.tally.1)
    }

    pub(super) fn sentence(&self) -> Option<String> {
        Some(match (self.overestimated()?, self.flood.state().outcome) {
            (0, Some(Outcome::GaveUp(_))) => "There are too many states to check h in all.".into(),
            (0, _) => "On this maze h *never overestimates*.".into(),
            (count, _) => format!("On this maze h *overestimates* in {}.", count.of("place")),
        })
    }

    /// The heuristic and the true cost.
    fn costs(&self, place: Place) -> Option<(Cost, Cost)> {
        let tree = &self.flood.state().front().tree;
        let (status, id) = tree.look_up(self.flooded.state_at(place)?);
        (status == Status::Closed).then(|| (self.judged.guess(0, place), tree.node(id).g))
    }

    pub(super) fn picture<'a>(&'a self, maze: &'a Maze, held: Keys) -> impl Picture {
        OfOverlay { overlay: self, maze, held }
    }
}

fn verdict(h: Cost, cost: Cost) -> Tint {
    match h.cmp(&cost) {
        Ordering::Greater => Tint::GuessOver,
        Ordering::Equal => Tint::GuessExact,
        Ordering::Less if 2 * h >= cost => Tint::GuessFair,
        Ordering::Less => Tint::GuessLow,
    }
}

struct OfOverlay<'a> {
    overlay: &'a Overlay,
    maze: &'a Maze,
    held: Keys,
}

impl Picture for OfOverlay<'_> {
    fn maze(&self) -> &Maze {
        self.maze
    }

    #[inline(always)]
    fn tint(&self, cell: Cell) -> Tint {
        let state = self.overlay.flooded.state_at(Place { cell, held: self.held });
        state.and_then(|state| self.overlay.tints.get(state).copied()).unwrap_or(Tint::Floor)
    }

    fn detail(&self, cell: Cell) -> Detail {
        let costs = self.overlay.costs(Place { cell, held: self.held });
        costs.map_or_else(Detail::default, |(h, cost)| Detail {
            parent: None,
            figure: cost_text(h),
            small_print: format!("{} {}", if h > cost { ">" } else { "of" }, cost_text(cost)),
        })
    }

    fn held(&self) -> Option<Keys> {
        Some(self.held)
    }
}
