//! Closing with the belief: `investigating`, `watching`, and from one blow to the next.

use earwitness_core::{ActorId, Scalar, sections};
use earwitness_core::{Alert, Vec3};
use earwitness_perception::{Contact, Evidence, Sense};

use super::Hunt;
use crate::arrival::BeliefAtArrival;
use crate::gait::Stride;
use crate::search::SearchProgress;
use crate::turn::Turn;
use crate::walker::{Errand, Progress};
use crate::wide_search::WideSearch;
use crate::{Attack, Decision, State, Strike, approach};

/// A target that is out of sight for less than this, in seconds, has only passed behind something.
const BLINK_SECONDS: Scalar = Scalar::ratio(4, 10);
/// How much farther than `stop_short` it follows one blow with another, in metres.
const LUNGE: Scalar = Scalar::ratio(3, 10);
/// How much farther than that a watched target must be for the hunter to set out again, in metres.
const WORTH_A_WALK: Scalar = Scalar::ratio(3, 2);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Chase {
    /// Whom it has had in full view, and has not yet gone to look for.
    target: Option<ActorId>,
    is_wary: bool,
}

sections!(Chase { 1 target, 2 is_wary });

impl Chase {
    pub(super) fn change_target(&mut self) {
        *self = Self::default();
    }

    /// Whether it has just seen that its target is a friend.
    pub(super) fn has_dropped_target(&self, turn: &Turn<'_>) -> bool {
        let is_known =
            |target| turn.mind.pieces().iter().any(|piece| piece.label() == Some(target));
        turn.memory.forgets_friends && self.target.is_some_and(|target| !is_known(target))
    }

    fn is_lost(&self, belief: &Evidence) -> bool {
        belief.contact == Contact::None && self.target.is_some() && belief.label == self.target
    }
}

fn is_standing_in_view(belief: &Evidence) -> bool {
    belief.contact != Contact::None && belief.heading == Vec3::ZERO
}

impl Hunt {
    /// The state in which it leaves `noticed`, having been roused.
    pub(super) fn set_out(&mut self, turn: &mut Turn<'_>, belief: &Evidence) -> State {
        if self.stays_behind(turn, belief) {
            return State::Covering;
        }
        self.chase.is_wary = turn.hunter.wary_speed.is_some()
            && is_standing_in_view(belief)
            && belief.sense == Sense::Sight
            && turn.mind.alert() <= Alert::Alert;
        if self.chase.is_wary {
            turn.decide(Decision::Challenge, belief.point);
        }
        State::Investigating
    }

    pub(super) fn engage(
        &mut self,
        turn: &mut Turn<'_>,
        belief: &Evidence,
        wide: &mut WideSearch,
    ) -> Option<State> {
        let hunter = turn.hunter;
        let follows = hunter.watches || hunter.pursuit_seconds > Scalar::ZERO;
        if belief.contact == Contact::Full && (follows || turn.memory.forgets_friends) {
            self.chase.target = belief.label;
        }
        self.chase.is_wary &= is_standing_in_view(belief) && turn.hurt_from.is_none();
        let has_blinked = follows && self.chase.is_lost(belief);
        if has_blinked && self.gives_chase(turn, belief, wide) {
            return Some(State::Pursuing);
        } else if !has_blinked && self.drops_back(turn, belief) {
            return Some(State::Covering);
        }

        let mut errand = approach::errand(turn, belief);
        errand.speed = hunter.wary_speed.filter(|_| self.chase.is_wary).unwrap_or(errand.speed);
        let is_leashed = self.is_at_end_of_leash(turn, &errand);
        if let Some(attack) = approach::shot_from_here(turn, belief, is_leashed) {
            self.gait.aim(turn, belief.point);
            let can_turn = hunter.tracking_rate() != Some(Scalar::ZERO);
            let is_ready = turn.is_facing(belief.point) || !can_turn;
            return is_ready.then(|| self.lock(turn, belief, &attack, &errand, true));
        }
        let stride = match is_leashed {
            true => Stride::new(Progress::Stopped, Vec3::ZERO),
            false => self.gait.walk(turn, errand),
        };
        let keeps_aim = belief.contact != Contact::None || hunter.tracking_rate().is_some();
        if stride.progress != Progress::Underway || keeps_aim {
            self.gait.aim(turn, belief.point);
        } else {
            self.gait.face(turn, stride.heading);
        }
        match stride.progress {
            Progress::Underway => {
                self.sets_out_again(turn, belief, &errand).then_some(State::Investigating)
            }
            _ => self.arrive(turn, belief, &errand, stride, wide),
        }
    }

