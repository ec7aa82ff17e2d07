use crate::internal::store::hash_words;
use crate::{ActorId, Category, Factors, MaterialId, NoiseId, Scalar, SoundId, Tick, Vec3};

/// One sounding of a sound. Nothing changes it after it is emitted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Noise {
    /// Its id.
    pub id: NoiseId,
    /// When it was emitted.
    pub tick: Tick,
    /// Its row of the catalogue.
    pub sound: SoundId,
    /// The sound's category.
    pub category: Category,
    /// Who made it, or threw it. Listeners never learn this.
    pub owner: Option<ActorId>,
    /// Where it sounds.
    pub origin: Vec3,
    /// The far end, if it runs along a segment from the origin.
    pub end: Option<Vec3>,
    /// Where the threat was, if not at the origin.
    pub real: Option<Vec3>,
    /// Its power at the origin: the product of the factors.
    pub loudness: Scalar,
    /// What made up the loudness.
    pub factors: Factors,
    /// How far an average ear hears it in the open, in metres: the sound's range times the loudness.
    pub radius: Scalar,
    /// The surface under the origin.
    pub material: MaterialId,
    /// How long it sounds, unless it is stopped.
    pub lifetime_ticks: Tick,
    /// The charges that it cost, if it is a distraction. Otherwise 0.
    pub cost: u32,
}

crate::sections!(Noise {
    1 id, 2 tick, 3 sound, 4 category, 5 owner, 6 origin, 7 end, 8 real, 9 loudness, 10 factors,
    11 radius, 12 material, 13 lifetime_ticks, 14 cost,
});

impl Noise {
    /// The point that a listener hears it from: the origin, or the nearest point of its segment.
    #[inline]
    pub fn source_for(&self, listener: Vec3) -> Vec3 {
        self.end.map_or(self.origin, |end| listener.nearest_on(self.origin, end))
    }
}

/// The id that follows from the tick, owner, sound and origin, for the first noise that has
/// them (`repeat` 0) or a later one.
pub fn derive_noise_id(noise: &Noise, repeat: u32) -> NoiseId {
    let [x, y, z] = [noise.origin.x, noise.origin.y, noise.origin.z].map(|p| p.to_bits() as u64);
    let when = u64::from(noise.tick) << 32 | u64::from(repeat);
    let what = u64::from(noise.sound.number()) << 1 | u64::from(noise.owner.is_some());
    let who = noise.owner.unwrap_or_default().number();
    NoiseId::new(hash_words([when, what, who, x, y, z]) >> 11)
}
