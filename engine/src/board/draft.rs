//! A board that has been read but not yet built, since building a large one takes time.

use std::rc::Rc;

use super::marks::Given;
use super::{Board, blank};
use crate::Result;
use crate::error::refuse;
use crate::formats::{self, Scenarios};
use crate::frame::Frame;
use crate::generate::{Generator, Recipe};
use crate::maze::{Drawing, Lattice, Marks, Maze, Shape, scatter};
use crate::settings::packed::{self, PAINT, SCENARIO_DATA};
use crate::settings::{Pairs, Settings, check_length};
use crate::stepping::{Program, Task, breathe, done, slice, unbroken};

#[derive(Default)]
pub struct Draft {
    pub recipe: Recipe,
    opened: Option<Maze>,
    drawing: Option<Task<'static, Result<Drawing>>>,
    marks: Given,
    scenarios: Option<Rc<Scenarios>>,
}

impl From<Recipe> for Draft {
    fn from(recipe: Recipe) -> Self {
        Self { recipe, ..Self::default() }
    }
}

impl Draft {
    /// Removes the settings of a board from `pairs`. A saved `file` adds its other settings.
    ///
    /// # Errors
    /// If a setting, the file or a link's data is faulty.
    pub fn take(pairs: &mut Pairs) -> Result<Self> {
        let opened = pairs.take("file").map(|text| unbroken(open(&text, pairs))).transpose()?;
        Self::around(opened, pairs)
    }

    /// From the text of a file.
    pub(super) async fn board_of(text: &str) -> Result<Board> {
        let mut pairs = Pairs::default();
        let opened = open(text, &mut pairs).await?;
        Self::around(Some(opened), &mut pairs)?.make(&|_| {}).await
    }

    fn around(opened: Option<Maze>, pairs: &mut Pairs) -> Result<Self> {
        let has_size = pairs.get("size").is_some();
        let mut recipe = Recipe::take(pairs)?;
        recipe.size = recipe
            .mask
            .size()
            .filter(|_| !has_size && recipe.shape != Shape::Polar)
            .unwrap_or(recipe.size);
        if let Some(maze) = &opened {
            if ![Shape::Square, maze.lattice().shape()].contains(&recipe.shape) {
                refuse!(
                    "shape cannot change the cells of a file. To generate around its blocks, give it as mask."
                );
            }
            recipe = Recipe {
                size: maze.lattice().size(),
                shape: maze.lattice().shape(),
                mud: recipe.mud,
                keys: recipe.keys,
                ..blank(&recipe)
            };
        }
        recipe.check()?;
        let packed =
            pairs.take(SCENARIO_DATA).map(|text| unbroken(packed::unpack(SCENARIO_DATA, &text)));
        let scenarios = pairs
            .take("scenarios")
            .or(packed.transpose()?)
            .map(|text| unbroken(Scenarios::new(text)));
        Ok(Self {
            drawing: pairs.take(PAINT).map(|text| unpack(text, recipe.lattice())).transpose()?,
            scenarios: scenarios.transpose()?.map(Rc::new),
            marks: Given::take(pairs)?,
            recipe,
            opened,
        })
    }

    /// As [`Board::is_own`].
    pub(crate) fn is_own(&self) -> bool {
        let is_drawn = self.opened.is_some() || self.drawing.is_some();
        self.scenarios.is_some() || is_drawn && self.recipe.generator == Generator::EMPTY
    }

    /// Builds the board at full speed.
    ///
    /// # Errors
    /// If the painting is damaged, or a mark has no cell to stand on.
    pub fn build(self) -> Result<Board> {
        unbroken(self.make(&|_| {}))
    }

    /// As [`Self::build`], and reports the percentage that is done.
    pub(super) async fn make(self, report: &dyn Fn(usize)) -> Result<Board> {
        let Self { recipe, mut opened, drawing, marks, scenarios } = self;
        let drawing = match drawing {
            Some(unpacking) => Some(unpacking.await?),
            None => None,
        };
        let mut run = recipe.start();
        while !run.finish_by(slice()) {
            report(100 * run.state().joined / run.state().sites.cells());
            breathe().await;
        }
        let mut plain = run.into_state().maze;
        breathe().await;
        for maze in opened.iter_mut().chain([&mut plain]).filter(|_| recipe.mud.0 > 0) {
            scatter::mud(maze, recipe.mud.0, &recipe.seed).await;
        }
        if let Some(drawing) = drawing {
            let maze = opened.get_or_insert_with(|| plain.clone());
            drawing.apply(maze).await;
            let Some((start, last)) = maze.open_ends() else {
                refuse!("{PAINT} leaves no open cell.")
            };
            maze.marks = Marks { start, goals: vec![last], keys: Vec::new() };
        }
        let is_as_generated = opened.is_none();
        let mut changed = opened.or_else(|| (!marks.is_empty()).then(|| plain.clone()));
        marks.place(changed.as_mut().unwrap_or(&mut plain), &recipe, is_as_generated).await?;
        let plain = Rc::new(plain);
        Ok(Board { recipe, maze: changed.map_or_else(|| plain.clone(), Rc::new), plain, scenarios })
    }
}

/// A short one is unpacked at once, so that a fault is known before its link counts as opened.
fn unpack(text: String, lattice: Lattice) -> Result<Task<'static, Result<Drawing>>> {
    let is_short = text.len() < 100_000;
    let unpacking: Task<_> = Box::pin(async move { Drawing::unpack(PAINT, &text, lattice).await });
    Ok(if is_short { done(Ok(unbroken(unpacking)?)) } else { unpacking })
}

async fn open(text: &str, pairs: &mut Pairs) -> Result<Maze> {
    check_length("The file", text.len() as u64)?;
    let Some(mut saved) = Pairs::from_saved(text)? else { return formats::read(text).await };
    if saved.get("file").is_some() {
        refuse!("A saved file cannot hold another file.");
    }
    let board = Draft::take(&mut saved)?.make(&|_| {}).await?;
    Frame::take(&mut saved)?;
    saved.put("seed", board.recipe.seed);
    if let Some(scenarios) = board.scenarios {
        saved.put("scenarios", scenarios.text());
    }
    pairs.fill_from(saved);
    Ok(Rc::unwrap_or_clone(board.maze))
}
