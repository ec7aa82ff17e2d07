//! Who goes and who stays: the cap on a squad's answer, the leash, and `covering`.

use earwitness_core::limits::MAX_LENGTH;
use earwitness_core::{ActorId, HidingPlaceId, Scalar, Tick, TickRate, Vec3, sections};
use earwitness_perception::internal::Mind;
use earwitness_perception::{Contact, Evidence, Sense};

use super::Hunt;
use crate::company::{Answer, STOREY};
use crate::turn::{Turn, is_time_to_review};
use crate::walker::Errand;
use crate::{Decision, Hunter, State};

/// Beliefs this many metres apart, beyond their uncertainty, are about the same trouble.
const SAME_TROUBLE: Scalar = Scalar::from_int(8);
/// The metres by which a mate must be nearer, to take the place of one who has set out.
const HEAD_START: Scalar = Scalar::from_int(4);
/// While mates are going, the seconds for which it keeps to a choice to stay, or then to follow.
const STEADY_SECONDS: Scalar = Scalar::from_int(3);
/// What it takes a far walk to be, over the straight line.
const WINDING: Scalar = Scalar::ratio(3, 2);
/// How far from a door it must be to stop and stay, in metres.
const CLEAR_OF_DOORS: Scalar = Scalar::ratio(3, 2);
/// The work in finding the first corner of the way in.
const WAY_IN_WORK: u32 = 512;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Answering {
    /// Where its leash is tied, while it is away.
    left_from: Option<Vec3>,
    /// Its walk to the belief, if it is willing to go.
    metres: Option<Scalar>,
    /// The tick of its belief, when a mate began to search there.
    answered: Option<Tick>,
    /// The way that it faces while it stays behind.
    way_in: Vec3,
    /// Having been called up late, it is not sent back before this tick.
    goes_until: Tick,
    /// The hiding place that a mate last opened, until its own search has taken that in.
    opened: Option<HidingPlaceId>,
    opened_on: Tick,
}

sections!(Answering {
    1 left_from, 2 metres, 3 answered, 4 way_in, 5 goes_until, 6 opened, 7 opened_on,
});

impl Answering {
    pub(super) fn leave_from(&mut self, position: Vec3) {
        self.left_from = Some(position);
    }

    /// A hiding place that a mate has opened, unless the belief is newer than that.
    pub(super) fn take_opened(&mut self, turn: &Turn<'_>) -> Option<HidingPlaceId> {
        let place = self.opened.take()?;
        let belief = turn.mind.belief().map(|it| it.at(turn.now));
        belief.is_none_or(|belief| belief.tick <= self.opened_on).then_some(place)
    }

    pub(super) fn end(&mut self, is_away: bool) {
        *self = Self { left_from: self.left_from.filter(|_| is_away), ..Self::default() };
    }
}

/// Whether the trouble has come to the hunter itself, which then needs nobody's leave.
fn is_own_trouble(belief: &Evidence) -> bool {
    belief.contact != Contact::None || belief.sense == Sense::Damage && !belief.second_hand
}

fn is_same_trouble(belief: &Evidence, mate: &Answer) -> bool {
    mate.point.is_within(SAME_TROUBLE + belief.uncertainty + mate.uncertainty, belief.point)
        && (mate.point.y - belief.point.y).abs() < STOREY
}

impl Hunt {
    /// What it tells its squad, if it is willing to go to its belief.
    pub fn answer(&self, id: ActorId, mind: &Mind, now: Tick) -> Option<Answer> {
        let metres = self.answering.metres?;
        let belief = mind.belief()?.at(now);
        let is_going = self.is_under_way();
        let is_there = self.state.has_arrived() || is_own_trouble(&belief) && is_going;
        let walk = if is_there { Scalar::ZERO } else { metres };
        Some(Answer {
            id,
            point: belief.point,
            uncertainty: belief.uncertainty,
            rank: if is_going { walk - HEAD_START } else { walk },
            is_going,
            is_searching: self.state == State::Searching,
        })
    }

