//! Components as the world knows them, both ways.

use earwitness::{
    ActorId, ActorView, Command, FactionId, Footsteps, InvalidNumber, Pose, Rules, Scalar, SoundId,
    Spawn, Vec3,
};

use crate::{Actor, Listener, NoiseMaker};

pub(crate) type Parts<'a> = (&'a Actor, Option<&'a Listener>, Option<&'a NoiseMaker>);

/// An entity's components as commands, with no place or facing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Told {
    pub(crate) spawn: Spawn,
    pub(crate) pose: Pose,
    pub(crate) has_senses: bool,
}

impl Told {
    pub(crate) fn of(id: ActorId, parts: Parts<'_>, rules: &Rules) -> Result<Self, InvalidNumber> {
        let (actor, listener, maker) = parts;
        let share = |value| Scalar::from_f32(value).map(Scalar::clamp_unit);
        let (mut spawn, mut pose) = (Spawn::new(id, Vec3::ZERO), Pose::new(id, Vec3::ZERO));
        let side = if listener.is_some() { FactionId::NPC } else { FactionId::PLAYER };
        spawn.faction = actor.faction.or(Some(side));
        spawn.radius = Scalar::from_f32(actor.radius)?;
        (spawn.stance, spawn.equipment) = (actor.stance, actor.equipment.clone());
        pose.speed = actor.speed.map(Scalar::from_f32).transpose()?;
        pose.light = actor.light.map(share).transpose()?;
        pose.concealment = share(actor.concealment)?;
        if let Some(&Listener { profile, squad, patrol, .. }) = listener {
            (spawn.profile, spawn.squad, spawn.patrol) = (Some(profile), squad, patrol);
        }
        if let Some(maker) = maker {
            let (name, stride) = (maker.footstep.as_ref(), Scalar::from_f32(maker.stride)?);
            spawn.footsteps = name.map(|name| Footsteps::new(sound(rules, name), stride));
            (spawn.charges, pose.on_ground, pose.surface) =
                (maker.charges, maker.on_ground, maker.surface);
        }
        Ok(Self { spawn, pose, has_senses: listener.is_none_or(|listener| listener.has_senses) })
    }

    /// As much of this as a spawn says.
    pub(crate) fn spawned(&self) -> Self {
        let pose = Pose::new(self.spawn.actor, Vec3::ZERO);
        Self { spawn: self.spawn.clone(), pose, has_senses: true }
    }

    pub(crate) fn is_striding(&self) -> bool {
        self.pose.speed.is_some_and(|speed| speed > Scalar::ZERO)
    }

    pub(crate) fn changes_from(&self, old: &Self, commands: &mut Vec<Command>) {
        let (new, id, has_senses) = (&self.spawn, self.spawn.actor, self.has_senses);
        commands
            .extend((has_senses != old.has_senses).then(|| Command::set_senses(id, has_senses)));
        let old = &old.spawn;
        if new == old {
            return;
        }
        let changes = [
            (new.profile != old.profile, Command::set_profile(id, new.profile)),
            (
                new.patrol != old.patrol && new.profile.is_some(),
                Command::set_patrol(id, new.patrol),
            ),
            (new.faction != old.faction, Command::set_faction(id, new.faction.unwrap_or_default())),
            (new.squad != old.squad, Command::set_squad(id, new.squad)),
            (new.stance != old.stance, Command::set_stance(id, new.stance)),
            (new.equipment != old.equipment, Command::set_equipment(id, new.equipment.clone())),
            (new.footsteps != old.footsteps, Command::set_footsteps(id, new.footsteps)),
            (new.charges != old.charges, Command::set_charges(id, new.charges)),
        ];
        commands.extend(changes.into_iter().filter(|change| change.0).map(|change| change.1));
    }
}

/// An unknown name is left for the world to reject.
pub(crate) fn sound(rules: &Rules, name: &str) -> SoundId {
    rules.sound_named(name).map_or_else(|| SoundId::named(name), |sound| sound.id)
}

/// The components of somebody in a tuning or a saved game.
pub(crate) struct Outfit {
    pub(crate) actor: Actor,
    pub(crate) listener: Option<Listener>,
    pub(crate) maker: NoiseMaker,
}

impl Outfit {
    /// Whatever a spawn does not say comes from `old`.
    pub(crate) fn of_spawn(
        spawn: &Spawn,
        rules: &Rules,
        old: (&Actor, Option<&NoiseMaker>),
    ) -> Self {
        let &Spawn { faction, stance, squad, patrol, charges, footsteps, .. } = spawn;
        let (id, radius, equipment) =
            (Some(spawn.actor), spawn.radius.to_f32(), spawn.equipment.clone());
        let sound = footsteps.and_then(|steps| rules.sound(steps.sound));
        let footstep = sound.map(|sound| sound.name.clone().into());
        let maker = old.1.cloned().unwrap_or_default();
        let stride = footsteps.map_or(maker.stride, |steps| steps.stride.to_f32());
        Self {
            actor: Actor { id, radius, faction, stance, equipment, ..*old.0 },
            listener: spawn.profile.map(|profile| Listener {
                profile,
                squad,
                patrol,
                has_senses: true,
            }),
            maker: NoiseMaker { footstep, stride, charges, ..maker },
        }
    }

    pub(crate) fn of_body(body: ActorView<'_>, rules: &Rules, old: Parts<'_>) -> Self {
        let mut spawn = Spawn::new(body.id(), Vec3::ZERO).in_faction(body.faction());
        (spawn.profile, spawn.squad, spawn.radius) = (body.profile(), body.squad(), body.radius());
        (spawn.stance, spawn.equipment) = (body.stance(), body.equipment().to_vec());
        (spawn.footsteps, spawn.charges) = (body.footsteps(), body.charges());
        spawn.patrol = body.mind().and_then(|mind| mind.patrol());
        let mut outfit = Self::of_spawn(&spawn, rules, (old.0, old.2));
        outfit.listener.iter_mut().for_each(|listener| listener.has_senses = body.has_senses());
        outfit
    }

    pub(crate) fn parts(&self) -> Parts<'_> {
        (&self.actor, self.listener.as_ref(), Some(&self.maker))
    }

    pub(crate) fn put_on(self, entity: &mut bevy_ecs::system::EntityCommands<'_>) {
        entity.try_insert((self.actor, self.maker));
        match self.listener {
            Some(listener) => entity.try_insert(listener),
            None => entity.try_remove::<Listener>(),
        };
    }
}
