//! A board as SVG, for slides, paper and thumbnails.

use std::cell::{Cell, RefCell};
use std::fmt::Write;
use std::rc::Rc;

use engine::chart::Colours;
use engine::markup::escaped;
use engine::maze::{Lattice, Point};
use engine::number::{Count, plain};

use super::palette::Rgba;
use super::rulers::has_rulers;
use super::surface::{Canvas, Colour, Surface};
use super::{Palette, Pen, camera};

const CELL: f64 = 40.0;
const LONGEST_SIDE: f64 = 3600.0;
const MARGIN: f64 = 8.0;

/// There is a board for each title, which is shown if there are several.
/// Cells shrink to keep the picture within bounds, and the smallest become an image inside it.
pub fn picture(
    lattice: Lattice,
    titles: &[String],
    colours: Colours,
    paint: &dyn Fn(&Pen, usize),
) -> String {
    let (extent, columns) =
        (lattice.extent(), if titles.len() > 4 { 3 } else { titles.len().min(2) });
    let scale = CELL.min(LONGEST_SIDE / columns.float() / extent.x.max(extent.y));
    // A picture that stands alone needs the coordinates that the sentences speak of.
    let is_ruled = colours == Colours::Fixed && has_rulers(lattice);
    let inset = if is_ruled { camera::MARGIN } else { MARGIN };
    let [x, y] = [extent.x, extent.y].map(|length| (length * scale + inset + MARGIN).ceil());
    let heading = if titles.len() > 1 { x / 12.0 } else { 0.0 };
    let svg = Rc::new(Svg {
        colours,
        path: RefCell::default(),
        body: RefCell::default(),
        font: ("ink", 0, 0.0).into(),
    });
    for (board, title) in titles.iter().enumerate() {
        let [left, top] =
            [(board % columns).float() * x, (board / columns).float() * (y + heading) + heading]
                .map(number);
        _ = write!(svg.body.borrow_mut(), "<g transform='translate({left} {top})'>");
        if heading > 0.0 {
            svg.font("ink", 600, 0.6 * heading);
            svg.text(title, Point { x: x / 2.0, y: -0.3 * heading }, x);
        }
        let pen = Pen::new(svg.clone(), scale, 1.0, Point { x: inset, y: inset }, Point { x, y });
        paint(&pen, board);
        if is_ruled {
            pen.rulers(lattice);
        }
        svg.body.borrow_mut().push_str("</g>");
    }
    let (width, height) = (
        number(columns.float() * x),
        number(titles.len().div_ceil(columns).float() * (y + heading)),
    );
    let paper = svg.colour(Some("panel"));
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {width} {height}' width='{width}' height='{height}' \
         font-family='system-ui, sans-serif' text-anchor='middle' stroke-linecap='round' stroke-linejoin='round'>\
         <rect width='{width}' height='{height}' fill='{paper}'/>{}</svg>",
        svg.body.borrow()
    )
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
        path.extend(numbers.iter().map(|&it| number(it) + " "));
    }

    fn colour(&self, colour: Option<Colour>) -> String {
        match (colour, self.colours) {
            (None, _) => "none".into(),
            (Some(name), Colours::Fixed) => Palette::css(name),
            (Some(name), Colours::Themed) => format!("var(--{name})"),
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
            (self.colour(fill), self.colour(stroke), number(width.unwrap_or(0.0)));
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
            ([x, y + 0.33 * height, height].map(number), self.colour(Some(colour)));
        _ = write!(
            self.body.borrow_mut(),
            "<text x='{x}' y='{y}' fill='{fill}' font-size='{height}' font-weight='{weight}'>{}</text>",
            escaped(text)
        );
    }

    fn pixels(&self, pixels: &[Rgba], corner: Point, width: usize) {
        let size = Point { x: width.float(), y: (pixels.len() / width).float() };
        let png = Canvas::png(size, &|canvas| canvas.pixels(pixels, Point::default(), width))
            .unwrap_or_default();
        let [x, y, width, height] = [corner.x, corner.y, size.x, size.y].map(number);
        _ = write!(
            self.body.borrow_mut(),
            "<image x='{x}' y='{y}' width='{width}' height='{height}' href='{png}'/>"
        );
    }
}

fn number(value: f64) -> String {
    String::from(if value < 0.0 { "-" } else { "" }) + &plain(value.abs(), 1)
}
