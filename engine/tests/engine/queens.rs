//! The reference values come from textbooks and from independent implementations.

use std::cell::Cell;

use engine::lab::{self, QueensBoard, Report};
use engine::queens::salon::Salon;
use engine::session::Session;
use engine::stepping::{Command, Deadline, END};
use itertools::{Itertools, iproduct};

use crate::support::{assert_says, link_of, pairs, settle};

fn try_run(link: &str) -> engine::Result<QueensBoard> {
    let Report::Queens(report) = lab::run(pairs(&format!("view=queens&{link}")), || 0.0)? else {
        panic!()
    };
    Ok(report.board.unwrap())
}

fn run(link: &str) -> QueensBoard {
    try_run(link).unwrap()
}

fn over_seeds(link: &str, seeds: usize) -> Vec<QueensBoard> {
    (1..=seeds).map(|seed| run(&format!("{link}&seed={seed}"))).collect()
}

fn percent_solved(link: &str, seeds: usize) -> usize {
    100 * over_seeds(link, seeds).iter().filter(|board| board.outcome == "solved").count() / seeds
}

fn is_solution(rows: &[usize], n: usize) -> bool {
    let is_safe = |[(x, y), (other_x, other_y)]: [(usize, &usize); 2]| {
        y != other_y && y.abs_diff(*other_y) != other_x - x
    };
    rows.len() == n
        && rows.iter().all(|&row| row < n)
        && rows.iter().enumerate().array_combinations().all(is_safe)
}

#[test]
fn the_textbooks_genomes_have_its_fitnesses() {
    for (genome, fitness) in
        [("24748552", 24), ("32752411", 23), ("24415124", 20), ("32543213", 11)]
    {
        let rows = genome.bytes().map(|digit| digit - b'1').join(",");
        assert_eq!(run(&format!("mode=place&rows={rows}")).fitness, fitness);
    }
}

#[test]
fn solutions_have_no_attack() {
    let large = iproduct!(["ga", "min-conflicts"], (4..=40).chain([1, 256, 1000]));
    for (method, n) in
        large.chain(iproduct!(["anneal", "backtrack", "hill&restarts=999"], [1, 4, 5, 6, 12]))
    {
        let board = run(&format!("method={method}&n={n}"));
        assert!(board.outcome == "solved" && is_solution(&board.rows, n), "{method}, {n}");
    }
    assert_eq!(percent_solved("method=min-conflicts&n=6", 200), 100);
    assert_eq!(percent_solved("method=ga&n=6&budget=100000", 200), 100);
}

#[test]
fn two_and_three_are_unsolvable_at_once() {
    for (method, n) in iproduct!(
        ["ga", "ga-classic", "hill", "anneal", "min-conflicts", "backtrack", "count"],
        [2, 3]
    ) {
        let board = run(&format!("method={method}&n={n}"));
        assert_eq!((board.outcome, board.evaluations), ("unsolvable", 0));
    }
}

#[test]
fn the_classic_ga_often_stalls_with_few_genomes_left() {
    let runs = over_seeds("method=ga-classic", 200);
    let solved_by =
        |rounds| runs.iter().filter(|it| it.outcome == "solved" && it.rounds <= rounds).count() / 2;
    assert!(
        (45..=65).contains(&solved_by(1000)) && solved_by(100_000) >= 93,
        "{}, {}",
        solved_by(1000),
        solved_by(100_000)
    );
    assert!(runs.iter().all(|it| it.outcome == "solved" || it.distinct.unwrap() <= 10));
}

#[test]
fn the_tuned_ga_needs_few_evaluations() {
    for (n, seeds, most) in [(8, 201, 120), (64, 41, 1900), (256, 11, 7500), (1000, 3, 28_000)] {
        let evaluations = over_seeds(&format!("n={n}"), seeds)
            .iter()
            .map(|it| it.evaluations)
            .sorted()
            .collect_vec();
        assert!(evaluations[seeds / 2] <= most, "{n}: {}", evaluations[seeds / 2]);
    }
}

#[test]
fn hill_climbing_solves_as_often_as_the_textbook_says() {
    assert!(percent_solved("method=hill", 2000).abs_diff(14) <= 2);
    assert!(percent_solved("method=hill&sideways=100", 2000).abs_diff(94) <= 2);
}

#[test]
fn the_counts_are_the_known_ones() {
    let counts = (1..=13).map(|n| run(&format!("method=count&n={n}")).solutions.unwrap());
    assert_eq!(counts.collect_vec(), [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712]);
}

#[test]
fn any_mix_of_parts_runs_or_is_explained() {
    let mixes = iproduct!(
        ["rows", "permutation"],
        ["one-point", "uniform", "pmx", "none"],
        ["change", "swap", "swap-attacked"],
        [
            "best&selection=random&parents=1",
            "distinct&parents=3&children=5",
            "children&population=2&matings=3"
        ]
    );
    for (encoding, crossover, mutation, rest) in mixes {
        match try_run(&format!(
            "n=9&budget=200&encoding={encoding}&crossover={crossover}&mutation={mutation}&survivors={rest}"
        )) {
            Ok(board) => {
                assert_eq!(board.outcome == "solved", is_solution(&board.rows, 9));
                assert!(encoding == "rows" || board.rows.iter().all_unique());
            }
            Err(why) => assert_says(&why.0, "permutation"),
        }
    }
    assert_says(&try_run("population=2&parents=3").unwrap_err().0, "the population is 2");
    assert_says(&try_run("method=count&n=19").unwrap_err().0, "limit for count is 18");
}

#[test]
fn a_run_that_time_has_ended_opens_the_same_from_its_link() {
    thread_local!(static TIME: Cell<f64> = const { Cell::new(0.0) });
    let (mut salon, mut reopened) = (Salon::default(), Salon::default());
    salon.open_link(pairs("method=ga-classic&n=30&seconds=0.05")).unwrap();
    salon.command(Command::Seek(END));
    while salon.is_busy() {
        salon.work(16.0, Deadline::after(5.0, || TIME.replace(TIME.get() + 0.125))).unwrap();
    }
    assert_says(&salon.sentences()[0], "out of time. This is the *best board so far*");
    reopened.open_link(pairs(&link_of(&salon))).unwrap();
    settle(&mut reopened);
    assert_eq!((reopened.board(), reopened.charts()), (salon.board(), salon.charts()));
}
