//! The search against the engine itself, on seeded levels.

use std::collections::BTreeMap;
use std::fmt::Write;

use earwitness::{
    ActorId, Command, Emit, Event, Pose, Random, Scalar, SoundId, StanceId, Tick, Vec3, World,
};
use earwitness_fairness::route::{Quiet, Request, find};
use earwitness_scenario::internal::to_toml;
use earwitness_scenario::{Run, Scenario};

use crate::{at, written};

const THIEF: ActorId = ActorId::named("thief");

const RULES: &str = r#"
    duration = 1
    level.legend = { g = "gravel", c = "crate", d = "dark" }
    materials.gravel.loudness = 3
    materials.crate = { solid = true, height = 1.3, sound_loss = 1 }
    materials.dark.light = 0
    sounds.footstep = { loudness = 0.6, range = 6 }
    sounds.pump = { loudness = 0.8, range = 20, lifetime = 1, masks = true, alert = "none", scaled_by = [] }
    profiles.watch.hearing.thresholds.disturbed = 0.2
    profiles.watch.sight = { range = 3.3, fov = 80 }
    profiles.watch.proximity.radius = 0.6
    profiles.watch.hunter = { speed = 1.3, turn_rate = 200 }
"#;

/// A level with patrols, cover, shadow, loud ground, a door, a pump and a stray noise. The thief is
/// in one corner, and the goal is the far one.
fn level(seed: u64, [columns, rows]: [u32; 2], guards: u32, rate: u32) -> (Scenario, Vec3) {
    let random = &mut Random::new(seed, [0, 0]);
    let mut cells: Vec<Vec<u8>> = (0..rows)
        .map(|_| (0..columns).map(|_| b"#cggdd......"[random.below(12) as usize]).collect())
        .collect();
    (cells[0][0], cells[rows as usize - 1][columns as usize - 1]) = (b'd', b'.');
    let mut open = |random: &mut Random| {
        let (column, row) = (2 + random.below(columns - 2), random.below(rows));
        cells[row as usize][column as usize] = b'.';
        format!("[{column}.5, {row}.5]")
    };
    let mut text = format!("seed = {seed}\ntick_rate = {rate}\n{RULES}");
    for guard in 0..guards {
        let (from, to) = (open(random), open(random));
        let keys = format!("profile = 'watch', facing = [1, 0], patrol = [{from}, {to}]");
        writeln!(text, "actors.guard{guard} = {{ {keys} }}").unwrap();
    }
    let (pump, knock, door) = (open(random), open(random), random.below(rows));
    let [pumps, knocks, opens] = [(); 3].map(|()| 1 + random.below(4));
    let map = cells.into_iter().map(|row| String::from_utf8(row).unwrap() + "\n");
    write!(
        text,
        "actors.thief = {{ at = [0.5, 0.5], footsteps = {{ stride = 0.9 }} }}
        level.doors.door.cells = [[1, {door}]]
        level.map = '''\n{}'''
        timeline = [
          {{ at = {pumps}, every = 3, do = 'emit', sound = 'pump', origin = {pump} }},
          {{ at = {knocks}.5, do = 'emit', sound = 'collision', origin = {knock} }},
          {{ at = {opens}, do = 'open', door = 'door' }},
        ]",
        map.collect::<String>()
    )
    .unwrap();
    (written(&text, &[]), at(f64::from(columns) - 0.5, f64::from(rows) - 0.5))
}

fn is_noticed(world: &World) -> bool {
    let is_a_step = |event: &Event| matches!(event, Event::Heard { sound, .. } if *sound == SoundId::named("footstep"));
    let mut minds = world.actors().filter_map(|actor| actor.mind());
    world.events().iter().any(is_a_step)
        || minds.any(|mind| {
            mind.awareness().count() > 0 || mind.evidence().any(|piece| piece.label.is_some())
        })
}

