use engine::history::Travel;
use engine::maze::{Brush, Point, Side};
use engine::playground::Playground;
use engine::session::Session;
use engine::stepping::Deadline;
use engine::view::View;

use crate::support::{assert_says, on_grid, open, open_files, pairs, searching, settle};

pub fn stroke(playground: &mut Playground, brush: Option<Brush>, track: &[(f64, f64)]) {
    let mut points = track.iter().map(|&(x, y)| Point { x, y });
    playground.desk.begin_stroke(brush, points.next().unwrap());
    points.for_each(|point| playground.desk.extend_stroke(point));
    playground.desk.end_stroke().unwrap();
    settle(playground);
}

fn empty() -> Playground {
    open(pairs("gen=empty&size=16x3&step=end"))
}

#[test]
fn a_fast_drag_paints_every_cell_and_wall_on_its_way() {
    let mut playground = empty();
    stroke(&mut playground, Some(Brush::Block), &[(1.5, 1.5), (14.5, 1.5)]);
    stroke(&mut playground, Some(Brush::Wall), &[(1.0, 2.1), (15.0, 1.9)]);
    let maze = &playground.desk.board().maze;
    let row = |is_painted: &dyn Fn(usize) -> bool| {
        (16..32).filter(|&it| is_painted(it)).collect::<Vec<_>>()
    };
    let expected: Vec<usize> = (17..=30).collect();
    assert_eq!(expected, row(&|cell| maze.is_block(cell)));
    assert_eq!(expected, row(&|cell| maze.has_wall(cell, Side::South)));
}

#[test]
fn a_slanting_line_of_blocks_does_not_leak() {
    let mut playground = empty();
    playground.set("moves", "8").unwrap();
    playground.set("corners", "neither").unwrap();
    stroke(&mut playground, Some(Brush::Block), &[(4.5, 0.5), (6.5, 2.5)]);
    assert_says(&searching(&mut playground).sentences()[0], "No path");
}

#[test]
fn a_finished_search_follows_a_stroke_before_it_ends() {
    let mut playground = empty();
    playground.desk.begin_stroke(None, Point { x: 15.5, y: 2.5 });
    playground.desk.extend_stroke(Point { x: 3.5, y: 0.5 });
    settle(&mut playground);
    assert_says(&searching(&mut playground).sentences()[0], "3 steps");
}

#[test]
fn painting_is_kept_while_mud_and_keys_are_still_being_scattered() {
    let mut playground = open(pairs("gen=empty&size=200x200&solver=none"));
    stroke(&mut playground, Some(Brush::Block), &[(1.5, 0.5)]);
    let start_on = |playground: &mut Playground, name, text| {
        playground.set(name, text).unwrap();
        playground.work(0.0, Deadline::after(0.0, || 0.0)).unwrap();
        assert!(playground.desk.pairs().is_none(), "{name} took only one slice");
    };
    start_on(&mut playground, "keys", "2");
    start_on(&mut playground, "mud", "10");
    stroke(&mut playground, Some(Brush::Block), &[(3.5, 0.5)]);
    let maze = &playground.desk.board().maze;
    assert!(maze.is_block(1) && maze.is_block(3) && maze.has_mud());
    assert_eq!(maze.marks.keys.len(), 2);
}

#[test]
fn a_block_never_covers_a_mark() {
    let mut playground = open(on_grid(".S.K.G.", ""));
    stroke(&mut playground, Some(Brush::Block), &[(0.5, 0.5), (6.5, 0.5)]);
    assert_eq!(playground.desk.board().maze.terrain(), [0, 1, 0, 1, 0, 1, 0]);
}

#[test]
fn undo_covers_a_new_maze_and_an_opened_file() {
    let mut playground = empty();
    stroke(&mut playground, Some(Brush::Mud(4)), &[(3.5, 1.5)]);
    let mut boards = vec![playground.desk.board().maze.clone()];
    playground.set("gen", "prim").unwrap();
    settle(&mut playground);
    boards.push(playground.desk.board().maze.clone());
    open_files(&mut playground, View::Maze, &[("", "S.G")]).unwrap();
    while let Some(earlier) = boards.pop() {
        assert_ne!(playground.desk.board().maze, earlier);
        playground.travel(Travel::Undo);
        assert_eq!(playground.desk.board().maze, earlier);
    }
}
