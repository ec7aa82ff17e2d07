//! Looking for what is not in view: `pursuing` and `searching`.

use earwitness_core::{Alert, Category, Scalar, Tick, Vec3, sections};
use earwitness_level::HidingPlace;
use earwitness_perception::{Contact, Evidence, Replace, Sense};

use super::Hunt;
use crate::arrival::BeliefAtArrival;
use crate::search::SearchProgress;
use crate::turn::Turn;
use crate::walker::{Errand, Progress};
use crate::wide_search::{Target, WideSearch};
use crate::{Decision, State, approach, watching};

/// Degrees a second at which a searcher with nowhere left to go looks about.
const LOOKING_ABOUT: Scalar = Scalar::from_int(60);
/// The seconds for which it does so, if its search is one that ends early.
const LAST_LOOK_SECONDS: Scalar = Scalar::from_int(3);
/// How near it stands to open a hiding place, in metres, and the seconds that this takes.
const AT_HIDING_PLACE: Scalar = Scalar::ratio(6, 10);
const OPENING_SECONDS: Scalar = Scalar::ONE;

/// The part of a pursuit or a wide search that is small enough to keep in every hunt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Roaming {
    /// Where it is making for.
    pub(super) target: Option<Vec3>,
    /// When it will have a hiding place open.
    opens_at: Option<Tick>,
    /// When a pursuit slows to a search, once it has come to where it lost sight.
    runs_until: Option<Tick>,
    /// The version of the ways on which it last found that none leads to its belief.
    pub(super) shut_out_in: Option<u64>,
}

sections!(Roaming { 1 target, 2 opens_at, 3 runs_until, 4 shut_out_in });

impl Hunt {
    /// Lays out a wide search, if that is its kind and the level has a map to spread through.
    pub(super) fn begin_search(
        &mut self,
        turn: &mut Turn<'_>,
        belief: &Evidence,
        centre: Vec3,
        has_just_vanished: bool,
        wide: &mut WideSearch,
    ) {
        if turn.hunter.search.spreads && turn.hunter.search.radius > Scalar::ZERO {
            wide.begin(turn, belief, centre, has_just_vanished);
            wide.rule_out(turn.level, |point| self.is_beyond_leash(turn, point, Scalar::ZERO));
        }
    }

    /// False if it does not pursue, or could not follow.
    pub(super) fn begin_pursuit(
        &mut self,
        turn: &mut Turn<'_>,
        belief: &Evidence,
        wide: &mut WideSearch,
    ) -> bool {
        let errand = approach::errand(turn, belief).on_ground(turn);
        if turn.hunter.pursuit_seconds == Scalar::ZERO
            || self.is_beyond_leash(turn, errand.goal, Scalar::ZERO)
            || turn.way_to(errand.goal).is_none()
        {
            return false;
        }
        let exit = turn.nav().stairs_exit(errand.goal, turn.position, belief.heading);
        let centre = exit.unwrap_or(errand.goal);
        self.at_arrival = BeliefAtArrival::new(belief, false);
        self.search = SearchProgress::new(centre, turn.hunter.search.radius);
        self.begin_search(turn, belief, centre, true, wide);
        true
    }

    pub(super) fn pursue(
        &mut self,
        turn: &mut Turn<'_>,
        belief: &Evidence,
        wide: &mut WideSearch,
    ) -> Option<State> {
        if belief.contact != Contact::None || self.at_arrival.is_outdated_by(belief, false) {
            return Some(State::Investigating);
        }
        let speed = turn.hunter.speed;
        match self.roaming.runs_until {
            Some(until) if turn.now >= until => return Some(State::Searching),
            Some(_) => return (!self.comb(turn, speed, wide)).then_some(State::Searching),
            None => wide.look(turn),
        }
        let errand = Errand { within: AT_HIDING_PLACE, ..Errand::to(self.search.centre(), speed) };
        if self.gait.go(turn, errand) != Progress::Underway {
            let ticks = turn.rate.ticks(turn.hunter.pursuit_seconds);
            self.roaming.runs_until = Some(turn.now.saturating_add(ticks));
            self.gait.halt();
        }
        None
    }

