//! Every solver against the `pathfinding` crate, with the rules of movement written out again.

use std::rc::Rc;

use engine::maze::{BLOCK, Lattice, Marks, Maze, Side};
use engine::number::Count;
use engine::search::Search;
use engine::settings::Settings;
use engine::solve::{Corners, Ground, Method, Moves, Promise, Summary, Trip};
use itertools::{Itertools, iproduct};
use pathfinding::prelude::{bfs, dijkstra};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::support::{pairs, seeded, solvers};

const STEP: u64 = 1_000_000;
const DIAGONAL_STEP: u64 = 1_414_214;

/// A cell, and a bit for each key held.
type Place = (usize, u32);

struct Rules<'a> {
    maze: &'a Maze,
    method: &'a Method,
}

impl Rules<'_> {
    fn through(&self, cell: usize, side: Side) -> Option<usize> {
        self.maze.lattice().neighbour(cell, side).filter(|_| !self.maze.has_wall(cell, side))
    }

    fn moves(&self, cell: usize) -> Vec<(usize, u64)> {
        let is_open = |cell: &usize| !self.maze.is_block(*cell);
        let straight = Side::ALL.into_iter().filter_map(|side| self.through(cell, side));
        let diagonal = Side::ALL.into_iter().filter_map(|first| {
            let round = |(first, second)| {
                let beside = self.through(cell, first)?;
                let may_pass = is_open(&beside) || self.method.corners == Corners::Neither;
                self.through(beside, second).filter(|_| may_pass)
            };
            let [one, other] = [(first, first.clockwise()), (first.clockwise(), first)].map(round);
            let to =
                if self.method.corners == Corners::Both { one.and(other) } else { one.or(other) };
            to.filter(|_| self.method.moves == Moves::Eight)
        });
        let all = straight.map(|to| (to, STEP)).chain(diagonal.map(|to| (to, DIAGONAL_STEP)));
        let costed = all.map(|(to, length)| (to, length * u64::from(self.maze.terrain()[to])));
        costed.filter(|(to, _)| is_open(to)).collect()
    }

    fn enter(&self, cell: usize, held: u32) -> Place {
        let key = self.maze.marks.keys.iter().position(|&key| key == cell);
        (cell, held | key.map_or(0, |key| 1 << key))
    }

    fn successors(&self, &(cell, held): &Place) -> Vec<(Place, u64)> {
        self.moves(cell).into_iter().map(|(to, cost)| (self.enter(to, held), cost)).collect()
    }

    fn is_end(&self, &(cell, held): &Place) -> bool {
        let Marks { goals, keys, .. } = &self.maze.marks;
        held.count_ones() as usize == keys.len() && (goals.is_empty() || goals.contains(&cell))
    }

    /// The cost of a path, if it is legal and complete.
    fn judge(&self, path: &[usize]) -> Option<u64> {
        let (mut place, mut total) = (self.enter(self.maze.marks.start, 0), 0);
        path.first().filter(|&&first| first == place.0)?;
        for &cell in &path[1..] {
            let (next, cost) = self.successors(&place).into_iter().find(|it| it.0.0 == cell)?;
            (place, total) = (next, total + cost);
        }
        self.is_end(&place).then_some(total)
    }
}

