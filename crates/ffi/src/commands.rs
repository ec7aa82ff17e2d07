//! Every kind of command, and the functions for those with no optional parts. Each waits for the
//! next step.
//!
//! A new command needs its number, its function, an arm in `binding` and an arm in the test, all in
//! this file. `just accept` then writes the header and the C#.

// A comment on a constant would go into the header, where its name says enough.
#![allow(missing_docs)]

use earwitness::internal::ExhaustiveKind;
use earwitness::{
    ActorId, Command, CommandKind, DoorId, EquipmentId, FactionId, HidingPlaceId, KeyId, LampId,
    MaterialId, NoiseId, ObjectId, PatrolId, PieceId, ProfileId, SoundId, SquadId,
};

use crate::handles::Handle;
use crate::memory::array;
use crate::{
    Argument, CallError, CallResult, EwActorId, EwAlert, EwBool, EwCell, EwId, EwLoad, EwStatus,
    EwTuning, EwVec3, EwWorld, call, checked_load, ew_alarm, ew_damage, ew_emit, ew_pose, ew_spawn,
    ew_trigger, footsteps, unless_zero,
};

/// A kind of command. Each is named after the function that gives it.
pub type EwCommandKind = u32;
pub const EW_COMMAND_SPAWN: EwCommandKind = 1;
pub const EW_COMMAND_POSE: EwCommandKind = 2;
pub const EW_COMMAND_EMIT: EwCommandKind = 3;
pub const EW_COMMAND_DAMAGE: EwCommandKind = 4;
pub const EW_COMMAND_TRIGGER: EwCommandKind = 5;
pub const EW_COMMAND_REMOVE: EwCommandKind = 6;
pub const EW_COMMAND_TELEPORT: EwCommandKind = 7;
pub const EW_COMMAND_SET_STANCE: EwCommandKind = 8;
pub const EW_COMMAND_SET_EQUIPMENT: EwCommandKind = 9;
pub const EW_COMMAND_SET_FACTION: EwCommandKind = 10;
pub const EW_COMMAND_SET_SQUAD: EwCommandKind = 11;
pub const EW_COMMAND_SET_PROFILE: EwCommandKind = 12;
pub const EW_COMMAND_SET_SENSES: EwCommandKind = 13;
pub const EW_COMMAND_SET_PATROL: EwCommandKind = 14;
pub const EW_COMMAND_SET_CHARGES: EwCommandKind = 15;
pub const EW_COMMAND_STOP_NOISE: EwCommandKind = 16;
pub const EW_COMMAND_STOP_SOUND: EwCommandKind = 17;
pub const EW_COMMAND_SET_ALERT: EwCommandKind = 18;
pub const EW_COMMAND_FORGET: EwCommandKind = 19;
pub const EW_COMMAND_FORGET_ALL: EwCommandKind = 20;
pub const EW_COMMAND_SEARCHED: EwCommandKind = 21;
pub const EW_COMMAND_OUT_OF_PLACE: EwCommandKind = 22;
pub const EW_COMMAND_IN_PLACE: EwCommandKind = 23;
pub const EW_COMMAND_SET_DOOR: EwCommandKind = 24;
pub const EW_COMMAND_SET_LAMP: EwCommandKind = 25;
pub const EW_COMMAND_SET_CELL: EwCommandKind = 26;
pub const EW_COMMAND_SET_FOOTSTEPS: EwCommandKind = 27;
pub const EW_COMMAND_SET_LOCK: EwCommandKind = 28;
pub const EW_COMMAND_SET_KEYS: EwCommandKind = 29;
pub const EW_COMMAND_USE_DOOR: EwCommandKind = 30;
pub const EW_COMMAND_HIDE: EwCommandKind = 31;
pub const EW_COMMAND_ALARM: EwCommandKind = 32;
pub const EW_COMMAND_OUT_OF_PLACE_AS: EwCommandKind = 33;
pub const EW_COMMAND_MOVE_LAMP: EwCommandKind = 34;
pub const EW_COMMAND_CARRY: EwCommandKind = 35;
pub const EW_COMMAND_SET_DISGUISE: EwCommandKind = 36;
pub const EW_COMMAND_SET_BROKEN: EwCommandKind = 37;

