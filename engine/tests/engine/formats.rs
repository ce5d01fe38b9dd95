use engine::formats;
use engine::lab::Line;
use engine::maze::{Maze, Side};
use engine::stepping::unbroken;
use itertools::Itertools;
use proptest::prelude::*;

use crate::support::{assert_says, board, on_grid, seeded, try_run};

const GRID: &str = "#####\n#S.K#\n#3#.#\n#..G#\n#####\n";
const SPACED: &str = "#####\n#A  #\n# #B#\n#####\n";
const MATRIX: &str = "0,0,1\n1,0,0\n";
const PACMAN: &str = "%%%%%\n%P .%\n%.o %\n%%%%%\n";
const MAP: &str = "type octile\nheight 2\nwidth 4\nmap\n.G@T\nSW..\n";
const WALLED: &str = "+---+---+---+\n| G         |\n+---+   +   +\n| S     |   |\n+---+---+---+\n";
const NUMBERED: &str = "0 0 1 0 1 1\n1 0 0 1 1 0\n0 1 1 0 1 1\n1 1 1 1 0 0\n";
const SAMPLES: [&str; 7] = [GRID, SPACED, MATRIX, PACMAN, MAP, WALLED, NUMBERED];

/// The terrain a row at a time, then the start, the goals and the keys.
fn outline(maze: &Maze) -> String {
    let rows = maze.terrain().chunks(maze.lattice().width()).map(|row| row.iter().join(""));
    let marks = &maze.marks;
    format!("{} {} {:?} {:?}", rows.format("/"), marks.start, marks.goals, marks.keys)
}

#[test]
fn each_format_reads_as_it_is_defined() {
    let expected = [
        (GRID, "00000/01110/03010/01110/00000 6 [18] [8]"),
        (SPACED, "00000/01110/01010/00000 6 [13] []"),
        ("█B\nA  #", "0111/1110 4 [1] []"),
        (MATRIX, "110/011 0 [5] []"),
        (PACMAN, "00000/01110/01110/00000 6 [] [8, 11]"),
        ("Week three,,\n,,\nS,.,#\n,,\n.,5,G", "110/151 0 [5] []"),
        ("S,,#\n,,\n,5,G", "110/111/151 0 [8] []"),
        ("%P.%", "0110 1 [2] []"),
        (MAP, "1100/1011 0 [7] []"),
        (WALLED, "111/111 3 [0] []"),
        (NUMBERED, "11/11 2 [0, 1, 2, 3] []"),
    ];
    for (text, outlined) in expected {
        assert_eq!(outline(&read(text).unwrap()), outlined, "{text}");
    }
    let numbered = read(NUMBERED).unwrap();
    assert!(numbered.has_wall(0, Side::South) && !numbered.has_wall(1, Side::South));
    assert_eq!(walled_text(&read(WALLED).unwrap()), WALLED);
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let savings: [fn(&str) -> String; 9] = [
        |text| text.replace('\n', "\r\n"),
        |text| text.replace('\n', "\r"),
        |text| format!("\u{feff}{text}"),
        |text| text.trim_end().into(),
        |text| format!("\n\n{text}\n\n"),
        |text| text.replace('\n', "\n\n"),
        |text| text.replace('\n', "  \n"),
        |text| format!("The third exercise\n\n{text}"),
        str::to_lowercase,
    ];
    for sample in SAMPLES {
        for saved in savings.map(|save| save(sample)) {
            assert_eq!(read(&saved), read(sample), "{saved:?}");
        }
    }
}

#[test]
fn a_matrix_reads_as_any_program_prints_it() {
    let printings = [
        "001\n100",
        "0.0e+00 0.0e+00 1.0e+00\n1.0e+00 0.0e+00 0.0e+00",
        "0;0;1\n1;0;0",
        "0\t0\t1\n1\t0\t0",
        "[[0, 0, 1], [1, 0, 0]]",
        "maze = [\n  [0, 0, 1],\n  [1, 0, 0],\n]",
        "[[0. 0. 1.]\n [1. 0. 0.]]",
        "\"0\",\"0\",\"1\"\n\"1\",\"0\",\"0\"",
    ];
    for printed in printings {
        assert_eq!(read(printed), read(MATRIX), "{printed}");
    }
}

#[test]
fn a_malformed_file_names_its_line() {
    let faults = [
        (GRID.replace('3', "?"), "line 3 has “?” in column 2"),
        (GRID.replace('G', "S"), "line 4 has a second start"),
        ("0,0,1\n1,0".into(), "line 2 has 2 cells"),
        (MAP.replace("SW..", "SW."), "line 6 has 3 cells"),
        (MAP.replace("height 2", "height 3"), "line 6 is the last"),
        (MAP.replace("width 4", "width 9999999"), "limit of 4,194,304 cells"),
        (WALLED.replace("+   +   +", "+   +   "), "line 3 has"),
        (format!("{NUMBERED}2 0 1 1 1 7"), "line 5 should be"),
        ("S".to_owned() + &"K".repeat(17), "limit of 16 keys"),
        ("Week three,,\n,,\nS,,G".into(), "line 2 is blank"),
        ("roughly 0,0,1\n1,0,0".into(), "line 1 has"),
        ("###".into(), "no open cell"),
        (" \n".into(), "empty"),
    ];
    for (text, words) in faults {
        assert_says(&read(&text).unwrap_err().0, words);
    }
}

#[test]
fn a_scenario_that_cannot_run_does_not_stop_the_others() {
    let mut pairs = on_grid(MAP, "moves=8");
    pairs.put("scenarios", "version 1\n0 a.map 4 2 0 0 2 0 1\n0\tmy map\t4\t2\t0\t1\t1\t0\t2\n");
    let results = try_run(pairs).unwrap().results.unwrap();
    let [Line::Failed { error }, Line::Ran(summary)] = &results[..] else { panic!("{results:?}") };
    assert_says(error, "line 2 has its goal at 2,0, which is inside a block");
    assert_eq!(summary.cost, Some(2.0));
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn walled_text_reads_back(width in 1..9, height in 1..9, seed in 0..99) {
        let maze = board(&format!("size={width}x{height}&seed={seed}&loops=30")).maze;
        prop_assert_eq!(&read(&walled_text(&maze)).unwrap(), &*maze);
    }

    #[test]
    fn a_damaged_file_is_refused_or_gives_a_sound_maze(
        sample in proptest::sample::select(&SAMPLES),
        (at, length) in (0..70_usize, 0..4_usize),
        inserted in "[-+|#%.,\\[ \n0-9SGKPé█]{0,4}",
    ) {
        let (head, tail) = sample.split_at(at % sample.len());
        if let Ok(maze) = read(&format!("{head}{inserted}{}", tail.get(length..).unwrap_or(""))) {
            let marks = &maze.marks;
            let mut all = marks.goals.iter().chain(&marks.keys).chain([&marks.start]);
            prop_assert!(all.all(|&cell| !maze.is_block(cell)));
        }
    }
}

fn read(text: &str) -> engine::Result<Maze> {
    unbroken(formats::read(text))
}

fn walled_text(maze: &Maze) -> String {
    unbroken(formats::walled_text(maze))
}
