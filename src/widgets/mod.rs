//! The parts that views are made of. They know no algorithm.

mod button;
mod chart;
mod element;
pub mod family;
mod field;
mod icon;
mod later;
mod modal;
pub mod panels;
pub mod tables;
pub mod timeline;

pub use button::Button;
pub use chart::chart;
pub use element::Element;
pub use field::setting;
pub use icon::Icon;
pub use later::{in_turns, later};
pub use modal::{Modal, selectable};
