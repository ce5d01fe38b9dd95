//! Spreads the redrawing of heavy parts of the page over several frames.

use gloo::timers::callback::Timeout;
use yew::prelude::*;

/// Milliseconds from one part to the next: a little over a frame.
const TURN: u32 = 20;

/// Each part shows a change a frame after the one before it does.
pub fn in_turns(parts: impl Iterator<Item = Html>) -> Vec<Html> {
    parts.zip(1..).map(|(part, turn)| html!(<Later wait={turn * TURN} {part} />)).collect()
}

#[derive(Properties, PartialEq)]
struct Props {
    wait: u32,
    part: Html,
}

#[component]
fn Later(Props { wait, part }: &Props) -> Html {
    let shown = use_state_eq(|| part.clone());
    let (show, wait) = (shown.setter(), *wait);
    use_effect_with(part.clone(), move |part| {
        let part = part.clone();
        // A newer change does not cancel this one, or a quick run would show none of them.
        Timeout::new(wait, move || show.set(part)).forget();
    });
    (*shown).clone()
}
