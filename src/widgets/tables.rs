//! Tables: of figures, and of what waits in a list.

use engine::number::Count;
use engine::search::{Cost, Front, Score, cost_text};
use yew::prelude::*;

use super::Element;
use super::panels::{group, note, section, when};

/// How many entries of a list the panels show.
pub const ROWS: usize = 6;

/// A row of a table, which may stand for something on the board.
#[derive(Default)]
pub struct TableRow {
    pub cells: Vec<String>,
    /// Hears whether the pointer is on the row.
    pub point: Callback<bool>,
}

impl From<Vec<String>> for TableRow {
    fn from(cells: Vec<String>) -> Self {
        Self { cells, ..Self::default() }
    }
}

pub fn table(heads: &[&str], rows: Vec<TableRow>) -> Html {
    let row = |TableRow { cells, point }| {
        html! {
            <tr onpointerenter={point.reform(|_| true)} onpointerleave={point.reform(|_| false)}>
                {for cells.iter().map(|cell| Element::new("td").text(cell))}
            </tr>
        }
    };
    let heads =
        Element::new("tr").holding(heads.iter().map(|it| Element::new("th").text(it)).collect());
    let body = Element::new("tbody").holding(rows.into_iter().map(row).collect());
    Element::new("table").holding(vec![Element::new("thead").holding(vec![heads]), body])
}

/// A wide table that scrolls. The first of `rows` is the heads.
pub fn sheet(label: &'static str, mut rows: Vec<Vec<String>>) -> Html {
    let heads = rows.remove(0);
    let heads: Vec<&str> = heads.iter().map(String::as_str).collect();
    scroller(label, table(&heads, rows.into_iter().map(Into::into).collect()))
}

pub fn scroller(label: &'static str, table: Html) -> Html {
    let region = Element::new("div").class("grid").with("role", "group").with("tabindex", "0");
    region.with("aria-label", label).holding(vec![table])
}

/// The first entries of a list. It keeps the height of [`ROWS`], so what is below it stays still.
pub fn queue(heads: &[&str], rows: Vec<TableRow>, total: usize) -> Html {
    let more = total.saturating_sub(rows.len());
    group(
        "queue",
        vec![table(heads, rows), when(more > 0, note(&format!("{} more", more.grouped())))],
    )
}

/// A frontier's next entries, each with its name, its g and h, and what hears the pointer.
pub fn frontier(
    noun: &str,
    score: Score,
    entries: Vec<(String, Cost, Cost, Callback<bool>)>,
    front: &Front,
) -> Html {
    let heads = &[noun, "g", "h", "f"][..2 + score as usize];
    let row = |(name, g, h, point)| {
        let scores = [g, h, g + h].into_iter().take(heads.len() - 1).map(cost_text);
        TableRow { cells: [name].into_iter().chain(scores).collect(), point }
    };
    section(
        &format!("Frontier, {} first", front.order()),
        vec![queue(heads, entries.into_iter().map(row).collect(), front.waiting)],
    )
}
