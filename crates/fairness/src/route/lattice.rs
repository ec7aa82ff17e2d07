//! The places at which a route can turn or wait.

use earwitness::{Cell, Level, Scalar, Vec3, View};
use earwitness_scenario::Scenario;

/// On the open plain, how far round everything a route may stray, in metres: the least and the most.
const BERTH: [f64; 2] = [10.0, 100.0];

/// The gaps that are tried on the open plain, in hundredths of a metre.
const PLAIN_GAPS: [u32; 11] = [10_000, 5_000, 2_000, 1_000, 500, 200, 100, 50, 25, 10, 5];
/// The default spacing, in metres.
const STANDARD: f64 = 1.0;
const SLACK: f64 = 1e-6;

/// One of the resolutions at which routes are looked for.
#[derive(Clone, Copy)]
pub(super) struct Resolution {
    /// Metres between places.
    pub(super) gap: f64,
    /// The coarsest gap that meets the default spacing.
    standard_gap: f64,
}

impl Resolution {
    /// Coarsest first, down to the first that meets a spacing. The list for a finer spacing begins
    /// with the list for a coarser one, which is why it can never give a later route.
    pub(super) fn down_to(level: &Level, spacing: Scalar) -> Vec<Self> {
        let first_to_meet =
            |spacing: f64| gaps(level).find(|gap| *gap <= spacing + SLACK).unwrap_or(spacing);
        let standard_gap = first_to_meet(STANDARD);
        let finest = first_to_meet(spacing.to_f64());
        let coarser = gaps(level).take_while(|&gap| gap > finest);
        coarser.chain([finest]).map(|gap| Self { gap, standard_gap }).collect()
    }

    /// Whether it is the one that the default spacing ends at.
    pub(super) fn is_standard(self) -> bool {
        self.gap == self.standard_gap
    }

    /// Whether it is finer than that.
    pub(super) fn is_fine(self) -> bool {
        self.gap < self.standard_gap
    }

    pub(super) fn metres(self) -> Scalar {
        Scalar::from_f64(self.gap).unwrap_or_default()
    }
}

/// An odd number of parts keeps each cell's centre, where links end. They grow by about a half each
/// time, so that all the coarser ones together cost about as much as the last.
fn gaps(level: &Level) -> impl Iterator<Item = f64> {
    let cell = level.plan().cell.to_f64();
    let next = |&parts: &u32| Some((parts + 2).max((parts.checked_mul(7)? / 5) | 1));
    let parts = std::iter::successors(level.has_map().then_some(1), next);
    let plain = PLAIN_GAPS.into_iter().filter(|_| !level.has_map());
    parts.map(move |parts| cell / f64::from(parts)).chain(plain.map(|it| f64::from(it) / 100.0))
}

pub(super) struct Lattice {
    level: Level,
    ends: [Vec3; 2],
    /// One place, and the gaps from it to the next, along x and z.
    origin: [f64; 2],
    gaps: [f64; 2],
    /// How many gaps a long step covers. A step takes whole ticks, so short ones alone would be slow.
    stride: f64,
    /// The least and the greatest x and z.
    bounds: [[f64; 2]; 2],
    /// Each walkable link both ways, sorted.
    links: Vec<(Cell, Cell)>,
}

impl Lattice {
    pub(super) fn new(scenario: &Scenario, resolution: Resolution, ends: [Vec3; 2]) -> Self {
        let level = scenario.level().clone();
        let gap = resolution.gap;
        let stride = (resolution.standard_gap / gap).round().max(1.0);
        if !level.has_map() {
            let origin = plan_of(ends[0]);
            let bounds = bounds_on_the_plain(scenario, ends);
            return Self { level, ends, origin, gaps: [gap; 2], stride, bounds, links: Vec::new() };
        }
        let plan = level.plan();
        let gaps = [gap, if plan.view == View::Side { plan.cell.to_f64() } else { gap }];
        let walkable = plan.links.iter().filter(|link| link.walkable);
        let mut links: Vec<_> =
            walkable.flat_map(|it| [(it.from, it.to), (it.to, it.from)]).collect();
        links.sort_unstable();
        let origin = plan_of(level.centre(Cell::new(0, 0)));
        Self { level, ends, origin, gaps, stride, bounds: [[f64::MIN; 2], [f64::MAX; 2]], links }
    }

    /// The places that are within so many gaps of the one nearest to a point, along each axis.
    fn square(&self, point: Vec3, counts: [i32; 2]) -> impl Iterator<Item = Vec3> {
        let [x, z] = self.index_of(point);
        let [columns, rows] = counts.map(|count| (-count..=count).map(f64::from));
        let offsets = columns.flat_map(move |column| rows.clone().map(move |row| [column, row]));
        offsets.filter_map(move |[column, row]| self.place([x + column, z + row], point.y))
    }

    /// The places nearest to a way that was found on this lattice or a coarser one, about a long step
    /// apart. Its ends stay where they are.
    pub(super) fn along(&self, corners: &[Vec3]) -> Vec<Vec3> {
        let between = corners.windows(2).flat_map(|leg| {
            let [x, z] = plan_of(leg[1] - leg[0]).map(f64::abs);
            let steps = (x.max(z) / (self.gaps[0] * self.stride)).round().max(1.0) as u32;
            let parts = if self.level.can_walk_straight(leg[0], leg[1]) { steps } else { 1 };
            let inner =
                (1..parts).map(move |it| leg[0].lerp(leg[1], Scalar::ratio(it as i32, parts)));
            inner.chain([leg[1]])
        });
        let nearest = |at| self.square(at, [0, 0]).next().filter(|_| !self.ends.contains(&at));
        let mut places = vec![corners[0]];
        places.extend(between.map(|at| nearest(at).unwrap_or(at)));
        places.dedup();
        places
    }

