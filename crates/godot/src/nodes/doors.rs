//! Doors and breakable pieces: the parts of a level that come and go.

use godot::classes::node::ProcessMode;
use godot::classes::{CsgShape3D, Engine};
use godot::prelude::*;

use crate::description::Description;

/// Marks a CSG shape whose collision was switched off here.
const HAD_COLLISION: &str = "_earwitness_had_collision";

macro_rules! door {
    ($Class:ident, $Base:ident, $Interface:ident) => {
        /// A door, which blocks sight, sound and walking while it is shut.
        ///
        /// Its shape is that of its children, such as a static body, in their shut place. A 2D door with no collision shape is the cell that it is in. Guards open it if they can, and shut it behind them.
        #[derive(GodotClass)]
        #[class(init, tool, base = $Base)]
        pub(crate) struct $Class {
            /// What keys, saved games and replays call it. By default, its path from the world's parent. If the tuning file has its own level, the node follows that level's door of this name.
            #[export]
            door_name: StringName,
            /// Whether it is open. Setting it works even if it is locked; for a player, use the actor's `use_door`.
            #[export]
            #[var(set)]
            open: bool,
            /// Whether only somebody with its key can open it.
            #[export]
            locked: bool,
            /// The name of its key. By default, its own name.
            #[export]
            key: StringName,
            /// What it is made of while shut. A `wall` lets no sound through, so give it a material that does.
            #[export]
            #[init(val = "wall".into())]
            door_material: StringName,
            /// Whether it is hidden, and its children's collision is off, while it is open. Switch this off to animate it yourself, from [signal moved].
            #[export]
            #[init(val = true)]
            hides_when_open: bool,
            base: Base<$Base>,
        }

        member!($Class, $Interface, ready: show_state);

        #[godot_api]
        impl $Class {
            /// It was opened or shut. `by` is the actor who did it, or null.
            #[signal]
            fn moved(open: bool, by: Option<Gd<Node>>);

            /// It was locked or unlocked.
            #[signal]
            fn lock_changed(locked: bool);

            #[func]
            fn set_open(&mut self, open: bool) {
                if std::mem::replace(&mut self.open, open) != open && self.base().is_node_ready() {
                    self.show_state();
                }
            }

            fn show_state(&mut self) {
                if self.hides_when_open {
                    let is_there = !self.open;
                    set_present(self.base_mut().clone().upcast(), is_there);
                }
            }

            fn own_name(&self) -> String {
                self.door_name.to_string()
            }

            fn description(&self) -> Description {
                Description::Door { is_open: self.open, is_locked: self.locked, key: self.key.clone(), material: self.door_material.clone() }
            }
        }
    };
}

door!(EarwitnessDoor2D, Node2D, INode2D);
door!(EarwitnessDoor3D, Node3D, INode3D);

/// A part of the level that can be broken, such as a pane or a weak wall.
///
/// Its shape is that of its children. While it is broken it blocks nothing. Guards never break it.
#[derive(GodotClass)]
#[class(init, tool, base = Node3D)]
pub(crate) struct EarwitnessPiece3D {
    /// What saved games and replays call it. By default, its path from the world's parent.
    #[export]
    piece_name: StringName,
    /// Whether it is broken. Freeing the node breaks it too.
    #[export]
    #[var(set)]
    broken: bool,
    /// Whether it is hidden, and its children's collision is off, while it is broken.
    #[export]
    #[init(val = true)]
    hides_when_broken: bool,
    base: Base<Node3D>,
}

member!(EarwitnessPiece3D, INode3D, ready: show_state);

#[godot_api]
impl EarwitnessPiece3D {
    /// It was broken or restored.
    #[signal]
    fn broken_changed(broken: bool);

    #[func]
    fn set_broken(&mut self, broken: bool) {
        if std::mem::replace(&mut self.broken, broken) != broken && self.base().is_node_ready() {
            self.show_state();
        }
    }

    fn show_state(&mut self) {
        if self.hides_when_broken {
            let is_there = !self.broken;
            set_present(self.base_mut().clone().upcast(), is_there);
        }
    }

    fn own_name(&self) -> String {
        self.piece_name.to_string()
    }

    fn description(&self) -> Description {
        Description::Piece { is_broken: self.broken }
    }
}

/// Not in the editor, where the change would be saved with the scene.
fn set_present(mut node: Gd<Node>, is_there: bool) {
    if Engine::singleton().is_editor_hint() {
        return;
    }
    node.set("visible", &is_there.to_variant());
    let descendants = node.find_children_ex("*").owned(false).done();
    for mut child in descendants.iter_shared() {
        if child.is_class("PhysicsBody2D") || child.is_class("PhysicsBody3D") {
            // Deferred, since a body cannot leave its space within a physics callback.
            let mode = if is_there { ProcessMode::INHERIT } else { ProcessMode::DISABLED };
            child.set_deferred("process_mode", &mode.to_variant());
        } else if let Ok(mut shape) = child.try_cast::<CsgShape3D>()
            && (shape.is_using_collision() || shape.has_meta(HAD_COLLISION))
        {
            shape.set_meta(HAD_COLLISION, &true.to_variant());
            shape.set_deferred("use_collision", &is_there.to_variant());
        }
    }
}