fn check(maze: &Maze, link: &str) {
    let method = Method::take(&mut pairs(link)).unwrap();
    let ground = Rc::new(Ground::new(Rc::new(maze.clone()), &method));
    let trip = match Trip::new(ground, &maze.marks, &method, "seed") {
        Ok(trip) => Rc::new(trip),
        Err(why) => return assert!(link.contains("solver=jps"), "{link}: {why}"),
    };
    let summary = Summary::new(&trip, &trip.run(Search::default()).finish());
    assert_eq!(Summary::new(&trip, &trip.finish(Search::default())), summary, "unwatched {link}");
    let rules = Rules { maze, method: &method };
    let (start, is_end) = (rules.enter(maze.marks.start, 0), |place: &Place| rules.is_end(place));
    let cheapest = dijkstra(&start, |place| rules.successors(place), is_end).map(|best| best.1);
    match (summary.outcome, trip.promise()) {
        ("no-path", _) => return assert_eq!(cheapest, None, "{link}"),
        ("gave-up", Promise::Nothing(_)) => return,
        (outcome, _) => assert_eq!(outcome, "found", "{link}"),
    }
    let cost = rules.judge(&summary.path).unwrap_or_else(|| panic!("{link}: illegal path"));
    assert!((summary.cost.unwrap() - cost.float() / STEP.float()).abs() < 0.001, "{link}");
    match trip.promise() {
        Promise::Cheapest => assert_eq!(Some(cost), cheapest, "{link}"),
        Promise::FewestSteps => {
            let places = |place: &Place| rules.successors(place).into_iter().map(|it| it.0);
            assert_eq!(summary.path.len(), bfs(&start, places, is_end).unwrap().len(), "{link}");
        }
        Promise::SomePath(_) | Promise::Nothing(_) => {}
    }
}

prop_compose! {
    /// Each of walls, mud and keys is left out now and then, which is when JPS applies.
    pub fn mazes(longest: usize, roughness: u8)(
        width in 1..longest,
        height in 1..12_usize,
        (blocks, walls, mud) in (0..40_u8, 0..=roughness, 0..=roughness),
        dice in vec([0..100_u8, 0..100, 0..100, 0..100], longest * 12),
        marks in vec(any::<Index>(), 6),
        (goals, keys) in select(vec![(1, 0), (1, 0), (2, 0), (1, 1), (2, 3), (0, 2)]),
    ) -> Maze {
        let mut maze = Maze::open(Lattice::new(width, height).unwrap());
        let marks = marks.iter().map(|mark| mark.index(width * height)).collect_vec();
        for (cell, &[block, muddy, east, south]) in (0..width * height).zip(&dice) {
            let cost = if muddy < mud.saturating_sub(15) { 2 + muddy % 8 } else { 1 };
            let is_block = block < blocks && !marks.contains(&cell);
            maze.terrain_mut()[cell] = if is_block { BLOCK } else { cost };
            maze.set_wall(cell, Side::East, east < walls.saturating_sub(15));
            maze.set_wall(cell, Side::South, south < walls.saturating_sub(15));
        }
        let keys = marks[3..][..keys].iter().copied().unique().collect();
        maze.marks = Marks { start: marks[0], goals: marks[1..][..goals].to_vec(), keys };
        maze
    }
}

fn conventions() -> impl Strategy<Value = String> {
    let one_of = |name: &'static str, values: &'static [&'static str]| {
        select(values).prop_map(move |value| format!("{name}={value}"))
    };
    let settings = [
        one_of("corners", &["both", "both", "one", "neither"]),
        one_of("textbook", &["none", "aima", "cs188", "cs50"]),
        one_of("order", &["auto", "WSEN", "random"]),
        one_of("ties", &["first", "last", "low-h"]),
        one_of("heuristic", &["auto", "auto", "manhattan", "euclidean", "chebyshev", "zero"]),
        one_of("weight", &["auto", "auto", "0.5", "3"]),
        one_of("depth-step", &["1", "3"]),
        one_of("width", &["1", "8"]),
    ];
    settings.prop_map(|settings| settings.join("&"))
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_solver_keeps_its_promise(maze in mazes(12, 45), conventions in conventions()) {
        for (solver, moves) in iproduct!(solvers().collect_vec(), [4, 8]) {
            check(&maze, &format!("solver={solver}&moves={moves}&{conventions}"));
        }
    }

    /// Wider than the word that it scans with.
    #[test]
    fn jump_point_search_is_cheapest_on_wide_boards(maze in mazes(150, 0)) {
        check(&maze, "solver=jps&moves=4");
        check(&maze, "solver=jps&moves=8");
    }
}
