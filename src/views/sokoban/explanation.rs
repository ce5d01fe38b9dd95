//! The right panel: what is happening, and why.

use std::rc::Rc;

use engine::number::Count;
use engine::search::Score;
use engine::settings::Choice;
use engine::sokoban::Mode;
use engine::sokoban::files::lurd;
use engine::sokoban::follower::Follower;
use engine::sokoban::warehouse::{Activity, Game, Record, Replay, Script, Watching};
use engine::stepping::Player;
use yew::prelude::*;

use super::SokobanView;
use crate::widgets::family::family;
use crate::widgets::panels::{
    caution, counters, group, note, pseudocode, search_counters, section, sentence, wheel_speeds,
    when,
};
use crate::widgets::tables::{ROWS, frontier, table};
use crate::widgets::{Element, Icon};

/// The letters of a script that are on show at a time.
const PAGE: usize = 240;

const UNSTORED: &str =
    "This browser cannot store the drawing. To keep it, save it or share its link.";

impl SokobanView {
    pub(super) fn explanation(&self) -> Vec<Html> {
        let warehouse = &self.warehouse;
        match (&warehouse.activity, &warehouse.game) {
            (Activity::Watching(watching), _) => self.of_search(watching),
            (Activity::Replaying(player), _) => self.of_replay(player),
            (Activity::Following(player), _) => of_floor(player),
            (Activity::Solving(solving), Ok(game)) => {
                let packed = game.line.level.packed(&solving.position());
                let figures = [
                    (solving.progress.expanded.grouped(), "expanded"),
                    (packed.grouped(), "boxes on goals"),
                ];
                vec![section(
                    "Solving",
                    vec![
                        sentence(&[solving.sentence()], false),
                        counters(&figures),
                        note(&solving.effort()),
                    ],
                )]
            }
            (_, Ok(game)) if warehouse.mode() == Mode::Play => self.of_game(game),
            _ => vec![
                section(
                    "Your level",
                    vec![
                        sentence(&[warehouse.sentence()], false),
                        when(warehouse.library.is_short_of_room, caution(UNSTORED)),
                    ],
                ),
                section(
                    "How to draw",
                    vec![note(
                        "Drag to paint. A level needs a wall all round, one player, and as many goals as boxes. It is kept as you draw, in the collection Made here.",
                    )],
                ),
            ],
        }
    }

    fn of_game(&self, game: &Game) -> Vec<Html> {
        let (warehouse, line) = (&self.warehouse, &game.line);
        let packed = format!(
            "{} of {}",
            line.level.packed(&line.position).grouped(),
            line.position.boxes().len().grouped()
        );
        let figures = [
            (line.steps.len().grouped(), "moves"),
            (lurd::pushes(&line.steps).grouped(), "pushes"),
            (packed, "on goals"),
        ];
        let bests = [Record::FewestMoves, Record::FewestPushes]
            .map(|it| warehouse.library.record(&line.level, it));
        let bests = match bests {
            [Some(moves), Some(pushes)] => counters(&[
                (moves.len().grouped(), "fewest moves"),
                (lurd::pushes(&pushes).grouped(), "fewest pushes"),
            ]),
            _ => note("You have not played this level to the end yet."),
        };
        let help = "Move with the arrow keys or W, A, S and D, or swipe. Tap a square to walk there. Tap a box, then a \
                    dotted square, to push it there. You can push one box at a time, and never pull.";
        vec![
            section(
                warehouse.title(),
                vec![sentence(&[warehouse.sentence()], false), counters(&figures)],
            ),
            section("Your best", vec![bests]),
            section("How to play", vec![note(help)]),
        ]
    }

