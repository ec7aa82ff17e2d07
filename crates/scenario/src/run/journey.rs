//! A move or a walk that is under way.

use std::collections::VecDeque;

use earwitness::internal::Nav;
use earwitness::{ActorView, Command, DoorId, Emit, Pose, Scalar, Tick, Vec3, World};
use earwitness_text::brief_point;

use super::footing::Footing;
use super::leg::{Leg, heading};
use crate::action::{Goal, Move, Pace, Walking};
use crate::itinerary::{Itinerary, Stage};
use crate::source::Span;

/// Seconds between plans, while there is no way or the goal is moving.
const PLAN_GAP: Scalar = Scalar::ratio(1, 4);
/// Metres a second above which a walk gives up arriving in time, unless its usual speed is higher.
const FASTEST_WALK: Scalar = Scalar::from_int(20);
/// Metres that an actor can go from where it was before whoever follows it plans again.
const STALE_GOAL: Scalar = Scalar::HALF;

#[derive(Clone, Debug)]
pub(super) struct Journey<'a> {
    order: &'a Move,
    pub(super) span: Span,
    pub(super) facing: Option<Vec3>,
    /// Those that it has yet to reach.
    goals: &'a [Goal],
    /// Where it began.
    start: Option<Vec3>,
    ticks_taken: Tick,
    /// Each with its pace.
    stages: VecDeque<(Stage, Pace)>,
    /// Where the first of those began, and the ticks spent on it.
    progress: Option<(Vec3, Tick)>,
    footing: Footing,
    plan: Option<Plan>,
    /// The doors that it has opened, and will shut.
    opened: Vec<DoorId>,
}

/// What the stages were planned for.
#[derive(Clone, Copy, Debug)]
struct Plan {
    tick: Tick,
    level_version: u64,
    goal: Vec3,
}

/// What a journey does on one tick.
#[derive(Default)]
pub(super) struct Stride {
    pub(super) pose: Option<Pose>,
    pub(super) commands: Vec<Command>,
    /// What is probably a slip, to follow the actor's name.
    pub(super) warning: Option<String>,
}

impl<'a> Journey<'a> {
    pub(super) fn new(order: &'a Move, span: Span) -> Self {
        Self {
            order,
            span,
            facing: order.facing,
            goals: &order.goals,
            start: None,
            ticks_taken: 0,
            stages: VecDeque::new(),
            progress: None,
            footing: Footing::default(),
            plan: None,
            opened: Vec::new(),
        }
    }

    pub(super) fn is_over(&self) -> bool {
        self.goals.is_empty()
    }

    pub(super) fn is_straight(&self) -> bool {
        self.order.walking.is_none()
    }

    pub(super) fn step(&mut self, world: &World) -> Stride {
        let mut stride = Stride::default();
        let actor = world.actor(self.order.actor);
        if let Some(actor) = actor {
            self.start.get_or_insert(actor.position());
            self.catch_up(actor.position(), world);
            if self.is_over() {
                return stride;
            }
            self.drop_stale_stages(actor, world);
            stride.warning = self.plan_if_need_be(actor, world);
        } else if self.stages.is_empty() {
            // The world refuses the one step of an actor who is not there.
            let to = place_of(self.goals[0], world).unwrap_or_default();
            self.goals = &[];
            return Stride { pose: Some(self.pose(to, None)), ..stride };
        }
        self.pass_what_is_done(world);
        let at = actor.map_or(Vec3::ZERO, |actor| actor.position());
        if let Some(&(stage, pace)) = self.stages.front() {
            let (from, ticks) = *self.progress.insert(match self.progress {
                Some((from, ticks)) => (from, ticks + 1),
                None => (at, 1),
            });
            let is_done = match stage {
                Stage::Go(to) => {
                    let next = Leg { from, to, pace }.after(ticks, world.tick_rate());
                    let nav = Nav::of(world.level());
                    let feet = match self.is_straight() {
                        true if self.order.follows_ground() => {
                            self.footing.step(world.level(), [from, to], at, next)
                        }
                        false if next != to && !nav.takes_link(from, to) => nav.step_to(at, next),
                        _ => next,
                    };
                    stride.pose = Some(self.pose(feet, heading(from, to)));
                    next == to
                }
                Stage::Open(door) | Stage::Shut(door) if pace == Pace::Ticks(ticks) => {
                    stride.commands = self.work_door(door, stage == Stage::Open(door));
                    true
                }
                _ => false,
            };
            // A hunter would otherwise walk off while it stands at a door.
            if stride.pose.is_none() && actor.and_then(|it| it.mind()?.state()).is_some() {
                stride.pose = Some(self.pose(from, None));
            }
            if is_done {
                self.next_stage();
                self.pass_arrival();
            }
        }
        self.catch_up(stride.pose.map_or(at, |pose| pose.at), world);
        self.ticks_taken += 1;
        stride
    }

