//! The middle of the view: the tools, the level, its legend and the timeline.

use engine::number::Count;
use engine::session::Session;
use engine::sokoban::Mode;
use engine::sokoban::warehouse::Action;
use yew::prelude::*;

use super::SokobanView;
use super::input::BRUSHES;
use crate::widgets::panels::{group, legend};
use crate::widgets::{Button, Icon};

impl SokobanView {
    pub(super) fn stage(&self) -> Vec<Html> {
        let (handle, warehouse) = (&self.handle, &self.warehouse);
        let label = format!("The Sokoban level {}", warehouse.title());

        vec![
            self.toolbar(),
            handle.board(self, 0, &label),
            group("caption", vec![self.caption()]),
            handle.timeline(warehouse),
        ]
    }

    fn toolbar(&self) -> Html {
        let (handle, warehouse) = (&self.handle, &self.warehouse);
        let tools = match warehouse.mode() {
            Mode::Play => vec![
                handle.tool(("Hint", "Show the next push (H)", Icon::HINT, "h")).into(),
                handle.tool(("Restart", "Back to the start (R)", Icon::AGAIN, "r")).into(),
                handle.field(warehouse, "show-dead"),
            ],
            Mode::Edit => BRUSHES
                .map(|(brush, tool)| handle.tool(tool).pressed(self.brush == brush).into())
                .into(),
            _ => vec![
                handle.setter("Back to the game", "mode", "play").icon(Icon::BACK).into(),
                handle.field(warehouse, "show-dead"),
            ],
        };
        handle.toolbar(warehouse, tools)
    }

    fn caption(&self) -> Html {
        let warehouse = &self.warehouse;
        match (warehouse.mode(), &warehouse.game) {
            (Mode::Play, Ok(game)) if game.is_won() => {
                let label = if warehouse.next().is_some() { "Next level" } else { "A new level" };
                let next = Button::new(label, self.handle.try_on(|view, _| view.go_on()));
                group(
                    "win",
                    vec![
                        "Solved!".into(),
                        next.icon(Icon::FORWARD)
                            .hint("Go on (N)")
                            .class("primary")
                            .enabled(!self.handle.is_locked("level"))
                            .into(),
                    ],
                )
            }
            (Mode::Play, Ok(game)) if let Some(steps) = &game.set_aside => {
                let resume = self.handle.try_on(|view, _| view.warehouse.act(Action::Resume));
                let words = format!("You left a game of {} here.", steps.len().of("move"));
                group("offer", vec![words.into(), Button::new("Resume it", resume).into()])
            }
            (Mode::Floor, _) => legend(&[
                ("player", "Robot"),
                ("box", "Can"),
                ("goal", "Goal"),
                ("cursor", "A sensor that sees tape"),
            ]),
            (mode, _) => {
                let player = if mode == Mode::Robot { "Robot" } else { "Player" };
                let entries = [
                    ("player", player),
                    ("box", "Box"),
                    ("goal", "Goal"),
                    ("packed", "Box on a goal"),
                    ("dead", "Dead square"),
                ];
                let shows_dead = warehouse.field("show-dead").is_some_and(|it| it.text == "on");
                legend(&entries[..4 + usize::from(shows_dead && mode != Mode::Edit)])
            }
        }
    }
}
