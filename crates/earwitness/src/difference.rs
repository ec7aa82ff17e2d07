//! Where two worlds or two replays part ways.

use alloc::collections::BTreeSet;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use earwitness_core::store::{Field, Stored, fields};
use earwitness_core::{ActorId, SoundId, Tick};
use earwitness_level::{Cell, LevelPlan};

use crate::replay::events_digest;
use crate::{Command, Event, Playback, Replay, World};

/// The first field in which two runs differ, with both values.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("tick {tick}: {}`{field}` is {left} in one and {right} in the other",
    actor.map_or(String::new(), |actor| format!("actor {}'s ", actor.number())))]
#[non_exhaustive]
pub struct Difference {
    /// The tick after which they differ.
    pub tick: Tick,
    /// The actor whose field it is, if it is an actor's.
    pub actor: Option<ActorId>,
    /// The way to the field, such as `mind.pieces[0].point`. These names are for people to read,
    /// and may change between releases.
    pub field: String,
    /// Its value in the first.
    pub left: String,
    /// Its value in the second.
    pub right: String,
}

const ABSENT: &str = "absent";

/// A difference that has yet to be given its tick and actor.
struct Mismatch(String, [String; 2]);

impl Mismatch {
    fn of<T: PartialEq + core::fmt::Debug>(field: &str, left: T, right: T) -> Option<Self> {
        (left != right).then(|| Self(field.into(), [format!("{left:?}"), format!("{right:?}")]))
    }

    /// The first plain value that differs within two stored ones.
    fn within<T: Stored + PartialEq>(
        name: &str,
        left: Option<&T>,
        right: Option<&T>,
    ) -> Option<Self> {
        if left == right {
            return None;
        }
        let mut sides = [left, right].map(|value| value.map(fields).unwrap_or_default());
        // A noise's id is a hash, which tells a person less than the fields that it is made from.
        for side in &mut sides {
            side.sort_by_key(|field| field.value.starts_with("NoiseId("));
        }
        let [left, right] = sides;
        let at = (0..left.len().max(right.len())).find(|&at| left.get(at) != right.get(at))?;
        // Where one list is longer, the field at fault is the one that the other lacks.
        let value = |side: &[Field], path: &str| {
            side.iter().find(|f| f.path == path).map(|f| f.value.clone())
        };
        let only_right = right.get(at).filter(|field| value(&left, &field.path).is_none());
        // What one side lacks altogether is best known by its sound, if it has one.
        let is_one_sided = left.is_empty() || right.is_empty();
        let sound =
            left.iter().chain(&right).find(|f| is_one_sided && f.value.starts_with("SoundId("));
        let candidates = [sound, only_right, left.get(at), right.get(at)];
        let deepest = candidates.into_iter().flatten().find(|field| field.value != "none");
        let path = &deepest.or(left.get(at)).or(right.get(at))?.path;
        let separator =
            if name.is_empty() || path.is_empty() || path.starts_with('[') { "" } else { "." };
        let values = [&left, &right].map(|side| value(side, path).unwrap_or_else(|| ABSENT.into()));
        let path = with_row_names(path, &left, &right);
        Some(Self(format!("{name}{separator}{path}"), values))
    }

