//! The errands that make a file and hand it to the browser.

use engine::Result;
use engine::chart::Colours;
use engine::stepping::{Chore, Task, breathe, suspend};
use web_sys::Blob;

use super::errand::{Errand, Kind, Outcome};
use crate::browser::downloads;
use crate::canvas::{Pen, Sheet};
use crate::views::Shared;

/// Laying out more text than this would freeze the page.
const LONGEST_SHOWN: usize = 200_000;

/// A file that has been handed to the browser.
#[derive(Clone, PartialEq)]
pub struct Saved {
    pub name: &'static str,
    /// A sandboxed frame drops a download without a word, so a short text is also shown.
    pub text: Option<String>,
}

/// A file with its text, if the browser could make it.
type Made = Option<(Blob, Option<String>)>;

pub fn text(name: &'static str, writing: Task<'static, Result<String>>) -> Errand {
    errand(
        Kind::Writing,
        name,
        Box::pin(async { Ok(of_text(writing.await?, "application/octet-stream").await) }),
    )
}

pub fn picture(name: &'static str, view: Shared, is_png: bool) -> Errand {
    errand(Kind::Picture, name, Box::pin(async move { Ok(of_view(&view, is_png).await) }))
}

async fn of_text(text: String, kind: &str) -> Made {
    breathe().await;
    Some((downloads::text(&text, kind).await?, Some(text)))
}

async fn of_view(view: &Shared, is_png: bool) -> Made {
    let longest = if is_png { Sheet::LONGEST_PNG } else { Sheet::LONGEST_SVG };
    let sheet = view.borrow().sheet(Colours::Fixed, longest);
    let paint = &|pen: &Pen, board| view.borrow().paint(pen, board);
    if is_png {
        // Making a large canvas fills a frame, so the click and the sign of progress go first.
        suspend().await;
        suspend().await;
        return Some((downloads::png(&*sheet.bitmap(paint).await?).await?, None));
    }
    of_text(sheet.svg(paint).await, downloads::SVG).await
}

fn errand(kind: Kind, name: &'static str, making: Task<'static, Result<Made>>) -> Errand {
    let offer = move |made: Made| {
        let (file, text) = made.unzip();
        downloads::offer(file.as_ref(), name)?;
        Ok(Saved { name, text: text.flatten().filter(|text| text.len() <= LONGEST_SHOWN) })
    };
    let chore = Chore::new(async move { Outcome::Saved(making.await.and_then(offer)) });
    Errand { kind, label: format!("Writing {name}"), chore }
}
