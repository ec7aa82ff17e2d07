use earwitness_fairness::check;
use earwitness_fairness::route::{Limit, Quiet, Remedy, Report, Request, find};

use super::{deeds, drawn, proved, shut};
use crate::at;

/// Three dark rooms with two doors between them, and a guard who looks across the middle one.
const HALL: &str = r#"
    edition = 2
    duration = 6
    tick_rate = 10
    level.light = 0
    level.map = """
    ...#.....#...
    .............
    ...#.....#...
    ...#.....#...
    """
    level.doors = { a.cells = [[3, 1]], b.cells = [[9, 1]] }
    level.lamps.l = { at = [4.5, 1.5], radius = 5, on = false }
    actors.thief = { at_cell = [0, 3], charges = 1, footsteps = {}, stance = "crouching" }
    actors.ash = { profile = "guard", at = [6.5, 3.5], facing = [0, -1] }
"#;
const LOCKED: &str = "level.doors.a.locked=true";
const MATE: &str = "actors.mate={ at = [0.5, 0.5], faction = 'npc' }";
const LIT: &str = "level.lamps.l.on=true";

fn ask(settings: &[&str], change: fn(&mut Request)) -> Report {
    let mut request = Request::new("thief", at(12.5, 3.5));
    request.horizon_seconds = Some(12.into());
    change(&mut request);
    find(&drawn(HALL, settings), &request).unwrap()
}

/// How many entries are unforeseen behind a locked door. With any, the answer must be no proof.
fn unforeseen(setting: &str, change: fn(&mut Request)) -> usize {
    let report = ask(&[LOCKED, MATE, setting], change);
    match report.quiet {
        Quiet::Shut(_) => assert!(report.unforeseen.is_empty(), "{setting}"),
        Quiet::Unproven(_) => assert!(!report.unforeseen.is_empty(), "{setting}"),
        other => panic!("{setting}: {other:?}"),
    }
    report.unforeseen.len()
}

fn unlocks_when(condition: &str) -> String {
    format!("timeline=[{{ when = {{ {condition} }}, do = 'unlock', door = 'a' }}]")
}

#[test]
fn a_pressure_plate_fails_no_quiet_route_and_is_named() {
    let plate = "timeline = [
        { at = 0, do = 'lock', door = 'a' },
        { when = { actor = 'thief', position = [1.5, 1.5], within = 1 }, do = 'unlock', door = 'a' },
    ]
    fair = [{ that = 'no_quiet_route', actor = 'thief', to = [12.5, 3.5], by = 12 }]";
    let outcome = check(&drawn(&format!("{plate}\n{HALL}"), &[]));
    assert!(!outcome.passed() && format!("{outcome:?}").contains("test.toml:3:1"), "{outcome:#?}");
    let alarm = plate.replace("actor = 'thief', position = [1.5, 1.5]", "event = 'spotted'");
    assert!(check(&drawn(&format!("{alarm}\n{HALL}"), &[])).passed());
}

#[test]
fn a_condition_is_unforeseen_if_the_actor_can_meet_it_quietly() {
    for (condition, count) in [
        ("actor = 'thief', target = 'ash', distance = { max = 5 }", 1),
        ("actor = 'mate', target = 'thief', distance = { max = 1 }", 1),
        ("event = 'door', door = 'b'", 1),
        ("event = 'noise', owner = 'thief'", 1),
        ("event = 'spawned', actor = 'thief'", 1),
        ("actor = 'mate', target = 'ash', distance = { max = 1 }", 0),
        ("event = 'door', actor = 'ash'", 0),
        ("event = 'noise', sound = 'gunshot'", 0),
        ("event = 'spotted'", 0),
    ] {
        assert_eq!(unforeseen(&unlocks_when(condition), |_| {}), count, "{condition}");
    }
}

#[test]
fn what_the_actor_can_do_quietly_depends_on_the_request() {
    let cases: [(_, fn(&mut Request)); 5] = [
        ("event = 'lamp', on = false", |it| it.lamps = true),
        ("event = 'heard'", |it| it.lures = true),
        ("actor = 'ash', state = 'searching'", |it| it.lures = true),
        ("event = 'glimpsed', target = 'thief'", |it| it.awareness = 1.into()),
        ("actor = 'ash', target = 'thief', awareness = { min = 0.2 }", |it| {
            it.awareness = 1.into()
        }),
    ];
    for (condition, allow) in cases {
        let entry = unlocks_when(condition);
        assert_eq!([unforeseen(&entry, |_| {}), unforeseen(&entry, allow)], [0, 1], "{condition}");
    }
    assert_eq!(unforeseen(&unlocks_when("event = 'door'"), |it| it.doors = Some(false)), 0);
}

