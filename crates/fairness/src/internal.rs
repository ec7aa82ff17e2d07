//! What the program needs of this crate. It is not public API, and may change in any release.

pub use crate::route::script::is_route_file;
