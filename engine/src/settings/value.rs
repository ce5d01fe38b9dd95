//! The kinds of value that a setting can have.

use itertools::Itertools;

use crate::number::{Count, parse_decimal, plain, whole};

pub trait Value: Sized {
    fn parse(text: &str) -> Option<Self>;

    /// The text that [`Self::parse`] reads back.
    fn text(&self) -> String;

    /// Completes "It takes …".
    fn allowed() -> String;

    #[must_use]
    fn control() -> Control {
        Control::Text
    }
}

/// How a page should ask for a value.
#[derive(Clone, Debug, PartialEq)]
pub enum Control {
    /// Names with their labels.
    Menu(Vec<(String, String)>),
    Number {
        min: u64,
        max: u64,
    },
    /// As a menu, but any number of them.
    Ticks(Vec<(String, String)>),
    /// From 0 to 1.
    Share,
    Switch,
    Text,
}

/// `None` leaves the value to the other settings.
impl<T: Value> Value for Option<T> {
    fn parse(text: &str) -> Option<Self> {
        if text.eq_ignore_ascii_case("auto") { Some(None) } else { T::parse(text).map(Some) }
    }

    fn text(&self) -> String {
        self.as_ref().map_or("auto".into(), T::text)
    }

    fn allowed() -> String {
        T::allowed()
    }

    fn control() -> Control {
        T::control()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Whole<const MIN: u64, const MAX: u64>(pub u64);

impl<const MIN: u64, const MAX: u64> Whole<MIN, MAX> {
    #[must_use]
    pub fn index(self) -> usize {
        self.0.index()
    }
}

impl<const MIN: u64, const MAX: u64> Value for Whole<MIN, MAX> {
    fn parse(text: &str) -> Option<Self> {
        text.parse().ok().filter(|number| (MIN..=MAX).contains(number)).map(Self)
    }

    fn text(&self) -> String {
        digits(self.0)
    }

    fn allowed() -> String {
        whole_numbers(MIN, MAX)
    }

    fn control() -> Control {
        Control::Number { min: MIN, max: MAX }
    }
}

#[inline(never)]
fn digits(number: u64) -> String {
    number.to_string()
}

#[inline(never)]
fn whole_numbers(min: u64, max: u64) -> String {
    format!("a whole number from {min} to {}", max.grouped())
}

/// In hundredths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decimal<const MIN: u64, const MAX: u64>(pub u64);

impl<const MIN: u64, const MAX: u64> Decimal<MIN, MAX> {
    pub const ONE: Self = Self(100);

    #[must_use]
    pub fn value(self) -> f64 {
        self.0.float() / 100.0
    }
}

impl<const MIN: u64, const MAX: u64> Value for Decimal<MIN, MAX> {
    fn parse(text: &str) -> Option<Self> {
        let number = parse_decimal(text)?;
        // Anything above nothing is at least a hundredth.
        let hundredths = whole(number * 100.0 + 0.5).max((number > 0.0).into());
        (MIN..=MAX).contains(&hundredths).then_some(Self(hundredths))
    }

    fn text(&self) -> String {
        plain(self.value(), 2)
    }

    fn allowed() -> String {
        format!("a number from {} to {}", Self(MIN).text(), Self(MAX).text())
    }

    fn control() -> Control {
        if MAX == 100 { Control::Share } else { Control::Text }
    }
}

/// Written with commas.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct List<T>(pub Vec<T>);

impl<T: Value> Value for List<T> {
    fn parse(text: &str) -> Option<Self> {
        let items =
            text.split([',', ' ', ';', '[', ']', '\n', '\r', '\t']).filter(|item| !item.is_empty());
        items.map(T::parse).collect::<Option<_>>().map(Self)
    }

    fn text(&self) -> String {
        self.0.iter().map(T::text).join(",")
    }

    fn allowed() -> String {
        format!("a list with commas, each {}", T::allowed())
    }

    fn control() -> Control {
        if let Control::Menu(choices) = T::control() {
            Control::Ticks(choices)
        } else {
            Control::Text
        }
    }
}

impl Value for bool {
    fn parse(text: &str) -> Option<Self> {
        match text.to_ascii_lowercase().as_str() {
            "on" | "true" => Some(true),
            "off" | "false" => Some(false),
            _ => None,
        }
    }

    fn text(&self) -> String {
        if *self { "on" } else { "off" }.into()
    }

    fn allowed() -> String {
        "on or off".into()
    }

    fn control() -> Control {
        Control::Switch
    }
}

impl Value for String {
    fn parse(text: &str) -> Option<Self> {
        Some(text.into())
    }

    fn text(&self) -> String {
        self.clone()
    }

    fn allowed() -> String {
        "any text".into()
    }
}
