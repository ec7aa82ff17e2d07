//! Walkers, held against the triangles.

use std::collections::BTreeSet;

use earwitness::internal::Nav;
use earwitness::{BodySize, Command, Level, Load, Profile, Route, Scalar, Vec3};

use super::triangles::Triangles;
use super::up;
use crate::check::{Checked, Trial};
use crate::random;

/// Less than any body is wide, so that a step round a corner does not cut it.
pub(crate) const STRIDE: Scalar = Scalar::ratio(1, 5);
/// The side of the cells in which the ground is measured, and so the widest crack that is walked over.
const CELL: Scalar = Scalar::ratio(1, 8);
const ON_SURFACE: Scalar = Scalar::ratio(1, 50);
const ON_RISER: Scalar = Scalar::ratio(1, 200);
/// How far feet may sink into what they stand on.
const SUNK: Scalar = Scalar::ratio(1, 4);
/// How far from a link's end the ground that it joins can be.
const LINK_REACH: Scalar = Scalar::ratio(21, 10);

/// The triangles that a walker meets, as the doors and pieces stand.
pub(crate) struct Terrain<'a> {
    level: &'a Level,
    solid: Triangles,
    obstacles: Triangles,
}

impl<'a> Terrain<'a> {
    pub(crate) fn of(level: &'a Level) -> Self {
        let solid = Triangles::of(level, |it| it.solid);
        Self { level, solid, obstacles: Triangles::of(level, |it| it.solid || !it.walkable) }
    }

    /// What is wrong with a short step, unless it is along a link.
    pub(crate) fn fault(&self, size: &BodySize, from: Vec3, to: Vec3) -> Option<&'static str> {
        let fault = || match self.is_walled(size, from, to) {
            true => Some("goes through a wall"),
            false => self.fault_at(size, to),
        };
        fault().filter(|_| !self.is_on_link(size, from) && !self.is_on_link(size, to))
    }

    /// Takes a route a short step at a time. It gives the metres, or the first fault and its place.
    fn follow(&self, size: &BodySize, start: Vec3, route: &Route) -> Result<Scalar, String> {
        let nav = Nav::of(self.level).for_size(size);
        let mut at = start;
        let mut metres = Scalar::ZERO;
        for (index, &corner) in route.waypoints.iter().enumerate() {
            metres += nav.leg_length(at, corner);
            let is_link = nav.takes_link(at, corner);
            let is_goal = index + 1 == route.waypoints.len();
            let end = if is_goal { self.ground_for(nav, at, corner) } else { corner };
            while !is_link && at != end {
                let next = nav.towards(at, end, STRIDE);
                if let Some(fault) = self.fault(size, at, next) {
                    return Err(format!("it {fault} from {at:?} to {next:?}"));
                }
                at = next;
            }
            at = corner;
        }
        Ok(metres)
    }

    /// A goal may be a little above the ground, or sunk into it, even right through a thin slab.
    fn ground_for(&self, nav: Nav<'_>, from: Vec3, goal: Vec3) -> Vec3 {
        let below = self.level.ground_below(goal);
        let is_aloft = below.is_none_or(|below| goal.y - below.y > SUNK);
        let is_sunk = is_aloft && self.solid.cut(goal, goal + up(SUNK));
        if is_sunk { nav.step_to(from, goal) } else { below.unwrap_or(goal) }
    }

    fn fault_at(&self, size: &BodySize, feet: Vec3) -> Option<&'static str> {
        let knee = size.step.max(CELL + CELL).min(size.height * Scalar::HALF) + CELL;
        let head = (size.height - CELL).max(knee);
        let has_surface =
            |at: Vec3, within| self.solid.come_within(3, at + up(within), at - up(within));
        let around = [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)];
        let is_over_crack = || {
            // With no slack, since the very rim of a crack may count either way.
            !self.solid.cut(feet + up(knee - CELL), feet - up(knee - CELL))
                && around.iter().any(|&(x, z)| has_surface(feet + Vec3::ground(x, z) * CELL, knee))
        };
        // Snapping tilts the risers of a turned stair, and feet can land on one.
        let is_on_riser = || {
            let across = [Vec3::ground(1, 0), Vec3::ground(0, 1)].map(|way| way * ON_RISER);
            across.into_iter().any(|way| self.solid.come_within(3, feet - way, feet + way))
                && has_surface(feet, knee)
        };
        if !has_surface(feet, ON_SURFACE) && !is_over_crack() && !is_on_riser() {
            return Some("is off the ground");
        }
        self.obstacles.cut(feet + up(knee), feet + up(head)).then_some("has no room")
    }

    fn is_walled(&self, size: &BodySize, from: Vec3, to: Vec3) -> bool {
        let chest = up(size.height * Scalar::ratio(4, 5));
        self.obstacles.separate(from + chest, to + chest)
    }

    fn is_on_link(&self, size: &BodySize, point: Vec3) -> bool {
        let mut links = self.level.plan().mesh.iter().flat_map(|mesh| &mesh.links);
        links.any(|link| {
            let is_by_end = [link.from, link.to].iter().any(|end| end.is_within(LINK_REACH, point));
            let is_on_line = point.is_within(CELL, point.nearest_on(link.from, link.to));
            let nav = Nav::of(self.level).for_size(size);
            let is_stepping_off = || {
                nav.is_on_stairs(point)
                    || [link.from, link.to].iter().any(|&end| nav.takes_link(point, end))
            };
            link.walkable && (is_on_line || is_by_end && is_stepping_off())
        })
    }
}

