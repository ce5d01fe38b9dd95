//! Hexagons, triangles and rings: their geometry, and everything that is done on them.

use engine::maze::{Brush, Character, Point};
use engine::playground::{Activity, Walk};
use engine::search::cost_value;
use engine::settings::Pairs;
use engine::solve::Promise;
use itertools::{Itertools, iproduct};
use pathfinding::prelude::{bfs, dijkstra, dijkstra_all};

use crate::generators::SHAPES;
use crate::painting::stroke;
use crate::support::{
    assert_says, board, link_of, open, pairs, run, saved_file, searching, settle, solvers, try_run,
};

#[test]
fn neighbours_share_an_edge_and_each_point_lies_in_its_cell() {
    for shape in SHAPES {
        let maze = board(&format!("gen=empty&shape={shape}&size=15x14")).maze;
        let lattice = maze.lattice();
        for cell in (0..lattice.cells()).filter(|&cell| !maze.is_block(cell)) {
            let (centre, corners) = (lattice.centre(cell), lattice.outline(cell));
            assert_eq!(lattice.cell_at(centre), Some(cell));
            for (&(from, face), &(to, _)) in corners.iter().circular_tuple_windows() {
                let outwards = Point { x: to.y - from.y, y: from.x - to.x };
                let across = |share| lattice.cell_at(from.towards(to, 0.5).beyond(outwards, share));
                assert_eq!(
                    (across(-0.1), across(0.1)),
                    (Some(cell), lattice.neighbour(cell, face)),
                    "{shape} {cell} {face:?}"
                );
            }
        }
    }
}

#[test]
fn the_heuristic_never_overestimates_and_is_exact_on_open_floor() {
    for shape in SHAPES {
        let maze = board(&format!("gen=empty&shape={shape}&size=13x14")).maze;
        let lattice = maze.lattice();
        for from in (0..lattice.cells()).filter(|&cell| !maze.is_block(cell)) {
            for (to, (_, steps)) in
                dijkstra_all(&from, |&cell| maze.passages(cell).map(|next| (next, 1_u32)))
            {
                let slack =
                    f64::from(steps) - lattice.fewest_steps(lattice.xy(from), lattice.xy(to));
                assert!(slack >= 0.0 && (slack == 0.0 || shape == "polar"), "{shape} {from} {to}");
            }
        }
    }
}

#[test]
fn every_solver_keeps_its_promise_on_every_shape() {
    for (shape, solver, seed) in iproduct!(&SHAPES[1..], solvers().filter(|&it| it != "jps"), 0..4)
    {
        let link = format!(
            "gen=kruskal&shape={shape}&size=14x12&loops=70&mud=30&seed={seed}&solver={solver}&width=99"
        );
        let (maze, summary) = (board(&link).maze, run(&link).search.unwrap());
        let moves = |&cell: &usize| {
            maze.passages(cell).map(|next| (next, u32::from(maze.terrain()[next]))).collect_vec()
        };
        let cheapest =
            dijkstra(&maze.marks.start, moves, |cell| maze.marks.goals.contains(cell)).unwrap().1;
        assert!(
            summary.path.iter().tuple_windows().all(|(&from, to)| maze.passages(from).contains(to)),
            "{link}"
        );
        let is_promised = searching(&mut open(pairs(&link))).trip().promise() == Promise::Cheapest;
        let excess = summary.cost.unwrap() - f64::from(cheapest);
        assert!(excess >= 0.0 && (excess == 0.0 || !is_promised), "{link}");
    }
}

#[test]
fn what_needs_a_square_grid_says_so() {
    for link in
        ["solver=jps", "moves=8", "heuristic=manhattan", "gen=eller", "view=robot", "export=walls"]
    {
        assert_says(&try_run(pairs(&format!("shape=hex&{link}"))).unwrap_err().0, "square grid");
    }
}

