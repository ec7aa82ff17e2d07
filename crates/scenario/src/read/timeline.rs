//! What happens, and when.

use std::collections::BTreeMap;

use earwitness::limits::{MAX_SECONDS, MAX_SPEED};
use earwitness::{
    ActorId, Cell, Command, Damage, DoorId, Emit, MaterialId, Scalar, Spawn, Tick, TickRate,
    Trigger, Vec3,
};

use super::places::{Site, obstruction};
use super::table::Table;
use super::values::Direction;
use super::{Clock, actors};
use crate::action::door_object;
use crate::limits::MAX_ENTRIES;
use crate::source::Fault;
use crate::text::quote;
use crate::{Action, Actor, Entry, Look, Move, Pace};

/// The entries as written, and each time that one of them happens.
#[derive(Clone, Debug, Default)]
pub(crate) struct Timeline {
    pub(crate) entries: Vec<Entry>,
    /// In order of time. Entries for the same moment keep the file's order.
    pub(crate) schedule: Vec<(Tick, usize)>,
}

const VERBS: &[(&str, &str)] = &[
    (
        "move",
        "Walks an actor in a straight line from where it is. The first step is on the tick after `at`.",
    ),
    ("teleport", "Puts an actor somewhere, with no footsteps. It ends any move."),
    ("face", "Turns an actor."),
    ("stance", "Changes an actor's stance."),
    ("equip", "Changes all that an actor wears."),
    ("gait", "Changes an actor's footsteps."),
    ("faction", "Changes an actor's side."),
    ("squad", "Moves an actor to another squad."),
    ("profile", "Switches an actor to another profile, such as a phase. Memory carries over."),
    ("senses", "Turns an actor's senses off or on."),
    ("patrol", "Gives a hunter another round."),
    ("charges", "Sets how many distractions an actor can throw."),
    (
        "appearance",
        "Says what a game would say of an actor in place of the level. It holds until the next one.",
    ),
    ("emit", "Makes a noise. It needs `actor`, `origin` or both."),
    ("throw", "Throws a distraction, which is refused without the charges."),
    ("stop", "Stops every live noise that has this sound and this owner."),
    ("damage", "Hurts an actor, which is evidence to it."),
    ("trigger", "Gives an NPC evidence outright."),
    ("alert", "Sets an NPC's alert level, up or down."),
    ("forget", "Makes an NPC forget."),
    ("searched", "Says that an NPC searched for its belief and found nothing."),
    ("out_of_place", "Marks an object, such as a body, for NPCs to notice."),
    ("in_place", "Takes that mark off."),
    ("open", "Opens a door."),
    ("close", "Closes a door, which is then no longer out of place."),
    ("lamp", "Switches a lamp."),
    ("break", "Breaks cells."),
    ("set_cell", "Changes what cells are made of."),
    ("spawn", "Brings in an actor as its table describes it."),
    ("remove", "Takes an actor out."),
];

struct Stage<'a> {
    site: &'a Site,
    rate: TickRate,
    spawns: BTreeMap<ActorId, &'a Spawn>,
}

pub(super) fn read(top: &mut Table, clock: Clock, site: &Site, actors: &[Actor]) -> Timeline {
    let spawns = actors.iter().map(|actor| (actor.spawn.actor, &actor.spawn)).collect();
    let stage = Stage { site, rate: clock.rate, spawns };
    let (mut entries, mut moments) = (Vec::new(), Vec::new());
    top.list("timeline", None, "What happens, in any order.", |t| {
        let at: Scalar = t.need("at", "When, in seconds.");
        t.check(|check| check.seconds("at", at));
        let room = MAX_ENTRIES - moments.len();
        moments.extend(times(t, at, clock, room).into_iter().map(|time| (time, entries.len())));
        let action = t.form("do", VERBS, |t, verb| stage.action(t, verb, at));
        entries.extend(action.map(|action| Entry { action, span: t.node.span }));
    });
    if !top.is_sound() {
        return Timeline::default();
    }
    moments.sort_unstable();
    let schedule = moments.into_iter().map(|(time, entry)| (clock.rate.tick_at(time), entry));
    let timeline = Timeline { entries, schedule: schedule.collect() };
    check_placements(top, &timeline, site, actors);
    timeline
}

