//! Rollback, saved games and checksums.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use earwitness::{LoadError, RULES_VERSION};
use earwitness_adapter::{CommandsWaiting, Game};

use crate::handles::Handle;
use crate::memory::{array, out};
use crate::{
    CallError, CallResult, EW_BAD_FILE, EW_BAD_TUNING, EW_OTHER_SETUP, EW_OUT_OF_ORDER, EwBytes,
    EwStatus, EwTuning, EwWorld, call,
};

/// Makes a snapshot: a second world in the same state, with no events. Like a save, it is
/// refused while commands are waiting for a step.
#[unsafe(no_mangle)]
pub extern "C" fn ew_world_clone(
    world: EwWorld,
    snapshot: Option<&mut MaybeUninit<EwWorld>>,
) -> EwStatus {
    call(|| {
        let copy = world.read(|object| Ok(object.game.snapshot()?))?;
        out(snapshot, "snapshot")?.write(EwWorld::of(copy));
        Ok(())
    })
}

/// Puts `world` in the state of `source`, reusing its memory: the way to save and restore each
/// tick. It drops the events and the waiting commands of `world`, and leaves its names.
#[unsafe(no_mangle)]
pub extern "C" fn ew_world_copy_from(world: EwWorld, source: EwWorld) -> EwStatus {
    call(|| world.write_from(source, |object, source| Ok(object.game.restore(source)?)))
}

/// All that has changed since the start, as bytes: a saved game.
#[unsafe(no_mangle)]
pub extern "C" fn ew_world_save(
    world: EwWorld,
    bytes: Option<&mut MaybeUninit<EwBytes>>,
) -> EwStatus {
    world.lend(bytes, "bytes", |object| Ok(object.saved.replace(object.game.save()?)))
}

/// Loads a game that was saved with the same rules and level. It drops the waiting commands.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_world_load(world: EwWorld, data: *const u8, length: usize) -> EwStatus {
    call(|| load(world, unsafe { array(data, length, "data") }?, Game::load))
}

/// The same for a game that was saved before a balance patch. Things are matched by name.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_world_load_retuned(
    world: EwWorld,
    data: *const u8,
    length: usize,
) -> EwStatus {
    call(|| load(world, unsafe { array(data, length, "data") }?, Game::load_retuned))
}

/// Carries the game over to a tuning with other rules or a retouched level, as a save and
/// `ew_world_load_retuned` would. Waiting commands stay. Record afresh afterwards.
#[unsafe(no_mangle)]
pub extern "C" fn ew_world_retune(world: EwWorld, tuning: EwTuning) -> EwStatus {
    call(|| {
        let retuned = tuning.read(|loaded| {
            loaded.tuning.world().map_err(|why| CallError::new(EW_BAD_TUNING, why))
        })?;
        world.write(|object| Ok(object.game.retune(retuned)?))
    })
}

/// A hash of the seed and the state, cheap enough for every tick. Peers in step have the same one,
/// on every platform. The first call reads the whole world, and later steps keep it up to date.
#[unsafe(no_mangle)]
pub extern "C" fn ew_world_hash(world: EwWorld, hash: Option<&mut MaybeUninit<u64>>) -> EwStatus {
    world.ask(hash, "hash", |world| Ok(world.hash()))
}

/// Another such hash, with a value of its own, which reads the whole world on every call.
#[unsafe(no_mangle)]
pub extern "C" fn ew_world_checksum(
    world: EwWorld,
    checksum: Option<&mut MaybeUninit<u64>>,
) -> EwStatus {
    world.ask(checksum, "checksum", |world| Ok(world.checksum()))
}

/// A hash of the rules and the level, for peers to compare before they start.
#[unsafe(no_mangle)]
pub extern "C" fn ew_world_setup_checksum(
    world: EwWorld,
    checksum: Option<&mut MaybeUninit<u64>>,
) -> EwStatus {
    world.ask(checksum, "checksum", |world| Ok(world.setup_checksum()))
}

/// It rises when a fix changes what the same inputs give. Peers in lockstep need the same one.
#[unsafe(no_mangle)]
pub extern "C" fn ew_rules_version() -> u32 {
    RULES_VERSION
}

/// The library's release, such as "0.1.0".
#[unsafe(no_mangle)]
pub extern "C" fn ew_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

type Load = fn(&mut Game, &[u8]) -> Result<(), LoadError>;

fn load(world: EwWorld, bytes: &[u8], load: Load) -> CallResult {
    world.write(|object| Ok(load(&mut object.game, bytes)?))
}

impl From<LoadError> for CallError {
    fn from(error: LoadError) -> Self {
        let is_damaged = matches!(error, LoadError::File(_));
        let status = if is_damaged { EW_BAD_FILE } else { EW_OTHER_SETUP };
        Self::new(status, format_args!("the game cannot be loaded: {error}"))
    }
}

impl From<CommandsWaiting> for CallError {
    fn from(error: CommandsWaiting) -> Self {
        Self::new(EW_OUT_OF_ORDER, error)
    }
}