    fn pose(&self, at: Vec3, heading: Option<Vec3>) -> Pose {
        let mut pose = Pose::new(self.order.actor, at);
        pose.facing =
            self.facing.or(heading.filter(|_| self.order.turns && !self.order.is_carried));
        pose.on_ground = self.order.on_ground;
        pose.speed = self.order.is_carried.then_some(Scalar::ZERO);
        pose
    }

    fn work_door(&mut self, door: DoorId, open: bool) -> Vec<Command> {
        let Move { actor, walking, .. } = *self.order;
        let walking = walking.unwrap_or_default();
        self.opened.retain(|&other| other != door);
        self.opened.extend((open && walking.shuts_doors).then_some(door));
        let noise = walking.door_sound.map(|sound| Emit::new(sound).by(actor).into());
        [Command::use_door(actor, door, open)].into_iter().chain(noise).collect()
    }

    fn next_stage(&mut self) {
        self.stages.pop_front();
        self.progress = None;
    }

    fn drop_stages(&mut self) {
        self.stages.clear();
        self.progress = None;
    }

    fn pass_arrival(&mut self) {
        while let Some((Stage::Arrive, _)) = self.stages.front() {
            self.next_stage();
            self.goals = &self.goals[1..];
            self.plan = self.plan.filter(|_| !self.stages.is_empty());
        }
    }

