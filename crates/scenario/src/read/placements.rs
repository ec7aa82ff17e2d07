//! Nobody may be put in a wall, going by the doors and cells as they are at the time.

use earwitness::{ActorId, Command, Level, Spawn, Vec3};
use earwitness_text::quote;

use super::Stage;
use super::places::{bad_footing, obstruction};
use crate::action::Entry;
use crate::source::Fault;
use crate::table::Table;
use crate::timeline::{Conditional, StepList, Timeline};

pub(super) fn check_placements(top: &mut Table, timeline: &Timeline, stage: &Stage) {
    let mut level = stage.saved.as_ref().map_or(&stage.draft.level, |it| it.level()).clone();
    // What has no fixed time may come at any, so it is given the benefit of the doubt.
    let untimed = || timeline.untimed().flat_map(|entry| entry.action.commands());
    untimed().filter(|it| !can_block(it, &stage.draft.level)).for_each(|it| apply(it, &mut level));
    let mut most_open = level.clone();
    for tick in timeline.schedule.chunk_by(|a, b| a.0 == b.0) {
        for command in tick.iter().flat_map(|moment| timeline.entries[moment.1].action.commands()) {
            apply(command, &mut level);
            if !can_block(command, &level) {
                apply(command, &mut most_open);
            }
        }
        for &(_, index) in tick {
            check(top, &format!("timeline.{index}"), &timeline.entries[index], &level, stage);
        }
    }
    for Conditional { entry, .. } in &timeline.conditionals {
        check(top, &format!("timeline.{entry}"), &timeline.entries[*entry], &most_open, stage);
    }
    for StepList { actor, steps } in &timeline.step_lists {
        let key = format!("steps.{}", name_of(*actor, stage));
        for &(_, entry) in steps {
            check(top, &key, &timeline.entries[entry], &most_open, stage);
        }
    }
}

fn check(top: &mut Table, key: &str, entry: &Entry, level: &Level, stage: &Stage) {
    for (actor, at) in entry.action.commands().iter().filter_map(placement) {
        let fault = |place| {
            Fault::new(entry.span, format!("places {} at {place}", quote(name_of(actor, stage))))
        };
        if let Some(place) = obstruction(level, at).filter(|_| top.is_valid()) {
            stage.draft.refuse_placement(top, key, at, fault(place));
        } else if let Some(place) = bad_footing(&stage.known.ground, level, at, true) {
            top.warn_at(key, fault(place));
        }
    }
}

fn name_of(actor: ActorId, stage: &Stage) -> &str {
    stage.actors.iter().find(|each| each.spawn.actor == actor).map_or("", |actor| &actor.name)
}

/// Whom a command puts where.
pub(crate) fn placement(command: &Command) -> Option<(ActorId, Vec3)> {
    match *command {
        Command::Teleport { actor, to: at, .. } | Command::Spawn(Spawn { actor, at, .. }) => {
            Some((actor, at))
        }
        _ => None,
    }
}

/// Changes a level as a command would, whatever the locks.
pub(crate) fn apply(command: &Command, level: &mut Level) {
    match *command {
        Command::SetDoor { door, open, .. } | Command::UseDoor { door, open, .. } => {
            level.set_door(door, open);
        }
        Command::SetCell { cell, material, .. } => _ = level.set_cell(cell, material),
        Command::SetBroken { piece, broken, .. } => _ = level.set_broken(piece, broken),
        _ => {}
    }
}

pub(super) fn can_block(command: &Command, level: &Level) -> bool {
    match *command {
        Command::SetDoor { open, .. } | Command::UseDoor { open, .. } => !open,
        Command::SetCell { material, .. } => level.material(material).is_some_and(|it| it.solid),
        Command::SetBroken { broken, .. } => !broken,
        _ => false,
    }
}
