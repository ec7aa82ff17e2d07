//! Which entries are due: by the clock, by what has happened, or as an actor's next step.

use std::collections::BTreeSet;

use earwitness::{ActorId, Tick, TickRate, World};

use crate::action::{Action, Entry};
use crate::claim::{Condition, Watch};
use crate::timeline::{Conditional, StepList, Timeline, Wait};

#[derive(Clone, Debug)]
pub(super) struct Agenda<'a> {
    timeline: &'a Timeline,
    /// What is left of the schedule.
    schedule: &'a [(Tick, usize)],
    triggers: Vec<Trigger>,
    repeats: BTreeSet<Repeat>,
    cursors: Vec<Cursor<'a>>,
}

/// How a conditional entry stands.
#[derive(Clone, Copy, Debug, Default)]
struct Trigger {
    watch: Watch,
    times_met: u32,
    has_happened: bool,
    /// A state must stop holding before it is met again.
    is_holding: bool,
}

/// A time at which a conditional entry will happen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Repeat {
    tick: Tick,
    conditional: usize,
    first_tick: Tick,
    number: u32,
}

/// How far an actor has got with its steps.
#[derive(Clone, Debug)]
struct Cursor<'a> {
    actor: ActorId,
    /// Those that have yet to happen.
    steps: &'a [(Wait, usize)],
    progress: Progress,
}

#[derive(Clone, Copy, Debug)]
enum Progress {
    /// The step before has not ended, because this actor is still on its way.
    Moving(ActorId),
    Watching(Watch),
    Due(Tick),
}

impl<'a> Agenda<'a> {
    pub(super) fn new(timeline: &'a Timeline, first_tick: Tick) -> Self {
        let cursor = |StepList { actor, steps }: &'a StepList| Cursor {
            actor: *actor,
            steps,
            progress: turn_to(steps, first_tick, first_tick),
        };
        Self {
            timeline,
            schedule: &timeline.schedule,
            triggers: vec![Trigger::default(); timeline.conditionals.len()],
            repeats: BTreeSet::new(),
            cursors: timeline.step_lists.iter().map(cursor).collect(),
        }
    }

    /// The entries of this tick, which are then done with.
    pub(super) fn take_due(
        &mut self,
        now: Tick,
        rate: TickRate,
        is_moving: impl Fn(ActorId) -> bool,
    ) -> Vec<&'a Entry> {
        let Timeline { entries, conditionals, .. } = self.timeline;
        let count = self.schedule.iter().take_while(|moment| moment.0 == now).count();
        let (timed, rest) = self.schedule.split_at(count);
        self.schedule = rest;
        // Steps come first, so that the timeline has the last word.
        let steps = self.cursors.iter_mut().filter_map(|it| it.take_due(entries, now, &is_moving));
        let mut due: Vec<_> = steps.chain(timed.iter().map(|moment| &entries[moment.1])).collect();
        while let Some(repeat) = self.repeats.first().copied().filter(|it| it.tick == now) {
            let conditional = &conditionals[repeat.conditional];
            due.push(&entries[conditional.entry]);
            self.repeats.remove(&repeat);
            self.repeats.extend(repeat.next(conditional, rate));
        }
        due
    }

    /// Takes in the tick that the world has just run.
    pub(super) fn observe(&mut self, world: &World) {
        let now = world.last_tick();
        let conditionals = self.timeline.conditionals.iter().zip(&mut self.triggers);
        for (index, (conditional, trigger)) in conditionals.enumerate() {
            let tick = now + conditional.wait.delay.max(1);
            if trigger.is_met(conditional, world) && tick <= conditional.repeats.last {
                trigger.has_happened = true;
                self.repeats.insert(Repeat {
                    tick,
                    conditional: index,
                    first_tick: tick,
                    number: 0,
                });
            }
        }
        for cursor in &mut self.cursors {
            if let Progress::Watching(watch) = &mut cursor.progress
                && let Some((wait @ Wait { when: Some(when), .. }, _)) = cursor.steps.first()
                && now >= wait.not_before
                && watch.is_met_in(when, world)
            {
                cursor.progress = Progress::Due(now + wait.delay.max(1));
            }
        }
    }

    pub(super) fn drop_steps(&mut self, actor: ActorId) {
        self.cursors.retain(|cursor| cursor.actor != actor);
    }

    /// The conditional entries that have not happened, each with whether its condition has been met.
    pub(super) fn unmet(&self) -> impl Iterator<Item = (&'a Conditional, bool)> {
        let conditionals = self.timeline.conditionals.iter().zip(&self.triggers);
        conditionals
            .filter(|it| !it.1.has_happened)
            .map(|(it, trigger)| (it, trigger.times_met > 0))
    }

    /// Each actor's next step, if it has one left, with any condition that it is waiting for.
    pub(super) fn next_steps(
        &self,
    ) -> impl Iterator<Item = (ActorId, &'a Entry, Option<&'a Condition>)> {
        self.cursors.iter().filter_map(|cursor| {
            let (wait, entry) = cursor.steps.first()?;
            let when =
                wait.when.as_ref().filter(|_| matches!(cursor.progress, Progress::Watching(_)));
            Some((cursor.actor, &self.timeline.entries[*entry], when))
        })
    }
}

