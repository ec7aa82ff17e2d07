//! A replay on its way to a file.

use std::io::{self, Write};

use earwitness::{ActorId, Command, Names, Recorder, World};

pub(crate) struct Recording {
    recorder: Recorder,
    file: Box<dyn Write + Send + Sync>,
    /// The first error, after which nothing more is written.
    outcome: io::Result<()>,
}

impl Recording {
    pub(crate) fn start(
        world: &World,
        names: &Names,
        title: &str,
        mut file: Box<dyn Write + Send + Sync>,
    ) -> io::Result<Self> {
        let (recorder, header) = Recorder::start(world, names, title);
        file.write_all(&header)?;
        Ok(Self { recorder, file, outcome: Ok(()) })
    }

    pub(crate) fn record(&mut self, world: &World, commands: &[Command]) {
        let bytes = self.recorder.record(world, commands).map_err(io::Error::other);
        self.write(bytes);
    }

    pub(crate) fn name(&mut self, actor: ActorId, name: &str) {
        self.write(Ok(self.recorder.name(actor, name)));
    }

    pub(crate) fn finish(mut self) -> io::Result<()> {
        self.outcome?;
        self.file.write_all(&self.recorder.finish())?;
        self.file.flush()
    }

    fn write(&mut self, bytes: io::Result<Vec<u8>>) {
        if self.outcome.is_ok() {
            let written = bytes.and_then(|bytes| self.file.write_all(&bytes));
            self.outcome =
                written.inspect_err(|why| log::error!("the recording has stopped: {why}"));
        }
    }
}