#[test]
fn painting_survives_a_link_and_a_saved_file() {
    for shape in &SHAPES[1..] {
        let mut playground = open(pairs(&format!("shape={shape}&size=9x9&loops=50")));
        for (brush, y) in
            [(Brush::Erase, 2.2), (Brush::Wall, 3.1), (Brush::Mud(4), 4.3), (Brush::Block, 6.4)]
        {
            let before = playground.desk.board().maze.clone();
            stroke(&mut playground, Some(brush), &[(2.0, y), (7.0, y + 0.5)]);
            assert_ne!(before, playground.desk.board().maze, "{shape} {brush:?}");
        }
        let mut saved = Pairs::default();
        saved.put("file", saved_file(&playground));
        for link in [link_of(&playground), saved.link()] {
            assert_eq!(board(&link).maze, playground.desk.board().maze, "{shape}");
        }
    }
}

#[test]
fn every_way_can_be_walked_and_the_walk_travels_in_the_link() {
    for shape in &SHAPES[1..] {
        let link = format!("gen=kruskal&shape={shape}&size=14x14&mode=walk&fog=on");
        let mut trail = String::new();
        for next in &run(&link).search.unwrap().path[1..] {
            let ends_on = |digit: &char| {
                walk(&open(pairs(&format!("{link}&trail={trail}{digit}"))).activity).place().cell
                    == *next
            };
            trail.push("12346789".chars().find(ends_on).unwrap());
        }
        let walked = open(pairs(&link_of(&open(pairs(&format!("{link}&trail={trail}"))))));
        assert!(walk(&walked.activity).is_won(), "{shape}");
        assert!(
            (cost_value(walk(&walked.activity).cost) - run(&link).search.unwrap().cost.unwrap())
                .abs()
                < 1e-9
        );
    }
}

fn walk(activity: &Activity) -> &Walk {
    let Activity::Walking(walk) = activity else { panic!("no walk") };
    walk
}

#[test]
fn the_start_and_the_goal_go_to_the_ends_of_the_longest_path() {
    for shape in SHAPES {
        let mut playground =
            open(pairs(&format!("gen=wilson&shape={shape}&size=7x7&mode=character")));
        let maze = playground.desk.board().maze.clone();
        let cells = (0..maze.lattice().cells()).filter(|&cell| !maze.is_block(cell)).collect_vec();
        let steps = |[from, to]: [&usize; 2]| {
            bfs(from, |&cell| maze.passages(cell), |cell| cell == to).unwrap().len() - 1
        };
        let longest = cells.iter().array_combinations().map(steps).max();
        let character = Character::measure(maze.clone()).finish();
        assert_eq!(
            character.dead_ends,
            cells.iter().filter(|&&cell| maze.passages(cell).count() == 1).count()
        );
        assert!(
            !character.has_loops && Character::measure(board("loops=1").maze).finish().has_loops
        );
        playground.stretch();
        settle(&mut playground);
        assert_eq!(run(&link_of(&playground)).search.unwrap().steps, longest, "{shape}");
    }
}

#[test]
fn the_outline_of_some_cells_winds_once_round_each_of_them_and_round_no_other() {
    for (shape, seed) in iproduct!(SHAPES, 1..20) {
        let maze = board(&format!("gen=empty&shape={shape}&size=15x14&mud=50&seed={seed}")).maze;
        let lattice = maze.lattice();
        let cells = (0..lattice.cells()).filter(|&cell| !maze.is_block(cell)).collect_vec();
        let chosen = cells
            .iter()
            .copied()
            .filter(|&cell| (maze.terrain()[cell] > 1) != (cell % seed == 0))
            .collect_vec();
        let lines = lattice.outline_of_all(&chosen);
        for cell in cells {
            let Point { x, y } = lattice.centre(cell);
            let crossing = |(from, to): (&Point, &Point)| {
                let is_right = from.towards(*to, (y - from.y) / (to.y - from.y)).x > x;
                i32::from(is_right) * (i32::from(to.y > y) - i32::from(from.y > y))
            };
            let edges = lines.iter().flat_map(|line| line.iter().circular_tuple_windows());
            let winding: i32 = edges.map(crossing).sum();
            assert_eq!(winding, i32::from(chosen.contains(&cell)), "{shape} {seed} {cell}");
        }
    }
}
