//! The keys of those verbs that have too many for a row of their table.

use std::collections::BTreeMap;

use earwitness::{
    ActorId, Alarm, Cell, Command, Damage, DoorId, Emit, Level, Load, MaterialId, NoiseId,
    ObjectId, Scalar, Spawn, TickRate, Trigger, Vec3,
};
use earwitness_core::internal::store::decode;

use super::actors;
use super::places::LevelDraft;
use crate::Actor;
use crate::action::{Action, Look, door_object};
use crate::table::{Bytes, Direction, Table};

/// What an entry can refer to.
#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    pub(super) draft: &'a LevelDraft,
    pub(super) rate: TickRate,
    pub(super) actors: &'a BTreeMap<ActorId, &'a Actor>,
    /// Whether any profile takes a body for evidence.
    pub(super) are_bodies_noticed: bool,
    /// The entry's time in seconds, if that is fixed.
    pub(super) at: Option<Scalar>,
}

pub(super) fn actor(t: &mut Table) -> ActorId {
    let actor = optional_actor(t, "Who.");
    if actor.is_none() {
        t.exactly_one(&["actor"]);
    }
    actor.unwrap_or_default()
}

/// The table's `actor`, or in a step the actor whose step it is.
fn optional_actor(t: &mut Table, doc: &str) -> Option<ActorId> {
    t.get("actor", doc).or(t.known().acting)
}

pub(super) fn destination(t: &mut Table, context: &Context, doc: &str) -> Vec3 {
    t.exactly_one(&["to", "to_cell"]);
    context.draft.point(t, ["to", "to_cell"], doc).unwrap_or_default()
}

pub(super) fn emit(t: &mut Table, context: &Context) -> Emit {
    let mut emit = sounding(t);
    emit.owner = optional_actor(t, "Who makes it. With no owner, any faction can hear it.");
    emit.origin = context.draft.point(
        t,
        ["origin", "origin_cell"],
        "Where it sounds. By default, at the actor.",
    );
    emit.end = t.get("end", "The far end, if it runs along a segment like a bullet's whine.");
    emit.real = t.get("real", "Where the threat is, if not at the origin.");
    t.set("cost", &mut emit.cost, "The charges that it spends.");
    if emit.owner.is_none() && emit.origin.is_none() {
        t.fail("", "needs `actor` or `origin`");
    }
    if emit.end.is_none() && emit.origin.is_some_and(|origin| !context.draft.level.contains(origin))
    {
        t.warn("origin", "is off the map, where nothing is heard");
    }
    emit
}

pub(super) fn throw(t: &mut Table, context: &Context) -> Emit {
    let mut emit = sounding(t).by(actor(t)).at(destination(t, context, "Where it lands."));
    emit.cost = t.or("cost", 1, "The charges that it spends: at least 1.");
    t.check(|check| check.that("cost", emit.cost > 0, "must be at least 1"));
    emit
}

pub(super) fn open(t: &mut Table, context: &Context) -> Vec<Command> {
    let door: DoorId = t.need("door", "The door.");
    let is_noticed =
        t.or("out_of_place", false, "Whether NPCs that see it open take that as evidence.");
    let middle = is_noticed.then(|| doorway(&context.draft.level, door)).flatten();
    let mark = middle.map(|middle| Command::out_of_place(door_object(door), middle));
    [move_door(t, door, true)].into_iter().chain(mark).collect()
}

/// The middle of a door, on the ground.
fn doorway(level: &Level, door: DoorId) -> Option<Vec3> {
    let Some(mesh) = &level.plan().mesh else {
        let cells = &level.door(door)?.cells;
        return Some(level.centre(cells[cells.len() / 2]));
    };
    let points = &mesh.parts.iter().find(|part| part.door == Some(door))?.points;
    let share = Scalar::ratio(1, points.len().try_into().ok()?);
    level.door_place(door, points.iter().fold(Vec3::ZERO, |sum, &point| sum + point * share))
}

pub(super) fn move_door(t: &mut Table, door: DoorId, open: bool) -> Command {
    match optional_actor(t, "Who does it. A lock stops an actor with no key, but not the timeline.")
    {
        Some(actor) => Command::use_door(actor, door, open),
        None => Command::set_door(door, open),
    }
}

