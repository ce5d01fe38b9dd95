use engine::formats::walled_text;
use engine::opening::{Contents, File};
use engine::playground::Playground;
use engine::session::Session;
use engine::stepping::{Deadline, unbroken};
use engine::view::View;

use crate::support::{assert_says, board, in_gasps, link_of, open_files, saved_file};

#[test]
fn a_file_goes_to_the_view_that_it_belongs_in() {
    let route = |text: &str, view| {
        let files = [File { name: String::new(), text: text.into() }];
        unbroken(Contents::read(&files, view)).map(|contents| contents.view(view))
    };
    let (level, scenarios) = ("#####\n#@$.#\n#####", "version 1\n0 m 3 1 0 0 2 0 2");
    for (text, from, to) in [
        ("S.G", View::Robot, View::Robot),
        ("S.G", View::Sokoban, View::Maze),
        ("S.G", View::Queens, View::Maze),
        (level, View::Compare, View::Sokoban),
        (level, View::Queens, View::Sokoban),
        (scenarios, View::Compare, View::Compare),
        ("12\nrrU", View::Sokoban, View::Sokoban),
        ("Dull\n0,0\n1,0", View::Sokoban, View::Maze),
        ("#v=1&view=queens", View::Maze, View::Queens),
    ] {
        assert_eq!(route(text, from), Ok(to), "{text}");
    }
    for (text, view, words) in [
        ("rrU", View::Maze, "A grid takes"),
        (scenarios, View::Sokoban, "no level in it"),
        ("?", View::Queens, "neither"),
    ] {
        assert_says(&route(text, view).unwrap_err().0, words);
    }
}

#[test]
fn a_large_maze_comes_through_every_pause_whole() {
    let maze = board("gen=kruskal&size=600x500&loops=30").maze;
    let source = maze.clone();
    let mut text = in_gasps(async move { walled_text(&source).await });
    // First as walled text, and then as the file that is saved from it.
    for _ in 0..2 {
        let mut playground = Playground::default();
        open_files(&mut playground, View::Maze, &[("", &text)]).unwrap();
        let mut frames = 0;
        while !playground.is_settled() {
            playground.work(0.0, Deadline::after(0.0, || 0.0)).unwrap();
            frames += 1;
        }
        assert!(frames > 10, "the link was packed in {frames} frames");
        assert!(playground.desk.board().maze == maze && board(&link_of(&playground)).maze == maze);
        text = saved_file(&playground);
    }
}
