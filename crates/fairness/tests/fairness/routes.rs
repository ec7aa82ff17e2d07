mod awareness;
mod diversions;
mod doors;
mod meshes;
mod missions;
mod scripts;

use earwitness::{ActorId, Scalar, Sense, Vec3};
use earwitness_fairness::check;
use earwitness_fairness::route::{Heat, Quiet, Report, Request, Route, Shut, find};
use earwitness_scenario::{Overrides, Scenario};

use crate::{at, gallery, hundredths, written};

fn search(scenario: &Scenario, actor: &str, to: Vec3) -> Report {
    find(scenario, &Request::new(actor, to)).unwrap()
}

/// The quiet route, once its text has been read again and has met its own expectations.
#[track_caller]
fn proved(report: &Report) -> &Route {
    let Quiet::Found(route) = &report.quiet else { panic!("{:?}", report.quiet) };
    let outcome = check(&written(&route.text, &[]));
    assert!(outcome.passed() && outcome.warnings.is_empty(), "{outcome:#?}\n{}", route.text);
    assert_eq!(route.waypoints.last().unwrap().1, report.to);
    route
}

#[track_caller]
fn shut(report: &Report) -> &Shut {
    let Quiet::Shut(shut) = &report.quiet else { panic!("{:?}", report.quiet) };
    shut
}

/// What a route does besides moving, in words.
fn deeds(route: &Route) -> Vec<String> {
    route.deeds.iter().map(|(_, deed)| deed.describe()).collect()
}

/// A scenario whose map is indented with the test.
fn drawn(text: &str, settings: &[&str]) -> Scenario {
    written(&text.lines().map(str::trim).collect::<Vec<_>>().join("\n"), settings)
}

#[test]
fn the_caretakers_route_waits_for_the_mangle() {
    let report = search(&gallery("caretaker", &[]), "pip", at(29.5, 6.5));
    let route = proved(&report);
    // The boards start 7.5 m along, the mangle starts at 7 s, and 19.5 m then take 3.9 s.
    assert_eq!(hundredths(route.arrival_seconds()), 1090);
    assert_eq!(hundredths(route.waiting_seconds()), 550);
    assert_eq!(report.fastest.unwrap().notices[0].by, ActorId::named("gudgeon"));
}

#[test]
fn without_the_mangle_the_boards_are_shut() {
    let report =
        search(&gallery("caretaker", &["sounds.mangle.masks=false"]), "pip", at(29.5, 6.5));
    let Quiet::Shut(shut) = report.quiet else { panic!("{:?}", report.quiet) };
    assert_eq!(shut.after, Some(at(9.5, 6.5)));
    let by: Vec<_> = shut.notices.iter().map(|notice| (notice.by, notice.sense)).collect();
    assert_eq!(by, [(ActorId::named("gudgeon"), Sense::Hearing)]);
}

#[test]
fn the_run_is_made_longer_if_the_wait_needs_it() {
    let brief = gallery("caretaker", &["duration=2", "expect=[]", "timeline.0.at=40"]);
    let report = search(&brief, "pip", at(29.5, 6.5));
    assert_eq!(proved(&report).scenario.last_tick(), 43 * 60 + 54);
}

#[test]
fn the_house_has_a_quiet_way_upstairs_and_a_noisy_shortcut() {
    let report = search(&gallery("house", &["duration=10", "expect=[]"]), "corvin", at(18.5, 5.5));
    assert!(proved(&report).waypoints.iter().any(|(_, point)| point.y == 3.into()));
    let shortcut = report.fastest.unwrap();
    assert_eq!((hundredths(shortcut.metres()), shortcut.notices[0].at.x.floor()), (1800, 5));
}

const HALL: &str = r#"
    duration = 1
    tick_rate = 20
    level.map = """
    .........
    """
    profiles.ear.hearing.thresholds.disturbed = 0.4
    actors.ear = { profile = "ear", at = [4.5, 0.5] }
    actors.thief = { at = [0.5, 0.5], footsteps = {} }
"#;

fn down_the_hall(settings: &[&str], change: impl FnOnce(&mut Request)) -> Report {
    let mut request = Request::new("thief", at(8.5, 0.5));
    request.horizon_seconds = Some(20.into());
    change(&mut request);
    find(&written(HALL, settings), &request).unwrap()
}

#[test]
fn a_crouch_or_a_slower_tier_is_used_when_it_is_on_offer() {
    let upright = |request: &mut Request| request.gaits.stances = vec!["standing".into()];
    assert_eq!(proved(&down_the_hall(&[], |_| {})).stances, [(0, "crouching".to_owned())]);
    assert!(matches!(down_the_hall(&[], upright).quiet, Quiet::Shut(_)));
    let tiers = "loudness.speed=[{ from = 0, factor = 0.5 }, { from = 1, factor = 1 }]";
    assert!(proved(&down_the_hall(&[tiers], upright)).arrival_seconds() > 8.into());
}

