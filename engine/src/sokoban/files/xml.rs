//! `.slc`: a `Level` element for each level, with an `L` for each row.

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::{Collection, Entry};
use crate::Result;
use crate::formats::lines::Line;
use crate::number::Count;
use crate::stepping::breathe;

const TAGS_A_BREATH: usize = 1000;

/// The element that text belongs to.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Within {
    Title,
    Row,
    Other,
}

pub async fn read(text: &str) -> Result<Collection> {
    let (mut reader, mut collection) = (Reader::from_str(text), Collection::default());
    reader.config_mut().expand_empty_elements = true;
    let (mut line, mut open) = (Line { number: 1, text }, Vec::new());
    for count in 1_usize.. {
        let start = reader.buffer_position().index();
        let event =
            reader.read_event().map_err(|why| line.error(format!("is faulty XML: {why}")))?;
        let source = text.get(start..reader.buffer_position().index()).unwrap_or_default();
        let kept = match open.last() {
            Some(Within::Title) => Some(&mut collection.title),
            Some(Within::Row) => last_row(&mut collection),
            _ => None,
        };
        match (event, kept) {
            (Event::Start(tag), _) => open.push(begin(&mut collection, &tag, line.number)),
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

fn begin(collection: &mut Collection, tag: &BytesStart, line: usize) -> Within {
    let is = |name: &str| tag.local_name().as_ref().eq_ignore_ascii_case(name);
    if is("Level") {
        let id = tag.try_get_attribute("Id").ok().flatten();
        collection.entries.push(Entry::new(&id.map(|id| plain(&id.value)).unwrap_or_default(), ""));
    } else if let Some(entry) = collection.entries.last_mut().filter(|_| is("L")) {
        entry.rows.push((line, String::new()));
        return Within::Row;
    } else if is("Title") && collection.title.is_empty() {
        return Within::Title;
    }
    Within::Other
}

fn last_row(collection: &mut Collection) -> Option<&mut String> {
    Some(&mut collection.entries.last_mut()?.rows.last_mut()?.1)
}

/// An entity that only a DTD defines stays as it is written.
fn plain(source: &str) -> String {
    unescape(source).unwrap_or(source.into()).into()
}
