//! The eight states, and what leads from each to the next.

use earwitness_core::{Alert, Category, PatrolId, Scalar, Tick, Vec3, sections};
use earwitness_level::Level;
use earwitness_perception::{Contact, Evidence, Replace, Sense};

use crate::approach;
use crate::arrival::BeliefAtArrival;
use crate::attack::Blow;
use crate::gait::Gait;
use crate::post::Post;
use crate::rounds::Rounds;
use crate::search::SearchProgress;
use crate::turn::Turn;
use crate::walker::{Progress, Walker};
use crate::{Intent, State, Strike, watching};

/// Degrees a second at which a searcher with nowhere left to go looks about.
const LOOKING_ABOUT: Scalar = Scalar::from_int(60);

/// One hunter's progress. Plain data with no heap, so a rollback copies it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hunt {
    state: State,
    since: Tick,
    /// When a timed state ends. It is fixed on entry, so a change of profile cannot shorten it.
    until: Tick,
    /// Whether it has left its post or patrol.
    is_away: bool,
    /// Whether evidence that it already holds is to count as news, as on waking from a stun.
    is_waking: bool,
    at_arrival: BeliefAtArrival,
    strike: Option<Strike>,
    rounds: Rounds,
    gait: Gait,
    search: SearchProgress,
}

sections!(Hunt {
    1 state, 2 since, 3 until, 4 is_away, 5 is_waking, 6 at_arrival as "quarry", 7 strike, 8 rounds, 9 gait,
    10 search as "sweep",
});

/// What a hunter's turn did that the world must act on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TurnResult {
    /// The state that it entered.
    pub entered: Option<State>,
    /// The pieces of evidence that it discarded as searched.
    pub searched: usize,
    /// Its attack on this tick.
    pub blow: Option<Blow>,
}

impl From<Post> for Hunt {
    fn from(Post { position, facing, patrol }: Post) -> Self {
        Self::new(position, facing, patrol)
    }
}

impl Hunt {
    /// An idle hunter at its post.
    pub fn new(position: Vec3, facing: Vec3, patrol: Option<PatrolId>) -> Self {
        Self { rounds: Rounds::new(patrol, position, facing), ..Self::default() }
    }

    /// Where it belongs.
    pub fn post(&self) -> Vec3 {
        self.rounds.post().position
    }

    /// Its post, if there is no more to it than that.
    pub fn as_post(&self) -> Option<Post> {
        Some(self.rounds.post()).filter(|&post| *self == post.into())
    }

    /// Its state.
    #[inline]
    pub fn state(&self) -> State {
        self.state
    }

    /// When it entered that state.
    pub fn since(&self) -> Tick {
        self.since
    }

    /// When that state ends, if it is a timed one.
    pub fn until(&self) -> Option<Tick> {
        (self.until > self.since).then_some(self.until)
    }

    /// Whether it is in a counter window. A `cleared` of no length is none.
    #[inline]
    pub fn is_off_guard(&self) -> bool {
        self.state == State::Cleared && self.until > self.since
    }

    /// The attack that it is winding up or making.
    pub fn strike(&self) -> Option<Strike> {
        self.strike
    }

    /// Where it wants to go and to face.
    pub fn intent(&self) -> Intent {
        self.gait.intent
    }

    /// Whether it is on a route that is planned a stretch at a time.
    pub fn is_on_far_route(&self) -> bool {
        self.gait.walker.is_on_far_route()
    }

    /// Its patrol.
    pub fn patrol(&self) -> Option<PatrolId> {
        self.rounds.patrol()
    }

    /// The place that it is on its way to search.
    pub fn claim(&self, level: &Level) -> Option<Vec3> {
        self.search.place(level)
    }

    /// The places that its search has ruled out.
    pub fn searched(&self, level: &Level) -> impl Iterator<Item = Vec3> {
        self.search.searched(level)
    }

