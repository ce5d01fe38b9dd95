//! A level as a search problem.

use std::cell::RefCell;
use std::rc::Rc;

use itertools::Itertools;

use super::corral::Corrals;
use super::distances::{Distances, UNREACHABLE};
use super::matching::Matching;
use super::planner;
use super::store::Store;
use super::{Method, Solver, check_size, replay};
use crate::Result;
use crate::maze::Side;
use crate::number::Count;
use crate::search::{Cost, Move, Problem, Search, State, UNIT, graph_search};
use crate::sokoban::freeze::Freeze;
use crate::sokoban::reach::Reach;
use crate::sokoban::{Level, Position, Push, Square, Step};
use crate::stepping::{Program, Run};

pub struct Puzzle {
    pub level: Rc<Level>,
    pub method: Method,
    distances: Distances,
    store: RefCell<Store>,
    /// For each state, its heuristic, or `None` if the matching shows it to be lost.
    estimates: RefCell<Vec<Option<Cost>>>,
    tools: RefCell<Tools>,
}

/// Memory that each expansion reuses.
#[derive(Default)]
struct Tools {
    position: Position,
    reaches: [Reach; 2],
    matchings: [Matching; 2],
    freeze: Freeze,
    corrals: Corrals,
    pushes: Vec<Push>,
}

impl Puzzle {
    /// # Errors
    /// If the level is too large for the solvers.
    pub fn new(level: Rc<Level>, method: &Method) -> Result<Self> {
        check_size(&level)?;
        let boxes = level.start.boxes().len();
        let mut method = method.clone();
        if !method.solver.is_watched() {
            (method.dead_squares, method.freeze, method.matching) = (true, true, true);
        }
        let tools = Tools { position: level.start.clone(), ..Tools::default() };
        let (store, estimates) = (Store::new(boxes).into(), RefCell::default());
        Ok(Self {
            distances: Distances::new(&level),
            level,
            method,
            store,
            estimates,
            tools: tools.into(),
        })
    }

    pub fn position(&self, state: State) -> Position {
        let mut position = self.level.start.clone();
        self.store.borrow().load(state, &mut position);
        position
    }

    /// The push that leads from one state to the next, unless it is just a step of the player.
    pub fn push_between(&self, before: State, after: State) -> Option<Push> {
        let (from, to) = self.store.borrow().moved_box(before, after)?;
        let side = Side::ALL.into_iter().find(|&side| self.level.floor.beside(from, side) == to)?;
        Some(Push { from, side })
    }

    /// The moves of a finished search, once the game's own rules have shown that they win.
    pub fn solution(&self, search: &Search) -> Option<Vec<Step>> {
        let path = search.traced.iter().rev().tuple_windows();
        let pushes = path.filter_map(|(&from, &to)| self.push_between(from, to)).collect_vec();
        replay(&self.level, &pushes).filter(|_| !search.traced.is_empty())
    }

    /// Where only pushes count, the player's place within a region makes no difference.
    fn number(&self, position: &Position, reach: &mut Reach) -> (State, bool) {
        let player = match self.method.solver {
            Solver::Moves | Solver::Planner => position.player,
            _ => reach.flood(&self.level.floor, position).first(),
        };
        self.store.borrow_mut().number(player, position.boxes())
    }

    fn costs(&self, square: Square, position: &Position) -> &[u16] {
        self.distances.from(&self.level, square, position.player)
    }

    fn all_costs(&self, position: &Position) -> Vec<&[u16]> {
        position.boxes().iter().map(|&square| self.costs(square, position)).collect()
    }

    /// Notes the heuristic of a new state.
    fn judge(
        &self,
        position: &Position,
        costs: &[&[u16]],
        matched: impl FnOnce() -> Option<usize>,
    ) {
        // A box that can reach no goal counts for nothing here: finding those is a switch's job.
        let nearest = |row: &&[u16]| row.iter().min().filter(|&&it| it != UNREACHABLE).copied();
        let unmatched = || costs.iter().filter_map(nearest).map(usize::from).sum();
        let has_dead_box = || costs.iter().any(|row| nearest(row).is_none());
        let is_matched = self.method.matching && (self.method.dead_squares || !has_dead_box());
        let pushes = if is_matched { matched() } else { Some(unmatched()) };
        self.estimates.borrow_mut().push(pushes.map(|pushes| match self.method.solver {
            Solver::Planner => planner::score(&self.level, position, &self.method),
            _ => pushes.wide() * UNIT,
        }));
    }

