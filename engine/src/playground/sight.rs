//! A search at one of its steps, as a picture: one layer of it, when there are keys.

use itertools::Itertools;

use super::{Detail, Picture, Tint, Trail, TrailKind};
use crate::maze::{Cell, Maze, Point};
use crate::number::plain;
use crate::search::{Cost, Event, NodeId, Score, Search, State, Status, cost_value};
use crate::solve::{Keys, Place, Trip};
use crate::stepping::Run;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row {
    pub place: Place,
    pub g: Cost,
    pub h: Cost,
}

pub struct Sight<'a> {
    trip: &'a Trip,
    search: &'a Search,
    event: Event,
    /// It may be a few edits ahead of the search.
    pub(crate) maze: &'a Maze,
    /// The layer on show.
    pub(super) held: Keys,
    /// The cell under the pointer and the one that was clicked, with the ancestry of either.
    pub(super) pointed: Option<Cell>,
    pub(super) pinned: Option<Cell>,
    pub(super) ancestry: Vec<Cell>,
}

impl<'a> Sight<'a> {
    /// It shows the layer that the search is in.
    pub(crate) fn new(trip: &'a Trip, run: &'a Run<Search>) -> Self {
        let search = run.state();
        let tracing = search.traced.last().filter(|_| search.outcome.is_none());
        // Only the forward front is followed: two would swap layers at every step.
        let current = search.fronts[0].current_node().map(|node| node.state);
        let state = tracing.or(search.traced.first()).copied().or(current);
        let held = state.map_or(trip.start_place(), |it| trip.place(it)).held;
        let (maze, event) = (&*trip.ground.maze, run.event());
        Self { trip, search, event, maze, held, pointed: None, pinned: None, ancestry: Vec::new() }
    }

    pub(super) fn row(&self, direction: usize, id: NodeId) -> Row {
        let node = self.search.fronts[direction].tree.node(id);
        let place = self.trip.place(node.state);
        Row { place, g: node.g, h: self.trip.guess(direction, place) }
    }

    /// The direction that has got furthest with a cell, its status there, and its node.
    #[inline(always)]
    pub(super) fn look_up(&self, cell: Cell, held: Keys) -> Option<(usize, Status, NodeId)> {
        let state = self.trip.state_at(Place { cell, held })?;
        let [forwards, backwards] = &self.search.fronts;
        let found = [forwards.tree.look_up(state), backwards.tree.look_up(state)];
        let direction = leader(found[0].0, found[1].0);
        let (status, id) = found[direction];
        (status != Status::Unseen).then_some((direction, status, id))
    }

    #[inline(always)]
    fn tinter(&self) -> impl Fn(State) -> Tint {
        let [forwards, backwards] = &self.search.fronts;
        let (forwards, backwards) = (forwards.tree.reader(), backwards.tree.reader());
        #[inline(always)]
        move |state| TINTS[forwards(state).0 as usize][backwards(state).0 as usize]
    }

    #[inline(always)]
    fn or_solid(&self, cell: Cell, tint: Tint) -> Tint {
        if self.search.filled.contains(cell) { Tint::Solid } else { tint }
    }

    fn figure(&self, Row { g, h, .. }: Row) -> String {
        short(self.trip.method.solver.score.of(g, h))
    }

    /// The stretches of a route that lie in this layer are `kind`, and the others faint.
    fn by_layer(&self, places: &[Place], kind: TrailKind) -> Vec<Trail> {
        let trail = |kind, places: &[Place]| Trail {
            kind,
            cells: places.iter().map(|it| it.cell).collect(),
        };
        let is_outside = |place: &Place| place.held != self.held;
        if !places.iter().any(is_outside) {
            return vec![trail(kind, places)];
        }
        let inside = places.split(is_outside).filter(|stretch| !stretch.is_empty());
        [trail(TrailKind::Faint, places)]
            .into_iter()
            .chain(inside.map(|it| trail(kind, it)))
            .collect()
    }
}

