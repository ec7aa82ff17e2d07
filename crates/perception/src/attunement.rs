//! How far an ear reaches, and how well it places what it hears.

use earwitness_core::internal::{normalized_given, spells};
use earwitness_core::{Scalar, Vec3, sections};

/// An ear judges direction better than distance, so its error is this much narrower across.
const BLUR_ACROSS: Scalar = Scalar::ratio(35, 100);

/// The quality of an ear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Attunement {
    /// The multiplier on every sound's range: above 0, up to 100.
    pub range: Scalar,
    /// The uncertainty of a noise at the edge of reach, in metres.
    pub blur: Scalar,
}

sections!(Attunement { 1 range, 2 blur });

impl Default for Attunement {
    fn default() -> Self {
        Self::AVERAGE
    }
}

impl Attunement {
    /// Range 1.5, blur 0.
    pub const KEEN: Self = Self::row(150, 0);
    /// Range 1.2, blur 4.
    pub const SHARP: Self = Self::row(120, 4);
    /// Range 1, blur 10. The default.
    pub const AVERAGE: Self = Self::row(100, 10);
    /// Range 0.75, blur 20.
    pub const DULL: Self = Self::row(75, 20);
    /// Range 0.5, blur 36.
    pub const OBLIVIOUS: Self = Self::row(50, 36);
    /// The built-in attunements, with their names.
    pub const NAMED: &[(&str, Self)] = &[
        ("keen", Self::KEEN),
        ("sharp", Self::SHARP),
        ("average", Self::AVERAGE),
        ("dull", Self::DULL),
        ("oblivious", Self::OBLIVIOUS),
    ];

    /// An attunement of your own.
    pub const fn new(range: Scalar, blur: Scalar) -> Self {
        Self { range, blur }
    }

    const fn row(hundredths: i32, blur: i32) -> Self {
        Self::new(Scalar::ratio(hundredths, 100), Scalar::from_int(blur))
    }

    /// The built-in attunement with this name, in any case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::NAMED.iter().find(|row| spells(name, row.0)).map(|row| row.1)
    }

    /// The farthest that this ear hears a source, in metres.
    #[inline]
    pub fn reach(self, source: &Source) -> Scalar {
        source.range * source.loudness * self.range
    }

    /// A source's power at a distance: its loudness at 0, falling to 0 at reach. `None` beyond.
    #[inline(always)]
    pub fn power(self, source: &Source, distance: Scalar) -> Option<Scalar> {
        let fall = || distance / (source.range * self.range);
        distance.is_within(self.reach(source)).then(|| (source.loudness - fall()).max(Scalar::ZERO))
    }

    /// How far out this ear may be about a source at a distance within reach, in metres.
    #[inline]
    pub fn uncertainty(self, source: &Source, distance: Scalar) -> Scalar {
        self.blur * (distance / self.reach(source)).clamp_unit()
    }
}

/// A random error in placing a noise: level, and inside an ellipse that is `uncertainty` long
/// in the direction `along` and 0.35 of that across.
/// `length` is that of `along`.
#[inline(always)]
pub fn blur_offset(
    uncertainty: Scalar,
    (along, length): (Vec3, Scalar),
    random: impl FnMut() -> u32,
) -> Vec3 {
    if uncertainty == Scalar::ZERO {
        return Vec3::ZERO;
    }
    // A noise straight overhead has no line on the ground plan.
    let length = if along.y == Scalar::ZERO { length } else { along.flat().length() };
    let along = Some(normalized_given(along.flat(), length)).filter(|along| *along != Vec3::ZERO);
    let along = along.unwrap_or(Vec3::ground(1, 0)).flat();
    let (forward, sideways) = in_disc(random);
    along * (forward * uncertainty) + along.across() * (sideways * uncertainty * BLUR_ACROSS)
}

/// A point spread evenly over the disc of radius 1.
#[inline]
fn in_disc(random: impl FnMut() -> u32) -> (Scalar, Scalar) {
    // Four draws in five land inside. The bound is for a caller's generator that is stuck.
    let (u, v) = core::iter::repeat_with(random)
        .take(16)
        .map(|bits| (i64::from(bits as i16), i64::from((bits >> 16) as i16)))
        .find(|(u, v)| u * u + v * v < 1 << 30)
        .unwrap_or_default();
    (Scalar::from_bits(u << 17), Scalar::from_bits(v << 17))
}

/// A sound at a place, as an ear meets it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Source {
    /// Where it sounds.
    pub position: Vec3,
    /// Metres over which its power falls by 1.
    pub range: Scalar,
    /// Its power at `position`.
    pub loudness: Scalar,
}

impl Source {
    /// A source from its parts.
    pub const fn new(position: Vec3, range: Scalar, loudness: Scalar) -> Self {
        Self { position, range, loudness }
    }
}

/// Where a listener hears a sound, or `None` if it is out of reach. Needs no world and no state.
///
/// `distance` is one that the caller measured, such as round walls; it defaults to the straight
/// line, and is never taken as less. `random` gives 32 random bits each call.
///
/// ```
/// # use earwitness_core::{Random, Vec3};
/// # use earwitness_perception::{Attunement, Source, hear};
/// let clang = Source::new(Vec3::ground(60, 0), 40.into(), 1.into());
/// let mut random = Random::new(7, [0, 0]);
/// let mut heard_by = |ear| hear(Vec3::ZERO, ear, clang, None, || random.bits());
/// assert_eq!(heard_by(Attunement::KEEN), Some(clang.position));
/// assert_eq!(heard_by(Attunement::AVERAGE), None);
/// ```
pub fn hear(
    listener: Vec3,
    attunement: Attunement,
    source: Source,
    distance: Option<Scalar>,
    random: impl FnMut() -> u32,
) -> Option<Vec3> {
    let straight = listener.distance(source.position);
    let distance = distance.unwrap_or_default().max(straight);
    attunement.power(&source, distance)?;
    let uncertainty = attunement.uncertainty(&source, distance);
    Some(source.position + blur_offset(uncertainty, (source.position - listener, straight), random))
}
