//! A replay on its way to a file.

use std::io::{self, Write};

use earwitness::{ActorId, Recorder};

use crate::Game;

/// Writes each tick of a game as it is run. Finish it before a restore, a load or a retune; a game
/// that rolls back needs a [`Recording`](crate::Recording).
///
/// After a failure it writes nothing more, so the replay is cut short and has no hole in it. The call
/// that failed lends the error, for a log, and [`finish`](Self::finish) returns it.
#[derive(Debug)]
pub struct ReplayWriter<File> {
    recorder: Recorder,
    file: File,
    error: Option<io::Error>,
}

impl<File: Write> ReplayWriter<File> {
    /// Starts recording, at the beginning or in mid-game.
    ///
    /// # Errors
    ///
    /// If the first bytes cannot be written.
    pub fn start(game: &Game, title: &str, mut file: File) -> io::Result<Self> {
        let (recorder, header) = Recorder::start(game.world(), game.names(), title);
        file.write_all(&header)?;
        Ok(Self { recorder, file, error: None })
    }

    /// Writes the step that `game` has just taken.
    ///
    /// # Errors
    ///
    /// If this call stops the recording: the write fails, or the tick is not the next one.
    pub fn record(&mut self, game: &Game) -> Result<(), &io::Error> {
        let bytes = self.recorder.record(game.world(), game.last_commands());
        self.write(bytes.map_err(io::Error::other))
    }

    /// Writes the name of an actor who had none, or another, at the start.
    ///
    /// # Errors
    ///
    /// If this call stops the recording, because the write fails.
    pub fn name_actor(&mut self, actor: ActorId, name: &str) -> Result<(), &io::Error> {
        self.write(Ok(self.recorder.name(actor, name)))
    }

    /// Closes the replay, and flushes the file.
    ///
    /// # Errors
    ///
    /// If any of the replay was not written, now or earlier.
    pub fn finish(mut self) -> io::Result<()> {
        if let Some(error) = self.error {
            return Err(error);
        }
        self.file.write_all(&self.recorder.finish())?;
        self.file.flush()
    }

    fn write(&mut self, bytes: io::Result<Vec<u8>>) -> Result<(), &io::Error> {
        if self.error.is_some() {
            return Ok(());
        }
        let written = bytes.and_then(|bytes| self.file.write_all(&bytes));
        written.map_err(|error| &*self.error.insert(error))
    }
}
