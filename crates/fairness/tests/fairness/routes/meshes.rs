use earwitness::internal::Storeys;
use earwitness::{ActorId, Scalar, Vec3};
use earwitness_fairness::route::{Heat, Remedy, Report, Request, Route, find};

use super::{deeds, proved, shut};
use crate::{at, hall, hundredths, point, written};

/// Too narrow to walk on.
const NO_RAMP: &str = "level.shapes.ramp.width=0.1";
const NO_STAIRS: &str = "level.shapes.stairs.width=0.1";
/// Right across the hall and the balcony, with an opening on the ground floor.
const PARTITION: &str = "level.shapes.partition={ shape = 'wall', points = [[12, 0], [12, 10]], height = 6, openings.gap = { at = [12, 7.3], width = 0.9 } }";
/// He looks across the hall, from wall to wall.
const SENTRY: &str = "actors.sentry={ profile = 'eyes', at = [12.5, 9.5], facing = [0, -1] }";
const SCREEN: &str =
    "level.shapes.screen={ shape = 'wall', points = [[8, 3], [17, 3]], elevation = 3 }";

fn ask(settings: &[&str], to: Vec3, change: impl FnOnce(&mut Request)) -> Report {
    let mut request = Request::new("thief", to);
    request.horizon_seconds = Some(20.into());
    change(&mut request);
    find(&hall(settings), &request).unwrap()
}

fn search(settings: &[&str], to: Vec3) -> Report {
    ask(settings, to, |_| {})
}

/// Where the actor is on each tick of a route.
fn played(route: &Route) -> Vec<Vec3> {
    let mut run = route.scenario.start();
    let thief = ActorId::named("thief");
    std::iter::from_fn(|| run.step().then(|| run.world().actor(thief).unwrap().position()))
        .collect()
}

fn highest(route: &Route) -> i64 {
    route.waypoints.iter().map(|corner| hundredths(corner.1.y)).max().unwrap()
}

#[test]
fn feet_keep_to_a_ramp_and_to_stairs() {
    for without in [NO_RAMP, NO_STAIRS] {
        let report = search(&[without, "tick_rate=50"], point(12.5, 3.0, 1.5));
        let route = proved(&report);
        let feet = played(route);
        assert!(feet.iter().filter(|at| (50..250).contains(&hundredths(at.y))).count() > 20);
        for at in feet {
            let ground = route.scenario.level().ground_below(at).unwrap();
            assert!(ground.is_within(Scalar::ratio(1, 100), at), "{at:?} is off {ground:?}");
        }
    }
}

#[test]
fn a_straight_way_up_an_even_slope_is_one_leg() {
    let settings = ["level.shapes.ramp.from=[1, 0, 1.5]", "actors.thief.at=[1.5, 0.2139, 1.5]"];
    let report = search(&settings, point(7.5, 2.8, 1.5));
    assert_eq!(proved(&report).waypoints.len(), 2, "{:?}", proved(&report).waypoints);
}

#[test]
fn the_floor_under_a_balcony_is_not_the_balcony() {
    assert_eq!(highest(proved(&search(&[], at(12.5, 1.5)))), 0);
    assert!(search(&[NO_RAMP, NO_STAIRS], point(12.5, 3.0, 1.5)).fastest.is_none());
}

#[test]
fn a_sentry_is_passed_on_the_upper_floor_if_that_is_screened() {
    let goal = at(22.5, 5.5);
    let report = search(&[SENTRY, SCREEN], goal);
    assert_eq!(highest(proved(&report)), 300);
    let fastest = report.fastest.unwrap();
    assert_eq!((highest(&fastest), fastest.notices[0].by), (0, ActorId::named("sentry")));

    let report = search(&[SENTRY, SCREEN, NO_STAIRS], goal);
    assert_eq!(shut(&report).sentries[0].by, ActorId::named("sentry"));
}

#[test]
fn a_narrow_passage_is_found_at_any_angle() {
    for degrees in (0..90).step_by(11) {
        let (sine, cosine) = f64::from(degrees).to_radians().sin_cos();
        let turned = |x: f64, z: f64| [0.37 + x * cosine - z * sine, 0.21 + x * sine + z * cosine];
        let [left, right, middle, start, goal] =
            [(0., -9.), (0., 9.), (0., 0.), (-3., 1.), (3., 1.)].map(|(x, z)| turned(x, z));
        let text = format!(
            "duration = 1
            actors.thief.at = {start:.3?}
            [level.shapes]
            ground = {{ shape = 'floor', points = [[-5, -5], [5, 5]] }}
            wall = {{ shape = 'wall', points = {:.3?}, thickness = 3, openings.gap = {{ at = {middle:.3?}, width = 0.9 }} }}",
            [left, right],
        );
        let report =
            find(&written(&text, &[]), &Request::new("thief", at(goal[0], goal[1]))).unwrap();
        let route = proved(&report);
        let level = route.scenario.level();
        assert!(played(route).windows(2).all(|it| level.is_unobstructed(it[0], it[1])));
        // The shortest is 6.5 m.
        assert!(route.metres() < 8.into(), "{} m at {degrees} degrees", route.metres());
    }
}

#[test]
fn a_door_is_opened_and_shut_and_a_locked_one_is_named() {
    let report = search(&[PARTITION, "level.doors.gap={}"], at(15.5, 5.5));
    assert_eq!(deeds(proved(&report)), ["opens the door gap", "shuts the door gap"]);

    let report = search(&[PARTITION, "level.doors.gap.locked=true"], at(15.5, 5.5));
    assert_eq!(shut(&report).remedies, [Remedy::Keys]);
    let door = &shut(&report).doors[0];
    assert!(door.name == "gap" && door.at.is_within(Scalar::ratio(1, 10), at(12.0, 7.3)));
}

