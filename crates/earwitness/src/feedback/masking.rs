use earwitness_core::{NoiseId, Scalar, SoundId, Tick, Vec3};

use crate::World;

/// A stretch of time in which one noise hides weaker ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MaskingWindow {
    /// The noise that masks.
    pub noise: NoiseId,
    /// Its sound.
    pub sound: SoundId,
    /// Where it sounds.
    pub origin: Vec3,
    /// How far it carries to an average ear, in metres. It covers listeners, not those they hear.
    pub radius: Scalar,
    /// Its first tick.
    pub since: Tick,
    /// The first tick that it no longer covers, unless it is stopped sooner.
    pub until: Tick,
    /// The time from the next tick to `until`.
    pub seconds_left: Scalar,
}

impl MaskingWindow {
    /// The windows that will be open on the next tick, oldest first.
    pub fn all(world: &World) -> impl Iterator<Item = Self> {
        let masks = |id| world.rules.sound(id).is_some_and(|sound| sound.masks);
        world.noises().filter(move |noise| masks(noise.sound)).map(|noise| {
            let until = noise.tick.saturating_add(noise.lifetime_ticks);
            Self {
                noise: noise.id,
                sound: noise.sound,
                origin: noise.origin,
                radius: noise.radius,
                since: noise.tick,
                until,
                seconds_left: world.tick_rate().seconds(until.saturating_sub(world.tick())),
            }
        })
    }
}
