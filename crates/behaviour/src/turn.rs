//! All that a hunter is given for one tick.

use earwitness_core::internal::store::hash_words;
use earwitness_core::{
    ActorId, DoorId, HidingPlaceId, KeyId, Scalar, Tick, TickRate, Vec3, sections,
};
use earwitness_level::internal::{Nav, Planner, Surveyor, Versioned, Way};
use earwitness_level::{Door, Level, View};
use earwitness_perception::internal::Mind;
use earwitness_perception::{Memory, Sight, Visibility};
use tinyvec::ArrayVec;

use crate::company::Company;
use crate::doors::DoorMove;
use crate::flood::Flood;
use crate::{Decision, Hunter};

/// Side-on, a leg may go up or down, then along, then up or down again.
const MOST_BENDS: usize = 2;
/// The time between a hunter's answers to the questions that are too dear to ask on every tick.
const REVIEW_SECONDS: Scalar = Scalar::HALF;
const FAR_CELLS: Scalar = Scalar::from_int(100);

/// One hunter's turn: its own body, its mind, the level and its allies, and nothing else.
pub struct Turn<'a> {
    /// Whose turn it is.
    pub actor: ActorId,
    /// Where it stands. The hunter changes this unless the host moves it.
    pub position: Vec3,
    /// The way it faces: level, and 1 long or zero. Changed like `position`.
    pub facing: Vec3,
    /// Where it belongs. Side-on, this shows how high in a cell it stands.
    pub post: Vec3,
    /// The keys that it carries.
    pub keys: &'a [KeyId],
    /// Whether it is up and about, rather than stunned or dead.
    pub is_conscious: bool,
    /// Whether evidence registered this tick.
    pub has_news: bool,
    /// Where damage came from this tick.
    pub hurt_from: Option<Vec3>,
    /// Its mind.
    pub mind: &'a mut Mind,
    /// How it hunts.
    pub hunter: &'a Hunter,
    /// How it remembers.
    pub memory: &'a Memory,
    /// How it sees.
    pub sight: Option<&'a Sight>,
    /// The places that its squad mates are on their way to search.
    pub claims: &'a [Vec3],
    /// What else it knows of its allies.
    pub company: Company<'a>,
    /// The level as it is now.
    pub level: &'a Level,
    /// What it can tell of the space round it.
    pub senses: &'a dyn Senses,
    /// Ticks in a second.
    pub rate: TickRate,
    /// This tick.
    pub now: Tick,
    /// Room to think in.
    pub workspace: &'a mut Workspace,
    /// What it has done so far.
    pub deeds: Deeds,
}

/// What a hunter did in its turn, besides moving and changing state.
#[derive(Clone, Copy, Debug, Default)]
pub struct Deeds {
    /// Each with the point and the door that it is about.
    pub decisions: ArrayVec<[(Decision, Vec3, Option<DoorId>); 4]>,
    /// Whether it took another piece of its evidence for its belief, or made its belief last longer.
    pub has_changed_belief: bool,
    /// The door that it has finished opening or shutting.
    pub door: Option<DoorMove>,
    /// The hiding place that it has opened.
    pub opened: Option<HidingPlaceId>,
    /// The guard that it has told of its belief.
    pub told: Option<ActorId>,
}

/// Whether a hunter asks its dear questions on this tick. Each has its own ticks, from its id alone.
pub(crate) fn is_time_to_review(actor: ActorId, rate: TickRate, now: Tick) -> bool {
    is_its_turn(actor, rate.ticks(REVIEW_SECONDS), now)
}

pub(crate) fn is_its_turn(actor: ActorId, period: Tick, now: Tick) -> bool {
    let period = u64::from(period.max(1));
    hash_words([actor.number()]) % period == u64::from(now) % period
}

/// The world's answers to one hunter, from the same geometry and the same rules as its perception.
/// None of them depends on where anybody else is.
pub trait Senses {
    /// Whether no wall lies between two points on the ground.
    fn is_unobstructed(&self, from: Vec3, to: Vec3) -> bool;

    /// Whether a blow or a shot gets from one point on the ground to another, over cover that it `clears`.
    fn is_open_to_blow(&self, from: Vec3, to: Vec3, clears: Scalar) -> bool;

    /// Whether the game has a wall between two points, which the level knows nothing of.
    fn is_walled_by_host(&self, from: Vec3, to: Vec3) -> bool;

    /// What the hunter, standing at `position` with this `facing`, would make of somebody so tall
    /// who keeps still `at` a point. `None` if it would not see them.
    fn look(&self, position: Vec3, facing: Vec3, at: Vec3, height: Scalar) -> Option<Visibility>;
}

/// Buffers that hunters share. No result depends on what is in them.
#[derive(Debug, Default)]
pub struct Workspace {
    pub(crate) planner: Planner,
    pub(crate) surveyor: Surveyor,
    pub(crate) from_centre: Flood,
    pub(crate) from_searcher: Flood,
    /// The same two, on a mesh.
    pub(crate) walks: [Surveyor; 2],
}

