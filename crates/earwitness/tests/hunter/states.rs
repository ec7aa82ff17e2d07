//! The eight states and their timing.

use earwitness::State::*;
use earwitness::*;

use crate::stage::*;

/// A hunt of a point 5 m away, begun on tick 1: twenty steps bring it within a metre.
fn hunt(change: impl FnOnce(&mut Hunter)) -> Stage {
    let mut stage = Stage::plain(brute(change));
    stage.step(&[tip(point(5.0, 0.0))]);
    stage
}

#[test]
fn a_hunt_passes_through_all_eight_states_on_time() {
    let mut stage = hunt(|_| {});
    stage.until(Investigating);
    assert_eq!(stage.position(), Vec3::ZERO, "the first step is on the next tick");
    stage.until(Locked);
    assert_near(stage.position(), point(4.0, 0.0));
    stage.wait(60);
    let expected = [
        (1, Noticed),
        (4, Investigating),
        (24, Locked),
        (28, Attacking),
        (33, Searching),
        (39, Cleared),
        (46, Returning),
        (66, Idle),
    ];
    assert_eq!(stage.states(), expected);
    assert_eq!((stage.ticks_of("attack"), stage.ticks_of("forgot")), (vec![28], vec![39]));
    assert_eq!((stage.position(), stage.facing()), (Vec3::ZERO, point(1.0, 0.0)));
}

#[test]
fn states_of_no_length_still_change_once_a_tick() {
    let mut stage = hunt(|hunter| {
        (hunter.notice_seconds, hunter.lock_seconds) = (Scalar::ZERO, Scalar::ZERO);
        (hunter.search.duration_seconds, hunter.cleared_seconds) = (Scalar::ZERO, Scalar::ZERO);
        hunter.attack.as_mut().unwrap().duration_seconds = Scalar::ZERO;
        hunter.stop_short = 10.into();
    });
    stage.wait(10);
    let order = [Noticed, Investigating, Locked, Attacking, Searching, Cleared, Returning, Idle];
    assert_eq!(stage.states(), (1..).zip(order).collect::<Vec<_>>());
}

#[test]
fn slight_evidence_turns_its_head_and_no_more() {
    let mut stage = Stage::plain(brute(|_| {}));
    stage.step(&[faint_tip(point(0.0, 5.0), Alert::Disturbed)]);
    assert_near(stage.facing(), point(0.0, 1.0));
    stage.wait(20);
    assert_eq!(stage.states(), [(1, Noticed), (4, Idle)]);
    assert_eq!((stage.position(), stage.facing()), (Vec3::ZERO, point(1.0, 0.0)));
}

#[test]
fn it_turns_no_faster_than_its_turn_rate() {
    let mut stage = Stage::plain(brute(|hunter| hunter.turn_rate = Some(150.into())));
    stage.step(&[tip(point(0.0, 5.0))]);
    stage.wait(1);
    assert_near(stage.facing(), point(0.75_f64.sqrt(), 0.5));
}

#[test]
fn with_no_attack_it_searches_on_arriving() {
    let mut stage = hunt(|hunter| hunter.attack = None);
    stage.until(Cleared);
    assert_eq!(stage.states()[2..], [(24, Searching), (30, Cleared)]);
}

#[test]
fn it_follows_a_new_belief_on_the_way() {
    let mut stage = hunt(|_| {});
    stage.wait(13);
    stage.step(&[faint_tip(point(2.0, 6.0), Alert::Danger)]);
    stage.until(Locked);
    assert_near(stage.position(), point(2.0, 5.0));
    assert_eq!(stage.states().len(), 3);
}

#[test]
fn evidence_that_expires_on_the_way_clears_it() {
    let mut profile = brute(|_| {});
    profile.memory.expiry_seconds = 1.into();
    let mut stage = Stage::plain(profile);
    stage.step(&[tip(point(50.0, 0.0))]);
    stage.until(Returning);
    assert_eq!(stage.states()[2..], [(11, Cleared), (18, Returning)]);
}

#[test]
fn fresh_evidence_ends_a_search() {
    for alert in [Alert::Danger, Alert::Alert, Alert::LightAlert] {
        let mut stage = hunt(|_| {});
        stage.until(Searching);
        stage.step(&[faint_tip(point(4.0, 8.0), alert)]);
        assert_eq!(stage.state(), Investigating, "{alert}");
        stage.until(Locked);
        assert_near(stage.position(), point(4.0, 7.0));
    }
}

#[test]
fn nothing_shortens_the_counter_window() {
    let mut stage = hunt(|_| {});
    stage.until(Cleared);
    stage.step(&[Damage::new(HUNTER).coming_from(point(9.0, 9.0)).into()]);
    stage.step(&[Command::set_senses(HUNTER, false)]);
    stage.step(&[Command::set_senses(HUNTER, true)]);
    stage.wait(5);
    assert_eq!(stage.states()[5..], [(39, Cleared), (46, Noticed)]);
}

