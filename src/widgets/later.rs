//! Spreads the redrawing of heavy parts of the page over several frames.

use gloo::utils::window;
use wasm_bindgen::prelude::*;
use yew::prelude::*;

/// It shows a change a frame after the rest of the page does.
pub fn later(part: Html) -> Html {
    html!(<Later frames={1} {part} />)
}

/// Each part shows a change a frame after the one before it does.
pub fn in_turns(parts: impl Iterator<Item = Html>) -> Vec<Html> {
    parts.zip(1..).map(|(part, frames)| html!(<Later {frames} {part} />)).collect()
}

#[derive(Properties, PartialEq)]
struct Props {
    frames: usize,
    part: Html,
}

#[component]
fn Later(Props { frames, part }: &Props) -> Html {
    let shown = use_state_eq(Html::default);
    let (setter, frames) = (shown.setter(), *frames);
    // A newer change does not cancel this one, or a quick run would show none of them.
    use_effect_with(part.clone(), move |part| set_after(frames, setter, part.clone()));
    (*shown).clone()
}

fn set_after(frames: usize, setter: UseStateSetter<Html>, part: Html) {
    if frames == 0 {
        return setter.set(part);
    }
    let next = Closure::once_into_js(move || set_after(frames - 1, setter, part));
    _ = window().request_animation_frame(next.unchecked_ref());
}
