//! The bytes behind a glTF file. A buffer is opened when first needed, so one that holds only
//! textures may be missing.

use std::borrow::Cow;
use std::path::Path;

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use earwitness_text::{printable, quote};
use percent_encoding::percent_decode_str;

use super::model::{Document, row};
use crate::Cause;
use crate::files::{Files, LFS_ADVICE, LFS_POINTER, beside};

pub(super) struct Buffers<'a, 'read> {
    document: &'a Document,
    path: &'a Path,
    binary_chunk: Option<&'a [u8]>,
    files: &'a mut Files<'read>,
    opened: Vec<Option<Cow<'a, [u8]>>>,
}

impl<'a, 'read> Buffers<'a, 'read> {
    pub(super) fn new(
        document: &'a Document,
        path: &'a Path,
        binary_chunk: Option<&'a [u8]>,
        files: &'a mut Files<'read>,
    ) -> Self {
        Self { document, path, binary_chunk, files, opened: vec![None; document.buffers.len()] }
    }

    /// The bytes of a buffer view, and its stride or 0.
    pub(super) fn view(&mut self, index: usize) -> Result<(&[u8], usize), Cause> {
        let view = row(&self.document.buffer_views, index, "buffer view")?;
        let buffer = row(&self.document.buffers, view.buffer, "buffer")?;
        if self.opened[view.buffer].is_none() {
            self.opened[view.buffer] = Some(self.open(view.buffer, buffer.uri.as_deref())?);
        }
        let bytes = self.opened[view.buffer].as_deref().unwrap_or_default();
        let viewed = bytes.get(view.byte_offset..).and_then(|rest| rest.get(..view.byte_length));
        let viewed = viewed.ok_or_else(|| {
            let name = buffer.uri.as_deref().filter(|uri| !uri.starts_with("data:"));
            let name = name.map_or(view.buffer.to_string(), quote);
            Cause::Malformed(format!(
                "buffer {name} is cut short: it has {} bytes, and buffer view {index} needs {}",
                bytes.len(),
                view.byte_offset.saturating_add(view.byte_length)
            ))
        })?;
        Ok((viewed, view.byte_stride))
    }

    fn open(&mut self, index: usize, uri: Option<&str>) -> Result<Cow<'a, [u8]>, Cause> {
        let fault = |problem: &str| Cause::Malformed(format!("buffer {index} {problem}"));
        let Some(uri) = uri else {
            let chunk = self.binary_chunk.filter(|_| index == 0).map(Cow::Borrowed);
            return chunk.ok_or_else(|| fault("has no `uri`, and no binary chunk holds it"));
        };
        if let Some(data) = uri.strip_prefix("data:") {
            let (_, text) = data.split_once(";base64,").ok_or_else(|| fault("is not base64"))?;
            let bytes = STANDARD_NO_PAD.decode(text.trim_end_matches('='));
            return Ok(bytes.map_err(|why| fault(&format!("is not base64: {why}")))?.into());
        } else if uri.contains("://") {
            let uri = quote(uri);
            let problem =
                format!("buffer {index} is at {uri}; only files beside the level are read");
            return Err(Cause::Unsupported(problem));
        }
        let path = beside(self.path, &percent_decode_str(uri).decode_utf8_lossy());
        let bytes = self.files.open_bytes(&path).map_err(|error| match error.cause {
            limit @ Cause::Limit { .. } => limit,
            cause => fault(&format!("({}) {}", printable(&path.to_string_lossy()), cause)),
        })?;
        if bytes.starts_with(LFS_POINTER.as_bytes()) {
            return Err(Cause::Unsupported(format!("{}: {LFS_ADVICE}", quote(uri))));
        }
        Ok(bytes.into())
    }
}
