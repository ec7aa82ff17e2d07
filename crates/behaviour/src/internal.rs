//! What the world needs of the hunter. It is not public API, and may change in any release.

pub use crate::attack::Blow;
pub use crate::hunt::{Hunt, TurnResult};
pub use crate::post::Post;
pub use crate::turn::{Senses, Turn, Workspace};
