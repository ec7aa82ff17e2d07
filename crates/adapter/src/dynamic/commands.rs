//! Every command, from its name and named arguments.

use earwitness::internal::ExhaustiveKind;
use earwitness::{
    Alarm, Command, CommandKind, Damage, Emit, Footsteps, Load, Pose, Spawn, Trigger,
};
use earwitness_text::{hint, quote};

use super::arguments::Arguments;
use super::{Argument, ArgumentError, Parameter, Vocabulary};
use crate::{Game, sound_id};

/// The command with a name, such as `set_door`. Its arguments are named as its fields are in Rust.
/// Names that the world does not have are left for it to reject.
///
/// # Errors
///
/// If there is no such command, or an argument is missing, unknown or of the wrong type.
pub fn command(
    name: &str,
    given: &[(String, Argument)],
    game: &Game,
    vocabulary: &mut Vocabulary,
) -> Result<Command, ArgumentError> {
    let kind = CommandKind::from_name(name).ok_or_else(|| {
        let hint = hint(name, CommandKind::ALL.iter().map(|kind| kind.name()));
        ArgumentError(format!("there is no command {}{hint}", quote(name)))
    })?;
    let mut arguments = Arguments::new(kind.name(), given, game, vocabulary);
    let command = read(ExhaustiveKind::of(kind), &mut arguments);
    arguments.finish().map(|()| command)
}

/// The arguments that a command takes, for a binding to make its types or its help from.
pub fn parameters(kind: CommandKind, game: &Game) -> Vec<Parameter> {
    let mut vocabulary = Vocabulary::default();
    let mut arguments = Arguments::new(kind.name(), &[], game, &mut vocabulary);
    read(ExhaustiveKind::of(kind), &mut arguments);
    arguments.parameters
}

#[rustfmt::skip]
fn read(kind: ExhaustiveKind, a: &mut Arguments<'_>) -> Command {
    use ExhaustiveKind as Kind;
    match kind {
        Kind::Spawn => spawn(a).into(),
        Kind::Pose => pose(a).into(),
        Kind::Emit => emit(a).into(),
        Kind::Damage => damage(a).into(),
        Kind::Trigger => trigger(a).into(),
        Kind::Alarm => alarm(a).into(),
        Kind::Remove => Command::remove(a.needed("actor")),
        Kind::Teleport => Command::teleport(a.needed("actor"), a.needed("to")),
        Kind::SetStance => Command::set_stance(a.needed("actor"), a.needed("stance")),
        Kind::SetEquipment => Command::set_equipment(a.needed("actor"), a.needed("equipment")),
        Kind::SetFaction => Command::set_faction(a.needed("actor"), a.needed("faction")),
        Kind::SetSquad => Command::set_squad(a.needed("actor"), a.optional("squad").unwrap_or_default()),
        Kind::SetProfile => Command::set_profile(a.needed("actor"), a.optional("profile")),
        Kind::SetSenses => Command::set_senses(a.needed("actor"), a.needed("on")),
        Kind::SetPatrol => Command::set_patrol(a.needed("actor"), a.optional("patrol")),
        Kind::SetCharges => Command::set_charges(a.needed("actor"), a.needed("charges")),
        Kind::StopNoise => Command::stop_noise(a.needed("noise")),
        Kind::StopSound => Command::stop_sound(a.needed("sound"), a.optional("owner")),
        Kind::SetAlert => Command::set_alert(a.needed("actor"), a.needed("alert")),
        Kind::Forget => Command::forget(a.needed("actor"), a.needed("piece")),
        Kind::ForgetAll => Command::forget_all(a.needed("actor")),
        Kind::Searched => Command::searched(a.needed("actor")),
        Kind::OutOfPlace => Command::out_of_place(a.needed("object"), a.needed("at")),
        Kind::OutOfPlaceAs => Command::out_of_place_as(a.needed("object"), a.needed("at"), a.needed("alert")),
        Kind::InPlace => Command::in_place(a.needed("object")),
        Kind::SetDoor => Command::set_door(a.needed("door"), a.needed("open")),
        Kind::SetLamp => Command::set_lamp(a.needed("lamp"), a.needed("on")),
        Kind::SetCell => Command::set_cell(a.needed("cell"), a.needed("material")),
        Kind::SetFootsteps => Command::set_footsteps(a.needed("actor"), footsteps(a)),
        Kind::SetLock => Command::set_lock(a.needed("door"), a.needed("locked")),
        Kind::SetKeys => Command::set_keys(a.needed("actor"), a.needed("keys")),
        Kind::UseDoor => Command::use_door(a.needed("actor"), a.needed("door"), a.needed("open")),
        Kind::Hide => Command::hide(a.needed("actor"), a.optional("place")),
        Kind::MoveLamp => Command::move_lamp(a.needed("lamp"), a.optional("to"), a.optional("facing")),
        Kind::Carry => Command::carry(load(a), a.optional("carrier")),
        Kind::SetDisguise => Command::set_disguise(a.needed("actor"), a.optional("disguise")),
        Kind::SetBroken => Command::set_broken(a.needed("piece"), a.needed("broken")),
    }
}

