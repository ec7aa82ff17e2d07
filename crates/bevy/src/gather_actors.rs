//! Components into commands.

use std::collections::BTreeSet;

use bevy_ecs::prelude::*;
use bevy_math::Vec3;
use earwitness::{ActorView, Command, InvalidNumber, World};
use earwitness_adapter::ActorSettings;

use crate::links::{Link, PositionAndFacing};
use crate::placements::Placements;
use crate::settings::{ComponentRefs, Components, settings_of};
use crate::{Actor, Listener, NoiseMaker, Perception, Space};

type Watched<'a> = (Ref<'a, Actor>, Option<Ref<'a, Listener>>, Option<Ref<'a, NoiseMaker>>);

/// Looking at who is there, unlike `RemovedComponents`, misses nothing in a frame with no tick.
pub(crate) fn departures(mut perception: ResMut<Perception>, actors: Query<&Actor>) {
    let Perception { game, links, .. } = &mut *perception;
    links.unlink_departed(|entity| Some(actors.get(entity).ok()?.id));
    for &id in links.departed.keys() {
        if game.world().actor(id).is_some() {
            game.queue(Command::remove(id));
        }
        game.forget_name(id);
    }
}

pub(crate) fn actors(
    mut perception: ResMut<Perception>,
    actors: Query<(Entity, Watched, Option<&Name>)>,
    placements: Placements,
    mut app: Commands,
    mut faulty: Local<BTreeSet<Entity>>,
) {
    let teleported = perception.given.iter().filter(|it| matches!(it, Command::Teleport { .. }));
    let teleported: BTreeSet<_> = teleported.filter_map(Command::actor).collect();
    let already_logged = std::mem::take(&mut *faulty);
    let mut fault = |entity, why: &dyn std::fmt::Display| {
        faulty.insert(entity);
        if !already_logged.contains(&entity) {
            log::error!("the actor {entity} cannot be kept up to date: {why}");
        }
    };
    for (entity, (actor, listener, maker), name) in &actors {
        let Perception { game, links, space, .. } = &mut *perception;
        let (world, commands) = game.world_and_queue();
        let Some(transform) = placements.of(entity) else { continue };
        let in_game =
            [transform.translation(), actor.facing.unwrap_or_else(|| space.facing(&transform))];
        let is_replacement = actor.id.is_some_and(|id| links.departed.contains_key(&id));
        let Some(link) = links.join(entity, actor.id, world) else {
            fault(entity, &"another entity has its id");
            continue;
        };
        link.is_displaced |= teleported.contains(&link.id);

        let optional_components = Some([listener.is_some(), maker.is_some()]);
        let is_edited = actor.is_changed()
            || listener.as_ref().is_some_and(Ref::is_changed)
            || maker.as_ref().is_some_and(Ref::is_changed);
        let is_still = link.in_game == in_game
            && !link.sent.as_ref().is_some_and(ActorSettings::has_own_speed);
        if is_still && !is_edited && link.optional_components == optional_components {
            continue;
        }
        let id = link.id;
        let is_new = link.sent.is_none();
        let body = world.actor(id).filter(|_| !is_replacement);
        let mut update = ActorUpdate { link, in_game, world, space: *space, commands };
        let refs = (&*actor, listener.as_deref(), maker.as_deref());
        let result = match body {
            Some(body) if is_new => update.adopt(body, refs, &mut app.entity(entity)),
            Some(body) => update.change(body, refs),
            None => update.spawn(refs),
        };
        if let Err(why) = &result {
            fault(entity, why);
        }
        link.optional_components = optional_components.filter(|_| result.is_ok());
        if let Some(name) = name.filter(|_| is_new) {
            perception.name(id, name);
        }
    }
    perception.is_gathered = true;
}

/// Makes the commands that bring the world up to date with one entity.
struct ActorUpdate<'a> {
    link: &'a mut Link,
    in_game: PositionAndFacing<Vec3>,
    world: &'a World,
    space: Space,
    commands: &'a mut Vec<Command>,
}

impl ActorUpdate<'_> {
    fn spawn(&mut self, refs: ComponentRefs<'_>) -> Result<(), InvalidNumber> {
        let wanted = settings_of(self.link.id, refs, self.world.rules())?;
        let [at, facing] = self.in_world()?;
        // One that a command has removed stays out. One that was refused tries again.
        if self.link.in_world.is_none() {
            let mut spawn = wanted.spawn.clone();
            spawn.at = at;
            spawn.facing = if refs.0.starts_unturned { earwitness::Vec3::ZERO } else { facing };
            self.link.asked = [Some(spawn.at), Some(spawn.facing)];
            self.commands.push(spawn.into());
            let spawned = wanted.spawned();
            wanted.changes_from(&spawned, self.commands);
            if wanted.pose != spawned.pose {
                self.pose(&wanted, at, None);
            }
        }
        self.note_sent(wanted);
        Ok(())
    }

    /// It is in a saved game, which decides its place and its components.
    fn adopt(
        &mut self,
        body: ActorView<'_>,
        refs: ComponentRefs<'_>,
        entity: &mut EntityCommands<'_>,
    ) -> Result<(), InvalidNumber> {
        let components = Components::of_body(body, self.world.rules(), refs);
        let wanted = settings_of(self.link.id, components.refs(), self.world.rules())?;
        components.insert_into(entity);
        // The light and the surface are the game's to say, whatever it said before the save.
        let level = self.world.level();
        let at = body.position();
        let light = wanted.pose.light.unwrap_or_else(|| level.light_at(at));
        let surface = wanted.pose.surface.unwrap_or_else(|| level.surface_at(at).id());
        if (light, surface, wanted.pose.concealment)
            != (body.light(), body.surface(), body.concealment())
        {
            self.pose(&wanted, at, None);
        }
        self.note_sent(wanted);
        self.link.is_displaced = true;
        Ok(())
    }

    fn change(
        &mut self,
        body: ActorView<'_>,
        refs: ComponentRefs<'_>,
    ) -> Result<(), InvalidNumber> {
        let wanted = settings_of(self.link.id, refs, self.world.rules())?;
        let [at, facing] = self.in_world()?;
        let sent = self.link.sent.take().unwrap_or_else(|| wanted.spawned());
        wanted.changes_from(&sent, self.commands);
        let has_moved = self.in_game[0] != self.link.in_game[0] && !self.link.is_displaced;
        let has_turned = self.in_game[1] != self.link.in_game[1];
        if has_moved || has_turned || wanted.has_own_speed() || wanted.pose != sent.pose {
            self.pose(
                &wanted,
                if has_moved { at } else { body.position() },
                has_turned.then_some(facing),
            );
        }
        self.note_sent(wanted);
        Ok(())
    }

    fn pose(
        &mut self,
        wanted: &ActorSettings,
        at: earwitness::Vec3,
        facing: Option<earwitness::Vec3>,
    ) {
        let mut pose = wanted.pose;
        pose.at = at;
        pose.facing = facing;
        self.commands.push(pose.into());
        self.link.asked = [Some(at), facing.or(self.link.asked[1])];
    }

    fn note_sent(&mut self, settings: ActorSettings) {
        self.link.sent = Some(settings);
        self.link.in_game = self.in_game;
    }

    fn in_world(&self) -> Result<PositionAndFacing<earwitness::Vec3>, InvalidNumber> {
        let [at, facing] = self.in_game.map(|vector| self.space.to_world(vector));
        Ok([at?, facing?.flat().normalized()])
    }
}
