//! Saved games: loading, refusing, and loading after a balance patch.

mod replay_support;

use earwitness::*;
use replay_support::*;

fn profile<'a>(rules: &'a mut Rules, name: &str) -> &'a mut Profile {
    rules.profiles.iter_mut().find(|profile| profile.name == name).unwrap()
}

fn retuned(
    saved: &World,
    patch: impl FnOnce(&mut Rules, &mut LevelPlan),
) -> Result<World, LoadError> {
    let (mut rules, mut plan) = (saved.rules().clone(), saved.level().plan().clone());
    patch(&mut rules, &mut plan);
    let mut world = world_of(rules, plan);
    world.load_retuned(&saved.save()).map(|()| world)
}

fn run_until(world: &mut World, actor: ActorId, state: State) {
    while world.mind(actor).and_then(|mind| mind.state()) != Some(state) {
        assert!(world.tick() < 600, "never {state}");
        world.step(&script(world.tick()));
    }
}

/// With the thief gone, everybody calms down, and the world still saves and loads.
fn assert_goes_quiet(mut world: World) {
    world.step(&[Command::remove(THIEF)]);
    for _ in 0..1_000 {
        assert!(world.step(&[]).iter().all(|event| event.name() != "rejected"));
    }
    for mind in world.actors().filter_map(|actor| actor.mind()) {
        let state = mind.state().unwrap_or_default();
        assert_eq!((mind.alert(), state, mind.belief()), (Alert::Free, State::Idle, None));
        assert_eq!((mind.awareness().count(), mind.strike()), (0, None));
    }
    assert_eq!(world.noises().len(), 0);
    assert_eq!(world.load(&world.save()), Ok(()));
}

#[test]
fn loading_on_any_tick_equals_never_stopping() {
    let (mut original, mut loaded, mut patched) = (world(), world_at(50), world_at(7));
    for tick in 0..120 {
        loaded.load(&original.save()).unwrap();
        patched.load_retuned(&original.save()).unwrap();
        original.step(&script(tick));
        for copy in [&mut loaded, &mut patched] {
            assert_eq!(copy.step(&script(tick)), original.events());
            assert!(copy.save() == original.save(), "{:?}", Difference::between(copy, &original));
        }
    }
}

#[test]
fn a_refused_load_leaves_the_world_untouched() {
    let saved_by = |mut world| {
        run_to(&mut world, 20);
        world.save()
    };
    let (mut louder, mut faster, mut darker, mut wider) = (rules(), rules(), plan(), plan());
    louder.sounds[0].loudness = 2.into();
    faster.tick_rate = TickRate::new(20);
    darker.ambient_light = Scalar::HALF;
    wider.cell = 2.into();
    let mut gone = rules();
    gone.add_profile(Profile::new("ghost"));
    let mut haunted = world_of(gone, plan());
    run_to(&mut haunted, 20);
    haunted.step(&[Command::set_profile(HOUND, Some(ProfileId::named("ghost")))]);

    let mut world = world_at(3);
    let (before, events) = (world.save(), world.events().to_vec());
    let refusals = [
        (world.load(&saved_by(world_of(louder, plan()))), LoadError::OtherRules),
        (world.load(&saved_by(world_of(rules(), darker))), LoadError::OtherLevel),
        (world.load_retuned(&saved_by(world_of(rules(), wider))), LoadError::OtherLevel),
        (world.load_retuned(&saved_by(world_of(faster, plan()))), LoadError::OtherTickRate(20)),
        (world.load_retuned(&haunted.save()), LoadError::Missing("profile `ghost`".into())),
    ];
    for (outcome, expected) in refusals {
        assert_eq!(outcome, Err(expected));
    }
    assert!(world.save() == before && world.events() == events);
    run_to(&mut world, 40);
    assert_eq!(Difference::between(&world, &world_at(40)), None);
}

#[test]
fn a_save_that_is_cut_changed_or_lengthened_is_refused() {
    let (saved, mut world) = (world_at(20).save(), world_at(3));
    for at in 0..saved.len() {
        let (mut changed, longer) = (saved.clone(), [&saved[..], &saved[..=at]].concat());
        changed[at] ^= 1 << (at % 8);
        for bytes in [&saved[..at], &changed, &longer] {
            assert!(matches!(world.load(bytes), Err(LoadError::File(_))), "byte {at}");
            assert!(matches!(world.load_retuned(bytes), Err(LoadError::File(_))), "byte {at}");
        }
    }
    assert!(world.save() == world_at(3).save());
}

