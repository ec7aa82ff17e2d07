//! Which of its evidence a hunter that is under way acts on.
//!
//! A memory cannot know how far a hunter has come, or whom it can reach. Each rule here moves the
//! belief only in a way that no rule would move it back, so two threats cause no dithering.

use earwitness_core::{ActorId, Alert, Scalar, Tick, Vec3, sections};
use earwitness_perception::{Contact, Evidence, Sense};

use crate::turn::Turn;
use crate::{Choosing, Decision, State};

/// How long a blow stays uppermost in its mind, in seconds. It outlasts a lock and an attack.
const HURT_SECONDS: Scalar = Scalar::from_int(2);
/// Evidence this near to where a blow came from is of the attacker, in metres.
const ATTACKER: Scalar = Scalar::ratio(3, 2);
/// Evidence this near to a place, beyond its uncertainty, is from that place, in metres.
const SAME_PLACE: Scalar = Scalar::from_int(3);
/// A rival is clearly nearer at this share of the belief's distance.
const NEARER: Scalar = Scalar::ratio(3, 4);
/// Metres a second at which a trail of noises can move.
const RUNNING: Scalar = Scalar::from_int(6);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Choice {
    hurt_from: Option<Vec3>,
    hurt_on: Tick,
    /// A target in view that it could not get at, and has left for an attacker.
    set_aside: Option<ActorId>,
    /// Whether it has already broken off this run for something no nearer.
    has_turned_back: bool,
    /// The tick of the evidence that it last left for something less grave. Nothing so old calls it back.
    left_behind: Option<Tick>,
    /// The place whose search it broke off for this run. More of the same from there does not call it back.
    just_searched: Option<Vec3>,
}

sections!(Choice { 1 hurt_from, 2 hurt_on, 3 set_aside, 4 has_turned_back, 5 left_behind, 6 just_searched });

/// The belief, and how things stand with it.
struct Contest<'a> {
    belief: &'a Evidence,
    choosing: Choosing,
    state: State,
    /// When that state began.
    since: Tick,
}

impl Choice {
    pub(crate) fn note_damage(&mut self, turn: &Turn<'_>) {
        if turn.hurt_from.is_some() {
            self.hurt_from = turn.hurt_from;
            self.hurt_on = turn.now;
        } else if turn.now.saturating_sub(self.hurt_on) > turn.rate.ticks(HURT_SECONDS) {
            self.hurt_from = None;
            self.hurt_on = 0;
        }
    }

    /// Ends a run.
    pub(crate) fn arrive(&mut self) {
        self.has_turned_back = false;
        self.just_searched = None;
    }

    /// Takes another piece for the belief, if one is better. True if it did.
    pub(crate) fn choose(&mut self, turn: &mut Turn<'_>, state: State, since: Tick) -> bool {
        let (Some(choosing), [belief, _, ..]) = (turn.hunter.choosing, turn.mind.pieces()) else {
            return false;
        };
        let belief = &belief.at(turn.now);
        let contest = Contest { belief, choosing, state, since };
        let winners = (1..turn.mind.pieces().len()).filter_map(|index| {
            let rival = turn.mind.pieces()[index].at(turn.now);
            let decision = self.challenge(turn, &contest, &rival)?;
            let rank =
                (decision == Decision::TurnOnAttacker, rival.contact, rival.alert, rival.tick);
            Some((rank, index, decision, rival))
        });
        let Some((_, index, decision, rival)) = winners.max_by_key(|winner| winner.0) else {
            return false;
        };
        if decision == Decision::TurnOnAttacker && belief.contact == Contact::Full {
            self.set_aside = belief.label;
        }
        self.has_turned_back |=
            decision == Decision::Divert && !is_on_the_way(turn, belief, &rival);
        if decision == Decision::Divert && state.has_arrived() {
            self.just_searched = Some(belief.point);
        }
        if rival.alert < belief.alert {
            self.left_behind = Some(belief.tick);
        }
        turn.mind.prefer(index);
        turn.deeds.has_changed_belief = true;
        turn.decide(decision, rival.point);
        true
    }

