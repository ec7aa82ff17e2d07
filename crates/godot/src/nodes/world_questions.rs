//! The world node's methods that only ask.

macro_rules! world_questions {
    ($Class:ident, $Vector:ident) => {
        #[godot_api(secondary)]
        impl $Class {
            /// The tick that the next step runs, which is the number of steps so far.
            #[func(gd_self)]
            fn get_tick(this: Gd<Self>) -> u32 {
                Self::ask(&this, |running| {
                    Ok(running
                        .replica
                        .as_ref()
                        .map_or(running.game.world().tick(), earwitness::Replica::tick))
                })
            }

            /// Ticks in a second.
            #[func(gd_self)]
            fn get_tick_rate(this: Gd<Self>) -> u32 {
                Self::ask(&this, |running| Ok(running.game.world().tick_rate().per_second()))
            }

            /// Every actor: its node, or its name if it has none.
            #[func(gd_self)]
            fn get_actors(this: Gd<Self>) -> VarArray {
                Self::ask(&this, |running| {
                    Ok(running
                        .game
                        .world()
                        .actors()
                        .map(|actor| running.variant(&actor.id().into()))
                        .collect())
                })
            }

            /// The truth about an actor: `id`, `position`, `facing`, `speed`, `radius`, `profile`, `faction`, `squad`, `stance`, `equipment`, `keys`, `hiding_in`, `disguise`, `loads`, `eye_height`, `footsteps`, `charges`, `surface`, `light`, `concealment` and `has_senses`. It is empty if there is no such actor.
            #[func(gd_self)]
            fn get_actor(this: Gd<Self>, actor: Variant) -> VarDictionary {
                Self::record(&this, |running| {
                    Ok(running
                        .actor_in(&actor)
                        .and_then(|id| running.game.world().actor(id))
                        .map(views::actor))
                })
            }

            /// What an NPC knows: `profile`, `alert`, `alert_floor`, `belief`, `target`, `evidence`, `awareness`, `pan`, `state`, `state_since`, `state_until`, `intent`, `strike`, `patrol`, `search_target`, `searched` and `leash`. A piece of evidence has `point`, `uncertainty`, `confidence`, `sense`, `label` and more. A client has only `actor`, `alert`, `state` and `belief`. It is empty if there is no such NPC.
            #[func(gd_self)]
            fn get_mind(this: Gd<Self>, actor: Variant) -> VarDictionary {
                Self::record(&this, |running| {
                    Ok(running.actor_in(&actor).and_then(|id| match &running.replica {
                        Some(replica) => replica.mind(id).map(views::replica_mind),
                        None => running.game.world().mind(id).map(views::mind),
                    }))
                })
            }

            /// The `noises` that still sound, the `masking` among them, the `objects` that are out of place, and the `empty_posts`.
            #[func(gd_self)]
            fn get_surroundings(this: Gd<Self>) -> VarDictionary {
                Self::record(&this, |running| Ok(Some(views::surroundings(running.game.world()))))
            }

            /// The cue for a noise that still sounds, as in a loaded game. See [signal cue_raised].
            #[func(gd_self)]
            fn get_noise_cue(this: Gd<Self>, noise: i64) -> VarDictionary {
                Self::record(&this, |running| {
                    let world = running.game.world();
                    let noise = noise_with_id(world, NoiseId::new(noise.cast_unsigned()));
                    Ok(noise
                        .and_then(|noise| running.presentation().noise_cue(world, noise))
                        .map(views::cue))
                })
            }

            /// How two sides stand to each other: `hostile`, `neutral` or `allied`.
            #[func(gd_self)]
            fn get_relation(this: Gd<Self>, one: StringName, other: StringName) -> StringName {
                let [one, other] = [one, other].map(|side| FactionId::named(&side.to_string()));
                Self::ask(&this, |running| {
                    Ok(running.game.world().relation(one, other).name().into())
                })
            }

            /// One of the tuning file's `places`, or null.
            #[func(gd_self)]
            fn get_place(this: Gd<Self>, name: StringName) -> Variant {
                Self::ask(&this, |running| {
                    Ok(running
                        .variant(&running.tuning.places.get(&name.to_string()).copied().into()))
                })
            }

            /// The tuning file's table `game`, as TOML.
            #[func(gd_self)]
            fn get_game_settings(this: Gd<Self>) -> String {
                Self::ask(&this, |running| Ok(running.tuning.game.clone()))
            }

            /// What lies on a straight line: `sight` (the share of a target that shows, or null), `sight_stop`, `blocker`, `is_unobstructed`, `can_walk_straight` and `stop_short_of_walls`. In 3D, lift the points off the ground to ask about sight.
            #[func(gd_self)]
            fn get_line(this: Gd<Self>, from: $Vector, to: $Vector) -> VarDictionary {
                Self::between(&this, from, to, |level, from, to| Some(views::line(level, from, to)))
            }

            /// The way that a hunter would walk: `waypoints`, without the start, and `reaches_goal`. A shut door is a wall to it.
            #[func(gd_self)]
            fn get_route(this: Gd<Self>, from: $Vector, to: $Vector) -> VarDictionary {
                Self::between(&this, from, to, |level, from, to| {
                    Some(views::route(level, from, to))
                })
            }

            /// The way that a sound takes: `distance` with the loss of what it crosses, `straight`, `direction` from the listener, and `points`. It is empty if no sound gets there.
            #[func(gd_self)]
            fn get_sound_route(this: Gd<Self>, from: $Vector, to: $Vector) -> VarDictionary {
                Self::between(&this, from, to, |level, from, to| {
                    SoundRoute::between(level, from, to).map(views::sound_route)
                })
            }

            /// What is at a point: `contains`, `light`, `surface`, `ground_below`, `door`, and in a grid `cell`, with its `cell`, `centre`, `material` and `is_walkable`.
            #[func(gd_self)]
            fn get_spot(this: Gd<Self>, point: $Vector) -> VarDictionary {
                Self::between(&this, point, point, |level, point, _| {
                    Some(views::spot(level, point))
                })
            }

            /// The level's `bounds`, and how its `doors`, `pieces` and `lamps` stand now.
            #[func(gd_self)]
            fn get_level(this: Gd<Self>) -> VarDictionary {
                Self::record(&this, |running| Ok(Some(views::level(running.game.world().level()))))
            }

            /// How far a noise has travelled to each cell, for rings that bend round walls: `distances` row by row, `first`, `spacing` and `columns`. `noise` is the id of one that has just begun, or still sounds.
            #[func(gd_self)]
            fn get_sound_field(
                this: Gd<Self>,
                noise: i64,
                #[opt(default = 0)] floor: u32,
            ) -> VarDictionary {
                Self::record(&this, |running| {
                    let world = running.game.world();
                    let noise = noise_with_id(world, NoiseId::new(noise.cast_unsigned()));
                    let field = noise.and_then(|noise| {
                        SoundField::of(world.level(), noise, floor, &mut Acoustics::default())
                    });
                    Ok(field.map(views::sound_field))
                })
            }

            /// Cones, beliefs and attacks as shapes, to draw in your own style. Each has `role`, `actor`, `form`, `points`, `radius` and `strength`.
            #[func(gd_self)]
            fn get_shapes(this: Gd<Self>) -> Array<VarDictionary> {
                Self::ask(&this, |running| {
                    let mut shapes = Vec::new();
                    DebugDraw::default().world(running.game.world(), &mut shapes);
                    Ok(shapes
                        .iter()
                        .map(|shape| running.dictionary(&views::shape(shape)))
                        .collect())
                })
            }

            /// Tries out the next tick with one command, and changes nothing. It gives the `hearers` and `watchers` who would notice an actor, its `meter`, and all the `events`. Use it to show who would hear a lure. It costs about as much as a tick.
            #[func(gd_self)]
            fn preview(
                this: Gd<Self>,
                actor: Variant,
                command: StringName,
                arguments: AnyDictionary,
            ) -> VarDictionary {
                Self::record(&this, |running| {
                    let actor =
                        running.actor_in(&actor).ok_or_else(|| format!("{actor} is no actor"))?;
                    let command = running.command(&command.to_string(), &untyped(&arguments))?;
                    Ok(Some(views::preview(
                        running.previewer.preview(running.game.world(), &[command]),
                        actor,
                    )))
                })
            }

            fn record(
                this: &Gd<Self>,
                question: impl FnOnce(&mut Running) -> Result<Option<Field>, String>,
            ) -> VarDictionary {
                Self::ask(this, |running| {
                    question(running).map(|found| running.dictionary(&found.into()))
                })
            }

            fn between(
                this: &Gd<Self>,
                from: $Vector,
                to: $Vector,
                question: impl FnOnce(
                    &earwitness::Level,
                    earwitness::Vec3,
                    earwitness::Vec3,
                ) -> Option<Field>,
            ) -> VarDictionary {
                Self::record(this, |running| {
                    let units = running.units();
                    Ok(question(
                        running.game.world().level(),
                        units.to_world(from.widened())?,
                        units.to_world(to.widened())?,
                    ))
                })
            }
        }
    };
}