    /// Whether its turns can be skipped until evidence or a command comes.
    #[inline]
    pub fn is_at_rest(&self, facing: Vec3) -> bool {
        self.state == State::Idle
            && !self.is_waking
            && self.rounds.is_settled(facing)
            && self.gait.intent == Intent::default()
    }

    /// Gives it a patrol, or with `None` a post where it stands.
    pub fn assign(&mut self, patrol: Option<PatrolId>, position: Vec3, facing: Vec3) {
        self.rounds = Rounds::new(patrol, position, facing);
        self.gait.walker.halt();
    }

    /// Has it take up the evidence that it already holds, on its next turn.
    pub fn wake(&mut self) {
        self.is_waking = true;
    }

    /// Tells it that something else has put its body here. At its post, the post moves with it.
    pub fn displace(&mut self, position: Vec3, facing: Vec3, has_moved: bool) {
        if has_moved {
            self.gait.walker = Walker::default();
        }
        if self.state == State::Idle && !self.is_away {
            self.rounds.move_post(position, facing);
        }
    }

    /// Takes one turn: moves, and changes state at most once.
    pub fn step(&mut self, turn: &mut Turn<'_>) -> TurnResult {
        let pieces = turn.mind.pieces().len();
        let belief = turn.mind.belief().map(|belief| belief.at(turn.now));
        self.gait.intent = Intent::default();
        self.at_arrival.has_news |= turn.has_news && self.state.has_arrived();
        let has_ended = turn.now >= self.until;
        let next = match self.state {
            State::Cleared if !has_ended => None,
            state if !turn.is_conscious => {
                self.is_waking = true;
                (state != State::Idle).then_some(State::Idle)
            }
            State::Idle => self.idle(turn, belief),
            State::Noticed => self.noticed(turn, belief, has_ended),
            State::Investigating => {
                belief.map_or(Some(State::Cleared), |b| self.investigate(turn, &b))
            }
            State::Locked => has_ended.then_some(State::Attacking),
            State::Attacking => has_ended.then_some(State::Searching),
            State::Searching => self.search(turn, belief, has_ended),
            State::Cleared if belief.is_some() => Some(State::Noticed),
            State::Cleared => Some(State::Returning),
            State::Returning if turn.has_news => Some(State::Noticed),
            State::Returning => self.go_home(turn),
        };
        if let Some(state) = next {
            self.enter(state, turn, belief);
        }
        let strike = self.strike.filter(|_| self.state == State::Attacking);
        let elapsed = self.elapsed(turn);
        let ticks = self.until.saturating_sub(self.since).max(1);
        let blow = strike.map(|whole| {
            let part = self.gait.attack(turn, &whole, elapsed, ticks);
            Blow { part, ..Blow::new(whole, turn.position, turn.hunter) }
        });
        TurnResult { entered: next, searched: pieces - turn.mind.pieces().len(), blow }
    }

    fn enter(&mut self, state: State, turn: &mut Turn<'_>, belief: Option<Evidence>) {
        let hunter = turn.hunter;
        let seconds = match state {
            State::Noticed => hunter.notice_seconds,
            State::Locked => hunter.lock_seconds,
            State::Attacking => hunter.attack.unwrap_or_default().duration_seconds,
            State::Searching => hunter.search.duration_seconds,
            State::Cleared => hunter.cleared_seconds,
            State::Idle | State::Investigating | State::Returning => Scalar::ZERO,
        };
        self.state = state;
        self.since = turn.now;
        self.until = turn.now.saturating_add(turn.rate.ticks(seconds));
        self.is_away |= state == State::Investigating;
        self.gait.halt();
        if !matches!(state, State::Locked | State::Attacking) {
            self.strike = None;
        }
        if !state.has_arrived() {
            self.at_arrival = BeliefAtArrival::default();
            self.search = SearchProgress::default();
        }
        if let (State::Noticed, Some(belief)) = (state, belief) {
            self.gait.aim(turn, belief.point);
        }
    }

