use crate::*;

#[test]
fn a_bad_command_is_rejected_by_name_and_changes_nothing() {
    use Rejection::*;
    let (nobody, far, newcomer) =
        (ActorId::new(77), at(2e6, 0.), || Spawn::new(ActorId::new(5), Vec3::ZERO));
    let knock = Emit::new(KNOCK).by(THIEF);
    let cases: Vec<(Command, Rejection)> = vec![
        (Command::remove(nobody), UnknownActor),
        (Damage::new(NPC).by(nobody).into(), UnknownActor),
        (npc(1, Vec3::ZERO).into(), DuplicateActor),
        (Emit::new(SoundId::named("?")).by(THIEF).into(), UnknownSound),
        (newcomer().with_profile(ProfileId::named("?")).into(), UnknownProfile),
        (Command::set_stance(THIEF, StanceId::named("?")), UnknownStance),
        (
            with(newcomer(), |spawn| spawn.equipment = vec![EquipmentId::named("?")]).into(),
            UnknownEquipment,
        ),
        (Command::set_cell(Cell::new(0, 0), MaterialId::named("?")), UnknownMaterial),
        (Command::set_door(DoorId::named("?"), true), UnknownDoor),
        (Command::set_lamp(LampId::named("?"), true), UnknownLamp),
        (Command::set_patrol(NPC, Some(PatrolId::named("?"))), UnknownPatrol),
        (Command::set_cell(Cell::new(0, 0), MaterialId::WALL), UnknownCell),
        (Command::stop_noise(NoiseId::new(1)), UnknownNoise),
        (Command::in_place(ObjectId::new(1)), UnknownObject),
        (Command::set_alert(THIEF, Alert::Alert), NoMind),
        (Command::forget(NPC, 0), NoEvidence),
        (Emit::new(KNOCK).into(), NoOrigin),
        (Pose::new(THIEF, far).into(), CoordinateLimit),
        (knock.really_from(far).into(), CoordinateLimit),
        (knock.scaled(n(-1.)).into(), OutOfRange),
        (with(Pose::new(THIEF, at(1., 1.)), |pose| pose.light = Some(n(1.5))).into(), OutOfRange),
        (newcomer().with_footsteps(Footsteps::new(KNOCK, n(0.))).into(), OutOfRange),
    ];
    let mut start = Stage::new(rules(listener()));
    start.step(all![npc(1, Vec3::ZERO), Spawn::new(THIEF, at(3., 0.))]);
    let untouched = with(start.world.clone(), |world| _ = world.step(&[]));
    for (command, expected) in cases {
        let mut world = start.world.clone();
        let events = world.step(std::slice::from_ref(&command));
        assert!(
            matches!(events, [Event::Rejected { reason, command: Some(kind), .. }]
                if *reason == expected && *kind == command.kind()),
            "{command:?}: {events:?}"
        );
        assert_eq!(world.checksum(), untouched.checksum(), "{command:?}");
    }
}

#[test]
fn two_commands_for_one_subject_keep_the_order_given() {
    let mut stage = Stage::new(rules(listener()));
    stage.step(all![
        Command::teleport(THIEF, at(2., 0.)),
        Command::teleport(THIEF, at(1., 0.)),
        Spawn::new(THIEF, Vec3::ZERO),
        npc(1, Vec3::ZERO),
        Command::remove(NPC),
    ]);
    assert_eq!(
        stage.world.actors().map(|actor| actor.position()).collect::<Vec<_>>(),
        [at(1., 0.)]
    );
}

#[test]
fn forgetting_everything_includes_what_was_heard_but_not_yet_taken_in() {
    let slow = with(listener(), |npc| npc.hearing.as_mut().unwrap().reaction_seconds = n(1.));
    let mut stage = Stage::new(rules(slow));
    stage.step(all![
        npc(1, Vec3::ZERO),
        Trigger::new(NPC, at(50., 0.)),
        Emit::new(KNOCK).at(at(1., 0.))
    ]);
    stage.step(all![Command::forget_all(NPC), Command::set_alert(NPC, Alert::Free)]);
    stage.wait_until(30);
    assert_eq!((stage.belief(1), stage.world.mind(NPC).unwrap().alert()), (None, Alert::Free));
}

#[test]
fn a_new_phase_hears_farther_and_keeps_the_memory() {
    let mut rules = rules(listener());
    let roused = rules.add_profile(listener().renamed("roused").with_difficulty(Difficulty::Hard));
    let mut stage = Stage::new(rules);
    let distant = Emit::new(KNOCK).at(at(25., 0.));
    stage.step(all![npc(1, Vec3::ZERO), Trigger::new(NPC, at(-50., 0.)), distant]);
    stage.step(all![Command::set_profile(NPC, Some(roused)), distant]);
    let expiries: Vec<_> =
        stage.world.mind(NPC).unwrap().evidence().map(|piece| piece.expires).collect();
    assert_eq!((stage.ticks_of("heard"), expiries), (vec![1], vec![200, 251]));
}

#[test]
fn removing_one_npc_leaves_the_others_their_own_minds() {
    let mut stage = Stage::new(rules(Profile::new("npc")));
    for id in [3, 1, 4, 2] {
        stage.step(all![npc(id, Vec3::ZERO), Trigger::new(ActorId::new(id), at(id as f64, 0.))]);
    }
    stage.step(all![Command::remove(ActorId::new(3)), Command::set_profile(NPC, None)]);
    assert_eq!([2, 4].map(|id| stage.belief(id).unwrap().point), [at(2., 0.), at(4., 0.)]);
    assert!(stage.world.mind(NPC).is_none());
}

#[test]
fn a_bad_setting_is_named_by_its_path() {
    let problem = |change: fn(&mut Rules)| {
        with(rules(listener()), change).validate().unwrap_err().to_string()
    };
    assert_eq!(
        problem(|rules| rules.sounds[0].range = n(-3.)),
        "`sounds.footstep.range` must be above 0 and at most 10000, not -3"
    );
    assert_eq!(
        problem(|rules| rules.profiles[0].memory.expiry_seconds = n(0.)),
        "`profiles.guard.memory.expiry` must be above 0 and at most 86400, not 0"
    );
    assert_eq!(
        problem(|rules| rules.sounds[1].id = rules.sounds[0].id),
        "`sounds.landing` has the same id as `footstep`"
    );
}

#[test]
fn a_caption_and_the_order_of_rows_change_no_checksum() {
    let setup =
        |change: fn(&mut Rules)| Stage::new(with(rules(listener()), change)).world.setup_checksum();
    assert_eq!(
        setup(|rules| rules.sounds[0].caption = "Pas".into()),
        setup(|rules| rules.sounds.reverse())
    );
    assert_ne!(setup(|_| {}), setup(|rules| rules.sounds[0].range = n(21.)));
}