#[test]
fn every_route_on_a_hundred_levels_replays_with_nobody_noticing() {
    let (mut found, mut detours) = (0, 0);
    for seed in 0..100 {
        let (scenario, goal) = level(seed, [11, 7], 3, 10);
        let mut request = Request::new("thief", goal);
        request.horizon_seconds = Some(12.into());
        let report = find(&scenario, &request).unwrap();
        assert!(!matches!(report.quiet, Quiet::OutOfBudget), "seed {seed}");
        let Quiet::Found(route) = report.quiet else { continue };
        let replayed = written(&route.text, &[]);
        let mut run = replayed.start();
        while run.step() {
            assert!(!is_noticed(run.world()), "seed {seed}, tick {}", run.world().last_tick());
        }
        assert_eq!(run.world().actor(THIEF).unwrap().position(), goal, "seed {seed}");
        assert_eq!(run.warnings(), [], "seed {seed}");
        found += 1;
        detours += usize::from(!report.fastest.unwrap().notices.is_empty());
    }
    assert!(found >= 50 && detours >= 40, "{found} routes, {detours} of them round somebody");
}

/// Takes a move of two ticks in a copy of a run, with a footstep on each, or waits for one tick.
fn try_move<'a>(run: &Run<'a>, from: Vec3, to: Vec3, stance: StanceId) -> Option<Run<'a>> {
    let (mut run, points) = (run.clone(), [from.lerp(to, Scalar::HALF), to]);
    for &point in &points[usize::from(from == to)..] {
        let mut commands =
            vec![Command::set_stance(THIEF, stance), Pose::new(THIEF, point).in_the_air().into()];
        let footstep = Emit::new(SoundId::named("footstep")).by(THIEF);
        commands.extend((from != to).then_some(footstep.into()));
        let has_run = run.step_adding(&commands);
        if !has_run || is_noticed(run.world()) || !run.world().level().can_walk_straight(from, to) {
            return None;
        }
    }
    Some(run)
}

/// The earliest arrival, by trying every move from every cell on every tick in the real engine.
fn exhaustively(scenario: &Scenario, goal: Vec3) -> Option<Tick> {
    let mut first = scenario.start();
    first.step_adding(&[Command::set_stance(THIEF, StanceId::CROUCHING)]);
    let mut reached = BTreeMap::new();
    reached.extend((!is_noticed(first.world())).then_some(((0, [0, 0]), first)));
    while let Some(((tick, [column, row]), run)) = reached.pop_first() {
        let centre = |[column, row]: [i32; 2]| at(f64::from(column) + 0.5, f64::from(row) + 0.5);
        let from = centre([column, row]);
        if from == goal {
            return Some(tick);
        }
        for cell in (0..9).map(|index| [column + index % 3 - 1, row + index / 3 - 1]) {
            let key = (tick + if cell == [column, row] { 1 } else { 2 }, cell);
            let mut stances = [StanceId::CROUCHING, StanceId::STANDING].into_iter();
            if !reached.contains_key(&key) && scenario.level().contains(centre(cell)) {
                let next = stances.find_map(|stance| try_move(&run, from, centre(cell), stance));
                reached.extend(next.map(|next| (key, next)));
            }
        }
    }
    None
}

#[test]
fn an_exhaustive_search_of_real_worlds_agrees_on_whether_and_when() {
    let mut found = 0;
    for seed in 0..30 {
        let (scenario, goal) = level(seed, [6, 4], 2, 4);
        let mut request = Request::new("thief", goal);
        request.horizon_seconds = Some(8.into());
        // Two ticks for a side of a cell, and two for its diagonal.
        request.gaits.speeds = vec![3.into()];
        request.gaits.stances = vec!["standing".into(), "crouching".into()];
        let arrival = match find(&scenario, &request).unwrap().quiet {
            Quiet::Found(route) => Some(route.waypoints.last().unwrap().0),
            Quiet::Shut(_) => None,
            _ => panic!("seed {seed} ran out of budget"),
        };
        let longer = written(&to_toml(&scenario, &[]), &["duration=8"]);
        assert_eq!(arrival, exhaustively(&longer, goal), "seed {seed}");
        found += usize::from(arrival.is_some());
    }
    assert!((6..=24).contains(&found), "{found} of 30 have a route");
}

