//! At each limit a setting or a command is taken, and past it the refusal names the limit.

mod replay_support;

use earwitness::limits::*;
use earwitness::*;
use earwitness_core::internal::store::encode;
use replay_support::*;

const TINY: Scalar = Scalar::from_bits(1);

fn fault(change: impl FnOnce(&mut Rules, &mut LevelPlan)) -> Option<String> {
    let (mut rules, mut plan) = (rules(), plan());
    change(&mut rules, &mut plan);
    Level::new(plan).and_then(|level| World::new(rules, level, 0)).err().map(|e| e.to_string())
}

#[track_caller]
fn assert_names(fault: Option<String>, key: &str, limit: impl ToString) {
    let fault = fault.expect("it is refused");
    assert!(fault.contains(key) && fault.contains(&limit.to_string()), "{fault}");
}

#[track_caller]
fn number(key: &str, limit: Scalar, past: Scalar, set: fn(&mut Rules, &mut LevelPlan, Scalar)) {
    assert_eq!(fault(|rules, plan| set(rules, plan, limit)), None);
    assert_names(fault(|rules, plan| set(rules, plan, limit + past)), key, limit);
}

#[track_caller]
fn count(key: &str, limit: usize, set: fn(&mut Rules, &mut LevelPlan, usize)) {
    assert_eq!(fault(|rules, plan| set(rules, plan, limit)), None);
    assert_names(fault(|rules, plan| set(rules, plan, limit + 1)), key, limit);
}

fn blank(plan: &mut LevelPlan, [columns, rows, floors]: [usize; 3]) {
    *plan = LevelPlan::default();
    (plan.columns, plan.rows) = (columns as u32, rows as u32);
    plan.floors.resize(floors, Floor::new(vec![0; columns * rows]));
    (0..).zip(&mut plan.floors).for_each(|(storey, floor)| floor.elevation = storey.into());
}

fn rejections(events: &[Event]) -> Vec<Rejection> {
    let reason = |event: &Event| match *event {
        Event::Rejected { reason, .. } => Some(reason),
        _ => None,
    };
    events.iter().filter_map(reason).collect()
}

/// `command(0)` is taken, and `command(1)`, which goes just past the limit, is refused.
#[track_caller]
fn commands(reason: Rejection, commands: impl Fn(usize) -> Vec<Command>) {
    for past in [0, 1] {
        let mut world = World::new(rules(), Level::default(), 0).unwrap();
        let footsteps = Footsteps::new(SoundId::named("footstep"), Scalar::ONE);
        world.step(&[Spawn::new(THIEF, Vec3::ZERO).with_footsteps(footsteps).into()]);
        assert_eq!(rejections(world.step(&commands(past))), vec![reason; past]);
    }
}

#[test]
fn numbers_in_the_rules() {
    number("range", MAX_LENGTH, TINY, |rules, _, n| rules.sounds[0].range = n);
    number("loudness", MAX_FACTOR, TINY, |rules, _, n| rules.sounds[0].loudness = n);
    number("lifetime", MAX_SECONDS, TINY, |rules, _, n| rules.sounds[0].lifetime_seconds = n);
    number("speed", MAX_SPEED, TINY, |rules, _, n| {
        rules.profiles[0].hunter.as_mut().unwrap().speed = n;
    });
    count("tick_rate", MAX_TICK_RATE as usize, |rules, _, n| {
        rules.tick_rate = TickRate::new(n as u32);
    });
}

#[test]
fn counts_in_the_rules() {
    count("name", MAX_NAME_BYTES, |rules, _, n| rules.profiles[0].name = "x".repeat(n));
    count("caption", MAX_CAPTION_BYTES, |rules, _, n| rules.sounds[0].caption = "x".repeat(n));
    count("equipment", MAX_ROWS, |rules, _, n| {
        rules.equipment = (0..n).map(|n| Equipment::new(&n.to_string())).collect();
    });
    count("speed", MAX_SPEED_TIERS, |rules, _, n| {
        rules.speed_tiers = (0..n as i32).map(|n| SpeedTier::new(n.into(), Scalar::ONE)).collect();
    });
}

#[test]
fn numbers_in_the_level() {
    let cell = |_: &mut Rules, plan: &mut LevelPlan, n| {
        blank(plan, [2, 2, 1]);
        plan.cell = n;
    };
    number("cell", MAX_CELL, TINY, cell);
    number("cell", MIN_CELL, -TINY, cell);
    number("elevation", MIN_STOREY, -TINY, |_, plan, n| {
        blank(plan, [2, 2, 2]);
        plan.floors[1].elevation = n;
    });
    number("sound_loss", MAX_SOUND_LOSS, TINY, |_, plan, n| plan.materials[1].sound_loss = Some(n));
    number("origin", MAX_COORDINATE, TINY, |_, plan, n| {
        blank(plan, [2, 2, 1]);
        plan.origin.x = -n;
    });
}

