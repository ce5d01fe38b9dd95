//! The middle of the view: the tools, the board, its legend and the timeline.

use engine::maze::Shape;
use engine::playground::{Activity, Inspection, Mode, Searching};
use engine::search::{Score, Status, cost_text};
use engine::settings::Choice;
use engine::solve::Keys;
use yew::prelude::*;

use super::MazeView;
use crate::widgets::panels::{group, legend, stressed, when};
use crate::widgets::{Button, Element, Icon};

const ANCESTORS_NAMED: usize = 3;

impl MazeView {
    pub(super) fn stage(&self) -> Vec<Html> {
        let (playground, lattice) = (&self.playground, self.playground.desk.board().maze.lattice());
        let searching = match &playground.activity {
            Activity::Searching(searching) => Some(&**searching),
            _ => None,
        };
        let label = match lattice.shape() {
            Shape::Polar => format!("A maze of {} rings", lattice.height()),
            shape => format!(
                "A maze of {} by {} {}",
                lattice.width(),
                lattice.height(),
                shape.label().to_ascii_lowercase()
            ),
        };

        let inspector = searching.and_then(|it| Some(self.inspector(it, &it.inspection()?)));
        vec![
            self.toolbar(),
            searching.map_or_default(|searching| self.layers(searching)),
            self.handle.board(self, 0, &label),
            group("caption", vec![inspector.unwrap_or_else(|| self.legend())]),
            self.handle.timeline(playground),
        ]
    }

    fn toolbar(&self) -> Html {
        let handle = &self.handle;
        let tools = match self.playground.mode() {
            Mode::Search => self.easel.tools(handle),
            Mode::Build | Mode::Character => {
                vec![self.mode_button("Back to the search", Icon::BACK, Mode::Search)]
            }
            Mode::Walk => vec![
                handle.tool(("Hint", "Show the next few steps (H)", Icon::HINT, "h")).into(),
                handle.tool(("Restart", "Back to the start (R)", Icon::AGAIN, "r")).into(),
                self.field("fog"),
            ],
        };
        handle.toolbar(&self.playground, tools)
    }

    /// With keys the search has a layer for each set of them, and these buttons choose the set.
    fn layers(&self, searching: &Searching) -> Html {
        let (count, held) = (searching.trip().ground.maze.marks.keys.len(), searching.layer());
        let choose = |layer: Option<Keys>| {
            self.handle.on(move |view, _| {
                if let Activity::Searching(searching) = &mut view.playground.activity {
                    searching.chosen_layer = layer;
                }
            })
        };
        let keys = (0..count).map(|key| {
            html! {
                <button class="quiet" aria-label={format!("Key {} held", key + 1)}
                    aria-pressed={held.has(key).to_string()} onclick={choose(Some(Keys(held.0 ^ 1 << key)))}>
                    {Icon::KEY.html()}{key + 1}
                </button>
            }
        });
        let is_following = searching.chosen_layer.is_none();
        let follow = Button::new("Follow the search", choose(is_following.then_some(held)));
        html! {
            if count > 0 {
                <div class="layers" role="group" aria-label="Layer">
                    <span>{"Layer, by keys held"}</span>
                    {for keys}
                    {follow.class("quiet").pressed(is_following)}
                </div>
            }
        }
    }

    fn inspector(&self, searching: &Searching, inspection: &Inspection) -> Html {
        let (trip, Inspection { place, status, g, h, ancestry }) = (searching.trip(), inspection);
        let status = match status {
            Status::Unseen => "not reached",
            Status::Open => "in the frontier",
            Status::Closed => "closed",
            Status::SetAside => "set aside",
        };
        let is_informed = trip.method.solver.score != Score::G;
        let scores = [
            ("g", *g),
            ("h", is_informed.then_some(*h)),
            ("f", g.filter(|_| is_informed).map(|g| g + h)),
        ];
        let mut parts = vec![format!("*{}* {status}", trip.name(*place))];
        parts.extend(
            scores
                .iter()
                .filter_map(|(name, cost)| Some(format!("{name} *{}*", cost_text((*cost)?)))),
        );
        if let [_, ancestors @ ..] = &ancestry[..]
            && !ancestors.is_empty()
        {
            let lattice = trip.ground.maze.lattice();
            let named: Vec<_> =
                ancestors.iter().take(ANCESTORS_NAMED).map(|it| lattice.name(it.cell)).collect();
            let more = if ancestors.len() > ANCESTORS_NAMED { " ← …" } else { "" };
            parts.push(format!("from {}{more}", named.join(" ← ")));
        }
        let cell = place.cell;
        let seek = self.handle.on(move |view, _| {
            if let Activity::Searching(searching) = &mut view.playground.activity {
                searching.seek_expansion(cell);
            }
        });
        let figures = Element::new("span").holding(stressed(&parts.join(" · ")));
        let seek = when(searching.pinned == Some(cell), Button::new("Go to its expansion", seek));
        group("inspector", vec![figures, seek])
    }

    fn legend(&self) -> Html {
        let mut entries = match &self.playground.activity {
            Activity::Searching(searching) if searching.overlay.is_some() => vec![
                ("guess-low", "h under half the true cost"),
                ("guess-fair", "Over half"),
                ("guess-exact", "Exact"),
                ("guess-over", "Overestimates"),
            ],
            Activity::Searching(searching) => {
                let (search, solver) = (searching.search(), searching.trip().method.solver);
                let entries = [
                    (true, "frontier", "Frontier"),
                    (true, "closed", "Closed, arrow to parent"),
                    (
                        !search.fronts[1].tree.nodes().is_empty(),
                        "closed-back",
                        "Closed from the goal",
                    ),
                    (search.passes > 0, "aside", "Cut off"),
                    (solver.takes("width"), "aside", "Dropped"),
                    (!search.filled.is_empty(), "solid", "Filled in"),
                    (
                        true,
                        "path",
                        if search.traced.is_empty() { "Path to current" } else { "Path" },
                    ),
                ];
                entries
                    .into_iter()
                    .filter(|entry| entry.0)
                    .map(|entry| (entry.1, entry.2))
                    .collect()
            }
            Activity::Building(player) => {
                let legend = player.shown().0.generator.legend;
                let has_sets = legend.iter().any(|entry| entry.0.starts_with("ramp"));
                legend
                    .iter()
                    .copied()
                    .chain([(if has_sets { "ring" } else { "cursor" }, "Current")])
                    .collect()
            }
            Activity::Walking(walk) => {
                vec![
                    ("cursor", "You"),
                    ("pointer", if walk.is_won() { "A cheapest way" } else { "Hint" }),
                ]
            }
            Activity::Measuring(_) => {
                vec![("ramp-0", "Near the start"), ("ramp-3", "Farther"), ("ramp-7", "Farthest")]
            }
            Activity::Idle(_) => Vec::new(),
        };
        if self.playground.mode() != Mode::Build && self.playground.desk.has_mud() {
            entries.push(("mud", "Mud"));
        }
        legend(&entries)
    }
}