impl Trigger {
    fn is_met(&mut self, conditional: &Conditional, world: &World) -> bool {
        let Conditional { wait, repeats, .. } = conditional;
        let most = if repeats.every.is_some() { 1 } else { repeats.times };
        let is_looking = self.times_met < most && world.last_tick() >= wait.not_before;
        let Some(when) = wait.when.as_ref().filter(|_| is_looking) else { return false };
        let is_true = self.watch.is_met_in(when, world);
        let is_new = is_true && !self.is_holding;
        self.is_holding = is_true && matches!(when, Condition::State(_));
        self.times_met += u32::from(is_new);
        is_new
    }
}

impl Repeat {
    fn next(self, conditional: &Conditional, rate: TickRate) -> Option<Self> {
        let repeats = conditional.repeats;
        let number = self.number + 1;
        let later = rate.tick_at(repeats.every? * (number as i32).into());
        let tick = self.first_tick.saturating_add(later).max(self.tick + 1);
        (number < repeats.times && tick <= repeats.last).then_some(Self { tick, number, ..self })
    }
}

impl<'a> Cursor<'a> {
    fn take_due(
        &mut self,
        entries: &'a [Entry],
        now: Tick,
        is_moving: impl Fn(ActorId) -> bool,
    ) -> Option<&'a Entry> {
        if matches!(self.progress, Progress::Moving(actor) if !is_moving(actor)) {
            self.progress = turn_to(self.steps, now, now);
        }
        while matches!(self.progress, Progress::Due(tick) if tick <= now) {
            let entry = &entries[self.steps.split_off_first()?.1];
            self.progress = match &entry.action {
                Action::Move(order) => Progress::Moving(order.actor),
                Action::Commands(none) if none.is_empty() => {
                    self.progress = turn_to(self.steps, now, now);
                    continue;
                }
                Action::Poses(poses, held) => {
                    let last = now + poses.len() as Tick - 1 + held;
                    turn_to(self.steps, last, last + 1)
                }
                // A tick's commands apply in the world's own order, so each step has a tick to itself.
                _ => turn_to(self.steps, now, now + 1),
            };
            return Some(entry);
        }
        None
    }
}

/// How the first of some steps stands, once the one before it has ended on the tick `ended`.
fn turn_to(steps: &[(Wait, usize)], ended: Tick, earliest: Tick) -> Progress {
    match steps.first() {
        Some((wait, _)) if wait.when.is_none() => {
            Progress::Due((ended.max(wait.not_before) + wait.delay).max(earliest))
        }
        _ => Progress::Watching(Watch::default()),
    }
}
