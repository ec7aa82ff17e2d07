//! Plays a load through a `World`.

use std::collections::BTreeMap;
use std::ops::Range;

use earwitness::{
    ActorId, Awareness, Command, Emit, Event, EventKind, Hearing, Level, Pose, Profile, Rules,
    Scalar, Sight, Sound, SoundId, Spawn, Subscription, Tier, World,
};

use crate::load::{FOV_DEGREES, Load, SIGHT_RANGE};
use crate::map::vector;
use crate::meter::{Times, allocations};

/// A sound that lasts for as long as any load, and only hides others.
pub(crate) const MASKER: &str = "machine";

/// States and alerts, and the refusals that would spoil a load.
pub(crate) const LEAN: Subscription =
    Subscription::of(&[EventKind::State, EventKind::Alert, EventKind::Rejected]);

pub(crate) const BOTH: [(&str, Subscription); 2] =
    [("states and alerts", LEAN), ("every event", Subscription::ALL)];

/// How much was perceived.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Tally {
    /// Pairs of a listener and a noise.
    pub heard: usize,
    /// Pairs of a watcher and a target in its view.
    pub seen: usize,
}

/// Hears, looks on every tick and remembers, with the default blur and memory.
pub(crate) fn sentry() -> Profile {
    let mut sight = Sight::default();
    sight.range = Some(i32::from(SIGHT_RANGE).into());
    sight.fov_degrees = i32::from(FOV_DEGREES).into();
    let mut profile = Profile::new("sentry");
    profile.hearing = Some(Hearing::default());
    profile.sight = Some(sight);
    profile
}

pub(crate) fn listener_id(listener: usize) -> ActorId {
    ActorId::new(listener as u64)
}

fn target_id(target: usize) -> ActorId {
    ActorId::new(1_000_000 + target as u64)
}

fn sound(name: &str, reach: u16) -> Sound {
    let mut sound = Sound::new(name);
    sound.range = i32::from(reach).into();
    sound
}

pub(crate) struct Stage<'a> {
    pub world: World,
    load: &'a Load,
    /// By reach.
    sounds: BTreeMap<u16, SoundId>,
    commands: Vec<Command>,
    /// More commands, each with its frame.
    pub script: Vec<(usize, Command)>,
}

impl<'a> Stage<'a> {
    pub(crate) fn new(load: &'a Load, level: Level, profile: Profile) -> Self {
        let mut rules = Rules::default();
        let mut sounds = BTreeMap::new();
        for &(_, reach) in load.frames.iter().flat_map(|frame| &frame.noises) {
            let add = || rules.add_sound(sound(&format!("reach_{reach}"), reach));
            sounds.entry(reach).or_insert_with(add);
        }
        let mut masker = sound(MASKER, 40);
        masker.alert = None;
        masker.masks = true;
        masker.lifetime_seconds = Scalar::from(3_600);
        rules.add_sound(masker);
        let id = profile.id();
        rules.profiles = vec![profile];

        let listeners = load.listeners.iter().enumerate().map(|(number, it)| {
            Spawn::new(listener_id(number), it.feet()).facing(vector(it.facing)).with_profile(id)
        });
        let targets = load.frames[0].feet().enumerate();
        let targets = targets.map(|(number, at)| Spawn::new(target_id(number), at));
        let mut world = World::new(rules, level, 1).expect("the rules are valid");
        world.step(&listeners.chain(targets).map(Command::from).collect::<Vec<_>>());
        Self { world, load, sounds, commands: Vec::new(), script: Vec::new() }
    }

    /// Writes down a frame's commands, which is the game's work and is not timed.
    fn prepare(&mut self, number: usize) {
        let frame = &self.load.frames[number];
        let commands = &mut self.commands;
        commands.clear();
        let poses = frame.feet().enumerate();
        commands.extend(poses.map(|(by, at)| Pose::new(target_id(by), at).into()));
        let emit = |&(by, reach): &(usize, u16)| Emit::new(self.sounds[&reach]).by(target_id(by));
        commands.extend(frame.noises.iter().map(emit).map(Command::from));
        commands.extend(self.script.iter().filter(|it| it.0 == number).map(|it| it.1.clone()));
    }

    /// The same stage, reporting only some events.
    pub(crate) fn subscribed(mut self, subscription: Subscription) -> Self {
        self.world.subscribe(subscription);
        self
    }

    /// Plays some frames, and counts the allocations in their steps.
    pub(crate) fn play(&mut self, frames: Range<usize>) -> usize {
        let step = |frame| {
            self.prepare(frame);
            let before = allocations();
            let events = self.world.step(&self.commands);
            let count = allocations() - before;
            let rejected = events.iter().find(|event| matches!(event, Event::Rejected { .. }));
            assert_eq!(rejected, None, "a rejected command would lighten the load");
            count
        };
        frames.map(step).sum()
    }

    /// Times the steps of some frames, each as a unit.
    pub(crate) fn time(&mut self, frames: Range<usize>, times: &mut Times) {
        self.drive(frames, |unit, world, commands| {
            _ = times.time(unit, || world.step(commands).len())
        });
    }

    /// Hands `step` the world and the commands of each of some frames, with its place among them.
    pub(crate) fn drive(
        &mut self,
        frames: Range<usize>,
        mut step: impl FnMut(usize, &mut World, &[Command]),
    ) {
        for (unit, frame) in frames.enumerate() {
            self.prepare(frame);
            step(unit, &mut self.world, &self.commands);
        }
    }

    /// Plays the load's last frame once more, and counts what is perceived.
    pub(crate) fn tally(&mut self) -> Tally {
        let before = self.world.clone();
        let end = self.load.frames.len();
        self.world.subscribe(Subscription::ALL);
        self.play(end - 1..end);
        let heard = self.world.events().iter().filter(|it| matches!(it, Event::Heard { .. }));
        let minds = self.world.actors().zip(before.actors());
        let seen = minds.filter_map(|(now, before)| {
            let now = now.mind()?;
            let before = before.mind()?;
            let is_in_view = |(target, awareness): &(ActorId, Awareness)| {
                awareness.tier != Tier::Unseen
                    || awareness.meter > before.awareness_of(*target).meter
            };
            Some(now.awareness().filter(is_in_view).count())
        });
        Tally { heard: heard.count(), seen: seen.sum() }
    }

    /// Plays up to a frame, so that the rest can be timed again and again.
    pub(crate) fn warm(mut self, first: usize) -> Take<'a> {
        self.play(0..first - 1);
        Take { start: self.world.clone(), stage: self, first, times: Times::default() }
    }
}

/// The last frames of a load, played repeatedly from one snapshot.
pub(crate) struct Take<'a> {
    pub stage: Stage<'a>,
    pub times: Times,
    start: World,
    first: usize,
}

impl Take<'_> {
    pub(crate) fn repeat(&mut self) {
        let frames = self.rewind();
        self.stage.time(frames, &mut self.times);
    }

    /// Goes back to just before the frames to be timed, and returns them.
    pub(crate) fn rewind(&mut self) -> Range<usize> {
        // The first step after a restore rebuilds caches. The rollback case times that.
        self.stage.world.clone_from(&self.start);
        self.stage.play(self.first - 1..self.first);
        self.first..self.stage.load.frames.len()
    }
}
