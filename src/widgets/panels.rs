//! The pieces of the side panels.

use engine::chassis::Chassis;
use engine::number::{Count, decimal};
use engine::search::Search;
use engine::stepping::{Listing, Process};
use yew::prelude::*;

use super::{Button, Element, Icon};

pub fn section(title: &str, mut body: Vec<Html>) -> Html {
    body.insert(0, Element::new("h2").text(title));
    Element::new("section").holding(body.into_iter().map(unkeyed).collect())
}

/// For options that are rarely wanted.
pub fn fold(title: &'static str, mut body: Vec<Html>) -> Html {
    body.insert(0, Element::new("summary").text(title));
    Element::new("details").holding(body.into_iter().map(unkeyed).collect())
}

/// Yew matches a list by its keys if all have one, and otherwise by place.
fn unkeyed(part: Html) -> Html {
    [part].into_iter().collect()
}

pub fn group(class: &'static str, body: Vec<Html>) -> Html {
    Element::new("div").class(class).holding(body)
}

pub fn when(is_wanted: bool, part: impl Into<Html>) -> Html {
    if is_wanted { part.into() } else { Html::default() }
}

pub fn note(text: &str) -> Html {
    Element::new("p").class("note").text(text)
}

pub fn caution(text: &str) -> Html {
    Element::new("p").class("caution").with("role", "alert").text(text)
}

/// Sets what stands between stars in bold.
pub fn stressed(text: &str) -> Vec<Html> {
    let part =
        |(place, part)| if place % 2 == 1 { Element::new("b").text(part) } else { part.into() };
    text.split('*').enumerate().map(part).collect()
}

/// Screen readers hear each step, but not a torrent of them during play.
pub fn sentence(paragraphs: &[String], is_playing: bool) -> Html {
    let paragraphs = paragraphs.iter().map(|text| Element::new("p").holding(stressed(text)));
    let region = Element::new("div").class("sentence").with("role", "status");
    region
        .with("aria-live", if is_playing { "off" } else { "polite" })
        .holding(paragraphs.collect())
}

pub fn pseudocode(listing: &Listing) -> Html {
    let lines = listing.lines.iter().enumerate().map(|(place, line)| {
        let indent = format!("--indent: {}", line.len() - line.trim_start().len());
        let item = Element::new("li").with("style", indent);
        if listing.lit == Some(place) { item.with("aria-current", "step") } else { item }
            .text(line.trim_start())
    });
    Element::new("ol").class("pseudocode").holding(lines.collect())
}

pub fn counters(counters: &[(String, &str)]) -> Html {
    let tile = |(figure, label): &(String, &str)| {
        Element::new("div")
            .holding(vec![Element::new("dt").text(label), Element::new("dd").text(figure)])
    };
    Element::new("dl").class("counters").holding(counters.iter().map(tile).collect())
}

/// In hundredths of a cell a moment.
pub fn wheel_speeds(chassis: &Chassis) -> Html {
    let speed = |wheel: f64| {
        String::from(if wheel < 0.0 { "−" } else { "" }) + &decimal(100.0 * wheel.abs(), 1)
    };
    counters(&[(speed(chassis.wheels[0]), "left wheel"), (speed(chassis.wheels[1]), "right wheel")])
}

pub fn search_counters(search: &Search) -> Html {
    counters(&[
        (search.expanded.grouped(), "expanded"),
        (search.gauge().grouped(), "in frontier"),
        (search.generated.grouped(), "generated"),
    ])
}

/// Each entry is the name of a colour, and its meaning.
pub fn legend(entries: &[(&'static str, &str)]) -> Html {
    let entry = |&(class, label): &(&'static str, &str)| {
        let swatch =
            Element::new("i").class(class).with("style", format!("--swatch: var(--{class})"));
        Element::new("li").holding(vec![swatch.empty(), label.into()])
    };
    Element::new("ul")
        .class("legend")
        .with("aria-label", "Legend")
        .holding(entries.iter().map(entry).collect())
}

/// Floats over the board while work goes on for long enough to notice.
pub fn progress(text: &str, stop: Callback<MouseEvent>) -> Html {
    let stop = Button::new("Stop", stop).icon(Icon::STOP).hint("Stop (Esc)");
    group("progress", vec![Element::new("span").text(text), stop.into()])
}
