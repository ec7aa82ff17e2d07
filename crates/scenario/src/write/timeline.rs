//! A recording's commands as the entries of a timeline.

use std::collections::{BTreeMap, BTreeSet};

use earwitness::{ActorId, Command, CommandKind, Event, Scalar, Tick, TickRate, Vec3, World};

use super::cast::Cast;
use super::commands::{as_read, in_words, stored};
use super::motion::{self, Sample};
use super::{Vocabulary, smooth};
use crate::Problem;
use crate::action::{Action, door_object};
use crate::document::Document;
use crate::literal::{self, Keys, number, simplest};
use crate::read::placements::{apply, placement};
use crate::read::{obstruction, read_entries_alone};

/// Fewer noises than this at even gaps are written one by one.
const FEWEST_REPEATS: usize = 4;

/// The commands of one tick, and what is needed of the world to put them in words.
pub(crate) struct RecordedTick {
    pub(super) tick: Tick,
    pub(super) commands: Vec<Command>,
    pub(super) spawned: Vec<ActorId>,
    pub(super) refused: Vec<(CommandKind, Option<ActorId>)>,
    /// For each who was posed, where it was before, and whether it had a profile.
    posed: BTreeMap<ActorId, (Vec3, bool)>,
    /// The doors that were out of place, as objects.
    marked_doors: Vec<earwitness::ObjectId>,
}

impl RecordedTick {
    /// The tick that a world is about to run.
    pub(crate) fn before(world: &World, commands: Vec<Command>) -> Self {
        let poses = commands.iter().filter(|it| it.kind() == CommandKind::Pose);
        let posed = poses.filter_map(|pose| world.actor(pose.actor()?));
        let posed = posed.map(|it| (it.id(), (it.position(), it.profile().is_some()))).collect();
        let shut = commands.iter().filter_map(door_shut_by).map(door_object);
        let marked_doors = shut.filter(|&door| world.objects().any(|it| it.0 == door)).collect();
        Self {
            tick: world.tick(),
            commands,
            spawned: Vec::new(),
            refused: Vec::new(),
            posed,
            marked_doors,
        }
    }

    pub(crate) fn note_events(&mut self, events: &[Event]) {
        for event in events {
            match *event {
                Event::Spawned { actor, .. } => self.spawned.push(actor),
                Event::Rejected { command: Some(kind), actor, .. } => {
                    self.refused.push((kind, actor))
                }
                _ => {}
            }
        }
    }

    /// The poses that a move could give in their place. It gives them last, and one to an actor.
    fn samples(&self) -> BTreeMap<ActorId, Sample> {
        let mut samples = BTreeMap::new();
        let mut barred = BTreeSet::new();
        for command in &self.commands {
            let Some(actor) = command.actor() else { continue };
            match command {
                Command::Emit(_) | Command::Damage(_) | Command::Trigger(_) => {}
                _ if samples.contains_key(&actor) => _ = barred.insert(actor),
                &Command::Pose(pose) => match self.posed.get(&actor) {
                    Some(&(from, _)) => {
                        _ = samples.insert(actor, Sample { tick: self.tick, from, pose })
                    }
                    None => _ = barred.insert(actor),
                },
                Command::Spawn(_)
                | Command::Remove { .. }
                | Command::Teleport { .. }
                | Command::Hide { .. } => {
                    barred.insert(actor);
                }
                _ => {}
            }
        }
        samples.retain(|&actor, _| {
            !barred.contains(&actor) && !self.refused.contains(&(CommandKind::Pose, Some(actor)))
        });
        samples
    }
}

fn door_shut_by(command: &Command) -> Option<earwitness::DoorId> {
    match *command {
        Command::SetDoor { door, open: false, .. } | Command::UseDoor { door, open: false, .. } => {
            Some(door)
        }
        _ => None,
    }
}

/// An entry, less its time.
pub(super) struct Line {
    tick: Tick,
    /// Its place among the tick's commands.
    place: usize,
    keys: Keys,
}

