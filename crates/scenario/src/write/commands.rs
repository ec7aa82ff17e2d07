//! Each command as a verb and its keys.

use earwitness::internal::ExhaustiveCommand;
use earwitness::{Alarm, Command, Emit, Load, Scalar, Spawn, Trigger};
use earwitness_core::internal::store::encode;

use super::Vocabulary;
use super::cast::{self, Cast};
use super::entry::verb;
use super::motion::poses;
use crate::literal::{self, Keys, direction, number, text};

/// A command as it is stored, for one that the reader would not take in words.
pub(super) fn stored(command: &Command) -> Keys {
    verb("command").with("bytes", text(&literal::base64(&encode(command))))
}

/// The command that the reader makes of [`in_words`], which may lack what has no effect.
pub(super) fn as_read(command: &Command, cast: &Cast) -> Command {
    let mut command = command.clone();
    match &mut command {
        Command::Alarm(alarm) if alarm.radius.is_none() => alarm.origin = Alarm::default().origin,
        Command::Spawn(spawn)
            if cast.spawns.get(&spawn.actor).is_some_and(|it| it.faction.is_some()) =>
        {
            spawn.faction = Some(spawn.side());
        }
        _ => {}
    }
    command
}

pub(super) fn in_words(command: &Command, cast: &Cast, words: &Vocabulary<'_>) -> Keys {
    use ExhaustiveCommand as C;
    let by = |word, actor| verb(word).with("actor", words.of(actor));
    let open = |is_open| if is_open { "open" } else { "close" };
    match C::of(command) {
        C::Spawn(own) => by("spawn", own.actor).then(spawn(own, cast, words)),
        C::Pose(pose) => poses(&[*pose], words),
        C::Emit(emit) => noise(emit, words),
        C::Damage(damage) => verb("damage")
            .with_some("actor", damage.attacker.map(|it| words.of(it)))
            .with("target", words.of(damage.target))
            .with_some("from", damage.from.map(|it| words.of(it))),
        C::Trigger(own) => by("trigger", own.actor).then(trigger(own, words)),
        C::Remove { actor } => by("remove", *actor),
        C::Teleport { actor, to } => by("teleport", *actor).with("to", words.of(*to)),
        C::SetStance { actor, stance } => by("stance", *actor).with("stance", words.of(*stance)),
        C::SetEquipment { actor, equipment } => {
            by("equip", *actor).with("equipment", words.list(equipment))
        }
        C::SetFaction { actor, faction } => {
            by("faction", *actor).with("faction", words.of(*faction))
        }
        C::SetSquad { actor, squad } => by("squad", *actor).with("squad", words.of(*squad)),
        C::SetProfile { actor, profile } => {
            by("profile", *actor).with("profile", words.of(*profile))
        }
        C::SetSenses { actor, on } => by("senses", *actor).with("on", on),
        C::SetPatrol { actor, patrol } => by("patrol", *actor).with("patrol", words.of(*patrol)),
        C::SetCharges { actor, charges } => by("charges", *actor).with("charges", charges),
        C::StopNoise { noise } => verb("stop").with("noise", noise.number()),
        C::StopSound { sound, owner } => verb("stop")
            .with_some("actor", owner.map(|it| words.of(it)))
            .with("sound", words.of(*sound)),
        C::SetAlert { actor, alert } => by("alert", *actor).with("alert", text(alert.name())),
        C::Forget { actor, piece } => by("forget", *actor).with("piece", piece),
        C::ForgetAll { actor } => by("forget", *actor),
        C::Searched { actor } => by("searched", *actor),
        C::OutOfPlace { object, at } => {
            verb("out_of_place").with("object", words.of(*object)).with("point", words.of(*at))
        }
        C::OutOfPlaceAs { object, at, alert } => {
            in_words(&Command::out_of_place(*object, *at), cast, words)
                .with("alert", text(alert.name()))
        }
        C::InPlace { object } => verb("in_place").with("object", words.of(*object)),
        C::SetDoor { door, open: is_open } => verb(open(*is_open)).with("door", words.of(*door)),
        C::UseDoor { actor, door, open: is_open } => {
            by(open(*is_open), *actor).with("door", words.of(*door))
        }
        C::SetLock { door, locked } => {
            verb(if *locked { "lock" } else { "unlock" }).with("door", words.of(*door))
        }
        C::SetLamp { lamp, on } => verb("lamp").with("lamp", words.of(*lamp)).with("on", on),
        C::SetCell { cell, material } => verb("set_cell")
            .with("cell", literal::cell(*cell))
            .with("material", words.of(*material)),
        C::SetBroken { piece, broken } => {
            verb(if *broken { "break" } else { "restore" }).with("piece", words.of(*piece))
        }
        C::SetFootsteps { actor, footsteps } => {
            by("gait", *actor).with("footsteps", cast::footsteps(*footsteps, words))
        }
        C::SetKeys { actor, keys } => by("keys", *actor).with("keys", words.list(keys)),
        C::Hide { actor, place } => by("hide", *actor).with("place", words.of(*place)),
        C::Alarm(own) => alarm(own, words),
        C::MoveLamp { lamp, to, facing } => verb("aim")
            .with("lamp", words.of(*lamp))
            .with_some("to", to.map(|it| words.of(it)))
            .with_some("facing", facing.map(direction)),
        C::Carry { load, carrier } => {
            carrier.map_or(verb("drop"), |it| by("carry", it)).then(self::load(*load, words))
        }
        C::SetDisguise { actor, disguise } => {
            by("disguise", *actor).with("faction", words.of(*disguise))
        }
    }
}

