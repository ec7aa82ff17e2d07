//! A world, with the commands that wait for its next step and the names of its actors.

use std::sync::Arc;

use earwitness::explain::Wording;
use earwitness::{
    ActorId, Command, Geometry, InvalidSetting, LoadError, Names, Scalar, Subscription, Tracing,
    Workers, World,
};
use earwitness_scenario::{EventLine, Glossary, Tuning};

use crate::continuity::Continuity;
use crate::reasons::RecentReasons;

/// A snapshot or a save was asked for between a command and its step. Neither has a place for
/// commands, which would be lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the world has commands waiting: copy or save it after the step")]
#[non_exhaustive]
pub struct CommandsWaiting;

/// A world, with the commands that wait for its next step and the names of its actors.
#[derive(Debug)]
pub struct Game {
    world: World,
    /// Shared with snapshots and recordings, so that they can tell at a glance that none is new.
    names: Arc<Names>,
    queued: Vec<Command>,
    last_commands: Vec<Command>,
    pub(crate) continuity: Continuity,
    /// `None` while nobody is being explained.
    reasons: Option<Box<RecentReasons>>,
}

impl Game {
    /// A game in this world, with no commands waiting.
    pub fn new(world: World, names: Names) -> Self {
        Self::with_shared_names(world, Arc::new(names))
    }

    /// An empty world before tick 0, which knows the names of the tuning's actors. To bring those
    /// in, queue [`Tuning::spawns`].
    ///
    /// # Errors
    ///
    /// If the tuning's rules were made invalid after it was loaded.
    pub fn from_tuning(tuning: &Tuning, seed: u64) -> Result<Self, InvalidSetting> {
        let world = World::new(tuning.rules.clone(), tuning.level.clone(), seed)?;
        Ok(Self::new(world, tuning.names()))
    }

    fn with_shared_names(world: World, names: Arc<Names>) -> Self {
        Self {
            world,
            names,
            queued: Vec::new(),
            last_commands: Vec::new(),
            continuity: Continuity::default(),
            reasons: None,
        }
    }

    /// The world as of the last step.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// See [`World::subscribe`]. It holds through restores, loads and retuning.
    pub fn subscribe(&mut self, subscription: Subscription) {
        self.world.subscribe(subscription);
    }

    /// See [`World::set_workers`]. They stay through restores, loads and retuning.
    pub fn set_workers(&mut self, workers: Option<Arc<dyn Workers>>) {
        self.world.set_workers(workers);
    }

    /// What event lines and replays call the actors.
    pub fn names(&self) -> &Names {
        &self.names
    }

    pub(crate) fn shared_names(&self) -> &Arc<Names> {
        &self.names
    }

    /// Names an actor, who need not be in the world yet.
    pub fn name_actor(&mut self, actor: ActorId, name: &str) {
        Arc::make_mut(&mut self.names).insert(actor, name);
    }

    /// Forgets an actor's name. Removing the actor does not, since a rollback may bring it back.
    pub fn forget_name(&mut self, actor: ActorId) {
        Arc::make_mut(&mut self.names).remove(actor);
    }

    /// Gives a command to the next step. [`Extend`] gives several.
    pub fn queue(&mut self, command: impl Into<Command>) {
        self.queued.push(command.into());
    }

    /// The world and the waiting commands, for a binding that reads one while it adds to the other.
    pub fn world_and_queue(&mut self) -> (&World, &mut Vec<Command>) {
        (&self.world, &mut self.queued)
    }

    /// Runs one tick with the waiting commands. The host's `geometry`, if there is one, answers for
    /// distances and sight lines in place of the level.
    pub fn step(&mut self, geometry: Option<&mut dyn Geometry>) {
        self.continuity.note_step_from(&self.world);
        self.run_tick(self.tracing(), geometry);
        if let Some(reasons) = &mut self.reasons {
            reasons.observe(&self.world);
        }
    }

    /// Becomes what `source` would be after a step with the commands that wait here. That step is
    /// traced, for [`Preview::of`](earwitness::feedback::Preview::of). Those that wait in `source`
    /// play no part.
    pub fn preview(&mut self, source: &Self, geometry: Option<&mut dyn Geometry>) {
        self.world.clone_from(&source.world);
        self.names = source.names.clone();
        self.run_tick(Tracing::All, geometry);
        self.note_jump();
    }

    fn run_tick(&mut self, tracing: Tracing, geometry: Option<&mut dyn Geometry>) {
        self.world.set_tracing(tracing);
        std::mem::swap(&mut self.last_commands, &mut self.queued);
        self.queued.clear();
        match geometry {
            Some(geometry) => self.world.step_with(&self.last_commands, geometry),
            None => self.world.step(&self.last_commands),
        };
    }

