//! Kern and Tavi, played as a game would.

use super::*;

/// Tavi's part in the scenario's timeline, as a game would play it.
fn play_tavi(
    perception: Res<Perception>,
    kern: Single<Entity, With<Listener>>,
    tavi: Single<(Entity, &mut Transform), Without<Listener>>,
    (mut noises, mut blows): (MessageWriter<MakeNoise>, MessageWriter<Hurt>),
) {
    let tick = perception.world().tick();
    let (tavi, mut transform) = tavi.into_inner();
    let stops = [ground(5.5, 9.5), ground(8.5, 9.5), ground(11.4, 10.6), ground(8.6, 8.2)];
    for ((start, end), leg) in [(26, 68), (75, 129), (186, 214)].into_iter().zip(stops.windows(2)) {
        if tick > start && tick <= end {
            transform.translation =
                leg[0].lerp(leg[1], (tick - start) as f32 / (end - start) as f32);
        }
    }
    match tick {
        68 => _ = noises.write(MakeNoise::new("sword").by(tavi).at(ground(8.5, 8.5))),
        214 => _ = blows.write(Hurt::new(*kern).by(tavi)),
        _ => {}
    }
}

#[test]
fn kern_and_tavi_have_the_scenarios_events_and_states_on_its_ticks_at_any_frame_rate() {
    let brief = |tick: Tick, event: &Event| match event {
        Event::State { state, .. } => (tick, state.name()),
        _ => (tick, event.name()),
    };
    let scenario = Scenario::load(KERN, &Overrides::default()).unwrap();
    let mut wanted = Vec::new();
    let mut run = scenario.start();
    while run.step() {
        wanted.extend(run.world().events().iter().map(|it| brief(run.world().last_tick(), it)));
    }
    assert!(wanted.contains(&(129, "locked")) && wanted.contains(&(214, "countered")));

    for frame in [7, 20, 90].map(Duration::from_millis) {
        let mut game = Game::with(EarwitnessPlugin::new(scenario.tuning().clone()).unwrap());
        game.0.add_systems(FixedUpdate, play_tavi.before(PerceptionSystems::Gather));
        game.0.insert_resource(TimeUpdateStrategy::ManualDuration(frame));
        let file = tempfile::NamedTempFile::new().unwrap();
        game.perception().record("Kern", file.reopen().unwrap()).unwrap();
        let events = game.run(6600 / frame.as_millis() as u32);
        assert_eq!(events.iter().map(|it| brief(it.tick, &it.event)).collect::<Vec<_>>(), wanted);

        let counter = events.iter().find(|it| it.event.name() == "countered").unwrap();
        let [tavi, kern] = [counter.actor, counter.target].map(Option::unwrap);
        assert_eq!([tavi, kern].map(|it| game.get::<Name>(it).as_str()), ["tavi", "kern"]);
        assert_eq!(game.get::<Transform>(kern).translation, ground(4.0, 2.5));

        let checksum = game.perception().world().checksum();
        drop(game);
        let replay = Replay::open(std::fs::read(&file).unwrap()).unwrap();
        assert_eq!(replay.verify(), Ok(checksum));
        assert_eq!(replay.names().find("kern"), Some(ActorId::named("kern")));
    }
}
