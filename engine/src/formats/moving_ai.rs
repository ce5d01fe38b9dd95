//! The maps of the Moving AI benchmarks.

use super::lines::{Line, each, filled};
use super::sketch::Sketch;
use crate::Result;
use crate::error::refuse;
use crate::maze::{BLOCK, FLOOR, Maze};

const UNKNOWN: u8 = u8::MAX;
/// The header is short, though a title may stand above it.
const HEADER_LINES: usize = 12;

pub async fn read(lines: &[Line<'_>]) -> Result<Option<Maze>> {
    let head = || filled(lines).take(HEADER_LINES);
    let keys = ["type", "height", "width"].iter().filter(|key| value(head(), key).is_some());
    if keys.count() < 2 {
        return Ok(None);
    }
    let (width, height) = (length(head(), "width")?, length(head(), "height")?);
    let is_end = |line: &Line| line.text.trim().eq_ignore_ascii_case("map");
    let Some((end, mut last)) = head().enumerate().find(|(_, line)| is_end(line)) else {
        refuse!("The file’s header does not end in the line “map”.");
    };
    let (mut sketch, terrains) = (Sketch::new(width, height)?, std::array::from_fn(terrain));
    let (mut rest, mut count) = (filled(lines).skip(end + 1), 0);
    each(&mut rest.by_ref().take(height), &mut |y, row| {
        (last, count) = (row, y + 1);
        read_row(&row, &terrains, &mut sketch.maze.terrain_mut()[y * width..][..width])
    })
    .await?;
    if count < height {
        return Err(last.error(format!("is the last, after {count} of the map’s {height} rows")));
    }
    match rest.find(|line| !line.is_prose()) {
        Some(line) => Err(line.error(format!("is past the height of {height} rows"))),
        None => sketch.finish().map(Some),
    }
}

fn value<'a>(mut head: impl Iterator<Item = Line<'a>>, key: &str) -> Option<(Line<'a>, &'a str)> {
    head.find_map(|line| {
        let (word, value) = line.text.trim().split_once([' ', '\t', ':'])?;
        word.eq_ignore_ascii_case(key).then_some((line, value.trim()))
    })
}

fn length<'a>(head: impl Iterator<Item = Line<'a>>, key: &str) -> Result<usize> {
    let Some((line, text)) = value(head, key) else {
        refuse!("The file’s header has no {key} line.")
    };
    text.parse().map_err(|_| line.error(format!("should give the {key} as a whole number")))
}

fn read_row(line: &Line, terrains: &[u8; 256], cells: &mut [u8]) -> Result<()> {
    let (row, width) = (line.text.trim(), cells.len());
    for (cell, letter) in cells.iter_mut().zip(row.bytes()) {
        *cell = terrains[usize::from(letter)];
    }
    if let Some(x) =
        cells.contains(&UNKNOWN).then(|| cells.iter().position(|&it| it == UNKNOWN)).flatten()
    {
        let letter = row.chars().nth(x).unwrap_or_default();
        let allowed = "A map takes . G S for open cells and @ O T W for blocked ones";
        return Err(line.error(format!("has “{letter}” in column {}. {allowed}", x + 1)));
    } else if row.len() != width {
        return Err(line.error(format!("has {} cells, and the width is {width}", row.len())));
    }
    Ok(())
}

fn terrain(letter: usize) -> u8 {
    match u8::try_from(letter).map(|letter| letter.to_ascii_uppercase()) {
        Ok(b'.' | b'G' | b'S') => FLOOR,
        Ok(b'@' | b'O' | b'T' | b'W') => BLOCK,
        _ => UNKNOWN,
    }
}
