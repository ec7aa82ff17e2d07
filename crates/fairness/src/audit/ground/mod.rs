//! Samples of a level's ground, by number, and how they join.

mod cells;
mod spread;
mod surfaces;

use earwitness::{Level, Material, Scalar, Vec3, View};
use earwitness_text::{brief_point, metres};

pub(super) use self::cells::Cells;
pub(super) use self::spread::CROUCHED;
pub(super) use self::surfaces::Surfaces;
use super::stage::Npc;

/// Metres above the ground from which a walk does not get to somebody.
const OVERHEAD: Scalar = Scalar::from_int(2);

pub(super) trait Ground: Sync {
    /// The stage's level, or a map that stands in for the open plain.
    fn level(&self) -> &Level;

    fn len(&self) -> usize;

    fn centre(&self, index: usize) -> Vec3;

    /// The sample that stands for the ground under a point.
    fn index_at(&self, point: Vec3) -> Option<usize>;

    /// An open sample at a point, or in line with it above or below.
    fn stand_at(&self, point: Vec3) -> Option<Vec3>;

    /// Whether somebody can stand at a sample, whatever the doors do.
    fn is_open(&self, index: usize) -> bool;

    /// Whether a sample is in what is open to a player but not to a hunter.
    fn is_water(&self, index: usize) -> bool;

    /// Whether a player could get through a sample. They may swim, jump or crawl where a hunter does not.
    fn is_passable(&self, level: &Level, index: usize) -> bool;

    /// Whether a sample is on the edge of a drawn map.
    fn is_on_edge(&self, index: usize) -> bool;

    /// Whether a point is off the ground, or over what cannot be walked on.
    fn is_aloft(&self, point: Vec3) -> bool;

    /// False only if no sight line could come into an area from outside it.
    fn is_open_to_view(&self, area: &[usize]) -> bool;

    /// How much ground some samples are: square metres, or side-on, metres.
    fn size(&self, area: &[usize]) -> Scalar;

    /// The metres between samples.
    fn spacing(&self) -> Scalar;

    /// The samples next to one.
    fn sides(&self, index: usize) -> impl Iterator<Item = usize>;

    /// The far ends of a sample's links.
    fn links(&self, index: usize) -> impl Iterator<Item = usize>;

    /// The samples that can be in one area with a sample.
    fn joined(&self, index: usize) -> impl Iterator<Item = usize>;

    /// The allowed samples that any of some hunters can walk to in `level`.
    fn reached(
        &self,
        level: &Level,
        npcs: &[&Npc<'_>],
        is_allowed: impl Fn(usize) -> bool + Sync,
    ) -> Vec<usize>;

    /// Where a player can go from a sample, and how far that is.
    fn steps(&self, level: &Level, from: usize) -> impl Iterator<Item = (usize, Scalar)>;

    /// The number of a sample's block. The senses are judged once for each, about a metre apart.
    fn block_of(&self, index: usize) -> usize;

    /// The blocks within a range of a point, and some more.
    fn blocks_near(&self, point: Vec3, range: Scalar) -> impl Iterator<Item = usize>;

    /// The pieces into which some samples fall, each of which hangs together. The largest is first.
    fn areas(&self, mut samples: Vec<bool>) -> Vec<Vec<usize>> {
        let mut areas = Vec::new();
        for start in 0..samples.len() {
            if samples[start] {
                let take = |index: usize| std::mem::take(&mut samples[index]);
                areas.push(flood([start], |from| self.joined(from), take));
            }
        }
        areas.sort_by_key(|area| std::cmp::Reverse(area.len()));
        areas
    }

    /// The first of some places that is in an area.
    fn first_in(&self, area: &[usize], places: &[Vec3]) -> Option<Vec3> {
        places.iter().copied().find(|&at| self.index_at(at).is_some_and(|it| area.contains(&it)))
    }

    /// Such as "12 m² between [1, 2] and [5, 5]".
    fn describe(&self, area: &[usize]) -> String {
        let (low, high) = bounds(area.iter().map(|&index| self.centre(index)));
        let unit = if self.level().view() == View::Side { "m" } else { "m²" };
        let size = metres(self.size(area));
        format!("{size} {unit} between {} and {}", brief_point(low), brief_point(high))
    }
}

/// Spreads from `starts` to each sample that `take` agrees to. It must refuse one that it has
/// already taken.
fn flood<I: Iterator<Item = usize>>(
    starts: impl IntoIterator<Item = usize>,
    onward: impl Fn(usize) -> I,
    mut take: impl FnMut(usize) -> bool,
) -> Vec<usize> {
    let mut taken: Vec<_> = starts.into_iter().filter(|&start| take(start)).collect();
    let mut next = 0;
    while let Some(&from) = taken.get(next) {
        next += 1;
        taken.extend(onward(from).filter(|&to| take(to)));
    }
    taken
}

/// Whether a player can go over a material, and a hunter cannot.
pub(super) fn is_wet(material: &Material) -> bool {
    !material.walkable && !material.solid && !material.opaque
}

/// The corners of the box that holds some points.
fn bounds(mut points: impl Iterator<Item = Vec3>) -> (Vec3, Vec3) {
    let each = |one: Vec3, other: Vec3, pick: fn(Scalar, Scalar) -> Scalar| {
        Vec3::new(pick(one.x, other.x), pick(one.y, other.y), pick(one.z, other.z))
    };
    let first = points.next().unwrap_or_default();
    points.fold((first, first), |(low, high), at| {
        (each(low, at, Scalar::min), each(high, at, Scalar::max))
    })
}
