//! A layer's encoded tiles into global tile ids.

use std::io::Read;

use base64::Engine;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use earwitness_text::quote;
use flate2::read::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::{BlockDecodingStrategy, FrameDecoder};

use super::model::Data;
use crate::Cause;

const BASE64: GeneralPurpose = GeneralPurpose::new(
    &base64::alphabet::STANDARD,
    GeneralPurposeConfig::new().with_decode_padding_mode(DecodePaddingMode::Indifferent),
);

impl Data {
    pub(super) fn is_empty(&self) -> bool {
        match self {
            Self::Gids(gids) => gids.is_empty(),
            Self::Base64(text) => text.trim().is_empty(),
        }
    }

    /// Exactly `count` ids. Decompression stops as soon as there are too many.
    pub(super) fn into_gids(self, compression: &str, count: usize) -> Result<Vec<u32>, Cause> {
        let gids = match self {
            Self::Gids(gids) => gids,
            Self::Base64(mut text) => {
                text.retain(|character| !character.is_ascii_whitespace());
                let packed = BASE64.decode(text).map_err(|fault| damaged("base64", fault))?;
                let bytes = unpack(packed, compression, count * 4 + 4)?;
                bytes.as_chunks().0.iter().map(|gid| u32::from_le_bytes(*gid)).collect()
            }
        };
        let fault = match gids.len() {
            found if found < count => format!("has only {found} of its {count} tiles"),
            found if found > count => format!("has more than its {count} tiles"),
            _ => return Ok(gids),
        };
        Err(Cause::Malformed(format!("the data {fault}")))
    }
}

fn damaged(encoding: &str, fault: impl ToString) -> Cause {
    Cause::Malformed(format!("the {encoding} data is damaged: {}", fault.to_string()))
}

fn unpack(packed: Vec<u8>, compression: &str, most_bytes: usize) -> Result<Vec<u8>, Cause> {
    let reader: Box<dyn Read> = match compression {
        "" => return Ok(packed),
        "zlib" => Box::new(ZlibDecoder::new(&*packed)),
        "gzip" => Box::new(GzDecoder::new(&*packed)),
        "zstd" => return unpack_zstd(&packed, most_bytes),
        other => return Err(Cause::Malformed(format!("unknown compression {}", quote(other)))),
    };
    let mut bytes = Vec::new();
    let outcome = reader.take(most_bytes as u64).read_to_end(&mut bytes);
    outcome.map(|_| bytes).map_err(|fault| damaged(compression, fault))
}

/// The streaming decoder would fill a window as large as the file claims before yielding a byte.
fn unpack_zstd(mut packed: &[u8], most_bytes: usize) -> Result<Vec<u8>, Cause> {
    let mut decoder = FrameDecoder::new();
    let finished = decoder
        .init(&mut packed)
        .and_then(|()| decoder.decode_blocks(packed, BlockDecodingStrategy::UptoBytes(most_bytes)))
        .map_err(|fault| damaged("zstd", fault))?;
    let bytes = decoder.collect().filter(|_| finished);
    bytes.ok_or_else(|| damaged("zstd", "it holds more tiles than the layer"))
}