/// Each time within the run at which an entry happens: no more than `room` of them.
fn times(t: &mut Table, at: Scalar, clock: Clock, room: usize) -> Vec<Scalar> {
    let every =
        t.get::<Scalar>("every", "Seconds after which it happens again, until the run ends.");
    let count = t.get::<u32>("times", "How many times it happens in all, with `every`.");
    let last = t.get::<Scalar>("last", "The latest time at which it happens, with `every`.");
    t.at_most_one(&["times", "last"]);
    t.check(|check| {
        check.positive("every", every.unwrap_or(Scalar::ONE), MAX_SECONDS)?;
        check.that("times", count != Some(0), "must be at least 1")?;
        check.between("last", last.unwrap_or(at), at, MAX_SECONDS)?;
        check.that("times", every.is_some() || count.is_none(), "needs `every`")?;
        check.that("last", every.is_some() || last.is_none(), "needs `every`")
    });
    if clock.rate.tick_at(at) > clock.last_tick {
        t.warn(
            "at",
            format_args!("is after the run ends, at {} s, so it never happens", clock.end()),
        );
    }
    let count = if every.is_some() && clock.is_bounded { count.unwrap_or(u32::MAX) } else { 1 };
    let step = every.unwrap_or_default().max(clock.rate.seconds(1));
    let last_tick = last.map_or(Tick::MAX, |last| clock.rate.tick_at(last)).min(clock.last_tick);
    let all = (0..count.min(room as u32 + 1) as i32).map(|repeat| at + step * repeat.into());
    let times: Vec<_> =
        all.take_while(|&time| t.is_sound() && clock.rate.tick_at(time) <= last_tick).collect();
    if times.len() > room {
        t.fail(
            "",
            format_args!(
                "takes the timeline past the limit of {MAX_ENTRIES} entries, with repeats"
            ),
        );
        return Vec::new();
    }
    times
}

fn actor(t: &mut Table) -> ActorId {
    t.need("actor", "Who.")
}

