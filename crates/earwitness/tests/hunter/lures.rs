//! Throwing things: how long a lure holds, and how soon it wears thin.

use earwitness::State::*;
use earwitness::*;

use crate::stage::*;

fn listener(change: impl FnOnce(&mut Memory)) -> Stage {
    let mut profile = brute(|_| {});
    let mut hearing = Hearing::default();
    hearing.attunement = Attunement::KEEN;
    profile.hearing = Some(hearing);
    change(&mut profile.memory);
    let mut stage = Stage::plain(profile);
    stage.step(&[Spawn::new(PLAYER, point(-2.0, 0.0)).with_charges(9).into()]);
    stage
}

fn throw(sound: &str) -> Command {
    Emit::distraction(SoundId::named(sound), PLAYER, point(10.0, 0.0)).into()
}

#[test]
fn a_lure_holds_against_its_own_level_for_the_commit_time() {
    for (sound, after_ticks, holds) in
        [("weapon", 19, true), ("weapon", 20, false), ("gunshot", 1, false)]
    {
        let mut stage = listener(|memory| memory.commit_seconds = 2.into());
        stage.step(&[throw("collision")]);
        stage.wait(after_ticks - 1);
        let beside = stage.position() - point(2.0, 0.0);
        stage.step(&[Emit::new(SoundId::named(sound)).by(PLAYER).at(beside).into()]);
        let believed = stage.mind().belief().unwrap().point;
        assert_eq!(believed, if holds { point(10.0, 0.0) } else { beside }, "{sound}");
    }
}

#[test]
fn the_same_trick_earns_less_each_time_and_at_last_only_a_glance() {
    let mut stage = listener(|memory| memory.habituation = Some(Habituation::default()));
    let mut play = |sound| {
        stage.step(&[throw(sound)]);
        let confidence = stage.mind().belief().unwrap().confidence.to_f64();
        // The margin at 10 m of a keen 37.5 m.
        let share = (confidence / (1.0 - 10.0 / 37.5) * 100.0).round();
        (share, stage.until(Idle) > 0.0)
    };
    assert_eq!(play("collision"), (100.0, true));
    assert_eq!(play("collision"), (50.0, true));
    assert_eq!(play("collision"), (25.0, false));
}

#[test]
fn a_new_trick_works_on_one_who_is_wise_to_the_old() {
    let mut stage = listener(|memory| memory.habituation = Some(Habituation::default()));
    for sound in ["collision", "collision", "weapon"] {
        stage.step(&[throw(sound)]);
        assert!(stage.until(Idle) > 17.0, "{sound}");
    }
}

#[test]
fn nobody_grows_used_to_footsteps_or_gunfire() {
    for sound in ["footstep", "gunshot"] {
        let mut stage = listener(|memory| memory.habituation = Some(Habituation::default()));
        let confidences = [(); 3].map(|()| {
            stage.step(&[Emit::new(SoundId::named(sound)).at(point(3.0, 0.0)).into()]);
            let confidence = stage.mind().belief().unwrap().confidence;
            stage.until(Idle);
            confidence
        });
        assert_eq!(confidences, [confidences[0]; 3], "{sound}");
    }
}
