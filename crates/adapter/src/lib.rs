//! What every binding of Earwitness needs, whatever its language or engine.
//!
//! A [`World`](earwitness::World) takes a tick's commands all at once, and knows no names. A binding
//! gets its commands one call at a time, and must keep them, the names and a recording right through
//! rollbacks and loads. This crate does that, so a binding only converts values and errors. It starts
//! no thread, reads no clock and opens no file.
//!
//! ```
//! use earwitness::{ActorId, Emit, Replay, SoundId};
//! use earwitness_adapter::{Game, Recording, tuning_from_files};
//!
//! let files = [("yard.toml", "actors.thief.at = [0, 0]".as_bytes())];
//! let tuning = tuning_from_files("yard.toml", &files, &Default::default())?;
//! let mut game = Game::from_tuning(&tuning, 7)?;
//! let (mut recording, mut file) = Recording::start(&mut game, "A dropped vase");
//!
//! game.extend(tuning.spawns());
//! game.queue(Emit::new(SoundId::named("collision")).by(ActorId::named("thief")));
//! game.step(None);
//! file.extend(recording.record(&mut game)?);
//! assert!(game.event_lines().contains("thief"));
//!
//! file.extend(recording.finish());
//! assert_eq!(Replay::open(file)?.verify(), Ok(game.world().checksum()));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | to | start at |
//! |---|---|
//! | load rules and a level from memory | [`tuning_from_files`], [`tuning_from_reader`] |
//! | make a level of the game's own cells or triangles | [`LevelBuilder`] |
//! | queue commands, step, roll back and save | [`Game`] |
//! | keep a world up with an engine's components | [`ActorSettings`] |
//! | serve a language whose values are dictionaries | [`dynamic`] |
//! | record a game that may roll back | [`Recording`] |
//! | record straight to a file | [`ReplayWriter`] |

#![forbid(unsafe_code)]
#![warn(clippy::missing_errors_doc)]

mod continuity;
pub mod dynamic;
mod form;
mod game;
mod level;
mod reasons;
mod recording;
mod settings;
mod sounds;
mod tuning;
mod writer;

pub use form::{FormKind, form_parts};
pub use game::{CommandsWaiting, Game};
pub use level::{GridLayout, LevelBuilder, LevelError};
pub use recording::{Recording, RecordingError};
pub use settings::{ActorSettings, sound_id};
pub use sounds::{SoundRoute, noise_with_id};
pub use tuning::{tuning_from_files, tuning_from_reader};
pub use writer::ReplayWriter;
