//! `.slc`: a `Level` element for each level, with an `L` for each row.

use itertools::Itertools;
use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::{Collection, Entry};
use crate::formats::lines::Line;
use crate::number::Count;
use crate::stepping::breathe;
use crate::{Error, Result};

const TAGS_A_BREATH: usize = 1000;

/// An element that is open.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Within {
    Title,
    Level,
    Row,
    Other,
}

pub async fn read(text: &str) -> Result<Collection> {
    let (mut reader, mut collection) = (Reader::from_str(text), Collection::default());
    let config = reader.config_mut();
    (config.expand_empty_elements, config.allow_dangling_amp) = (true, true);
    let (mut line, mut open) = (Line { number: 1, text }, Vec::new());
    for count in 1_usize.. {
        let start = reader.buffer_position().index();
        let event = reader.read_event().map_err(|why| fault(line, &why))?;
        let source = text.get(start..reader.buffer_position().index()).unwrap_or_default();
        let kept = match open.last() {
            Some(Within::Title) => Some(&mut collection.title),
            Some(Within::Row) => last_row(&mut collection),
            _ => None,
        };
        match (event, kept) {
            (Event::Start(tag), _) => {
                open.push(begin(&mut collection, &tag, open.last(), line.number));
            }
            (Event::End(_), _) => _ = open.pop(),
            (Event::Text(_) | Event::GeneralRef(_), Some(kept)) => kept.push_str(&plain(source)),
            (Event::CData(data), Some(kept)) => kept.push_str(&data),
            (Event::Eof, _) if open.is_empty() => break,
            (Event::Eof, _) => return Err(line.error("ends the XML early: the file is cut off")),
            _ => {}
        }
        line.number += source.matches('\n').count();
        if count.is_multiple_of(TAGS_A_BREATH) {
            breathe().await;
        }
    }
    collection.title = collection.title.trim().into();
    Ok(collection)
}

fn begin(
    collection: &mut Collection,
    tag: &BytesStart,
    parent: Option<&Within>,
    line: usize,
) -> Within {
    let is = |name: &str| tag.local_name().as_ref().eq_ignore_ascii_case(name);
    if is("Level") {
        let id = tag.try_get_attribute("Id").ok().flatten();
        let title = id.map_or_default(|id| plain(&id.value));
        collection.entries.push(Entry::new(&title.split_whitespace().join(" "), ""));
        return Within::Level;
    } else if is("L")
        && parent == Some(&Within::Level)
        && let Some(entry) = collection.entries.last_mut()
    {
        entry.rows.push((line, String::new()));
        return Within::Row;
    } else if is("Title") && collection.title.is_empty() {
        return Within::Title;
    }
    Within::Other
}

fn fault(line: Line, why: &quick_xml::Error) -> Error {
    match why {
        quick_xml::Error::IllFormed(cause) => line.error(format!("is faulty XML: {cause}")),
        quick_xml::Error::Syntax(cause) => line.error(format!("is faulty XML: {cause}")),
        _ => line.error("is faulty XML"),
    }
}

fn last_row(collection: &mut Collection) -> Option<&mut String> {
    Some(&mut collection.entries.last_mut()?.rows.last_mut()?.1)
}

/// An entity that only a DTD defines stays as it is written.
fn plain(source: &str) -> String {
    unescape(source).unwrap_or(source.into()).into()
}
