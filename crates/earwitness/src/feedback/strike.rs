//! The ground that an attack hits, once walls have had their say.

use alloc::vec;
use alloc::vec::Vec;

use earwitness_behaviour::Strike;
use earwitness_behaviour::internal::Blow;
use earwitness_core::{Scalar, Vec3};
use earwitness_level::Level;
use earwitness_level::internal::{Nav, is_in_wall, is_open_to_blow, out_of_wall};

use super::Form;
use super::draw::swept;
use super::footing::footing;
use super::rays::{Ray, convex_pieces, fan, slivers, sweep};
use crate::MindView;

/// A ray's end is found to one part in two to this power.
const HALVINGS: u32 = 13;
/// Ground this near the height of a strike is level with it.
const FLUSH: Scalar = Scalar::ratio(1, 64);
/// A ray in a mesh is tried in steps of this length, and in at most so many.
const SHADOW_STEP: Scalar = Scalar::ratio(1, 8);
const MOST_SHADOW_STEPS: i32 = 64;
const MOST_SPANS: usize = 4;
const QUARTER_TURN: Scalar = Scalar::from_int(90);

impl MindView<'_> {
    /// Whether its attack, from lock until it ends, would hit a round body that stayed at a point.
    /// Only the level shelters a body here: a game's own [`Geometry`](crate::Geometry) is not asked.
    pub fn would_hit(&self, position: Vec3, radius: Scalar) -> bool {
        let level = self.world.level();
        let Some(mut blow) = self.blow() else { return false };
        if let Some(start) = blow.part.from {
            blow.hunter = position.nearest_on(start, blow.part.point);
        }
        blow.hits(position, radius, level, |from, to| is_open_to_blow(level, from, to, blow.clears))
    }

    /// The ground on which [`would_hit`](Self::would_hit) holds, for drawing a warning. In the open
    /// it is one circle or capsule. Cut by walls, it is any number of fans that do not overlap.
    pub fn strike_ground(&self) -> Vec<Form> {
        let Some(blow @ Blow { whole, part, .. }) = self.blow() else { return Vec::new() };
        let level = self.world.level();
        let mut ground = Ground {
            level,
            strike: part,
            run: whole.from.filter(|_| level.is_mesh()).map(|start| [start, whole.point]),
            clears: blow.clears,
            is_cut: part != whole,
            span: 0,
            spans: 1,
            is_ragged: false,
        };
        let outline = |ground: &mut Ground<'_>| match part.from {
            _ if !level.has_map() => Vec::new(),
            Some(start) => ground.of_charge(start),
            None => {
                let source = blow.source(|from, to| is_open_to_blow(level, from, to, blow.clears));
                ground.of_circle(out_of_wall(level, source, blow.clears))
            }
        };
        let mut pieces = Vec::new();
        while ground.span < ground.spans.min(MOST_SPANS) {
            pieces.extend(outline(&mut ground));
            ground.span += 1;
            ground.is_ragged = true;
        }
        let has_area = |points: &Vec<Vec3>| points.iter().any(|&it| it != points[0]);
        match ground.is_cut {
            true => {
                pieces.into_iter().filter(has_area).map(|points| Form::Fan { points }).collect()
            }
            false => vec![swept(whole.from, whole.point, whole.radius)],
        }
    }

    /// Its attack, with a charge ended where its way is now shut.
    fn blow(&self) -> Option<Blow> {
        let level = self.world.level();
        let whole = self.strike()?;
        let hunter = self.world.actor(self.npc.id())?.position();
        let mut blow = Blow::new(whole, hunter, self.profile().hunter.as_ref()?);
        let Some(start) = whole.from else { return Some(blow) };
        let reached = hunter.nearest_on(start, whole.point);
        let is_open =
            |to| level.can_walk_straight(reached, to) || level.can_walk_straight(start, to);
        blow.part.point = last_where(reached, whole.point, is_open);
        Some(blow)
    }
}

