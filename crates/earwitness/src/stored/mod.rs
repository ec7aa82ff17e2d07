//! A world as bytes, and worlds compared: saved games, replays, replicas and their differences.

mod difference;
mod file;
mod names;
mod replay;
mod replica;
mod save;
mod self_check;

pub use difference::Difference;
pub use file::{FORMAT_VERSION, FileError, RULES_VERSION};
pub use names::Names;
pub use replay::{
    Divergence, DivergenceKind, Ending, Frame, OutOfOrder, Playback, Recorder, Replay, is_hosted,
    play_from, without_hash,
};
pub use replica::{Replica, ReplicaError, ReplicaMind};
pub use save::{LoadError, load_rearranged};
pub use self_check::SelfCheck;
