//! Recording, playing, seeking, and replays that have been cut, damaged or altered.

mod replay_support;

use earwitness::*;
use earwitness_core::internal::store::encode;
use replay_support::*;

fn file() -> Vec<u8> {
    record(world(), 45, script)
}

/// A short replay with small rules, since some tests open it once for each byte.
fn small_file() -> Vec<u8> {
    let mut rules = rules();
    rules.profiles.truncate(1);
    rules.sounds.retain(|sound| ["bell", "footstep"].contains(&&*sound.name));
    record(world_of(rules, plan()), 12, script)
}

fn with_commands(file: &[u8], tick: usize, commands: Vec<Command>) -> Replay {
    let mut file = Unsealed::new(file);
    let frame = file.frame(TICK_FRAME, tick);
    *frame = with_section(frame, &[2], &encode(&commands));
    Replay::open(file.seal()).unwrap()
}

#[test]
fn a_replay_gives_the_same_events_and_needs_nothing_else() {
    let replay = Replay::open(file()).unwrap();
    assert_eq!(
        (replay.title(), replay.ticks(), replay.ending()),
        ("The bell", 0..45, Ending::Whole)
    );
    assert_eq!([THIEF, GUARD, HOUND].map(|id| replay.names().of(id)), ["thief", "guard", "#3"]);
    assert_eq!(
        ["guard", "#3", "cook"].map(|n| replay.names().find(n)),
        [Some(GUARD), Some(HOUND), None]
    );
    let (mut live, mut playback, mut seen) = (world(), replay.play(), Vec::new());
    for tick in 0..45 {
        assert_eq!(playback.step(), Some(Ok(())));
        assert_eq!(playback.commands(), script(tick));
        assert_eq!(playback.world().events(), live.step(&script(tick)));
        seen.extend(live.events().iter().map(Event::name));
    }
    assert!(["heard", "spotted", "door", "attack"].iter().all(|name| seen.contains(name)));
    assert_eq!(playback.step(), None);
    assert_eq!(replay.verify(), Ok(live.checksum()));
}

#[test]
fn recording_can_begin_on_any_tick() {
    let end = world_at(40).checksum();
    for start in [1, 3, 5, 9, 17, 30, 40] {
        let replay = Replay::open(record(world_at(start), 40, script)).unwrap();
        assert_eq!((replay.ticks(), replay.verify()), (start..40, Ok(end)));
    }
}

#[test]
fn a_recorder_takes_only_the_next_tick() {
    let mut world = world();
    let (mut recorder, _) = Recorder::start(&world, &Names::default(), "");
    world.step(&[]);
    let first = recorder.capture(&world, &[]);
    world.step(&[]);
    let skipped = recorder.record(&world, &[]).unwrap_err();
    assert_eq!((skipped.expected, skipped.found), (0, 1));
    recorder.append(&first).unwrap();
    assert_eq!(recorder.append(&first).unwrap_err().expected, 1);
    assert!(recorder.record(&world, &[]).is_ok());
}

#[test]
fn a_replay_cut_at_any_byte_gives_its_whole_frames() {
    let file = small_file();
    let spans = spans(&file);
    for length in 0..file.len() {
        let opened = Replay::open(file[..length].to_vec());
        if length < spans[0].1.end {
            let error = opened.unwrap_err();
            assert!(length == 0 || matches!(error, FileError::Cut { .. }), "{length}: {error}");
            continue;
        }
        let whole = spans.iter().filter(|(kind, at)| *kind == TICK_FRAME && at.end <= length);
        let (replay, whole) = (opened.unwrap(), whole.count() as Tick);
        assert_eq!((replay.ticks(), replay.ending()), (0..whole, Ending::Cut), "cut at {length}");
        if spans.iter().any(|(_, at)| at.end.abs_diff(length) <= 1) {
            let stop = replay.verify().unwrap_err();
            assert_eq!((stop.tick, stop.kind), (whole, DivergenceKind::Cut));
        }
    }
}

#[test]
fn a_replay_with_any_byte_changed_stops_at_that_frame() {
    let file = small_file();
    let spans = spans(&file);
    for (at, flip) in (0..file.len()).flat_map(|at| [(at, 1 << (at % 8)), (at, 0xff)]) {
        let mut damaged = file.clone();
        damaged[at] ^= flip;
        let opened = Replay::open(damaged);
        assert_eq!(opened.is_err(), at < spans[0].1.end, "byte {at}");
        let Ok(replay) = opened else { continue };
        let hit = spans.iter().position(|span| span.1.contains(&at)).unwrap();
        let Ending::Damaged { offset, .. } = replay.ending() else { panic!("byte {at} passed") };
        assert_eq!(offset, spans[hit].1.start);
        let before = spans[..hit].iter().filter(|span| span.0 == TICK_FRAME).count();
        assert_eq!(replay.ticks().len(), before);
    }
}

