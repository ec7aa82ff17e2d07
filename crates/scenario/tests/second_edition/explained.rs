//! Each ability, as `explain` words it.

use crate::explanations;

const GUARD: &str = "actors.g = { profile = 'guard', at = [0.5, 0.5], facing = [1, 0] }";
const CALL: &str = "timeline = [{ at = 0, do = 'alarm', point = [5.5, 0.5], duration = 2 }]";

#[track_caller]
fn assert_says(seconds: u32, text: &str, phrases: &[&str]) {
    let words = explanations(seconds, text);
    for phrase in phrases {
        assert!(words.contains(phrase), "no {phrase:?} in:\n{words}");
    }
}

#[test]
fn a_door_is_named_with_its_cost_and_its_time() {
    let text = format!(
        "{GUARD}\n{CALL}\nlevel.map = ['......']\nlevel.doors.oak = {{ cells = [[3, 0]], locked = true }}"
    );
    assert_says(4, &text, &["Was locked out by the door oak"]);
    let with_key = text.replace("facing", "keys = ['oak'], facing");
    assert_says(
        4,
        &with_key,
        &["Began to open the door oak", "`doors.cost`, 3.0 m", "1.8 s with its key"],
    );
}

#[test]
fn one_who_stays_names_those_who_go() {
    let text = format!(
        "profiles.guard = {{ base = 'guard', hunter.responders = 1 }}
        actors.far = {{ profile = 'guard', at = [-9, 0] }}\n{GUARD}\n{CALL}"
    );
    let floor = ["Will not calm down below alert until 2.00 s", "Can calm down again"];
    assert_says(3, &text, &[&floor[..], &["Stayed to watch the way", "going      g\n"]].concat());
}

#[test]
fn a_chase_and_a_quickened_meter_are_explained() {
    let text = format!(
        "{GUARD}\nactors.p.at = [6, 0]
        timeline = [{{ at = 3, do = 'teleport', actor = 'p', to = [90, 0] }}]"
    );
    assert_says(5, &text, &["Walked up to a target", "Gave chase", "fills 1.50 times as fast"]);
}

#[test]
fn noises_that_add_up_say_so() {
    let text = format!(
        "{GUARD}\nsounds.tap.range = 10
        timeline = [{{ at = 0, every = 1, do = 'emit', sound = 'tap', origin = [-6.5, 0.5] }}]"
    );
    assert!(!explanations(2, &text).contains("repeated"));
    assert_says(4, &text, &["with the faint noises before it, it counts as light_alert"]);
}
