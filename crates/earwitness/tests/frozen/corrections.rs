//! Where each frozen replay that no longer verifies first differs, and why.

use earwitness::internal::Nav;
use earwitness::*;
use earwitness_level::internal::Planner;

use self::Correction::*;

pub(crate) const FIRST_DIFFERENCES: &[(&str, Tick, Correction)] = &[
    ("format-1/maze", 76, FarRoute),
    ("format-1/seed-262", 95, LastNoise),
    ("format-1/seed-334", 16, LastNoise),
    ("format-1/seed-414", 128, Stairs),
    ("format-1/seed-461", 7, BlowThroughWall),
    ("format-1/seed-466", 17, BlowThroughWall),
    ("format-1/seed-471", 8, BlowThroughWall),
    ("format-1/seed-493", 119, LastNoise),
];

/// Those of rules version 2.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Correction {
    /// A noise on the tick of its owner's removal is no longer refused for that.
    LastNoise,
    /// A hunter goes up the stairs to a point on them.
    Stairs,
    /// A wall shelters a body that an attack overlaps.
    BlowThroughWall,
    /// A route too long to plan in one tick is planned a stretch at a time.
    FarRoute,
}

impl Correction {
    /// Whether the tick just played is one that it applies to.
    pub(crate) fn is_met(self, playback: &Playback<'_>) -> bool {
        let world = playback.world();
        let commands = playback.commands();
        let hunters_in = |state| {
            world.actors().filter_map(|it| it.mind()).filter(move |it| it.state() == Some(state))
        };
        match self {
            LastNoise => commands.iter().any(|command| {
                matches!(command, Command::Emit(Emit { owner: Some(owner), .. })
                    if commands.contains(&Command::remove(*owner)))
            }),
            Stairs => hunters_in(State::Investigating)
                .filter_map(|it| it.belief())
                .any(|it| Nav::of(world.level()).onto_stairs(it.point, it.uncertainty).is_some()),
            FarRoute => world.actors().any(|actor| {
                let hunt = actor.mind().filter(|mind| mind.state() == Some(State::Investigating));
                hunt.and_then(|mind| mind.belief()).is_some_and(|belief| {
                    let mut planner = Planner::default();
                    planner.plan(world.level(), actor.position(), belief.point, 512).is_none()
                })
            }),
            BlowThroughWall => hunters_in(State::Attacking).any(|mind| {
                world.actors().any(|body| {
                    let (at, radius) = (body.position(), body.radius());
                    mind.strike().unwrap().overlaps(at, radius) && !mind.would_hit(at, radius)
                })
            }),
        }
    }
}
