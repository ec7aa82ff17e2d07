//! A view that lasts is told apart from the look that began it.

use alloc::format;
use alloc::string::ToString;
use alloc::vec::Vec;

use super::{Cause, Explainer, Explanation, Wording};
use crate::*;

const GUARD: ActorId = ActorId::new(1);
const THIEF: ActorId = ActorId::new(2);
const TICKS: Tick = 60;

/// A thief backs slowly away from a watcher who stays put. Also gives the tick of the spotting.
fn retreat() -> (Replay, Tick) {
    let mut rules = Rules { tick_rate: TickRate::new(20), ..Rules::default() };
    rules.profiles.iter_mut().for_each(|profile| profile.hunter = None);
    let mut world = World::new(rules, Level::default(), 0).unwrap();
    let (mut recorder, mut bytes) = Recorder::start(&world, &Names::default(), "");
    recorder.set_keyframe_ticks(10);
    let mut spotted = Vec::new();
    for tick in 0..TICKS {
        let at = Vec3::ground(5, 0) + Vec3::ground(1, 0) * Scalar::ratio(tick as i32, 20);
        let guard = Spawn::new(GUARD, Vec3::ZERO).with_profile(ProfileId::named("guard"));
        let commands: Vec<Command> = match tick {
            0 => [guard.facing(Vec3::ground(1, 0)).into(), Spawn::new(THIEF, at).into()].into(),
            _ => [Pose::new(THIEF, at).into()].into(),
        };
        if world.step(&commands).iter().any(|event| matches!(event, Event::Spotted { .. })) {
            spotted.push(tick);
        }
        bytes.extend(recorder.record(&world, &commands).unwrap());
    }
    let [spotted] = spotted[..] else { panic!("spotted on {spotted:?}") };
    (Replay::open([bytes, recorder.finish()].concat()).unwrap(), spotted)
}

#[test]
fn only_the_look_that_spots_says_so_and_later_ones_say_when() {
    let (replay, spotted) = retreat();
    let wording = Wording::new(replay.start(), replay.names());
    let told =
        |tick, window| wording.explanation(&Explanation::of(&replay, GUARD, tick, window).unwrap());
    let time = wording.time(spotted);
    let around = told(spotted + 5, 10);
    assert_eq!(around.matches("  Spotted ").count(), 1, "{around}");
    assert!(around.contains(&format!("{time}  Spotted ")), "{around}");

    assert!(spotted + 30 < TICKS, "several keyframes lie between");
    let later = told(TICKS - 1, 0);
    assert!(!later.contains("Spotted"), "{later}");
    assert!(later.contains(&format!("spotted    at {time}, and in view ever since")), "{later}");
}

#[test]
fn a_live_explainer_has_the_same_last_look_as_an_explanation_on_every_tick() {
    let (replay, spotted) = retreat();
    let wording = Wording::new(replay.start(), replay.names());
    let mut playback = replay.play();
    playback.set_tracing(Tracing::All);
    let mut explainer = Explainer::up_to_date();
    let mut shown = None;
    for tick in 0..spotted + 15 {
        playback.step().unwrap().unwrap();
        explainer.observe(playback.world());
        let look = |reason: &super::Reason| {
            let is_look = matches!(reason.cause, Cause::Sight(_));
            is_look.then(|| (reason.tick, wording.account(reason).to_string()))
        };
        let mut changed = explainer.changed().iter().map(|&index| &explainer.reasons()[index]);
        shown = changed.find_map(look).or(shown);
        let explanation = Explanation::of(&replay, GUARD, tick, 0).unwrap();
        assert_eq!(shown, explanation.reasons.iter().rev().find_map(look));
    }
    assert!(shown.is_some());
}
