//! A light that NPCs see by.

use godot::classes::Engine;
use godot::prelude::*;

use super::unless_freed;
use crate::description::{Description, Lamp};

macro_rules! lamp {
    ($Class:ident, $Base:ident, $Interface:ident) => {
        /// A light that NPCs see by.
        ///
        /// It adds to the world's `ambient_light`, so lower that first. Walls shade it. It follows its node, and draws nothing itself: give it one of Godot's lights as a child. Guards notice it going out.
        #[derive(GodotClass)]
        #[class(init, tool, base = $Base)]
        pub(crate) struct $Class {
            /// What saved games and replays call it. By default, its path from the world's parent.
            #[export]
            lamp_name: StringName,
            /// Whether it is on. Lights that are its children are shown and hidden with it.
            #[export]
            #[var(set)]
            #[init(val = true)]
            lit: bool,
            /// The distance over which it fades to nothing. This and the next two are read when it joins a world.
            #[export(range = (0.1, 30.0, 0.1, or_greater, suffix = "m"))]
            #[init(val = 8.0)]
            radius: f64,
            /// The light that it adds at its centre, where 1 is fully lit.
            #[export(range = (0.0, 4.0, 0.01, or_greater))]
            #[init(val = 1.0)]
            brightness: f64,
            /// The width of its beam on the ground plan. Under 360 it points the way that its node faces.
            #[export(range = (1.0, 360.0, 1.0))]
            #[init(val = 360.0)]
            cone_degrees: f64,
            /// The actor who holds it, or that actor's body. It then goes with them as a torch, and their enemies notice its beam.
            #[export]
            #[var(get)]
            carrier: Option<Gd<Node>>,
            base: Base<$Base>,
        }

        member!($Class, $Interface, ready: show_state);

        #[godot_api]
        impl $Class {
            /// It was switched on or off.
            #[signal]
            fn switched(lit: bool);

            #[func]
            fn set_lit(&mut self, lit: bool) {
                self.lit = lit;
                self.show_state();
            }

            #[func]
            fn get_carrier(&self) -> Option<Gd<Node>> {
                unless_freed(self.carrier.as_ref())
            }

            fn show_state(&mut self) {
                let is_lit = self.lit;
                show_lights(&self.base_mut().clone().upcast(), is_lit);
            }

            fn own_name(&self) -> String {
                self.lamp_name.to_string()
            }

            fn description(&self) -> Description {
                let Self { lit: is_on, radius, brightness, cone_degrees, .. } = *self;
                Description::Lamp(Lamp { is_on, radius, brightness, cone_degrees, carrier: self.get_carrier().map(|carrier| carrier.instance_id()) })
            }
        }
    };
}

lamp!(EarwitnessLamp2D, Node2D, INode2D);
lamp!(EarwitnessLamp3D, Node3D, INode3D);

fn show_lights(lamp: &Gd<Node>, is_lit: bool) {
    for mut child in
        lamp.get_children().iter_shared().filter(|_| !Engine::singleton().is_editor_hint())
    {
        if child.is_class("Light2D") || child.is_class("Light3D") {
            child.set("visible", &is_lit.to_variant());
        }
    }
}
