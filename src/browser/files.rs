//! Files in, by picker, drop or paste.

use engine::number::whole;
use engine::opening::File;
use engine::settings::check_length;
use engine::stepping::breathe;
use engine::{Error, Result};
use gloo::events::{EventListener, EventListenerOptions};

use gloo::utils::document;
use js_sys::Promise;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, ClipboardEvent, DataTransfer, DragEvent, Event, FileReader};
use yew::Callback;

use super::keyboard::is_for_a_field;
use super::text_of;

/// What was opened together.
pub enum Opened {
    Files(Vec<web_sys::File>),
    Text(String),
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
            Self::Text(text) => return Ok(vec![File { name: "Pasted".into(), text }]),
        };
        let mut texts = Vec::new();
        for file in files {
            check_length("The file", whole(file.size()))?;
            let text = load(&file, FileReader::read_as_text).await;
            let text = text
                .as_ref()
                .and_then(text_of)
                .ok_or_else(|| Error("The file cannot be read.".into()))?;
            texts.push(File { name: file.name(), text });
            breathe().await;
        }
        Ok(texts)
    }
}

/// Reads a blob in one of a `FileReader`'s ways, and leaves the result outside the wasm.
pub async fn load(
    blob: &Blob,
    how: fn(&FileReader, &Blob) -> std::result::Result<(), JsValue>,
) -> Option<JsValue> {
    let reader = FileReader::new().ok()?;
    how(&reader, blob).ok()?;
    JsFuture::from(Promise::new(&mut |done, _| reader.set_onloadend(Some(&done)))).await.ok()?;
    reader.result().ok().filter(|it| !it.is_null())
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
            } else if let Some(text) = transfer.and_then(|it| it.get_data("text/plain").ok()) {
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
