//! Components as the world knows them, both ways.

use earwitness::{
    ActorId, ActorView, Command, Footsteps, InvalidNumber, Load, Pose, Rules, Scalar, SoundId,
    Spawn, Vec3,
};

use crate::{Actor, Listener, NoiseMaker};

pub(crate) type ComponentRefs<'a> = (&'a Actor, Option<&'a Listener>, Option<&'a NoiseMaker>);

/// An entity's components as commands, with no place or facing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ActorSettings {
    pub(crate) spawn: Spawn,
    pub(crate) pose: Pose,
    pub(crate) has_senses: bool,
}

impl ActorSettings {
    pub(crate) fn of(
        id: ActorId,
        refs: ComponentRefs<'_>,
        rules: &Rules,
    ) -> Result<Self, InvalidNumber> {
        let (actor, listener, maker) = refs;
        let share = |value| Scalar::from_f32(value).map(Scalar::clamp_unit);
        let mut spawn = Spawn::new(id, Vec3::ZERO);
        let mut pose = Pose::new(id, Vec3::ZERO);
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
            spawn.footsteps = name.map(|name| Footsteps::new(sound(rules, name), stride));
            spawn.charges = maker.charges;
            pose.on_ground = maker.on_ground;
            pose.surface = maker.surface;
        }
        Ok(Self { spawn, pose, has_senses: listener.is_none_or(|listener| listener.has_senses) })
    }

    /// As much of this as a spawn says.
    pub(crate) fn spawned(&self) -> Self {
        let pose = Pose::new(self.spawn.actor, Vec3::ZERO);
        Self { spawn: self.spawn.clone(), pose, has_senses: true }
    }

    pub(crate) fn has_own_speed(&self) -> bool {
        self.pose.speed.is_some_and(|speed| speed > Scalar::ZERO)
    }

    pub(crate) fn changes_from(&self, old: &Self, commands: &mut Vec<Command>) {
        let id = self.spawn.actor;
        if self.has_senses != old.has_senses {
            commands.push(Command::set_senses(id, self.has_senses));
        }
        let new = &self.spawn;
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
            (new.disguise != old.disguise, Command::set_disguise(id, new.disguise)),
        ];
        if new.lamp != old.lamp {
            // The drop goes first, so that it cannot undo another entity's taking of the same lamp.
            commands.splice(..0, old.lamp.map(|lamp| Command::carry(Load::Lamp(lamp), None)));
            commands.extend(new.lamp.map(|lamp| Command::carry(Load::Lamp(lamp), Some(id))));
        }
        commands.extend(changes.into_iter().filter(|change| change.0).map(|change| change.1));
    }
}

/// An unknown name is left for the world to reject.
pub(crate) fn sound(rules: &Rules, name: &str) -> SoundId {
    rules.sound_named(name).map_or_else(|| SoundId::named(name), |sound| sound.id)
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
        let mut spawn = Spawn::new(body.id(), Vec3::ZERO).in_faction(body.faction());
        spawn.profile = body.profile();
        spawn.squad = body.squad();
        spawn.radius = body.radius();
        spawn.stance = body.stance();
        spawn.equipment = body.equipment().to_vec();
        spawn.footsteps = body.footsteps();
        spawn.disguise = body.disguise();
        spawn.lamp = body.loads().find_map(Load::lamp);
        spawn.charges = body.charges();
        spawn.patrol = body.mind().and_then(|mind| mind.patrol());
        let (old_actor, _, old_maker) = old;
        let mut components = Self::of_spawn(&spawn, rules, old_actor, old_maker);
        if let Some(listener) = &mut components.listener {
            listener.has_senses = body.has_senses();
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
