//! A maze as the user has it: how it was made, and what has been done to it since.

mod bundle;
mod desk;
mod draft;
mod files;
mod marks;
mod memo;
mod snapshot;

use std::rc::Rc;

pub(crate) use bundle::Bundle;
pub(crate) use desk::Change;
pub use desk::Desk;
pub use draft::Draft;
pub use files::Mazes;
pub(crate) use marks::cells_in;
pub(crate) use memo::Memo;
pub use snapshot::Snapshot;

use crate::Result;
use crate::formats::Scenarios;
use crate::generate::{Generator, Recipe};
use crate::maze::{Drawing, Maze, scatter};
use crate::number::Count;
use crate::settings::packed::{self, PAINT, SCENARIO_DATA};
use crate::settings::{Pairs, Settings};
use crate::stepping::{Task, unbroken};

#[derive(Clone)]
pub struct Board {
    pub recipe: Recipe,
    /// What the recipe alone gives. A link holds only how the maze differs from it.
    plain: Rc<Maze>,
    /// Searches share it, so an edit in the middle of one makes a copy.
    pub maze: Rc<Maze>,
    pub scenarios: Option<Rc<Scenarios>>,
}

impl Board {
    /// Whether it was opened or drawn, so that another seed would not replace it.
    pub(crate) fn is_own(&self) -> bool {
        self.scenarios.is_some() || self.recipe.generator == Generator::EMPTY && self.is_drawn()
    }

    fn is_drawn(&self) -> bool {
        !Rc::ptr_eq(&self.plain, &self.maze)
            && !self.plain.is_like(&self.maze, 0..self.maze.lattice().cells())
    }

    /// The settings that give this board.
    #[must_use]
    pub fn pairs(&self) -> Pairs {
        unbroken(self.clone().pack())
    }

    pub(crate) fn pack(self) -> Task<'static, Pairs> {
        Box::pin(async move {
            let mut pairs = Pairs::default();
            self.recipe.write(&mut pairs);
            let drawing = Drawing::between(&self.plain, &self.maze).await;
            marks::write(&self.maze, &self.recipe, &mut pairs);
            // In an untouched maze, the seed puts the keys there again.
            if Rc::ptr_eq(&self.plain, &self.maze) {
                pairs.take("key-cells");
            }
            if !drawing.is_empty() {
                pairs.put(PAINT, packed::pack(&drawing).await);
            }
            if let Some(scenarios) = &self.scenarios {
                pairs.put(SCENARIO_DATA, packed::pack(scenarios.text()).await);
            }
            pairs
        })
    }

    /// Whether `recipe` has other walls than this board's, and so needs a new maze.
    #[must_use]
    pub fn needs_rebuilding_for(&self, recipe: &Recipe) -> bool {
        let is_random = recipe.generator != Generator::EMPTY;
        let walls = |it: &Recipe| {
            (
                it.generator,
                it.shape,
                it.size,
                it.mask.clone(),
                is_random.then(|| (it.seed.clone(), it.loops, it.newest, it.density)),
            )
        };
        walls(recipe) != walls(&self.recipe)
    }

    /// This board with the mud and keys of `recipe`, which has the same walls.
    ///
    /// # Errors
    /// If there is no room for the keys.
    pub(crate) async fn rescattered(mut self, recipe: Recipe) -> Result<Self> {
        let old = std::mem::replace(&mut self.recipe, recipe);
        let new = &self.recipe;
        let differs = |old_amount, new_amount| {
            old_amount != new_amount || new_amount > 0 && old.seed != new.seed
        };
        if differs(old.mud.0, new.mud.0) {
            for maze in [&mut self.plain, &mut self.maze] {
                scatter::mud(Rc::make_mut(maze), new.mud.0, &new.seed).await;
            }
        }
        if differs(old.keys.0, new.keys.0) {
            let maze = Rc::make_mut(&mut self.maze);
            scatter::keys(maze, new.keys.0.index(), &new.seed, false).await?;
            marks::ensure_an_end(maze);
        }
        Ok(self)
    }
}

/// The recipe for an empty board of the same size.
fn blank(recipe: &Recipe) -> Recipe {
    let (shape, size, seed) = (recipe.shape, recipe.size, recipe.seed.clone());
    Recipe { generator: Generator::EMPTY, shape, size, seed, ..Recipe::default() }
}
