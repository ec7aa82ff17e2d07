//! A world that has started: one tick of it, and keeping its rules up with its nodes.

use std::collections::BTreeSet;
use std::sync::Arc;

use earwitness::feedback::Previewer;
use earwitness::{Command, CommandKind, Event, Noise, Replica, Tracing};
use earwitness_adapter::Game;
use earwitness_adapter::dynamic::{self, Vocabulary};
use earwitness_rayon::RayonWorkers;
use earwitness_scenario::Tuning;
use godot::prelude::*;

use super::notices::Notice;
use super::replay::ReplayFile;
use super::{Request, Roster};
use crate::description::WorldOptions;
use crate::registry;
use crate::setup::{Addition, Setup};
use crate::space::Units;

pub(crate) struct Running {
    pub(crate) game: Game,
    pub(crate) vocabulary: Vocabulary,
    pub(crate) roster: Roster,
    pub(crate) previewer: Previewer,
    pub(crate) tuning: Tuning,
    /// What the server says, once this world has been given a broadcast.
    pub(crate) replica: Option<Replica>,
    /// For the debug drawing, since most noises last one tick.
    pub(crate) recent_noises: Vec<Noise>,
    pub(crate) replay: ReplayFile,
    pub(crate) options: WorldOptions,
    pub(super) node: InstanceId,
    pub(super) requests: Vec<Request>,
    pub(super) notices: Vec<Notice>,
    pub(super) setup: Setup,
    /// The registry's, when the roster last caught up.
    revision: u64,
    is_settled: bool,
}

impl Running {
    pub(super) fn start(world: &Gd<Node>, options: &WorldOptions) -> Result<Self, String> {
        let mut roster = Roster::default();
        roster.refresh(world);
        let mut setup = Setup::of(world, options, &roster);
        let tuning = setup.build(world, options)?;
        tuning.warnings.iter().for_each(|warning| godot_warn!("Earwitness: {warning}"));
        roster.take_file_ids(
            tuning.actors.iter().map(|actor| (actor.name.clone(), actor.spawn.actor)).collect(),
        );
        let game = Game::from_tuning(&tuning, tuning.seed).map_err(|why| why.to_string())?;
        let mut vocabulary = Vocabulary::of(game.world());
        vocabulary.learn_tuning(&tuning);
        let mut running = Self {
            vocabulary,
            game,
            roster,
            previewer: Previewer::default(),
            tuning,
            replica: None,
            recent_noises: Vec::new(),
            replay: ReplayFile::default(),
            options: options.clone(),
            node: world.instance_id(),
            requests: Vec::new(),
            notices: Vec::new(),
            setup,
            revision: registry::revision(),
            is_settled: false,
        };
        running.lend_threads();
        running.name_actors();
        Ok(running)
    }

    pub(crate) fn units(&self) -> Units {
        self.options.units
    }

    /// Takes in whatever nodes, resources and options are new.
    pub(super) fn refresh(&mut self, world: &Gd<Node>, mut options: WorldOptions) {
        // Every point in the world would move.
        options.units = self.options.units;
        if self.revision == registry::revision() && options == self.options {
            return;
        }
        if std::mem::replace(&mut self.revision, registry::revision()) != self.revision {
            self.roster.refresh(world);
            self.name_actors();
        }
        let old = std::mem::replace(&mut self.options, options);
        if old.threads != self.options.threads {
            self.lend_threads();
        }
        if !self.options.record_replay {
            self.replay.stop();
        }
        self.grow(world);
    }

    /// A question may have started the world while a script was still making the scene. So that is
    /// read again before the first tick.
    pub(super) fn settle(&mut self, world: &Gd<Node>, was_started_early: bool) {
        let is_first =
            !std::mem::replace(&mut self.is_settled, true) && self.game.world().tick() == 0;
        if is_first
            && was_started_early
            && let Err(why) = self.rebuild(world)
        {
            godot_error!(
                "Earwitness: {} keeps the level that it started with, since {why}",
                world.get_path()
            );
        }
    }

    /// Takes in new resources and fixtures. One that cannot be must not keep out the rest.
    fn grow(&mut self, world: &Gd<Node>) {
        let additions = self.setup.entries.additions(world, &self.options, &self.roster);
        if additions.len() > 1 && self.try_with(&additions, world).is_ok() {
            return;
        }
        for addition in additions {
            if let Err(why) = self.try_with(std::slice::from_ref(&addition), world) {
                godot_error!(
                    "Earwitness: {} leaves out something new, since {why}",
                    world.get_path()
                );
                self.setup.entries.refuse(addition);
            }
        }
    }

    /// Reads the tuning and the scene again. Minds carry on.
    pub(crate) fn rebuild(&mut self, world: &Gd<Node>) -> Result<(), String> {
        self.roster.refresh(world);
        let before = self.setup.entries.clone();
        self.setup.forget_scene(&self.roster);
        let additions = self.setup.entries.additions(world, &self.options, &self.roster);
        self.try_with(&additions, world).inspect_err(|_| self.setup.entries = before)
    }

