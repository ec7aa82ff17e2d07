use earwitness_fairness::audit::{self, Fault, Finding};

use super::{assert_mended_by, audited, request, sending};
use crate::{hall, hundredths};

const GUARD: &str =
    "actors.guard={ profile = 'guard', facing = [1, 0], patrol = [[4.5, 6.5], [20.5, 6.5]] }";
const UPSTAIRS: &str = "actors.guard.patrol=[[4.5, 6.5], [12.5, 3, 1.5]]";
/// Too narrow to walk on.
const NO_RAMP: &str = "level.shapes.ramp.width=0.1";
const NO_STAIRS: &str = "level.shapes.stairs.width=0.1";
const PARTITION: &str = "level.shapes.partition={ shape = 'wall', points = [[12, 0], [12, 10]], height = 6, openings.gap = { at = [12, 7.3], width = 0.9 } }";
const LADDER: &str = "level.links.ladder={ from = [12.2, 0, 3.2], to = [12.2, 3, 3.2] }";

fn findings(settings: &[&str], fault: Fault) -> Vec<Finding> {
    let mut request = request();
    request.skip = Fault::ALL.iter().copied().filter(|&other| other != fault).collect();
    audited(&hall(&[&[GUARD], settings].concat()), &request).findings
}

#[track_caller]
fn assert_finds(settings: &[&str], fault: Fault, words: &str) -> Finding {
    let mut all = findings(settings, fault);
    let lines: Vec<_> = all.iter().map(ToString::to_string).collect();
    assert!(matches!(&lines[..], [only] if only.contains(words)), "{lines:#?}");
    all.remove(0)
}

#[track_caller]
fn assert_sound(settings: &[&str]) {
    assert_eq!(audit::judge(&hall(&[&[GUARD], settings].concat()), &request()), Ok(()));
}

#[test]
fn roofs_furniture_and_the_insides_of_solids_are_no_faults() {
    let furnished = hall(&[
        GUARD,
        UPSTAIRS,
        "level.shapes.crate={ shape = 'box', at = [20, 8], size = [4, 2.5, 3] }",
        "level.shapes.table={ shape = 'box', at = [12, 8.5], size = [2, 0.8, 1.5] }",
        "level.shapes.counter={ shape = 'wall', points = [[2, 8], [8, 8]], height = 1, thickness = 1.2 }",
        "places.key.at=[12, 0.8, 8.5]",
        "actors.camera={ profile = 'camera', at = [20, 2.5, 8], facing = [-1, 0] }",
    ]);
    assert_eq!(audit::judge(&furnished, &sending(2)), Ok(()));
}

#[test]
fn a_balcony_that_only_a_player_can_climb_to_is_a_perch() {
    let ladder = [NO_RAMP, NO_STAIRS, LADDER, "level.links.ladder.walkable=false"];
    let finding =
        assert_finds(&ladder, Fault::Perch, "m² between [8.5, 3, 0.5] and [16.5, 3, 2.5]");
    assert_eq!(hundredths(finding.at.y), 300);
    assert_mended_by(&finding, "level.links.ladder.walkable=true");
    assert_sound(&ladder[..3]);
    // With no ladder it is scenery, until the file puts something there.
    assert_sound(&ladder[..2]);
    assert_finds(&[NO_RAMP, NO_STAIRS, "places.loot.at=[12, 3, 1]"], Fault::Perch, "[8.5, 3, 0.5]");
}

#[test]
fn a_balcony_is_a_perch_for_guards_who_cannot_take_its_ramp() {
    let timid = [NO_STAIRS, "profiles.guard.hunter.size.slope=20"];
    let finding = assert_finds(&timid, Fault::Perch, "[16.5, 3, 2.5]");
    assert_mended_by(&finding, "profiles.guard.hunter.size.slope=30");
}