/// A kind's number and function. Naming both here keeps a command that lacks either from compiling.
const fn binding(kind: ExhaustiveKind) -> (EwCommandKind, *const ()) {
    use ExhaustiveKind as Kind;
    match kind {
        Kind::Spawn => (EW_COMMAND_SPAWN, ew_spawn as _),
        Kind::Pose => (EW_COMMAND_POSE, ew_pose as _),
        Kind::Emit => (EW_COMMAND_EMIT, ew_emit as _),
        Kind::Damage => (EW_COMMAND_DAMAGE, ew_damage as _),
        Kind::Trigger => (EW_COMMAND_TRIGGER, ew_trigger as _),
        Kind::Remove => (EW_COMMAND_REMOVE, ew_remove as _),
        Kind::Teleport => (EW_COMMAND_TELEPORT, ew_teleport as _),
        Kind::SetStance => (EW_COMMAND_SET_STANCE, ew_set_stance as _),
        Kind::SetEquipment => (EW_COMMAND_SET_EQUIPMENT, ew_set_equipment as _),
        Kind::SetFaction => (EW_COMMAND_SET_FACTION, ew_set_faction as _),
        Kind::SetSquad => (EW_COMMAND_SET_SQUAD, ew_set_squad as _),
        Kind::SetProfile => (EW_COMMAND_SET_PROFILE, ew_set_profile as _),
        Kind::SetSenses => (EW_COMMAND_SET_SENSES, ew_set_senses as _),
        Kind::SetPatrol => (EW_COMMAND_SET_PATROL, ew_set_patrol as _),
        Kind::SetCharges => (EW_COMMAND_SET_CHARGES, ew_set_charges as _),
        Kind::StopNoise => (EW_COMMAND_STOP_NOISE, ew_stop_noise as _),
        Kind::StopSound => (EW_COMMAND_STOP_SOUND, ew_stop_sound as _),
        Kind::SetAlert => (EW_COMMAND_SET_ALERT, ew_set_alert as _),
        Kind::Forget => (EW_COMMAND_FORGET, ew_forget as _),
        Kind::ForgetAll => (EW_COMMAND_FORGET_ALL, ew_forget_all as _),
        Kind::Searched => (EW_COMMAND_SEARCHED, ew_searched as _),
        Kind::OutOfPlace => (EW_COMMAND_OUT_OF_PLACE, ew_out_of_place as _),
        Kind::InPlace => (EW_COMMAND_IN_PLACE, ew_in_place as _),
        Kind::SetDoor => (EW_COMMAND_SET_DOOR, ew_set_door as _),
        Kind::SetLamp => (EW_COMMAND_SET_LAMP, ew_set_lamp as _),
        Kind::SetCell => (EW_COMMAND_SET_CELL, ew_set_cell as _),
        Kind::SetFootsteps => (EW_COMMAND_SET_FOOTSTEPS, ew_set_footsteps as _),
        Kind::SetLock => (EW_COMMAND_SET_LOCK, ew_set_lock as _),
        Kind::SetKeys => (EW_COMMAND_SET_KEYS, ew_set_keys as _),
        Kind::UseDoor => (EW_COMMAND_USE_DOOR, ew_use_door as _),
        Kind::Hide => (EW_COMMAND_HIDE, ew_hide as _),
        Kind::Alarm => (EW_COMMAND_ALARM, ew_alarm as _),
        Kind::OutOfPlaceAs => (EW_COMMAND_OUT_OF_PLACE_AS, ew_out_of_place_as as _),
        Kind::MoveLamp => (EW_COMMAND_MOVE_LAMP, ew_move_lamp as _),
        Kind::Carry => (EW_COMMAND_CARRY, ew_carry as _),
        Kind::SetDisguise => (EW_COMMAND_SET_DISGUISE, ew_set_disguise as _),
        Kind::SetBroken => (EW_COMMAND_SET_BROKEN, ew_set_broken as _),
    }
}

pub(crate) fn command_kind(kind: CommandKind) -> EwCommandKind {
    binding(ExhaustiveKind::of(kind)).0
}

impl EwWorld {
    pub(crate) fn command<T: Into<Command>>(
        self,
        make: impl FnOnce() -> CallResult<T>,
    ) -> EwStatus {
        call(|| {
            let command = make()?;
            self.change(|game| game.queue(command))
        })
    }
}

