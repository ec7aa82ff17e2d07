//! Proves Earwitness levels fair: the timing of hunts, quiet routes, audits and sweeps.
//!
//! `docs/fairness.md` is the guide.
//!
//! ```
//! use earwitness::Vec3;
//! use earwitness_fairness::route::{self, Quiet, Request};
//! use earwitness_scenario::{Overrides, Scenario};
//!
//! let text = r#"
//!     duration = 1
//!     actors.guard = { profile = "blind_hunter", at = [3, 3] }
//!     actors.thief = { at = [0, 0], footsteps = {} }
//! "#;
//! let scenario = Scenario::from_source("yard.toml", text, &Overrides::default())?;
//! let report = route::find(&scenario, &Request::new("thief", Vec3::ground(6, 0)))?;
//! let Quiet::Found(route) = report.quiet else { panic!("a crouch is quiet enough") };
//! assert_eq!(route.stances, [(0, "crouching".to_owned())]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | to | start at |
//! |---|---|
//! | lay out each hunt, and be warned of unfair ones | [`timing::measure`] |
//! | find a way that nobody notices | [`route::find`] |
//! | look for faults in a level, with no script | [`audit::inspect`] |
//! | run over ranges of settings and seeds | [`sweep::Sweep`] |
//! | check a scenario with its `[[fair]]` entries | [`check`], [`judge`] |

#![forbid(unsafe_code)]

pub mod audit;
mod error;
mod footing;
mod gaits;
#[doc(hidden)]
pub mod internal;
pub mod limits;
mod notice;
mod promises;
pub mod route;
mod samples;
pub mod sweep;
pub mod timing;
mod written;

pub use error::Error;
pub use gaits::Gaits;
pub use notice::Notice;
pub use promises::{check, judge};
