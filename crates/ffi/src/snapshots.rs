//! Rollback, saved games and checksums.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use earwitness::{LoadError, RULES_VERSION};
use earwitness_adapter::{CommandsWaiting, Game};

use crate::handles::Handle;
use crate::memory::{array, out};
use crate::{
    CallError, CallResult, EW_BAD_FILE, EW_OTHER_SETUP, EW_OUT_OF_ORDER, EwBytes, EwStatus,
    EwWorld, call,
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
    call(|| {
        if world.id == source.id && world.id != 0 {
            return Err(CallError::argument("source", "is the world itself"));
        }
        source.read(|source| world.write(|object| Ok(object.game.restore(&source.game)?)))
    })
}

/// All that has changed since the start, as bytes: a saved game.
#[unsafe(no_mangle)]
pub extern "C" fn ew_world_save(
    world: EwWorld,
    bytes: Option<&mut MaybeUninit<EwBytes>>,
) -> EwStatus {
    call(|| {
        world.write(|object| {
            let saved = object.game.save()?;
            out(bytes, "bytes")?.write(object.saved.replace(saved));
            Ok(())
        })
    })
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

/// A hash of the seed and the state. Peers in step have the same one, on every platform.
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
    world.write(|object| {
        load(&mut object.game, bytes).map_err(|error| {
            let is_damaged = matches!(error, LoadError::File(_));
            let status = if is_damaged { EW_BAD_FILE } else { EW_OTHER_SETUP };
            CallError::new(status, format_args!("the game cannot be loaded: {error}"))
        })
    })
}

impl From<CommandsWaiting> for CallError {
    fn from(error: CommandsWaiting) -> Self {
        Self::new(EW_OUT_OF_ORDER, error)
    }
}
