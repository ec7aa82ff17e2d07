//! For how long a place is safe to stand in, or is not.

use std::ops::Range;

use earwitness::Tick;

use super::sight::Sighting;
use super::{Refusal, Senses};
use crate::route::doors::Access;
use crate::route::meters::Meters;
use crate::route::record::Record;
use crate::route::sneak::{Motion, Sneak, Sneaking};
use crate::route::track::{Track, end_of, span_at};

/// A wait is checked against every NPC for this many ticks before it goes on.
const STRETCH: Tick = 256;
/// How many of an NPC's visits are passed over for the cost of one check.
const VISITS_EACH_CHECK: u64 = 4;

impl Senses<'_> {
    /// The first of some ticks on which a place stops being there to stand in, or else their end.
    pub(in crate::route) fn closing_of(
        &self,
        Motion { at, doorways, .. }: Motion,
        ticks: Range<Tick>,
    ) -> Tick {
        if self.work.walls.states().iter().all(|level| level.can_walk_straight(at, at)) {
            return ticks.end;
        }
        let mut tick = self.level_at(ticks.start - 1, doorways).1;
        while tick < ticks.end {
            let (level, until) = self.level_at(tick, doorways);
            if !level.can_walk_straight(at, at) {
                return tick;
            }
            tick = until;
        }
        ticks.end
    }

    /// The first of some ticks on which somebody standing still is seen or felt in every stance, or
    /// else their end.
    pub(in crate::route) fn hidden_until(&mut self, motion: Motion, ticks: Range<Tick>) -> Tick {
        let stances = &self.sneak.still;
        let mut tick = ticks.start;
        let mut index = 0;
        let mut failures = 0;
        while tick < ticks.end && failures < stances.len() {
            let sneaking = Sneaking { motion, stance: stances[index] };
            let stop = ticks.end.min(tick + STRETCH);
            let reached = self.unseen_until(&sneaking, tick..stop);
            failures = if reached == tick { failures + 1 } else { usize::from(reached < stop) };
            index = (index + usize::from(reached < stop)) % stances.len();
            tick = reached;
        }
        tick
    }

    /// Why somebody with no meter on them cannot be in a place on the first of some ticks, if they
    /// cannot. Its `until` is the first tick on which they can, to within `retry`, or is past them all.
    pub(in crate::route) fn exposure(
        &mut self,
        motion: Motion,
        ticks: Range<Tick>,
        retry: Tick,
    ) -> Option<Refusal> {
        let mut refusal_on = |tick| self.judge_best(motion, tick, &Meters::default()).err();
        let first = refusal_on(ticks.start)?;
        let mut latest = first;
        while latest.until < ticks.end {
            let next = latest.until.max(latest.notice.tick + retry).min(ticks.end - 1);
            let Some(refusal) = refusal_on(next) else {
                let until = (latest.until..next).find(|&tick| refusal_on(tick).is_none());
                return Some(Refusal { until: until.unwrap_or(next), ..first });
            };
            latest = refusal;
        }
        Some(Refusal { until: latest.until.min(ticks.end), ..first })
    }

    fn unseen_until(
        &mut self,
        sneaking: &Sneaking<'_>,
        Range { start, mut end }: Range<Tick>,
    ) -> Tick {
        let Self { record, sneak, work, access, .. } = self;
        let mut wait = Wait { record, sneak, sneaking, access: *access, checks: 0 };
        let mut shelter = work.walls.shelter(sneaking.motion.at);
        let mut visits = 0;
        for track in &record.tracks {
            let mut index = span_at(&track.visits, start).0;
            while let Some((since, visit)) = track.visits.get(index).filter(|it| it.0 < end) {
                visits += 1;
                if track.may_sense(visit, sneaking.motion.at, &mut shelter) {
                    let ticks = start.max(*since)..end.min(end_of(&track.visits, index));
                    end = wait.first_notice(track, visit.first_post, ticks).unwrap_or(end);
                }
                index += 1;
            }
            if end == start {
                break;
            }
        }
        work.spend(wait.checks + visits / VISITS_EACH_CHECK);
        end
    }
}

/// The actor, standing still.
struct Wait<'a> {
    record: &'a Record<'a>,
    sneak: &'a Sneak<'a>,
    sneaking: &'a Sneaking<'a>,
    access: Access<'a>,
    checks: u64,
}

impl Wait<'_> {
    /// The first of some ticks on which one NPC sees or feels it. `index` is of a post no later.
    fn first_notice(
        &mut self,
        track: &Track,
        mut index: usize,
        ticks: Range<Tick>,
    ) -> Option<Tick> {
        let level_at = |tick| {
            let (level, until) =
                self.record.level_at(tick, self.sneaking.motion.doorways, self.access);
            (level, until, self.sneak.figure(self.sneaking))
        };
        let mut tick = ticks.start;
        let (mut level, mut level_until, mut figure) = level_at(tick);
        while tick < ticks.end {
            while end_of(&track.posts, index) <= tick {
                index += 1;
            }
            if tick >= level_until {
                (level, level_until, figure) = level_at(tick);
            }
            let post = &track.posts[index].1;
            let sighting = self.record.sighting(post, self.sneaking, &figure, &level);
            self.checks += sighting.cost();
            tick = match sighting {
                Sighting::Beyond => end_of(&track.posts, index),
                Sighting::Hidden => end_of(&track.posts, index).min(level_until),
                Sighting::Seen(_) | Sighting::Felt { .. } => return Some(tick),
            };
        }
        None
    }
}
