//! The mazes of an experiment, numbered from 0.

use std::rc::Rc;

use super::setup::{MOST_MAZES, Setup};
use crate::Result;
use crate::board::{Board, Bundle, Draft};
use crate::error::refuse;
use crate::generate::{Mask, Recipe};
use crate::maze::Marks;
use crate::number::Count;
use crate::settings::{Choice, Pairs, Settings, Value, Whole};
use crate::stepping::unbroken;

pub const MARKS: [&str; 3] = ["start", "goal", "key-cells"];
const USUAL_COUNT: usize = 20;

enum Source {
    /// Each recipe in turn with one seed, then with the next. The pairs are their marks.
    Seeds(Vec<Recipe>, Pairs),
    /// An opened or drawn maze: its scenarios, or else its mud and keys by seed.
    Own(Board),
    Files(Rc<Bundle>),
}

pub struct Course {
    source: Source,
    pub count: usize,
}

impl Course {
    /// `pairs` are the settings of a board, and `own` is that board if it was opened or drawn.
    pub fn new(pairs: &Pairs, recipe: &Recipe, own: Option<Board>, setup: &Setup) -> Result<Self> {
        let design = &setup.design;
        let count = |usual| design.mazes.map_or(usual, Whole::index);
        let (count, source) = match own {
            _ if let Some(files) = &setup.files => {
                (files.links.len(), Source::Files(files.clone()))
            }
            Some(board) => {
                let lines = board.scenarios.as_ref().map(|scenarios| scenarios.count());
                (lines.map_or(count(1), |lines| count(lines).min(lines)), Source::Own(board))
            }
            None => {
                let mut recipes = Vec::new();
                for &generator in or_else(&design.generators.0, &recipe.generator) {
                    for &size in or_else(&design.sizes.0, &recipe.size) {
                        let mask =
                            if size == recipe.size { recipe.mask.clone() } else { Mask::default() };
                        recipes.push(Recipe { generator, size, mask, ..recipe.clone() });
                    }
                }
                let mut marks = Pairs::default();
                for name in MARKS {
                    // Cells mean nothing in a maze of another size.
                    if let Some(text) = pairs.get(name).filter(|_| design.sizes.0.is_empty()) {
                        marks.put(name, text);
                    }
                }
                (count(USUAL_COUNT).saturating_mul(recipes.len()), Source::Seeds(recipes, marks))
            }
        };
        if count.wide() > MOST_MAZES {
            refuse!("The experiment is over the limit of {}.", MOST_MAZES.of("maze"));
        }
        Ok(Self { source, count })
    }

    /// What it generates, if it does.
    pub fn recipes(&self) -> &[Recipe] {
        if let Source::Seeds(recipes, _) = &self.source { recipes } else { &[] }
    }

    pub fn name(&self, maze: usize) -> String {
        match &self.source {
            Source::Files(files) => files.links[maze].0.clone(),
            Source::Own(board) if let Some(line) = self.scenario(board, maze) => {
                format!("Scenario {}", line + 1)
            }
            Source::Own(board) => seed(&board.recipe, maze),
            Source::Seeds(recipes, _) => {
                let recipe = &recipes[maze % recipes.len()];
                let seed = seed(recipe, maze / recipes.len());
                format!("{seed} {} {}", recipe.generator.name(), recipe.size.text())
            }
        }
    }

    /// The settings that open it alone.
    pub fn pairs(&self, maze: usize) -> Result<Pairs> {
        match &self.source {
            Source::Files(files) => Pairs::from_link(&files.links[maze].1),
            Source::Seeds(recipes, marks) => {
                let (recipe, mut pairs) = (&recipes[maze % recipes.len()], marks.clone());
                recipe.write(&mut pairs);
                Ok(pairs.reseeded(&seed(recipe, maze / recipes.len())))
            }
            Source::Own(_) => {
                let (mut board, marks) = self.build(maze)?;
                (Rc::make_mut(&mut board.maze).marks, board.scenarios) = (marks, None);
                Ok(board.pairs())
            }
        }
    }

    /// The marks come apart, so that scenarios can share one maze.
    pub fn build(&self, maze: usize) -> Result<(Board, Marks)> {
        let board = match &self.source {
            Source::Own(board)
                if let Some((scenarios, line)) =
                    board.scenarios.as_ref().zip(self.scenario(board, maze)) =>
            {
                return Ok((board.clone(), scenarios.get(line, &board.maze)?.marks));
            }
            Source::Own(board) => {
                let recipe = Recipe { seed: seed(&board.recipe, maze), ..board.recipe.clone() };
                unbroken(board.clone().rescattered(recipe))?
            }
            _ => Draft::take(&mut self.pairs(maze)?)?.build()?,
        };
        let marks = board.maze.marks.clone();
        Ok((board, marks))
    }

    /// Scenarios come easiest first, so fewer than all are taken from all through the list.
    fn scenario(&self, board: &Board, maze: usize) -> Option<usize> {
        Some((maze.wide() * board.scenarios.as_ref()?.count().wide() / self.count.wide()).index())
    }
}

fn seed(recipe: &Recipe, place: usize) -> String {
    format!("{}-{}", recipe.seed, place + 1)
}

fn or_else<'a, T>(list: &'a [T], one: &'a T) -> &'a [T] {
    if list.is_empty() { std::slice::from_ref(one) } else { list }
}
