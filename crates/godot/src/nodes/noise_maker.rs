//! A thing that makes a noise.

use godot::prelude::*;

use super::unless_freed;
use crate::description::Description;
use crate::resources::EarwitnessSound;
use crate::{registry, session};

macro_rules! noise_maker {
    ($Class:ident, $Base:ident, $Interface:ident) => {
        /// A thing that makes a noise for NPCs to hear: a bottle, a gun, a machine.
        ///
        /// Call [method play] where you would play its audio. The noise sounds on the next tick, even if the node is freed first. How long it lasts, and whether it masks others, is up to its sound.
        #[derive(GodotClass)]
        #[class(init, tool, base = $Base)]
        pub(crate) struct $Class {
            /// A built-in sound, or one in the world's tuning file or `sounds`.
            #[var(hint = ENUM_SUGGESTION, hint_string = "collision,landing,roll,weapon,voice,interactable,shout,gunshot", usage_flags = [DEFAULT])]
            #[init(val = "collision".into())]
            sound_name: StringName,
            /// A sound of its own, in place of [member sound_name].
            #[export]
            sound: Option<Gd<EarwitnessSound>>,
            /// One more factor on its loudness, such as for how hard it struck.
            #[export(range = (0.0, 4.0, 0.01, or_greater))]
            #[init(val = 1.0)]
            loudness_scale: f64,
            /// The actor whose doing it is, or that actor's body. Allies ignore most of an actor's noises. A noise with none concerns everyone.
            #[export]
            #[var(get)]
            actor: Option<Gd<Node>>,
            /// Whether it plays when it is ready.
            #[export]
            autoplay: bool,
            base: Base<$Base>,
        }

        member!($Class, $Interface, ready: play_if_automatic);

        #[godot_api]
        impl $Class {
            /// Makes the noise, where the node is now.
            #[func]
            fn play(&self) {
                let origin = self.base().get_global_position();
                let noise = arguments! { sound: self.chosen_sound(), owner: self.get_actor(), origin: origin, scale: self.loudness_scale };
                if let (Some(sound), Some(world)) = (&self.sound, registry::world_of(&self.to_gd().upcast())) {
                    world.dyn_bind().session().keep_sound(sound);
                }
                session::give(&self.to_gd().upcast(), "emit", &noise);
            }

            /// Stops every lasting noise that has its sound and its actor.
            #[func]
            fn stop(&self) {
                session::give(&self.to_gd().upcast(), "stop_sound", &arguments! { sound: self.chosen_sound(), owner: self.get_actor() });
            }

            #[func]
            fn get_actor(&self) -> Option<Gd<Node>> {
                unless_freed(self.actor.as_ref())
            }

            fn play_if_automatic(&self) {
                if self.autoplay && !godot::classes::Engine::singleton().is_editor_hint() {
                    self.play();
                }
            }

            fn chosen_sound(&self) -> String {
                self.sound.as_ref().map_or_else(|| self.sound_name.to_string(), |sound| sound.bind().row().name)
            }

            fn own_name(&self) -> String {
                String::new()
            }

            fn description(&self) -> Description {
                Description::NoiseMaker { sound_name: self.sound_name.clone(), sound: self.sound.clone() }
            }
        }
    };
}

noise_maker!(EarwitnessNoiseMaker2D, Node2D, INode2D);
noise_maker!(EarwitnessNoiseMaker3D, Node3D, INode3D);
