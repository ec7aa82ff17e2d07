//! The cast.

use std::collections::BTreeMap;

use earwitness::limits::{MAX_ACTORS, MAX_EQUIPMENT, MAX_KEYS, MAX_LENGTH, MAX_NAME_BYTES};
use earwitness::{
    ActorId, EquipmentId, Footsteps, KeyId, Level, Patrol, Profile, ProfileId, Rules, Scalar,
    Spawn, Vec3,
};
use earwitness_text::{brief_point, quote};

use super::places::{LevelDraft, bad_footing, obstruction, own_patrol};
use super::{moves, patrols};
use crate::Actor;
use crate::action::Walking;
use crate::source::Fault;
use crate::table::{Direction, IdNumber, Table};
use crate::tree::Node;

/// Reads the actors in order of name, and finishes the level, which their patrols are part of.
pub(super) fn read(top: &mut Table, rules: &Rules, draft: &mut LevelDraft) -> Vec<Actor> {
    let count = top.node.get("actors").map_or(0, |actors| actors.entries().len());
    top.check(|check| check.entries("actors", count, MAX_ACTORS));
    let profiles: BTreeMap<_, _> = rules.profiles.iter().map(|row| (row.id(), row)).collect();
    let starts: BTreeMap<_, _> = draft
        .plan
        .patrols
        .iter()
        .filter_map(|row| Some((row.id(), row.stops.first()?.at)))
        .collect();
    let mut own_patrols = Vec::new();
    let mut owners = BTreeMap::new();
    let actors = top.each("actors", "Everybody in the scenario: up to 65,536.", |t, name| {
        if !(1..=MAX_NAME_BYTES).contains(&name.len()) {
            t.fail("", format_args!("needs a name of 1 to {MAX_NAME_BYTES} bytes"));
        }
        let mut spawn = Spawn::new(id(t, name, &mut owners), Vec3::ZERO);
        body(t, &mut spawn);
        let own = patrol(t, name, &mut spawn, draft);
        let first_stop = own.as_ref().and_then(|own| own.stops.first()).map(|stop| stop.at);
        let placed = draft.placed(t);
        if let Some(placed) = placed.as_ref().filter(|_| !t.has("facing")) {
            spawn.facing = placed.facing.flat();
        }
        let at = placed.map(|placed| placed.feet);
        let at = at.or(first_stop).or_else(|| starts.get(&spawn.patrol?).copied());
        if at.is_none() && !t.has("patrol") {
            t.exactly_one(&LevelDraft::POSITION_KEYS);
        }
        spawn.at = at.unwrap_or_default();
        own_patrols.extend(own);
        advise(t, &spawn, &profiles);
        let is_present =
            t.or("spawn", true, "With `false`, it is absent until the timeline spawns it.");
        if is_present {
            check_footing(t, &spawn, &profiles, &draft.level);
        }
        let mut walking = Walking::default();
        t.table("walking", "How it does a `walk`.", |t| moves::walking(t, &mut walking));
        Actor { name: name.to_owned(), spawn, is_present, walking }
    });
    let mut plan = std::mem::take(&mut draft.plan);
    plan.patrols.extend(own_patrols);
    draft.finish(top, plan);
    for actor in actors.iter().filter(|actor| actor.is_present) {
        if let Some(place) = obstruction(&draft.level, actor.spawn.at) {
            let spans = LevelDraft::POSITION_KEYS
                .map(|key| top.node.nearest(&["actors", &actor.name, key]));
            let fault = Fault::new(
                spans.into_iter().max().unwrap_or_default(),
                format!("is placed at {place}"),
            );
            draft.refuse_placement(top, &format!("actors.{}", actor.name), actor.spawn.at, fault);
        }
    }
    actors
}

/// `owners` has the name of each id so far.
fn id(t: &mut Table, name: &str, owners: &mut BTreeMap<ActorId, String>) -> ActorId {
    let doc = "Its numeric id in your game's code. By default, the hash of its name.";
    let id = t.get("id", doc).map_or(ActorId::named(name), |IdNumber(id)| ActorId::new(id));
    if let Some(other) = owners.insert(id, name.to_owned()) {
        t.fail("id", format_args!("is the same as that of {}", quote(&other)));
    }
    t.known().actors.add(name);
    t.known().actor_ids.insert(name.to_owned(), id);
    id
}

