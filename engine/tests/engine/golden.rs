//! Links, files and stored work must open the same for ever. The browser tests put most of the pins
//! through the wasm. A pin may be added, and never changed.

use std::rc::Rc;

use engine::lab;
use engine::maze::BLOCK;
use engine::session::{Session, Storage};
use engine::settings::Pairs;
use engine::sokoban::warehouse::{Record, Warehouse};
use engine::stepping::Deadline;
use serde_json::Value;

use crate::support::{Memory, link_of, open, pairs};

fn assert_gives(pairs: Pairs, expected: &str, name: &str) {
    let report = serde_json::to_value(lab::run(pairs, || 0.0).unwrap()).unwrap();
    for (path, value) in serde_json::from_str::<Value>(expected).unwrap().as_object().unwrap() {
        assert_eq!(
            report.pointer(&format!("/{}", path.replace('.', "/"))),
            Some(value),
            "{name}: {path}"
        );
    }
}

#[test]
fn pinned_links_give_their_pinned_runs() {
    for line in include_str!("../../../tests/golden/links.tsv").lines() {
        let (link, expected) = line.split_once('\t').unwrap();
        assert_gives(pairs(link), expected, link);
    }
}

#[test]
fn pinned_steps_of_a_build_show_their_pinned_walls() {
    for line in include_str!("../../../tests/golden/builds.tsv").lines() {
        let (link, expected) = line.split_once('\t').unwrap();
        let playground = open(pairs(link));
        let picture = playground.activity.picture(playground.desk.board());
        let (walls, terrain) = (picture.maze().walls(), picture.maze().terrain());
        let digit = |(&walls, &terrain): (&u8, &u8)| {
            char::from_digit(walls.into(), 16).filter(|_| terrain != BLOCK)
        };
        let walls: String =
            walls.iter().zip(terrain).map(|cell| digit(cell).unwrap_or('#')).collect();
        let length = playground.timeline().unwrap().length;
        assert_eq!(format!("{length} {walls}"), expected, "{link}");
    }
}

#[test]
fn a_saved_file_opens_whole() {
    let mut pairs = Pairs::default();
    pairs.put("file", include_str!("../../../tests/golden/saved.txt"));
    assert_gives(pairs, r#"{"steps": 12, "expanded": 21}"#, "the saved file");
}

#[test]
fn stored_progress_opens_whole() {
    let storage = Rc::new(Memory::default());
    for (key, text) in
        serde_json::from_str::<Value>(include_str!("../../../tests/golden/storage.json"))
            .unwrap()
            .as_object()
            .unwrap()
    {
        storage.set(key.strip_prefix("searchlight:").unwrap(), text.as_str().unwrap());
    }
    let mut warehouse = Warehouse::new(storage);
    warehouse.work(0.0, Deadline::NEVER).unwrap();
    assert!(link_of(&warehouse).ends_with("level=2&played=d"));
    warehouse.choose(1, 0).unwrap();
    let level = warehouse.game.as_ref().unwrap().line.level.clone();
    assert_eq!(
        (
            warehouse.title(),
            warehouse.library.record(&level, Record::FewestMoves).map(|it| it.len())
        ),
        ("Mine", Some(2))
    );
    warehouse.choose(2, 0).unwrap();
    assert_eq!(
        (warehouse.title(), &*warehouse.scene().plan.text()),
        ("A draft", "#####\n#@  #\n#####\n")
    );
}

#[test]
fn a_stored_game_on_a_level_in_no_collection_opens_whole() {
    let storage = Rc::new(Memory::default());
    storage.set("last-loose", "Seed 7\n######\n#@$-.#\n######");
    storage.set("last-played", "788c8ca27ebcbe55");
    storage.set("played:788c8ca27ebcbe55", "R");
    let warehouse = Warehouse::new(storage);
    assert_eq!(warehouse.title(), "Seed 7");
    assert!(link_of(&warehouse).contains("&played=R&"));
}