struct Ground<'a> {
    level: &'a Level,
    strike: Strike,
    /// The whole line of a charge in a mesh. What it hits is open to that too, even past where it stops.
    run: Option<[Vec3; 2]>,
    clears: Scalar,
    /// Whether any of it has been found sheltered.
    is_cut: bool,
    /// Which span of each ray is being outlined. A ray has more than one if it passes sheltered
    /// ground and then hits more, such as a ramp behind a low wall.
    span: usize,
    /// The most that a ray has been found to have.
    spans: usize,
    /// Whether the spans can start anywhere along their rays: later ones, or those of a shot that
    /// comes down over a wall.
    is_ragged: bool,
}

impl Ground<'_> {
    fn of_circle(&mut self, source: Vec3) -> Vec<Vec<Vec3>> {
        let Strike { point, radius, .. } = self.strike;
        let hub = Vec3 { y: point.y, ..source };
        let distance = hub.distance(point);
        let ahead = direction(point - hub);
        if distance <= radius {
            let rays = self.sweep(radius * 6.into(), |ground, share| {
                let way = ahead.turned(QUARTER_TURN * 4.into() * share);
                let middle = way.dot(point - hub);
                let half = other_side(radius, other_side(distance, middle));
                ground.cast(source, [hub, hub + way * (middle + half)])
            });
            return self.outlines(Some(hub), &rays);
        }
        let rays = self.sweep(radius * 3.into(), |ground, share| {
            let degrees = (-QUARTER_TURN).lerp(QUARTER_TURN, share);
            let sine = radius * degrees.sin_degrees() / distance;
            let cosine = other_side(Scalar::ONE, sine);
            let way = ahead * cosine + ahead.across() * sine;
            let half = radius * degrees.cos_degrees();
            ground.cast(source, [-half, half].map(|it| hub + way * (distance * cosine + it)))
        });
        self.outlines(None, &rays)
    }

    fn of_charge(&mut self, start: Vec3) -> Vec<Vec<Vec3>> {
        let Strike { point: end, radius, .. } = self.strike;
        let ahead = direction(end - start) * radius;
        let mut pieces = Vec::new();
        for (hub, outward) in [(start, -ahead), (end, ahead)] {
            let rays = self.sweep(radius * 3.into(), |ground, share| {
                let way = outward.turned((-QUARTER_TURN).lerp(QUARTER_TURN, share));
                ground.cast(hub, [hub, hub + way])
            });
            pieces.extend(self.outlines(Some(hub), &rays));
            let rays = self.sweep(start.distance(end), |ground, share| {
                let passing = start.lerp(end, share);
                ground.cast(passing, [passing, passing + outward.across()])
            });
            pieces.extend(self.outlines(None, &rays));
        }
        pieces
    }

    /// `hub` is where the rays were all cast from, if they were.
    fn outlines(&self, hub: Option<Vec3>, rays: &[Option<Ray>]) -> Vec<Vec<Vec3>> {
        match hub {
            _ if self.is_ragged => slivers(rays),
            Some(hub) => vec![fan(hub, rays)],
            None => convex_pieces(rays),
        }
    }

    /// Rays over `metres` of rim, near enough together to find every cell.
    fn sweep(
        &mut self,
        metres: Scalar,
        cast: impl Fn(&mut Self, Scalar) -> Option<Ray>,
    ) -> Vec<Option<Ray>> {
        let gaps = (metres * 2.into() / self.level.plan().cell).ceil().clamp(24, 256);
        if !self.is_ragged {
            let rays = sweep(gaps as u32, 1..2, |share| cast(self, share));
            if !self.is_ragged {
                return rays;
            }
        }
        // The near ends have corners to find too.
        sweep(gaps as u32, 0..2, |share| cast(self, share))
    }

    /// The part of a stretch that a blow from `source` gets to.
    fn cast(&mut self, source: Vec3, [near, far]: Ray) -> Option<Ray> {
        let Self { level, strike, run, clears, .. } = *self;
        // A charge may pass through a solid that can be walked through.
        let is_immersed = is_in_wall(level, source, clears);
        let nearest = |at: Vec3| at.nearest_on(strike.from.unwrap_or(strike.point), strike.point);
        let on_ground = |on_plane| footing(level, nearest(on_plane), on_plane);
        let is_flush = |on_plane: Vec3, point: Vec3| (point.y - on_plane.y).abs() < FLUSH;
        let is_open = |from, to| is_open_to_blow(level, from, to, clears);
        let is_hit = |on_plane: Vec3| {
            let point = on_ground(on_plane);
            (is_flush(on_plane, point) || strike.overlaps(point, Scalar::ZERO))
                && (is_immersed || !is_in_wall(level, point, clears))
                && is_open(source, point)
                && run.is_none_or(|[start, end]| is_open(point.nearest_on(start, end), point))
                && !Nav::of(level).is_floor_between(nearest(on_plane), point)
        };
        // A shot through a stairwell or over a step can miss a stretch's near end, and hit beyond it.
        let tries = if source.y == near.y && !level.is_mesh() { 0 } else { 8 };
        let mut points = (0..=tries).map(|step| near.lerp(far, Scalar::ratio(step, 8)));
        let first = points.find(|&it| is_hit(it));
        // In a mesh, a line can pass over or under what shelters the ground before its end.
        let may_have_gaps = level.is_mesh();
        let ray = first.map(|first| {
            let last = may_have_gaps.then(|| steps([first, far]).rfind(|&it| is_hit(it))).flatten();
            [last_where(first, near, is_hit), last_where(last.unwrap_or(first), far, is_hit)]
        });
        let is_sheltered = |at| is_flush(at, on_ground(at)) && !is_hit(at);
        if let Some(spans) = ray.filter(|_| may_have_gaps).map(|ray| spans(ray, is_sheltered)) {
            self.spans = self.spans.max(spans.len());
            self.is_cut |= spans != [[near, far]];
            self.is_ragged |= spans[0][0] != near;
            return spans.get(self.span).copied();
        }
        self.is_cut |= ray != Some([near, far]);
        ray.filter(|_| self.span == 0)
    }
}

