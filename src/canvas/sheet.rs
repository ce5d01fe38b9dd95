//! Where a view's boards lie in a picture for slides, paper or a thumbnail.

use std::rc::Rc;

use engine::chart::Colours;
use engine::maze::{Lattice, Point};
use engine::number::Count;

use super::rulers::has_rulers;
use super::surface::Surface;
use super::{Pen, camera};

const CELL: f64 = 40.0;
const MARGIN: f64 = 8.0;

/// Draws the board that has this number.
pub type Painter<'a> = &'a dyn Fn(&Pen, usize);

pub struct Sheet {
    pub(super) lattice: Lattice,
    pub(super) colours: Colours,
    /// Each one's title, and the corner of its panel.
    pub(super) boards: Vec<(String, Point)>,
    pub(super) size: Point,
    /// The size of a board with its margins, and how far in it starts.
    pub(super) panel: Point,
    pub(super) inset: f64,
    pub(super) scale: f64,
    heading: f64,
}

impl Sheet {
    pub const LONGEST_SVG: f64 = 3600.0;
    /// Over 300 dpi across an A4 page. A browser clears a new canvas in one go, so more would freeze it.
    pub const LONGEST_PNG: f64 = 2600.0;

    /// There is a board for each title, which is shown if there are several.
    /// Cells shrink to keep the boards within `longest` pixels.
    pub fn new(lattice: Lattice, titles: Vec<String>, colours: Colours, longest: f64) -> Self {
        let (extent, count) = (lattice.extent(), titles.len());
        let columns = if count > 4 { 3 } else { count.min(2) };
        let scale = CELL.min(longest / columns.float() / extent.x.max(extent.y));
        let inset = if is_ruled(lattice, colours) { camera::MARGIN } else { MARGIN };
        let [x, y] = [extent.x, extent.y].map(|length| (length * scale + inset + MARGIN).ceil());
        let heading = if count > 1 { (x / 12.0).round() } else { 0.0 };
        let corner = |board: usize| Point {
            x: (board % columns).float() * x,
            y: (board / columns).float() * (y + heading) + heading,
        };
        let boards = titles.into_iter().zip((0..).map(corner)).collect();
        let size =
            Point { x: columns.float() * x, y: count.div_ceil(columns).float() * (y + heading) };
        Self { lattice, colours, boards, size, panel: Point { x, y }, inset, scale, heading }
    }

    /// Writes the titles and the rulers, with `density` pixels to each of the sheet's.
    pub(super) fn label(&self, surface: &Rc<dyn Surface>, density: f64) {
        let at = |x, y| Point { x, y }.times(density);
        for (title, Point { x, y }) in &self.boards {
            if self.heading > 0.0 {
                surface.font("ink", 600, 0.6 * self.heading * density);
                surface.text(
                    title,
                    at(x + self.panel.x / 2.0, y - 0.3 * self.heading),
                    self.panel.x * density,
                );
            }
            if is_ruled(self.lattice, self.colours) {
                let origin = at(x + self.inset, y + self.inset);
                Pen::new(
                    surface.clone(),
                    self.scale * density,
                    density,
                    origin,
                    self.size.times(density),
                )
                .rulers(self.lattice);
            }
        }
    }
}

/// A picture that stands alone needs the coordinates that the sentences speak of.
fn is_ruled(lattice: Lattice, colours: Colours) -> bool {
    colours == Colours::Fixed && has_rulers(lattice)
}
