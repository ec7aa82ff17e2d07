//! Each kind of fault, planted in a level that is otherwise sound.

mod meshes;

use std::path::Path;

use earwitness::ActorId;
use earwitness_fairness::audit::{self, Fault, Finding, Report, Request};
use earwitness_scenario::{Overrides, Scenario, find_scenarios};

use crate::{at, gallery, path_of, written};

/// Two rooms, and a guard who walks between them.
const ROOMS: &str = r#"
    duration = 1
    tick_rate = 10
    level.map = '''
        ###############
        #......#......#
        #......#......#
        #.............#
        #......#......#
        ###############
    '''
    materials.glass = { solid = true, sight = "clear" }
    materials.kerb = { solid = true, height = 0.5 }
    materials.water = { walkable = false }
    profiles.guard.base = "guard"
    patrols.round.stops = [[1.5, 1.5], [12.5, 2.5]]
    actors.guard = { profile = "guard", at_cell = [2, 3], facing = [1, 0], patrol = "round" }
"#;
const DOOR: &str = "level.doors.inner.cells=[[7, 3]]";
const POSTED: &str = "actors.guard.patrol=none";

/// A guard at the foot of a ladder to a ledge, side-on.
const LEDGE: &str = r#"
    duration = 1
    tick_rate = 10
    level.view = "side"
    level.legend.H = "ladder"
    level.map = '''
        ##############
        #............#
        #............#
        #............#
        #.......H=====
        #.......H....#
        ##############
    '''
    level.legend."=" = "grating"
    materials.ladder.ladder = true
    materials.grating = { solid = true, sight = "clear" }
    actors.guard = { profile = "guard", at_cell = [1, 5], facing = [1, 0] }
"#;
const NO_LADDER: &str = "materials.ladder.ladder=false";

pub(crate) fn sending(intruders: u32) -> Request {
    let mut request = Request::default();
    request.intruders = intruders;
    request
}

/// Most faults need no intruder to be sent, and a debug build is slow.
fn request() -> Request {
    sending(0)
}

/// It also checks that each finding's file loads and passes.
pub(crate) fn audited(scenario: &Scenario, request: &Request) -> Report {
    let report = audit::inspect(scenario, request).unwrap();
    for finding in &report.findings {
        let text = finding.text(Path::new(""));
        let shown = written(&text, &[]);
        let outcome = shown.check();
        assert!(outcome.expectations > 0 && outcome.passed(), "{text}\n{:?}", outcome.failures);
        assert_eq!(outcome.checksum, finding.scenario.check().checksum, "{text}");
    }
    report
}

#[track_caller]
fn assert_finds(text: &str, settings: &[&str], fault: Fault, words: &str) -> Finding {
    let request = if fault == Fault::Stuck { sending(2) } else { request() };
    let all = audited(&written(text, settings), &request).findings;
    let lines: Vec<_> = all.iter().map(ToString::to_string).collect();
    let found = all.into_iter().find(|it| it.fault == fault && it.message.contains(words));
    found.unwrap_or_else(|| panic!("{lines:#?}"))
}

#[track_caller]
fn assert_sound(text: &str, settings: &[&str]) {
    assert_eq!(audit::judge(&written(text, settings), &request()), Ok(()));
}

#[track_caller]
fn assert_mended_by(finding: &Finding, setting: &str) {
    assert!(!written(&finding.text(Path::new("")), &[setting]).check().passed(), "{finding}");
}

#[test]
fn the_levels_are_sound_before_anything_is_planted() {
    for edition in ["edition=1", "edition=2"] {
        for scenario in [
            written(ROOMS, &[edition]),
            written(ROOMS, &[edition, POSTED]),
            written(LEDGE, &[edition]),
        ] {
            assert_eq!(audit::judge(&scenario, &sending(2)), Ok(()));
        }
    }
}

#[test]
fn a_stop_behind_a_door_needs_a_guard_who_can_open_it() {
    let shut = assert_finds(ROOMS, &[DOOR], Fault::UnreachableStop, "`inner` is shut");
    assert_eq!((shut.at, shut.actor), (at(12.5, 2.5), Some(ActorId::named("guard"))));
    assert_mended_by(&shut, "edition=2");
    assert_sound(ROOMS, &[DOOR, "edition=2"]);

    let locked = [DOOR, "edition=2", "level.doors.inner.locked=true"];
    let finding = assert_finds(ROOMS, &locked, Fault::UnreachableStop, "it has no key");
    let key = "actors.guard.keys=['inner']";
    assert_mended_by(&finding, key);
    assert_sound(ROOMS, &[&locked[..], &[key]].concat());
}

