//! An actor with a mind.

use earwitness::{ActorView, Alert, Evidence, Intent, State};
use earwitness_adapter::dynamic::views;
use godot::prelude::*;

use super::places::{EarwitnessPatrol2D, EarwitnessPatrol3D};
use super::unless_freed;
use crate::description::{Actor, Description, Movement, Npc};
use crate::registry;
use crate::resources::EarwitnessProfile;
use crate::session::{self, Running};
use crate::space::{SceneVector, direction, number};

macro_rules! npc {
    ($Class:ident, $Base:ident, $Interface:ident, $Vector:ident, $Patrol:ident) => {
        actor_class! {
            /// An NPC, which hears, sees, remembers and acts on what it believes.
            ///
            /// Its feet are at the node, and it faces along +X in 2D and along -Z in 3D. If its profile has a hunter, as `guard` does, it walks its patrol, investigates and searches by itself: see [member movement]. For your own behaviour, switch the profile's hunter off and read [method get_belief]. Act on that and not on where the player is, and the NPC can be fooled.
            ///
            /// Words such as states and alert levels are those of the manual. It has all that an actor has.
            $Class, $Base, $Interface, $Vector,
            fields: {
                /// Its senses and behaviour: a built-in profile, or one in the world's tuning file or `profiles`. Its memory carries over a change.
                #[var(hint = ENUM_SUGGESTION, hint_string = "guard,soldier,civilian,blind_hunter,camera,dog", usage_flags = [DEFAULT])]
                #[init(val = "guard".into())]
                profile_name: StringName,
                /// A profile of its own, in place of [member profile_name].
                #[export]
                #[var(set)]
                profile: Option<Gd<EarwitnessProfile>>,
                /// Who moves a hunter. With Moves Itself or Moves Parent the world does, along its own routes and with no physics. With Moved By Game your script does, with its own body and navigation: see [method get_destination].
                #[var(hint = ENUM, hint_string = "Moves Itself,Moves Parent,Moved By Game", usage_flags = [DEFAULT])]
                movement: Movement,
                /// Whether the world turns the node that it moves. Switch it off for a sprite that must not rotate, and read [method get_facing].
                #[export]
                #[init(val = true)]
                rotates: bool,
                /// The round that it walks while idle. With none, its post is where it starts.
                #[export]
                #[var(get)]
                patrol: Option<Gd<$Patrol>>,
                /// A patrol of the tuning file, if [member patrol] is empty.
                #[export]
                patrol_name: StringName,
                /// Whom it shares evidence with: any name. By default, its allies who are in no other squad.
                #[export]
                squad: StringName,
                /// Whether the world writes down its reasons, for [method get_explanation]. That is slow.
                #[export]
                explained: bool,
            }
            items: {
                /// A [member movement]: the world moves this node.
                #[constant]
                const MOVES_ITSELF: i64 = Movement::MovesItself as i64;
                /// A [member movement]: the world moves this node's parent.
                #[constant]
                const MOVES_PARENT: i64 = Movement::MovesParent as i64;
                /// A [member movement]: a script moves the body.
                #[constant]
                const MOVED_BY_GAME: i64 = Movement::MovedByGame as i64;

                /// It heard a noise, which seemed to be at `point`.
                #[signal]
                fn heard(sound: StringName, point: $Vector);

                /// Its awareness of somebody is half full.
                #[signal]
                fn glimpsed(target: Option<Gd<Node>>);

                /// Its awareness of somebody is full.
                #[signal]
                fn spotted(target: Option<Gd<Node>>);

                /// It no longer sees somebody whom it had spotted.
                #[signal]
                fn lost_sight(target: Option<Gd<Node>>);

                /// See [method get_alert].
                #[signal]
                fn alert_changed(alert: StringName);

                /// See [method get_state]. This is the time to start an animation.
                #[signal]
                fn state_changed(state: StringName);

                /// It began an attack on a point.
                #[signal]
                fn attacked(point: $Vector);

                /// Its attack touched somebody.
                #[signal]
                fn hit(target: Option<Gd<Node>>);

                /// It took damage while it was off guard.
                #[signal]
                fn countered(by: Option<Gd<Node>>);

                /// It made a choice, such as `open_door`, `challenge` or `stand_down`. This is the time for a line of speech.
                #[signal]
                fn decided(decision: StringName, point: $Vector);

                /// It saw a `takedown`, a `body`, an `empty_post`, a `lamp_out` or an enemy's `beam`.
                #[signal]
                fn discovered(sense: StringName, point: $Vector);

                /// It saw through a disguise.
                #[signal]
                fn unmasked(target: Option<Gd<Node>>, giveaway: StringName);

                #[func]
                fn set_profile(&mut self, profile: Option<Gd<EarwitnessProfile>>) {
                    self.profile = profile;
                    if self.base().is_inside_tree() {
                        registry::note_edit();
                    }
                }

                #[func]
                fn get_patrol(&self) -> Option<Gd<$Patrol>> {
                    unless_freed(self.patrol.as_ref())
                }

                /// What a hunter is doing: `idle`, `noticed`, `investigating`, `locked`, `attacking`, `searching`, `cleared`, `returning`, `watching`, `pursuing`, `covering`, `fleeing` or `fetching`. Any other NPC is always `idle`.
                #[func]
                fn get_state(&self) -> StringName {
                    shown(&self.node()).state.unwrap_or_default().name().into()
                }

                /// How alarmed it is: `free`, `disturbed`, `light_alert`, `alert`, `uber_alert` or `danger`.
                #[func]
                fn get_alert(&self) -> StringName {
                    shown(&self.node()).alert.name().into()
                }

                /// Whether it holds any evidence. A faint belief outlasts a hunter's interest in it.
                #[func]
                fn has_belief(&self) -> bool {
                    shown(&self.node()).belief.is_some()
                }

                /// Where it thinks something happened, or its own position if it has no belief.
                #[func]
                fn get_belief(&self) -> $Vector {
                    self.point(shown(&self.node()).belief.map(|belief| belief.point))
                }

                /// Whom it has spotted and is still following, or null.
                #[func]
                fn get_target(&self) -> Option<Gd<Node>> {
                    session::peek_actor(&self.node(), |running, body| running.roster.node_of(body.mind()?.target()?))
                }

                /// How full its meter for somebody is, from 0 to 1.
                #[func]
                fn get_awareness_of(&self, target: Gd<Node>) -> f64 {
                    let meter = ask_about(&self.node(), &target, |_, body, target| Some(body.mind()?.awareness_of(target.id()).meter));
                    meter.unwrap_or_default().to_f64()
                }

                /// All that it knows, as [method EarwitnessWorld3D.get_mind] gives.
                #[func]
                fn get_mind(&self) -> VarDictionary {
                    session::peek_actor(&self.node(), |running, body| Some(running.dictionary(&views::mind(body.mind()?)))).unwrap_or_default()
                }

                /// The way that it faces in the world: 1 long, or zero if it sees all round.
                #[func]
                fn get_facing(&self) -> $Vector {
                    $Vector::narrowed(session::peek_actor(&self.node(), |_, body| Some(direction(body.facing()))).unwrap_or_default())
                }

                /// Whether a hunter wants to go anywhere.
                #[func]
                fn has_destination(&self) -> bool {
                    intent(&self.node()).destination.is_some()
                }

                /// Where a hunter wants to go, or else its own position. With Moved By Game, give this to your navigation agent, and move the body at [method get_desired_speed]. It is there within 0.25 m, and it opens the doors on its way itself.
                #[func]
                fn get_destination(&self) -> $Vector {
                    self.point(intent(&self.node()).destination)
                }

                /// How fast a hunter wants to go, in the scene's units a second.
                #[func]
                fn get_desired_speed(&self) -> f64 {
                    let speed = intent(&self.node()).speed.to_f64();
                    session::peek(&self.node(), |running, _| Some(speed * running.units().per_metre())).unwrap_or_default()
                }

                /// The way that a hunter wants to face on the next tick, within its turn rate: 1 long, or zero for any. With Moved By Game, turn the body to it.
                #[func]
                fn get_desired_facing(&self) -> $Vector {
                    $Vector::narrowed(direction(intent(&self.node()).facing))
                }

                /// Gives it evidence outright, as from a script or a tripwire.
                #[func]
                fn trigger(&self, point: $Vector, #[opt(default = "alert")] alert: StringName) {
                    self.give("trigger", &arguments! { actor: self.node(), point: point, alert: alert });
                }

                /// Sets its alert level, up or down.
                #[func]
                fn set_alert(&self, alert: StringName) {
                    self.give("set_alert", &arguments! { actor: self.node(), alert: alert });
                }

                /// Makes it forget all its evidence.
                #[func]
                fn forget_all(&self) {
                    self.give("forget_all", &arguments! { actor: self.node() });
                }

                /// Says that it searched for its belief and found nothing. This is for your own behaviour.
                #[func]
                fn report_searched(&self) {
                    self.give("searched", &arguments! { actor: self.node() });
                }

                /// What it would make of somebody who stood at a point. `product` is how fast its meter would fill, from `nearness`, `centrality`, `light`, `movement`, `stance` and `exposure`; `is_instant` is whether at once. It is empty if they would not be seen.
                #[func]
                fn would_see(&self, target: Gd<Node>, at: $Vector) -> VarDictionary {
                    let view = ask_about(&self.node(), &target, |running, body, target| {
                        let view = body.would_see(target, running.units().to_world(at.widened()).ok()?)?;
                        Some(running.dictionary(&views::visibility(view)))
                    });
                    view.unwrap_or_default()
                }

                /// Whether somebody's disguise would fool it at a point: `fooled`, or else what gives it away, such as `close` or `running`. It is empty if there is no disguise.
                #[func]
                fn judge_disguise(&self, target: Gd<Node>, at: $Vector) -> StringName {
                    let judged = ask_about(&self.node(), &target, |running, body, target| {
                        body.judge_disguise(target, running.units().to_world(at.widened()).ok()?)
                    });
                    judged.map_or("", |judged| judged.err().map_or("fooled", |giveaway| giveaway.name())).into()
                }

                /// Whether its attack, from lock until it ends, would hit a body that stayed at a point. `radius` is in metres.
                #[func]
                fn would_hit(&self, at: $Vector, #[opt(default = 0.3)] radius: f64) -> bool {
                    let would_hit = session::peek_actor(&self.node(), |running, body| {
                        Some(body.mind()?.would_hit(running.units().to_world(at.widened()).ok()?, number(radius, "radius").ok()?))
                    });
                    would_hit.unwrap_or_default()
                }

                /// Why it did or did not perceive each thing in the last `seconds`, in English. It is empty unless [member explained] is on.
                #[func]
                fn get_explanation(&self, #[opt(default = 2.0)] seconds: f64) -> String {
                    let text = session::peek_actor(&self.node(), |running, body| running.game.explanation(body.id(), number(seconds, "seconds").ok()?));
                    text.unwrap_or_default()
                }

                fn point(&self, point: Option<earwitness::Vec3>) -> $Vector {
                    let in_scene = session::peek(&self.node(), |running, _| Some(running.units().to_scene(point?)));
                    in_scene.map_or_else(|| self.base().get_global_position(), $Vector::narrowed)
                }

                fn npc(&self) -> Option<Npc> {
                    Some(Npc {
                        profile_name: self.profile_name.clone(),
                        profile: self.profile.clone(),
                        squad: self.squad.clone(),
                        patrol: self.get_patrol().map(|patrol| patrol.instance_id()),
                        patrol_name: self.patrol_name.clone(),
                        movement: self.movement,
                        rotates: self.rotates,
                        is_explained: self.explained,
                    })
                }
            }
        }
    };
}

