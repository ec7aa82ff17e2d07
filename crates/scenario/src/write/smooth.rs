//! A player's poses as a few straight moves that keep near them.

use earwitness::{Scalar, Tick, Vec3};

use super::Vocabulary;
use super::entry::{TimedEntry, verb};
use super::recorded::Sample;
use crate::literal::{self, simplest};

/// The entries for samples that are on consecutive ticks, and are all on the ground or all off it.
/// On every tick the actor is within about `tolerance` metres of where it was.
pub(super) fn write(
    samples: &[Sample],
    tolerance: Scalar,
    words: &Vocabulary<'_>,
    entries: &mut Vec<TimedEntry>,
) {
    let Sample { tick, from, pose } = samples[0];
    let path: Vec<_> = [from].into_iter().chain(samples.iter().map(|it| it.pose.at)).collect();
    let is_carried = pose.speed == Some(Scalar::ZERO);
    let tidy = |it: Scalar| {
        simplest(it.to_f64(), |near| (near - it).abs() <= tolerance / 20.into()).unwrap_or(it)
    };
    for pair in corners(&path, tolerance).windows(2).filter(|pair| path[pair[0]] != path[pair[1]]) {
        let [start, end] = [pair[0], pair[1]].map(|index| tick - 1 + index as Tick);
        let Vec3 { x, y, z, .. } = path[pair[1]];
        let keys = verb("move")
            .with("actor", words.of(pose.actor))
            .with("to", words.of(Vec3::new(tidy(x), y, tidy(z))))
            .with("until", literal::time(end, words.world.tick_rate()))
            .flag("on_ground", [pose.on_ground, true])
            .flag("carried", [is_carried, false]);
        entries.push(TimedEntry::last_of(start, keys));
    }
}

/// The places in a path at which to turn or change speed, by the method of Douglas and Peucker. Each
/// point is compared with where the move would be on its tick.
fn corners(path: &[Vec3], tolerance: Scalar) -> Vec<usize> {
    let mut corners = vec![0];
    let mut ahead = vec![path.len() - 1];
    while let (Some(&start), Some(&end)) = (corners.last(), ahead.last()) {
        let error = |index: usize| {
            let share = Scalar::ratio((index - start) as i32, (end - start) as u32);
            path[index].distance(path[start] + (path[end] - path[start]) * share)
        };
        match (start + 1..end).max_by_key(|&it| error(it)).filter(|&it| error(it) > tolerance) {
            Some(worst) => ahead.push(worst),
            None => corners.extend(ahead.pop()),
        }
    }
    corners
}
