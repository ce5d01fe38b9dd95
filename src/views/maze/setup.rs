//! The left panel: the maze and the search to run on it.

use engine::compare::race_link;
use engine::number::{Count, decimal};
use engine::playground::{Activity, Mode};
use engine::search::Score;
use engine::session::Session;
use engine::settings::{Choice, Field, Pairs};
use engine::solve::{Method, Moves, Promise};
use engine::stepping::Command;
use engine::view::View;
use yew::prelude::*;

use super::MazeView;
use crate::views::View as _;
use crate::views::easel::send_to;
use crate::widgets::panels::{fold, group, note, section, when};
use crate::widgets::{Button, Element, Icon};

impl MazeView {
    pub(super) fn setup(&self) -> Vec<Html> {
        let mode = self.playground.mode();
        let walk = if mode == Mode::Walk {
            self.mode_button("Back to the search", Icon::BACK, Mode::Search)
        } else {
            self.mode_button("Walk it", Icon::WALK, Mode::Walk)
        };
        let race =
            Button::new("Race solvers on it", self.handle.go(|view, _| Ok(view.race_link())));
        let race = when(!self.handle.is_embedded(), race.icon(Icon::CHART));
        let robot = send_to(&self.handle, "Send a robot", Icon::ROBOT, View::Robot);
        vec![
            self.build(),
            self.search(),
            section(
                "Try it",
                vec![
                    group("pair", vec![walk, when(self.lattice().is_square(), robot)]),
                    race,
                    self.mode_button("Measure its character", Icon::INSPECT, Mode::Character),
                ],
            ),
        ]
    }

    /// The solver goes along if it is at work, since otherwise it may not apply.
    fn race_link(&self) -> Pairs {
        let mut method = self.playground.method().clone();
        if !matches!(self.playground.activity, Activity::Searching(_)) {
            method.solver = Method::default().solver;
        }
        race_link(self.playground.desk.board_pairs(), &method)
    }

    pub(super) fn field(&self, name: &'static str) -> Html {
        self.handle.field(&self.playground, name)
    }

    pub(super) fn mode_button(&self, label: &'static str, icon: Icon, mode: Mode) -> Html {
        let enter = self.handle.try_on(move |view, _| {
            view.playground.set("mode", mode.name())?;
            if mode == Mode::Build {
                view.playground.command(Command::Play);
            }
            Ok(())
        });
        Button::new(label, enter).icon(icon).enabled(!self.handle.is_locked("mode")).into()
    }

    fn build(&self) -> Html {
        let watch = if self.playground.mode() == Mode::Build {
            self.mode_button("Search it", Icon::BACK, Mode::Search)
        } else {
            self.mode_button("Watch it", Icon::WATCH, Mode::Build)
        };
        let mut parts = self.easel.recipe(&self.handle, self, self.playground.desk.recipe(), watch);
        parts.extend(self.scenarios());
        section("Build", parts)
    }

    fn scenarios(&self) -> Option<Html> {
        let board = self.playground.desk.board();
        let scenarios = board.scenarios.as_ref()?;
        let is_on_board = |&index: &usize| {
            scenarios.get(index, &board.maze).is_ok_and(|it| it.marks == board.maze.marks)
        };
        let chosen = Some(self.scenario).filter(is_on_board);
        let mut field = Field::number(
            "scenario",
            "Scenario",
            self.scenario.wrapping_add(1),
            scenarios.count().wide(),
        );
        if chosen.is_none() {
            field.text.clear();
        }
        let set = self.handle.try_on(|view, text: String| {
            view.scenario = text.parse::<usize>().unwrap_or(0).wrapping_sub(1);
            view.playground.desk.choose_scenario(view.scenario)
        });
        let published = chosen.and_then(|index| scenarios.get(index, &board.maze).ok());
        let cost = published.map(|it| format!(" Its published cost is {}.", decimal(it.cost, 2)));
        let about = format!("One of {}.{}", scenarios.count().grouped(), cost.unwrap_or_default());
        Some([self.handle.setting(field, set), note(&about)].into_iter().collect())
    }

    fn search(&self) -> Html {
        let method = self.playground.method();
        let is_square = self.lattice().is_square();
        let when = |is_wanted, name| if is_wanted { self.field(name) } else { Html::default() };
        let if_taken = |name| when(method.solver.takes(name), name);
        let conventions = [
            when(is_square, "moves"),
            when(method.moves == Moves::Eight, "corners"),
            if_taken("textbook"),
            if_taken("order"),
            if_taken("ties"),
            self.field("budget"),
        ];
        section(
            "Search",
            vec![
                self.field("solver"),
                self.promises(),
                if_taken("width"),
                if_taken("depth-step"),
                group(
                    "pair lopsided",
                    vec![
                        when(is_square && method.solver.takes("heuristic"), "heuristic"),
                        if_taken("weight"),
                    ],
                ),
                when(method.solver.score != Score::G, "overlay"),
                fold("Moves, ties, textbook", conventions.into()),
            ],
        )
    }

    fn promises(&self) -> Html {
        let Activity::Searching(searching) = &self.playground.activity else {
            return Html::default();
        };
        let trip = searching.trip();
        let finds = "✓ always finds a path";
        let mut chips = match trip.promise() {
            Promise::Cheapest => vec![finds, "✓ cheapest path"],
            Promise::FewestSteps => vec![finds, "✓ fewest steps", "✗ ignores costs"],
            Promise::SomePath(_) => vec![finds, "✗ may not be cheapest"],
            Promise::Nothing(_) => vec!["✗ may find no path", "✗ may not be cheapest"],
        };
        chips.extend((!trip.is_admissible()).then_some("✗ h can overestimate"));
        Element::new("ul")
            .class("chips")
            .holding(chips.iter().map(|it| Element::new("li").text(it)).collect())
    }
}