    /// The same for two lists, with the actor that the item at fault belongs to.
    fn among<'a, T: Stored + PartialEq + 'a>(
        name: &str,
        lists: [impl Iterator<Item = &'a T>; 2],
        owner: impl Fn(&T) -> Option<ActorId>,
    ) -> Option<(Option<ActorId>, Self)> {
        let [ours, theirs] = lists.map(Vec::from_iter);
        let at = (0..ours.len().max(theirs.len())).find(|&at| ours.get(at) != theirs.get(at))?;
        let (left, right) = (ours.get(at).copied(), theirs.get(at).copied());
        // An item that comes later in the other list is not at fault: the other's is one too many.
        let comes_later = |item: &&T, own: &[&T], other: &[&T]| {
            own.len() < other.len() && other[at..].contains(item)
        };
        let left = left.filter(|item| !comes_later(item, &ours, &theirs));
        let right = right.filter(|item| !comes_later(item, &theirs, &ours));
        Some((left.or(right).and_then(owner), Self::within(name, left, right)?))
    }

    fn at(self, tick: Tick, actor: Option<ActorId>) -> Difference {
        let Self(field, [left, right]) = self;
        Difference { tick, actor, field, left, right }
    }
}

impl Difference {
    /// The first difference between two snapshots: in the actors by id, then in the rest of the
    /// state, then in the set-up. `None` if they are the same.
    pub fn between(left: &World, right: &World) -> Option<Self> {
        let tick = left.last_tick().min(right.last_tick());
        Self::in_state(left, right).or_else(|| Some(in_setup(left, right)?.at(tick, None)))
    }

    fn in_state(left: &World, right: &World) -> Option<Self> {
        let (tick, states) = (left.last_tick().min(right.last_tick()), [&left.state, &right.state]);
        let unowned = |mismatch| (None, mismatch);
        let (actor, mismatch) = Mismatch::of("tick", left.tick(), right.tick())
            .or_else(|| in_level(left, right))
            .map(unowned)
            .or_else(|| in_actors(left, right))
            .or_else(|| Mismatch::among("live", states.map(|s| s.noises.iter()), |n| n.noise.owner))
            .or_else(|| Mismatch::among("due", states.map(|s| s.due.iter()), |due| Some(due.owner)))
            .or_else(|| {
                Mismatch::among("waiting", states.map(|s| s.waiting.iter()), |p| Some(p.actor))
            })
            .or_else(|| {
                Mismatch::among("watch", states.map(|s| s.watches.iter()), |w| Some(w.watcher))
            })
            .or_else(|| {
                Mismatch::among("mark", states.map(|s| s.ledger.marks.iter()), |m| Some(m.actor))
            })
            .or_else(|| Mismatch::within("", Some(states[0]), Some(states[1])).map(unowned))?;
        Some(mismatch.at(tick, actor).worded([left, right]))
    }

    /// Shows each id that a value is as the name that it stands for.
    pub(crate) fn worded(self, [left, right]: [&World; 2]) -> Self {
        let word = |world, value: String| name_of(world, &value).unwrap_or(value);
        Self { left: word(left, self.left), right: word(right, self.right), ..self }
    }

    pub(crate) fn in_events(tick: Tick, left: &[Event], right: &[Event]) -> Option<Self> {
        let (actor, mismatch) =
            Mismatch::among("event", [left.iter(), right.iter()], Event::actor)?;
        Some(mismatch.at(tick, actor))
    }

    /// The first tick on which two replays' runs differ, over the ticks that both have. If they never
    /// do, any difference in their commands, length or set-up. `None` if they are the same.
    ///
    /// Both are played again here. If they agree here but their recordings do not, the fault was on
    /// one of the machines that recorded them: the tick is then the one on which the recordings
    /// part, and the field is the first that differs at their next keyframe.
    pub fn between_replays(left: &Replay, right: &Replay) -> Option<Self> {
        let [ours, theirs] = [left, right].map(Replay::ticks);
        let (start, end) = (ours.start.max(theirs.start), ours.end.min(theirs.end));
        let mut playbacks = [left, right].map(Replay::play);
        let mut idle_command = None;
        for playback in &mut playbacks {
            // A divergence before the common start shows as a difference at it.
            let _ = playback.seek(start);
        }
        for tick in start..end {
            let steps = playbacks.each_mut().map(Playback::step);
            let [a, b] = playbacks.each_ref().map(Playback::world);
            if a.state_checksum() != b.state_checksum() {
                return Self::in_state(a, b);
            }
            if events_digest(a.events()) != events_digest(b.events()) {
                return Some(Self::in_events(tick, a.events(), b.events())?.worded([a, b]));
            }
            let [a, b] = playbacks.each_ref().map(Playback::frame);
            let is_faithful = steps.iter().all(|step| step == &Some(Ok(())));
            if !is_faithful && (a.checksum, a.events_digest) != (b.checksum, b.events_digest) {
                return Some(Self::in_recordings(left, right, tick, [a.checksum, b.checksum]));
            }
            idle_command = idle_command.or_else(|| in_commands(tick, [&a.commands, &b.commands]));
        }
        let length = || Some(Mismatch::of("ticks", &ours, &theirs)?.at(end, None));
        let setup = || Some(in_setup(left.start(), right.start())?.at(start, None));
        let idle_command = idle_command.map(|found| found.worded([left.start(), right.start()]));
        idle_command.or_else(length).or_else(setup)
    }

