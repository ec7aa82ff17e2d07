use earwitness::limits::{MAX_FACTOR, MAX_LENGTH, MAX_SECONDS, MAX_SPEED};
use earwitness::{Random, Scalar};

/// The least number above zero.
pub(crate) const HAIR: Scalar = Scalar::from_bits(1);

/// Random choices that are the same on every platform.
pub(crate) struct Dice {
    random: Random,
    /// Whether a setting is now and then at an end of its range.
    pub(crate) is_wild: bool,
}

impl Dice {
    /// Each purpose has its own stream, so a change to one check moves no other.
    pub(crate) fn new(seed: u64, purpose: &str) -> Self {
        let purpose = earwitness_core::internal::store::hash_bytes(0, purpose.as_bytes());
        Self { random: Random::new(seed, [purpose, 0]), is_wild: seed % 4 == 3 }
    }

    pub(crate) fn below(&mut self, bound: u32) -> u32 {
        self.random.below(bound)
    }

    pub(crate) fn index(&mut self, length: usize) -> usize {
        self.below(length as u32) as usize
    }

    pub(crate) fn one_in(&mut self, odds: u32) -> bool {
        self.below(odds) == 0
    }

    pub(crate) fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.index(choices.len())]
    }

    pub(crate) fn any<'a, T>(&mut self, choices: &'a [T]) -> Option<&'a T> {
        choices.get(self.index(choices.len()))
    }

    /// A value, `percent` times in a hundred.
    pub(crate) fn maybe<T>(
        &mut self,
        percent: u32,
        make: impl FnOnce(&mut Self) -> T,
    ) -> Option<T> {
        (self.below(100) < percent).then(|| make(self))
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).for_each(|last| items.swap(last, self.index(last + 1)));
    }

    /// A number between two counts of tenths. Half are round, as a designer would type them.
    pub(crate) fn tenths(&mut self, low: i32, high: i32) -> Scalar {
        if self.one_in(2) {
            return Scalar::ratio(low + self.below(low.abs_diff(high) + 1) as i32, 10);
        }
        Scalar::ratio(low, 10).lerp(Scalar::ratio(high, 10), self.random.fraction())
    }

    /// A usual value in tenths or, with wild dice, sometimes an end of the range up to `most`.
    pub(crate) fn setting(&mut self, low: i32, high: i32, most: Scalar) -> Scalar {
        if self.is_wild && self.one_in(8) {
            return self.pick(&[Scalar::ZERO, HAIR, most]);
        }
        self.tenths(low, high)
    }

    pub(crate) fn length(&mut self, low: i32, high: i32) -> Scalar {
        self.setting(low, high, MAX_LENGTH)
    }

    pub(crate) fn factor(&mut self, low: i32, high: i32) -> Scalar {
        self.setting(low, high, MAX_FACTOR)
    }

    pub(crate) fn speed(&mut self, low: i32, high: i32) -> Scalar {
        self.setting(low, high, MAX_SPEED)
    }

    pub(crate) fn seconds(&mut self, low: i32, high: i32) -> Scalar {
        self.setting(low, high, MAX_SECONDS)
    }

    pub(crate) fn fraction(&mut self) -> Scalar {
        self.setting(0, 10, Scalar::ONE)
    }
}
