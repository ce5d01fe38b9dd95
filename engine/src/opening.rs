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
    Levels(Box<Levels>),
    Solution(String),
}

impl Contents {
    /// Tries the formats of the `view` on show first.
    ///
    /// # Errors
    /// With what that view has against the files, if no other takes them.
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
        let own = match view {
            View::Sokoban => Levels::read(file).await,
            View::Queens => Err(Error(NEITHER.into())),
            _ => Mazes::read(files).await.map(Self::Mazes),
        };
        // A solution under a number reads as a maze of one row, and a maze may have a title such as "Dull".
        let least_rows = match own {
            Ok(Self::Solution(_)) => 2,
            Ok(_) => return own,
            Err(_) => 1,
        };
        if !view.has_maze()
            && let Ok(mazes) = Mazes::read(files).await
            && mazes.boards.iter().any(|(_, board)| board.maze.lattice().height() >= least_rows)
        {
            return Ok(Self::Mazes(mazes));
        }
        if view != View::Sokoban
            && let levels @ Ok(Self::Levels(_)) = Levels::read(file).await
        {
            return levels;
        }
        own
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
}
