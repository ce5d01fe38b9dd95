use std::rc::Rc;

use engine::history::Travel;
use engine::lab::Report;
use engine::maze::{Point, Side};
use engine::session::{Session, Storage};
use engine::sokoban::Piece;
use engine::sokoban::warehouse::{Action, Record, Warehouse};
use engine::stepping::{Command, Deadline};
use engine::view::View;

use crate::support::{Memory, assert_says, link_of, on_grid, open_files, pairs, settle};

fn open(level: &str, link: &str) -> Warehouse {
    let mut warehouse = Warehouse::new(Rc::new(Memory::default()));
    warehouse.open_link(on_grid(level, link)).unwrap();
    settle(&mut warehouse);
    warehouse
}

fn after(warehouse: &mut Warehouse, action: Action) -> String {
    warehouse.act(action).unwrap();
    settle(warehouse);
    warehouse.sentence()
}

#[test]
fn standing_on_the_goal_is_no_win() {
    assert_says(
        &after(&mut open("#######/#.@$  #/#     #/#######", ""), Action::Step(Side::West)),
        "to go",
    );
}

#[test]
fn a_frozen_pair_is_marked() {
    let warehouse = open("########/#.$$  .#/#   @  #/########", "");
    assert_says(&warehouse.sentence(), "lost");
    assert_eq!(warehouse.scene().lost.len(), 2);
}

#[test]
fn undo_redo_and_restart_work_after_the_win_and_no_move_does() {
    let mut warehouse = open("#####/#@$.#/#####", "");
    let script = [
        (Action::Step(Side::East), "in 1 move"),
        (Action::Step(Side::West), "in 1 move"),
        (Action::Travel(Travel::Undo), "to go"),
        (Action::Travel(Travel::Redo), "in 1 move"),
        (Action::Restart, "to go"),
        (Action::Travel(Travel::Undo), "in 1 move"),
    ];
    for (action, words) in script {
        assert_says(&after(&mut warehouse, action), words);
    }
}

#[test]
fn a_box_on_its_goal_survives_the_editor_and_a_link() {
    let mut warehouse = open("######/#@$.*#/######", "mode=edit");
    warehouse.begin_stroke(Some(Piece::Wall), Point { x: 4.5, y: 1.5 });
    warehouse.end_stroke();
    warehouse.travel(Travel::Undo);
    let mut other = open("####/#@*#/####", "");
    other.open_link(pairs(&warehouse.pairs().unwrap().link())).unwrap();
    assert_eq!(other.scene().plan.text(), "######\n#@$.*#\n######\n");
}

#[test]
fn hints_keep_to_one_solution_without_searching_again() {
    let mut warehouse = open("########/#      #/# @$ $ #/#  . . #/#      #/########", "");
    after(&mut warehouse, Action::Hint);
    while let Some((cell, side)) = warehouse.scene().arrow {
        let behind = warehouse.lattice().across(cell, side.opposite());
        for action in [Action::Tap(behind), Action::Step(side), Action::Hint] {
            warehouse.act(action).unwrap();
        }
        assert!(warehouse.job().is_none());
    }
    assert_says(&warehouse.sentence(), "Solved");
}

#[test]
fn collections_games_and_records_outlast_the_page() {
    let storage = Rc::new(Memory::default());
    let open = |warehouse: &mut Warehouse, text: &str| {
        open_files(warehouse, View::Sokoban, &[("mine", &text.replace('/', "\n"))])
    };
    let mut first = Warehouse::new(storage.clone());
    open(&mut first, "#####/#@$.#/#####//######/#@$ .#/######").unwrap();
    after(&mut first, Action::Step(Side::East));
    first.choose(1, 1).unwrap();
    after(&mut first, Action::Step(Side::East));

    let mut second = Warehouse::new(storage);
    second.work(0.0, Deadline::NEVER).unwrap();
    assert_says(&after(&mut second, Action::Step(Side::East)), "in 2 moves");
    open(&mut second, "The same in another file/5#|#pb.#|5#").unwrap();
    let level = &second.game.as_ref().unwrap().line.level;
    assert_eq!(second.library.record(level, Record::FewestMoves).unwrap().len(), 1);
    assert_says(&open(&mut second, "Solution/R").unwrap(), "which solve this level");
}

