//! A Sokoban search on the timeline, and what each of its switches saves.

use std::rc::Rc;

use crate::Result;
use crate::error::refuse;
use crate::number::Count;
use crate::search::{Cost, Event, Family, Line, Narrator, NodeId, Outcome, Problem, Search};
use crate::settings::{Settings, Whole};
use crate::sokoban::files::lurd;
use crate::sokoban::solve::{Method, Puzzle, Solver, measures};
use crate::sokoban::{Level, Position, Push, Step};
use crate::stepping::{Deadline, Listing, Playback, Player, Program, Run};

/// With more, one expansion could take longer than a frame.
const MOST_BOXES: usize = 40;
pub const WATCHING_BUDGET: u64 = 100_000;
pub const SWITCHES: [&str; 3] = ["dead-squares", "freeze", "matching"];

pub struct Watching {
    pub player: Player<Rc<Puzzle>>,
    /// The search as it is, and then with each of [`SWITCHES`] the other way.
    totals: Vec<String>,
    trial: Option<Run<Search>>,
}

impl Watching {
    pub(super) fn new(level: Rc<Level>, method: &Method, playback: Playback) -> Result<Self> {
        if level.start.boxes().len() > MOST_BOXES {
            refuse!(
                "A search can be watched with up to {MOST_BOXES} boxes. The other solvers take more."
            );
        }
        let method =
            Method { budget: method.budget.or(Some(Whole(WATCHING_BUDGET))), ..method.clone() };
        let puzzle = Rc::new(Puzzle::new(level, &method)?);
        Ok(Self {
            trial: Some(puzzle.start()),
            player: Player::new(puzzle, playback),
            totals: Vec::new(),
        })
    }

    #[must_use]
    pub fn puzzle(&self) -> &Puzzle {
        self.player.shown().0
    }

    #[must_use]
    pub fn search(&self) -> &Search {
        self.player.shown().1.state()
    }

    pub(super) fn is_busy(&self) -> bool {
        self.trial.is_some()
    }

    pub(super) fn work(&mut self, deadline: Deadline) {
        let Some(run) = self.trial.take_if(|run| run.finish_by(deadline)) else { return };
        let has_given_up = matches!(run.state().outcome, Some(Outcome::GaveUp(_)));
        self.totals.push(run.state().expanded.grouped() + if has_given_up { "+" } else { "" });
        self.trial = SWITCHES.get(self.totals.len() - 1).and_then(|switch| {
            let mut method = self.puzzle().method.clone();
            method
                .set(switch, if method.field(switch)?.text == "on" { "off" } else { "on" })
                .ok()?;
            Some(Rc::new(Puzzle::new(self.puzzle().level.clone(), &method).ok()?).start())
        });
    }

    /// The expansions of the whole search with a switch on and off, as far as they are known.
    #[must_use]
    pub fn saving(&self, switch: usize) -> [&str; 2] {
        let total = |place: usize| self.totals.get(place).map_or("…", String::as_str);
        let is_on = self.puzzle().method.field(SWITCHES[switch]).is_some_and(|it| it.text == "on");
        if is_on { [total(0), total(switch + 1)] } else { [total(switch + 1), total(0)] }
    }

    /// The node that the step is about.
    #[must_use]
    pub fn subject(&self) -> NodeId {
        let front = self.search().front();
        match self.player.shown().1.event() {
            Event::Push(id) => Some(id),
            Event::Trace => self.search().traced.last().and_then(|&state| front.tree.find(state)),
            _ => front.current,
        }
        .unwrap_or(0)
    }

    /// A node's position, with the player just behind the push that led to it.
    #[must_use]
    pub fn scene(&self, id: NodeId) -> (Position, Option<Push>) {
        let (tree, puzzle) = (&self.search().front().tree, self.puzzle());
        let node = tree.node(id);
        let push = puzzle.push_between(tree.node(node.parent).state, node.state);
        let mut position =
            if id == 0 { puzzle.level.start.clone() } else { puzzle.position(node.state) };
        position.player = push.map_or(position.player, |push| push.from);
        (position, push)
    }

    /// A node by the move that made it.
    #[must_use]
    pub fn name(&self, id: NodeId) -> String {
        let level = &self.puzzle().level;
        match self.scene(id) {
            _ if id == 0 => "start".into(),
            (_, Some(push)) => format!("{} {}", level.name(push.from), push.side.arrow()),
            (position, None) => format!("to {}", level.name(position.player)),
        }
    }

    /// g and h.
    #[must_use]
    pub fn scores(&self, id: NodeId) -> (Cost, Cost) {
        let node = self.search().front().tree.node(id);
        (node.g, self.puzzle().estimate(node.state))
    }

    #[must_use]
    pub fn family(&self) -> Family {
        Family::of(self.search().front(), &|id| {
            let (g, h) = self.scores(id);
            (
                self.name(id).replace([' ', '(', ')'], ""),
                self.puzzle().method.solver.score().of(g, h),
            )
        })
    }

    #[must_use]
    pub fn listing(&self) -> Listing {
        let solver = self.puzzle().method.solver;
        let edge = if solver == Solver::Planner { "move" } else { "push" };
        let listing =
            Listing::new(&solver.rules().pseudocode(), &Line::of(self.player.shown().1.event()));
        listing.reworded(&[
            ("cell", "state"),
            ("open neighbour", edge),
            ("is the goal", "is solved"),
            ("push it", "add it"),
        ])
    }

    /// Stars mark what to stress.
    #[must_use]
    pub fn sentences(&self) -> Vec<String> {
        let (search, puzzle) = (self.search(), self.puzzle());
        let expansions = search.expanded.of("expansion");
        let first = match (search.outcome, self.solution()) {
            (Some(Outcome::NoPath), _) => {
                format!("*Unsolvable.* No position is left to try, after {expansions}.")
            }
            (Some(Outcome::Found), Some(steps)) => {
                format!(
                    "*Solved*, in *{}* and {}, after {expansions}.",
                    lurd::pushes(&steps).of("push"),
                    steps.len().of("move")
                )
            }
            _ => {
                let name = &|state| match search.front().tree.find(state) {
                    Some(id @ 1..) => format!("the position after {}", self.name(id)),
                    _ => "the first position".into(),
                };
                let estimate = &|state| puzzle.estimate(state);
                Narrator { search, noun: "position", name, name_cell: name, estimate }
                    .sentence(self.player.shown().1.event())
                    .replace("walked", "made")
            }
        };
        let [d, c, m] = measures(&puzzle.level, &self.scene(self.subject()).0);
        let terms = format!("Here d = *{d}*, c = *{c}* and m = *{m}*.");
        [first]
            .into_iter()
            .chain((puzzle.method.solver == Solver::Planner).then_some(terms))
            .collect()
    }

    #[must_use]
    pub fn solution(&self) -> Option<Vec<Step>> {
        self.search().outcome.and_then(|_| self.puzzle().solution(self.search()))
    }
}
