//! Commands, events and views by name, for a language whose values are dictionaries and text.
//!
//! A binding turns its own values into [`Argument`]s and from [`Field`]s, and so has every command
//! and view with no code for each.
//!
//! ```
//! use earwitness::{ActorId, Command, StanceId};
//! use earwitness_adapter::dynamic::{Argument, Vocabulary, command};
//! # let tuning = earwitness_scenario::Tuning::from_source("", "", &Default::default())?;
//! # let game = earwitness_adapter::Game::from_tuning(&tuning, 0)?;
//!
//! let mut words = Vocabulary::of(game.world());
//! let text = |text: &str| Argument::Text(text.to_owned());
//! let given = [("actor".to_owned(), text("thief")), ("stance".to_owned(), text("prone"))];
//! let made = command("set_stance", &given, &game, &mut words)?;
//! assert_eq!(made, Command::set_stance(ActorId::named("thief"), StanceId::PRONE));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod arguments;
mod commands;
mod field;
pub mod views;
mod vocabulary;

pub use arguments::{Argument, ArgumentError, Parameter};
pub use commands::{command, parameters};
pub use field::Field;
pub use vocabulary::Vocabulary;
