use std::collections::{BTreeMap, BTreeSet};

use engine::board::Draft;
use engine::generate::Generator;
use engine::maze::{Face, Maze};
use engine::number::Count;
use engine::playground::Activity;
use engine::session::Session;
use engine::settings::Choice;
use engine::stepping::Command;
use itertools::{Itertools, iproduct};
use pathfinding::prelude::{bfs_reach, connected_components};
use proptest::prelude::*;

use crate::support::{assert_says, board, open, pairs, run, seeded, settle};

pub const SHAPES: [&str; 4] = ["square", "hex", "triangle", "polar"];

fn perfect_generators() -> impl Iterator<Item = &'static Generator> + Clone {
    <&Generator>::ALL
        .iter()
        .copied()
        .filter(|it| !["empty", "scatter", "caves"].contains(&it.name()))
}

fn open_cells(maze: &Maze) -> Vec<usize> {
    (0..maze.lattice().cells()).filter(|&cell| !maze.is_block(cell)).collect()
}

fn dead_ends(maze: &Maze) -> usize {
    open_cells(maze).into_iter().filter(|&cell| maze.passages(cell).count() == 1).count()
}

/// A tree on each part that the blocks leave, within a closed border.
fn assert_perfect(maze: &Maze, link: &str) {
    let (lattice, cells) = (maze.lattice(), open_cells(maze));
    for (&cell, face) in iproduct!(&cells, Face::all_of(lattice.faces())) {
        let from_beyond =
            lattice.beyond(cell, face).is_none_or(|(next, back)| maze.has_wall(next, back));
        assert_eq!(maze.has_wall(cell, face), from_beyond, "{link}");
    }
    let touching = |&cell: &usize| {
        lattice.neighbours(cell).map(|way| way.1).filter(|&next| !maze.is_block(next))
    };
    let parts = connected_components(&cells, touching).len();
    let passages = cells.iter().map(|&cell| maze.passages(cell).count()).sum::<usize>() / 2;
    assert_eq!(
        (connected_components(&cells, |&cell| maze.passages(cell)).len(), passages),
        (parts, cells.len() - parts),
        "{link}"
    );
}

