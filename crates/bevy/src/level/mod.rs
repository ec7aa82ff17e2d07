//! A level from the meshes of the app's entities.

mod gather;
mod job;
mod markers;

use bevy_app::{App, FixedUpdate, Last};
use bevy_ecs::prelude::*;
use earwitness::{BakeError, BakeProgress};
use earwitness_adapter::LevelBuilder;
use earwitness_scenario::Tuning;

use self::gather::{Delay, LevelEntities};
use self::job::{Job, Order};
pub use self::markers::{LevelDoor, LevelGeometry, LevelPiece, NotInLevel};
use crate::{Perception, PerceptionSystems};

/// Insert this to make a level of the marked entities' meshes, as they stand once all are loaded.
///
/// It is baked on another thread, and no tick runs meanwhile. The plugin then
/// [carries on](Perception::replace) in a new world with that level, writes a [`LevelBaked`] and
/// removes this resource. Removing it sooner stops the bake.
#[derive(Resource, Debug)]
pub struct LevelBake {
    /// Until the meshes are gathered.
    order: Option<Order>,
    job: Option<Job>,
    awaited: Option<Entity>,
    frames_waited: u32,
    is_ahead: bool,
}

impl LevelBake {
    /// A bake on top of a tuning that has no grid. The level has the tuning's materials, light,
    /// lamps, patrols and hiding places, and any mesh of its own.
    pub fn new(tuning: &Tuning) -> Self {
        Self::from(LevelBuilder::mesh(tuning))
    }

    /// Uses the bytes of an earlier bake. If they do not fit, it logs a warning and bakes afresh.
    pub fn or_stored(mut self, bake: impl Into<Vec<u8>>) -> Self {
        if let Some(order) = &mut self.order {
            order.stored = Some(bake.into());
        }
        self
    }

    /// Lets the game go on in its present world, during the bake and after it. The level is only in
    /// the [`LevelBaked`].
    pub fn ahead(self) -> Self {
        Self { is_ahead: true, ..self }
    }

    /// How far the bake has come, once it has started.
    pub fn progress(&self) -> Option<BakeProgress> {
        self.job.as_ref()?.progress()
    }

    /// An entity that it is waiting for: one whose mesh is not loaded, or a marked one with no mesh
    /// on or under it, such as the root of a scene that is yet to be spawned.
    pub fn waiting_for(&self) -> Option<Entity> {
        self.awaited
    }

    /// The tuning with its level, once there is one.
    fn advance(
        &mut self,
        entities: &LevelEntities,
        perception: &Perception,
    ) -> Result<Option<Tuning>, LevelError> {
        self.awaited = None;
        if let Some(order) = &mut self.order {
            if perception.space.is_flat() {
                return Err(LevelError::FlatSpace);
            }
            match entities.add_to(&mut order.builder, perception.space) {
                Ok(()) => self.job = self.order.take().map(Job::start),
                Err(Delay::WaitingFor(entity)) => self.wait_for(entity),
                Err(Delay::Failed(error)) => return Err(error),
            }
        }
        Ok(self.job.as_mut().and_then(Job::finish).transpose()?)
    }

    /// A marker on the wrong entity would otherwise stop the game with no word.
    fn wait_for(&mut self, entity: Entity) {
        const PATIENCE: u32 = 600;
        self.awaited = Some(entity);
        self.frames_waited = self.frames_waited.saturating_add(1);
        if self.frames_waited == PATIENCE {
            log::warn!("the level is still waiting for a mesh on or under the entity {entity}");
        }
    }
}

/// For a game that adds links, lamps, patrols or triangles of its own.
impl From<LevelBuilder> for LevelBake {
    fn from(builder: LevelBuilder) -> Self {
        let order = Some(Order { builder, stored: None });
        Self { order, job: None, awaited: None, frames_waited: 0, is_ahead: false }
    }
}

/// A [`LevelBake`] has ended: the tuning with its level, or why there is none, which is also logged.
/// Keep the tuning to load saved games with, and `tuning.level.bake()` to store.
#[derive(Message, Clone, Debug)]
pub struct LevelBaked(pub Result<Tuning, LevelError>);

/// Why the entities gave no level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LevelError {
    /// An entity's mesh did not load, or cannot be read.
    #[error("the mesh of {name:?} cannot be used: {problem}")]
    #[non_exhaustive]
    Mesh {
        /// The entity.
        entity: Entity,
        /// Its name, or the nearest above it.
        name: String,
        /// What is wrong.
        problem: String,
    },
    /// The plugin is in a flat [`Space`](crate::Space), which has no heights.
    #[error("a level of meshes needs `Space::in_3d`")]
    FlatSpace,
    /// The level has a fault, or is past a limit.
    #[error(transparent)]
    Bake(#[from] BakeError),
}

pub(crate) fn build(app: &mut App) {
    use PerceptionSystems::{Gather, Report, Step};

    // Until the level is there, NPCs would see and walk through its walls.
    let has_level = |bake: Option<Res<LevelBake>>| bake.is_none_or(|bake| bake.is_ahead);
    app.add_message::<LevelBaked>()
        .configure_sets(FixedUpdate, (Gather, Step, Report).run_if(has_level))
        .add_systems(Last, advance.run_if(resource_exists::<LevelBake>));
}

fn advance(
    mut bake: ResMut<LevelBake>,
    entities: LevelEntities,
    mut perception: ResMut<Perception>,
    mut baked: MessageWriter<LevelBaked>,
    mut commands: Commands,
) {
    let Some(result) = bake.advance(&entities, &perception).transpose() else { return };
    let result = result.and_then(|tuning| {
        if !bake.is_ahead {
            perception.replace(tuning.world().map_err(BakeError::from)?);
        }
        Ok(tuning)
    });
    if let Err(why) = &result {
        log::error!("the level was not made: {why}");
    }
    baked.write(LevelBaked(result));
    commands.remove_resource::<LevelBake>();
}
