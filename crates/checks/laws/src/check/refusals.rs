//! The laws of what the world does not do: it says so, and it leaves no trace.

use earwitness::{ActorId, Command, CommandKind, Event, Noise, Rejection, Vec3, World};

use super::{Checked, Trial, follows_owner};
use crate::episode::Moment;

/// The books balance: every spawn and emission is answered, and whatever ends early is announced.
pub(super) fn nothing_is_dropped(trial: &mut Trial<'_>) -> Checked {
    for (before, moment) in trial.episode.steps() {
        commands_are_answered(trial, moment)?;
        removals_cancel_nothing(trial, before, moment)?;
        noises_live_out_their_time(trial, before, moment)?;
        for actor in before.actors().map(|actor| actor.id()) {
            let pieces = |world: &World| world.mind(actor).map_or(0, |it| it.evidence().count());
            let lost = pieces(before).saturating_sub(pieces(&moment.after));
            if lost > 0 && events(moment, Some(actor), &["removed", "profile"]) == 0 {
                let told = events(moment, Some(actor), &["forgot"]);
                ensure!(
                    trial,
                    moment.tick,
                    told >= lost,
                    "{actor:?} lost {lost} pieces, not {told}"
                );
            }
        }
    }
    Ok(())
}

fn events(moment: &Moment, actor: Option<ActorId>, names: &[&str]) -> usize {
    moment.events.iter().filter(|it| it.actor() == actor && names.contains(&it.name())).count()
}

fn commands_are_answered(trial: &mut Trial<'_>, moment: &Moment) -> Checked {
    for command in &moment.commands {
        let answer = match command {
            Command::Spawn(_) => "spawned",
            Command::Remove { .. } => "removed",
            Command::Emit(_) => "noise",
            _ => continue,
        };
        let actor = command.actor();
        let given = |kind| {
            moment.commands.iter().filter(move |it| it.actor() == actor && it.kind() == kind)
        };
        // A noise that is stopped on the tick that it is emitted never sounds.
        if given(CommandKind::StopSound).next().is_none() {
            let kind = command.kind();
            let rejected = moment.events.iter().filter(|it| {
                matches!(it, Event::Rejected { command, .. } if *command == Some(kind))
                    && it.actor() == actor
            });
            let holds = events(moment, actor, &[answer]) + rejected.count() >= given(kind).count();
            ensure!(trial, moment.tick, holds, "{command:?} is neither done nor rejected");
        }
    }
    Ok(())
}

/// Nobody who was there when the tick began is unknown to its noises.
fn removals_cancel_nothing(trial: &mut Trial<'_>, before: &World, moment: &Moment) -> Checked {
    for event in &moment.events {
        if let Event::Rejected {
            reason,
            actor: Some(actor),
            command: Some(CommandKind::Emit),
            ..
        } = *event
        {
            let holds = reason != Rejection::UnknownActor || before.actor(actor).is_none();
            ensure!(trial, moment.tick, holds, "{event:?} is of somebody who was there");
        }
    }
    Ok(())
}

fn noises_live_out_their_time(trial: &mut Trial<'_>, before: &World, moment: &Moment) -> Checked {
    let mut expected: Vec<_> = before.noises().collect();
    for event in &moment.events {
        match event {
            Event::Noise { noise, .. } => expected.push(noise),
            Event::Stopped { noise, .. } => expected.retain(|live| live.id != *noise),
            _ => {}
        }
    }
    expected.retain(|noise| noise.tick + noise.lifetime_ticks > moment.tick + 1);
    // One that follows its owner has moved, and is otherwise the same.
    let unplaced = |&(mut noise): &Noise| {
        noise.origin = if follows_owner(before, &noise) { Vec3::ZERO } else { noise.origin };
        noise
    };
    let expected: Vec<_> = expected.into_iter().map(unplaced).collect();
    trial.same_items(
        moment.tick,
        &expected,
        &moment.after.noises().map(unplaced).collect::<Vec<_>>(),
    )
}

pub(super) fn a_rejection_changes_nothing(trial: &mut Trial<'_>) -> Checked {
    let mut world = trial.episode.start.clone();
    for (before, moment) in trial.episode.steps() {
        let good = &moment.commands[..moment.commands.len() - moment.blunders.len()];
        let (mut expected, others) = split(trial.episode.step(&mut world, good));
        expected.extend(&moment.blunders);
        expected.sort();
        let found = split(&moment.events);
        trial.same_items(moment.tick, &expected, &found.0)?;
        trial.same_items(moment.tick, &others, &found.1)?;
        trial.same_state(&world, moment)?;
        // Some were refused by chance, as when a thrower has run out of charges.
        if expected.len() > moment.blunders.len() {
            each_alone(trial, before, good)?;
        }
    }
    Ok(())
}

/// The reasons for rejection, sorted, and the other events.
fn split(events: &[Event]) -> (Vec<Rejection>, Vec<Event>) {
    let mut reasons = Vec::new();
    let mut others = Vec::new();
    for event in events {
        match *event {
            // These report a loss beside something that did happen.
            Event::Rejected {
                reason:
                    Rejection::FootstepLimit
                    | Rejection::WaitingLimit
                    | Rejection::SightLimit
                    | Rejection::MarkLimit,
                ..
            } => {
                others.push(*event);
            }
            Event::Rejected { reason, .. } => reasons.push(reason),
            _ => others.push(*event),
        }
    }
    reasons.sort();
    (reasons, others)
}

fn each_alone(trial: &mut Trial<'_>, before: &World, commands: &[Command]) -> Checked {
    let episode = trial.episode;
    let mut world = before.clone();
    let mut outcome = |commands: &[Command]| {
        world.clone_from(before);
        (split(episode.step(&mut world, commands)).0.len(), world.checksum())
    };
    let idle = outcome(&[]);
    // These can be accepted, and still make a footstep too loud to be.
    let louder = {
        use CommandKind::*;
        [Pose, SetStance, SetEquipment, SetCell, SetDoor]
    };
    for command in commands.iter().filter(|command| !louder.contains(&command.kind())) {
        let (rejections, checksum) = outcome(std::slice::from_ref(command));
        if rejections > idle.0 {
            ensure!(trial, before.tick(), checksum == idle.1, "{command:?} left a trace");
        }
    }
    Ok(())
}
