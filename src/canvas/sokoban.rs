//! Draws a Sokoban scene.

use engine::maze::{Cell, Lattice, Point, Side};
use engine::number::Count;
use engine::sokoban::Piece;
use engine::sokoban::warehouse::Scene;

use super::axis::Axis;
use super::palette::Rgba;
use super::{Palette, Pen, figures};

/// Below this many screen pixels a cell, pieces are plain squares.
const SHAPES_FROM: f64 = 9.0;

/// A colour, and which cells have it.
type Layer<'a> = (&'static str, &'a dyn Fn(Cell) -> bool);

pub fn paint(pen: &Pen, scene: &Scene) {
    let (plan, lattice) = (&scene.plan, scene.plan.lattice());
    let has = |piece| move |cell| plan.has(cell, piece);
    let is_floor = |cell| scene.level.is_none_or(|level| level.is_floor(cell));
    let is_packed = |cell| plan.has(cell, Piece::Box) && plan.has(cell, Piece::Goal);
    let is_dead = |cell| scene.shows_dead && scene.level.is_some_and(|level| level.is_dead(cell));
    let layers: [Layer; 6] = [
        ("floor", &is_floor),
        ("dead", &is_dead),
        ("brick", &has(Piece::Wall)),
        ("goal", &has(Piece::Goal)),
        ("box", &has(Piece::Box)),
        ("packed", &is_packed),
    ];
    if pen.cell_size() < SHAPES_FROM {
        as_pixels(pen, lattice, &layers);
    } else {
        let cells = pen.cells_in_view(lattice);
        layers[..3].iter().for_each(|&layer| fill(pen, lattice, &cells, layer));
        let centres = |is_in: &dyn Fn(Cell) -> bool| -> Vec<Point> {
            cells.iter().filter(|&&cell| is_in(cell)).map(|&cell| lattice.centre(cell)).collect()
        };
        let is_tiled = |cell| !plan.has(cell, Piece::Wall) && is_floor(cell);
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

/// Each cell takes the colour of the last layer that has it.
fn as_pixels(pen: &Pen, lattice: Lattice, layers: &[Layer; 6]) {
    let (across, down) = Axis::both(pen, lattice);
    let colours = layers.map(|(colour, _)| Palette::rgba(colour));
    let blank = pen.surface.blank();
    let mut pixels = Vec::with_capacity(across.length * down.length);
    let mut row = vec![Rgba::default(); across.length];
    for (y, lines) in down.cells.iter().zip(&down.spans) {
        for (x, span) in across.cells.iter().zip(&across.spans) {
            let top = layers.iter().rposition(|(_, has)| has(y * lattice.width() + x));
            row[span.clone()].fill(top.map_or(blank, |top| colours[top]));
        }
        lines.clone().for_each(|_| pixels.extend_from_slice(&row));
    }
    if !pixels.is_empty() {
        let corner = Point { x: across.first.float(), y: down.first.float() };
        pen.surface.pixels(&pixels, corner, across.length);
    }
}

fn fill(pen: &Pen, lattice: Lattice, cells: &[Cell], (colour, has): Layer) {
    for row in cells.chunk_by(|a, b| a + 1 == *b && b % lattice.width() > 0) {
        for run in row.split(|&cell| !has(cell)).filter(|run| !run.is_empty()) {
            let (x, y) = lattice.xy(run[0]);
            pen.cells(x, y, run.len(), 1);
        }
    }
    pen.fill(colour);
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
