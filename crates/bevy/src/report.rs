//! A tick's results into components and messages.

use bevy_ecs::prelude::*;
use earwitness::{ActorView, Event, Scalar};

use crate::links::Link;
use crate::placements::Placements;
use crate::{Actor, Mind, NoiseMaker, Perception, PerceptionEvent, Space};

pub(crate) fn events(
    mut perception: ResMut<Perception>,
    mut messages: MessageWriter<PerceptionEvent>,
) {
    for message in &perception.unreported {
        if let Event::Rejected { reason, command, .. } = message.event {
            let about = message.actor.map(|entity| format!(" for {entity}")).unwrap_or_default();
            match command {
                Some(command) => log::warn!("`{command}`{about} was rejected: {reason}"),
                None => log::warn!("a limit was met{about}: {reason}"),
            }
        }
    }
    messages.write_batch(perception.unreported.drain(..));
}

pub(crate) fn minds(perception: Res<Perception>, mut minds: Query<(Entity, &mut Mind)>) {
    let space = perception.space;
    for (entity, mut mind) in &mut minds {
        let fresh = perception.mind(entity).map(|view| {
            let intent = view.intent();
            Mind {
                alert: view.alert(),
                state: view.state(),
                belief: view.belief().map(|belief| space.to_game(belief.point)),
                target: view.target().and_then(|id| perception.entity_of(id)),
                destination: intent.destination.map(|point| space.to_game(point)),
                door: intent.door,
                speed: space.to_game(earwitness::Vec3::ground(intent.speed, 0)).x,
                facing: space.to_game(intent.facing).normalize_or_zero(),
            }
        });
        mind.set_if_neq(fresh.unwrap_or_default());
    }
}

pub(crate) fn bodies(
    mut perception: ResMut<Perception>,
    mut actors: Query<(Entity, &mut Actor, Option<&mut NoiseMaker>)>,
    mut placements: Placements,
) {
    let Perception { game, links, space, .. } = &mut *perception;
    for (entity, actor, maker) in &mut actors {
        let Some(link) = links.by_entity.get_mut(&entity) else { continue };
        let Some(body) = game.world().actor(link.id) else { continue };
        let Some(sent) = &mut link.sent else { continue };
        if let Some(mut maker) = maker.filter(|_| sent.spawn.charges != body.charges()) {
            maker.charges = body.charges();
            sent.spawn.charges = body.charges();
        }
        follow(entity, actor, body, link, *space, &mut placements);
    }
}

/// Moves and turns an entity as far as that was the world's doing. A pose that was rejected leaves
/// the body where it was, and must not drag the entity back.
fn follow(
    entity: Entity,
    mut actor: Mut<Actor>,
    body: ActorView<'_>,
    link: &mut Link,
    space: Space,
    placements: &mut Placements,
) {
    let now = [body.position(), body.facing()];
    let before = link.in_world.replace(now);
    let asked = std::mem::take(&mut link.asked);
    let is_worlds_doing = |part: usize| {
        // A facing that the game gave is normalised once more, which may move its last bits.
        let is_as_asked = asked[part].is_some_and(|it| it.is_within(Scalar::ZERO, now[part]));
        before.is_none_or(|before| before[part] != now[part]) && !is_as_asked
    };
    let has_moved = std::mem::take(&mut link.is_displaced) || is_worlds_doing(0);
    let has_turned = is_worlds_doing(1);
    if !has_moved && !has_turned {
        return;
    }
    let frame = placements.frame(entity);
    // The game may have taken its `Transform` away, which leaves nothing to move.
    let Ok(mut transform) = placements.transforms.get_mut(entity) else { return };
    let mut placed = *transform;
    if has_moved {
        space.place(&mut placed, &frame, now[0]);
    }
    match actor.facing {
        Some(_) if has_turned => actor.facing = Some(space.to_game(now[1]).normalize_or_zero()),
        None if has_turned => space.turn(&mut placed, &frame, now[1]),
        _ => {}
    }
    // Under a parent that is scaled to nothing, no transform would do.
    if placed.is_finite() {
        *transform = placed;
    }
    let placed = frame * *transform;
    link.in_game = [placed.translation(), actor.facing.unwrap_or_else(|| space.facing(&placed))];
}