fn spawn(own: &Spawn, cast: &Cast, words: &Vocabulary<'_>) -> Keys {
    let usual = cast.spawns.get(&own.actor).unwrap_or(own);
    let changes = cast::changes(own, usual, words);
    let keys = Keys::default().unless("to", [own.at, usual.at], |it| words.of(it));
    keys.with_some("with", (!changes.is_empty()).then_some(changes))
}

fn noise(emit: &Emit, words: &Vocabulary<'_>) -> Keys {
    let is_thrown = emit.cost > 0
        && emit.owner.is_some()
        && emit.origin.is_some()
        && emit.end.or(emit.real).is_none();
    verb(if is_thrown { "throw" } else { "emit" })
        .with_some("actor", emit.owner.map(|it| words.of(it)))
        .with("sound", words.of(emit.sound))
        .with_some(if is_thrown { "to" } else { "origin" }, emit.origin.map(|it| words.of(it)))
        .with_some("end", emit.end.map(|it| words.of(it)))
        .with_some("real", emit.real.map(|it| words.of(it)))
        .unless("scale", [emit.scale, Scalar::ONE], number)
        .with_some("surface", emit.surface.map(|it| words.of(it)))
        .unless("cost", [emit.cost, is_thrown.into()], |cost| cost.to_string())
}

fn trigger(own: &Trigger, words: &Vocabulary<'_>) -> Keys {
    let start = Trigger::default();
    Keys::default()
        .with("point", words.of(own.point))
        .unless("alert", [own.alert, start.alert], |it| text(it.name()))
        .unless("confidence", [own.confidence, start.confidence], number)
        .unless("uncertainty", [own.uncertainty, start.uncertainty], number)
}

fn alarm(own: &Alarm, words: &Vocabulary<'_>) -> Keys {
    let start = Alarm::default();
    verb("alarm")
        .unless("alert", [own.alert, start.alert], |it| text(it.name()))
        .unless("duration", [own.seconds, start.seconds], number)
        .unless("faction", [own.faction, start.faction], |it| words.of(it))
        .with_some("squad", own.squad.map(|it| words.of(it)))
        .with_some("origin", own.radius.map(|_| words.of(own.origin)))
        .with_some("radius", own.radius.map(number))
        .with_some("point", own.point.map(|it| words.of(it)))
}

fn load(load: Load, words: &Vocabulary<'_>) -> Keys {
    Keys::default()
        .with_some("lamp", load.lamp().map(|it| words.of(it)))
        .with_some("object", load.object().map(|it| words.of(it)))
        .with_some("body", load.body().map(|it| words.of(it)))
}
