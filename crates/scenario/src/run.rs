//! A timeline into commands, one tick at a time.

use std::collections::{BTreeMap, BTreeSet};

use earwitness::{ActorId, Command, Pose, Scalar, Spawn, Tick, TickRate, Tracing, Vec3, World};
use earwitness_text::{brief, brief_point, quote};

use crate::action::{Action, Look, Move, Pace, door_object};
use crate::read::{MAX_WARNINGS, obstruction};
use crate::source::{Fault, Span};
use crate::{Problem, Scenario};

/// A scenario being played. A clone is a point to come back to.
#[derive(Clone, Debug)]
pub struct Run<'a> {
    scenario: &'a Scenario,
    world: World,
    commands: Vec<Command>,
    /// How much of the schedule is done.
    next: usize,
    /// The moves whose first step is on the next tick.
    starting: Vec<(Move, Span)>,
    walks: BTreeMap<ActorId, Walk>,
    looks: BTreeMap<ActorId, Look>,
    /// What each entry did wrong, the first time.
    warnings: BTreeMap<Span, String>,
}

/// A move under way.
#[derive(Clone, Debug)]
struct Walk {
    order: Move,
    span: Span,
    from: Vec3,
    steps: Tick,
}

impl Walk {
    /// The next place, worked out from the start so that rounding never adds up.
    fn advance(&mut self, rate: TickRate) -> Vec3 {
        self.steps += 1;
        let from = self.from;
        let to = self.order.to;
        let (done, whole) = match self.order.pace {
            Pace::Ticks(ticks) => (i128::from(self.steps), i128::from(ticks)),
            Pace::Speed(speed) => {
                let walked = i128::from(speed.to_bits()) * i128::from(self.steps)
                    / i128::from(rate.per_second());
                let length = from.distance(to);
                let is_there =
                    length.is_within(Scalar::from_bits(walked.try_into().unwrap_or(i64::MAX)));
                if is_there { (1, 1) } else { (walked, i128::from(length.to_bits())) }
            }
        };
        let part = |from: Scalar, to: Scalar| {
            from + Scalar::from_bits((i128::from((to - from).to_bits()) * done / whole) as i64)
        };
        Vec3::new(part(from.x, to.x), part(from.y, to.y), part(from.z, to.z))
    }

    fn pose(&mut self, rate: TickRate) -> Pose {
        let mut pose = Pose::new(self.order.actor, self.advance(rate));
        let heading = heading(self.from, self.order.to).filter(|_| !self.order.is_carried);
        pose.facing = self.order.facing.or(heading);
        pose.on_ground = self.order.on_ground;
        pose.speed = self.order.is_carried.then_some(Scalar::ZERO);
        pose
    }
}

/// The level direction from one point to another, if there is one. It is left for the world to
/// normalise, so that a game in any language can give the same bits.
fn heading(from: Vec3, to: Vec3) -> Option<Vec3> {
    let way = (to - from).flat();
    (way != Vec3::ZERO).then(|| if way.is_in_bounds() { way } else { way * Scalar::HALF })
}

/// What a tick's entries have asked of actors' poses.
#[derive(Default)]
struct Poses {
    steps: BTreeMap<ActorId, Pose>,
    /// Where those who were spawned or teleported now are.
    placed: BTreeMap<ActorId, Vec3>,
}

