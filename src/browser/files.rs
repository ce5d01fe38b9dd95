//! Files in, by picker, drop or paste.

use engine::number::whole;
use engine::opening::File;
use engine::settings::check_length;
use engine::{Error, Result};
use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::document;
use js_sys::{JsString, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, ClipboardEvent, DataTransfer, DomException, DragEvent, Event, FileReader};
use yew::Callback;

use super::keyboard::is_for_a_field;
use super::text;

#[wasm_bindgen]
extern "C" {
    /// A `DataTransfer` that leaves its text outside the wasm.
    type Transfer;
    #[wasm_bindgen(method, js_name = getData)]
    fn text(this: &Transfer, format: &str) -> JsString;
}

/// What was opened together.
pub enum Opened {
    Files(Vec<web_sys::File>),
    Text(JsString),
}

impl Opened {
    pub fn files(list: &web_sys::FileList) -> Option<Self> {
        (list.length() > 0).then(|| Self::Files((0..).map_while(|it| list.get(it)).collect()))
    }

    pub fn names(&self) -> String {
        let Self::Files(files) = self else { return "the text".into() };
        files.iter().map(web_sys::File::name).collect::<Vec<_>>().join(" and ")
    }

    pub async fn read(self) -> Result<Vec<File>> {
        let files = match self {
            Self::Files(files) => files,
            Self::Text(text) => {
                return Ok(vec![File { name: "Pasted".into(), text: take_in(&text).await? }]);
            }
        };
        let mut texts = Vec::new();
        for file in files {
            check_length("The file", whole(file.size()))?;
            let text = load(&file).await;
            let text = text.map_err(|why| Error(format!("The file cannot be read: {why}")))?;
            texts.push(File { name: file.name(), text: take_in(text.unchecked_ref()).await? });
        }
        Ok(texts)
    }
}

async fn take_in(text: &JsString) -> Result<String> {
    check_length("The file", text.length().into())?;
    Ok(text::in_parts(text).await)
}

/// Leaves the text outside the wasm.
async fn load(blob: &Blob) -> std::result::Result<JsValue, String> {
    let read = async {
        let reader = FileReader::new()?;
        reader.read_as_text(blob)?;
        JsFuture::from(Promise::new(&mut |done, _| reader.set_onloadend(Some(&done)))).await?;
        reader.error().map_or_else(|| reader.result(), |why| Err(why.into()))
    };
    read.await.map_err(|why: JsValue| why.unchecked_into::<DomException>().message())
}

/// Takes whatever is dropped on the page or pasted into it, outside its text fields.
pub fn listen(done: &Callback<Opened>) -> [EventListener; 3] {
    let on = |name, transfer: fn(&Event) -> Option<DataTransfer>| {
        let done = done.clone();
        let options = EventListenerOptions::enable_prevent_default();
        EventListener::new_with_options(&document(), name, options, move |event| {
            let transfer = transfer(event);
            let files = transfer.as_ref().and_then(|it| Opened::files(&it.files()?));
            if let Some(files) = files {
                done.emit(files);
            } else if is_for_a_field(event) {
                return;
            } else if let Some(text) =
                transfer.map(|it| it.unchecked_into::<Transfer>().text("text/plain"))
            {
                done.emit(Opened::Text(text));
            }
            event.prevent_default();
        })
    };
    [
        on("dragover", |_| None),
        on("drop", |event| event.dyn_ref::<DragEvent>()?.data_transfer()),
        on("paste", |event| event.dyn_ref::<ClipboardEvent>()?.clipboard_data()),
    ]
}
