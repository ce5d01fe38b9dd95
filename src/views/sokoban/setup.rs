//! The left panel: which level, and what to do with it.

use engine::number::Count;
use engine::session::Session;
use engine::settings::Field;
use engine::sokoban::Mode;
use engine::sokoban::solve::Solver;
use engine::sokoban::warehouse::SWITCHES;
use engine::stepping::Command;
use yew::prelude::*;

use super::SokobanView;
use crate::browser::fresh_seed;
use crate::widgets::panels::{caution, fold, group, note, section, when};
use crate::widgets::{Button, Icon, later, setting};

/// A longer menu is slow to build and no use to read, so it shows this many around the level.
const LONGEST_MENU: usize = 200;

impl SokobanView {
    pub(super) fn setup(&self) -> Vec<Html> {
        let (handle, warehouse) = (&self.handle, &self.warehouse);
        if warehouse.mode() == Mode::Edit {
            let play = handle.setter("Play it", "mode", "play").icon(Icon::PLAY).class("primary");
            let clear =
                Button::new("Clear", handle.on(|view, _| view.warehouse.clear())).icon(Icon::ERASE);
            let mut parts = handle.fields(warehouse, &["title", "size"]);
            parts.push(group("pair", vec![clear.into(), play.into()]));
            return vec![self.levels(), section("Edit", parts)];
        }
        let robot = handle.setter("Drive a robot", "mode", "robot").icon(Icon::ROBOT);
        let floor = handle.setter("Run on the floor", "mode", "floor").icon(Icon::PLAY);
        let mut robot = vec![robot.into(), floor.into(), handle.field(warehouse, "reverse")];
        if warehouse.mode() == Mode::Floor {
            robot.splice(..0, handle.fields(warehouse, &["brightness", "threshold", "throttle"]));
            return vec![section("On the floor", robot), self.levels()];
        }
        vec![self.levels(), self.solving(), section("The robot’s program", robot)]
    }

    fn levels(&self) -> Html {
        let (handle, warehouse) = (&self.handle, &self.warehouse);
        let (volumes, chosen) = (&warehouse.library.volumes, warehouse.place.map(|place| place.0));
        let titles = volumes.iter().enumerate().map(|(place, volume)| {
            let title = &volume.collection.title;
            match volumes[..place].iter().filter(|it| it.collection.title == *title).count() {
                0 => title.clone(),
                namesakes => format!("{title} ({})", namesakes + 1),
            }
        });
        let loose = chosen.is_none().then(|| warehouse.title().to_owned());
        let collection = Field::menu(
            "collection",
            "Collection",
            (0..).zip(titles.chain(loose)),
            chosen.unwrap_or(volumes.len()),
        );
        let open = handle.try_on(|view, text: String| {
            // The menu may be a frame behind the library.
            let count = view.warehouse.library.volumes.len();
            text.parse()
                .ok()
                .filter(|&volume| volume < count)
                .map_or(Ok(()), |it| view.warehouse.choose(it, 0))
        });
        // As a link, so that Back returns to a level that is in no collection.
        let invent = handle.go(|view, _| Ok(view.warehouse.invention(fresh_seed())));
        let parts = vec![
            when(!handle.is_embedded(), setting(collection, open)),
            later(self.picker().unwrap_or_default()),
            when(
                warehouse.is_seeded(),
                group("pair", handle.fields(warehouse, &["difficulty", "seed"])),
            ),
            group(
                "pair",
                vec![
                    Button::new("New level", invent)
                        .icon(Icon::AGAIN)
                        .hint("Make one from a seed")
                        .enabled(!handle.is_locked("level"))
                        .into(),
                    handle.setter("Edit", "mode", "edit").icon(Icon::PENCIL).into(),
                ],
            ),
            self.removal().unwrap_or_default(),
        ];
        section("Level", parts)
    }

    /// It cannot be undone, so it takes two presses.
    fn removal(&self) -> Option<Html> {
        let (handle, place) = (&self.handle, self.warehouse.place.filter(|place| place.0 > 0)?);
        let volume = &self.warehouse.library.volumes[place.0];
        let (label, verb, title) = if volume.is_made_here() {
            ("Delete this level", "Delete", self.warehouse.title())
        } else {
            ("Forget this collection", "Forget", &*volume.collection.title)
        };
        let doubt = |doubted| handle.on(move |view, _| view.doubted = doubted);
        if self.doubted != Some(place) {
            return Some(Button::new(label, doubt(Some(place))).class("quiet").into());
        }
        let forget = handle.on(|view, _| {
            if view.doubted.take() == view.warehouse.place {
                view.warehouse.forget();
            }
        });
        let answers = [Button::new("Keep it", doubt(None)), Button::new(verb, forget)];
        let question = caution(&format!("{verb} “{title}” for good?"));
        Some([question, group("pair", answers.map(Html::from).into())].into_iter().collect())
    }

    fn picker(&self) -> Option<Html> {
        let (library, (volume, place)) = (&self.warehouse.library, self.warehouse.place?);
        let entries = &library.volumes[volume].collection.entries;
        let first =
            place.saturating_sub(LONGEST_MENU / 2).min(entries.len().saturating_sub(LONGEST_MENU));
        let options =
            entries.iter().enumerate().skip(first).take(LONGEST_MENU).map(|(place, entry)| {
                let tick = if library.is_won(volume, place) { " ✓" } else { "" };
                (place + 1, format!("{}. {}{tick}", place + 1, entry.title))
            });
        let set = self.handle.try_on(|view, text: String| view.warehouse.set("level", &text));
        let number = Field::number("level", "Or by number", place + 1, entries.len().wide());
        let number = when(entries.len() > LONGEST_MENU, self.handle.setting(number, set.clone()));
        Some(
            [self.handle.setting(Field::menu("level", "Level", options, place + 1), set), number]
                .into_iter()
                .collect(),
        )
    }

    fn solving(&self) -> Html {
        let (handle, warehouse, solver) = (&self.handle, &self.warehouse, self.warehouse.solver());
        let start = handle.try_on(|view, _| {
            view.warehouse.set("mode", "solve").map(|()| view.warehouse.command(Command::Play))
        });
        let start = Button::new(if solver.is_watched() { "Search" } else { "Solve" }, start);
        let replay = handle.setter("Replay", "mode", "replay").icon(Icon::WATCH);
        let buttons = vec![
            start.icon(Icon::PLAY).into(),
            replay.enabled(warehouse.solution().is_some()).into(),
        ];
        let mut parts = vec![handle.field(warehouse, "solver"), group("pair", buttons)];
        if solver.is_watched() {
            parts.extend(handle.fields(warehouse, &SWITCHES));
            if solver == Solver::Planner {
                parts.extend(handle.fields(warehouse, &["d-weight", "c-weight", "m-weight"]));
            }
            parts.push(fold("Budget", handle.fields(warehouse, &["budget"])));
        } else {
            parts.extend([note(solver.about()), handle.field(warehouse, "seconds")]);
        }
        section("Solve", parts)
    }
}
