//! Loading, retuning, and stepping by the game.

use super::*;

#[test]
fn a_tunings_actor_with_no_facing_sees_all_round() {
    let text = "actors = { guard = { profile = 'guard', at = [0, 0] }, thief.at = [0, 2] }";
    let tuning = Tuning::from_source("", text, &Overrides::default()).unwrap();
    assert!(
        names(&Game::with(EarwitnessPlugin::new(tuning).unwrap()).run(10)).contains(&"spotted")
    );
}

/// A guard on his way to a lure, a stunned one, and a thief with no name.
fn under_way() -> (Game, [Entity; 3]) {
    let mut game = Game::plain();
    let guard = game.spawn(0.0, (Listener::new("exact"), Actor::named("guard")));
    let stunned = game.spawn(3.0, Listener::new("exact").on_patrol("round"));
    let thief = game.spawn(-30.0, NoiseMaker::new("clank", 0.5).with_charges(3));
    game.edit::<Listener>(stunned).has_senses = false;
    game.edit::<Actor>(thief).stance = StanceId::PRONE;
    game.say(MakeNoise::distraction("clank", thief, ground(11.0, 3.0)));
    game.run(20);
    (game, [guard, stunned, thief])
}

#[test]
fn a_running_game_loads_a_save_by_spawning_its_ids_and_goes_on_as_if_it_had_never_stopped() {
    let (mut first, cast) = under_way();
    let (mut second, old) = under_way();
    second.run(100);
    let mut world = second.perception().world().clone();
    world.load(&first.perception().world().save()).unwrap();
    second.perception().replace(world);
    old.into_iter().for_each(|entity| _ = second.0.world_mut().despawn(entity));
    let new = cast.map(|entity| second.spawn(77.0, Actor::with_id(first.body(entity).id())));

    assert_eq!(names(&first.run(30)), names(&second.run(30)));
    assert_eq!(first.perception().world().checksum(), second.perception().world().checksum());
    for (old, new) in cast.into_iter().zip(new) {
        assert_eq!(
            first.get::<Transform>(old).translation,
            second.get::<Transform>(new).translation
        );
        assert_eq!(first.0.world().get::<Listener>(old), second.0.world().get(new));
        assert_eq!(first.get::<Actor>(old).stance, second.get::<Actor>(new).stance);
    }
    assert_eq!(first.get::<NoiseMaker>(cast[2]), second.get(new[2]));
}

#[test]
fn after_a_load_only_an_entity_with_an_id_takes_a_saved_place_and_its_light_is_the_games() {
    let (mut game, [guard, _, thief]) = under_way();
    game.edit::<Actor>(guard).light = Some(0.0);
    game.run(1);
    let saved = game.perception().world().clone();
    let place = game.body(guard).position();
    game.edit::<Actor>(guard).light = None;
    game.edit::<Transform>(thief).translation.x = -50.0;
    game.run(60);
    game.perception().replace(saved);
    assert_eq!(names(&game.run(1)), ["spawned"; 2]);
    assert!(game.body(guard).position().is_within(Scalar::HALF, place));
    assert_eq!(
        (game.body(guard).light(), game.body(thief).position().x),
        (Scalar::ONE, (-50).into())
    );
}

#[test]
fn retuning_loses_nothing_that_the_game_did_in_the_same_frame() {
    let (mut game, [guard, _, thief]) = under_way();
    game.edit::<Transform>(thief).translation.x = -30.25;
    game.edit::<NoiseMaker>(thief).charges = 9;
    game.perception().give(Command::set_alert(ActorId::named("guard"), earwitness::Alert::Danger));
    let retuned = |setting| {
        Tuning::from_source("", PLAIN, &Overrides::default().set(setting)).unwrap().world().unwrap()
    };
    assert_eq!(
        game.perception().retune(retuned("tick_rate=20")),
        Err(earwitness::LoadError::OtherTickRate(10))
    );
    game.perception().retune(retuned("profiles.exact.hunter.speed=5")).unwrap();
    game.run(1);
    assert_eq!((game.body(thief).position().x.to_f32(), game.body(thief).charges()), (-30.25, 9));
    let Mind { alert, state, speed, .. } = *game.get(guard);
    assert_eq!((alert, state, speed), (earwitness::Alert::Danger, Some(State::Investigating), 5.0));
}