impl Stage<'_> {
    fn action(&self, t: &mut Table, verb: &str, at: Scalar) -> Action {
        let one = |command: Command| Action::Commands(vec![command]);
        match verb {
            "move" => Action::Move(self.walk(t, at)),
            "face" => face(t),
            "appearance" => Action::Appearance { actor: actor(t), look: look(t) },
            "teleport" => one(Command::teleport(actor(t), self.destination(t, "Where."))),
            "stance" => one(Command::set_stance(actor(t), t.need("stance", "The new stance."))),
            "equip" => {
                t.exactly_one(&["equipment"]);
                one(Command::set_equipment(actor(t), actors::equipment(t)))
            }
            "gait" => {
                t.exactly_one(&["footsteps"]);
                one(Command::set_footsteps(actor(t), actors::footsteps(t)))
            }
            "faction" => one(Command::set_faction(actor(t), t.need("faction", "The new side."))),
            "squad" => one(Command::set_squad(actor(t), t.need("squad", "The new squad."))),
            "profile" => one(Command::set_profile(
                actor(t),
                t.need("profile", "The new profile, or `none`."),
            )),
            "senses" => one(Command::set_senses(actor(t), t.need("on", "Whether it perceives."))),
            "patrol" => one(Command::set_patrol(
                actor(t),
                t.need("patrol", "The round, or `none` to stay where it is."),
            )),
            "charges" => one(Command::set_charges(actor(t), t.need("charges", "How many."))),
            "emit" => one(self.emit(t).into()),
            "throw" => one(self.throw(t).into()),
            "stop" => one(Command::stop_sound(
                t.need("sound", "The sound."),
                t.get("actor", "Its owner, if it has one."),
            )),
            "damage" => one(damage(t).into()),
            "trigger" => one(trigger(t).into()),
            "alert" => one(Command::set_alert(actor(t), t.need("alert", "The new level."))),
            "forget" => one(
                match (
                    actor(t),
                    t.get(
                        "piece",
                        "One piece of evidence, where 0 is the belief. By default, all.",
                    ),
                ) {
                    (actor, Some(piece)) => Command::forget(actor, piece),
                    (actor, None) => Command::forget_all(actor),
                },
            ),
            "searched" => one(Command::searched(actor(t))),
            "out_of_place" => one(Command::out_of_place(
                t.need("object", "Any name."),
                t.need("point", "Where it is."),
            )),
            "in_place" => one(Command::in_place(t.need("object", "Its name."))),
            "open" => Action::Commands(self.open(t)),
            "close" => one(Command::set_door(t.need("door", "The door."), false)),
            "lamp" => one(Command::set_lamp(
                t.need("lamp", "The lamp."),
                t.need("on", "Whether it is lit."),
            )),
            "break" => {
                let material = t.get("material", "What is left. By default `floor`.");
                self.set_cells(t, material.unwrap_or(MaterialId::FLOOR))
            }
            "set_cell" => {
                let material = t.need("material", "What they become.");
                self.set_cells(t, material)
            }
            "spawn" => one(self.spawn(t).into()),
            _ => one(Command::remove(actor(t))),
        }
    }

    fn destination(&self, t: &mut Table, doc: &str) -> Vec3 {
        t.exactly_one(&["to", "to_cell"]);
        self.site.point(t, ["to", "to_cell"], doc).unwrap_or_default()
    }

    fn walk(&self, t: &mut Table, at: Scalar) -> Move {
        let (actor, to) = (actor(t), self.destination(t, "Where it ends."));
        let until = t.get::<Scalar>("until", "When it arrives, in seconds.");
        let speed = t.get("speed", "Metres a second, in place of `until`. Above 0.");
        t.exactly_one(&["until", "speed"]);
        t.check(|check| {
            let is_later = until.is_none_or(|until| until > at);
            check.that("until", is_later, format_args!("must be after `at`, which is {at}"))?;
            check.seconds("until", until.unwrap_or_default())?;
            check.positive("speed", speed.unwrap_or(Scalar::ONE), MAX_SPEED)
        });
        let ticks = self.rate.tick_at(until.unwrap_or(at)).saturating_sub(self.rate.tick_at(at));
        Move {
            actor,
            to,
            pace: speed.map_or(Pace::Ticks(ticks.max(1)), Pace::Speed),
            facing: t
                .get::<Direction>(
                    "facing",
                    "The way that it faces. By default, the way that it goes.",
                )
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

    fn emit(&self, t: &mut Table) -> Emit {
        let mut emit = sounding(t);
        emit.owner = t.get("actor", "Who makes it. A noise with no owner concerns everyone.");
        emit.origin = self.site.point(
            t,
            ["origin", "origin_cell"],
            "Where it sounds. By default, at the actor.",
        );
        emit.end = t.get("end", "The far end, if it runs along a segment like a bullet's whine.");
        emit.real = t.get("real", "Where the threat is, if not at the origin.");
        if emit.owner.is_none() && emit.origin.is_none() {
            t.fail("", "needs `actor` or `origin`");
        }
        if emit.end.is_none() && emit.origin.is_some_and(|origin| !self.site.level.contains(origin))
        {
            t.warn("origin", "is off the map, where nothing is heard");
        }
        emit
    }

    fn throw(&self, t: &mut Table) -> Emit {
        let mut emit = sounding(t).by(actor(t)).at(self.destination(t, "Where it lands."));
        emit.cost = t.or("cost", 1, "The charges that it spends: at least 1.");
        t.check(|check| check.that("cost", emit.cost > 0, "must be at least 1"));
        emit
    }

    fn open(&self, t: &mut Table) -> Vec<Command> {
        let door: DoorId = t.need("door", "The door.");
        let is_noticed =
            t.or("out_of_place", false, "Whether NPCs that see it open take that as evidence.");
        let cells = self.site.level.door(door).map(|door| &door.cells).filter(|_| is_noticed);
        let middle = cells.map(|cells| self.site.level.centre(cells[cells.len() / 2]));
        let mark = middle.map(|middle| Command::out_of_place(door_object(door), middle));
        [Command::set_door(door, true)].into_iter().chain(mark).collect()
    }

    fn set_cells(&self, t: &mut Table, material: MaterialId) -> Action {
        let cell = t.get::<Cell>("cell", "The cell.");
        let mut cells: Vec<Cell> =
            t.get("cells", "Several, in place of `cell`.").unwrap_or_default();
        t.exactly_one(&["cell", "cells"]);
        cells.extend(cell);
        for &each in &cells {
            self.site.check_cell(t, if cell.is_some() { "cell" } else { "cells" }, each);
        }
        Action::Commands(cells.into_iter().map(|cell| Command::set_cell(cell, material)).collect())
    }

    fn spawn(&self, t: &mut Table) -> Spawn {
        let mut spawn = self.spawns.get(&actor(t)).map(|&spawn| spawn.clone()).unwrap_or_default();
        spawn.at = self
            .site
            .point(t, ["to", "to_cell"], "Where, in place of the actor's own `at`.")
            .unwrap_or(spawn.at);
        spawn
    }
}

fn sounding(t: &mut Table) -> Emit {
    let mut emit = Emit::new(t.need("sound", "The sound."));
    t.set("scale", &mut emit.scale, "One more factor on its loudness, as for a long fall.");
    t.check(|check| check.factor("scale", emit.scale));
    emit.surface = t.get("surface", "A material, in place of the one under the origin.");
    emit
}

fn face(t: &mut Table) -> Action {
    let actor = actor(t);
    let facing = t.get::<Direction>("facing", "The direction.");
    let point = t.get("to", "A point to look at, in place of `facing`.");
    t.exactly_one(&["facing", "to"]);
    match facing {
        Some(Direction(facing)) => Action::Face { actor, facing },
        None => Action::LookAt { actor, point: point.unwrap_or_default() },
    }
}

fn look(t: &mut Table) -> Look {
    let mut look = Look::default();
    t.set("light", &mut look.light, "The light on it: 0 to 1. `none` is the level's.");
    t.set("concealment", &mut look.concealment, "The share of it that is hidden: 0 to 1.");
    t.set("surface", &mut look.surface, "The material under it. `none` is the level's.");
    t.check(|check| check.fraction("light", look.light.unwrap_or_default()));
    t.check(|check| check.fraction("concealment", look.concealment));
    look
}

fn damage(t: &mut Table) -> Damage {
    let mut damage = Damage::new(t.need("target", "Who is hurt."));
    damage.attacker = t.get("actor", "Who strikes, if anybody.");
    damage.from = t.get("from", "Where it seems to come from. By default, from the actor.");
    damage
}

fn trigger(t: &mut Table) -> Trigger {
    let mut trigger = Trigger::new(actor(t), t.need("point", "What it is to believe."));
    t.set("alert", &mut trigger.alert, "The level that it causes.");
    t.set("confidence", &mut trigger.confidence, "From 0 to 1.");
    t.set("uncertainty", &mut trigger.uncertainty, "In metres.");
    t.check(|check| check.fraction("confidence", trigger.confidence));
    t.check(|check| check.length("uncertainty", trigger.uncertainty));
    trigger
}

/// Nobody may be put in a wall, going by the doors and cells as they are at the time.
fn check_placements(top: &mut Table, timeline: &Timeline, site: &Site, actors: &[Actor]) {
    let mut level = site.level.clone();
    let commands = |&(_, index): &(Tick, usize)| match &timeline.entries[index].action {
        Action::Commands(commands) => commands.iter().zip(std::iter::repeat(index)),
        _ => [].iter().zip(std::iter::repeat(index)),
    };
    for tick in timeline.schedule.chunk_by(|a, b| a.0 == b.0) {
        for (command, _) in tick.iter().flat_map(commands) {
            match *command {
                Command::SetDoor { door, open, .. } => drop(level.set_door(door, open)),
                Command::SetCell { cell, material, .. } => drop(level.set_cell(cell, material)),
                _ => {}
            }
        }
        for (command, index) in tick.iter().flat_map(commands) {
            let (Command::Teleport { actor, to: at, .. } | Command::Spawn(Spawn { actor, at, .. })) =
                *command
            else {
                continue;
            };
            if let Some(place) = obstruction(&level, at) {
                let name =
                    actors.iter().find(|each| each.spawn.actor == actor).map(|each| &*each.name);
                let problem = format!("places {} at {place}", quote(name.unwrap_or_default()));
                return top.reject(
                    &format!("timeline.{index}"),
                    Fault::new(timeline.entries[index].span, problem),
                );
            }
        }
    }
}
