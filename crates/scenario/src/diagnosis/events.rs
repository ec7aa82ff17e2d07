//! The events that came too often, or the near misses and the reasons for one that came too seldom.

use std::ops::RangeInclusive;

use earwitness::{ActorId, Miss, Scalar, Tick, Tracing, Verdict, World};

use crate::claim::{EventClaim, subject_among};
use crate::phrasing::Phrasing;
use crate::table::Wanted;
use crate::wording::{hearing_miss, sight_miss};
use crate::{EventLine, Value};

/// The most events, and the most reasons, shown for one failure.
const SHOWN: usize = 3;

pub(super) struct EventFindings<'a> {
    claim: &'a EventClaim,
    ticks: RangeInclusive<Tick>,
    matches: u32,
    /// Whether there were too few, and not too many.
    is_short: bool,
    /// The events most like the one expected, best first: by wrong fields, then ticks from the span.
    nearest: Vec<((usize, Tick), EventLine)>,
    /// Each with what it is about, and how full the meter was.
    reasons: Vec<(String, Scalar, String)>,
}

impl<'a> EventFindings<'a> {
    pub(super) fn new(
        claim: &'a EventClaim,
        count: Option<Wanted>,
        matches: u32,
        ticks: RangeInclusive<Tick>,
    ) -> Self {
        let found = Scalar::from_int(matches.try_into().unwrap_or(i32::MAX));
        let is_short = match count {
            Some(Wanted::Is(Value::Whole(count))) => u64::from(matches) < count,
            Some(Wanted::Between(min, _)) => min.is_some_and(|min| found < min),
            _ => true,
        };
        Self { claim, ticks, matches, is_short, nearest: Vec::new(), reasons: Vec::new() }
    }

    pub(super) fn tracing(&self, now: Tick) -> Option<Tracing> {
        let is_of_senses = matches!(self.claim.event, "heard" | "glimpsed" | "spotted");
        let whose = self.claim.actor().map_or(Tracing::All, Tracing::Only);
        (self.is_short && is_of_senses && self.ticks.contains(&now)).then_some(whose)
    }

    pub(super) fn observe(&mut self, world: &World, lines: &[EventLine], phrasing: &Phrasing) {
        let event = self.claim.event;
        lines.iter().filter(|line| line.event == event).for_each(|line| self.consider(line));
        for verdict in world.verdicts() {
            self.keep_reason(phrasing, verdict, world.last_tick());
        }
    }

    fn consider(&mut self, line: &EventLine) {
        let distance = line.tick.abs_diff(line.tick.clamp(*self.ticks.start(), *self.ticks.end()));
        let rank = (self.claim.mismatches(line).count(), distance);
        // With too many, the matches are the news. With too few, it is the near misses.
        if (rank == (0, 0)) != self.is_short {
            let position = self.nearest.partition_point(|other| other.0 <= rank);
            if position < SHOWN {
                self.nearest.insert(position, (rank, line.clone()));
                self.nearest.truncate(SHOWN);
            }
        }
    }

    /// Keeps the engine's own reason for a miss, once for each listener, thing and kind of miss.
    fn keep_reason(&mut self, phrasing: &Phrasing, verdict: &Verdict, now: Tick) {
        let fits = |field, value: Value| self.claim.field(field).is_none_or(|it| it == value);
        if self.tracing(now).is_none() || !fits("actor", verdict.actor().into()) {
            return;
        }
        let is_own = matches!(verdict, Verdict::Hearing(heard) if heard.miss == Some(Miss::Own));
        if is_own && self.claim.actor().is_none() {
            return;
        }
        let (about, reason): (Value, _) = match (self.claim.event, verdict) {
            ("heard", Verdict::Hearing(verdict)) if fits("sound", verdict.noise.sound.into()) => {
                (verdict.noise.sound.into(), hearing_miss(&phrasing.glossary, verdict))
            }
            ("glimpsed" | "spotted", Verdict::Sight(verdict))
                if fits("target", verdict.target.into()) =>
            {
                (verdict.target.into(), sight_miss(&phrasing.glossary, verdict))
            }
            _ => return,
        };
        let who = phrasing.glossary.text(verdict.actor());
        let miss = if let Verdict::Hearing(verdict) = verdict { verdict.miss } else { None };
        let key = format!("{who} {about:?} {miss:?}");
        let meter =
            if let Verdict::Sight(look) = verdict { look.awareness.meter } else { Scalar::ZERO };
        let Some(reason) = reason else { return };
        let reason = (key, meter, format!("{} {who} {reason}", phrasing.moment(now)));
        let has_room = self.reasons.len() < SHOWN;
        match self.reasons.iter_mut().find(|known| known.0 == reason.0) {
            // Of all the looks at one target, the one that came nearest is the news.
            Some(known) if meter > known.1 => *known = reason,
            None if has_room => self.reasons.push(reason),
            _ => {}
        }
    }

    pub(super) fn subject(&self) -> Option<ActorId> {
        let nearest = || subject_among(|field| self.nearest.first()?.1.get(field));
        subject_among(|field| self.claim.field(field)).or_else(nearest)
    }

    pub(super) fn finish(self, phrasing: &Phrasing) -> (Tick, Vec<String>) {
        let mut found = vec![match self.matches {
            0 => "but there was none".to_owned(),
            1 => "but there was 1".to_owned(),
            count => format!("but there were {count}"),
        }];
        found.extend(self.reasons.iter().map(|reason| reason.2.clone()));
        found.extend(self.nearest.iter().map(|(_, line)| self.describe(line, phrasing)));
        let first_too_many = self.nearest.first().filter(|_| !self.is_short);
        (first_too_many.map_or(*self.ticks.end(), |(_, line)| line.tick), found)
    }

    fn describe(&self, line: &EventLine, phrasing: &Phrasing) -> String {
        let wrong: Vec<_> = self.claim.mismatches(line).collect();
        let is_named = |value| matches!(value, Value::Actor(_) | Value::Sound(_) | Value::Word(_));
        let shown = line.fields.iter().filter(|(field, value)| {
            is_named(*value) || self.claim.fields.iter().any(|asked| asked.0 == *field)
        });
        let values = shown.map(|&(field, value)| {
            let mark = if wrong.contains(&field) { " (differs)" } else { "" };
            format!("{field} = {}{mark}", phrasing.glossary.text(value))
        });
        let values = values.collect::<Vec<_>>().join(", ");
        let lead = if self.is_short { "nearest: " } else { "" };
        format!("{lead}{} `{}` with {values}", phrasing.moment(line.tick), line.event)
    }
}
