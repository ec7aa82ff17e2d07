//! All that a player needs to play without sound, as data for the game to show.
//!
//! Everything here reads a world and changes nothing, so it never affects a checksum, and peers may
//! each use it differently.
//!
//! ```
//! use earwitness::feedback::Previewer;
//! use earwitness::*;
//!
//! let mut world = World::new(Rules::default(), Level::default(), 0)?;
//! let (guard, thief) = (ActorId::new(1), ActorId::new(2));
//! world.step(&[
//!     Spawn::new(guard, Vec3::ground(0, 0)).with_profile(ProfileId::named("guard")).into(),
//!     Spawn::new(thief, Vec3::ground(30, 0)).with_footsteps(Footsteps::default()).into(),
//! ]);
//! let mut previewer = Previewer::default();
//! let mut step_at = |x| previewer.footstep(&world, thief, Vec3::ground(x, 0), 2.into()).unwrap();
//! assert!(!step_at(10).is_heard);
//! assert!(step_at(6).is_heard);
//! assert_eq!(format!("{:.2}", step_at(6).limit.unwrap()), "0.50");
//! # Ok::<(), InvalidSetting>(())
//! ```
//!
//! | to show | use |
//! |---|---|
//! | how loud the player is, and may be | [`NoiseMeter`] |
//! | who would hear or see an action | [`Previewer`] |
//! | which places are watched | [`ActorView::would_see`](crate::ActorView::would_see) |
//! | loud ground ahead | [`SurfaceWarning`] |
//! | when machinery gives cover | [`MaskingWindow`] |
//! | rings, icons, captions and rumble | [`Presentation`], [`Cue`] |
//! | cones, beliefs and attacks | [`DebugDraw`], [`SoundField`] |

mod cone;
mod cue;
mod draw;
mod field;
mod footing;
mod masking;
mod meter;
mod preview;
mod rays;
mod strike;
mod surface;
mod view;

pub use cue::{Caption, Cue, Haptic, Icon, Presentation, Ring};
pub use draw::{DebugDraw, Form, Role, Shape};
pub use field::SoundField;
pub use masking::MaskingWindow;
pub use meter::NoiseMeter;
pub(crate) use meter::least_heard_loudness;
pub use preview::{Preview, Previewer};
pub use surface::SurfaceWarning;
