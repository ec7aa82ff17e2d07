use earwitness_core::{Tick, Vec3};

use super::Frame;
use crate::space::Recorded;
use crate::{Command, FileError, RULES_VERSION, Replay, Tracing, World};

/// A tick on which a replay did not do as it was recorded.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("at tick {tick}, {kind}")]
#[non_exhaustive]
pub struct Divergence {
    /// Which tick.
    pub tick: Tick,
    /// What was wrong.
    pub kind: DivergenceKind,
}

/// What was wrong with a tick of a replay.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DivergenceKind {
    /// Other events came of it.
    #[error("the events differ from the recording")]
    Events,
    /// The events were the same, but the world was not.
    #[error("the state differs from the recording")]
    State,
    /// The run asked the host's geometry about two points, and the replay has no answer.
    #[error("the recording has no answer about the line from {} to {}", .0[0], .0[1])]
    MissingAnswer([Vec3; 2]),
    /// The replay stops here, with no closing frame.
    #[error("the recording is cut short")]
    Cut,
    /// The tick's frame cannot be read.
    #[error("{0}")]
    Unreadable(FileError),
}

/// A replay being run again.
#[derive(Clone, Debug)]
pub struct Playback<'a> {
    replay: &'a Replay,
    world: World,
    frame: Frame,
    is_stuck: bool,
}

/// Plays a replay's commands and answers in another world, which must be at the replay's first tick.
/// It must not [`seek`](Playback::seek), since the keyframes are of the recorded world.
pub fn play_from(replay: &Replay, world: World) -> Playback<'_> {
    Playback { world, ..Playback::new(replay) }
}

impl<'a> Playback<'a> {
    pub(super) fn new(replay: &'a Replay) -> Self {
        Self { replay, world: replay.start().clone(), frame: Frame::default(), is_stuck: false }
    }

    /// The world, with the events and verdicts of the last tick played.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// The commands of the last tick played.
    pub fn commands(&self) -> &[Command] {
        &self.frame.commands
    }

    pub(crate) fn frame(&self) -> &Frame {
        &self.frame
    }

    /// See [`World::set_tracing`].
    pub fn set_tracing(&mut self, tracing: Tracing) {
        self.world.set_tracing(tracing);
    }

    /// Runs the next tick and checks it against the recording. `None` at the end. Playing can go on
    /// after any divergence but an unreadable frame.
    pub fn step(&mut self) -> Option<Result<(), Divergence>> {
        let tick = self.world.tick();
        if self.is_stuck || !self.replay.ticks().contains(&tick) {
            return None;
        }
        self.frame = Frame::default();
        let fault = match self.replay.stored_frame(tick) {
            Ok(frame) => {
                self.frame = frame;
                self.run_frame()
            }
            Err(cause) => {
                self.is_stuck = true;
                Some(DivergenceKind::Unreadable(cause))
            }
        };
        Some(fault.map_or(Ok(()), |kind| Err(Divergence { tick, kind })))
    }

    fn run_frame(&mut self) -> Option<DivergenceKind> {
        let Self { replay, world, frame, .. } = self;
        let view = world.level().view();
        let answers = frame.answers.as_ref();
        let mut recorded = answers.map(|it| Recorded::new(it, replay.rules_version(), view));
        match &mut recorded {
            Some(recorded) => world.step_with(&frame.commands, recorded),
            None => world.step(&frame.commands),
        };
        let difference = if !frame.had_events_of(world) {
            Some(DivergenceKind::Events)
        } else {
            (!frame.led_to(world)).then_some(DivergenceKind::State)
        };
        let unanswered = recorded.filter(|it| difference.is_some() || !it.is_complete());
        unanswered.and_then(|it| it.missing).map(DivergenceKind::MissingAnswer).or(difference)
    }

    /// Goes to just before `tick`, or as near as the replay has, by way of the nearest keyframe.
    /// Returns the first divergence on the way, having gone all the way regardless.
    pub fn seek(&mut self, tick: Tick) -> Result<(), Divergence> {
        let replay = self.replay;
        let here = self.world.tick();
        let tick = tick.clamp(replay.ticks().start, replay.ticks().end);
        // Under other rules, playing need not lead to the recorded keyframes.
        let is_same_rules = replay.rules_version() == RULES_VERSION;
        let is_shortcut = |&at: &Tick| is_same_rules && at <= tick && (at > here || here > tick);
        let keyframe =
            replay.keyframe_ticks().rev().filter(is_shortcut).find_map(|at| replay.keyframe(at));
        if let Some(from) = keyframe.as_ref().or((here > tick).then(|| replay.start())) {
            self.world.clone_from(from);
            self.frame = Frame::default();
            self.is_stuck = false;
        }
        let mut outcome = Ok(());
        while let Some(step) = (self.world.tick() < tick).then(|| self.step()).flatten() {
            outcome = outcome.and(step);
        }
        outcome
    }
}