#[test]
fn a_crawlspace_and_an_island_are_perches() {
    let canopy =
        "level.shapes.canopy={ shape = 'floor', points = [[17, 3], [24, 10]], elevation = 1.4 }";
    let round = "actors.guard.patrol=[[4.5, 6.5], [10.5, 6.5]]";
    assert_finds(&[NO_STAIRS, canopy, round], Fault::Perch, "[23.5, 9.5]");
    let moat = [
        "materials.water.walkable=false",
        "level.shapes.moat={ shape = 'floor', points = [[17, 0], [20, 10]], elevation = 0.05, material = 'water' }",
    ];
    assert_finds(&[NO_STAIRS, round, moat[0], moat[1]], Fault::Perch, "between [20.5, 0.5]");
}

#[test]
fn a_stop_that_is_cut_off_names_the_number_of_the_body_and_the_place() {
    let cases = [
        (
            vec![UPSTAIRS, NO_STAIRS],
            "slope",
            ["20", "30"],
            "steeper than its `size.slope` of 20 degrees",
            "near [2",
        ),
        (
            vec![PARTITION],
            "height",
            ["2.4", "2"],
            "lower than its `size.height` of 2.4 m",
            "near [1",
        ),
        (
            vec![PARTITION],
            "radius",
            ["0.6", "0.3"],
            "too narrow for its `size.radius` of 0.6 m",
            "near [1",
        ),
        (
            vec!["level.shapes.dais={ shape = 'box', at = [21, 7], size = [6, 0.45, 6] }"],
            "step",
            ["0.3", "0.5"],
            "higher than its `size.step` of 0.3 m",
            "near [1",
        ),
    ];
    for (level, key, values, words, place) in cases {
        let [bad, good] = values.map(|value| format!("profiles.guard.hunter.size.{key}={value}"));
        let finding = assert_finds(&[&level[..], &[&bad]].concat(), Fault::UnreachableStop, words);
        assert!(finding.message.contains(place), "{finding}");
        assert_mended_by(&finding, &good);
    }
}

#[test]
fn a_stop_behind_a_door_or_a_piece_names_it() {
    let locked = [PARTITION, "level.doors.gap.locked=true"];
    assert_finds(&locked, Fault::UnreachableStop, "the door `gap` is locked");
    assert_sound(&[PARTITION, "level.doors.gap={}"]);
    let boarded =
        [PARTITION, "level.pieces.gap={}", "timeline=[{ at = 1, do = 'break', piece = 'gap' }]"];
    assert_finds(&boarded[..2], Fault::UnreachableStop, "the piece `gap` is in the way");
    assert_sound(&boarded);
}

#[test]
fn a_ramp_that_the_timeline_breaks_is_left_for_the_patrol() {
    let breaks = "timeline=[{ at = 1, do = 'break', piece = 'ramp' }]";
    let settings = [UPSTAIRS, NO_STAIRS, "level.pieces.ramp={}", breaks];
    assert!(findings(&settings, Fault::UnreachableStop).is_empty());
}

#[test]
fn an_upper_floor_that_nobody_sees_or_hears_is_unwatched() {
    let attic = [
        "level.links.lift={ from = [1, 0, 9], to = [1, 6.2, 9], sound_loss = 1000 }",
        "level.shapes.parapet={ shape = 'wall', points = [[0, 0], [24, 0], [24, 10], [0, 10]], closed = true, elevation = 6.2 }",
    ];
    let finding =
        assert_finds(&attic, Fault::Unwatched, "between [0.5, 6.2, 0.5] and [23.5, 6.2, 9.5]");
    assert!(finding.at.x > 20.into(), "{finding}");
    assert_mended_by(&finding, "actors.guard.patrol=[[4.5, 6.2, 6.5], [20.5, 6.2, 6.5]]");
}

#[test]
fn a_guard_who_dithers_or_freezes_upstairs_is_found() {
    let shuffles = "actors.guard.patrol=[[12.5, 3, 1.5], [12.9, 3, 1.5]]";
    assert_eq!(hundredths(assert_finds(&[shuffles], Fault::Dithering, "turns back").at.y), 300);
    let frozen = hall(&[GUARD, UPSTAIRS, "profiles.guard.hunter.notice=100"]);
    let all = audited(&frozen, &sending(2)).findings;
    assert!(all.iter().any(|it| it.fault == Fault::Stuck && it.message.contains("`noticed`")));
}
