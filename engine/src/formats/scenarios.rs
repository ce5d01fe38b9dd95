//! Moving AI's scenario files: pairs of cells on one map, with the cost between them.

use super::lines::{Line, each, numbered};
use crate::Result;
use crate::error::refuse;
use crate::maze::{Marks, Maze};
use crate::number::parse_decimal;
use crate::settings::check_length;

pub struct Scenario {
    pub marks: Marks,
    /// The published cost, with 8 moves.
    pub cost: f64,
}

pub struct Scenarios {
    text: String,
    /// Each scenario's line number, and where it lies in the text.
    lines: Vec<(usize, std::ops::Range<usize>)>,
}

impl Scenarios {
    #[must_use]
    pub fn recognise(text: &str) -> bool {
        numbered(text).filter(|line| !line.is_blank()).take(4).any(|line| is_version(&line))
    }

    /// # Errors
    /// If the text is not a scenario file. A faulty line is refused only when it is asked for.
    pub async fn new(text: String) -> Result<Self> {
        check_length("scenarios", text.len() as u64)?;
        if !Self::recognise(&text) {
            refuse!("scenarios must be a .scen file, whose line 1 is “version 1”.");
        }
        let mut rows = numbered(&text).skip_while(|line| !is_version(line)).skip(1);
        let mut lines = Vec::new();
        each(&mut rows, &mut |_, line| {
            let start = line.text.as_ptr().addr() - text.as_ptr().addr();
            lines.extend(
                fields(&line).next().map(|_| (line.number, start..start + line.text.len())),
            );
            Ok(())
        })
        .await?;
        drop(rows);
        Ok(Self { text, lines })
    }

    #[must_use]
    pub fn text(&self) -> &String {
        &self.text
    }

    #[must_use]
    pub fn count(&self) -> usize {
        self.lines.len()
    }

    /// # Errors
    /// If the line is faulty, or does not fit `maze`.
    pub fn get(&self, index: usize, maze: &Maze) -> Result<Scenario> {
        let Some((number, place)) = self.lines.get(index) else {
            refuse!("There are scenarios from 1 to {}.", self.count());
        };
        let line = Line { number: *number, text: &self.text[place.clone()] };
        let Some((cost, [goal_y, goal_x, start_y, start_x, height, width])) = figures(&line) else {
            return Err(line.error("should end in width, height, start x y, goal x y and cost"));
        };
        let lattice = maze.lattice();
        if (width, height) != (lattice.width(), lattice.height()) {
            let (wide, high) = (lattice.width(), lattice.height());
            return Err(line.error(format!("is for a map of {width}x{height}, not {wide}x{high}")));
        }
        let cell = |what, x, y| {
            maze.open_cell(x, y)
                .map_err(|why| line.error(format!("has its {what} at {x},{y}, {why}")))
        };
        let (start, goal) = (cell("start", start_x, start_y)?, cell("goal", goal_x, goal_y)?);
        Ok(Scenario { marks: Marks { start, goals: vec![goal], keys: Vec::new() }, cost })
    }
}

fn is_version(line: &Line) -> bool {
    let mut words = fields(line);
    words.next().is_some_and(|word| word.eq_ignore_ascii_case("version"))
        && words.all(|word| parse_decimal(word).is_some())
}

fn fields<'a>(line: &Line<'a>) -> impl DoubleEndedIterator<Item = &'a str> {
    // Where there are no other separators a comma is one; elsewhere it may be a decimal mark.
    let comma = if line.text.trim().contains(['\t', ' ', ';']) { ';' } else { ',' };
    line.text
        .split([' ', '\t', ';', comma])
        .map(|it| it.trim_matches([',', '"']))
        .filter(|it| !it.is_empty())
}

/// Read from the right, because the map's name may have spaces in it.
fn figures(line: &Line) -> Option<(f64, [usize; 6])> {
    let mut fields = fields(line).rev();
    let cost = parse_decimal(fields.next()?)?;
    let wholes: Vec<usize> = fields.take(6).map_while(|field| field.parse().ok()).collect();
    Some((cost, wholes.try_into().ok()?))
}
