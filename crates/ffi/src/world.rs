//! Making a world, and stepping it.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use earwitness::feedback::Previewer;
use earwitness::{ActorId, World};
use earwitness_adapter::Game;

use crate::handles::{Handle, handle};
use crate::memory::{out, text};
use crate::{
    CallError, CallResult, EW_BAD_TUNING, EwActorId, EwId, EwStatus, EwTuning, KeptBytes, call,
};

/// A world, and the commands that wait for its next step. Zero is the null handle.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct EwWorld {
    /// Opaque.
    pub id: u64,
}

handle!(EwWorld, "world", WorldObject);

pub(crate) struct WorldObject {
    pub(crate) game: Game,
    pub(crate) previewer: Previewer,
    pub(crate) saved: KeptBytes,
    pub(crate) lines: KeptBytes,
}

impl EwWorld {
    pub(crate) fn of(game: Game) -> Self {
        Self::create(WorldObject {
            game,
            previewer: Previewer::default(),
            saved: KeptBytes::default(),
            lines: KeptBytes::default(),
        })
    }

    /// Makes a change that cannot fail, once the handle is found and free.
    pub(crate) fn change(self, change: impl FnOnce(&mut Game)) -> CallResult {
        self.write(|object| {
            change(&mut object.game);
            Ok(())
        })
    }

    /// Answers a question that changes nothing.
    pub(crate) fn ask<T>(
        self,
        answer: Option<&mut MaybeUninit<T>>,
        name: &str,
        question: impl FnOnce(&World) -> CallResult<T>,
    ) -> EwStatus {
        call(|| {
            // Asked for first, since the question may fill an array.
            out(answer, name)?.write(self.read(|object| question(object.game.world()))?);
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
            Game::from_tuning(&loaded.tuning, seed)
                .map_err(|why| CallError::new(EW_BAD_TUNING, why))
        })?;
        out(world, "world")?.write(EwWorld::of(game));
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
    call(|| world.change(|game| game.step(None)))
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
        let unknown = || CallError::not_found(format_args!("there is no sound {name:?}"));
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
        world.change(|game| game.name_actor(ActorId::new(actor), name))
    })
}
