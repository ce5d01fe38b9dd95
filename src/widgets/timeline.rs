//! The transport: its buttons, the scrubber with a chart of the run, and its shortcuts.

use std::fmt::Write;

use engine::number::Count;
use engine::settings::{Control, Settings, Value};
use engine::stepping::{Command, END, Timeline};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{Button, Icon, setting};

pub fn shortcut(key: &str, timeline: &Timeline) -> Option<Command> {
    Some(match key {
        " " if timeline.is_playing => Command::Stop,
        " " => Command::Play,
        "arrowright" => Command::Forward,
        "arrowleft" => Command::Back,
        "home" => Command::Seek(0),
        "end" => Command::Seek(END),
        _ => return None,
    })
}

pub fn timeline(timeline: &Timeline, send: &Callback<Command>) -> Html {
    let button = |label, hint, icon, command: Command| {
        Button::new(label, send.reform(move |_| command)).icon(icon).hint(hint).class("bare")
    };
    let play = if timeline.is_playing {
        button("Pause", "Pause (Space)", Icon::PAUSE, Command::Stop)
    } else {
        button("Play", "Play (Space)", Icon::PLAY, Command::Play)
    };
    let menu = |name, command: fn(&str) -> Option<Command>| {
        let set = send.filter_reform(move |text: String| command(&text));
        let mut field = timeline.playback.field(name)?;
        if let (Control::Menu(choices), "by") = (&mut field.control, name) {
            let named = choices.drain(..).zip(timeline.grains).filter(|it| !it.1.is_empty());
            *choices = named.map(|((value, _), label)| (value, label.into())).collect();
        }
        Some(setting(field, (move |text| _ = set.emit(text)).into()))
    };
    let length = timeline.length.grouped() + if timeline.is_length_final { "" } else { "+" };
    let position = format!("Step {} of {length}", timeline.playback.step.0.grouped());
    let oninput = send.reform(|event: InputEvent| {
        let step = event.target_unchecked_into::<HtmlInputElement>().value();
        Command::Seek(step.parse().unwrap_or(0))
    });
    html! {
        <div class="timeline" role="group" aria-label="Timeline">
            <div class="transport">
                {button("Go to start", "Go to start (Home)", Icon::START, Command::Seek(0))}
                {button("Step back", "Step back (←)", Icon::BACK, Command::Back)}
                {play.class("primary bare play")}
                {button("Step forward", "Step forward (→)", Icon::FORWARD, Command::Forward)}
                {button("Go to end", "Go to end (End)", Icon::END, Command::Seek(END))}
            </div>
            <div class="scrubber">
                {chart(timeline)}
                <input type="range" aria-label="Step" aria-valuetext={position.clone()} min="0"
                    max={timeline.length.to_string()} value={timeline.target.to_string()} {oninput} />
                <span class="position">{position}</span>
            </div>
            <div class="pace">
                {menu("by", |text| Value::parse(text).map(Command::By))}
                {menu("speed", |text| Value::parse(text).map(Command::At))}
            </div>
        </div>
    }
}

/// The gauge over the whole run, coloured up to the step on show.
fn chart(timeline: &Timeline) -> Html {
    let length = timeline.length.max(1);
    let peak = timeline.profile.iter().map(|sample| sample.1.wide()).max().unwrap_or(0).max(1);
    let mut outline = String::from("M0 100");
    for &(step, gauge) in &timeline.profile {
        _ = write!(outline, "H{}V{}", step * 1000 / length, 94 - gauge.wide() * 90 / peak);
    }
    outline += "V100z";
    let done = timeline.playback.step.0.min(length) * 1000 / length;
    let layer = |class, style: Option<String>| {
        html! {
            <svg {class} {style} viewBox="0 0 1000 100" preserveAspectRatio="none" aria-hidden="true">
                <path d={outline.clone()} />
            </svg>
        }
    };
    let clip = format!("clip-path: inset(0 calc(100% - {done}% / 10) 0 0)");
    [layer("ahead", None), layer("behind", Some(clip))].into_iter().collect()
}
