//! Lamps that point, move and go out.

use earwitness::{Scalar, Vec3};

use crate::{PEOPLE, actor, check, play};

/// A corridor along the top, which a side passage joins at x = 9 to 10. A cell is shut off at its end.
const HALLS: &str = "level.light = 0
level.map = '''
##################
#..............#.#
#########.########
#########.########
#########.########
#########.########
##################
'''";
const TORCH: &str = "level.lamps.torch = { at = [9.5, 5.5], cone = 40 }";
const WATCHER: &str = "actors.w = { profile = 'eyes', at = [2.5, 1.5], facing = [1, 0] }";

#[test]
fn a_beam_lights_only_what_it_points_at() {
    let lamp = "level = { light = 0, lamps.torch = { at = [0, 0], facing = [1, 0], cone = 90 } }";
    let points = [(4, 0), (0, 4), (-4, 0), (6, 0)].map(|(x, z)| Vec3::ground(x, z));
    let quarters = |timeline: &str| {
        let world = play(2, &format!("{lamp}\ntimeline = [{timeline}]"));
        points.map(|point| (world.level().light_at(point) * 4.into() + Scalar::HALF).floor())
    };
    assert_eq!(quarters(""), [2, 0, 0, 1]);
    assert_eq!(quarters("{ at = 1, do = 'aim', lamp = 'torch', facing = [0, 1] }"), [0, 2, 0, 0]);
    assert_eq!(quarters("{ at = 1, do = 'aim', lamp = 'torch', to = [-6, 0] }"), [0, 0, 3, 0]);
}

#[test]
fn a_guards_torch_goes_with_it_and_shows_up_a_thief() {
    let text = |lamp| {
        format!(
            "level = {{ light = 0, lamps.torch = {{ at = [0, 50], cone = 40 }} }}
            actors.guard = {{ profile = 'guard', patrol = [[0, 0], [30, 0]], facing = [1, 0] {lamp} }}
            actors.thief.at = [14, 1]
            "
        )
    };
    check(12, &(text("") + "expect = [{ event = 'glimpsed', count = 0 }]"));
    check(
        12,
        &(text(", lamp = 'torch'")
            + "expect = [{ event = 'spotted' }, { event = 'discovered', count = 0 }]"),
    );
    let world = play(3, &text(", lamp = 'torch'"));
    let pose = world.level().lamp_pose(earwitness::LampId::named("torch")).unwrap();
    assert!(pose.at.x > 3.into());
    assert_eq!([pose.at, pose.facing], [actor(&world, "guard").position(), Vec3::ground(1, 0)]);
}

#[test]
fn an_enemys_beam_is_seen_round_a_corner_and_a_friends_is_no_news() {
    for (carrier, count) in [
        ("facing = [0, -1]", 1),
        ("facing = [0, 1]", 0),
        ("facing = [0, -1], profile = 'eyes'", 0),
        ("facing = [0, -1], disguise = 'npc'", 0),
    ] {
        check(
            2,
            &format!(
                "{HALLS}\n{TORCH}\n{WATCHER}
                actors.other = {{ at = [9.5, 5.5], lamp = 'torch', {carrier} }}
                expect = [
                    {{ event = 'registered', actor = 'w', count = {count} }},
                    {{ event = 'discovered', sense = 'beam', lamp = 'torch', count = {count} }},
                ]"
            ),
        );
    }
}

#[test]
fn a_beam_is_placed_where_it_falls_and_is_lost_in_daylight() {
    let text = format!(
        "{HALLS}\n{TORCH}\n{WATCHER}\nactors.thief = {{ at = [9.5, 5.5], facing = [0, -1], lamp = 'torch' }}"
    );
    let belief = |text: &str| actor(&play(1, text), "w").mind().unwrap().belief();
    assert!(belief(&text).unwrap().point.z < Scalar::ratio(21, 10));
    assert_eq!(belief(&text.replace("light = 0", "light = 0.95")), None);
}

#[test]
fn a_lamp_going_out_is_noticed_by_those_who_saw_it_or_its_light() {
    for (at, facing, count) in [
        // In its light with its back to it, facing its light, and out of both.
        ("[9.5, 2.5]", "[0, -1]", 1),
        ("[2.5, 1.5]", "[1, 0]", 1),
        ("[2.5, 1.5]", "[-1, 0]", 0),
        ("[16.5, 1.5]", "[-1, 0]", 0),
    ] {
        for profile in PEOPLE {
            check(
                3,
                &format!(
                    "{HALLS}
                    level.lamps.lamp.at = [9.5, 5.5]
                    actors.w = {{ profile = '{profile}', at = {at}, facing = {facing} }}
                    timeline = [{{ at = 1, do = 'lamp', lamp = 'lamp', on = false }}]
                    expect = [
                        {{ event = 'discovered', sense = 'lamp_out', count = {count} }},
                        {{ event = 'state', state = 'noticed', count = {count} }},
                    ]"
                ),
            );
        }
    }
}

#[test]
fn a_far_lamp_is_seen_to_go_out_but_not_a_friends_torch() {
    for (carrier, count) in [("", 1), (", lamp = 'lamp'", 0)] {
        check(
            3,
            &format!(
                "level.lamps.lamp = {{ at = [16, 0], radius = 2 }}
                actors.w = {{ profile = 'eyes', at = [0, 0], facing = [1, 0] }}
                actors.friend = {{ faction = 'npc', at = [16, 0] {carrier} }}
                timeline = [{{ at = 1, do = 'lamp', lamp = 'lamp', on = false }}]
                expect = [{{ event = 'discovered', point = [16, 0], count = {count} }}]"
            ),
        );
    }
}
