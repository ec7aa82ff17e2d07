use earwitness::{ActorId, Sense};
use earwitness_fairness::route::{Remedy, Report, Request, find};

use super::{deeds, drawn, proved, shut};
use crate::{at, hundredths};

/// Two rooms, with a door between them.
const ROOMS: &str = r#"
    edition = 2
    duration = 1
    tick_rate = 20
    level.map = """
    ....#........
    .............
    ....#........
    """
    level.doors.oak.cells = [[4, 1]]
    profiles.eyes = { base = "guard", hunter = false }
    actors.thief = { at = [0.5, 1.5], footsteps = {} }
"#;

fn through(settings: &[&str], doors: Option<bool>) -> Report {
    let mut request = Request::new("thief", at(6.5, 0.5));
    request.doors = doors;
    request.horizon_seconds = Some(20.into());
    find(&drawn(ROOMS, settings), &request).unwrap()
}

#[test]
fn a_door_is_opened_by_default_only_in_the_second_edition() {
    let both = ["opens the door oak", "shuts the door oak"];
    assert_eq!(deeds(proved(&through(&[], None))), both);
    assert_eq!(deeds(proved(&through(&["edition=1"], Some(true)))), both);
    for (settings, doors) in [(["edition=1"], None), (["edition=2"], Some(false))] {
        let report = through(&settings, doors);
        assert_eq!(shut(&report).remedies, [Remedy::Doors]);
        let verdict = report.verdict(&drawn(ROOMS, &[])).join("\n");
        assert!(verdict.contains("the door oak at [4.5, 1.5], which is shut"), "{verdict}");
        assert!(verdict.contains("--allow doors"), "{verdict}");
    }
}

#[test]
fn a_door_that_is_open_already_is_left_alone() {
    assert_eq!(deeds(proved(&through(&["level.doors.oak.open=true"], None))), [""; 0]);
}

#[test]
fn a_lock_needs_its_key_or_a_wait_until_it_is_undone() {
    let lock = "level.doors.oak.locked=true";
    let report = through(&[lock], None);
    let door = &shut(&report).doors[0];
    assert_eq!((&door.name[..], door.is_locked), ("oak", true));
    assert_eq!(shut(&report).remedies, [Remedy::Keys]);
    proved(&through(&[lock, "actors.thief.keys=['oak']"], None));
    let report = through(&[lock, "timeline=[{ at = 9, do = 'unlock', door = 'oak' }]"], None);
    assert_eq!(proved(&report).deeds[0].0, 9 * 20);
}

#[test]
fn a_door_is_not_opened_while_somebody_would_see_through_it() {
    let watcher = "actors.w={ profile = 'eyes', at = [12.5, 1.5], facing = [-1, 0] }";
    let report = through(&[watcher], None);
    assert_eq!(shut(&report).after, Some(at(3.5, 1.5)));
    assert_eq!(shut(&report).sentries[0].by, ActorId::named("w"));
    let turns = "timeline=[{ at = 6, do = 'face', actor = 'w', facing = [1, 0] }]";
    assert_eq!(proved(&through(&[watcher, turns], None)).deeds[0].0, 6 * 20);
}

#[test]
fn an_open_door_lets_the_steps_before_it_be_heard() {
    // Only the cell before the door creaks, and the shut door keeps that from the ear.
    let settings = [
        "level.legend={ c = 'creaky' }",
        "level.map=['...##........', '...c.........', '...##........']",
        "materials={ creaky.loudness = 30, floor.loudness = 0 }",
        "profiles.ear.hearing={}",
        "actors.ear={ profile = 'ear', at = [8.5, 1.5] }",
    ];
    let report = through(&settings, None);
    assert_eq!(shut(&report).after, Some(at(3.5, 1.5)));
    assert_eq!(shut(&report).notices[0].sense, Sense::Hearing);
}

#[test]
fn a_door_is_shut_behind_before_the_watcher_on_that_side_looks_round() {
    let settings = [
        "actors.w={ profile = 'eyes', at = [0.5, 1.5], facing = [-1, 0] }",
        "actors.thief.at=[2.5, 1.5]",
        "duration=5",
        "timeline=[{ at = 1, do = 'face', actor = 'w', facing = [1, 0] }]",
    ];
    let request = Request::new("thief", at(12.5, 1.5));
    let report = find(&drawn(ROOMS, &settings), &request).unwrap();
    // Ten metres at top speed, all of them in line with the doorway, and then it lingers.
    assert_eq!(hundredths(proved(&report).arrival_seconds()), 200);
    assert_eq!(proved(&report).scenario.last_tick(), 5 * 20);
}

#[test]
fn a_goal_in_a_doorway_is_reached_with_the_door_held_open() {
    let report = find(&drawn(ROOMS, &[]), &Request::new("thief", at(4.5, 1.5))).unwrap();
    assert_eq!(deeds(proved(&report)), ["opens the door oak"]);
}

#[test]
fn a_guard_who_is_roused_by_what_comes_through_the_open_door_is_allowed_for() {
    // In the recording the door keeps the voices from the guard, who never stirs.
    let settings = [
        "level.map=['....#..........', '...............', '....#.########.', '....#..........']",
        "actors.g={ profile = 'guard', at = [11.5, 3.5], facing = [1, 0] }",
        "sounds.voice.range=60",
        "timeline=[{ at = 0, every = 0.1, do = 'emit', sound = 'voice', origin = [2.5, 1.5] }]",
    ];
    let mut request = Request::new("thief", at(9.5, 3.5));
    request.horizon_seconds = Some(30.into());
    request.gaits.speeds = vec![2.into()];
    let report = find(&drawn(ROOMS, &settings), &request).unwrap();
    let fastest = report.fastest.as_ref().unwrap();
    assert_eq!(fastest.notices[0].by, ActorId::named("g"));
    assert!(proved(&report).arrival_seconds() > fastest.arrival_seconds());
}
