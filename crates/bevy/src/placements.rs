//! Where entities are now. `GlobalTransform` is a frame behind in `FixedUpdate`.

use bevy_ecs::entity::EntityHashMap;
use bevy_ecs::prelude::*;
use bevy_ecs::schedule::ScheduleConfigs;
use bevy_ecs::system::{ScheduleSystem, SystemParam};
use bevy_transform::prelude::{GlobalTransform, Transform};

use crate::{Actor, Hurt, MakeNoise};

/// The transform and the parent of each entity that a placement needs and that no query sees: one
/// that is `Disabled`, or has a disabling component of the game's own.
#[derive(Resource, Default)]
pub(crate) struct HiddenEntities(EntityHashMap<(Transform, Option<Entity>)>);

/// Runs before each set of systems that take [`Placements`].
pub(crate) fn note_hidden_entities() -> ScheduleConfigs<ScheduleSystem> {
    let keep = |In(found), mut hidden: ResMut<HiddenEntities>| *hidden = found;
    find_hidden_entities.pipe(keep).into_configs()
}

/// A query must name each disabling component that it allows, so this asks the world itself.
fn find_hidden_entities(
    world: &World,
    visible: Query<(), With<Transform>>,
    parented_actors: Query<&ChildOf, With<Actor>>,
    mut noises: MessageReader<MakeNoise>,
    mut blows: MessageReader<Hurt>,
) -> HiddenEntities {
    let parent_of = |entity: &Entity| world.get(*entity).map(ChildOf::parent);
    let sources = noises.read().map(|noise| noise.by).chain(blows.read().map(|blow| blow.by));
    let starts = parented_actors.iter().map(|child| Some(child.parent())).chain(sources);
    let needed = starts.flat_map(|start| std::iter::successors(start, parent_of));
    let hidden = needed.filter(|&entity| !visible.contains(entity));
    let row = |entity| Some((entity, (*world.get(entity)?, parent_of(&entity))));
    HiddenEntities(hidden.filter_map(row).collect())
}

#[derive(SystemParam)]
pub(crate) struct Placements<'w, 's> {
    parents: Query<'w, 's, &'static ChildOf>,
    pub(crate) transforms: Query<'w, 's, &'static mut Transform>,
    hidden: Res<'w, HiddenEntities>,
}

impl Placements<'_, '_> {
    /// Where an entity's parent is.
    pub(crate) fn frame(&self, entity: Entity) -> GlobalTransform {
        let parent = self.parents.get(entity).ok().map(ChildOf::parent);
        let parent = parent.or_else(|| self.hidden.0.get(&entity)?.1);
        parent.and_then(|parent| self.of(parent)).unwrap_or_default()
    }

    pub(crate) fn of(&self, entity: Entity) -> Option<GlobalTransform> {
        let own = self.transforms.get(entity).ok();
        let own = own.or_else(|| Some(&self.hidden.0.get(&entity)?.0))?;
        Some(self.frame(entity) * *own)
    }
}
