//! The `.num` files of the mms simulator: a line `X Y N E S W` for each cell, from the bottom left.

use super::lines::{Line, body, each, filled};
use super::sketch::Sketch;
use crate::Result;
use crate::error::refuse;
use crate::maze::{Maze, Side};

pub async fn read(lines: &[Line<'_>]) -> Result<Option<Maze>> {
    let is_header = |line: &Line| line.text.trim_start().starts_with(['X', 'x']);
    let mut rows = filled(body(lines)).skip_while(is_header);
    if rows.clone().next().and_then(|row| numbers(&row)).is_none_or(|first| !is_sound(&first)) {
        return Ok(None);
    }
    let (mut width, mut height) = (0, 0);
    each(&mut rows.clone(), &mut |_, row| {
        if let Some([x, y, ..]) = numbers(&row) {
            (width, height) = (width.max(x.saturating_add(1)), height.max(y.saturating_add(1)));
        }
        Ok(())
    })
    .await?;
    let maze = fill(width, height, &mut rows).await;
    // Up to 2x2 it could be a matrix six wide, unless it is a faultless maze.
    if width.max(height) > 2 { maze.map(Some) } else { Ok(maze.ok()) }
}

fn numbers(line: &Line) -> Option<[usize; 6]> {
    let mut fields = line.text.split([' ', '\t', ',', ';', '"']).filter(|field| !field.is_empty());
    let mut numbers = [0; 6];
    for number in &mut numbers {
        *number = fields.next()?.parse().ok()?;
    }
    fields.next().is_none().then_some(numbers)
}

fn is_sound(numbers: &[usize; 6]) -> bool {
    numbers[2..].iter().all(|&wall| wall <= 1)
}

async fn fill(
    width: usize,
    height: usize,
    rows: &mut dyn Iterator<Item = Line<'_>>,
) -> Result<Maze> {
    let mut sketch = Sketch::new(width, height)?;
    let mut is_given = vec![false; width * height];
    each(rows, &mut |_, row| read_cell(&row, &mut sketch.maze, &mut is_given)).await?;
    if let Some(cell) = is_given.iter().position(|given| !given) {
        let (x, y) = sketch.maze.lattice().xy(cell);
        refuse!("The file has no line for the cell {x} {}.", height - 1 - y);
    }
    Ok(sketch.finish_as_contest())
}

fn read_cell(row: &Line, maze: &mut Maze, is_given: &mut [bool]) -> Result<()> {
    let Some([x, y, walls @ ..]) = numbers(row).filter(is_sound) else {
        return Err(row.error("should be X Y N E S W, with 0 or 1 for each wall"));
    };
    let lattice = maze.lattice();
    let cell = (lattice.height() - 1 - y) * lattice.width() + x;
    if std::mem::replace(&mut is_given[cell], true) {
        return Err(row.error(format!("gives the cell {x} {y} a second time")));
    }
    for (side, wall) in Side::ALL.into_iter().zip(walls) {
        let is_settled = lattice.neighbour(cell, side).is_none_or(|next| is_given[next]);
        if is_settled && maze.has_wall(cell, side) != (wall == 1) {
            let side = side.letter();
            return Err(row.error(format!("disagrees with what lies to its {side} about the wall")));
        }
        maze.set_wall(cell, side, wall == 1);
    }
    Ok(())
}
