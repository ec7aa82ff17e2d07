//! `walk`, and moves through several points.

use earwitness::{ActorId, Vec3};

use crate::{assert_passes, load};

/// Two rooms with a door between, and a long way round through a third.
const HOUSE: &str = "
    level.map = ['.......', '.#####.', '...#...', '...#...', '.......', '...#...']
    level.doors.oak.cells = [[3, 4]]
    actors.a.at_cell = [1, 4]
";

fn warnings(text: &str) -> Vec<String> {
    load(text).check().warnings.into_iter().map(|warning| warning.message).collect()
}

#[test]
fn a_list_of_points_is_passed_through_exactly() {
    for (pace, corner, end) in [("speed = 2", 2.5, 4.5), ("until = 8", 4.0, 8.0)] {
        assert_passes(&load(&format!(
            "places.well.at = [3, 4]
            actors.a.at = [0, 0]
            timeline = [{{ at = 1, do = 'move', actor = 'a', to = [[3, 0], 'well'], {pace} }}]
            expect = [
              {{ at = {corner}, actor = 'a', position = [3, 0], within = 0 }},
              {{ to = {}, actor = 'a', position = 'well', within = 5 }},
              {{ from = {end}, actor = 'a', position = 'well', within = 0 }},
              {{ at = {}, actor = 'a', position = [3, 3.85], within = 0.06 }},
            ]",
            end,
            end - 0.1
        )));
    }
}

#[test]
fn a_walk_opens_the_door_on_its_way_and_can_shut_it() {
    // A metre to the door, 0.5 s at it, two metres through, 0.5 s, and a metre more.
    assert_passes(&load(&format!(
        "{HOUSE}actors.a.walking = {{ speed = 1, shuts_doors = true, door_time = 0.5, door_sound = 'collision' }}
        timeline = [{{ at = 0, do = 'walk', actor = 'a', to_cell = [5, 4] }}]
        expect = [
          {{ at = 1.5, event = 'door', actor = 'a', open = true }},
          {{ at = 4, event = 'door', actor = 'a', open = false }},
          {{ event = 'noise', sound = 'collision', owner = 'a', count = 2 }},
          {{ at = 4.9, actor = 'a', position = [5.4, 4.5] }},
          {{ from = 5, actor = 'a', position = [5.5, 4.5] }},
        ]"
    )));
}

#[test]
fn a_walk_arrives_when_it_is_told_to() {
    assert_passes(&load(&format!(
        "{HOUSE}timeline = [{{ at = 1, do = 'walk', actor = 'a', to_cell = [[6, 2], [0, 0]], until = 9, door_time = 1 }}]
        expect = [
          {{ event = 'door', open = true }},
          {{ from = 9, actor = 'a', position = [0.5, 0.5] }},
          {{ at = 8.9, actor = 'a', position = [0.75, 0.5], within = 0.1 }},
        ]"
    )));
}

#[test]
fn a_walk_goes_round_a_door_that_it_cannot_or_may_not_open() {
    for (setting, doors) in [
        ("level.doors.oak.locked = true", 0),
        ("actors.a.walking.opens_doors = false", 0),
        ("level.doors.oak.locked = true\nactors.a.keys = ['oak']", 1),
    ] {
        let scenario = load(&format!(
            "{HOUSE}{setting}
            timeline = [{{ at = 0, do = 'walk', actor = 'a', to_cell = [5, 4], speed = 2 }}]
            expect = [{{ event = 'door', count = {doors} }}, {{ event = 'rejected', count = 0 }}, {{ at = 10, actor = 'a', position = [5.5, 4.5] }}]"
        ));
        assert_passes(&scenario);
        let mut run = scenario.start();
        let mut last = Vec3::from_f64([1.5, 0.0, 4.5]).unwrap();
        while run.step() {
            let now = run.world().actor(ActorId::named("a")).unwrap().position();
            assert!(run.world().level().is_unobstructed(last, now), "{last} to {now}");
            last = now;
        }
    }
}

#[test]
fn a_door_that_is_shut_in_its_face_is_opened_again_or_gone_round() {
    for (lock, openings) in [("", 2), ("{ at = 1.3, do = 'lock', door = 'oak' },", 1)] {
        assert_passes(&load(&format!(
            "{HOUSE}timeline = [
              {{ at = 0, do = 'walk', actor = 'a', to_cell = [5, 4], speed = 1 }},
              {{ at = 1.3, do = 'close', door = 'oak' }}, {lock}
              {{ at = 2, do = 'walk', actor = 'a', to_cell = [5, 4], speed = 3 }},
            ]
            expect = [
              {{ event = 'door', open = true, count = {openings} }},
              {{ from = 1.3, to = 1.4, actor = 'a', position = [2.6, 4.5], within = 0.25 }},
              {{ at = 10, actor = 'a', position = [5.5, 4.5] }},
            ]"
        )));
    }
}

