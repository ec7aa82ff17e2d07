//! Questions about sound that take more than one call.

use earwitness::feedback::Preview;
use earwitness::{Acoustics, Arrival, Level, Noise, NoiseId, Vec3, World};

/// The way that a sound takes between two points, however far that is.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SoundRoute {
    /// How it reaches the listener.
    pub arrival: Arrival,
    /// A few points along it, from the source to the listener.
    pub points: Vec<Vec3>,
}

impl SoundRoute {
    /// `None` if no sound gets there.
    pub fn between(level: &Level, source: Vec3, listener: Vec3) -> Option<Self> {
        // With no more reach than it needs, the search of a large grid stays small.
        let reach = level.sound_distance(source, listener)? + level.plan().cell;
        let mut acoustics = Acoustics::default();
        acoustics.set_source(level, source, reach);
        let arrival = acoustics.arrival(level, listener)?;
        Some(Self { arrival, points: acoustics.route(level, listener) })
    }
}

/// A noise that still sounds, or that began in the last step.
pub fn noise_with_id(world: &World, id: NoiseId) -> Option<&Noise> {
    world.noises().chain(Preview::of(world).noises()).find(|noise| noise.id == id)
}
