//! Converting numbers and writing them for people.

/// A count of cells, pixels or steps.
pub trait Count: Copy {
    fn wide(self) -> u64;

    #[expect(clippy::cast_precision_loss, reason = "counts stay far below 2^53")]
    fn float(self) -> f64 {
        self.wide() as f64
    }

    #[expect(clippy::cast_possible_truncation, reason = "only for counts of things in memory")]
    fn index(self) -> usize {
        self.wide() as usize
    }

    /// With commas between the thousands.
    fn grouped(self) -> String {
        match (self.wide() / 1000, self.wide() % 1000) {
            (0, units) => units.to_string(),
            (thousands, units) => format!("{},{units:03}", thousands.grouped()),
        }
    }

    /// "1 step" or "1,200 steps".
    fn of(self, noun: &str) -> String {
        let plural = if noun.ends_with(['x', 'h']) { "es" } else { "s" };
        format!("{} {noun}{}", self.grouped(), if self.wide() == 1 { "" } else { plural })
    }
}

impl Count for u64 {
    fn wide(self) -> u64 {
        self
    }
}

impl Count for usize {
    fn wide(self) -> u64 {
        self as u64
    }
}

/// Rounds down, and takes anything negative as 0.
#[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "as documented")]
#[must_use]
pub fn whole(value: f64) -> u64 {
    value as u64
}

/// With at most `places` decimals, and no trailing zeros.
#[must_use]
pub fn decimal(value: f64, places: u32) -> String {
    with_fraction(value, places, Count::grouped)
}

/// As [`decimal`], with no commas, for other programs to read.
#[must_use]
pub fn plain(value: f64, places: u32) -> String {
    with_fraction(value, places, |units| units.to_string())
}

fn with_fraction(value: f64, places: u32, write_units: fn(u64) -> String) -> String {
    let scale = 10u64.pow(places);
    let scaled = whole(value * scale.float() + 0.5);
    match (write_units(scaled / scale), scaled % scale) {
        (units, 0) => units,
        (units, fraction) => {
            units + format!(".{:01$}", fraction, places as usize).trim_end_matches('0')
        }
    }
}

/// To one decimal, and with a sign. An SVG may have a million, so this allocates nothing.
pub fn push_tenths(text: &mut String, value: f64) {
    fn push_digits(text: &mut String, number: u64) {
        if number >= 10 {
            push_digits(text, number / 10);
        }
        text.push(char::from(b'0' + (number % 10) as u8));
    }
    let tenths = whole(value.abs() * 10.0 + 0.5);
    if value < 0.0 {
        text.push('-');
    }
    push_digits(text, tenths / 10);
    if !tenths.is_multiple_of(10) {
        text.push('.');
        push_digits(text, tenths % 10);
    }
}

/// With about three significant digits, and all of the whole part.
#[must_use]
pub fn figure(value: f64) -> String {
    decimal(value, [100.0, 10.0, 1.0].into_iter().map(|bound| u32::from(value < bound)).sum())
}

/// Digits with a point or a comma among them. The standard parser would add 12 kB to the download.
pub(crate) fn parse_decimal(text: &str) -> Option<f64> {
    let (units, fraction) = text.split_once(['.', ',']).unwrap_or((text, ""));
    let digits = units.chars().chain(fraction.chars()).map(|it| it.to_digit(10).map(f64::from));
    let scaled = digits.reduce(|sum, digit| Some(10.0 * sum? + digit?))??;
    Some(scaled / fraction.chars().fold(1.0, |scale, _| 10.0 * scale))
}