#[test]
fn a_door_that_the_timeline_opens_is_no_barrier_but_one_that_it_shuts_is() {
    assert_sound(ROOMS, &[DOOR, "timeline=[{ at = 1, do = 'open', door = 'inner' }]"]);
    let shuts = [
        DOOR,
        "level.doors.inner.open=true",
        "timeline=[{ at = 1, do = 'close', door = 'inner' }]",
    ];
    assert_finds(ROOMS, &shuts, Fault::UnreachableStop, "`inner` is shut");
}

#[test]
fn a_stop_may_be_walled_off_across_water_or_up_a_missing_ladder() {
    let no_way = |text: &str, settings: &[&str]| {
        assert_finds(text, settings, Fault::UnreachableStop, "no way")
    };
    no_way(&ROOMS.replace("#.............#", "#......#......#"), &[]);
    no_way(
        &ROOMS
            .replace("#......#......#", "#......#..w...#")
            .replace("#.............#", "#.........w...#"),
        &["level.legend.w=water"],
    );
    let climbs = "actors.guard.patrol=[[1.5, 5.5], [11.5, 3.5]]";
    assert_sound(LEDGE, &[climbs]);
    no_way(LEDGE, &[climbs, NO_LADDER]);
    let floors = "duration = 1\nlevel.floors = [{ map = '....' }, { map = '....' }]
        actors.guard = { profile = 'guard', facing = [1, 0], patrol = [[0.5, 0.5], [3.5, 3, 0.5]] }";
    no_way(floors, &[]);
    assert_sound(floors, &["level.links.stairs={ from = [1, 0, 0], to = [2, 0, 1] }"]);
}

#[test]
fn a_stop_after_an_endless_wait_is_never_made() {
    let settings = ["tick_rate=1", "patrols.round.wait=86400"];
    assert_finds(ROOMS, &settings, Fault::UnreachableStop, "has not got there in 3600 s");
}

#[test]
fn a_guard_that_cannot_walk_or_is_frozen_is_stuck() {
    let stuck = |settings: &[&str], words| assert_finds(ROOMS, settings, Fault::Stuck, words);
    let rooted = stuck(&["profiles.guard.hunter.walk_speed=0"], "with no intruder about");
    assert_mended_by(&rooted, "profiles.guard.hunter.walk_speed=1");
    stuck(
        &[POSTED, "edition=2", "profiles.guard.hunter={ speed = 0, wary_speed = 0 }"],
        "against intruder",
    );
    stuck(&[DOOR, "edition=2", "profiles.guard.hunter.doors.open=500"], "`inner` has not moved");
    let frozen = stuck(&["profiles.guard.hunter.notice=500"], "is `noticed`");
    assert_mended_by(&frozen, "profiles.guard.hunter.notice=1");
    let endless = [
        "profiles.guard={ memory.expiry = 9000, hunter.search = { duration = 9000, radius = 0 } }",
    ];
    stuck(&endless, "is still `searching`");
}

#[test]
fn a_guard_posted_where_it_cannot_walk_never_gets_back() {
    let moat = ROOMS.replace("#......#", "#wwwwww#").replace("#.............#", "#wwwwww.......#");
    let settings = [
        POSTED,
        "patrols.round.stops=[[9.5, 1.5]]",
        "level.legend.w=water",
        "actors.guard.at_cell=[1, 2]",
    ];
    assert_finds(&moat, &settings, Fault::Stuck, "never gets back to its post at [1.5, 2.5]");
}

#[test]
fn a_guard_that_its_game_moves_is_walked_by_the_audit() {
    let hosted = "profiles.guard.hunter.moved_by_host=true";
    assert_sound(ROOMS, &[hosted]);
    assert_finds(ROOMS, &[hosted, DOOR], Fault::UnreachableStop, "`inner` is shut");
}

