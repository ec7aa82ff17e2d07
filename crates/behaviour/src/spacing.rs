//! Keeping apart from allies: stepping round them, queueing, and taking turns at a doorway.
//!
//! A hunter that is held up first squeezes by, and in the end pushes past.

use earwitness_core::{Scalar, Tick, Vec3, sections};

use crate::Decision;
use crate::company::{Neighbour, STOREY};
use crate::doors::door_point;
use crate::turn::Turn;
use crate::walker::Errand;

/// The seconds held up after which it lets bodies all but touch.
const SQUEEZE_SECONDS: Scalar = Scalar::HALF;
/// The seconds after which it settles for a spot behind those who are at its goal.
const SETTLE_SECONDS: Scalar = Scalar::ratio(3, 4);
/// The seconds after which it pushes past.
const PUSH_SECONDS: Scalar = Scalar::ratio(5, 2);
/// The metres from where it was held up, beyond one stride, at which it is on its way again.
const ON_ITS_WAY: Scalar = Scalar::ratio(6, 10);
/// The least metres a second at which it gets out of an overlap.
const HURRY: Scalar = Scalar::ratio(5, 2);
/// The seconds of overlap after which it stops and gets clear, unless pushing past takes longer.
const TANGLED_SECONDS: Scalar = Scalar::ratio(55, 100);
/// The metres between bodies that all but touch.
const GAP: Scalar = Scalar::ratio(3, 100);
/// The metres that a step aside leaves to a wall. Two bodies can still pass in a corridor of 1 m.
const SHOULDER: Scalar = Scalar::ratio(15, 100);
/// How far short of a door it waits for its turn, and the widest door that takes only one, in metres.
const DOORWAY: Scalar = Scalar::ratio(16, 10);
/// How much farther from the goal than it wants to be an ally counts as being there, in metres.
const AT_GOAL: Scalar = Scalar::ratio(3, 2);

/// What its allies left of a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Taken,
    Sideways,
    Held,
    /// Others stand where it was going, and this is as near as it gets.
    CrowdedOut,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Spacing {
    /// Where it was first held up, and for how many ticks it has been.
    held_at: Vec3,
    held_ticks: Tick,
    /// For how many turns on end it has overlapped an ally.
    overlap_ticks: Tick,
    is_giving_way: bool,
    pub(crate) is_queueing: bool,
    /// Whether it has stood clear of its allies since it last moved or was moved.
    pub(crate) is_settled: bool,
}

sections!(Spacing { 1 held_at, 2 held_ticks, 3 is_giving_way, 4 is_settled, 5 is_queueing, 6 overlap_ticks });

fn overlaps(ally: &Neighbour, position: Vec3) -> bool {
    position.is_within(ally.touching, ally.position)
}

/// The errand, hurried if it is passing through an ally.
pub(crate) fn hurried(turn: &Turn<'_>, errand: Errand) -> Errand {
    let is_overlapping = turn.company.neighbours.iter().any(|ally| overlaps(ally, turn.position));
    let least = if is_overlapping && errand.speed > Scalar::ZERO { HURRY } else { Scalar::ZERO };
    Errand { speed: errand.speed.max(least), ..errand }
}

