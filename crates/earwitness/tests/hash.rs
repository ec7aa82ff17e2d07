//! The hash for every tick, and the replays that hold it.

mod replay_support;

use earwitness::*;
use replay_support::*;

/// The script, with one more command on tick 12.
fn script_with(stray: &Command) -> impl Fn(Tick) -> Vec<Command> {
    move |tick| script(tick).into_iter().chain((tick == 12).then(|| stray.clone())).collect()
}

#[test]
fn a_desync_shows_on_its_own_tick_and_is_traced_to_its_field() {
    let strays = [
        (Command::set_charges(THIEF, 1), "charges"),
        (Command::set_alert(HOUND, Alert::Danger), "mind.alert"),
        (Command::set_cell(Cell::new(0, 5), RUBBLE), "cell"),
        (Command::set_lock(GATE, true), "lock"),
        (Command::out_of_place(ObjectId::new(1), Vec3::ground(0, 5_000)), "objects"),
    ];
    for (stray, field) in strays {
        let [mut ours, mut theirs] = [world(), world()];
        while ours.hash() == theirs.hash() && ours.tick() < 20 {
            ours.step(&script(ours.tick()));
            theirs.step(&script_with(&stray)(theirs.tick()));
        }
        let difference = Difference::between(&ours, &theirs).unwrap();
        assert!(difference.tick == 12 && difference.field.contains(field), "{difference}");
    }
}

#[test]
fn it_is_the_same_whenever_it_is_first_asked_for_and_however_the_state_came() {
    let mut kept = world();
    let mut restored = world();
    for tick in 1..60 {
        let unasked = kept.clone();
        kept.hash();
        run_to(&mut kept, tick);
        restored.clone_from(&unasked);
        run_to(&mut restored, tick);
        let mut loaded = world();
        loaded.load(&kept.save()).unwrap();
        let others = [&restored, &loaded, &world_at(tick)].map(World::hash);
        assert_eq!(others, [kept.hash(); 3], "tick {tick}");
        assert_ne!(kept.hash(), unasked.hash());
    }
}

#[test]
fn a_recording_has_only_hashes_but_its_frames_still_give_checksums() {
    let replay = Replay::open(record(world(), 30, script)).unwrap();
    let mut world = world();
    let (recorder, _) = Recorder::start(&world, &Names::default(), "");
    for tick in 0..30 {
        world.step(&script(tick));
        let stored = replay.stored_frame(tick).unwrap();
        assert_eq!((stored.checksum, stored.hash), (0, Some(world.hash())));
        let [read, captured] =
            [replay.frame(tick).unwrap(), recorder.capture(&world, &script(tick))];
        assert_eq!([read.checksum, captured.checksum], [world.checksum(); 2]);
        assert_eq!(read.events_digest, captured.events_digest);
    }
}

#[test]
fn a_lean_recording_still_catches_other_events_and_another_state() {
    let mut world = world();
    world.subscribe(Subscription::of(&[EventKind::Rejected]));
    let replay = Replay::open(record(world, 20, script)).unwrap();
    let strays = [
        (Command::set_charges(THIEF, 1), DivergenceKind::State),
        (Command::remove(ActorId::new(99)), DivergenceKind::Events),
    ];
    for (stray, kind) in strays {
        let (mut recorder, mut bytes) = Recorder::start(replay.start(), &Names::default(), "");
        for mut frame in replay.ticks().map(|tick| replay.stored_frame(tick).unwrap()) {
            frame.commands = script_with(&stray)(frame.tick);
            bytes.extend(recorder.append(&frame).unwrap());
        }
        let divergence = Replay::open(bytes).unwrap().verify().unwrap_err();
        assert_eq!((divergence.tick, divergence.kind), (12, kind));
    }
}

#[test]
fn a_tick_that_does_not_play_as_recorded_still_compares_and_copies_truly() {
    let stray = Command::set_charges(THIEF, 1);
    let true_run = Replay::open(record(world(), 30, script_with(&stray))).unwrap();
    let copy = |change: fn(&mut Frame), source: &Replay, read: fn(&Replay, Tick) -> Frame| {
        let (mut recorder, mut bytes) = Recorder::start(source.start(), &Names::default(), "");
        for mut frame in source.ticks().map(|tick| read(source, tick)) {
            change(&mut frame);
            bytes.extend(recorder.append(&frame).unwrap());
        }
        Replay::open([bytes, recorder.finish()].concat()).unwrap()
    };
    let stored = |replay: &Replay, tick| replay.stored_frame(tick).unwrap();
    let checksums = |replay: &Replay| [11, 12].map(|tick| replay.frame(tick).unwrap().checksum);

    let unrecorded = copy(|frame| frame.commands = script(frame.tick), &true_run, stored);
    let before = world_at(12).checksum();
    assert_eq!(checksums(&unrecorded), [before, stored(&true_run, 12).hash.unwrap()]);
    let restore = |frame: &mut Frame| {
        frame.commands = script_with(&Command::set_charges(THIEF, 1))(frame.tick);
    };
    let restored = copy(restore, &unrecorded, |replay, tick| replay.frame(tick).unwrap());
    assert_eq!(restored.verify(), Ok(true_run.verify().unwrap()));

    let refuse = |frame: &mut Frame| frame.commands.push(Command::remove(ActorId::new(99)));
    assert_eq!(checksums(&copy(refuse, &true_run, stored)), checksums(&true_run));
}
