//! The one vocabulary of links, scripts and controls.
//!
//! Whatever the source, settings arrive as [`Pairs`] of text. Each group of settings is a table,
//! declared with `settings!`, which reads them, writes them back and describes its controls.

mod choice;
pub(crate) mod packed;
mod pairs;
mod value;

pub use choice::Choice;
pub(crate) use choice::choices;
pub use pairs::{MOST_BYTES, Pairs, SAVED_PAGE_LINK, check_length};
pub use value::{Control, Decimal, List, Value, Whole};

use crate::error::quoted;
use crate::{Error, Result};

/// One row of a table, with its current value.
#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    pub name: &'static str,
    pub label: &'static str,
    pub default: &'static str,
    pub text: String,
    pub control: Control,
    pub is_locked: bool,
}

impl Field {
    /// A control for something that is in no table.
    pub fn of<T: Value>(name: &'static str, label: &'static str, value: &T) -> Self {
        Self::new(&[name, label, ""], value.text(), T::control())
    }

    /// From a row's name, label and default.
    #[inline(never)]
    pub(crate) fn new(
        &[name, label, default]: &[&'static str; 3],
        text: String,
        control: Control,
    ) -> Self {
        Self { name, label, default, text, control, is_locked: false }
    }

    /// A choice among numbered things.
    pub fn menu(
        name: &'static str,
        label: &'static str,
        options: impl Iterator<Item = (usize, String)>,
        chosen: usize,
    ) -> Self {
        let control =
            Control::Menu(options.map(|(number, text)| (number.to_string(), text)).collect());
        Self { control, ..Self::of(name, label, &chosen.to_string()) }
    }

    /// From 1 to `max`.
    #[must_use]
    pub fn number(name: &'static str, label: &'static str, number: usize, max: u64) -> Self {
        Self {
            control: Control::Number { min: 1, max },
            ..Self::of(name, label, &number.to_string())
        }
    }
}

pub trait Settings: Default {
    const NAMES: &[&str];

    fn field(&self, name: &str) -> Option<Field>;

    /// # Errors
    /// If the text is not a value of the setting.
    fn set(&mut self, name: &str, text: &str) -> Result<()>;

    /// Removes this table's settings from `pairs`. The ones left out get their defaults.
    ///
    /// # Errors
    /// If a value is not allowed.
    fn take(pairs: &mut Pairs) -> Result<Self> {
        let mut settings = Self::default();
        for name in Self::NAMES {
            if let Some(text) = pairs.take(name) {
                settings.set(name, &text)?;
            }
        }
        Ok(settings)
    }

    /// Adds the settings that differ from their defaults.
    fn write(&self, pairs: &mut Pairs) {
        for field in Self::NAMES.iter().filter_map(|name| self.field(name)) {
            if field.text != field.default {
                pairs.put(field.name, field.text);
            }
        }
    }
}

#[inline(never)]
pub(crate) fn parse<T: Value>(name: &str, text: &str) -> Result<T> {
    match T::parse(text.trim()) {
        Some(value) => Ok(value),
        None => Err(refusal(name, text, T::allowed)),
    }
}

#[inline(never)]
fn refusal(name: &str, text: &str, allowed: fn() -> String) -> Error {
    Error(format!("{name} cannot be {}. It takes {}.", quoted(text), allowed()))
}

/// Declares a struct of settings from rows of `field: Type = (name, label, default)`.
macro_rules! settings {
    ($(#[$meta:meta])* $visibility:vis struct $table:ident {
        $($(#[$doc:meta])* $field:ident: $type:ty = ($name:literal, $label:literal, $default:literal),)*
    }) => {
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq)]
        $visibility struct $table { $($(#[$doc])* pub $field: $type,)* }

        impl Default for $table {
            fn default() -> Self {
                Self { $($field: $crate::settings::Value::parse($default).expect($name),)* }
            }
        }

        impl $crate::settings::Settings for $table {
            const NAMES: &[&str] = &[$($name),*];

            fn field(&self, name: &str) -> Option<$crate::settings::Field> {
                use $crate::settings::Value;
                let (row, text, control) = match name {
                    $($name => (&[$name, $label, $default], self.$field.text(), <$type>::control()),)*
                    _ => return None,
                };
                Some($crate::settings::Field::new(row, text, control))
            }

            fn set(&mut self, name: &str, text: &str) -> $crate::Result<()> {
                match name {
                    $($name => self.$field = $crate::settings::parse(name, text)?,)*
                    _ => $crate::error::refuse!("There is no setting called {name}."),
                }
                Ok(())
            }
        }
    };
}
pub(crate) use settings;
