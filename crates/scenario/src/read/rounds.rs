//! Patrol stops that the one who patrols cannot get to.

use std::collections::BTreeSet;

use earwitness::{Command, KeyId, Level, Patrol, Rules, Spawn};
use earwitness_text::{brief_point, quote};

use super::placements::{apply, can_block};
use super::places::own_patrol;
use crate::Actor;
use crate::action::Walking;
use crate::itinerary::obstacle;
use crate::source::Fault;
use crate::table::Table;
use crate::timeline::Timeline;

/// Each takes a search, and a file is loaded for every run of a sweep.
const MOST_CHECKED_STOPS: usize = 1_024;

pub(super) fn check(
    top: &mut Table,
    rules: &Rules,
    level: &Level,
    actors: &[Actor],
    timeline: &Timeline,
) {
    let commands = || timeline.entries.iter().flat_map(|entry| entry.action.commands());
    let level = at_its_most_open(level, commands());
    let mut room = MOST_CHECKED_STOPS;
    let mut warned = BTreeSet::new();
    let mut planner = Default::default();
    for Actor { name, spawn, .. } in actors.iter().filter(|_| level.has_map()) {
        let hunter = spawn.profile.and_then(|id| rules.profile(id)?.hunter);
        let Some((hunter, patrol)) = hunter.zip(spawn.patrol.and_then(|id| level.patrol(id)))
        else {
            continue;
        };
        let walking = Walking { opens_doors: hunter.doors.is_some(), ..Walking::default() };
        let keys = all_keys(spawn, commands());
        for (index, stop) in patrol.stops.iter().enumerate().take(room) {
            room -= 1;
            let ends = [spawn.at, stop.at];
            if !hunter.moved_by_host
                && let Some(why) =
                    obstacle(&level, &hunter.size, ends, &walking, &keys, &mut planner)
                && warned.insert((patrol.id(), index))
            {
                let stop = brief_point(stop.at);
                let message = format!("{} cannot reach its stop at {stop}: {why}", quote(name));
                let span = top.node.nearest(&path_of(patrol, name, &index.to_string()));
                top.reader.warnings.push(Fault::new(span, message));
            }
        }
    }
}

/// A level with all that the timeline ever opens or unlocks.
fn at_its_most_open<'a>(level: &Level, commands: impl Iterator<Item = &'a Command>) -> Level {
    let mut open = level.clone();
    for command in commands.filter(|command| !can_block(command, level)) {
        apply(command, &mut open);
        if let Command::SetLock { door, locked: false, .. } = *command {
            open.set_lock(door, false);
        }
    }
    open
}

fn all_keys<'a>(spawn: &Spawn, commands: impl Iterator<Item = &'a Command>) -> Vec<KeyId> {
    let later = commands.filter_map(|command| match command {
        Command::SetKeys { actor, keys, .. } if *actor == spawn.actor => Some(keys),
        _ => None,
    });
    later.flatten().copied().chain(spawn.keys.clone()).collect()
}

fn path_of<'a>(patrol: &'a Patrol, actor: &'a str, stop: &'a str) -> [&'a str; 4] {
    match patrol.name == own_patrol(actor) {
        true => ["actors", actor, "patrol", stop],
        false => ["patrols", &patrol.name, "stops", stop],
    }
}
