//! Steps that are taken together, where no pause can come between them.
//!
//! Nobody sees the state within a stretch, so its work may be done in whatever order is quickest.

use super::{Process, Watcher};
use crate::number::Count;

impl<P: Process> Watcher<P> {
    /// How many of the `wanted` steps can be taken, with a pause at none but the last.
    #[inline]
    pub(crate) fn stretch(&self, wanted: usize) -> usize {
        self.allowed.into_iter().fold(wanted.wide(), u64::min).index()
    }

    /// Counts the steps of a stretch before its last, which `step!` reports. Each is an expansion,
    /// and `layers` of them are layers too.
    #[inline]
    pub(crate) fn pass(&mut self, steps: usize, layers: usize) {
        let [lines, expansions, whole_layers] = &mut self.allowed;
        *lines -= steps.wide();
        *expansions -= steps.wide();
        *whole_layers -= layers.wide();
    }
}
