//! The world, as a resource.

use std::io::{self, Write};
use std::sync::Arc;

use bevy_ecs::prelude::{Commands, Entity, EntityCommands, Name, Resource};
use bevy_transform::prelude::{GlobalTransform, Transform};
use earwitness::{
    ActorId, Command, Event, Geometry, LoadError, MindView, Names, Subscription, Vec3, Workers,
    World,
};
use earwitness_adapter::{Game, ReplayWriter};
use earwitness_scenario::Tuning;

use crate::links::Links;
use crate::settings::Components;
use crate::{Actor, PerceptionEvent, Space};

/// The world, and its ties to the app's entities.
#[derive(Resource)]
pub struct Perception {
    /// Its queue has the commands from components and messages.
    pub(crate) game: Game,
    pub(crate) space: Space,
    pub(crate) links: Links,
    /// From `give`. They are queued last, so that they can be about an actor who is only now spawning.
    pub(crate) given: Vec<Command>,
    /// Whether the entities have been looked at since the last step. A game may skip its own.
    pub(crate) is_gathered: bool,
    /// The events that have yet to become messages.
    pub(crate) unreported: Vec<PerceptionEvent>,
    recording: Option<ReplayWriter<Box<dyn Write + Send + Sync>>>,
}

impl Perception {
    pub(crate) fn new(world: World, space: Space) -> Self {
        Self {
            game: Game::new(world, Names::default()),
            space,
            links: Links::default(),
            given: Vec::new(),
            is_gathered: false,
            unreported: Vec::new(),
            recording: None,
        }
    }

    /// The world as of the last tick, for its hash, a saved game, feedback and explanations.
    pub fn world(&self) -> &World {
        self.game.world()
    }

    /// Chooses the kinds of event that become messages. Components are kept up to date either way.
    pub fn subscribe(&mut self, subscription: Subscription) {
        self.game.subscribe(subscription);
    }

    /// Lends threads to later ticks, such as [`TaskPoolWorkers`](crate::TaskPoolWorkers).
    pub fn set_workers(&mut self, workers: Option<Arc<dyn Workers>>) {
        self.game.set_workers(workers);
    }

    /// How the game's coordinates map to the world's.
    pub fn space(&self) -> Space {
        self.space
    }

    /// The actor that an entity is, from the first tick after it was spawned.
    pub fn actor_of(&self, entity: Entity) -> Option<ActorId> {
        self.links.by_entity.get(&entity).map(|link| link.id)
    }

    /// The entity that an actor is.
    pub fn entity_of(&self, actor: ActorId) -> Option<Entity> {
        self.links.entities.get(&actor).copied()
    }

    /// All that a [`Listener`](crate::Listener) knows.
    pub fn mind(&self, entity: Entity) -> Option<MindView<'_>> {
        self.world().mind(self.actor_of(entity)?)
    }

    /// Gives any command to the next tick, as for a door or a lamp. After a teleport, the entity's
    /// `Transform` follows. Change what a component holds in that component.
    pub fn give(&mut self, command: impl Into<Command>) {
        self.given.push(command.into());
    }

    /// Spawns each actor that a tuning has from the start, as for the next level.
    pub fn spawn_actors(&self, tuning: &Tuning, commands: &mut Commands) {
        for actor in tuning.actors.iter().filter(|actor| actor.is_present) {
            self.spawn_actor(actor, commands);
        }
    }

    /// Spawns one of a tuning's actors as an entity with a `Name`.
    pub fn spawn_actor<'a>(
        &self,
        actor: &earwitness_scenario::Actor,
        commands: &'a mut Commands,
    ) -> EntityCommands<'a> {
        let spawn = &actor.spawn;
        let mut transform = Transform::default();
        self.space.place(&mut transform, &GlobalTransform::IDENTITY, spawn.at);
        self.space.turn(&mut transform, &GlobalTransform::IDENTITY, spawn.facing);
        let body = Actor { starts_unturned: spawn.facing == Vec3::ZERO, ..Actor::default() };
        let mut entity = commands.spawn((Name::new(actor.name.clone()), transform));
        Components::of_spawn(spawn, self.world().rules(), &body, None).insert_into(&mut entity);
        entity
    }

    /// Carries on in another world: a saved game, or the next level.
    ///
    /// On the next tick, an entity with the id of an actor there takes that actor's place and
    /// components, and any other is spawned into it. An actor with no entity stays, and waits for
    /// one. Commands that were [given](Self::give) are dropped, and a recording is finished. The
    /// subscription and the workers stay as they are.
    pub fn replace(&mut self, world: World) {
        *self = Self::new(self.game.set_up_alike(world), self.space);
    }

    /// Carries the game as it stands over to an empty world with other rules or a retouched level,
    /// as [`World::load_retuned`] does. A recording is finished. If it is refused, nothing changes.
    pub fn retune(&mut self, retuned: World) -> Result<(), LoadError> {
        self.game.retune(retuned)?;
        self.end_recording();
        Ok(())
    }

    /// Runs a tick with the game's own geometry. See
    /// [`EarwitnessPlugin::stepped_by_game`](crate::EarwitnessPlugin::stepped_by_game).
    pub fn step_with(&mut self, geometry: &mut dyn Geometry) {
        self.step(Some(geometry));
    }

    pub(crate) fn step(&mut self, geometry: Option<&mut dyn Geometry>) {
        self.game.extend(self.given.drain(..));
        self.game.step(geometry);
        if let Some(recording) = &mut self.recording {
            log_if_stopped(recording.record(&self.game));
        }
        self.is_gathered = false;
        let world = self.game.world();
        let tick = world.last_tick();
        self.unreported.extend(world.events().iter().map(|&event| {
            // An id can pass from one entity to another within a tick.
            let Links { entities, departed, .. } = &self.links;
            let is_removal = matches!(event, Event::Removed { .. });
            let order = if is_removal { [departed, entities] } else { [entities, departed] };
            let entity = |id| order.iter().find_map(|known| known.get(&id).copied());
            let actor = event.actor().and_then(entity);
            let target = event.target().and_then(entity);
            PerceptionEvent { tick, event, actor, target }
        }));
    }

    /// Writes a replay of the ticks from now on, after finishing any other.
    pub fn record(
        &mut self,
        title: &str,
        file: impl Write + Send + Sync + 'static,
    ) -> io::Result<()> {
        self.finish_recording()?;
        self.recording = Some(ReplayWriter::start(&self.game, title, Box::new(file) as _)?);
        Ok(())
    }

    /// Closes the replay, and says whether all of it was written. The app's end also closes it.
    pub fn finish_recording(&mut self) -> io::Result<()> {
        self.recording.take().map_or(Ok(()), ReplayWriter::finish)
    }

    pub(crate) fn name(&mut self, actor: ActorId, name: &str) {
        if self.game.names().of(actor) == name {
            return;
        }
        self.game.name_actor(actor, name);
        if let Some(recording) = &mut self.recording {
            log_if_stopped(recording.name_actor(actor, name));
        }
    }

    fn end_recording(&mut self) {
        if let Err(why) = self.finish_recording() {
            log::error!("the replay is not whole: {why}");
        }
    }
}

fn log_if_stopped(written: Result<(), &io::Error>) {
    if let Err(why) = written {
        log::error!("the recording has stopped: {why}");
    }
}

impl Drop for Perception {
    fn drop(&mut self) {
        self.end_recording();
    }
}

impl std::fmt::Debug for Perception {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Perception").field("world", self.world()).finish_non_exhaustive()
    }
}
