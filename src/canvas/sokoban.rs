//! Draws a Sokoban scene.

use engine::maze::{Cell, Point, Side};
use engine::sokoban::Piece;
use engine::sokoban::warehouse::Scene;

use super::{Pen, figures};

/// Below this many screen pixels a cell, pieces are plain squares.
const SHAPES_FROM: f64 = 9.0;

pub fn paint(pen: &Pen, scene: &Scene) {
    let (plan, lattice) = (&scene.plan, scene.plan.lattice());

    let cells = pen.cells_in_view(lattice);
    let fill = |colour, is_in: &dyn Fn(Cell) -> bool| {
        for row in cells.chunk_by(|a, b| a + 1 == *b && b % lattice.width() > 0) {
            for run in row.split(|&cell| !is_in(cell)).filter(|run| !run.is_empty()) {
                let (x, y) = lattice.xy(run[0]);
                pen.cells(x, y, run.len(), 1);
            }
        }
        pen.fill(colour);
    };
    let centres = |is_in: &dyn Fn(Cell) -> bool| -> Vec<Point> {
        cells.iter().filter(|&&cell| is_in(cell)).map(|&cell| lattice.centre(cell)).collect()
    };
    let has = |piece| move |cell| plan.has(cell, piece);
    let is_packed = |cell| plan.has(cell, Piece::Box) && plan.has(cell, Piece::Goal);
    let is_dead = |cell| scene.shows_dead && scene.level.is_some_and(|level| level.is_dead(cell));
    fill("floor", &|cell| scene.level.is_none_or(|level| level.is_floor(cell)));
    fill("dead", &is_dead);
    fill("brick", &has(Piece::Wall));
    if pen.cell_size() < SHAPES_FROM {
        fill("goal", &has(Piece::Goal));
        fill("box", &has(Piece::Box));
        fill("packed", &is_packed);
    } else {
        let is_tiled =
            |cell| !plan.has(cell, Piece::Wall) && scene.level.is_none_or(|it| it.is_floor(cell));
        floor(pen, &centres(&is_tiled), &centres(&is_dead), &centres(&has(Piece::Goal)));
        boxes(pen, &centres(&|cell| plan.has(cell, Piece::Box) && !is_packed(cell)), false);
        boxes(pen, &centres(&is_packed), true);
    }
    for centre in plan.all(Piece::Player).map(|cell| lattice.centre(cell)) {
        match scene.heading {
            Some(heading) => {
                figures::robot(pen, centre, heading.step_float(), pen.at_least(0.4, 7.0));
            }
            None => player(pen, centre),
        }
        // The goal's own ring is hidden.
        if lattice.cell_at(centre).is_some_and(has(Piece::Goal)) {
            pen.disc(centre, 0.44);
            pen.stroke("goal", pen.at_least(0.07, 1.5));
        }
    }
    pointers(pen, scene);
}

fn floor(pen: &Pen, tiles: &[Point], dead: &[Point], goals: &[Point]) {
    for &centre in tiles {
        pen.figure(centre, 0.5, &[(-1.0, 1.0), (1.0, 1.0), (1.0, -1.0)]);
    }
    pen.stroke("line", pen.at_least(0.0, 0.6));
    for &centre in dead {
        cross(pen, centre, 0.1);
    }
    pen.stroke("muted", pen.at_least(0.025, 1.0));
    for &centre in goals {
        pen.disc(centre, 0.19);
    }
    pen.stroke("goal", pen.at_least(0.07, 1.5));
}

/// A crate has braces, and one that is in its place a tick.
fn boxes(pen: &Pen, centres: &[Point], is_packed: bool) {
    let (fill, edge) = if is_packed { ("packed", "packed-edge") } else { ("box", "box-edge") };
    for &centre in centres {
        pen.badge(centre, 0.4, 0.09);
    }
    pen.fill_and_stroke(fill, edge, pen.at_least(0.04, 1.0));
    for &centre in centres {
        if is_packed {
            pen.figure(centre, 0.2, &[(-1.0, 0.1), (-0.3, 0.8), (1.0, -0.7)]);
        } else {
            cross(pen, centre, 0.25);
            pen.badge(centre, 0.27, 0.02);
        }
    }
    pen.stroke(edge, pen.at_least(if is_packed { 0.08 } else { 0.03 }, 0.8));
}

fn player(pen: &Pen, centre: Point) {
    let size = pen.at_least(0.36, 5.0);
    let at = |x: f64, y: f64| Point { x: centre.x + x * size, y: centre.y + y * size };
    pen.disc(centre, size);
    pen.fill("player");
    pen.disc(at(-0.34, -0.2), 0.14 * size);
    pen.disc(at(0.34, -0.2), 0.14 * size);
    pen.fill("on-accent");
    pen.figure(centre, size, &[(-0.4, 0.3), (-0.18, 0.47), (0.18, 0.47), (0.4, 0.3)]);
    pen.stroke("on-accent", 0.13 * size);
}

fn pointers(pen: &Pen, scene: &Scene) {
    let centre = |cell: Cell| scene.plan.lattice().centre(cell);
    for &cell in &scene.targets {
        pen.disc(centre(cell), 0.08);
    }
    pen.fill("accent");
    for cell in scene.picked.into_iter().chain(scene.arrow.map(|arrow| arrow.0)) {
        pen.badge(centre(cell), 0.47, 0.13);
    }
    pen.stroke("accent", pen.at_least(0.07, 2.0));
    for &cell in &scene.lost {
        pen.badge(centre(cell), 0.45, 0.12);
        cross(pen, centre(cell), 0.25);
    }
    pen.stroke("fault", pen.at_least(0.1, 2.0));
    if let Some((cell, side)) = scene.arrow {
        let arrow = [
            (0.0, -0.09),
            (0.62, -0.09),
            (0.62, -0.26),
            (0.98, 0.0),
            (0.62, 0.26),
            (0.62, 0.09),
            (0.0, 0.09),
            (0.0, -0.09),
        ];
        pen.turned(centre(cell), Side::step_float(side), 1.0, &arrow);
        pen.fill_and_stroke("accent", "floor", 0.03);
    }
}

fn cross(pen: &Pen, centre: Point, size: f64) {
    pen.figure(centre, size, &[(-1.0, -1.0), (1.0, 1.0)]);
    pen.figure(centre, size, &[(-1.0, 1.0), (1.0, -1.0)]);
}