impl Spacing {
    /// Amends the step that has just taken the hunter from `before`. On a link it has no room to
    /// step aside.
    pub(crate) fn amend(
        &mut self,
        turn: &mut Turn<'_>,
        before: Vec3,
        errand: &Errand,
        is_on_link: bool,
    ) -> Step {
        let wanted = turn.position;
        let nav = turn.nav();
        // On a mesh, ramps and stairs are ground like any other.
        let is_on_mesh_ground = turn.level.is_mesh() && !is_on_link;
        let step = if is_on_mesh_ground { (wanted - before).flat() } else { wanted - before };
        let heading = step.normalized();
        let has_room = !is_on_link && !turn.is_side_on() && step.y == Scalar::ZERO;
        let stride = step.length();
        let asides = |ally| sidesteps(before, step, ally).map(|to| nav.step_to(before, to));
        let held = turn.rate.seconds(self.held_ticks);
        let is_pushing = held >= if turn.is_side_on() { SETTLE_SECONDS } else { PUSH_SECONDS };
        let spacing = if held < SQUEEZE_SECONDS { turn.hunter.spacing } else { Scalar::ZERO };
        let allies = turn.company.neighbours;
        let blocker = |to: Vec3| {
            allies.iter().find(|ally| {
                let least = spacing.max(ally.touching + GAP);
                // Most are well clear, which takes no square root to see.
                let gap = to.is_within(least, ally.position).then(|| to.distance(ally.position));
                if gap.is_none_or(|gap| gap >= least || gap >= before.distance(ally.position)) {
                    return false;
                }
                let way = ally.last_step.or(ally.queueing_for).map(Vec3::normalized);
                // Two whose ways converge must not each wait for the other.
                let leads = |way: Vec3| (way + heading).dot(ally.position - before) > Scalar::ZERO;
                let is_ahead = way.is_some_and(|way| way.dot(heading) > Scalar::HALF && leads(way));
                let is_oncoming =
                    !has_room && way.is_some_and(|way| way.dot(heading) < Scalar::ZERO);
                is_ahead || !(is_pushing || is_oncoming || overlaps(ally, before))
            })
        };

        let is_crowded = !(is_pushing && errand.is_on_the_way)
            && is_crowded(turn, before, errand, held >= SETTLE_SECONDS);
        let gives_way = !is_pushing && self.give_way(turn, before, heading);
        let overlapped = turn.rate.seconds(self.overlap_ticks);
        // Of two who are tangled and both walking, one stops, or they could go on so together.
        let is_tangled = |ally: &Neighbour| {
            let is_alongside =
                ally.last_step.is_some_and(|step| has_room || step.dot(heading) > Scalar::ZERO);
            let is_overdue = overlapped > TANGLED_SECONDS.max(ally.touching * 2.into() / HURRY);
            overlaps(ally, before) && (ally.id < turn.actor && is_alongside || is_overdue)
        };
        let step = match blocker(wanted) {
            _ if is_crowded => Step::CrowdedOut,
            _ if gives_way || allies.iter().any(is_tangled) => Step::Held,
            None => Step::Taken,
            Some(ally) if has_room => {
                let is_clear = |&to: &Vec3| {
                    blocker(to).is_none() && is_clear_of_walls(turn, before, to, heading)
                };
                let found = asides(ally.position).find(is_clear);
                turn.position = found.unwrap_or(before);
                found.map_or(Step::Held, |_| Step::Sideways)
            }
            Some(_) => Step::Held,
        };
        if matches!(step, Step::Held | Step::CrowdedOut) {
            turn.position = before;
        }
        self.count(step, before, stride);
        step
    }

    /// Forgets that it was held up.
    pub(crate) fn restart(&mut self) {
        *self = Self { overlap_ticks: self.overlap_ticks, ..Self::default() };
    }

    fn count(&mut self, step: Step, position: Vec3, stride: Scalar) {
        if step != Step::Taken {
            self.held_at = if self.held_ticks == 0 { position } else { self.held_at };
            self.held_ticks = self.held_ticks.saturating_add(1);
        } else if !position.is_within(ON_ITS_WAY + stride, self.held_at) {
            self.restart();
        }
        self.is_queueing = step == Step::Held;
    }

    /// Whether to wait short of a narrow door for an ally who is nearer to it, and is coming through.
    fn give_way(&mut self, turn: &mut Turn<'_>, position: Vec3, heading: Vec3) -> bool {
        let nav = turn.nav();
        let allies = turn.company.neighbours;
        let door =
            (!allies.is_empty()).then(|| nav.door_across(position, position + heading * DOORWAY));
        let Some(door) = door.flatten().and_then(|door| turn.level.door(door)) else {
            return false;
        };
        let at = door_point(turn.level, door.id(), position);
        let own = (position.distance(at), turn.actor);
        let goes_first = |ally: &Neighbour| {
            let is_coming = ally.last_step.is_some_and(|step| {
                let is_in_door = ally.position.is_within(nav.resolution(), at);
                step.dot(at - ally.position) > Scalar::ZERO
                    || is_in_door && step.dot(heading) < Scalar::ZERO
            });
            is_coming && (ally.position.distance(at), ally.id) < own
        };
        let is_narrow = nav.door_width(door) <= DOORWAY;
        let waits = is_narrow && own.0 > nav.resolution() && allies.iter().any(goes_first);
        if waits && !core::mem::replace(&mut self.is_giving_way, true) {
            turn.decide_on_door(Decision::GiveWay, door.id(), at);
        }
        waits
    }