/// Opens a link, makes moves, and gives the link that the next visit opens at.
fn visit(storage: &Rc<Memory>, link: &str, actions: &[Action]) -> String {
    let mut warehouse = Warehouse::new(storage.clone());
    warehouse.open_link(pairs(link)).unwrap();
    settle(&mut warehouse);
    for &action in actions {
        after(&mut warehouse, action);
    }
    link_of(&Warehouse::new(storage.clone()))
}

#[test]
fn a_link_to_a_level_does_not_cost_the_game_that_was_left_there() {
    let storage = Rc::new(Memory::default());
    let [left, right, down, up] =
        [Side::West, Side::East, Side::South, Side::North].map(Action::Step);
    let undo = Action::Travel(Travel::Undo);
    assert!(visit(&storage, "level=7", &[left, right, down, up]).ends_with("played=lrdu"));
    assert!(visit(&storage, "level=7", &[right]).ends_with("played=lrdu"));
    assert!(visit(&storage, "level=7&played=r", &[undo]).ends_with("played=lrdu"));
    assert!(visit(&storage, "level=7", &[Action::Resume, undo, down]).ends_with("played=d"));
    assert!(visit(&storage, "level=7", &[Action::Resume, up]).ends_with("played=du"));
    assert!(visit(&storage, "level=7", &[left, right, down]).ends_with("played=lrd"));
}

#[test]
fn the_view_returns_to_a_game_on_a_level_from_a_seed() {
    let storage = Rc::new(Memory::default());
    let mut first = Warehouse::new(storage.clone());
    first.open_link(pairs("difficulty=easy&seed=5")).unwrap();
    first.act(Action::Step(Side::East)).unwrap();
    assert_eq!(storage.get("last-played"), None, "the level on show takes no moves meanwhile");
    settle(&mut first);
    for side in Side::ALL {
        after(&mut first, Action::Step(side));
    }
    let second = Warehouse::new(storage);
    let [left, found] = [&first, &second].map(|it| &it.game.as_ref().unwrap().line);
    assert!(!left.steps.is_empty() && found.steps == left.steps);
    assert_eq!((second.title(), &found.level.plan), ("Seed 5", &left.level.plan));
}

#[test]
fn what_is_done_while_the_collections_are_read_holds_afterwards() {
    let (storage, stored) = (Rc::new(Memory::default()), "######\n#@$ .#\n######");
    let open =
        |warehouse: &mut Warehouse, text| open_files(warehouse, View::Sokoban, &[("a", text)]);
    let mut first = Warehouse::new(storage.clone());
    open(&mut first, stored).unwrap();
    after(&mut first, Action::Step(Side::East));
    let meanwhile = |act: &dyn Fn(&mut Warehouse)| {
        let mut warehouse = Warehouse::new(storage.clone());
        warehouse.work(0.0, Deadline::after(0.0, || 0.0)).unwrap();
        assert!(warehouse.is_busy() && warehouse.pairs().is_none());
        act(&mut warehouse);
        warehouse.work(0.0, Deadline::NEVER).unwrap();
        (warehouse.place, warehouse.library.volumes.len())
    };
    assert_eq!(meanwhile(&|_| {}), (Some((1, 0)), 2));
    assert_eq!(meanwhile(&|it| it.command(Command::Stop)), (Some((0, 0)), 2));
    assert_eq!(meanwhile(&|it| it.open_link(pairs("level=3")).unwrap()), (Some((0, 2)), 2));
    assert_eq!(meanwhile(&|it| it.open_link(pairs(&link_of(&first))).unwrap()), (Some((1, 0)), 2));
    assert_eq!(
        meanwhile(&|it| assert_says(&open(it, "RR").unwrap(), "which solve")),
        (Some((1, 0)), 2)
    );
    assert_eq!(meanwhile(&|it| _ = open(it, stored)), (Some((1, 0)), 2));
    assert_eq!(meanwhile(&|it| _ = open(it, "#####\n#@$.#\n#####")), (Some((2, 0)), 3));
}