#[test]
fn a_save_that_is_changed_and_sealed_again_is_refused_or_runs() {
    let mut searching = world();
    run_until(&mut searching, HOUND, State::Searching);
    let (mut world, mut outcomes) = (world(), [0; 2]);
    for saved in [world_at(3), world_at(12), searching] {
        let whole = Unsealed::new(&saved.save());
        for (at, flip) in (0..whole.frames[0].1.len()).flat_map(|at| [(at, 1), (at, 0xf0)]) {
            let mut file = whole.clone();
            file.frames[0].1[at] ^= flip;
            let is_loaded = world.load_retuned(&file.seal()).is_ok();
            outcomes[usize::from(is_loaded)] += 1;
            if is_loaded {
                let tick = world.tick();
                world.step(&[]);
                assert_eq!(world.tick(), tick + 1);
            }
        }
    }
    assert!(outcomes.iter().all(|&count| count > 1_000), "{outcomes:?}");
}

#[test]
fn a_caption_is_no_part_of_the_rules() {
    let mut translated = rules();
    translated.sounds[0].caption = "Des pas".into();
    assert_eq!(world_of(translated, plan()).load(&world_at(9).save()), Ok(()));
}

#[test]
fn a_retuned_game_keeps_its_minds_and_follows_the_new_numbers() {
    let mut saved = world();
    run_until(&mut saved, HOUND, State::Investigating);
    let mut world = retuned(&saved, |rules, _| {
        profile(rules, "blind_hunter").hunter.as_mut().unwrap().speed = 1.into();
        // These come between the others in order of id.
        (0..20).for_each(|n| _ = rules.add_profile(Profile::new(&format!("extra {n}"))));
    })
    .unwrap();
    assert_eq!(world.mind(HOUND).unwrap().belief(), saved.mind(HOUND).unwrap().belief());
    assert_eq!(world.mind(GUARD).unwrap().profile().name, "guard");
    world.step(&[]);
    assert_eq!(world.mind(HOUND).unwrap().intent().speed, 1.into());
    assert_goes_quiet(world);
}

#[test]
fn a_sound_is_followed_to_its_new_id() {
    for tick in [3, 8] {
        let mut world = retuned(&world_at(tick), |rules, _| {
            // The bell takes the id that the footstep had.
            let step = SoundId::named("footstep");
            for sound in &mut rules.sounds {
                sound.id = if sound.id == step { SoundId::new(2) } else { sound.id };
                sound.id = if sound.name == "bell" { step } else { sound.id };
            }
        })
        .unwrap();
        let name = |world: &World, id| world.rules().sound(id).unwrap().name.clone();
        assert_eq!(name(&world, world.noises().next().unwrap().sound), "bell");
        assert_eq!(
            name(&world, world.actor(THIEF).unwrap().footsteps().unwrap().sound),
            "footstep"
        );
        let events: Vec<_> = (0..5).flat_map(|_| world.step(&[]).to_vec()).collect();
        let is_heard = |e: &Event| e.name() == "heard" && e.actor() == Some(HOUND);
        assert!(!events.iter().any(is_heard), "the bell was heard twice");
        let evidence = world.mind(HOUND).unwrap().evidence().filter_map(|piece| piece.sound);
        assert!(evidence.map(|id| name(&world, id)).any(|name| name == "bell"));
        assert_goes_quiet(world);
    }
}

#[test]
fn a_ringing_sound_that_is_gone_does_not_cost_the_save() {
    let world = retuned(&world_at(8), |rules, _| rules.sounds.retain(|s| s.id != BELL)).unwrap();
    assert_eq!(world.noises().len(), 0);
    assert!(world.mind(HOUND).unwrap().belief().is_some());
    assert_goes_quiet(world);
}