impl Picture for Sight<'_> {
    fn maze(&self) -> &Maze {
        self.maze
    }

    fn tint(&self, cell: Cell) -> Tint {
        let state = self.trip.state_at(Place { cell, held: self.held });
        self.or_solid(cell, state.map_or(Tint::Floor, self.tinter()))
    }

    /// In passes that make no calls, since it runs for each pixel.
    fn tints(&self, first: Cell, columns: &[usize], tints: &mut [Tint]) {
        let (base, offsets) = self.trip.states_at(Place { cell: first, held: self.held }, columns);
        let tinter = self.tinter();
        for (tint, offset) in tints.iter_mut().zip(&*offsets) {
            *tint = tinter(base + offset);
        }
        if !self.search.filled.is_empty() {
            for (tint, column) in tints.iter_mut().zip(columns) {
                *tint = self.or_solid(first + column, *tint);
            }
        }
    }

    fn detail(&self, cell: Cell) -> Detail {
        let Some((direction, status, id)) = self.look_up(cell, self.held) else {
            return Detail::default();
        };
        let (trip, row) = (self.trip, self.row(direction, id));
        let parent = self.search.fronts[direction].tree.ancestry(id).nth(1);
        let parent = parent.map(|state| trip.place(state).cell);
        if status == Status::Closed {
            return Detail { parent, ..Detail::default() };
        }
        let is_sum = trip.method.solver.score == Score::F;
        let small_print =
            if is_sum { [row.g, row.h].map(short).iter().join("+") } else { String::new() };
        Detail { parent, figure: self.figure(row), small_print }
    }

    fn trails(&self) -> Vec<Trail> {
        let (trip, search) = (self.trip, self.search);
        let to_current = || {
            let ancestry =
                search.front().current.into_iter().flat_map(|id| search.front().tree.ancestry(id));
            trip.cells(ancestry)
        };
        let traced = trip.cells(search.traced.iter().copied());
        let mut trails = match search.outcome {
            Some(_) => vec![Trail {
                kind: TrailKind::Path,
                cells: traced.iter().map(|it| it.cell).collect(),
            }],
            None if traced.is_empty() => self.by_layer(&to_current(), TrailKind::Path),
            None => self.by_layer(&traced, TrailKind::Path),
        };
        if !self.ancestry.is_empty() {
            trails.push(Trail { kind: TrailKind::Pointer, cells: self.ancestry.clone() });
        }
        trails
    }

    fn cursor(&self) -> Option<(Point, String)> {
        let (trip, search) = (self.trip, self.search);
        let (cell, label) = match self.event {
            Event::End(_) | Event::PassEnd(_) | Event::Narrow(_) => return None,
            Event::Fill(cell) => (cell, String::new()),
            Event::Trace => (trip.place(*search.traced.last()?).cell, String::new()),
            _ => {
                let row = self.row(search.direction, search.front().current?);
                (row.place.cell, self.figure(row))
            }
        };
        Some((self.maze.lattice().centre(cell), label))
    }

    fn subject(&self) -> Option<Cell> {
        let state = match self.event {
            Event::Skip(state) | Event::Reject(state) | Event::Meet(state, _) => Some(state),
            Event::Push(id) | Event::CutOff(id) => Some(self.search.front().tree.node(id).state),
            _ => None,
        };
        let cell = state.map(|state| self.trip.place(state).cell);
        self.pointed.or(cell).or(self.pinned)
    }

    fn held(&self) -> Option<Keys> {
        Some(self.held)
    }
}

/// The direction that has got furthest with a state.
const fn leader(forwards: Status, backwards: Status) -> usize {
    matches!((forwards, backwards), (Status::Unseen, _) | (Status::Open, Status::Closed)) as usize
}

const fn tint_of(forwards: Status, backwards: Status) -> Tint {
    let direction = leader(forwards, backwards);
    match [forwards, backwards][direction] {
        Status::Unseen => Tint::Floor,
        Status::Open => Tint::Frontier,
        Status::Closed => [Tint::Closed, Tint::ClosedBackwards][direction],
        Status::SetAside => Tint::SetAside,
    }
}

const fn tints_of(forwards: Status) -> [Tint; 4] {
    use Status::{Closed, Open, SetAside, Unseen};
    [
        tint_of(forwards, Unseen),
        tint_of(forwards, Open),
        tint_of(forwards, Closed),
        tint_of(forwards, SetAside),
    ]
}

/// By the statuses forwards and backwards.
const TINTS: [[Tint; 4]; 4] = [
    tints_of(Status::Unseen),
    tints_of(Status::Open),
    tints_of(Status::Closed),
    tints_of(Status::SetAside),
];

/// Short enough for a cell.
fn short(cost: Cost) -> String {
    let value = cost_value(cost);
    plain(value, u32::from(value < 100.0))
}
