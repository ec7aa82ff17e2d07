//! Events and views, held against the event lines and against Rust's own answers.

use std::collections::BTreeSet;
use std::ffi::{CString, c_void};

use earwitness::{
    ActorId, Alert, Category, CommandKind, Decision, Event, Filing, Forgetting, Giveaway,
    PanMotion, Rejection, Sense, State, World,
};
use earwitness_scenario::{Overrides, Tuning};
use serde_json::{Value, json};

use super::*;

fn list<T: Default + Clone>(
    call: impl Fn(*mut T, usize, usize, Option<&mut MaybeUninit<usize>>) -> EwStatus,
) -> Vec<T> {
    let mut items =
        vec![T::default(); get(|out| call(std::ptr::null_mut(), size_of::<T>(), 0, out))];
    get(|out| call(items.as_mut_ptr(), size_of::<T>(), items.len(), out));
    items
}

fn events(world: EwWorld) -> Vec<EwEvent> {
    list(|to, size, room, count| unsafe { ew_world_events(world, to, size, room, count) })
}

fn mind(world: EwWorld) -> EwMind {
    let mut mind = EwMind::default();
    ok(unsafe { ew_world_mind(world, GUARD, &mut mind, size_of::<EwMind>()) });
    mind
}

/// Plays a fight in which every kind of event happens, and calls `look` after each step.
fn fight(mut look: impl FnMut(EwWorld)) {
    let world = world();
    look(world);
    let origin = at(9.0, 0.5);
    let end = at(9.0, 2.0);
    let real = at(8.0, 1.0);
    let none = EwEmit::default();
    let bell = EwEmit { sound: 7, owner: THIEF, cost: 1, origin, end, real, ..none };
    let bell = EwEmit { has_origin: 1, has_end: 1, has_real: 1, ..bell };
    ok(unsafe { ew_emit(world, &bell, size_of_val(&bell)) });
    ok(ew_set_door(world, id(c"gate"), 1));
    ok(ew_set_lamp(world, id(c"torch"), 0));
    ok(ew_set_cell(world, EwCell { column: 10, row: 2, floor: 0 }, id(c"wall")));
    ok(ew_set_profile(world, GUARD, id(c"brute")));
    ok(ew_forget(world, THIEF, 0));
    for tick in 1..100 {
        ok(ew_world_step(world));
        look(world);
        let blow = EwDamage { target: GUARD, attacker: THIEF, ..EwDamage::default() };
        match mind(world).state {
            _ if tick == 5 => ok(ew_stop_sound(world, 7, THIEF)),
            EW_STATE_ATTACKING if events(world).iter().any(|it| it.kind == EW_EVENT_HIT) => {
                ok(ew_set_faction(world, THIEF, id(c"npc")));
            }
            EW_STATE_CLEARED => ok(unsafe { ew_damage(world, &blow, size_of_val(&blow)) }),
            _ if tick == 98 => ok(ew_remove(world, THIEF)),
            _ => {}
        }
    }
}

/// Plays a break-in, for the events that a fight lacks, and calls `look` after each step.
fn break_in(mut look: impl FnMut(EwWorld)) {
    let text = "edition = 2\nlevel.lamps.torch.at = [9, 0]";
    let tuning =
        get(|out| unsafe { ew_tuning_from_files(&file(c"hall.toml", text), 1, null(), 0, out) });
    let world = get(|out| ew_world_create(tuning, 0, out));
    let none = EwSpawn::default();
    let camera = EwSpawn { actor: GUARD, facing: at(1.0, 0.0), profile: id(c"camera"), ..none };
    for spawn in [camera, EwSpawn { actor: THIEF, at: at(5.0, 0.0), ..none }] {
        ok(unsafe { ew_spawn(world, &spawn, size_of_val(&spawn)) });
    }
    ok(ew_world_step(world));
    ok(ew_set_disguise(world, THIEF, id(c"npc")));
    ok(ew_carry(world, EW_LOAD_LAMP, id(c"torch").into(), THIEF));
    ok(ew_set_lamp(world, id(c"torch"), 0));
    for _ in 0..40 {
        ok(ew_world_step(world));
        look(world);
    }
}

