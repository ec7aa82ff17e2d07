//! Recording straight to a file.

use std::cell::Cell;
use std::io::{self, Write};

use super::*;

/// A file that refuses every write while its disk is full.
struct File<'a> {
    bytes: &'a mut Vec<u8>,
    is_full: &'a Cell<bool>,
}

impl Write for File<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.is_full.get() {
            return Err(io::ErrorKind::StorageFull.into());
        }
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[test]
fn what_is_written_verifies() {
    let mut game = game();
    let mut bytes = Vec::new();
    let mut writer = ReplayWriter::start(&game, "", &mut bytes).unwrap();
    writer.name_actor(THIEF, "Zoë").unwrap();
    step_with_charges(&mut game, 5);
    writer.record(&game).unwrap();
    writer.finish().unwrap();

    let replay = Replay::open(bytes).unwrap();
    assert_eq!(replay.verify(), Ok(game.world().checksum()));
    assert_eq!(replay.names().find("Zoë"), Some(THIEF));
}

#[test]
fn a_failed_write_cuts_the_replay_short_and_leaves_no_hole() {
    let mut game = game();
    let mut bytes = Vec::new();
    let is_full = Cell::new(false);
    let file = File { bytes: &mut bytes, is_full: &is_full };
    let mut writer = ReplayWriter::start(&game, "", file).unwrap();
    let has_failed = [false, true, true, false].map(|is_full_now| {
        is_full.set(is_full_now);
        game.step(None);
        writer.record(&game).is_err()
    });
    assert_eq!(has_failed, [false, true, false, false]);
    assert_eq!(writer.finish().unwrap_err().kind(), io::ErrorKind::StorageFull);

    let replay = Replay::open(bytes).unwrap();
    assert_eq!(replay.ticks(), 1..2);
    assert_eq!(replay.ending(), Ending::Cut);
}
