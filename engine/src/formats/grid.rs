//! The plain grid: a character for each cell.

use itertools::Itertools;

use super::lines::{Line, body, each, filled};
use super::sketch::{SOLID, Sketch, Symbol};
use crate::Result;
use crate::error::quoted;
use crate::maze::{FLOOR, Maze};
use crate::stepping::breathe;

const ALLOWED: &str = "A grid takes # or █ for a block, a space or . for floor, 1 to 9 for a cost, \
                       S or A for the start, G or B for a goal, and K for a key";

const AMBIGUOUS: &str =
    "is blank, which could be a row of floor or just a gap. Delete it, or fill it with dots";

pub async fn read(lines: &[Line<'_>]) -> Result<Maze> {
    let has_title = filled(lines).next().is_some_and(|line| line.is_prose());
    let lines = if body(lines).is_empty() { lines } else { body(lines) };
    let layout = Layout::of(lines).await;
    let rows = match layout {
        Layout::Spaced => spaced_rows(lines)?,
        _ => marked_rows(lines, layout, has_title)?,
    };
    let mut width = 0;
    each(&mut rows.iter().copied(), &mut |_, row| {
        width = width.max(layout.cells(row.text).count());
        Ok(())
    })
    .await?;
    if layout == Layout::Spaced {
        width = width_inside_right_wall(&rows).unwrap_or(width);
    }
    let mut sketch = Sketch::new(width, rows.len())?;
    each(&mut rows.into_iter(), &mut |y, row| read_row(&mut sketch, layout, y, &row)).await?;
    sketch.finish()
}

fn read_row(sketch: &mut Sketch, layout: Layout, y: usize, row: &Line) -> Result<()> {
    for (x, text) in (0..sketch.maze.lattice().width()).zip(layout.cells(row.text)) {
        let Some(symbol) = symbol(text) else {
            let text = quoted(&text.chars().map(char::escape_debug).join(""));
            return Err(row.error(format!("has {text} in column {}. {ALLOWED}", x + 1)));
        };
        sketch.put(x, y, symbol, row)?;
    }
    Ok(())
}

#[inline(always)]
fn symbol(text: &str) -> Option<Symbol> {
    Some(match text.as_bytes() {
        b"#" => SOLID,
        b"" | b" " | b"." => Symbol::Terrain(FLOOR),
        [cost @ b'1'..=b'9'] => Symbol::Terrain(cost - b'0'),
        b"S" | b"s" | b"A" | b"a" => Symbol::Start,
        b"G" | b"g" | b"B" | b"b" => Symbol::Goal,
        b"K" | b"k" => Symbol::Key,
        _ if text == "█" => SOLID,
        // Web pages and word processors turn spaces into unbreakable ones.
        _ if text == "\u{a0}" => Symbol::Terrain(FLOOR),
        _ => return None,
    })
}

#[derive(Clone, Copy, PartialEq)]
enum Layout {
    /// Spaces are floor, so all of them count.
    Spaced,
    /// Dots are floor, so spaces around a row are only margin.
    Dotted,
    Separated(char),
}

impl Layout {
    async fn of(lines: &[Line<'_>]) -> Self {
        let rows = || filled(lines).map(|line| line.text.trim());
        let separates = |&mark: &char| rows().all(|row| row.contains(mark));
        let has_dots = rows().any(|row| row.contains('.'));
        if let Some(separator) = [',', ';', '\t'].into_iter().find(separates) {
            Self::Separated(separator)
        } else if has_dots && rows().all(|row| !row.contains(' ')) {
            Self::Dotted
        } else if has_dots && are_spread(lines).await {
            Self::Separated(' ')
        } else {
            Self::Spaced
        }
    }

    fn cells(self, row: &str) -> impl Iterator<Item = &str> {
        let (mut rest, separator) = match self {
            Self::Spaced => (row.trim_end_matches('\t'), None),
            Self::Dotted => (row.trim(), None),
            Self::Separated(' ') => (row.trim(), Some(' ')),
            Self::Separated(separator) => (row, Some(separator)),
        };
        std::iter::from_fn(
            #[inline(always)]
            move || {
                let first = rest.chars().next()?;
                let cell;
                if let Some(separator) = separator {
                    (cell, rest) = rest.split_once(separator).unwrap_or((rest, ""));
                    return Some(cell.trim_matches([' ', '"']));
                }
                (cell, rest) = rest.split_at(first.len_utf8());
                Some(cell)
            },
        )
    }
}

/// Whether every row has a space between each two cells.
async fn are_spread(lines: &[Line<'_>]) -> bool {
    for row in filled(lines) {
        if row.text.trim().split(' ').any(|cell| cell.chars().count() != 1) {
            return false;
        }
        breathe().await;
    }
    true
}

/// A spreadsheet's empty row is floor, unless dots are, or it may only set a title apart.
fn marked_rows<'a>(lines: &[Line<'a>], layout: Layout, has_title: bool) -> Result<Vec<Line<'a>>> {
    let has_dots = lines.iter().any(|line| line.text.contains('.'));
    let is_empty = |row: &Line| layout.cells(row.text).all(str::is_empty);
    let rows: Vec<Line> = filled(lines).filter(|row| !(has_dots && is_empty(row))).collect();
    match rows.first() {
        Some(first) if has_title && is_empty(first) => Err(first.error(AMBIGUOUS)),
        _ => Ok(rows),
    }
}

/// Where spaces are floor, an empty line could be a row of floor that an editor has trimmed.
fn spaced_rows<'a>(lines: &[Line<'a>]) -> Result<Vec<Line<'a>>> {
    let width = filled(lines).map(|line| line.text.trim_end().chars().count()).max().unwrap_or(0);
    let is_row = |line: &Line| !line.is_blank() || line.text.len() >= width;
    let rows: Vec<Line> = lines.iter().copied().filter(is_row).collect();
    let gaps = || rows.windows(2).filter(|pair| pair[1].number > pair[0].number + 1);
    let is_double_spaced = rows.len() > 2 && gaps().count() == rows.len() - 1;
    let has_floor = filled(lines).any(|line| line.text.trim_end().contains(' '));
    // Between two rows with walls at both ends, it would be a hole in the border.
    let is_walled =
        |row: &Line| row.text.starts_with(['#', '█']) && row.text.trim_end().ends_with(['#', '█']);
    match gaps().find(|pair| !pair.iter().all(is_walled)) {
        Some(pair) if has_floor && !is_double_spaced => {
            Err(Line { number: pair[0].number + 1, text: "" }.error(AMBIGUOUS))
        }
        _ => Ok(rows),
    }
}

/// Spaces to the right of a closed wall are stray ones, and not a column of floor.
fn width_inside_right_wall(rows: &[Line]) -> Option<usize> {
    let length = |row: &Line| row.text.trim_end().chars().count();
    let width = length(rows.first()?);
    let is_closed = |row: &Line| length(row) == width && row.text.trim_end().ends_with(['#', '█']);
    rows.iter().all(is_closed).then_some(width)
}
