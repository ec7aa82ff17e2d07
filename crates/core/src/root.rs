//! A whole square root with no division and no branch, since every distance takes one.

/// 2^31 over the root of 1, 1 + 1/256 and so on up to 4.
static INVERSE_ROOTS: [u32; 769] = {
    let mut table = [0; 769];
    let mut index = 0;
    while index < table.len() {
        table[index] = ((1u128 << 70) / (256 + index as u128)).isqrt() as u32;
        index += 1;
    }
    table
};

/// The same as [`u64::isqrt`].
#[inline]
pub fn square_root(value: u64) -> u64 {
    if value == 0 {
        return 0;
    }
    let shift = value.leading_zeros() / 2;
    let scaled = value << (2 * shift);
    let index = (scaled >> 54) as usize - 256;
    let between = scaled >> 38 & 0xFFFF;
    let [from, to] = [index, index + 1].map(|index| u64::from(INVERSE_ROOTS[index]));
    // Good to 18 bits, and lowered so that it is never too great.
    let inverse = from - (((from - to) * between) >> 16) - 4_096;
    let rough = ((scaled >> 32) * inverse) >> 30;
    // A step of Newton's method from below leaves it short by 1 at most.
    let root = rough + ((((scaled - rough * rough) >> 20) * inverse) >> 43);
    (root + u64::from(scaled - root * root > 2 * root)) >> shift
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_the_standard_library_on_each_side_of_a_square() {
        let large = (0..=u64::from(u32::MAX)).rev().step_by(40_009);
        for root in (0..5_000).chain(large) {
            let square = root * root;
            for value in [square.saturating_sub(1), square, square + root, square + 2 * root] {
                assert_eq!(square_root(value), value.isqrt(), "{value}");
            }
        }
    }
}
