//! Files in, by picker, drop or paste, and files out.

use engine::maze::Point;
use engine::session::{Export, File};
use engine::settings::check_length;
use engine::{Error, Result};
use gloo::events::{EventListener, EventListenerOptions};
use gloo::file::futures::read_as_text;
use gloo::file::{Blob, FileList, ObjectUrl};
use gloo::timers::callback::Timeout;
use gloo::utils::document;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    ClipboardEvent, DataTransfer, DragEvent, Event, HtmlAnchorElement, HtmlImageElement,
};
use yew::Callback;

use super::keyboard::is_for_a_field;
use crate::canvas::Canvas;

/// What was opened together.
pub struct Opened {
    /// The files' names, or words for text that had none.
    pub names: String,
    pub files: Result<Vec<File>>,
}

pub fn read(files: &FileList, done: Callback<Opened>) {
    let files = files.to_vec();
    yew::platform::spawn_local(async move {
        let names = files.iter().map(gloo::file::File::name).collect::<Vec<_>>().join(" and ");
        let texts = async {
            let mut texts = Vec::new();
            for file in &files {
                check_length("The file", file.size())?;
                let unreadable = |why| Error(format!("The file cannot be read: {why}."));
                texts.push(File {
                    name: file.name(),
                    text: read_as_text(file).await.map_err(unreadable)?,
                });
            }
            Ok(texts)
        };
        let files = texts.await;
        // Taking in a large text is a frame's work already.
        Timeout::new(20, move || done.emit(Opened { names, files })).forget();
    });
}

/// Takes whatever is dropped on the page or pasted into it, outside its text fields.
pub fn listen(done: &Callback<Opened>) -> [EventListener; 3] {
    let on = |name, transfer: fn(&Event) -> Option<DataTransfer>| {
        let done = done.clone();
        let options = EventListenerOptions::enable_prevent_default();
        EventListener::new_with_options(&document(), name, options, move |event| {
            let transfer = transfer(event);
            let files =
                transfer.as_ref().and_then(DataTransfer::files).filter(|it| it.length() > 0);
            if let Some(files) = files {
                read(&files.into(), done.clone());
            } else if is_for_a_field(event) {
                return;
            } else if let Some(text) = transfer.and_then(|it| it.get_data("text/plain").ok()) {
                done.emit(Opened {
                    names: "the text".into(),
                    files: Ok(vec![File { name: "Pasted".into(), text }]),
                });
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

const PNG_SIDE: f64 = 1200.0;
const SVG: &str = "image/svg+xml";

pub fn download(export: &Export) {
    offer(&address_of(&export.text, "application/octet-stream"), export.name);
}

pub fn download_svg(svg: &str, name: &str) {
    offer(&address_of(svg, SVG), &format!("{name}.svg"));
}

/// Large enough for print and slides.
pub fn download_png(svg: &str, name: &str) {
    let (Ok(image), name) = (HtmlImageElement::new(), format!("{name}.png")) else { return };
    image.set_src(&address_of(svg, SVG));
    yew::platform::spawn_local(async move {
        _ = JsFuture::from(image.decode()).await;
        let size = Point { x: image.width().into(), y: image.height().into() };
        let size = Point::default().towards(size, (PNG_SIDE / size.x.max(size.y)).ceil());
        let draw = |canvas: &Canvas| {
            _ = canvas
                .context
                .draw_image_with_html_image_element_and_dw_and_dh(&image, 0.0, 0.0, size.x, size.y);
        };
        Canvas::png(size, &draw).inspect(|png| offer(png, &name));
    });
}

fn address_of(text: &str, kind: &str) -> String {
    let url = ObjectUrl::from(Blob::new_with_options(text, Some(kind)));
    let address = url.to_string();
    // The browser fetches it a little later.
    Timeout::new(60_000, move || drop(url)).forget();
    address
}

fn offer(address: &str, name: &str) {
    if let Ok(anchor) = document().create_element("a") {
        let anchor: HtmlAnchorElement = anchor.unchecked_into();
        anchor.set_href(address);
        anchor.set_download(name);
        anchor.click();
    }
}
