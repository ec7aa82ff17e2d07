//! The states, and what leads from each to the next.

mod engage;
mod flight;
mod searching;
mod squad;

use earwitness_core::{PatrolId, Scalar, Tick, Vec3, sections};
use earwitness_level::Level;
use earwitness_perception::{Contact, Evidence};

use self::engage::Chase;
use self::flight::Escape;
use self::searching::Roaming;
use self::squad::Answering;
use crate::arrival::BeliefAtArrival;
use crate::attack::Blow;
use crate::choice::Choice;
use crate::gait::Gait;
use crate::post::Post;
use crate::rounds::Rounds;
use crate::search::SearchProgress;
use crate::turn::Turn;
use crate::walker::Walker;
use crate::wide_search::WideSearch;
use crate::{Hunter, Intent, State, Strike};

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
    chase: Chase,
    choice: Choice,
    roaming: Roaming,
    answering: Answering,
    escape: Escape,
}

sections!(Hunt {
    1 state, 2 since, 3 until, 4 is_away, 5 is_waking, 6 at_arrival as "quarry", 7 strike, 8 rounds, 9 gait,
    10 search as "sweep", 11 chase, 12 choice, 13 roaming, 14 answering, 15 escape,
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
    pub fn post(&self) -> Post {
        self.rounds.post()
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

    /// Whether it has set out after its belief, and has not given it up.
    #[inline]
    pub fn is_under_way(&self) -> bool {
        self.state.has_arrived() || matches!(self.state, State::Investigating | State::Watching)
    }

    /// Whether allies are holding it up, and it means to go on.
    pub fn is_queueing(&self) -> bool {
        self.gait.spacing.is_queueing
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
        self.roaming.target.or_else(|| self.search.place(level))
    }

    /// The places that its search has ruled out.
    pub fn searched(&self, level: &Level) -> impl Iterator<Item = Vec3> {
        self.search.searched(level)
    }

    /// Whether its turns can be skipped until evidence or a command comes.
    #[inline]
    pub fn is_at_rest(&self, facing: Vec3, hunter: &Hunter) -> bool {
        self.state == State::Idle
            && !self.is_waking
            && self.rounds.is_settled(facing)
            && self.gait.intent == Intent::default()
            && (self.gait.spacing.is_settled || !hunter.keeps_apart())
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
            self.gait.spacing.is_settled = false;
        }
        if self.state == State::Idle && !self.is_away {
            self.rounds.move_post(position, facing);
        }
    }

    /// Takes one turn: moves, and changes state at most once. `wide` is its own, and may be empty.
    pub fn step(&mut self, turn: &mut Turn<'_>, wide: &mut WideSearch) -> TurnResult {
        let pieces = turn.mind.pieces().len();
        let start = turn.position;
        // Whether a hunter at rest is given a turn must make no difference.
        let may_shuffle = turn.hunter.keeps_apart() && !self.is_at_rest(turn.facing, turn.hunter);
        self.gait.begin_turn();
        self.at_arrival.has_news |= turn.has_news && self.state.has_arrived();
        let belief = self.choose_belief(turn);
        let next = self.next_state(turn, belief, wide);
        if let Some(state) = next {
            self.enter(state, turn, belief, wide);
        }
        if self.is_under_way() || self.state == State::Fetching {
            turn.hold_on_to_belief();
        }
        let is_charging = self.strike.is_some_and(|strike| strike.from.is_some());
        if may_shuffle && turn.is_conscious && !is_charging {
            self.gait.keep_apart(turn, start);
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

    fn choose_belief(&mut self, turn: &mut Turn<'_>) -> Option<Evidence> {
        if turn.hunter.choosing.is_some() && turn.is_conscious && self.is_under_way() {
            self.choice.note_damage(turn);
            let is_free =
                self.strike.is_none() || self.state == State::Attacking && turn.now >= self.until;
            if is_free && self.choice.choose(turn, self.state, self.since) {
                self.chase.change_target();
            }
        }
        turn.mind.belief().map(|belief| belief.at(turn.now))
    }

    fn next_state(
        &mut self,
        turn: &mut Turn<'_>,
        belief: Option<Evidence>,
        wide: &mut WideSearch,
    ) -> Option<State> {
        let has_ended = turn.now >= self.until;
        match (self.state, belief) {
            (State::Cleared, _) if !has_ended => None,
            (state, _) if !turn.is_conscious => {
                self.is_waking = true;
                (state != State::Idle).then_some(State::Idle)
            }
            (State::Idle, _) => self.idle(turn, belief),
            (State::Noticed, _) => self.noticed(turn, belief, has_ended),
            (State::Locked, _) if self.chase.has_dropped_target(turn) => Some(State::Cleared),
            (State::Locked, _) => has_ended.then_some(State::Attacking),
            (State::Attacking, _) => has_ended.then(|| self.after_blow(turn, belief, wide)),
            (State::Searching, _) => self.search(turn, belief, has_ended, wide),
            (State::Cleared, Some(_)) => Some(State::Noticed),
            (State::Cleared, None) => Some(State::Returning),
            (State::Returning, _) if turn.has_news => Some(State::Noticed),
            (State::Returning, _) => self.go_home(turn),
            (_, None) => Some(State::Cleared),
            (State::Investigating | State::Watching, Some(belief)) => {
                self.engage(turn, &belief, wide)
            }
            (State::Pursuing, Some(belief)) => self.pursue(turn, &belief, wide),
            (State::Covering, Some(belief)) => self.cover(turn, &belief),
            (State::Fleeing, Some(belief)) => self.flee(turn, &belief),
            (State::Fetching, Some(belief)) => self.fetch(turn, &belief),
        }
    }

    fn enter(
        &mut self,
        state: State,
        turn: &mut Turn<'_>,
        belief: Option<Evidence>,
        wide: &mut WideSearch,
    ) {
        let hunter = turn.hunter;
        let seconds = match state {
            State::Noticed => hunter.notice_seconds,
            State::Locked => hunter.lock_seconds,
            State::Attacking => hunter.attack.unwrap_or_default().duration_seconds,
            State::Searching => hunter.search.duration_seconds,
            State::Cleared => hunter.cleared_seconds,
            _ => Scalar::ZERO,
        };
        self.state = state;
        self.since = turn.now;
        self.until = turn.now.saturating_add(turn.rate.ticks(seconds));
        let leaves = matches!(state, State::Investigating | State::Fleeing | State::Fetching);
        if leaves && !self.is_away && hunter.leash.is_some() {
            self.answering.leave_from(turn.position);
        }
        self.is_away |= leaves;
        self.gait.halt();
        if !matches!(state, State::Locked | State::Attacking) {
            self.strike = None;
        }
        if state.has_arrived() {
            self.choice.arrive();
        } else {
            self.at_arrival = BeliefAtArrival::default();
            self.search = SearchProgress::default();
        }
        if !matches!(state, State::Searching | State::Pursuing) {
            self.roaming = Roaming::default();
            wide.end();
        }
        if !self.is_under_way() {
            self.chase = Chase::default();
            self.choice = Choice::default();
        }
        if matches!(state, State::Idle | State::Cleared | State::Returning) {
            self.answering.end(self.is_away);
            self.escape = Escape::default();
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
        if let Some(belief) = belief.filter(|_| is_roused) {
            self.size_up(turn, &belief, has_ended);
        }
        let frightens =
            |belief: &Evidence| turn.hunter.flight.is_some_and(|it| belief.alert >= it.from);
        match belief {
            _ if !has_ended => None,
            Some(belief) if frightens(&belief) => Some(self.take_flight(turn, &belief)),
            Some(belief) if is_roused => Some(self.set_out(turn, &belief)),
            // Nobody turns their back on something that they can still see.
            Some(belief) if belief.contact != Contact::None => None,
            _ => Some(back),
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
