//! A replay of a game that may roll back.

use std::collections::VecDeque;
use std::sync::Arc;

use earwitness::{Frame, Names, Recorder, Tick};

use crate::Game;
use crate::continuity::{RecordingToken, StepStart};

/// A recording was called out of turn. It is as it was before the call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecordingError {
    /// There is no step to capture.
    #[error("the world has not stepped since it was made, copied or loaded")]
    NotStepped,
    /// This tick is confirmed, or came before the recording began.
    #[error("tick {0} is recorded already")]
    AlreadyRecorded(Tick),
    /// A tick ran and was not captured.
    #[error("tick {skipped} was skipped: the world ran tick {ran}")]
    Skipped {
        /// The first tick that is missing.
        skipped: Tick,
        /// The tick that was offered.
        ran: Tick,
    },
    /// This tick began in another state than the recording has before it.
    #[error(
        "tick {0} does not follow from the last: \
        capture every tick that is run again, and record afresh after a load"
    )]
    DoesNotFollow(Tick),
    /// This tick cannot be confirmed yet.
    #[error("tick {0} has not been captured")]
    NotCaptured(Tick),
}

/// Turns a game's ticks into the bytes of a replay, which the host appends to a file in the order
/// given. It holds each tick back until no rollback can replace it, and picks up new names itself.
#[derive(Debug)]
pub struct Recording {
    recorder: Recorder,
    /// The world's hash before the recorder's next tick.
    confirmed_hash: Option<u64>,
    /// The ticks from the recorder's next on, which a rollback may yet replace.
    unconfirmed: VecDeque<Frame>,
    /// The game's names at the last capture.
    names: Arc<Names>,
    /// The bytes of names that are not yet handed over.
    new_names: Vec<u8>,
    _token: RecordingToken,
}

impl Recording {
    /// Starts recording, at the beginning or in mid-game. Returns the file's first bytes.
    pub fn start(game: &mut Game, title: &str) -> (Self, Vec<u8>) {
        let (recorder, header) = Recorder::start(game.world(), game.names(), title);
        let recording = Self {
            recorder,
            confirmed_hash: Some(game.world().hash()),
            unconfirmed: VecDeque::new(),
            names: game.shared_names().clone(),
            new_names: Vec::new(),
            _token: game.continuity.begin_recording(),
        };
        (recording, header)
    }

    /// The bytes for the step that `game` has just taken, and for any captured before it.
    ///
    /// # Errors
    ///
    /// As for [`capture`](Self::capture).
    pub fn record(&mut self, game: &mut Game) -> Result<Vec<u8>, RecordingError> {
        let tick = self.capture(game)?;
        self.confirm(tick)
    }

    /// The first half of [`record`](Self::record), for rollback games: call it after every step, also
    /// when a tick is run again. It replaces what was captured for that tick and after it, and
    /// returns the tick.
    ///
    /// # Errors
    ///
    /// If the game has not stepped, or its step does not carry on from a state that the recording has
    /// and can still change.
    pub fn capture(&mut self, game: &mut Game) -> Result<Tick, RecordingError> {
        let start = game.continuity.last_step().ok_or(RecordingError::NotStepped)?;
        let tick = game.world().last_tick();
        let first = self.recorder.next_tick();
        let kept = tick.checked_sub(first).ok_or(RecordingError::AlreadyRecorded(tick))? as usize;
        if kept > self.unconfirmed.len() {
            let skipped = first + self.unconfirmed.len() as Tick;
            return Err(RecordingError::Skipped { skipped, ran: tick });
        }
        let before = match kept {
            0 => self.confirmed_hash,
            _ => self.unconfirmed[kept - 1].hash,
        };
        if matches!(start, StepStart::Hash(hash) if Some(hash) != before) {
            return Err(RecordingError::DoesNotFollow(tick));
        }
        game.continuity.note_capture();
        self.unconfirmed.truncate(kept);
        self.unconfirmed
            .push_back(self.recorder.capture_hashed(game.world(), game.last_commands()));
        self.capture_names(game.shared_names());
        Ok(tick)
    }

    /// The second half: the bytes for the captured ticks up to and with `tick`, which no rollback
    /// will change now.
    ///
    /// # Errors
    ///
    /// If `tick` has not been captured.
    pub fn confirm(&mut self, tick: Tick) -> Result<Vec<u8>, RecordingError> {
        let count = tick.saturating_add(1).saturating_sub(self.recorder.next_tick()) as usize;
        if count > self.unconfirmed.len() {
            return Err(RecordingError::NotCaptured(tick));
        }
        let mut bytes = std::mem::take(&mut self.new_names);
        for frame in self.unconfirmed.drain(..count) {
            bytes.extend(self.recorder.append(&frame).expect("ticks are captured in order"));
            self.confirmed_hash = frame.hash;
        }
        Ok(bytes)
    }

    /// The closing bytes, without which a replay counts as cut short. Unconfirmed ticks are left out.
    pub fn finish(self) -> Vec<u8> {
        self.recorder.finish()
    }

    fn capture_names(&mut self, names: &Arc<Names>) {
        if Arc::ptr_eq(&self.names, names) {
            return;
        }
        for (actor, name) in names.iter() {
            if self.names.of(actor) != name {
                self.new_names.extend(self.recorder.name(actor, name));
            }
        }
        self.names = names.clone();
    }
}
