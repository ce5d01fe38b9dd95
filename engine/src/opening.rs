//! What opened files turn out to hold, and which view that belongs in.

use crate::board::Mazes;
use crate::error::refuse;
use crate::frame::Frame;
use crate::session::Session;
use crate::settings::{Pairs, Settings};
use crate::sokoban::warehouse::Levels;
use crate::stepping::Task;
use crate::view::View;
use crate::{Error, Result};

pub(crate) const NEITHER: &str = "This is neither a maze nor a Sokoban level.";

pub struct File {
    pub name: String,
    pub text: String,
}

pub enum Contents {
    /// A saved file or a link.
    Saved(Pairs),
    Mazes(Mazes),
    Levels(Levels),
    Solution(String),
}

impl Contents {
    /// Tries the formats of the `view` on show first.
    ///
    /// # Errors
    /// With what that view has against the files, if no other takes them.
    #[must_use]
    pub fn read(files: &[File], view: View) -> Task<'_, Result<Self>> {
        // Unboxed, the readers would be compiled a second time into the caller.
        Box::pin(Self::try_formats(files, view))
    }

    async fn try_formats(files: &[File], view: View) -> Result<Self> {
        let [file] = files else {
            if !view.has_maze() {
                refuse!("Open one file at a time.");
            }
            return Mazes::read(files).await.map(Self::Mazes);
        };
        if let Some(mut pairs) = Pairs::from_saved(&file.text)? {
            Frame::take(&mut pairs)?;
            View::of(&pairs)?;
            return Ok(Self::Saved(pairs));
        }
        let (mut fault, mut kinds) = (None, [View::Maze, View::Sokoban]);
        match view {
            View::Sokoban => kinds.reverse(),
            View::Queens => fault = Some(Error(NEITHER.into())),
            _ => {}
        }
        for kind in kinds {
            let contents = if kind == View::Maze {
                Mazes::read(files).await.map(Self::Mazes)
            } else {
                Levels::read(file).await
            };
            match contents {
                Ok(contents) if fault.is_none() || contents.stands_alone() => return Ok(contents),
                other => fault = fault.or(other.err()),
            }
        }
        Err(fault.unwrap_or_else(|| Error(NEITHER.into())))
    }

    /// Where it opens, if the `current` view is on show.
    #[must_use]
    pub fn view(&self, current: View) -> View {
        match self {
            Self::Saved(pairs) => View::of(pairs).unwrap_or(current),
            Self::Mazes(_) if current.has_maze() => current,
            Self::Mazes(_) => View::Maze,
            Self::Levels(_) | Self::Solution(_) => View::Sokoban,
        }
    }

    /// Says what was opened.
    ///
    /// # Errors
    /// If it does not fit what the session has.
    pub fn open_in(self, session: &mut dyn Session) -> Result<String> {
        match self {
            Self::Saved(pairs) => session.open_link(pairs).map(|()| "saved work".into()),
            other => session.open_files(other),
        }
    }

    pub(crate) fn into_mazes(self) -> Result<Mazes> {
        let Self::Mazes(mazes) = self else { refuse!("This is not a maze.") };
        Ok(mazes)
    }

    /// Scenarios and solutions mean nothing away from their view.
    fn stands_alone(&self) -> bool {
        match self {
            Self::Mazes(mazes) => !mazes.boards.is_empty(),
            other => !matches!(other, Self::Solution(_)),
        }
    }
}
