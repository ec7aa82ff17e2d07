//! An actor as an engine's components describe it, and the commands that keep a world up with them.

use earwitness::{ActorId, ActorView, Command, Load, Pose, Rules, Scalar, SoundId, Spawn, Vec3};

/// All that a game says of an actor, but for its place and facing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ActorSettings {
    /// What it is. Give it a faction, since no command takes one away.
    pub spawn: Spawn,
    /// What each of its poses says.
    pub pose: Pose,
    /// Whether its senses are on.
    pub has_senses: bool,
}

impl ActorSettings {
    /// The defaults.
    pub fn new(actor: ActorId) -> Self {
        Self {
            spawn: Spawn::new(actor, Vec3::ZERO),
            pose: Pose::new(actor, Vec3::ZERO),
            has_senses: true,
        }
    }

    /// Those of somebody in a world, as after a load. The pose is the default one.
    pub fn of(body: ActorView<'_>) -> Self {
        let mut settings = Self::new(body.id());
        let spawn = &mut settings.spawn;
        spawn.faction = Some(body.faction());
        spawn.profile = body.profile();
        spawn.squad = body.squad();
        spawn.radius = body.radius();
        spawn.stance = body.stance();
        spawn.equipment = body.equipment().to_vec();
        spawn.keys = body.keys().to_vec();
        spawn.footsteps = body.footsteps();
        spawn.disguise = body.disguise();
        spawn.lamp = body.loads().find_map(Load::lamp);
        spawn.charges = body.charges();
        spawn.patrol = body.mind().and_then(|mind| mind.patrol());
        settings.has_senses = body.has_senses();
        settings
    }

    /// As much of this as a spawn says.
    pub fn spawned(&self) -> Self {
        let pose = Pose::new(self.spawn.actor, Vec3::ZERO);
        Self { spawn: self.spawn.clone(), pose, has_senses: true }
    }

    /// Whether it needs a pose on every tick, moved or not.
    pub fn has_own_speed(&self) -> bool {
        self.pose.speed.is_some_and(|speed| speed > Scalar::ZERO)
    }

    /// Adds the commands that make these settings of the `old` ones, but for a pose.
    pub fn changes_from(&self, old: &Self, commands: &mut Vec<Command>) {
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
            (new.keys != old.keys, Command::set_keys(id, new.keys.clone())),
            (new.footsteps != old.footsteps, Command::set_footsteps(id, new.footsteps)),
            (new.charges != old.charges, Command::set_charges(id, new.charges)),
            (new.disguise != old.disguise, Command::set_disguise(id, new.disguise)),
        ];
        if new.lamp != old.lamp {
            // The drop goes first, so that it cannot undo another actor's taking of the same lamp.
            commands.splice(..0, old.lamp.map(|lamp| Command::carry(Load::Lamp(lamp), None)));
            commands.extend(new.lamp.map(|lamp| Command::carry(Load::Lamp(lamp), Some(id))));
        }
        commands.extend(changes.into_iter().filter(|change| change.0).map(|change| change.1));
    }
}

/// The id of a sound. An unknown name is left for the world to reject.
pub fn sound_id(rules: &Rules, name: &str) -> SoundId {
    rules.sound_named(name).map_or_else(|| SoundId::named(name), |sound| sound.id)
}
