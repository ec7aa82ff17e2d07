use earwitness_fairness::Gaits;
use earwitness_fairness::timing::{Concern, Timing, measure};
use earwitness_scenario::Scenario;

use crate::{gallery, hall, hundredths, written};

fn timing(scenario: &Scenario) -> Timing {
    measure(scenario, &Gaits::default()).unwrap()
}

fn warnings(scenario: &Scenario, concern: Concern) -> Vec<String> {
    let all = timing(scenario).warnings.into_iter();
    all.filter(|warning| warning.concern == concern).map(|warning| warning.message).collect()
}

#[track_caller]
fn assert_warns(scenario: &Scenario, concern: Concern, words: &str) {
    let found = warnings(scenario, concern);
    assert!(found.iter().any(|message| message.contains(words)), "{found:?}");
}

#[track_caller]
fn assert_silent(scenario: &Scenario, concern: Concern) {
    assert_eq!(warnings(scenario, concern), [""; 0]);
}

#[test]
fn kerns_hunt_has_its_designed_intervals_and_no_warning() {
    let Timing { hunts, warnings, .. } = timing(&gallery("kern-tavi", &[]));
    let [hunt] = &hunts[..] else { panic!("{hunts:?}") };
    let intervals = hunt.intervals().map(|(_, seconds)| seconds.map(hundredths));
    assert_eq!(intervals, [14, 18, 90, 34, 40, 40, 140].map(Some));
    let escape = hunt.escape.unwrap();
    assert_eq!(hundredths(escape.seconds), 156);
    // Tavi is 1 m from the point, and the two radii come to 2.5 m.
    assert!((150..=350).contains(&hundredths(escape.must_metres)), "{escape:?}");
    assert!(escape.must_be_quiet && escape.can_metres > escape.must_metres);
    assert_eq!(warnings, []);
}

#[test]
fn loud_mats_leave_no_quiet_escape_unless_tavi_may_crouch() {
    let loud = gallery("kern-tavi", &["materials.mat.loudness=1"]);
    assert_warns(&loud, Concern::NoEscape, "cannot be escaped quietly");
    let mut gaits = Gaits::default();
    gaits.stances = vec!["crouching".into()];
    let crouching = measure(&loud, &gaits).unwrap();
    let first = crouching.hunts.iter().find_map(|hunt| hunt.escape).unwrap();
    assert!(first.can_metres > first.must_metres);
}

#[test]
fn an_attack_on_sight_must_be_outrun_from_the_lock() {
    let duel = r#"
        duration = 6
        actors.guard = { profile = "guard", at = [0, 0], facing = [1, 0] }
        actors.thief = { at = [4, 0] }
        profiles.guard = { base = "guard", hunter.lock = 0.5 }
    "#;
    assert_silent(&written(duel, &[]), Concern::NoEscape);
    let sudden = written(duel, &["profiles.guard.hunter.lock=0.1"]);
    assert_warns(&sudden, Concern::NoEscape, "can move 0.50 m");
}

#[test]
fn an_escape_runs_up_a_ramp_but_not_off_a_ledge() {
    let escape = |shape: &str, height: f64| {
        let duel = format!(
            "duration = 3
            level.shapes.way = {{ width = 0.8, {shape} }}
            level.shapes.post = {{ shape = 'box', at = [0, 0], size = [3, {height}, 0.8] }}
            actors.guard = {{ profile = 'guard', at = [0, {height}, 0], facing = [1, 0] }}
            actors.thief.at = [1, {height}, 0]
            profiles.guard = {{ base = 'guard', hunter.lock = 0.6 }}"
        );
        timing(&written(&duel, &[])).hunts[0].escape.unwrap()
    };
    let up = escape("shape = 'ramp', from = [1.5, 2, 0], to = [9.5, 6, 0]", 2.0);
    assert_eq!(hundredths(up.can_metres), 300);
    let short = escape("shape = 'ramp', from = [1.5, 2, 0], to = [2, 2.1, 0]", 2.0);
    assert!(short.can_metres < 3.into(), "{short:?}");
}

#[test]
fn the_way_to_a_counter_goes_round_by_the_ramp() {
    let settings = [
        "duration=12",
        "level.shapes.stairs.width=0.1",
        "profiles.guard={ base = 'blind_hunter', hunter = { cleared = 1, leash = 0.1 } }",
        "actors.guard={ profile = 'guard', at = [12.5, 3, 2.5] }",
        "actors.thief.at=[12.5, 4.5]",
        "timeline=[{ at = 0.1, do = 'emit', actor = 'thief', sound = 'weapon' }]",
    ];
    let counter = timing(&hall(&settings)).hunts[0].counter.unwrap();
    // They are 3.6 m apart, but the ramp's foot is 10 m from each.
    assert!((1700..2300).contains(&hundredths(counter.metres)), "{counter:?}");
}

