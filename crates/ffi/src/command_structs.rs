//! The commands that have optional parts.

use earwitness::{
    ActorId, Alarm, Damage, Emit, FactionId, Footsteps, MaterialId, PatrolId, Pose, ProfileId,
    SoundId, Spawn, SquadId, StanceId, Trigger,
};

use crate::memory::{growable, read_struct, unused};
use crate::{
    Argument, CallError, CallResult, EwActorId, EwAlert, EwBool, EwId, EwStatus, EwVec3, EwWorld,
    unless_zero,
};

/// A new actor. Give it equipment and keys with `ew_set_equipment` and `ew_set_keys`, before
/// the same step.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct EwSpawn {
    /// An id that no other actor has. Not 0.
    pub actor: EwActorId,
    /// Where its feet are.
    pub at: EwVec3,
    /// The way that it faces, of any length. With zero it sees all round.
    pub facing: EwVec3,
    /// The radius of its body, for attacks. Default 0.3.
    pub radius: f64,
    /// The length of its stride. With 0 it makes no footsteps.
    pub stride: f64,
    /// The sound of its footsteps, if it has a stride.
    pub footstep: EwId,
    /// Its senses and behaviour. With none it perceives nothing.
    pub profile: EwId,
    /// Its side. By default `npc` if it has a profile, and `player` if not.
    pub faction: EwId,
    /// Whom it shares evidence with. By default, its allies who are in no squad.
    pub squad: EwId,
    /// Default `standing`.
    pub stance: EwId,
    /// The round that it walks while idle, if it is a hunter.
    pub patrol: EwId,
    /// How many distractions it can throw.
    pub charges: u32,
    /// Whether `radius` is given.
    pub has_radius: EwBool,
}

/// Where an actor has moved to. An actor with no pose on a tick stands still.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct EwPose {
    /// Who.
    pub actor: EwActorId,
    /// Where its feet are.
    pub at: EwVec3,
    /// The way that it faces, of any length. Unchanged by default.
    pub facing: EwVec3,
    /// Its own ground speed, if that is not how far it moved: 0 on a platform.
    pub speed: f64,
    /// The light on it from 0 to 1, in place of the level's, until its next pose.
    pub light: f64,
    /// The share of it that is hidden, from 0 to 1, until its next pose.
    pub concealment: f64,
    /// The material under it, in place of the level's, until its next pose.
    pub surface: EwId,
    /// In the air it makes no footsteps.
    pub is_airborne: EwBool,
    /// Whether `facing` is given.
    pub has_facing: EwBool,
    /// Whether `speed` is given.
    pub has_speed: EwBool,
    /// Whether `light` is given.
    pub has_light: EwBool,
    /// Must be 0.
    pub reserved: u32,
}

/// A noise. It needs an owner, an origin or both.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct EwEmit {
    /// Who makes it. A noise with no owner concerns everyone.
    pub owner: EwActorId,
    /// Where it sounds. By default, at its owner.
    pub origin: EwVec3,
    /// The far end, if it runs along a segment like a bullet's whine.
    pub end: EwVec3,
    /// Where the threat is, if not at the origin.
    pub real: EwVec3,
    /// One more factor on its loudness, from 0 to 100. Default 1.
    pub scale: f64,
    /// From `ew_world_sound_id`.
    pub sound: EwId,
    /// A material, in place of the one under the origin.
    pub surface: EwId,
    /// The owner's charges that it spends. Above 0, it is a thrown distraction.
    pub cost: u32,
    /// Whether `origin` is given.
    pub has_origin: EwBool,
    /// Whether `end` is given.
    pub has_end: EwBool,
    /// Whether `real` is given.
    pub has_real: EwBool,
    /// Whether `scale` is given.
    pub has_scale: EwBool,
    /// Must be 0.
    pub reserved: u32,
}

/// A blow. Health is the game's business: to the world, damage is evidence and a counter.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct EwDamage {
    /// Who is hurt.
    pub target: EwActorId,
    /// Who struck, if anybody. The target never learns this.
    pub attacker: EwActorId,
    /// Where it seems to come from. By default, from the attacker.
    pub from: EwVec3,
    /// Whether `from` is given.
    pub has_from: EwBool,
    /// Must be 0.
    pub reserved: u32,
}

/// Evidence that an NPC is given outright, as by a script or a tripwire.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct EwTrigger {
    /// Who.
    pub actor: EwActorId,
    /// What it is to believe.
    pub point: EwVec3,
    /// From 0 to 1, the default.
    pub confidence: f64,
    /// How far out the point may be.
    pub uncertainty: f64,
    /// The level that it causes. Default `EW_ALERT_ALERT`.
    pub alert: EwAlert,
    /// Whether `alert` is given.
    pub has_alert: EwBool,
    /// Whether `confidence` is given.
    pub has_confidence: EwBool,
    /// Must be 0.
    pub reserved: u32,
}

/// An alarm, which holds every NPC of a side, in an area, at or above a level for a time.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct EwAlarm {
    /// The middle of the area.
    pub origin: EwVec3,
    /// Where it says that the intruder is. Nowhere, by default.
    pub point: EwVec3,
    /// Metres from `origin`. With 0 it reaches the whole level.
    pub radius: f64,
    /// How long it lasts. With 0, a minute.
    pub seconds: f64,
    /// The level. Default `EW_ALERT_ALERT`; `EW_ALERT_FREE` calls an alarm off.
    pub alert: EwAlert,
    /// It reaches this side and its allies. Default `npc`.
    pub faction: EwId,
    /// The one squad that it reaches. All, by default.
    pub squad: EwId,
    /// Whether `alert` is given.
    pub has_alert: EwBool,
    /// Whether `squad` is given.
    pub has_squad: EwBool,
    /// Whether `point` is given.
    pub has_point: EwBool,
}