    /// Takes a mate's word that it has looked in a hiding place.
    pub fn hear_of_opened(&mut self, place: HidingPlaceId, now: Tick) {
        self.answering.opened = Some(place);
        self.answering.opened_on = now;
    }

    /// Whether this turn needs the answers of its mates.
    pub fn needs_mates(&self, id: ActorId, hunter: &Hunter, rate: TickRate, now: Tick) -> bool {
        hunter.responders.is_some()
            && match self.state {
                State::Noticed => now >= self.until,
                State::Investigating | State::Covering => is_time_to_review(id, rate, now),
                _ => false,
            }
    }

    /// While it is `noticed`, works out its walk in time for its mates to hear of it.
    pub(super) fn size_up(&mut self, turn: &mut Turn<'_>, belief: &Evidence, has_ended: bool) {
        if self.answering.metres.is_none() && (has_ended || turn.is_time_to_review()) {
            self.measure_walk(turn, belief);
        }
    }

    fn measure_walk(&mut self, turn: &mut Turn<'_>, belief: &Evidence) {
        let is_willing = turn.hunter.responders.is_some() && !self.is_held_by_leash(turn, belief);
        let straight = turn.position.distance(belief.point);
        self.answering.metres = is_willing.then(|| match turn.is_far(belief.point) {
            true => straight * WINDING,
            false => turn.way_to(belief.point).map_or(MAX_LENGTH + straight, |way| way.metres),
        });
    }

    /// Whether it stays, on leaving `noticed`.
    pub(super) fn stays_behind(&mut self, turn: &mut Turn<'_>, belief: &Evidence) -> bool {
        let decision = self.reason_to_stay(turn, belief);
        let has_mates = turn.company.mates.iter().any(|mate| is_same_trouble(belief, mate));
        if let Some(decision) =
            decision.or(Some(Decision::Answer).filter(|_| has_mates && !is_own_trouble(belief)))
        {
            turn.decide(decision, belief.point);
        }
        self.answering.way_in = Vec3::ZERO;
        decision.is_some()
    }

    /// Whether it stops on its way: nearer mates have set out, or the belief has moved out of bounds.
    pub(super) fn drops_back(&mut self, turn: &mut Turn<'_>, belief: &Evidence) -> bool {
        let may_stay = turn.hunter.responders.is_some() || turn.hunter.leash.is_some();
        if !may_stay || self.state != State::Investigating || !turn.is_time_to_review() {
            return false;
        }
        self.measure_walk(turn, belief);
        let step = turn.facing * CLEAR_OF_DOORS;
        let is_in_the_way = turn.nav().is_on_stairs(turn.position)
            || turn.nav().door_across(turn.position - step, turn.position + step).is_some();
        let may_stop =
            |&why: &Decision| why == Decision::KeepPost || turn.now >= self.answering.goes_until;
        let decision =
            self.reason_to_stay(turn, belief).filter(|why| !is_in_the_way && may_stop(why));
        decision.into_iter().for_each(|decision| turn.decide(decision, belief.point));
        self.answering.way_in = Vec3::ZERO;
        decision.is_some()
    }

    fn reason_to_stay(&self, turn: &Turn<'_>, belief: &Evidence) -> Option<Decision> {
        if self.is_held_by_leash(turn, belief) {
            return Some(Decision::KeepPost);
        }
        let own =
            self.answer(turn.actor, turn.mind, turn.now).filter(|_| !is_own_trouble(belief))?;
        let goes_first = |mate: &&Answer| (mate.rank, mate.id) < (own.rank, own.id);
        let ahead = turn
            .company
            .mates
            .iter()
            .filter(|mate| is_same_trouble(belief, mate))
            .filter(goes_first);
        (ahead.count() >= turn.hunter.responders? as usize).then_some(Decision::HoldBack)
    }

