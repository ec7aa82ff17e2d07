//! What came of a recording, as expectations.

use earwitness::{Scalar, Tick, World};

use super::Vocabulary;
use crate::literal::{self, Keys, text};
use crate::noticing::Noticings;
use crate::{EventLine, Value};

/// The events whose absence is worth saying.
const NEWS: [&str; 4] = ["heard", "glimpsed", "spotted", "hit"];
/// The seconds by which an event may come early or late, once moves are smoothed.
const SLACK: Scalar = Scalar::HALF;

/// `end` is the world after the last tick, and `has_event` says whether a kind of event came.
pub(crate) fn write(
    noticings: &Noticings,
    has_event: impl Fn(&str) -> bool,
    end: &World,
    is_smoothed: bool,
    words: &Vocabulary<'_>,
) -> Vec<String> {
    let rate = end.tick_rate();
    let ticks = words.world.tick()..=end.last_tick();
    let around = |tick: Tick| {
        let slack = rate.ticks(SLACK);
        let [from, to] =
            [tick.saturating_sub(slack).max(*ticks.start()), (tick + slack).min(*ticks.end())];
        match is_smoothed {
            true => Keys::default()
                .with("from", literal::time(from, rate))
                .with("to", literal::time(to, rate)),
            false => Keys::default().with("at", literal::time(tick, rate)),
        }
    };
    let firsts = noticings.all.values().map(|it| (it.first.tick, event(&it.first, words)));
    let peaks = noticings.peaks.iter().map(|(&actor, &(alert, tick))| {
        let keys = Keys::default().with("event", text("alert")).with("actor", words.of(actor));
        (tick, keys.with("alert", text(alert.name())))
    });
    let mut timed: Vec<_> = firsts.chain(peaks).collect();
    timed.sort_by_key(|it| it.0);
    let absent = NEWS.into_iter().filter(|event| !has_event(event));
    let absent = absent.map(|event| Keys::default().with("event", text(event)).with("count", 0));
    let at_end = noticings.peaks.keys().filter_map(|&actor| {
        let mind = end.mind(actor)?;
        let keys = Keys::default()
            .with("at", literal::time(end.last_tick(), rate))
            .with("actor", words.of(actor));
        Some(
            keys.with_some("state", mind.state().map(|it| text(it.name())))
                .with("alert", text(mind.alert().name())),
        )
    });
    let timed = timed.into_iter().map(|(tick, keys)| around(tick).then(keys));
    let mut lines: Vec<_> =
        timed.chain(absent).chain(at_end).map(|keys| keys.to_string()).collect();
    lines.dedup();
    lines
}

fn event(line: &EventLine, words: &Vocabulary<'_>) -> Keys {
    let fields = ["actor", "target", "sound", "sense"].into_iter().filter_map(|field| {
        Some((
            field.to_owned(),
            match line.get(field)? {
                Value::Actor(actor) if words.actors.contains_key(&actor) => words.of(actor),
                Value::Sound(sound) => words.of(sound),
                Value::Word(word) => text(word),
                _ => return None,
            },
        ))
    });
    Keys::default().with("event", text(line.event)).then(fields.collect())
}
