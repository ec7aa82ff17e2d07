//! A host's own geometry: what it is asked, what is recorded, and the self-check on it.

mod replay_support;

use earwitness::*;
use replay_support::*;

/// A wall along x = 6, which adds four metres to a sound. It keeps every question.
#[derive(Default)]
struct Wall {
    asked: Vec<(&'static str, Vec3, Vec3)>,
    /// Metres added for each question so far, which no host should do.
    drift: Scalar,
}

fn crosses(from: Vec3, to: Vec3) -> bool {
    (from.x < 6.into()) != (to.x < 6.into())
}

impl Geometry for Wall {
    fn distance(&mut self, from: Vec3, to: Vec3) -> Option<Scalar> {
        self.asked.push(("distance", from, to));
        let drift = self.drift * (self.asked.len() as i32).into();
        Some(from.distance(to) + drift + (4 * i32::from(crosses(from, to))).into())
    }

    fn line_of_sight(&mut self, from: Vec3, to: Vec3) -> bool {
        self.asked.push(("sight", from, to));
        !crosses(from, to)
    }
}

/// The same answer to every question of distance, and no clear lines.
struct Fixed(Option<Scalar>);

impl Geometry for Fixed {
    fn distance(&mut self, _: Vec3, _: Vec3) -> Option<Scalar> {
        self.0
    }

    fn line_of_sight(&mut self, _: Vec3, _: Vec3) -> bool {
        false
    }
}

/// How far off the hound hears the bell, which is twelve metres from it.
fn bell_distance(geometry: &mut dyn Geometry) -> Option<Scalar> {
    world_at(2).step_with(&script(2), geometry).iter().find_map(|event| match *event {
        Event::Heard { actor: HOUND, result, .. } => Some(result.distance),
        _ => None,
    })
}

fn record_with(geometry: &mut Wall, tracing: Tracing) -> Vec<u8> {
    let mut world = world();
    world.set_tracing(tracing);
    let (mut recorder, mut file) = Recorder::start(&world, &Names::default(), "");
    for tick in 0..60 {
        let mut commands = script(tick);
        // Misses of each kind, for tracing to explain.
        let far = Vec3::ground(100 * (tick as i32 % 3), 0);
        commands.push(Emit::new(SoundId::named("roll")).at(far).scaled(Scalar::ratio(1, 3)).into());
        let before = geometry.asked.len();
        world.step_with(&commands, geometry);
        file.extend(recorder.record(&world, &commands).unwrap());

        let mut asked = geometry.asked[before..].to_vec();
        asked.iter_mut().for_each(|(_, a, b)| (*a, *b) = (*a.min(b), *a.max(b)));
        asked.sort();
        assert!(asked.windows(2).all(|two| two[0] != two[1]), "asked twice on tick {tick}");
    }
    assert_eq!(world.verdicts().is_empty(), tracing == Tracing::Off);
    file.extend(recorder.finish());
    file
}

#[test]
fn the_hosts_distance_decides_but_never_beats_the_straight_line() {
    assert_eq!(bell_distance(&mut Wall::default()), Some(16.into()));
    assert_eq!(bell_distance(&mut Fixed(Some(Scalar::MIN))), Some(12.into()));
    assert_eq!(bell_distance(&mut Fixed(Some(Scalar::MAX))), None);
    assert_eq!(bell_distance(&mut Fixed(None)), None);
}

#[test]
fn a_replay_plays_without_the_host_even_if_the_host_was_not_deterministic() {
    let mut host = Wall { drift: Scalar::ratio(1, 100), ..Wall::default() };
    let replay = Replay::open(record_with(&mut host, Tracing::Off)).unwrap();
    assert!(["distance", "sight"].iter().all(|kind| host.asked.iter().any(|q| q.0 == *kind)));
    assert!(replay.verify().is_ok());
    assert_eq!(replay.play().seek(37), Ok(()));
}

#[test]
fn tracing_asks_the_host_nothing_new() {
    let (mut plain, mut traced) = (Wall::default(), Wall::default());
    let file = record_with(&mut plain, Tracing::Off);
    assert!(record_with(&mut traced, Tracing::All) == file);
    plain.asked.sort();
    traced.asked.sort();
    assert!(plain.asked == traced.asked);

    let replay = Replay::open(file).unwrap();
    let mut playback = replay.play();
    playback.set_tracing(Tracing::All);
    assert!(std::iter::from_fn(|| playback.step()).all(|step| step.is_ok()));
}

#[test]
fn a_missing_answer_is_a_divergence_that_names_the_line() {
    let mut file = Unsealed::new(&record_with(&mut Wall::default(), Tracing::Off));
    let frame = file.frame(TICK_FRAME, 2);
    *frame = with_section(frame, &[5, 0], &[]);
    let fault = Replay::open(file.seal()).unwrap().verify().unwrap_err();
    assert!(matches!(fault.kind, DivergenceKind::MissingAnswer(_)));
    let start = "at tick 2, the recording has no answer about the line from [1, 0, 1] to [";
    assert!(fault.to_string().starts_with(start), "{fault}");
}

#[test]
fn the_self_check_passes_a_sound_game_and_changes_nothing() {
    let (mut checked, mut plain, mut check) = (world(), world(), SelfCheck::new(3));
    for tick in (0..40).chain(10..40) {
        if tick != plain.tick() {
            // The host rolls back by itself.
            (checked, plain) = (world_at(tick), world_at(tick));
        }
        let events = check.step_with(&mut checked, &script(tick), &mut Wall::default()).unwrap();
        assert_eq!(events, plain.step_with(&script(tick), &mut Wall::default()));
    }
    assert_eq!(checked.checksum(), plain.checksum());
}

#[test]
fn the_self_check_fires_on_a_host_that_answers_differently_the_second_time() {
    let (mut world, mut check) = (world(), SelfCheck::new(3));
    let mut host = Wall { drift: Scalar::ratio(1, 100), ..Wall::default() };
    let found = (0..9)
        .find_map(|tick| check.step_with(&mut world, &script(tick), &mut host).err())
        .unwrap();
    assert_eq!((found.tick, found.actor), (2, Some(GUARD)), "{found}");
    assert!(found.field.starts_with("waiting.trace") && found.left != found.right, "{found}");
    assert_eq!(world.tick(), 3, "the world steps either way");
}

#[test]
fn a_line_between_feet_is_raised_the_way_that_is_up() {
    let half = Scalar::HALF;
    let ups = [(View::Top, Vec3 { y: half, ..Vec3::ZERO }), (View::Side, Vec3::ground(0, -half))];
    for (view, up) in ups {
        let mut plan = LevelPlan::from_rows(&["....", "....", "....", "####"]);
        plan.view = view;
        let (mut rules, mut feeler) = (rules(), Profile::new("feeler"));
        feeler.proximity.get_or_insert_default().radius = 2.into();
        let feeler = rules.add_profile(feeler);
        let feet = [Vec3::ground(1, 3), Vec3::ground(2, 3)];
        let cast = [Spawn::new(GUARD, feet[0]).with_profile(feeler), Spawn::new(THIEF, feet[1])];
        let mut wall = Wall::default();
        world_of(rules, plan).step_with(&cast.map(Command::from), &mut wall);
        assert_eq!(wall.asked, [("sight", feet[0] + up, feet[1] + up)]);
    }
}
