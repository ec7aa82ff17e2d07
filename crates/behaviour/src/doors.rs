//! Getting through doors: finding the next shut one on the way, opening it, and shutting it behind.

use earwitness_core::internal::store::hash_words;
use earwitness_core::{DoorId, Scalar, Tick, Vec3, sections};
use earwitness_level::internal::{Doorstep, Versioned, Waypoint};
use earwitness_level::{Door, Level};
use earwitness_perception::Contact;

use crate::turn::{Turn, is_its_turn};
use crate::walker::{Errand, PATIENCE_SECONDS};
use crate::{Decision, Doors};

/// How far from a door's face it can work the handle, in metres.
const ARM: Scalar = Scalar::ratio(3, 4);
/// The same, when it must lean past an ally or reach back.
const LONG_ARM: Scalar = Scalar::from_int(2);
/// The room that it leaves between itself and a door that it shuts, in metres.
const CLEAR_OF_DOOR: Scalar = Scalar::ratio(4, 10);
/// A door is left open for an ally this near to it, in metres.
const FOLLOWING: Scalar = Scalar::ratio(5, 2);
/// The further metres that a locked door counts for, when every way has one.
const LOCKED: Scalar = Scalar::from_int(30);
/// A goal that has moved this many metres is worth a new way at once.
const FAR_MOVED: Scalar = Scalar::from_int(3);
/// A door that moves within this many cells has it think again soon.
const NEARBY_CELLS: Scalar = Scalar::from_int(32);
/// Any other change of level waits for a turn that comes round in this many seconds.
const SLOW_REVIEW_SECONDS: Scalar = Scalar::from_int(4);

/// A door to be opened or shut.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DoorMove {
    /// Which.
    pub door: DoorId,
    /// Whether to open it.
    pub open: bool,
}

/// A door, with the ground on this side of it and on the other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Passage {
    door: DoorId,
    near: Waypoint,
    far: Waypoint,
}

sections!(Passage { 1 door, 2 near, 3 far });

/// What a walk comes to on this tick, given the doors.
pub(crate) enum Next {
    /// No door is in the way, as far as it knows.
    Goal,
    Doorstep(Errand),
    /// It stands at this door, which is at this point, and works it.
    Handle(DoorId, Vec3),
    /// It is at a door that will not open.
    Barred,
    /// It waits for its turn to find a far way.
    Pause,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct DoorWork {
    /// The goal that `ahead` is on the way to, and the version of the ways when that was found.
    planned_for: Option<Vec3>,
    version: u64,
    /// The same for only the doors near it.
    nearby_version: u64,
    ahead: Option<Passage>,
    /// The door that it opened, and means to shut.
    behind: Option<Passage>,
    /// When the door that it has its hand on will move.
    opens_at: Option<Tick>,
    shuts_at: Option<Tick>,
    /// The door that it stands at, having failed to open it.
    tried: Option<DoorId>,
}

sections!(DoorWork { 1 planned_for, 2 version, 3 ahead, 4 behind, 5 opens_at, 6 shuts_at, 7 tried, 8 nearby_version });

/// The place in a doorway that is nearest to a point.
pub(crate) fn door_point(level: &Level, door: DoorId, near: Vec3) -> Vec3 {
    level.door_place(door, near).unwrap_or(near)
}

fn nearby(turn: &Turn<'_>) -> Scalar {
    turn.nav().resolution() * NEARBY_CELLS
}

fn nearby_version(turn: &Turn<'_>) -> u64 {
    let reach = nearby(turn);
    let is_nearby = |&&door: &&DoorId| {
        door_point(turn.level, door, turn.position).is_within(reach, turn.position)
    };
    let moved = turn.level.changes().doors().iter().filter(is_nearby);
    moved.fold(turn.mix_locks_into(0), |hash, door| hash_words([hash, door.number().into()]))
}

impl DoorWork {
    /// Has the way found afresh. A hand that is on a door stays there if the new way needs it.
    pub(crate) fn halt(&mut self) {
        self.planned_for = None;
    }

