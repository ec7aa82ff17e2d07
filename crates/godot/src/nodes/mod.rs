//! The node classes. A class from an extension cannot inherit from another, so each is a macro that
//! is used once for 2D and once for 3D. They hold properties and help, and little else.

/// Makes a class one that worlds take in. It needs `own_name` and `description` methods.
macro_rules! member {
    ($Class:ident, INode2D $($rest:tt)*) => { member!($Class, CanvasItemNotification of INode2D $($rest)*); };
    ($Class:ident, INode3D $($rest:tt)*) => { member!($Class, Node3DNotification of INode3D $($rest)*); };
    ($Class:ident, $Notification:ident of $Interface:ident $(, ready: $ready:ident)?) => {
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
            // Not `enter_tree` and the like, which a script on the node would replace.
            fn on_notification(&mut self, what: godot::classes::notify::$Notification) {
                use godot::classes::notify::$Notification as What;
                match what {
                    What::ENTER_TREE => crate::registry::add_member(self.to_gd().into_dyn().upcast(), &self.description()),
                    What::EXIT_TREE => crate::registry::remove(self.base().instance_id()),
                    $(What::READY => self.$ready(),)?
                    _ => {}
                }
            }

            fn get_configuration_warnings(&self) -> PackedStringArray {
                let node = self.to_gd().upcast();
                let own = crate::setup::own_problems(&node, &self.description()).map(GString::from);
                own.into_iter().chain(crate::editor::problems_of(node.instance_id())).collect()
            }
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
mod ticker;
#[macro_use]
mod world_questions;
#[macro_use]
mod world_states;
mod world;

use godot::prelude::*;

/// The node that a property holds, unless that has been freed.
fn unless_freed<T: GodotClass>(node: Option<&Gd<T>>) -> Option<Gd<T>> {
    node.filter(|node| node.is_instance_valid()).cloned()
}
