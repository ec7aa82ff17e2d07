//! A file's bytes into text.

use encoding_rs::{DecoderResult, UTF_8};

/// Why some bytes are not text, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Undecodable {
    /// The text that comes before the fault, as [`plain_lines`].
    pub before: String,
    /// What is wrong, and the remedy.
    pub cause: String,
}

/// Decodes UTF-8, or the UTF-16 that a byte-order mark announces, into [`plain_lines`].
pub fn decode(bytes: &[u8]) -> Result<String, Undecodable> {
    let mut decoder = UTF_8.new_decoder();
    let room = decoder.max_utf8_buffer_length_without_replacement(bytes.len());
    let mut text = String::with_capacity(room.expect("a file is within its size limit"));
    let (result, _) = decoder.decode_to_string_without_replacement(bytes, &mut text, true);
    // No format here allows a NUL, and what its parser would say of one does not help.
    let (before, problem) = match (text.split_once('\0'), result) {
        (Some((before, _)), _) => {
            (before, "this has a NUL, as UTF-16 with no byte-order mark does".to_owned())
        }
        (None, DecoderResult::InputEmpty) => return Ok(plain_lines(text)),
        (None, _) => (&*text, format!("this is not {} text", decoder.encoding().name())),
    };
    Err(Undecodable { before: plain_lines(before), cause: problem + "; save it as UTF-8" })
}

/// Text with no byte-order mark and `\n` for every line end. A CR ends a line unless an LF does.
pub fn plain_lines(text: impl Into<String>) -> String {
    let mut text: String = text.into();
    text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
    // Most files have no CR, and a level's may be too large to copy for nothing.
    if !text.contains('\r') {
        return text;
    }
    let mut plain = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        match line.strip_suffix('\n') {
            Some(line) => plain.extend([&line.trim_end_matches('\r').replace('\r', "\n"), "\n"]),
            None => plain.push_str(&line.replace('\r', "\n")),
        }
    }
    plain
}

#[cfg(test)]
mod tests {
    use super::*;

    fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(bytes).collect()
    }

    #[test]
    fn a_byte_order_mark_is_followed() {
        let marked = "\u{feff}Zoë 🌿\r\nb";
        for bytes in
            [marked.into(), utf16(marked, u16::to_le_bytes), utf16(marked, u16::to_be_bytes)]
        {
            assert_eq!(decode(&bytes).unwrap(), "Zoë 🌿\nb");
        }
    }

    #[test]
    fn any_line_end_is_one_line_end() {
        for end in ["\n", "\r\n", "\r", "\r\r\n"] {
            assert_eq!(plain_lines("a\n\nb\n".replace('\n', end)), "a\n\nb\n", "{end:?}");
        }
    }

    #[test]
    fn a_fault_has_its_place_and_its_cause() {
        let cut_short = &utf16("\u{feff}a\nbc", u16::to_le_bytes)[..9];
        for (bytes, before, cause) in [
            (&b"a\r\nZo\xeb"[..], "a\nZo", "not UTF-8 text"),
            (cut_short, "a\nb", "not UTF-16LE text"),
            (&utf16("aë", u16::to_le_bytes), "a", "no byte-order mark"),
            (&utf16("aë", u16::to_be_bytes), "", "no byte-order mark"),
        ] {
            let fault = decode(bytes).unwrap_err();
            assert_eq!(fault.before, before);
            assert!(fault.cause.contains(cause), "{fault:?}");
        }
    }
}
