//! What the built-in tuning promises a player.

use earwitness::State::*;
use earwitness::*;

use crate::stage::*;

const PROFILES: [&str; 4] = ["guard", "blind_hunter", "soldier", "civilian"];

/// A built-in NPC at the origin, facing east, with the standard speed tiers at 20 ticks a second.
pub(crate) fn facing_east(profile: &str, player: Spawn) -> Stage {
    let mut rules = Rules::default();
    (rules.tick_rate, rules.speed_tiers) = (TickRate::new(20), SpeedTier::STANDARD.to_vec());
    let mut stage = Stage::empty(rules, LevelPlan::default(), 0);
    stage.step(&[spawn(HUNTER, ProfileId::named(profile), Vec3::ZERO), player.into()]);
    stage
}

pub(crate) fn player(at: Vec3, stance: &str, equipment: &[&str]) -> Spawn {
    let mut spawn = Spawn::new(PLAYER, at).with_footsteps(Footsteps::default());
    spawn.stance = StanceId::named(stance);
    spawn.equipment = equipment.iter().map(|name| EquipmentId::named(name)).collect();
    spawn
}

/// Moves the player south for a time.
fn go(stage: &mut Stage, speed: f64, seconds: f64) {
    for _ in 0..(seconds * 20.0) as u32 {
        let at = stage.world.actor(PLAYER).unwrap().position() + point(0.0, speed / 20.0);
        stage.step(&[Pose::new(PLAYER, at).into()]);
    }
}

/// The states entered while the player passes behind the NPC's back.
fn pass_behind(profile: &str, metres: f64, speed: f64, stance: &str, worn: &[&str]) -> Vec<State> {
    let mut stage = facing_east(profile, player(point(-metres, -2.0), stance, worn));
    go(&mut stage, speed, 4.0 / speed);
    stage.step(&[Command::remove(PLAYER)]);
    stage.wait(60);
    stage.states().into_iter().map(|entry| entry.1).collect()
}

#[test]
fn a_sneak_passes_behind_anybody_who_is_calm() {
    for profile in PROFILES {
        assert_eq!(pass_behind(profile, 0.8, 1.5, "crouching", &[]), [], "{profile}");
        assert_eq!(pass_behind(profile, 0.8, 0.9, "standing", &["soft_boots"]), [], "{profile}");
        assert_ne!(pass_behind(profile, 0.8, 1.5, "standing", &[]), [], "{profile}");
        assert_ne!(pass_behind(profile, 0.8, 3.0, "standing", &["soft_boots"]), [], "{profile}");
    }
}

#[test]
fn a_guard_comes_to_near_steps_turns_to_far_ones_and_misses_those_beyond() {
    assert_eq!(pass_behind("guard", 4.0, 1.5, "standing", &[])[..2], [Noticed, Investigating]);
    assert_eq!(pass_behind("guard", 9.0, 1.5, "standing", &[]), []);
    let mut stage = facing_east("guard", player(point(-90.0, 0.0), "standing", &[]));
    stage.step(&[Emit::new(SoundId::named("footstep")).at(point(-7.0, 0.0)).into()]);
    stage.wait(60);
    assert_eq!(stage.states(), [(6, Noticed), (22, Idle)]);
}

#[test]
fn a_guard_strikes_whom_it_has_spotted_however_dim_the_light() {
    let mut stage = facing_east("guard", player(point(4.0, 0.0), "standing", &[]));
    let mut pose = Pose::new(PLAYER, point(4.0, 0.0));
    pose.light = Some(number(0.2));
    stage.step(&[pose.into()]);
    stage.until(Attacking);
    assert_eq!(stage.ticks_of("hit").len(), 1);
}

#[test]
fn those_with_eyes_do_not_strike_at_thin_air() {
    for profile in ["guard", "soldier"] {
        let mut stage = facing_east(profile, player(point(-200.0, 0.0), "standing", &[]));
        stage.step(&[Emit::new(SoundId::named("gunshot")).at(point(12.0, 0.0)).into()]);
        stage.until(Searching);
        stage.until(Idle);
        assert!(stage.ticks_of("attack").is_empty(), "{profile}");
    }
}

#[test]
fn a_run_escapes_a_guards_blow_and_a_walk_a_soldiers_shot() {
    let cases = [("guard", 1.5, 1), ("guard", 3.0, 0), ("soldier", 0.0, 1), ("soldier", 1.5, 0)];
    for (profile, speed, hits) in cases {
        let mut stage = facing_east(profile, player(point(8.0, 0.0), "standing", &[]));
        stage.until(Locked);
        go(&mut stage, speed, 1.0);
        assert_eq!(stage.ticks_of("attack").len(), 1);
        assert_eq!(stage.ticks_of("hit").len(), hits, "{profile} at {speed}");
    }
}

#[test]
fn one_can_crouch_away_from_the_blind_hunter_even_at_arms_length() {
    for (speed, hits) in [(0.0, 1), (1.2, 0)] {
        let mut stage = facing_east("blind_hunter", player(point(1.0, 0.0), "crouching", &[]));
        stage.step(&[Emit::new(SoundId::named("weapon")).by(PLAYER).into()]);
        go(&mut stage, speed, 2.0);
        stage.until(Cleared);
        assert_eq!((stage.ticks_of("heard").len(), stage.ticks_of("hit").len()), (1, hits));
    }
}

#[test]
fn a_lure_takes_a_guard_off_its_post_for_a_quarter_of_a_minute_but_only_twice() {
    let thrower = player(point(-60.0, 0.0), "standing", &[]).with_charges(3);
    let mut stage = facing_east("guard", thrower);
    let seconds_away = [(); 3].map(|()| {
        stage.step(&[
            Emit::distraction(SoundId::named("collision"), PLAYER, point(8.0, 0.0)).into()
        ]);
        stage.until(Noticed);
        let left = stage.world.tick();
        stage.until(Idle);
        (stage.world.tick() - left) / 20
    });
    assert!(matches!(seconds_away, [15..30, 15..30, 0]), "{seconds_away:?}");
}

#[test]
fn a_civilian_stays_put_and_shouts_for_the_guard() {
    let mut stage = facing_east("civilian", player(point(4.0, 0.0), "standing", &[]));
    let guard = Spawn::new(OTHER, point(-15.0, 0.0)).with_profile(ProfileId::named("guard"));
    stage.step(&[guard.facing(point(-1.0, 0.0)).into()]);
    stage.wait(300);
    assert_eq!(stage.position(), Vec3::ZERO);
    assert!(stage.log.iter().any(|entry| matches!(entry.1, Event::Hit { actor: OTHER, .. })));
}

#[test]
fn everybody_is_calm_and_home_again_within_two_minutes() {
    for profile in PROFILES {
        let mut stage = facing_east(profile, player(point(5.0, 0.0), "standing", &[]));
        stage.step(&[Emit::new(SoundId::named("gunshot")).by(PLAYER).into()]);
        stage.wait(40);
        assert_eq!(stage.mind().alert(), Alert::Danger);
        stage.step(&[Command::remove(PLAYER)]);
        stage.wait(120 * 20);
        assert_eq!((stage.state(), stage.mind().alert()), (Idle, Alert::Free), "{profile}");
        assert_eq!((stage.position(), stage.mind().belief()), (Vec3::ZERO, None));
    }
}
