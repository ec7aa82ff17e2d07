//! The add-on's nodes that are in a tree, and which world each belongs to.

use std::cell::RefCell;
use std::collections::HashMap;

use godot::prelude::*;

use crate::description::{Member, WorldOptions};
use crate::session::SharedSession;

/// A world node.
pub(crate) trait WorldNode {
    fn options(&self) -> WorldOptions;
    fn session(&self) -> SharedSession;
}

pub(crate) type MemberRef = DynGd<Node, dyn Member>;
pub(crate) type WorldRef = DynGd<Node, dyn WorldNode>;

#[derive(Default)]
struct Registry {
    /// Rises whenever a world might have to look at its nodes afresh.
    revision: u64,
    /// Each with the revision at which it entered.
    members: HashMap<InstanceId, (u64, MemberRef)>,
    worlds: Vec<WorldRef>,
}

thread_local! {
    // Only the main thread puts nodes in a tree.
    static REGISTRY: RefCell<Registry> = RefCell::default();
}

fn change(change: impl FnOnce(&mut Registry)) {
    REGISTRY.with_borrow_mut(|registry| {
        registry.revision += 1;
        change(registry);
    });
}

pub(crate) fn revision() -> u64 {
    REGISTRY.with_borrow(|registry| registry.revision)
}

/// Says that a resource, or a node's choice of one, has changed.
pub(crate) fn note_edit() {
    change(|_| {});
}

pub(crate) fn add_member(member: MemberRef) {
    change(|all| drop(all.members.insert(member.instance_id(), (all.revision, member))));
}

pub(crate) fn add_world(world: WorldRef) {
    change(|all| all.worlds.push(world));
}

pub(crate) fn remove(node: InstanceId) {
    change(|all| {
        all.members.remove(&node);
        all.worlds.retain(|world| world.instance_id() != node);
    });
}

pub(crate) fn worlds() -> Vec<WorldRef> {
    REGISTRY.with_borrow(|all| all.worlds.clone())
}

/// Every member, in the order that they entered, with the revision at which each did.
pub(crate) fn members() -> Vec<(u64, MemberRef)> {
    let mut members: Vec<_> = REGISTRY.with_borrow(|all| all.members.values().cloned().collect());
    members.sort_by_key(|member| member.0);
    members
}

pub(crate) fn member(node: &Gd<Node>) -> Option<MemberRef> {
    REGISTRY.with_borrow(|all| all.members.get(&node.instance_id()).map(|member| member.1.clone()))
}

/// The world of a node's kind that shares the nearest ancestor with it. Of several, the highest.
pub(crate) fn world_of(node: &Gd<Node>) -> Option<WorldRef> {
    let mut worlds = worlds();
    worlds.retain(|world| world.is_class("Node2D") == node.is_class("Node2D"));
    if worlds.len() < 2 {
        return worlds.pop();
    }
    std::iter::successors(Some(node.clone()), |node| node.get_parent()).find_map(|ancestor| {
        let is_under = |world: &&WorldRef| {
            let world = (*world).clone().into_gd();
            world == ancestor || ancestor.is_ancestor_of(&world)
        };
        let depth = |world: &&WorldRef| world.get_path().get_name_count();
        worlds.iter().filter(is_under).min_by_key(depth).cloned()
    })
}
