//! JSON that is fit for a terminal.

use std::fmt::Write;

use earwitness_core::internal::is_unprintable;

/// One line of JSON with its unprintable characters escaped, which is more than JSON asks. They can
/// only be within its strings, so it parses to the same value.
pub fn printable_json(json: &str) -> String {
    let mut escaped = String::with_capacity(json.len());
    for character in json.chars() {
        if is_unprintable(character) {
            for unit in character.encode_utf16(&mut [0; 2]) {
                write!(escaped, "\\u{unit:04x}").expect("a string takes any text");
            }
        } else {
            escaped.push(character);
        }
    }
    escaped
}