#[test]
fn an_entry_is_unforeseen_only_if_something_comes_of_it() {
    let near = "when = { actor = 'thief', position = [1.5, 1.5] }";
    let spotted = "when = { event = 'spotted' }";
    let lamp = "{ do = 'lamp', lamp = 'l', on = true }";
    for (setting, count) in [
        (format!("steps.mate=[{{ {near} }}, {{ wait = 1 }}, {lamp}]"), 1),
        (format!("steps.mate=[{lamp}, {{ {near} }}]"), 0),
        (format!("steps.mate=[{{ {spotted} }}, {{ {near} }}, {lamp}]"), 0),
        (format!("steps.mate=[{{ actor = 'thief', do = 'walk', to = [1, 1] }}, {lamp}]"), 1),
        ("steps.mate=[{ do = 'walk', to = 'thief' }]".to_owned(), 1),
        (format!("steps.thief=[{{ {near} }}, {lamp}]"), 0),
        ("timeline=[{ at = 1, actor = 'mate', do = 'walk', to = 'thief' }]".to_owned(), 1),
        (format!("timeline=[{{ {spotted}, actor = 'mate', do = 'walk', to = 'thief' }}]"), 0),
        (format!("timeline=[{{ {near}, actor = 'thief', do = 'halt' }}]"), 0),
        (format!("timeline=[{{ {near}, actor = 'thief', do = 'keys', keys = 'a' }}]"), 1),
    ] {
        assert_eq!(unforeseen(&setting, |_| {}), count, "{setting}");
    }
}

#[test]
fn a_trap_stops_the_fastest_route_and_more_time_is_not_advised() {
    let when = "when = { event = 'door', door = 'a' }";
    for trap in ["do = 'lock', door = 'b'", "do = 'set_cell', cell = [8, 1], material = 'wall'"] {
        let report = ask(&[&format!("timeline=[{{ {when}, {trap} }}]")], |_| {});
        let (_, stop) = report.fastest.unwrap().stopped.unwrap();
        assert!(stop.is_within(1.into(), at(8.5, 1.5)), "{trap}: {stop}");
        let Quiet::Unproven(shut) = report.quiet else { panic!("{trap}: {:?}", report.quiet) };
        assert!(!shut.remedies.contains(&Remedy::Horizon), "{trap}");
    }
}

#[test]
fn steps_in_anothers_list_that_act_on_the_actor_are_dropped_but_still_wait() {
    let steps = "steps.mate=[
        { wait = 1 },
        { wait = 2, actor = 'thief', do = 'emit', sound = 'gunshot' },
        { actor = 'thief', do = 'stance', stance = 'standing' },
        { do = 'lamp', lamp = 'l', on = false },
    ]";
    let timed = "timeline=[{ at = 3, do = 'lamp', lamp = 'l', on = false }]";
    let [stepped, timed] = [steps, timed].map(|it| ask(&[LIT, MATE, it], |_| {}));
    assert!(proved(&stepped).arrival_seconds() > 3.into());
    assert_eq!(proved(&stepped).waypoints, proved(&timed).waypoints);
}

#[test]
fn a_search_says_which_limit_it_met() {
    let sensor = "timeline=[
        { when = { event = 'spawned', actor = 'thief' }, do = 'lamp', lamp = 'l', on = true },
    ]";
    let settings = [sensor, "level.doors.a.open=true"];
    let report = ask(&settings, |_| {});
    assert!(matches!(report.quiet, Quiet::OutOfBudget), "{:?}", report.quiet);
    assert_eq!(report.limit, Some(Limit::Proofs));
    let verdict = &report.verdict(&drawn(HALL, &settings))[0];
    assert!(verdict.contains("64 routes") && !verdict.contains("budget"), "{verdict}");
    assert_eq!(ask(&[], |it| it.budget = 9).limit, Some(Limit::Budget));
    assert_eq!(ask(&[], |_| {}).limit, None);
}

#[test]
fn a_lamp_is_tried_whose_light_comes_through_a_door_that_the_actor_opens() {
    let lamp = "level.lamps.l={ at = [2.5, 1.5], radius = 9, on = true }";
    assert!(shut(&ask(&[lamp], |_| {})).remedies.contains(&Remedy::Lamps));
    let report = ask(&[lamp], |it| it.lamps = true);
    assert_eq!(deeds(proved(&report))[..2], ["switches off the lamp l", "opens the door a"]);
}
