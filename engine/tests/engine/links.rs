use engine::history::Travel;
use engine::lab;
use engine::maze::{Brush, Side};
use engine::session::Session;
use engine::settings::Pairs;
use engine::view::View;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::painting::stroke;
use crate::support::{
    assert_says, board, link_of, on_grid, open, open_files, pairs, run, saved_file, seeded, settle,
    try_run,
};

fn refusal(link: &str) -> String {
    Pairs::from_link(link).and_then(try_run).unwrap_err().0
}

#[test]
fn a_link_leaves_out_what_is_default() {
    let link = lab::link(pairs("solver=Dijkstra&GEN=prim&size=40 x 25&seed=week 3")).unwrap();
    assert_eq!(link, "#v=1&gen=prim&seed=week+3&solver=ucs");
    assert_eq!(run(&format!("https://example.org/a/index.html{link}")), run(&link));
}

#[test]
fn a_link_names_the_cells_of_keys_only_once_the_seed_may_not() {
    let mut playground = open(pairs("size=7x5&keys=2"));
    assert_eq!(link_of(&playground), "#v=1&size=7x5&keys=2");
    stroke(&mut playground, Some(Brush::Mud(7)), &[(3.5, 2.5)]);
    assert_says(&link_of(&playground), "key-cells=");
}

#[test]
fn a_saved_file_may_be_wrapped_and_titled() {
    let link = "#v=1&gen=prim&size=7x5&seed=7";
    for text in [
        "Maze #3\nSearchlight file\n#v=1&gen=prim&size=7x5&seed=7\n\nHomework",
        "Searchlight file\r\n#v=1&gen=prim&si\r\nze=7x5&seed=7\r\nWeek #3\r\n",
    ] {
        assert_eq!(Pairs::from_saved(text).unwrap().unwrap().link(), link);
    }
}

#[test]
fn a_saved_file_keeps_the_generator_and_its_settings() {
    let link = "gen=prim&shape=hex&size=9x7&seed=4&loops=80&mud=20&keys=2";
    let reopened = open(Pairs::from_saved(&saved_file(&open(pairs(link)))).unwrap().unwrap());
    assert_eq!(link_of(&reopened), format!("#v=1&{link}"));
}

#[test]
fn a_saved_file_brings_back_a_maze_that_is_being_built() {
    let playground = open(pairs("size=9x7&mode=build&gen=wilson&step=20"));
    let reopened = open(Pairs::from_saved(&saved_file(&playground)).unwrap().unwrap());
    assert_eq!(link_of(&reopened), "#v=1&gen=wilson&size=9x7&mode=build&step=20");
}

#[test]
fn a_faulty_link_names_the_cause() {
    let faults = [
        ("solver=astra", "solver cannot be “astra”. It takes one of bfs,"),
        ("sovler=bfs", "Did you mean solver?"),
        ("size=3000x3000", "limit of 4,194,304 cells"),
        ("loops=101", "from 0 to 100"),
        ("keys=17", "from 0 to 16"),
        ("size=2x1&keys=1", "reaches only 0 free cells"),
        ("order=NNSW", "N, E, S and W"),
        ("seed=1&seed=2", "given twice"),
        ("v=2", "format 1"),
        ("view=compare&sizes=60x60&goal=59,59", "goal cannot be 59,59"),
        ("embed=on&lock=seed,sovler", "lock cannot be “sovler”"),
        ("view=sokoban&lock=solver,loops", "lock cannot be “loops”"),
    ];
    for (link, words) in faults {
        assert_says(&refusal(link), words);
    }
}

#[test]
fn a_drawing_that_is_cut_anywhere_is_noticed() {
    let link = lab::link(on_grid("S.#./.5#./...G", "")).unwrap();
    for end in link.find("paint=").unwrap() + 6..link.len() {
        assert_says(&refusal(&link[..end]), "cut off");
    }
}

#[test]
fn a_faulty_link_or_file_leaves_the_work_alone() {
    let mut playground = open(pairs("size=6x6&step=3"));
    let before = link_of(&playground);
    assert!(playground.open_link(pairs("gen=nothing")).is_err());
    assert!(open_files(&mut playground, View::Maze, &[("", "S?G")]).is_err());
    assert!(playground.set("size", "0x0").is_err());
    settle(&mut playground);
    assert_eq!(link_of(&playground), before);
}

#[test]
fn a_drawing_keeps_the_border_closed() {
    let mut playground = open(pairs("gen=empty&size=3x3"));
    stroke(&mut playground, Some(Brush::Erase), &[(1.5, 0.05), (2.95, 1.5)]);
    let maze = board(&link_of(&playground)).maze;
    assert!(maze.has_wall(1, Side::North) && maze.has_wall(5, Side::East));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_link_and_a_saved_file_bring_back_whatever_was_painted(
        recipe in "gen=(empty|prim)&seed=[a-z]{2}&mud=(0|20)&keys=(0|2)&loops=(0|50)",
        strokes in vec((
            select(vec![None, Some(Brush::Wall), Some(Brush::Block), Some(Brush::Mud(7)),
                Some(Brush::Key), Some(Brush::Erase)]),
            vec((-1.0..8.0, -1.0..6.0), 1..4),
        ), 0..12),
    ) {
        let mut playground = open(pairs(&format!("size=7x5&solver=bfs&{recipe}")));
        let original = playground.desk.board().maze.clone();
        for (brush, track) in &strokes {
            stroke(&mut playground, *brush, track);
        }
        let (painted, link) = (playground.desk.board().maze.clone(), link_of(&playground));
        prop_assert_eq!(&board(&link).maze, &painted);
        let saved = saved_file(&playground);
        let reopened = open(Pairs::from_saved(&saved.replace('\n', "\r\n")).unwrap().unwrap());
        prop_assert_eq!(&reopened.desk.board().maze, &painted);
        prop_assert_eq!(reopened.method(), playground.method());
        let mut as_file = Pairs::default();
        as_file.put("file", saved);
        prop_assert_eq!(try_run(as_file).unwrap(), run(&link));

        for _ in &strokes { playground.travel(Travel::Undo); }
        prop_assert_eq!(&playground.desk.board().maze, &original);
        for _ in &strokes { playground.travel(Travel::Redo); }
        prop_assert_eq!(&playground.desk.board().maze, &painted);
    }
}