impl Line {
    pub(super) fn last_of(tick: Tick, keys: Keys) -> Self {
        Self { tick, place: usize::MAX, keys }
    }
}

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
    pub(crate) tables: &'a str,
    pub(crate) top: &'a Keys,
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
        let (mut lines, stored_commands) = self.commands(&singles)?;
        let listed_poses = tracks.values().map(|track| self.track(track, &mut lines)).sum();
        lines.sort_by_key(|line| (line.tick, line.place));
        let rate = self.words.world.tick_rate();
        let timed = |it: Line| {
            Keys::default().with("at", literal::time(it.tick, rate)).then(it.keys).to_string()
        };
        Ok(Entries { lines: lines.into_iter().map(timed).collect(), listed_poses, stored_commands })
    }

    /// Writes one actor's samples, each with whether it was an NPC, and counts those that are listed.
    fn track(&self, track: &[(Sample, bool)], lines: &mut Vec<Line>) -> usize {
        let manner = |&(it, is_npc): &(Sample, bool)| {
            let tolerance = self.tolerance.filter(|_| !is_npc && it.is_plain())?;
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

    /// Each command in words if the reader makes the same of those, and how many are not.
    fn commands(&self, singles: &[(&RecordedTick, usize)]) -> Result<(Vec<Line>, usize), Problem> {
        let worded = singles
            .iter()
            .map(|&(tick, place)| in_words(&tick.commands[place], self.cast, self.words));
        let worded: Vec<_> = worded.collect();
        let text =
            self.top.clone().with("timeline", literal::list(&worded)).section("") + self.tables;
        let actions = read_entries_alone(&Document::of_own_text("the scenario".as_ref(), &text)?)?;
        let mut all: Vec<_> = singles
            .iter()
            .zip(worded)
            .zip(actions)
            .map(|((&(tick, place), keys), action)| {
                let command = as_read(&tick.commands[place], self.cast);
                let is_same = match (&action, &command) {
                    (Some(Action::Poses(poses, 0)), &Command::Pose(pose)) => *poses == [pose],
                    (action, _) => *action == Some(Action::Commands(vec![command])),
                };
                Single { tick, place, keys: is_same.then_some(keys) }
            })
            .collect();
        let mut level = self.words.world.level().clone();
        let mut lines = Vec::new();
        let mut stored_count = 0;
        for singles in all.chunk_by_mut(|a, b| a.tick.tick == b.tick.tick) {
            singles
                .iter()
                .filter(|it| it.keys.is_some())
                .for_each(|it| apply(it.command(), &mut level));
            for single in singles.iter_mut() {
                let is_in_wall = placement(single.command())
                    .is_some_and(|it| obstruction(&level, it.1).is_some());
                single.keys =
                    single.keys.take().filter(|_| !is_in_wall && !single.unmarks_by_itself());
            }
            for (index, single) in singles.iter().enumerate() {
                if singles.get(index + 1).is_some_and(|next| {
                    next.keys.is_some() && next.follows_unmarking(single.command())
                }) {
                    continue;
                }
                stored_count += usize::from(single.keys.is_none());
                let keys = single.keys.clone().unwrap_or_else(|| stored(single.command()));
                lines.push((
                    Line { tick: single.tick.tick, place: single.place, keys },
                    single.is_lone_noise(),
                ));
            }
        }
        Ok((fold_repeats(lines, self.words.world.tick_rate()), stored_count))
    }
}

/// A command that is an entry of its own.
struct Single<'a> {
    tick: &'a RecordedTick,
    place: usize,
    /// `None` if it cannot be put in words.
    keys: Option<Keys>,
}

impl Single<'_> {
    fn command(&self) -> &Command {
        &self.tick.commands[self.place]
    }

    /// The command that `close` gives first, for a door that is out of place.
    fn unmarking(&self) -> Option<Command> {
        let object = door_object(door_shut_by(self.command())?);
        self.tick.marked_doors.contains(&object).then(|| Command::in_place(object))
    }

    fn follows_unmarking(&self, before: &Command) -> bool {
        self.unmarking().as_ref() == Some(before)
    }

    /// Whether its verb would give that command where the recording has none.
    fn unmarks_by_itself(&self) -> bool {
        let before = self.place.checked_sub(1).map(|place| &self.tick.commands[place]);
        self.unmarking().is_some_and(|unmarking| Some(&unmarking) != before)
    }

    /// Whether it is a noise whose place among the tick's commands makes no difference.
    fn is_lone_noise(&self) -> bool {
        let is_rival = |other: &&Command| match other {
            Command::Emit(_) | Command::StopSound { .. } | Command::Teleport { .. } => {
                other.actor() == self.command().actor()
            }
            _ => false,
        };
        self.keys.is_some()
            && self.command().kind() == CommandKind::Emit
            && self.tick.commands.iter().filter(is_rival).count() == 1
    }
}

/// Makes one entry of a noise that comes at even gaps. Each line comes with whether it may be folded.
fn fold_repeats(lines: Vec<(Line, bool)>, rate: TickRate) -> Vec<Line> {
    let (noises, others): (Vec<_>, Vec<_>) = lines.into_iter().partition(|line| line.1);
    let mut folded: Vec<_> = others.into_iter().map(|line| line.0).collect();
    let mut by_keys = BTreeMap::<_, Vec<_>>::new();
    noises
        .into_iter()
        .for_each(|(line, _)| by_keys.entry(line.keys.to_string()).or_default().push(line));
    for same in by_keys.values() {
        let mut rest = &same[..];
        while let Some(first) = rest.first() {
            let gap = rest.get(1).map_or(0, |second| second.tick - first.tick);
            let times = 1 + rest.windows(2).take_while(|it| it[1].tick - it[0].tick == gap).count();
            let at = literal::seconds(first.tick, rate);
            let is_on_time = |every: Scalar| {
                every >= rate.seconds(1)
                    && (0..).zip(&rest[..times]).all(|(repeat, line): (i32, _)| {
                        rate.tick_at(at + every * repeat.into()) == line.tick
                    })
            };
            let every = (times >= FEWEST_REPEATS)
                .then(|| simplest(rate.seconds(gap).to_f64(), is_on_time))
                .flatten();
            let repeats = every
                .map(|every| Keys::default().with("every", number(every)).with("times", times));
            rest = &rest[if repeats.is_some() { times } else { 1 }..];
            folded.push(Line {
                keys: repeats.unwrap_or_default().then(first.keys.clone()),
                ..*first
            });
        }
    }
    folded
}
