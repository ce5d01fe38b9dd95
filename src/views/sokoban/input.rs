//! What the pointer and the keyboard do.

use engine::Result;
use engine::history::Travel;
use engine::maze::Side;
use engine::session::Session;
use engine::sokoban::warehouse::{Action, Game};
use engine::sokoban::{Mode, Piece};

use super::SokobanView;
use crate::browser::{fresh_seed, keyboard};
use crate::canvas::Gesture;
use crate::views::Tool;
use crate::widgets::Icon;

impl SokobanView {
    pub(super) fn take_gesture(&mut self, gesture: Gesture) -> Result<()> {
        let warehouse = &mut self.warehouse;
        match (warehouse.mode(), gesture) {
            (Mode::Edit, Gesture::Press(point)) => warehouse.begin_stroke(self.brush, point),
            (Mode::Edit, Gesture::Drag(point)) => warehouse.extend_stroke(point),
            (Mode::Edit, Gesture::Cancel) => warehouse.cancel_stroke(),
            (Mode::Edit, Gesture::Release { .. }) => warehouse.end_stroke(),
            (_, Gesture::Release { to, is_tap: true, .. }) => {
                let cell = warehouse.lattice().cell_at(to);
                return cell.map_or(Ok(()), |cell| self.act(Action::Tap(cell)));
            }
            (Mode::Play, Gesture::Release { from, to, .. }) => {
                return self.act(Action::Step(Side::along(from, to)));
            }
            (Mode::Solve | Mode::Replay | Mode::Robot | Mode::Floor, Gesture::Press(_)) => {
                self.handle.pan_instead();
            }
            _ => {}
        }
        Ok(())
    }

    pub(super) fn take_shortcut(&mut self, key: &str) -> bool {
        let is_won = self.warehouse.game.as_ref().is_ok_and(Game::is_won);
        let action = match (self.warehouse.mode(), key) {
            (Mode::Play, "u" | "z" | "backspace") => Action::Travel(Travel::Undo),
            (Mode::Play, "y") => Action::Travel(Travel::Redo),
            (Mode::Play, "r") => Action::Restart,
            (Mode::Play, "h") => Action::Hint,
            (Mode::Play, "n") if is_won && !self.handle.is_locked("level") => {
                return self.go_on().is_ok();
            }
            (Mode::Play, _) if let Some(side) = keyboard::side(key) => Action::Step(side),
            (Mode::Edit, _) => {
                let brush = BRUSHES.iter().find(|(_, tool)| tool.3 == key);
                return brush.map(|brush| self.brush = brush.0).is_some();
            }
            _ => return false,
        };
        self.act(action).is_ok()
    }

    /// To the next level of the collection, or else to a new one.
    pub(super) fn go_on(&mut self) -> Result<()> {
        let Some((volume, place)) = self.warehouse.next() else {
            let link = self.warehouse.invention(fresh_seed());
            return self.warehouse.open_link(link);
        };
        self.warehouse.choose(volume, place)
    }

    fn act(&mut self, action: Action) -> Result<()> {
        self.warehouse.act(action)?;
        if let (Ok(game), Action::Step(_)) = (&self.warehouse.game, action) {
            let cell = game.line.level.cell(game.line.position.player);
            self.handle.follow(self.warehouse.lattice().centre(cell));
        }
        Ok(())
    }
}

pub const BRUSHES: [(Option<Piece>, Tool); 5] = [
    (Some(Piece::Wall), ("Wall", "Paint walls (W)", Icon::BLOCK, "w")),
    (Some(Piece::Box), ("Box", "Place boxes (B)", Icon::BOX, "b")),
    (Some(Piece::Goal), ("Goal", "Place goals (G)", Icon::GOAL, "g")),
    (Some(Piece::Player), ("Player", "Place the player (P)", Icon::WALK, "p")),
    (None, ("Erase", "Rub out (E)", Icon::ERASE, "e")),
];
