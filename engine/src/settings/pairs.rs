//! Settings as text: read from a link, a saved file or a script, and written back.

use itertools::Itertools;

use super::packed::{BOARD, MASK, MAZE_DATA, PAINT, SCENARIO_DATA};
use super::{Value, parse};
use crate::Result;
use crate::error::{quoted, refuse};

/// The most that a file, or a link's data once unpacked, may hold.
pub const MOST_BYTES: usize = 16 << 20;

const FORMAT: &str = "1";
const PACKED: [&str; 5] = [BOARD, MASK, MAZE_DATA, PAINT, SCENARIO_DATA];
/// The attribute in which a saved page has its link.
pub const SAVED_PAGE_LINK: &str = "data-link";
const SAVED_FILE_TITLE: &str = "Searchlight file";
/// Far more than there are settings. It keeps looking one up cheap.
const MOST_PAIRS: usize = 200;

/// # Errors
/// If `what` is longer than [`MOST_BYTES`].
pub fn check_length(what: &str, bytes: u64) -> Result<()> {
    if bytes > MOST_BYTES as u64 {
        refuse!("{what} is over the limit of 16 MB.");
    }
    Ok(())
}

#[derive(Clone, Debug, Default)]
pub struct Pairs {
    entries: Vec<(String, String)>,
    /// The names that were looked for, to suggest one for a mistyped name.
    known: Vec<&'static str>,
    names_format: bool,
}

impl Pairs {
    /// # Errors
    /// If a name comes twice, or the format is not one that this release reads.
    pub fn new(given: impl IntoIterator<Item = (String, String)>) -> Result<Self> {
        let mut pairs = Self::default();
        for (name, text) in given {
            let name = name.trim().to_ascii_lowercase();
            if pairs.get(&name).is_some() {
                refuse!("The setting {} is given twice.", quoted(&name));
            } else if pairs.entries.len() == MOST_PAIRS {
                refuse!("There are more than {MOST_PAIRS} settings, which is the limit.");
            }
            pairs.entries.push((name, text));
        }
        pairs.names_format = pairs.get("v").is_some();
        if let Some(format) = pairs.take("v").filter(|format| format.trim() != FORMAT) {
            let format = quoted(&format);
            refuse!(
                "v is {format}, and this release reads format {FORMAT}. Try a newer Searchlight."
            );
        }
        Ok(pairs)
    }

    /// Reads a whole address or its fragment.
    ///
    /// # Errors
    /// As [`Self::new`].
    pub fn from_link(link: &str) -> Result<Self> {
        let link = link.trim();
        let fragment = match link.split_once('#') {
            Some((_, fragment)) => fragment,
            None if link.contains("://") => "",
            None => link,
        };
        // Links copied out of HTML source keep their escaped ampersands.
        let fragment = fragment.replace("&amp;", "&");
        Self::new(form_urlencoded::parse(fragment.as_bytes()).into_owned())
    }

    /// Reads a saved file, a saved page or a pasted link. Gives `None` for any other text.
    ///
    /// # Errors
    /// As [`Self::new`], or if a saved file has lost its contents.
    pub fn from_saved(text: &str) -> Result<Option<Self>> {
        let text = text.trim_start_matches('\u{feff}').trim();
        let head = text[..text.floor_char_boundary(500)].to_ascii_lowercase();
        if head.starts_with("<!doctype html") {
            return Self::from_page(text).map(Some);
        }
        let is_saved = head.contains(&SAVED_FILE_TITLE.to_ascii_lowercase());
        let is_link =
            ["http://", "https://", "file://", "#v="].iter().any(|it| head.starts_with(it));
        if !is_saved && !is_link {
            return Ok(None);
        }
        let Some(start) = text.find("#v=").or_else(|| text.rfind('#')) else {
            refuse!("This is cut off: the part that starts with # is missing.");
        };
        // Mail and editors wrap long lines. A blank line or one of several words is past the end.
        let mut lines = text[start..].lines().map(str::trim);
        let first = lines.next().unwrap_or_default().split_whitespace();
        let rest = lines.take_while(|line| !line.is_empty() && !line.contains(' '));
        Self::from_link(&first.chain(rest).collect::<String>()).map(Some)
    }