/// Points along a ray, near enough together to find a shadow. The last is its far end.
fn steps([near, far]: Ray) -> impl DoubleEndedIterator<Item = Vec3> {
    let count = (near.distance(far) / SHADOW_STEP).ceil().clamp(1, MOST_SHADOW_STEPS);
    (1..=count).map(move |step| near.lerp(far, Scalar::ratio(step, count as u32)))
}

/// The parts of a ray between its gaps. Neither of its ends is in one.
fn spans([near, far]: Ray, is_in_gap: impl Fn(Vec3) -> bool) -> Vec<Ray> {
    let edge = |outside, inside| last_where(outside, inside, |it| !is_in_gap(it));
    let mut ends = vec![near];
    let mut last = near;
    for point in steps([near, far]) {
        match (ends.len() % 2 == 0, is_in_gap(point)) {
            (false, true) => ends.push(edge(last, point)),
            (true, false) => ends.push(edge(point, last)),
            _ => {}
        }
        last = point;
    }
    ends.push(far);
    ends.as_chunks().0.to_vec()
}

/// The last point of a line up to which something holds.
fn last_where(mut from: Vec3, mut to: Vec3, holds: impl Fn(Vec3) -> bool) -> Vec3 {
    if holds(to) {
        return to;
    }
    for _ in 0..HALVINGS {
        let middle = from.lerp(to, Scalar::HALF);
        *(if holds(middle) { &mut from } else { &mut to }) = middle;
    }
    from
}

/// The level direction of an offset, or any if it has none.
fn direction(offset: Vec3) -> Vec3 {
    Some(offset.flat().normalized()).filter(|&it| it != Vec3::ZERO).unwrap_or(Vec3::ground(1, 0))
}

/// The third side of a right-angled triangle.
fn other_side(hypotenuse: Scalar, side: Scalar) -> Scalar {
    ((hypotenuse + side) * (hypotenuse - side)).max(Scalar::ZERO).sqrt()
}
