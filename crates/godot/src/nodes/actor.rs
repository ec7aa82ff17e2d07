//! An actor, and all that an NPC shares with one.

use earwitness::feedback::SurfaceWarning;
use earwitness_adapter::dynamic::views;
use godot::prelude::*;

use crate::description::{Actor, Description};
use crate::session::{self, mover};
use crate::space::{Placed, SceneVector};
use crate::{registry, space};

macro_rules! actor_class {
    (
        $(#[doc = $help:tt])* $Class:ident, $Base:ident, $Interface:ident, $Vector:ident,
        fields: { $($fields:tt)* } items: { $($items:tt)* }
    ) => {
        $(#[doc = $help])*
        #[derive(GodotClass)]
        #[class(init, tool, base = $Base)]
        pub(crate) struct $Class {
            /// What saved games and replays call it. By default, its path from the world's parent. If the tuning file has an actor of this name, the node takes that actor's place and settings.
            #[export]
            actor_name: GString,
            $($fields)*
            /// Its side: any name. By default `npc` for an NPC, and otherwise `player`. Different sides are hostile unless the tuning says otherwise.
            #[export]
            #[export_group(name = "Body")]
            faction: StringName,
            /// How it holds itself, which changes how loud and how visible it is.
            #[var(hint = ENUM_SUGGESTION, hint_string = "standing,crouching,prone", usage_flags = [DEFAULT])]
            #[init(val = "standing".into())]
            stance: StringName,
            /// What it wears, such as `soft_boots`, `armour` or `camouflage`: up to 8 things.
            #[export]
            equipment: PackedStringArray,
            /// The keys that it carries: up to 8. Each is a door's `key`, or else its name.
            #[export]
            keys: PackedStringArray,
            /// The side that it is dressed as, such as `npc`. Whoever sees that change is not fooled.
            #[export]
            disguise: StringName,
            /// The radius of its body, for attacks. It is read when it spawns.
            #[export(range = (0.0, 2.0, 0.01, or_greater, suffix = "m"))]
            #[init(val = 0.3)]
            radius: f64,
            /// How many distractions it can throw. The world counts them down.
            #[export]
            charges: u32,
            /// False while it is stunned or dead. Allies who see that happen, or find it, raise the alarm.
            #[export]
            #[init(val = true)]
            has_senses: bool,
            /// The sound of a step. With none it walks in silence. Steps come from how far the node moves, and are louder at speed.
            #[export]
            #[export_group(name = "Footsteps")]
            #[init(val = "footstep".into())]
            footstep: StringName,
            /// The distance between steps.
            #[export(range = (0.1, 3.0, 0.01, or_greater, suffix = "m"))]
            #[init(val = 0.75)]
            stride: f64,
            /// False while it jumps or falls. In the air it makes no footsteps.
            #[export]
            #[init(val = true)]
            on_ground: bool,
            /// The material under it, in place of the level's.
            #[export]
            #[export_group(name = "Overrides")]
            surface_override: StringName,
            /// Its own speed in metres a second, in place of how far it moved: 0 on a platform. Give it for a body that is not moved in `_physics_process`. With -1 there is none.
            #[export(range = (-1.0, 10.0, 0.01, or_greater))]
            #[init(val = -1.0)]
            speed_override: f64,
            /// The light on it from 0 to 1, in place of the level's. With -1 there is none.
            #[export(range = (-1.0, 1.0, 0.01))]
            #[init(val = -1.0)]
            light_override: f64,
            /// The share of it that is hidden, from 0 to 1, as by smoke.
            #[export(range = (0.0, 1.0, 0.01))]
            concealment: f64,
            base: Base<$Base>,
        }

        member!($Class, $Interface);

        #[godot_api]
        impl $Class {
            /// It made a noise, such as a footstep. This is the time to play the audio.
            #[signal]
            fn made_noise(sound: StringName, loudness: f64);

            /// An NPC's attack touched it.
            #[signal]
            fn was_hit(by: Option<Gd<Node>>);

            /// A searcher opened its hiding place.
            #[signal]
            fn was_found(by: Option<Gd<Node>>);

            $($items)*

            /// Makes a noise where it stands, such as `landing`, `roll` or `voice`. `scale` is one more factor on its loudness.
            #[func]
            fn make_noise(&self, sound: StringName, #[opt(default = 1.0)] scale: f64) {
                let origin = self.base().get_global_position();
                self.give("emit", &arguments! { sound: sound, owner: self.node(), origin: origin, scale: scale });
            }

            /// Makes a noise somewhere else, as a lure, and spends one of its [member charges].
            #[func]
            fn throw_distraction(&self, sound: StringName, at: $Vector) {
                self.give("emit", &arguments! { sound: sound, owner: self.node(), origin: at, cost: 1 });
            }

            /// Says that it was hurt, by an actor, by any other node such as a bullet, or with null by nothing. Health is the game's business: to the world, damage is evidence, and a counter to an attack.
            #[func]
            fn take_damage(&self, attacker: Option<Gd<Node>>) {
                let mut blow = arguments! { target: self.node() };
                match attacker.filter(|it| it.is_inside_tree()) {
                    Some(actor) if crate::registry::member_at_or_under(&actor).is_some() => blow.set("attacker", &actor),
                    thing => blow.set("from", &thing.map(|thing| thing.get("global_position")).unwrap_or_default()),
                }
                self.give("damage", &blow);
            }

            /// Puts it somewhere, with the body that it is part of. Setting its position would be a very fast run, with footsteps.
            #[func(gd_self)]
            fn teleport(this: Gd<Self>, to: $Vector) {
                let described = this.bind().actor();
                crate::nodes::actor::teleport(this.upcast(), &described, to.widened());
            }

            /// Opens or shuts a door, as itself. Opening a locked one takes its key. The door's `moved` signal says when it has.
            #[func]
            fn use_door(&self, door: Gd<Node>, open: bool) {
                self.give("use_door", &arguments! { actor: self.node(), door: door, open: open });
            }

            /// Gets into a hiding place, until it moves or is found. With null it comes out.
            #[func]
            fn hide_in(&self, place: Option<Gd<Node>>) {
                self.give("hide", &arguments! { actor: self.node(), place: place });
            }

            /// Whether it has spawned. That is on the first tick after it enters the tree.
            #[func]
            fn is_in_world(&self) -> bool {
                session::peek_actor(&self.node(), |_, _| Some(())).is_some()
            }

            /// The truth about it, as [method EarwitnessWorld3D.get_actor] gives. Its `light` is for a light gem.
            #[func]
            fn get_details(&self) -> VarDictionary {
                session::peek_actor(&self.node(), |running, body| Some(running.dictionary(&views::actor(body)))).unwrap_or_default()
            }

            /// Who would hear a step that it took here, at a speed in metres a second, or with -1 at its present one. `fill` is for a bar, and is 1 when `is_heard`. The other keys are `loudness`, `limit`, `listener`, `masking` and `masked_by`. It is empty if the actor has no footsteps. It costs about as much as a tick.
            #[func]
            fn get_noise_meter(&self, #[opt(default = -1.0)] speed: f64) -> VarDictionary {
                crate::nodes::actor::noise_meter(&self.node(), speed).unwrap_or_default()
            }

            /// The first ground on its way towards a point that is louder than the ground underfoot: `material`, `point`, `distance`, `loudness` and `underfoot`. It is empty if there is none.
            #[func]
            fn get_surface_ahead(&self, towards: $Vector) -> VarDictionary {
                crate::nodes::actor::surface_ahead(&self.node(), towards.widened()).unwrap_or_default()
            }

            fn node(&self) -> Gd<Node> {
                self.to_gd().upcast()
            }

            fn give(&self, command: &str, arguments: &VarDictionary) {
                session::give(&self.node(), command, arguments);
            }

            fn own_name(&self) -> String {
                self.actor_name.to_string()
            }

            fn description(&self) -> Description {
                Description::Actor(Box::new(self.actor()))
            }

            fn actor(&self) -> Actor {
                Actor {
                    faction: self.faction.clone(),
                    stance: self.stance.clone(),
                    equipment: self.equipment.clone(),
                    keys: self.keys.clone(),
                    disguise: self.disguise.clone(),
                    radius: self.radius,
                    charges: self.charges,
                    has_senses: self.has_senses,
                    footstep: self.footstep.clone(),
                    stride: self.stride,
                    pose: crate::description::PoseDetails {
                        on_ground: self.on_ground,
                        surface: self.surface_override.clone(),
                        speed: self.speed_override,
                        light: self.light_override,
                        concealment: self.concealment,
                    },
                    npc: self.npc(),
                }
            }
        }
    };
}

macro_rules! plain_actor {
    ($Class:ident, $Base:ident, $Interface:ident, $Vector:ident) => {
        actor_class! {
            /// Somebody that NPCs can see and hear, such as the player.
            ///
            /// Add it as a child of the body, at its feet. It makes footsteps as it moves, so move the body in `_physics_process`. It joins the nearest world, and leaves when it leaves the tree or its process mode is disabled. A change to a property reaches the world on the next tick.
            $Class, $Base, $Interface, $Vector,
            fields: {}
            items: {
                fn npc(&self) -> Option<crate::description::Npc> {
                    None
                }
            }
        }
    };
}

plain_actor!(EarwitnessActor2D, Node2D, INode2D, Vector2);
plain_actor!(EarwitnessActor3D, Node3D, INode3D, Vector3);

pub(super) fn teleport(node: Gd<Node>, described: &Actor, to: Vector3) {
    let placed = Placed::of(node.clone()).expect("an actor is a 2D or a 3D node");
    let mut moved = mover(&placed, described);
    moved.shift(to - placed.position());
    moved.node().reset_physics_interpolation();
    if let Some(world) = registry::world_of(&node) {
        world.dyn_bind().session().visit(|running| running.note_jump(node.instance_id()));
    }
}

pub(super) fn noise_meter(node: &Gd<Node>, speed: f64) -> Option<VarDictionary> {
    registry::world_of(node)?.dyn_bind().session().peek(|running| {
        let world = running.game.world();
        let body = world.actor(running.roster.link(node.instance_id())?.actor.as_ref()?.id)?;
        let speed = if speed < 0.0 { body.speed() } else { space::number(speed, "speed").ok()? };
        let meter = running.previewer.footstep(world, body.id(), body.position(), speed)?;
        Some(running.dictionary(&views::noise_meter(meter)))
    })
}

pub(super) fn surface_ahead(node: &Gd<Node>, towards: Vector3) -> Option<VarDictionary> {
    session::peek_actor(node, |running, body| {
        let warning = SurfaceWarning::ahead(
            running.game.world(),
            body.id(),
            running.units().to_world(towards).ok()?,
        )?;
        Some(running.dictionary(&views::surface_warning(warning)))
    })
}
