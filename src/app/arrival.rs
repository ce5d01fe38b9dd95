//! A whole view is too much for one frame. A new one shows its toolbars, then its boards, and then
//! each side panel in halves.

use yew::Html;

const FRAMES_A_PANEL: usize = 2;
const PANEL_FRAMES: usize = 2 * FRAMES_A_PANEL;

#[derive(Default)]
pub struct Arrival {
    frames_left: usize,
}

impl Arrival {
    pub fn begin() -> Self {
        Self { frames_left: PANEL_FRAMES + 2 }
    }

    pub fn is_under_way(&self) -> bool {
        self.frames_left > 0
    }

    pub fn is_at_boards(&self) -> bool {
        self.frames_left == PANEL_FRAMES + 1
    }

    pub fn advance(&mut self) {
        self.frames_left = self.frames_left.saturating_sub(1);
    }

    /// Takes out the sections whose frame has not come.
    pub fn hold_back(&self, panels: [&mut Vec<Html>; 2]) {
        let mut frames = (PANEL_FRAMES + 1).saturating_sub(self.frames_left);
        for sections in panels {
            sections.truncate(sections.len() * frames / FRAMES_A_PANEL);
            frames = frames.saturating_sub(FRAMES_A_PANEL);
        }
    }
}
