//! The right panel: what is happening, and why.

use engine::generate::Recipe;
use engine::maze::Character;
use engine::number::{Count, decimal};
use engine::playground::{Activity, Row, Searching, Walk};
use engine::search::cost_text;
use engine::settings::Choice;
use engine::solve::{Moves, Solver};
use engine::stepping::Player;
use yew::prelude::*;

use super::MazeView;
use crate::browser::now;
use crate::widgets::Button;
use crate::widgets::family::family;
use crate::widgets::panels::{
    caution, counters, group, note, pseudocode, search_counters, section, sentence,
};
use crate::widgets::tables::{ROWS, frontier, queue};

impl MazeView {
    pub(super) fn explanation(&self) -> Vec<Html> {
        match &self.playground.activity {
            Activity::Searching(searching) => self.of_search(searching),
            Activity::Building(player) => of_build(player),
            Activity::Walking(walk) => self.of_walk(walk),
            Activity::Measuring(run) => self.of_character(run.state()),
            Activity::Idle(None) => vec![section("No search", vec![note(Solver::NONE.about)])],
            Activity::Idle(Some(why)) => {
                vec![section(
                    "No search",
                    vec![caution(&why.0), self.handle.setter("Use A*", "solver", "astar").into()],
                )]
            }
        }
    }

    fn of_search(&self, searching: &Searching) -> Vec<Html> {
        let (trip, search, solver) =
            (searching.trip(), searching.search(), searching.trip().method.solver);
        let title = if search.outcome.is_some() { "Result" } else { "This step" };
        let point =
            |cell| self.handle.on(move |view, is_on: bool| view.point_at(is_on.then_some(cell)));
        let entry = |Row { place, g, h }| (trip.name(place), g, h, point(place.cell));
        let entries = searching.frontier(ROWS).into_iter().map(entry).collect();
        let point_at_node = self.handle.on(|view, id: Option<usize>| {
            if let Activity::Searching(searching) = &mut view.playground.activity {
                searching.pointed = id.and_then(|id| searching.cell_of(id));
            }
        });
        vec![
            section(title, vec![sentence(&searching.sentences(), searching.player.is_playing())]),
            section(solver.label(), vec![pseudocode(&trip.listing(searching.event()))]),
            frontier("Cell", solver.score, entries, search.front()),
            section("So far", vec![search_counters(search)]),
            section("Search tree", vec![family(&searching.family(), &point_at_node)]),
            section("How it works", vec![note(solver.about)]),
        ]
    }

    fn of_character(&self, character: &Character) -> Vec<Html> {
        let Character { cells, dead_ends, junctions, solution, longest, has_loops, .. } =
            *character;
        let steps = |steps: u32| u64::from(steps).grouped();
        let counts = [
            (cells.grouped(), "cells"),
            (dead_ends.grouped(), "dead ends"),
            (junctions.grouped(), "junctions"),
        ];
        let lengths = [
            (solution.map_or("–".into(), steps), "steps to the goal"),
            (steps(longest), "in the longest path"),
        ];
        let shares = character.figures().map(|share| decimal(share.unwrap_or(0.0), 1));
        let words = format!(
            "Of the cells that the start reaches, *{}%* are dead ends and *{}%* are junctions.",
            shares[0], shares[1]
        );
        let loops = if has_loops {
            "This maze has loops, so this is the shortest way between two cells that are far apart. Two others may be farther."
        } else {
            "With no loops, the cell farthest from anywhere is one end of the longest path."
        };
        let stretch = Button::new(
            "Put the start and goal at its ends",
            self.handle.on(|view, _| view.playground.stretch()),
        );
        vec![
            section(
                "Its character",
                vec![sentence(&[words], false), counters(&counts), counters(&lengths)],
            ),
            section(
                "The longest path",
                vec![note(loops), stretch.enabled(!self.handle.is_locked("painting")).into()],
            ),
        ]
    }

    fn of_walk(&self, walk: &Walk) -> Vec<Html> {
        let seconds = |milliseconds: Option<f64>| {
            milliseconds.map_or("–".into(), |time| format!("{} s", decimal(time / 1000.0, 1)))
        };
        let best = walk.best();
        let yours = [
            (walk.steps().grouped(), "steps"),
            (cost_text(walk.cost), "cost"),
            (seconds(walk.milliseconds(now())), "time"),
        ];
        let bests = [
            (best.and_then(|best| best.steps).map_or("–".into(), Count::grouped), "steps"),
            (best.and_then(|best| best.cost).map_or("–".into(), |cost| decimal(cost, 2)), "cost"),
            (seconds(walk.record), "your record"),
        ];
        let diagonals = match self.playground.method().moves {
            Moves::Four => "",
            Moves::Eight => " Q, E, Z and C go diagonally.",
        };
        let help = format!(
            "Use the arrow keys or W, A, S and D, swipe, or tap where you want to go.{diagonals}"
        );
        vec![
            section("Your walk", vec![sentence(&[walk.sentence()], false), counters(&yours)]),
            section("The best", vec![counters(&bests)]),
            section("How to play", vec![note(&help)]),
        ]
    }
}

fn of_build(player: &Player<Recipe>) -> Vec<Html> {
    let (recipe, run) = player.shown();
    let (build, generator) = (run.state(), recipe.generator);
    let list = generator.list.map(|list| {
        let rows =
            (generator.entries)(build, ROWS).into_iter().map(|entry| vec![entry].into()).collect();
        section(list, vec![group("unranked", vec![queue(&["Entry"], rows, build.listed)])])
    });

    vec![
        section(
            "This step",
            vec![sentence(&[recipe.sentence(build, run.event())], player.is_playing())],
        ),
        section(generator.label(), vec![pseudocode(&recipe.listing(run.event()))]),
        list.unwrap_or_default(),
        section(
            "So far",
            vec![counters(&[
                (build.joined.grouped(), "walls changed"),
                (build.listed.grouped(), "waiting"),
            ])],
        ),
        section("How it works", vec![note(generator.about)]),
    ]
}
