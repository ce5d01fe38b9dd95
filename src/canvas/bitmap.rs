//! A sheet as pixels.

use std::rc::Rc;

use engine::maze::Point;

use super::bands::RIM;
use super::sheet::{Painter, Sheet};
use super::surface::{Canvas, Surface};

impl Sheet {
    /// Large enough for print and slides.
    pub async fn bitmap(&self, paint: Painter<'_>) -> Option<Rc<Canvas>> {
        let density = Canvas::density_for_print(self.size);
        let whole = Rc::new(Canvas::apart(self.size.times(density))?);
        whole.rectangle(Point::default(), self.size.times(density), 0.0);
        whole.paint(Some("panel"), None);
        let part = Canvas::apart(Point { x: 1.0, y: 1.0 })?.element();
        for band in self.bands(density, false) {
            let wiped = || Canvas::on(&part, band.size_with_rim());
            while !self.paint_band(&band, paint, Rc::new(wiped()?)).await {}
            let (Point { x, y }, Point { x: width, y: height }) = (band.corner, band.size);
            whole
                .context
                .draw_image_with_html_canvas_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
                    &part, 0.0, RIM, width, height, x, y, width, height,
                )
                .ok()?;
        }
        self.label(&(whole.clone() as _), density);
        Some(whole)
    }
}