    fn idle(&mut self, turn: &mut Turn<'_>, belief: Option<Evidence>) -> Option<State> {
        let has_woken = core::mem::take(&mut self.is_waking);
        if turn.has_news || (has_woken && belief.is_some()) {
            return Some(State::Noticed);
        }
        if self.is_away {
            return Some(State::Returning);
        }
        self.rounds.keep(turn, &mut self.gait);
        None
    }

    fn noticed(
        &mut self,
        turn: &mut Turn<'_>,
        belief: Option<Evidence>,
        has_ended: bool,
    ) -> Option<State> {
        if let Some(belief) = &belief {
            self.gait.aim(turn, belief.point);
        }
        let back = if self.is_away { State::Returning } else { State::Idle };
        // However tense it is, a trick that it has grown wise to counts only for what is left of it.
        let level = belief.filter(is_shrugged_off).map_or(turn.mind.alert(), |trick| trick.alert);
        let is_roused = turn.hunter.investigate_from.is_some_and(|from| level >= from);
        match belief {
            _ if !has_ended => None,
            Some(_) if is_roused => Some(State::Investigating),
            // Nobody turns their back on something that they can still see.
            Some(belief) if belief.contact != Contact::None => None,
            _ => Some(back),
        }
    }

    fn investigate(&mut self, turn: &mut Turn<'_>, belief: &Evidence) -> Option<State> {
        let hunter = turn.hunter;
        let errand = approach::errand(turn, belief);
        let (progress, heading) = self.gait.walk(turn, errand);
        let keeps_aim = belief.contact != Contact::None || hunter.tracking_rate().is_some();
        if progress != Progress::Underway || keeps_aim {
            self.gait.aim(turn, belief.point);
        } else {
            self.gait.face(turn, heading);
        }
        if progress == Progress::Underway {
            return None;
        }
        let is_there = progress == Progress::Arrived;
        let attack = approach::attack_from_here(turn, belief, is_there);
        self.at_arrival = BeliefAtArrival::new(belief, attack.is_some());
        self.strike = attack.map(|attack| Strike::aimed(&attack, turn, belief.point, errand.goal));
        let centre = approach::search_centre(turn, belief, errand.goal, is_there);
        self.search = SearchProgress::new(centre, hunter.search.radius);
        Some(if attack.is_some() { State::Locked } else { State::Searching })
    }

    fn search(
        &mut self,
        turn: &mut Turn<'_>,
        belief: Option<Evidence>,
        has_ended: bool,
    ) -> Option<State> {
        if let Some(belief) = &belief {
            let is_sliding = turn.mind.belief().is_some_and(|piece| piece.is_sliding(turn.now));
            if self.at_arrival.is_outdated_by(belief, is_sliding) {
                return Some(State::Investigating);
            }
            if belief.contact != Contact::None {
                // There is nothing to search for: it stands and watches.
                self.gait.aim(turn, belief.point);
                let first_point = self.at_arrival.unattacked_point()?;
                return watching::has_way_opened(turn, belief, first_point, self.elapsed(turn))
                    .then_some(State::Investigating);
            }
            let may_switch =
                !turn.mind.is_committed(turn.now) && turn.memory.replace != Replace::Never;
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
        self.keep_searching(turn);
        None
    }

    fn keep_searching(&mut self, turn: &mut Turn<'_>) {
        if let Some(place) = self.search.advance(turn, self.elapsed(turn)) {
            if self.gait.stroll(turn, place) != Progress::Underway {
                self.search.reach_place();
            }
        } else if turn.sight.is_some() && !turn.is_side_on() {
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

    fn go_home(&mut self, turn: &mut Turn<'_>) -> Option<State> {
        self.is_away = !self.rounds.go_back(turn, &mut self.gait);
        (!self.is_away).then_some(State::Idle)
    }

    fn elapsed(&self, turn: &Turn<'_>) -> Tick {
        turn.now.saturating_sub(self.since)
    }
}

/// Whether habituation has held a sound below the level at which it was heard.
fn is_shrugged_off(belief: &Evidence) -> bool {
    !belief.second_hand && belief.hearing.is_some_and(|heard| heard.alert > belief.alert)
}
