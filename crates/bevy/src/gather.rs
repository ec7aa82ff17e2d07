//! Components into commands.

use std::collections::BTreeSet;

use bevy_ecs::prelude::*;
use bevy_math::Vec3;
use earwitness::{ActorView, Command, InvalidNumber, World};

use crate::links::{Link, Stand};
use crate::space::Placements;
use crate::told::{Outfit, Parts, Told};
use crate::{Actor, Listener, NoiseMaker, Perception, Space};

type Watched<'a> = (Ref<'a, Actor>, Option<Ref<'a, Listener>>, Option<Ref<'a, NoiseMaker>>);

/// Looking at who is there, unlike `RemovedComponents`, misses nothing in a frame with no tick.
pub(crate) fn departures(mut perception: ResMut<Perception>, actors: Query<&Actor>) {
    let Perception { world, links, commands, names, .. } = &mut *perception;
    links.sweep(|entity| Some(actors.get(entity).ok()?.id));
    for &id in links.departed.keys() {
        commands.extend(world.actor(id).map(|_| Command::remove(id)));
        names.remove(id);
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
        let Perception { world, links, commands, space, .. } = &mut *perception;
        let Some(transform) = placements.of(entity) else { continue };
        let in_game =
            [transform.translation(), actor.facing.unwrap_or_else(|| space.facing(&transform))];
        let is_replacement = actor.id.is_some_and(|id| links.departed.contains_key(&id));
        let Some(link) = links.join(entity, actor.id, world) else {
            fault(entity, &"another entity has its id");
            continue;
        };
        link.is_displaced |= teleported.contains(&link.id);

        let shape = Some([listener.is_some(), maker.is_some()]);
        let is_edited = actor.is_changed()
            || listener.as_ref().is_some_and(Ref::is_changed)
            || maker.as_ref().is_some_and(Ref::is_changed);
        let is_still =
            link.in_game == in_game && !link.told.as_ref().is_some_and(Told::is_striding);
        if is_still && !is_edited && link.shape == shape {
            continue;
        }
        let (id, is_new) = (link.id, link.told.is_none());
        let body = world.actor(id).filter(|_| !is_replacement);
        let mut entrant = Entrant { link, in_game, world, space: *space, commands };
        let parts = (&*actor, listener.as_deref(), maker.as_deref());
        let told = match body {
            Some(body) if is_new => entrant.adopt(body, parts, &mut app.entity(entity)),
            Some(body) => entrant.update(body, parts),
            None => entrant.spawn(parts),
        };
        link.shape = shape.filter(|_| told.inspect_err(|why| fault(entity, why)).is_ok());
        if let Some(name) = name.filter(|_| is_new) {
            perception.name(id, name);
        }
    }
    perception.is_gathered = true;
}

/// An entity that may have news for the world.
struct Entrant<'a> {
    link: &'a mut Link,
    in_game: Stand<Vec3>,
    world: &'a World,
    space: Space,
    commands: &'a mut Vec<Command>,
}

impl Entrant<'_> {
    fn spawn(&mut self, parts: Parts<'_>) -> Result<(), InvalidNumber> {
        let (wanted, [at, facing]) =
            (Told::of(self.link.id, parts, self.world.rules())?, self.in_world()?);
        // One that a command has removed stays out. One that was refused tries again.
        if self.link.in_world.is_none() {
            let mut spawn = wanted.spawn.clone();
            spawn.at = at;
            spawn.facing = if parts.0.starts_unturned { earwitness::Vec3::ZERO } else { facing };
            self.link.asked = [Some(spawn.at), Some(spawn.facing)];
            self.commands.push(spawn.into());
            let spawned = wanted.spawned();
            wanted.changes_from(&spawned, self.commands);
            if wanted.pose != spawned.pose {
                self.pose(&wanted, at, None);
            }
        }
        (self.link.told, self.link.in_game) = (Some(wanted), self.in_game);
        Ok(())
    }

    /// It is in a saved game, which decides its place and its components.
    fn adopt(
        &mut self,
        body: ActorView<'_>,
        parts: Parts<'_>,
        entity: &mut EntityCommands<'_>,
    ) -> Result<(), InvalidNumber> {
        let outfit = Outfit::of_body(body, self.world.rules(), parts);
        let wanted = Told::of(self.link.id, outfit.parts(), self.world.rules())?;
        outfit.put_on(entity);
        // The light and the surface are the game's to say, whatever it said before the save.
        let (level, at) = (self.world.level(), body.position());
        let light = wanted.pose.light.unwrap_or_else(|| level.light_at(at));
        let surface = wanted.pose.surface.unwrap_or_else(|| level.surface_at(at).id());
        if (light, surface, wanted.pose.concealment)
            != (body.light(), body.surface(), body.concealment())
        {
            self.pose(&wanted, at, None);
        }
        (self.link.told, self.link.in_game) = (Some(wanted), self.in_game);
        self.link.is_displaced = true;
        Ok(())
    }

    fn update(&mut self, body: ActorView<'_>, parts: Parts<'_>) -> Result<(), InvalidNumber> {
        let (wanted, [at, facing]) =
            (Told::of(self.link.id, parts, self.world.rules())?, self.in_world()?);
        let told = self.link.told.take().unwrap_or_else(|| wanted.spawned());
        wanted.changes_from(&told, self.commands);
        let has_moved = self.in_game[0] != self.link.in_game[0] && !self.link.is_displaced;
        let has_turned = self.in_game[1] != self.link.in_game[1];
        if has_moved || has_turned || wanted.is_striding() || wanted.pose != told.pose {
            self.pose(
                &wanted,
                if has_moved { at } else { body.position() },
                has_turned.then_some(facing),
            );
        }
        (self.link.told, self.link.in_game) = (Some(wanted), self.in_game);
        Ok(())
    }

    fn pose(&mut self, wanted: &Told, at: earwitness::Vec3, facing: Option<earwitness::Vec3>) {
        let mut pose = wanted.pose;
        (pose.at, pose.facing) = (at, facing);
        self.commands.push(pose.into());
        self.link.asked = [Some(at), facing.or(self.link.asked[1])];
    }

    fn in_world(&self) -> Result<Stand<earwitness::Vec3>, InvalidNumber> {
        let [at, facing] = self.in_game.map(|vector| self.space.to_world(vector));
        Ok([at?, facing?.flat().normalized()])
    }
}
