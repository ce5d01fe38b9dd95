//! What a [`Pen`](super::Pen) draws on, in pixels: a canvas, or the text of an SVG.

use std::f64::consts::TAU;

use engine::maze::Point;
use engine::number::{Count, whole};
use gloo::utils::document;
use js_sys::{Object, Reflect};
use wasm_bindgen::{Clamped, JsCast, UnwrapThrowExt};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

use super::Palette;
use super::palette::Rgba;

pub type Colour = &'static str;

/// Shapes gather in one path, until it is painted.
pub trait Surface {
    fn point(&self, to: Point, is_first: bool);
    fn rectangle(&self, corner: Point, size: Point, rounding: f64);
    fn disc(&self, centre: Point, radius: f64);
    /// A stroke comes with its width.
    fn paint(&self, fill: Option<Colour>, stroke: Option<(Colour, f64)>);
    fn font(&self, colour: Colour, weight: u32, height: f64);
    fn text(&self, text: &str, centre: Point, widest: f64);
    fn pixels(&self, pixels: &[Rgba], corner: Point, width: usize);

    /// Whether it is seen while it is painted, so that a rough picture is better than none.
    fn is_on_show(&self) -> bool {
        false
    }

    /// The pixel for where there is nothing.
    fn blank(&self) -> Rgba {
        if self.is_on_show() { Palette::rgba("paper") } else { Rgba::default() }
    }
}

pub struct Canvas {
    pub context: CanvasRenderingContext2d,
}

impl Canvas {
    /// Sizes it, and wipes it.
    pub fn on(element: &HtmlCanvasElement, size: Point) -> Option<Self> {
        let [wide, high] = [size.x, size.y].map(|it| u32::try_from(whole(it + 0.5)).unwrap_or(0));
        let is_resized = (element.width(), element.height()) != (wide, high);
        if is_resized {
            element.set_width(wide);
            element.set_height(high);
        }
        // With no GPU, an opaque canvas takes half as long to put on the screen.
        let (options, is_opaque) = (Object::new(), element.is_connected());
        Reflect::set(&options, &"alpha".into(), &(!is_opaque).into()).ok()?;
        let context = element.get_context_with_context_options("2d", &options).ok()??;
        let context: CanvasRenderingContext2d = context.unchecked_into();
        if is_opaque {
            context.set_fill_style_str(&Palette::css("paper"));
            context.fill_rect(0.0, 0.0, wide.into(), high.into());
        } else if !is_resized {
            context.clear_rect(0.0, 0.0, wide.into(), high.into());
        }
        context.set_line_cap("round");
        context.set_line_join("round");
        context.set_text_align("center");
        context.set_text_baseline("middle");
        context.begin_path();
        (wide > 0 && high > 0).then_some(Self { context })
    }

    /// One that is not on the page.
    pub fn apart(size: Point) -> Option<Self> {
        Self::on(&document().create_element("canvas").ok()?.unchecked_into(), size)
    }

    pub fn element(&self) -> HtmlCanvasElement {
        self.context.canvas().unwrap_throw()
    }

    /// By how much to enlarge a picture of this size.
    pub fn density_for_print(size: Point) -> f64 {
        (1200.0 / size.x.max(size.y)).ceil()
    }
}

impl Surface for Canvas {
    fn is_on_show(&self) -> bool {
        self.context.canvas().is_some_and(|element| element.is_connected())
    }

    fn point(&self, Point { x, y }: Point, is_first: bool) {
        if is_first { self.context.move_to(x, y) } else { self.context.line_to(x, y) }
    }

    fn rectangle(&self, Point { x, y }: Point, size: Point, rounding: f64) {
        if rounding > 0.0 {
            _ = self.context.round_rect_with_f64(x, y, size.x, size.y, rounding);
        } else {
            self.context.rect(x, y, size.x, size.y);
        }
    }

    fn disc(&self, Point { x, y }: Point, radius: f64) {
        self.context.move_to(x + radius, y);
        _ = self.context.arc(x, y, radius, 0.0, TAU);
    }

    fn paint(&self, fill: Option<Colour>, stroke: Option<(Colour, f64)>) {
        if let Some(colour) = fill {
            self.context.set_fill_style_str(&Palette::css(colour));
            self.context.fill();
        }
        if let Some((colour, width)) = stroke {
            self.context.set_stroke_style_str(&Palette::css(colour));
            self.context.set_line_width(width);
            self.context.stroke();
        }
        self.context.begin_path();
    }

    fn font(&self, colour: Colour, weight: u32, height: f64) {
        self.context.set_font(&format!(
            "{weight} {}px {}",
            whole(height + 0.5),
            Palette::css("sans")
        ));
        self.context.set_fill_style_str(&Palette::css(colour));
    }

    fn text(&self, text: &str, Point { x, y }: Point, widest: f64) {
        _ = self.context.fill_text_with_max_width(text, x, y, widest);
    }

    fn pixels(&self, pixels: &[Rgba], Point { x, y }: Point, width: usize) {
        let (bytes, width) = (Clamped(pixels.as_flattened()), width.wide().try_into().unwrap_or(0));
        if let Ok(image) = ImageData::new_with_u8_clamped_array(bytes, width) {
            _ = self.context.put_image_data(&image, x, y);
        }
    }
}