/// Adds the actors that a tuning file places, on the next step. Their ids are `ew_actor_id` of their
/// names.
#[unsafe(no_mangle)]
pub extern "C" fn ew_spawn_actors(world: EwWorld, tuning: EwTuning) -> EwStatus {
    call(|| tuning.read(|loaded| world.change(|game| game.extend(loaded.tuning.spawns()))))
}

/// Removes an actor. Its noises sound on, and others' evidence of it stays.
#[unsafe(no_mangle)]
pub extern "C" fn ew_remove(world: EwWorld, actor: EwActorId) -> EwStatus {
    world.command(|| Ok(Command::remove(ActorId::new(actor))))
}

/// Puts an actor somewhere, with no speed and no footsteps.
#[unsafe(no_mangle)]
pub extern "C" fn ew_teleport(world: EwWorld, actor: EwActorId, to: EwVec3) -> EwStatus {
    world.command(|| Ok(Command::teleport(ActorId::new(actor), to.check("to")?)))
}

/// Changes an actor's stance. 0 is `standing`.
#[unsafe(no_mangle)]
pub extern "C" fn ew_set_stance(world: EwWorld, actor: EwActorId, stance: EwId) -> EwStatus {
    world.command(|| Ok(Command::set_stance(ActorId::new(actor), crate::stance(stance))))
}

/// Changes all that an actor wears: up to 8 things.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_set_equipment(
    world: EwWorld,
    actor: EwActorId,
    equipment: *const EwId,
    count: usize,
) -> EwStatus {
    world.command(|| {
        let worn = unsafe { array(equipment, count, "equipment") }?.iter().copied();
        Ok(Command::set_equipment(ActorId::new(actor), worn.map(EquipmentId::new).collect()))
    })
}

/// Changes an actor's footsteps. With 0 for both, it walks in silence.
#[unsafe(no_mangle)]
pub extern "C" fn ew_set_footsteps(
    world: EwWorld,
    actor: EwActorId,
    sound: EwId,
    stride: f64,
) -> EwStatus {
    world.command(|| Ok(Command::set_footsteps(ActorId::new(actor), footsteps(sound, stride)?)))
}

/// Changes an actor's side. It cannot be 0.
#[unsafe(no_mangle)]
pub extern "C" fn ew_set_faction(world: EwWorld, actor: EwActorId, faction: EwId) -> EwStatus {
    world.command(|| {
        let faction = unless_zero(faction, FactionId::new);
        let faction =
            faction.ok_or_else(|| CallError::argument("faction", "is 0, which is no side"))?;
        Ok(Command::set_faction(ActorId::new(actor), faction))
    })
}

/// Moves an actor to another squad.
#[unsafe(no_mangle)]
pub extern "C" fn ew_set_squad(world: EwWorld, actor: EwActorId, squad: EwId) -> EwStatus {
    world.command(|| Ok(Command::set_squad(ActorId::new(actor), SquadId::new(squad))))
}

/// Switches an actor to another profile, such as a phase. Memory carries over. With 0 it has none.
#[unsafe(no_mangle)]
pub extern "C" fn ew_set_profile(world: EwWorld, actor: EwActorId, profile: EwId) -> EwStatus {
    world.command(|| {
        Ok(Command::set_profile(ActorId::new(actor), unless_zero(profile, ProfileId::new)))
    })
}

/// Turns an actor's senses off (stunned, dead) or on.
#[unsafe(no_mangle)]
pub extern "C" fn ew_set_senses(world: EwWorld, actor: EwActorId, on: EwBool) -> EwStatus {
    world.command(|| Ok(Command::set_senses(ActorId::new(actor), on != 0)))
}

/// Gives an NPC a patrol. With 0, its post is where it stands.
#[unsafe(no_mangle)]
pub extern "C" fn ew_set_patrol(world: EwWorld, actor: EwActorId, patrol: EwId) -> EwStatus {
    world.command(|| {
        Ok(Command::set_patrol(ActorId::new(actor), unless_zero(patrol, PatrolId::new)))
    })
}

/// Sets how many distractions an actor can throw.
#[unsafe(no_mangle)]
pub extern "C" fn ew_set_charges(world: EwWorld, actor: EwActorId, charges: u32) -> EwStatus {
    world.command(|| Ok(Command::set_charges(ActorId::new(actor), charges)))
}

/// Stops one noise early, by the id in its event.
#[unsafe(no_mangle)]
pub extern "C" fn ew_stop_noise(world: EwWorld, noise: u64) -> EwStatus {
    world.command(|| Ok(Command::stop_noise(NoiseId::new(noise))))
}