#[test]
fn with_no_way_it_names_the_door_and_goes_on_when_that_opens() {
    let text = "level = { map = '.....', doors.gate = { cells = [[2, 0]], locked = true } }
        actors.a.at_cell = [0, 0]
        timeline = [{ at = 1, do = 'walk', actor = 'a', to_cell = [4, 0], speed = 2 }, { at = 5, do = 'unlock', door = 'gate' }]
        expect = [{ to = 5, actor = 'a', position = [0.5, 0.5] }, { from = 7.5, actor = 'a', position = [4.5, 0.5] }]";
    assert_passes(&load(text));
    let no_key =
        "at 1.1 s, `a` has no way to [4.5, 0.5]: the door `gate` is locked, and it has no key";
    assert_eq!(warnings(text), [no_key]);
    let walled = "level.map = '.#.'\nactors.a.at_cell = [0, 0]\nsteps.a = [{ do = 'walk', to_cell = [2, 0] }]";
    assert!(warnings(walled)[0].ends_with("it is walled off"));
    let in_wall = warnings(&walled.replace("'.#.'", "'..#'"));
    assert!(in_wall[0].contains("cannot stand at [2.5, 0.5], and stops at [1."), "{in_wall:?}");
}

#[test]
fn a_walk_takes_stairs_and_side_on_a_ladder() {
    assert_passes(&load(
        "level.floors = [{ map = '.....' }, { map = '.....' }]
        level.links.stairs = { from = [0, 0], to = [4, 0, 1] }
        actors.a.at_cell = [2, 0]
        timeline = [{ at = 0, do = 'walk', actor = 'a', to_cell = [2, 0, 1], speed = 1 }]
        expect = [{ at = 4.5, actor = 'a', position = [2.5, 1.5, 0.5] }, { from = 9, actor = 'a', position = [2.5, 3, 0.5] }]",
    ));
    assert_passes(&load(
        "level = { view = 'side', legend.H = 'ladder', map = ['..H..', '##H##', '..H..', '#####'] }
        materials.ladder.ladder = true
        actors.a.at_cell = [0, 2]
        timeline = [{ at = 0, do = 'walk', actor = 'a', to_cell = [4, 0], speed = 1 }]
        expect = [{ at = 3, actor = 'a', position = [2.5, 1.5] }, { from = 6, actor = 'a', position = [4.5, 0.5] }]",
    ));
}

#[test]
fn a_walk_to_an_actor_follows_it_and_stops_short() {
    assert_passes(&load(
        "actors = { a.at = [0, 0], b.at = [5, 0] }
        timeline = [{ at = 0, do = 'move', actor = 'b', to = [5, 10], speed = 1 }]
        steps.a = [{ do = 'walk', to = 'b', speed = 3, stop_short = 2 }, { do = 'takedown', target = 'b' }]
        expect = [
          { event = 'damaged', actor = 'a', target = 'b', to = 2 },
          { after = { event = 'damaged' }, actor = 'a', target = 'b', distance = { min = 1.6, max = 2 } },
        ]",
    ));
}

#[test]
fn a_patroller_needs_no_facing_and_a_stop_that_is_shut_off_is_warned_of() {
    let warnings = |more: &str| {
        let text = format!(
            "level = {{ map = '.....#.', doors.gate.cells = [[2, 0]] }}
            actors.g = {{ profile = 'guard', patrol = [[0.5, 0.5],\n[4.5, 0.5]] }}
            {more}"
        );
        load(&text)
            .warnings()
            .iter()
            .map(|it| (it.place.line, it.message.clone()))
            .collect::<Vec<_>>()
    };
    let shut = "`g` cannot reach its stop at [4.5, 0.5]: the door `gate` is shut, and it does not open doors";
    assert_eq!(warnings(""), [(5, shut.to_owned())]);
    assert_eq!(warnings("edition = 2"), []);
    assert_eq!(warnings("timeline = [{ at = 5, do = 'open', door = 'gate' }]"), []);
    let island = "edition = 2\npatrols.far.stops = [[6.5, 0.5]]\nactors.h = { profile = 'guard', at = [0.5, 0.5], patrol = 'far' }";
    assert_eq!(
        warnings(island),
        [(7, "`h` cannot reach its stop at [6.5, 0.5]: it is walled off".to_owned())]
    );
}

#[test]
fn a_walk_neither_flies_nor_outruns_all_reason() {
    let text = |keys| {
        format!("{HOUSE}timeline = [{{ at = 0, do = 'walk', actor = 'a', {keys} }}]
        expect = [{{ at = 10, actor = 'a', position = [5.5, 4.5] }}, {{ to = 2.8, actor = 'a', position = [1.5, 4.5], within = 3.95 }}]")
    };
    for (keys, words) in [
        ("to = [5.5, 2, 4.5]", "cannot stand at [5.5, 2, 4.5], and stops at [5.5, 4.5]"),
        ("to = [5.5, 4.5], until = 1, door_time = 1", "cannot arrive by `until`"),
    ] {
        assert_passes(&load(&text(keys)));
        assert!(warnings(&text(keys))[0].contains(words));
    }
}

#[test]
fn a_patroller_that_is_walked_stands_at_the_door() {
    assert_passes(&load(&format!(
        "{HOUSE}actors.g = {{ profile = 'guard', faction = 'player', patrol = [[2.5, 4.5], [0.5, 2.5]] }}
        timeline = [{{ at = 0, do = 'walk', actor = 'g', to_cell = [5, 4], door_time = 3 }}]
        expect = [{{ from = 0.5, before = {{ event = 'door' }}, actor = 'g', position = [2.5, 4.5], within = 0.3 }}]"
    )));
}