    pub(super) fn search(
        &mut self,
        turn: &mut Turn<'_>,
        belief: Option<Evidence>,
        has_ended: bool,
        wide: &mut WideSearch,
    ) -> Option<State> {
        let hunter = turn.hunter;
        if let Some(belief) = &belief {
            let is_sliding = turn.mind.belief().is_some_and(|piece| piece.is_sliding(turn.now));
            let is_old_news = hunter.search.spreads && self.at_arrival.is_repeated_by(belief, turn);
            if self.at_arrival.is_outdated_by(belief, is_sliding) && !is_old_news
                || hunter.watches && belief.contact != Contact::None
                || self.is_let_in(turn, belief)
            {
                return Some(State::Investigating);
            }
            if belief.contact != Contact::None {
                // There is nothing to search for: it stands and watches.
                self.gait.aim(turn, belief.point);
                let first_point = self.at_arrival.unattacked_point()?;
                return watching::has_way_opened(turn, belief, first_point, self.elapsed(turn))
                    .then_some(State::Investigating);
            }
            let may_switch = hunter.choosing.is_none()
                && !turn.mind.is_committed(turn.now)
                && turn.memory.replace != Replace::Never;
            if self.at_arrival.has_news && may_switch && turn.mind.pieces().len() > 1 {
                // The news was weaker than the belief, but the belief has just been found empty.
                self.discard(turn, belief);
                if turn.mind.belief().is_some() {
                    return Some(State::Investigating);
                }
            } else if has_ended {
                self.discard(turn, belief);
            }
        }
        if has_ended {
            return Some(State::Cleared);
        }
        if !self.comb(turn, hunter.search_speed(), wide) {
            self.look_about(turn);
        }
        None
    }

    /// Whether a way has opened to a belief that it was shut out from.
    fn is_let_in(&mut self, turn: &mut Turn<'_>, belief: &Evidence) -> bool {
        let Some(version) = self.roaming.shut_out_in.as_mut().filter(|_| turn.is_time_to_review())
        else {
            return false;
        };
        core::mem::replace(version, turn.way_version()) != *version
            && turn.way_to(belief.point).is_some()
    }

    /// One tick of going from place to place. False if there is none left.
    fn comb(&mut self, turn: &mut Turn<'_>, speed: Scalar, wide: &mut WideSearch) -> bool {
        if wide.is_empty() {
            let Some(place) = self.search.advance(turn, self.elapsed(turn)) else { return false };
            if self.is_beyond_leash(turn, place, Scalar::ZERO)
                || self.gait.go(turn, Errand::to(place, speed)) != Progress::Underway
            {
                self.search.reach_place();
            }
            return true;
        }
        wide.look(turn);
        if let Some(place) = self.answering.take_opened(turn)
            && wide.rule_out_hiding_place(turn.level, place)
        {
            self.roaming.opens_at = None;
            self.gait.halt();
        }
        let is_done = match wide.target(turn) {
            Some(Target::Ground(point)) => {
                self.roaming.target = Some(point);
                self.gait.go(turn, Errand::to(point, speed)) != Progress::Underway
            }
            Some(Target::HidingPlace(place)) => self.open_hiding_place(turn, place, speed),
            None => {
                self.roaming.target = None;
                return false;
            }
        };
        if is_done {
            wide.reach_target();
            self.gait.halt();
        }
        true
    }

    /// True once it has looked inside, or has found that it cannot get there.
    fn open_hiding_place(
        &mut self,
        turn: &mut Turn<'_>,
        place: &HidingPlace,
        speed: Scalar,
    ) -> bool {
        self.roaming.target = Some(place.at);
        let Some(opens_at) = self.roaming.opens_at else {
            let errand = Errand { within: AT_HIDING_PLACE, ..Errand::to(place.at, speed) };
            let progress = self.gait.go(turn, errand);
            if progress == Progress::Arrived {
                self.roaming.opens_at =
                    Some(turn.now.saturating_add(turn.rate.ticks(OPENING_SECONDS)));
                turn.decide(Decision::CheckHidingPlace, place.at);
            }
            return progress == Progress::Stopped;
        };
        self.gait.aim(turn, place.at);
        if turn.now >= opens_at {
            self.roaming.opens_at = None;
            turn.deeds.opened = Some(place.id());
        }
        turn.now >= opens_at
    }

    fn look_about(&mut self, turn: &mut Turn<'_>) {
        if turn.hunter.search.spreads && turn.hunter.search.radius > Scalar::ZERO {
            self.until =
                self.until.min(turn.now.saturating_add(turn.rate.ticks(LAST_LOOK_SECONDS)));
        }
        if turn.sight.is_some() && !turn.is_side_on() {
            let onward = turn.facing.turned(turn.rate.each_tick(LOOKING_ABOUT)).normalized();
            self.gait.face(turn, onward);
        }
    }

    /// Forgets the belief and, if the search ran its course, older evidence on the ground it
    /// covered and the alarms that brought it here.
    fn discard(&mut self, turn: &mut Turn<'_>, belief: &Evidence) {
        let now = turn.now;
        let level = turn.level;
        let is_covered = |piece: Evidence| {
            let is_near = self.search.covers(level, piece.point);
            let is_old = !self.at_arrival.has_news && piece.contact == Contact::None;
            now >= self.until && is_old && (is_near || piece.sense == Sense::Alarm)
        };
        turn.mind.forget(now, |index, piece| index == 0 || is_covered(piece.at(now)));
        // A search cut short proves nothing, and nobody grows used to footsteps or to being shot at.
        let is_trick = belief.alert < Alert::Danger && belief.category != Some(Category::Footstep);
        if let Some(sound) = belief.sound.filter(|_| is_trick && now >= self.until) {
            turn.mind.found_empty(sound, turn.memory, turn.rate, now);
        }
    }
}
