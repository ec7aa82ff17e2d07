use earwitness_fairness::audit::Fault;
use earwitness_fairness::check;
use earwitness_scenario::{Overrides, Scenario};

use crate::gallery;

/// What each `[[fair]]` entry that fails has found.
fn findings(name: &str, settings: &[&str]) -> String {
    let outcome = check(&gallery(name, &[&["expect=[]"], settings].concat()));
    outcome.failures.iter().flat_map(|it| &it.found).map(|line| format!("{line}\n")).collect()
}

#[test]
fn an_entry_that_nobody_checked_never_passes() {
    let scenario = gallery("kern-fair", &[]);
    let failures = scenario.check().failures;
    assert!(failures.len() == 3 && failures[0].found[0].contains("was not checked"));
    assert!(check(&scenario).passed());
}

#[test]
fn an_edit_that_shuts_the_quiet_route_or_opens_a_shortcut_fails() {
    assert!(findings("caretaker", &["sounds.mangle.masks=false"]).contains("heard by gudgeon"));
    let hushed = ["materials.boards.loudness=0.3", "materials.ladder.loudness=0.3"];
    assert!(findings("caretaker", &hushed).contains("has a quiet route"));
}

#[test]
fn a_shorter_or_missing_counter_window_fails() {
    assert!(findings("kern-fair", &["profiles.elemental.hunter.cleared=1.1"]).contains("is 1.1 s"));
    assert!(findings("kern-fair", &["profiles.elemental.hunter.cleared=0"]).contains("no hunt"));
}

#[test]
fn a_warning_fails_no_warnings() {
    assert!(findings("kern-fair", &["materials.mat.loudness=1"]).contains("escaped quietly"));
}

#[test]
fn a_noise_or_a_meter_above_zero_fails_unnoticed() {
    let claim = |actor| format!("fair=[{{ that = 'unnoticed', actor = '{actor}' }}]");
    assert!(findings("kern-tavi", &[&claim("tavi")]).starts_with("heard by kern"));
    assert!(findings("warehouse", &[&claim("finch"), "duration=0.9"]).contains("seen by odile"));
    assert_eq!(findings("kern-tavi", &[&claim("tavi"), "duration=1.3"]), "");
}

#[test]
fn a_route_may_use_only_the_means_that_its_entry_allows() {
    let holds = |level: &str, keys: &str| {
        let text = format!(
            "duration = 1\ntick_rate = 10\n{level}
            actors.p = {{ at_cell = [0, 0], charges = 1, footsteps = {{}} }}
            fair = [{{ that = 'quiet_route', actor = 'p', to_cell = [6, 0], by = 30, {keys} }}]"
        );
        check(&Scenario::from_source("hall.toml", &text, &Overrides::default()).unwrap()).passed()
    };
    let door = "level = { map = '.......', doors.oak.cells = [[3, 0]] }";
    assert!(!holds(door, "doors = false") && holds(door, "doors = true"));
    let watched = "level.map = ['.......', '=======', '.......', '.......', '.......', '.......']
        level.legend.'=' = 'glass'
        materials.glass = { solid = true, sight = 'clear' }
        profiles.eyes.sight.range = 20
        actors.g = { profile = 'eyes', at_cell = [3, 5], facing = [0, -1] }";
    let dim = format!("{watched}\nlevel.light = 0.05");
    assert!(!holds(&dim, "awareness = 0") && holds(&dim, "awareness = 0.3"));
    let lit = format!(
        "{watched}\nlevel.light = 0\nlevel.lamps.sconce = {{ at_cell = [3, 0], radius = 0.9 }}"
    );
    assert!(!holds(&lit, "lamps = false") && holds(&lit, "lamps = true"));
}

#[test]
fn an_audit_entry_fails_on_a_fault_unless_that_is_accepted_or_skipped() {
    let found = |keys: &str| {
        let text = format!(
            "duration = 1\ntick_rate = 5\nlevel.map = '...#.'\nplaces.cell.at_cell = [4, 0]
            actors.g = {{ profile = 'guard', patrol = [[0.5, 0.5], [4.5, 0.5]] }}
            fair = [{{ that = 'audit', intruders = 0, {keys} }}]"
        );
        let scenario = Scenario::from_source("hall.toml", &text, &Overrides::default()).unwrap();
        check(&scenario).failures.into_iter().flat_map(|it| it.found).collect::<String>()
    };
    assert!(found("depth = 7").contains("stop 2 of its patrol"));
    assert_eq!(found("accept = 'cell'"), "");
    let every_kind: Vec<_> = Fault::ALL.iter().map(|fault| fault.name()).collect();
    assert_eq!(found(&format!("skip = {every_kind:?}")), "");
}
