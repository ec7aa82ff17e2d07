//! Commands with exactly one thing wrong, each with the rejection that it must get.

use earwitness::limits::{MAX_COORDINATE, MAX_EQUIPMENT, MAX_KEYS};
use earwitness::{
    ActorId, ActorView, Alarm, Alert, Cell, Command, Damage, DoorId, Emit, EquipmentId, Footsteps,
    HidingPlaceId, KeyId, LampId, Load, MaterialId, NoiseId, ObjectId, PatrolId, PieceId, Pose,
    ProfileId, Rejection, Scalar, SoundId, Spawn, StanceId, Trigger, Vec3, World,
};

use crate::dice::{Dice, HAIR};

const UNKNOWN: &str = "unknown";
const NOBODY: ActorId = ActorId::named(UNKNOWN);
const VOICE: SoundId = SoundId::named("voice");

type Blunder = (Rejection, Command);

/// A bad command to go with `commands`, about an actor whom they leave as it is.
pub(crate) fn blunder(dice: &mut Dice, world: &World, commands: &[Command]) -> Option<Blunder> {
    let is_left_alone = |actor: &ActorView<'_>| {
        let mut own = commands.iter().filter(|command| command.actor() == Some(actor.id()));
        own.all(|command| matches!(command, Command::Pose(_)))
    };
    let actors: Vec<_> = world.actors().filter(is_left_alone).collect();
    let actor = dice.any(&actors)?;
    let blunders = match dice.below(5) {
        0 => too_far(dice, actor.id()),
        1 => out_of_range(dice, actor.id()),
        2 => impossible(actor),
        3 if world.level().is_mesh() && dice.one_in(4) => {
            vec![(Rejection::UnknownPiece, Command::set_broken(PieceId::named(UNKNOWN), true))]
        }
        _ => unknown(actor.id()),
    };
    dice.any(&blunders).cloned()
}

/// `value` as a command, with one thing changed.
fn but<T: Into<Command>>(mut value: T, change: impl FnOnce(&mut T)) -> Command {
    change(&mut value);
    value.into()
}

fn newcomer() -> Spawn {
    Spawn::new(NOBODY, Vec3::ZERO)
}

fn unknown(actor: ActorId) -> Vec<Blunder> {
    use Rejection::*;
    let material = MaterialId::named(UNKNOWN);
    let sound = SoundId::named(UNKNOWN);
    let profile = ProfileId::named(UNKNOWN);
    let patrol = PatrolId::named(UNKNOWN);
    let stance = StanceId::named(UNKNOWN);
    let gear = vec![EquipmentId::named(UNKNOWN)];
    vec![
        (UnknownActor, Command::remove(NOBODY)),
        (UnknownActor, Emit::new(VOICE).by(NOBODY).at(Vec3::ZERO).into()),
        (UnknownActor, Damage::new(actor).by(NOBODY).into()),
        (UnknownSound, Emit::new(sound).by(actor).into()),
        (UnknownSound, newcomer().with_footsteps(Footsteps::new(sound, Scalar::ONE)).into()),
        (UnknownSound, Command::set_footsteps(actor, Some(Footsteps::new(sound, Scalar::ONE)))),
        (UnknownProfile, Command::set_profile(actor, Some(profile))),
        (UnknownProfile, newcomer().with_profile(profile).into()),
        (UnknownStance, Command::set_stance(actor, stance)),
        (UnknownStance, but(newcomer(), |spawn| spawn.stance = stance)),
        (UnknownEquipment, Command::set_equipment(actor, gear.clone())),
        (UnknownEquipment, but(newcomer(), |spawn| spawn.equipment = gear)),
        (UnknownMaterial, Command::set_cell(Cell::new(0, 0), material)),
        (UnknownMaterial, but(Pose::new(actor, Vec3::ZERO), |it| it.surface = Some(material))),
        (UnknownMaterial, but(Emit::new(VOICE).at(Vec3::ZERO), |it| it.surface = Some(material))),
        (UnknownDoor, Command::set_door(DoorId::named(UNKNOWN), true)),
        (UnknownDoor, Command::use_door(actor, DoorId::named(UNKNOWN), true)),
        (UnknownDoor, Command::set_lock(DoorId::named(UNKNOWN), true)),
        (UnknownHidingPlace, Command::hide(actor, Some(HidingPlaceId::named(UNKNOWN)))),
        (UnknownLamp, Command::set_lamp(LampId::named(UNKNOWN), true)),
        (UnknownLamp, Command::move_lamp(LampId::named(UNKNOWN), None, None)),
        (UnknownLamp, Command::carry(Load::Lamp(LampId::named(UNKNOWN)), Some(actor))),
        (UnknownLamp, newcomer().with_lamp(LampId::named(UNKNOWN)).into()),
        (UnknownObject, Command::carry(Load::Object(ObjectId::named(UNKNOWN)), Some(actor))),
        (UnknownActor, Command::carry(Load::Body(actor), Some(NOBODY))),
        (UnknownActor, Command::set_disguise(NOBODY, None)),
        (UnknownPatrol, Command::set_patrol(actor, Some(patrol))),
        (UnknownCell, Command::set_cell(Cell::new(u32::MAX, u32::MAX), MaterialId::WALL)),
        (UnknownCell, Command::set_cell(Cell::new(0, 0).on_floor(u32::MAX), MaterialId::WALL)),
        (UnknownNoise, Command::stop_noise(NoiseId::new(u64::MAX))),
        (UnknownNoise, Command::stop_sound(sound, Some(actor))),
        (UnknownObject, Command::in_place(ObjectId::named(UNKNOWN))),
    ]
}

