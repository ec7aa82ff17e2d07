//! Whether one step can be taken.

use std::ops::RangeInclusive;

use earwitness::{Scalar, Tick, Vec3};

use super::Senses;
use crate::Notice;
use crate::route::doors::Doorways;
use crate::route::graph::Edge;
use crate::route::meters::Meters;
use crate::route::sneak::Motion;
use crate::route::walk::Step;

const TRIES_AHEAD: Tick = 8;

/// Why a step cannot be taken.
pub(in crate::route) struct Hindrance {
    /// The earliest departure that might do.
    pub(in crate::route) departure: Tick,
    pub(in crate::route) notice: Option<Notice>,
}

impl Senses<'_> {
    /// The meters at the end of a step that nobody notices. `weak_tick` is how far into the step it
    /// last failed, or 0. It is likely to fail there again, so that tick is judged first.
    pub(in crate::route) fn take(
        &mut self,
        step: &Step,
        edge: &Edge,
        before: Meters,
        weak_tick: &mut Tick,
    ) -> Result<Meters, Hindrance> {
        let start = self.motion_in(step, edge);
        let suspect = *weak_tick;
        let opens =
            |door| self.access.opens(&self.level_at(step.departure, Doorways::default()).0, door);
        // A door that the actor opens is already open on the tick of setting out.
        let opening = edge.doorways.iter().any(opens).then_some((0, 1));
        let stride = self.stride();
        let is_strict = self.awareness == Scalar::ZERO;
        let level = self.level_at(step.departure, edge.doorways).0;
        let mut judge = |meters: Meters, (offset, ticks): (Tick, Tick)| {
            let tick = step.departure + offset;
            let motion = Motion { at: step.feet(tick, &level), ticks, ..start };
            self.judge_best(motion, tick, &meters).map_err(|it| {
                *weak_tick = offset;
                Hindrance { departure: it.until - offset, notice: Some(it.notice) }
            })
        };
        if suspect > 0 {
            judge(Meters::default(), (suspect, 1))?;
        }
        let strides = (0..step.ticks).step_by(stride as usize).map(|done| {
            let ticks = stride.min(step.ticks - done);
            (done + ticks, ticks)
        });
        let mut moments = opening.into_iter().chain(strides);
        // With no meters to carry along, the far end goes first: it is the least known to be safe.
        if is_strict { moments.try_rfold(before, judge) } else { moments.try_fold(before, judge) }
    }

    /// The first later departure at which the tick of a step that failed is quiet, looking a few tries ahead.
    pub(in crate::route) fn clearing(
        &mut self,
        step: &Step,
        edge: &Edge,
        weak_tick: Tick,
        retry: Tick,
    ) -> Tick {
        let next = step.departure + weak_tick + 1;
        let level = self.level_at(step.departure, edge.doorways).0;
        let at = step.feet(step.departure + weak_tick, &level);
        let motion = Motion { at, ..self.motion_in(step, edge) };
        let exposure = self.exposure(motion, next..next + TRIES_AHEAD * retry, retry);
        exposure.map_or(next, |refusal| refusal.until) - weak_tick
    }

    fn motion_in(&self, step: &Step, edge: &Edge) -> Motion {
        let speed = step.speed(self.record.rules().tick_rate, self.record.levels[0].1.view());
        Motion { at: step.from, speed, doorways: edge.doorways, ticks: 1 }
    }

    /// If the way is closed during a step, when it might be open again.
    pub(in crate::route) fn closure(&self, step: &Step, edge: &Edge) -> Option<Hindrance> {
        if edge.is_always_open {
            return None;
        }
        // One tick's move can cross a mesh's door, so that must be open before it.
        let grace = Tick::from(!self.record.levels[0].1.is_mesh());
        let ticks = step.departure + grace..=step.arrival();
        let spans = self.openness([step.from, step.to], edge, ticks);
        let (_, until) = spans.filter(|(is_open, _)| !is_open).last()?;
        Some(Hindrance { departure: until - grace, notice: None })
    }

    /// For each way that the level stands during some ticks: whether a step is open, and until when.
    pub(in crate::route) fn openness(
        &self,
        ends: [Vec3; 2],
        edge: &Edge,
        ticks: RangeInclusive<Tick>,
    ) -> impl Iterator<Item = (bool, Tick)> {
        let mut tick = *ticks.start();
        std::iter::from_fn(move || {
            let (level, until) =
                ticks.contains(&tick).then(|| self.level_at(tick, edge.doorways))?;
            tick = until;
            Some((edge.is_open(&level, ends), until))
        })
    }
}
