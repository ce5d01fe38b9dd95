//! Which cells touch in a lattice of rings.

/// It doubles often enough to keep cells about as wide as they are deep.
pub(super) fn ring_length(ring: usize) -> usize {
    [1, 6, 12].get(ring).copied().unwrap_or_else(|| 24 << (ring / 3).ilog2())
}

/// A cell has two cells outside it where the next ring doubles, and the centre has six.
pub(super) fn beyond_in_rings(x: usize, y: usize, face: u8) -> Option<(usize, usize, u8)> {
    let length = Some(ring_length(y)).filter(|&length| x < length)?;
    let split = ring_length(y + 1) / length;
    Some(match (y, face) {
        (0, _) => (face.into(), 1, 0),
        (1, 0) => (0, 0, x.try_into().ok()?),
        (_, 0) if ring_length(y - 1) < length => (x / 2, y - 1, [2, 4][x % 2]),
        (_, 0) => (x, y - 1, 2),
        (_, 1) => ((x + 1) % length, y, 3),
        (_, 2) => (x * split, y + 1, 0),
        (_, 3) => ((x + length - 1) % length, y, 1),
        (_, 4) if split == 2 => (2 * x + 1, y + 1, 0),
        _ => return None,
    })
}
