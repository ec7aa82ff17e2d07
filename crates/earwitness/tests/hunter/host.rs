//! Hunters whose bodies the game moves.

use earwitness::State::*;
use earwitness::*;

use crate::stage::*;

fn puppet() -> Stage {
    let mut stage = Stage::plain(brute(|hunter| hunter.moved_by_host = true));
    stage.step(&[tip(point(0.0, 5.0))]);
    stage
}

/// One tick of a character controller that does as the hunter asks.
fn obey(stage: &mut Stage) {
    let (intent, at) = (stage.mind().intent(), stage.position());
    let step = stage.world.tick_rate().each_tick(intent.speed);
    let mut pose = Pose::new(HUNTER, intent.destination.map_or(at, |to| at.towards(to, step)));
    pose.facing = Some(intent.facing).filter(|&facing| facing != Vec3::ZERO);
    stage.step(&[pose.into()]);
}

#[test]
fn it_only_says_where_it_wants_to_go_and_to_face() {
    let mut stage = puppet();
    stage.wait(10);
    let intent = stage.mind().intent();
    assert_eq!((intent.destination, intent.speed), (Some(point(0.0, 5.0)), 2.into()));
    assert_eq!(intent.facing, point(0.0, 1.0));
    assert_eq!((stage.position(), stage.facing()), (Vec3::ZERO, point(1.0, 0.0)));
}

#[test]
fn an_obedient_host_takes_it_through_a_whole_hunt() {
    let mut stage = puppet();
    (0..80).for_each(|_| obey(&mut stage));
    let states: Vec<_> = stage.states().into_iter().map(|entry| entry.1).collect();
    let order = [Noticed, Investigating, Locked, Attacking, Searching, Cleared, Returning, Idle];
    assert_eq!(states, order);
    assert!(stage.position().is_within(number(0.25), Vec3::ZERO));
    assert_eq!(stage.facing(), point(1.0, 0.0));
}

#[test]
fn it_gives_up_on_a_walk_that_the_host_never_makes() {
    let mut stage = puppet();
    stage.until(Idle);
    assert_eq!(stage.states()[1..3], [(4, Investigating), (54, Searching)]);
}

#[test]
fn a_charge_that_the_host_blocks_hits_nobody_beyond_it() {
    let mut stage = Stage::plain(brute(|hunter| {
        (hunter.moved_by_host, hunter.stop_short) = (true, 10.into());
        hunter.attack.as_mut().unwrap().kind = AttackKind::Charge;
    }));
    stage.step(&[tip(point(10.0, 0.0)), Spawn::new(PLAYER, point(8.0, 0.0)).into()]);
    let mut free = Stage { world: stage.world.clone(), log: Vec::new() };
    stage.until(Searching);
    (0..20).for_each(|_| obey(&mut free));
    assert_eq!((stage.ticks_of("hit").len(), free.ticks_of("hit").len()), (0, 1));
    assert_near(free.position(), point(10.0, 0.0));
}

#[test]
fn it_neither_strikes_nor_searches_through_the_hosts_wall() {
    for (z, attacks) in [(-0.9, true), (0.9, false)] {
        let mut world = Stage::plain(brute(|hunter| {
            (hunter.moved_by_host, hunter.stop_short) = (true, 1.into());
            (hunter.search.duration_seconds, hunter.search.radius) = (4.into(), 3.into());
        }))
        .world;
        world.step_with(&[tip(point(0.0, z))], &mut Partition);
        let (mut has_attacked, mut last_place) = (false, None);
        for _ in 0..world.tick_rate().ticks(12.into()) {
            world.step_with(&[], &mut Partition);
            let mind = world.mind(HUNTER).unwrap();
            has_attacked |= mind.state() == Some(Attacking);
            last_place = mind.search_target().or(last_place);
        }
        assert_eq!(has_attacked, attacks);
        assert!(last_place.unwrap().z < Scalar::HALF);
    }
}
