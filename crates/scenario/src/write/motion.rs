//! One actor's poses as the moves that give the same bits, and lists of poses where none does.

use earwitness::{Pose, Tick};

use super::Vocabulary;
use super::entry::{TimedEntry, verb};
use super::fit::{Fit, fit};
use super::recorded::Sample;
use crate::action::Pace;
use crate::literal::{self, Keys, direction, number, text};
use crate::run::leg::{Leg, heading};

/// A longer list is a line too long to edit.
const MOST_LISTED: usize = 20;

/// Writes samples that are on consecutive ticks, and counts those that have to be listed.
pub(super) fn write(
    mut samples: &[Sample],
    words: &Vocabulary<'_>,
    entries: &mut Vec<TimedEntry>,
) -> usize {
    let rate = words.world.tick_rate();
    let mut listed = 0;
    while !samples.is_empty() {
        let fitted = (0..samples.len()).find_map(|at| Some((at, fit(&samples[at..], None, rate)?)));
        let (unfit, rest) = samples.split_at(fitted.as_ref().map_or(samples.len(), |it| it.0));
        write_poses(unfit, words, entries);
        listed += unfit.chunk_by(|a, b| a.pose == b.pose).count();
        samples = fitted.map_or(rest, |(_, first)| write_move(rest, first, words, entries));
    }
    listed
}

/// Writes one move, with any more legs at the same speed, and gives the samples that are left.
fn write_move<'s>(
    samples: &'s [Sample],
    first: Fit,
    words: &Vocabulary<'_>,
    entries: &mut Vec<TimedEntry>,
) -> &'s [Sample] {
    let rate = words.world.tick_rate();
    let Sample { tick, pose, .. } = samples[0];
    let manner = manner(&pose, first.leg);
    let mut legs = vec![first.leg];
    let mut steps = first.steps;
    let has_arrived =
        |legs: &[Leg], steps: usize| samples[steps - 1].pose.at == legs[legs.len() - 1].to;
    while let Pace::Speed(speed) = first.leg.pace
        && has_arrived(&legs, steps)
        && let Some(next) = fit(&samples[steps..], Some(speed), rate)
        && self::manner(&samples[steps].pose, next.leg) == manner
    {
        legs.push(next.leg);
        steps += next.steps;
    }
    let points: Vec<_> = legs.iter().map(|leg| words.of(leg.to)).collect();
    let keys = verb("move").with("actor", words.of(pose.actor)).with("to", one_or_more(points));
    let keys = match first.leg.pace {
        Pace::Speed(speed) => keys.with("speed", number(speed)),
        Pace::Ticks(ticks) => keys.with("until", literal::time(tick - 1 + ticks, rate)),
    };
    entries.push(TimedEntry::last_of(tick - 1, keys.then(manner).then(rigid(words))));
    if !has_arrived(&legs, steps) {
        let halt = verb("halt").with("actor", words.of(pose.actor));
        entries.push(TimedEntry::last_of(samples[steps - 1].tick, halt));
    }
    &samples[steps..]
}

/// What keeps a move on a mesh to the line that was fitted.
fn rigid(words: &Vocabulary<'_>) -> Keys {
    Keys::default().flag("straight", [words.world.level().is_mesh(), false])
}

/// The keys that give a leg's poses all but their places.
fn manner(pose: &Pose, leg: Leg) -> Keys {
    let is_carried = pose.speed.is_some();
    let ahead = heading(leg.from, leg.to).filter(|_| !is_carried);
    Keys::default()
        .unless("facing", [pose.facing, ahead], |it| it.map_or_else(|| text("none"), direction))
        .flag("on_ground", [pose.on_ground, true])
        .flag("carried", [is_carried, false])
}

fn write_poses(mut samples: &[Sample], words: &Vocabulary<'_>, entries: &mut Vec<TimedEntry>) {
    let given = |it: &Pose| {
        [it.facing.is_some(), it.speed.is_some(), it.light.is_some(), it.surface.is_some()]
    };
    while let Some(first) = samples.first() {
        let is_listed = |pair: &&[Sample]| {
            given(&pair[1].pose) == given(&first.pose) && pair[0].pose != pair[1].pose
        };
        let listed = 1 + samples.windows(2).take(MOST_LISTED - 1).take_while(is_listed).count();
        let held =
            samples[listed..].iter().take_while(|it| it.pose == samples[listed - 1].pose).count();
        let is_turn = listed + held == 1 && first.is_plain() && first.pose.at == first.from;
        let turn = first.pose.facing.filter(|&it| {
            is_turn && first.pose == Pose::new(first.pose.actor, first.from).facing(it)
        });
        let hold = (held > 0).then(|| literal::time(held as Tick, words.world.tick_rate()));
        let list: Vec<_> = samples[..listed].iter().map(|it| it.pose).collect();
        entries.push(TimedEntry::last_of(
            first.tick,
            match turn {
                Some(facing) => verb("face")
                    .with("actor", words.of(first.pose.actor))
                    .with("facing", direction(facing)),
                None => poses(&list, words).with_some("hold", hold),
            },
        ));
        samples = &samples[listed + held..];
    }
}

/// Poses of one actor, which all have the same optional parts.
pub(super) fn poses(poses: &[Pose], words: &Vocabulary<'_>) -> Keys {
    let column = |value: &dyn Fn(&Pose) -> Option<String>| {
        let mut values = poses.iter().map(value).collect::<Option<Vec<_>>>()?;
        if values.iter().all(|it| *it == values[0]) {
            values.truncate(1);
        }
        Some(one_or_more(values))
    };
    verb("pose")
        .with("actor", words.of(poses[0].actor))
        .with("to", one_or_more(poses.iter().map(|it| words.of(it.at)).collect()))
        .with_some("facing", column(&|it| it.facing.map(direction)))
        .with_some("speed", column(&|it| it.speed.map(number)))
        .with_some(
            "on_ground",
            column(&|it| Some(it.on_ground.to_string())).filter(|it| it != "true"),
        )
        .with_some("light", column(&|it| it.light.map(number)))
        .with_some("concealment", column(&|it| Some(number(it.concealment))).filter(|it| it != "0"))
        .with_some("surface", column(&|it| it.surface.map(|surface| words.of(surface))))
}

fn one_or_more(mut values: Vec<String>) -> String {
    if values.len() == 1 { values.remove(0) } else { literal::list(values) }
}
