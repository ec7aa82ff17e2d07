//! A world's members, and the name by which it knows each.

use std::collections::HashMap;

use earwitness::ActorId;
use earwitness::limits::MAX_NAME_BYTES;
use godot::prelude::*;

use super::actors::{ActorLink, Presence};
use crate::description::Description;
use crate::registry::{self, MemberRef};
use crate::space::Placed;

/// A member of a world.
pub(crate) struct Link {
    pub(crate) id: InstanceId,
    pub(crate) member: MemberRef,
    pub(crate) placed: Placed,
    /// It keeps this when its node is renamed or reparented.
    pub(crate) name: String,
    /// Whether another had the name that it was given.
    pub(crate) is_renamed: bool,
    /// As of the last tick or refresh.
    pub(crate) description: Description,
    pub(crate) actor: Option<ActorLink>,
    /// The registry's revision when it last entered a tree.
    entered: u64,
}

impl Link {
    pub(crate) fn says(&self, problem: &str) -> String {
        format!("the {} {}: {problem}", self.description.kind(), self.name)
    }

    /// Reads its node again.
    pub(super) fn update(&mut self) {
        let description = self.member.dyn_bind().describe();
        if let Some(actor) = &mut self.actor {
            actor.is_edited |= description != self.description;
        }
        self.description = description;
    }
}

#[derive(Default)]
pub(crate) struct Roster {
    links: Vec<Link>,
    /// Those that have left since the last tick. One that comes back in time, as when it is
    /// reparented, carries on.
    departed: Vec<Link>,
    by_node: HashMap<InstanceId, usize>,
    by_name: HashMap<(&'static str, String), usize>,
    by_actor: HashMap<ActorId, usize>,
    /// The ids that a tuning file gives to names.
    pub(super) file_ids: HashMap<String, ActorId>,
}

impl Roster {
    /// Catches up with the registry.
    pub(crate) fn refresh(&mut self, world: &Gd<Node>) {
        let mut known: HashMap<_, _> = self
            .links
            .drain(..)
            .chain(self.departed.drain(..))
            .map(|link| (link.id, link))
            .collect();
        self.by_node.clear();
        self.by_name.clear();
        self.by_actor.clear();
        let mut newcomers = Vec::new();
        for (entered, member) in
            registry::members().into_iter().filter(|it| registry::is_in_world(&it.1, world))
        {
            let id = member.instance_id();
            match known
                .remove(&id)
                .filter(|link| self.named(link.description.kind(), &link.name).is_none())
            {
                Some(mut link) => {
                    link.update();
                    if let Some(actor) = link.actor.as_mut().filter(|_| link.entered != entered) {
                        actor.has_jumped = true;
                        if actor.presence == Presence::Removed {
                            actor.presence = Presence::Expected;
                        }
                    }
                    link.entered = entered;
                    self.push(link);
                }
                None => newcomers.push((entered, member)),
            }
        }
        for (entered, member) in newcomers {
            self.push(self.link_for(member, entered, world));
        }
        self.departed = known.into_values().collect();
        self.departed.sort_by_key(|link| link.entered);
    }

    fn link_for(&self, member: MemberRef, entered: u64, world: &Gd<Node>) -> Link {
        let node = member.clone().into_gd();
        let description = member.dyn_bind().describe();
        let given = member.dyn_bind().given_name();
        let wanted = if given.is_empty() { name_from_path(&node, world) } else { given.clone() };
        let numbered = (2..).map(|copy| format!("{wanted} {copy}"));
        let name = [wanted.clone()]
            .into_iter()
            .chain(numbered)
            .find(|name| self.named(description.kind(), name).is_none());
        let name = name.expect("some number is free");
        let placed = Placed::of(node.clone()).expect("every member is a 2D or a 3D node");
        let id = self.file_ids.get(&name).copied().unwrap_or(ActorId::named(&name));
        Link {
            id: node.instance_id(),
            actor: matches!(description, Description::Actor(_))
                .then(|| ActorLink::new(id, placed.position())),
            is_renamed: !given.is_empty() && name != given,
            member,
            placed,
            name,
            description,
            entered,
        }
    }

    fn push(&mut self, link: Link) {
        let index = self.links.len();
        self.by_node.insert(link.id, index);
        self.by_name.insert((link.description.kind(), link.name.clone()), index);
        self.by_actor.extend(link.actor.as_ref().map(|actor| (actor.id, index)));
        self.links.push(link);
    }

    /// Gives the ids of a tuning file's actors to the nodes of their names.
    pub(super) fn take_file_ids(&mut self, ids: HashMap<String, ActorId>) {
        self.file_ids = ids;
        self.by_actor.clear();
        for (index, link) in self.links.iter_mut().enumerate() {
            if let Some(actor) = &mut link.actor {
                actor.id = self.file_ids.get(&link.name).copied().unwrap_or(actor.id);
                self.by_actor.insert(actor.id, index);
            }
        }
    }

    pub(super) fn take_departed(&mut self) -> Vec<Link> {
        std::mem::take(&mut self.departed)
    }

    pub(crate) fn links(&self) -> impl Iterator<Item = &Link> {
        self.links.iter()
    }

    pub(super) fn links_mut(&mut self) -> impl Iterator<Item = &mut Link> {
        self.links.iter_mut()
    }

    pub(crate) fn link(&self, node: InstanceId) -> Option<&Link> {
        self.by_node.get(&node).map(|&index| &self.links[index])
    }

    /// A body stands for the actor that is its child.
    pub(crate) fn link_at_or_under(&self, node: &Gd<Node>) -> Option<&Link> {
        self.link(registry::member_at_or_under(node)?.instance_id())
    }

    pub(crate) fn named(&self, kind: &'static str, name: &str) -> Option<&Link> {
        self.by_name.get(&(kind, name.to_owned())).map(|&index| &self.links[index])
    }

    pub(crate) fn link_of(&self, actor: ActorId) -> Option<&Link> {
        self.by_actor.get(&actor).map(|&index| &self.links[index])
    }

    pub(crate) fn node_of(&self, actor: ActorId) -> Option<Gd<Node>> {
        Gd::try_from_instance_id(self.link_of(actor)?.id).ok()
    }
}

/// Its path from the world's parent, which is the same in every run. A last part that is only its
/// class's name says nothing, and is left out.
fn name_from_path(node: &Gd<Node>, world: &Gd<Node>) -> String {
    let root = world.get_parent().unwrap_or_else(|| world.clone());
    let path = root.get_path_to(node).to_string();
    let path = path.trim_start_matches("../");
    let path = path.strip_suffix(&format!("/{}", node.get_class())).unwrap_or(path);
    // With room for a number.
    path[path.ceil_char_boundary(path.len().saturating_sub(MAX_NAME_BYTES - 8))..].to_owned()
}
