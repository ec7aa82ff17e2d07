//! Scenario and tuning files for Earwitness: the reader, the runner and expectations.
//!
//! `docs/scenarios.md` is the reference of the format.
//!
//! ```
//! use earwitness_scenario::{Overrides, Scenario};
//!
//! let text = r#"
//!     duration = 1
//!     actors.guard = { profile = "guard", at = [0, 0], facing = [1, 0] }
//!     timeline = [{ at = 0.5, do = "emit", sound = "collision", origin = [10, 0] }]
//!     expect = [{ event = "heard", actor = "guard", power = 0.6 }]
//! "#;
//! let scenario = Scenario::from_source("hall.toml", text, &Overrides::default())?;
//! assert!(scenario.check().passed());
//!
//! let farther = Overrides::default().set("actors.guard.at=[-50, 0]");
//! assert!(!Scenario::from_source("hall.toml", text, &farther)?.check().passed());
//! # Ok::<(), earwitness_scenario::Problem>(())
//! ```
//!
//! | to | start at |
//! |---|---|
//! | give a game its rules, level and actors | [`Tuning`] |
//! | play a scenario | [`Scenario`], [`Run`], [`Outcome`] |
//! | play a replay under other numbers | [`Retuning`] |
//! | turn a replay into a scenario | [`Transcript`] |
//! | write events as lines of JSON | [`Glossary`], [`EventLine`] |
//! | check a folder with `cargo test` | the `testing` module, behind the feature of that name |

#![forbid(unsafe_code)]

mod action;
mod bakes;
mod checker;
mod claim;
mod dependence;
mod diagnosis;
mod document;
mod drawing;
mod expectation;
mod export;
mod failure;
mod fairness;
mod folder;
mod glossary;
mod ground;
#[cfg(feature = "testing")]
mod harness;
#[doc(hidden)]
pub mod internal;
mod itinerary;
pub mod limits;
mod line;
mod literal;
mod merge;
mod noticing;
mod outcome;
mod phrasing;
mod problem;
mod read;
mod retuning;
mod revision;
mod run;
mod scenario;
mod setting;
mod source;
mod story;
mod syntax;
mod table;
mod telling;
#[cfg(feature = "testing")]
pub mod testing;
mod timeline;
mod transcript;
mod tree;
mod tuning;
mod value;
mod wording;
mod write;

pub use document::Overrides;
pub use failure::Failure;
pub use fairness::Fairness;
pub use folder::find_scenarios;
pub use glossary::Glossary;
pub use line::EventLine;
pub use outcome::{Judge, Outcome};
pub use problem::{Place, Problem};
pub use read::schema;
pub use retuning::{
    AlertChange, Cause, Comparison, NoticeChange, Occurred, Retuned, Retuning, Unanswered,
};
pub use run::Run;
pub use scenario::Scenario;
pub use transcript::{Transcript, TranscriptError, TranscriptOptions};
pub use tuning::{Actor, Tuning};
pub use value::Value;