/// The same for a search that is called up by an alarm.
fn search(mut look: impl FnMut(EwWorld)) {
    let text =
        "edition = 2\ntick_rate = 10\nlevel.map = ['........']\nlevel.doors.gate.cells = [[3, 0]]
        level.hiding_places.locker.at = [7.5, 0.5]";
    let tuning =
        get(|out| unsafe { ew_tuning_from_files(&file(c"hall.toml", text), 1, null(), 0, out) });
    let world = get(|out| ew_world_create(tuning, 0, out));
    let none = EwSpawn::default();
    let guard = EwSpawn { actor: GUARD, at: at(0.5, 0.5), profile: id(c"guard"), ..none };
    for spawn in [guard, EwSpawn { actor: THIEF, at: at(7.5, 0.5), ..none }] {
        ok(unsafe { ew_spawn(world, &spawn, size_of_val(&spawn)) });
    }
    ok(ew_world_step(world));
    let alarm = EwAlarm { seconds: 5.0, has_point: 1, point: at(6.0, 0.5), ..EwAlarm::default() };
    ok(unsafe { ew_alarm(world, &alarm, size_of_val(&alarm)) });
    ok(ew_set_lock(world, id(c"gate"), 1));
    ok(unsafe { ew_set_keys(world, GUARD, &id(c"gate"), 1) });
    ok(ew_hide(world, THIEF, id(c"locker")));
    for _ in 0..100 {
        ok(ew_world_step(world));
        look(world);
    }
}

fn smash(mut look: impl FnMut(EwWorld)) {
    let text = "level.shapes.pane = { shape = 'floor', points = [[0, 0], [1, 1]] }
        level.pieces.pane = {}";
    let tuning =
        get(|out| unsafe { ew_tuning_from_files(&file(c"pane.toml", text), 1, null(), 0, out) });
    let world = get(|out| ew_world_create(tuning, 0, out));
    ok(ew_set_broken(world, id(c"pane"), 1));
    ok(ew_world_step(world));
    look(world);
}

/// What an event's line should say for a field.
fn field(event: &EwEvent, key: &str) -> Value {
    let point = |EwVec3 { x, y, z }| json!([x, y, z]);
    let actor = |id| if id == 0 { Value::Null } else { format!("#{id}").into() };
    let named = |number| {
        let names = ["floor", "wall", "brute", "gate", "torch", "locker", "door", "pane"];
        json!(names.into_iter().find(|&name| id(&CString::new(name).unwrap()) == number))
    };
    match key {
        "event" => Event::NAMES[event.kind as usize - 1].into(),
        "actor" | "owner" => actor(event.actor),
        "target" => actor(event.target),
        "id" | "noise" => event.noise.into(),
        "sound" => {
            if event.sound == 7 {
                "bell".into()
            } else {
                named(event.sound)
            }
        }
        "point" | "origin" => point(event.point),
        // What has no length starts and ends at its point.
        "start" if event.start == event.point => Value::Null,
        "end" if event.end == event.point => Value::Null,
        "start" => point(event.start),
        "end" => point(event.end),
        "real" => point(event.real),
        "direction" => point(event.direction),
        "loudness" => event.loudness.into(),
        "radius" => event.radius.into(),
        "distance" => event.distance.into(),
        "power" => event.power.into(),
        "masking" => event.masking.into(),
        "threshold" => event.threshold.into(),
        "uncertainty" => event.uncertainty.into(),
        "confidence" => event.confidence.into(),
        "lifetime" => (f64::from(event.lifetime_ticks) / 10.0).into(),
        "cost" => event.cost.into(),
        "category" => Category::ALL[event.category as usize].name().into(),
        "alert" => Alert::ALL[event.alert as usize].name().into(),
        "state" => State::ALL[event.state as usize].name().into(),
        "sense" => Sense::ALL[event.sense as usize].name().into(),
        "filing" => Filing::ALL[event.filing as usize].name().into(),
        "reason" if event.kind == EW_EVENT_FORGOT => {
            Forgetting::ALL[event.forgetting as usize].name().into()
        }
        "reason" => Rejection::ALL[event.rejection as usize].name().into(),
        "command" => CommandKind::ALL[event.command as usize - 1].name().into(),
        "second_hand" => (event.is_second_hand != 0).into(),
        "giveaway" => Giveaway::ALL[event.giveaway as usize].name().into(),
        "motion" => PanMotion::ALL[event.pan_motion as usize].name().into(),
        "lamp" if event.kind == EW_EVENT_CARRYING && event.load == EW_LOAD_LAMP => {
            named(event.load_id as u32)
        }
        "body" => actor(if event.load == EW_LOAD_BODY { event.load_id } else { 0 }),
        "held" => (event.is_on != 0).into(),
        "decision" => Decision::ALL[event.decision as usize].name().into(),
        "place" => named(event.hiding_place),
        "open" | "on" | "locked" | "inside" | "broken" => (event.is_on != 0).into(),
        "material" => named(event.material),
        "profile" => named(event.profile),
        "door" => named(event.door),
        "piece" => named(event.piece),
        "lamp" => named(event.lamp),
        "cell" => json!([event.cell.column, event.cell.row, event.cell.floor]),
        _ => panic!("an EwEvent has nothing for `{key}`"),
    }
}

