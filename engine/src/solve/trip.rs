//! The problem of getting from the start, past every key, to a goal.

use std::borrow::Cow;
use std::rc::Rc;

use super::backwards::Way;
use super::heuristic::{Area, Metric};
use super::method::PushOrder;
use super::plain::Plain;
use super::states::States;
use super::{Ground, Keys, Method, Place, Promise};
use crate::Result;
use crate::maze::{Cell, Lattice, Marks};
use crate::random::Random;
use crate::search::{
    Cost, Event, Explorer, Line, Move, Narrator, Problem, Search, State, Turn, search_unseen,
};
use crate::stepping::{Listing, Program, Run, Watcher};

/// From any cell.
const MOST_MOVES: u64 = 8;

pub struct Trip {
    pub ground: Rc<Ground>,
    pub method: Method,
    pub(super) lattice: Lattice,
    pub(super) start: Place,
    /// Sorted.
    pub(super) goals: Vec<Cell>,
    pub(super) keys: Vec<Cell>,
    pub(super) metric: Metric,
    pub(super) states: States,
    goal_areas: Vec<Area>,
    key_areas: Vec<Area>,
    pub(super) shuffle: Option<Random>,
}

impl Trip {
    /// `ground` must have been made for the same method.
    ///
    /// # Errors
    /// If the solver does not apply to this maze.
    pub fn new(ground: Rc<Ground>, marks: &Marks, method: &Method, seed: &str) -> Result<Self> {
        method.check_shape(ground.maze.lattice())?;
        (method.solver.check)(&ground, method)?;
        let shuffle = (method.order() == PushOrder::Random).then(|| Random::new(seed, "order"));
        Ok(Self { shuffle, ..Self::plain(ground, marks, method.clone()) })
    }

    /// The cheapest way on from a place, by A* with the moves of `method`.
    pub fn cheapest(ground: &Rc<Ground>, method: &Method, from: Option<Place>) -> Self {
        let trip = Self::plain(ground.clone(), &ground.maze.marks, method.cheapest());
        Self { start: from.unwrap_or(trip.start), ..trip }
    }

    fn plain(ground: Rc<Ground>, marks: &Marks, method: Method) -> Self {
        let lattice = ground.maze.lattice();
        let mut goals = marks.goals.clone();
        goals.sort_unstable();
        goals.dedup();
        let mut trip = Self {
            lattice,
            start: Place { cell: marks.start, held: Keys(0) },
            goal_areas: Area::covering(&goals, lattice),
            key_areas: Area::covering(&marks.keys, lattice),
            goals,
            keys: marks.keys.clone(),
            metric: Metric::of(&method, lattice),
            states: States::new(!marks.keys.is_empty()),
            shuffle: None,
            ground,
            method,
        };
        trip.start = trip.enter(marks.start, Keys(0));
        trip
    }

    pub fn start_place(&self) -> Place {
        self.start
    }

    #[inline(always)]
    pub fn place(&self, state: State) -> Place {
        self.states.place(state)
    }

    /// The state at a place, unless no search of this trip has come near it.
    #[inline(always)]
    pub fn state_at(&self, place: Place) -> Option<State> {
        self.states.find(place)
    }