    fn from_page(page: &str) -> Result<Self> {
        let link =
            page.split_once(&format!("{SAVED_PAGE_LINK}=\"")).and_then(|it| it.1.split_once('"'));
        let Some((link, _)) = link else {
            refuse!("This is a web page, with no work saved in it.")
        };
        Self::from_link(link)
    }

    #[must_use]
    pub fn link(&self) -> String {
        let mut link = form_urlencoded::Serializer::new(String::new());
        // Packed data goes last, where it can be read past and where a cut is sure to be noticed.
        let (plain, bulky): (Vec<_>, Vec<_>) =
            self.entries.iter().partition(|pair| !PACKED.contains(&&*pair.0));
        link.append_pair("v", FORMAT).extend_pairs(plain);
        // These are legal in a value, and make cells and lists readable.
        let plain = link.finish().replace("%2C", ",").replace("%3A", ":").replace("%3D", "=");
        // Packed data needs no escapes, and looking through it for them would hold up a frame.
        let bulky = bulky.into_iter().flat_map(|(name, text)| ["&", name, "=", text]);
        ["#", &plain].into_iter().chain(bulky).collect()
    }

    #[must_use]
    pub fn saved_file(&self) -> String {
        format!("{SAVED_FILE_TITLE}\n{}\n", self.link())
    }

    /// Whether it asks for a view's welcome. A link that the page wrote never does.
    #[must_use]
    pub fn is_bare(&self) -> bool {
        !self.names_format && self.entries.iter().all(|pair| pair.0 == "view")
    }

    #[must_use]
    pub fn names(&self) -> Vec<&str> {
        self.entries.iter().map(|pair| &*pair.0).collect()
    }

    #[must_use]
    pub fn get(&self, name: &str) -> Option<&str> {
        self.entries.iter().find(|pair| pair.0 == name).map(|pair| pair.1.as_str())
    }

    pub fn put(&mut self, name: &str, text: impl Into<String>) {
        self.entries.push((name.into(), text.into()));
    }

    /// As [`Self::put`], in place of any that there is.
    pub fn replace(&mut self, name: &'static str, text: impl Into<String>) {
        self.take(name);
        self.put(name, text);
    }

    /// The same settings for another seed, without what was painted or placed for the old one.
    #[must_use]
    pub fn reseeded(mut self, seed: &str) -> Self {
        if self.get("gen") != Some("empty") {
            self.take(PAINT);
        }
        if self.get("keys").is_some_and(|keys| keys != "0") {
            self.take("key-cells");
        }
        self.replace("seed", seed);
        self
    }

    pub fn take(&mut self, name: &'static str) -> Option<String> {
        if !self.known.contains(&name) {
            self.known.push(name);
        }
        let place = self.entries.iter().position(|pair| pair.0 == name)?;
        Some(self.entries.remove(place).1)
    }

    pub(crate) fn take_value<T: Value>(&mut self, name: &'static str) -> Result<Option<T>> {
        self.take(name).map(|text| parse(name, &text)).transpose()
    }

    /// Adds the pairs of `defaults` that these do not have.
    pub fn fill_from(&mut self, defaults: Self) {
        let missing = defaults.entries.into_iter().filter(|pair| self.get(&pair.0).is_none());
        self.entries.extend(missing.collect_vec());
    }

    /// Refuses whatever no table has taken.
    pub(crate) fn finish(self) -> Result<()> {
        let Some((name, _)) = self.entries.first() else { return Ok(()) };
        let name = quoted(name);
        let bare = name.trim_matches(['“', '”']);
        let distances = self.known.iter().map(|known| (strsim::osa_distance(bare, known), known));
        match distances.min().filter(|(distance, _)| *distance <= 2) {
            Some((_, nearest)) => {
                refuse!("There is no setting called {name}. Did you mean {nearest}?")
            }
            None => refuse!(
                "There is no setting called {name}. The settings are {}.",
                self.known.join(", ")
            ),
        }
    }
}