/// Stops every live noise that has this sound and this owner, who may be nobody.
#[unsafe(no_mangle)]
pub extern "C" fn ew_stop_sound(world: EwWorld, sound: EwId, owner: EwActorId) -> EwStatus {
    world.command(|| Ok(Command::stop_sound(SoundId::new(sound), unless_zero(owner, ActorId::new))))
}

/// Sets an NPC's alert level, up or down.
#[unsafe(no_mangle)]
pub extern "C" fn ew_set_alert(world: EwWorld, actor: EwActorId, alert: EwAlert) -> EwStatus {
    world.command(|| Ok(Command::set_alert(ActorId::new(actor), alert.check("alert")?)))
}

/// Makes an NPC forget one piece of evidence, by its place in `ew_world_evidence`.
#[unsafe(no_mangle)]
pub extern "C" fn ew_forget(world: EwWorld, actor: EwActorId, piece: u32) -> EwStatus {
    world.command(|| Ok(Command::forget(ActorId::new(actor), piece)))
}

/// Makes an NPC forget all its evidence, and all that it has heard but not yet taken in.
#[unsafe(no_mangle)]
pub extern "C" fn ew_forget_all(world: EwWorld, actor: EwActorId) -> EwStatus {
    world.command(|| Ok(Command::forget_all(ActorId::new(actor))))
}

/// Says that an NPC searched for its belief and found nothing. For games with their own behaviour.
#[unsafe(no_mangle)]
pub extern "C" fn ew_searched(world: EwWorld, actor: EwActorId) -> EwStatus {
    world.command(|| Ok(Command::searched(ActorId::new(actor))))
}

/// Marks an object, such as a body, for each NPC that sees it to notice once. Any number will do.
#[unsafe(no_mangle)]
pub extern "C" fn ew_out_of_place(world: EwWorld, object: u64, at: EwVec3) -> EwStatus {
    world.command(|| Ok(Command::out_of_place(ObjectId::new(object), at.check("at")?)))
}

/// Takes that mark off.
#[unsafe(no_mangle)]
pub extern "C" fn ew_in_place(world: EwWorld, object: u64) -> EwStatus {
    world.command(|| Ok(Command::in_place(ObjectId::new(object))))
}

/// Opens or closes a door, locked or not.
#[unsafe(no_mangle)]
pub extern "C" fn ew_set_door(world: EwWorld, door: EwId, open: EwBool) -> EwStatus {
    world.command(|| Ok(Command::set_door(DoorId::new(door), open != 0)))
}

/// Has an actor open or close a door. Opening a locked one takes its key.
#[unsafe(no_mangle)]
pub extern "C" fn ew_use_door(
    world: EwWorld,
    actor: EwActorId,
    door: EwId,
    open: EwBool,
) -> EwStatus {
    world.command(|| Ok(Command::use_door(ActorId::new(actor), DoorId::new(door), open != 0)))
}

/// Locks or unlocks a door.
#[unsafe(no_mangle)]
pub extern "C" fn ew_set_lock(world: EwWorld, door: EwId, locked: EwBool) -> EwStatus {
    world.command(|| Ok(Command::set_lock(DoorId::new(door), locked != 0)))
}

/// Changes all the keys that an actor carries: up to 8.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ew_set_keys(
    world: EwWorld,
    actor: EwActorId,
    keys: *const EwId,
    count: usize,
) -> EwStatus {
    world.command(|| {
        let keys = unsafe { array(keys, count, "keys") }?.iter().copied();
        Ok(Command::set_keys(ActorId::new(actor), keys.map(KeyId::new).collect()))
    })
}

/// Puts an actor in a hiding place, until it moves or is found. With 0 it comes out.
#[unsafe(no_mangle)]
pub extern "C" fn ew_hide(world: EwWorld, actor: EwActorId, place: EwId) -> EwStatus {
    world.command(|| Ok(Command::hide(ActorId::new(actor), unless_zero(place, HidingPlaceId::new))))
}

/// Marks an object as out of place, with a level of its own.
#[unsafe(no_mangle)]
pub extern "C" fn ew_out_of_place_as(
    world: EwWorld,
    object: u64,
    at: EwVec3,
    alert: EwAlert,
) -> EwStatus {
    world.command(|| {
        Ok(Command::out_of_place_as(ObjectId::new(object), at.check("at")?, alert.check("alert")?))
    })
}

