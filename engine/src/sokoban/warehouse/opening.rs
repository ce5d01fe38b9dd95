//! The ways to another level.

use std::rc::Rc;

use super::{Activity, Game, Levels, Library, Place, Record, Warehouse};
use crate::error::refuse;
use crate::history::History;
use crate::number::Count;
use crate::session::Storage;
use crate::settings::{Pairs, Whole};
use crate::sokoban::files::lurd;
use crate::sokoban::setup::{Display, Origin, Own, Setup};
use crate::sokoban::{Difficulty, Level, Mode, Plan};
use crate::stepping::{Deadline, Playback, Step};
use crate::{Error, Result};

impl Warehouse {
    /// Opens where the player left off, once the library is read.
    pub fn new(storage: Rc<dyn Storage>) -> Self {
        let mut warehouse = Self {
            library: Library::new(storage),
            setup: Setup::default(),
            shown: Own { title: String::new(), plan: Plan::blank(1, 1).unwrap_or_default() },
            is_vacant: true,
            place: None,
            game: Err(Error(String::new())),
            activity: Activity::Idle,
            pending: None,
            hint: None,
            provenance: String::new(),
            edits: History::default(),
            stroke: None,
            errand_start: None,
            pointed: None,
        };
        if warehouse.library.is_read() {
            warehouse.open_bookmark();
        }
        warehouse
    }

    pub(super) fn read_library(&mut self, deadline: Deadline) {
        if let Some(count) = self.library.read(deadline) {
            let moved = self
                .place
                .map(|(volume, place)| (volume + if volume > 0 { count } else { 0 }, place));
            self.place = moved.or_else(|| self.library.find(&self.shown));
            self.open_bookmark();
        }
    }

    /// Reads the rest of the library in one go, if no level is on show without it.
    pub(super) fn wait_for_level(&mut self) {
        if self.is_vacant {
            self.read_library(Deadline::NEVER);
        }
    }

    /// Goes to the bookmark, if no level is on show.
    pub(super) fn open_bookmark(&mut self) {
        if self.is_vacant
            && let Some(own) = self.library.loose_bookmark()
        {
            _ = self.go_back_to(own, None, None);
        }
        if self.is_vacant {
            let (volume, place) = self.library.bookmark();
            _ = self.choose(volume, place).or_else(|_| self.choose(0, 0));
        }
    }

    /// A level of the library, where the player left it. One that cannot be played opens in the editor.
    ///
    /// # Errors
    /// If it cannot even be drawn.
    pub fn choose(&mut self, volume: usize, place: usize) -> Result<()> {
        self.open_place((volume, place), None)
    }

    /// A large level takes a while to set up, so one that has been is used as it is.
    fn open_place(&mut self, (volume, place): Place, ready: Option<Level>) -> Result<()> {
        let entry = self.library.volumes[volume].collection.entry(place + 1)?;
        let own = Own { title: entry.title.clone(), plan: entry.plan()? };
        self.go_back_to(own, (volume == 0).then_some(place + 1), ready)?;
        self.place = Some((volume, place));
        Ok(())
    }

    /// Opens a level at its unfinished game. A bundled one has a `number`.
    fn go_back_to(&mut self, own: Own, number: Option<usize>, ready: Option<Level>) -> Result<()> {
        let mut setup = self.fresh_setup();
        let level = ready.map_or_else(|| Level::new(own.plan.clone()), Ok);
        match &level {
            Ok(level) => {
                let played = self.library.record(level, Record::Played);
                setup.display.played = lurd::text(&played.unwrap_or_default());
            }
            Err(_) => setup.display.mode = Mode::Edit,
        }
        match number {
            Some(number) => setup.origin.number = Whole(number.wide()),
            None => setup.own = Some(own.clone()),
        }
        self.show(setup, own, level)
    }

    /// The next level of the collection, if there is one.
    #[must_use]
    pub fn next(&self) -> Option<Place> {
        let (volume, place) = self.place?;
        (place + 1 < self.library.volumes[volume].collection.entries.len())
            .then_some((volume, place + 1))
    }

    /// The link to a level from a seed, at the difficulty of the last one.
    #[must_use]
    pub fn invention(&self, seed: String) -> Pairs {
        let difficulty = self.setup.origin.difficulty.or(Some(Difficulty::Medium));
        Setup { origin: Origin { number: Whole(1), difficulty, seed }, ..self.fresh_setup() }
            .pairs()
    }

    /// Takes the collection in play out of the library, or the level if it was made here. It stays on show.
    pub fn forget(&mut self) {
        if let Some(place) = self.place.take_if(|place| place.0 > 0) {
            self.library.forget(place);
        }
    }

    /// The settings that outlast a level.
    pub(super) fn fresh_setup(&self) -> Setup {
        let Setup { method, display, conditions, mut playback, .. } = self.setup();
        if display.mode == Mode::Floor {
            playback = Playback::default();
        }
        let Display { shows_dead, may_reverse, .. } = display;
        playback.step = Step(0);
        let display = Display { shows_dead, may_reverse, ..Display::default() };
        Setup { method, display, conditions, playback, ..Setup::default() }
    }

    pub(super) fn open(&mut self, setup: Setup) -> Result<()> {
        match setup.workshop() {
            Some(workshop) => {
                self.open_bookmark();
                self.pending = Some((workshop, setup));
            }
            None => self.enter(setup, None)?,
        }
        Ok(())
    }

    /// `made` is the plan, if it comes from a seed.
    pub(super) fn enter(&mut self, setup: Setup, made: Option<Plan>) -> Result<()> {
        let shown = setup.resolve(made)?;
        let level = Level::new(shown.plan.clone());
        self.show(setup, shown, level)
    }

    /// Changes nothing unless all of `setup` is sound.
    fn show(&mut self, setup: Setup, shown: Own, level: Result<Level>) -> Result<()> {
        let level = level.map(Rc::new);
        let played = match &level {
            Ok(level) => lurd::replay("played", &setup.display.played, level)?.0,
            Err(_) => Vec::new(),
        };
        self.activity = Activity::new(level.clone(), &setup)?;
        self.game = level.map(|level| {
            let stored = self.library.record(&level, Record::Played);
            let mut game = Game::new(level, &played);
            game.set_aside = stored.filter(|steps| !played.starts_with(steps));
            game
        });
        self.place = self.library.find(&shown);
        (self.shown, self.edits, self.is_vacant) = (shown, History::default(), false);
        (self.setup, self.provenance) = (setup, String::new());
        (self.pending, self.hint, self.stroke, self.errand_start, self.pointed) =
            Default::default();
        Ok(())
    }

    pub(super) fn open_levels(
        &mut self,
        Levels { volume, stored, first, solution }: Levels,
    ) -> Result<String> {
        let count = volume.collection.entries.len();
        let (volume, is_stored) = self.library.add(volume, stored.as_deref());
        self.open_place((volume, first.0), Some(first.1))?;
        self.setup.display.solution = solution;
        let warning = if is_stored { "" } else { ", which this browser cannot keep past a reload" };
        Ok(count.of("level") + warning)
    }

    pub(super) fn open_solution(&mut self, moves: &str) -> Result<String> {
        self.wait_for_level();
        let level = self.level()?;
        let (steps, end) = lurd::replay("The solution", moves, &level)?;
        if steps.is_empty() {
            refuse!("There is no move in it.");
        }
        self.replay(&steps, String::new())?;
        let verdict = if level.is_solved(&end) { "solve" } else { "do not solve" };
        Ok(format!("{}, which {verdict} this level", steps.len().of("move")))
    }
}
