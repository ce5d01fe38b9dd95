//! What can go wrong with the real robot, and what it does about that.

use crate::settings::{Whole, settings};

settings! {
    pub struct Faults {
        has_wheels: bool = ("wheels", "Real robot", "off"),
        veering: Whole<0, 30> = ("veering", "Veering: motors differ by, %", "6"),
        overhang: Whole<0, 45> = ("early", "Turning early, of a cell, %", "32"),
        phantoms: Whole<0, 40> = ("phantoms", "Phantom readings, %", "4"),
        drift: Whole<0, 20> = ("drift", "Odometry drift, %", "2"),
        has_remedies: bool = ("remedies", "Use the remedies", "on"),
        steers: bool = ("steer", "Steer away from the nearer wall", "on"),
        centres: bool = ("centre", "Drive on to the middle first", "on"),
        votes: bool = ("vote", "Read again, and vote", "on"),
        matches: bool = ("match", "Correct its position at nodes", "on"),
    }
}

/// Why it has stopped short.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mishap {
    Stuck,
    Confused,
    OffTheMap,
}

impl Mishap {
    #[must_use]
    pub fn reason(self) -> &'static str {
        match self {
            Self::Stuck => "it has driven into a wall",
            Self::Confused => "what it senses contradicts its map",
            Self::OffTheMap => "its odometer puts it outside the maze",
        }
    }
}