    /// Chooses whose reasons later steps write down, for [`explanation`](Self::explanation). It is
    /// slow, and changes no result.
    pub fn explain(&mut self, tracing: Tracing) {
        if tracing != self.tracing() {
            self.reasons = (tracing != Tracing::Off).then(|| Box::new(RecentReasons::new(tracing)));
        }
    }

    fn tracing(&self) -> Tracing {
        self.reasons.as_ref().map_or(Tracing::Off, |reasons| reasons.tracing)
    }

    /// Why an NPC did or did not perceive each thing in the last `seconds`, in English. It goes back
    /// no further than the last restore or load, or some thousands of reasons. `None` if the NPC is
    /// not [being explained](Self::explain).
    pub fn explanation(&self, actor: ActorId, seconds: Scalar) -> Option<String> {
        let is_traced = self.tracing() == Tracing::All || self.tracing() == Tracing::Only(actor);
        let reasons = self.reasons.as_ref().filter(|_| is_traced)?;
        let rate = self.world.tick_rate();
        let now = self.world.last_tick();
        let recent = reasons.iter().filter(|reason| {
            reason.actor == actor && rate.seconds(now.saturating_sub(reason.last)) <= seconds
        });
        let wording = Wording::new(&self.world, &self.names);
        Some(recent.map(|reason| wording.timed(reason) + "\n").collect())
    }

    pub(crate) fn last_commands(&self) -> &[Command] {
        &self.last_commands
    }

    /// The events of the last step as text, for a log: the lines of `earwitness run --json`.
    pub fn event_lines(&self) -> String {
        let glossary = Glossary::new(&self.world, &self.names);
        EventLine::all(&self.world).map(|line| glossary.json(&line) + "\n").collect()
    }

    /// A second game in the same state, with the same names and no events.
    ///
    /// # Errors
    ///
    /// If commands are waiting.
    pub fn snapshot(&self) -> Result<Self, CommandsWaiting> {
        Ok(Self::with_shared_names(self.world_at_rest()?.clone(), self.names.clone()))
    }

    /// Takes on the state of `source`, reusing its own memory: the way to save and restore each
    /// tick. It drops its events and waiting commands, and keeps its names.
    ///
    /// # Errors
    ///
    /// If commands are waiting in `source`. Nothing changes.
    pub fn restore(&mut self, source: &Self) -> Result<(), CommandsWaiting> {
        self.world.clone_from(source.world_at_rest()?);
        self.leave_old_state();
        Ok(())
    }

    /// A saved game, as from [`World::save`].
    ///
    /// # Errors
    ///
    /// If commands are waiting.
    pub fn save(&self) -> Result<Vec<u8>, CommandsWaiting> {
        Ok(self.world_at_rest()?.save())
    }

    /// Loads a game that was saved with the same rules and level, and drops the waiting commands.
    ///
    /// # Errors
    ///
    /// If [`World::load`] refuses it. Nothing changes.
    pub fn load(&mut self, saved: &[u8]) -> Result<(), LoadError> {
        self.world.load(saved)?;
        self.leave_old_state();
        Ok(())
    }

    /// The same for a game that was saved before a balance patch.
    ///
    /// # Errors
    ///
    /// If [`World::load_retuned`] refuses it. Nothing changes.
    pub fn load_retuned(&mut self, saved: &[u8]) -> Result<(), LoadError> {
        self.world.load_retuned(saved)?;
        self.leave_old_state();
        Ok(())
    }

    /// Carries the game over to an empty world with other rules or a retouched level. It is the same
    /// game, so the waiting commands stay. A replay holds one set of rules: record afresh.
    ///
    /// # Errors
    ///
    /// If [`World::load_retuned`] refuses the game as it stands. Nothing changes.
    pub fn retune(&mut self, mut retuned: World) -> Result<(), LoadError> {
        retuned.load_retuned(&self.world.save())?;
        self.world = self.set_up_alike(retuned);
        self.note_jump();
        Ok(())
    }

    /// Another world, with this game's subscription and workers.
    pub fn set_up_alike(&self, mut world: World) -> World {
        world.subscribe(self.world.subscription());
        world.set_workers(self.world.workers());
        world
    }

    fn world_at_rest(&self) -> Result<&World, CommandsWaiting> {
        if self.queued.is_empty() { Ok(&self.world) } else { Err(CommandsWaiting) }
    }

    /// Commands that were meant for the old state go with it.
    fn leave_old_state(&mut self) {
        self.queued.clear();
        self.note_jump();
    }

    fn note_jump(&mut self) {
        self.continuity.note_jump();
        if let Some(reasons) = &mut self.reasons {
            **reasons = RecentReasons::new(reasons.tracing);
        }
    }
}

impl Extend<Command> for Game {
    fn extend<Commands: IntoIterator<Item = Command>>(&mut self, commands: Commands) {
        self.queued.extend(commands);
    }
}
