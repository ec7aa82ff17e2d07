//! What an attack covers, and whom it hits.

use earwitness::State::*;
use earwitness::*;

use crate::stage::*;

fn attacker(kind: AttackKind, stop_short: i32) -> Profile {
    brute(|hunter| {
        hunter.stop_short = stop_short.into();
        hunter.attack.as_mut().unwrap().kind = kind;
    })
}

fn hits(stage: &Stage) -> Vec<(Tick, ActorId)> {
    let hit = |&(tick, event): &(Tick, Event)| match event {
        Event::Hit { target, .. } => Some((tick, target)),
        _ => None,
    };
    stage.log.iter().filter_map(hit).collect()
}

#[test]
fn a_strike_hits_each_hostile_body_that_overlaps_it_once() {
    let mut stage = Stage::plain(attacker(AttackKind::Strike, 1));
    stage.step(&[
        tip(point(5.0, 0.0)),
        Spawn::new(PLAYER, point(5.0, 1.3)).into(),
        Spawn::new(OTHER, point(5.0, -1.31)).into(),
        Spawn::new(ActorId::new(4), point(5.0, 0.0)).in_faction(FactionId::named("npc")).into(),
    ]);
    stage.until(Attacking);
    stage.wait(3);
    stage.step(&[Pose::new(OTHER, point(5.0, -1.0)).into()]);
    stage.step(&[Spawn::new(ActorId::new(5), point(5.0, 0.0)).into()]);
    assert_eq!(hits(&stage), [(28, PLAYER), (32, OTHER)]);

    stage.step(&[tip(point(5.0, 0.0))]);
    stage.until(Attacking);
    assert_eq!(hits(&stage).len(), 5, "the next attack hits all three afresh");
}

#[test]
fn the_point_is_frozen_at_lock() {
    let mut stage = Stage::plain(attacker(AttackKind::Strike, 1));
    stage.step(&[tip(point(5.0, 0.0)), Spawn::new(PLAYER, point(4.0, 2.0)).into()]);
    stage.until(Locked);
    stage.step(&[faint_tip(point(4.0, 2.0), Alert::Danger)]);
    stage.until(Attacking);
    assert_eq!(stage.mind().strike().unwrap().point, point(5.0, 0.0));
    stage.until(Searching);
    assert_eq!(hits(&stage), []);
}

#[test]
fn a_charge_hits_along_its_line_as_it_passes() {
    let mut stage = Stage::plain(attacker(AttackKind::Charge, 10));
    stage.step(&[
        tip(point(10.0, 0.0)),
        Spawn::new(PLAYER, point(6.0, 1.0)).into(),
        Spawn::new(OTHER, point(6.0, 1.4)).into(),
    ]);
    stage.until(Searching);
    // It locks on tick 5 and runs 2 m a tick from tick 9.
    assert_eq!(hits(&stage), [(11, PLAYER)]);
    assert_near(stage.position(), point(10.0, 0.0));
}

#[test]
fn a_charge_waits_for_a_clear_run() {
    let plan = LevelPlan::from_rows(&["...#...", "...#...", "......."]);
    let mut stage = Stage::new(plan, &[attacker(AttackKind::Charge, 10)], point(1.5, 0.5));
    stage.step(&[tip(point(5.5, 0.5))]);
    stage.until(Locked);
    assert!(stage.world.level().can_walk_straight(stage.position(), point(5.5, 0.5)));
    stage.until(Searching);
    assert_near(stage.position(), point(5.5, 0.5));
}

#[test]
fn a_door_shut_in_its_face_stops_a_charge_at_the_door() {
    let plan = with_door(&["......D....."], true);
    let mut stage = Stage::new(plan, &[attacker(AttackKind::Charge, 10)], point(0.5, 0.5));
    stage.step(&[tip(point(10.5, 0.5)), Spawn::new(PLAYER, point(8.5, 0.5)).into()]);
    stage.until(Locked);
    stage.step(&[set_door(false)]);
    stage.until(Searching);
    assert!((4.0..6.0).contains(&stage.position().x.to_f64()), "{:?}", stage.position());
    assert_eq!(hits(&stage), []);
}

#[test]
fn a_tracking_attack_strikes_where_it_has_managed_to_turn() {
    for (degrees_a_second, turned) in [(60, 30.0_f64), (900, 90.0)] {
        let mut profile = attacker(AttackKind::Tracking, 5);
        let attack = profile.hunter.as_mut().unwrap().attack.as_mut().unwrap();
        attack.turn_rate = degrees_a_second.into();
        let mut stage = Stage::plain(profile);
        stage.step(&[tip(point(0.0, 4.0)), Spawn::new(PLAYER, point(0.0, 4.0)).into()]);
        // It turns on ticks 1 to 5, and no more once it has locked.
        stage.until(Attacking);
        let (sin, cos) = turned.to_radians().sin_cos();
        assert_near(stage.mind().strike().unwrap().point, point(4.0 * cos, 4.0 * sin));
        assert_eq!(hits(&stage).len(), usize::from(turned == 90.0));
    }
}

#[test]
fn it_does_not_strike_at_what_it_cannot_reach() {
    let plan = LevelPlan::from_rows(&["...#..."]);
    let mut stage = Stage::new(plan, &[attacker(AttackKind::Strike, 5)], point(0.5, 0.5));
    stage.step(&[tip(point(4.5, 0.5)), Spawn::new(PLAYER, point(4.5, 0.5)).into()]);
    stage.until(Idle);
    assert!(stage.ticks_of("attack").is_empty());
}

