//! A board at work: being built, opened, painted on and taken back. Each view of a maze has one.

mod editing;

use std::cell::Cell;
use std::rc::Rc;

use super::{Board, Draft, Mazes, Memo, Snapshot};
use crate::Result;
use crate::error::refuse;
use crate::generate::{Generator, Mask, Recipe};
use crate::history::History;
use crate::maze::{Maze, Stroke};
use crate::number::Count;
use crate::settings::{Pairs, Settings};
use crate::stepping::{Chore, Deadline};

/// What has happened to the board since its view last asked.
pub enum Change {
    Edited,
    /// With the other settings of the link that it came from, if it did.
    Replaced(Option<Pairs>),
}

/// A board that is being built, a slice at a time, while the old one stays in use.
struct Pending {
    recipe: Recipe,
    chore: Chore<Result<Board>>,
    percent: Rc<Cell<usize>>,
    rest: Option<Pairs>,
    /// The maze that it is made from, if it only has other mud or keys.
    base: Option<Rc<Maze>>,
}

pub struct Desk {
    board: Board,
    history: History<Snapshot>,
    pending: Option<Pending>,
    /// With the maze as it was before.
    stroke: Option<(Stroke, Rc<Maze>)>,
    change: Option<Change>,
    /// Until something is done, the board is only the welcome, which is not worth an undo.
    is_untouched: bool,
    has_replaced_drawing: Cell<bool>,
    pairs: Memo<Chore<Pairs>>,
    has_mud: Memo<bool>,
    is_own: Memo<bool>,
}

