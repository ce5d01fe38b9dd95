//! Values that are one of a fixed list.

use itertools::Itertools;

use super::{Control, Value};

/// One of a fixed list.
pub trait Choice: Copy + 'static {
    const ALL: &[Self];

    fn name(self) -> &'static str;

    fn label(self) -> &'static str;

    /// Another name that it answers to.
    fn alias(self) -> Option<&'static str> {
        None
    }
}

impl<T: Choice> Value for T {
    fn parse(text: &str) -> Option<Self> {
        let is_text = |name: &str| name.eq_ignore_ascii_case(text);
        T::ALL.iter().copied().find(|one| is_text(one.name()) || one.alias().is_some_and(is_text))
    }

    fn text(&self) -> String {
        self.name().into()
    }

    fn allowed() -> String {
        one_of(&listed::<T>())
    }

    fn control() -> Control {
        menu(&listed::<T>())
    }
}

/// Names and labels. What is done with them is not generic, which keeps the download small.
#[inline(never)]
fn listed<T: Choice>() -> Vec<[&'static str; 2]> {
    T::ALL.iter().map(|one| [one.name(), one.label()]).collect()
}

#[inline(never)]
fn one_of(choices: &[[&str; 2]]) -> String {
    format!("one of {}", choices.iter().map(|one| one[0]).join(", "))
}

#[inline(never)]
fn menu(choices: &[[&str; 2]]) -> Control {
    Control::Menu(choices.iter().map(|&[name, label]| (name.into(), label.into())).collect())
}

/// Declares a [`Choice`] enum from rows of `Variant = (name, label)`.
macro_rules! choices {
    ($(#[$meta:meta])* $visibility:vis enum $list:ident {
        $($(#[$doc:meta])* $variant:ident = ($name:literal, $label:literal),)*
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        $visibility enum $list { $($(#[$doc])* $variant,)* }

        impl $crate::settings::Choice for $list {
            const ALL: &[Self] = &[$(Self::$variant),*];

            fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)* }
            }

            fn label(self) -> &'static str {
                match self { $(Self::$variant => $label,)* }
            }
        }
    };
}
pub(crate) use choices;