/// A hunter that the engine moves stays on the ground, with room for its body, and gets to the other
/// side of a wall only if it had the time to go round.
pub(crate) fn hunters_keep_out_of_walls(trial: &mut Trial<'_>) -> Checked {
    // Those on their way out of a place with no footing, which may lead through air and walls.
    let mut stranded = BTreeSet::new();
    let mut terrain = Terrain::of(trial.episode.start.level());
    for (before, moment) in trial.episode.steps() {
        let level = moment.after.level();
        let has_changed = Nav::of(level).version() != Nav::of(before.level()).version();
        if has_changed {
            terrain = Terrain::of(level);
        }
        for actor in moment.after.actors() {
            let id = actor.id();
            let Some(profile) = actor.mind().map(|mind| mind.profile()) else { continue };
            let Some(hunter) = profile.hunter else { continue };
            // It can take its first step on the tick of its spawn.
            let spawned_at = || {
                moment.commands.iter().find_map(|command| match command {
                    Command::Spawn(spawn) if spawn.actor == id => Some(spawn.at),
                    _ => None,
                })
            };
            let Some(from) = before.actor(id).map(|it| it.position()).or_else(spawned_at) else {
                continue;
            };
            let to = actor.position();
            let size = &hunter.size;
            let nav = Nav::of(level).for_size(size);
            if nav.grounds_at(from.x, from.z).iter().any(|it| it.is_within(ON_SURFACE, from)) {
                stranded.remove(&id);
            } else if !nav.can_walk_straight(from, from) || terrain.fault_at(size, from).is_some() {
                stranded.insert(id);
            }
            let is_own_move = moment.commands.iter().all(|command| command.actor() != Some(id))
                && [before, &moment.after].iter().all(|it| it.carrier_of(Load::Body(id)).is_none());
            if from == to || !is_own_move || has_changed || stranded.contains(&id) {
                continue;
            }
            let stride = before.tick_rate().each_tick(top_speed(profile));
            let went_round = || {
                let route = nav.route(from, to);
                let walk = terrain.follow(size, from, &route);
                route.reaches_goal && walk.is_ok_and(|metres| metres <= stride + Scalar::HALF)
            };
            let fault = terrain.fault(size, from, to);
            let holds = fault.is_none() || terrain.fault(size, to, to).is_none() && went_round();
            let fault = fault.unwrap_or_default();
            ensure!(trial, moment.tick, holds, "{id:?} {fault}: {from:?} to {to:?}, {size:?}");
        }
    }
    Ok(())
}

fn top_speed(profile: &Profile) -> Scalar {
    let hunter = profile.hunter.unwrap_or_default();
    let gaits = [hunter.walk_speed, hunter.wary_speed, hunter.search.speed].into_iter().flatten();
    let factor = profile.when.iter().map(|row| row.speed).fold(Scalar::ONE, Scalar::max);
    gaits.fold(hunter.speed, Scalar::max) * factor
}

/// For each of the episode's sizes of body.
pub(crate) fn routes_keep_to_the_ground(trial: &mut Trial<'_>) -> Checked {
    for _ in 0..trial.samples(25) {
        let dice = &mut trial.dice;
        let world = trial.episode.excerpt(dice, 0).0;
        let level = world.level();
        let hunter = dice.any(&world.rules().profiles).and_then(|profile| profile.hunter);
        let size = hunter.unwrap_or_default().size;
        let nav = Nav::of(level).for_size(&size);
        let [near, goal] = [(); 2].map(|()| random::point(dice, level));
        let Some(&start) = dice.any(&nav.grounds_at(near.x, near.z)) else { continue };
        let walk = Terrain::of(level).follow(&size, start, &nav.route(start, goal));
        ensure!(trial, world.tick(), walk.is_ok(), "{size:?}, {start:?} to {goal:?}: {walk:?}");
    }
    Ok(())
}
