use earwitness::internal::without_hash;
use earwitness::{
    Command, Edition, Event, Frame, Geometry, Names, Recorder, Rejection, Scalar, Tick, TickRate,
    Vec3, World,
};
use earwitness_core::internal::store::hash_bytes;

use crate::dice::Dice;
use crate::random;

const PINNED_SEEDS: u64 = 24;
const PINNED_MESHES: usize = 8;
const PINNED_TICKS: Tick = 150;

/// A line for each pinned seed, which every platform and build profile must agree on.
pub fn fingerprints() -> String {
    (0..PINNED_SEEDS).map(fingerprint).collect()
}

/// The same for the first seeds that give meshes, each with its bake's checksum.
pub fn mesh_fingerprints() -> String {
    mesh_seeds().take(PINNED_MESHES).map(fingerprint).collect()
}

fn fingerprint(seed: u64) -> String {
    let mut episode = Episode::new(seed);
    episode.play(PINNED_TICKS);
    episode.fingerprint()
}

/// Whether a seed's level is a mesh. After the pinned grids, four seeds in a row of every sixteen
/// are, so that meshes have their share of houses and of wild settings.
pub fn is_mesh_seed(seed: u64) -> bool {
    seed >= PINNED_SEEDS && seed / 4 % 4 == 2
}

/// The seeds whose levels are meshes, in order.
pub fn mesh_seeds() -> impl Iterator<Item = u64> {
    (0..).filter(|&seed| is_mesh_seed(seed))
}

/// One seed's level, rules and commands, and all that came of them.
pub struct Episode {
    pub(crate) seed: u64,
    /// Whether its settings include extremes, such as a memory that lasts a day.
    pub(crate) is_wild: bool,
    pub(crate) start: World,
    pub(crate) moments: Vec<Moment>,
    /// In some episodes, the game answers for space.
    pub(crate) host: Option<Screen>,
    recorder: Recorder,
    recording: Vec<u8>,
    /// The commands of a step that has begun and not returned.
    unfinished: Option<Vec<Command>>,
}

/// One tick of an episode.
pub(crate) struct Moment {
    pub(crate) tick: Tick,
    pub(crate) commands: Vec<Command>,
    /// The rejections that the last few commands were made to get.
    pub(crate) blunders: Vec<Rejection>,
    pub(crate) events: Vec<Event>,
    pub(crate) broadcast: Vec<u8>,
    pub(crate) after: World,
    pub(crate) checksum: u64,
    pub(crate) hash: u64,
}

/// A game's own geometry: one upright plane, which muffles sound or stops it.
#[derive(Clone, Copy)]
pub(crate) struct Screen {
    x: Scalar,
    loss: Option<Scalar>,
}

impl Geometry for Screen {
    fn distance(&mut self, from: Vec3, to: Vec3) -> Option<Scalar> {
        let loss = if self.line_of_sight(from, to) { Scalar::ZERO } else { self.loss? };
        Some(from.distance(to) + loss)
    }

    fn line_of_sight(&mut self, from: Vec3, to: Vec3) -> bool {
        (from.x < self.x) == (to.x < self.x)
    }
}

fn is_in_house(seed: u64) -> bool {
    seed % 4 == 2
}

impl Episode {
    /// The level and rules of a seed, with no tick played yet.
    pub fn new(seed: u64) -> Self {
        let dice = &mut Dice::new(seed, "set-up");
        let (level, edition) = match (is_in_house(seed), is_mesh_seed(seed)) {
            (true, false) => (random::house(dice), Edition::Two),
            (true, true) => (random::mesh_house(dice), Edition::Two),
            (false, false) => (random::level(dice, seed % 8 == 5), dice.pick(Edition::ALL)),
            (false, true) => (random::yard(dice, seed % 32 == 9), dice.pick(Edition::ALL)),
        };
        let mut rules = random::rules(dice, edition);
        if level.is_mesh() && !is_in_house(seed) {
            random::resize_hunters(dice, &mut rules);
        }
        if is_in_house(seed) {
            // So that a few ticks hold a whole hunt.
            rules.tick_rate = TickRate::new(4);
        }
        let host = dice.maybe(15, |dice| Screen {
            x: random::point(dice, &level).x,
            // A careless game may even answer with less than the straight line.
            loss: dice.maybe(70, |dice| dice.tenths(-60, 60)),
        });
        let start = World::new(rules, level, seed).expect("the rules are valid");
        let (mut recorder, recording) =
            Recorder::start(&start, &Names::default(), &format!("Seed {seed}"));
        recorder.set_keyframe_ticks(64);
        let is_wild = dice.is_wild;
        let moments = Vec::new();
        Self { seed, is_wild, start, moments, host, recorder, recording, unfinished: None }
    }

