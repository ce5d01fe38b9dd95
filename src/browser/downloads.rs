//! Files out. A large one is put together outside the wasm, a part at a time.

use engine::maze::Point;
use engine::stepping::breathe;
use gloo::timers::callback::Timeout;
use gloo::utils::document;
use js_sys::{Array, JsString, Promise, Uint8Array};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, FileReader, HtmlAnchorElement, HtmlImageElement, Url};

use super::files::load;
use crate::canvas::Canvas;

const BYTES_A_BREATH: u32 = 1 << 20;
pub const SVG: &str = "image/svg+xml";

pub fn offer(file: &Blob, name: &str) -> Option<()> {
    let anchor: HtmlAnchorElement = document().create_element("a").ok()?.unchecked_into();
    anchor.set_href(&address_of(file)?);
    anchor.set_download(name);
    anchor.click();
    Some(())
}

pub async fn text(text: &str, kind: &str) -> Option<Blob> {
    let parts = Array::new();
    for part in text.as_bytes().chunks(BYTES_A_BREATH as usize) {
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

/// The address of the `image` goes between the two texts.
pub async fn svg_around(before: &str, image: &Canvas, after: &str) -> Option<Blob> {
    let address: JsString =
        load(&png(image).await?, FileReader::read_as_data_url).await.ok()?.into();
    let parts = Array::of1(&before.into());
    for start in (0..address.length()).step_by(BYTES_A_BREATH as usize) {
        parts.push(&*joined(&Array::of1(&address.slice(start, start + BYTES_A_BREATH)), SVG)?);
        breathe().await;
    }
    parts.push(&after.into());
    joined(&parts, SVG)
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
