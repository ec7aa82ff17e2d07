//! Where a watcher would see somebody.

use earwitness_core::Vec3;
use earwitness_perception::Visibility;

use crate::senses::look;
use crate::space::Space;
use crate::{ActorView, Relation};

impl ActorView<'_> {
    /// What this NPC would make of `target`, if that stood `at` a point in its present stance and
    /// equipment. `None` if it would not be seen. Call it for each cell to show what is watched.
    ///
    /// It costs a ray or two, uses the level's own geometry and light, and changes nothing.
    pub fn would_see(&self, target: ActorView<'_>, at: Vec3) -> Option<Visibility> {
        let Self { world, body, .. } = *self;
        let is_hostile = world.relation(body.faction, target.faction()) == Relation::Hostile;
        let watcher = body.profile(&world.rules)?.watcher(body.position, body.facing)?;
        if !is_hostile || body.is_senseless {
            return None;
        }
        // The target may be of another world, whose stances these rules need not have.
        world.rules.stance(target.stance())?;
        let figure = target.body.figure_at(at, &world.rules, world.last_tick());
        let sighted = look(Space::of(world.level()), &watcher, &figure).ok()?;
        Some(watcher.visibility(&sighted.appearance)).filter(Visibility::is_seen)
    }
}
