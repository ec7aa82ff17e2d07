use rand_core::Rng;
use rand_pcg::Pcg32;

use crate::Scalar;

/// A stream of random numbers (PCG), keyed by a seed and by what the draws are for.
///
/// Each purpose has a stream of its own, so nobody's draw shifts anybody else's.
#[derive(Clone, Debug)]
pub struct Random(Pcg32);

impl Random {
    /// The stream for `purpose`, such as a listener's id and a noise's.
    #[inline]
    pub fn new(seed: u64, purpose: [u64; 2]) -> Self {
        // PCG streams with neighbouring keys are correlated, so the keys are hashed first.
        let key = crate::internal::store::hash_words([seed, purpose[0], purpose[1]]);
        Self(Pcg32::new(key, key.rotate_left(32)))
    }

    /// 32 random bits.
    #[inline]
    pub fn bits(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// A whole number from 0 up to, but not including, `bound`. 0 if `bound` is.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.bits()) * u64::from(bound)) >> 32) as u32
    }

    /// A number from 0 up to, but not including, 1.
    #[inline]
    pub fn fraction(&mut self) -> Scalar {
        Scalar::from_bits(i64::from(self.bits()))
    }
}
