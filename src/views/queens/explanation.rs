//! The right panel: what is happening, and why.

use engine::number::Count;
use engine::queens::salon::{Activity, Mode};
use engine::queens::{Event, Setup};
use engine::settings::Choice;
use yew::prelude::*;

use super::{QueensView, genomes};
use crate::widgets::panels::{counters, note, pseudocode, section, sentence, when};
use crate::widgets::{chart, later};

impl QueensView {
    pub(super) fn explanation(&self, setup: &Setup) -> Vec<Html> {
        let (salon, method) = (&self.salon, setup.choices.method);
        let Activity::Running(player) = &salon.activity else {
            let help = match setup.choices.mode {
                Mode::Place => {
                    "Each column has one queen. Tap or drag to move it. Fitness is the number of pairs that do not attack."
                }
                Mode::Trial => {
                    "Each method gets the same seeds, and gives up after the same number of evaluations. An evaluation scores one board or one move."
                }
                Mode::Run => method.about(),
            };
            return vec![section("Result", vec![sentence(&salon.sentences(), false), note(help)])];
        };
        let (task, run) = player.shown();
        let attempt = run.state();
        let figures = [
            (attempt.round.grouped(), if method.is_genetic() { "generations" } else { "steps" }),
            (attempt.evaluations.grouped(), "evaluations"),
        ];
        let pick =
            self.handle.on(|view, place| view.salon.member = Some(place).filter(|&it| it > 0));
        let population = genomes::population(
            attempt,
            run.event() != Event::Create,
            salon.member.unwrap_or(0),
            &pick,
        );
        let title = if run.is_finished() { "Result" } else { "This step" };
        vec![
            section(
                title,
                vec![sentence(&salon.sentences(), player.is_playing()), counters(&figures)],
            ),
            when(
                method.is_genetic(),
                section("The latest mating", vec![genomes::mating(&attempt.mating)]),
            ),
            when(
                method.is_genetic(),
                section("Population, fittest first", vec![later(population)]),
            ),
            section("So far", salon.charts().into_iter().map(chart).collect()),
            section(method.label(), vec![pseudocode(&task.listing(run.event()))]),
            section("How it works", vec![note(method.about())]),
        ]
    }
}