/// Moves and turns a lamp. With a zero `facing` it shines all round. Whoever carried it lets go.
#[unsafe(no_mangle)]
pub extern "C" fn ew_move_lamp(world: EwWorld, lamp: EwId, to: EwVec3, facing: EwVec3) -> EwStatus {
    world.command(|| {
        Ok(Command::move_lamp(
            LampId::new(lamp),
            Some(to.check("to")?),
            Some(facing.check("facing")?),
        ))
    })
}

/// Has an actor pick up the lamp, object or senseless actor with this `id`. With 0 as the
/// carrier it is put down.
#[unsafe(no_mangle)]
pub extern "C" fn ew_carry(world: EwWorld, load: EwLoad, id: u64, carrier: EwActorId) -> EwStatus {
    world
        .command(|| Ok(Command::carry(checked_load(load, id)?, unless_zero(carrier, ActorId::new))))
}

/// Dresses an actor as one of another side. With 0 it takes the disguise off.
#[unsafe(no_mangle)]
pub extern "C" fn ew_set_disguise(world: EwWorld, actor: EwActorId, faction: EwId) -> EwStatus {
    world.command(|| {
        Ok(Command::set_disguise(ActorId::new(actor), unless_zero(faction, FactionId::new)))
    })
}

/// Switches a lamp.
#[unsafe(no_mangle)]
pub extern "C" fn ew_set_lamp(world: EwWorld, lamp: EwId, on: EwBool) -> EwStatus {
    world.command(|| Ok(Command::set_lamp(LampId::new(lamp), on != 0)))
}

/// Changes what a cell is made of, as when a wall is broken.
#[unsafe(no_mangle)]
pub extern "C" fn ew_set_cell(world: EwWorld, cell: EwCell, material: EwId) -> EwStatus {
    world.command(|| Ok(Command::set_cell(cell.into(), MaterialId::new(material))))
}

/// Breaks a piece of a mesh, such as a pane, or restores it.
#[unsafe(no_mangle)]
pub extern "C" fn ew_set_broken(world: EwWorld, piece: EwId, broken: EwBool) -> EwStatus {
    world.command(|| Ok(Command::set_broken(PieceId::new(piece), broken != 0)))
}

#[cfg(test)]
mod tests {
    use earwitness::*;
    use earwitness_adapter::Game;

    use super::*;
    use crate::*;

    fn sized<T>(
        world: EwWorld,
        function: unsafe extern "C" fn(EwWorld, *const T, usize) -> EwStatus,
        value: T,
    ) -> EwStatus {
        unsafe { function(world, &value, size_of::<T>()) }
    }

