//! Passes over a byte for each cell, eight at a time. Built for size, wasm would take them singly.

/// 1 in each byte of a word.
pub const EACH: u64 = u64::MAX / 0xff;

/// The first eight bytes, with 0 for any that are missing.
#[inline(always)]
pub fn first_word(bytes: &[u8]) -> u64 {
    match bytes.first_chunk() {
        Some(&word) => u64::from_le_bytes(word),
        None => bytes.iter().rfold(0, |word, &byte| word << 8 | u64::from(byte)),
    }
}

/// 1 in each byte of terrain that is not a block's 0. Adding 15 to any other sets its fifth bit.
#[inline(always)]
pub fn free_of(terrain: u64) -> u64 {
    (terrain + 15 * EACH) >> 4 & EACH
}

/// A bit for each byte, of a word whose bytes are 0 or 1.
#[inline(always)]
pub fn gather(word: u64) -> u8 {
    word.wrapping_mul(0x0102_0408_1020_4080).to_be_bytes()[0]
}

/// The bits that are set in any of the bytes.
pub fn union(bytes: &[u8]) -> u8 {
    let (words, rest) = bytes.as_chunks();
    let all = words.iter().fold(0, |all, &word| all | u64::from_le_bytes(word));
    all.to_le_bytes().iter().chain(rest).fold(0, |all, byte| all | byte)
}

pub fn are_equal(one: &[u8], other: &[u8]) -> bool {
    let ((words, rest), (other_words, other_rest)) = (one.as_chunks(), other.as_chunks());
    let is_same = |(&a, &b)| u64::from_le_bytes(a) == u64::from_le_bytes(b);
    one.len() == other.len() && rest == other_rest && words.iter().zip(other_words).all(is_same)
}
