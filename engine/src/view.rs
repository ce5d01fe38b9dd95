use crate::Result;
use crate::settings::{Choice, Pairs, choices, parse};

choices! {
    pub enum View {
        Maze = ("maze", "Maze"),
        Compare = ("compare", "Compare"),
        Robot = ("robot", "Robot"),
        Sokoban = ("sokoban", "Sokoban"),
        Queens = ("queens", "Queens"),
    }
}

impl View {
    /// # Errors
    /// If there is no such view.
    pub fn of(pairs: &Pairs) -> Result<Self> {
        pairs.get("view").map_or(Ok(Self::Maze), |text| parse("view", text))
    }

    pub(crate) fn has_maze(self) -> bool {
        matches!(self, Self::Maze | Self::Compare | Self::Robot)
    }

    #[must_use]
    pub fn has_quiz(self) -> bool {
        matches!(self, Self::Maze | Self::Robot | Self::Queens)
    }

    /// A link to it with these settings.
    #[must_use]
    pub fn with(self, settings: Pairs) -> Pairs {
        let mut pairs = self.pairs();
        pairs.fill_from(settings);
        pairs
    }

    /// The start of a link to it.
    #[must_use]
    pub fn pairs(self) -> Pairs {
        let mut pairs = Pairs::default();
        if self != Self::Maze {
            pairs.put("view", self.name());
        }
        pairs
    }
}
