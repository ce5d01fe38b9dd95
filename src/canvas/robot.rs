//! Draws the robot in the true maze, and its map as a graph.

use engine::maze::{Cell, Maze, Point, Side};
use engine::number::Count;
use engine::robot::arena::{OfMap, OfMaze};
use engine::robot::rover::{ANGLES, RADIUS, Rover};
use engine::robot::{Edge, Expedition, Map, Outcome};

use super::maze::paint;
use super::{Pen, figures};

/// The cell sizes, in screen pixels, from which the graph and its labels fit.
const GRAPH_FROM: f64 = 11.0;
const LABELS_FROM: f64 = 20.0;

pub fn truth(pen: &Pen, picture: &OfMaze) {
    let (maze, trip) = (picture.maze, picture.trip);

    paint(pen, picture);
    if let Some(rover) = &trip.rover {
        return real(pen, rover, trip);
    }
    let (heading, centre) =
        (trip.heading.unwrap_or(Side::North), maze.lattice().centre(trip.map.here));
    // A ray ends in a dot on a wall, and runs on through an opening.
    for side in [heading.anticlockwise(), heading, heading.clockwise()] {
        let is_open = maze.passage(trip.map.here, side).is_some();
        pen.turned(
            centre,
            side.step_float(),
            if is_open { 0.95 } else { 0.5 },
            &[(0.0, 0.0), (1.0, 0.0)],
        );
        if !is_open {
            pen.disc(along(centre, side, 0.5), 0.05);
        }
    }
    pen.stroke("path", pen.at_least(0.06, 1.0));
    finish(pen, trip);
}

/// Each ray is as long as its sensor's reading.
fn real(pen: &Pen, rover: &Rover, trip: &Expedition) {
    let eye = rover.chassis.point(rover.overhang(), 0.0);
    for (angle, reading) in ANGLES.into_iter().zip(rover.readings) {
        pen.line([eye, eye.beyond(rover.chassis.direction(angle), reading)]);
    }
    pen.stroke("path", pen.at_least(0.03, 1.0));
    pen.line([rover.chassis.at, eye]);
    pen.stroke("player", pen.at_least(0.06, 1.0));
    figures::on_wheels(pen, &rover.chassis, RADIUS);
    if let Some(Outcome::Lost(_)) = trip.outcome {
        figures::alarm(pen, rover.chassis.at);
    }
}

pub fn map(pen: &Pen, maze: &Maze, trip: &Expedition) {
    let (map, lattice) = (&trip.map, trip.map.lattice);

    if pen.cell_size() < GRAPH_FROM {
        paint(pen, &OfMap(maze, trip));
        return finish(pen, trip);
    }
    pen.cells(0, 0, lattice.width(), lattice.height());
    pen.fill_and_stroke("floor", "line", pen.at_least(0.0, 1.0));
    let cells = pen.cells_in_view(lattice);
    let kept = trip.notes();
    for &cell in
        cells.iter().filter(|&&cell| trip.rover.is_some() && trip.is_wrong_about(maze, cell))
    {
        pen.badge(lattice.centre(cell), 0.44, 0.1);
    }
    pen.fill_and_stroke("guess-over", "fault", pen.at_least(0.04, 1.0));
    corridors(pen, map, &cells);
    let nodes = || cells.iter().copied().filter(|&cell| map.is_node(cell));
    nodes().for_each(|cell| pen.disc(lattice.centre(cell), 0.11));
    pen.fill("wall");
    let is_in_view = |cell: &Cell| cells.binary_search(cell).is_ok();
    for cell in kept.stack.iter().rev().take(5000).map(|entry| entry.0).filter(is_in_view) {
        pen.badge(lattice.centre(cell), 0.16, 0.05);
    }
    pen.fill_and_stroke("frontier", "frontier-edge", pen.at_least(0.03, 1.0));
    if !kept.flood.is_empty() {
        pen.font("ink", 500, pen.at_least(0.26, 8.0));
        for &cell in cells.iter().filter(|&&cell| kept.flood[cell] < u32::MAX) {
            let corner = along(along(lattice.centre(cell), Side::North, 0.25), Side::West, 0.24);
            pen.text(&kept.flood[cell].to_string(), corner, 0.5);
        }
    } else if pen.cell_size() >= LABELS_FROM {
        let edge = |cell, side| edge_from(map, cell, side, &is_in_view);
        let edges =
            cells.iter().flat_map(|&cell| [Side::East, Side::South].map(|side| edge(cell, side)));
        labels(pen, map, &edges.flatten().filter(|edge| edge.visits > 0).collect::<Vec<_>>());
    }
    finish(pen, trip);
}

/// The edge that leaves a node by `side`, or that comes into view at `cell` from a node beyond it.
fn edge_from(
    map: &Map,
    cell: Cell,
    side: Side,
    is_in_view: &dyn Fn(&Cell) -> bool,
) -> Option<Edge> {
    let mut node = cell;
    while !map.is_node(node) {
        map.visits(node, side.opposite())?;
        node = Some(map.lattice.across(node, side.opposite())).filter(|it| !is_in_view(it))?;
    }
    map.edge(node, side)
}

/// Thin if driven once and thick if more, with an arrow on each open edge.
fn corridors(pen: &Pen, map: &Map, cells: &[Cell]) {
    for (times, colour, width) in [(2, "arrow", 0.13), (1, "arrow", 0.045), (0, "path", 0.045)] {
        for (&cell, side) in cells.iter().flat_map(|cell| Side::ALL.map(|side| (cell, side))) {
            let arrow = [(0.0, 0.0), (0.42, 0.0), (0.31, -0.1), (0.42, 0.0), (0.31, 0.1)];
            let shape: &[_] = if times == 0 { &arrow } else { &[(0.0, 0.0), (0.5, 0.0)] };
            if map.visits(cell, side).is_some_and(|visits| visits.min(2) == times) {
                pen.turned(map.lattice.centre(cell), side.step_float(), 1.0, shape);
            }
        }
        pen.stroke(colour, pen.at_least(width, 1.0));
    }
}

/// The length on one side of an edge, and the visits on the other.
fn labels(pen: &Pen, map: &Map, edges: &[Edge]) {
    for (colour, weight, across) in [("muted", 400, -0.2), ("ink", 700, 0.24)] {
        pen.font(colour, weight, pen.at_least(0.22, 8.0));
        for edge in edges {
            let middle = along(map.lattice.centre(edge.from), edge.side, edge.length.float() / 2.0);
            let aside = if edge.side == Side::East { Side::South } else { Side::East };
            let text =
                if across < 0.0 { edge.length.to_string() } else { format!("×{}", edge.visits) };
            pen.text(&text, along(middle, aside, across), 0.5);
        }
    }
}

fn finish(pen: &Pen, trip: &Expedition) {
    let (heading, lattice) = (trip.heading.unwrap_or(Side::North), trip.map.lattice);
    let believed =
        trip.rover.as_ref().map_or(lattice.centre(trip.map.here), |rover| rover.odometer);
    let heading =
        trip.rover.as_ref().map_or(heading.step_float(), |rover| rover.chassis.direction(0.0));
    figures::robot(pen, believed, heading, pen.at_least(0.28, 7.0));
}

fn along(from: Point, side: Side, distance: f64) -> Point {
    from.beyond(side.step_float(), distance)
}
