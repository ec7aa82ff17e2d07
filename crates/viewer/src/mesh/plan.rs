//! One storey of a mesh as a builder would draw it: its ground, and its walls cut a little above that.

use std::collections::{BTreeMap, HashMap};

use earwitness::internal::{Storeys, Versioned, surfaces_at};
use earwitness::{Level, Scalar, Vec3};

use super::section::{self, Cut, Outline};
use super::triangles::Triangle;

/// Walls are cut this far above the ground: through windows, and over railings.
const CUT_HEIGHT: Scalar = Scalar::ratio(1303, 1000);
/// Uneven ground is taken as terraces, each with a cut of its own. There are at most this many.
const MAX_TERRACES: i32 = 48;
/// A terrace whose cut is in the storey above needs this many square metres, which stairs have not.
const LEAST_HIGH_TERRACE: Scalar = Scalar::from_int(16);
/// How far to each side of a line the ground is looked for.
const BESIDE: Scalar = Scalar::ratio(1, 40);
/// And then how far, since a pane or a door stands within the thickness of its wall.
const CLEAR_OF_WALL: Scalar = Scalar::ratio(2, 5);
/// Surfaces that are nearer in height than this are one.
const FLUSH: Scalar = Scalar::ratio(1, 20);
/// Nobody is inside an outline as thin as the first. One thicker than the second may be a room.
const THIN: Scalar = Scalar::ratio(3, 4);
const THICK: Scalar = Scalar::ratio(5, 2);

/// What is drawn of one storey, with every door shut and no piece broken.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct StoreyPlan {
    /// The triangles of its ground, and of what lies low on that.
    pub(crate) ground: Vec<usize>,
    /// Where the ground steps or ends.
    pub(crate) edges: Vec<[Vec3; 2]>,
    /// The faces of its walls.
    pub walls: Vec<Cut>,
    /// The insides of those that are closed.
    pub(crate) solids: Vec<Solid>,
}

#[derive(Clone, Debug)]
pub(crate) struct Solid {
    pub(crate) part: usize,
    /// Its outline, and then its holes.
    pub(crate) rings: Vec<Vec<Vec3>>,
    pub(crate) is_thin: bool,
}

struct Drafter<'a> {
    level: &'a Level,
    storeys: &'a Storeys,
    storey: u32,
    triangles: &'a [Triangle],
}

impl StoreyPlan {
    /// One for each storey, lowest first.
    pub fn all_of(level: &Level, storeys: &Storeys) -> Vec<Self> {
        Self::from_triangles(level, storeys, &Triangle::all_of(level))
    }

    /// The part whose thick inside holds a point of the ground plan.
    pub fn part_at(&self, point: Vec3) -> Option<usize> {
        let holds = |solid: &&Solid| {
            solid.rings.iter().filter(|ring| section::is_within(ring, point)).count() == 1
        };
        self.solids.iter().filter(|solid| !solid.is_thin).find(holds).map(|solid| solid.part)
    }

    pub(crate) fn from_triangles(
        level: &Level,
        storeys: &Storeys,
        triangles: &[Triangle],
    ) -> Vec<Self> {
        let level = &level.with_changes(&Default::default()).expect("no changes name nothing");
        let plan = |storey| Drafter { level, storeys, storey, triangles }.plan();
        (0..storeys.count()).map(plan).collect()
    }
}