#[test]
fn running_out_of_budget_is_not_taken_for_no_route() {
    let report = down_the_hall(&[], |request| request.budget = 500);
    assert!(matches!(report.quiet, Quiet::OutOfBudget));
}

#[test]
fn a_door_is_waited_for_and_one_that_never_opens_leaves_no_way() {
    let door = "level.doors.gate.cells=[[6, 0]]";
    let opens = "timeline=[{ at = 12, do = 'open', door = 'gate' }]";
    assert_eq!(hundredths(proved(&down_the_hall(&[door, opens], |_| {})).arrival_seconds()), 1255);
    let report = down_the_hall(&[door], |_| {});
    assert!(matches!(report.quiet, Quiet::Shut(_)) && report.fastest.is_none());
}

#[test]
fn a_late_actor_starts_where_it_is_spawned_and_loses_its_own_script() {
    let timeline = "timeline=[{ at = 0.5, do = 'spawn', actor = 'thief', to = [7.2, 0.5] }, \
                    { at = 0.6, do = 'emit', actor = 'thief', sound = 'gunshot' }]";
    let report = down_the_hall(&["actors.thief.spawn=false", timeline], |_| {});
    assert_eq!(proved(&report).waypoints[0], (10, at(7.2, 0.5)));
}

#[test]
fn an_actor_loses_its_own_steps() {
    let steps = "steps.thief=[{ do = 'emit', sound = 'gunshot' }]";
    assert_eq!(proved(&down_the_hall(&[steps], |_| {})).stances[0].1, "crouching");
}

#[test]
fn an_actor_with_a_profile_is_walked_without_it() {
    let settings = ["actors.thief.profile=guard", "actors.thief.patrol=[[0.5, 0.5], [2.5, 0.5]]"];
    // It is the ear's ally, so it need not crouch.
    assert_eq!(proved(&down_the_hall(&settings, |_| {})).stances[0].1, "standing");
}

#[test]
fn a_step_that_the_engine_hears_is_forbidden_and_the_search_goes_on() {
    // At two ticks a second, footsteps fall between the places that the search checks.
    let yard = r#"
        duration = 1
        tick_rate = 2
        sounds.footstep = { range = 0.3 }
        profiles.ear.hearing = {}
        actors.ear = { profile = "ear", at = [0.5, 0] }
        actors.thief = { at = [0, 0], footsteps = { stride = 0.25 } }
    "#;
    let mut request = Request::new("thief", at(1.0, 0.0));
    request.gaits.stances = vec!["standing".into()];
    request.horizon_seconds = Some(3.into());
    let report = find(&written(yard, &[]), &request).unwrap();
    assert_eq!(report.fastest.as_ref().unwrap().notices.len(), 1);
    assert!(proved(&report).metres() > Scalar::ONE);
}

#[test]
fn on_the_plain_a_route_goes_round_a_cone() {
    let plain = r#"
        duration = 1
        tick_rate = 10
        profiles.eye.sight = { range = 6, fov = 90 }
        actors.eye = { profile = "eye", at = [-8, -3], facing = [0, 1] }
        actors.thief = { at = [0, 0] }
    "#;
    let report = search(&written(plain, &[]), "thief", at(-16.25, 0.0));
    assert!(proved(&report).metres() > 17.into());
    assert_eq!(report.fastest.unwrap().notices[0].sense, Sense::Sight);
}

#[test]
fn a_finer_spacing_finds_a_way_along_the_wall() {
    let touch = ["profiles.ear.proximity.radius=0.3"];
    assert!(matches!(down_the_hall(&touch, |_| {}).quiet, Quiet::Shut(_)));
    proved(&down_the_hall(&touch, |request| request.spacing_metres = Scalar::HALF));
}

#[test]
fn bad_requests_are_named() {
    let house = gallery("house", &[]);
    let error = |request: &Request| find(&house, request).unwrap_err().to_string();
    assert!(error(&Request::new("corvn", at(1.5, 1.5))).contains("did you mean `corvin`"));
    assert!(error(&Request::new("corvin", at(-1.0, 1.5))).contains("off the map"));
    assert!(error(&Request::new("corvin", at(0.5, 0.5))).contains("in a wall"));
    let mut request = Request::new("corvin", at(1.5, 1.5));
    request.horizon_seconds = Some(4000.into());
    assert!(error(&request).contains("limit of 3600 s"));
}

#[test]
fn a_route_flew_to_a_goal_high_above_the_floor() {
    let request = Request::new("thief", Vec3::from_f64([2.5, 40.0, 0.5]).unwrap());
    assert!(find(&written(HALL, &[]), &request).unwrap_err().to_string().contains("mid-air"));
}

