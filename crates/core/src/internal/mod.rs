//! What the Earwitness crates share with each other. It is not public API, and may change in any
//! release. So may the macros, which Rust can export only from a crate's root.

mod check;
mod keyword;
mod prefetch;
pub mod store;
mod text;

pub use check::{Check, Checked, Validate};
pub use keyword::spells;
pub use prefetch::prefetch;
pub use text::{is_unprintable, printable};

pub use crate::id::IdKind;
pub use crate::noise::derive_noise_id;
pub use crate::root::square_root;
pub use crate::vector::{SHORT_LENGTH, normalized_given};