    /// Whether it may have come to a stop only for not having thought again. It now will.
    pub(crate) fn was_out_of_date(&mut self, turn: &Turn<'_>, goal: Vec3) -> bool {
        self.planned_for.is_some() && self.is_out_of_date(turn, goal) && {
            self.halt();
            true
        }
    }

    fn is_out_of_date(&self, turn: &Turn<'_>, goal: Vec3) -> bool {
        let near = turn.nav().resolution();
        self.planned_for.is_none_or(|planned| !planned.is_within(near, goal))
            || self.version != turn.way_version()
    }

    /// `errand` is on the ground. A hunter `at_ease` has time to shut doors.
    pub(crate) fn next(&mut self, turn: &mut Turn<'_>, errand: Errand, at_ease: bool) -> Next {
        let Some(doors) = turn.hunter.doors.filter(|_| !turn.level.plan().doors.is_empty()) else {
            return Next::Goal;
        };
        // Those who are not at a door yet take its opening in on their turns, and not all at once.
        let is_known_open = |it: &mut Passage| {
            let reach =
                if turn.is_time_to_review() { nearby(turn).max(LONG_ARM) } else { LONG_ARM };
            turn.level.is_open(it.door) != Some(false)
                && turn.position.is_within(reach, turn.nav().point(it.near))
        };
        if let Some(opened) = self.ahead.take_if(is_known_open) {
            self.behind = self.opens_at.take().map(|_| opened);
            self.halt();
        }
        self.behind.take_if(|_| !(at_ease && doors.shuts_behind));
        if let Some(next) = self.shut_behind(turn, &doors) {
            return next;
        }
        self.shuts_at = None;
        if errand.is_done(turn) || turn.nav().can_walk_straight(turn.position, errand.goal) {
            *self = Self { behind: self.behind, ..Self::default() };
            return Next::Goal;
        }
        if self.is_time_to_plan(turn, errand.goal) {
            self.plan(turn, &doors, errand.goal);
        } else if self.planned_for.is_none() && self.opens_at.is_none() {
            return Next::Pause;
        }
        self.ahead.map_or(Next::Goal, |ahead| self.go_through(turn, &doors, ahead, errand.speed))
    }

    /// A far way is dear, so it is only ever found on the hunter's turn.
    fn is_time_to_plan(&self, turn: &Turn<'_>, goal: Vec3) -> bool {
        let has_moved = |metres| self.planned_for.is_none_or(|it| !it.is_within(metres, goal));
        let is_far = turn.is_far(goal);
        let has_changed = || self.version != turn.way_version();
        let is_slow_turn = is_its_turn(turn.actor, turn.rate.ticks(SLOW_REVIEW_SECONDS), turn.now);
        is_slow_turn && has_changed()
            || match turn.is_time_to_review() {
                true => {
                    has_moved(if is_far { FAR_MOVED } else { turn.nav().resolution() })
                        || has_changed() && self.nearby_version != nearby_version(turn)
                }
                false => has_moved(FAR_MOVED) && !is_far,
            }
    }

    fn plan(&mut self, turn: &mut Turn<'_>, doors: &Doors, goal: Vec3) {
        // With no other way it tries a locked door, unless that means taking its eyes off a target.
        let belief = turn.mind.belief().map(|belief| belief.at(turn.now));
        let may_try_locks = belief.is_none_or(|it| it.contact == Contact::None);
        let can_open = turn.can_open();
        let cost =
            |door: &Door| Some(if can_open(door) { doors.cost } else { doors.cost + LOCKED });
        let nav = turn.nav();
        let way = turn.way_to(goal).or_else(|| {
            may_try_locks.then(|| turn.workspace.planner.way(nav, turn.position, goal, &cost))?
        });
        let ahead = way.and_then(|way| way.first_door).and_then(|Doorstep { door, near, far }| {
            Some(Passage { door, near: nav.waypoint(near)?, far: nav.waypoint(far)? })
        });
        if ahead.map(|it| it.door) != self.ahead.map(|it| it.door) {
            self.opens_at = None;
        }
        self.ahead = ahead;
        self.planned_for = Some(goal);
        self.version = turn.way_version();
        self.nearby_version = nearby_version(turn);
    }