#[test]
fn frames_that_are_dropped_swapped_or_added_do_not_verify() {
    let whole = Unsealed::new(&file());
    assert!(whole.seal() == file(), "the documented layout is the real one");
    let edits: [fn(&mut Vec<_>); 4] = [
        |frames| drop(frames.remove(5)),
        |frames| drop(frames.remove(frames.len() - 2)),
        |frames| frames.swap(5, 6),
        |frames| frames.extend_from_within(5..6),
    ];
    for edit in edits {
        let mut file = whole.clone();
        edit(&mut file.frames);
        let fault = Replay::open(file.seal()).unwrap().verify().unwrap_err();
        assert!(matches!(fault.kind, DivergenceKind::Unreadable(_)), "{fault}");
    }
}

#[test]
fn altered_commands_are_caught_on_their_tick_though_sealed_again() {
    let cases = [
        (2, vec![Command::set_lamp(TORCH, false)], DivergenceKind::Events),
        (5, vec![], DivergenceKind::State),
        (33, vec![Command::set_charges(THIEF, 9)], DivergenceKind::State),
        (44, vec![Command::remove(HOUND)], DivergenceKind::Events),
    ];
    for (tick, commands, kind) in cases {
        let replay = with_commands(&file(), tick, commands);
        assert_eq!(replay.ending(), Ending::Whole);
        let fault = replay.verify().unwrap_err();
        assert_eq!((fault.tick, fault.kind), (tick as Tick, kind));
    }
}

#[test]
fn seeking_either_way_equals_playing() {
    let replay = Replay::open(record(world_at(3), 45, script)).unwrap();
    let mut playback = replay.play();
    for tick in [27, 29, 8, 40, 10, 45, 3, 20, 99, 0] {
        playback.seek(tick).unwrap();
        assert_eq!(Difference::between(playback.world(), &world_at(tick.clamp(3, 45))), None);
    }
}

#[test]
fn seeking_skips_the_ticks_before_the_keyframe() {
    let replay = with_commands(&file(), 5, vec![]);
    assert_eq!(replay.play().seek(9).unwrap_err().tick, 5);
    assert_eq!(replay.play().seek(25), Ok(()));
}

#[test]
fn a_keyframe_that_disagrees_with_its_tick_is_not_used() {
    let (mut file, mut other) = (Unsealed::new(&file()), world_at(19));
    other.step(&[Command::remove(GUARD)]);
    *file.frame(KEYFRAME, 1) = encode(&other.save());
    let replay = Replay::open(file.seal()).unwrap();
    let mut playback = replay.play();
    playback.seek(20).unwrap();
    assert_eq!(Difference::between(playback.world(), &world_at(20)), None);
}

#[test]
fn a_replay_of_another_rules_version_opens_and_names_its_first_differing_tick() {
    // That version gave other results from tick 21 on.
    let mut file = Unsealed::new(&file());
    file.preamble[12..].copy_from_slice(&(RULES_VERSION + 1).to_le_bytes());
    assert!(Replay::open(file.seal()).unwrap().verify().is_ok());
    for tick in 21..45 {
        let frame = file.frame(TICK_FRAME, tick);
        *frame = with_section(frame, &[6], &encode(&Some(tick as u64)));
    }
    let replay = Replay::open(file.seal()).unwrap();
    assert_eq!((replay.rules_version(), replay.ending()), (RULES_VERSION + 1, Ending::Whole));
    let fault = replay.verify().unwrap_err();
    assert_eq!(fault.to_string(), "at tick 21, the state differs from the recording");
    let mut playback = replay.play();
    assert_eq!(std::iter::from_fn(|| playback.step()).count(), 45, "it still plays to its end");
}

#[test]
fn other_files_and_later_formats_are_told_apart() {
    let message = |bytes| Replay::open(bytes).unwrap_err().to_string();
    assert_eq!(message(world().save()), "this is not an Earwitness replay");
    let mut later = Unsealed::new(&file());
    later.preamble[8] += 1;
    assert!(message(later.seal()).starts_with("the format is version 2, and this version"));
    let mut later = Unsealed::new(&file());
    later.frames[0].1.extend(section(200, &[]));
    assert!(message(later.seal()).ends_with("has a section (200) from a later version"));
}
