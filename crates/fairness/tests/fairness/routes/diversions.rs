use earwitness::Scalar;
use earwitness_fairness::route::{Deed, Heat, Remedy, Report, Request, find};
use earwitness_scenario::Scenario;

use super::{deeds, drawn, proved, shut};
use crate::at;

/// A corridor that two guards look across, each from a room of its own.
const POSTS: &str = r#"
    duration = 1
    tick_rate = 10
    level.map = """
    .............................
    .#.##.##############.#.##.###
    .#.##.##############.#.##.###
    .......#############.......##
    .......#############.......##
    """
    sounds.pebble = { category = "collision", range = 18, alert = "light_alert" }
    profiles.post = { base = "guard", squad = false, sight.fov = 30, cues.ally = "none" }
    actors.ash = { profile = "post", at = [5.5, 2.5], facing = [0, -1] }
    actors.elm = { profile = "post", at = [25.5, 2.5], facing = [0, -1] }
    actors.thief = { at = [0.5, 0.5], footsteps = {}, charges = 2 }
"#;

fn ask(scenario: &Scenario, to: f64, change: impl FnOnce(&mut Request)) -> Report {
    let mut request = Request::new("thief", at(to, 0.5));
    request.horizon_seconds = Some(50.into());
    change(&mut request);
    find(scenario, &request).unwrap()
}

fn lure(request: &mut Request) {
    request.lures = true;
}

#[test]
fn a_lure_is_thrown_for_each_guard_within_the_charges() {
    let posts = drawn(POSTS, &[]);
    assert!(shut(&ask(&posts, 12.5, |_| {})).remedies.contains(&Remedy::Lures));
    for (to, throws) in [(3.5, 0), (12.5, 1), (28.5, 2)] {
        let deeds = deeds(proved(&ask(&posts, to, lure)));
        assert!(deeds.len() == throws && deeds.iter().all(|it| it.starts_with("throws pebble")));
    }
    let report = ask(&drawn(POSTS, &["actors.thief.charges=1"]), 28.5, lure);
    assert!(shut(&report).diversions > 0);
    let report = ask(&drawn(POSTS, &["actors.thief.charges=0"]), 12.5, lure);
    assert!(shut(&report).remedies.contains(&Remedy::Charges));
}

#[test]
fn a_lure_is_the_sound_that_is_named_or_thrown_in_the_file_and_lands_within_range() {
    let thrown =
        "timeline=[{ at = 0, do = 'throw', actor = 'thief', sound = 'voice', to = [1, 0] }]";
    let posts = drawn(POSTS, &[thrown]);
    assert!(deeds(proved(&ask(&posts, 12.5, lure)))[0].starts_with("throws voice"));
    let report = ask(&posts, 12.5, |request| {
        lure(request);
        request.lure_sound = Some("weapon".into());
        request.throw_metres = 3.into();
    });
    let route = proved(&report);
    let (tick, Deed::Throw { sound, to, .. }) = &route.deeds[0] else { panic!("{route:?}") };
    let mut run = route.scenario.start();
    while run.world().tick() <= *tick && run.step() {}
    let thrower = run.world().actor(report.actor).unwrap();
    assert_eq!((&sound[..], thrower.charges()), ("weapon", 1));
    assert!(thrower.position().is_within(3.into(), *to));
}

#[test]
fn the_heat_along_a_route_has_the_guard_where_the_lure_sent_it() {
    let posts = drawn(POSTS, &[]);
    let report = ask(&posts, 12.5, lure);
    let route = proved(&report);
    let request = Request::new("thief", report.to);
    let is_ever_unseen = |heat: Heat| heat.frames.iter().any(|frame| !frame.floors[0][5].is_seen);
    assert!(!is_ever_unseen(Heat::of(&posts, &request, None, route.scenario.last_tick()).unwrap()));
    assert!(is_ever_unseen(Heat::along(route, &request, None).unwrap()));
}

#[test]
fn lamps_are_switched_off_from_within_reach() {
    let lamps =
        "level.lamps={ a = { at = [3.5, 0.5], radius = 4 }, b = { at = [9.5, 0.5], radius = 6 } }";
    let posts = drawn(POSTS, &["level.light=0", "profiles.post.sight.instant_range=0", lamps]);
    assert!(shut(&ask(&posts, 12.5, |_| {})).remedies.contains(&Remedy::Lamps));
    // The second lamp is beyond the guard, who sees by its light.
    assert!(shut(&ask(&posts, 12.5, |request| request.lamps = true)).diversions > 0);
    let report = ask(&posts, 12.5, |request| {
        request.lamps = true;
        request.reach_metres = Scalar::from(6);
    });
    assert_eq!(deeds(proved(&report)), ["switches off the lamp a", "switches off the lamp b"]);
}

#[test]
fn bad_terms_are_named() {
    let error = |change: fn(&mut Request)| {
        let mut request = Request::new("thief", at(1.5, 0.5));
        change(&mut request);
        find(&drawn(POSTS, &[]), &request).unwrap_err().to_string()
    };
    assert!(error(|it| it.lure_sound = Some("peble".into())).contains("did you mean `pebble`"));
    assert!(error(|it| it.awareness = 2.into()).contains("awareness must be from 0 to 1"));
    assert!(error(|it| it.throw_metres = 101.into()).contains("limit of 100 m"));
}
