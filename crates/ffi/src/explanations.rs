//! Why an NPC noticed something, and why two runs differ. The words may change between releases.

use std::mem::MaybeUninit;

use earwitness::explain::{Explanation, Wording};
use earwitness::{ActorId, Difference, Replay, Tracing};

use crate::handles::{Handle, handle};
use crate::memory::{array, out};
use crate::{
    Argument, CallError, CallResult, EW_BAD_FILE, EW_OUT_OF_ORDER, EwActorId, EwBool, EwBytes,
    EwStatus, EwWorld, KeptBytes, call, unless_zero,
};

/// A recorded run. Zero is the null handle.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct EwReplay {
    /// Opaque.
    pub id: u64,
}

handle!(EwReplay, "replay", ReplayObject);

pub(crate) struct ReplayObject {
    replay: Replay,
    text: KeptBytes,
}

/// Has later steps write down one NPC's reasons, or with nobody every NPC's. It takes the place of any
/// earlier choice. It is slow, and changes no result.
#[unsafe(no_mangle)]
pub extern "C" fn ew_world_explain(world: EwWorld, actor: EwActorId, on: EwBool) -> EwStatus {
    let whom = unless_zero(actor, ActorId::new).map_or(Tracing::All, Tracing::Only);
    call(|| world.change(|game| game.explain(if on != 0 { whom } else { Tracing::Off })))
}

/// Why an NPC that is being explained did or did not perceive each thing in the last `seconds`, in
/// English. It goes back no further than the last copy or load, or some thousands of reasons.
#[unsafe(no_mangle)]
pub extern "C" fn ew_world_explanation(
    world: EwWorld,
    actor: EwActorId,
    seconds: f64,
    text: Option<&mut MaybeUninit<EwBytes>>,
) -> EwStatus {
    world.lend(text, "text", |object| {
        let found = object.game.explanation(ActorId::new(actor), seconds.check("seconds")?);
        let unasked = || {
            CallError::new(EW_OUT_OF_ORDER, format_args!("actor {actor} is not being explained"))
        };
        Ok(object.explanation.replace(found.ok_or_else(unasked)?))
    })
}

/// The first difference between two worlds, in English. It is empty if they are the same.
#[unsafe(no_mangle)]
pub extern "C" fn ew_world_difference(
    world: EwWorld,
    source: EwWorld,
    text: Option<&mut MaybeUninit<EwBytes>>,
) -> EwStatus {
    call(|| {
        out(text, "text")?.write(world.write_from(source, |object, other| {
            let found = Difference::between(object.game.world(), other.world());
            Ok(object.difference.replace(in_words(found)))
        })?);
        Ok(())
    })
}

/// Opens a replay, up to its last whole tick.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_replay_open(
    data: *const u8,
    length: usize,
    replay: Option<&mut MaybeUninit<EwReplay>>,
) -> EwStatus {
    call(|| {
        let handle = out(replay, "replay")?;
        let replay = unsafe { open_replay(data, length) }?;
        handle.write(EwReplay::create(ReplayObject { replay, text: KeptBytes::default() }));
        Ok(())
    })
}

/// What an NPC knew on a tick, and its reasons from `window_ticks` before to as many after: the text
/// of `earwitness explain`. It lasts until the next call on this replay that gives text.
#[unsafe(no_mangle)]
pub extern "C" fn ew_replay_explain(
    replay: EwReplay,
    actor: EwActorId,
    tick: u32,
    window_ticks: u32,
    text: Option<&mut MaybeUninit<EwBytes>>,
) -> EwStatus {
    replay.lend(text, |replay| {
        let found = Explanation::of(replay, ActorId::new(actor), tick, window_ticks)
            .map_err(CallError::not_found)?;
        Ok(Wording::new(replay.start(), replay.names()).explanation(&found))
    })
}

/// The first tick, actor and field in which two replays differ, in English. It is empty if they are
/// the same, and lasts likewise.
#[unsafe(no_mangle)]
pub extern "C" fn ew_replay_difference(
    replay: EwReplay,
    other: EwReplay,
    text: Option<&mut MaybeUninit<EwBytes>>,
) -> EwStatus {
    replay.lend(text, |ours| {
        other.read(|theirs| Ok(in_words(Difference::between_replays(ours, &theirs.replay))))
    })
}

/// Frees a replay.
#[unsafe(no_mangle)]
pub extern "C" fn ew_replay_destroy(replay: EwReplay) -> EwStatus {
    call(|| replay.destroy())
}

impl EwReplay {
    fn lend(
        self,
        text: Option<&mut MaybeUninit<EwBytes>>,
        write: impl FnOnce(&Replay) -> CallResult<String>,
    ) -> EwStatus {
        call(|| {
            let text = out(text, "text")?;
            let written = self.read(|object| write(&object.replay))?;
            text.write(self.write(|object| Ok(object.text.replace(written)))?);
            Ok(())
        })
    }
}

pub(crate) unsafe fn open_replay(data: *const u8, length: usize) -> CallResult<Replay> {
    let bytes = unsafe { array(data, length, "data") }?.to_vec();
    Replay::open(bytes).map_err(|error| CallError::new(EW_BAD_FILE, error))
}

fn in_words(difference: Option<Difference>) -> String {
    difference.as_ref().map(Difference::to_string).unwrap_or_default()
}
