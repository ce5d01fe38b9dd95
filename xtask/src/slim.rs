//! Blanks what nothing reads in the wasm. Every length stays, so no address moves.

use std::collections::BTreeSet;

use anyhow::Result;
use bstr::ByteSlice;
use regex_lite::Regex;
use wasmparser::{DataKind, Operator, Parser, Payload};

/// An import's name ends in a hash, which does not pack. A number of the same length does.
pub fn number_imports(glue: &mut String, wasm: &mut Vec<u8>) {
    let import = Regex::new("__wbg_\\w+_[0-9a-f]{16}").expect("the pattern is sound");
    let names: BTreeSet<String> = import.find_iter(glue).map(|name| name.as_str().into()).collect();
    for (number, name) in names.iter().enumerate() {
        let plain = format!("{number:_>length$}", length = name.len());
        (*glue, *wasm) = (glue.replace(name, &plain), wasm.replace(name, &plain));
    }
}

/// A panic prints nothing in wasm, and the place that it would name is a path on the builder's disk.
pub fn blank_panic_places(wasm: &mut [u8]) -> Result<()> {
    let original = wasm.to_vec();
    for payload in Parser::new(0).parse_all(&original) {
        let Payload::DataSection(segments) = payload? else { continue };
        for segment in segments {
            let segment = segment?;
            if let DataKind::Active { offset_expr, .. } = segment.kind
                && let Operator::I32Const { value } = offset_expr.get_operators_reader().read()?
            {
                let end = usize::try_from(segment.range.end)?;
                blank_places(&mut wasm[end - segment.data.len()..end], value.try_into()?);
            }
        }
    }
    Ok(())
}

/// A place is four words: the address and the length of a file's name, a line and a column.
fn blank_places(data: &mut [u8], address: usize) {
    let original = data.to_vec();
    let word = |bytes: &[u8; 4]| u32::from_le_bytes(*bytes) as usize;
    for (index, [start, length, ..]) in original.as_chunks().0.array_windows::<4>().enumerate() {
        let Some(start) = word(start).checked_sub(address) else { continue };
        let name = start..start + word(length) + 1;
        if original.get(name.clone()).is_some_and(|it| it.ends_with(b".rs\0") && it.is_ascii()) {
            data[name].fill(0);
            data[4 * index..][..16].fill(0);
        }
    }
}
