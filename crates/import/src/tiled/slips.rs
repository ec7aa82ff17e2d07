//! Notices misspelt keys. Readers skip what they do not know, and a tile's walls with it.

use earwitness_text::{counted, quote};

use crate::Cause;
use crate::files::Text;

/// The JSON keys and XML tags under which walls are marked.
const MARKING_KEYS: [&str; 7] =
    ["properties", "property", "tileproperties", "objectgroup", "objects", "object", "tiles"];
/// Keys of Tiled's own that are close to those.
const OTHER_KEYS: [&str; 1] = ["tile"];

/// The misspelt keys of one file.
#[derive(Default)]
pub(super) struct Slips {
    /// The first one's offset in the file if that is known, and what to say of it.
    first: Option<(Option<usize>, String)>,
    count: usize,
}

impl Slips {
    /// Looks at a key that may have been skipped. `place` says where it is, for a message.
    pub(super) fn check(&mut self, key: &str, offset: Option<usize>, place: impl Fn() -> String) {
        if MARKING_KEYS.contains(&key) || OTHER_KEYS.contains(&key) {
            return;
        }
        let is_meant = |known: &&str| {
            let slips = if known.len() >= 10 { 2 } else { 1 };
            known.len().abs_diff(key.len()) <= slips
                && strsim::osa_distance(known, &key.to_ascii_lowercase()) <= slips
        };
        let Some(meant) = MARKING_KEYS.into_iter().find(is_meant) else { return };
        self.count += 1;
        self.first.get_or_insert_with(|| {
            (offset, format!("{} is skipped; did you mean `{meant}`?", quote(&place())))
        });
    }

    pub(super) fn warning(self, text: &Text) -> Option<String> {
        let (offset, mut message) = self.first?;
        if self.count > 1 {
            message += &format!(" The file has {} like it", counted(self.count - 1, "other"));
        }
        Some(text.error_at(offset, Cause::Malformed(message)).to_string())
    }
}
