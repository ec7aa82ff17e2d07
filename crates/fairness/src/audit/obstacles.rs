//! What keeps a patroller from a stop.

use earwitness::internal::Nav;
use earwitness::{BodySize, Level, Scalar, Vec3};
use earwitness_text::{brief, brief_point};

use super::ground::CROUCHED;
use super::stage::{Npc, Stage};

/// In a mesh, a walk that ends this near a stop, in metres, has got to it.
const BESIDE: Scalar = Scalar::HALF;
/// The limits of a body's numbers.
const STEEPEST_DEGREES: Scalar = Scalar::from_int(60);
const THINNEST: Scalar = Scalar::ratio(15, 100);

pub(super) fn has_way(nav: Nav<'_>, from: Vec3, to: Vec3) -> bool {
    let level = nav.level();
    let is_there = |&end: &Vec3| match level.is_mesh() {
        true => end.is_within(BESIDE, to) && level.is_unobstructed(end, to),
        false => level.cell_at(end) == level.cell_at(to),
    };
    let route = nav.route(from, to);
    route.reaches_goal || route.waypoints.last().is_some_and(is_there)
}

/// Why it has no way to a stop.
pub(super) fn cause(stage: &Stage<'_>, npc: &Npc<'_>, stop: Vec3) -> String {
    let level = stage.opened(|_| true);
    let in_mesh = || piece(&level, npc, stop).or_else(|| size(&level, npc, stop));
    let cause = door(stage, &level, npc, stop).or_else(|| level.is_mesh().then(in_mesh)?);
    cause.unwrap_or_else(|| "there is no way there".to_owned())
}

/// A route as steps of no more than a length.
fn steps(nav: Nav<'_>, [from, to]: [Vec3; 2], length: Scalar) -> Vec<[Vec3; 2]> {
    let mut corners = nav.route(from, to).waypoints;
    corners.insert(0, from);
    let steps = corners.windows(2).flat_map(|leg| {
        let count = (leg[0].distance(leg[1]) / length).ceil().max(1);
        let place = move |step| leg[0].lerp(leg[1], Scalar::ratio(step, count as u32));
        (0..count).map(move |step| [place(step), place(step + 1)])
    });
    steps.collect()
}

fn door(stage: &Stage<'_>, opened: &Level, npc: &Npc<'_>, stop: Vec3) -> Option<String> {
    let nav = npc.nav(opened);
    let steps = steps(nav, [npc.spawn.at, stop], opened.plan().cell).into_iter();
    let mut doors = steps.filter_map(|[from, to]| opened.door(nav.door_across(from, to)?));
    let barrier = doors
        .find(|door| stage.level.is_open(door.id()) == Some(false) && !stage.can_open(npc, door));
    let name = &barrier.filter(|_| has_way(nav, npc.spawn.at, stop))?.name;
    Some(match npc.profile.hunter.is_some_and(|hunter| hunter.doors.is_some()) {
        true => format!("the door `{name}` is locked, and it has no key"),
        false => format!("the door `{name}` is shut, and it opens no doors"),
    })
}

fn piece(level: &Level, npc: &Npc<'_>, stop: Vec3) -> Option<String> {
    level.plan().pieces.iter().find_map(|piece| {
        let is_broken = level.is_broken(piece.id())?;
        let mut changed = level.clone();
        changed.set_broken(piece.id(), !is_broken);
        let state = if is_broken { "is broken" } else { "is in the way" };
        has_way(npc.nav(&changed), npc.spawn.at, stop)
            .then(|| format!("the piece `{}` {state}", piece.name))
    })
}

/// The first number of its body that, made more forgiving, gives it a way.
fn size(level: &Level, npc: &Npc<'_>, stop: Vec3) -> Option<String> {
    let own = *npc.size();
    let with = |change: fn(&mut BodySize)| {
        let mut size = own;
        change(&mut size);
        size
    };
    let tries = [
        (
            with(|it| it.slope_degrees = STEEPEST_DEGREES),
            format!("steeper than its `size.slope` of {} degrees", brief(own.slope_degrees)),
        ),
        (
            with(|it| it.height = it.height.min(CROUCHED)),
            format!("lower than its `size.height` of {} m", brief(own.height)),
        ),
        (
            with(|it| it.radius = THINNEST),
            format!("too narrow for its `size.radius` of {} m", brief(own.radius)),
        ),
        (
            with(|it| it.step = it.height * Scalar::HALF),
            format!("higher than its `size.step` of {} m", brief(own.step)),
        ),
    ];
    let post = npc.spawn.at;
    tries.into_iter().find_map(|(size, fault)| {
        let eased = Some(Nav::of(level).for_size(&size)).filter(|&it| has_way(it, post, stop))?;
        let steps = steps(eased, [post, stop], BESIDE);
        let first = steps.partition_point(|step| has_way(npc.nav(level), post, step[1]));
        let place = steps.get(first).map_or(stop, |step| step[0]);
        Some(format!("near {} the way is {fault}", brief_point(place)))
    })
}