#[test]
fn a_counter_window_must_outlast_the_way_to_the_hunter() {
    let with =
        |cleared| gallery("kern-tavi", &[&format!("profiles.elemental.hunter.cleared={cleared}")]);
    assert_warns(&with(0.4), Concern::ShortWindow, "tavi needs 0.58 s");
    assert_silent(&with(0.7), Concern::ShortWindow);
}

#[test]
fn a_guard_with_no_counter_window_was_warned_of_for_its_one_tick() {
    let Timing { hunts, warnings, .. } = timing(&gallery("first", &[]));
    assert_eq!((hunts[0].counter_window, warnings), (None, vec![]));
}

#[test]
fn a_window_that_outlasts_the_run_keeps_its_length() {
    let cut = gallery("kern-tavi", &["duration=4", "expect=[]"]);
    assert_eq!(timing(&cut).hunts[0].counter_window.map(hundredths), Some(140));
}

const LURE: &str = r#"
    duration = 5
    profiles.warden = { hearing = {}, hunter = {} }
    actors.warden = { profile = "warden", at = [0, 0] }
    actors.thief = { at = [-9, 0], charges = 1 }
    timeline = [
      { at = 1, do = "throw", actor = "thief", sound = "collision", to = [6, 0] },
      { at = 0.5, do = "trigger", actor = "thief", point = [0, 9], alert = "danger" },
    ]
"#;

#[test]
fn a_lure_buys_no_time_if_it_is_unheard_or_ignored() {
    assert_silent(&written(LURE, &[]), Concern::IdleLure);
    assert_eq!(hundredths(timing(&written(LURE, &[])).lures[0].bought_seconds) / 10, 40);
    assert_warns(&written(LURE, &["timeline.0.to=[90, 0]"]), Concern::IdleLure, "nobody hears");
    assert_warns(&written(LURE, &["timeline.1.actor=warden"]), Concern::IdleLure, "ignores it");
}

#[test]
fn a_phase_that_neither_searches_nor_yields_is_stuck() {
    let never = "profiles.enraged.memory.replace=never";
    let rooted = "profiles.enraged.hunter.investigate_from=none";
    assert_warns(&gallery("kern-enraged", &[never, rooted]), Concern::StuckBelief, "`enraged`");
    assert_silent(&gallery("kern-enraged", &[never]), Concern::StuckBelief);
    assert_silent(&gallery("kern-enraged", &[rooted]), Concern::StuckBelief);
}

#[test]
fn a_noise_just_either_side_of_a_threshold_is_a_knife_edge() {
    let knock = r#"
        duration = 1
        profiles.ear.hearing.thresholds.disturbed = 0.2
        sounds.knock = { range = 10 }
        actors.ear = { profile = "ear", at = [0, 0] }
        timeline = [{ at = 0, do = "emit", sound = "knock", origin = [0, 0] }]
    "#;
    let from = |x| written(knock, &[&format!("timeline.0.origin=[{x}, 0]")]);
    assert_warns(&from(7.95), Concern::KnifeEdge, "0.205, between unheard and disturbed");
    assert_warns(&from(8.05), Concern::KnifeEdge, "0.195, between unheard and disturbed");
    assert_warns(&from(3.05), Concern::KnifeEdge, "between light_alert and alert");
    [7.5, 8.5, 12.0].into_iter().for_each(|x| assert_silent(&from(x), Concern::KnifeEdge));
}

#[test]
fn a_meter_that_stops_at_half_is_a_knife_edge() {
    let peep = r#"
        duration = 2
        tick_rate = 100
        profiles.eye.sight = { fill = 1, still = 1 }
        actors.eye = { profile = "eye", at = [0, 0], facing = [1, 0] }
        actors.thief = { at = [5, 0] }
        timeline = [{ at = 0.5, do = "teleport", actor = "thief", to = [-5, 0] }]
    "#;
    assert_warns(&written(peep, &[]), Concern::KnifeEdge, "brink of a glimpse");
    assert_silent(&written(peep, &["timeline.0.at=0.7"]), Concern::KnifeEdge);
}

#[test]
fn a_body_on_the_rim_of_a_strike_is_a_knife_edge() {
    // Tavi ends 3.58 m from the point, and her radius is 0.6 m.
    let wide = gallery("kern-tavi", &["profiles.elemental.hunter.attack.radius=2.96"]);
    assert_warns(&wide, Concern::KnifeEdge, "rim of kern's strike");
}
