//! The lattice of a grid's floors, or of the open plain.

use earwitness::{Cell, Level, Scalar, Vec3, View};
use earwitness_scenario::Scenario;

use super::{Lattice, Resolution};
use crate::route::walk::Course;
use crate::written::{plan_of, tidy};

/// On the open plain, how far round everything a route may stray, in metres: the least and the most.
const BERTH: [f64; 2] = [10.0, 100.0];

pub(super) struct FlatLattice {
    level: Level,
    ends: [Vec3; 2],
    /// One place, and the gaps from it to the next, along x and z.
    origin: [f64; 2],
    gaps: [f64; 2],
    stride: f64,
    /// The least and the greatest x and z.
    bounds: [[f64; 2]; 2],
    /// Each walkable link both ways, sorted.
    links: Vec<(Cell, Cell)>,
}

impl FlatLattice {
    pub(super) fn new(scenario: &Scenario, resolution: Resolution, ends: [Vec3; 2]) -> Self {
        let level = scenario.level().clone();
        let gap = resolution.gap;
        let stride = resolution.stride();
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

    fn strides(&self) -> [f64; 2] {
        [self.stride, if self.level.view() == View::Side { 1.0 } else { self.stride }]
    }

    fn index_of(&self, point: Vec3) -> [f64; 2] {
        [0, 1].map(|axis| ((plan_of(point)[axis] - self.origin[axis]) / self.gaps[axis]).round())
    }

    fn links_from(&self, point: Vec3) -> impl Iterator<Item = Cell> {
        let cell = self.level.cell_at(point);
        let onward = &self.links[self.links.partition_point(|link| Some(link.0) < cell)..];
        onward.iter().take_while(move |link| Some(link.0) == cell).map(|link| link.1)
    }

    fn place(&self, index: [f64; 2], y: Scalar) -> Option<Vec3> {
        let at = [0, 1].map(|axis| self.origin[axis] + index[axis] * self.gaps[axis]);
        let is_inside =
            |axis: usize| (self.bounds[0][axis]..=self.bounds[1][axis]).contains(&at[axis]);
        tidy(at, y).filter(|place| is_inside(0) && is_inside(1) && place.is_in_bounds())
    }
}

impl Lattice for FlatLattice {
    fn around(&mut self, point: Vec3) -> Vec<Vec3> {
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

    fn nearest(&mut self, point: Vec3) -> Option<Vec3> {
        self.square(point, [0, 0]).next().filter(|_| !self.ends.contains(&point))
    }

    fn parts_of(&mut self, point: Vec3) -> Vec<Vec3> {
        self.square(point, self.strides().map(|stride| stride as i32 / 2)).collect()
    }

    fn long_steps(&self, [from, to]: [Vec3; 2]) -> u32 {
        let steps = super::steps_between([from, to], self.gaps[0] * self.stride);
        if self.level.can_walk_straight(from, to) { steps } else { 1 }
    }

    fn is_at_link(&self, point: Vec3) -> bool {
        self.links_from(point).next().is_some()
    }

    fn course(&self, _: &Level, _: Vec3, _: Vec3) -> Course {
        Course::Straight
    }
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