    /// Passes over doors that need no work. It shuts only its own, and none on anybody.
    fn pass_what_is_done(&mut self, world: &World) {
        let level = world.level();
        let is_in = |actor: ActorView<'_>, door| {
            level.door_at(actor.position()).is_some_and(|it| it.id() == door)
        };
        loop {
            self.pass_arrival();
            match self.stages.front().map(|stage| stage.0) {
                Some(Stage::Open(door)) if level.is_open(door) == Some(true) => {}
                Some(Stage::Shut(door))
                    if !self.opened.contains(&door)
                        || level.is_open(door) == Some(false)
                        || world.actors().any(|actor| is_in(actor, door)) =>
                {
                    self.opened.retain(|&other| other != door);
                }
                _ => return,
            }
            self.next_stage();
        }
    }

    /// A walk to an actor ends as soon as that is near, wherever it was planned to.
    fn catch_up(&mut self, at: Vec3, world: &World) {
        if let Some(walking) = &self.order.walking
            && let Some(&goal @ Goal::Actor(_)) = self.goals.first()
            && let Some(other) = place_of(goal, world)
            && at.is_within(walking.stop_short, other)
            && world.level().is_unobstructed(at, other)
        {
            self.drop_stages();
            self.goals = &self.goals[1..];
            self.plan = None;
        }
    }

    fn drop_stale_stages(&mut self, actor: ActorView<'_>, world: &World) {
        let (Some(plan), false) = (self.plan, self.is_straight()) else { return };
        let level = world.level();
        let nav = Nav::of(level);
        let is_blocked = match self.stages.front().map(|stage| stage.0) {
            Some(Stage::Go(to)) => {
                nav.version() != plan.level_version && !nav.can_follow(actor.position(), to)
            }
            Some(Stage::Open(door)) => {
                level.is_open(door) == Some(false)
                    && level.door(door).is_some_and(|door| !level.can_open(door, actor.keys()))
            }
            _ => false,
        };
        let has_goal_moved = matches!(self.goals[0], Goal::Actor(_))
            && self.progress.is_none_or(|_| matches!(self.stages[0].0, Stage::Go(_)))
            && self.opened.is_empty()
            && plan.is_old(world)
            && place_of(self.goals[0], world)
                .is_some_and(|it| !it.is_within(STALE_GOAL, plan.goal));
        if is_blocked || has_goal_moved {
            self.drop_stages();
            self.opened.clear();
            self.plan = None;
        }
    }

    /// Plans the way to the next goal, or with a time to arrive by, to all of them.
    fn plan_if_need_be(&mut self, actor: ActorView<'_>, world: &World) -> Option<String> {
        if !self.stages.is_empty() || self.plan.is_some_and(|plan| !plan.is_old(world)) {
            return None;
        }
        let count = if let Pace::Ticks(_) = self.order.pace { self.goals.len() } else { 1 };
        let points = self.goals[..count].iter().map(|&goal| place_of(goal, world));
        let Some(points) = points.collect::<Option<Vec<_>>>() else {
            return Some("is to go to somebody who is not there".to_owned());
        };
        let level_version = Nav::of(world.level()).version();
        self.plan = Some(Plan { tick: world.tick(), level_version, goal: points[0] });
        let (stages, warning) = match &self.order.walking {
            Some(walking) => self.route(walking, &points, actor, world),
            None => (points.iter().flat_map(|&to| [Stage::Go(to), Stage::Arrive]).collect(), None),
        };
        let is_in_time = self.set_paces(&stages, actor.position(), world);
        warning.or_else(|| {
            (!is_in_time)
                .then(|| "cannot arrive by `until`, and walks at its usual speed".to_owned())
        })
    }

    fn route(
        &self,
        walking: &Walking,
        points: &[Vec3],
        actor: ActorView<'_>,
        world: &World,
    ) -> (Vec<Stage>, Option<String>) {
        let ends = [actor.position(), self.start.unwrap_or_default()];
        let mut itinerary = Itinerary::new(world.level(), walking, actor.keys(), ends);
        let mut warning = None;
        for (&point, goal) in points.iter().zip(self.goals) {
            match itinerary.extend(point) {
                Err(obstacle) => return (itinerary.stages, Some(obstacle)),
                Ok(true) if matches!(goal, Goal::Actor(_)) => continue,
                Ok(true) => {}
                Ok(false) => {
                    let [goal, end] = [point, itinerary.end].map(brief_point);
                    warning = Some(format!("cannot stand at {goal}, and stops at {end}"));
                }
            }
            itinerary.stages.push(Stage::Arrive);
        }
        (itinerary.stages, warning)
    }

    /// With a time to arrive by, the legs share what the doors leave of it, by their lengths.
    /// False if that is too little for a walk.
    fn set_paces(&mut self, stages: &[Stage], from: Vec3, world: &World) -> bool {
        let Walking { speed, door_seconds, .. } = self.order.walking.unwrap_or_default();
        let door_ticks = world.tick_rate().ticks(door_seconds).max(1);
        let mut end = from;
        let length_of = |stage: &Stage| match *stage {
            Stage::Go(to) => i128::from(std::mem::replace(&mut end, to).distance(to).to_bits()),
            _ => 0,
        };
        let lengths: Vec<_> = stages.iter().map(length_of).collect();
        let is_door = |stage: &&Stage| matches!(stage, Stage::Open(_) | Stage::Shut(_));
        let at_doors = door_ticks.saturating_mul(stages.iter().filter(is_door).count() as Tick);
        let mut spent = self.ticks_taken.saturating_add(at_doors);
        let mut length_left: i128 = lengths.iter().sum();
        let is_too_far = |ticks: Tick| {
            let most = world.tick_rate().each_tick(speed.max(FASTEST_WALK));
            length_left > i128::from(most.to_bits()) * i128::from(ticks.saturating_sub(spent))
        };
        let is_late =
            !self.is_straight() && matches!(self.order.pace, Pace::Ticks(it) if is_too_far(it));
        let overall = if is_late { Pace::Speed(speed) } else { self.order.pace };
        for (&stage, length) in stages.iter().zip(lengths) {
            let pace = match (stage, overall) {
                (Stage::Go(_), Pace::Ticks(ticks)) => {
                    let ticks_left = i128::from(ticks.saturating_sub(spent));
                    let share = (2 * ticks_left * length + length_left) / (2 * length_left).max(1);
                    let share = (share as Tick).max(1);
                    spent = spent.saturating_add(share);
                    length_left -= length;
                    Pace::Ticks(share)
                }
                (Stage::Go(_), pace) => pace,
                _ => Pace::Ticks(door_ticks),
            };
            self.stages.push_back((stage, pace));
        }
        !is_late
    }
}

impl Plan {
    fn is_old(&self, world: &World) -> bool {
        world.tick() - self.tick >= world.tick_rate().ticks(PLAN_GAP)
    }
}

fn place_of(goal: Goal, world: &World) -> Option<Vec3> {
    match goal {
        Goal::Point(point) => Some(point),
        Goal::Actor(actor) => world.actor(actor).map(|actor| actor.position()),
    }
}
