use std::sync::Arc;
use std::time::Duration;

use bevy_app::{App, First, FixedUpdate, Plugin, PreStartup};
use bevy_ecs::prelude::*;
use bevy_time::{Fixed, Time, TimeSystems};
use earwitness::{InvalidSetting, Subscription};
use earwitness_scenario::Tuning;

use crate::placements::{HiddenEntities, note_hidden_entities};
use crate::{
    Hurt, MakeNoise, Perception, PerceptionEvent, Space, TaskPoolWorkers, gather_actors,
    gather_messages, report,
};

/// Steps a world once in each `FixedUpdate`, and holds `Time<Fixed>` to the tuning's tick rate.
///
/// The tuning's actors are spawned as entities before `Startup`. The app needs Bevy's `TimePlugin`,
/// which is among both the default and the minimal plugins.
#[derive(Clone, Debug)]
pub struct EarwitnessPlugin {
    tuning: Tuning,
    world: earwitness::World,
    space: Space,
    is_stepped_by_game: bool,
    is_on_task_pool: bool,
    subscription: Subscription,
}

/// The parts of a tick, which run in this order in `FixedUpdate`. Move the player before `Gather`,
/// and react after `Report`, or else a tick is lost.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PerceptionSystems {
    /// Turns components and messages into commands.
    Gather,
    /// Runs the tick.
    Step,
    /// Writes events, minds and hunters' transforms.
    Report,
}

impl EarwitnessPlugin {
    /// The plugin for a tuning, whose warnings it logs. It fails only if the game has made the
    /// tuning's rules invalid.
    pub fn new(tuning: Tuning) -> Result<Self, InvalidSetting> {
        Ok(Self {
            world: tuning.world()?,
            tuning,
            space: Space::default(),
            is_stepped_by_game: false,
            is_on_task_pool: false,
            subscription: Subscription::ALL,
        })
    }

    /// The plugin for a game that is flat, or whose unit is not a metre.
    pub fn in_space(self, space: Space) -> Self {
        Self { space, ..self }
    }

    /// The plugin for a game with thousands of NPCs, which shares each step among the threads of
    /// Bevy's `ComputeTaskPool`. The results are the same.
    pub fn on_task_pool(self) -> Self {
        Self { is_on_task_pool: true, ..self }
    }

    /// The plugin for a game that wants only some kinds of event as messages.
    pub fn subscribed_to(self, subscription: Subscription) -> Self {
        Self { subscription, ..self }
    }

    /// The plugin for a game with its own geometry, which adds a system to
    /// [`PerceptionSystems::Step`] that calls [`Perception::step_with`].
    pub fn stepped_by_game(self) -> Self {
        Self { is_stepped_by_game: true, ..self }
    }
}

impl Plugin for EarwitnessPlugin {
    fn build(&self, app: &mut App) {
        use PerceptionSystems::{Gather, Report, Step};

        let tuning = self.tuning.clone();
        let start = move |perception: Res<Perception>, mut commands: Commands| {
            tuning.warnings.iter().for_each(|warning| log::warn!("{warning}"));
            perception.spawn_actors(&tuning, &mut commands);
        };
        let mut perception = Perception::new(self.world.clone(), self.space);
        perception.subscribe(self.subscription);
        perception.set_workers(self.is_on_task_pool.then(|| Arc::new(TaskPoolWorkers) as _));
        app.insert_resource(perception)
            .init_resource::<HiddenEntities>()
            .add_message::<MakeNoise>()
            .add_message::<Hurt>()
            .add_message::<PerceptionEvent>()
            .add_systems(PreStartup, start)
            .add_systems(First, keep_time.before(TimeSystems))
            .configure_sets(FixedUpdate, (Gather, Step, Report).chain());

        // Until a skipped step is taken, the world is behind the entities and has nothing to say.
        let is_caught_up = |perception: Res<Perception>| !perception.is_gathered;
        let entities =
            (gather_actors::departures, gather_actors::actors).chain().run_if(is_caught_up);
        let gathering = (note_hidden_entities(), entities, gather_messages::messages).chain();
        let results = (note_hidden_entities(), report::bodies, report::minds, report::events);
        let results = results.chain().run_if(is_caught_up);
        app.add_systems(FixedUpdate, gathering.in_set(Gather))
            .add_systems(FixedUpdate, results.in_set(Report));
        if !self.is_stepped_by_game {
            app.add_systems(FixedUpdate, step.in_set(Step));
        }
        #[cfg(feature = "mesh")]
        crate::level::build(app);
    }
}

fn step(mut perception: ResMut<Perception>) {
    perception.step(None);
}

fn keep_time(perception: Res<Perception>, mut time: ResMut<Time<Fixed>>) {
    let timestep = Duration::from_secs(1) / perception.world().tick_rate().per_second();
    if time.timestep() != timestep {
        time.set_timestep(timestep);
    }
}
