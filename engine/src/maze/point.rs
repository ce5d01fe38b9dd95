use crate::number::{Count, whole};

/// A place on the board, in cells from its top left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    #[must_use]
    pub fn times(self, factor: f64) -> Self {
        Self { x: self.x * factor, y: self.y * factor }
    }

    #[must_use]
    pub fn distance(self, other: Self) -> f64 {
        ((self.x - other.x).powi(2) + (self.y - other.y).powi(2)).sqrt()
    }

    /// Points along the way to `other`, close enough to miss no cell. Pointers report far apart.
    pub fn track(self, other: Self) -> impl Iterator<Item = Self> {
        let paces = whole(self.distance(other) * 5.0) + 1;
        (1..=paces).map(move |pace| self.towards(other, pace.float() / paces.float()))
    }

    /// The point `distance` along a unit vector.
    #[must_use]
    pub fn beyond(self, direction: Self, distance: f64) -> Self {
        Self { x: self.x + direction.x * distance, y: self.y + direction.y * distance }
    }

    /// The point `share` of the way to `other`.
    #[must_use]
    pub fn towards(self, other: Self, share: f64) -> Self {
        Self { x: self.x + (other.x - self.x) * share, y: self.y + (other.y - self.y) * share }
    }
}