/// Lines have six decimals.
fn is_near(ours: &Value, line: &Value) -> bool {
    match (ours, line) {
        (Value::Array(a), Value::Array(b)) => a.iter().zip(b).all(|(a, b)| is_near(a, b)),
        (Value::Number(a), Value::Number(b)) => {
            (a.as_f64().unwrap() - b.as_f64().unwrap()).abs() < 1e-6
        }
        _ => ours == line,
    }
}

#[test]
fn every_kind_of_event_has_all_that_its_line_has() {
    let mut unseen = BTreeSet::from_iter(Event::NAMES.iter().copied());
    let mut look = |world| {
        let text = String::from_utf8(bytes(|out| ew_world_event_lines(world, out))).unwrap();
        assert_eq!(text.lines().count(), events(world).len());
        for (line, event) in text.lines().zip(events(world)) {
            let line: Value = line.parse().unwrap();
            for (key, value) in line.as_object().unwrap() {
                let is_time = key == "tick" || key == "time";
                assert!(
                    is_time || is_near(&field(&event, key), value),
                    "{key} of {line}: {event:?}"
                );
            }
            unseen.remove(line["event"].as_str().unwrap());
        }
    };
    fight(&mut look);
    break_in(&mut look);
    search(&mut look);
    smash(&mut look);
    assert!(unseen.is_empty(), "{unseen:?}");
}

#[test]
fn views_agree_with_a_rust_world_that_loads_the_same_save() {
    let mut rust: World =
        Tuning::from_source("", YARD, &Overrides::default()).unwrap().world().unwrap();
    let mut strikes = 0;
    let mut meters = 0;
    fight(|world| {
        rust.load(&bytes(|out| ew_world_save(world, out))).unwrap();
        assert_eq!(get(|out| ew_world_setup_checksum(world, out)), rust.setup_checksum());
        let ours = mind(world);
        let theirs = rust.mind(ActorId::new(GUARD)).unwrap();
        assert_eq!(
            (ours.state, ours.alert),
            (theirs.state().unwrap() as u32, theirs.alert() as u32)
        );
        assert_eq!(ours.target, theirs.target().map_or(0, ActorId::number));
        assert_eq!(
            (ours.has_belief != 0).then_some(ours.belief),
            theirs.belief().map(|it| it.point.into())
        );
        let destination = theirs.intent().destination.map(EwVec3::from);
        assert_eq!((ours.has_destination != 0).then_some(ours.destination), destination);
        if let Some(strike) = theirs.strike() {
            assert_eq!(
                [ours.strike, ours.strike_start],
                [strike.point, strike.from.unwrap()].map(EwVec3::from)
            );
            strikes += ours.has_strike;
        }

        let pieces =
            list(|to, size, room, n| unsafe { ew_world_evidence(world, GUARD, to, size, room, n) });
        let ours = pieces.iter().map(|it| (it.point, it.confidence, it.uncertainty, it.expires));
        let wanted = theirs.evidence().map(|it| {
            (it.point.into(), it.confidence.to_f64(), it.uncertainty.to_f64(), it.expires)
        });
        assert!(ours.eq(wanted));
        let rows = list(|to, size, room, n| unsafe {
            ew_world_awareness(world, GUARD, to, size, room, n)
        });
        let wanted = theirs
            .awareness()
            .map(|(target, it)| (target.number(), it.meter.to_f64(), it.tier as u32));
        assert!(rows.iter().map(|it| (it.target, it.meter, it.tier)).eq(wanted));
        meters += rows.len();
        let actors = list(|to, size, room, n| unsafe { ew_world_actors(world, to, size, room, n) });
        let wanted = rust
            .actors()
            .map(|it| (it.id().number(), it.position().into(), it.facing().into(), it.charges()));
        assert!(actors.iter().map(|it| (it.id, it.position, it.facing, it.charges)).eq(wanted));
    });
    assert!(strikes > 0 && meters > 0);
}

