//! Where a watcher would see somebody.

use earwitness_core::Vec3;
use earwitness_perception::Visibility;

use crate::body::Body;
use crate::{ActorView, Relation};

impl ActorView<'_> {
    /// What this NPC would make of `target`, if that stood `at` a point in its present stance and
    /// equipment. `None` if it would not be seen. Call it for each cell to show what is watched.
    ///
    /// It costs a ray or two, uses the level's own geometry and light, and changes nothing.
    pub fn would_see(&self, target: ActorView<'_>, at: Vec3) -> Option<Visibility> {
        let (world, watcher) = (self.world, self.body);
        let is_hostile = world.relation(watcher.faction, target.faction()) == Relation::Hostile;
        let kind = &world.rules.kinds[usize::from(watcher.npc?.kind)];
        let (sight, eye) = kind.profile.sight.as_ref().zip(kind.eye.as_ref())?;
        if !is_hostile || watcher.is_senseless {
            return None;
        }
        let (level, rules) = (world.level(), &*world.rules);
        let view = sight.look(&eye.placed(watcher.position, watcher.facing), at, |from, to| {
            let height = rules.stance(target.stance())?.height;
            let shown =
                level.sight(level.raised(from, sight.eye_height), level.raised(to, height))?;
            let body = Body { position: at, light: None, ..*target.body };
            let mut seen = body.appearance(rules, level, world.last_tick());
            seen.exposure = seen.exposure * shown;
            Some(seen)
        });
        view.ok().filter(|view| view.glance().is_some())
    }
}