    /// Plays `ticks` ticks, in one world that never stops or rolls back. Call it once.
    pub fn play(&mut self, ticks: Tick) {
        let dice = &mut Dice::new(self.seed, "commands");
        let mut world = self.start.clone();
        let is_in_house = is_in_house(self.seed);
        let mut lull = 1;
        let mut last_noise = None;
        for tick in 0..ticks {
            if tick % 50 == 0 {
                lull = dice.pick(if is_in_house { &[10, 40] } else { &[1, 3, 10, 40] });
            }
            let mut good = match tick {
                0 if is_in_house => random::move_in(dice, &world),
                _ => random::commands(dice, &world, lull, &mut last_noise),
            };
            if is_in_house && dice.one_in(100) {
                good.extend(random::raise_alarm(dice, &world));
            }
            let count = dice.pick(&[0, 0, 0, 0, 0, 1, 1, 3]);
            let (blunders, bad): (_, Vec<_>) =
                (0..count).filter_map(|_| random::blunder(dice, &world, &good)).unzip();
            let commands = [good, bad].concat();
            self.unfinished = Some(commands.clone());
            let events = self.step(&mut world, &commands).to_vec();
            self.unfinished = None;
            // In the older form, which the pinned bytes have. A law records the newer.
            let frame = without_hash(self.recorder.capture(&world, &commands));
            self.recording.extend(self.recorder.append(&frame).expect("ticks come in order"));
            let broadcast = world.broadcast();
            let after = world.clone();
            let checksum = frame.checksum;
            self.moments.push(Moment {
                tick,
                commands,
                blunders,
                events,
                broadcast,
                after,
                checksum,
                hash: world.hash(),
            });
        }
    }

    /// The replay that was recorded meanwhile. If a step panicked, its commands are the last frame.
    pub fn replay(&self) -> Vec<u8> {
        let mut recorder = self.recorder.clone();
        let mut bytes = self.recording.clone();
        if let Some(commands) = &self.unfinished {
            let mut frame = Frame::default();
            frame.tick = recorder.next_tick();
            frame.commands = commands.clone();
            bytes.extend(recorder.append(&frame).expect("it is the next tick"));
        }
        bytes.extend(recorder.finish());
        bytes
    }

    /// Plays it again to make the replay that a game would, handing the world to `prepare` before
    /// each tick.
    pub(crate) fn hashed_replay(&self, mut prepare: impl FnMut(&mut World)) -> Vec<u8> {
        let mut world = self.start.clone();
        let (mut recorder, mut bytes) = Recorder::start(&world, &Names::default(), "");
        recorder.set_keyframe_ticks(64);
        for moment in &self.moments {
            prepare(&mut world);
            self.step(&mut world, &moment.commands);
            bytes.extend(recorder.record(&world, &moment.commands).expect("ticks come in order"));
        }
        bytes.extend(recorder.finish());
        bytes
    }

    /// The world after the last tick played.
    pub fn world(&self) -> &World {
        self.before(self.moments.len())
    }

    /// A few counts that a person can check, a hash of its replay's bytes, which hold
    /// the checksum of every tick's state and events, and another of its replay with hashes.
    fn fingerprint(&self) -> String {
        let events = || self.moments.iter().flat_map(|moment| &moment.events);
        let counts = ["noise", "heard", "spotted", "attack", "rejected"]
            .map(|name| format!("{} {name}", events().filter(|it| it.name() == name).count()));
        let hash = hash_bytes(0, &self.replay());
        let hashed = hash_bytes(0, &self.hashed_replay(|_| {}));
        let seed = self.seed;
        let ticks = self.moments.len();
        let bake = self.start.level().bake();
        let bake = bake.map(|it| format!("bake {:016x}, ", it.checksum())).unwrap_or_default();
        format!(
            "seed {seed}: {bake}{ticks} ticks, {}; {hash:016x} {hashed:016x}\n",
            counts.join(", ")
        )
    }

    pub(crate) fn is_on_mesh(&self) -> bool {
        self.start.level().is_mesh()
    }

    /// Steps a world as this episode's game would.
    pub(crate) fn step<'w>(&self, world: &'w mut World, commands: &[Command]) -> &'w [Event] {
        match self.host {
            Some(mut host) => world.step_with(commands, &mut host),
            None => world.step(commands),
        }
    }

    /// The world that the moment at `index` began with.
    pub(crate) fn before(&self, index: usize) -> &World {
        index.checked_sub(1).map_or(&self.start, |earlier| &self.moments[earlier].after)
    }

    /// Each moment, with the world that it began with.
    pub(crate) fn steps(&self) -> impl Iterator<Item = (&World, &Moment)> {
        self.moments.iter().enumerate().map(|(index, moment)| (self.before(index), moment))
    }

    /// A world from somewhere in the episode, and up to `length` moments that followed it.
    pub(crate) fn excerpt(&self, dice: &mut Dice, length: usize) -> (&World, &[Moment]) {
        let first = dice.index(self.moments.len());
        (self.before(first), &self.moments[first..self.moments.len().min(first + length)])
    }
}