pub(super) fn alarm(t: &mut Table) -> Alarm {
    let mut alarm = Alarm::default();
    t.set("alert", &mut alarm.alert, "The level that they stay at or above. `free` calls it off.");
    t.set("duration", &mut alarm.seconds, "Seconds for which it lasts.");
    t.set("faction", &mut alarm.faction, "It reaches this side and its allies. By default `npc`.");
    alarm.squad = t.get("squad", "The one squad that it reaches.");
    t.set("origin", &mut alarm.origin, "The middle of its area. By default it has no bounds.");
    alarm.radius = t.get("radius", "Metres from `origin`, walls or no walls.");
    alarm.point = t.get("point", "Where it says that the intruder is.");
    match (t.has("origin"), t.has("radius")) {
        (true, false) => t.fail("origin", "needs `radius`"),
        (false, true) => t.fail("radius", "needs `origin`"),
        _ => {}
    }
    t.check(|check| check.seconds("duration", alarm.seconds));
    t.check(|check| check.length("radius", alarm.radius.unwrap_or_default()));
    alarm
}

pub(super) fn breakage(t: &mut Table, context: &Context) -> Action {
    let material = t.get("material", "What is left of cells. By default `floor`.");
    let has_cells = t.has("cell") || t.has("cells");
    let is_piece = t.has("piece") || (context.draft.level.is_mesh() && !has_cells);
    let cells = (!is_piece).then(|| set_cells(t, context, material.unwrap_or(MaterialId::FLOOR)));
    if is_piece {
        for key in ["cell", "cells", "material"] {
            t.forbid(key, "is about the cells of a grid, and not a `piece`");
        }
        t.exactly_one(&["piece"]);
    }
    let piece = t.get("piece", "One of `level.pieces`, in place of `cell`.").unwrap_or_default();
    cells.unwrap_or_else(|| Action::Commands(vec![Command::set_broken(piece, true)]))
}

pub(super) fn set_cells(t: &mut Table, context: &Context, material: MaterialId) -> Action {
    let cell = t.get::<Cell>("cell", "The cell.");
    let mut cells: Vec<Cell> = t.get("cells", "Several, in place of `cell`.").unwrap_or_default();
    t.exactly_one(&["cell", "cells"]);
    cells.extend(cell);
    for &each in &cells {
        context.draft.check_cell(t, if cell.is_some() { "cell" } else { "cells" }, each);
    }
    Action::Commands(cells.into_iter().map(|cell| Command::set_cell(cell, material)).collect())
}

pub(super) fn spawn(t: &mut Table, context: &Context) -> Spawn {
    let mut spawn = context.actors.get(&actor(t)).map(|it| it.spawn.clone()).unwrap_or_default();
    spawn.at = context
        .draft
        .point(t, ["to", "to_cell"], "Where, in place of the actor's own `at`.")
        .unwrap_or(spawn.at);
    let doc = "Any of an actor's keys but `id`, `spawn`, `walking` and those of its place. A `patrol` must be a name.";
    let schema = || serde_json::json!({ "type": "object" });
    t.described_as("with", doc, schema, |t| {
        t.table("with", doc, |t| {
            actors::body(t, &mut spawn);
            t.set("patrol", &mut spawn.patrol, "");
        })
    });
    spawn
}

pub(super) fn stop(t: &mut Table) -> Command {
    let owner = optional_actor(t, "Its owner, if it has one.");
    let sound = t.get("sound", "The sound.");
    let noise = t.get("noise", "The `id` of one noise, in place of the other two.");
    t.exactly_one(&["sound", "noise"]);
    t.at_most_one(&["actor", "noise"]);
    match noise {
        Some(id) => Command::stop_noise(NoiseId::new(id)),
        None => Command::stop_sound(sound.unwrap_or_default(), owner),
    }
}

pub(super) fn takedown(t: &mut Table, context: &Context) -> Action {
    let attacker = optional_actor(t, "Who strikes, if anybody.");
    let target = t.need("target", "Who falls.");
    let sounds: Vec<_> = t
        .get(
            "sound",
            "A sound that is made where the actor is, or else the target, or a list of them.",
        )
        .unwrap_or_default();
    let doc = "Whether the body is an object out of place, with the target's name. By default it is, unless a profile has `cues.body`.";
    let is_marked = t.get("out_of_place", doc).unwrap_or(!context.are_bodies_noticed);
    if attacker == Some(target) {
        t.fail("target", "is the actor who strikes");
    }
    let mut blow = Damage::new(target);
    blow.attacker = attacker;
    let noise = |sound| Emit::new(sound).by(attacker.unwrap_or(target)).into();
    let fall = [blow.into(), Command::set_senses(target, false)];
    let mark =
        context.actors.get(&target).filter(|_| is_marked).map(|it| ObjectId::named(&it.name));
    Action::Takedown { target, commands: sounds.into_iter().map(noise).chain(fall).collect(), mark }
}

