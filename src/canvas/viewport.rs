//! A view's canvases, which all show the same part of a board through one camera.

use std::rc::Rc;

use engine::maze::{Lattice, Point};
use gloo::utils::window;
use wasm_bindgen::prelude::*;
use web_sys::{HtmlCanvasElement, ResizeObserver};
use yew::prelude::*;

use super::camera::Camera;
use super::gesture::Gestures;
use super::rulers::has_rulers;
use super::stylus::Stylus;
use super::surface::Canvas;
use super::{Gesture, Pen, Pointer};

const ZOOM_STEP: f64 = 1.5;

pub struct Viewport {
    nodes: Vec<NodeRef>,
    pub camera: Camera,
    pub gestures: Gestures,
    pub stylus: Stylus,
    /// The picture on show stands in for a better one, which needs more frames.
    pub is_rough: bool,
    /// A canvas also changes size when the panels around it do, with no event on the window.
    observer: Option<ResizeObserver>,
    observed: Option<HtmlCanvasElement>,
}

impl Viewport {
    pub fn new(redraw: Callback<()>) -> Self {
        let on_resize = Closure::<dyn Fn()>::new(move || redraw.emit(())).into_js_value();
        Self {
            nodes: Vec::new(),
            camera: Camera::default(),
            gestures: Gestures::default(),
            stylus: Stylus::default(),
            is_rough: false,
            observer: ResizeObserver::new(on_resize.unchecked_ref()).ok(),
            observed: None,
        }
    }

    pub fn read(&mut self, pointer: &Pointer) -> Option<Gesture> {
        self.gestures.read(pointer, &mut self.camera)
    }

    /// Says whether the key was one of the camera's.
    pub fn press(&mut self, shortcut: &str) -> bool {
        match shortcut {
            "+" | "=" => self.camera.zoom(ZOOM_STEP, None),
            "-" => self.camera.zoom(1.0 / ZOOM_STEP, None),
            "0" => self.camera.fit(),
            _ => return false,
        }
        true
    }

    /// The canvas of a board, counted from 0.
    pub fn html(&mut self, board: usize, label: String, hear: &Callback<Pointer>) -> Html {
        self.nodes.resize_with(self.nodes.len().max(board + 1), NodeRef::default);
        html! {
            <canvas ref={&self.nodes[board]} role="application" aria-label={label} tabindex="0"
                onpointerdown={hear.reform(Pointer::Down)} onpointermove={hear.reform(Pointer::Move)}
                onpointerup={hear.reform(Pointer::Up)} onpointercancel={hear.reform(Pointer::Cancel)}
                onpointerleave={hear.reform(|_| Pointer::Leave)} onwheel={hear.reform(Pointer::Wheel)}
                onkeydown={hear.reform(Pointer::Key)} onblur={hear.reform(|_| Pointer::Blur)}
                oncontextmenu={|event: MouseEvent| event.prevent_default()} />
        }
    }

    /// Calls `paint` for each canvas that is on the page.
    pub fn draw(&mut self, lattice: Lattice, paint: &dyn Fn(&Pen, usize)) {
        self.is_rough = false;
        let density = window().device_pixel_ratio();
        for (board, node) in self.nodes.iter().enumerate() {
            let Some(element) = node.cast::<HtmlCanvasElement>().filter(|it| it.is_connected())
            else {
                continue;
            };
            let screen =
                Point { x: element.client_width().into(), y: element.client_height().into() };
            if board == 0 {
                self.camera.frame(lattice.extent(), screen);
            }
            if let Some(observer) = self
                .observer
                .as_ref()
                .filter(|_| board == 0 && self.observed.as_ref() != Some(&element))
            {
                observer.disconnect();
                observer.observe(&element);
                self.observed = Some(element.clone());
            }
            let [origin, size] = [self.camera.origin, screen].map(|it| it.times(density));
            if let Some(canvas) = Canvas::on(&element, size).map(Rc::new) {
                let pen = Pen::new(canvas, self.camera.scale * density, density, origin, size);
                paint(&pen, board);
                self.is_rough |= pen.is_rough.get();
                self.stylus.draw(&pen);
                if has_rulers(lattice) {
                    pen.clear_margins();
                    pen.rulers(lattice);
                }
            }
        }
    }
}
