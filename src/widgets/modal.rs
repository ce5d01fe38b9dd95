use web_sys::{HtmlDialogElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::{Button, Icon};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub title: &'static str,
    pub is_wide: bool,
    pub close: Callback<()>,
    pub children: Html,
}

#[component]
pub fn Modal(Props { title, is_wide, close, children }: &Props) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        _ = node.cast::<HtmlDialogElement>().map(|dialog| dialog.show_modal());
    });
    // Closing it through the browser hands the focus back to the button that opened it.
    let shut = Callback::from({
        let node = node.clone();
        move |_| {
            if let Some(dialog) = node.cast::<HtmlDialogElement>() {
                dialog.close();
            }
        }
    });
    html! {
        <dialog ref={node} class={is_wide.then_some("wide")} aria-label={*title} onclose={close.reform(drop)}>
            <div class="title">
                <h2>{*title}</h2>
                {Button::new("Close", shut).icon(Icon::CLOSE).class("quiet bare")}
            </div>
            {children.clone()}
        </dialog>
    }
}

/// Text to copy by hand, where the clipboard and downloads are forbidden.
pub fn selectable(label: &'static str, text: &str) -> Html {
    let onfocus = |event: FocusEvent| event.target_unchecked_into::<HtmlTextAreaElement>().select();
    let wrap = if text.lines().nth(2).is_some() { "off" } else { "soft" };
    html! {
        <label class="field">
            <span>{label}</span>
            <textarea readonly=true rows="4" {wrap} value={text.to_owned()} {onfocus} />
        </label>
    }
}
