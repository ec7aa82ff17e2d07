//! Keeping entities and actors in step.

use super::*;

#[test]
fn an_actor_leaves_however_its_entity_does_even_in_frames_with_no_tick() {
    let mut game = Game::plain();
    let all = [1.0, 2.0, 3.0].map(|x| game.spawn(x, Actor::default()));
    game.run(1);
    game.0.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(10)));
    game.0.world_mut().despawn(all[0]);
    game.0.world_mut().entity_mut(all[1]).remove::<Actor>();
    game.0.world_mut().entity_mut(all[2]).insert(Disabled);
    assert_eq!(game.run(9), []);
    let events = game.run(1);
    assert_eq!(names(&events), ["removed"; 3]);
    assert!(all.iter().all(|&entity| events.iter().any(|it| it.actor == Some(entity))));
    assert_eq!(game.perception().world().actors().len(), 0);
}

#[test]
fn a_grenade_is_heard_as_it_is_despawned_and_its_id_is_free_at_once() {
    let mut game = Game::plain();
    let guard = game.spawn(0.0, Listener::new("exact"));
    let grenade = game.spawn(9.0, Actor::named("grenade"));
    game.run(1);
    game.say(MakeNoise::new("clank").by(grenade));
    game.0.world_mut().despawn(grenade);
    let next = game.spawn(-20.0, Actor::named("grenade"));
    let events = game.run(1);
    assert_eq!(names(&events), ["removed", "spawned", "noise", "heard"]);
    assert_eq!((events[0].actor, events[1].actor), (Some(grenade), Some(next)));
    game.run(4);
    assert_eq!(game.get::<Mind>(guard).belief, Some(ground(9.0, 0.0)));
    assert_eq!(game.body(next).position().x, (-20).into());
}

#[test]
fn a_killing_blow_is_told_of_as_its_target_is_despawned() {
    let mut game = Game::plain();
    let guard = game.spawn(0.0, Listener::new("exact"));
    game.run(1);
    game.say(Hurt::new(guard));
    game.0.world_mut().despawn(guard);
    let events = game.run(1);
    assert_eq!((names(&events), events[1].target), (vec!["removed", "damaged"], Some(guard)));
}

#[test]
fn changes_to_components_reach_the_world() {
    let mut game = Game::plain();
    let thief = game.spawn(0.0, Actor::default());
    game.run(1);
    game.0.world_mut().entity_mut(thief).insert(NoiseMaker::new("clank", 1.0).with_charges(2));
    game.edit::<Transform>(thief).translation.x = 1.0;
    let mut actor = game.edit::<Actor>(thief);
    actor.stance = StanceId::PRONE;
    actor.light = Some(0.25);
    actor.equipment.push(EquipmentId::named("armour"));
    game.say(MakeNoise::distraction("clank", thief, ground(5.0, 0.0)));
    assert_eq!(names(&game.run(2)), ["noise", "noise"]);
    let body = game.body(thief);
    assert_eq!(
        (body.stance(), body.equipment().len(), body.light()),
        (StanceId::PRONE, 1, Scalar::ratio(1, 4))
    );
    assert_eq!((body.charges(), game.get::<NoiseMaker>(thief).charges), (1, 1));

    let mut listener = Listener::new("guard");
    listener.has_senses = false;
    game.0.world_mut().entity_mut(thief).insert(listener);
    game.run(1);
    let body = game.body(thief);
    assert_eq!(
        (body.profile(), body.faction(), body.has_senses()),
        (Some(ProfileId::named("guard")), FactionId::NPC, false)
    );
    assert_eq!(game.get::<Mind>(thief).state, Some(State::Idle));
    game.0.world_mut().entity_mut(thief).remove::<Listener>();
    game.run(1);
    assert_eq!((game.body(thief).profile(), game.get::<Mind>(thief)), (None, &Mind::default()));
}

#[test]
fn a_hunter_under_a_parent_walks_and_turns_in_either_space() {
    let cases = [
        (Space::default(), Quat::from_rotation_y(1.0), Vec3::NEG_Z, Vec3::new(6.0, 0.0, 8.0)),
        (Space::in_2d(16.0), Quat::from_rotation_z(1.0), Vec3::X, Vec3::new(96.0, -128.0, 0.0)),
    ];
    for (space, rotation, front, noise) in cases {
        let mut game = Game::with(plain().in_space(space));
        let frame = Transform::from_rotation(rotation).with_scale(Vec3::splat(2.0));
        let parent = game.0.world_mut().spawn(frame).id();
        let guard = game.spawn(0.0, (Listener::new("exact"), ChildOf(parent)));
        game.say(MakeNoise::new("clank").at(noise));
        game.run(25);
        let placed = frame * *game.get::<Transform>(guard);
        let body = game.body(guard).position();
        assert!(
            body.x > 2.into() && ((body.z / body.x).to_f32() - 8.0 / 6.0).abs() < 1e-4,
            "{body}"
        );
        assert!(placed.translation.abs_diff_eq(space.to_game(body), 1e-3), "{placed:?}");
        assert!((placed.rotation * front).abs_diff_eq(noise.normalize(), 1e-4), "{placed:?}");
        assert_eq!(game.get::<Mind>(guard).belief, Some(noise));
    }
}

