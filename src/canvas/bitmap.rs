//! A sheet as pixels, painted a band at a time so that the page goes on.

use std::rc::Rc;

use engine::maze::Point;
use engine::stepping::breathe;

use super::Pen;
use super::sheet::{Painter, Sheet};
use super::surface::{Canvas, Surface};

const LEAST_BAND: f64 = 32.0;
/// A pen leaves out what lies beyond its edge, so each band is painted with a rim to spare.
const LEAST_RIM: f64 = 4.0;

impl Sheet {
    /// Large enough for print and slides.
    pub async fn bitmap(&self, paint: Painter<'_>) -> Option<Rc<Canvas>> {
        let density = Canvas::density_for_print(self.size);
        let canvas = Rc::new(self.boards_in_pixels(paint, density).await?);
        self.label(&(canvas.clone() as _), density);
        Some(canvas)
    }

    /// With no titles or rulers.
    pub async fn boards_in_pixels(&self, paint: Painter<'_>, density: f64) -> Option<Canvas> {
        let (size, panel, scale) =
            (self.size.times(density), self.panel.times(density), self.scale * density);
        let (whole, band) =
            (Canvas::apart(size)?, Canvas::apart(Point { y: 1.0, ..panel })?.element());
        let rim = (scale / LEAST_RIM).ceil() * LEAST_RIM;
        let height = LEAST_BAND.max(4.0 * rim);
        let mut top = 0.0;
        while top < size.y {
            whole.rectangle(Point { x: 0.0, y: top }, Point { y: height, ..size }, 0.0);
            whole.paint(Some("panel"), None);
            for (board, (_, corner)) in self.boards.iter().enumerate() {
                let Point { x, y } = corner.times(density);
                if top + height <= y || y + panel.y <= top {
                    continue;
                }
                let inset = self.inset * density;
                let (origin, size) = (
                    Point { x: inset, y: y + inset + rim - top },
                    Point { y: height + 2.0 * rim, ..panel },
                );
                loop {
                    let canvas = Rc::new(Canvas::on(&band, size)?);
                    paint(&Pen::new(canvas.clone(), scale, density, origin, size), board);
                    breathe().await;
                    if !canvas.is_rough.get() {
                        break;
                    }
                }
                whole
                    .context
                    .draw_image_with_html_canvas_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
                        &band, 0.0, rim, panel.x, height, x, top, panel.x, height,
                    )
                    .ok()?;
            }
            top += height;
        }
        Some(whole)
    }
}