impl<'a> Run<'a> {
    pub(crate) fn new(scenario: &'a Scenario) -> Self {
        Self {
            scenario,
            world: scenario.world.clone(),
            commands: Vec::new(),
            next: 0,
            starting: Vec::new(),
            walks: BTreeMap::new(),
            looks: BTreeMap::new(),
            warnings: BTreeMap::new(),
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
        true
    }

    /// What the timeline has done so far that is probably a slip, such as a move through a wall.
    pub fn warnings(&self) -> Vec<Problem> {
        let faults = self
            .warnings
            .iter()
            .take(MAX_WARNINGS)
            .map(|(&span, message)| Fault::new(span, message));
        faults.map(|fault| self.scenario.document.problem(fault)).collect()
    }

    fn gather(&mut self) {
        self.commands.clear();
        let mut poses = Poses::default();
        self.walk(&mut poses);
        let now = self.world.tick();
        let timeline = &self.scenario.script.timeline;
        if now == 0 {
            self.scenario.tuning.spawns().iter().for_each(|spawn| self.give(spawn, &mut poses));
        }
        let rest = &timeline.schedule[self.next..];
        let due = &rest[..rest.iter().take_while(|moment| moment.0 == now).count()];
        self.next += due.len();
        let entries = due.iter().map(|moment| &timeline.entries[moment.1]);
        // Commands go first, so that a turn is made from the right place whatever the file's order.
        for entry in entries.clone() {
            if let Action::Commands(commands) = &entry.action {
                commands.iter().for_each(|command| self.give(command, &mut poses));
            }
        }
        for entry in entries {
            match entry.action {
                Action::Commands(_) => {}
                Action::Move(order) => self.starting.push((order, entry.span)),
                Action::Face { actor, facing } => self.turn(actor, &mut poses, |_| Some(facing)),
                Action::LookAt { actor, point } => {
                    self.turn(actor, &mut poses, |at| heading(at, point))
                }
                Action::Appearance { actor, look } => {
                    self.looks.insert(actor, look);
                    self.pose_of(actor, &mut poses);
                }
            }
        }
        poses.steps.into_values().for_each(|pose| self.give_pose(pose));
    }

    /// Starts the moves that are due, and takes a step of each.
    fn walk(&mut self, poses: &mut Poses) {
        let mut started = BTreeSet::new();
        for (order, span) in std::mem::take(&mut self.starting) {
            if !started.insert(order.actor) {
                self.warn(span, order.actor, "is given two moves at once, and makes only the last");
            }
            // The world refuses the one step of an actor who is not there.
            let from = self.world.actor(order.actor).map_or(order.to, |actor| actor.position());
            self.walks.insert(order.actor, Walk { order, span, from, steps: 0 });
        }
        let rate = self.world.tick_rate();
        let mut walks = std::mem::take(&mut self.walks);
        walks.retain(|&actor, walk| {
            let pose = walk.pose(rate);
            self.watch_step(walk.span, &pose);
            poses.steps.insert(actor, pose);
            pose.at != walk.order.to
        });
        self.walks = walks;
    }

    fn watch_step(&mut self, span: Span, pose: &Pose) {
        let (level, Some(actor)) = (self.world.level(), self.world.actor(pose.actor)) else {
            return;
        };
        if !level.has_map() || self.warnings.contains_key(&span) {
            return;
        }
        let is_level = actor.position().y == pose.at.y && pose.at.y <= level.plan().origin.y;
        let is_leap = is_level && !level.is_unobstructed(actor.position(), pose.at);
        let leap = || is_leap.then(|| format!("a wall near {}", brief_point(pose.at)));
        if let Some(place) = obstruction(level, pose.at).or_else(leap) {
            self.warn(span, pose.actor, &format!("moves through {place}"));
        }
    }

    fn warn(&mut self, span: Span, actor: ActorId, problem: &str) {
        let time = brief(self.world.tick_rate().seconds(self.world.tick()));
        let name = quote(&self.scenario.names().of(actor));
        self.warnings.entry(span).or_insert_with(|| format!("at {time} s, {name} {problem}"));
    }

    fn give(&mut self, command: &Command, poses: &mut Poses) {
        match *command {
            Command::Teleport { actor, to, .. } => {
                // A move that ends on this tick is finished first. Any other is cut off.
                let is_cut_off = self.walks.remove(&actor).is_some();
                if let Some(last_step) = poses.steps.remove(&actor).filter(|_| !is_cut_off) {
                    self.give_pose(last_step);
                }
                poses.placed.insert(actor, to);
            }
            Command::Spawn(Spawn { actor, at, .. }) => {
                poses.placed.entry(actor).or_insert(at);
            }
            Command::Remove { actor, .. } => {
                self.walks.remove(&actor);
                self.looks.remove(&actor);
                poses.steps.remove(&actor);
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
        if let Some(walk) = self.walks.get_mut(&actor) {
            walk.order.facing = pose.facing;
        }
    }
}