fn paint_wall(warehouse: &mut Warehouse, x: f64, y: f64) {
    warehouse.begin_stroke(Some(Piece::Wall), Point { x, y });
    warehouse.end_stroke();
}

fn made_here(storage: &Rc<Memory>) -> Vec<String> {
    let library = Warehouse::new(storage.clone()).library;
    let volumes = library.volumes.iter().filter(|volume| volume.is_made_here());
    let entries = volumes.flat_map(|volume| &volume.collection.entries);
    entries.map(|entry| entry.plan().unwrap().text().trim_end().replace('\n', "/")).collect()
}

#[test]
fn a_drawing_is_kept_at_each_stroke_and_never_replaces_a_level_that_was_won() {
    let storage = Rc::new(Memory::default());
    let mut warehouse = Warehouse::new(storage.clone());
    warehouse.open_link(on_grid("#######/#@$.  #/#######", "mode=edit")).unwrap();
    paint_wall(&mut warehouse, 5.5, 1.5);
    paint_wall(&mut warehouse, 4.5, 1.5);
    assert_eq!(made_here(&storage), ["#######/#@$.###/#######"]);

    warehouse.set("mode", "play").unwrap();
    assert_says(&after(&mut warehouse, Action::Step(Side::East)), "Solved");
    warehouse.set("mode", "edit").unwrap();
    paint_wall(&mut warehouse, 1.5, 1.5);
    warehouse.choose(0, 3).unwrap();
    assert_eq!(made_here(&storage), ["#######/#@$.###/#######", "#######/##$.###/#######"]);

    warehouse.choose(1, 0).unwrap();
    warehouse.forget();
    assert_eq!(made_here(&storage), ["#######/##$.###/#######"]);
}

#[test]
fn two_tabs_that_draw_keep_both_drawings() {
    let storage = Rc::new(Memory::default());
    for (mut tab, x) in [1.5, 2.5].map(|x| (Warehouse::new(storage.clone()), x)) {
        tab.set("mode", "edit").unwrap();
        paint_wall(&mut tab, x, 1.5);
    }
    assert_eq!(made_here(&storage).len(), 2);
}

#[test]
fn a_tab_never_overwrites_what_another_has_drawn_on_the_same_level() {
    let storage = Rc::new(Memory::default());
    let mut first = Warehouse::new(storage.clone());

    first.open_link(on_grid("########/#@$.   #/########", "mode=edit")).unwrap();
    paint_wall(&mut first, 6.5, 1.5);
    let mut second = Warehouse::new(storage.clone());
    second.open_link(pairs(&link_of(&first))).unwrap();
    paint_wall(&mut first, 5.5, 1.5);
    paint_wall(&mut second, 4.5, 1.5);
    assert_eq!(made_here(&storage), ["########/#@$. ###/########", "########/#@$.# ##/########"]);
}

#[test]
fn undo_and_redo_make_no_copies_and_a_namesake_alone_is_edited() {
    let storage = Rc::new(Memory::default());
    let mut warehouse = Warehouse::new(storage.clone());
    warehouse.set("mode", "edit").unwrap();
    paint_wall(&mut warehouse, 1.5, 1.5);
    for way in [Travel::Undo, Travel::Redo].repeat(3) {
        warehouse.travel(way);
    }
    let original = made_here(&storage);
    assert_eq!(original.len(), 1);

    warehouse.clear();
    warehouse.travel(Travel::Undo);
    let mut reloaded = Warehouse::new(storage.clone());
    reloaded.open_link(pairs(&link_of(&warehouse))).unwrap();
    paint_wall(&mut reloaded, 2.5, 1.5);
    let kept = made_here(&storage);
    assert!(kept.len() == 2 && kept[0] == original[0] && kept[1] != original[0], "{kept:?}");
}

#[test]
fn a_solution_that_stops_short_is_not_reported_as_solved() {
    let Some(Report::Sokoban(report)) =
        open("######/#@$ .#/######", "mode=replay&solution=R").result()
    else {
        panic!("no result")
    };
    assert_eq!(report.outcome, Some("unfinished"));
}
