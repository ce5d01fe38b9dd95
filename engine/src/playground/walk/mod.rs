//! Playing the maze yourself.

mod steering;

use std::rc::Rc;

use fixedbitset::FixedBitSet;

use super::solution::Solution;
use super::{Picture, Setup, Tint, Trail, TrailKind};
use crate::maze::{Cell, Maze, Point};
use crate::number::Count;
use crate::search::{Cost, cost_text};
use crate::solve::{Ground, Keys, Place, Summary, Trip};
use crate::stepping::Deadline;

/// A step of -1, 0 or 1 on each axis.
type Heading = (isize, isize);

const NUMBER_PAD: [(char, Heading); 8] = [
    ('8', (0, -1)),
    ('6', (1, 0)),
    ('2', (0, 1)),
    ('4', (-1, 0)),
    ('9', (1, -1)),
    ('3', (1, 1)),
    ('1', (-1, 1)),
    ('7', (-1, -1)),
];
const HINT_STEPS: usize = 4;

pub struct Walk {
    trip: Trip,
    /// Never empty: it begins at the start.
    trail: Vec<Place>,
    pub cost: Cost,
    /// The cells that the fog has lifted from, if there is fog.
    seen: Option<FixedBitSet>,
    best: Solution,
    hint: Option<Solution>,
    /// When the first and the latest move were made. A walk resumed from a link is not timed.
    timing: Option<(f64, f64)>,
    /// The quickest finish on this maze, in milliseconds.
    pub record: Option<f64>,
}

impl Walk {
    pub(super) fn new(ground: &Rc<Ground>, setup: &Setup) -> Self {
        let cells = ground.maze.lattice().cells();
        let trip = Trip::cheapest(ground, &setup.method, None);
        let mut walk = Self {
            trail: vec![trip.start_place()],
            cost: 0,
            seen: setup.display.fog.then(|| FixedBitSet::with_capacity(cells)),
            best: Solution::of(&trip, None),
            hint: None,
            timing: None,
            record: None,
            trip,
        };
        walk.look_around();
        for heading in setup.display.trail.chars().filter_map(Self::heading_of) {
            walk.go(heading);
        }
        walk
    }

    pub(super) fn carry_over(&mut self, old: &Self) {
        if Rc::ptr_eq(&self.trip.ground.maze, &old.trip.ground.maze) {
            self.record = old.record;
            self.timing = old.timing.filter(|_| self.trail == old.trail);
        }
    }

    /// The heading of a digit on a number pad.
    #[must_use]
    pub fn heading_of(digit: char) -> Option<Heading> {
        NUMBER_PAD.iter().find(|key| key.0 == digit).map(|key| key.1)
    }

    pub(super) fn trail_text(&self) -> String {
        let digit = |pair: &[Place]| {
            NUMBER_PAD.iter().find(|key| self.next(pair[0].cell, key.1) == Some(pair[1].cell))
        };
        self.trail.windows(2).filter_map(digit).map(|key| key.0).collect()
    }

    pub fn place(&self) -> Place {
        self.trail[self.steps()]
    }

    pub fn steps(&self) -> usize {
        self.trail.len() - 1
    }

    pub fn is_won(&self) -> bool {
        self.trip.is_end(self.place())
    }

    pub fn best(&self) -> Option<&Summary> {
        self.best.known()
    }

    pub fn is_clock_running(&self) -> bool {
        self.timing.is_some() && !self.is_won()
    }

    pub fn milliseconds(&self, now: f64) -> Option<f64> {
        let (first, latest) = self.timing?;
        Some(if self.is_won() { latest } else { now } - first)
    }

    pub fn step(&mut self, heading: Heading, now: f64) -> bool {
        let has_moved = self.go(heading);
        if has_moved {
            let first = self.timing.map(|timing| timing.0).or((self.steps() == 1).then_some(now));
            self.timing = first.map(|first| (first, now));
            if let Some(time) = self.milliseconds(now).filter(|_| self.is_won()) {
                self.record = Some(self.record.map_or(time, |record| record.min(time)));
            }
        }
        has_moved
    }

