//! The settings of the Sokoban view, and which level they name.

use std::rc::Rc;

use super::files::{BUNDLED, Collection};
use super::follower::{Conditions, Follower};
use super::solve::Method;
use super::{Difficulty, Level, Plan, Position, Program, Workshop};
use crate::Result;
use crate::settings::packed::{self, BOARD};
use crate::settings::{Pairs, Settings, Whole, choices, settings};
use crate::stepping::{Deadline, Playback, unbroken};
use crate::view::View;

choices! {
    pub enum Mode {
        Play = ("play", "Play"),
        Solve = ("solve", "Solve"),
        Replay = ("replay", "Replay"),
        Robot = ("robot", "Robot"),
        Floor = ("floor", "On the floor"),
        Edit = ("edit", "Edit"),
    }
}

settings! {
    /// With a difficulty the level comes from the seed, and otherwise from a collection.
    pub struct Origin {
        number: Whole<1, 10_000_000> = ("level", "Level", "1"),
        difficulty: Option<Difficulty> = ("difficulty", "Difficulty", "auto"),
        seed: String = ("seed", "Seed", "1"),
    }
}

settings! {
    pub struct Display {
        mode: Mode = ("mode", "Mode", "play"),
        shows_dead: bool = ("show-dead", "Show dead squares", "off"),
        may_reverse: bool = ("reverse", "The robot may reverse", "off"),
        /// Two cells for the robot to drive between, in place of the solution.
        errand: String = ("errand", "Errand", ""),
        played: String = ("played", "Moves played", ""),
        solution: String = ("solution", "Solution", ""),
    }
}

/// A level that is neither bundled nor seeded, and so travels in the link.
#[derive(Clone, Debug, PartialEq)]
pub struct Own {
    pub title: String,
    pub plan: Plan,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Setup {
    pub origin: Origin,
    pub own: Option<Own>,
    pub method: Method,
    pub display: Display,
    pub conditions: Conditions,
    pub playback: Playback,
}

impl Setup {
    /// Also gives the number of levels in the `file`, if there is one.
    pub fn read(mut pairs: Pairs) -> Result<(Self, Option<usize>)> {
        pairs.take("view");
        let (mut origin, mut own, mut levels) = (Origin::take(&mut pairs)?, None, None);
        if let Some(text) = pairs.take(BOARD) {
            let (title, rows): (String, String) = unbroken(packed::unpack(BOARD, &text))?;
            let rows: Vec<&str> = rows.split('|').take(257).collect();
            own = Some(Own { title, plan: Plan::from_rows(&rows)? });
        }
        if let Some(text) = pairs.take("file") {
            let collection = unbroken(Collection::read(&text))?;
            let entry = collection.entry(origin.number.index())?;
            origin = Origin { seed: origin.seed, ..Origin::default() };
            own = Some(Own { title: entry.title.clone(), plan: entry.level()?.plan });
            levels = Some(collection.entries.len());
        }
        let (method, display) = (Method::take(&mut pairs)?, Display::take(&mut pairs)?);
        let conditions = Conditions::take(&mut pairs)?;
        let setup = Self {
            origin,
            own,
            method,
            display,
            conditions,
            playback: Playback::take(&mut pairs)?,
        };
        pairs.finish().map(|()| (setup, levels))
    }

    pub fn pairs(&self) -> Pairs {
        let mut pairs = View::Sokoban.pairs();
        match &self.own {
            Some(Own { title, plan }) => {
                pairs.put(BOARD, unbroken(packed::pack(&(title, plan.rows().join("|")))));
                Origin { seed: self.origin.seed.clone(), ..Origin::default() }.write(&mut pairs);
            }
            None => self.origin.write(&mut pairs),
        }
        self.method.write(&mut pairs);
        self.display.write(&mut pairs);
        self.conditions.write(&mut pairs);
        self.playback.write(&mut pairs);
        pairs
    }

    pub fn follower(&self, level: Rc<Level>, start: Position, program: Program) -> Rc<Follower> {
        Rc::new(Follower {
            level,
            program,
            conditions: self.conditions.clone(),
            start,
            seed: self.origin.seed.clone(),
        })
    }

    /// What makes the level, if it comes from a seed.
    pub fn workshop(&self) -> Option<Workshop> {
        let difficulty = self.origin.difficulty.filter(|_| self.own.is_none())?;
        Some(Workshop::new(&self.origin.seed, difficulty))
    }

    /// The title and the plan. `made` is what [`Self::workshop`] gave.
    pub fn resolve(&self, made: Option<Plan>) -> Result<Own> {
        if let Some(plan) = made {
            return Ok(Own { title: format!("Seed {}", self.origin.seed), plan });
        } else if let Some(own) = &self.own {
            return Ok(own.clone());
        }
        let bundled = unbroken(Collection::read(BUNDLED))?;
        let entry = bundled.entry(self.origin.number.index())?;
        Ok(Own { title: entry.title.clone(), plan: entry.plan()? })
    }

    /// The title and the level, at full speed.
    pub fn level(&self) -> Result<(String, Level)> {
        let made = self.workshop().and_then(|mut workshop| workshop.work(Deadline::NEVER));
        let Own { title, plan } = self.resolve(made)?;
        Ok((title, Level::new(plan)?))
    }
}
