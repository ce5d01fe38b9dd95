//! Turns pointers into gestures: one finger acts on the board, and two move the camera.

use engine::maze::Point;
use web_sys::{Element, KeyboardEvent, PointerEvent, WheelEvent};
use yew::TargetCast;

use super::camera::Camera;

/// A press that strays less than this many screen pixels is a tap.
const TAP_SLOP: f64 = 8.0;

pub enum Pointer {
    Down(PointerEvent),
    Move(PointerEvent),
    Up(PointerEvent),
    Cancel(PointerEvent),
    Leave,
    Wheel(WheelEvent),
    /// These are for the keyboard's own pointer.
    Key(KeyboardEvent),
    Blur,
}

/// In board coordinates.
#[derive(Clone, Copy)]
pub enum Gesture {
    Hover(Option<Point>),
    Press(Point),
    Drag(Point),
    Release {
        from: Point,
        to: Point,
        is_tap: bool,
    },
    /// The press turned out to be something else.
    Cancel,
}

#[derive(Default)]
pub struct Gestures {
    /// The pointers that are down, and where on the screen.
    down: Vec<(i32, Point)>,
    /// Where the one pointer that acts on the board came down, and whether it has stayed there.
    press: Option<(Point, bool)>,
    /// Whether dragging moves the camera.
    pub is_panning: bool,
    /// In an embed, a plain wheel scrolls the page around it.
    pub leaves_wheel: bool,
}

impl Gestures {
    pub fn read(&mut self, pointer: &Pointer, camera: &mut Camera) -> Option<Gesture> {
        match pointer {
            Pointer::Down(event) => self.press(event, camera),
            // The release was missed, as when a dialog of the browser's came between.
            Pointer::Move(event) if event.buttons() == 0 && self.press.is_some() => {
                self.release(event, camera)
            }
            Pointer::Move(event) => self.drag(event, camera),
            Pointer::Up(event) => {
                // On Linux, letting go of the middle button would paste the selection.
                event.prevent_default();
                self.release(event, camera)
            }
            Pointer::Cancel(event) => self.release(event, camera).map(|_| Gesture::Cancel),
            Pointer::Leave => Some(Gesture::Hover(None)),
            Pointer::Key(_) | Pointer::Blur => None,
            Pointer::Wheel(event) if self.leaves_wheel && !event.ctrl_key() => None,
            Pointer::Wheel(event) => {
                event.prevent_default();
                // A touchpad's pinch comes as a wheel with control, in small amounts.
                let rate = if event.delta_mode() != 0 {
                    0.05
                } else if event.ctrl_key() {
                    0.01
                } else {
                    0.002
                };
                camera
                    .zoom((-event.delta_y() * rate).clamp(-0.7, 0.7).exp(), Some(position(event)));
                None
            }
        }
    }

    fn press(&mut self, event: &PointerEvent, camera: &Camera) -> Option<Gesture> {
        // Captured, so that a release outside the canvas is heard too.
        _ = event.target_unchecked_into::<Element>().set_pointer_capture(event.pointer_id());
        if event.is_primary() {
            self.down.clear();
        }
        self.down.push((event.pointer_id(), position(event)));
        self.is_panning = self.down.len() > 1 || event.button() != 0;
        if self.is_panning {
            return self.press.take().map(|_| Gesture::Cancel);
        }
        self.press = Some((position(event), true));
        Some(Gesture::Press(camera.to_board(position(event))))
    }

    fn drag(&mut self, event: &PointerEvent, camera: &mut Camera) -> Option<Gesture> {
        let to = position(event);
        let Some(moved) = self.down.iter().position(|it| it.0 == event.pointer_id()) else {
            return Some(Gesture::Hover(Some(camera.to_board(to))));
        };
        let from = std::mem::replace(&mut self.down[moved].1, to);
        if let Some((began, is_tap)) = &mut self.press {
            *is_tap &= began.distance(to) < TAP_SLOP;
        }
        if let [first, second] = self.down[..] {
            let other = if moved == 0 { second.1 } else { first.1 };
            let middle = other.towards(to, 0.5);
            camera.pan(other.towards(from, 0.5), middle);
            camera.zoom(other.distance(to).max(1.0) / other.distance(from).max(1.0), Some(middle));
        } else if self.is_panning {
            camera.pan(from, to);
        }
        (!self.is_panning).then(|| Gesture::Drag(camera.to_board(to)))
    }

    fn release(&mut self, event: &PointerEvent, camera: &Camera) -> Option<Gesture> {
        let place = self.down.iter().position(|it| it.0 == event.pointer_id())?;
        let (_, last) = self.down.remove(place);
        let (from, is_tap) = self.press.take()?;
        Some(Gesture::Release { from: camera.to_board(from), to: camera.to_board(last), is_tap })
    }
}

fn position(event: &web_sys::MouseEvent) -> Point {
    let corner = event.target_unchecked_into::<Element>().get_bounding_client_rect();
    Point {
        x: f64::from(event.client_x()) - corner.x(),
        y: f64::from(event.client_y()) - corner.y(),
    }
}