#[test]
fn the_meter_holds_a_footstep_against_the_guards_threshold() {
    let world = world();
    let mut meter = EwNoiseMeter::default();
    ok(ew_set_footsteps(world, THIEF, 7, 1.0));
    ok(ew_world_step(world));
    ok(unsafe {
        ew_world_noise_meter(world, THIEF, at(9.5, 1.5), 1.0, &mut meter, size_of_val(&meter))
    });
    // A threshold of 0.2, and 8 m of the bell's 40.
    assert_eq!((meter.listener, meter.loudness, meter.is_heard), (GUARD, 1.0, 1));
    assert!((meter.limit - 0.4).abs() < 1e-6, "{meter:?}");
}

#[test]
fn a_tuning_is_read_from_given_files_and_settings() {
    let top =
        "include = ['../yard.toml']\nactors.sentry = { profile = 'guard', at = [1, 1] }\nseed = 4";
    let files = [file(c"./levels/top.toml", top), file(c"yard.toml", YARD)];
    let settings = [c"tick_rate=25".as_ptr(), c"level.doors.gate.open=true".as_ptr()];
    let tuning =
        get(|out| unsafe { ew_tuning_from_files(files.as_ptr(), 2, settings.as_ptr(), 2, out) });
    assert_eq!(get(|out| ew_tuning_seed(tuning, out)), 4);
    assert_eq!(bytes(|out| ew_tuning_game(tuning, out)), b"lives = 3\n");
    assert_eq!(get(|out| unsafe { ew_tuning_place(tuning, c"exit".as_ptr(), out) }), at(3.5, 1.5));
    let warnings = String::from_utf8(bytes(|out| ew_tuning_warnings(tuning, out))).unwrap();
    assert!(warnings.contains("top.toml:2") && warnings.contains("no `facing`"), "{warnings}");

    let world = get(|out| ew_world_create(tuning, 0, out));
    ok(ew_tuning_destroy(tuning));
    assert_eq!(get(|out| ew_world_tick_rate(world, out)), 25);
    assert_eq!(get(|out| ew_world_is_open(world, id(c"gate"), out)), 1);
    assert_eq!(get(|out| ew_world_is_lit(world, id(c"torch"), out)), 1);
    assert_eq!(get(|out| unsafe { ew_world_sound_id(world, c"bell".as_ptr(), out) }), 7);
}

#[test]
fn the_games_geometry_answers_and_cannot_call_back_in() {
    unsafe extern "C" fn distance(context: *mut c_void, _: *const EwVec3, _: *const EwVec3) -> f64 {
        let (world, status) = unsafe { &mut *context.cast::<(EwWorld, EwStatus)>() };
        *status = ew_world_step(*world);
        20.0
    }
    extern "C" fn blocked(_: *mut c_void, _: *const EwVec3, _: *const EwVec3) -> EwBool {
        0
    }
    let world = world();
    let mut context = (world, EW_OK);
    let distance = Some(distance as _);
    let line_of_sight = Some(blocked as _);
    let geometry = EwGeometry { context: (&raw mut context).cast(), distance, line_of_sight };
    let bell = EwEmit { sound: 7, owner: THIEF, ..EwEmit::default() };
    ok(unsafe { ew_emit(world, &bell, size_of_val(&bell)) });
    ok(unsafe { ew_world_step_with(world, &geometry, size_of_val(&geometry)) });
    let heard = events(world).into_iter().find(|event| event.kind == EW_EVENT_HEARD).unwrap();
    assert_eq!((heard.distance, heard.power, context.1), (20.0, 0.5, EW_BUSY));
}
