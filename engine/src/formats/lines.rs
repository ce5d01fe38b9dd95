//! Text as numbered lines, however it was saved.

use std::fmt::Display;

use crate::error::refuse;
use crate::maze::MOST_CELLS;
use crate::number::Count;
use crate::stepping::breathe;
use crate::{Error, Result};

#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// From 1.
    pub number: usize,
    pub text: &'a str,
}

impl Line<'_> {
    pub fn error(&self, what: impl Display) -> Error {
        Error(format!("The file’s line {} {what}.", self.number))
    }

    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    /// Whether it reads as words, like a title or a comment, and not as a row with a typo in it.
    pub fn is_prose(&self) -> bool {
        // A whole maze may stand on one line.
        let text = &self.text[..self.text.floor_char_boundary(1000)];
        let is_wordy = |letter: &char| letter.is_alphabetic() && !"sagbkSAGBK".contains(*letter);
        let has_word = |word: &str| word.chars().filter(is_wordy).count() >= 2;
        let letters = text.chars().filter(|letter| letter.is_alphabetic()).count();
        let drawn = text.chars().filter(|letter| "#█%.|01".contains(*letter)).count();
        let cells = text.split([',', ';', '\t']).filter(|cell| cell.trim().len() == 1).count();
        letters > drawn
            && cells < 2
            && text.split(|letter: char| !letter.is_alphabetic()).any(has_word)
    }
}

pub fn numbered(text: &str) -> impl Iterator<Item = Line<'_>> {
    // A DOS end-of-file mark still turns up on old files.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
    let ending = if text.contains('\n') { '\n' } else { '\r' };
    let lines = text.split(ending).map(|line| line.trim_matches('\r'));
    (1..).zip(lines).map(|(number, text)| Line { number, text })
}

/// Hands each line to `read` with its place, until that fails, and breathes between them.
pub async fn each<'a>(
    lines: &mut dyn Iterator<Item = Line<'a>>,
    read: &mut dyn FnMut(usize, Line<'a>) -> Result<()>,
) -> Result<()> {
    const BYTES_A_BREATH: usize = 20_000;
    let mut bytes = 0;
    for (place, line) in lines.enumerate() {
        read(place, line)?;
        bytes += line.text.len() + 1;
        if bytes > BYTES_A_BREATH {
            bytes = 0;
            breathe().await;
        }
    }
    Ok(())
}

/// The lines that are not empty. A gap in their numbers shows where empty ones were.
pub async fn split(text: &str) -> Result<Vec<Line<'_>>> {
    let mut lines = Vec::new();
    each(&mut numbered(text), &mut |_, line| {
        if !line.text.is_empty() {
            lines.push(line);
        }
        if lines.len() > MOST_CELLS + 100 {
            refuse!("The file has more rows than the limit of {} cells.", MOST_CELLS.grouped());
        }
        Ok(())
    })
    .await?;
    Ok(lines)
}

/// Without the titles, notes and code fences above and below the maze.
pub fn body<'a, 'b>(lines: &'b [Line<'a>]) -> &'b [Line<'a>] {
    let is_note = |line: &Line| line.is_prose() || line.text.starts_with("```");
    // Blank rows may be part of a grid, so they go only with a note that lies beyond them.
    let count = |lines: &mut dyn Iterator<Item = &Line>| {
        let margin = lines.take_while(|line| line.is_blank() || is_note(line));
        (1..).zip(margin).filter(|(_, line)| !line.is_blank()).last().map_or(0, |(count, _)| count)
    };
    let lines = &lines[count(&mut lines.iter())..];
    &lines[..lines.len() - count(&mut lines.iter().rev())]
}

/// The lines that have something on them.
pub fn filled<'a>(lines: &[Line<'a>]) -> impl Iterator<Item = Line<'a>> + Clone {
    lines.iter().copied().filter(|line| !line.is_blank())
}
