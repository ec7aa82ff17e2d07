//! The laws that say two runs are the same run.

use std::collections::{BTreeMap, VecDeque};
use std::hint::black_box;

use earwitness::feedback::{
    DebugDraw, MaskingWindow, NoiseMeter, Presentation, Previewer, SurfaceWarning,
};
use earwitness::{
    ActorId, Alarm, Cell, Command, Damage, Emit, Level, Replay, Replica, Tracing, World,
};

use super::portrait::portraits;
use super::{Checked, Trial, mesh};
use crate::dice::Dice;
use crate::random::CAST;

/// The same set-up built afresh, with its tables in another order and so at other addresses.
fn rebuilt(dice: &mut Dice, start: &World) -> World {
    let mut rules = start.rules().clone();
    dice.shuffle(&mut rules.sounds);
    dice.shuffle(&mut rules.profiles);
    dice.shuffle(&mut rules.relations);
    let level = Level::new(start.level().plan().clone()).expect("it was built once");
    World::new(rules, level, start.seed()).expect("it was built once")
}

/// Within one build. Other platforms and profiles are held to the pinned fingerprints.
pub(super) fn same_inputs_same_bits(trial: &mut Trial<'_>) -> Checked {
    let episode = trial.episode;
    let mut world = rebuilt(&mut trial.dice, &episode.start);
    let end = episode.world();
    for moment in &episode.moments {
        trial.repeat(&mut world, &moment.commands, moment)?;
    }
    let verified = Replay::open(episode.replay()).map(|replay| replay.verify());
    ensure!(trial, end.tick(), verified == Ok(Ok(end.checksum())), "its replay gives {verified:?}");
    Ok(())
}

pub(super) fn restoring(trial: &mut Trial<'_>) -> Checked {
    let episode = trial.episode;
    let fresh = rebuilt(&mut trial.dice, &episode.start);
    // Its caches are left warm by whichever stretch it ran last.
    let mut world = fresh.clone();
    for _ in 0..trial.samples(20) {
        let (from, moments) = episode.excerpt(&mut trial.dice, 20);
        if trial.dice.one_in(3) {
            world = fresh.clone();
        }
        if trial.dice.one_in(2) {
            world.clone_from(from);
        } else {
            let loaded = world.load(&from.save());
            ensure!(trial, from.tick(), loaded.is_ok(), "a saved game gives {loaded:?}");
        }
        trial.same_items(from.tick(), &portraits(from), &portraits(&world))?;
        for moment in moments {
            trial.repeat(&mut world, &moment.commands, moment)?;
        }
        let is_same = moments.last().is_none_or(|last| last.after.save() == world.save());
        ensure!(trial, world.last_tick(), is_same, "the checksums agree, but not the saved bytes");
    }
    Ok(())
}

/// The episode's own world kept its caches throughout. A clone has none.
pub(super) fn warm_equals_cold(trial: &mut Trial<'_>) -> Checked {
    for (before, moment) in trial.episode.steps() {
        trial.repeat(&mut before.clone(), &moment.commands, moment)?;
    }
    if trial.episode.is_on_mesh() {
        mesh::sameness::warm_acoustics_equal_cold(trial)?;
    }
    Ok(())
}

/// What a command is about. Only commands for one subject need keep their order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Subject {
    Actor(Option<ActorId>),
    Blow(ActorId, Option<ActorId>),
    Cell(Cell),
    Thing(u64),
}

