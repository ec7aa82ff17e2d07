//! Cones that look down, and turn by themselves.

use earwitness::Scalar;

use crate::{actor, check, load, play};

const CAMERA: &str = "actors.camera = { profile = 'camera', at = [0, 0], facing = [1, 0] }";

/// The camera's angle from +x at each whole second.
fn degrees(seconds: u32, text: &str) -> Vec<i32> {
    let scenario = load(seconds, text);
    let mut run = scenario.start();
    let mut angles = Vec::new();
    while run.step() {
        let [x, _, z] = actor(run.world(), "camera").facing().to_f64();
        angles
            .extend((run.world().tick() % 20 == 0).then(|| z.atan2(x).to_degrees().round() as i32));
    }
    angles
}

#[test]
fn it_sweeps_about_its_facing_and_rests_at_each_end() {
    assert_eq!(degrees(12, CAMERA), [15, 30, 45, 45, 30, 15, 0, -15, -30, -45, -45, -30]);
}

#[test]
fn with_a_whole_turn_it_goes_round_and_round() {
    let text = format!(
        "{CAMERA}\nprofiles.camera = {{ base = 'camera', sight.pan = {{ arc = 360, speed = 100 }} }}"
    );
    assert_eq!(degrees(5, &text), [100, -160, -60, 40, 140]);
}

#[test]
fn the_game_can_turn_it_or_switch_it_off() {
    let text = format!(
        "{CAMERA}
        timeline = [
            {{ at = 1, do = 'face', actor = 'camera', facing = [0, 1] }},
            {{ at = 3, do = 'senses', actor = 'camera', on = false }},
        ]"
    );
    assert_eq!(degrees(5, &text), [15, 105, 120, 120, 120]);
}

#[test]
fn it_spots_a_still_thief_anywhere_in_its_sweep() {
    for at in ["[1.5, 0]", "[4, -4]", "[7, 0]", "[4, 10]", "[13.5, 0]"] {
        for stance in ["standing", "crouching"] {
            check(
                16,
                &format!(
                    "{CAMERA}
                    actors.thief = {{ at = {at}, stance = '{stance}' }}
                    expect = [{{ event = 'spotted' }}, {{ event = 'lost_sight', count = 0 }}]"
                ),
            );
        }
    }
}

#[test]
fn it_cannot_see_beneath_itself() {
    // The bottom of its cone is 70 degrees down, and a head is 1 m below it: so from 0.36 m out.
    let world = play(1, &format!("{CAMERA}\nactors.thief.at = [-9, 0]"));
    let sees = |x| {
        let at = earwitness::Vec3::ground(Scalar::ratio(x, 100), 0);
        actor(&world, "camera").would_see(actor(&world, "thief"), at).is_some()
    };
    assert_eq!([30, 40].map(sees), [false, true]);
}

#[test]
fn a_dim_room_slows_it_no_more_than_a_guard() {
    for x in [3, 7, 13] {
        let world = play(
            3,
            &format!(
                "{CAMERA}
                level.light = 0.15
                actors.guard = {{ profile = 'eyes', at = [0, 0], facing = [1, 0] }}
                actors.thief.at = [{x}, 0]"
            ),
        );
        let thief = actor(&world, "thief").id();
        let [camera, guard] = ["camera", "guard"]
            .map(|it| actor(&world, it).mind().unwrap().awareness_of(thief).meter);
        assert!(guard > Scalar::ZERO && camera >= guard, "at {x} m: {camera} against {guard}");
    }
}

#[test]
fn it_follows_what_it_has_glimpsed_and_then_sweeps_again() {
    let text = format!(
        "{CAMERA}
        actors.thief.at = [5, 0]
        timeline = [
            {{ at = 2, do = 'move', actor = 'thief', to = [5, -2.887], until = 4 }},
            {{ at = 7, do = 'remove', actor = 'thief' }},
        ]
        expect = [
            {{ event = 'pan', motion = 'following', count = 1 }},
            {{ event = 'lost_sight', to = 6.9, count = 0 }},
            {{ event = 'pan', motion = 'sweeping', from = 10.8, to = 11.3 }},
        ]"
    );
    check(12, &text);
    assert_eq!(degrees(12, &text)[4..9], [-30; 5]);
}
