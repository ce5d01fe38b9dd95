//! Trunk's last stage: folds the wasm and its scripts into two files that each stand alone.

use std::io::Write;

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use lzma_rust2::{Lzma2Options, Lzma2Writer};
use miniz_oxide::deflate::compress_to_vec_zlib;
use wasmparser::{Parser, Payload};
use xshell::Shell;

use crate::sieve::{HEAPS, Next};
use crate::slim;

const IMPORT: &str = r#"import { compile, instantiate } from "./start.js";"#;
const PLACEHOLDER: &str = "<!-- program -->";

pub fn write(sh: &Shell) -> Result<()> {
    // The modules become one, so what they hand each other needs no import or export.
    let start = sh.read_file("static/start.js")?.replace("export ", "");
    let page = sh.read_file("static/page.js")?.replace(IMPORT, "");
    let lab = sh.read_file("static/lab.js")?.replace(IMPORT, "");

    sh.change_dir(sh.var("TRUNK_STAGING_DIR").context("only Trunk runs this command")?);
    let (app, unpacker) = (take(sh, "searchlight")?, take(sh, "unpack")?);
    let heaps = sift(&app.wasm)?;
    let engine = [
        format!("const HEAPS = Uint32Array.from({:?});\n", heaps.each_ref().map(Vec::len)),
        constant("PACKED_WASM", &pack(&heaps.concat())?),
        constant("UNPACKER_WASM", &compress_to_vec_zlib(&unpacker.wasm, 10)),
        factory("makeGlue", &app.glue),
        factory("makeUnpacker", &unpacker.glue),
        start,
    ]
    .concat();

    let html = sh.read_file("index.html")?;
    ensure!(html.contains(PLACEHOLDER), "index.html has no {PLACEHOLDER}");
    let script = format!("<script type=\"module\">\n{engine}{page}</script>");
    sh.write_file("index.html", bare(&html.replace(PLACEHOLDER, &script)))?;
    Ok(sh.write_file("searchlight.mjs", engine + &lab)?)
}

struct Program {
    glue: String,
    wasm: Vec<u8>,
}

/// Reads what Trunk has built under a name, and keeps it out of the output.
fn take(sh: &Shell, name: &str) -> Result<Program> {
    let files = [format!("{name}.js"), format!("{name}_bg.wasm")];
    let (mut glue, mut wasm) = (sh.read_file(&files[0])?, sh.read_binary_file(&files[1])?);
    files.iter().try_for_each(|file| sh.remove_path(file))?;
    slim::number_imports(&mut glue, &mut wasm);
    slim::blank_panic_places(&mut wasm)?;
    Ok(Program { glue, wasm })
}

/// The data, which comes last, is not code and stays whole.
fn sift(wasm: &[u8]) -> Result<[Vec<u8>; HEAPS]> {
    let ends = Parser::new(0).parse_all(wasm).filter_map(|payload| match payload {
        Ok(Payload::CodeSectionEntry(body)) => Some(body.range().end),
        _ => None,
    });
    let (code, data) = wasm.split_at(ends.max().context("the wasm has no code")?.try_into()?);
    let (mut heaps, mut next) = (<[Vec<u8>; HEAPS]>::default(), Next::default());
    for &byte in code {
        heaps[next.heap()].push(byte);
        next = next.after(byte);
    }
    heaps[HEAPS - 1].extend(data);
    Ok(heaps)
}

fn pack(wasm: &[u8]) -> Result<Vec<u8>> {
    let mut options = Lzma2Options::with_preset(9);
    // Wasm has no alignment for the position bits to find.
    (options.lzma_options.dict_size, options.lzma_options.pb) = (2 << 20, 0);
    (options.lzma_options.lc, options.lzma_options.nice_len) = (4, 273);
    let mut writer = Lzma2Writer::new(Vec::new(), options);
    writer.write_all(wasm)?;
    Ok(writer.finish()?)
}

fn constant(name: &str, bytes: &[u8]) -> String {
    format!("const {name} = \"{}\";\n", BASE64_STANDARD.encode(bytes))
}

/// Inside a function, the glue can be made afresh for each instance.
fn factory(name: &str, glue: &str) -> String {
    format!("function {name}() {{\n{glue}\nreturn wasm_bindgen;\n}}\n")
}

/// Without indentation, or comments that have lines to themselves.
fn bare(page: &str) -> String {
    let mut is_in_comment = false;
    let mut lines = Vec::new();
    for line in page.lines().map(str::trim) {
        is_in_comment |= line.starts_with("/*");
        if !(is_in_comment || line.is_empty() || line.starts_with("//")) {
            lines.push(line);
        }
        is_in_comment &= !line.ends_with("*/");
    }
    lines.join("\n")
}