pub(super) fn stored(t: &mut Table) -> Command {
    let Bytes(bytes) = t.need("bytes", "The command, in Base64.");
    decode(&bytes).unwrap_or_else(|cause| {
        t.fail("bytes", format_args!("is not a command: {cause}"));
        Command::remove(ActorId::default())
    })
}

fn sounding(t: &mut Table) -> Emit {
    let mut emit = Emit::new(t.need("sound", "The sound."));
    t.set("scale", &mut emit.scale, "One more factor on its loudness, as for a long fall.");
    t.check(|check| check.factor("scale", emit.scale));
    emit.surface = t.get("surface", "A material, in place of the one under the origin.");
    emit
}

pub(super) fn face(t: &mut Table) -> Action {
    let actor = actor(t);
    let facing = t.get::<Direction>("facing", "The direction.");
    let point = t.get("to", "A point to look at, in place of `facing`.");
    t.exactly_one(&["facing", "to"]);
    match facing {
        Some(Direction(facing)) => Action::Face { actor, facing },
        None => Action::LookAt { actor, point: point.unwrap_or_default() },
    }
}

pub(super) fn look(t: &mut Table) -> Look {
    let mut look = Look::default();
    t.set("light", &mut look.light, "The light on it: 0 to 1. `none` is the level's.");
    t.set("concealment", &mut look.concealment, "The share of it that is hidden: 0 to 1.");
    t.set("surface", &mut look.surface, "The material under it. `none` is the level's.");
    t.check(|check| check.fraction("light", look.light.unwrap_or_default()));
    t.check(|check| check.fraction("concealment", look.concealment));
    look
}

pub(super) fn damage(t: &mut Table) -> Damage {
    let mut damage = Damage::new(t.need("target", "Who is hurt."));
    damage.attacker = optional_actor(t, "Who strikes, if anybody.");
    damage.from = t.get("from", "Where it seems to come from. By default, from the actor.");
    damage
}

pub(super) fn trigger(t: &mut Table) -> Trigger {
    let mut trigger = Trigger::new(actor(t), t.need("point", "What it is to believe."));
    t.set("alert", &mut trigger.alert, "The level that it causes.");
    t.set("confidence", &mut trigger.confidence, "From 0 to 1.");
    t.set("uncertainty", &mut trigger.uncertainty, "In metres.");
    t.check(|check| check.fraction("confidence", trigger.confidence));
    t.check(|check| check.length("uncertainty", trigger.uncertainty));
    trigger
}

pub(super) fn forget(t: &mut Table) -> Command {
    let actor = actor(t);
    match t.get("piece", "One piece of evidence, where 0 is the belief. By default, all.") {
        Some(piece) => Command::forget(actor, piece),
        None => Command::forget_all(actor),
    }
}

pub(super) fn out_of_place(t: &mut Table) -> Command {
    let object = t.need("object", "Any name.");
    let point = t.need("point", "Where it is.");
    match t.get("alert", "The level that it causes, in place of each NPC's `cues.out_of_place`.") {
        Some(alert) => Command::out_of_place_as(object, point, alert),
        None => Command::out_of_place(object, point),
    }
}

pub(super) fn aim(t: &mut Table, context: &Context) -> Command {
    let lamp = t.need("lamp", "The lamp.");
    t.at_most_one(&["to", "to_cell"]);
    let to = context.draft.point(t, ["to", "to_cell"], "Where it goes. By default it stays.");
    let facing =
        t.get::<Direction>("facing", "The way that it points. By default it does not turn.");
    if to.is_none() && facing.is_none() {
        t.fail("", "needs `to` or `facing`");
    }
    Command::move_lamp(lamp, to, facing.map(|facing| facing.0))
}

pub(super) fn load(t: &mut Table) -> Load {
    let lamp = t.get("lamp", "A lamp, such as a torch.").map(Load::Lamp);
    let object =
        t.get("object", "An object that is out of place, in place of `lamp`.").map(Load::Object);
    let body = t.get("body", "An actor whose senses are off, in place of `lamp`.").map(Load::Body);
    t.exactly_one(&["lamp", "object", "body"]);
    lamp.or(object).or(body).unwrap_or_default()
}