fn subject(command: &Command) -> Subject {
    match *command {
        Command::Damage(Damage { target, attacker, .. }) => Subject::Blow(target, attacker),
        Command::SetCell { cell, .. } => Subject::Cell(cell),
        Command::Alarm(Alarm { faction, .. }) => Subject::Thing(faction.number().into()),
        Command::SetDoor { door, .. } | Command::SetLock { door, .. } => {
            Subject::Thing(door.number().into())
        }
        Command::SetBroken { piece, .. } => Subject::Thing(piece.number().into()),
        Command::Carry { load, .. } => Subject::Thing(load.number()),
        Command::SetLamp { lamp, .. } | Command::MoveLamp { lamp, .. } => {
            Subject::Thing(lamp.number().into())
        }
        Command::StopNoise { noise, .. } => Subject::Thing(noise.number()),
        Command::OutOfPlace { object, .. }
        | Command::OutOfPlaceAs { object, .. }
        | Command::InPlace { object, .. } => Subject::Thing(object.number()),
        Command::Emit(Emit { owner: None, sound, .. })
        | Command::StopSound { owner: None, sound, .. } => Subject::Thing(sound.number().into()),
        _ => Subject::Actor(command.actor()),
    }
}

pub(super) fn order_does_not_matter(trial: &mut Trial<'_>) -> Checked {
    let mut world = trial.episode.start.clone();
    for moment in &trial.episode.moments {
        let mut queues = BTreeMap::<_, VecDeque<_>>::new();
        for command in &moment.commands {
            queues.entry(subject(command)).or_default().push_back(command.clone());
        }
        let mut turns: Vec<_> = moment.commands.iter().map(subject).collect();
        trial.dice.shuffle(&mut turns);
        let shuffled: Vec<_> =
            turns.iter().filter_map(|turn| queues.get_mut(turn)?.pop_front()).collect();
        trial.repeat(&mut world, &shuffled, moment)?;
    }
    Ok(())
}

pub(super) fn looking_changes_nothing(trial: &mut Trial<'_>) -> Checked {
    let mut world = trial.episode.start.clone();
    let mut previewer = Previewer::default();
    for moment in &trial.episode.moments {
        if trial.dice.one_in(20) {
            let preview = match trial.episode.host {
                Some(mut host) => previewer.preview_with(&world, &moment.commands, &mut host),
                None => previewer.preview(&world, &moment.commands),
            };
            trial.same_items(moment.tick, &moment.events, preview.world().events())?;
        }
        let one = Tracing::Only(ActorId::new(trial.dice.pick(&CAST)));
        world.set_tracing(trial.dice.pick(&[Tracing::All, Tracing::Off, one, one]));
        trial.repeat(&mut world, &moment.commands, moment)?;
        if trial.dice.one_in(20) {
            look_at_everything(&world);
            trial.same_state(&world, moment)?;
        }
    }
    Ok(())
}

fn look_at_everything(world: &World) {
    black_box((portraits(world), world.save(), world.briefing()));
    black_box((Presentation::default().cues(world).count(), MaskingWindow::all(world).count()));
    black_box(world.noises().map(|noise| NoiseMeter::of(world, noise).fill()).max());
    DebugDraw::default().world(world, &mut Vec::new());
    for actor in world.actors() {
        black_box((actor.speed(), actor.light(), actor.surface()));
        black_box(SurfaceWarning::ahead(world, actor.id(), actor.position() + actor.facing()));
        black_box(actor.mind().map(|mind| mind.searched().count()));
    }
}

pub(super) fn a_replica_agrees(trial: &mut Trial<'_>) -> Checked {
    let mut replica = Replica::default();
    for (before, moment) in trial.episode.steps() {
        if trial.dice.one_in(100) {
            replica = Replica::default();
            let joined = replica.apply(&before.briefing()).map(|_| ());
            ensure!(trial, moment.tick, joined.is_ok(), "joining late gives {joined:?}");
        }
        let events = replica.apply(&moment.broadcast);
        ensure!(trial, moment.tick, events.is_ok(), "a broadcast gives {events:?}");
        trial.same_items(moment.tick, &moment.events, events.unwrap_or_default())?;
        let minds = moment.after.actors().filter_map(|actor| Some((actor.id(), actor.mind()?)));
        let served: Vec<_> =
            minds.map(|(id, it)| (id, it.alert(), it.state(), it.belief())).collect();
        let shown: Vec<_> =
            replica.minds().map(|it| (it.actor, it.alert, it.state, it.belief)).collect();
        trial.same_items(moment.tick, &served, &shown)?;
    }
    Ok(())
}