#[test]
fn every_small_maze_of_every_shape_is_perfect() {
    for (generator, shape, width, height, seed) in
        iproduct!(perfect_generators(), SHAPES, 1..=7, 1..=7, 0..2)
    {
        let link =
            format!("gen={}&shape={shape}&size={width}x{height}&seed={seed}", generator.name());
        match Draft::take(&mut pairs(&link)) {
            Err(why) if generator.takes_any_shape() => {
                assert!(shape == "triangle" && width == 1, "{link}: {why}");
            }
            Err(why) => {
                assert!(shape != "square" && why.0.contains("needs a square grid"), "{link}");
            }
            Ok(draft) => {
                let maze = draft.build().unwrap().maze;
                assert_perfect(&maze, &link);
                assert_eq!(
                    bfs_reach(0, |&cell| maze.passages(cell)).count(),
                    open_cells(&maze).len(),
                    "{link}"
                );
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_mask_is_filled_with_a_tree_in_each_part(rows in proptest::collection::vec("[#..]{12}", 3), seed in 0..99) {
        let mask = format!("#{}\n{}\n{}", rows[0][1..].replacen('#', ".", 1), rows[1], rows[2]).replacen('#', ".", 1);
        for (generator, shape) in iproduct!(perfect_generators().filter(|it| it.takes_any_shape()), SHAPES) {
            let mut pairs = pairs(&format!("gen={}&shape={shape}&seed={seed}&size={}", generator.name(), if shape == "polar" { "6x6" } else { "12x3" }));
            pairs.put("mask", &*mask);
            let board = Draft::take(&mut pairs).unwrap().build().unwrap();
            assert_perfect(&board.maze, &format!("{} {shape} {mask}", generator.name()));
            prop_assert!(mask.replace('\n', "").match_indices('#').all(|(cell, _)| board.maze.is_block(cell)));
            prop_assert_eq!(&crate::support::board(&board.pairs().link()).maze, &board.maze);
        }
    }
}

/// The percentages come from independent implementations.
#[test]
fn dead_ends_are_as_common_as_each_definition_makes_them() {
    let expected = [
        ("hunt-and-kill", 11.22),
        ("binary-tree", 25.05),
        ("prim", 27.56),
        ("wall-grower", 26.63),
        ("backtracker", 10.0),
        ("growing-tree&newest=0", 27.56),
        ("growing-tree&newest=100", 10.0),
        ("prim-edges", 32.31),
        ("prim-weights", 30.65),
        ("kruskal", 30.61),
        ("wilson", 29.33),
        ("aldous-broder", 29.33),
        ("eller", 29.58),
        ("sidewinder", 27.72),
        ("division", 26.95),
    ];
    assert!(perfect_generators().all(|it| expected.iter().any(|row| row.0.starts_with(it.name()))));
    for (name, percent) in expected {
        let count = |seed| dead_ends(&board(&format!("gen={name}&size=100x100&seed={seed}")).maze);
        let mean = (1..=20).map(count).sum::<usize>().float() / 2000.0;
        assert!((mean - percent).abs() <= 0.3, "{name} has {mean}%");
    }
}

/// With 191 degrees of freedom, chi-squared passes 258 once in a thousand times.
#[test]
fn the_random_walks_make_each_of_the_192_mazes_of_3x3_equally_often() {
    for (name, is_uniform) in [("wilson", true), ("aldous-broder", true), ("prim-edges", false)] {
        let counts = (0..192 * 40)
            .map(|seed| board(&format!("gen={name}&size=3x3&seed={seed}")).maze.walls().to_vec())
            .counts();
        let chi_squared: f64 =
            counts.values().map(|count| (count.float() - 40.0).powi(2) / 40.0).sum();
        assert_eq!(counts.len() == 192 && chi_squared < 258.0, is_uniform, "{name}: {chi_squared}");
    }
}

#[test]
fn the_set_labels_match_the_true_connections_at_every_step() {
    for name in ["eller", "kruskal"] {
        let mut playground = open(pairs(&format!("mode=build&gen={name}&size=7x6&step=1")));
        while matches!(&playground.activity, Activity::Building(player) if !player.shown().1.is_finished())
        {
            let picture = playground.picture();
            let mut labels = BTreeMap::<usize, BTreeSet<String>>::new();
            for cell in (0..42).filter(|&cell| !picture.detail(cell).figure.is_empty()) {
                let set = bfs_reach(cell, |&cell| picture.maze().passages(cell)).min().unwrap();
                labels.entry(set).or_default().insert(picture.detail(cell).figure);
            }
            assert!(
                !labels.is_empty()
                    && labels.values().all(|it| it.len() == 1)
                    && labels.values().all_unique(),
                "{name}"
            );
            drop(picture);
            playground.command(Command::Forward);
            settle(&mut playground);
        }
    }
}

#[test]
fn open_terrain_leaves_the_goal_reachable() {
    for (name, size, seed) in iproduct!(
        ["scatter", "scatter&density=45", "scatter&density=100", "caves"],
        ["1x1", "9x1", "4x4", "40x25"],
        0..8
    ) {
        let link = format!("gen={name}&size={size}&seed={seed}");
        assert_eq!(run(&link).search.unwrap().outcome, "found", "{link}");
    }
    assert!((150..600).contains(&(1000 - open_cells(&board("gen=caves").maze).len())));
}

#[test]
fn loops_open_that_share_of_the_dead_ends() {
    for (generator, shape) in iproduct!(perfect_generators(), ["square", "hex"])
        .filter(|it| it.0.takes_any_shape() || it.1 == "square")
    {
        let left = |loops| {
            dead_ends(
                &board(&format!("gen={}&shape={shape}&size=40x40&loops={loops}", generator.name()))
                    .maze,
            )
        };
        assert!(left(50).abs_diff(left(0) / 2) <= 2, "{generator:?}");
        assert_eq!(left(100), 0, "{generator:?}");
    }
}

#[test]
fn mud_and_keys_are_placed_in_the_amounts_asked_for_and_move_no_wall() {
    let (plain, rich) = (board("size=20x10").maze, board("size=20x10&mud=30&keys=5").maze);
    assert_eq!(plain.walls(), rich.walls());
    assert_eq!(rich.terrain().iter().filter(|&&cost| cost > 1).count(), 60);
    assert_eq!(rich.marks.keys.len(), 5);
}

#[test]
fn a_random_walk_refuses_a_corridor_that_it_would_never_cross() {
    assert_says(
        &Draft::take(&mut pairs("gen=wilson&size=100000x1")).err().unwrap().0,
        "limit of 20,000",
    );
}

#[test]
fn kruskal_with_several_piles_still_makes_a_tree_with_its_share_of_dead_ends() {
    let maze = board("gen=kruskal&size=500x400").maze;
    let ways = (0..200_000).map(|cell| maze.passages(cell).count()).collect::<Vec<_>>();
    assert_eq!(ways.iter().sum::<usize>(), 2 * 199_999);
    assert_eq!(pathfinding::prelude::bfs_reach(0, |&cell| maze.passages(cell)).count(), 200_000);
    let dead_ends = ways.iter().filter(|&&count| count == 1).count();
    assert!((60_800..61_700).contains(&dead_ends), "{dead_ends}");
}

#[test]
fn kruskal_makes_a_tree_on_rings_whose_cells_are_numbered_past_the_limit() {
    let maze = board("gen=kruskal&shape=polar&size=1540x1540").maze;
    let cells = open_cells(&maze);
    assert!(cells[cells.len() - 1] > engine::maze::MOST_CELLS);
    let ways: usize = cells.iter().map(|&cell| maze.passages(cell).count()).sum();
    assert_eq!(ways, 2 * (cells.len() - 1));
    assert_eq!(pathfinding::prelude::bfs_reach(0, |&it| maze.passages(it)).count(), cells.len());
}
