use alloc::boxed::Box;
use alloc::sync::Arc;
use core::fmt;
use core::panic::AssertUnwindSafe;
use core::sync::atomic::Ordering::Relaxed;

use earwitness_core::internal::store::{Digest, Stored, checksum, hash_words};
use earwitness_core::{
    ActorId, Alert, FactionId, InvalidSetting, Noise, ObjectId, Tick, TickRate, Vec3,
};
use earwitness_level::Level;
use earwitness_level::internal::{Versioned, changes_hash};

use crate::limits::MAX_MARKS;
use crate::rules::Rulebook;
use crate::space::Host;
use crate::state::{Mark, Occasion, WorldState};
use crate::step::{self, Context, Output, Scratch};
use crate::workers::Crew;
use crate::{
    ActorView, Command, Event, Geometry, Load, MindView, Relation, Rules, Subscription, Tracing,
    Verdict, Workers,
};

#[expect(clippy::disallowed_types, reason = "it decides when work is done, and no result")]
type Flag = core::sync::atomic::AtomicBool;

/// Everyone and everything, one tick at a time: commands in, events out.
///
/// To roll back, keep a [`clone`](Clone::clone) and restore it with
/// [`clone_from`](World::clone_from). Both copy only what changes; the rules and the level are shared.
pub struct World {
    pub(crate) rules: Arc<Rulebook>,
    pub(crate) level: Level,
    pub(crate) seed: u64,
    pub(crate) state: WorldState,
    pub(crate) output: Output,
    pub(crate) tracing: Tracing,
    subscription: Subscription,
    workers: AssertUnwindSafe<Option<Arc<dyn Workers>>>,
    /// Whether anybody has asked for its hash.
    is_hash_wanted: Flag,
    /// Made on the first step, so that a snapshot that is never stepped stays small.
    scratch: Option<Box<Scratch>>,
}

impl World {
    /// An empty world before tick 0. For an open plain, pass `Level::default()`.
    pub fn new(rules: Rules, level: Level, seed: u64) -> Result<Self, InvalidSetting> {
        Ok(Self::holding(Arc::new(Rulebook::new(rules)?), level, seed, WorldState::default()))
    }

    fn holding(rules: Arc<Rulebook>, level: Level, seed: u64, state: WorldState) -> Self {
        Self {
            rules,
            level,
            seed,
            state,
            output: Output::default(),
            tracing: Tracing::Off,
            subscription: Subscription::ALL,
            workers: AssertUnwindSafe(None),
            is_hash_wanted: Flag::new(false),
            scratch: None,
        }
    }

    /// Runs one tick, and returns what happened. It neither fails nor panics.
    ///
    /// To read minds while walking the events, drop the result and use [`events`](World::events).
    pub fn step(&mut self, commands: &[Command]) -> &[Event] {
        self.run(commands, None)
    }

    /// Runs one tick with the game's own geometry answering for distances and sight lines.
    ///
    /// The game then also supplies surfaces and light in its poses, and moves the hunters.
    pub fn step_with(&mut self, commands: &[Command], geometry: &mut dyn Geometry) -> &[Event] {
        self.run(commands, Some(Host::new(geometry)))
    }

    fn run(&mut self, commands: &[Command], host: Option<Host<'_>>) -> &[Event] {
        let Self { rules, level, state, output, scratch, .. } = self;
        let context = Context {
            rules,
            seed: self.seed,
            tracing: self.tracing,
            subscription: self.subscription,
            crew: Crew(self.workers.as_deref()),
            now: state.tick(),
        };
        output.begin(self.subscription);
        step::run(context, commands, host, level, state, scratch.get_or_insert_default(), output);
        if *self.is_hash_wanted.get_mut() || state.is_hashed() {
            state.update_hash(context.crew);
        }
        self.output.events()
    }

    /// Chooses the kinds of event that later steps report. All of them, at first.
    pub fn subscribe(&mut self, subscription: Subscription) {
        self.subscription = subscription;
    }

    /// The kinds of event that the next step reports.
    pub fn subscription(&self) -> Subscription {
        self.subscription
    }

    /// Lends threads to later steps, or takes them back. The results are the same either way.
    pub fn set_workers(&mut self, workers: Option<Arc<dyn Workers>>) {
        self.workers.0 = workers;
    }

    /// The threads that it has been lent.
    pub fn workers(&self) -> Option<Arc<dyn Workers>> {
        self.workers.0.clone()
    }

    /// The events of the last step. Empty after a clone or a load.
    pub fn events(&self) -> &[Event] {
        self.output.events()
    }

    /// The tick that the next step runs, which is the number of steps so far.
    pub fn tick(&self) -> Tick {
        self.state.tick()
    }

    /// The tick that the last step ran, which events and views are as of. 0 before the first.
    pub fn last_tick(&self) -> Tick {
        self.state.tick().saturating_sub(1)
    }

    /// Ticks in a second.
    pub fn tick_rate(&self) -> TickRate {
        self.rules.rate
    }

    /// The rules.
    pub fn rules(&self) -> &Rules {
        &self.rules.rules
    }

    /// The level as it is now.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The seed.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// How two factions stand to each other.
    pub fn relation(&self, a: FactionId, b: FactionId) -> Relation {
        self.rules.relation(a, b)
    }

