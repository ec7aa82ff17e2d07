//! Commands that are each an entry of their own: in words where those read back to the same.

use std::collections::BTreeMap;

use earwitness::{Command, Level, Scalar, TickRate};

use super::Vocabulary;
use super::cast::Cast;
use super::commands::{as_read, in_words, stored};
use super::entry::TimedEntry;
use super::recorded::RecordedTick;
use crate::Problem;
use crate::action::Action;
use crate::document::Document;
use crate::literal::{self, Keys, number, simplest};
use crate::read::placements::{apply, placement};
use crate::read::{obstruction, read_entries_alone};

/// Fewer of one command than this, at even gaps, are written one by one.
const FEWEST_REPEATS: usize = 4;

struct Single<'a> {
    tick: &'a RecordedTick,
    place: usize,
    /// `None` if it cannot be put in words.
    keys: Option<Keys>,
}

/// The entries for some commands, each given by its tick and its place there, and how many of
/// them are kept as bytes. `setup` is the text of the rules, the level and the actors.
pub(super) fn write(
    commands: &[(&RecordedTick, usize)],
    cast: &Cast,
    words: &Vocabulary<'_>,
    setup: &str,
) -> Result<(Vec<TimedEntry>, usize), Problem> {
    let worded = commands.iter().map(|&(tick, place)| Single {
        tick,
        place,
        keys: Some(in_words(&tick.commands[place], cast, words)),
    });
    let mut singles: Vec<_> = worded.collect();
    keep_what_reads_back(&mut singles, cast, setup)?;
    let mut level = words.world.level().clone();
    let mut entries = Vec::new();
    let mut repeatable = BTreeMap::<_, Vec<_>>::new();
    let mut stored_count = 0;
    for singles in singles.chunk_by_mut(|a, b| a.tick.tick == b.tick.tick) {
        keep_what_fits_the_level(singles, &mut level);
        for (index, single) in singles.iter().enumerate() {
            if singles.get(index + 1).is_some_and(|next| next.gives_first(single.command())) {
                continue;
            }
            stored_count += usize::from(single.keys.is_none());
            let keys = single.keys.clone().unwrap_or_else(|| stored(single.command()));
            let entry = TimedEntry { tick: single.tick.tick, place: single.place, keys };
            match single.is_free_of_order() {
                true => repeatable.entry(entry.keys.to_string()).or_default().push(entry),
                false => entries.push(entry),
            }
        }
    }
    repeatable.values().for_each(|same| fold_repeats(same, words.world.tick_rate(), &mut entries));
    Ok((entries, stored_count))
}

fn keep_what_reads_back(
    singles: &mut [Single<'_>],
    cast: &Cast,
    setup: &str,
) -> Result<(), Problem> {
    let timeline = literal::list(singles.iter().filter_map(|single| single.keys.as_ref()));
    let text = format!("timeline = {timeline}\n{setup}");
    let actions = read_entries_alone(&Document::of_own_text("the scenario".as_ref(), &text)?)?;
    for (single, action) in singles.iter_mut().zip(actions) {
        let meant = match as_read(single.command(), cast) {
            Command::Pose(pose) => Action::Poses(vec![pose], 0),
            command => Action::Commands(vec![command]),
        };
        single.keys.take_if(|_| action != Some(meant));
    }
    Ok(())
}

/// The reader refuses a placing in a wall, and `close` takes the mark off a door. `level` follows
/// the doors and cells as the reader does, through one tick's commands.
fn keep_what_fits_the_level(singles: &mut [Single<'_>], level: &mut Level) {
    for single in singles.iter_mut() {
        let before = single.place.checked_sub(1).map(|place| &single.tick.commands[place]);
        let unmarking = single.tick.unmarking_before(single.command());
        single.keys.take_if(|_| unmarking.is_some_and(|unmarking| Some(&unmarking) != before));
        single.keys.iter().for_each(|_| apply(single.command(), level));
    }
    for single in singles {
        let is_in_wall =
            placement(single.command()).is_some_and(|(_, at)| obstruction(level, at).is_some());
        single.keys.take_if(|_| is_in_wall);
    }
}

impl<'a> Single<'a> {
    fn command(&self) -> &'a Command {
        &self.tick.commands[self.place]
    }

    /// Whether its verb also gives the command that came before it.
    fn gives_first(&self, before: &Command) -> bool {
        self.keys.is_some() && self.tick.unmarking_before(self.command()).as_ref() == Some(before)
    }

    /// Whether its place among the tick's commands makes no difference.
    fn is_free_of_order(&self) -> bool {
        let own = self.command();
        let is_rival = |other: &&Command| {
            let is_of_same_stage = other.kind() == own.kind()
                || matches!(other, Command::StopSound { .. } | Command::Teleport { .. });
            is_of_same_stage && other.actor() == own.actor()
        };
        self.keys.is_some()
            && matches!(own, Command::Emit(_) | Command::Damage(_) | Command::Trigger(_))
            && self.tick.commands.iter().filter(is_rival).count() == 1
    }
}

/// Adds entries that differ only in their ticks, with one for each run of them at even gaps.
fn fold_repeats(mut same: &[TimedEntry], rate: TickRate, entries: &mut Vec<TimedEntry>) {
    while let Some(first) = same.first() {
        let gap = same.get(1).map_or(0, |second| second.tick - first.tick);
        let run = &same[..=same.windows(2).take_while(|it| it[1].tick - it[0].tick == gap).count()];
        let at = literal::seconds(first.tick, rate);
        let is_on_time = |every: Scalar| {
            let ticks = (0..).map(|repeat: i32| rate.tick_at(at + every * repeat.into()));
            every >= rate.seconds(1)
                && run.iter().zip(ticks).all(|(entry, tick)| entry.tick == tick)
        };
        let is_long = run.len() >= FEWEST_REPEATS;
        let every = is_long.then(|| simplest(rate.seconds(gap).to_f64(), is_on_time)).flatten();
        let repeats =
            every.map(|it| Keys::default().with("every", number(it)).with("times", run.len()));
        same = &same[if repeats.is_some() { run.len() } else { 1 }..];
        entries.push(TimedEntry {
            keys: repeats.unwrap_or_default().then(first.keys.clone()),
            ..*first
        });
    }
}
