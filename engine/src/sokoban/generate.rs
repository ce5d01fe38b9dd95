//! Levels from a seed. Each is solvable, because it is made by pulling the boxes off their goals.

use std::cell::RefCell;
use std::rc::Rc;

use itertools::Itertools;

use super::reach::Reach;
use super::solve::store::Store;
use super::{Level, Piece, Plan, Position, Square};
use crate::maze::Side;
use crate::random::Random;
use crate::search::{Cost, Move, Problem, Rules, Search, State, UNIT, graph_search};
use crate::settings::choices;
use crate::stepping::{Deadline, Run};

choices! {
    pub enum Difficulty {
        Easy = ("easy", "Easy"),
        Medium = ("medium", "Medium"),
        Hard = ("hard", "Hard"),
    }
}

impl Difficulty {
    /// The side of the room, the boxes, and how many rooms to choose among.
    fn recipe(self) -> (usize, usize, usize) {
        [(7, 2, 6), (8, 3, 16), (9, 4, 24)][self as usize]
    }
}

const MOST_EXPANSIONS: u64 = 20_000;

/// Makes a level a slice at a time.
pub struct Workshop {
    random: Random,
    difficulty: Difficulty,
    rooms_tried: usize,
    trial: Option<(Rc<Pulling>, Run<Search>)>,
    best: (usize, Plan),
}

impl Workshop {
    #[must_use]
    pub fn new(seed: &str, difficulty: Difficulty) -> Self {
        let random = Random::new(seed, "level");
        Self { random, difficulty, rooms_tried: 0, trial: None, best: (0, Plan::default()) }
    }

    /// Hands over the level once it is made.
    pub fn work(&mut self, deadline: Deadline) -> Option<Plan> {
        let (side, boxes, rooms) = self.difficulty.recipe();
        while self.rooms_tried < rooms || self.best.0 < boxes {
            let Some((pulling, run)) = &mut self.trial else {
                self.trial = room(side, boxes, &mut self.random).map(Pulling::start);
                continue;
            };
            if !run.finish_by(deadline) {
                return None;
            }
            if let Some(found) = pulling.hardest(run.state()).filter(|it| it.0 > self.best.0) {
                self.best = found;
            }
            (self.trial, self.rooms_tried) = (None, self.rooms_tried + 1);
        }
        Some(self.best.1.clone())
    }
}

/// Overlapping patches of floor, with each box on its goal.
fn room(side: usize, boxes: usize, random: &mut Random) -> Option<Level> {
    let mut plan = Plan::blank(side, side).ok()?;
    let mut open = Vec::new();
    while open.len() * 3 < (side - 2) * (side - 2) * 2 {
        let (wide, high) = [(2, 2), (2, 2), (3, 1), (1, 3), (3, 2), (2, 3)][random.below(6)];
        let (left, top) = (1 + random.below(side - 1 - wide), 1 + random.below(side - 1 - high));
        open.extend(
            (top..top + high).cartesian_product(left..left + wide).map(|(y, x)| y * side + x),
        );
        open = open.into_iter().unique().collect();
    }
    for &cell in &open {
        let around = [0, 1, 2].into_iter().cartesian_product([0, 1, 2]);
        for near in around.map(|(dy, dx)| cell + dy * side + dx - side - 1) {
            plan.put(near, (!open.contains(&near)).then_some(Piece::Wall));
        }
    }
    random.shuffle(&mut open);
    for &cell in &open[..boxes] {
        plan.put(cell, Some(Piece::Goal));
        plan.put(cell, Some(Piece::Box));
    }
    plan.put(open[boxes], Some(Piece::Player));
    Level::new(plan).ok().filter(|level| level.floor.squares().len() == open.len())
}

/// A solved level, played backwards.
struct Pulling {
    level: Level,
    store: RefCell<Store>,
    reaches: RefCell<[Reach; 2]>,
}

impl Pulling {
    fn start(level: Level) -> (Rc<Self>, Run<Search>) {
        let store = Store::new(level.goals.len()).into();
        let pulling = Rc::new(Self { level, store, reaches: RefCell::default() });
        let run = Search::default().launch(MOST_EXPANSIONS, {
            let pulling = pulling.clone();
            async move |watcher, search| {
                graph_search(watcher, search, &*pulling, Rules::default()).await
            }
        });
        (pulling, run)
    }

    fn position(&self, state: State) -> Position {
        let mut position = self.level.start.clone();
        self.store.borrow().load(state, &mut position);
        position
    }

    fn number(&self, position: &Position, reach: &mut Reach) -> State {
        let player = reach.flood(&self.level.floor, position).first();
        self.store.borrow_mut().number(player, position.boxes()).0
    }

    /// Of the deepest positions, the one whose solution changes boxes most often, with that count.
    fn hardest(&self, search: &Search) -> Option<(usize, Plan)> {
        let (tree, store) = (&search.front().tree, self.store.borrow());
        let changes = |id| {
            let pushes =
                tree.ancestry(id).tuple_windows().filter_map(|(a, b)| store.moved_box(a, b));
            pushes.tuple_windows().filter(|(first, second)| first.1 != second.0).count() + 1
        };
        let is_fresh = |&id: &usize| {
            let packed = store.boxes(tree.node(id).state).filter(|&it| self.level.is_goal[it]);
            packed.count() * 3 <= self.level.goals.len()
        };
        let deepest = (0..tree.nodes().len()).rev().filter(is_fresh).take(20);
        let (count, id) = deepest.map(|id| (changes(id), id)).max()?;
        Some((count, self.level.plan_at(&self.position(tree.node(id).state))))
    }
}

impl Problem for Pulling {
    /// The player may end in any region.
    fn starts(&self) -> Vec<State> {
        let mut position = self.level.start.clone();
        let free = self.level.floor.squares().filter(|&square| !self.level.is_goal[square]);
        let number = |player: Square| {
            position.player = player;
            self.number(&position, &mut Reach::default())
        };
        free.map(number).unique().collect()
    }

    fn is_goal(&self, _: State) -> bool {
        false
    }

    fn estimate(&self, _: State) -> Cost {
        0
    }

    fn successors(&self, state: State, _: State, moves: &mut Vec<Move>) {
        let (floor, mut position) = (&self.level.floor, self.position(state));
        let [reach, spare] = &mut *self.reaches.borrow_mut();
        reach.flood(floor, &position);
        for (place, side) in (0..position.boxes().len()).cartesian_product(Side::ALL) {
            let from = position.boxes()[place];
            let to = floor.beside(from, side);
            position.player = floor.beside(to, side);
            if reach.has(to) && reach.has(position.player) {
                position.move_box(from, to);
                moves.push(Move { to: self.number(&position, spare), cost: UNIT });
                position.move_box(to, from);
            }
        }
    }
}
