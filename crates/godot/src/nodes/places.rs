//! Patrols, hiding places and links. Each is read when it joins a world.

use godot::prelude::*;

use crate::description::Description;

macro_rules! patrol {
    ($Class:ident, $Base:ident, $Interface:ident) => {
        /// A round for hunters to walk while they are idle.
        ///
        /// Its stops are its children, in order: markers, or a path, whose points are. Put them on the ground. A child's metadata `earwitness_wait` gives it a wait of its own, and `earwitness_looks` has a hunter look the way that the child faces. Give the patrol to an NPC as its `patrol`.
        #[derive(GodotClass)]
        #[class(init, tool, base = $Base)]
        pub(crate) struct $Class {
            /// What saved games and replays call it. By default, its path from the world's parent.
            #[export]
            patrol_name: StringName,
            /// How long to stand at each stop.
            #[export(range = (0.0, 30.0, 0.1, or_greater, suffix = "s"))]
            wait: f64,
            /// Whether it turns back at the last stop, or goes on to the first.
            #[export]
            back_and_forth: bool,
            base: Base<$Base>,
        }

        member!($Class, $Interface);

        impl $Class {
            fn own_name(&self) -> String {
                self.patrol_name.to_string()
            }

            fn description(&self) -> Description {
                Description::Patrol { wait: self.wait, back_and_forth: self.back_and_forth }
            }
        }
    };
}

patrol!(EarwitnessPatrol2D, Node2D, INode2D);
patrol!(EarwitnessPatrol3D, Node3D, INode3D);

macro_rules! hiding_place {
    ($Class:ident, $Base:ident, $Interface:ident) => {
        /// A locker, a wardrobe or the like.
        ///
        /// Put it where one stands to get in, and call the actor's `hide_in`. Somebody inside is neither seen nor felt until a searcher opens it.
        #[derive(GodotClass)]
        #[class(init, tool, base = $Base)]
        pub(crate) struct $Class {
            /// What saved games and replays call it. By default, its path from the world's parent.
            #[export]
            place_name: StringName,
            base: Base<$Base>,
        }

        member!($Class, $Interface);

        impl $Class {
            fn own_name(&self) -> String {
                self.place_name.to_string()
            }

            fn description(&self) -> Description {
                Description::HidingPlace
            }
        }
    };
}

hiding_place!(EarwitnessHidingPlace2D, Node2D, INode2D);
hiding_place!(EarwitnessHidingPlace3D, Node3D, INode3D);

/// A ladder, a lift or a vent.
///
/// It is a straight way in both directions, through anything, from the node to [member end]. Stairs and ramps need none.
#[derive(GodotClass)]
#[class(init, tool, base = Node3D)]
pub(crate) struct EarwitnessLink3D {
    /// The far end, in the node's own space. For a hunter to take it, both ends must be on the ground.
    #[export]
    #[init(val = Vector3::new(0.0, 3.0, -1.0))]
    end: Vector3,
    /// Whether a hunter can take it.
    #[export]
    #[init(val = true)]
    walkable: bool,
    /// Extra metres for a sound that takes it. With -1 it lets none through.
    #[export(range = (-1.0, 30.0, 0.1, or_greater))]
    sound_loss: f64,
    base: Base<Node3D>,
}

member!(EarwitnessLink3D, INode3D);

impl EarwitnessLink3D {
    fn own_name(&self) -> String {
        String::new()
    }

    fn description(&self) -> Description {
        Description::Link { end: self.end, is_walkable: self.walkable, sound_loss: self.sound_loss }
    }
}