/// Where a hunter wants to go and to face, for a host that moves the body itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Intent {
    /// Where it is going, or `None` to stand.
    pub destination: Option<Vec3>,
    /// How fast, in metres a second.
    pub speed: Scalar,
    /// The way it wants to face: 1 long, or zero for any.
    pub facing: Vec3,
    /// The door that it stands at and wants opened, or shut if it is open. A host that moves the
    /// body answers with `Command::use_door` when its animation gets that far.
    pub door: Option<DoorId>,
}

sections!(Intent { 1 destination, 2 speed, 3 facing, 4 door });

impl<'a> Turn<'a> {
    pub(crate) fn nav(&self) -> Nav<'a> {
        Nav::of(self.level).for_size(&self.hunter.size)
    }

    pub(crate) fn decide(&mut self, decision: Decision, point: Vec3) {
        self.deeds.decisions.push((decision, point, None));
    }

    pub(crate) fn decide_on_door(&mut self, decision: Decision, door: DoorId, point: Vec3) {
        self.deeds.decisions.push((decision, point, Some(door)));
    }

    /// Keeps its belief from running out before its next review, if it persists.
    pub(crate) fn hold_on_to_belief(&mut self) {
        let ticks = 2 * self.rate.per_second();
        self.deeds.has_changed_belief |=
            self.hunter.persists && self.mind.prolong_belief(ticks, self.now);
    }

    pub(crate) fn is_time_to_review(&self) -> bool {
        is_time_to_review(self.actor, self.rate, self.now)
    }

    /// A test of whether it can open a door.
    pub(crate) fn can_open(&self) -> impl Fn(&Door) -> bool + use<'a> {
        let Self { hunter, level, keys, .. } = *self;
        move |door| hunter.doors.is_some() && level.can_open(door, keys)
    }

    /// Its best way to a point, through the doors that it can open.
    pub(crate) fn way_to(&mut self, goal: Vec3) -> Option<Way> {
        let can_open = self.can_open();
        let cost = self.hunter.doors.unwrap_or_default().cost;
        let cost = |door: &Door| can_open(door).then_some(cost);
        let nav = self.nav();
        self.workspace.planner.way(nav, self.position, goal, &cost)
    }

    /// A hash of all that decides where it can go, besides the plan.
    pub(crate) fn way_version(&self) -> u64 {
        self.mix_locks_into(self.nav().version())
    }

    /// A hash of `version`, the locks and its keys.
    pub(crate) fn mix_locks_into(&self, version: u64) -> u64 {
        let locks = self.level.changes().locks().iter().map(|door| [0, door.number()]);
        let keys = self.keys.iter().map(|key| [1, key.number()]);
        let mix = |hash, [kind, id]: [u32; 2]| hash_words([hash, kind.into(), id.into()]);
        locks.chain(keys).filter(|_| self.hunter.doors.is_some()).fold(version, mix)
    }

    /// Whether the way to a point is too dear to work out at any moment.
    pub(crate) fn is_far(&self, point: Vec3) -> bool {
        self.level.has_map() && !self.position.is_within(self.nav().resolution() * FAR_CELLS, point)
    }

    /// Whether it faces a point, or has no way to turn to it.
    pub(crate) fn is_facing(&self, point: Vec3) -> bool {
        let wanted = self.direction_to(point);
        self.hunter.moved_by_host || wanted == Vec3::ZERO || self.facing == wanted
    }

    /// The level direction from the hunter to a point.
    pub(crate) fn direction_to(&self, point: Vec3) -> Vec3 {
        (point - self.position).flat().normalized()
    }

    /// Where the hunter would stand to be at `point`: it walks, and does not rise to a high noise.
    pub(crate) fn ground_under(&self, point: Vec3) -> Vec3 {
        let walker = self.nav().under_stairs(self.position, self.post);
        self.nav().ground_under(point, walker, self.post)
    }

    /// Moves it along an open leg of its way, by no more than `step`.
    pub(crate) fn advance(&mut self, to: Vec3, mut step: Scalar) {
        for _ in 0..MOST_BENDS {
            let bend = self.nav().next_bend(self.position, to, self.post);
            if bend == to {
                break;
            }
            let length = self.position.distance(bend);
            self.position = self.position.towards(bend, step);
            step = (step - length).max(Scalar::ZERO);
        }
        self.position = self.nav().towards(self.position, to, step);
    }

    pub(crate) fn can_walk_straight_to(&self, point: Vec3) -> bool {
        self.can_walk_straight(self.position, point)
    }

    /// Whether a straight walk is open, by the level and by the game's own geometry.
    pub(crate) fn can_walk_straight(&self, from: Vec3, to: Vec3) -> bool {
        self.nav().can_walk_straight(from, to) && !self.senses.is_walled_by_host(from, to)
    }

    pub(crate) fn is_side_on(&self) -> bool {
        self.level.view() == View::Side
    }
}
