//! Unpacks the app's wasm. LZMA makes the download a fifth smaller than the deflate that browsers
//! have built in, which is far more than this costs.

mod sieve;

use std::io::Read;

use lzma_rust2::Lzma2Reader;
use sieve::{HEAPS, Next};
use wasm_bindgen::prelude::wasm_bindgen;

/// At least the dictionary that xtask/src/bundle.rs packs with.
const DICTIONARY: u32 = 2 << 20;

/// What is packed is the sieve's heaps, which have these `lengths`.
#[wasm_bindgen]
#[must_use]
pub fn unpack(packed: &[u8], lengths: &[usize]) -> Vec<u8> {
    let mut reader = Lzma2Reader::new(packed, DICTIONARY, None);
    let mut heaps: [_; HEAPS] = std::array::from_fn(|heap| {
        let mut bytes = vec![0; lengths[heap]];
        // A damaged download then fails to compile.
        _ = reader.read_exact(&mut bytes);
        bytes.into_iter()
    });
    let mut next = Next::default();
    let bytes = std::iter::from_fn(|| {
        // The data, which comes after the code, is all in the last heap.
        let byte = heaps[next.heap()].next().or_else(|| heaps[HEAPS - 1].next())?;
        next = next.after(byte);
        Some(byte)
    });
    bytes.collect()
}

fn main() {}
