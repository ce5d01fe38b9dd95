//! A large board is painted a band at a time, so that the page goes on.

use std::rc::Rc;

use engine::maze::Point;
use engine::stepping::breathe;

use super::Pen;
use super::sheet::{Painter, Sheet};
use super::surface::Surface;

const ROWS: f64 = 8.0;
const LEAST_HEIGHT: f64 = 48.0;
/// A pen leaves out what lies beyond its edge, so each band is painted with a rim to spare.
pub const RIM: f64 = 8.0;

/// In the pixels of the picture.
pub struct Band {
    board: usize,
    density: f64,
    /// How far down its board's panel it begins.
    top: f64,
    /// On the sheet, and without the rim.
    pub corner: Point,
    pub size: Point,
}

impl Band {
    pub fn size_with_rim(&self) -> Point {
        Point { y: self.size.y + 2.0 * RIM, ..self.size }
    }
}

impl Sheet {
    /// There are `density` pixels to each of the sheet's. A board that `is_whole` is one band.
    pub(super) fn bands(&self, density: f64, is_whole: bool) -> Vec<Band> {
        let panel = self.panel.times(density);
        let height =
            if is_whole { panel.y } else { (ROWS * self.scale * density).ceil().max(LEAST_HEIGHT) };
        let mut bands = Vec::new();
        for (board, (_, corner)) in self.boards.iter().enumerate() {
            let (Point { x, y }, mut top) = (corner.times(density), 0.0);
            while top < panel.y {
                let size = Point { y: height.min(panel.y - top), ..panel };
                bands.push(Band { board, density, top, corner: Point { x, y: y + top }, size });
                top += height;
            }
        }
        bands
    }

    /// Says whether that will do. If not, it is to be painted again.
    pub(super) async fn paint_band(
        &self,
        band: &Band,
        paint: Painter<'_>,
        surface: Rc<dyn Surface>,
    ) -> bool {
        let Band { density, top, .. } = *band;
        let origin = Point { x: self.inset * density, y: self.inset * density + RIM - top };
        let pen = Pen::new(surface, self.scale * density, density, origin, band.size_with_rim());
        paint(&pen, band.board);
        breathe().await;
        !pen.is_rough.get()
    }
}
