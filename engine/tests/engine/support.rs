//! Shorthands that the tests share.

use std::cell::RefCell;
use std::collections::BTreeMap;

use engine::board::{Board, Draft};
use engine::lab::{self, MazeReport, Report};
use engine::opening::{Contents, File};
use engine::playground::{Activity, Playground, Searching};
use engine::session::{Session, Storage};
use engine::settings::{Choice, Pairs};
use engine::sokoban::files::Collection;
use engine::solve::{Solver, Summary};
use engine::stepping::{Chore, Deadline, unbroken};
use engine::view::View;
use proptest::test_runner::{Config, RngSeed};

/// The same cases on every run, so that a failure can be repeated.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn solvers() -> impl Iterator<Item = &'static str> + Clone {
    <&Solver>::ALL.iter().map(|solver| solver.name()).filter(|&name| name != "none")
}

pub fn pairs(link: &str) -> Pairs {
    Pairs::from_link(link).unwrap()
}

/// A link's settings with a grid, in which `/` ends a row.
pub fn on_grid(grid: &str, link: &str) -> Pairs {
    let mut pairs = pairs(link);
    pairs.put("file", grid.replace('/', "\n"));
    pairs
}

pub fn try_run(pairs: Pairs) -> engine::Result<MazeReport> {
    match lab::run(pairs, || 0.0)? {
        Report::Maze(report) => Ok(report),
        other => panic!("{other:?}"),
    }
}

pub fn run(link: &str) -> MazeReport {
    try_run(pairs(link)).unwrap()
}

pub fn solve(grid: &str, link: &str) -> Summary {
    try_run(on_grid(grid, link)).unwrap().search.unwrap()
}

pub fn link_of(session: &dyn Session) -> String {
    session.pairs().unwrap().link()
}

pub fn board(link: &str) -> Board {
    Draft::take(&mut pairs(link)).and_then(Draft::build).unwrap()
}

pub fn open(pairs: Pairs) -> Playground {
    let mut playground = Playground::default();
    playground.open_link(pairs).unwrap();
    settle(&mut playground);
    playground
}

/// Plays the parts of the page and of its worker, until all is done.
pub fn settle(session: &mut dyn Session) {
    for _ in 0..10 {
        session.work(16.0, Deadline::NEVER).unwrap();
        if let Some(job) = session.job().cloned() {
            let session = RefCell::new(&mut *session);
            lab::work(&job.0, || 0.0, &|message| session.borrow_mut().hear(message).unwrap());
        }
    }
    assert!(!session.is_busy(), "{} never comes to rest", link_of(session));
}

#[derive(Default)]
pub struct Memory(RefCell<BTreeMap<String, String>>);

impl Storage for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> bool {
        self.0.borrow_mut().insert(key.into(), text.into());
        true
    }

    fn remove(&self, key: &str) {
        self.0.borrow_mut().remove(key);
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        self.0.borrow().keys().filter_map(|key| Some(key.strip_prefix(prefix)?.into())).collect()
    }
}

pub fn searching(playground: &mut Playground) -> &mut Searching {
    let Activity::Searching(searching) = &mut playground.activity else { panic!("no search") };
    searching
}

#[track_caller]
pub fn assert_says(text: &str, words: &str) {
    assert!(text.contains(words), "“{text}” does not say “{words}”");
}

/// Each is a name and a text.
pub fn open_files(
    session: &mut dyn Session,
    view: View,
    files: &[(&str, &str)],
) -> engine::Result<String> {
    let files: Vec<File> =
        files.iter().map(|&(name, text)| File { name: name.into(), text: text.into() }).collect();
    in_gasps(async move { Contents::read(&files, view).await })?.open_in(session)
}

/// Runs a chore as a page with no time to spare would, pausing at every breath.
pub fn in_gasps<T>(work: impl Future<Output = T> + 'static) -> T {
    let mut chore = Chore::new(work);
    while !chore.work(Deadline::after(0.0, || 0.0)) {}
    chore.outcome.unwrap()
}

pub fn saved_file(session: &dyn Session) -> String {
    in_gasps(session.pairs_at_leisure().unwrap()).saved_file()
}

pub fn collection(text: &str) -> Collection {
    unbroken(Collection::read(text)).unwrap()
}