    fn challenge(
        &self,
        turn: &mut Turn<'_>,
        contest: &Contest<'_>,
        rival: &Evidence,
    ) -> Option<Decision> {
        let &Contest { belief, state, .. } = contest;
        let is_attacker =
            |piece: &Evidence| self.hurt_from.is_some_and(|it| it.is_within(ATTACKER, piece.point));
        let is_nearer = is_nearer(turn, belief, rival);
        if is_attacker(rival) && !is_attacker(belief) && (state == State::Watching || is_nearer) {
            return Some(Decision::TurnOnAttacker);
        }
        match (belief.contact == Contact::Full, rival.contact == Contact::Full) {
            (true, false) => None,
            (false, true) => {
                let is_set_aside = rival.label == self.set_aside
                    && (self.hurt_from.is_some() || !state.has_arrived());
                (!is_set_aside).then_some(Decision::SwitchTarget)
            }
            (true, true) => {
                let is_close_by = distance(turn, rival) * 2.into() < distance(turn, belief);
                let is_better = state == State::Watching || is_close_by && !is_attacker(belief);
                (is_better && turn.is_time_to_review() && turn.way_to(rival.point).is_some())
                    .then_some(Decision::SwitchTarget)
            }
            (false, false) => {
                self.is_worth_diverting(turn, contest, rival).then_some(Decision::Divert)
            }
        }
    }

    fn is_not_left_behind(&self, rival: &Evidence) -> bool {
        self.left_behind.is_none_or(|left| rival.tick > left)
    }

    fn is_worth_diverting(&self, turn: &Turn<'_>, contest: &Contest<'_>, rival: &Evidence) -> bool {
        let &Contest { belief, choosing, state, since } = contest;
        let stale = turn.rate.ticks(choosing.stale_seconds);
        // A mate's shot or cry says less than its word of where the target is.
        let says_less = |noise: &Evidence, word: &Evidence| {
            noise.second_hand
                && noise.label.is_none()
                && word.label.is_some()
                && noise.tick < word.tick.saturating_add(stale)
        };
        if says_less(rival, belief) || says_less(belief, rival) {
            return says_less(belief, rival);
        }
        // A body says where somebody was, however freshly it is found.
        if is_aftermath(rival) {
            return rival.alert > belief.alert
                && belief.label.is_none()
                && self.is_not_left_behind(rival);
        }
        if rival.alert > belief.alert {
            let is_outdated = rival.tick.saturating_add(stale) <= belief.tick;
            return !is_outdated && self.is_not_left_behind(rival);
        }
        // A mate has seen the target since.
        if rival.label.is_some() && belief.label.is_none() && rival.tick > belief.tick {
            return is_aftermath(belief)
                || state.has_arrived()
                || rival.tick - belief.tick >= stale;
        }
        let is_as_grave = rival.alert == belief.alert;
        let is_own = !rival.second_hand && rival.sense != Sense::Alarm;
        let least = turn.hunter.investigate_from.unwrap_or(Alert::Danger);
        let is_worth_a_look = is_as_grave || is_own && rival.alert >= least;
        let is_just_searched = self
            .just_searched
            .is_some_and(|it| it.is_within(SAME_PLACE + rival.uncertainty, rival.point));
        if rival.tick <= belief.tick || !is_worth_a_look || is_just_searched {
            return false;
        }
        if state.has_arrived() {
            // What it has been saving up waits until it has had a look round.
            let has_looked = turn.now >= since.saturating_add(stale);
            let is_close_by = distance(turn, rival) <= choosing.near * 2.into();
            return rival.tick >= since && (is_close_by || has_looked) || has_looked && is_as_grave;
        }
        let is_stale = rival.tick - belief.tick >= stale;
        let far = distance(turn, belief) * Scalar::HALF;
        let is_close_by = rival.tick == turn.now && distance(turn, rival) <= choosing.near.min(far);
        is_stale && is_close_by
            || is_as_grave
                && (is_on_the_way(turn, belief, rival) || is_stale && !self.has_turned_back)
    }
}

fn is_aftermath(piece: &Evidence) -> bool {
    matches!(piece.sense, Sense::Body | Sense::EmptyPost | Sense::OutOfPlace)
}

/// How far off it takes a piece to be. A noise just heard says how far it came, round the walls.
fn distance(turn: &Turn<'_>, piece: &Evidence) -> Scalar {
    let heard = piece.hearing.filter(|_| !piece.second_hand && piece.tick == turn.now);
    heard.map_or(turn.position.distance(piece.point), |heard| heard.distance)
}

fn is_nearer(turn: &Turn<'_>, belief: &Evidence, rival: &Evidence) -> bool {
    turn.position.distance(rival.point) < turn.position.distance(belief.point) * NEARER
}

/// Whether a newer rival costs it no ground: it is nearer, or could be the same trail leading on.
fn is_on_the_way(turn: &Turn<'_>, belief: &Evidence, rival: &Evidence) -> bool {
    let seconds = turn.rate.seconds(rival.tick.saturating_sub(belief.tick));
    let run = RUNNING * seconds + belief.uncertainty + rival.uncertainty;
    let is_trail =
        rival.point.is_within(run.min(distance(turn, rival) * Scalar::HALF), belief.point);
    is_trail || is_nearer(turn, belief, rival)
}