#[test]
fn a_sprite_keeps_its_layer_and_its_rotation() {
    let mut game = Game::with(plain().in_space(Space::in_2d(16.0)));
    let guard = game.spawn(0.0, (Listener::new("exact"), Actor::default().facing(Vec3::X)));
    game.edit::<Transform>(guard).translation.z = 5.0;
    game.say(MakeNoise::new("clank").at(Vec3::new(0.0, 160.0, 0.0)));
    game.run(25);
    let Transform { translation, rotation, .. } = *game.get(guard);
    assert_eq!((translation.y > 16.0, translation.z, rotation), (true, 5.0, Quat::IDENTITY));
    assert_eq!(game.get::<Actor>(guard).facing, Some(Vec3::Y));
}

#[test]
fn a_teleport_is_silent_and_the_players_own_transform_is_left_alone() {
    let mut game = Game::plain();
    let thief = game.spawn(0.0, NoiseMaker::default());
    game.run(1);
    let id = game.body(thief).id();
    game.edit::<Transform>(thief).translation.x = 30.0;
    game.perception().give(Command::teleport(id, earwitness::Vec3::ground(40, 0)));
    assert_eq!((game.run(2), game.get::<Transform>(thief).translation.x), (vec![], 40.0));

    let tilted = Transform::from_xyz(40.1, 0.3, 0.0).looking_to(Vec3::new(0.3, -0.5, 0.7), Vec3::Y);
    *game.edit(thief) = tilted;
    game.run(2);
    assert_eq!(*game.get::<Transform>(thief), tilted);
}

#[test]
fn mistakes_cost_only_the_entity_that_has_them_and_can_be_mended() {
    let mut game = Game::plain();
    let typo = game.spawn(0.0, Listener::new("gaurd"));
    let lost = game.spawn(f32::NAN, Actor::default());
    let twins = [1.0, 2.0].map(|x| game.spawn(x, Actor::named("twin")));
    game.say(MakeNoise::new("clank").at(Vec3::INFINITY));
    let events = game.run(5);
    let refused = events.iter().find(|it| it.actor == Some(typo)).unwrap().event;
    assert!(matches!(refused, Event::Rejected { reason: Rejection::UnknownProfile, .. }));
    assert_eq!((events.len(), game.perception().world().actors().len()), (2, 1));

    *game.edit(typo) = Listener::new("exact");
    game.edit::<Transform>(lost).translation.x = 9.0;
    game.0.world_mut().despawn(twins[0]);
    game.run(1);
    assert_eq!([typo, lost, twins[1]].map(|it| game.body(it).position().x.floor()), [0, 9, 2]);
}

#[test]
fn a_guard_turned_by_the_game_spots_and_chases_and_its_mind_changes_only_then() {
    let mut game = Game::plain();
    let guard = game.spawn(0.0, Listener::new("guard"));
    let thief = game.spawn(8.0, Actor::default());
    game.run(2);
    let changed =
        |game: &Game| game.0.world().entity(guard).get_ref::<Mind>().unwrap().last_changed();
    let before = changed(&game);
    assert_eq!((game.run(20), changed(&game)), (vec![], before));

    game.edit::<Transform>(guard).look_to(Vec3::X, Vec3::Y);
    game.run(25);
    let Mind { alert, target, destination, speed, facing, .. } = *game.get(guard);
    assert_eq!(
        (alert, target, speed, facing),
        (earwitness::Alert::Alert, Some(thief), 3.0, Vec3::X)
    );
    assert_eq!(destination, Some(ground(8.0, 0.0)));
    game.0.world_mut().despawn(thief);
    let lost = game.run(1).into_iter().find(|it| it.event.name() == "lost_sight").unwrap();
    assert_eq!(lost.target, Some(thief));
}

#[test]
fn own_speed_surface_and_ground_decide_the_footsteps() {
    let mut game = Game::plain();
    let thief = game.spawn(0.0, NoiseMaker::new("clank", 1.0));
    game.edit::<Actor>(thief).speed = Some(2.0);
    game.edit::<NoiseMaker>(thief).surface = Some(earwitness::MaterialId::WALL);
    let on_wall = |it: &&PerceptionEvent| matches!(it.event, Event::Noise { noise, .. } if noise.material == earwitness::MaterialId::WALL);
    assert_eq!(game.run(20).iter().filter(on_wall).count(), 4, "2 s on a treadmill");
    game.edit::<NoiseMaker>(thief).on_ground = false;
    assert_eq!(game.run(20), []);
}

