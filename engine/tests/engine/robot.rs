use std::rc::Rc;

use engine::lab::{self, Report, RobotReport};
use engine::maze::{Maze, Side};
use engine::robot::rover::Faults;
use engine::robot::{Mission, Orders};
use engine::settings::Settings;
use engine::stepping::Program;
use itertools::Itertools;
use pathfinding::prelude::{bfs, bfs_reach};
use proptest::prelude::*;

use crate::oracle::mazes;
use crate::support::{board, on_grid, pairs, seeded};

fn run(pairs: engine::settings::Pairs) -> RobotReport {
    let Report::Robot(report) = lab::run(pairs, || 0.0).unwrap() else { panic!() };
    report
}

fn ways(maze: &Maze, cell: usize) -> Vec<usize> {
    Side::ALL.into_iter().filter_map(|side| maze.passage(cell, side)).collect()
}

fn drive(maze: &Maze, link: &str) -> engine::robot::Expedition {
    let orders = Orders::take(&mut pairs(link)).unwrap();
    Rc::new(Mission {
        maze: Rc::new(maze.clone()),
        orders,
        faults: Faults::default(),
        seed: "1".into(),
        keeps_path: true,
    })
    .start()
    .finish()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn explorers_drive_every_passage_and_map_what_they_can_reach(maze in mazes(12, 55)) {
        let reachable = bfs_reach(maze.marks.start, |&cell| ways(&maze, cell)).collect_vec();
        let passages = reachable.iter().flat_map(|&cell| ways(&maze, cell).into_iter().map(move |to| (cell, to)));
        let passages = passages.filter(|(from, to)| from < to).sorted().collect_vec();
        for strategy in ["tremaux", "backtracker", "flood-fill", "random-mouse", "no-return-mouse"] {
            let trip = drive(&maze, &format!("strategy={strategy}"));
            let path = trip.path.unwrap();
            let drives = path.iter().tuple_windows().map(|(&a, &b)| (a.min(b), a.max(b))).counts();
            prop_assert_eq!(drives.keys().copied().sorted().collect_vec(), &passages[..], "{}", strategy);
            for cell in 0..maze.lattice().cells() {
                let open = Side::ALL.into_iter().filter(|&side| maze.passage(cell, side).is_some());
                prop_assert_eq!(trip.map.exits(cell), if reachable.contains(&cell) { open.map(Side::bit).sum() } else { 0 });
            }
            if ["tremaux", "backtracker"].contains(&strategy) {
                prop_assert!(drives.values().all(|&times| times == 2) && path.last() == Some(&maze.marks.start));
                prop_assert_eq!(trip.map.edge_visits, 2 * trip.map.edges);
            }
        }
    }

    #[test]
    fn flood_fill_proves_a_shortest_route(maze in mazes(12, 55)) {
        let shortest = bfs(&maze.marks.start, |&cell| ways(&maze, cell), |cell| maze.marks.goals.contains(cell));
        let trip = drive(&maze, "strategy=flood-fill&task=reach");
        let route = trip.strategy.as_ref().unwrap().notes().route;
        prop_assert_eq!(route.len(), shortest.map_or(0, |path| path.len()));
        prop_assert!(route.iter().tuple_windows().all(|(&from, to)| ways(&maze, from).contains(to)));
    }
}

#[test]
fn a_flood_that_takes_several_thoughts_adds_no_step() {
    let maze = board("gen=empty&size=250x200").maze;
    let trip = drive(&maze, "strategy=flood-fill&task=reach");
    // There and back, and there again.
    assert_eq!((trip.arrival.unwrap().0, trip.steps), (448, 3 * 448));
}

#[test]
fn flood_fill_proves_a_shortest_route_in_a_large_maze_too() {
    let maze = board("size=70x70&loops=40").maze;
    let shortest = bfs(&0, |&cell| ways(&maze, cell), |&cell| cell == 70 * 70 - 1).unwrap();
    let trip = drive(&maze, "strategy=flood-fill&task=reach");
    assert_eq!(trip.strategy.unwrap().notes().route.len(), shortest.len());
}

#[test]
fn a_wall_follower_solves_a_perfect_maze_and_circles_an_island() {
    for hand in ["left-hand", "right-hand"] {
        let link = format!("view=robot&task=reach&strategy={hand}");
        assert_eq!(run(pairs(&link)).outcome, "done");
        assert_eq!(run(on_grid("S..../...../..G../...../.....", &link)).outcome, "circling");
    }
}

#[test]
fn the_score_counts_cells_turns_and_time() {
    let report = run(on_grid("S../##G", "view=robot&task=reach&pace=3&turn-time=2"));
    assert_eq!((report.steps, report.turns, report.seconds.to_string()), (3, 2, "5".into()));
}

#[test]
fn the_systematic_strategies_beat_the_mice() {
    for seed in 1..=5 {
        let scores =
            run(pairs(&format!("view=robot&size=10x10&loops=50&table=on&seed={seed}"))).scores;
        let visits = |name| {
            scores.iter().find(|it| it.strategy == name).unwrap().visits_per_edge.unwrap().value
        };
        assert_eq!(["tremaux", "backtracker"].map(|name| visits(name).to_string()), ["2", "2"]);
        assert!(
            2.0 < visits("no-return-mouse") && visits("no-return-mouse") < visits("random-mouse")
        );
    }
}
