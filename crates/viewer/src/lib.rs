//! Turns a replay into one HTML page that works offline: a map, a timeline and each NPC's reasons.
//!
//! The page decides nothing. What it shows is recorded here, from the engine's own
//! [`feedback`](earwitness::feedback) and [`explain`](earwitness::explain).
//!
//! ```
//! use earwitness::{Level, Names, Recorder, Replay, Rules, World};
//! use earwitness_viewer::Page;
//!
//! let mut world = World::new(Rules::default(), Level::default(), 0)?;
//! let (mut recorder, mut bytes) = Recorder::start(&world, &Names::default(), "A quiet night");
//! world.step(&[]);
//! bytes.extend(recorder.record(&world, &[])?);
//! bytes.extend(recorder.finish());
//!
//! let html = Page::of(&Replay::open(bytes)?).render().html;
//! assert!(html.contains("A quiet night"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod actors;
mod detail;
mod document;
mod events;
mod feed;
#[doc(hidden)]
pub mod internal;
mod mesh;
mod numerals;
mod origins;
mod overlay;
mod pack;
mod page;
mod props;
mod reasons;
mod remark;
mod scenery;
mod spotlight;
mod strike_cuts;
mod track;

pub use overlay::Overlay;
pub use page::{Page, Rendered};
pub use remark::Remark;
