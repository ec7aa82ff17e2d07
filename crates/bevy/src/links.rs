//! Which entity is which actor.

use std::collections::BTreeMap;

use bevy_ecs::entity::{Entity, EntityHashMap};
use bevy_math::Vec3;
use earwitness::{ActorId, World};

use earwitness_adapter::ActorSettings;

pub(crate) type PositionAndFacing<Vector> = [Vector; 2];

#[derive(Debug, Default)]
pub(crate) struct Links {
    pub(crate) by_entity: EntityHashMap<Link>,
    pub(crate) entities: BTreeMap<ActorId, Entity>,
    /// Those that left on this tick, whose last events and noises are still to come.
    pub(crate) departed: BTreeMap<ActorId, Entity>,
}

#[derive(Debug, Default)]
pub(crate) struct Link {
    pub(crate) id: ActorId,
    /// What its [`Actor`](crate::Actor) gave as its id.
    asked_id: Option<ActorId>,
    /// `None` until the world has been sent its settings.
    pub(crate) sent: Option<ActorSettings>,
    /// Which optional components `sent` was made from. `None` if it must be made again.
    pub(crate) optional_components: Option<[bool; 2]>,
    /// Where it was in the game when the two last agreed. Comparing with this keeps a hunter's own
    /// move, rounded to floats, from coming back as the game's.
    pub(crate) in_game: PositionAndFacing<Vec3>,
    /// Where it was in the world after the last tick. `None` until it has been there for one.
    pub(crate) in_world: Option<PositionAndFacing<earwitness::Vec3>>,
    /// Where the game has asked for it to be on this tick.
    pub(crate) asked: PositionAndFacing<Option<earwitness::Vec3>>,
    /// Whether its `Transform` must go where the world has it, moved or not.
    pub(crate) is_displaced: bool,
}

impl Links {
    /// The link of an entity, made if need be. `None` if another entity has the id that it asks for.
    pub(crate) fn join(
        &mut self,
        entity: Entity,
        asked_id: Option<ActorId>,
        world: &World,
    ) -> Option<&mut Link> {
        if !self.by_entity.contains_key(&entity) {
            // A saved game may hold an id that was some other entity's then.
            let is_free =
                |id: &ActorId| !self.entities.contains_key(id) && world.actor(*id).is_none();
            let id = asked_id.or_else(|| (entity.to_bits()..).map(ActorId::new).find(is_free))?;
            if *self.entities.entry(id).or_insert(entity) != entity {
                return None;
            }
            self.by_entity.insert(entity, Link { id, asked_id, ..Link::default() });
        }
        self.by_entity.get_mut(&entity)
    }

    /// The actor that an entity was, if it left on this tick.
    pub(crate) fn departed_id(&self, entity: Entity) -> Option<ActorId> {
        self.departed.iter().find(|row| *row.1 == entity).map(|row| *row.0)
    }

    /// Unlinks each entity that is no actor now, or asks for another id.
    pub(crate) fn unlink_departed(&mut self, asked_id: impl Fn(Entity) -> Option<Option<ActorId>>) {
        let gone =
            self.by_entity.extract_if(|&entity, link| asked_id(entity) != Some(link.asked_id));
        self.departed = gone.map(|(entity, link)| (link.id, entity)).collect();
        for id in self.departed.keys() {
            self.entities.remove(id);
        }
    }
}
