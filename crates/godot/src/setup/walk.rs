//! Which nodes are the level, and what each is made of.

use godot::prelude::*;

use crate::description::{Description, Movement};
use crate::registry;
use crate::space::SceneVector;

/// Metadata, which holds for a node's descendants too. The nearest counts.
pub(super) const MATERIAL: &str = "earwitness_material";
const IGNORE: &str = "earwitness_ignore";

/// Classes whose shapes and meshes do not block, or are no part of a place.
const NEVER_LEVEL: [&str; 7] = [
    "CharacterBody2D",
    "CharacterBody3D",
    "Area2D",
    "Area3D",
    "Skeleton3D",
    "Camera3D",
    "Viewport",
];
/// Classes that move, as a door's leaf may.
const MOVING: [&str; 4] = ["RigidBody2D", "RigidBody3D", "AnimatableBody2D", "AnimatableBody3D"];

/// A node that may have shapes.
pub(super) struct Found {
    pub(super) node: Gd<Node>,
    pub(super) material: Option<String>,
    /// False if it or an ancestor is hidden.
    pub(super) is_shown: bool,
    /// Whether an ancestor is a body.
    pub(super) is_in_body: bool,
}

pub(super) struct Walk {
    found: Vec<Found>,
    is_in_fixture: bool,
}

impl Walk {
    /// The nodes from `root` down that stay put, in tree order.
    pub(super) fn level(root: Gd<Node>) -> Vec<Found> {
        Self::from(root, false)
    }

    /// Those of a door or a piece, which count while they are hidden.
    pub(super) fn fixture(root: Gd<Node>) -> Vec<Found> {
        Self::from(root, true)
    }

    fn from(node: Gd<Node>, is_in_fixture: bool) -> Vec<Found> {
        let mut walk = Self { found: Vec::new(), is_in_fixture };
        walk.visit(Found { material: material_of(&node), node, is_shown: true, is_in_body: false });
        walk.found
    }

    fn visit(&mut self, parent: Found) {
        let children = parent.node.get_children();
        let material = parent.material.clone();
        let is_shown = parent.is_shown;
        let is_in_body = parent.is_in_body || parent.node.is_class("PhysicsBody3D");
        self.found.push(parent);
        for node in children.iter_shared() {
            if !self.leaves_out(&node) {
                let is_hidden = node.get("visible") == false.to_variant() && !self.is_in_fixture;
                let material = material_of(&node).or_else(|| material.clone());
                self.visit(Found { node, material, is_shown: is_shown && !is_hidden, is_in_body });
            }
        }
    }

    fn leaves_out(&self, node: &Gd<Node>) -> bool {
        let is_ignored = node.has_meta(IGNORE) && node.get_meta(IGNORE).booleanize();
        let is_any = |classes: &[&str]| classes.iter().any(|class| node.is_class(*class));
        is_ignored
            || is_any(&NEVER_LEVEL)
            || is_any(&MOVING) && !self.is_in_fixture
            || node.is_queued_for_deletion()
            || has_own_shapes(node)
            || is_actors_body(node)
    }
}

fn material_of(node: &Gd<Node>) -> Option<String> {
    node.has_meta(MATERIAL).then(|| node.get_meta(MATERIAL).to_string())
}

fn description(node: &Gd<Node>) -> Option<Description> {
    registry::member(node).map(|member| member.dyn_bind().describe())
}

fn has_own_shapes(node: &Gd<Node>) -> bool {
    use Description::{Actor, Door, Lamp, Piece};
    matches!(description(node), Some(Actor(_) | Door { .. } | Piece { .. } | Lamp(_)))
}

/// A plain node is taken for a body if an actor that the game moves is its child, and at its foot.
fn is_actors_body(node: &Gd<Node>) -> bool {
    node.get_children().iter_shared().any(|child| {
        let Some(Description::Actor(actor)) = description(&child) else { return false };
        let is_at_foot = || {
            child
                .try_cast::<Node3D>()
                .is_ok_and(|it| Vector2::narrowed(it.get_position()).length() < 1.0)
        };
        match actor.npc.map(|npc| npc.movement) {
            Some(Movement::MovesItself) => false,
            Some(Movement::MovesParent) => true,
            Some(Movement::MovedByGame) | None => is_at_foot() && !node.is_class("StaticBody3D"),
        }
    })
}
