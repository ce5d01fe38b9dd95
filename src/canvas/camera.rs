//! Zoom and pan.

use engine::maze::Point;

/// Room for the rulers.
pub const MARGIN: f64 = 24.0;
const LARGEST_FITTED: f64 = 72.0;
const LARGEST: f64 = 128.0;

#[derive(Clone, Copy, Default)]
pub struct Camera {
    /// Screen pixels to a cell.
    pub scale: f64,
    /// Where the board's corner is on the screen.
    pub origin: Point,
    board: Point,
    screen: Point,
    /// Until the user moves it, the camera keeps the whole board in view.
    is_moved: bool,
}

impl Camera {
    pub fn frame(&mut self, board: Point, screen: Point) {
        self.is_moved &= self.board == board;
        (self.board, self.screen) = (board, screen);
        self.settle();
    }

    pub fn fit(&mut self) {
        self.is_moved = false;
        self.settle();
    }

    pub fn to_board(self, screen: Point) -> Point {
        Point {
            x: (screen.x - self.origin.x) / self.scale,
            y: (screen.y - self.origin.y) / self.scale,
        }
    }

    pub fn pan(&mut self, from: Point, to: Point) {
        self.origin = Point { x: self.origin.x + to.x - from.x, y: self.origin.y + to.y - from.y };
        self.settle();
    }

    /// Keeps what is at `anchor`, or else in the middle, where it is.
    pub fn zoom(&mut self, factor: f64, anchor: Option<Point>) {
        let anchor = anchor.unwrap_or(self.screen.times(0.5));
        let scale = within(self.scale * factor, self.fitting_scale(), LARGEST);
        self.origin = anchor.towards(self.origin, scale / self.scale);
        (self.scale, self.is_moved) = (scale, scale > self.fitting_scale());
        self.settle();
    }

    /// Pans just enough to keep a point of the board well inside the screen.
    pub fn follow(&mut self, target: Point) {
        let onto = |origin: f64, at: f64, screen: f64| {
            within(origin, 0.25 * screen - at * self.scale, 0.75 * screen - at * self.scale)
        };
        let Self { origin, screen, .. } = *self;
        self.origin =
            Point { x: onto(origin.x, target.x, screen.x), y: onto(origin.y, target.y, screen.y) };
        self.settle();
    }

    /// Shows all of some points with a cell to spare around them, in cells of up to `largest` pixels.
    pub fn close_in(&mut self, points: &[Point], largest: f64) {
        let corner = |pick: fn(f64, f64) -> f64| {
            points.iter().copied().reduce(|a, b| Point { x: pick(a.x, b.x), y: pick(a.y, b.y) })
        };
        let Some((low, high)) = corner(f64::min).zip(corner(f64::max)) else { return };
        let room =
            Self { board: Point { x: high.x - low.x + 3.0, y: high.y - low.y + 3.0 }, ..*self };
        self.zoom(room.fitting_scale().min(largest) / self.scale, None);
        let (middle, target) = (self.screen.times(0.5), low.towards(high, 0.5));
        self.origin = middle.beyond(target, -self.scale);
        self.settle();
    }

    fn fitting_scale(self) -> f64 {
        let along = |screen: f64, board: f64| (screen - 1.5 * MARGIN).max(1.0) / board;
        along(self.screen.x, self.board.x)
            .min(along(self.screen.y, self.board.y))
            .min(LARGEST_FITTED)
    }

    /// Centres the board on an axis where it fits, and keeps it on the screen where it does not.
    fn settle(&mut self) {
        if !self.is_moved {
            self.scale = self.fitting_scale();
        }
        let place = |origin: f64, board: f64, screen: f64| {
            let slack = screen - 1.5 * MARGIN - board * self.scale;
            MARGIN + if slack >= 0.0 { slack / 2.0 } else { within(origin - MARGIN, slack, 0.0) }
        };
        let Self { origin, board, screen, .. } = *self;
        self.origin =
            Point { x: place(origin.x, board.x, screen.x), y: place(origin.y, board.y, screen.y) };
    }
}

/// `f64::clamp` can panic, and its message would add float formatting to the download.
fn within(value: f64, low: f64, high: f64) -> f64 {
    value.min(high).max(low)
}
