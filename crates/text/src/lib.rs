//! What the Earwitness tools share for handling text: files on the way in, and names and numbers on
//! their way into a message. It is not public API, and may change in any release.

#![forbid(unsafe_code)]

mod decode;
mod json;
mod names;
mod numbers;

pub use decode::{Undecodable, decode, plain_lines};
pub use earwitness_core::internal::{is_unprintable, printable};
pub use json::printable_json;
pub use names::{cut_to, hint, nearest, quote, shortened};
pub use numbers::{brief, brief_point, counted, full_point, metres};
