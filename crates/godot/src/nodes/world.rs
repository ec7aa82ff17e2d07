//! The world node: its properties, its ticks and its commands.

use earwitness::feedback::{DebugDraw, SoundField};
use earwitness::{Acoustics, CommandKind, EventKind, FactionId, NoiseId};
use earwitness_adapter::dynamic::{Field, views};
use earwitness_adapter::{SoundRoute, noise_with_id};
use earwitness_text::{hint, quote};
use godot::classes::Engine;
use godot::global::Error;
use godot::prelude::*;

use super::ticker::{EarwitnessTicker, run_frame};
use crate::description::{Geometry, LevelOptions, WorldOptions};
use crate::registry::{self, WorldNode, WorldRef};
use crate::resources::{
    EarwitnessBake, EarwitnessMaterial, EarwitnessProfile, EarwitnessSnapshot, EarwitnessSound,
};
use crate::session::{self, Roster, Running, SharedSession};
use crate::setup::{self, Setup};
use crate::space::{SceneVector, Units};

macro_rules! world {
    ($(#[doc = $help:tt])* $Class:ident, $Base:ident, $Interface:ident, $Notification:ident, $Vector:ident, $mask_hint:ident, { $($level_fields:tt)* }) => {
        $(#[doc = $help])*
        ///
        /// It runs one tick in each physics frame, after other nodes. Actors, doors, lamps and the rest join the world that is nearest to them in the tree. Points are in the scene's global coordinates, and every other length is in metres.
        ///
        /// It starts when one of its methods needs it to, and reads the scene for good on its first tick. In a dictionary that it gives, an actor is its node, or its name if it has none.
        #[derive(GodotClass)]
        #[class(init, tool, base = $Base)]
        pub(crate) struct $Class {
            /// A tuning file or a scenario, so that the game and its tests share one set of numbers. If it has a level, the scene's is not used. With none, the rules are edition 2's, at the project's physics rate.
            #[export(file = "*.toml")]
            tuning_file: GString,
            /// Kinds of NPC, on top of the file's. List here any that the game brings in later, or its arrival starts a new replay file.
            #[export]
            profiles: Array<Option<Gd<EarwitnessProfile>>>,
            /// Sounds, likewise.
            #[export]
            sounds: Array<Option<Gd<EarwitnessSound>>>,
            /// Materials, on top of the file's and the built-in `floor` and `wall`.
            #[export]
            materials: Array<Option<Gd<EarwitnessMaterial>>>,
            /// The seed of every random draw. With 0 it is the file's.
            #[export]
            seed: i64,
            /// The level is what lies under this node, but for moving bodies, areas, and nodes with the metadata `earwitness_ignore`. The metadata `earwitness_material` says what a node and its descendants are made of. With no path, the level is an open plain.
            #[export]
            #[export_group(name = "Level")]
            #[init(val = "..".into())]
            level_root: NodePath,
            /// The physics layers whose colliders are part of the level.
            #[export($mask_hint)]
            #[init(val = u32::MAX)]
            collision_mask: u32,
            /// The light where no lamp shines. In the dark, NPCs are slow to see. At 1 it is the file's.
            #[export(range = (0.0, 1.0, 0.01))]
            #[init(val = 1.0)]
            ambient_light: f64,
            $($level_fields)*
            /// Whether it steps by itself. Switch it off for rollback, turns or a client, and call [method step].
            #[export]
            #[export_group(name = "Stepping")]
            #[init(val = true)]
            auto_step: bool,
            /// How many threads share a tick. More help with thousands of NPCs, and change no result.
            #[export(range = (1.0, 32.0))]
            #[init(val = 1)]
            threads: u32,
            /// How long a cue's ring shows.
            #[export(range = (0.1, 3.0, 0.01, or_greater, suffix = "s"))]
            #[export_group(name = "Cues")]
            #[init(val = 0.6)]
            ring_seconds: f64,
            /// The factor on every cue's haptic pulse. 0 turns them off.
            #[export(range = (0.0, 2.0, 0.01))]
            #[init(val = 1.0)]
            haptic_scale: f64,
            /// Whether it draws cones, noises, beliefs and attacks while the game runs.
            #[export]
            #[export_group(name = "Debug")]
            debug_draw: bool,
            /// Whether it writes a replay as the game goes. `earwitness replay FILE --html page.html` shows one in the viewer.
            #[export]
            record_replay: bool,
            /// Where to. `{time}` is the date and time. A name that is taken gets a number.
            #[export]
            #[init(val = "user://replays/{time}.replay".into())]
            replay_path: GString,
            session: SharedSession,
            has_ticker: bool,
            base: Base<$Base>,
        }

        #[godot_dyn]
        impl WorldNode for $Class {
            fn options(&self) -> WorldOptions {
                WorldOptions {
                    units: self.units(),
                    tuning_file: self.tuning_file.to_string(),
                    profiles: self.profiles.iter_shared().flatten().collect(),
                    sounds: self.sounds.iter_shared().flatten().collect(),
                    materials: self.materials.iter_shared().flatten().collect(),
                    seed: self.seed,
                    level_root: self.level_root.clone(),
                    collision_mask: self.collision_mask,
                    ambient_light: self.ambient_light,
                    level: self.level_options(),
                    threads: self.threads,
                    ring_seconds: self.ring_seconds,
                    haptic_scale: self.haptic_scale,
                    debug_draw: self.debug_draw,
                    record_replay: self.record_replay,
                    replay_path: self.replay_path.to_string(),
                }
            }

            fn session(&self) -> SharedSession {
                self.session.clone()
            }

            fn steps_itself(&self) -> bool {
                self.auto_step
            }

            fn draws(&self) -> bool {
                self.debug_draw
            }
        }

        #[godot_api]
        impl $Interface for $Class {
            // Not `enter_tree` and the like, which a script on the node would replace.
            fn on_notification(&mut self, what: godot::classes::notify::$Notification) {
                if what == godot::classes::notify::$Notification::EXIT_TREE {
                    registry::remove(self.base().instance_id());
                } else if what == godot::classes::notify::$Notification::ENTER_TREE {
                    let world = Self::world(&self.to_gd());
                    registry::add_world(world.clone());
                    if !std::mem::replace(&mut self.has_ticker, true) && !Engine::singleton().is_editor_hint() {
                        let _reentrant = self.base_mut();
                        EarwitnessTicker::add_under(world);
                    }
                }
            }

            fn get_configuration_warnings(&self) -> PackedStringArray {
                crate::editor::problems_of(self.base().instance_id()).into()
            }
        }

        #[godot_api]
        impl $Class {
            /// Something happened. The keys are those of the manual's event lines, with the kind under `event`. Actors and doors also have signals of their own for the usual kinds.
            #[signal]
            fn event_occurred(event: VarDictionary);

            /// An event, ready to show to a player who cannot hear it: `event`, `actor`, `target`, `point`, `icon`, `caption` (`key` for translation, and `text`), `ring` (`radius`, `seconds`) and `haptic` (`strength`, `seconds`). Which cues a player is entitled to is the game's choice.
            #[signal]
            fn cue_raised(cue: VarDictionary);

            /// A tick has run, and its other signals are over.
            #[signal]
            fn stepped(tick: i64);

            /// Gives any command to the next tick, by the names in the manual: `give("alarm", {"seconds": 30})`. An actor is its node, its body or its name. A door, a lamp or a patrol is its node or its name. A mistake is logged on that tick.
            #[func]
            fn give(&self, command: StringName, arguments: AnyDictionary) {
                self.session.give(&command.to_string(), &untyped(&arguments));
            }

            /// The name of every command that [method give] takes.
            #[func]
            fn get_command_names() -> PackedStringArray {
                CommandKind::ALL.iter().map(|kind| kind.name().into()).collect()
            }

            /// The name of every kind of event.
            #[func]
            fn get_event_names() -> PackedStringArray {
                EventKind::ALL.iter().map(|kind| kind.name().into()).collect()
            }

            /// Runs one tick now. See [member auto_step].
            #[func(gd_self)]
            fn step(this: Gd<Self>) {
                run_frame(&Self::world(&this), [1.0]);
            }

            /// Has later ticks report only these kinds of event, or with none every kind. The rest are never made, which saves time with a crowd. Keep `rejected`, or a mistake will go unnoticed.
            #[func(gd_self)]
            fn subscribe(this: Gd<Self>, kinds: PackedStringArray) {
                Self::ask(&this, |running| subscribe(running, &kinds));
            }

            /// Reads the tuning and the level again, as after a designer's edit. Minds carry on. It gives false, and logs why, if they cannot: a 2D level must stay within its margin.
            #[func(gd_self)]
            fn rebuild(this: Gd<Self>) -> bool {
                Self::ask(&this, |running| running.rebuild(&this.clone().upcast()).map(|()| true))
            }

            /// Forgets everything, and starts again from the scene as it is on the next tick.
            #[func]
            fn restart(&self) {
                self.session.stop();
            }

            /// What the editor warns of, for this world and its nodes. Call it in a test to check a scene.
            #[func(gd_self)]
            fn get_problems(this: Gd<Self>) -> PackedStringArray {
                problems(&Self::world(&this))
            }

            /// The whole path of the latest replay file, or nothing.
            #[func]
            fn get_replay_file(&self) -> String {
                self.session.peek(|running| Some(running.replay.path.as_ref()?.display().to_string())).unwrap_or_default()
            }

            fn world(this: &Gd<Self>) -> WorldRef {
                this.clone().into_dyn().upcast()
            }

            /// After a failure, which is logged, it gives the default.
            fn ask<T: Default>(this: &Gd<Self>, work: impl FnOnce(&mut Running) -> Result<T, String>) -> T {
                session::with(&Self::world(this), work).unwrap_or_default()
            }
        }

        world_questions!($Class, $Vector);
        world_states!($Class);
    };
}

world! {
    /// Runs the NPCs of a 2D scene, in a level made of its tile maps and static bodies.
    ///
    /// A cell that a collision shape touches is `wall`. A tile set's custom data layer `earwitness_material`, of strings, gives tiles other materials.
    EarwitnessWorld2D, Node2D, INode2D, CanvasItemNotification, Vector2, flags_2d_physics, {
        /// The scene's scale. A person is about 0.6 m across, and walks at 1.5 m a second. It is read when the world starts.
        #[export(range = (1.0, 256.0, 1.0, or_greater))]
        #[init(val = 32.0)]
        pixels_per_metre: f64,
        /// The side of a cell. With 0 it is a tile's, or half a metre if there are no tiles. Smaller cells follow thin walls better, and cost more.
        #[export(range = (0.0, 128.0, 1.0, or_greater, suffix = "px"))]
        cell_size: f32,
        /// How far the level reaches beyond its tiles and bodies. Nobody hears or sees outside it.
        #[export(range = (0.0, 100.0, 1.0, or_greater, suffix = "m"))]
        #[init(val = 20.0)]
        margin: f32,
        /// Whether the scene is seen from the side, as in a platformer. Hunters then need ground or a ladder.
        #[export]
        side_view: bool,
    }
}

world! {
    /// Runs the NPCs of a 3D scene, in a level made of its static bodies, meshes, CSG shapes and grid maps.
    ///
    /// Every triangle is `wall` unless it is given another material. A grid map's item is of the material of its own name, or the one that the map's metadata `earwitness_materials` lists for that name.
    EarwitnessWorld3D, Node3D, INode3D, Node3DNotification, Vector3, flags_3d_physics, {
        /// What the level is made of. With the first choice, a visible mesh counts unless it has a collider, which then counts in its place.
        #[var(hint = ENUM, hint_string = "Colliders And Meshes,Colliders,Meshes", usage_flags = [DEFAULT])]
        geometry: Geometry,
        /// The level, baked. With none, or one that no longer fits, the first tick bakes it, which can take seconds.
        #[export]
        bake: Option<Gd<EarwitnessBake>>,
        /// The button that calls [method bake_level].
        #[export_tool_button(fn = Self::press_bake, name = "Bake Level", icon = "Bake")]
        bake_button: PhantomVar<Callable>,
    }
}

impl EarwitnessWorld2D {
    fn units(&self) -> Units {
        Units::Pixels { per_metre: self.pixels_per_metre }
    }

    fn level_options(&self) -> LevelOptions {
        LevelOptions::Grid {
            cell_size: self.cell_size,
            margin: self.margin.max(0.0),
            is_side_view: self.side_view,
        }
    }
}

#[godot_api(secondary)]
impl EarwitnessWorld3D {
    /// Bakes the scene's level into [member bake], as the button does. It gives false, and logs why, if it cannot.
    #[func(gd_self)]
    fn bake_level(mut this: Gd<Self>) -> bool {
        let options = this.bind().options();
        let baked = bake(&this.clone().upcast(), &options)
            .inspect_err(|why| godot_error!("Earwitness: {why}"));
        let Ok(data) = baked else { return false };
        // A bake in a file of its own stays there, but one that came with an instanced scene is that scene's.
        let own_file = this.bind().bake.clone().filter(|bake| !bake.is_built_in());
        let mut stored = own_file.unwrap_or_else(EarwitnessBake::new_gd);
        stored.bind_mut().data = data.into();
        stored.emit_changed();
        this.bind_mut().bake = Some(stored.clone());
        if Engine::singleton().is_editor_hint() {
            crate::editor::note_bake(&stored);
        }
        true
    }

    fn press_bake(&mut self) {
        self.base_mut().call_deferred("bake_level", &[]);
    }

    fn units(&self) -> Units {
        Units::Metres
    }

    fn level_options(&self) -> LevelOptions {
        LevelOptions::Mesh { geometry: self.geometry, bake: self.bake.clone() }
    }
}

fn untyped(dictionary: &AnyDictionary) -> VarDictionary {
    dictionary.iter_shared().collect()
}

fn subscribe(running: &mut Running, kinds: &PackedStringArray) -> Result<(), String> {
    let kind = |name: &GString| {
        let name = name.to_string();
        let unknown = || {
            format!(
                "there is no event {}{}",
                quote(&name),
                hint(&name, EventKind::ALL.iter().map(|kind| kind.name()))
            )
        };
        EventKind::ALL.iter().copied().find(|kind| kind.name() == name).ok_or_else(unknown)
    };
    let chosen = kinds.as_slice().iter().map(kind).collect::<Result<_, _>>()?;
    running.game.subscribe(if kinds.is_empty() { earwitness::Subscription::ALL } else { chosen });
    Ok(())
}

fn problems(world: &WorldRef) -> PackedStringArray {
    let node = world.clone().into_gd();
    if !node.is_inside_tree() {
        return [GString::from("The world is not in a tree.")].into();
    }
    let options = world.dyn_bind().options();
    let mut found = setup::check(&node, &options);
    let members =
        registry::members().into_iter().map(|member| member.1).chain(registry::noise_makers());
    found.extend(members.filter(|member| registry::is_in_world(member, &node)).filter_map(
        |member| {
            let description = member.dyn_bind().describe();
            Some((member.instance_id(), setup::own_problems(&member, &description)?.to_owned()))
        },
    ));
    let line = |(id, problem): setup::Problem| {
        GString::from(&format!("{}: {problem}", Gd::<Node>::from_instance_id(id).get_name()))
    };
    found.into_iter().map(line).collect()
}

fn bake(world: &Gd<Node>, options: &WorldOptions) -> Result<Vec<u8>, String> {
    if !world.is_inside_tree() {
        return Err("a world must be in a tree to be baked".to_owned());
    }
    let mut roster = Roster::default();
    roster.refresh(world);
    let tuning = Setup::of(world, options, &roster).build(world, options)?;
    tuning
        .level
        .bake()
        .map(earwitness::Bake::to_bytes)
        .ok_or_else(|| "the level has no triangles to bake".to_owned())
}
