//! What the fast solver promises to its callers. Its parts are tested beside their code.

use std::cell::Cell;

use engine::sokoban::Level;
use engine::sokoban::solve::{Method, Progress, Verdict, solve};

use super::run;

/// The goals must be filled from the back, and the boxes taken out of the heap from its edge.
const STORE: &str = "\
    ##############/\
    #...  ##     #/\
    #...     $ $ #/\
    #...  ## $$  #/\
    #########$ $ #/\
    #@   $   $ $ #/\
    #    #       #/\
    ##############";

fn level(rows: &str) -> Level {
    crate::support::collection(&rows.replace('/', "\n")).entry(1).unwrap().level().unwrap()
}

/// A square room with a grid of boxes, whose goals lie one square down and right.
fn hall(side: usize) -> String {
    let letter = |x: usize, y: usize| match (x.min(y), x.max(y)) {
        (low, high) if low == 0 || high == side - 1 => '#',
        (1, 1) => '@',
        (low, high) if low > 1 && high < side - 2 && x % 2 == y % 2 => ['$', '.'][x % 2],
        _ => ' ',
    };
    (0..side).flat_map(|y| (0..side).map(move |x| letter(x, y)).chain(['/'])).collect()
}

/// A millisecond passes each time that it is read.
fn ticking() -> f64 {
    thread_local!(static NOW: Cell<f64> = const { Cell::new(0.0) });
    NOW.replace(NOW.get() + 1.0)
}

#[test]
fn a_store_room_is_packed_in_order_and_the_same_way_each_time() {
    let report = run(STORE, "solver=fast&budget=20000");
    assert_eq!(report.outcome, Some("solved"));
    assert_eq!(run(STORE, "solver=fast"), report);
}

#[test]
fn it_stops_at_its_budget() {
    let report = run(STORE, "solver=fast&budget=5");
    assert_eq!((report.outcome, report.expanded), (Some("gave-up"), 5));
    assert!(report.reason.unwrap().contains("budget"));
}

#[test]
fn it_stops_at_its_time_even_while_it_prepares() {
    let mut method = Method::default();
    method.seconds.0 = 5;
    let end = solve(level(&hall(48)).into(), &method, ticking, &mut |_| {}).unwrap();
    assert!(matches!(end.verdict, Some(Verdict::GaveUp(why)) if why.contains("time")));
    assert!(end.expanded == 0 && end.milliseconds < 60.0, "{}", end.milliseconds);
}

#[test]
fn it_tells_of_ever_better_positions() {
    let (level, mut packed) = (std::rc::Rc::new(level(&hall(20))), Vec::new());
    let is_goal = |square| level.plan.has(level.cell(square), engine::sokoban::Piece::Goal);
    let mut hear = |it: &Progress| packed.push(it.boxes.iter().filter(|&&it| is_goal(it)).count());
    solve(level.clone(), &Method::default(), ticking, &mut hear).unwrap();
    assert!(packed.is_sorted() && packed.first() < packed.last(), "{packed:?}");
}
