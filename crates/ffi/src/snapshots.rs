//! Rollback, saved games and checksums.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use earwitness::{LoadError, RULES_VERSION, World};

use crate::handles::Handle;
use crate::memory::{array, out};
use crate::{
    EW_BAD_FILE, EW_OTHER_SETUP, EwBytes, EwStatus, EwWorld, Failure, Game, Outcome, call,
};

/// Makes a snapshot: a second world in the same state, with no events. Like a save, it is
/// refused while commands are waiting for a step.
#[unsafe(no_mangle)]
pub extern "C" fn ew_world_clone(
    world: EwWorld,
    snapshot: Option<&mut MaybeUninit<EwWorld>>,
) -> EwStatus {
    call(|| {
        let copy = world.read(|game| Ok(Game::new(game.at_rest()?.clone(), game.names.clone())))?;
        out(snapshot, "snapshot")?.write(EwWorld::create(copy));
        Ok(())
    })
}

/// Puts `world` in the state of `source`, reusing its memory: the way to save and restore each
/// tick. It drops the events and the waiting commands of `world`, and leaves its names.
#[unsafe(no_mangle)]
pub extern "C" fn ew_world_copy_from(world: EwWorld, source: EwWorld) -> EwStatus {
    call(|| {
        if world.id == source.id && world.id != 0 {
            return Err(Failure::argument("source", "is the world itself"));
        }
        source.read(|source| {
            replace(world, |world| {
                world.clone_from(source.at_rest()?);
                Ok(())
            })
        })
    })
}

/// All that has changed since the start, as bytes: a saved game.
#[unsafe(no_mangle)]
pub extern "C" fn ew_world_save(
    world: EwWorld,
    bytes: Option<&mut MaybeUninit<EwBytes>>,
) -> EwStatus {
    call(|| {
        world.write(|game| {
            let saved = game.at_rest()?.save();
            out(bytes, "bytes")?.write(game.saved.lend(saved));
            Ok(())
        })
    })
}

/// Loads a game that was saved with the same rules and level. It drops the waiting commands.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_world_load(world: EwWorld, data: *const u8, length: usize) -> EwStatus {
    call(|| load(world, unsafe { array(data, length, "data") }?, World::load))
}

/// The same for a game that was saved before a balance patch. Things are matched by name.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_world_load_retuned(
    world: EwWorld,
    data: *const u8,
    length: usize,
) -> EwStatus {
    call(|| load(world, unsafe { array(data, length, "data") }?, World::load_retuned))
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

type Load = fn(&mut World, &[u8]) -> Result<(), LoadError>;

fn load(world: EwWorld, bytes: &[u8], load: Load) -> Outcome {
    replace(world, |world| {
        load(world, bytes).map_err(|error| {
            let is_damaged = matches!(error, LoadError::File(_));
            let status = if is_damaged { EW_BAD_FILE } else { EW_OTHER_SETUP };
            Failure::new(status, format_args!("the game cannot be loaded: {error}"))
        })
    })
}

/// Commands that were meant for the old state go with it.
fn replace(world: EwWorld, change: impl FnOnce(&mut World) -> Outcome) -> Outcome {
    world.write(|game| {
        change(&mut game.world)?;
        game.queued.clear();
        game.timeline.note_jump();
        Ok(())
    })
}
