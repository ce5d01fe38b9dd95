//! A sheet as SVG.

use std::cell::{Cell, RefCell};
use std::fmt::Write;
use std::rc::Rc;

use engine::chart::Colours;
use engine::markup::escaped;
use engine::maze::Point;
use engine::number::{Count, push_tenths};

use super::Palette;
use super::bands::RIM;
use super::palette::Rgba;
use super::sheet::{Painter, Sheet};
use super::surface::{Canvas, Colour, Surface};

/// Up to this many cells, a board is written whole and needs no clipping.
const SMALL_BOARD: f64 = 5000.0;

impl Sheet {
    /// The smallest cells become images inside it.
    pub async fn svg(&self, paint: Painter<'_>) -> String {
        let (width, height, paper) =
            (number(self.size.x), number(self.size.y), css(Some("panel"), self.colours));
        let mut text = format!(
            "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {width} {height}' width='{width}' height='{height}' \
             font-family='system-ui, sans-serif' text-anchor='middle' stroke-linecap='round' stroke-linejoin='round'>\
             <rect width='{width}' height='{height}' fill='{paper}'/>"
        );
        let extent = self.lattice.extent();
        let is_whole = extent.x * extent.y <= SMALL_BOARD;
        let svg = Rc::new(Svg {
            colours: self.colours,
            path: RefCell::default(),
            body: RefCell::default(),
            font: ("ink", 0, 0.0).into(),
        });
        let (bands, mut clip) = (self.bands(1.0, is_whole), String::new());
        if !is_whole {
            // Each band lies a little over the next, so that no seam shows at any zoom.
            let [top, height] = [RIM, bands[0].size.y + RIM / 2.0].map(number);
            let id = format!("band-{width}-{height}");
            _ = write!(
                text,
                "<clipPath id='{id}'><rect y='{top}' width='{width}' height='{height}' shape-rendering='crispEdges'/></clipPath>"
            );
            clip = format!(" clip-path='url(#{id})'");
        }
        for band in bands {
            while !self.paint_band(&band, paint, svg.clone()).await {
                svg.body.take();
            }
            let [x, y] = [band.corner.x, band.corner.y - RIM].map(number);
            _ = write!(text, "<g transform='translate({x} {y})'{clip}>{}</g>", svg.body.take());
        }
        self.label(&(svg.clone() as _), 1.0);
        text + &svg.body.take() + "</svg>"
    }
}

struct Svg {
    colours: Colours,
    path: RefCell<String>,
    body: RefCell<String>,
    font: Cell<(Colour, u32, f64)>,
}

impl Svg {
    fn command(&self, letter: char, numbers: &[f64]) {
        let mut path = self.path.borrow_mut();
        path.push(letter);
        for &value in numbers {
            push_tenths(&mut path, value);
            path.push(' ');
        }
    }
}

impl Surface for Svg {
    fn point(&self, Point { x, y }: Point, is_first: bool) {
        self.command(if is_first { 'M' } else { 'L' }, &[x, y]);
    }

    fn rectangle(&self, Point { x, y }: Point, size: Point, rounding: f64) {
        let (mut straight, mut bend) = (size, Point { x: rounding, y: rounding });
        self.command('M', &[x + rounding, y]);
        for (letter, sign) in [('h', 1.0), ('v', 1.0), ('h', -1.0), ('v', -1.0)] {
            self.command(letter, &[sign * (straight.x - 2.0 * rounding)]);
            if rounding > 0.0 {
                self.command('a', &[rounding, rounding, 0.0, 0.0, 1.0, bend.x, bend.y]);
            }
            (straight, bend) =
                (Point { x: straight.y, y: straight.x }, Point { x: -bend.y, y: bend.x });
        }
    }

    fn disc(&self, Point { x, y }: Point, radius: f64) {
        self.rectangle(
            Point { x: x - radius, y: y - radius },
            Point { x: 2.0 * radius, y: 2.0 * radius },
            radius,
        );
    }

    fn paint(&self, fill: Option<Colour>, stroke: Option<(Colour, f64)>) {
        let (path, (stroke, width)) = (self.path.take(), stroke.unzip());
        let (fill, stroke, width) =
            (css(fill, self.colours), css(stroke, self.colours), number(width.unwrap_or(0.0)));
        if !path.is_empty() {
            _ = write!(
                self.body.borrow_mut(),
                "<path d='{path}' fill='{fill}' stroke='{stroke}' stroke-width='{width}'/>"
            );
        }
    }

    fn font(&self, colour: Colour, weight: u32, height: f64) {
        self.font.set((colour, weight, height));
    }

    fn text(&self, text: &str, Point { x, y }: Point, widest: f64) {
        let (colour, weight, height) = self.font.get();
        let height = height.min(1.7 * widest / text.len().float());
        let ([x, y, height], fill) =
            ([x, y + 0.33 * height, height].map(number), css(Some(colour), self.colours));
        _ = write!(
            self.body.borrow_mut(),
            "<text x='{x}' y='{y}' fill='{fill}' font-size='{height}' font-weight='{weight}'>{}</text>",
            escaped(text)
        );
    }

    fn pixels(&self, pixels: &[Rgba], corner: Point, width: usize) {
        let size = Point { x: width.float(), y: (pixels.len() / width).float() };
        let Some(canvas) = Canvas::apart(size) else { return };
        canvas.pixels(pixels, Point::default(), width);
        let png = canvas.element().to_data_url().unwrap_or_default();
        let [x, y, width, height] = [corner.x, corner.y, size.x, size.y].map(number);
        _ = write!(
            self.body.borrow_mut(),
            "<image x='{x}' y='{y}' width='{width}' height='{height}' href='{png}'/>"
        );
    }
}

fn css(colour: Option<Colour>, colours: Colours) -> String {
    match (colour, colours) {
        (None, _) => "none".into(),
        (Some(name), Colours::Fixed) => Palette::css(name),
        (Some(name), Colours::Themed) => format!("var(--{name})"),
    }
}

fn number(value: f64) -> String {
    let mut text = String::new();
    push_tenths(&mut text, value);
    text
}