    /// The places that one of the default spacing stands for.
    pub(super) fn parts_of(&self, point: Vec3) -> impl Iterator<Item = Vec3> {
        self.square(point, self.strides().map(|stride| stride as i32 / 2))
    }

    fn strides(&self) -> [f64; 2] {
        [self.stride, if self.level.view() == View::Side { 1.0 } else { self.stride }]
    }

    fn index_of(&self, point: Vec3) -> [f64; 2] {
        [0, 1].map(|axis| ((plan_of(point)[axis] - self.origin[axis]) / self.gaps[axis]).round())
    }

    /// Whether a point is in a cell where a link ends.
    pub(super) fn is_at_link(&self, point: Vec3) -> bool {
        self.links_from(point).next().is_some()
    }

    fn links_from(&self, point: Vec3) -> impl Iterator<Item = Cell> {
        let cell = self.level.cell_at(point);
        let onward = &self.links[self.links.partition_point(|link| Some(link.0) < cell)..];
        onward.iter().take_while(move |link| Some(link.0) == cell).map(|link| link.1)
    }

    /// The places that a step from a point could go to, if nothing is in the way.
    pub(super) fn around(&self, point: Vec3) -> Vec<Vec3> {
        let own = plan_of(point);
        let cell = self.level.cell_at(point);
        let nearest = self.index_of(point);
        let y = cell.map_or(point.y, |cell| self.level.centre(cell).y);
        let offsets = [-1.0, 0.0, 1.0].into_iter().flat_map(|x| [-1.0, 0.0, 1.0].map(|z| [x, z]));
        let strides = self.strides();
        let long = offsets.clone().map(|[x, z]| [x * strides[0], z * strides[1]]);
        let offsets = offsets.chain(long.filter(|offset| self.stride > 1.0 && *offset != [0.0; 2]));
        let mut places: Vec<_> =
            offsets.filter_map(|[x, z]| self.place([nearest[0] + x, nearest[1] + z], y)).collect();
        let [_, goal] = self.ends;
        let is_near =
            |axis: usize| (plan_of(goal)[axis] - own[axis]).abs() <= 1.5 * self.gaps[axis];
        places.extend((is_near(0) && is_near(1)).then_some(goal));
        places.extend(self.links_from(point).filter_map(|cell| {
            let far = self.level.centre(cell);
            tidy(plan_of(far), far.y)
        }));
        places.retain(|&place| place != point);
        places
    }

    fn place(&self, index: [f64; 2], y: Scalar) -> Option<Vec3> {
        let at = [0, 1].map(|axis| self.origin[axis] + index[axis] * self.gaps[axis]);
        let is_inside =
            |axis: usize| (self.bounds[0][axis]..=self.bounds[1][axis]).contains(&at[axis]);
        tidy(at, y).filter(|place| is_inside(0) && is_inside(1) && place.is_in_bounds())
    }
}

fn plan_of(point: Vec3) -> [f64; 2] {
    [point.x, point.z].map(Scalar::to_f64)
}

/// Rounds to a tenth of a millimetre, so that the written scenario is fit to read.
fn tidy(at: [f64; 2], y: Scalar) -> Option<Vec3> {
    let [x, z] = at.map(|part| Scalar::from_f64((part * 1e4).round() / 1e4).ok());
    Some(Vec3::new(x?, y, z?))
}

/// Room to pass outside the sight and the hearing of everybody who is near the way.
fn bounds_on_the_plain(scenario: &Scenario, ends: [Vec3; 2]) -> [[f64; 2]; 2] {
    let rules = scenario.rules();
    let steps = scenario.actors().iter().filter_map(|it| rules.sound(it.spawn.footsteps?.sound));
    let carry = steps.map(|sound| sound.range * sound.loudness).max().unwrap_or_default();
    let circles = scenario.actors().iter().filter_map(|actor| {
        let profile = rules.profile(actor.spawn.profile?)?;
        let sight = profile.sight.map(|sight| sight.range.unwrap_or_default());
        let hearing = profile.hearing.as_ref().map(|hearing| hearing.attunement.range * carry);
        let reach = sight.max(hearing).max(profile.proximity.map(|near| near.radius))?;
        let gap = actor.spawn.at.distance(actor.spawn.at.nearest_on(ends[0], ends[1]));
        (gap.to_f64() <= reach.to_f64() + BERTH[1]).then_some((actor.spawn.at, reach.to_f64()))
    });
    let mut bounds = [[f64::MAX; 2], [f64::MIN; 2]];
    for (centre, reach) in circles.chain(ends.map(|end| (end, 0.0))) {
        let berth = (reach + BERTH[0]).min(BERTH[1]);
        for (axis, part) in plan_of(centre).into_iter().enumerate() {
            bounds[0][axis] = bounds[0][axis].min(part - berth);
            bounds[1][axis] = bounds[1][axis].max(part + berth);
        }
    }
    bounds
}