/// Lays a table's keys over all of a spawn but its id, its place and its patrol.
pub(super) fn body(t: &mut Table, spawn: &mut Spawn) {
    let facing =
        t.get::<Direction>("facing", "The way that it faces. With none, it sees all round.");
    spawn.facing = facing.map_or(spawn.facing, |facing| facing.0);
    t.set(
        "profile",
        &mut spawn.profile,
        "Its senses and behaviour. With none, it perceives nothing.",
    );
    let doc = "Its side: any name. By default `npc` with a profile, and `player` without.";
    spawn.faction = t.get("faction", doc).or(spawn.faction);
    t.set(
        "squad",
        &mut spawn.squad,
        "Whom it shares evidence with: any name. By default, allies who are in no squad.",
    );
    t.set("radius", &mut spawn.radius, "The radius of its body, for attacks, in metres.");
    t.set("stance", &mut spawn.stance, "Its posture. By default `standing`.");
    if let (worn, true) = (equipment(t), t.has("equipment")) {
        spawn.equipment = worn;
    }
    if let (keys, true) = (keys(t), t.has("keys")) {
        spawn.keys = keys;
    }
    t.set("disguise", &mut spawn.disguise, "The side that it is dressed as, such as `npc`.");
    t.set("lamp", &mut spawn.lamp, "A lamp of the level that it carries, such as a torch.");
    t.set("charges", &mut spawn.charges, "How many distractions it can throw.");
    if let (steps, true) =
        (footsteps(t, "The noise of its walking. None by default."), t.has("footsteps"))
    {
        spawn.footsteps = steps;
    }
    t.check(|check| check.length("radius", spawn.radius));
}

pub(super) fn footsteps(t: &mut Table, doc: &str) -> Option<Footsteps> {
    let mut footsteps = None;
    let mut sound = t.known().sound_ids.get("footstep").copied();
    t.optional("footsteps", &mut footsteps, doc, |t, steps: &mut Footsteps| {
        sound = t.get("sound", "The sound of a step. By default `footstep`.").or(sound);
        t.set("stride", &mut steps.stride, "Metres between steps. Above 0.");
        t.check(|check| check.positive("stride", steps.stride, MAX_LENGTH));
    });
    footsteps.map(|steps| Footsteps::new(sound.unwrap_or_default(), steps.stride))
}

pub(super) fn equipment(t: &mut Table) -> Vec<EquipmentId> {
    let worn: Vec<_> = t.get("equipment", "All that it wears: up to 8 things.").unwrap_or_default();
    t.check(|check| check.entries("equipment", worn.len(), MAX_EQUIPMENT));
    worn
}

pub(super) fn keys(t: &mut Table) -> Vec<KeyId> {
    let doc = "All the keys that it carries: up to 8, each a door's `key` or else its name.";
    let keys: Vec<_> = t.get("keys", doc).unwrap_or_default();
    t.check(|check| check.entries("keys", keys.len(), MAX_KEYS));
    keys
}

/// Gives the patrol itself, if the actor has one of its own.
fn patrol(t: &mut Table, actor: &str, spawn: &mut Spawn, draft: &LevelDraft) -> Option<Patrol> {
    if t.may_be("patrol", Node::is_text) {
        t.set("patrol", &mut spawn.patrol, "Its patrol route: a name, or a list of stops. Without `at`, it starts at the first stop.");
    }
    let is_list = t.may_be("patrol", |patrol| !patrol.is_text());
    let stops =
        is_list.then(|| patrols::stops(t, "patrol", "Its own stops.", Scalar::ZERO, draft))??;
    let patrol = Patrol::new(own_patrol(actor), stops);
    spawn.patrol = Some(patrol.id());
    Some(patrol)
}

/// Only a camera is likely to be meant to hang in the air.
fn check_footing(
    t: &mut Table,
    spawn: &Spawn,
    profiles: &BTreeMap<ProfileId, &Profile>,
    level: &Level,
) {
    let profile = spawn.profile.and_then(|id| profiles.get(&id));
    let may_hang = profile.is_some_and(|profile| profile.hunter.is_none());
    if let Some(place) = bad_footing(&t.known().ground, level, spawn.at, may_hang) {
        t.warn("", format_args!("is placed at {place}"));
    }
    let lacks_height = t.node.get("at").is_some_and(|at| at.items().len() == 2);
    if lacks_height && t.known().ground.is_lifted(spawn.at) {
        let place = brief_point(spawn.at);
        t.warn(
            "at",
            format_args!("is inside something solid, and so is taken as {place}, on top of it"),
        );
    }
}

fn advise(t: &mut Table, spawn: &Spawn, profiles: &BTreeMap<ProfileId, &Profile>) {
    let profile = spawn.profile.and_then(|id| profiles.get(&id));
    let is_patroller = spawn.patrol.is_some() && profile.is_some_and(|it| it.hunter.is_some());
    let has_cone = profile
        .and_then(|profile| profile.sight)
        .is_some_and(|sight| sight.fov_degrees < 360.into());
    if has_cone && !is_patroller && spawn.facing.flat() == Vec3::ZERO {
        t.warn("", "has a cone of sight but no `facing`, so it sees all round until it turns");
    }
    if spawn.patrol.is_some() && !is_patroller {
        t.warn("patrol", "is not walked, because the actor has no profile with a `hunter`");
    }
}
