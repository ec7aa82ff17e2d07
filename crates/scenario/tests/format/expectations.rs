//! Expectations fail when they should, and say what happened instead.

use crate::{assert_passes, load};

const STAGE: &str = "
    profiles.ears.hearing = { attunement = { range = 1, blur = 0 } }
    profiles.eyes.sight = { fov = 90 }
    sounds.cup.range = 10
    actors.near = { at = [5, 0], profile = 'ears' }
    actors.far = { at = [12, 0], profile = 'ears' }
    actors.watcher = { at = [0, 5], profile = 'eyes', facing = [0, 1] }
    actors.thief.at = [0, 0]
    timeline = [{ at = 1, every = 1, times = 2, do = 'emit', sound = 'cup', actor = 'thief' }]
";

#[test]
fn true_claims_pass() {
    assert_passes(&load(&format!(
        "{STAGE}expect = [
          {{ event = 'Heard', power = 0.5009, alert = 'Light Alert', count = 2 }},
          {{ from = 2, to = 2, event = 'heard', distance = {{ min = 5, max = 5 }}, count = {{ max = 1 }} }},
          {{ event = 'heard', tick = 20, time = 2 }},
          {{ event = 'end', tick = 100 }},
          {{ from = 1, actor = 'near', belief = [0.3, 0.4], within = 0.5, confidence = {{ min = 0.1 }} }},
          {{ actor = 'watcher', target = 'thief', awareness = 0 }},
          {{ actor = 'near', target = 'far', distance = 7 }},
          {{ actor = 'near', belief = 'none', sometime = true }},
          {{ in_order = [{{ event = 'noise' }}, {{ event = 'heard' }}, {{ actor = 'near', belief = [0, 0] }}, {{ event = 'noise', tick = 20 }}] }},
          {{ after = {{ event = 'noise' }}, before = {{ event = 'noise' }}, event = 'heard', count = 1 }},
          {{ after = {{ event = 'heard', count = 2 }}, event = 'noise', count = 0 }},
          {{ after = {{ event = 'heard' }}, actor = 'near', belief = [0, 0] }},
          {{ before = {{ event = 'heard' }}, actor = 'near', belief = 'none' }},
          {{ after = {{ event = 'heard' }}, event = 'end' }},
        ]"
    )));
}

#[test]
fn false_claims_fail_at_the_right_tick_with_the_reason() {
    for (claim, tick, words) in [
        ("event = 'heard', power = 0.502", 100, "power = 0.5 (differs)"),
        ("event = 'heard', at = 1.1", 11, "nearest: at 1 s (tick 10)"),
        ("event = 'heard', count = 1", 10, "but there were 2"),
        ("event = 'heard', count = { min = 3 }", 100, "but there were 2"),
        (
            "event = 'heard', actor = 'far'",
            100,
            "far misses cup: out of reach, at 12 m against 10 m",
        ),
        ("event = 'spotted', target = 'thief'", 100, "outside its cone"),
        ("event = 'end', checksum = '00'", 100, "(differs)"),
        ("actor = 'near', belief = 'none'", 10, "at 1 s (tick 10) belief = [0, 0, 0]"),
        ("actor = 'near', belief = [0, 0]", 0, "next as expected at 1 s"),
        ("actor = 'near', state = 'idle'", 0, "not being a hunter"),
        ("actor = 'near', target = 'thief', distance = { min = 6 }", 0, "distance = 5"),
        (
            "actor = 'near', belief = [0, 0], sometime = true, to = 0.5",
            0,
            "it does at 1 s (tick 10), outside",
        ),
        ("actor = 'near', confidence = { min = 0.99 }, sometime = true", 20, "nearest: at 2 s"),
        (
            "in_order = [{ event = 'heard', tick = 20 }, { event = 'noise' }]",
            100,
            "at 2 s (tick 20), it never has the event `noise`",
        ),
        ("event = 'heard', before = { event = 'noise' }", 10, "what `before` names came at 1 s"),
        ("event = 'heard', before = { event = 'hit' }", 100, "never has the event `hit`"),
        (
            "event = 'hit', count = 0, after = { event = 'spotted' }",
            100,
            "never has the event `spotted`",
        ),
        (
            "actor = 'near', alert = 'danger', before = { event = 'spawned' }",
            0,
            "ends before any tick does",
        ),
        ("after = { event = 'heard' }, actor = 'near', belief = 'none'", 10, "belief = [0, 0, 0]"),
    ] {
        let outcome = load(&format!("{STAGE}expect = [{{ {claim} }}]")).check();
        let [failure] = &outcome.failures[..] else { panic!("passed: {claim}") };
        assert!(failure.to_string().contains(words), "{failure}");
        assert_eq!((failure.tick, failure.place.line), (tick, 12), "{failure}");
    }
}

#[test]
fn a_sighting_that_never_came_is_explained_by_the_nearest_miss() {
    let scenario = crate::load(
        "actors.g = { at = [0, 0], profile = 'guard', facing = [-1, 0] }
         actors.p = { at = [10, 0] }
         timeline = [{ at = 9, do = 'face', actor = 'g', facing = [1, 0] }]
         expect = [{ event = 'spotted' }]",
    );
    let found = scenario.check().failures[0].found.join("\n");
    assert!(found.contains("at 10 s (tick 100) g has p in view"), "{found}");
}

#[test]
fn a_failure_is_about_whom_it_names_or_else_whoever_broke_it() {
    for (claim, name) in [
        ("actor = 'far', belief = [0, 0]", Some("far")),
        ("event = 'spotted', target = 'thief'", Some("thief")),
        ("event = 'heard', count = 0", Some("near")),
        ("in_order = [{ event = 'noise' }, { event = 'heard', actor = 'far' }]", Some("far")),
        ("event = 'hit'", None),
    ] {
        let outcome = load(&format!("{STAGE}expect = [{{ {claim} }}]")).check();
        assert_eq!(outcome.failures[0].actor, name.map(earwitness::ActorId::named), "{claim}");
    }
}