    /// Whether it sets off after a target that has been out of sight for more than a blink.
    fn gives_chase(
        &mut self,
        turn: &mut Turn<'_>,
        belief: &Evidence,
        wide: &mut WideSearch,
    ) -> bool {
        let is_gone = turn.now.saturating_sub(belief.tick) >= turn.rate.ticks(BLINK_SECONDS);
        self.chase.target.take_if(|_| is_gone);
        is_gone && self.begin_pursuit(turn, belief, wide)
    }

    /// What to do, having come as near as it can.
    fn arrive(
        &mut self,
        turn: &mut Turn<'_>,
        belief: &Evidence,
        errand: &Errand,
        stride: Stride,
        wide: &mut WideSearch,
    ) -> Option<State> {
        let is_there = stride.progress == Progress::Arrived;
        if let Some(attack) = approach::attack_from_here(turn, belief, is_there) {
            return Some(self.lock(turn, belief, &attack, errand, is_there));
        }
        if turn.hunter.watches {
            if belief.contact != Contact::None {
                return (self.state != State::Watching).then_some(State::Watching);
            }
            // It has a look at the spot before it takes it to be empty.
            let can_turn = turn.hunter.tracking_rate() != Some(Scalar::ZERO);
            if self.chase.is_lost(belief) || can_turn && !turn.is_facing(belief.point) {
                return None;
            }
        }
        let centre =
            self.note_arrival(turn, belief, errand, is_there || stride.is_crowded_out, false);
        self.begin_search(turn, belief, centre, false, wide);
        let is_shut_out =
            !is_there && turn.hunter.search.spreads && turn.way_to(belief.point).is_none();
        self.roaming.shut_out_in = is_shut_out.then(|| turn.way_version());
        Some(State::Searching)
    }

    /// Returns the centre of the search that may follow.
    fn note_arrival(
        &mut self,
        turn: &Turn<'_>,
        belief: &Evidence,
        errand: &Errand,
        is_there: bool,
        attacks: bool,
    ) -> Vec3 {
        let centre = approach::search_centre(turn, belief, errand.goal, is_there);
        self.at_arrival = BeliefAtArrival::new(belief, attacks);
        self.search = SearchProgress::new(centre, turn.hunter.search.radius);
        centre
    }

    fn lock(
        &mut self,
        turn: &Turn<'_>,
        belief: &Evidence,
        attack: &Attack,
        errand: &Errand,
        is_there: bool,
    ) -> State {
        self.chase.is_wary = false;
        self.strike = Some(Strike::aimed(attack, turn, belief.point, errand.goal));
        self.note_arrival(turn, belief, errand, is_there, true);
        State::Locked
    }

    /// Whether a watcher that is on the move is now after its target, and not only keeping it in view.
    fn sets_out_again(&self, turn: &mut Turn<'_>, belief: &Evidence, errand: &Errand) -> bool {
        if self.state != State::Watching || self.chase.is_lost(belief) {
            return false;
        }
        belief.contact == Contact::None
            || turn.hunter.attack.is_some_and(|attack| attack.is_for(belief))
                && !turn.hunter.moved_by_host
                && turn.is_time_to_review()
                && !turn.position.is_within(errand.within + LUNGE + WORTH_A_WALK, errand.goal)
                && !self.is_beyond_leash(turn, errand.goal, errand.within)
                && turn.way_to(errand.goal).is_some()
    }

    /// The state that follows an attack.
    pub(super) fn after_blow(
        &mut self,
        turn: &mut Turn<'_>,
        belief: Option<Evidence>,
        wide: &mut WideSearch,
    ) -> State {
        let is_at_hand = |it: &Evidence| it.contact != Contact::None || self.chase.is_lost(it);
        let Some(belief) = belief.filter(|belief| turn.hunter.watches && is_at_hand(belief)) else {
            if let Some(belief) = &belief {
                if turn.hunter.watches && self.at_arrival.is_outdated_by(belief, false) {
                    return State::Investigating;
                }
                self.begin_search(turn, belief, self.search.centre(), false, wide);
            }
            return State::Searching;
        };
        if self.chase.is_lost(&belief) && self.gives_chase(turn, &belief, wide) {
            return State::Pursuing;
        }
        self.gait.aim(turn, belief.point);
        let errand = approach::errand(turn, &belief);
        let lunge = Errand { within: errand.within + LUNGE, ..errand }.on_ground(turn);
        let is_leashed = self.is_at_end_of_leash(turn, &errand);
        let attack = approach::shot_from_here(turn, &belief, is_leashed)
            .or_else(|| approach::attack_from_here(turn, &belief, lunge.is_done(turn)));
        let is_aimed = turn.hunter.tracking_rate().is_none() || turn.is_facing(belief.point);
        match attack.filter(|_| {
            is_aimed && belief.label == self.chase.target && belief.contact == Contact::Full
        }) {
            Some(attack) => self.lock(turn, &belief, &attack, &errand, true),
            None => State::Investigating,
        }
    }
}
