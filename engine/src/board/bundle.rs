//! Mazes that were opened together, as a link carries them.

use super::Board;
use crate::Result;
use crate::settings::packed::{self, MAZE_DATA};

#[derive(Debug, PartialEq)]
pub struct Bundle {
    /// Each one's name, and the link that spells it out.
    pub links: Vec<(String, String)>,
    pub packed: String,
}

impl Bundle {
    pub async fn of(boards: &[(String, Board)]) -> Self {
        let mut links = Vec::new();
        for (name, board) in boards {
            links.push((name.clone(), board.clone().pack().await.link()));
        }
        Self { packed: packed::pack(&links).await, links }
    }

    pub async fn unpack(packed: String) -> Result<Self> {
        Ok(Self { links: packed::unpack(MAZE_DATA, &packed).await?, packed })
    }
}
