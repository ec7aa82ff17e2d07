use earwitness::{ActorId, Scalar};
use earwitness_fairness::route::{Remedy, Report, Request, find};

use super::{drawn, proved, shut};
use crate::at;

/// A dim corridor under one unblinking eye, whose meter fills at 0.2 a second whatever the actor does.
const CORRIDOR: &str = r#"
    duration = 0
    tick_rate = 20
    level.light = 0.2
    level.legend = { d = "dark" }
    level.map = ["d.......d.......d", "wwwwwwwwwwwwwwwww", "................."]
    materials.dark.light = 0
    materials.glass = { solid = true, sight = "clear" }
    profiles.eye.sight = { fov = 360, fill = 1, drain = 4, far = 1, edge = 1, still = 1 }
    actors.eye = { profile = "eye", at = [8.5, 2.5] }
    actors.thief.at = [0.5, 0.5]
"#;

fn creep(to: f64, hundredths: i32, settings: &[&str]) -> Report {
    let mut request = Request::new("thief", at(to, 0.5));
    request.awareness = Scalar::ratio(hundredths, 100);
    request.gaits.speeds = vec![5.into()];
    request.gaits.stances = vec!["standing".into()];
    request.horizon_seconds = Some(20.into());
    find(&drawn(CORRIDOR, &[&["level.legend.w='glass'"], settings].concat()), &request).unwrap()
}

#[test]
fn a_meter_may_rise_to_the_limit_and_no_farther() {
    // Seven lit metres take 1.4 s, which is 0.28 of a meter.
    let report = creep(8.5, 30, &[]);
    assert!((proved(&report).awareness.to_f64() - 0.28).abs() < 0.011);
    for too_little in [0, 26] {
        let report = creep(8.5, too_little, &[]);
        assert_eq!(shut(&report).notices[0].by, ActorId::named("eye"));
        assert_eq!(shut(&report).remedies[0], Remedy::Awareness);
    }
}

#[test]
fn a_route_waits_in_the_dark_for_a_meter_to_drain() {
    // The second stretch adds 0.28 too, so 0.26 must go first. At 0.25 a second that takes 1.04 s,
    // of which 0.2 s are spent in crossing the dark cell.
    let waiting = proved(&creep(16.5, 30, &[])).waiting_seconds().to_f64();
    assert!((0.8..1.3).contains(&waiting), "{waiting}");
    let slow = proved(&creep(16.5, 30, &["profiles.eye.sight.drain=20"])).waiting_seconds();
    assert!((4.9..5.6).contains(&slow.to_f64()), "{slow}");
}

#[test]
fn an_alert_watcher_fills_its_meter_faster() {
    let keen = [
        "profiles.eye.when.alert.sight=1.5",
        "timeline=[{ at = 0, every = 1, do = 'alert', actor = 'eye', alert = 'alert' }]",
    ];
    shut(&creep(8.5, 40, &keen));
    assert!(proved(&creep(8.5, 45, &keen)).awareness > Scalar::ratio(4, 10));
}

#[test]
fn a_glimpse_is_allowed_only_above_a_half_and_being_spotted_never() {
    let brighter = ["level.light=0.5"];
    shut(&creep(8.5, 50, &brighter));
    assert!(proved(&creep(8.5, 75, &brighter)).awareness > Scalar::HALF);
    shut(&creep(8.5, 100, &["level.light=0.8"]));
}

#[test]
fn a_near_black_hall_is_crossed_in_view_of_a_guard() {
    let hall = "duration = 3
        level = { light = 0.05, map = ['................', '................', '................'] }
        actors.g = { profile = 'guard', at_cell = [0, 1], facing = [1, 0] }
        actors.p = { at_cell = [15, 0], stance = 'crouching' }";
    let mut request = Request::new("p", at(15.5, 2.5));
    assert_eq!(shut(&find(&drawn(hall, &[]), &request).unwrap()).after, None);
    request.awareness = Scalar::ratio(1, 10);
    let report = find(&drawn(hall, &[]), &request).unwrap();
    assert_eq!(proved(&report).stances, [(0, "crouching".to_owned())]);
}
