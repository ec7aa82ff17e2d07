//! A recording's commands as the entries of a timeline.

use std::collections::{BTreeMap, BTreeSet};

use earwitness::{Command, Scalar};

use super::cast::Cast;
use super::entry::TimedEntry;
use super::recorded::{RecordedTick, Sample};
use super::{Vocabulary, motion, singles, smooth};
use crate::Problem;
use crate::literal::{self, Keys};

/// A timeline's entries, and how many of them are not easy to edit.
pub(crate) struct Entries {
    pub(crate) lines: Vec<String>,
    pub(crate) listed_poses: usize,
    pub(crate) stored_commands: usize,
}

pub(crate) struct Writer<'a> {
    pub(crate) words: &'a Vocabulary<'a>,
    pub(crate) cast: &'a Cast,
    /// The text of the rules, the level and the actors.
    pub(crate) setup: &'a str,
    pub(crate) tolerance: Option<Scalar>,
}

impl Writer<'_> {
    pub(crate) fn write(&self, ticks: &[RecordedTick]) -> Result<Entries, Problem> {
        let mut tracks = BTreeMap::<_, Vec<_>>::new();
        let mut singles = Vec::new();
        for (number, tick) in ticks.iter().enumerate() {
            // A move's entry is on the tick before its first step.
            let samples = if number > 0 { tick.samples() } else { BTreeMap::new() };
            let mut unspawned =
                if number == 0 { self.cast.present.clone() } else { BTreeSet::new() };
            for (place, command) in tick.commands.iter().enumerate() {
                match command {
                    Command::Pose(pose) if samples.contains_key(&pose.actor) => {}
                    Command::Spawn(spawn) if unspawned.remove(&spawn.actor) => {}
                    _ => singles.push((tick, place)),
                }
            }
            for (actor, sample) in samples {
                tracks.entry(actor).or_default().push((sample, tick.posed[&actor].1));
            }
        }
        let (mut lines, stored_commands) =
            singles::write(&singles, self.cast, self.words, self.setup)?;
        let listed_poses = tracks.values().map(|track| self.track(track, &mut lines)).sum();
        lines.sort_by_key(|line| (line.tick, line.place));
        let rate = self.words.world.tick_rate();
        let timed = |it: TimedEntry| {
            Keys::default().with("at", literal::time(it.tick, rate)).then(it.keys).to_string()
        };
        Ok(Entries { lines: lines.into_iter().map(timed).collect(), listed_poses, stored_commands })
    }

    /// Writes one actor's samples, each with whether its facing mattered, and counts those that are listed.
    fn track(&self, track: &[(Sample, bool)], lines: &mut Vec<TimedEntry>) -> usize {
        let manner = |&(it, is_facing_needed): &(Sample, bool)| {
            let tolerance = self.tolerance.filter(|_| !is_facing_needed && it.is_plain())?;
            Some((tolerance, it.pose.on_ground, it.pose.speed == Some(Scalar::ZERO)))
        };
        let mut listed = 0;
        for stretch in track.chunk_by(|a, b| a.0.tick + 1 == b.0.tick && manner(a) == manner(b)) {
            let samples: Vec<_> = stretch.iter().map(|it| it.0).collect();
            match manner(&stretch[0]) {
                Some((tolerance, ..)) => smooth::write(&samples, tolerance, self.words, lines),
                None => listed += motion::write(&samples, self.words, lines),
            }
        }
        listed
    }
}
