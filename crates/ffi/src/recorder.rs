//! Replays.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use earwitness::Tick;
use earwitness_adapter::{Recording, RecordingError};

use crate::handles::{Handle, handle};
use crate::memory::{out, put, text};
use crate::{
    CallError, CallResult, EW_BAD_FILE, EW_OUT_OF_ORDER, EwBytes, EwStatus, EwWorld, KeptBytes,
    call, open_replay,
};

/// Turns ticks into the bytes of a replay, which the game appends to a file in the order given.
/// Zero is the null handle.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct EwRecorder {
    /// Opaque.
    pub id: u64,
}

handle!(EwRecorder, "recorder", RecorderObject);

pub(crate) struct RecorderObject {
    /// `None` once it is finished.
    recording: Option<Recording>,
    bytes: KeptBytes,
}

/// Starts recording a world, at the beginning or in mid-game. `bytes` are the file's first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_recorder_start(
    world: EwWorld,
    title: *const c_char,
    recorder: Option<&mut MaybeUninit<EwRecorder>>,
    bytes: Option<&mut MaybeUninit<EwBytes>>,
) -> EwStatus {
    call(|| {
        let title = unsafe { text(title, "title") }?;
        let handle = out(recorder, "recorder")?;
        let bytes = out(bytes, "bytes")?;
        world.write(|world| {
            let (recording, header) = Recording::start(&mut world.game, title);
            let object =
                RecorderObject { recording: Some(recording), bytes: KeptBytes::of(header) };
            bytes.write(object.bytes.bytes());
            handle.write(EwRecorder::create(object));
            Ok(())
        })
    })
}

/// The bytes for the step that `world` has just taken.
#[unsafe(no_mangle)]
pub extern "C" fn ew_recorder_record(
    recorder: EwRecorder,
    world: EwWorld,
    bytes: Option<&mut MaybeUninit<EwBytes>>,
) -> EwStatus {
    recorder.output(bytes, |recorder| {
        // The world is free again before the tick is encoded.
        let tick = recorder.capture(world)?;
        Ok(recorder.recording()?.confirm(tick)?)
    })
}

/// The first half of `ew_recorder_record`, for rollback games: call it after every step, also when
/// a tick is run again. It replaces what was captured for that tick and after it.
#[unsafe(no_mangle)]
pub extern "C" fn ew_recorder_capture(recorder: EwRecorder, world: EwWorld) -> EwStatus {
    call(|| recorder.write(|recorder| recorder.capture(world).map(drop)))
}

/// The second half: the bytes for the captured ticks up to and with `tick`, which no rollback will
/// change now.
#[unsafe(no_mangle)]
pub extern "C" fn ew_recorder_confirm(
    recorder: EwRecorder,
    tick: u32,
    bytes: Option<&mut MaybeUninit<EwBytes>>,
) -> EwStatus {
    recorder.output(bytes, |recorder| Ok(recorder.recording()?.confirm(tick)?))
}

/// The closing bytes, without which a replay counts as cut short. Unconfirmed ticks are left out.
#[unsafe(no_mangle)]
pub extern "C" fn ew_recorder_finish(
    recorder: EwRecorder,
    bytes: Option<&mut MaybeUninit<EwBytes>>,
) -> EwStatus {
    recorder.output(bytes, |recorder| Ok(recorder.recording.take().ok_or_else(finished)?.finish()))
}

/// Frees a recorder, finished or not.
#[unsafe(no_mangle)]
pub extern "C" fn ew_recorder_destroy(recorder: EwRecorder) -> EwStatus {
    call(|| recorder.destroy())
}

/// Plays a replay, checking every tick, and gives its last checksum. If it fails, the message names
/// the first tick that differs.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_replay_verify(
    data: *const u8,
    length: usize,
    checksum: Option<&mut MaybeUninit<u64>>,
) -> EwStatus {
    call(|| {
        let replay = unsafe { open_replay(data, length) }?;
        put(checksum, "checksum", replay.verify().map_err(|why| CallError::new(EW_BAD_FILE, why))?)
    })
}

impl EwRecorder {
    /// Runs a call that gives the next bytes of the replay.
    fn output(
        self,
        bytes: Option<&mut MaybeUninit<EwBytes>>,
        make: impl FnOnce(&mut RecorderObject) -> CallResult<Vec<u8>>,
    ) -> EwStatus {
        call(|| {
            let bytes = out(bytes, "bytes")?;
            self.write(|recorder| {
                let made = make(recorder)?;
                bytes.write(recorder.bytes.replace(made));
                Ok(())
            })
        })
    }
}

impl RecorderObject {
    fn recording(&mut self) -> CallResult<&mut Recording> {
        self.recording.as_mut().ok_or_else(finished)
    }

    fn capture(&mut self, world: EwWorld) -> CallResult<Tick> {
        world.write(|world| Ok(self.recording()?.capture(&mut world.game)?))
    }
}

impl From<RecordingError> for CallError {
    fn from(error: RecordingError) -> Self {
        Self::new(EW_OUT_OF_ORDER, error)
    }
}

fn finished() -> CallError {
    CallError::new(EW_OUT_OF_ORDER, "the recording is finished")
}
