use crate::*;

fn facing_east(id: u64, position: Vec3) -> Spawn {
    npc(id, position).facing(at(1., 0.))
}

fn tuned(change: impl FnOnce(&mut Sight)) -> Profile {
    with(watcher(), |npc| change(npc.sight.as_mut().unwrap()))
}

fn meter(stage: &Stage) -> String {
    stage.world.mind(NPC).unwrap().awareness_of(THIEF).meter.to_string()
}

/// The meter after one look at a thief who is 8 m down a corridor.
fn first_look(plan: LevelPlan, thief: impl FnOnce(&mut Spawn), then: &[Command]) -> String {
    let mut stage = Stage::on(rules(watcher()), plan);
    let cast = all![facing_east(1, at(0.5, 0.5)), with(Spawn::new(THIEF, at(8.5, 0.5)), thief)];
    stage.step(&[cast, then].concat());
    meter(&stage)
}

fn corridor_with(material: Material) -> LevelPlan {
    with(LevelPlan::from_rows(&["........."]), |plan| {
        plan.floors[0].cells[7] = plan.add_material(material)
    })
}

#[test]
fn the_meter_fills_is_followed_is_lost_and_drains() {
    let mut stage = Stage::new(rules(watcher()));
    stage.step(all![facing_east(1, Vec3::ZERO), Spawn::new(THIEF, at(5., 0.))]);
    stage.wait_until(12);
    stage.step(all![Pose::new(THIEF, at(5., 3.))]);
    let belief = stage.belief(1).unwrap();
    assert_eq!((belief.point, belief.heading, belief.label), (at(5., 3.), at(0., 1.), Some(THIEF)));
    stage.step(all![Pose::new(THIEF, at(-5., 0.))]);
    stage.wait_until(23);
    assert_eq!((meter(&stage).as_str(), stage.belief(1).unwrap().point), ("0.5", at(5., 3.)));
    let ticks = ["glimpsed", "spotted", "lost_sight", "registered", "alert"]
        .map(|name| stage.ticks_of(name));
    assert_eq!(ticks, [vec![4], vec![9], vec![13], vec![4, 9], vec![4, 9]]);
    stage.wait_until(34);
    assert_eq!(stage.world.mind(NPC).unwrap().awareness().count(), 0);
}

#[test]
fn a_spotted_target_that_comes_close_means_danger_with_no_second_sighting() {
    let mut stage = Stage::new(rules(tuned(|sight| sight.instant_range = n(2.))));
    stage.step(all![facing_east(1, Vec3::ZERO), Spawn::new(THIEF, at(5., 0.))]);
    stage.wait_until(20);
    stage.step(all![Pose::new(THIEF, at(2., 0.))]);
    assert_eq!(
        (stage.ticks_of("spotted"), stage.world.mind(NPC).unwrap().alert()),
        (vec![9], Alert::Danger)
    );
}

/// A hunter faces this way when it turns to a point that it all but stands on.
#[test]
fn the_shortest_facing_sees_as_a_long_one_does() {
    let meters = [Scalar::ONE, Scalar::from_bits(1)].map(|part| {
        let mut stage = Stage::new(rules(tuned(|sight| sight.fov_degrees = n(360.))));
        let watcher = npc(1, Vec3::ZERO).facing(Vec3::ground(part, part));
        stage.step(all![watcher, Spawn::new(THIEF, at(-3., -4.))]);
        meter(&stage)
    });
    assert_eq!(meters, ["0.1", "0.1"]);
}