#[test]
fn the_boards_go_cold_while_the_mangle_runs() {
    let (caretaker, request) = (gallery("caretaker", &[]), Request::new("pip", Vec3::ZERO));
    let heat = Heat::of(&caretaker, &request, None, 12 * 60).unwrap();
    let [runner, boards] = [5, 15].map(|column| 6 * 32 + column);
    let frames = heat.frames.iter().map(|frame| {
        (frame.ticks.clone(), frame.floors[0][runner].is_heard, frame.floors[0][boards].is_heard)
    });
    let expected = [(0..=419, false, true), (420..=599, false, false), (600..=720, false, true)];
    assert_eq!(frames.collect::<Vec<_>>(), expected);
    let shout = Heat::of(&caretaker, &request, Some("gunshot"), 0).unwrap();
    assert!(shout.frames[0].floors[0][runner].is_heard);
}

#[test]
fn a_step_that_is_a_hair_over_a_whole_number_of_ticks_is_not_rounded_up() {
    let hall = written("duration = 1\nlevel.map = '...........'\nactors.t.at_cell = [0, 0]", &[]);
    let mut request = Request::new("t", at(10.5, 0.5));
    // A metre takes 18.0002 ticks, and 19 would make the ten of them 3.17 s.
    request.gaits.speeds = vec![Scalar::ratio(33_333, 10_000)];
    assert_eq!(hundredths(proved(&find(&hall, &request).unwrap()).arrival_seconds()), 300);
}

#[test]
fn a_routes_scenario_is_the_one_in_its_text_and_takes_a_second_route() {
    let text = "duration = 1
        level.file = 'yard.tmx'
        patrols.round.stops = [[0.5, 1.5], [1.5, 1.5]]
        actors.ann = { profile = 'guard', object = 'name:gate', patrol = [[1.5, 0.5]] }
        actors.bob = { at = [0.5, 1.5] }";
    let yard = r#"<map width="3" height="2" tilewidth="8" tileheight="8">
        <layer name="Walls" width="3" height="2"><data encoding="csv">0,0,0,0,0,1</data></layer>
        <objectgroup><object id="1" name="gate" x="4" y="4"><point/></object></objectgroup></map>"#;
    let mut read = |path: &std::path::Path| Ok(if path == "a.toml" { text } else { yard }.into());
    let mut scenario = Scenario::load_with("a.toml", &Overrides::default(), &mut read).unwrap();
    for (actor, to) in [("ann", at(2.5, 0.5)), ("bob", at(1.5, 1.5))] {
        let report = search(&scenario, actor, to);
        let route = proved(&report);
        let copy = written(&route.text, &[]);
        assert_eq!(route.scenario.level().plan(), copy.level().plan());
        assert_eq!(route.scenario.check().checksum, copy.check().checksum);
        scenario = route.scenario.clone();
    }
}

/// A corridor with a watcher in a recess, who looks across it.
const RECESS: &str = r#"
    edition = 2
    duration = 1
    tick_rate = 20
    level.map = """
    .............
    ######.######
    ######.######
    ######.######
    """
    profiles.eyes = { base = "guard", hunter = false }
    actors.watcher = { profile = "eyes", at = [6.5, 3.5], facing = [0, -1] }
    actors.spy = { at = [0.5, 0.5], footsteps = {} }
"#;

fn is_open(settings: &[&str]) -> bool {
    let report = search(&drawn(RECESS, settings), "spy", at(12.5, 0.5));
    matches!(report.quiet, Quiet::Found(_)) && !proved(&report).waypoints.is_empty()
}

#[test]
fn a_disguise_opens_a_way_unless_it_leads_too_close() {
    let disguise = "actors.spy.disguise='npc'";
    assert!(!is_open(&[]));
    assert!(is_open(&[disguise]));
    assert!(!is_open(&[disguise, "profiles.eyes.cues.disguises.close_range=4"]));
}

#[test]
fn a_disguise_is_walked_at_the_speed_at_which_it_holds() {
    let slow = ["actors.spy.disguise='npc'", "profiles.eyes.cues.disguises.run_speed=1.25"];
    let report = search(&drawn(RECESS, &slow), "spy", at(12.5, 0.5));
    let mut legs = proved(&report).waypoints.windows(2);
    // At 20 ticks a second, a metre takes 16.
    assert!(legs.any(|leg| (leg[1].0 - leg[0].0) as i32 == 16 * (leg[1].1.x - leg[0].1.x).floor()));
}

#[test]
fn a_route_waits_for_a_camera_to_turn_away() {
    let camera = "actors.watcher.profile='camera'";
    assert!(is_open(&[camera, "profiles.camera={base='camera',sight.pan.arc=180}"]));
    assert!(!is_open(&[camera, "profiles.camera={base='camera',sight.pan=false}"]));
}

#[test]
fn a_route_keeps_out_of_a_torch() {
    let dark = "level.light=0";
    let torch = "level.lamps.torch={at=[0.5,0.5],cone=40,on=true}";
    assert!(is_open(&[dark]));
    assert!(!is_open(&[dark, torch, "actors.watcher.lamp='torch'"]));
}
