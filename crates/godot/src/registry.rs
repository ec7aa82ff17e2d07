//! The add-on's nodes that are in a tree, and which world each belongs to.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};

use godot::prelude::*;

use crate::description::{Description, Member, WorldOptions};
use crate::session::SharedSession;

/// A world node.
pub(crate) trait WorldNode {
    fn options(&self) -> WorldOptions;
    fn session(&self) -> SharedSession;
    fn steps_itself(&self) -> bool;
    fn draws(&self) -> bool;
}

pub(crate) type MemberRef = DynGd<Node, dyn Member>;
pub(crate) type WorldRef = DynGd<Node, dyn WorldNode>;

#[derive(Default)]
struct Registry {
    /// Each with the revision at which it entered.
    members: HashMap<InstanceId, (u64, MemberRef)>,
    /// These come and go with every bullet, and no world need take notice.
    noise_makers: HashMap<InstanceId, MemberRef>,
    worlds: Vec<WorldRef>,
}

/// Rises whenever a world might have to look at its nodes afresh. Resources are loaded on any thread.
static REVISION: AtomicU64 = AtomicU64::new(0);

thread_local! {
    // Only the main thread puts nodes in a tree.
    static REGISTRY: RefCell<Registry> = RefCell::default();
}

pub(crate) fn revision() -> u64 {
    REVISION.load(Ordering::Relaxed)
}

/// Says that a resource, or a node's choice of one, has changed.
pub(crate) fn note_edit() {
    REVISION.fetch_add(1, Ordering::Relaxed);
}

pub(crate) fn add_member(member: MemberRef, description: &Description) {
    REGISTRY.with_borrow_mut(|all| {
        if let Description::NoiseMaker { .. } = description {
            all.noise_makers.insert(member.instance_id(), member);
        } else {
            note_edit();
            all.members.insert(member.instance_id(), (revision(), member));
        }
    });
}

pub(crate) fn add_world(world: WorldRef) {
    note_edit();
    REGISTRY.with_borrow_mut(|all| all.worlds.push(world));
}

pub(crate) fn remove(node: InstanceId) {
    REGISTRY.with_borrow_mut(|all| {
        if all.noise_makers.remove(&node).is_none() {
            note_edit();
            all.members.remove(&node);
            all.worlds.retain(|world| world.instance_id() != node);
        }
    });
}

pub(crate) fn worlds() -> Vec<WorldRef> {
    REGISTRY.with_borrow(|all| all.worlds.clone())
}

/// Every member but the noise makers, in the order that they entered, with the revision at which each did.
pub(crate) fn members() -> Vec<(u64, MemberRef)> {
    let mut members: Vec<_> = REGISTRY.with_borrow(|all| all.members.values().cloned().collect());
    members.sort_by_key(|member| member.0);
    members
}

/// The noise makers, in the order that they were made.
pub(crate) fn noise_makers() -> Vec<MemberRef> {
    let mut makers: Vec<_> =
        REGISTRY.with_borrow(|all| all.noise_makers.values().cloned().collect());
    makers.sort_by_key(|maker| maker.instance_id());
    makers
}

pub(crate) fn is_in_world(node: &Gd<Node>, world: &Gd<Node>) -> bool {
    world_of(node).is_some_and(|it| it.instance_id() == world.instance_id())
}

/// A node if it is a member, and else the first actor under it, or any member that is its child. So a
/// body stands for its actor.
pub(crate) fn member_at_or_under(node: &Gd<Node>) -> Option<MemberRef> {
    let is_actor =
        |member: &MemberRef| matches!(member.dyn_bind().describe(), Description::Actor(_));
    let actor = || {
        node.find_children_ex("*")
            .owned(false)
            .done()
            .iter_shared()
            .filter_map(|it| member(&it))
            .find(is_actor)
    };
    let child = || node.get_children().iter_shared().find_map(|child| member(&child));
    member(node).or_else(actor).or_else(child)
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