    fn in_recordings(left: &Replay, right: &Replay, tick: Tick, checksums: [u64; 2]) -> Self {
        let keyframes = |at| left.keyframe(at).zip(right.keyframe(at));
        let next = left.keyframe_ticks().filter(|&at| at > tick).find_map(keyframes);
        match next.and_then(|(left, right)| Self::in_state(&left, &right)) {
            Some(later) => {
                let field = format!("{} (at the keyframe of tick {})", later.field, later.tick);
                Self { tick, field, ..later }
            }
            None => {
                let values = checksums.map(|checksum| format!("{checksum:016x}"));
                Mismatch("recorded checksum".to_string(), values).at(tick, None)
            }
        }
    }
}

fn in_actors(left: &World, right: &World) -> Option<(Option<ActorId>, Mismatch)> {
    let tables = [&left.state.actors, &right.state.actors];
    let ids: BTreeSet<_> =
        tables.iter().flat_map(|table| table.bodies.iter().map(|body| body.id)).collect();
    ids.into_iter().find_map(|id| {
        let [left, right] =
            tables.map(|table| table.index(id).map(|at| (&table.bodies[at], table.record(at))));
        let mismatch = match (left, right) {
            // The mind comes first: where it differs too, it is the cause of the body's moves.
            (Some(left), Some(right)) => {
                Mismatch::within("profile", Some(&left.0.profile), Some(&right.0.profile))
                    .or_else(|| Mismatch::within("", left.1.as_ref(), right.1.as_ref()))
                    .or_else(|| Mismatch::within("", Some(left.0), Some(right.0)))
            }
            _ => Mismatch::of("exists", left.is_some(), right.is_some()),
        };
        Some((Some(id), mismatch?))
    })
}

/// `path`, with `sounds[3]` as `sounds.bell` where both sides call that row the same.
fn with_row_names(path: &str, left: &[Field], right: &[Field]) -> String {
    let named = || {
        let (table, rest) = path.split_once('[')?;
        let (index, rest) = rest.split_once(']')?;
        let name_path = format!("{table}[{index}].name");
        let [left, right] = [left, right].map(|side| side.iter().find(|f| f.path == name_path));
        let name = &left.filter(|_| left == right)?.value;
        Some(format!("{table}.{}{rest}", name.trim_matches('"')))
    };
    named().unwrap_or_else(|| path.into())
}

/// The name behind a value such as `StanceId(81)`.
fn name_of(world: &World, value: &str) -> Option<String> {
    let (kind, number) = value.strip_suffix(')')?.split_once("Id(")?;
    let (id, rules, plan) = (SoundId::new(number.parse().ok()?), world.rules(), world.level.plan());
    let names: Vec<&str> = match kind {
        "Sound" => return Some(rules.sound(id)?.name.clone()),
        "Profile" => rules.profiles.iter().map(|row| &*row.name).collect(),
        "Stance" => rules.stances.iter().map(|row| &*row.name).collect(),
        "Equipment" => rules.equipment.iter().map(|row| &*row.name).collect(),
        "Material" => plan.materials.iter().map(|row| &*row.name).collect(),
        "Door" => plan.doors.iter().map(|row| &*row.name).collect(),
        "Lamp" => plan.lamps.iter().map(|row| &*row.name).collect(),
        "Patrol" => plan.patrols.iter().map(|row| &*row.name).collect(),
        "Faction" => {
            let listed = rules.relations.iter().flat_map(|row| [&*row.first, &*row.second]);
            listed.chain(["npc", "player"]).collect()
        }
        _ => return None,
    };
    // Ids of all kinds hash alike.
    names.into_iter().find(|name| SoundId::named(name) == id).map(String::from)
}

fn in_level(left: &World, right: &World) -> Option<Mismatch> {
    let (left, right) = (&left.level, &right.level);
    if left.changes() == right.changes() {
        return None;
    }
    let switch = |table: &str, name: &str, key: &str, [left, right]: [Option<bool>; 2]| {
        Mismatch::of(&format!("level.{table}.{name}.{key}"), left?, right?)
    };
    let doors = left.plan().doors.iter().filter_map(|door| {
        switch("doors", &door.name, "open", [left, right].map(|level| level.is_open(door.id())))
    });
    let lamps = left.plan().lamps.iter().filter_map(|lamp| {
        switch("lamps", &lamp.name, "on", [left, right].map(|level| level.is_lit(lamp.id())))
    });
    let cell = || {
        in_cells(left.plan(), |cell| {
            Some([&*left.material_in(cell)?.name, &*right.material_in(cell)?.name])
        })
    };
    (doors.chain(lamps).next().or_else(cell))
        .or_else(|| Mismatch::within("level", Some(left.changes()), Some(right.changes())))
}

/// The first cell of a plan for which `materials` gives two different names.
fn in_cells<'a>(
    plan: &LevelPlan,
    materials: impl Fn(Cell) -> Option<[&'a str; 2]>,
) -> Option<Mismatch> {
    let rows = (0..plan.floors.len() as u32).flat_map(|f| (0..plan.rows).map(move |row| (f, row)));
    let mut cells = rows
        .flat_map(|(floor, row)| (0..plan.columns).map(move |column| Cell { floor, column, row }));
    cells.find_map(|cell| {
        let names = materials(cell).filter(|[left, right]| left != right)?;
        let Cell { floor, column, row } = cell;
        let field = format!("level.floors[{floor}].cells[{column}, {row}]");
        Some(Mismatch(field, names.map(String::from)))
    })
}

/// Commands are compared in the order in which they apply.
fn in_commands(tick: Tick, lists: [&Vec<Command>; 2]) -> Option<Difference> {
    let sorted = lists.map(|list| {
        let mut sorted: Vec<_> = list.iter().collect();
        sorted.sort_by_key(|command| command.order());
        sorted.into_iter()
    });
    Mismatch::among("command", sorted, Command::actor).map(|(actor, found)| found.at(tick, actor))
}

fn in_setup(left: &World, right: &World) -> Option<Mismatch> {
    Mismatch::of("seed", left.seed, right.seed)
        .or_else(|| Mismatch::within("rules", Some(left.rules()), Some(right.rules())))
        .or_else(|| in_plans(left, right))
}

fn in_plans(left: &World, right: &World) -> Option<Mismatch> {
    let (left, right) = (&left.level, &right.level);
    if left.plan_checksum() == right.plan_checksum() {
        return None;
    }
    // A floor's cells are one value, far too long to show.
    let [ours, theirs] = [left, right].map(|level| {
        let mut plan = level.plan().clone();
        plan.floors.iter_mut().for_each(|floor| floor.cells = Vec::new());
        plan
    });
    Mismatch::within("level", Some(&ours), Some(&theirs)).or_else(|| {
        in_cells(&ours, |Cell { floor, column, row }| {
            Some([left.plan(), right.plan()].map(|plan| {
                let drawn =
                    plan.floors[floor as usize].cells[(row * plan.columns + column) as usize];
                &*plan.materials[usize::from(drawn)].name
            }))
        })
    })
}
