//! The commands that have no optional parts. Each waits for the next step.

use earwitness::{
    ActorId, Command, DoorId, EquipmentId, FactionId, LampId, MaterialId, NoiseId, ObjectId,
    PatrolId, ProfileId, SoundId, SquadId,
};

use crate::handles::Handle;
use crate::memory::array;
use crate::{
    EwActorId, EwAlert, EwBool, EwCell, EwId, EwStatus, EwTuning, EwVec3, EwWorld, Failure, Given,
    Outcome, call, footsteps, unless_zero,
};

impl EwWorld {
    pub(crate) fn command<T: Into<Command>>(self, make: impl FnOnce() -> Outcome<T>) -> EwStatus {
        call(|| self.queue([make()?.into()]))
    }

    fn queue(self, commands: impl IntoIterator<Item = Command>) -> Outcome {
        self.write(|game| {
            game.queued.extend(commands);
            Ok(())
        })
    }
}

/// Adds the actors that a tuning file places, on the next step. Their ids are `ew_actor_id` of their
/// names.
#[unsafe(no_mangle)]
pub extern "C" fn ew_spawn_actors(world: EwWorld, tuning: EwTuning) -> EwStatus {
    call(|| tuning.read(|loaded| world.queue(loaded.tuning.spawns())))
}

/// Removes an actor. Its noises sound on, and others' evidence of it stays.
#[unsafe(no_mangle)]
pub extern "C" fn ew_remove(world: EwWorld, actor: EwActorId) -> EwStatus {
    world.command(|| Ok(Command::remove(ActorId::new(actor))))
}

/// Puts an actor somewhere, with no speed and no footsteps.
#[unsafe(no_mangle)]
pub extern "C" fn ew_teleport(world: EwWorld, actor: EwActorId, to: EwVec3) -> EwStatus {
    world.command(|| Ok(Command::teleport(ActorId::new(actor), to.take("to")?)))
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

/// Changes an actor's side, as a disguise does. It cannot be 0.
#[unsafe(no_mangle)]
pub extern "C" fn ew_set_faction(world: EwWorld, actor: EwActorId, faction: EwId) -> EwStatus {
    world.command(|| {
        let faction = unless_zero(faction, FactionId::new);
        let faction =
            faction.ok_or_else(|| Failure::argument("faction", "is 0, which is no side"))?;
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
    world.command(|| Ok(Command::set_alert(ActorId::new(actor), alert.take("alert")?)))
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
    world.command(|| Ok(Command::out_of_place(ObjectId::new(object), at.take("at")?)))
}

/// Takes that mark off.
#[unsafe(no_mangle)]
pub extern "C" fn ew_in_place(world: EwWorld, object: u64) -> EwStatus {
    world.command(|| Ok(Command::in_place(ObjectId::new(object))))
}

/// Opens or closes a door.
#[unsafe(no_mangle)]
pub extern "C" fn ew_set_door(world: EwWorld, door: EwId, open: EwBool) -> EwStatus {
    world.command(|| Ok(Command::set_door(DoorId::new(door), open != 0)))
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
