//! Bodies behind corners and low walls.

use earwitness::{Scalar, Vec3};

use crate::{PEOPLE, actor, check, explanations, play};

/// A wall whose corner is at [8, 4].
const CORNER: &str = "level.map = '''
################
#......#.......#
#......#.......#
#......#.......#
#..............#
#..............#
################
'''";

/// A wall 1.1 m high, from x = 10 to 11.
const CRATES: &str = "materials.crate = { solid = true, height = 1.1 }
level.legend.c = 'crate'
level.map = '''
..........c.......
..........c.......
..........c.......
'''";

/// The thief's exposure to a watcher, in sixths.
fn sixths(text: &str, at: [f64; 2]) -> i32 {
    let world = play(1, text);
    let at = Vec3::from_f64([at[0], 0.0, at[1]]).unwrap();
    let view = actor(&world, "watcher").would_see(actor(&world, "thief"), at);
    view.map_or(0, |view| (view.exposure * 6.into() + Scalar::HALF).floor())
}

#[test]
fn a_body_comes_out_from_a_corner_a_third_at_a_time() {
    let text = format!(
        "{CORNER}
        actors.watcher = {{ profile = 'eyes', at = [3, 4.001], facing = [1, 0] }}
        actors.thief.at = [12, 2]"
    );
    // The strips' middles are 0.2 m apart.
    let shown = [3.7, 3.85, 4.1, 4.3].map(|z| sixths(&text, [8.3, z]));
    assert_eq!(shown, [0, 2, 4, 6]);
}

#[test]
fn a_waist_high_wall_hides_half_of_somebody_standing() {
    let text = format!(
        "{CRATES}
        actors.watcher = {{ profile = 'eyes', at = [3.5, 1.5], facing = [1, 0] }}
        actors.thief.at = [11.5, 1.5]"
    );
    assert_eq!([9.5, 11.5].map(|x| sixths(&text, [x, 1.5])), [6, 3]);
    assert!(explanations(1, &text).contains("0.50 of the body shows"));
}

#[test]
fn a_wall_at_ones_side_hides_nothing() {
    let text = format!(
        "{CORNER}
        actors.watcher = {{ profile = 'eyes', at = [3, 5.9], facing = [1, 0] }}
        actors.thief.at = [12, 2]"
    );
    assert_eq!(sixths(&text, [9.0, 5.9]), 6);
}

#[test]
fn a_shoulder_does_not_show_through_a_thin_wall() {
    let rows = ["."; 21].map(|it| it.repeat(80));
    let rows = [&rows[..10], &[".".repeat(30) + &"#".repeat(50)], &rows[11..]].concat().join("\n");
    let text = format!(
        "level = {{ cell = 0.1, map = '''\n{rows}\n''' }}
        actors.watcher = {{ profile = 'eyes', at = [4, 1.5], facing = [1, 0] }}
        actors.thief.at = [0.5, 0.5]"
    );
    assert_eq!([0.97, 1.5].map(|z| sixths(&text, [7.5, z])), [0, 6]);
}

#[test]
fn everybody_glimpses_a_thief_who_is_nearly_half_out() {
    for profile in PEOPLE {
        for (from, stance) in [(1.5, "standing"), (5.0, "crouching"), (3.0, "prone")] {
            check(
                30,
                &format!(
                    "{CORNER}
                    actors.watcher = {{ profile = '{profile}', at = [{from}, 4], facing = [1, 0] }}
                    actors.thief = {{ at = [8.3, 3.95], stance = '{stance}' }}
                    expect = [{{ event = 'glimpsed' }}]"
                ),
            );
        }
    }
}

#[test]
fn equals_see_each_other_or_neither_does() {
    let stances = ["standing", "crouching", "prone"];
    let behind_crates = [11.2, 12.5, 16.0].map(|x| (CRATES, [3.5, 1.5], [x, 1.5]));
    let round_corner = [3.5, 3.75, 3.85, 3.97].map(|z| (CORNER, [3.0, 4.0], [8.3, z]));
    let mut outcomes = [0; 2];
    for (level, a, b) in behind_crates.into_iter().chain(round_corner) {
        for (first, second) in
            stances.into_iter().flat_map(|first| stances.map(|second| (first, second)))
        {
            let world = play(
                1,
                &format!(
                    "{level}
                    actors.a = {{ profile = 'eyes', faction = 'red', stance = '{first}', at = {a:?}, facing = [1, 0] }}
                    actors.b = {{ profile = 'eyes', faction = 'blue', stance = '{second}', at = {b:?}, facing = [-1, 0] }}"
                ),
            );
            let sees = |one, other| {
                actor(&world, one).mind().unwrap().awareness_of(actor(&world, other).id()).meter
                    > Scalar::ZERO
            };
            assert_eq!(sees("a", "b"), sees("b", "a"), "{first} at {a:?}, {second} at {b:?}");
            outcomes[usize::from(sees("a", "b"))] += 1;
        }
    }
    assert!(outcomes.iter().all(|&count| count > 10), "{outcomes:?}");
}

#[test]
fn a_guard_misses_what_is_high_overhead() {
    // It sees up to 60 degrees, and these feet are 4.4 m above its eyes: so from 2.54 m out.
    for (x, count) in [(2.4, 0), (2.7, 1)] {
        let text = format!(
            "actors.guard = {{ profile = 'eyes', at = [0, 0], facing = [1, 0] }}
            actors.thief.at = [{x}, 6, 0]
            expect = [{{ event = 'spotted', count = {count} }}]"
        );
        check(5, &text);
        assert_eq!(explanations(1, &text).contains("above or below the cone"), count == 0);
    }
}
