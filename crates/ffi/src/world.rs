//! Making a world, and stepping it.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use earwitness::feedback::{Previewer, Shape};
use earwitness::{ActorId, World};
use earwitness_adapter::Game;

use crate::handles::{Handle, handle};
use crate::memory::{Growable, out, text, write_struct};
use crate::{
    CallError, CallResult, Captions, EW_BAD_TUNING, EwActorId, EwBytes, EwId, EwStatus, EwTuning,
    KeptBytes, call,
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
    pub(crate) broadcast: KeptBytes,
    pub(crate) briefing: KeptBytes,
    pub(crate) explanation: KeptBytes,
    pub(crate) difference: KeptBytes,
    pub(crate) captions: Captions,
    pub(crate) shapes: Vec<Shape>,
}

impl EwWorld {
    pub(crate) fn of(game: Game) -> Self {
        Self::create(WorldObject {
            game,
            previewer: Previewer::default(),
            saved: KeptBytes::default(),
            lines: KeptBytes::default(),
            broadcast: KeptBytes::default(),
            briefing: KeptBytes::default(),
            explanation: KeptBytes::default(),
            difference: KeptBytes::default(),
            captions: Captions::default(),
            shapes: Vec::new(),
        })
    }

    /// Makes a change that cannot fail, once the handle is found and free.
    pub(crate) fn change(self, change: impl FnOnce(&mut Game)) -> CallResult {
        self.write(|object| {
            change(&mut object.game);
            Ok(())
        })
    }

    /// Changes it while reading another.
    pub(crate) fn write_from<T>(
        self,
        source: Self,
        change: impl FnOnce(&mut WorldObject, &Game) -> CallResult<T>,
    ) -> CallResult<T> {
        if self.id == source.id && self.id != 0 {
            return Err(CallError::argument("source", "is the world itself"));
        }
        source.read(|source| self.write(|object| change(object, &source.game)))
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

    /// The same where the answer is a struct.
    pub(crate) unsafe fn describe<T: Growable>(
        self,
        answer: *mut T,
        size: usize,
        name: &str,
        question: impl FnOnce(&World) -> CallResult<T>,
    ) -> EwStatus {
        call(|| {
            let found = self.read(|object| question(object.game.world()))?;
            unsafe { write_struct(answer, size, name, found) }
        })
    }

    /// The same where the answer is bytes that the world then keeps.
    pub(crate) fn lend(
        self,
        answer: Option<&mut MaybeUninit<EwBytes>>,
        name: &str,
        keep: impl FnOnce(&mut WorldObject) -> CallResult<EwBytes>,
    ) -> EwStatus {
        call(|| {
            out(answer, name)?.write(self.write(keep)?);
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

/// The seed that it was made with, or that came with a saved game.
#[unsafe(no_mangle)]
pub extern "C" fn ew_world_seed(world: EwWorld, seed: Option<&mut MaybeUninit<u64>>) -> EwStatus {
    world.ask(seed, "seed", |world| Ok(world.seed()))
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
