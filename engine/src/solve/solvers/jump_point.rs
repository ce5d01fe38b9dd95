use super::{NONE, Promise, Solver};
use crate::Result;
use crate::error::refuse;
use crate::search::{Line, Order, Rules, Score, Textbook, graph_search, search_unseen};
use crate::solve::jumps::Jumps;
use crate::solve::{Corners, Ground, Method, Moves};

pub const SOLVER: Solver = Solver {
    name: "jps",
    label: "Jump point search",
    about: "A* that does not stop at every cell. On an even grid many paths tie, so it runs \
            straight on until a corner opens a way that no tied path could take.",
    score: Score::F,
    settings: &["ties"],
    jumps: true,
    promise: |_| Promise::Cheapest,
    check,
    pseudocode: |method| {
        let jumping = |line: (Line, &'static str)| match line.0 {
            Line::Expand => (line.0, "  for each jump point in sight:"),
            _ => line,
        };
        rules(method).pseudocode().into_iter().map(jumping).collect()
    },
    run: |watcher, search, trip| {
        Box::pin(async {
            graph_search(watcher, search, &Jumps::new(trip), rules(&trip.method)).await
        })
    },
    unseen: Some(|search, trip| search_unseen(search, &Jumps::new(trip), rules(&trip.method))),
    ..NONE
};

fn rules(method: &Method) -> Rules {
    Rules::new(Order::Lowest(Score::F), Textbook::Default, method.ties())
}

fn check(ground: &Ground, method: &Method) -> Result<()> {
    let obstacle = if method.moves == Moves::Eight && method.corners != Corners::Both {
        "when corners may be cut: its jumps assume that a diagonal needs both cells beside it"
    } else if ground.sightlines.get().is_some() {
        // An earlier query on this ground has passed the checks below.
        return Ok(());
    } else if ground.maze.has_thin_walls() {
        "to a maze with thin walls: it finds its turning points at the corners of solid blocks"
    } else if ground.has_mud {
        "to a maze with mud: it skips cells on the grounds that every step costs the same"
    } else {
        return Ok(());
    };
    refuse!("Jump point search (solver jps) does not apply {obstacle}. A* works here.")
}