    fn of_search(&self, watching: &Watching) -> Vec<Html> {
        let (search, solver) = (watching.search(), watching.puzzle().method.solver);
        let point = self.handle.on(|view, id| view.warehouse.pointed = id);
        let entry = |id| {
            let (g, h) = watching.scores(id);
            (watching.name(id), g, h, point.reform(move |is_on: bool| is_on.then_some(id)))
        };
        let entries = search.front().next_up(ROWS).into_iter().map(entry).collect();
        let saving = |(switch, name): (usize, &str)| {
            let [with, without] = watching.saving(switch);
            vec![name.into(), with.into(), without.into()].into()
        };
        let savings =
            ["Dead squares", "Frozen boxes", "Matching"].into_iter().enumerate().map(saving);
        let replay = self.handle.setter("Replay the solution", "mode", "replay").icon(Icon::WATCH);
        let (g, h) = watching.scores(watching.subject());
        let scores = [(g, "g"), (h, "h"), (g + h, "f")]
            .map(|(cost, name)| (engine::search::cost_text(cost), name));
        let scores = counters(&scores[..=solver.score() as usize]);
        let step = vec![
            sentence(&watching.sentences(), watching.player.is_playing()),
            when(solver.score() != Score::G, scores),
            when(watching.solution().is_some(), replay),
        ];
        vec![
            section(if search.outcome.is_some() { "Result" } else { "This step" }, step),
            section("Search tree", vec![family(&watching.family(), &point)]),
            frontier("After", solver.score(), entries, search.front()),
            section("So far", vec![search_counters(search)]),
            section(
                "Expansions in the whole search",
                vec![table(&["Switch", "On", "Off"], savings.collect())],
            ),
            section(
                solver.label().trim_start_matches("Watch "),
                vec![pseudocode(&watching.listing()), note(solver.about())],
            ),
        ]
    }

    fn of_replay(&self, player: &Player<Rc<Replay>>) -> Vec<Html> {
        let (replay, run) = player.shown();
        let playing = run.state();
        let provenance = Some(self.warehouse.provenance.clone()).filter(|text| !text.is_empty());
        let sentences: Vec<_> =
            [replay.sentence(playing, run.event())].into_iter().chain(provenance).collect();
        let figures = [(playing.moves.grouped(), "moves"), (playing.pushes.grouped(), "pushes")];
        let step = section(
            "This step",
            vec![sentence(&sentences, player.is_playing()), counters(&figures)],
        );
        let script = script(&replay.text, playing.done);
        let Script::Orders(program) = &replay.script else {
            let help = note("Small letters walk left, up, right or down, and capitals push.");
            return vec![
                step,
                section(
                    "The solution",
                    vec![script, help, self.handle.copier("Copy", replay.text.clone())],
                ),
            ];
        };
        let copiers = vec![
            self.handle.copier("Copy as text", replay.text.clone()),
            self.handle.copier("Copy as C", program.c_array()),
        ];
        let help = "s drives one square forward and b one back. l and r turn on the spot. f lets go of the box. \
                    Walks are planned by A* for the fewest steps, and then the fewest turns.";
        vec![
            step,
            section("The program", vec![script, note(help), group("pair", copiers)]),
            section(
                "A walk of your own",
                vec![note("Tap two free squares, and the robot drives from one to the other.")],
            ),
        ]
    }
}

fn of_floor(player: &Player<Rc<Follower>>) -> Vec<Html> {
    let (follower, run) = player.shown();
    let (state, program) = (run.state(), follower.program.text());
    let readings = [0, 1, 2]
        .map(|sensor| (state.readings[sensor].to_string(), ["left", "middle", "right"][sensor]));
    let help = "A threshold of 45 suits a white floor, and a grey one of 40 needs about 31. The sensors are read 50 times a second, so a fast robot can jump a line.";
    vec![
        section(
            "This step",
            vec![sentence(&[follower.sentence(state, run.event())], player.is_playing())],
        ),
        section(
            "Light sensors, and the controller",
            vec![
                counters(&readings),
                wheel_speeds(&state.chassis),
                pseudocode(&Follower::listing(run.event())),
            ],
        ),
        section(
            "The program",
            vec![script(&program, program.len().min(state.done + 1)), note(help)],
        ),
    ]
}

/// The letters around the last one done, which is lit.
fn script(text: &str, done: usize) -> Html {
    let first = done.saturating_sub(1) / PAGE * PAGE;
    let (before, after) = text[first..text.len().min(first + PAGE)].split_at(done - first);
    let (before, lit) = before.split_at(before.len().saturating_sub(1));
    Element::new("p").class("script").holding(vec![
        before.into(),
        Element::new("mark").text(lit),
        after.into(),
    ])
}