    pub fn ask_for_hint(&mut self) {
        self.hint = Some(Solution::of(&self.trip, Some(self.place())));
    }

    /// How the walk is going. Stars mark what to stress.
    pub fn sentence(&self) -> String {
        let (marks, place) = (&self.board().marks, self.place());
        let missing = marks.keys.len().wide() - u64::from(place.held.0.count_ones());
        let hint = self.hint.as_ref().and_then(Solution::known).and_then(|hint| hint.steps);
        match (self.best().map(|best| best.exact_cost), hint) {
            (Some(Some(best)), _) if self.is_won() && self.cost > best => {
                format!(
                    "*You made it*, for {} more than the cheapest way.",
                    cost_text(self.cost - best)
                )
            }
            _ if self.is_won() => "*You made it*, and by a cheapest way.".into(),
            (Some(None), _) if self.best().is_some_and(|best| best.reason.is_none()) => {
                "*There is no way through* this maze.".into()
            }
            (_, Some(steps)) => {
                format!("Follow the dots. The best way on takes *{}*.", steps.of("step"))
            }
            _ if missing > 0 && marks.goals.contains(&place.cell) => {
                format!("*The door is locked.* Fetch {} first.", missing.of("more key"))
            }
            _ if missing > 0 && marks.goals.is_empty() => format!("Fetch *{}*.", missing.of("key")),
            _ if missing > 0 => format!("Fetch *{}*, then go to the door.", missing.of("key")),
            _ => "Find your way to the *goal*.".into(),
        }
    }

    pub(super) fn is_busy(&self) -> bool {
        self.hint.iter().chain([&self.best]).any(|solution| solution.known().is_none())
    }

    pub(super) fn work(&mut self, deadline: Deadline) {
        self.hint.iter_mut().chain([&mut self.best]).for_each(|solution| solution.work(deadline));
    }

    fn board(&self) -> &Maze {
        &self.trip.ground.maze
    }

    fn go(&mut self, heading: Heading) -> bool {
        let Place { cell, held } = self.place();
        let Some(next) = self.next(cell, heading).filter(|_| !self.is_won()) else { return false };
        self.cost += self.trip.ground.cost(cell, next).unwrap_or_default();
        self.trail.push(self.trip.enter(next, held));
        self.hint = None;
        self.look_around();
        true
    }

    /// Lifts the fog along every straight line from here, and from the blocks that border those.
    fn look_around(&mut self) {
        let Some(mut seen) = self.seen.take() else { return };
        let (here, maze) = (self.place().cell, self.board());
        for (_, heading) in NUMBER_PAD {
            for cell in std::iter::successors(Some(here), |&cell| self.next(cell, heading)) {
                let beside = maze.lattice().neighbours(cell).map(|(_, next)| next);
                seen.extend(beside.filter(|&it| maze.is_block(it)).chain([cell]));
            }
        }
        self.seen = Some(seen);
    }
}

impl Picture for &Walk {
    fn maze(&self) -> &Maze {
        self.board()
    }

    fn tint(&self, cell: Cell) -> Tint {
        let is_hidden = self.seen.as_ref().is_some_and(|seen| !seen[cell]) && !self.is_won();
        if is_hidden { Tint::Fog } else { Tint::Floor }
    }

    fn trails(&self) -> Vec<Trail> {
        let walked = self.trail.iter().map(|place| place.cell).collect();
        let shown = match self.hint.as_ref().and_then(Solution::known) {
            _ if self.is_won() => self.best().map(|best| best.path.clone()),
            hint => hint.map(|hint| hint.path.iter().copied().take(HINT_STEPS + 1).collect()),
        };
        let kind = if self.is_won() { TrailKind::Path } else { TrailKind::Faint };
        let pointer = shown.map(|cells| Trail { kind: TrailKind::Pointer, cells });
        [Trail { kind, cells: walked }].into_iter().chain(pointer).collect()
    }

    fn cursor(&self) -> Option<(Point, String)> {
        Some((self.board().lattice().centre(self.place().cell), String::new()))
    }

    fn held(&self) -> Option<Keys> {
        Some(self.place().held)
    }
}
