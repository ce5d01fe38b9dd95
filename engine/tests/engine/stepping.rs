//! The timeline: any way of getting to a step shows the same thing.

use std::cell::Cell;

use engine::generate::Generator;
use engine::playground::{Activity, Playground};
use engine::queens::salon::Salon;
use engine::robot::Kind;
use engine::robot::arena::Arena;
use engine::search::Event;
use engine::session::Session;
use engine::settings::Choice;
use engine::stepping::{Command, Deadline, END, Grain};
use itertools::{Itertools, iproduct};

use crate::support::{link_of, on_grid, open, pairs, searching, settle, solvers};

const BLOCKS: &str = "S..#..K/.#...#./...#.../.#.#.#G";

/// Everything that the board and the panels show, but for the time taken.
fn everything(playground: &Playground) -> String {
    let picture = playground.activity.picture(playground.desk.board());
    let cells = 0..picture.maze().lattice().cells();
    let cells = cells.map(|cell| (picture.tint(cell), picture.detail(cell))).collect_vec();
    let panels = match &playground.activity {
        Activity::Searching(it) => {
            let counters = (it.search().expanded, it.search().generated);
            format!("{:?}", (it.sentences(), it.frontier(99), counters, it.event()))
        }
        Activity::Building(player) => {
            let run = player.shown().1;
            format!("{:?}", (run.event(), (player.shown().0.generator.entries)(run.state(), 9)))
        }
        _ => panic!("nothing to step through"),
    };
    format!("{:?}", (picture.maze(), cells, picture.trails(), picture.cursor(), panels))
}

fn after(playground: &mut Playground, command: Command) -> String {
    playground.command(command);
    settle(playground);
    everything(playground)
}

fn assert_reversible(mut playground: Playground, name: &str) {
    let length = playground.timeline().unwrap().length;
    let mut forwards = vec![everything(&playground)];
    forwards.extend((0..length).map(|_| after(&mut playground, Command::Forward)));
    assert!(forwards.iter().dedup().count() > 1, "{name} shows nothing");
    for step in (0..forwards.len() - 1).rev() {
        assert_eq!(after(&mut playground, Command::Back), forwards[step], "{name}, step {step}");
    }
    for (step, expected) in (0..).zip(&forwards).step_by(7) {
        assert_eq!(after(&mut playground, Command::Seek(END)), forwards[forwards.len() - 1]);
        assert_eq!(&after(&mut playground, Command::Seek(step)), expected, "{name}, step {step}");
        let linked = open(pairs(&link_of(&playground)));
        assert_eq!(&everything(&linked), expected, "{name}, the link to step {step}");
    }
}

#[test]
fn every_step_of_every_solver_is_the_same_backwards_and_by_link() {
    for (solver, grain) in iproduct!(solvers(), Grain::ALL) {
        let link = format!("solver={solver}&order=random&width=2&by={}", grain.name());
        assert_reversible(open(on_grid(BLOCKS, &link)), &link);
    }
}

#[test]
fn every_step_of_every_generator_is_the_same_backwards_and_by_link() {
    let generators = <&Generator>::ALL.iter().filter(|&&it| it != Generator::EMPTY);
    for (generator, grain) in iproduct!(generators, Grain::ALL) {
        let link =
            format!("mode=build&size=5x4&loops=50&gen={}&by={}", generator.name(), grain.name());
        assert_reversible(open(pairs(&link)), &link);
    }
}

fn assert_jumps_like_steps(link: &str) {
    let mut stepped = open(pairs(link));
    let length = stepped.timeline().unwrap().length;
    for step in 1..=length {
        stepped.command(Command::Forward);
        settle(&mut stepped);
        if step % 23 == 0 || step == length {
            let jumped = open(pairs(&format!("{link}&step={step}")));
            assert_eq!(everything(&jumped), everything(&stepped), "{link}, step {step}");
        }
    }
}