fn spawn(a: &mut Arguments<'_>) -> Spawn {
    let mut spawn = Spawn::new(a.needed("actor"), a.needed("at"));
    a.set("facing", &mut spawn.facing);
    spawn.profile = a.optional("profile");
    spawn.faction = a.optional("faction");
    a.set("squad", &mut spawn.squad);
    a.set("radius", &mut spawn.radius);
    a.set("stance", &mut spawn.stance);
    a.set("equipment", &mut spawn.equipment);
    spawn.footsteps = footsteps(a);
    a.set("charges", &mut spawn.charges);
    spawn.patrol = a.optional("patrol");
    a.set("keys", &mut spawn.keys);
    spawn.disguise = a.optional("disguise");
    spawn.lamp = a.optional("lamp");
    spawn
}

fn pose(a: &mut Arguments<'_>) -> Pose {
    let mut pose = Pose::new(a.needed("actor"), a.needed("at"));
    pose.facing = a.optional("facing");
    pose.speed = a.optional("speed");
    a.set("on_ground", &mut pose.on_ground);
    pose.surface = a.optional("surface");
    pose.light = a.optional("light");
    a.set("concealment", &mut pose.concealment);
    pose
}

fn emit(a: &mut Arguments<'_>) -> Emit {
    let mut emit = Emit::new(a.needed("sound"));
    emit.owner = a.optional("owner");
    emit.origin = a.optional("origin");
    emit.end = a.optional("end");
    emit.real = a.optional("real");
    a.set("scale", &mut emit.scale);
    emit.surface = a.optional("surface");
    a.set("cost", &mut emit.cost);
    emit
}

fn damage(a: &mut Arguments<'_>) -> Damage {
    let mut damage = Damage::new(a.needed("target"));
    damage.attacker = a.optional("attacker");
    damage.from = a.optional("from");
    damage
}

fn trigger(a: &mut Arguments<'_>) -> Trigger {
    let mut trigger = Trigger::new(a.needed("actor"), a.needed("point"));
    a.set("alert", &mut trigger.alert);
    a.set("confidence", &mut trigger.confidence);
    a.set("uncertainty", &mut trigger.uncertainty);
    trigger
}

fn alarm(a: &mut Arguments<'_>) -> Alarm {
    let mut alarm = Alarm::default();
    a.set("alert", &mut alarm.alert);
    a.set("seconds", &mut alarm.seconds);
    a.set("faction", &mut alarm.faction);
    alarm.squad = a.optional("squad");
    a.set("origin", &mut alarm.origin);
    alarm.radius = a.optional("radius");
    alarm.point = a.optional("point");
    alarm
}

/// Either of `footstep` and `stride` gives footsteps, with the default for the other.
fn footsteps(a: &mut Arguments<'_>) -> Option<Footsteps> {
    let sound = a.optional("footstep");
    let stride = a.optional("stride");
    (sound.is_some() || stride.is_some()).then(|| {
        let sound = sound.unwrap_or_else(|| sound_id(a.game.world().rules(), "footstep"));
        Footsteps::new(sound, stride.unwrap_or(Footsteps::default().stride))
    })
}

fn load(a: &mut Arguments<'_>) -> Load {
    match (a.optional("lamp"), a.optional("object"), a.optional("body")) {
        (Some(lamp), None, None) => Load::Lamp(lamp),
        (None, Some(object), None) => Load::Object(object),
        (None, None, Some(body)) => Load::Body(body),
        _ => {
            a.refuse("needs just one of `lamp`, `object` and `body`".to_owned());
            Load::default()
        }
    }
}
