//! The middle of the view: the maze beside the robot's map, or the table of strategies.

use yew::Html;

use super::RobotView;
use crate::widgets::panels::{group, legend};
use crate::widgets::tables::sheet;
use crate::widgets::{Element, Icon, chart};

impl RobotView {
    pub(super) fn stage(&self) -> Vec<Html> {
        let (handle, arena) = (&self.handle, &self.arena);
        if arena.orders.has_table {
            let (rows, figure, _) = arena.comparison();
            let back = handle.setter("Back to the robot", "table", "off").icon(Icon::BACK);
            let charts = group("charts", figure.into_iter().map(chart).collect());
            return vec![
                group("toolbar", vec![back.into()]),
                group("sheet", vec![sheet("Strategies", rows), charts, handle.progress(arena)]),
            ];
        }

        let heat = [
            ("guess-low", "Driven once"),
            ("closed", "Twice"),
            ("warm", "3 to 9"),
            ("hot", "10 or more"),
        ];
        let notes = arena.player.shown().1.state().notes();
        let labels = if notes.flood.is_empty() {
            "Edge: length, ×visits"
        } else {
            "Edge, and flood values"
        };
        let mut graph = vec![("edge", labels), ("path", "Open edge")];
        graph.extend((!notes.stack.is_empty()).then_some(("frontier", "On the stack")));
        graph.extend(arena.faults.has_wheels.then_some(("guess-over", "Wrong")));
        let half = |title, board, entries: &[(&'static str, &str)]| {
            let board = handle.board(self, board, title);
            group(
                "half",
                vec![
                    Element::new("h2").text(title),
                    board,
                    group("caption", vec![legend(entries)]),
                ],
            )
        };
        vec![
            handle.toolbar(arena, self.easel.tools(handle)),
            group(
                "halves",
                vec![
                    half("The true maze", 0, &heat[..4 * usize::from(arena.orders.has_heat)]),
                    half("The robot’s map", 1, &graph),
                ],
            ),
            handle.timeline(arena),
        ]
    }
}
