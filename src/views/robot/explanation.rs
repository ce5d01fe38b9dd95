//! The right panel: what is happening, and why.

use engine::number::{Count, decimal, figure};
use engine::robot::Event;
use engine::robot::rover::{Rover, Rule};
use engine::settings::Choice;
use engine::stepping::Listing;
use yew::prelude::*;

use super::RobotView;
use crate::widgets::panels::{counters, note, pseudocode, section, sentence, wheel_speeds, when};
use crate::widgets::tables::{ROWS, queue};

impl RobotView {
    pub(super) fn explanation(&self) -> Vec<Html> {
        if self.arena.orders.has_table {
            let help = "These are runs of the ideal robot. Efficiency is the visits per edge when exploring, and the cells driven when reaching the goal. \
                        Simplicity is how many rules a strategy has, and what it must remember.";
            return vec![section(
                "Verdict",
                vec![sentence(&self.arena.comparison().2, false), note(help)],
            )];
        }
        let (player, (mission, run)) = (&self.arena.player, self.arena.player.shown());
        let (trip, kind) = (run.state(), mission.orders.strategy);
        let (steps, turns, seconds) = trip.effort(&self.arena.orders);
        let effort = [
            (steps.grouped(), "cells driven"),
            (turns.grouped(), "turns"),
            (format!("{} s", figure(seconds)), "driving"),
        ];
        let map = [
            (decimal(trip.visits_per_edge(), 2), "visits per edge"),
            (trip.map.nodes.grouped(), "nodes"),
            (trip.map.open_edges.grouped(), "open edges"),
        ];
        let mut words = vec![mission.sentence(trip, run.event())];
        if run.is_finished() && trip.rover.is_some() {
            words.push(match trip.truth(&mission.maze) {
                (_, true) => "*Its map is right.*".into(),
                (share, false) => format!(
                    "Its map cannot be trusted. *{}%* of the cells on it are true.",
                    decimal(100.0 * share, 1)
                ),
            });
        }
        let stack = trip.notes().stack;
        let entries = stack
            .iter()
            .rev()
            .take(ROWS)
            .map(|&(cell, side)| vec![trip.map.lattice.name(cell), side.word().into()].into());
        vec![
            section(
                if run.is_finished() { "Result" } else { "This step" },
                vec![sentence(&words, player.is_playing())],
            ),
            trip.rover.as_ref().map_or_default(|rover| controller(rover, run.event())),
            section(kind.label(), vec![pseudocode(&mission.listing(run.event()))]),
            section("The score", vec![counters(&map), counters(&effort)]),
            when(
                !stack.is_empty(),
                section(
                    "The stack, top first",
                    vec![queue(&["Node", "Left going"], entries.collect(), stack.len())],
                ),
            ),
            section(
                "How it works",
                vec![note(kind.about), note(&format!("It remembers {}.", kind.memory.words()))],
            ),
        ]
    }
}

fn controller(rover: &Rover, event: Event) -> Html {
    let readings = [0, 1, 2]
        .map(|sensor| (decimal(rover.readings[sensor], 2), ["left", "front", "right"][sensor]));
    let listing = Listing {
        lines: Rule::ALL.map(|rule| rule.0.into()).into(),
        lit: (event == Event::Tick).then_some(rover.rule as usize),
    };
    section(
        "Sensors, in cells, and the controller",
        vec![counters(&readings), wheel_speeds(&rover.chassis), pseudocode(&listing)],
    )
}