#[test]
fn a_patrol_of_one_step_dithers_unless_it_waits() {
    let shuffle = "patrols.round.stops=[[6.5, 3.5], [6.9, 3.5]]";
    for edition in ["edition=1", "edition=2"] {
        let finding = assert_finds(ROOMS, &[edition, shuffle], Fault::Dithering, "turns back");
        assert_mended_by(&finding, "patrols.round.wait=3");
        assert_sound(ROOMS, &[edition, shuffle, "patrols.round.wait=3"]);
    }
}

#[test]
fn a_guard_torn_between_two_noises_dithers_unless_it_chooses() {
    let torn = r#"
        duration = 5
        tick_rate = 10
        profiles.guard = { base = "guard", memory = { replace = "newest", commit = 0 } }
        actors.guard = { profile = "guard", at = [0, 0], facing = [0, 1] }
        timeline = [
          { at = 0, every = 3, do = "emit", sound = "collision", origin = [-9, 0] },
          { at = 1.5, every = 3, do = "emit", sound = "collision", origin = [9, 0] },
        ]
    "#;
    let finding = assert_finds(torn, &[], Fault::Dithering, "in the file's own run");
    assert_mended_by(&finding, "edition=2");
    assert_sound(torn, &["edition=2"]);
}

#[test]
fn a_guard_that_forgets_on_the_way_dithers() {
    let forgetful = r#"
        duration = 1
        tick_rate = 10
        profiles.guard = { base = "guard", sight = false, memory.expiry = 1.2, hunter.notice = 0.1 }
        actors.guard = { profile = "guard", at = [0, 0] }
    "#;
    let report = audited(&written(forgetful, &[]), &Request::default());
    assert_eq!(report.findings.iter().map(|it| it.fault).collect::<Vec<_>>(), [Fault::Dithering]);
}

#[test]
fn glass_water_and_a_low_wall_each_make_a_perch() {
    let divided = ROOMS
        .replace("#......#......#", "#.....xx......#")
        .replace("#.............#", "#.....xx......#");
    for edition in ["edition=1", "edition=2"] {
        for material in ["glass", "water", "kerb"] {
            let settings = [edition, POSTED, &format!("level.legend.x={material}")];
            let finding = assert_finds(&divided, &settings, Fault::Perch, "24 m²");
            assert!(finding.at.x > 8.into(), "{finding}");
            assert_mended_by(&finding, "level.legend.x=floor");
        }
    }
    // A soldier of the second edition shoots over it.
    assert_sound(
        &divided,
        &["edition=2", POSTED, "level.legend.x=kerb", "actors.guard.profile=soldier"],
    );
}

#[test]
fn a_lake_is_a_perch_but_its_shallows_are_not() {
    let shore = |water: usize| {
        let row = format!("......{}", "w".repeat(water));
        ROOMS.replace("level.map", &format!("level.map = {:?}\ngame.rooms", [&row; 6]))
    };
    let settings = [POSTED, "level.legend.w=water", "patrols.round.stops=[[1.5, 1.5]]"];
    assert_sound(&shore(2), &settings);
    assert_finds(&shore(5), &settings, Fault::Perch, "18 m² between [8.5, 0.5]");
}

#[test]
fn a_perch_is_found_behind_a_guard_who_would_turn_to_a_noise() {
    let settings = [
        POSTED,
        DOOR,
        "level.doors.inner.material=glass",
        "materials.glass.sound_loss=1",
        "actors.guard.facing=[-1, 0]",
    ];
    assert_finds(ROOMS, &settings, Fault::Perch, "guard spots");
    assert_sound(ROOMS, &[&settings[..], &["edition=2"]].concat());
}

#[test]
fn a_ledge_a_leash_and_a_height_each_make_a_perch() {
    assert_finds(LEDGE, &[NO_LADDER], Fault::Perch, "4 m between [9.5, 3.5] and [12.5, 3.5]");
    let plain = "duration = 1\ntick_rate = 10\nedition = 2\nprofiles.guard.base = 'guard'
        actors.guard = { profile = 'guard', at = [0, 0], facing = [1, 0] }";
    assert_sound(plain, &[]);
    assert_finds(plain, &["profiles.guard.hunter.leash=4"], Fault::Perch, "guard spots");
    assert_finds(plain, &["actors.thief.at=[8, 4, 0]"], Fault::Perch, "at [8, 4, 0]");
}

