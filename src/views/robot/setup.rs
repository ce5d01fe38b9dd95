//! The left panel: the maze, the strategy and the faults.

use engine::view::View as Name;
use yew::Html;

use super::RobotView;
use crate::views::easel::send_to;
use crate::widgets::Icon;
use crate::widgets::panels::{fold, group, section, when};

/// Each with its remedy.
const FAULTS: [(&str, &str); 4] =
    [("veering", "steer"), ("early", "centre"), ("phantoms", "vote"), ("drift", "match")];

impl RobotView {
    pub(super) fn setup(&self) -> Vec<Html> {
        let (handle, arena) = (&self.handle, &self.arena);
        let mut robot = handle.fields(arena, &["strategy", "task", "heat"]);
        robot.push(fold(
            "Speed and budget",
            handle.fields(arena, &["pace", "turn-time", "budget", "seeds"]),
        ));
        robot.push(group(
            "pair",
            vec![handle.setter("Compare strategies", "table", "on").icon(Icon::CHART).into()],
        ));
        let mut real = handle.fields(arena, &["wheels"]);
        if arena.faults.has_wheels {
            real.push(handle.field(arena, "remedies"));
            for (fault, remedy) in FAULTS {
                real.extend([
                    handle.field(arena, fault),
                    when(arena.faults.has_remedies, handle.field(arena, remedy)),
                ]);
            }
        }
        let search = send_to(handle, "Search it", Icon::WALL, Name::Maze);
        vec![
            section("Build", self.easel.recipe(handle, self, arena.desk.recipe(), search)),
            section("Robot", robot),
            when(!arena.orders.has_table, section("On wheels", real)),
        ]
    }
}