    /// The states of the places at `offsets` from `first`, as a base and offsets from that. A place
    /// with no number gets one that no search reaches.
    pub(crate) fn states_at<'a>(
        &self,
        first: Place,
        offsets: &'a [usize],
    ) -> (State, Cow<'a, [usize]>) {
        if self.keys.is_empty() {
            return (first.cell, offsets.into());
        }
        let state = |offset| self.state_at(Place { cell: first.cell + offset, ..first });
        (0, offsets.iter().map(|offset| state(offset).unwrap_or(State::MAX)).collect())
    }

    /// Steps onto `cell`, and picks up any key that lies there.
    #[inline]
    pub fn enter(&self, cell: Cell, held: Keys) -> Place {
        Place { cell, held: Keys(held.0 | self.key_on(cell).0) }
    }

    #[inline]
    pub(super) fn key_on(&self, cell: Cell) -> Keys {
        Keys(self.keys.iter().position(|&key| key == cell).map_or(0, |key| 1 << key))
    }

    #[inline(always)]
    pub fn is_end(&self, Place { cell, held }: Place) -> bool {
        let is_at_door = match self.goals[..] {
            [] => true,
            [goal] => cell == goal,
            _ => self.goals.binary_search(&cell).is_ok(),
        };
        is_at_door && held == Keys::all(self.keys.len())
    }

    /// The heuristic of a search's forward (0) or backward (1) direction.
    pub fn guess(&self, direction: usize, place: Place) -> Cost {
        if direction == 0 { self.guess_ahead(place) } else { self.guess_behind(place) }
    }

    /// The distance to the farthest target that remains.
    #[inline(always)]
    fn guess_ahead(&self, Place { cell, held }: Place) -> Cost {
        let at = self.lattice.xy(cell);
        match (&self.goal_areas[..], &self.key_areas[..]) {
            ([goal], []) => self.metric.to(goal, at),
            _ => self.guess_among_many(at, held),
        }
    }

    #[inline(never)]
    fn guess_among_many(&self, at: (usize, usize), held: Keys) -> Cost {
        let to = |area| self.metric.to(area, at);
        let door = self.goal_areas.iter().map(to).min().unwrap_or(0);
        let wanted = self.key_areas.iter().enumerate().filter(|(key, _)| !held.has(*key));
        wanted.map(|(_, area)| to(area)).fold(door, Cost::max)
    }

    pub fn promise(&self) -> Promise {
        (self.method.solver.promise)(self)
    }

    pub fn is_admissible(&self) -> bool {
        self.metric.is_admissible(self.method.moves)
    }

    /// Turns moves to cells into moves to states.
    #[inline(never)]
    fn carry_keys(&self, held: Keys, moves: &mut [Move]) {
        for step in moves {
            step.to = self.states.number(self.enter(step.to, held));
        }
    }

    #[inline(always)]
    pub(super) fn shuffle(&self, cell: Cell, moves: &mut [Move]) {
        if let Some(random) = &self.shuffle {
            random.branch(cell).shuffle(moves);
        }
    }

    /// Every cell along `states`, which may be a jump apart.
    pub fn cells(&self, states: impl Iterator<Item = State>) -> Vec<Place> {
        let mut places: Vec<Place> = Vec::new();
        for next in states.map(|state| self.place(state)) {
            if let Some(&last) = places.last().filter(|_| self.method.solver.jumps) {
                let step = self.lattice.offset(self.lattice.heading(last.cell, next.cell));
                let held = Keys(last.held.0 & next.held.0);
                let line = std::iter::successors(Some(last.cell), |it| it.checked_add_signed(step));
                let between = line.skip(1).take_while(|&cell| cell != next.cell);
                places.extend(between.map(|cell| Place { cell, held }));
            }
            places.push(next);
        }
        places
    }

    /// "(3, 4)", with the keys held if there are any to hold.
    pub fn name(&self, Place { cell, held }: Place) -> String {
        let cell = self.lattice.name(cell);
        match held.0.count_ones() {
            0 => cell,
            1 => format!("{cell} with key {}", held.numbers("")),
            _ => format!("{cell} with keys {}", held.numbers(", ")),
        }
    }

    pub fn listing(&self, event: Event) -> Listing {
        Listing::new(&(self.method.solver.pseudocode)(&self.method), &Line::of(event))
    }

    pub fn sentence(&self, search: &Search, event: Event) -> String {
        let name = &|state| self.name(self.place(state));
        let estimate = &|state| self.guess(search.direction, self.place(state));
        let name_cell = &|cell| self.lattice.name(cell);
        Narrator { search, noun: "cell", name, name_cell, estimate }.sentence(event)
    }

    /// Starts the solver, reusing the memory of `spare`.
    pub fn run(self: &Rc<Self>, spare: Search) -> Run<Search> {
        let trip = self.clone();
        spare.launch(self.method.budget.0, async move |watcher, search| {
            (trip.method.solver.run)(watcher, search, &trip).await
        })
    }

    /// As [`Self::run`], to its end.
    pub fn finish(self: &Rc<Self>, spare: Search) -> Search {
        let Some(unseen) = self.method.solver.unseen() else { return self.run(spare).finish() };
        let mut search = spare.recycled(self.method.budget.0);
        unseen(&mut search, self);
        search
    }

    /// Graph search with no steps, for a solver that has an order.
    pub(super) fn search_unseen(search: &mut Search, trip: &Self) {
        let rules = trip.method.rules();
        match Plain::of(trip) {
            Some(plain) if rules == Plain::rules() => plain.search(search),
            _ => search_unseen(search, trip, rules),
        }
    }

    /// Starts a search outwards from the end, whose g is the true cost from each place.
    pub fn flood(self: &Rc<Self>) -> Run<Search> {
        let trip = self.clone();
        Search::default().launch(self.method.budget.0, async move |watcher, search| {
            Way::Backwards(&trip).flood(watcher, search).await
        })
    }
}

impl Program for Rc<Trip> {
    type State = Search;

    fn start(&self) -> Run<Search> {
        self.run(Search::default())
    }
}

impl Problem for Trip {
    fn states(&self) -> usize {
        if self.keys.is_empty() { self.lattice.cells() } else { 0 }
    }

    fn sprint(
        &self,
        explorer: &mut Explorer,
        watcher: &mut Watcher<Search>,
        search: &mut Search,
    ) -> Option<Turn> {
        explorer.sprint(watcher, search, self, MOST_MOVES)
    }

    fn starts(&self) -> Vec<State> {
        vec![self.states.number(self.start)]
    }

    #[inline(always)]
    fn is_goal(&self, state: State) -> bool {
        self.is_end(self.place(state))
    }

    #[inline(always)]
    fn estimate(&self, state: State) -> Cost {
        self.guess_ahead(self.place(state))
    }

    #[inline(always)]
    fn successors(&self, state: State, _: State, moves: &mut Vec<Move>) {
        let Place { cell, held } = self.place(state);
        self.ground.list_moves(cell, moves);
        if !self.keys.is_empty() {
            self.carry_keys(held, moves);
        }
        self.shuffle(cell, moves);
    }
}
