//! Ways to embed Earwitness in a game. Each module is a small game, which the program of the same
//! name plays and prints: `cargo run -p earwitness-examples --example rollback`.

pub mod heist;
pub mod host_geometry;
mod loopback;
pub mod mesh;
pub mod own_behaviour;
pub mod rollback;
pub mod server;
pub mod turn_based;

/// What an example gives, or whatever stopped it.
pub type Fallible<T> = Result<T, Box<dyn std::error::Error>>;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/embedding.md")]
struct EmbeddingGuide;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/feedback.md")]
struct FeedbackGuide;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/meshes.md")]
struct MeshGuide;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/tools.md")]
struct ProgramGuide;

#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
struct Readme;