    fn list_pushes(&self, tools: &mut Tools) {
        let Tools { position, reaches: [reach, _], corrals, pushes, .. } = tools;
        let (level, solver) = (&*self.level, self.method.solver);
        reach.flood(&level.floor, position);
        pushes.clear();
        for (&from, side) in position.boxes().iter().cartesian_product(Side::ALL) {
            let [behind, to] = [side.opposite(), side].map(|it| level.floor.beside(from, it));
            let is_at_hand = if solver == Solver::Planner {
                behind == position.player
            } else {
                reach.has(behind)
            };
            if is_at_hand
                && position.is_free(to)
                && !(self.method.dead_squares && level.is_dead[to])
            {
                pushes.push(Push { from, side });
            }
        }
        if solver == Solver::Pushes {
            corrals.find(level, position, reach, pushes);
        }
    }
}

impl Problem for Puzzle {
    fn starts(&self) -> Vec<State> {
        let start = &self.level.start;
        let (state, is_new) = self.number(start, &mut Reach::default());
        if is_new {
            let costs = self.all_costs(start);
            let is_sound = self.level.stranded.is_empty();
            self.judge(start, &costs, || is_sound.then(|| Matching::default().solve(&costs))?);
        }
        vec![state]
    }

    fn is_goal(&self, state: State) -> bool {
        let is_packed = self.store.borrow().boxes(state).all(|square| self.level.is_goal[square]);
        is_packed && self.level.stranded.is_empty()
    }

    fn estimate(&self, state: State) -> Cost {
        self.estimates.borrow()[state].unwrap_or(0)
    }

    fn successors(&self, state: State, _: State, moves: &mut Vec<Move>) {
        let (level, tools) = (&*self.level, &mut *self.tools.borrow_mut());
        if self.estimates.borrow()[state].is_none() || !level.stranded.is_empty() {
            return;
        }
        self.store.borrow().load(state, &mut tools.position);
        self.list_pushes(tools);
        let Tools {
            position,
            reaches: [reach, spare],
            matchings: [own, child],
            freeze,
            pushes,
            ..
        } = tools;
        let (player, mut costs) = (position.player, self.all_costs(position));
        let is_matched = self.method.matching && own.solve(&costs).is_some();
        for &Push { from, side } in &*pushes {
            let [behind, to] = [side.opposite(), side].map(|it| level.floor.beside(from, it));
            let place = position.box_on(from).unwrap_or_default();
            position.move_box(from, to);
            position.player = from;
            if !(self.method.freeze && freeze.is_fatal(level, position, to)) {
                let (to_state, is_new) = self.number(position, spare);
                if is_new {
                    let row = std::mem::replace(&mut costs[place], self.costs(to, position));
                    self.judge(position, &costs, || {
                        is_matched.then(|| child.mend(own, &costs, place))?
                    });
                    costs[place] = row;
                }
                let walk = reach.distance(behind).filter(|_| self.method.solver == Solver::Moves);
                let step = Move { to: to_state, cost: (1 + walk.unwrap_or(0).wide()) * UNIT };
                moves.extend(self.estimates.borrow()[to_state].map(|_| step));
            }
            position.move_box(to, from);
        }
        for next in level.floor.around(player) {
            if self.method.solver == Solver::Planner && position.is_free(next) {
                position.player = next;
                let (to, is_new) = self.number(position, spare);
                if is_new {
                    self.judge(position, &costs, || Some(0));
                }
                moves.push(Move { to, cost: UNIT });
            }
        }
    }

    fn bytes_per_state(&self) -> usize {
        self.store.borrow().bytes_per_state() + size_of::<Option<Cost>>()
    }
}

impl Program for Rc<Puzzle> {
    type State = Search;

    fn start(&self) -> Run<Search> {
        let (puzzle, budget) = (self.clone(), self.method.budget.map_or(u64::MAX, |it| it.0));
        Search::default().launch(budget, async move |watcher, search| {
            graph_search(watcher, search, &*puzzle, puzzle.method.solver.rules()).await
        })
    }
}