    /// Makes a call of this kind, and says which command it should give. The structs are zeroed,
    /// since zero must be each field's default.
    #[rustfmt::skip]
    fn example(kind: ExhaustiveKind, w: EwWorld) -> (EwStatus, Command) {
        use ExhaustiveKind as Kind;
        let actor = ActorId::new(5);
        let point = Vec3::ground(1, 2);
        let at = EwVec3 { x: 1.0, y: 0.0, z: 2.0 };
        let cell = EwCell { column: 1, row: 2, floor: 3 };
        let worn = [8, 9];
        let steps = Footsteps::new(SoundId::new(8), 2.into());
        match kind {
            Kind::Spawn => (sized(w, ew_spawn, EwSpawn { actor: 5, ..Default::default() }), Spawn::new(actor, Vec3::ZERO).into()),
            Kind::Pose => (sized(w, ew_pose, EwPose::default()), Pose::default().into()),
            Kind::Emit => (sized(w, ew_emit, EwEmit::default()), Emit::default().into()),
            Kind::Damage => (sized(w, ew_damage, EwDamage::default()), Damage::default().into()),
            Kind::Trigger => (sized(w, ew_trigger, EwTrigger::default()), Trigger::default().into()),
            Kind::Remove => (ew_remove(w, 5), Command::remove(actor)),
            Kind::Teleport => (ew_teleport(w, 5, at), Command::teleport(actor, point)),
            Kind::SetStance => (ew_set_stance(w, 5, 8), Command::set_stance(actor, StanceId::new(8))),
            Kind::SetEquipment => (unsafe { ew_set_equipment(w, 5, worn.as_ptr(), 2) }, Command::set_equipment(actor, worn.map(EquipmentId::new).into())),
            Kind::SetFaction => (ew_set_faction(w, 5, 8), Command::set_faction(actor, FactionId::new(8))),
            Kind::SetSquad => (ew_set_squad(w, 5, 8), Command::set_squad(actor, SquadId::new(8))),
            Kind::SetProfile => (ew_set_profile(w, 5, 0), Command::set_profile(actor, None)),
            Kind::SetSenses => (ew_set_senses(w, 5, 0), Command::set_senses(actor, false)),
            Kind::SetPatrol => (ew_set_patrol(w, 5, 8), Command::set_patrol(actor, Some(PatrolId::new(8)))),
            Kind::SetCharges => (ew_set_charges(w, 5, 8), Command::set_charges(actor, 8)),
            Kind::StopNoise => (ew_stop_noise(w, 8), Command::stop_noise(NoiseId::new(8))),
            Kind::StopSound => (ew_stop_sound(w, 8, 0), Command::stop_sound(SoundId::new(8), None)),
            Kind::SetAlert => (ew_set_alert(w, 5, EW_ALERT_UBER_ALERT), Command::set_alert(actor, Alert::UberAlert)),
            Kind::Forget => (ew_forget(w, 5, 2), Command::forget(actor, 2)),
            Kind::ForgetAll => (ew_forget_all(w, 5), Command::forget_all(actor)),
            Kind::Searched => (ew_searched(w, 5), Command::searched(actor)),
            Kind::OutOfPlace => (ew_out_of_place(w, 8, at), Command::out_of_place(ObjectId::new(8), point)),
            Kind::InPlace => (ew_in_place(w, 8), Command::in_place(ObjectId::new(8))),
            Kind::SetDoor => (ew_set_door(w, 8, 1), Command::set_door(DoorId::new(8), true)),
            Kind::SetLamp => (ew_set_lamp(w, 8, 0), Command::set_lamp(LampId::new(8), false)),
            Kind::SetCell => (ew_set_cell(w, cell, 8), Command::set_cell(Cell::new(1, 2).on_floor(3), MaterialId::new(8))),
            Kind::SetFootsteps => (ew_set_footsteps(w, 5, 8, 2.0), Command::set_footsteps(actor, Some(steps))),
            Kind::SetLock => (ew_set_lock(w, 8, 1), Command::set_lock(DoorId::new(8), true)),
            Kind::SetKeys => (unsafe { ew_set_keys(w, 5, worn.as_ptr(), 2) }, Command::set_keys(actor, worn.map(KeyId::new).into())),
            Kind::UseDoor => (ew_use_door(w, 5, 8, 1), Command::use_door(actor, DoorId::new(8), true)),
            Kind::Hide => (ew_hide(w, 5, 8), Command::hide(actor, Some(HidingPlaceId::new(8)))),
            Kind::OutOfPlaceAs => (ew_out_of_place_as(w, 8, at, 4), Command::out_of_place_as(ObjectId::new(8), point, Alert::UberAlert)),
            Kind::MoveLamp => (ew_move_lamp(w, 8, at, (-point).into()), Command::move_lamp(LampId::new(8), Some(point), Some(-point))),
            Kind::Carry => (ew_carry(w, EW_LOAD_BODY, 8, 5), Command::carry(Load::Body(ActorId::new(8)), Some(actor))),
            Kind::SetDisguise => (ew_set_disguise(w, 5, 8), Command::set_disguise(actor, Some(FactionId::new(8)))),
            Kind::SetBroken => (ew_set_broken(w, 8, 1), Command::set_broken(PieceId::new(8), true)),
            Kind::Alarm => (sized(w, ew_alarm, EwAlarm::default()), Alarm::default().into()),
        }
    }

    #[test]
    fn each_function_queues_its_command() {
        for (&kind, number) in CommandKind::ALL.iter().zip(1..) {
            let empty = World::new(Rules::default(), Level::default(), 0).unwrap();
            let world = EwWorld::of(Game::new(empty, Names::default()));
            let (status, wanted) = example(ExhaustiveKind::of(kind), world);
            assert_eq!((status, wanted.kind(), command_kind(kind)), (EW_OK, kind, number));
            let queued = world.write(|object| Ok(object.game.world_and_queue().1.clone()));
            assert_eq!(queued.unwrap(), [wanted]);
        }
    }
}
