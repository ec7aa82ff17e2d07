//! A run as a file: its set-up, then each tick's commands and the checks on what they did.

mod frame;
mod playback;
mod reader;
mod recorder;

pub use frame::{Frame, is_hosted, without_hash};
pub use playback::{Divergence, DivergenceKind, Playback, play_from};
pub use reader::{Ending, Replay};
pub use recorder::{OutOfOrder, Recorder};
