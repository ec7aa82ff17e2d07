//! Components as the world knows them, both ways.

use earwitness::{ActorId, ActorView, Footsteps, InvalidNumber, Rules, Scalar, Spawn};
use earwitness_adapter::{ActorSettings, sound_id};

use crate::{Actor, Listener, NoiseMaker};

pub(crate) type ComponentRefs<'a> = (&'a Actor, Option<&'a Listener>, Option<&'a NoiseMaker>);

/// An entity's components as commands, with no place or facing.
pub(crate) fn settings_of(
    id: ActorId,
    refs: ComponentRefs<'_>,
    rules: &Rules,
) -> Result<ActorSettings, InvalidNumber> {
    let (actor, listener, maker) = refs;
    let share = |value| Scalar::from_f32(value).map(Scalar::clamp_unit);
    let mut settings = ActorSettings::new(id);
    let ActorSettings { spawn, pose, has_senses, .. } = &mut settings;
    *has_senses = listener.is_none_or(|listener| listener.has_senses);
    spawn.radius = Scalar::from_f32(actor.radius)?;
    spawn.stance = actor.stance;
    spawn.equipment = actor.equipment.clone();
    spawn.disguise = actor.disguise;
    spawn.lamp = actor.lamp;
    pose.speed = actor.speed.map(Scalar::from_f32).transpose()?;
    pose.light = actor.light.map(share).transpose()?;
    pose.concealment = share(actor.concealment)?;
    if let Some(&Listener { profile, squad, patrol, .. }) = listener {
        spawn.profile = Some(profile);
        spawn.squad = squad;
        spawn.patrol = patrol;
    }
    spawn.faction = actor.faction.or(Some(spawn.side()));
    if let Some(maker) = maker {
        let name = maker.footstep.as_ref();
        let stride = Scalar::from_f32(maker.stride)?;
        spawn.footsteps = name.map(|name| Footsteps::new(sound_id(rules, name), stride));
        spawn.charges = maker.charges;
        pose.on_ground = maker.on_ground;
        pose.surface = maker.surface;
    }
    Ok(settings)
}

/// The components of somebody in a tuning or a saved game.
pub(crate) struct Components {
    pub(crate) actor: Actor,
    pub(crate) listener: Option<Listener>,
    pub(crate) maker: NoiseMaker,
}

impl Components {
    /// Whatever a spawn does not say comes from the old components.
    pub(crate) fn of_spawn(
        spawn: &Spawn,
        rules: &Rules,
        old_actor: &Actor,
        old_maker: Option<&NoiseMaker>,
    ) -> Self {
        let &Spawn { faction, stance, squad, patrol, charges, footsteps, disguise, lamp, .. } =
            spawn;
        let id = Some(spawn.actor);
        let radius = spawn.radius.to_f32();
        let equipment = spawn.equipment.clone();
        let sound = footsteps.and_then(|steps| rules.sound(steps.sound));
        let footstep = sound.map(|sound| sound.name.clone().into());
        let maker = old_maker.cloned().unwrap_or_default();
        let stride = footsteps.map_or(maker.stride, |steps| steps.stride.to_f32());
        Self {
            actor: Actor { id, radius, faction, stance, equipment, disguise, lamp, ..*old_actor },
            listener: spawn.profile.map(|profile| Listener {
                profile,
                squad,
                patrol,
                has_senses: true,
            }),
            maker: NoiseMaker { footstep, stride, charges, ..maker },
        }
    }

    pub(crate) fn of_body(body: ActorView<'_>, rules: &Rules, old: ComponentRefs<'_>) -> Self {
        let ActorSettings { spawn, has_senses, .. } = ActorSettings::of(body);
        let (old_actor, _, old_maker) = old;
        let mut components = Self::of_spawn(&spawn, rules, old_actor, old_maker);
        if let Some(listener) = &mut components.listener {
            listener.has_senses = has_senses;
        }
        components
    }

    pub(crate) fn refs(&self) -> ComponentRefs<'_> {
        (&self.actor, self.listener.as_ref(), Some(&self.maker))
    }

    pub(crate) fn insert_into(self, entity: &mut bevy_ecs::system::EntityCommands<'_>) {
        entity.try_insert((self.actor, self.maker));
        match self.listener {
            Some(listener) => entity.try_insert(listener),
            None => entity.try_remove::<Listener>(),
        };
    }
}
