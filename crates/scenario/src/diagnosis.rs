//! What happened instead. A run with failures is played again, this time knowing what to look for.

use earwitness::{Miss, Scalar, Tick, Tracing, Verdict, World};
use earwitness_text::{brief, counted};

use crate::checker::Tally;
use crate::expectation::{Aspect, Claim, Expectation};
use crate::table::Wanted;
use crate::wording::{hearing_miss, sight_miss};
use crate::{EventLine, Failure, Glossary, Scenario, Value};

/// The most failures for which events and reasons are looked for.
const EXPLAINED: usize = 50;
/// The most events, and the most reasons, shown for one failure.
const SHOWN: usize = 3;

struct Diagnosis<'a> {
    expectation: &'a Expectation,
    tally: Tally,
    failure: Failure,
    /// The events most like the one expected, best first: by wrong fields, then ticks from the span.
    nearest: Vec<((usize, Tick), EventLine)>,
    /// Each with what it is about, and how full the meter was.
    reasons: Vec<(String, Scalar, String)>,
    /// Whether a wrong state has been seen to come right.
    has_come_right: bool,
}

pub(crate) fn diagnose(scenario: &Scenario, failed: &[(usize, Tally)]) -> Vec<Failure> {
    if failed.is_empty() {
        return Vec::new();
    }
    let phrasing =
        Phrasing { glossary: Glossary::new(scenario.world(), scenario.names()), scenario };
    let mut diagnoses: Vec<_> =
        failed.iter().map(|&(index, tally)| Diagnosis::new(&phrasing, index, tally)).collect();
    let mut run = scenario.start();
    while !run.is_over() {
        let now = run.world().tick();
        let wanted =
            diagnoses.iter().take(EXPLAINED).filter_map(|diagnosis| diagnosis.tracing(now));
        run.set_tracing(
            wanted.reduce(|a, b| if a == b { a } else { Tracing::All }).unwrap_or_default(),
        );
        run.step();
        let end = run.is_over().then(|| EventLine::end(run.world()));
        let lines: Vec<_> = EventLine::all(run.world()).chain(end).collect();
        for (number, diagnosis) in diagnoses.iter_mut().enumerate() {
            diagnosis.watch_state(&phrasing, run.world());
            if number < EXPLAINED {
                lines.iter().for_each(|line| diagnosis.consider(line));
                run.world()
                    .verdicts()
                    .iter()
                    .for_each(|verdict| diagnosis.keep_reason(&phrasing, verdict, now));
            }
        }
    }
    diagnoses.into_iter().map(|diagnosis| diagnosis.finish(&phrasing)).collect()
}

impl<'a> Diagnosis<'a> {
    fn new(phrasing: &Phrasing<'a>, index: usize, tally: Tally) -> Self {
        let expectation = &phrasing.scenario.script.expectations[index];
        let failure = Failure {
            index,
            place: phrasing.scenario.document.place(expectation.span),
            tick: tally.broken.unwrap_or(*expectation.ticks.end()),
            expected: phrasing.expected(expectation),
            found: Vec::new(),
        };
        Self {
            expectation,
            tally,
            failure,
            nearest: Vec::new(),
            reasons: Vec::new(),
            has_come_right: false,
        }
    }

