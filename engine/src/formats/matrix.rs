//! Zeros and ones, as spreadsheets and Python print them.

use super::lines::{Line, body, each};
use super::sketch::Sketch;
use crate::Result;
use crate::maze::{BLOCK, FLOOR, Maze};

pub async fn read(lines: &[Line<'_>]) -> Result<Option<Maze>> {
    let given = || body(lines).iter().flat_map(split_rows);
    let mut cells = Vec::new();
    given().find(|row| {
        add_cells(row.text, &mut cells);
        !cells.is_empty()
    });
    let width = cells.len();
    if width == 0 || !cells.drain(..).all(|cell| cell.is_ascii_digit()) {
        return Ok(None);
    }
    // Each row's line, and where it ends among the cells.
    let (mut rows, mut has_zero) = (Vec::new(), false);
    each(&mut given(), &mut |_, row| {
        let start = cells.len();
        add_cells(row.text, &mut cells);
        has_zero = has_zero || cells[start..].contains(&b'0');
        rows.extend((cells.len() > start).then_some((row, cells.len())));
        Ok(())
    })
    .await?;
    // A zero is in no other format, so with one this is a matrix even if it has a fault.
    if !has_zero && cells.iter().any(|&cell| cell != b'1') {
        return Ok(None);
    }
    let mut sketch = Sketch::new(width, rows.len())?;
    each(&mut rows.iter().map(|row| row.0), &mut |y, row| {
        let terrain = &mut sketch.maze.terrain_mut()[y * width..][..width];
        fill(terrain, &cells[y * width..rows[y].1]).map_err(|why| row.error(why))
    })
    .await?;
    sketch.finish().map(Some)
}

fn fill(terrain: &mut [u8], row: &[u8]) -> std::result::Result<(), String> {
    if let Some(odd) = row.iter().position(|cell| !matches!(cell, b'0' | b'1')) {
        let cell = String::from_utf8_lossy(&row[odd..]).chars().next().unwrap_or_default();
        return Err(format!("has “{cell}”, and a matrix takes only 0 and 1"));
    } else if row.len() != terrain.len() {
        return Err(format!("has {} cells, and the first row has {}", row.len(), terrain.len()));
    }
    for (terrain, &cell) in terrain.iter_mut().zip(row) {
        *terrain = if cell == b'1' { BLOCK } else { FLOOR };
    }
    Ok(())
}

/// Brackets can put several rows on a line, after a name such as `maze =` or `array(`.
fn split_rows<'a>(line: &Line<'a>) -> impl Iterator<Item = Line<'a>> {
    let (number, text) = (line.number, line.text);
    let bracket = text.find('[').into_iter().chain(text.find('{')).min();
    let rows = text[bracket.unwrap_or(0)..].split(']').flat_map(|part| part.split('}'));
    rows.map(move |text| Line { number, text })
}

/// Each digit is a cell, but for the `.0` and `e+00` that floating-point arrays print.
fn add_cells(row: &str, cells: &mut Vec<u8>) {
    let mut number = cells.len();
    for place in 0..=row.len() {
        match row.as_bytes().get(place) {
            None | Some(b',' | b';' | b'\t' | b' ' | b'[' | b'(' | b')' | b'{' | b'"' | b'\'') => {
                if let [_, b'.' | b'e' | b'E', zeros @ ..] = &cells[number..]
                    && zeros.iter().all(|it| matches!(it, b'0' | b'e' | b'E' | b'+'))
                {
                    cells.truncate(number + 1);
                }
                number = cells.len();
            }
            Some(&byte) => cells.push(byte),
        }
    }
}