    fn go_through(
        &mut self,
        turn: &mut Turn<'_>,
        doors: &Doors,
        Passage { door, near, .. }: Passage,
        speed: Scalar,
    ) -> Next {
        let near = turn.nav().point(near);
        let is_taken = |reach| {
            let mut allies = turn.company.neighbours.iter();
            allies.any(|ally| ally.last_step.is_none() && ally.position.is_within(reach, near))
        };
        let within = match turn.hunter.moved_by_host {
            _ if is_taken(turn.hunter.spacing) => LONG_ARM,
            true => ARM,
            false => (ARM - turn.nav().resolution() * Scalar::HALF).max(Scalar::ZERO),
        };
        let doorstep = Errand { within, is_on_the_way: true, ..Errand::to(near, speed) };
        let is_at_work = self.opens_at.is_some() && turn.position.is_within(LONG_ARM, near);
        if !is_at_work && !doorstep.on_ground(turn).is_done(turn) {
            self.opens_at = None;
            self.tried = None;
            return Next::Doorstep(doorstep);
        }

        let at = door_point(turn.level, door, turn.position);
        if !turn.level.door(door).is_some_and(turn.can_open()) {
            self.opens_at = None;
            if self.tried.replace(door) != Some(door) {
                turn.decide_on_door(Decision::LockedOut, door, at);
            }
            return Next::Barred;
        }
        let opens_at = *self.opens_at.get_or_insert_with(|| {
            turn.decide_on_door(Decision::OpenDoor, door, at);
            let is_locked = turn.level.is_locked(door) == Some(true);
            let unlocking = if is_locked { doors.unlock_seconds } else { Scalar::ZERO };
            turn.now.saturating_add(turn.rate.ticks(doors.open_seconds + unlocking))
        });
        work(turn, DoorMove { door, open: true }, at, opens_at).unwrap_or(Next::Barred)
    }

    /// `None` unless it is busy shutting a door.
    fn shut_behind(&mut self, turn: &mut Turn<'_>, doors: &Doors) -> Option<Next> {
        let Passage { door, near, far } = self.behind?;
        let at = door_point(turn.level, door, turn.position);
        let nav = turn.nav();
        let from_face = turn.position.distance(at) - nav.resolution() * Scalar::HALF;
        let [to_near, to_far] = [near, far].map(|side| turn.position.distance(nav.point(side)));
        let is_open = turn.level.is_open(door) == Some(true);
        let is_through = to_far < to_near && from_face >= CLEAR_OF_DOOR;
        if is_open && !is_through && to_near <= LONG_ARM + nav.resolution() {
            return None;
        }
        let mut allies = turn.company.neighbours.iter();
        let is_wanted = is_open
            && is_through
            && from_face <= LONG_ARM
            && !allies
                .any(|ally| ally.last_step.is_some() && ally.position.is_within(FOLLOWING, at));
        let next = is_wanted.then(|| {
            let shuts_at = *self.shuts_at.get_or_insert_with(|| {
                turn.decide_on_door(Decision::ShutDoor, door, at);
                turn.now.saturating_add(turn.rate.ticks(doors.open_seconds))
            });
            work(turn, DoorMove { door, open: false }, at, shuts_at)
        });
        // It tries once: somebody may be standing in the doorway.
        self.behind.take_if(|_| !matches!(next, Some(Some(_))) || turn.deeds.door.is_some());
        next.flatten()
    }
}

/// One tick with its hand on a door that is due to move. `None` once a host has left it too long.
fn work(turn: &mut Turn<'_>, door: DoorMove, at: Vec3, due: Tick) -> Option<Next> {
    if !turn.hunter.moved_by_host {
        turn.deeds.door = Some(door).filter(|_| turn.now >= due);
    } else if turn.now >= due.saturating_add(turn.rate.ticks(PATIENCE_SECONDS)) {
        return None;
    }
    Some(Next::Handle(door.door, at))
}
