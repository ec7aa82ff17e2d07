//! Where a watcher would see somebody.

use earwitness_core::Vec3;
use earwitness_perception::{Giveaway, Visibility};

use crate::senses::look;
use crate::space::Space;
use crate::state::{Disguised, Onlooker};
use crate::{ActorView, Relation};

impl ActorView<'_> {
    /// What this NPC would make of `target`, if that stood `at` a point in its present stance and
    /// equipment. `None` if it would not be seen, or taken for a friend.
    /// Call it for each cell to show what is watched.
    ///
    /// It costs a ray or two, uses the level's own geometry and light, and changes nothing.
    pub fn would_see(&self, target: ActorView<'_>, at: Vec3) -> Option<Visibility> {
        let Self { world, body, .. } = *self;
        let is_hostile = world.relation(body.faction, target.faction()) == Relation::Hostile;
        let watcher = body.watcher_at(body.position, body.facing, &world.rules)?;
        if !is_hostile || body.is_senseless {
            return None;
        }
        // The target may be of another world, whose stances these rules need not have.
        world.rules.stance(target.stance())?;
        if self.judge_disguise(target, at) == Some(Ok(())) {
            return None;
        }
        let figure = target.body.figure_at(at, &world.rules, world.last_tick());
        let sighted = look(Space::of(world.level()), &watcher, &figure).ok()?;
        Some(watcher.visibility(&sighted.appearance)).filter(Visibility::is_seen)
    }

    /// Whether `target`'s disguise would fool this NPC, if it were seen `at` a point behaving as it is
    /// now, or else why not. `None` if it has no disguise, or this is no NPC.
    pub fn judge_disguise(&self, target: ActorView<'_>, at: Vec3) -> Option<Result<(), Giveaway>> {
        let Self { world, body, .. } = *self;
        let rules = &world.rules;
        rules.stance(target.stance())?;
        let disguised =
            Disguised::of(target.body, &target.world.state.loads, rules, world.last_tick())?;
        let profile = body.profile(rules)?;
        let onlooker =
            Onlooker { id: body.id(), faction: body.faction, position: body.position, profile };
        Some(disguised.fools(onlooker, at, rules, &world.state.ledger))
    }
}
