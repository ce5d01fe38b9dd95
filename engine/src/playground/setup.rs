//! All the settings of the maze view other than its board.

use crate::Result;
use crate::settings::{Pairs, Settings, choices, settings};
use crate::solve::Method;
use crate::stepping::Playback;

choices! {
    pub enum Mode {
        Search = ("search", "Watch a search"),
        Build = ("build", "Watch it being built"),
        Walk = ("walk", "Walk it"),
        Character = ("character", "Its character"),
    }
}

settings! {
    pub struct Display {
        mode: Mode = ("mode", "Mode", "search"),
        overlay: bool = ("overlay", "Show h against the true cost", "off"),
        fog: bool = ("fog", "Fog", "off"),
        /// The moves of a walk, as the digits of a number pad.
        trail: String = ("trail", "Trail", ""),
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Setup {
    pub method: Method,
    pub display: Display,
    pub playback: Playback,
}

impl Setup {
    /// Reads what is left of `pairs` once the board has been taken, and refuses anything else.
    pub(crate) fn read(mut pairs: Pairs) -> Result<Self> {
        pairs.take("view");
        let setup = Self {
            method: Method::take(&mut pairs)?,
            display: Display::take(&mut pairs)?,
            playback: Playback::take(&mut pairs)?,
        };
        pairs.finish().map(|()| setup)
    }

    /// `pairs` are those of the board.
    pub(crate) fn added_to(&self, mut pairs: Pairs) -> Pairs {
        self.method.write(&mut pairs);
        self.display.write(&mut pairs);
        self.playback.write(&mut pairs);
        pairs
    }
}
