//! What the program and the playground need of this crate. It is not public API, and may change in any release.

pub use crate::document::is_page;
pub use crate::feed::{DetailLimit, Feed};
pub use crate::mesh::{StoreyPlan, material_of};