#[test]
fn a_long_jump_lands_where_single_steps_do() {
    let (solvers, books) = (["bfs", "dfs", "astar"], ["none", "aima", "cs188", "cs50"]);
    for (solver, book, grain) in iproduct!(solvers, books, Grain::ALL) {
        let link = format!(
            "gen=scatter&size=14x12&density=10&mud=30&moves=8&solver={solver}&textbook={book}&by={}",
            grain.name()
        );
        assert_jumps_like_steps(&link);
    }
}

#[test]
fn a_jump_in_a_build_lands_where_single_steps_do() {
    for (generator, grain) in iproduct!(["kruskal", "eller", "binary-tree", "prim"], Grain::ALL) {
        assert_jumps_like_steps(&format!(
            "gen={generator}&size=70x5&mode=build&by={}",
            grain.name()
        ));
    }
}

#[test]
fn interleaved_runs_do_not_disturb_each_other() {
    let start = || open(pairs("size=9x9&loops=60&keys=2&order=random&solver=dfs"));
    let (mut first, mut second) = (start(), start());
    for _ in 0..50 {
        assert_eq!(after(&mut first, Command::Forward), after(&mut second, Command::Forward));
    }
}

/// A clock that gains a millisecond each time it is read.
fn hurried() -> Deadline {
    thread_local!(static TIME: Cell<f64> = const { Cell::new(0.0) });
    Deadline::after(3.0, || TIME.replace(TIME.get() + 1.0))
}

#[test]
fn a_long_seek_shows_progress_and_stops_at_once() {
    let mut playground = open(pairs("size=30x30&solver=ids&step=5"));
    playground.set("moves", "8").unwrap();
    playground.command(Command::Seek(END));
    playground.work(16.0, hurried()).unwrap();
    assert!(playground.timeline().unwrap().progress.is_some());
    playground.command(Command::Stop);
    playground.work(16.0, hurried()).unwrap();
    assert!(!playground.is_busy());
}

#[test]
fn play_takes_as_many_steps_as_the_time_pays_for() {
    let mut playground = open(pairs("speed=20"));
    playground.command(Command::Play);
    for _ in 0..10 {
        playground.work(25.0, Deadline::NEVER).unwrap();
    }
    assert_eq!(playground.timeline().unwrap().playback.step.0, 5);
}

#[test]
fn a_cell_leads_to_the_step_that_expands_it() {
    let mut playground = open(on_grid("..S..G", "solver=astar"));
    searching(&mut playground).seek_expansion(4);
    settle(&mut playground);
    let shown = searching(&mut playground);
    assert_eq!((shown.event(), shown.search().expanded), (Event::Take, 3));
    shown.seek_expansion(0);
    assert!(playground.work(0.0, Deadline::NEVER).unwrap_err().0.contains("never expands"));
}

#[test]
fn the_other_views_too_are_the_same_backwards() {
    fn check<S: Session + Default>(link: &str, look: fn(&S) -> String) {
        let mut session = S::default();
        session.open_link(pairs(link)).unwrap();
        settle(&mut session);
        let mut after = |command| {
            session.command(command);
            settle(&mut session);
            look(&session)
        };
        let forwards = (0..60).map(|_| after(Command::Forward)).collect_vec();
        assert!(forwards.iter().dedup().count() > 10, "{link}");
        for (step, expected) in forwards.iter().enumerate().rev() {
            assert_eq!(&after(Command::Seek(step as u64 + 1)), expected, "{link}");
        }
    }
    for method in ["ga", "ga-classic", "hill&restarts=9", "anneal", "min-conflicts", "backtrack"] {
        check::<Salon>(&format!("view=queens&n=24&by=line&method={method}"), |it| {
            format!("{:?}", (it.board(), it.sentences()))
        });
    }
    for (kind, wheels) in iproduct!(<&Kind>::ALL, ["on", "off"]) {
        check::<Arena>(
            &format!(
                "view=robot&size=140x140&task=reach&by=line&wheels={wheels}&budget=5000&strategy={}",
                kind.name()
            ),
            |it| {
                let (mission, run) = it.player.shown();
                format!(
                    "{:?}",
                    (
                        mission.sentence(run.state(), run.event()),
                        run.state().rover.as_ref().map(|it| &it.chassis)
                    )
                )
            },
        );
    }
}
