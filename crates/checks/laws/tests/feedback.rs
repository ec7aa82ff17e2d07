//! Previews, meters and explanations, held against what `step` then does in random worlds.

use earwitness::explain::{Cause, Explanation, HearingReason, Wording};
use earwitness::feedback::{DebugDraw, Form, NoiseMeter, Presentation, Previewer, Role};
use earwitness::{ActorId, Event, Miss, Replay, Scalar, Tick, Tier, World};
use earwitness_laws::Episode;

const SEEDS: u64 = 12;
const TICKS: Tick = 120;
/// Comparisons allow for the rounding of decimals, so a call this close may go either way.
const CLOSE: Scalar = Scalar::ratio(1, 1000);

fn replay_of(seed: u64) -> Replay {
    let mut episode = Episode::new(seed);
    episode.play(TICKS);
    Replay::open(episode.replay()).unwrap()
}

/// Each tick's events, with nobody looking.
fn events_of(replay: &Replay) -> Vec<Vec<Event>> {
    let mut playback = replay.play();
    std::iter::from_fn(|| playback.step().map(|_| playback.world().events().to_vec())).collect()
}

#[test]
fn a_preview_is_what_then_happens_and_changes_nothing() {
    let (mut previewer, mut meters) = (Previewer::default(), [0; 2]);
    for seed in 0..SEEDS {
        let replay = replay_of(seed);
        let mut world = replay.start().clone();
        let mut unwatched = world.clone();
        for tick in replay.ticks() {
            let commands = replay.frame(tick).unwrap().commands;
            let preview = previewer.preview(&world, &commands);
            assert_eq!(preview.world().events(), world.step(&commands), "seed {seed} tick {tick}");
            for noise in preview.noises() {
                let meter = NoiseMeter::of(preview.world(), noise);
                let hears = |event: &Event| matches!(event, Event::Heard { noise: id, .. } if *id == noise.id);
                assert_eq!(meter.is_heard, world.events().iter().any(hears));
                let is_over = meter.limit.is_some_and(|limit| meter.loudness >= limit);
                let is_close =
                    meter.limit.is_some_and(|limit| (meter.loudness - limit).abs() < CLOSE);
                assert!(
                    is_over == meter.is_heard || is_close,
                    "seed {seed} tick {tick}: {meter:?}"
                );
                meters[usize::from(meter.is_heard)] += 1;
            }
            if tick % 20 == 0 {
                look_at(&world);
            }
            unwatched.step(&commands);
            assert_eq!(world.checksum(), unwatched.checksum(), "seed {seed} tick {tick}");
        }
    }
    assert!(meters.iter().all(|&count| count > 50), "unheard and heard: {meters:?}");
}

fn look_at(world: &World) {
    assert!(Presentation::default().cues(world).all(|cue| !cue.caption.key.is_empty()));
    let mut shapes = Vec::new();
    DebugDraw::default().world(world, &mut shapes);
    for shape in shapes.iter().filter(|shape| shape.role == Role::Belief) {
        let belief = world.mind(shape.actor.unwrap()).unwrap().belief().unwrap();
        assert!(matches!(shape.form, Form::Circle { centre, .. } if centre == belief.point));
    }
}

#[test]
fn an_explanation_tells_what_happened_and_nothing_else() {
    let (mut heard, mut missed, mut seen) = (0, 0, 0);
    for seed in 0..SEEDS {
        let replay = replay_of(seed);
        let (events, wording) = (events_of(&replay), Wording::new(replay.start(), replay.names()));
        let mut playback = replay.play();
        playback.seek(TICKS / 2 + 1).unwrap();
        let world = playback.world();
        for npc in world.actors().filter(|actor| actor.profile().is_some()).take(3) {
            let explanation = Explanation::of(&replay, npc.id(), TICKS / 2, TICKS / 3).unwrap();
            assert_eq!(explanation.divergence, None);
            assert!(wording.explanation(&explanation).lines().count() > explanation.reasons.len());
            let mut told = Vec::new();
            for reason in &explanation.reasons {
                match &reason.cause {
                    Cause::Hearing(hearing) if hearing.verdict.miss.is_none() => {
                        check_turning_points(hearing);
                        told.push((reason.tick, hearing.verdict.noise.id, hearing.verdict.result));
                    }
                    Cause::Hearing(hearing) => {
                        check_turning_points(hearing);
                        missed += 1;
                    }
                    _ => {}
                }
            }
            let mut happened = Vec::new();
            for tick in explanation.first..=explanation.last {
                for event in events[tick as usize].iter().filter(|e| e.actor() == Some(npc.id())) {
                    match *event {
                        Event::Heard { noise, result, .. } => happened.push((tick, noise, result)),
                        Event::Spotted { target, .. } => {
                            assert!(tells_of_spotting(&explanation, target, tick), "seed {seed}");
                            seen += 1;
                        }
                        _ => {}
                    }
                }
            }
            assert_eq!(told, happened, "seed {seed}");
            heard += told.len();
        }
    }
    assert!(heard > 30 && missed > 30 && seen > 3, "{heard} heard, {missed} missed, {seen} seen");
}

fn tells_of_spotting(explanation: &Explanation, target: ActorId, tick: Tick) -> bool {
    explanation.reasons.iter().any(|reason| match &reason.cause {
        Cause::Sight(sight) => {
            (sight.verdict.target, sight.verdict.awareness.tier >= Tier::Spotted) == (target, true)
                && (reason.first..=reason.last).contains(&tick)
        }
        _ => false,
    })
}

/// "Unheard beyond" and "heard from loudness" must lie on the side that the outcome does.
fn check_turning_points(reason: &HearingReason) {
    let verdict = &reason.verdict;
    let (distance, loudness) = (verdict.result.distance, verdict.noise.loudness);
    match verdict.miss {
        None => {
            assert!(distance <= verdict.earshot.unwrap() + CLOSE, "{reason:?}");
            assert!(reason.least_loudness.is_none_or(|least| least <= loudness + CLOSE));
            assert!(
                reason.is_hosted || reason.route.last() == Some(&verdict.position),
                "{reason:?}"
            );
        }
        Some(Miss::Masked | Miss::BelowThreshold | Miss::OutOfReach) => {
            assert!(
                verdict.earshot.is_none_or(|earshot| distance >= earshot - CLOSE),
                "{reason:?}"
            );
            assert!(reason.least_loudness.is_none_or(|least| least >= loudness - CLOSE));
        }
        Some(_) => assert_eq!(reason.least_loudness, None),
    }
}