#[test]
fn counts_in_the_level() {
    count("columns", MAX_SIDE as usize, |_, plan, n| blank(plan, [n, 1, 1]));
    count("rows", MAX_SIDE as usize, |_, plan, n| blank(plan, [1, n, 1]));
    count("floors", MAX_FLOORS, |_, plan, n| blank(plan, [1, 1, n]));
    assert_names(fault(|_, plan| blank(plan, [4_096, 4_097, 1])), "map", MAX_CELLS);
    count("materials", MAX_MATERIALS, |_, plan, n| {
        plan.materials.extend((3..n).map(|n| Material::new(n.to_string())));
    });
    count("links", MAX_LINKS, |_, plan, n| {
        let link = |n: usize| Link::new(n.to_string(), Cell::new(0, 0), Cell::new(1, 0));
        plan.links = (0..n).map(link).collect();
    });
    count("stops", MAX_STOPS, |_, plan, n| {
        plan.patrols[0].stops = vec![Stop::new(Vec3::ground(1, 1)); n];
    });
}

#[test]
fn numbers_in_commands() {
    let past = |count| Scalar::from_bits(count as i64);
    commands(Rejection::CoordinateLimit, |n| {
        vec![Command::teleport(THIEF, Vec3::ground(MAX_COORDINATE + past(n), 0))]
    });
    commands(Rejection::OutOfRange, |n| {
        vec![Emit::new(BELL).by(THIEF).scaled(MAX_FACTOR + past(n)).into()]
    });
    commands(Rejection::FootstepLimit, |n| {
        vec![Pose::new(THIEF, Vec3::ground(MAX_FOOTSTEPS as i32 + n as i32, 0)).into()]
    });
    commands(Rejection::EquipmentLimit, |n| {
        vec![Command::set_equipment(THIEF, vec![EquipmentId::named("armour"); MAX_EQUIPMENT + n])]
    });

    let mut loud = rules();
    loud.sounds.iter_mut().for_each(|sound| sound.loudness = MAX_FACTOR);
    let (mut world, most) = (world_of(loud, plan()), MAX_LOUDNESS / MAX_FACTOR);
    let ring = |scale| [Emit::new(BELL).at(Vec3::ZERO).scaled(scale).into()];
    assert_eq!(rejections(world.step(&ring(most))), []);
    assert_eq!(rejections(world.step(&ring(most + TINY))), [Rejection::LoudnessLimit]);
}

#[test]
fn counts_of_things_in_a_world() {
    commands(Rejection::ActorLimit, |n| {
        let spawn = |id: usize| Spawn::new(ActorId::new(id as u64), Vec3::ZERO).into();
        (2..=MAX_ACTORS + n).map(spawn).collect()
    });
    commands(Rejection::NoiseLimit, |n| vec![Emit::new(BELL).by(THIEF).into(); MAX_NOISES + n]);
    commands(Rejection::ObjectLimit, |n| {
        let place = |id: usize| Command::out_of_place(ObjectId::new(id as u64), Vec3::ZERO);
        (0..MAX_OBJECTS + n).map(place).collect()
    });
    commands(Rejection::WaitingLimit, |n| {
        let mut all = vec![Emit::new(BELL).by(THIEF).into(); MAX_WAITING as usize + n];
        all.push(Spawn::new(HOUND, Vec3::ZERO).with_profile(Profile::blind_hunter().id()).into());
        all
    });
}

#[test]
fn a_full_memory_says_what_it_drops() {
    let mut world = World::new(rules(), Level::default(), 0).unwrap();
    world.step(&[Spawn::new(GUARD, Vec3::ZERO).with_profile(ProfileId::named("guard")).into()]);
    for piece in 0..=MAX_EVIDENCE {
        let events =
            world.step(&[Trigger::new(GUARD, Vec3::ground(100 * piece as i32, 50)).into()]);
        let is_drop = |e: &Event| matches!(e, Event::Forgot { reason: Forgetting::Displaced, .. });
        assert_eq!(events.iter().any(is_drop), piece == MAX_EVIDENCE);
    }
    assert_eq!(world.mind(GUARD).unwrap().evidence().count(), MAX_EVIDENCE);
}

#[test]
fn a_world_stops_at_its_last_tick() {
    let saved_at = |tick: Tick| {
        let mut file = Unsealed::new(&world_at(8).save());
        file.frames[0].1 = with_section(&file.frames[0].1, &[9, 1], &encode(&tick));
        file.seal()
    };
    let mut world = world();
    world.load(&saved_at(MAX_TICKS - 1)).unwrap();
    assert_eq!(rejections(world.step(&script(2))), []);
    assert_eq!(rejections(world.step(&[])), [Rejection::TickLimit]);
    assert_eq!(world.tick(), MAX_TICKS);
    assert_names(
        world.load(&saved_at(MAX_TICKS + 1)).err().map(|e| e.to_string()),
        "tick",
        "limit",
    );
}

#[test]
fn a_frame_past_the_limit_is_refused_on_its_length_alone() {
    let mut file = world().save()[..16].to_vec();
    let seed = earwitness_core::internal::store::hash_bytes(0, &file);
    file.push(0);
    file.extend((MAX_FRAME_BYTES as u32 + 1).to_le_bytes());
    file.extend(
        (earwitness_core::internal::store::hash_bytes(seed, &file[16..]) as u16).to_le_bytes(),
    );
    assert_names(world().load(&file).err().map(|e| e.to_string()), "frame", MAX_FRAME_BYTES);
}
