//! A timeline into commands, one tick at a time.

mod agenda;
pub(crate) mod footing;
mod journey;
pub(crate) mod leg;
mod slips;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use earwitness::{ActorId, Command, Pose, Spawn, Tracing, Vec3, World};

use self::agenda::Agenda;
use self::journey::Journey;
use self::leg::heading;
use self::slips::Slips;
use crate::action::{Action, Entry, Look, Move, door_object};
use crate::source::Span;
use crate::{Problem, Scenario};

/// A scenario being played. A clone is a point to come back to.
#[derive(Clone, Debug)]
pub struct Run<'a> {
    scenario: &'a Scenario,
    world: World,
    commands: Vec<Command>,
    agenda: Agenda<'a>,
    /// The moves whose first step is on the next tick.
    starting: Vec<(&'a Move, Span)>,
    journeys: BTreeMap<ActorId, Journey<'a>>,
    /// Each actor's list of poses, and the numbers of those to come. The last stands for any beyond.
    listed_poses: BTreeMap<ActorId, (&'a [Pose], Range<usize>)>,
    looks: BTreeMap<ActorId, Look>,
    slips: Slips<'a>,
}

/// What a tick's entries have asked of actors' poses.
#[derive(Default)]
struct Poses {
    steps: BTreeMap<ActorId, Pose>,
    /// Where those who were spawned or teleported now are.
    placed: BTreeMap<ActorId, Vec3>,
    /// The next of each list, which says all that there is to say of its actor.
    listed: BTreeMap<ActorId, Pose>,
}

impl<'a> Run<'a> {
    pub(crate) fn new(scenario: &'a Scenario) -> Self {
        let mut world = scenario.world.clone();
        world.set_workers(scenario.world.workers());
        Self {
            scenario,
            world,
            commands: Vec::new(),
            agenda: Agenda::new(&scenario.script.timeline, scenario.first_tick()),
            starting: Vec::new(),
            journeys: BTreeMap::new(),
            listed_poses: BTreeMap::new(),
            looks: BTreeMap::new(),
            slips: Slips::new(scenario),
        }
    }

    /// What is being played.
    pub fn scenario(&self) -> &'a Scenario {
        self.scenario
    }

    /// The world, with the events and verdicts of the last tick.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// The commands of the last tick.
    pub fn commands(&self) -> &[Command] {
        &self.commands
    }

    /// See [`World::set_tracing`].
    pub fn set_tracing(&mut self, tracing: Tracing) {
        self.world.set_tracing(tracing);
    }

    /// Whether the last tick has run.
    pub fn is_over(&self) -> bool {
        self.world.tick() > self.scenario.last_tick()
    }

    /// Runs the next tick. False, with nothing done, once the run is over.
    pub fn step(&mut self) -> bool {
        self.step_adding(&[])
    }

    /// The same, with more commands after the timeline's.
    pub fn step_adding(&mut self, more: &[Command]) -> bool {
        if self.is_over() {
            return false;
        }
        self.gather();
        self.commands.extend_from_slice(more);
        self.world.step(&self.commands);
        self.agenda.observe(&self.world);
        if self.is_over() {
            self.slips.note_what_never_happened(&self.agenda);
        }
        true
    }

    /// What the timeline has done so far that is probably a slip, such as a move through a wall.
    pub fn warnings(&self) -> Vec<Problem> {
        self.slips.warnings()
    }

    fn gather(&mut self) {
        self.commands.clear();
        let mut poses = Poses::default();
        self.travel(&mut poses);
        // A walk that ends by shutting a door has used this tick up.
        let at_doors: Vec<_> = self.commands.iter().filter_map(Command::actor).collect();
        poses.listed = self.take_listed_poses();
        let now = self.world.tick();
        if now == self.scenario.first_tick() {
            self.scenario.tuning.spawns().iter().for_each(|spawn| self.give(spawn, &mut poses));
        }
        let is_moving = |actor| self.journeys.contains_key(&actor) || at_doors.contains(&actor);
        let due = self.agenda.take_due(now, self.world.tick_rate(), is_moving);
        // Commands go first, so that a turn is made from the right place whatever the file's order.
        due.iter().for_each(|entry| self.give_commands(entry, &mut poses));
        due.iter().for_each(|entry| self.direct(entry, &mut poses));
        for entry in &due {
            if let Action::Takedown { target, .. } = entry.action {
                self.halt(target);
            }
        }
        poses.steps.into_values().for_each(|pose| self.give_pose(pose));
        self.commands.extend(poses.listed.into_values().map(Command::from));
    }

    /// Starts the moves that are due, and takes a step of each.
    fn travel(&mut self, poses: &mut Poses) {
        let mut started = BTreeSet::new();
        for (order, span) in std::mem::take(&mut self.starting) {
            if !started.insert(order.actor) {
                let problem = "is given two moves at once, and makes only the last";
                self.slips.note(span, order.actor, problem, &self.world);
            }
            self.journeys.insert(order.actor, Journey::new(order, span));
        }
        let mut journeys = std::mem::take(&mut self.journeys);
        journeys.retain(|&actor, journey| {
            let stride = journey.step(&self.world);
            if let Some(problem) = &stride.warning {
                self.slips.note(journey.span, actor, problem, &self.world);
            }
            if let Some(pose) = stride.pose.as_ref().filter(|_| journey.is_straight()) {
                self.slips.check_step(journey.span, pose, &self.world);
            }
            stride.commands.iter().for_each(|command| self.give(command, poses));
            poses.steps.extend(stride.pose.map(|pose| (actor, pose)));
            !journey.is_over()
        });
        self.journeys = journeys;
    }

    fn take_listed_poses(&mut self) -> BTreeMap<ActorId, Pose> {
        self.listed_poses.retain(|_, (_, numbers)| numbers.start < numbers.end);
        let next = self.listed_poses.iter_mut().filter_map(|(&actor, (poses, numbers))| {
            Some((actor, poses[numbers.next()?.min(poses.len() - 1)]))
        });
        next.collect()
    }

    fn give_commands(&mut self, entry: &'a Entry, poses: &mut Poses) {
        entry.action.commands().iter().for_each(|command| self.give(command, poses));
        match &entry.action {
            Action::Stored(command) => self.commands.push(command.clone()),
            Action::Poses(listed, held) => {
                let first = listed[0];
                self.cut_off(first.actor, poses);
                self.listed_poses.insert(first.actor, (listed, 1..listed.len() + *held as usize));
                self.commands.push(first.into());
            }
            &Action::Takedown { target, mark, .. } => {
                self.cut_off(target, poses);
                let place = self.world.actor(target).map(|target| target.position());
                self.commands.extend(mark.zip(place).map(|(it, at)| Command::out_of_place(it, at)));
            }
            _ => {}
        }
    }

    /// Does what an entry asks of an actor's poses.
    fn direct(&mut self, entry: &'a Entry, poses: &mut Poses) {
        match entry.action {
            Action::Move(ref order) => {
                self.listed_poses.remove(&order.actor);
                self.starting.push((order, entry.span));
            }
            Action::Halt(actor) => self.halt(actor),
            Action::Face { actor, facing } => self.turn(actor, poses, |_| Some(facing)),
            Action::LookAt { actor, point } => self.turn(actor, poses, |at| heading(at, point)),
            Action::Appearance { actor, look } => {
                self.looks.insert(actor, look);
                self.pose_of(actor, poses);
            }
            Action::Commands(_)
            | Action::Stored(_)
            | Action::Poses(..)
            | Action::Takedown { .. } => {}
        }
    }

    fn halt(&mut self, actor: ActorId) {
        self.starting.retain(|(order, _)| order.actor != actor);
        self.journeys.remove(&actor);
        self.listed_poses.remove(&actor);
        self.agenda.drop_steps(actor);
    }

    fn give(&mut self, command: &Command, poses: &mut Poses) {
        match *command {
            Command::Teleport { actor, to, .. } => {
                self.cut_off(actor, poses);
                poses.placed.insert(actor, to);
            }
            Command::Hide { actor, place: Some(place), .. } => {
                self.cut_off(actor, poses);
                poses
                    .placed
                    .extend(self.world.level().hiding_place(place).map(|it| (actor, it.at)));
            }
            Command::Spawn(Spawn { actor, at, .. }) => {
                poses.placed.entry(actor).or_insert(at);
            }
            Command::Remove { actor, .. } => {
                self.journeys.remove(&actor);
                self.listed_poses.remove(&actor);
                self.looks.remove(&actor);
                poses.steps.remove(&actor);
                poses.listed.remove(&actor);
            }
            Command::SetDoor { door, open: false, .. }
            | Command::UseDoor { door, open: false, .. } => {
                let marks = self.world.objects().filter(|object| object.0 == door_object(door));
                self.commands.extend(marks.map(|object| Command::in_place(object.0)));
            }
            _ => {}
        }
        self.commands.push(command.clone());
    }

    /// Ends an actor's move. One that ends on this tick is finished first.
    fn cut_off(&mut self, actor: ActorId, poses: &mut Poses) {
        self.listed_poses.remove(&actor);
        poses.listed.remove(&actor);
        let is_cut_off = self.journeys.remove(&actor).is_some();
        if let Some(last_step) = poses.steps.remove(&actor).filter(|_| !is_cut_off) {
            self.give_pose(last_step);
        }
    }

    fn give_pose(&mut self, mut pose: Pose) {
        let look = self.looks.get(&pose.actor).copied().unwrap_or_default();
        pose.light = look.light;
        pose.concealment = look.concealment;
        pose.surface = look.surface;
        self.commands.push(pose.into());
    }

    /// An actor's pose for this tick: a step of its move, or else standing where it is.
    fn pose_of<'p>(&self, actor: ActorId, poses: &'p mut Poses) -> &'p mut Pose {
        let present = || self.world.actor(actor).map(|actor| actor.position());
        let at = poses.placed.get(&actor).copied().or_else(present).unwrap_or_default();
        poses.steps.entry(actor).or_insert(Pose::new(actor, at))
    }

    /// Turns an actor, for the rest of any move that it is making.
    fn turn(&mut self, actor: ActorId, poses: &mut Poses, facing: impl Fn(Vec3) -> Option<Vec3>) {
        let pose = self.pose_of(actor, poses);
        pose.facing = facing(pose.at).or(pose.facing);
        if let Some(journey) = self.journeys.get_mut(&actor) {
            journey.facing = pose.facing;
        }
    }
}
