//! A short, busy game, and the means to take its files apart and seal them again.

#![allow(dead_code, reason = "each test program uses a different part")]

use std::ops::Range;

use earwitness::*;
use earwitness_core::internal::store::{Label, Sections, Sink, Writer, hash_bytes};

pub(crate) const THIEF: ActorId = ActorId::new(1);
pub(crate) const GUARD: ActorId = ActorId::new(2);
pub(crate) const HOUND: ActorId = ActorId::new(3);
pub(crate) const BELL: SoundId = SoundId::named("bell");
pub(crate) const GATE: DoorId = DoorId::named("gate");
pub(crate) const TORCH: LampId = LampId::named("torch");
pub(crate) const RUBBLE: MaterialId = MaterialId::named("rubble");
pub(crate) const BROKEN: Cell = Cell::new(6, 0);

/// Ten ticks a second, and a bell that rings for three seconds.
pub(crate) fn rules() -> Rules {
    let (mut rules, mut bell) = (Rules::default(), Sound::new("bell"));
    rules.tick_rate = TickRate::new(10);
    bell.lifetime_seconds = 3.into();
    rules.add_sound(bell);
    rules
}

pub(crate) fn plan() -> LevelPlan {
    let mut plan = LevelPlan::from_rows(&[
        "......#.......",
        "......#.......",
        "..............",
        "......#.......",
        "......#.......",
        "..............",
    ]);
    plan.add_material(Material::new("rubble"));
    plan.doors.push(Door::new("gate", vec![Cell::new(6, 2)], MaterialId::WALL));
    plan.lamps.push(Lamp::new("torch", Vec3::ground(3, 3)));
    let stops = [[9, 1], [12, 4]].map(|[x, z]| Stop::new(Vec3::ground(x, z)));
    plan.patrols.push(Patrol::new("round", stops.to_vec()));
    plan
}

pub(crate) fn world_of(rules: Rules, plan: LevelPlan) -> World {
    World::new(rules, Level::new(plan).unwrap(), 7).unwrap()
}

pub(crate) fn world() -> World {
    world_of(rules(), plan())
}

/// The thief rings the bell, changes the level, and walks out to be found.
pub(crate) fn script(tick: Tick) -> Vec<Command> {
    let npc = |actor, at, name| Spawn::new(actor, at).with_profile(ProfileId::named(name));
    match tick {
        0 => vec![
            Spawn::new(THIEF, Vec3::ground(1, 1)).with_footsteps(Footsteps::default()).into(),
            npc(GUARD, Vec3::ground(9, 1), "guard").on_patrol(PatrolId::named("round")).into(),
            npc(HOUND, Vec3::ground(13, 1), "blind_hunter").into(),
        ],
        2 => vec![Emit::new(BELL).by(THIEF).into(), Command::set_lamp(TORCH, false)],
        4 => vec![Command::set_door(GATE, true), Command::set_cell(BROKEN, RUBBLE)],
        5 => vec![Command::set_equipment(THIEF, vec![EquipmentId::named("armour")])],
        6..16 => {
            let x = Scalar::ratio(tick as i32 - 1, 4);
            vec![Pose::new(THIEF, Vec3::ground(x, 1)).into()]
        }
        _ => vec![],
    }
}

/// Plays the script until `tick` is next.
pub(crate) fn run_to(world: &mut World, tick: Tick) {
    while world.tick() < tick {
        world.step(&script(world.tick()));
    }
}

pub(crate) fn world_at(tick: Tick) -> World {
    let mut world = world();
    run_to(&mut world, tick);
    world
}

/// Records until `end` is next, with a keyframe every ten ticks.
pub(crate) fn record(
    mut world: World,
    end: Tick,
    script: impl Fn(Tick) -> Vec<Command>,
) -> Vec<u8> {
    let mut names = Names::default();
    names.insert(THIEF, "thief");
    let (mut recorder, mut file) = Recorder::start(&world, &names, "The bell");
    recorder.set_keyframe_ticks(10);
    file.extend(recorder.name(GUARD, "guard"));
    for tick in world.tick()..end {
        let commands = script(tick);
        world.step(&commands);
        file.extend(recorder.record(&world, &commands).unwrap());
    }
    file.extend(recorder.finish());
    file
}

pub(crate) const TICK_FRAME: u8 = 1;
pub(crate) const KEYFRAME: u8 = 2;

/// A file, in the layout that the documentation gives: each frame is its kind and its content.
#[derive(Clone)]
pub(crate) struct Unsealed {
    pub(crate) preamble: Vec<u8>,
    pub(crate) frames: Vec<(u8, Vec<u8>)>,
}

/// The kind and the bytes of each frame.
pub(crate) fn spans(file: &[u8]) -> Vec<(u8, Range<usize>)> {
    let (mut spans, mut at) = (Vec::new(), 16);
    while at < file.len() {
        let length = u32::from_le_bytes(file[at + 1..at + 5].try_into().unwrap()) as usize;
        spans.push((file[at], at..at + 7 + length + 8));
        at += 7 + length + 8;
    }
    spans
}

impl Unsealed {
    pub(crate) fn new(file: &[u8]) -> Self {
        let content =
            |(kind, at): (u8, Range<usize>)| (kind, file[at.start + 7..at.end - 8].to_vec());
        Self {
            preamble: file[..16].to_vec(),
            frames: spans(file).into_iter().map(content).collect(),
        }
    }

    /// The content of the `index`th frame of a kind.
    pub(crate) fn frame(&mut self, kind: u8, index: usize) -> &mut Vec<u8> {
        &mut self.frames.iter_mut().filter(|frame| frame.0 == kind).nth(index).unwrap().1
    }

    pub(crate) fn seal(&self) -> Vec<u8> {
        let mut file = self.preamble.clone();
        for (index, (kind, content)) in self.frames.iter().enumerate() {
            let seed = if index == 0 { hash_bytes(0, &self.preamble) } else { 0 };
            let start = file.len();
            file.push(*kind);
            file.extend((content.len() as u32).to_le_bytes());
            file.extend((hash_bytes(seed, &file[start..]) as u16).to_le_bytes());
            file.extend(content);
            file.extend(hash_bytes(seed, &file[start..]).to_le_bytes());
        }
        file
    }
}

pub(crate) fn section(tag: u8, content: &[u8]) -> Vec<u8> {
    let mut writer = Writer::default();
    writer.section(tag, Label::Unnamed, |writer| writer.0.extend(content));
    writer.0
}

/// `record`, with the section that `tags` lead to replaced or added.
pub(crate) fn with_section(record: &[u8], tags: &[u8], content: &[u8]) -> Vec<u8> {
    let Some((&wanted, deeper)) = tags.split_first() else { return content.to_vec() };
    let mut sections: Vec<_> = Sections(record).map(Result::unwrap).collect();
    let old = sections.iter().position(|old| old.0 == wanted).map(|at| sections.remove(at).1);
    let new = section(wanted, &with_section(old.unwrap_or_default(), deeper, content));
    sections.into_iter().flat_map(|(tag, content)| section(tag, content)).chain(new).collect()
}