impl Drafter<'_> {
    fn plan(&self) -> StoreyPlan {
        let all = 0..self.triangles.len();
        let ground: Vec<_> = all.filter(|&it| self.is_ground(&self.triangles[it])).collect();
        let mut plan = StoreyPlan { edges: self.edges(&ground), ground, ..StoreyPlan::default() };
        let (terraces, spacing) = self.terraces();
        for terrace in terraces {
            self.cut_walls(terrace, spacing, &mut plan);
        }
        plan
    }

    fn ground_at(&self, point: Vec3) -> Option<Scalar> {
        self.storeys.ground_at(self.level, self.storey, point.x, point.z).map(|ground| ground.y)
    }

    fn is_ground(&self, triangle: &Triangle) -> bool {
        let is_on_ground = |point: Vec3| {
            let is_low = |ground| (-FLUSH..CUT_HEIGHT).contains(&(point.y - ground));
            self.storeys.storey_of(point) == self.storey
                && self.ground_at(point).is_some_and(is_low)
        };
        triangle.is_level() && triangle.samples().any(is_on_ground)
    }

    fn edges(&self, ground: &[usize]) -> Vec<[Vec3; 2]> {
        // Doubled triangles share an edge too, but lie on the same side of it.
        let mut sides = BTreeMap::<[Vec3; 2], [bool; 2]>::new();
        for triangle in ground.iter().map(|&index| &self.triangles[index]) {
            for (corner, [a, b]) in triangle.edges().into_iter().enumerate() {
                let edge = [a.min(b), a.max(b)];
                let inward = triangle.corners[(corner + 2) % 3] - a;
                let side = (edge[1] - edge[0]).across().dot(inward) > Scalar::ZERO;
                sides.entry(edge).or_default()[usize::from(side)] = true;
            }
        }
        let outer = sides.into_iter().filter(|(_, sides)| sides[0] != sides[1]);
        let is_edge = |&piece: &[Vec3; 2]| {
            let [one, other] = beside(piece, BESIDE).map(|point| {
                let surfaces = surfaces_at(self.level, point.x, point.z);
                surfaces.iter().any(|surface| (surface.y - point.y).abs() < FLUSH)
            });
            one != other && self.storeys.storey_of(beside(piece, BESIDE)[0]) == self.storey
        };
        outer.flat_map(|(edge, _)| pieces(edge)).filter(is_edge).collect()
    }

    /// The heights that the storey's ground is near, and how far apart they are.
    fn terraces(&self) -> (Vec<Scalar>, Scalar) {
        let Self { storeys, storey, .. } = *self;
        let main = storeys.heights()[storey as usize];
        let rises = || storeys.cells(storey).filter_map(|it| Some(storeys.ground(it)?.y - main));
        let range = rises().max().unwrap_or_default() - rises().min().unwrap_or_default();
        let spacing = (range / MAX_TERRACES.into()).max(Scalar::ONE);
        let mut areas = HashMap::from([(0, Scalar::MAX)]);
        for rise in rises() {
            let area = areas.entry((rise / spacing + Scalar::HALF).floor()).or_default();
            *area += storeys.spacing() * storeys.spacing();
        }
        let top = storeys.base(storey + 1).unwrap_or(Scalar::MAX);
        let mut terraces: Vec<_> = areas
            .into_iter()
            .map(|(step, area)| (main + spacing * step.into(), area))
            .filter(|&(height, area)| height + CUT_HEIGHT < top || area >= LEAST_HIGH_TERRACE)
            .map(|(height, _)| height)
            .collect();
        terraces.sort_unstable();
        (terraces, spacing)
    }

    fn cut_walls(&self, terrace: Scalar, spacing: Scalar, plan: &mut StoreyPlan) {
        let height = terrace + CUT_HEIGHT;
        let cuts = section::cut(self.triangles, height);
        let is_near = |ground: Scalar| (ground - terrace).abs() <= spacing * Scalar::HALF;
        let main = self.storeys.heights()[self.storey as usize];
        let is_tread = |ground: Scalar| (ground - height).abs() < Scalar::ratio(2, 5);
        // For each cut, the metres that stand on the terrace less those that do not.
        let mut standing = vec![Scalar::ZERO; cuts.len()];
        let mut is_riser = vec![false; cuts.len()];
        for (index, cut) in cuts.iter().enumerate() {
            for ends in pieces(cut.ends) {
                let grounds = |reach| beside(ends, reach).map(|point| self.ground_at(point));
                let close = grounds(BESIDE);
                let is_on_terrace = |grounds: [_; 2]| grounds.into_iter().flatten().any(is_near);
                let stands = is_on_terrace(close) || {
                    let clear = grounds(CLEAR_OF_WALL);
                    // A wall that rises from a lower storey is drawn too, at the main height.
                    is_on_terrace(clear) || (terrace == main && clear == [None, None])
                };
                let length = ends[0].distance(ends[1]);
                standing[index] += if stands { length } else { -length };
                is_riser[index] |= close.iter().all(|ground| ground.is_some_and(is_tread));
                plan.walls.extend(stands.then_some(Cut { ends, ..*cut }));
            }
        }
        let rings = section::rings(&cuts);
        for ring in &rings {
            let stands = ring.cuts.iter().fold(Scalar::ZERO, |sum, &cut| sum + standing[cut]);
            if stands < Scalar::ZERO || ring.cuts.iter().any(|&cut| is_riser[cut]) {
                continue;
            }
            let outline = Outline::of(ring, &rings, &cuts);
            let is_thin = outline.thickness() <= THIN;
            let is_platform = || {
                let grounds =
                    beside(cuts[ring.cuts[0]].ends, BESIDE).map(|point| self.ground_at(point));
                grounds.into_iter().flatten().any(|ground| ground > height)
            };
            if is_thin || (outline.thickness() <= THICK && outline.looks_out() && !is_platform()) {
                let rings = [ring].into_iter().chain(outline.holes).map(|it| it.corners.clone());
                let part = cuts[ring.cuts[0]].part;
                plan.solids.push(Solid { part, rings: rings.collect(), is_thin });
            }
        }
    }
}

/// A line in pieces short enough to have the same ground all along.
fn pieces([from, to]: [Vec3; 2]) -> impl Iterator<Item = [Vec3; 2]> {
    let count = from.distance(to).ceil().clamp(1, 64);
    let point = move |at| from.lerp(to, Scalar::ratio(at, count as u32));
    (0..count).map(move |at| [point(at), point(at + 1)])
}

/// A point to each side of a line's middle.
fn beside([from, to]: [Vec3; 2], reach: Scalar) -> [Vec3; 2] {
    let middle = from.lerp(to, Scalar::HALF);
    let aside = (to - from).flat().normalized().across() * reach;
    [middle + aside, middle - aside]
}
