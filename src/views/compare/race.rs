//! A race: a board for each lane, and what each has just done.

use std::rc::Rc;

use engine::compare::Race;
use engine::stepping::Player;
use yew::prelude::*;

use super::CompareView;
use crate::widgets::panels::{group, legend, note, section, sentence, stressed};
use crate::widgets::{Button, Element, Icon};

impl CompareView {
    pub(super) fn lanes(&self, player: &Player<Rc<Race>>) -> Vec<Html> {
        let (handle, (race, run)) = (&self.handle, player.shown());
        let lane = |(lane, label): (usize, &String)| {
            let standing = Element::new("p")
                .class("note")
                .holding(stressed(&Race::standing(run.state(), lane)));
            group(
                "lane",
                vec![Element::new("h2").text(label), standing, handle.board(self, lane, label)],
            )
        };
        let columns = if race.labels.len() <= 4 { "lanes" } else { "lanes many" };
        let entries =
            [("frontier", "Frontier"), ("closed", "Closed"), ("path", "Path"), ("mud", "Mud")];
        vec![
            handle.toolbar(&self.stadium, self.easel.tools(handle)),
            group(columns, race.labels.iter().enumerate().map(lane).collect()),
            group(
                "caption",
                vec![legend(&entries[..3 + usize::from(self.stadium.desk.has_mud())])],
            ),
            handle.timeline(&self.stadium),
        ]
    }

    pub(super) fn commentary(&self, player: &Player<Rc<Race>>) -> Vec<Html> {
        let (race, run) = player.shown();
        let split = Button::new(
            "Go to the first difference",
            self.handle.on(|view, _| view.stadium.seek_split()),
        );
        // A star would begin a stress.
        let line = |(lane, label): (usize, &String)| {
            format!("*{}:* {}", label.replace('*', "∗"), race.sentence(run.state(), lane))
        };
        let lines: Vec<String> = race.labels.iter().enumerate().map(line).collect();
        let about = section(
            "The race",
            vec![
                note(
                    "Each solver makes one expansion a step on the same maze, and then traces its path back.",
                ),
                split.icon(Icon::FORWARD).into(),
            ],
        );
        vec![section("This step", vec![sentence(&lines, player.is_playing())]), about]
    }
}