    /// The event that came too seldom, if that is what went wrong.
    fn missing(&self) -> Option<&'static str> {
        let Claim::Event { event, count, .. } = self.expectation.claim else { return None };
        let found = Scalar::from_int(self.tally.matches.try_into().unwrap_or(i32::MAX));
        let is_short = match count {
            Some(Wanted::Is(Value::Whole(count))) => u64::from(self.tally.matches) < count,
            Some(Wanted::Between(min, _)) => min.is_some_and(|min| found < min),
            _ => true,
        };
        is_short.then_some(event)
    }

    fn tracing(&self, now: Tick) -> Option<Tracing> {
        let is_of_senses = matches!(self.missing()?, "heard" | "glimpsed" | "spotted");
        let whose = self.expectation.actor().map_or(Tracing::All, Tracing::Only);
        (is_of_senses && self.expectation.ticks.contains(&now)).then_some(whose)
    }

    fn watch_state(&mut self, phrasing: &Phrasing<'_>, world: &World) {
        let (Claim::State { actor, checks }, Some(broken)) =
            (&self.expectation.claim, self.tally.broken)
        else {
            return;
        };
        let now = world.last_tick();
        if now < broken || self.has_come_right {
            return;
        }
        let Some(view) = world.actor(*actor) else {
            let absent = || {
                format!(
                    "but {} {} is not there",
                    phrasing.moment(now),
                    phrasing.glossary.text(*actor)
                )
            };
            return self.failure.found.extend((now == broken).then(absent));
        };
        let mut wrong = checks
            .iter()
            .filter(|(aspect, wanted)| !wanted.accepts(aspect.of(view), self.expectation.within));
        if now == broken {
            let values = wrong.map(|&(aspect, _)| match (aspect, aspect.of(view)) {
                (Aspect::State, Value::None) => "it has no state, not being a hunter".to_owned(),
                (aspect, value) => format!("{} = {}", aspect.key(), phrasing.glossary.text(value)),
            });
            self.failure.found.push(format!(
                "but {} {}",
                phrasing.moment(now),
                values.collect::<Vec<_>>().join(", ")
            ));
        } else if wrong.next().is_none() {
            self.has_come_right = true;
            self.failure.found.push(format!("it is next as expected {}", phrasing.moment(now)));
        }
    }

    fn consider(&mut self, line: &EventLine) {
        if !matches!(self.expectation.claim, Claim::Event { event, .. } if event == line.event) {
            return;
        }
        let ticks = &self.expectation.ticks;
        let distance = line.tick.abs_diff(line.tick.clamp(*ticks.start(), *ticks.end()));
        let rank = (self.expectation.mismatches(line).count(), distance);
        // With too many, the matches are the news. With too few, it is the near misses.
        if (rank == (0, 0)) == self.missing().is_none() {
            let position = self.nearest.partition_point(|other| other.0 <= rank);
            if position < SHOWN {
                self.nearest.insert(position, (rank, line.clone()));
                self.nearest.truncate(SHOWN);
            }
        }
    }

    /// Keeps the engine's own reason for a miss, once for each listener, thing and kind of miss.
    fn keep_reason(&mut self, phrasing: &Phrasing<'_>, verdict: &Verdict, now: Tick) {
        let fits = |field, value: Value| {
            self.expectation.field(field).is_none_or(|wanted| wanted == value)
        };
        if self.tracing(now).is_none() || !fits("actor", verdict.actor().into()) {
            return;
        }
        let is_own = matches!(verdict, Verdict::Hearing(heard) if heard.miss == Some(Miss::Own));
        if is_own && self.expectation.actor().is_none() {
            return;
        }
        let (about, reason): (Value, _) = match (self.missing(), verdict) {
            (Some("heard"), Verdict::Hearing(verdict))
                if fits("sound", verdict.noise.sound.into()) =>
            {
                (verdict.noise.sound.into(), hearing_miss(&phrasing.glossary, verdict))
            }
            (Some("glimpsed" | "spotted"), Verdict::Sight(verdict))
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

    fn finish(self, phrasing: &Phrasing<'_>) -> Failure {
        let Claim::Event { event, fields, .. } = &self.expectation.claim else {
            return self.failure;
        };
        let is_short = self.missing().is_some();
        let Self { mut failure, nearest, reasons, tally, expectation, .. } = self;
        failure.found.push(match tally.matches {
            0 => "but there was none".to_owned(),
            1 => "but there was 1".to_owned(),
            count => format!("but there were {count}"),
        });
        failure.found.extend(reasons.into_iter().map(|reason| reason.2));
        if let (false, Some((_, first))) = (is_short, nearest.first()) {
            failure.tick = first.tick;
        }
        for (_, line) in &nearest {
            let wrong: Vec<_> = expectation.mismatches(line).collect();
            let is_named =
                |value| matches!(value, Value::Actor(_) | Value::Sound(_) | Value::Word(_));
            let shown = line.fields.iter().filter(|(field, value)| {
                is_named(*value) || fields.iter().any(|asked| asked.0 == *field)
            });
            let values: Vec<_> = shown
                .map(|&(field, value)| {
                    let mark = if wrong.contains(&field) { " (differs)" } else { "" };
                    format!("{field} = {}{mark}", phrasing.glossary.text(value))
                })
                .collect();
            let lead = if is_short { "nearest: " } else { "" };
            failure.found.push(format!(
                "{lead}{} `{event}` with {}",
                phrasing.moment(line.tick),
                values.join(", ")
            ));
        }
        failure
    }
}

struct Phrasing<'a> {
    scenario: &'a Scenario,
    glossary: Glossary,
}

impl Phrasing<'_> {
    fn time(&self, tick: Tick) -> String {
        brief(self.scenario.rules().tick_rate.seconds(tick))
    }

    fn moment(&self, tick: Tick) -> String {
        format!("at {} s (tick {tick})", self.time(tick))
    }

    fn wanted(&self, wanted: Wanted) -> String {
        match wanted {
            Wanted::Is(value) => self.glossary.text(value),
            Wanted::Between(Some(min), Some(max)) => format!("from {min} to {max}"),
            Wanted::Between(Some(min), None) => format!("at least {min}"),
            Wanted::Between(None, max) => format!("at most {}", max.unwrap_or_default()),
        }
    }

    fn list(&self, checks: impl Iterator<Item = (&'static str, Wanted)>) -> String {
        let each = checks.map(|(key, wanted)| {
            format!(
                "{key} {}{}",
                if let Wanted::Is(_) = wanted { "= " } else { "" },
                self.wanted(wanted)
            )
        });
        each.collect::<Vec<_>>().join(", ")
    }

    fn expected(&self, expectation: &Expectation) -> String {
        let what = match &expectation.claim {
            Claim::State { actor, checks } => {
                let checks = checks.iter().map(|&(aspect, wanted)| (aspect.key(), wanted));
                format!("{} to have {}", self.glossary.text(*actor), self.list(checks))
            }
            Claim::Event { event, fields, count } => {
                let events = match *count {
                    None => format!("the event `{event}`"),
                    Some(Wanted::Is(Value::Whole(0))) => format!("no `{event}` event"),
                    Some(Wanted::Is(Value::Whole(count))) => {
                        counted(count as usize, &format!("`{event}` event"))
                    }
                    Some(count) => format!("{} `{event}` events", self.wanted(count)),
                };
                let with = if fields.is_empty() { "" } else { " with " };
                format!("{events}{with}{}", self.list(fields.iter().copied()))
            }
        };
        match (*expectation.ticks.start(), *expectation.ticks.end()) {
            (from, to) if from == to => format!("{what} {}", self.moment(from)),
            (from, to) => format!("{what} from {} to {} s", self.time(from), self.time(to)),
        }
    }
}
