//! Messages into commands.

use std::fmt::Display;

use bevy_ecs::prelude::*;
use earwitness::{ActorId, Command, Damage, Emit, InvalidNumber, Scalar};

use crate::placements::Placements;
use crate::{Hurt, MakeNoise, Perception};
use earwitness_adapter::sound_id;

pub(crate) fn messages(
    mut perception: ResMut<Perception>,
    mut noises: MessageReader<MakeNoise>,
    mut blows: MessageReader<Hurt>,
    placements: Placements,
) {
    for noise in noises.read() {
        let emit = emit(&perception, &placements, noise);
        perception.game.extend(unless_invalid(emit, format_args!("the noise `{}`", noise.sound)));
    }
    for &Hurt { target, by } in blows.read() {
        // A killing blow comes with its target's despawning.
        let links = &perception.links;
        let departed = || links.departed_id(target).filter(|id| !links.entities.contains_key(id));
        let Some(id) = perception.actor_of(target).or_else(departed) else { continue };
        let damage = source(&perception, &placements, by).map(|(attacker, from)| {
            let mut damage = Damage::new(id);
            damage.attacker = attacker;
            damage.from = from;
            damage
        });
        perception.game.extend(unless_invalid(damage, format_args!("the blow to {target}")));
    }
}

fn emit(
    perception: &Perception,
    placements: &Placements,
    noise: &MakeNoise,
) -> Result<Emit, InvalidNumber> {
    let mut emit = Emit::new(sound_id(perception.world().rules(), &noise.sound));
    (emit.owner, emit.origin) = source(perception, placements, noise.by)?;
    emit.origin = noise.at.map(|at| perception.space.to_world(at)).transpose()?.or(emit.origin);
    emit.scale = Scalar::from_f32(noise.scale)?;
    emit.cost = noise.cost;
    Ok(emit)
}

/// The actor that an entity is, or else where it is or last was.
fn source(
    perception: &Perception,
    placements: &Placements,
    entity: Option<Entity>,
) -> Result<(Option<ActorId>, Option<earwitness::Vec3>), InvalidNumber> {
    let actor = entity.and_then(|entity| perception.actor_of(entity));
    let Some(entity) = entity.filter(|_| actor.is_none()) else { return Ok((actor, None)) };
    if let Some(transform) = placements.of(entity) {
        return Ok((None, Some(perception.space.to_world(transform.translation())?)));
    }
    let departed = perception.links.departed_id(entity).and_then(|id| perception.world().actor(id));
    Ok((None, departed.map(|body| body.position())))
}

fn unless_invalid(
    command: Result<impl Into<Command>, InvalidNumber>,
    what: impl Display,
) -> Option<Command> {
    command.map(Into::into).inspect_err(|why| log::error!("{what} is left out: {why}")).ok()
}