    /// Ends a turn that began at `before`. A hunter that has stood still steps out of any ally if it
    /// may, and this says whether it did.
    pub(crate) fn end_turn(&mut self, turn: &mut Turn<'_>, before: Vec3, may_step: bool) -> bool {
        let has_walked = turn.position != before;
        let has_stepped = !has_walked && may_step && Self::step_clear(turn);
        self.is_settled = !has_walked && !has_stepped;
        // One that is wedged walks on, since standing gets it nowhere.
        let is_overlapping =
            turn.company.neighbours.iter().any(|ally| overlaps(ally, turn.position));
        self.overlap_ticks = match is_overlapping && !self.is_settled {
            true => self.overlap_ticks.saturating_add(1),
            false => 0,
        };
        has_stepped
    }

    fn step_clear(turn: &mut Turn<'_>) -> bool {
        let here = turn.position;
        let allies = turn.company.neighbours;
        let room = |at: Vec3| {
            let gaps = allies.iter().map(|ally| at.distance(ally.position) - ally.touching);
            gaps.fold(Scalar::ZERO, |sum, gap| sum + gap.min(GAP) - GAP)
        };
        let step = turn.rate.each_tick(HURRY);
        let found = allies.iter().find(|ally| overlaps(ally, here)).and_then(|ally| {
            let away = match turn.nav().is_on_stairs(here) {
                true => here - ally.position,
                false => turn.level.view().along_ground(here - ally.position),
            };
            let away = if away == Vec3::ZERO { Vec3::ground(1, 0) } else { away.normalized() };
            let angles: &[i32] =
                if turn.is_side_on() { &[180] } else { &[45, -45, 90, -90, 135, -135, 180] };
            let ways = angles.iter().map(|&angle| away.turned(angle.into()));
            let steps = [away]
                .into_iter()
                .chain(ways)
                .map(|way| turn.nav().step_to(here, here + way * step));
            steps.filter(|&to| room(to) > room(here)).find(|&to| turn.can_walk_straight(here, to))
        });
        turn.position = found.unwrap_or(here);
        found.is_some()
    }
}

/// Whether allies who are standing leave it no nearer spot: one is on the goal itself, or it has been
/// held up for a while behind those who are there.
fn is_crowded(turn: &Turn<'_>, position: Vec3, errand: &Errand, has_waited: bool) -> bool {
    let own = position.distance(errand.goal);
    turn.company.neighbours.iter().filter(|ally| ally.last_step.is_none()).any(|ally| {
        let theirs = ally.position.distance(errand.goal);
        let spacing = turn.hunter.spacing.max(ally.touching);
        let is_on_goal =
            theirs + errand.within < spacing && turn.position.is_within(spacing, ally.position);
        let is_there = has_waited
            && theirs <= errand.within + AT_GOAL
            && (ally.position.y - position.y).abs() < STOREY;
        theirs < own && (is_on_goal || is_there) && !overlaps(ally, position)
    })
}

/// Whether a step aside from `heading` can be taken, and leaves room for the body's shoulder.
fn is_clear_of_walls(turn: &Turn<'_>, from: Vec3, to: Vec3, heading: Vec3) -> bool {
    let step = (to - from).flat();
    let aside = (step - heading * heading.dot(step)).normalized();
    turn.can_walk_straight(from, to)
        && turn.can_walk_straight(to, turn.nav().step_to(to, to + aside * SHOULDER))
}

/// Steps as long as the one that it wanted, ever farther round an ally. Head on, both keep right.
fn sidesteps(from: Vec3, step: Vec3, ally: Vec3) -> impl Iterator<Item = Vec3> {
    let is_on_right = step.turned(90.into()).dot(ally - from) > Scalar::LENGTH_SLACK;
    let side = if is_on_right { -1 } else { 1 };
    [25, 50, 75, 95, -50, -95]
        .into_iter()
        .map(move |angle| from + step.turned((angle * side).into()))
}
