//! The places at which a route can turn or wait.

use earwitness::{Cell, Level, Scalar, Vec3, View};
use earwitness_scenario::Scenario;

/// On the open plain, how far round everything a route may stray, in metres: the least and the most.
const BERTH: [f64; 2] = [10.0, 100.0];

pub(super) struct Lattice<'a> {
    level: &'a Level,
    ends: [Vec3; 2],
    /// One place, and the gaps from it to the next, along x and z.
    origin: [f64; 2],
    gaps: [f64; 2],
    /// The least and the greatest x and z.
    bounds: [[f64; 2]; 2],
    /// Each walkable link both ways, sorted.
    links: Vec<(Cell, Cell)>,
}

impl<'a> Lattice<'a> {
    pub(super) fn new(scenario: &'a Scenario, spacing: Scalar, ends: [Vec3; 2]) -> Self {
        let level = scenario.level();
        let spacing = spacing.to_f64();
        if !level.has_map() {
            let origin = plan_of(ends[0]);
            let bounds = bounds_on_the_plain(scenario, ends);
            return Self { level, ends, origin, gaps: [spacing; 2], bounds, links: Vec::new() };
        }
        let plan = level.plan();
        let cell = level.plan().cell.to_f64();
        // An odd number of parts keeps each cell's centre, where links end.
        let gap = cell / f64::from((cell / spacing - 1e-6).ceil() as u32 | 1);
        let gaps = [gap, if plan.view == View::Side { cell } else { gap }];
        let walkable = plan.links.iter().filter(|link| link.walkable);
        let mut links: Vec<_> =
            walkable.flat_map(|it| [(it.from, it.to), (it.to, it.from)]).collect();
        links.sort_unstable();
        let origin = plan_of(level.centre(Cell::new(0, 0)));
        Self { level, ends, origin, gaps, bounds: [[f64::MIN; 2], [f64::MAX; 2]], links }
    }

    pub(super) fn spacing(&self) -> Scalar {
        Scalar::from_f64(self.gaps[0]).unwrap_or_default()
    }

    /// The places that a step from a point could go to, if nothing is in the way.
    pub(super) fn around(&self, point: Vec3) -> Vec<Vec3> {
        let own = plan_of(point);
        let cell = self.level.cell_at(point);
        let nearest =
            [0, 1].map(|axis| ((own[axis] - self.origin[axis]) / self.gaps[axis]).round());
        let y = cell.map_or(point.y, |cell| self.level.centre(cell).y);
        let offsets = [-1.0, 0.0, 1.0].into_iter().flat_map(|x| [-1.0, 0.0, 1.0].map(|z| [x, z]));
        let mut places: Vec<_> =
            offsets.filter_map(|[x, z]| self.place([nearest[0] + x, nearest[1] + z], y)).collect();
        let [_, goal] = self.ends;
        let is_near =
            |axis: usize| (plan_of(goal)[axis] - own[axis]).abs() <= 1.5 * self.gaps[axis];
        places.extend((is_near(0) && is_near(1)).then_some(goal));
        let onward = &self.links[self.links.partition_point(|link| Some(link.0) < cell)..];
        let links = onward.iter().take_while(|link| Some(link.0) == cell);
        places.extend(links.filter_map(|link| {
            let far = self.level.centre(link.1);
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
