//! Two identical NPCs, put in a level to find what each can perceive of the other.

use earwitness::limits::MAX_LENGTH;
use earwitness::{
    ActorId, Emit, Event, FactionId, Hearing, Level, Occlusion, Profile, Proximity, Rules, Scalar,
    ScaledBy, Sense, Sight, Sound, Spawn, Tracing, Vec3, Verdict, World,
};

/// What one of the two perceived.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Reading {
    pub(super) heard_at: Option<Scalar>,
    pub(super) sees: bool,
    pub(super) is_near: bool,
}

/// Each makes a sound that carries as far as a sound can, and looks all round.
pub(super) fn probe(
    level: &Level,
    ends: [Vec3; 2],
    occlusion: Occlusion,
    body_width: Scalar,
) -> [Reading; 2] {
    let mut rules = Rules::default();
    let mut call = Sound::new("call");
    let mut profile = Profile::new("probe");
    call.range = MAX_LENGTH;
    call.scaled_by = ScaledBy::NONE;
    profile.hearing.get_or_insert_with(Hearing::default).occlusion = occlusion;
    profile.proximity.get_or_insert_with(Proximity::default).radius = MAX_LENGTH;
    // A meter that fills slowly leaves proximity as the sense that registers.
    profile.sight.get_or_insert_with(Sight::default).fill_seconds = MAX_LENGTH;
    profile.sight.get_or_insert_with(Sight::default).body_width = body_width;
    rules.profiles.clear();
    let call = rules.add_sound(call);
    let profile = rules.add_profile(profile);
    let mut world = World::new(rules, level.clone(), 0).expect("the rules are valid");
    world.set_tracing(Tracing::All);
    let commands = [0, 1].map(|index: u32| {
        let actor = ActorId::new(index.into());
        let spawn = Spawn::new(actor, ends[index as usize]).in_faction(FactionId::new(index));
        [spawn.with_profile(profile).into(), Emit::new(call).by(actor).into()]
    });
    world.step(commands.as_flattened());
    [0, 1].map(|index| reading(&world, ActorId::new(index)))
}

fn reading(world: &World, actor: ActorId) -> Reading {
    let mut reading = Reading::default();
    for event in world.events().iter().filter(|event| event.actor() == Some(actor)) {
        match event {
            Event::Heard { result, .. } => reading.heard_at = Some(result.distance),
            Event::Registered { sense: Sense::Proximity, .. } => reading.is_near = true,
            _ => {}
        }
    }
    let mut verdicts = world.verdicts().iter().filter(|verdict| verdict.actor() == actor);
    reading.sees = verdicts.any(|it| matches!(it, Verdict::Sight(look) if look.view.is_ok()));
    reading
}