fn hall(length: usize) -> String {
    let wall = "#".repeat(length + 2);
    let floor = format!("#{}#", ".".repeat(length));
    format!(
        "duration = 1\ntick_rate = 10\nlevel.map = {:?}
        actors.guard = {{ profile = 'guard', at_cell = [1, 1], facing = [1, 0] }}",
        [&wall, &floor, &floor, &wall]
    )
}

#[test]
fn the_far_end_of_a_hall_is_unwatched_until_somebody_patrols_it() {
    // A guard hears a weapon from 20 m, and 7 m more are allowed.
    assert_sound(&hall(27), &[]);
    let finding = assert_finds(&hall(30), &[], Fault::Unwatched, "is 9.41 m from watched ground");
    assert_eq!(finding.at, at(30.5, 2.5));
    let patrol = "actors.guard.patrol=[[1.5, 1.5], [20.5, 1.5]]";
    assert_mended_by(&finding, patrol);
    assert_sound(&hall(30), &[patrol]);

    // It sees 18 m, and hears steps from 8.
    let mut strict = request();
    strict.sound = "footstep".to_owned();
    assert_eq!(audited(&written(&hall(27), &[]), &strict).findings[0].fault, Fault::Unwatched);
}

#[test]
fn a_sealed_room_is_unwatched_but_the_blank_round_a_level_is_not() {
    let sealed = ROOMS.replace("#.............#", "#......#......#");
    assert_finds(&sealed, &[POSTED], Fault::Unwatched, "24 m²");
    let locked = [POSTED, DOOR, "level.doors.inner.locked=true"];
    assert_finds(ROOMS, &locked, Fault::Unwatched, "no way leads");
    let blank = sealed.replace("#......#......#", "#......#.......");
    assert_sound(&blank, &[POSTED]);
    assert_finds(&blank, &[POSTED, "places.exit.at_cell=[9, 2]"], Fault::Unwatched, "no way leads");
}

#[test]
fn a_deaf_guard_watches_nothing_in_the_dark() {
    let deaf = "profiles.guard={ base = 'guard', hearing = false }";
    assert_sound(&hall(15), &[deaf]);
    assert_finds(&hall(15), &[deaf, "level.light=0"], Fault::Unwatched, "from watched ground");
    let lamp = "level.lamps.far={ at = [12, 2], radius = 6 }";
    assert_sound(&hall(15), &[deaf, "level.light=0", lamp]);
}

#[test]
fn a_place_can_be_accepted_and_a_kind_skipped() {
    let scenario = written(&ROOMS.replace("#.............#", "#......#......#"), &[]);
    let faults = |request: &Request| {
        let report = audited(&scenario, request);
        [report.findings, report.accepted]
            .map(|all| all.iter().map(|it| it.fault).collect::<Vec<_>>())
    };
    let mut request = request();
    assert_eq!(faults(&request), [vec![Fault::UnreachableStop, Fault::Unwatched], vec![]]);
    request.accept = vec![at(8.5, 4.5)];
    assert_eq!(faults(&request), [[Fault::UnreachableStop], [Fault::Unwatched]]);
    request.skip = vec![Fault::UnreachableStop];
    assert_eq!(faults(&request), [vec![], vec![Fault::Unwatched]]);
    request.accept = vec![at(80.0, 4.5)];
    assert_eq!(
        audit::judge(&scenario, &request).unwrap_err(),
        ["the accepted place [80, 4.5] is off the map"]
    );
}

#[test]
fn the_report_is_the_same_on_any_number_of_cores() {
    let scenario = gallery(
        "warehouse",
        &["tick_rate=5", "profiles.watchman.hunter.notice=99", "level.doors.loading.open=false"],
    );
    let [one, five] = [1, 5].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let report = pool.install(|| audit::inspect(&scenario, &sending(4))).unwrap();
        report.findings.iter().map(|it| it.text(Path::new(""))).collect::<Vec<_>>()
    });
    assert!(one.len() > 1);
    assert_eq!(one, five);
}

/// `just audit-gallery` also has the mint, and sends intruders, which is slow in a debug build.
#[test]
fn the_gallery_is_sound_at_a_glance() {
    let files = find_scenarios(path_of("first").with_file_name("")).unwrap();
    for file in files.iter().filter(|file| !file.with_file_name("").ends_with("mint")) {
        let scenario = audit::load(file, &Overrides::default()).unwrap();
        assert_eq!(audit::judge(&scenario, &request()), Ok(()), "{}", file.display());
    }
}
