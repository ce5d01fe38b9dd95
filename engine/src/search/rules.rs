//! The choices that turn one graph search into each textbook's BFS, DFS, UCS, greedy and A*.

use super::{Cost, Line, Status};
use crate::settings::choices;

choices! {
    pub enum Textbook {
        Default = ("none", "Searchlight’s own"),
        Aima = ("aima", "AIMA, 4th edition"),
        Cs188 = ("cs188", "Berkeley CS188"),
        Cs50 = ("cs50", "Harvard CS50"),
    }
}

choices! {
    #[derive(Default)]
    pub enum Ties {
        First = ("first", "First in"),
        #[default]
        Last = ("last", "Last in"),
        LowH = ("low-h", "Lowest h"),
    }
}

/// What a node is judged by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    G,
    H,
    F,
}

impl Score {
    #[inline]
    #[must_use]
    pub fn of(self, g: Cost, h: Cost) -> Cost {
        match self {
            Self::G => g,
            Self::H => h,
            Self::F => g + h,
        }
    }
}

/// Which node leaves the frontier next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Order {
    #[default]
    Oldest,
    Newest,
    Lowest(Score),
}

/// When a state that was reached before is pushed again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Repeats {
    #[default]
    Never,
    UntilClosed,
    CheaperUntilClosed,
    Cheaper,
    /// If f is within this bound. The node is improved in place, so memory stays flat.
    CheaperWithin(Cost),
    /// The dearer entry stays, and is expanded in its turn.
    CheaperKeepingBoth,
    /// Every entry stays, and is skipped if its state is closed by then.
    Always,
}

impl Repeats {
    #[inline(always)]
    pub fn admits(self, status: Status, is_cheaper: impl FnOnce() -> bool) -> bool {
        match self {
            _ if status == Status::Unseen => true,
            Self::Never => status == Status::SetAside,
            Self::UntilClosed => status == Status::Open,
            Self::CheaperUntilClosed => status == Status::Open && is_cheaper(),
            Self::Cheaper | Self::CheaperWithin(_) | Self::CheaperKeepingBoth => is_cheaper(),
            Self::Always => true,
        }
    }

    #[inline]
    pub fn keeps_older_entries(self) -> bool {
        matches!(self, Self::CheaperKeepingBoth | Self::Always)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    pub order: Order,
    pub ties: Ties,
    pub repeats: Repeats,
    pub tests_goal_on_push: bool,
    pub counts_goal_as_expanded: bool,
    /// They are for the front that grows from the goal.
    pub is_backwards: bool,
}

impl Rules {
    #[inline]
    pub fn new(order: Order, textbook: Textbook, ties: Ties) -> Self {
        let repeats = match (textbook, order) {
            (Textbook::Cs188, _) => Repeats::Always,
            (Textbook::Cs50, _) | (_, Order::Oldest) => Repeats::Never,
            (_, Order::Newest) => Repeats::UntilClosed,
            (Textbook::Aima, _) => Repeats::CheaperKeepingBoth,
            (Textbook::Default, Order::Lowest(Score::F)) => Repeats::Cheaper,
            (Textbook::Default, _) => Repeats::CheaperUntilClosed,
        };
        Self {
            order,
            ties,
            repeats,
            tests_goal_on_push: (textbook, order) == (Textbook::Aima, Order::Oldest),
            counts_goal_as_expanded: textbook == Textbook::Cs50,
            is_backwards: false,
        }
    }

    /// Maps a node to its last tie-break, and back.
    #[inline(always)]
    pub(super) fn by_age(self, id: usize) -> usize {
        if self.ties == Ties::Last { u32::MAX as usize - id } else { id }
    }

    pub fn pseudocode(self) -> Vec<(Line, &'static str)> {
        let (start, take) = match self.order {
            Order::Oldest => ("frontier ← a queue of {start}", "  cell ← pop the oldest"),
            Order::Newest => ("frontier ← a stack of {start}", "  cell ← pop the newest"),
            Order::Lowest(Score::G) => ("frontier ← {start}, by g", "  cell ← pop the lowest g"),
            Order::Lowest(Score::H) => ("frontier ← {start}, by h", "  cell ← pop the lowest h"),
            Order::Lowest(Score::F) => {
                ("frontier ← {start}, by g + h", "  cell ← pop the lowest f")
            }
        };
        let (admit, push) = match self.repeats {
            Repeats::Never if self.counts_goal_as_expanded => {
                ("    if not in frontier or explored:", "      push it")
            }
            Repeats::Never => ("    if it is not yet reached:", "      push it"),
            Repeats::UntilClosed => {
                ("    if it is not closed:", "      push it, or move it on top")
            }
            Repeats::CheaperUntilClosed => {
                ("    if new, or open and cheaper:", "      set its parent, push it")
            }
            Repeats::Cheaper | Repeats::CheaperWithin(_) => {
                ("    if new, or this way is cheaper:", "      set its parent, push it")
            }
            Repeats::CheaperKeepingBoth => {
                ("    if not reached, or cheaper:", "      reached[it] ← child; push it")
            }
            Repeats::Always => ("", "    push it, even if seen before"),
        };
        let only_if = |wanted, text| if wanted { text } else { "" };
        let lines = [
            (Line::Start, start),
            (Line::Plain, "while frontier is not empty:"),
            (Line::Take, take),
            (Line::Skip, only_if(self.repeats == Repeats::Always, "  if cell is closed: skip it")),
            (Line::Test, only_if(!self.tests_goal_on_push, "  if cell is the goal: found")),
            (Line::Expand, "  for each open neighbour:"),
            (Line::Reject, admit),
            (Line::Push, push),
            (Line::Test, only_if(self.tests_goal_on_push, "      if it is the goal: found")),
        ];
        lines.into_iter().filter(|line| !line.1.is_empty()).chain(Line::ENDINGS).collect()
    }
}