    /// An actor, if there is one with this id.
    pub fn actor(&self, actor: ActorId) -> Option<ActorView<'_>> {
        let actors = &self.state.actors;
        actors.index(actor).map(|index| ActorView { world: self, index, body: actors.body(index) })
    }

    /// Every actor, in order of id.
    pub fn actors(&self) -> impl ExactSizeIterator<Item = ActorView<'_>> {
        let bodies = self.state.actors.bodies().iter().enumerate();
        bodies.map(|(index, body)| ActorView { world: self, index, body })
    }

    /// What an NPC knows. `None` if there is no such actor, or it has no profile.
    pub fn mind(&self, actor: ActorId) -> Option<MindView<'_>> {
        self.actor(actor)?.mind()
    }

    /// The noises that will still be sounding on the next tick, oldest first.
    pub fn noises(&self) -> impl ExactSizeIterator<Item = &Noise> {
        self.state.noises.iter().map(|live| &live.noise)
    }

    /// The objects that are out of place, and where.
    pub fn objects(&self) -> impl ExactSizeIterator<Item = (ObjectId, Vec3)> {
        self.state.objects.iter().map(|object| (object.id, object.at))
    }

    /// The level that an object out of place causes, if it was given one of its own.
    pub fn object_alert(&self, object: ObjectId) -> Option<Alert> {
        self.state.objects.find(object)?.alert
    }

    /// Who is carrying something, if anybody is.
    pub fn carrier_of(&self, load: Load) -> Option<ActorId> {
        self.state.loads.carrier_of(load)
    }

    /// The posts whose sentries have been struck down or removed: whose, and where.
    pub fn empty_posts(&self) -> impl ExactSizeIterator<Item = (ActorId, Vec3)> {
        self.state.empty_posts.iter().map(|post| (post.sentry, post.at))
    }

    /// Chooses whose [`verdicts`](World::verdicts) later steps write down.
    pub fn set_tracing(&mut self, tracing: Tracing) {
        self.tracing = tracing;
    }

    /// Why each traced NPC did or did not perceive each thing in the last step.
    pub fn verdicts(&self) -> &[Verdict] {
        &self.output.verdicts
    }

    /// A hash of the seed and all that has changed since the start, cheap enough for every tick. Peers
    /// in step have the same one, on every platform.
    ///
    /// The first call reads the whole world. From then on each step keeps the hash up to date, for good, and
    /// so do its snapshots. That costs by the actors that changed, and by the live noises and meters. So
    /// ask the world that steps, and not only its snapshots.
    pub fn hash(&self) -> u64 {
        self.is_hash_wanted.store(true, Relaxed);
        hash_words([self.seed, self.state.hash(), changes_hash(&self.level)])
    }

    /// Another such hash, which reads the whole world on every call. Use it now and then, as at the
    /// end of a test, and [`hash`](World::hash) on every tick.
    pub fn checksum(&self) -> u64 {
        hash_words([self.seed, self.state_checksum()])
    }

    /// A hash of the rules and the level's plan, for peers to compare before they start.
    pub fn setup_checksum(&self) -> u64 {
        hash_words([self.rules.checksum, self.level.plan_checksum()])
    }

    pub(crate) fn state_checksum(&self) -> u64 {
        let mut digest = Digest::default();
        self.state.write(&mut digest);
        hash_words([digest.finish(), checksum(self.level.changes())])
    }
}

/// Checks, slowly, that all which a world derives from its state agrees with that state.
///
/// # Errors
///
/// Says what is wrong, which is always a fault in Earwitness.
pub fn validate(world: &World) -> Result<(), &'static str> {
    world.state.validate(&world.rules)
}

/// Adds marks that mean nothing, until there is only `room` for more. For tests of that limit.
pub fn fill_ledger(world: &mut World, room: usize) {
    let ledger = &mut world.state.ledger;
    let count = (MAX_MARKS - ledger.marks().len() - room) as u64;
    let occasion = Occasion::Object(ObjectId::new(u64::MAX));
    ledger.merge(&mut (0..count).map(|id| Mark { occasion, actor: ActorId::new(id) }).collect());
}

/// Gives a world another seed, for all its draws from now on.
pub fn reseed(world: &mut World, seed: u64) {
    world.seed = seed;
}

impl Clone for World {
    /// A snapshot. It has no events, and is set as a new world is: no tracing, no workers, and every
    /// kind of event.
    fn clone(&self) -> Self {
        Self::holding(self.rules.clone(), self.level.clone(), self.seed, self.state.clone())
    }

    /// Becomes `source`, reusing its own memory: the way to save and restore each tick. It keeps its
    /// own tracing, workers and subscription.
    fn clone_from(&mut self, source: &Self) {
        self.rules.clone_from(&source.rules);
        self.level.clone_from(&source.level);
        self.seed = source.seed;
        self.state.clone_from(&source.state);
        self.output.clear();
    }
}

impl fmt::Debug for World {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("World")
            .field("tick", &self.tick())
            .field("actors", &self.actors().len())
            .field("noises", &self.noises().len())
            .finish_non_exhaustive()
    }
}
