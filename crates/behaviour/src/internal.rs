//! What the world needs of the hunter. It is not public API, and may change in any release.

pub use crate::attack::Blow;
pub use crate::company::{Answer, Company, GuardPost, NEAR_ALLY, Neighbour};
pub use crate::doors::DoorMove;
pub use crate::hunt::{Hunt, TurnResult};
pub use crate::post::Post;
pub use crate::turn::{Deeds, Senses, Turn, Workspace};
pub use crate::wide_search::WideSearch;
