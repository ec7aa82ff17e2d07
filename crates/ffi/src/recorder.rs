//! Replays.

use std::collections::VecDeque;
use std::ffi::c_char;
use std::mem::MaybeUninit;
use std::sync::Arc;

use earwitness::{Frame, Names, Recorder, Replay, Tick};

use crate::handles::{Handle, handle};
use crate::memory::{array, out, put, text};
use crate::timeline::{Interest, Start};
use crate::{
    EW_BAD_FILE, EW_OUT_OF_ORDER, EwBytes, EwStatus, EwWorld, Failure, Game, Loan, Outcome, call,
};

/// Turns ticks into the bytes of a replay, which the game appends to a file in the order given.
/// Zero is the null handle.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct EwRecorder {
    /// Opaque.
    pub id: u64,
}

handle!(EwRecorder, "recorder", Recording);

pub(crate) struct Recording {
    /// `None` once it is finished.
    recorder: Option<(Recorder, Interest)>,
    /// The world's checksum before the recorder's next tick.
    confirmed: u64,
    /// The ticks from the recorder's next on, which a rollback may yet replace.
    unconfirmed: VecDeque<Frame>,
    names: Arc<Names>,
    /// The bytes of names that are not yet handed over.
    new_names: Vec<u8>,
    loan: Loan,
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
        let (handle, bytes) = (out(recorder, "recorder")?, out(bytes, "bytes")?);
        world.write(|game| {
            let (recorder, header) = Recorder::start(&game.world, &game.names, title);
            let recording = Recording {
                recorder: Some((recorder, game.timeline.begin_recording())),
                confirmed: game.world.checksum(),
                unconfirmed: VecDeque::new(),
                names: game.names.clone(),
                new_names: Vec::new(),
                loan: Loan::of(header),
            };
            bytes.write(recording.loan.bytes());
            handle.write(EwRecorder::create(recording));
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
    recorder.give(bytes, |recording| {
        let tick = world.write(|game| recording.capture(game))?;
        recording.confirm(tick)
    })
}

/// The first half of `ew_recorder_record`, for rollback games: call it after every step, also when
/// a tick is run again. It replaces what was captured for that tick and after it.
#[unsafe(no_mangle)]
pub extern "C" fn ew_recorder_capture(recorder: EwRecorder, world: EwWorld) -> EwStatus {
    call(|| recorder.write(|recording| world.write(|game| recording.capture(game).map(drop))))
}

/// The second half: the bytes for the captured ticks up to and with `tick`, which no rollback will
/// change now.
#[unsafe(no_mangle)]
pub extern "C" fn ew_recorder_confirm(
    recorder: EwRecorder,
    tick: u32,
    bytes: Option<&mut MaybeUninit<EwBytes>>,
) -> EwStatus {
    recorder.give(bytes, |recording| recording.confirm(tick))
}

/// The closing bytes, without which a replay counts as cut short. Unconfirmed ticks are left out.
#[unsafe(no_mangle)]
pub extern "C" fn ew_recorder_finish(
    recorder: EwRecorder,
    bytes: Option<&mut MaybeUninit<EwBytes>>,
) -> EwStatus {
    recorder.give(bytes, |recording| Ok(recording.recorder.take().ok_or_else(finished)?.0.finish()))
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
        let replay = Replay::open(unsafe { array(data, length, "data") }?.to_vec());
        let replay = replay.map_err(|error| Failure::new(EW_BAD_FILE, error))?;
        put(checksum, "checksum", replay.verify().map_err(|why| Failure::new(EW_BAD_FILE, why))?)
    })
}

impl EwRecorder {
    fn give(
        self,
        bytes: Option<&mut MaybeUninit<EwBytes>>,
        make: impl FnOnce(&mut Recording) -> Outcome<Vec<u8>>,
    ) -> EwStatus {
        call(|| {
            let bytes = out(bytes, "bytes")?;
            self.write(|recording| {
                let made = make(recording)?;
                bytes.write(recording.loan.lend(made));
                Ok(())
            })
        })
    }
}

impl Recording {
    fn capture(&mut self, game: &mut Game) -> Outcome<Tick> {
        let (recorder, _) = self.recorder.as_ref().ok_or_else(finished)?;
        let Some(start) = game.timeline.last_step else {
            return Err(out_of_order(
                "the world has not stepped since it was made, copied or loaded",
            ));
        };
        let (tick, first) = (game.world.last_tick(), recorder.next_tick());
        let Some(place) = tick.checked_sub(first) else {
            return Err(out_of_order(format!("tick {tick} is recorded already")));
        };
        let next = first + self.unconfirmed.len() as Tick;
        if tick > next {
            return Err(out_of_order(format!(
                "tick {next} was skipped: the world ran tick {tick}"
            )));
        }
        let before = place
            .checked_sub(1)
            .map_or(self.confirmed, |it| self.unconfirmed[it as usize].checksum);
        if matches!(start, Start::Checksum(checksum) if checksum != before) {
            let remedy = "capture every tick that is run again, and record afresh after a load";
            return Err(out_of_order(format!(
                "tick {tick} does not follow from the last: {remedy}"
            )));
        }
        game.timeline.note_capture();
        self.unconfirmed.truncate(place as usize);
        self.unconfirmed.push_back(recorder.capture(&game.world, &game.stepped));
        if !Arc::ptr_eq(&self.names, &game.names) {
            let new = game.names.iter().filter(|&(actor, name)| self.names.of(actor) != name);
            self.new_names.extend(new.flat_map(|(actor, name)| recorder.name(actor, name)));
            self.names = game.names.clone();
        }
        Ok(tick)
    }

    fn confirm(&mut self, tick: Tick) -> Outcome<Vec<u8>> {
        let (recorder, _) = self.recorder.as_mut().ok_or_else(finished)?;
        let count = tick.saturating_add(1).saturating_sub(recorder.next_tick()) as usize;
        if count > self.unconfirmed.len() {
            return Err(out_of_order(format!("tick {tick} has not been captured")));
        }
        let mut bytes = std::mem::take(&mut self.new_names);
        for frame in self.unconfirmed.drain(..count) {
            bytes.extend(recorder.append(&frame).map_err(out_of_order)?);
            self.confirmed = frame.checksum;
        }
        Ok(bytes)
    }
}

fn out_of_order(message: impl std::fmt::Display) -> Failure {
    Failure::new(EW_OUT_OF_ORDER, message)
}

fn finished() -> Failure {
    out_of_order("the recording is finished")
}
