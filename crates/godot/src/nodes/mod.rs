//! The node classes. A class from an extension cannot inherit from another, so each is a macro that
//! is used once for 2D and once for 3D. They hold properties and help, and little else.

/// Makes a class one that worlds take in. It needs `own_name` and `description` methods.
macro_rules! member {
    ($Class:ident, $Interface:ident $(, ready: $ready:ident)?) => {
        #[godot_dyn]
        impl crate::description::Member for $Class {
            fn given_name(&self) -> String {
                self.own_name()
            }

            fn describe(&self) -> crate::description::Description {
                self.description()
            }
        }

        #[godot_api]
        impl $Interface for $Class {
            fn enter_tree(&mut self) {
                crate::registry::add_member(self.to_gd().into_dyn().upcast());
            }

            fn exit_tree(&mut self) {
                crate::registry::remove(self.base().instance_id());
            }

            fn get_configuration_warnings(&self) -> PackedStringArray {
                let node = self.to_gd().upcast();
                let own = crate::setup::own_problems(&node, &self.description()).map(GString::from);
                own.into_iter().chain(crate::editor::problems_of(node.instance_id())).collect()
            }

            $(fn ready(&mut self) {
                self.$ready();
            })?
        }
    };
}

/// A dictionary of a command's arguments.
macro_rules! arguments {
    ($($key:ident: $value:expr),* $(,)?) => {{
        let mut arguments = VarDictionary::new();
        $(arguments.set(stringify!($key), &$value.to_variant());)*
        arguments
    }};
}

#[macro_use]
mod actor;
mod doors;
mod lamp;
mod noise_maker;
mod npc;
mod places;
#[macro_use]
mod world_questions;
#[macro_use]
mod world_states;
mod world;

use godot::prelude::*;

/// The id of a node that a property holds, unless that has been freed.
fn live_id<T: GodotClass>(node: Option<&Gd<T>>) -> Option<InstanceId> {
    node.filter(|node| node.is_instance_valid()).map(Gd::instance_id)
}
