//! All that a game can say to a world. `step/commands` applies it.

mod builders;
mod declare;
mod load;
mod order;
mod rejection;
mod table;

pub use builders::{Alarm, Damage, Emit, Footsteps, Pose, Spawn, Trigger};
pub use load::Load;
pub(crate) use order::{Order, Stage};
pub use rejection::Rejection;
pub use table::{Command, CommandKind, ExhaustiveCommand, ExhaustiveKind};