fn impossible(actor: &ActorView<'_>) -> Vec<Blunder> {
    use Rejection::*;
    let id = actor.id();
    let boots = EquipmentId::named("soft_boots");
    let mut blunders = vec![
        (DuplicateActor, Spawn::new(id, Vec3::ZERO).into()),
        (if actor.mind().is_some() { NoEvidence } else { NoMind }, Command::forget(id, u32::MAX)),
        (NoOrigin, Emit::new(VOICE).into()),
        (NoCharges, but(Emit::new(VOICE).at(Vec3::ZERO), |emit| emit.cost = 1)),
        (EquipmentLimit, Command::set_equipment(id, vec![boots; MAX_EQUIPMENT + 1])),
        (CannotCarry, Command::carry(Load::Body(id), Some(id))),
        (KeyLimit, Command::set_keys(id, vec![KeyId::default(); MAX_KEYS + 1])),
    ];
    let too_dear = |cost| but(Emit::new(VOICE).by(id).at(Vec3::ZERO), |emit| emit.cost = cost);
    blunders.extend(actor.charges().checked_add(1).map(|cost| (NoCharges, too_dear(cost))));
    blunders
}

fn too_far(dice: &mut Dice, actor: ActorId) -> Vec<Blunder> {
    let beyond = [MAX_COORDINATE + HAIR, -MAX_COORDINATE - HAIR, Scalar::MAX, Scalar::MIN];
    let mut parts = [dice.pick(&beyond), Scalar::ZERO, Scalar::ZERO];
    dice.shuffle(&mut parts);
    let far = Vec3::new(parts[0], parts[1], parts[2]);
    let emit = Emit::new(VOICE).by(actor);
    let commands = [
        Spawn::new(NOBODY, far).into(),
        newcomer().facing(far).into(),
        Pose::new(actor, far).into(),
        Pose::new(actor, Vec3::ZERO).facing(far).into(),
        Command::teleport(actor, far),
        emit.at(far).into(),
        emit.along_to(far).into(),
        emit.really_from(far).into(),
        Damage::new(actor).coming_from(far).into(),
        Trigger::new(actor, far).into(),
        Alarm::default().pointing_at(far).into(),
        Alarm::default().within(Scalar::ONE, far).into(),
        Command::out_of_place(ObjectId::new(0), far),
        Command::out_of_place_as(ObjectId::new(0), far, Alert::Danger),
    ];
    commands.map(|command| (Rejection::CoordinateLimit, command)).into()
}

fn out_of_range(dice: &mut Dice, actor: ActorId) -> Vec<Blunder> {
    let bad = dice.pick(&[-HAIR, Scalar::MIN, Scalar::MAX, Scalar::from_int(10_000) + HAIR]);
    let pose = Pose::new(actor, Vec3::ZERO);
    let trigger = Trigger::new(actor, Vec3::ZERO);
    let commands = [
        but(newcomer(), |spawn| spawn.radius = bad),
        newcomer().with_footsteps(Footsteps::new(VOICE, bad)).into(),
        newcomer().with_footsteps(Footsteps::new(VOICE, Scalar::ZERO)).into(),
        but(pose, |pose| pose.speed = Some(bad)),
        but(pose, |pose| pose.light = Some(bad)),
        but(pose, |pose| pose.concealment = bad),
        Emit::new(VOICE).by(actor).at(Vec3::ZERO).scaled(bad).into(),
        but(trigger, |trigger| trigger.confidence = bad),
        but(trigger, |trigger| trigger.uncertainty = bad),
        Alarm::new(Alert::Danger, Scalar::ONE).within(bad, Vec3::ZERO).into(),
    ];
    commands.map(|command| (Rejection::OutOfRange, command)).into()
}