/// Seconds until a guard with every default factor spots a thief who stands off to one side.
fn time_to_detect(ticks_a_second: u32, every: f64, id: u64, crowd: u64) -> f64 {
    let sight = with(Sight::default(), |sight| {
        (sight.range, sight.every_seconds) = (Some(n(20.)), n(every))
    });
    let profile = with(Profile::new("npc"), |npc| npc.sight = Some(sight));
    let mut stage =
        Stage::new(with(rules(profile), |rules| rules.tick_rate = TickRate::new(ticks_a_second)));
    let mut cast = all![facing_east(id, Vec3::ZERO), Spawn::new(THIEF, at(9., 5.))].to_vec();
    cast.extend((0..crowd).map(|extra| npc(1000 + extra, at(100. + extra as f64, 0.)).into()));
    stage.step(&cast);
    stage.wait_until(5 * ticks_a_second);
    f64::from(stage.ticks_of("spotted")[0]) / f64::from(ticks_a_second)
}

#[test]
fn time_to_detect_agrees_within_one_slow_tick_at_20_60_and_120_ticks_a_second() {
    let distance = 9f64.hypot(5.);
    let (nearness, centrality) = (1. - 0.8 * distance / 20., 1. - 0.6 * (1. - 9. / distance) / 0.5);
    let expected = 0.6 / (nearness * centrality * 0.5);
    let times = [20, 60, 120].map(|rate| time_to_detect(rate, 0., 1, 0));
    for time in times {
        assert!(
            (time - expected).abs() <= 0.05 && (time - times[0]).abs() <= 0.05,
            "{times:?} {expected}"
        );
    }
}

#[test]
fn cadence_shifts_detection_by_at_most_a_period_and_a_crowd_not_at_all() {
    let steady = time_to_detect(60, 0., 1, 0);
    let staggered: Vec<_> = (10..30).map(|id| time_to_detect(60, 0.25, id, 0)).collect();
    assert!(staggered.iter().all(|time| (time - steady).abs() <= 0.25), "{steady} {staggered:?}");
    assert!(staggered.iter().any(|&time| time != staggered[0]), "NPCs look on different ticks");
    assert_eq!(time_to_detect(60, 0.25, 10, 300), staggered[0]);
}

#[test]
fn stance_camouflage_foliage_and_the_hosts_word_all_slow_the_meter() {
    let open = || LevelPlan::from_rows(&["........."]);
    let foliage = corridor_with(with(Material::new("ferns"), |ferns| ferns.concealment = n(0.25)));
    let posed = with(Pose::new(THIEF, at(8.5, 0.5)), |pose| {
        (pose.light, pose.concealment) = (Some(n(0.5)), n(0.2))
    });
    assert_eq!(first_look(open(), |_| {}, &[]), "0.1");
    assert_eq!(first_look(open(), |thief| thief.stance = StanceId::CROUCHING, &[]), "0.06");
    assert_eq!(
        first_look(open(), |thief| thief.equipment = vec![EquipmentId::named("camouflage")], &[]),
        "0.05"
    );
    assert_eq!(first_look(foliage, |_| {}, &[]), "0.075");
    assert_eq!(first_look(open(), |_| {}, all![posed]), "0.04");
}

#[test]
fn low_cover_hides_only_those_who_get_down() {
    let crates = || corridor_with(with(Material::solid("crate"), |low| low.height = Some(n(1.))));
    assert_eq!(first_look(crates(), |_| {}, &[]), "0.1");
    assert_eq!(first_look(crates(), |thief| thief.stance = StanceId::CROUCHING, &[]), "0");
}

#[test]
fn a_lamp_lights_the_target_until_it_is_switched_off() {
    let lamp = with(Lamp::new("lamp", at(4.5, 0.5)), |lamp| lamp.radius = n(8.));
    let dark = with(LevelPlan::from_rows(&["........."]), |plan| {
        (plan.ambient_light, plan.lamps) = (n(0.), vec![lamp])
    });
    assert_eq!(first_look(dark.clone(), |_| {}, &[]), "0.05");
    assert_eq!(
        first_look(dark, |_| {}, all![Command::set_lamp(LampId::named("lamp"), false)]),
        "0"
    );
}