    fn try_with(&mut self, additions: &[Addition], world: &Gd<Node>) -> Result<(), String> {
        let before = self.setup.entries.clone();
        self.setup.entries.add(additions, &self.roster);
        self.retune(world).inspect_err(|_| self.setup.entries = before)
    }

    fn retune(&mut self, world: &Gd<Node>) -> Result<(), String> {
        let tuning = self.setup.build(world, &self.options)?;
        let retuned = tuning.world().map_err(|why| why.to_string())?;
        if self.game.world().tick() == 0 {
            self.game = Game::new(self.game.set_up_alike(retuned), self.game.names().clone());
        } else {
            let advice = "the game in play cannot be carried over to it, so call `restart`";
            self.game.retune(retuned).map_err(|why| format!("{advice} ({why})"))?;
        }
        self.tuning = tuning;
        self.vocabulary.learn(self.game.world());
        self.vocabulary.learn_tuning(&self.tuning);
        self.replay.cut();
        // One that lacked a profile or a patrol may have it now.
        self.roster
            .links_mut()
            .filter_map(|link| link.actor.as_mut())
            .for_each(|actor| actor.is_edited = true);
        Ok(())
    }

    fn name_actors(&mut self) {
        for link in self.roster.links() {
            if let Some(actor) =
                link.actor.as_ref().filter(|it| self.game.names().of(it.id) != link.name)
            {
                self.game.name_actor(actor.id, &link.name);
            }
        }
    }

    fn lend_threads(&mut self) {
        let count = self.options.threads as usize;
        match (count > 1).then(|| RayonWorkers::new(count)).transpose() {
            Ok(pool) => self.game.set_workers(pool.map(|pool| Arc::new(pool) as _)),
            Err(why) => godot_error!("Earwitness: there are not {count} threads to be had: {why}"),
        }
    }

    pub(crate) fn command(
        &mut self,
        name: &str,
        arguments: &VarDictionary,
    ) -> Result<Command, String> {
        let arguments =
            self.arguments(arguments).map_err(|why| format!("in the command `{name}`, {why}"))?;
        dynamic::command(name, &arguments, &self.game, &mut self.vocabulary)
            .map_err(|why| why.to_string())
    }

    /// Runs one tick. The game's bodies are taken to be this `share` of the way through their last move.
    pub(crate) fn step(&mut self, world: &Gd<Node>, share: f32) {
        if self.options.record_replay && !self.replay.is_open() {
            let title = world.get_parent().unwrap_or_else(|| world.clone()).get_name().to_string();
            self.replay.start(&mut self.game, &self.options.replay_path, &title);
        }
        let is_paused = !world.can_process() || world.get_tree().is_paused();
        let mut commands =
            if self.game.world().tick() == 0 { self.tuning.spawns() } else { Vec::new() };
        self.roster.links_mut().for_each(super::Link::update);
        let departed = self.roster.take_departed();
        self.gather_actors(&departed, is_paused, share, &mut commands);
        self.gather_fixtures(&departed, &mut commands);
        let mut commanded = BTreeSet::new();
        let mut removed = BTreeSet::new();
        for Request { command, arguments } in std::mem::take(&mut self.requests) {
            // As when the blow that it tells of has freed the node.
            if ["actor", "target"]
                .iter()
                .filter_map(|key| arguments.get(*key))
                .any(|it| self.has_left(&it))
            {
                continue;
            }
            match self.command(&command, &arguments) {
                Ok(command) => {
                    commanded.extend(command.actor());
                    removed
                        .extend(command.actor().filter(|_| command.kind() == CommandKind::Remove));
                    commands.push(command);
                }
                Err(why) => godot_error!("Earwitness: {why}"),
            }
        }

        self.game.explain(self.tracing());
        self.game.extend(commands);
        self.game.step(None);
        self.replay.record(&mut self.game);

        self.follow_actors(&commanded, &removed);
        self.note_noises();
        self.announce_step();
        // A name lasts until its actor's last event has been told. A rollback may want it later still.
        if !self.replay.may_roll_back {
            let gone = departed.iter().filter_map(|link| link.actor.as_ref());
            gone.filter(|it| self.roster.link_of(it.id).is_none())
                .for_each(|it| self.game.forget_name(it.id));
        }
    }

    fn tracing(&self) -> Tracing {
        let is_explained =
            |link: &&super::Link| link.description.npc().is_some_and(|npc| npc.is_explained);
        let mut explained =
            self.roster.links().filter(is_explained).filter_map(|link| link.actor.as_ref());
        match (explained.next(), explained.next()) {
            (None, _) => Tracing::Off,
            (Some(only), None) => Tracing::Only(only.id),
            _ => Tracing::All,
        }
    }

    fn note_noises(&mut self) {
        let world = self.game.world();
        let kept_ticks = self.options.ring_seconds * f64::from(world.tick_rate().per_second());
        self.recent_noises.retain(|noise| {
            world.last_tick().checked_sub(noise.tick).is_some_and(|age| f64::from(age) < kept_ticks)
        });
        for event in world.events().iter().filter(|_| self.options.debug_draw) {
            if let Event::Noise { noise, .. } = event {
                self.recent_noises.push(*noise);
            }
        }
    }
}
