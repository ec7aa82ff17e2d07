//! Making a world, and stepping it.

use std::ffi::c_char;
use std::mem::{MaybeUninit, swap};
use std::sync::Arc;

use earwitness::feedback::Previewer;
use earwitness::{ActorId, Command, Geometry, Names, World};

use crate::handles::{Handle, handle};
use crate::memory::{out, text};
use crate::timeline::Timeline;
use crate::{
    EW_BAD_TUNING, EW_OUT_OF_ORDER, EwActorId, EwId, EwStatus, EwTuning, Failure, Loan, Outcome,
    call,
};

/// A world, and the commands that wait for its next step. Zero is the null handle.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct EwWorld {
    /// Opaque.
    pub id: u64,
}

handle!(EwWorld, "world", Game);

pub(crate) struct Game {
    pub(crate) world: World,
    /// Shared with snapshots and recorders, so that they can tell at a glance that none is new.
    pub(crate) names: Arc<Names>,
    pub(crate) queued: Vec<Command>,
    /// The commands of the last step.
    pub(crate) stepped: Vec<Command>,
    pub(crate) timeline: Timeline,
    pub(crate) previewer: Previewer,
    pub(crate) saved: Loan,
    pub(crate) lines: Loan,
}

impl Game {
    pub(crate) fn new(world: World, names: Arc<Names>) -> Self {
        let (queued, stepped, timeline, previewer, saved, lines) = Default::default();
        Self { world, names, queued, stepped, timeline, previewer, saved, lines }
    }

    /// The world, for a snapshot or a save. Those have no place for commands, which would be lost.
    pub(crate) fn at_rest(&self) -> Outcome<&World> {
        let problem = "the world has commands waiting: copy or save it after the step";
        self.queued
            .is_empty()
            .then_some(&self.world)
            .ok_or_else(|| Failure::new(EW_OUT_OF_ORDER, problem))
    }

    pub(crate) fn step(&mut self, geometry: Option<&mut dyn Geometry>) {
        self.timeline.step_from(&self.world);
        swap(&mut self.stepped, &mut self.queued);
        self.queued.clear();
        match geometry {
            Some(geometry) => self.world.step_with(&self.stepped, geometry),
            None => self.world.step(&self.stepped),
        };
    }
}

impl EwWorld {
    /// Answers a question that changes nothing.
    pub(crate) fn ask<T>(
        self,
        answer: Option<&mut MaybeUninit<T>>,
        name: &str,
        question: impl FnOnce(&World) -> Outcome<T>,
    ) -> EwStatus {
        call(|| {
            // Asked for first, since the question may fill an array.
            out(answer, name)?.write(self.read(|game| question(&game.world))?);
            Ok(())
        })
    }
}

/// Makes an empty world before tick 0. The same seed and commands give the same bits everywhere.
#[unsafe(no_mangle)]
pub extern "C" fn ew_world_create(
    tuning: EwTuning,
    seed: u64,
    world: Option<&mut MaybeUninit<EwWorld>>,
) -> EwStatus {
    call(|| {
        let game = tuning.read(|loaded| {
            let tuning = &loaded.tuning;
            let world = World::new(tuning.rules.clone(), tuning.level.clone(), seed);
            let world = world.map_err(|invalid| Failure::new(EW_BAD_TUNING, invalid))?;
            Ok(Game::new(world, Arc::new(tuning.names())))
        })?;
        out(world, "world")?.write(EwWorld::create(game));
        Ok(())
    })
}

/// Frees a world.
#[unsafe(no_mangle)]
pub extern "C" fn ew_world_destroy(world: EwWorld) -> EwStatus {
    call(|| world.destroy())
}

/// Runs one tick with the commands given since the last. A command that the world refuses changes
/// nothing, and gives an `EW_EVENT_REJECTED`.
#[unsafe(no_mangle)]
pub extern "C" fn ew_world_step(world: EwWorld) -> EwStatus {
    call(|| {
        world.write(|game| {
            game.step(None);
            Ok(())
        })
    })
}

/// The tick that the next step runs, which is the number of steps so far.
#[unsafe(no_mangle)]
pub extern "C" fn ew_world_tick(world: EwWorld, tick: Option<&mut MaybeUninit<u32>>) -> EwStatus {
    world.ask(tick, "tick", |world| Ok(world.tick()))
}

/// How many steps the game must take in a second.
#[unsafe(no_mangle)]
pub extern "C" fn ew_world_tick_rate(
    world: EwWorld,
    rate: Option<&mut MaybeUninit<u32>>,
) -> EwStatus {
    world.ask(rate, "rate", |world| Ok(world.tick_rate().per_second()))
}

/// The id of a sound. It is `ew_id` of its name, unless the tuning gives it another.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_world_sound_id(
    world: EwWorld,
    name: *const c_char,
    id: Option<&mut MaybeUninit<EwId>>,
) -> EwStatus {
    world.ask(id, "id", |world| {
        let name = unsafe { text(name, "name") }?;
        let sound = world.rules().sound_named(name);
        let unknown = || Failure::not_found(format_args!("there is no sound {name:?}"));
        sound.map(|sound| sound.id.number()).ok_or_else(unknown)
    })
}

/// Names an actor in event lines and replays. The tuning's actors have their names already.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_world_name_actor(
    world: EwWorld,
    actor: EwActorId,
    name: *const c_char,
) -> EwStatus {
    call(|| {
        let name = unsafe { text(name, "name") }?;
        world.write(|game| {
            Arc::make_mut(&mut game.names).insert(ActorId::new(actor), name);
            Ok(())
        })
    })
}