#[test]
fn a_belief_below_the_level_of_the_attack_is_only_searched() {
    for (alert, attacks) in [(Alert::Alert, 0), (Alert::Danger, 1)] {
        let wary = brute(|hunter| hunter.attack.as_mut().unwrap().from = Alert::Danger);
        let mut stage = Stage::plain(wary);
        stage.step(&[faint_tip(point(5.0, 0.0), alert)]);
        stage.until(Idle);
        assert_eq!(stage.ticks_of("attack").len(), attacks);
    }
}

#[test]
fn the_sound_of_an_attack_comes_on_the_next_tick() {
    let loud = brute(|it| it.attack.as_mut().unwrap().sound = Some(SoundId::named("weapon")));
    let mut stage = Stage::plain(loud);
    stage.step(&[tip(point(5.0, 0.0))]);
    stage.until(Idle);
    assert_eq!(stage.ticks_of("noise"), [29]);
}

#[test]
fn a_searcher_that_attacks_only_in_view_does_so_once_it_has_a_clear_look() {
    let mut profile = brute(|hunter| {
        hunter.attack.as_mut().unwrap().only_in_view = true;
        hunter.search.duration_seconds = 60.into();
    });
    profile.sight = Some(Sight::default());
    let mut stage = Stage::plain(profile);
    let mut in_shadow = Pose::new(PLAYER, point(5.0, 0.0));
    in_shadow.light = Some(number(0.2));
    stage.step(&[tip(in_shadow.at), Spawn::new(PLAYER, in_shadow.at).into(), in_shadow.into()]);
    stage.until(Attacking);
    let spotted = stage.ticks_of("spotted")[0];
    let states = stage.states();
    assert_eq!(states[2], (24, Searching));
    let expected = [(spotted, Investigating), (spotted + 1, Locked), (spotted + 5, Attacking)];
    assert_eq!(states[states.len() - 3..], expected);
}

#[test]
fn it_watches_one_whom_it_can_see_but_not_reach() {
    let mut plan = LevelPlan::from_rows(&["...#..."]);
    plan.materials[1].opaque = false;
    let mut profile = attacker(AttackKind::Strike, 1);
    profile.sight = Some(Sight::default());
    let mut stage = Stage::new(plan, &[profile], point(0.5, 0.5));
    stage.step(&[Spawn::new(PLAYER, point(5.5, 0.5)).into()]);
    stage.wait(300);
    let states: Vec<_> = stage.states().into_iter().map(|entry| entry.1).collect();
    assert_eq!(states, [Noticed, Investigating, Searching]);
    stage.step(&[Command::remove(PLAYER)]);
    stage.until(Idle);
}

#[test]
fn a_point_high_overhead_is_searched_and_not_struck() {
    for (stop_short, height, is_struck) in [(1, 2, true), (1, 3, false), (6, 3, true)] {
        let mut stage = Stage::plain(attacker(AttackKind::Strike, stop_short));
        stage.step(&[tip(Vec3::new(2.into(), height.into(), 0.into()))]);
        stage.wait(100);
        let has_attacked = stage.log.iter().any(|entry| entry.1.name() == "attack");
        assert_eq!(has_attacked, is_struck, "{stop_short} {height}");
    }
}

#[test]
fn a_strike_does_not_come_through_a_low_ceiling() {
    let mut plan = LevelPlan::from_rows(&["......"]);
    plan.floors.push(plan.floors[0].clone());
    plan.floors[1].elevation = number(1.8);
    let mut stage = Stage::new(plan, &[attacker(AttackKind::Strike, 1)], point(0.5, 0.5));
    let over = |height| Vec3 { y: number(height), ..point(4.5, 0.5) };
    stage.step(&[
        tip(over(0.0)),
        Spawn::new(PLAYER, over(1.8)).into(),
        Spawn::new(OTHER, over(1.5)).into(),
    ]);
    stage.until(Searching);
    assert_eq!(hits(&stage).into_iter().map(|hit| hit.1).collect::<Vec<_>>(), [OTHER]);
}

#[test]
fn a_slow_slide_draws_one_more_attack_and_not_one_for_each_metre() {
    let mut profile = brute(|hunter| hunter.search.duration_seconds = 30.into());
    profile.hearing = Some(Hearing::default());
    profile.hearing.as_mut().unwrap().attunement = Attunement::new(Scalar::ONE, Scalar::ZERO);
    let mut impact = Sound::new("impact");
    impact.feel_to_real_seconds = Some(20.into());
    let mut shot = Emit::new(impact.id).at(point(2.0, 0.0));
    shot.real = Some(point(12.0, 0.0));
    let mut rules = Rules::default();
    rules.add_sound(impact);
    rules.add_profile(profile.clone());
    let mut stage = Stage::empty(rules, LevelPlan::default(), 0);
    stage.step(&[spawn(HUNTER, profile.id(), Vec3::ZERO), shot.into()]);
    stage.until(Cleared);
    assert_eq!(stage.ticks_of("attack").len(), 2);
    assert_near(stage.position(), point(11.0, 0.0));
}
