use earwitness::{ActorId, Alert, Awareness, Evidence, Intent, State, Strike, Tick, Vec3, World};

/// All that can be seen of one NPC's mind and moves.
#[derive(Debug, PartialEq)]
pub(super) struct Portrait {
    pub(super) actor: ActorId,
    pose: [Vec3; 2],
    alert: Alert,
    evidence: Vec<Evidence>,
    awareness: Vec<(ActorId, Awareness)>,
    state: (Option<State>, Tick, Option<Tick>),
    plans: (Intent, Option<Strike>, Option<Vec3>),
}

pub(super) fn portraits(world: &World) -> Vec<Portrait> {
    let npcs = world.actors().filter_map(|actor| Some((actor, actor.mind()?)));
    npcs.map(|(actor, mind)| Portrait {
        actor: actor.id(),
        pose: [actor.position(), actor.facing()],
        alert: mind.alert(),
        evidence: mind.evidence().collect(),
        awareness: mind.awareness().collect(),
        state: (mind.state(), mind.state_since(), mind.state_until()),
        plans: (mind.intent(), mind.strike(), mind.search_target()),
    })
    .collect()
}