#[test]
fn a_route_waits_for_a_piece_to_break() {
    let boarded = [PARTITION, "level.pieces.gap={}"];
    assert!(search(&boarded, at(15.5, 5.5)).fastest.is_none());
    let breaks = "timeline=[{ at = 9, do = 'break', piece = 'gap' }]";
    let report = search(&[&boarded[..], &[breaks]].concat(), at(15.5, 5.5));
    let feet = played(proved(&report));
    let crossing = feet.iter().position(|at| at.x > 12.into()).unwrap();
    assert!((90..95).contains(&crossing), "{crossing}");
}

#[test]
fn a_ladder_is_climbed_in_a_straight_line_if_it_is_walkable() {
    // The first hangs in the air beside the balcony, and the second leans on it.
    for top in ["[12.2, 3, 3.2]", "[12.2, 3, 2.5]"] {
        let ladder = format!("level.links.ladder={{ from = [12.2, 0, 3.2], to = {top} }}");
        let settings = [NO_RAMP, NO_STAIRS, &ladder, "level.links.ladder.walkable=false"];
        let report = search(&settings[..3], point(15.5, 3.0, 1.5));
        let feet = played(proved(&report));
        let climb: Vec<_> =
            feet.iter().filter(|at| (10..290).contains(&hundredths(at.y))).collect();
        assert!(climb.len() >= 5 && climb.iter().all(|at| hundredths(at.x) == 1220), "{climb:?}");
        assert!(search(&settings, point(15.5, 3.0, 1.5)).fastest.is_none());
    }
}

#[test]
fn a_crawl_that_shows_under_a_banner_is_walked_upright() {
    let banner = "level.shapes.banner={ shape = 'wall', points = [[1, 8], [23, 8]], elevation = 1.45, height = 4.5 }";
    let report = search(&[SENTRY, banner, NO_STAIRS], at(22.5, 5.5));
    let stances: Vec<_> = proved(&report).stances.iter().map(|it| it.1.as_str()).collect();
    assert_eq!(stances, ["standing"]);
}

#[test]
fn a_lamp_is_switched_off_only_from_its_own_storey() {
    let lit_from = |y: f64| {
        let lamp = format!("level.lamps.lamp={{ at = [6.5, {y}, 5.5], radius = 12 }}");
        let shelf = "level.shapes.shelf={ shape = 'floor', points = [[6, 5], [7, 6]], elevation = 3, material = 'glass' }";
        let glass = "materials.glass={ solid = true, sight = 'clear' }";
        let dark = ["level.light=0", "profiles.eyes.sight.instant_range=0"];
        let settings = [&dark[..], &[SENTRY, NO_RAMP, NO_STAIRS, &lamp, shelf, glass]].concat();
        ask(&settings, at(22.5, 5.5), |request| request.lamps = true)
    };
    assert_eq!(deeds(proved(&lit_from(2.0))), ["switches off the lamp lamp"]);
    assert_eq!(shut(&lit_from(4.0)).diversions, 0);
}

#[test]
fn a_lure_draws_a_guard_from_a_balcony() {
    let settings = [
        "sounds.pebble={ category = 'collision', range = 18, alert = 'light_alert' }",
        "profiles.guard={ base = 'guard', sight.fov = 60, sight.vertical_fov = 180 }",
        "actors.post={ profile = 'guard', at = [12.5, 3, 2.5], facing = [0, 1] }",
        "level.shapes.under={ shape = 'box', at = [12.5, 1.5], size = [9, 2.8, 3] }",
        // The guard must come down by the far stairs, which leaves time to get out of his way.
        "actors.thief={ at = [8.5, 8.5], footsteps = false, charges = 1 }",
        NO_RAMP,
    ];
    let standing = |request: &mut Request| request.gaits.stances = vec!["standing".into()];
    let report = ask(&settings, at(22.5, 5.5), standing);
    assert!(shut(&report).remedies.contains(&Remedy::Lures));
    let report = ask(&settings, at(22.5, 5.5), |request| {
        standing(request);
        request.lures = true;
    });
    assert!(deeds(proved(&report))[0].starts_with("throws pebble"));
}

#[test]
fn a_heat_map_has_each_storey() {
    let scenario = hall(&[SENTRY, SCREEN]);
    let heat = Heat::of(&scenario, &Request::new("thief", at(1.5, 5.5)), None, 0).unwrap();
    let storeys = Storeys::of(scenario.level());
    let is_seen = |at: Vec3| {
        let cell = storeys.cell_at(at).unwrap();
        let index = cell.row * storeys.columns() + cell.column;
        heat.frames[0].floors[cell.floor as usize][index as usize].is_seen
    };
    assert_eq!(
        [at(12.5, 1.5), point(12.5, 3.0, 1.5), at(3.5, 8.5)].map(is_seen),
        [true, false, false]
    );
}

#[test]
fn a_goal_is_lowered_to_the_ground_or_refused() {
    assert_eq!(search(&[], point(5.5, 0.6, 5.5)).to, at(5.5, 5.5));
    proved(&search(&[], at(5.5, 9.8)));
    for goal in [point(5.5, 1.5, 5.5), at(40.0, 5.5)] {
        let error = find(&hall(&[]), &Request::new("thief", goal)).unwrap_err();
        assert!(error.to_string().contains("nobody can stand"), "{error}");
    }
}
