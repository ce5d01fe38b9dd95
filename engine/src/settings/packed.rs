//! Bulky data as text that can stand in a link: postcard, then zlib, then URL-safe base64.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use miniz_oxide::deflate::core::{
    CompressorOxide, TDEFLFlush, compress_to_output, create_comp_flags_from_zip_params,
};
use miniz_oxide::inflate::stream::{InflateState, inflate};
use miniz_oxide::{DataFormat, MZFlush, MZStatus};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::MOST_BYTES;
use crate::error::refuse;
use crate::stepping::breathe;
use crate::{Error, Result};

pub const PAINT: &str = "paint";
pub const MAZE_DATA: &str = "maze-data";
pub const MASK: &str = "mask";
pub const BOARD: &str = "board";
pub const SCENARIO_DATA: &str = "scenario-data";

const BYTES_A_BREATH: usize = 100_000;
/// Squeezing more than this hard would keep its link waiting.
const HARD_UP_TO: usize = 100_000;

pub fn pack(data: &impl Serialize) -> impl Future<Output = String> + 'static {
    squeeze(postcard::to_vec(data).expect("plain data can be serialised"))
}

pub async fn unpack<T: DeserializeOwned>(name: &str, text: &str) -> Result<T> {
    postcard::from_bytes(&expand(name, text).await?).map_err(|_| damaged(name))
}

async fn squeeze(bytes: Vec<u8>) -> String {
    let effort = if bytes.len() < HARD_UP_TO { 6 } else { 1 };
    let mut zlib = Box::new(CompressorOxide::new(create_comp_flags_from_zip_params(effort, 1, 0)));
    let mut deflated = Vec::new();
    let mut feed = |part: &[u8], flush| {
        compress_to_output(&mut zlib, part, flush, |out| {
            deflated.extend_from_slice(out);
            true
        });
    };
    for part in bytes.chunks(BYTES_A_BREATH) {
        feed(part, TDEFLFlush::None);
        breathe().await;
    }
    feed(&[], TDEFLFlush::Finish);
    BASE64_URL_SAFE_NO_PAD.encode(deflated)
}

async fn expand(name: &str, text: &str) -> Result<Vec<u8>> {
    let deflated = BASE64_URL_SAFE_NO_PAD.decode(text).map_err(|_| damaged(name))?;
    let (mut zlib, mut rest) = (InflateState::new_boxed(DataFormat::Zlib), &deflated[..]);
    let (mut bytes, mut part) = (Vec::new(), vec![0; BYTES_A_BREATH]);
    loop {
        let made = inflate(&mut zlib, rest, &mut part, MZFlush::None);
        bytes.extend_from_slice(&part[..made.bytes_written]);
        rest = &rest[made.bytes_consumed..];
        if bytes.len() > MOST_BYTES {
            refuse!("The data in {name} unpacks to more than the limit of 16 MB.");
        } else if made.status.map_err(|_| damaged(name))? == MZStatus::StreamEnd {
            return Ok(bytes);
        }
        breathe().await;
    }
}

pub fn damaged(name: &str) -> Error {
    Error(format!("The data in {name} is cut off or mistyped. Copy the whole link again."))
}