impl Desk {
    /// Builds the board of a link that is known to be sound, and gives back its other settings.
    pub(crate) fn welcome(link: &str) -> (Self, Pairs) {
        let mut pairs = Pairs::from_link(link).expect("the welcome is a link");
        let desk = Self {
            board: Draft::take(&mut pairs).and_then(Draft::build).expect("the welcome has a board"),
            history: History::default(),
            pending: None,
            stroke: None,
            change: None,
            is_untouched: true,
            has_replaced_drawing: false.into(),
            pairs: Memo::new(|board| Chore::new(board.clone().pack())),
            has_mud: Memo::new(|board| board.maze.has_mud()),
            is_own: Memo::new(Board::is_own),
        };
        (desk, pairs)
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn has_mud(&self) -> bool {
        *self.has_mud.of(&self.board)
    }

    pub(crate) fn is_own(&self) -> bool {
        *self.is_own.of(&self.board)
    }

    /// Says, once, that a change of recipe has taken a drawing off the board. A new mask keeps it.
    pub fn take_replaced_drawing(&self) -> bool {
        self.has_replaced_drawing.take()
    }

    /// The recipe that was asked for last, which may not be built yet.
    pub fn recipe(&self) -> &Recipe {
        self.pending.as_ref().map_or(&self.board.recipe, |pending| &pending.recipe)
    }

    /// The board's settings. `None` in the middle of a stroke or a build.
    pub fn pairs(&self) -> Option<Pairs> {
        self.is_still().then(|| self.board_pairs())
    }

    /// The settings of the board as it stands.
    pub fn board_pairs(&self) -> Pairs {
        let mut packing = self.pairs.of(&self.board);
        packing.work(Deadline::NEVER);
        packing.outcome.clone().unwrap_or_default()
    }

    /// Whether [`Self::pairs`] would answer, and at once.
    pub(crate) fn is_settled(&self) -> bool {
        self.is_still() && self.pairs.of(&self.board).outcome.is_some()
    }

    fn is_still(&self) -> bool {
        let is_new = matches!(self.change, Some(Change::Replaced(_)));
        self.stroke.is_none() && self.pending.is_none() && !is_new
    }

    /// Starts on a link's board, once `check` has passed its other settings.
    pub(crate) fn open_link(
        &mut self,
        mut pairs: Pairs,
        check: fn(Pairs) -> Result<()>,
    ) -> Result<()> {
        let draft = Draft::take(&mut pairs)?;
        check(pairs.clone()).map(|()| self.build(draft, Some(pairs)))
    }

    /// Opens a maze, a list of scenarios for it, or both. Says what was opened.
    pub(crate) fn open_files(
        &mut self,
        Mazes { mut boards, mut lists, .. }: Mazes,
    ) -> Result<String> {
        if lists.len() > 1 || boards.len() > 1 {
            refuse!("Open one maze at a time, with at most one list of scenarios.");
        }
        let mut board = boards.pop().map_or_else(|| self.board.clone(), |(_, board)| board);
        let size = board.maze.lattice();
        let mut news = format!("a maze of {} × {}", size.width(), size.height());
        if let Some(scenarios) = lists.pop() {
            let fitting = (0..scenarios.count()).find_map(|it| scenarios.get(it, &board.maze).ok());
            let first = fitting.map_or_else(|| scenarios.get(0, &board.maze), Ok)?;
            Rc::make_mut(&mut board.maze).marks = first.marks;
            news = format!("{news} with {}", scenarios.count().of("scenario"));
            board.scenarios = Some(Rc::new(scenarios));
        }
        (self.pending, self.is_untouched) = (None, false);
        self.replace(board, None);
        Ok(news)
    }

    /// A new maze from the same recipe with another seed. It replaces any painting.
    pub fn new_maze(&mut self, seed: String) {
        self.is_untouched = false;
        self.build(Recipe { seed, ..self.recipe().clone() }.into(), None);
    }

    /// A new maze around the blocks that are on the board.
    ///
    /// # Errors
    /// If the generator takes no mask.
    pub fn fill_around_blocks(&mut self) -> Result<()> {
        let mut recipe = Recipe { mask: Mask::of(&self.board.maze), ..self.board.recipe.clone() };
        if recipe.generator == Generator::EMPTY {
            recipe.generator = Recipe::default().generator;
        }
        recipe.check()?;
        self.is_untouched = false;
        self.build(recipe.into(), None);
        Ok(())
    }

    /// Builds a new maze if the recipe then has other walls, and otherwise keeps what is painted.
    pub(crate) fn set(&mut self, name: &str, text: &str) -> Result<()> {
        let mut recipe = self.recipe().clone();
        recipe.set(name, text)?;
        if name != "mask" && !recipe.mask.fits(recipe.lattice()) {
            recipe.mask = Mask::default();
        }
        recipe.check()?;
        self.is_untouched = false;
        let is_building = self.pending.take().is_some_and(|pending| pending.base.is_none());
        if is_building || self.board.needs_rebuilding_for(&recipe) {
            self.build(recipe.into(), None);
        } else if recipe != self.board.recipe {
            self.rescatter(recipe);
        }
        Ok(())
    }

    pub(crate) fn stop(&mut self) {
        self.pending = None;
    }

    pub(crate) fn chore(&self) -> Option<String> {
        self.pending.as_ref().map(|it| format!("Building the maze: {}%", it.percent.get()))
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.pending.is_some()
            || self.change.is_some()
            || self.stroke.is_none() && !self.is_settled()
    }

    /// Builds on, and tells what has changed. A stroke's edits wait until the view `is_ready`, since
    /// restarting at every move would never let a slow run finish.
    pub(crate) fn work(&mut self, deadline: Deadline, is_ready: bool) -> Result<Option<Change>> {
        self.build_on(deadline)?;
        let change = self.change.take_if(|_| is_ready || self.stroke.is_none());
        if self.is_still() {
            self.pairs.of(&self.board).work(deadline);
        }
        Ok(change)
    }

    fn build(&mut self, draft: Draft, rest: Option<Pairs>) {
        let (recipe, percent) = (draft.recipe.clone(), Rc::<Cell<usize>>::default());
        let done = percent.clone();
        let chore = Chore::new(async move { draft.make(&|it| done.set(it)).await });
        self.pending = Some(Pending { recipe, chore, percent, rest, base: None });
    }

    fn rescatter(&mut self, recipe: Recipe) {
        let chore = Chore::new(self.board.clone().rescattered(recipe.clone()));
        let base = Some(self.board.maze.clone());
        self.pending = Some(Pending { recipe, chore, percent: Rc::default(), rest: None, base });
    }

    fn build_on(&mut self, deadline: Deadline) -> Result<()> {
        // Scattering starts again after an edit, which it would otherwise undo.
        if let Some(Pending { recipe, base: Some(base), .. }) = &self.pending {
            if self.stroke.is_some() {
                return Ok(());
            } else if !Rc::ptr_eq(base, &self.board.maze) {
                self.rescatter(recipe.clone());
            }
        }
        if let Some(pending) = self.pending.take_if(|pending| pending.chore.work(deadline))
            && let Some(board) = pending.chore.outcome
        {
            let (board, is_rebuilt) = (board?, pending.rest.is_none() && pending.base.is_none());
            self.has_replaced_drawing.set(
                is_rebuilt && board.recipe.mask == self.board.recipe.mask && self.board.is_drawn(),
            );
            self.replace(board, pending.rest);
        }
        Ok(())
    }

    fn replace(&mut self, board: Board, rest: Option<Pairs>) {
        self.cancel_stroke();
        let before = std::mem::replace(&mut self.board, board);
        if !std::mem::take(&mut self.is_untouched) {
            self.history.record(Snapshot::of_board(before));
        }
        self.change = Some(Change::Replaced(rest));
    }
}
