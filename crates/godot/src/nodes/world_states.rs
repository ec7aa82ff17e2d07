//! The world node's methods for rollback, saved games and servers.

macro_rules! world_states {
    ($Class:ident) => {
        #[godot_api(secondary)]
        impl $Class {
            /// Keeps the world as it is after the last tick.
            #[func(gd_self)]
            fn take_snapshot(this: Gd<Self>) -> Gd<EarwitnessSnapshot> {
                let snapshot = EarwitnessSnapshot::new_gd();
                Self::fill_snapshot(this, snapshot.clone());
                snapshot
            }

            /// The same into a snapshot that you have, whose memory it reuses.
            #[func(gd_self)]
            fn fill_snapshot(this: Gd<Self>, mut snapshot: Gd<EarwitnessSnapshot>) {
                session::run(&Self::world(&this), |running| {
                    running.take_snapshot(&mut snapshot.bind_mut().kept)
                });
            }

            /// Goes back to a snapshot, and drops the waiting commands. Actors, doors and lamps take their places and properties from it. A node that it lacks spawns on the next tick.
            #[func(gd_self)]
            fn restore(this: Gd<Self>, snapshot: Gd<EarwitnessSnapshot>) -> bool {
                Self::ask(&this, |running| {
                    running
                        .restore(snapshot.bind().kept.as_ref().ok_or("the snapshot is empty")?)
                        .map(|()| true)
                })
            }

            /// A hash of the whole state, cheap enough for every tick. Peers in step have the same one, on every platform.
            #[func(gd_self)]
            fn get_hash(this: Gd<Self>) -> i64 {
                Self::ask(&this, |running| Ok(running.game.world().hash().cast_signed()))
            }

            /// The checksum that `earwitness run` and `earwitness replay` print. It reads the whole world.
            #[func(gd_self)]
            fn get_checksum(this: Gd<Self>) -> String {
                Self::ask(&this, |running| Ok(format!("{:016x}", running.game.world().checksum())))
            }

            /// A hash of the rules and the level, for peers to compare before they start.
            #[func(gd_self)]
            fn get_setup_checksum(this: Gd<Self>) -> i64 {
                Self::ask(&this, |running| Ok(running.game.world().setup_checksum().cast_signed()))
            }

            /// The first difference between the world and a snapshot, in English. It is empty if there is none.
            #[func(gd_self)]
            fn get_difference(this: Gd<Self>, snapshot: Gd<EarwitnessSnapshot>) -> String {
                Self::ask(&this, |running| {
                    let snapshot = snapshot.bind();
                    let other = snapshot.kept.as_ref().ok_or("the snapshot is empty")?;
                    Ok(earwitness::Difference::between(running.game.world(), other.game.world())
                        .map(|it| it.to_string())
                        .unwrap_or_default())
                })
            }

            /// All that has changed since the start, for a saved game.
            #[func(gd_self)]
            fn save_game(this: Gd<Self>) -> PackedByteArray {
                Self::ask(&this, |running| Ok(running.game.world().save().into()))
            }

            /// Loads a saved game. Actors, doors and lamps are matched by name, and take their places and properties from it. An actor that it lacks stays out, so free those for which `is_in_world` is false. One that has no node is there all the same, until a node of its name is added. With `allow_changes`, it also takes a game that was saved under other numbers or in a retouched level. It gives false, and logs why, if it refuses.
            #[func(gd_self)]
            fn load_game(
                this: Gd<Self>,
                saved: PackedByteArray,
                #[opt(default = true)] allow_changes: bool,
            ) -> bool {
                Self::ask(&this, |running| {
                    running.load(saved.as_slice(), allow_changes).map(|()| true)
                })
            }

            /// On a server, the last tick's events, for [method apply_broadcast]. Send one for every tick, in order. It holds every noise and sighting, so a client that reads it learns where other players are.
            #[func(gd_self)]
            fn get_broadcast(this: Gd<Self>) -> PackedByteArray {
                Self::ask(&this, |running| Ok(running.game.world().broadcast().into()))
            }

            /// On a server, every NPC's alert level, state and belief, for a client that joins late or missed a tick.
            #[func(gd_self)]
            fn get_briefing(this: Gd<Self>) -> PackedByteArray {
                Self::ask(&this, |running| Ok(running.game.world().briefing().into()))
            }

            /// On a client, with [member auto_step] off, takes a broadcast or a briefing. Nodes get the same signals, states and beliefs as the server's of their names. Positions are the game's to send. It gives `ERR_SKIP` if a briefing is needed, and `ERR_ALREADY_EXISTS` or `ERR_INVALID_DATA` for a message to drop.
            #[func(gd_self)]
            fn apply_broadcast(this: Gd<Self>, message: PackedByteArray) -> Error {
                session::with(&Self::world(&this), |running| {
                    Ok(running.apply_broadcast(message.as_slice()))
                })
                .unwrap_or(Error::FAILED)
            }
        }
    };
}
