//! The control for one setting. It hands back text, which goes through the same parser as a link.

use engine::settings::{Control, Field};
use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use super::Element;

/// Up to this many values, a slider is easier than typing.
const LONGEST_SLIDER: u64 = 100;

pub fn setting(field: Field, set: Callback<String>) -> Html {
    let key = field.label;
    html!(<SettingField {key} {field} {set} />)
}

#[derive(Properties)]
struct Input {
    field: Field,
    set: Callback<String>,
}

/// A field is left alone while its setting is, or each frame of a run would undo the user's typing.
impl PartialEq for Input {
    fn eq(&self, other: &Self) -> bool {
        self.field == other.field
    }
}

#[component]
fn SettingField(Input { field, set }: &Input) -> Html {
    let Field { name, label, text, control, is_locked, .. } = field.clone();
    // A slider shows its value while it is dragged, and sets it once, when it is let go.
    let dragged = use_state(|| None);
    let (menu, is_pointed_at) = (use_node_ref(), use_mut_ref(|| false));
    // After every change too, since the setting may have refused it.
    let (node, chosen) = (menu.clone(), text.clone());
    use_effect(move || {
        _ = node.cast::<HtmlSelectElement>().inspect(|menu| menu.set_value(&chosen));
    });
    let input = |event: &Event| event.target_unchecked_into::<HtmlInputElement>();
    let onchange = set.reform({
        let dragged = dragged.setter();
        move |event| {
            dragged.set(None);
            input(&event).value()
        }
    });
    let mut caption = label.to_owned();
    let slider = match control {
        Control::Number { min, max } if max <= LONGEST_SLIDER => Some((min, max, "1")),
        Control::Share => Some((0, 1, "0.01")),
        _ => None,
    };
    let control = match control {
        Control::Menu(choices) => {
            let option = |(value, label): (String, String)| {
                Element::new("option").with("value", value).text(&label)
            };
            let note = |is_pointer| {
                let noted = is_pointed_at.clone();
                Callback::from(move |()| _ = noted.replace(is_pointer))
            };
            let (onpointerdown, onkeydown) = (note(true).reform(drop), note(false).reform(drop));
            // After a choice by pointer, the arrows and Space are for the board again.
            let onchange = onchange.reform(move |event: Event| {
                if is_pointed_at.take() {
                    _ = input(&event).blur();
                }
                event
            });
            html!(<select {name} ref={menu} {onchange} {onpointerdown} {onkeydown}>{for choices.into_iter().map(option)}</select>)
        }
        _ if let Some((min, max, step)) = slider => {
            let value = (*dragged).clone().unwrap_or(text);
            let (label, unit) = label.strip_suffix(", %").map_or((label, ""), |label| (label, "%"));
            caption = format!("{label} · {value}{unit}");
            let oninput = move |event: InputEvent| dragged.set(Some(input(&event).value()));
            let (min, max) = (min.to_string(), max.to_string());
            html!(<input type="range" {name} aria-label={label} {min} {max} {step} {value} {oninput} {onchange} />)
        }
        Control::Number { min, max } => {
            html!(<input type="number" {name} min={min.to_string()} max={max.to_string()} value={text} {onchange} />)
        }
        Control::Ticks(choices) => return lock(is_locked, ticks(label, &text, &choices, set)),
        Control::Switch => {
            let onchange = set.reform(move |event| input(&event).checked().to_string());
            html!(<input type="checkbox" {name} checked={text == "on"} {onchange} />)
        }
        Control::Text | Control::Share => {
            html!(<input type="text" {name} spellcheck="false" autocomplete="off" value={text} {onchange} />)
        }
    };
    lock(
        is_locked,
        Element::new("label")
            .class("field")
            .holding(vec![Element::new("span").text(&caption), control]),
    )
}

fn lock(is_locked: bool, control: Html) -> Html {
    if is_locked {
        Element::new("fieldset").with("disabled", "").holding(vec![control])
    } else {
        control
    }
}

/// `text` lists the names that are ticked.
fn ticks(label: &str, text: &str, choices: &[(String, String)], set: &Callback<String>) -> Html {
    let chosen: Vec<&str> = text.split(',').filter(|name| !name.is_empty()).collect();
    let tick = |(name, label): &(String, String)| {
        let checked = chosen.contains(&&**name);
        let others = chosen.iter().copied().filter(|other| other != name);
        let toggled = others.chain((!checked).then_some(&**name)).collect::<Vec<_>>().join(",");
        // The box follows the setting, which may refuse the change.
        let onclick = set.reform(move |event: MouseEvent| {
            event.target_unchecked_into::<HtmlInputElement>().set_checked(checked);
            toggled.clone()
        });
        html!(<label class="field">{label}<input type="checkbox" {checked} {onclick} /></label>)
    };
    let legend = Element::new("legend").text(label);
    Element::new("fieldset").holding([legend].into_iter().chain(choices.iter().map(tick)).collect())
}