#[test]
fn a_listener_takes_up_a_new_patrol_and_squad() {
    let mut game = Game::plain();
    let guard = game.spawn(0.0, Listener::new("exact"));
    game.run(1);
    *game.edit(guard) = Listener::new("exact").on_patrol("round").in_squad("red");
    game.run(30);
    assert_eq!(game.body(guard).squad(), earwitness::SquadId::named("red"));
    assert!(game.get::<Transform>(guard).translation.x > 2.0);
}

#[test]
fn a_rejected_pose_does_not_drag_the_entity_back() {
    let mut game = Game::plain();
    let thief = game.spawn(0.0, NoiseMaker::default());
    game.run(1);
    game.edit::<Actor>(thief).light = Some(1.5);
    game.edit::<NoiseMaker>(thief).surface = Some(earwitness::MaterialId::named("lava"));
    game.edit::<Transform>(thief).translation.x = 0.5;
    assert_eq!(
        (names(&game.run(1)), game.get::<Transform>(thief).translation.x),
        (vec!["rejected"], 0.5)
    );
    game.edit::<NoiseMaker>(thief).surface = None;
    game.edit::<Transform>(thief).translation.x = 0.25;
    assert_eq!((game.run(1), game.body(thief).position().x), (vec![], Scalar::ratio(1, 4)));
}

#[test]
fn a_refused_spawn_tries_again_but_a_removed_actor_stays_out() {
    let mut game = Game::plain();
    let far = game.spawn(2e6, Actor::named("far"));
    assert_eq!(names(&game.run(3)), ["rejected"]);
    game.edit::<Transform>(far).translation.x = 1.0;
    assert_eq!(names(&game.run(1)), ["spawned"]);
    game.perception().give(Command::remove(ActorId::named("far")));
    game.run(1);
    game.edit::<Actor>(far).concealment = 0.5;
    assert_eq!(game.run(2), []);
}

#[test]
fn a_hunter_under_a_parent_of_no_size_keeps_a_finite_transform() {
    let mut game = Game::plain();
    let parent = game.0.world_mut().spawn(Transform::from_scale(Vec3::ZERO)).id();
    let guard = game.spawn(0.0, (Listener::new("exact").on_patrol("round"), ChildOf(parent)));
    game.run(30);
    assert!(game.get::<Transform>(guard).is_finite() && game.body(guard).position().x > 2.into());
}

#[derive(Component, Clone)]
struct Asleep;

/// A guard and a prop, under two ancestors that `hide` is put on.
fn assert_hidden_ancestors_still_place(mut game: Game, hide: impl Component + Clone) {
    let ship = game.spawn(100.0, hide.clone());
    let deck = game.spawn(10.0, ChildOf(ship));
    let guard = game.spawn(1.0, (Listener::new("exact"), ChildOf(deck)));
    game.run(1);
    game.0.world_mut().entity_mut(deck).insert(hide.clone());
    game.run(1);
    assert_eq!(game.body(guard).position(), earwitness::Vec3::ground(111, 0));

    let crane = game.spawn(115.0, hide);
    let hook = game.spawn(5.0, ChildOf(crane));
    game.say(MakeNoise::new("clank").by(hook));
    game.run(25);
    assert_eq!(game.get::<Mind>(guard).belief, Some(ground(120.0, 0.0)));
    let walked = game.body(guard).position().x.to_f32() - 110.0;
    assert!(walked > 2.0 && (game.get::<Transform>(guard).translation.x - walked).abs() < 1e-3);
}

#[test]
fn a_disabled_ancestor_keeps_its_transform() {
    assert_hidden_ancestors_still_place(Game::plain(), Disabled);
}

#[test]
fn an_ancestor_with_the_games_own_disabling_component_keeps_its_transform() {
    let mut app = App::new();
    app.add_plugins(plain()).register_disabling_component::<Asleep>();
    assert_hidden_ancestors_still_place(Game::in_app(app), Asleep);
}

#[test]
fn a_disguise_and_a_torch_follow_the_component() {
    let text = "tick_rate = 10\nlevel.lamps.torch.at = [0, 0]";
    let tuning = Tuning::from_source("", text, &Overrides::default()).unwrap();
    let mut game = Game::with(EarwitnessPlugin::new(tuning).unwrap());
    let torch = earwitness::LampId::named("torch");
    let mut spy = Actor::default();
    spy.lamp = Some(torch);
    let spy = game.spawn(3.0, spy);
    assert_eq!(names(&game.run(1)), ["spawned", "carrying"]);
    game.edit::<Actor>(spy).disguise = Some(FactionId::NPC);
    game.edit::<Actor>(spy).lamp = None;
    game.edit::<Transform>(spy).translation.x = 5.0;
    assert_eq!(names(&game.run(1)), ["carrying"]);
    assert_eq!(game.body(spy).disguise(), Some(FactionId::NPC));
    assert_eq!(game.perception().world().level().lamp_pose(torch).unwrap().at.x, 3.into());
}
