//! The plugin in a headless app.

mod entities;
mod kern;
#[cfg(feature = "mesh")]
mod levels;
mod worlds;

use std::time::Duration;

use bevy_app::prelude::*;
use bevy_ecs::entity_disabling::Disabled;
use bevy_ecs::prelude::*;
use bevy_math::{Quat, Vec3};
use bevy_time::{TimePlugin, TimeUpdateStrategy};
use bevy_transform::prelude::*;
use earwitness::{
    ActorId, Command, EquipmentId, Event, FactionId, Geometry, ProfileId, Rejection, Replay,
    Scalar, StanceId, State, Tick,
};
use earwitness_bevy::*;
use earwitness_scenario::Scenario;

const KERN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../scenarios/kern-tavi.toml");
const PLAIN: &str = "
    tick_rate = 10
    sounds.clank = { id = 7 }
    [profiles.exact]
    base = 'guard'
    hearing.attunement = 'keen'
    sight = false
    [patrols.round]
    stops = [[0, 0], [9, 0]]";

#[derive(Resource, Default)]
struct Log(Vec<PerceptionEvent>);

struct Game(App);

impl Game {
    fn with(plugin: EarwitnessPlugin) -> Self {
        let mut app = App::new();
        app.add_plugins(plugin);
        Self::in_app(app)
    }

    fn in_app(mut app: App) -> Self {
        let keep = |mut log: ResMut<Log>, mut events: MessageReader<PerceptionEvent>| {
            log.0.extend(events.read());
        };
        app.add_plugins(TimePlugin).init_resource::<Log>().add_systems(Update, keep);
        // The first frame only starts the clock.
        app.insert_resource(TimeUpdateStrategy::FixedTimesteps(1)).update();
        Self(app)
    }

    fn plain() -> Self {
        Self::with(plain())
    }

    fn spawn(&mut self, x: f32, parts: impl Bundle) -> Entity {
        self.0.world_mut().spawn((Transform::from_xyz(x, 0.0, 0.0), parts)).id()
    }

    fn edit<T: Component<Mutability = bevy_ecs::component::Mutable>>(
        &mut self,
        entity: Entity,
    ) -> Mut<'_, T> {
        self.0.world_mut().get_mut(entity).unwrap()
    }

    fn get<T: Component>(&self, entity: Entity) -> &T {
        self.0.world().get(entity).unwrap()
    }

    fn say(&mut self, message: impl Message) {
        self.0.world_mut().write_message(message);
    }

    fn perception(&mut self) -> Mut<'_, Perception> {
        self.0.world_mut().resource_mut()
    }

    fn body(&self, entity: Entity) -> earwitness::ActorView<'_> {
        let perception = self.0.world().resource::<Perception>();
        perception.world().actor(perception.actor_of(entity).unwrap()).unwrap()
    }

    /// Runs some frames, and gives the events that came in them.
    fn run(&mut self, frames: u32) -> Vec<PerceptionEvent> {
        (0..frames).for_each(|_| self.0.update());
        std::mem::take(&mut self.0.world_mut().resource_mut::<Log>().0)
    }
}

fn plain() -> EarwitnessPlugin {
    EarwitnessPlugin::new(Tuning::from_source("", PLAIN, &Overrides::default()).unwrap()).unwrap()
}

fn names(events: &[PerceptionEvent]) -> Vec<&'static str> {
    events.iter().map(|it| it.event.name()).collect()
}

fn ground(x: f32, z: f32) -> Vec3 {
    Vec3::new(x, 0.0, z)
}
