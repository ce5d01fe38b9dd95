//! A chart, which the arrow keys read out, with its table folded behind it.

use std::rc::Rc;

use engine::chart::{Chart, Colours};
use wasm_bindgen::JsCast;
use web_sys::{Element as Node, HtmlDetailsElement};
use yew::prelude::*;

use super::panels::group;
use super::tables::sheet;
use crate::browser::downloads::{self, SVG};

pub fn chart(chart: Chart) -> Html {
    html!(<Figure {chart} />)
}

#[derive(Properties, PartialEq)]
struct Props {
    chart: Chart,
}

#[component]
fn Figure(Props { chart }: &Props) -> Html {
    let (is_open, reading) = (use_state(|| false), use_state(|| (usize::MAX, String::new())));
    let (place, set_reading) = (reading.0, reading.setter());
    let onkeydown = move |event: KeyboardEvent| {
        let next = match &*event.key() {
            "ArrowRight" | "ArrowDown" => place.wrapping_add(1),
            "ArrowLeft" | "ArrowUp" => place.saturating_sub(1),
            _ => return,
        };
        event.prevent_default();
        set_reading
            .set(read_out(&event.target_unchecked_into(), next).unwrap_or((place, String::new())));
    };
    let set_note = reading.setter();
    let on_failure = Callback::from(move |why| set_note.set((place, why)));
    let set_open = is_open.setter();
    let ontoggle = move |event: Event| {
        set_open.set(event.target_unchecked_into::<HtmlDetailsElement>().open());
    };
    // The engine escapes every text that it puts in the SVG.
    let picture = Html::from_html_unchecked(chart.svg(Colours::Themed).into());
    html! {
        <figure>
            <div class="chart" role="group" tabindex="0" aria-label={chart.title.clone()} {onkeydown}>{picture}</div>
            <p class="note" role="status">{&reading.1}</p>
            <details {ontoggle}>
                <summary>{"Table and picture files"}</summary>
                {is_open.then(|| behind(chart, &on_failure))}
            </details>
        </figure>
    }
}

/// Lights a datum, and gives its place and its words.
fn read_out(chart: &Node, place: usize) -> Option<(usize, String)> {
    let data = chart.query_selector_all(".datum").ok()?;
    let data: Vec<Node> = (0..).map_while(|it| data.get(it)).map(JsCast::unchecked_into).collect();
    let place = place.min(data.len().checked_sub(1)?);
    for (other, datum) in data.iter().enumerate() {
        _ = datum.toggle_attribute_with_force("data-lit", other == place);
    }
    Some((place, data[place].get_attribute("aria-label")?))
}

fn behind(chart: &Chart, on_failure: &Callback<String>) -> Html {
    let svg: Rc<str> = chart.svg(Colours::Fixed).into();
    let saver = |label, name, is_png| {
        let (svg, on_failure) = (svg.clone(), on_failure.clone());
        let save = move |_| {
            let (svg, on_failure) = (svg.clone(), on_failure.clone());
            yew::platform::spawn_local(async move {
                let file = if is_png {
                    downloads::png_of_svg(&svg).await
                } else {
                    downloads::text(&svg, SVG).await
                };
                if let Err(why) = downloads::offer(file.as_ref(), name) {
                    on_failure.emit(why.0);
                }
            });
        };
        super::Button::new(label, save.into()).icon(super::Icon::SAVE).into()
    };
    let savers =
        group("pair", vec![saver("SVG", "chart.svg", false), saver("PNG", "chart.png", true)]);
    group("behind", vec![savers, sheet("The chart’s figures", chart.table())])
}
