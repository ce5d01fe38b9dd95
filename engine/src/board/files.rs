//! Files of mazes and scenarios that were opened together.

use super::{Board, Bundle, Draft};
use crate::formats::Scenarios;
use crate::opening::File;
use crate::{Error, Result};

#[derive(Default)]
pub struct Mazes {
    /// Each with the name of its file.
    pub(crate) boards: Vec<(String, Board)>,
    pub(crate) lists: Vec<Scenarios>,
    /// If there are several mazes, and nothing else.
    pub(crate) bundle: Option<Bundle>,
}

impl Mazes {
    pub(crate) async fn read(files: &[File]) -> Result<Self> {
        let mut mazes = Self::default();
        for File { name, text } in files {
            let named =
                |why| if files.len() > 1 { Error(format!("In {name}: {why}")) } else { why };
            if Scenarios::recognise(text) {
                mazes.lists.push(Scenarios::new(text.clone()).await.map_err(named)?);
            } else {
                mazes.boards.push((name.clone(), Draft::board_of(text).await.map_err(named)?));
            }
        }
        if mazes.boards.len() > 1 && mazes.lists.is_empty() {
            mazes.bundle = Some(Bundle::of(&mazes.boards).await);
        }
        Ok(mazes)
    }
}
