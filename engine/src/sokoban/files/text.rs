//! `.xsb`, `.sok` and `.txt`: boards, with notes between them.

use itertools::Itertools;

use super::{Collection, Entry};
use crate::Result;
use crate::formats::lines::{Line, each, numbered};
use crate::sokoban::plan::pieces_of;

/// The notes that stand between two boards.
#[derive(Default)]
struct Gap<'a> {
    /// From its first and its last `Title:` line.
    titles: Option<(&'a str, &'a str)>,
    first: &'a str,
    last: &'a str,
}

pub async fn read(text: &str) -> Result<Collection> {
    let lines = || {
        numbered(text)
            .map(|line| Line { text: line.text.trim_start_matches('>').trim_end(), ..line })
    };
    let is_double_spaced =
        lines().tuple_windows().all(|(a, b)| a.text.is_empty() || b.text.is_empty());
    let (mut entries, mut gaps) = (Vec::new(), vec![Gap::default()]);
    let (mut rows, mut blanks) = (Vec::new(), 0);
    each(&mut lines().chain([Line { number: 0, text: ";" }]), &mut |_, Line { number, text }| {
        blanks = if text.is_empty() { blanks + 1 } else { 0 };
        if is_row(text, !rows.is_empty()) {
            rows.push((number, text));
        } else if blanks != 1 || !is_double_spaced {
            if let Some(rows) = board(&std::mem::take(&mut rows)) {
                entries.push(Entry { title: String::new(), rows });
                gaps.push(Gap::default());
            }
            gaps[entries.len()].note(text);
        }
        Ok(())
    })
    .await?;
    // Some files put each title above its board.
    let (after_last, before_each) = gaps.split_last().expect("there is a gap before any board");
    let are_above = after_last.titles.is_none() && before_each.iter().all(|it| it.titles.is_some());
    for (entry, (before, after)) in entries.iter_mut().zip(gaps.iter().tuple_windows()) {
        let named =
            if are_above { before.titles.map(|it| it.1) } else { after.titles.map(|it| it.0) };
        let caption = Some(before.last).filter(|line| key_and_value(line).is_none());
        entry.title = named.or(caption).unwrap_or_default().into();
    }
    let heading = Some(gaps[0].first).filter(|&first| first != gaps[0].last);
    let title = gaps[0].titles.map(|it| it.0).filter(|_| !are_above).or(heading);
    Ok(Collection { title: title.unwrap_or_default().into(), entries })
}

impl<'a> Gap<'a> {
    fn note(&mut self, line: &'a str) {
        let line = line.trim_start_matches([';', ' ', '\t']);
        if let Some((_, title)) =
            key_and_value(line).filter(|it| it.0.eq_ignore_ascii_case("title"))
        {
            self.titles = Some((self.titles.map_or(title, |titles| titles.0), title));
        }
        if line.contains(char::is_alphanumeric) {
            (self.first, self.last) = (if self.first.is_empty() { line } else { self.first }, line);
        }
    }
}

fn key_and_value(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.split_once(':')?;
    let is_key =
        key.len() <= 24 && key.chars().all(|it| it.is_ascii_alphabetic() || " -".contains(it));
    is_key.then(|| (key.trim(), value.trim()))
}

fn is_row(text: &str, is_in_board: bool) -> bool {
    let is_known = |letter| pieces_of(letter).is_some() || "0123456789()|".contains(letter);
    // A title such as "#50 (3)" has a count of nothing.
    let has_loose_count = text.trim_end_matches(')').ends_with(|it: char| it.is_ascii_digit());
    // A row with a typo stays in its board, to be named there.
    let is_walled = text.trim_start().starts_with('#') && text.ends_with('#');
    // A title such as "B" is made of a board's letters, and cannot begin one.
    let has_place = if is_in_board { !text.is_empty() } else { is_solid(text) };
    has_place && text.chars().all(is_known) && !has_loose_count || is_in_board && is_walled
}

fn is_solid(row: &str) -> bool {
    row.contains(['#', '*'])
}

/// Without any rule that is drawn below it. Walls alone are no board.
fn board(rows: &[(usize, &str)]) -> Option<Vec<(usize, String)>> {
    let rows = &rows[..=rows.iter().rposition(|row| is_solid(row.1))?];
    let has = |letters: &str| rows.iter().any(|row| row.1.contains(|it| letters.contains(it)));
    (has("#") && has("@+$pPb")).then(|| rows.iter().map(|row| (row.0, row.1.into())).collect())
}
