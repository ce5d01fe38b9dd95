//! Berkeley's Pacman layouts.

use super::lines::{Line, body, each, filled};
use super::sketch::{SOLID, Sketch, Symbol};
use crate::Result;
use crate::maze::Maze;

pub async fn read(lines: &[Line<'_>]) -> Result<Option<Maze>> {
    let rows = || filled(body(lines));
    let mut has_wall = false;
    each(&mut rows(), &mut |_, row| {
        has_wall = has_wall || row.text.contains('%');
        Ok(())
    })
    .await?;
    if !has_wall || rows().any(|row| row.text.contains('#')) {
        return Ok(None);
    }
    let width = rows().map(|row| row.text.trim_end().chars().count()).max().unwrap_or(0);
    let mut sketch = Sketch::new(width, rows().count())?;
    each(&mut rows(), &mut |y, row| read_row(&mut sketch, y, &row)).await?;
    if sketch.keys.len() == 1 {
        std::mem::swap(&mut sketch.keys, &mut sketch.goals);
    }
    sketch.finish().map(Some)
}

fn read_row(sketch: &mut Sketch, y: usize, row: &Line) -> Result<()> {
    for (x, letter) in row.text.chars().enumerate() {
        let symbol = match letter {
            '%' => SOLID,
            'P' | 'p' => Symbol::Start,
            '.' => Symbol::Key,
            _ => continue,
        };
        sketch.put(x, y, symbol, row)?;
    }
    Ok(())
}
