//! A run's state changes, gathered into hunts.

use std::collections::{BTreeMap, VecDeque};

use earwitness::{
    ActorId, Event, Evidence, HearingResult, MindView, NoiseId, Scalar, Sense, State, Tick, World,
};

use super::{Hunt, Response};

/// How many of a listener's latest noises are kept, to match its evidence against.
const RECALLED_NOISES: usize = 256;

/// A hunt, with the moments to go back to.
#[derive(Default)]
pub(super) struct Followed {
    pub(super) hunt: Hunt,
    pub(super) start: Tick,
    /// When it locked, and whom it then saw.
    pub(super) locked: Option<(Tick, Option<ActorId>)>,
    pub(super) attacked: Option<Tick>,
    pub(super) cleared: Option<Tick>,
    /// Its state, and since when.
    present: (State, Tick),
}

struct Heard {
    tick: Tick,
    owner: Option<ActorId>,
    result: HearingResult,
}

#[derive(Default)]
pub(super) struct Hunts {
    done: Vec<Followed>,
    open: BTreeMap<ActorId, Followed>,
    owners: BTreeMap<NoiseId, ActorId>,
    heard: BTreeMap<ActorId, VecDeque<Heard>>,
    /// When each watcher's meter for each target last left zero.
    watched: BTreeMap<(ActorId, ActorId), Tick>,
    /// When each hunter's last hunt ended.
    ended: BTreeMap<ActorId, Tick>,
}

/// Whether evidence came from a hearing. A memory keeps the numbers with less precision.
pub(super) fn comes_from(evidence: &Evidence, heard: &HearingResult) -> bool {
    const ALIKE: Scalar = Scalar::ratio(1, 100);
    evidence.hearing.is_some_and(|kept| {
        kept.point.is_within(ALIKE, heard.point) && (kept.distance - heard.distance).abs() <= ALIKE
    })
}

impl Hunts {
    pub(super) fn observe(&mut self, world: &World) {
        let tick = world.last_tick();
        let earlier = std::mem::take(&mut self.watched);
        for (npc, mind) in world.actors().filter_map(|npc| Some((npc.id(), npc.mind()?))) {
            let pairs = mind.awareness().map(|(target, _)| (npc, target));
            self.watched.extend(pairs.map(|pair| (pair, *earlier.get(&pair).unwrap_or(&tick))));
        }
        for event in world.events() {
            match *event {
                Event::Noise { noise, .. } => {
                    self.owners.extend(noise.owner.map(|by| (noise.id, by)))
                }
                Event::Heard { actor, noise, result, .. } => {
                    let recalled = self.heard.entry(actor).or_default();
                    recalled.truncate(RECALLED_NOISES);
                    let owner = self.owners.get(&noise).copied();
                    recalled.push_front(Heard { tick, owner, result });
                }
                Event::State { actor, state, .. } => self.enter(world, actor, state),
                _ => {}
            }
        }
    }

    fn enter(&mut self, world: &World, hunter: ActorId, state: State) {
        let now = world.last_tick();
        let rate = world.tick_rate();
        let Some(mind) = world.mind(hunter) else { return };
        let mut followed = self.open.remove(&hunter);
        if let Some(Followed { hunt, present: (left, since), .. }) = &mut followed {
            hunt.set(*left, rate.seconds(now - *since));
        }
        // A hunter with no counter window still passes through `cleared`, for a tick.
        let has_window = mind.profile().hunter.is_some_and(|it| it.cleared_seconds > Scalar::ZERO);
        let is_over = matches!(state, State::Idle | State::Returning)
            || (state == State::Cleared && !has_window);
        let starts_again = |followed: &mut Followed| match state {
            State::Noticed => true,
            State::Investigating => followed.present.0 != State::Noticed,
            // One blow can follow another with no state between.
            State::Locked => followed.present.0 == State::Attacking,
            _ => is_over,
        };
        let mut follows_blow = false;
        if let Some(ended) = followed.take_if(starts_again) {
            follows_blow = ended.attacked.is_some() && ended.cleared.is_none();
            self.ended.insert(hunter, now);
            self.done.push(ended);
        }
        if is_over {
            return;
        }
        let mut followed = followed.unwrap_or_else(|| self.begin(world, hunter, mind));
        followed.present = (state, now);
        followed.hunt.follows_blow |= follows_blow;
        followed.hunt.response = followed.hunt.response.max(response_in(state));
        // A timed state's length is fixed on entry, so it is known even if the run ends first.
        if let Some(until) = mind.state_until() {
            followed.hunt.set(state, rate.seconds(until.saturating_sub(now)));
        }
        match state {
            State::Locked => followed.locked = Some((now, mind.belief().and_then(|it| it.label))),
            State::Attacking => followed.attacked = Some(now),
            State::Cleared => followed.cleared = Some(now),
            _ => {}
        }
        self.open.insert(hunter, followed);
    }

    fn begin(&self, world: &World, hunter: ActorId, mind: MindView<'_>) -> Followed {
        let now = world.last_tick();
        let rate = world.tick_rate();
        let belief = mind.belief();
        let (start, quarry) = belief.map_or((now, None), |belief| self.cause(hunter, &belief));
        let start = start.min(now);
        let hunt = Hunt {
            hunter,
            quarry,
            sense: belief.map(|belief| belief.sense),
            sound: belief.and_then(|belief| belief.sound),
            start: rate.seconds(start),
            latency: Some(rate.seconds(now - start)),
            ..Hunt::default()
        };
        Followed { hunt, start, ..Followed::default() }
    }

    /// When the senses first had what became a belief, and of whom.
    fn cause(&self, hunter: ActorId, belief: &Evidence) -> (Tick, Option<ActorId>) {
        let mut recalled = self.heard.get(&hunter).into_iter().flatten();
        let is_source = |it: &&Heard| it.tick <= belief.tick && comes_from(belief, &it.result);
        let heard = recalled.find(is_source).filter(|_| belief.sense == Sense::Hearing);
        let seen = belief.label.and_then(|target| self.watched.get(&(hunter, target)));
        let since = self.ended.get(&hunter).copied().unwrap_or(0);
        let otherwise = (since.max(*seen.unwrap_or(&belief.tick)), belief.label);
        heard.map_or(otherwise, |heard| (heard.tick, heard.owner))
    }

    pub(super) fn finish(mut self) -> Vec<Followed> {
        self.done.extend(self.open.into_values());
        self.done.sort_by_key(|followed| followed.start);
        self.done
    }
}

fn response_in(state: State) -> Response {
    match state {
        State::Idle | State::Noticed | State::Cleared | State::Returning => Response::Glance,
        State::Covering => Response::Cover,
        State::Fleeing | State::Fetching => Response::Flight,
        _ => Response::Hunt,
    }
}

impl Hunt {
    fn set(&mut self, state: State, seconds: Scalar) {
        let interval = match state {
            State::Noticed => &mut self.notice,
            State::Investigating => &mut self.travel,
            State::Locked => &mut self.lock,
            State::Attacking => &mut self.attack,
            State::Searching => &mut self.search,
            State::Cleared => &mut self.counter_window,
            _ => return,
        };
        *interval = Some(seconds);
    }
}
