//! Files out. A large one is put together outside the wasm, a part at a time.

use engine::maze::Point;
use engine::stepping::breathe;
use engine::{Error, Result};
use gloo::timers::callback::Timeout;
use gloo::utils::document;
use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, HtmlAnchorElement, HtmlImageElement, Url};

use crate::canvas::Canvas;

const BYTES_A_BREATH: usize = 1 << 20;
pub const SVG: &str = "image/svg+xml";

/// There is no `file` where the browser has failed to make it.
pub fn offer(file: Option<&Blob>, name: &str) -> Result<()> {
    file.and_then(|file| click_link_to(file, name))
        .ok_or_else(|| Error(format!("This browser could not make {name}.")))
}

fn click_link_to(file: &Blob, name: &str) -> Option<()> {
    let anchor: HtmlAnchorElement = document().create_element("a").ok()?.unchecked_into();
    anchor.set_href(&address_of(file)?);
    anchor.set_download(name);
    anchor.click();
    Some(())
}

pub async fn text(text: &str, kind: &str) -> Option<Blob> {
    let parts = Array::new();
    for part in text.as_bytes().chunks(BYTES_A_BREATH) {
        parts.push(&*joined(&Array::of1(&Uint8Array::from(part)), kind)?);
        breathe().await;
    }
    joined(&parts, kind)
}

pub async fn png(canvas: &Canvas) -> Option<Blob> {
    let encoded = Promise::new(&mut |done, fail| {
        canvas.element().to_blob(&done).unwrap_or_else(|why| _ = fail.call1(&why, &why));
    });
    JsFuture::from(encoded).await.ok()?.dyn_into().ok()
}

pub async fn png_of_svg(svg: &str) -> Option<Blob> {
    let image = HtmlImageElement::new().ok()?;
    image.set_src(&address_of(&text(svg, SVG).await?)?);
    JsFuture::from(image.decode()).await.ok()?;
    let size = Point { x: image.width().into(), y: image.height().into() };
    let size = size.times(Canvas::density_for_print(size));
    let canvas = Canvas::apart(size)?;
    canvas
        .context
        .draw_image_with_html_image_element_and_dw_and_dh(&image, 0.0, 0.0, size.x, size.y)
        .ok()?;
    png(&canvas).await
}

fn joined(parts: &Array, kind: &str) -> Option<Blob> {
    let options = BlobPropertyBag::new();
    options.set_type(kind);
    Blob::new_with_blob_sequence_and_options(parts, &options).ok()
}

fn address_of(file: &Blob) -> Option<String> {
    let address = Url::create_object_url_with_blob(file).ok()?;
    let spent = address.clone();
    // The browser fetches it a little later.
    Timeout::new(60_000, move || _ = Url::revoke_object_url(&spent)).forget();
    Some(address)
}
