//! The keys of those verbs that have too many for a row of their table.

use std::collections::BTreeMap;

use earwitness::limits::MAX_SPEED;
use earwitness::{
    ActorId, Alarm, Cell, Command, Damage, DoorId, Emit, Load, MaterialId, Scalar, Spawn, TickRate,
    Trigger, Vec3,
};

use super::places::LevelDraft;
use crate::action::{Action, Look, Move, Pace, door_object};
use crate::table::{Direction, Table};

/// What an entry can refer to.
pub(super) struct Context<'a> {
    pub(super) draft: &'a LevelDraft,
    pub(super) rate: TickRate,
    pub(super) spawns: &'a BTreeMap<ActorId, &'a Spawn>,
    /// The entry's time, in seconds.
    pub(super) at: Scalar,
}

pub(super) fn actor(t: &mut Table) -> ActorId {
    t.need("actor", "Who.")
}

pub(super) fn destination(t: &mut Table, context: &Context, doc: &str) -> Vec3 {
    t.exactly_one(&["to", "to_cell"]);
    context.draft.point(t, ["to", "to_cell"], doc).unwrap_or_default()
}

pub(super) fn walk(t: &mut Table, context: &Context) -> Move {
    let Context { rate, at, .. } = *context;
    let actor = actor(t);
    let to = destination(t, context, "Where it ends.");
    let until = t.get::<Scalar>("until", "When it arrives, in seconds.");
    let speed = t.get("speed", "Metres a second, in place of `until`. Above 0.");
    t.exactly_one(&["until", "speed"]);
    t.check(|check| {
        let is_later = until.is_none_or(|until| until > at);
        check.that("until", is_later, format_args!("must be after `at`, which is {at}"))?;
        check.seconds("until", until.unwrap_or_default())?;
        check.positive("speed", speed.unwrap_or(Scalar::ONE), MAX_SPEED)
    });
    let ticks = rate.tick_at(until.unwrap_or(at)).saturating_sub(rate.tick_at(at));
    Move {
        actor,
        to,
        pace: speed.map_or(Pace::Ticks(ticks.max(1)), Pace::Speed),
        facing: t
            .get::<Direction>("facing", "The way that it faces. By default, the way that it goes.")
            .map(|facing| facing.0),
        on_ground: t.or(
            "on_ground",
            true,
            "With `false` it jumps or falls, and makes no footsteps.",
        ),
        is_carried: t.or(
            "carried",
            false,
            "With `true` it rides a platform: no footsteps, and no speed of its own.",
        ),
    }
}

pub(super) fn emit(t: &mut Table, context: &Context) -> Emit {
    let mut emit = sounding(t);
    emit.owner = t.get("actor", "Who makes it. A noise with no owner concerns everyone.");
    emit.origin = context.draft.point(
        t,
        ["origin", "origin_cell"],
        "Where it sounds. By default, at the actor.",
    );
    emit.end = t.get("end", "The far end, if it runs along a segment like a bullet's whine.");
    emit.real = t.get("real", "Where the threat is, if not at the origin.");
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
    let cells = context.draft.level.door(door).map(|door| &door.cells).filter(|_| is_noticed);
    let middle = cells.map(|cells| context.draft.level.centre(cells[cells.len() / 2]));
    let mark = middle.map(|middle| Command::out_of_place(door_object(door), middle));
    [move_door(t, door, true)].into_iter().chain(mark).collect()
}

pub(super) fn move_door(t: &mut Table, door: DoorId, open: bool) -> Command {
    match t.get("actor", "Who does it. A lock stops an actor with no key, but not the timeline.") {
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
    let mut spawn = context.spawns.get(&actor(t)).map(|&spawn| spawn.clone()).unwrap_or_default();
    spawn.at = context
        .draft
        .point(t, ["to", "to_cell"], "Where, in place of the actor's own `at`.")
        .unwrap_or(spawn.at);
    spawn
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
    damage.attacker = t.get("actor", "Who strikes, if anybody.");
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