#[test]
fn damage_is_a_counter_only_inside_the_window() {
    for (cleared, expected) in [(0.7, (40..=46).collect()), (0.0, vec![])] {
        let mut profile = brute(|hunter| hunter.cleared_seconds = number(cleared));
        profile.cues.damage = None;
        let mut stage = Stage::plain(profile);
        stage.step(&[tip(point(5.0, 0.0))]);
        (0..70).for_each(|_| stage.step(&[Damage::new(HUNTER).into()]));
        // Commands apply before hunters act, so they meet the state that the last tick left.
        assert_eq!(stage.ticks_of("countered"), expected);
    }
}

#[test]
fn it_can_ignore_all_that_happens_while_cleared() {
    let mut stage = hunt(|hunter| hunter.ignore_while_cleared = true);
    stage.until(Cleared);
    stage.step(&[tip(point(9.0, 9.0)), Damage::new(HUNTER).into()]);
    assert_eq!(stage.mind().belief(), None);
    stage.wait(6);
    assert_eq!((stage.state(), stage.ticks_of("countered")), (Returning, vec![40]));
}

#[test]
fn evidence_on_the_way_back_starts_a_new_hunt() {
    let mut stage = hunt(|_| {});
    stage.until(Returning);
    stage.step(&[tip(point(9.0, 9.0))]);
    assert_eq!(stage.state(), Noticed);
    stage.until(Idle);
    assert_eq!(stage.position(), Vec3::ZERO);
}

#[test]
fn a_stun_cancels_an_attack_and_waking_starts_the_hunt_again() {
    let mut stage = hunt(|_| {});
    stage.until(Locked);
    stage.step(&[Command::set_senses(HUNTER, false)]);
    stage.wait(19);
    assert_eq!(stage.mind().strike(), None);
    assert_near(stage.position(), point(4.0, 0.0));
    stage.step(&[Command::set_senses(HUNTER, true)]);
    stage.until(Attacking);
    let expected = [(25, Idle), (45, Noticed), (48, Investigating), (49, Locked), (53, Attacking)];
    assert_eq!(stage.states()[3..], expected);
}

#[test]
fn one_who_wakes_with_nothing_in_mind_walks_home() {
    let mut stage = hunt(|_| {});
    stage.until(Locked);
    stage.step(&[Command::set_senses(HUNTER, false), Command::forget_all(HUNTER)]);
    stage.step(&[Command::set_senses(HUNTER, true)]);
    assert_eq!(stage.state(), Returning);
    stage.until(Idle);
    assert_eq!(stage.position(), Vec3::ZERO);
}

#[test]
fn a_new_phase_keeps_the_memory_and_the_lock_in_progress() {
    let enraged = brute(|hunter| {
        hunter.lock_seconds = number(0.1);
        hunter.attack.as_mut().unwrap().radius = 9.into();
    });
    let profiles = [brute(|_| {}), enraged.renamed("enraged")];
    let mut stage = Stage::new(LevelPlan::default(), &profiles, Vec3::ZERO);
    stage.step(&[tip(point(5.0, 0.0))]);
    stage.until(Locked);
    let drawn = stage.mind().strike();
    stage.step(&[Command::set_profile(HUNTER, Some(profiles[1].id()))]);
    stage.until(Attacking);
    assert_eq!((stage.world.last_tick(), stage.mind().strike()), (28, drawn));
    assert_eq!(stage.mind().belief().unwrap().point, point(5.0, 0.0));
}

#[test]
fn one_who_becomes_a_hunter_takes_up_what_it_already_believes() {
    let profiles = [Profile::new("statue"), brute(|_| {})];
    let mut stage = Stage::new(LevelPlan::default(), &profiles, Vec3::ZERO);
    stage.step(&[tip(point(5.0, 0.0))]);
    stage.step(&[Command::set_profile(HUNTER, Some(profiles[1].id()))]);
    assert_eq!(stage.states(), [(2, Noticed)]);
}

#[test]
fn evidence_that_a_full_memory_drops_is_still_noticed() {
    let mut stage = Stage::plain(brute(|hunter| hunter.investigate_from = None));
    stage.step(&[1., 2., 3., 4., 5., 6.].map(|far| tip(point(far * 10.0, 0.0))));
    stage.until(Idle);
    stage.step(&[faint_tip(point(0.0, 9.0), Alert::Disturbed)]);
    assert_eq!((stage.mind().evidence().count(), stage.state()), (6, Noticed));
}

#[test]
fn a_hunt_and_a_mind_fit_in_two_kilobytes() {
    assert!(
        size_of::<earwitness_behaviour::internal::Hunt>()
            + size_of::<earwitness_perception::internal::Mind>()
            <= 2048
    );
}
