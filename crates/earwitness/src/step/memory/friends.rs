//! Dropping a target that is seen to be no longer hostile.

use earwitness_core::ActorId;
use earwitness_perception::Forgetting;

use crate::Relation;
use crate::senses::{feels, look};
use crate::space::Space;
use crate::state::{Actors, Body};
use crate::step::context::Context;
use crate::step::output::Output;

/// Has an NPC that has just been visited forget each friend whom it remembers as a target, and now
/// sees or feels. One who changes sides out of its sight is hunted until it is found.
pub(super) fn forget(
    context: Context<'_>,
    space: Space<'_>,
    actors: &mut Actors,
    npc: usize,
    output: &mut Output,
) {
    loop {
        let mut labels = actors.listed_npc(npc).mind.pieces().iter().filter_map(|it| it.label());
        let is_friend = |&target: &ActorId| {
            let target = actors.index(target).map(|index| actors.body(index));
            target.is_some_and(|target| is_plainly_friend(context, space, actors.body(npc), target))
        };
        let Some(friend) = labels.find(is_friend) else { return };
        let mind = actors.mind_mut(npc).expect("it has just been visited");
        let count = mind.forget(context.now, |_, piece| piece.label() == Some(friend));
        output.forgot(actors.id(npc), Forgetting::Friendly, count);
    }
}

fn is_plainly_friend(context: Context<'_>, space: Space<'_>, npc: &Body, target: &Body) -> bool {
    let Context { rules, now, .. } = context;
    let Some(profile) = npc.profile(rules) else { return false };
    let is_felt = |near| feels(space, &near, npc.position, target.position);
    let is_seen = |watcher| {
        let sighted = look(space, &watcher, &target.figure(rules, now));
        sighted.is_ok_and(|sighted| watcher.visibility(&sighted.appearance).is_seen())
    };
    rules.relation(npc.faction, target.faction) != Relation::Hostile
        && !npc.is_senseless
        && target.hiding_in.is_none()
        && (profile.settings.proximity.is_some_and(is_felt)
            || profile.watcher(npc.position, npc.facing).is_some_and(is_seen))
}