    pub(super) fn cover(&mut self, turn: &mut Turn<'_>, belief: &Evidence) -> Option<State> {
        if is_own_trouble(belief) && !self.is_held_by_leash(turn, belief) {
            return Some(State::Investigating);
        }
        if turn.is_time_to_review() {
            self.measure_walk(turn, belief);
            self.answering.way_in = way_in(turn, belief.point);
            if let Some(next) = self.review_cover(turn, belief) {
                return Some(next);
            }
        }
        match self.answering.way_in == Vec3::ZERO {
            true => self.gait.aim(turn, belief.point),
            false => self.gait.face(turn, self.answering.way_in),
        }
        None
    }

    fn review_cover(&mut self, turn: &mut Turn<'_>, belief: &Evidence) -> Option<State> {
        let mates = || turn.company.mates.iter().filter(|mate| is_same_trouble(belief, mate));
        let has_searcher = mates().any(|mate| mate.is_searching);
        let is_answered = mates().any(|mate| mate.is_going);
        self.answering.answered =
            Some(belief.tick).filter(|&tick| has_searcher || self.answering.answered == Some(tick));
        let waited = turn.now.saturating_sub(self.since.max(belief.tick));
        let has_waited = waited >= turn.rate.ticks(turn.hunter.search.duration_seconds);
        if is_answered {
            turn.hold_on_to_belief();
        }
        let steady = turn.rate.ticks(STEADY_SECONDS);
        let may_go =
            self.answering.answered.is_none() && (!is_answered || self.elapsed(turn) >= steady);
        if may_go && self.reason_to_stay(turn, belief).is_none() {
            self.answering.goes_until = turn.now.saturating_add(steady);
            turn.decide(Decision::Answer, belief.point);
            return Some(State::Investigating);
        }
        if is_answered || self.answering.answered.is_none() && !has_waited {
            return None;
        }
        turn.decide(Decision::StandDown, belief.point);
        turn.mind.forget(turn.now, |index, _| index == 0);
        Some(State::Cleared)
    }

    /// Where its leash is tied, for a hunter that stands at `position`.
    pub fn tied_at(&self, position: Vec3) -> Vec3 {
        self.answering.left_from.unwrap_or(position)
    }

    /// Whether a point is more than `slack` metres outside its leash.
    pub(super) fn is_beyond_leash(&self, turn: &Turn<'_>, point: Vec3, slack: Scalar) -> bool {
        let tied_at = self.tied_at(turn.position);
        turn.hunter.leash.is_some_and(|leash| !tied_at.is_within(leash + slack, point))
    }

    /// It goes to the end of its leash only for a target that it can see.
    fn is_held_by_leash(&self, turn: &Turn<'_>, belief: &Evidence) -> bool {
        belief.contact == Contact::None
            && self.is_beyond_leash(turn, belief.point, turn.hunter.stop_short)
    }

    /// Whether its next step on an errand could take it out of bounds.
    pub(super) fn is_at_end_of_leash(&self, turn: &Turn<'_>, errand: &Errand) -> bool {
        self.is_beyond_leash(turn, errand.goal, errand.within)
            && self.is_beyond_leash(turn, turn.position, -errand.step(turn))
    }
}

/// The direction in which somebody coming from a point would first appear, or zero if unknown.
fn way_in(turn: &mut Turn<'_>, point: Vec3) -> Vec3 {
    if turn.is_far(point) {
        return Vec3::ZERO;
    }
    let door = turn.way_to(point).and_then(|way| way.first_door);
    let ends = door.map_or([point; 2], |door| [door.near, door.far]);
    let nav = turn.nav();
    let route = turn.workspace.planner.plan(nav, turn.position, ends[0], WAY_IN_WORK);
    let corners = route.map(|route| &route.waypoints[..]).unwrap_or_default();
    let corner = corners.iter().find(|corner| !corner.is_within(CLEAR_OF_DOORS, turn.position));
    let corner = corner.copied().unwrap_or(ends[1]);
    turn.direction_to(corner)
}
