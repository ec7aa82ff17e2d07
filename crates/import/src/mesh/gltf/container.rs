//! The two chunks of a GLB file, and whether a file needs anything that is not supported.

use earwitness_text::quote;

use super::model::Header;
use crate::Cause;
use crate::json::plain;
use crate::mesh::format::GLB_MAGIC;

const HEADER_BYTES: usize = 12;
const CHUNK_HEADER_BYTES: usize = 8;

const SUPPORTED: [&str; 3] =
    ["KHR_mesh_quantization", "EXT_mesh_gpu_instancing", "KHR_node_visibility"];
/// An extension with one of these words in its name changes only how things look or move.
const COSMETIC: [&str; 8] =
    ["texture", "materials", "image", "lights", "technique", "techniques", "animation", "xmp"];

/// A file's JSON, and its binary chunk if it has one.
pub(super) fn split(bytes: &[u8]) -> Result<(&[u8], Option<&[u8]>), Cause> {
    if !bytes.starts_with(GLB_MAGIC) {
        return Ok((bytes, None));
    }
    let version = word(bytes, 4)?;
    if version != 2 {
        return Err(other_version(&version.to_string()));
    }
    // The length may count more than is needed, such as a texture that was cut off.
    let whole = &bytes[..word(bytes, 8)?.min(bytes.len())];
    let rest = whole.get(HEADER_BYTES..).ok_or_else(|| cut_short(whole))?;
    if rest.get(4..CHUNK_HEADER_BYTES).is_some_and(|kind| kind != b"JSON") {
        return Err(Cause::Malformed("the first chunk of this GLB file is not JSON".to_owned()));
    }
    let length = word(whole, HEADER_BYTES)?;
    let content = rest.get(CHUNK_HEADER_BYTES..).and_then(|it| it.split_at_checked(length));
    let (json, rest) = content.ok_or_else(|| cut_short(whole))?;
    let binary = rest.get(4..).and_then(|rest| rest.strip_prefix(b"BIN\0"));
    // Some exporters pad with zeros in place of spaces.
    let end = json.iter().rposition(|byte| *byte != 0).map_or(0, |last| last + 1);
    Ok((&json[..end], binary))
}

fn word(bytes: &[u8], offset: usize) -> Result<usize, Cause> {
    let word = bytes.get(offset..).and_then(<[u8]>::first_chunk).ok_or_else(|| cut_short(bytes))?;
    Ok(u32::from_le_bytes(*word) as usize)
}

fn cut_short(bytes: &[u8]) -> Cause {
    Cause::Malformed(format!("this GLB file is cut short, at {} bytes", bytes.len()))
}

fn other_version(version: &str) -> Cause {
    let version = quote(version);
    Cause::Unsupported(format!("glTF version {version} is not supported; export as glTF 2.0"))
}

pub(super) fn check_support(header: &Header) -> Result<(), Cause> {
    let Some(asset) = &header.asset else {
        return Err(Cause::Unsupported("this is not a glTF file: it has no `asset`".to_owned()));
    };
    let version = plain(&asset.version.0);
    if version.split('.').next() != Some("2") {
        return Err(other_version(&version));
    }
    let is_supported = |name: &str| {
        SUPPORTED.contains(&name) || name.split('_').any(|word| COSMETIC.contains(&word))
    };
    let unsupported = header.extensions_required.iter().find(|name| !is_supported(name));
    unsupported.map_or(Ok(()), |name| Err(unsupported_extension(name)))
}

pub(super) fn unsupported_extension(name: &str) -> Cause {
    let compressed = |method: &str| {
        let name = quote(name);
        format!("{method} compression ({name}) is not supported; export with no compression")
    };
    Cause::Unsupported(match name {
        "KHR_draco_mesh_compression" => compressed("Draco"),
        "EXT_meshopt_compression" | "KHR_meshopt_compression" => compressed("meshopt"),
        _ => format!("the file requires the extension {}, which is not supported", quote(name)),
    })
}
