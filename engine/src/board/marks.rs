//! The start, the goals and the keys as settings.

use itertools::Itertools;

use crate::error::refuse;
use crate::generate::Recipe;
use crate::maze::{Cell, MOST_KEYS, Maze, scatter};
use crate::number::Count;
use crate::settings::{Pairs, Value, parse};
use crate::{Error, Result};

#[derive(Clone)]
struct Xy(usize, usize);

impl Value for Xy {
    fn parse(text: &str) -> Option<Self> {
        Cells::parse(text)?.0.into_iter().exactly_one().ok()
    }

    fn text(&self) -> String {
        format!("{},{}", self.0, self.1)
    }

    fn allowed() -> String {
        "a cell as x,y, counted from 0 at the top left".into()
    }
}

#[derive(Clone)]
struct Cells(Vec<Xy>);

impl Value for Cells {
    fn parse(text: &str) -> Option<Self> {
        if text.eq_ignore_ascii_case("none") {
            return Some(Self(Vec::new()));
        }
        let numbers = text.split([',', ' ', ';', '(', ')', '[', ']']).filter(|it| !it.is_empty());
        let numbers: Vec<usize> = numbers.map(|it| it.parse().ok()).collect::<Option<_>>()?;
        let is_paired = !numbers.is_empty() && numbers.len().is_multiple_of(2);
        is_paired.then(|| Self(numbers.into_iter().tuples().map(|(x, y)| Xy(x, y)).collect()))
    }

    fn text(&self) -> String {
        if self.0.is_empty() { "none".into() } else { self.0.iter().map(Xy::text).join(" ") }
    }

    fn allowed() -> String {
        Xy::allowed() + "; several with spaces between them; or none"
    }
}

/// The cells that a setting lists, as x and y.
pub(crate) fn cells_in(name: &str, text: &str) -> Result<Vec<(usize, usize)>> {
    Ok(parse::<Cells>(name, text)?.0.into_iter().map(|Xy(x, y)| (x, y)).collect())
}

/// The marks that were asked for by name.
#[derive(Clone, Default)]
pub struct Given {
    start: Option<Xy>,
    goals: Option<Cells>,
    keys: Option<Cells>,
}

impl Given {
    pub fn take(pairs: &mut Pairs) -> Result<Self> {
        Ok(Self {
            start: pairs.take_value("start")?,
            goals: pairs.take_value("goal")?,
            keys: pairs.take_value("key-cells")?,
        })
    }

    pub fn is_empty(&self) -> bool {
        self.start.is_none() && self.goals.is_none() && self.keys.is_none()
    }

    /// Moves the maze's marks to these, and scatters the recipe's keys unless some are given.
    pub async fn place(
        &self,
        maze: &mut Maze,
        recipe: &Recipe,
        is_as_generated: bool,
    ) -> Result<()> {
        let locate = |name: &str, xy: &Xy| {
            let refusal = |why| Error(format!("{name} cannot be {}, {why}.", xy.text()));
            maze.open_cell(xy.0, xy.1).map_err(refusal)
        };
        let all = |name, cells: &Cells| -> Result<Vec<Cell>> {
            cells.0.iter().map(|xy| locate(name, xy)).collect()
        };
        let start = self.start.as_ref().map(|xy| locate("start", xy)).transpose()?;
        let goals = self.goals.as_ref().map(|cells| all("goal", cells)).transpose()?;
        let keys = self.keys.as_ref().map(|cells| all("key-cells", cells)).transpose()?;
        let marks = &mut maze.marks;
        marks.start = start.unwrap_or(marks.start);
        marks.goals = goals.unwrap_or_else(|| marks.goals.clone());
        match keys {
            Some(keys) if keys.len() > MOST_KEYS || !keys.iter().all_unique() => {
                refuse!("key-cells takes different cells, up to the limit of {MOST_KEYS} keys.")
            }
            Some(keys) => marks.keys = keys,
            None if recipe.keys.0 > 0 => {
                let is_connected = is_as_generated && recipe.mask.blocks().is_empty();
                scatter::keys(maze, recipe.keys.0.index(), &recipe.seed, is_connected).await?;
            }
            None => {}
        }
        if maze.marks.goals.is_empty() && maze.marks.keys.is_empty() {
            refuse!("goal can be none only when there are keys to collect.");
        }
        Ok(())
    }
}

/// Gives a maze that has lost its keys a goal.
pub fn ensure_an_end(maze: &mut Maze) {
    if maze.marks.keys.is_empty() && maze.marks.goals.is_empty() {
        maze.marks.goals.extend(maze.open_ends().map(|(_, last)| last));
    }
}

/// Adds the marks that are not where a reader would put them.
pub fn write(maze: &Maze, recipe: &Recipe, pairs: &mut Pairs) {
    let text = |cells: &[Cell]| {
        Cells(cells.iter().map(|&cell| maze.lattice().xy(cell)).map(|(x, y)| Xy(x, y)).collect())
            .text()
    };
    let (marks, (first, last)) = (&maze.marks, maze.open_ends().unwrap_or_default());
    if marks.start != first {
        pairs.put("start", text(&[marks.start]));
    }
    if marks.goals != [last] {
        pairs.put("goal", text(&marks.goals));
    }
    // Seeded keys too, since where they fall depends on the walls at the time.
    if recipe.keys.0 > 0 || !marks.keys.is_empty() {
        pairs.put("key-cells", text(&marks.keys));
    }
}