#[test]
fn tracing_names_the_gate_that_each_target_failed() {
    let mut stage =
        Stage::on(rules(watcher()), LevelPlan::from_rows(&["....#........................."]));
    stage.world.set_tracing(Tracing::Only(NPC));
    let target = |id, x| Spawn::new(ActorId::new(id), at(x, 0.5));
    stage.step(all![
        facing_east(1, at(1.5, 0.5)),
        target(2, 29.),
        target(3, 0.5),
        target(4, 6.),
        target(5, 3.)
    ]);
    let gates = stage.world.verdicts().iter().map(|verdict| match verdict {
        Verdict::Sight(look) => look.view.map(|_| look.awareness.meter.to_string()),
        other => panic!("{other:?}"),
    });
    assert_eq!(
        gates.collect::<Vec<_>>(),
        [Err(Gate::Range), Err(Gate::Cone), Err(Gate::Line), Ok("0.1".into())]
    );
}

#[test]
fn only_hostile_targets_are_watched() {
    let mut rules = rules(watcher());
    rules.relations = vec![
        FactionPair::new("town", "npc", Relation::Neutral),
        FactionPair::new("npc", "dogs", Relation::Allied),
    ];
    let mut stage = Stage::new(rules);
    let side =
        |id, name| Spawn::new(ActorId::new(id), at(3., 0.)).in_faction(FactionId::named(name));
    stage.step(all![
        npc(1, Vec3::ZERO),
        side(2, "npc"),
        side(3, "town"),
        side(4, "dogs"),
        side(5, "guild")
    ]);
    let watched = |stage: &Stage| {
        stage.world.mind(NPC).unwrap().awareness().map(|row| row.0.number()).collect::<Vec<_>>()
    };
    assert_eq!(watched(&stage), [5]);
    stage.step(all![Command::set_faction(ActorId::new(2), FactionId::PLAYER)]);
    assert_eq!(watched(&stage), [2, 5]);
}

#[test]
fn more_targets_than_memory_holds_are_each_spotted_once_and_then_all_is_steady() {
    let mut stage = Stage::new(rules(tuned(|sight| sight.instant_range = n(20.))));
    let mob = (10..22).map(|id| Spawn::new(ActorId::new(id), at(id as f64 - 9., 1.)).into());
    stage.step(&mob.chain([npc(1, Vec3::ZERO).into()]).collect::<Vec<_>>());
    stage.wait_until(300);
    assert_eq!(stage.ticks_of("spotted"), [0; 12]);
    assert_eq!(stage.log.last().unwrap().0, 0);
}

#[test]
fn a_removed_target_and_a_stunned_watcher_both_end_in_lost_sight() {
    for ending in [Command::remove(THIEF), Command::set_senses(NPC, false)] {
        let mut stage = Stage::new(rules(tuned(|sight| sight.instant_range = n(20.))));
        stage.step(all![npc(1, Vec3::ZERO), Spawn::new(THIEF, at(5., 0.))]);
        stage.step(&[ending]);
        assert_eq!(
            (stage.ticks_of("lost_sight"), stage.belief(1).unwrap().contact),
            (vec![1], Contact::None)
        );
    }
}

#[test]
fn proximity_works_from_behind_in_the_dark_but_not_through_a_wall() {
    let near = with(Proximity::default(), |near| near.radius = n(2.));
    let plan = with(LevelPlan::from_rows(&["....#."]), |plan| plan.ambient_light = n(0.));
    let mut stage = Stage::on(rules(with(watcher(), |npc| npc.proximity = Some(near))), plan);
    stage.step(all![facing_east(1, at(3.5, 0.5)), Spawn::new(THIEF, at(5.2, 0.5))]);
    for x in [1.4, 1.5, 2., 0.5] {
        stage.step(all![Command::teleport(THIEF, at(x, 0.5))]);
    }
    let belief = stage.belief(1).unwrap();
    assert_eq!(
        (stage.ticks_of("registered"), belief.sense, belief.point),
        (vec![2], Sense::Proximity, at(2., 0.5))
    );
}