#[test]
fn a_profile_that_lost_its_hunter_is_not_left_attacking_or_off_guard() {
    for state in [State::Attacking, State::Cleared] {
        let mut saved = world();
        run_until(&mut saved, HOUND, state);
        let patch = |rules: &mut Rules, _: &mut _| profile(rules, "blind_hunter").hunter = None;
        let mut world = retuned(&saved, patch).unwrap();
        let mind = world.mind(HOUND).unwrap();
        assert_eq!((mind.state(), mind.strike(), mind.intent()), (None, None, Intent::default()));
        let events = world.step(&[Damage::new(HOUND).into()]);
        assert!(events.iter().all(|event| event.name() != "countered"));
        assert_goes_quiet(world);
    }
}

#[test]
fn a_profile_that_gained_a_hunter_has_its_post_where_it_stands() {
    let (mut passive, stands) = (rules(), Vec3::ground(10, 4));
    profile(&mut passive, "blind_hunter").hunter = None;
    let mut saved = world_of(passive, plan());
    run_to(&mut saved, 1);
    saved.step(&[Command::teleport(HOUND, stands), Command::remove(THIEF)]);
    let mut world =
        retuned(&saved, |rules, _| _ = rules.add_profile(Profile::blind_hunter())).unwrap();
    world.step(&[Trigger::new(HOUND, Vec3::ground(13, 5)).into()]);
    (0..300).for_each(|_| _ = world.step(&[]));
    assert_eq!(world.actor(HOUND).unwrap().position(), stands);
}

#[test]
fn a_profile_that_lost_its_eyes_loses_sight() {
    let mut saved = world_at(1);
    while saved.mind(GUARD).unwrap().awareness_of(THIEF).tier < Tier::Spotted {
        assert!(saved.tick() < 200);
        saved.step(&script(saved.tick()));
    }
    let mut world = retuned(&saved, |rules, _| profile(rules, "guard").sight = None).unwrap();
    assert!(world.step(&[]).iter().any(|event| event.name() == "lost_sight"));
    assert_eq!(world.mind(GUARD).unwrap().awareness().count(), 0);
    assert_goes_quiet(world);
}

#[test]
fn a_door_and_a_lamp_stay_as_the_player_left_them_when_a_patch_changes_how_they_start() {
    let patch =
        |_: &mut _, plan: &mut LevelPlan| (plan.doors[0].open, plan.lamps[0].on) = (true, false);
    for tick in [1, 8] {
        let world = retuned(&world_at(tick), patch).unwrap();
        assert_eq!(
            (world.level().is_open(GATE), world.level().is_lit(TORCH)),
            (Some(true), Some(false))
        );
    }
}

#[test]
fn a_door_or_a_lamp_that_is_gone_does_not_cost_the_save() {
    let world =
        retuned(&world_at(8), |_, plan| (plan.doors, plan.lamps) = (vec![], vec![])).unwrap();
    assert_eq!(world.level().material_in(BROKEN).unwrap().id(), RUBBLE);
    assert_goes_quiet(world);
}

#[test]
fn a_hunter_does_not_keep_a_route_through_a_new_wall() {
    let (mut saved, gap) = (world_at(1), Cell::new(6, 5));
    saved.step(&[Command::remove(THIEF), Trigger::new(HOUND, Vec3::ground(1, 1)).into()]);
    (0..10).for_each(|_| _ = saved.step(&[]));
    let mut world = retuned(&saved, |_, plan| plan.floors[0].cells[5 * 14 + 6] = 1).unwrap();
    assert!(!world.level().is_walkable(gap));
    for _ in 0..100 {
        world.step(&[]);
        assert!(world.actor(HOUND).unwrap().position().x >= 7.into());
    }
}

#[test]
fn what_a_game_still_needs_is_named() {
    let missing = |patch: fn(&mut Rules, &mut LevelPlan)| match retuned(&world_at(8), patch) {
        Err(LoadError::Missing(what)) => what,
        other => panic!("{other:?}"),
    };
    assert_eq!(missing(|rules, _| rules.equipment.clear()), "equipment `armour`");
    assert_eq!(
        missing(|rules, _| rules.sounds.retain(|s| s.name != "footstep")),
        "sound `footstep`"
    );
    assert_eq!(missing(|_, plan| plan.patrols.clear()), "patrol `round`");
    assert_eq!(missing(|_, plan| plan.materials.truncate(2)), "material `rubble`");
}
