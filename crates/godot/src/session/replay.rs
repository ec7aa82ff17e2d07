//! The replay behind the checkbox. It is written as the game goes, so a crash loses little.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use earwitness::Tick;
use earwitness_adapter::{Game, Recording};
use godot::classes::{ProjectSettings, Time};
use godot::prelude::*;

/// The ticks that are held back in a game that takes snapshots. A longer rollback starts a new file.
const ROLLBACK_TICKS: Tick = 128;

#[derive(Default)]
pub(crate) struct ReplayFile {
    open: Option<Open>,
    /// The latest file.
    pub(crate) path: Option<PathBuf>,
    pub(super) may_roll_back: bool,
    /// After a failure it tries no more until the checkbox is ticked again.
    has_failed: bool,
}

struct Open {
    recording: Recording,
    file: File,
    last_captured: Option<Tick>,
}

impl ReplayFile {
    pub(super) fn is_open(&self) -> bool {
        self.open.is_some()
    }

    pub(super) fn start(&mut self, game: &mut Game, wanted: &str, title: &str) {
        if self.has_failed {
            return;
        }
        let (recording, header) = Recording::start(game, title);
        let opened = create(wanted).and_then(|(path, mut file)| {
            file.write_all(&header)?;
            godot_print!("Earwitness: recording to {}", path.display());
            self.path = Some(path);
            self.open = Some(Open { recording, file, last_captured: None });
            Ok(())
        });
        self.note(opened);
    }

    pub(super) fn record(&mut self, game: &mut Game) {
        let Some(open) = &mut self.open else { return };
        let Ok(tick) = open.recording.capture(game) else { return self.cut() };
        open.last_captured = Some(tick);
        let settled = tick.checked_sub(if self.may_roll_back { ROLLBACK_TICKS } else { 0 });
        let written = settled.map_or(Ok(()), |tick| open.write_up_to(tick));
        self.note(written);
    }

    /// Ends this file. A replay holds one set of rules and one run, so the next tick starts another.
    pub(super) fn cut(&mut self) {
        let Some(mut open) = self.open.take() else { return };
        let written = open.last_captured.map_or(Ok(()), |tick| open.write_up_to(tick));
        let Open { recording, mut file, .. } = open;
        self.note(written.and_then(|()| file.write_all(&recording.finish())));
    }

    pub(crate) fn stop(&mut self) {
        self.cut();
        self.has_failed = false;
    }

    fn note(&mut self, result: io::Result<()>) {
        if let Err(why) = result {
            godot_error!("Earwitness: the replay cannot be written: {why}");
            self.open = None;
            self.has_failed = true;
        }
    }
}

impl Open {
    fn write_up_to(&mut self, tick: Tick) -> io::Result<()> {
        self.file.write_all(&self.recording.confirm(tick).expect("it has been captured"))
    }
}

impl Drop for ReplayFile {
    fn drop(&mut self) {
        self.cut();
    }
}

/// No file is written over: a name that is taken gets a number.
fn create(wanted: &str) -> io::Result<(PathBuf, File)> {
    let now = Time::singleton().get_datetime_string_from_system().to_string().replace(':', "");
    let path =
        ProjectSettings::singleton().globalize_path(&wanted.replace("{time}", &now)).to_string();
    let path = Path::new(&path);
    let named = |why: io::Error| io::Error::new(why.kind(), format!("{}: {why}", path.display()));
    fs::create_dir_all(path.parent().unwrap_or(path)).map_err(named)?;
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    for copy in 1.. {
        let path = if copy == 1 {
            path.to_owned()
        } else {
            path.with_file_name(format!("{stem}-{copy}.replay"))
        };
        match File::create_new(&path) {
            Err(why) if why.kind() == io::ErrorKind::AlreadyExists => {}
            file => return Ok((path, file.map_err(named)?)),
        }
    }
    unreachable!("some number is free")
}