growable!(EwAlarm = 88);
growable!(EwSpawn = 104, EwPose = 104, EwEmit = 120, EwDamage = 48, EwTrigger = 64);

/// Adds an actor on the next step.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_spawn(world: EwWorld, spawn: *const EwSpawn, size: usize) -> EwStatus {
    world.command(|| {
        let given = unsafe { read_struct(spawn, size, "spawn") }?;
        let actor = unless_zero(given.actor, ActorId::new);
        let actor = actor.ok_or_else(|| CallError::argument("actor", "is 0, which is nobody"))?;
        let mut spawn = Spawn::new(actor, given.at.check("at")?);
        spawn.facing = given.facing.check("facing")?;
        spawn.radius = given.radius.check_if(given.has_radius, "radius")?.unwrap_or(spawn.radius);
        spawn.footsteps = footsteps(given.footstep, given.stride)?;
        spawn.profile = unless_zero(given.profile, ProfileId::new);
        spawn.faction = unless_zero(given.faction, FactionId::new);
        spawn.squad = SquadId::new(given.squad);
        spawn.stance = stance(given.stance);
        spawn.patrol = unless_zero(given.patrol, PatrolId::new);
        spawn.charges = given.charges;
        Ok(spawn)
    })
}

/// Moves an actor on the next step.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_pose(world: EwWorld, pose: *const EwPose, size: usize) -> EwStatus {
    world.command(|| {
        let given = unsafe { read_struct(pose, size, "pose") }?;
        unused(given.reserved)?;
        let mut pose = Pose::new(ActorId::new(given.actor), given.at.check("at")?);
        pose.facing = given.facing.check_if(given.has_facing, "facing")?;
        pose.speed = given.speed.check_if(given.has_speed, "speed")?;
        pose.light = given.light.check_if(given.has_light, "light")?;
        pose.concealment = given.concealment.check("concealment")?;
        pose.surface = unless_zero(given.surface, MaterialId::new);
        pose.on_ground = given.is_airborne == 0;
        Ok(pose)
    })
}

/// Makes a noise, or throws a distraction, on the next step.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_emit(world: EwWorld, emit: *const EwEmit, size: usize) -> EwStatus {
    world.command(|| {
        let given = unsafe { read_struct(emit, size, "emit") }?;
        unused(given.reserved)?;
        let mut emit = Emit::new(SoundId::new(given.sound));
        emit.owner = unless_zero(given.owner, ActorId::new);
        emit.origin = given.origin.check_if(given.has_origin, "origin")?;
        emit.end = given.end.check_if(given.has_end, "end")?;
        emit.real = given.real.check_if(given.has_real, "real")?;
        emit.scale = given.scale.check_if(given.has_scale, "scale")?.unwrap_or(emit.scale);
        emit.surface = unless_zero(given.surface, MaterialId::new);
        emit.cost = given.cost;
        Ok(emit)
    })
}

/// Hurts an actor on the next step.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_damage(
    world: EwWorld,
    damage: *const EwDamage,
    size: usize,
) -> EwStatus {
    world.command(|| {
        let given = unsafe { read_struct(damage, size, "damage") }?;
        unused(given.reserved)?;
        let mut damage = Damage::new(ActorId::new(given.target));
        damage.attacker = unless_zero(given.attacker, ActorId::new);
        damage.from = given.from.check_if(given.has_from, "from")?;
        Ok(damage)
    })
}

/// Gives an NPC evidence on the next step.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_trigger(
    world: EwWorld,
    trigger: *const EwTrigger,
    size: usize,
) -> EwStatus {
    world.command(|| {
        let given = unsafe { read_struct(trigger, size, "trigger") }?;
        unused(given.reserved)?;
        let mut trigger = Trigger::new(ActorId::new(given.actor), given.point.check("point")?);
        let confidence = given.confidence.check_if(given.has_confidence, "confidence")?;
        trigger.confidence = confidence.unwrap_or(trigger.confidence);
        trigger.uncertainty = given.uncertainty.check("uncertainty")?;
        trigger.alert = given.alert.check_if(given.has_alert, "alert")?.unwrap_or(trigger.alert);
        Ok(trigger)
    })
}

/// Raises an alarm, or calls one off, on the next step.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_alarm(world: EwWorld, alarm: *const EwAlarm, size: usize) -> EwStatus {
    world.command(|| {
        let given = unsafe { read_struct(alarm, size, "alarm") }?;
        let mut alarm = Alarm::default();
        alarm.origin = given.origin.check("origin")?;
        alarm.point = given.point.check_if(given.has_point, "point")?;
        alarm.radius = given.radius.check_if((given.radius != 0.0).into(), "radius")?;
        let seconds = given.seconds.check_if((given.seconds != 0.0).into(), "seconds")?;
        alarm.seconds = seconds.unwrap_or(alarm.seconds);
        alarm.alert = given.alert.check_if(given.has_alert, "alert")?.unwrap_or(alarm.alert);
        alarm.faction = unless_zero(given.faction, FactionId::new).unwrap_or(alarm.faction);
        alarm.squad = (given.has_squad != 0).then_some(SquadId::new(given.squad));
        Ok(alarm)
    })
}

pub(crate) fn footsteps(sound: EwId, stride: f64) -> CallResult<Option<Footsteps>> {
    match (sound, stride == 0.0) {
        (0, true) => Ok(None),
        (_, true) => Err(CallError::argument("stride", "is 0, but the footsteps have a sound")),
        _ => Ok(Some(Footsteps::new(SoundId::new(sound), stride.check("stride")?))),
    }
}

pub(crate) fn stance(id: EwId) -> StanceId {
    unless_zero(id, StanceId::new).unwrap_or(StanceId::STANDING)
}
