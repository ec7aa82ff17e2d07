//! How loud a noise is where it is made.

use earwitness_core::{Factors, Scalar, Sound, SpeedTier};
use earwitness_level::Material;

use super::Posture;

/// The factors on a sound that is made on a surface, by a body or by nobody. Each is 1 unless the
/// sound is scaled by it.
#[inline]
pub fn loudness(
    sound: &Sound,
    surface: &Material,
    maker: Option<&Posture<'_>>,
    speed_tiers: &[SpeedTier],
) -> Factors {
    let applies = sound.scaled_by;
    let if_scaled = |is_scaled, factor| if is_scaled { factor } else { Scalar::ONE };
    let mut factors = Factors::default();
    factors.sound = sound.loudness;
    factors.surface = if_scaled(applies.surface, surface.loudness);
    if let Some(maker) = maker {
        factors.speed = if_scaled(applies.speed, speed_factor(speed_tiers, maker.speed));
        factors.stance = if_scaled(applies.stance, maker.stance.loudness);
        factors.equipment = if_scaled(applies.equipment, maker.gear.loudness);
    }
    factors
}

/// The factor of the fastest tier that `speed` reaches, or 1 if it reaches none.
fn speed_factor(tiers: &[SpeedTier], speed: Scalar) -> Scalar {
    let reached = tiers.iter().filter(|tier| tier.from.is_within(speed));
    reached.max_by_key(|tier| tier.from).map_or(Scalar::ONE, |tier| tier.factor)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tier_begins_at_its_own_speed() {
        let factor = |tenths| speed_factor(SpeedTier::STANDARD, Scalar::ratio(tenths, 10));
        assert_eq!([0, 9, 10, 29, 30, 99].map(|s| factor(s).to_f64()), [0.5, 0.5, 1., 1., 1.5, 2.]);
        assert_eq!(speed_factor(&[], Scalar::from(9)), Scalar::ONE);
    }
}