npc!(EarwitnessNpc2D, Node2D, INode2D, Vector2, EarwitnessPatrol2D);
npc!(EarwitnessNpc3D, Node3D, INode3D, Vector3, EarwitnessPatrol3D);

/// What a client knows of an NPC too.
#[derive(Default)]
struct Shown {
    alert: Alert,
    state: Option<State>,
    belief: Option<Evidence>,
}

fn shown(node: &Gd<Node>) -> Shown {
    let shown = session::peek(node, |running, link| {
        let actor = link.actor.as_ref()?.id;
        match &running.replica {
            Some(replica) => replica.mind(actor).map(|it| Shown {
                alert: it.alert,
                state: it.state,
                belief: it.belief,
            }),
            None => running.game.world().mind(actor).map(|it| Shown {
                alert: it.alert(),
                state: it.state(),
                belief: it.belief(),
            }),
        }
    });
    shown.unwrap_or_default()
}

fn intent(node: &Gd<Node>) -> Intent {
    session::peek_actor(node, |_, body| Some(body.mind()?.intent())).unwrap_or_default()
}

fn ask_about<T>(
    node: &Gd<Node>,
    target: &Gd<Node>,
    question: impl FnOnce(&Running, ActorView<'_>, ActorView<'_>) -> Option<T>,
) -> Option<T> {
    session::peek_actor(node, |running, body| {
        question(
            running,
            body,
            running.game.world().actor(running.actor_in(&target.to_variant())?)?,
        )
    })
}
