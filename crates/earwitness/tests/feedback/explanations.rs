use earwitness::explain::{Cause, ExplainError, Explainer, Explanation, Wording};

use super::*;

/// A host in whose world every sound travels 12 metres and no line is clear.
struct Maze;

impl Geometry for Maze {
    fn distance(&mut self, _: Vec3, _: Vec3) -> Option<Scalar> {
        Some(n(12.))
    }

    fn line_of_sight(&mut self, _: Vec3, _: Vec3) -> bool {
        false
    }
}

/// Four seconds, with some commands on tick 10.
fn replay(cast: Vec<Command>, commands: &[Command], mut host: Option<Maze>) -> Replay {
    let (mut world, mut names) = (World::new(rules(), level(), 0).unwrap(), Names::default());
    names.insert(GUARD, "guard");
    names.insert(THIEF, "th\u{1b}ief");
    let (mut recorder, mut bytes) = Recorder::start(&world, &names, "");
    for tick in 0..40 {
        let commands = match tick {
            0 => &cast[..],
            10 => commands,
            _ => &[],
        };
        match &mut host {
            Some(host) => world.step_with(commands, host),
            None => world.step(commands),
        };
        bytes.extend(recorder.record(&world, commands).unwrap());
    }
    Replay::open([bytes, recorder.finish()].concat()).unwrap()
}

#[track_caller]
fn assert_says(replay: &Replay, tick: Tick, phrases: &[&str]) {
    let explanation = Explanation::of(replay, GUARD, tick, 1).unwrap();
    let text = Wording::new(replay.start(), replay.names()).explanation(&explanation);
    for phrase in phrases {
        assert!(text.contains(phrase), "no `{phrase}` in:\n{text}");
    }
}

fn knock() -> Command {
    Emit::new(KNOCK).by(THIEF).into()
}

#[test]
fn a_heard_noise_has_its_whole_chain_from_either_side_of_the_reaction() {
    let replay = replay(cast(at(0.5, 4.5), at(8.5, 4.5)), &[knock()], None);
    for tick in [9, 14] {
        assert_says(
            &replay,
            tick,
            &[
                r"1.00 s  Heard th\u{1b}ief's knock",
                "2.00 = 1.00 base × 1.00 speed × 1.00 stance × 1.00 equipment × 2.00 surface (gravel)",
                "11.0 m from [8.5, 4.5], through 1.0 m of curtain (+3.0 m); the straight line is 8.0 m",
                "1.45 against a threshold of 0.20",
                "at 1.30 s it became the belief",
                "unheard beyond 36.0 m, or below loudness 0.75",
            ],
        );
    }
}

#[test]
fn the_memory_of_one_knock_is_not_credited_to_the_next() {
    let mut world = world(at(0.5, 2.5), at(8.5, 2.5));
    world.step(&[knock()]);
    world.set_tracing(Tracing::Only(GUARD));
    let mut explainer = Explainer::default();
    for commands in [&[knock()][..], &[], &[], &[]] {
        world.step(commands);
        explainer.observe(&world);
    }
    let Cause::Hearing(second) = &explainer.reasons()[0].cause else { panic!() };
    assert_eq!(second.memory, Some((5, Some(Filing::Combined))));
}

#[test]
fn a_masked_noise_names_its_masker() {
    let commands = [knock(), Emit::new(PUMP).at(at(2.5, 2.5)).into()];
    let phrases =
        ["knock: masked", "0.40 from pump", "unheard beyond 8.0 m", "needs loudness 1.10"];
    assert_says(&replay(cast(at(0.5, 2.5), at(10.5, 2.5)), &commands, None), 10, &phrases);
}

#[test]
fn the_loudness_needed_is_rounded_up() {
    // A power of 0.4 from the pump, a threshold of 0.2, and 10.05 m of a range of 20: 1.1025.
    let commands = [knock(), Emit::new(PUMP).at(at(2.5, 2.5)).into()];
    let replay = replay(cast(at(0.5, 2.5), at(10.55, 2.5)), &commands, None);
    assert_says(&replay, 10, &["needs loudness 1.11"]);
}

#[test]
fn each_gate_of_sight_is_named() {
    let says =
        |thief, phrases| assert_says(&replay(cast(at(1.5, 0.5), thief), &[], None), 2, phrases);
    says(at(11.9, 0.5), &["out of range", "unseen beyond 10.0 m"]);
    says(at(1.5, 2.5), &["outside the cone", "90° off its facing", "more than 45°"]);
    says(at(6.5, 0.5), &["no line of sight", "cut by wall at [4.0, 0.5]"]);
    says(at(3.5, 0.5), &["in view, but had not noticed", "0.42 = 0.84 nearness", "0.50 movement"]);
}

#[test]
fn a_hosts_replay_is_explained_without_the_host() {
    let replay = replay(cast(at(0.5, 2.5), at(3.5, 2.5)), &[knock()], Some(Maze));
    assert_says(
        &replay,
        10,
        &["12.0 m from [3.5, 2.5], by the game's own", "cut by the game's own"],
    );
    assert_eq!(Explanation::of(&replay, GUARD, 10, 40).unwrap().divergence, None);
}

#[test]
fn like_looks_are_one_reason_with_the_numbers_of_the_tick_asked_about() {
    let replay = replay(cast(at(1.5, 0.5), at(6.5, 0.5)), &[], None);
    let [reason] = &Explanation::of(&replay, GUARD, 20, 5).unwrap().reasons[..] else { panic!() };
    assert_eq!((reason.first, reason.tick, reason.last), (12, 20, 25));
    assert!(matches!(&reason.cause, Cause::Sight(look) if look.verdict.view == Err(Gate::Line)));
}

#[test]
fn there_is_no_explanation_without_a_time_an_actor_and_a_mind() {
    let replay = replay(cast(at(0.5, 0.5), at(2.5, 0.5)), &[Command::remove(GUARD)], None);
    let error = |actor, tick| Explanation::of(&replay, actor, tick, 5).unwrap_err();
    assert_eq!(error(GUARD, 40), ExplainError::OutsideRun);
    assert_eq!(error(GUARD, 10), ExplainError::NoActor);
    assert_eq!(error(THIEF, 5), ExplainError::NoMind);
}

#[test]
fn a_noise_too_far_to_measure_is_not_said_to_come_straight() {
    let faint = Emit::new(KNOCK).by(THIEF).scaled(n(0.1)).into();
    let replay = replay(cast(at(0.5, 4.5), at(8.5, 4.5)), &[faint], None);
    assert_says(&replay, 10, &["not measured: [8.5, 4.5] is 8.0 m away even in a straight line"]);
}