#[test]
fn a_replay_has_no_names_of_those_who_left_before_it() {
    let mut game = Game::plain();
    let [gone, _] =
        ["gone", "here"].map(|name| game.spawn(0.0, (Actor::default(), Name::new(name))));
    game.run(1);
    game.0.world_mut().despawn(gone);
    game.run(1);
    let file = tempfile::NamedTempFile::new().unwrap();
    game.perception().record("", file.reopen().unwrap()).unwrap();
    game.perception().finish_recording().unwrap();
    let replay = Replay::open(std::fs::read(&file).unwrap()).unwrap();
    assert_eq!(replay.names().iter().map(|row| row.1).collect::<Vec<_>>(), ["here"]);
}

struct Maze;

impl Geometry for Maze {
    fn distance(&mut self, _: earwitness::Vec3, _: earwitness::Vec3) -> Option<Scalar> {
        Some(30.into())
    }

    fn line_of_sight(&mut self, _: earwitness::Vec3, _: earwitness::Vec3) -> bool {
        false
    }
}

#[test]
fn a_game_can_step_with_its_own_geometry_any_number_of_times_a_tick() {
    #[derive(Resource)]
    struct Steps(u32);
    let mut game = Game::with(plain().stepped_by_game());
    let step = |mut perception: ResMut<Perception>, steps: Res<Steps>| {
        (0..steps.0).for_each(|_| perception.step_with(&mut Maze));
    };
    game.0.insert_resource(Steps(2)).add_systems(FixedUpdate, step.in_set(PerceptionSystems::Step));
    game.spawn(0.0, Listener::new("exact"));
    let radio = game.spawn(3.0, ());
    let thief = game.spawn(20.0, Actor::default());
    game.say(MakeNoise::new("clank").by(radio));
    let Event::Heard { result, .. } = game.run(1)[3].event else { panic!() };
    assert_eq!((result.distance, result.point.x), (30.into(), 3.into()));

    game.0.insert_resource(Steps(0));
    game.say(Hurt::new(thief));
    for x in [21.0, 22.0] {
        game.edit::<Transform>(thief).translation.x = x;
        assert_eq!((game.run(1), game.get::<Transform>(thief).translation.x), (vec![], x));
    }
    game.0.insert_resource(Steps(1));
    assert_eq!(names(&game.run(2)).iter().filter(|&&name| name == "damaged").count(), 1);
    assert_eq!((game.body(thief).position().x.floor(), game.perception().world().tick()), (22, 4));
}

#[test]
fn a_task_pool_and_a_subscription_change_only_the_messages_and_outlast_a_replaced_world() {
    use bevy_tasks::{ComputeTaskPool, TaskPoolBuilder};
    use earwitness::{EventKind, Subscription};

    ComputeTaskPool::get_or_init(|| TaskPoolBuilder::new().num_threads(3).build());
    let lean = plain().on_task_pool().subscribed_to(Subscription::of(&[EventKind::State]));
    let [whole, lean] = [plain(), lean].map(|plugin| {
        let mut game = Game::with(plugin);
        let world = game.perception().world().clone();
        game.perception().replace(world);
        (0..200).for_each(|n| _ = game.spawn(n as f32 / 10.0, Listener::new("exact")));
        let thief = game.spawn(5.0, NoiseMaker::new("clank", 0.5));
        (0..60).for_each(|_| game.say(MakeNoise::new("clank").by(thief)));
        let events = names(&game.run(6));
        let perception = game.perception();
        (events, perception.world().checksum(), perception.world().workers().map(|it| it.count()))
    });
    assert_eq!((lean.1, lean.2), (whole.1, Some(3)));
    assert_eq!(lean.0, ["state"; 200]);
    assert!(whole.0.len() > 12_000);
}