/// When the quiet route arrives, or never, and when the fastest does.
fn arrivals(scenario: &Scenario, request: &Request) -> [Scalar; 2] {
    let report = find(scenario, request).unwrap();
    let quiet = match report.quiet {
        Quiet::Found(route) => Some(*route),
        Quiet::Shut(_) => None,
        _ => panic!("out of budget"),
    };
    [quiet, report.fastest].map(|route| route.map_or(Scalar::MAX, |it| it.arrival_seconds()))
}

#[test]
fn a_finer_spacing_never_gives_a_later_route() {
    let mut gains = 0;
    for seed in 0..9 {
        let (scenario, goal) = level(seed, [7, 4], 2, [7, 10, 13][seed as usize % 3]);
        let mut request = Request::new("thief", goal);
        request.horizon_seconds = Some(6.into());
        let times = [100, 50, 25].map(|hundredths| {
            request.spacing_metres = Scalar::ratio(hundredths, 100);
            arrivals(&scenario, &request)
        });
        for kind in 0..2 {
            assert!(times.is_sorted_by(|a, b| a[kind] >= b[kind]), "seed {seed}: {times:?}");
        }
        gains += usize::from(times[2][0] < times[0][0]);
    }
    assert!(gains >= 3, "a finer spacing gave an earlier route on only {gains} levels");
}

#[test]
fn nor_does_it_on_the_plain() {
    for seed in 0..6 {
        let random = &mut Random::new(seed, [0, 0]);
        let [x, z, range] = [3, 2, 2].map(|most| 1 + random.below(most));
        let text = format!(
            "duration = 1\ntick_rate = 10\nprofiles.nose.proximity.radius = {range}
            actors = {{ nose = {{ profile = 'nose', at = [{x}.4, 0.{z}] }}, thief.at = [-2, 0] }}"
        );
        let mut request = Request::new("thief", at(6.3, 0.7));
        request.horizon_seconds = Some(6.into());
        let times = [700, 300, 150, 100, 70].map(|hundredths| {
            request.spacing_metres = Scalar::ratio(hundredths, 100);
            arrivals(&written(&text, &[]), &request)[0]
        });
        assert!(times.is_sorted_by(|a, b| a >= b), "seed {seed}: {times:?}");
        assert!(times[4] < Scalar::MAX, "seed {seed}");
    }
}

#[test]
fn doors_and_awareness_never_give_a_later_route_and_keep_to_their_terms() {
    let awareness = Scalar::ratio(4, 10);
    let (mut opened, mut watched) = (0, 0);
    for seed in 100..125 {
        let (scenario, goal) = level(seed, [9, 4], 2, 10);
        let mut request = Request::new("thief", goal);
        request.horizon_seconds = Some(8.into());
        let strict = arrivals(&scenario, &request)[0];
        request.doors = Some(true);
        request.awareness = awareness;
        let Quiet::Found(route) = find(&scenario, &request).unwrap().quiet else {
            assert_eq!(strict, Scalar::MAX, "seed {seed}");
            continue;
        };
        assert!(route.arrival_seconds() <= strict, "seed {seed}");
        let replayed = written(&route.text, &[]);
        let mut run = replayed.start();
        while run.step() {
            for mind in run.world().actors().filter_map(|actor| actor.mind()) {
                assert!(mind.awareness_of(THIEF).meter <= awareness, "seed {seed}");
                assert!(mind.evidence().all(|piece| piece.label.is_none()), "seed {seed}");
            }
        }
        assert_eq!(run.warnings(), [], "seed {seed}");
        opened += usize::from(!route.deeds.is_empty());
        watched += usize::from(route.awareness > Scalar::ZERO);
    }
    assert!(opened >= 3 && watched >= 3, "{opened} open a door, and {watched} move a meter");
}
