//! Server authority: the server's world broadcasts, and each client folds what it is sent.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use earwitness_behaviour::State;
use earwitness_core::internal::store::decode;
use earwitness_core::{ActorId, Alert, Tick, sections};
use earwitness_perception::Evidence;
use earwitness_perception::internal::StoredEvidence;

use crate::limits::MAX_ACTORS;
use crate::stored::file::BROADCAST;
use crate::{Event, FileError, World};

/// One tick's events, or with `is_briefing` everything that a late joiner needs.
#[derive(Default)]
struct Message {
    /// The tick that the world runs next.
    tick: Tick,
    is_briefing: bool,
    events: Vec<Event>,
    /// The minds that the events alone do not bring up to date.
    minds: Vec<Row>,
    /// Those that may have lost their minds with no event to say so.
    mindless: Vec<ActorId>,
}

sections!(Message { 1 tick, 2 is_briefing, 3 events, 4 minds, 5 mindless });

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Row {
    actor: ActorId,
    alert: Alert,
    state: Option<State>,
    /// Its fading and sliding follow from the tick, so they are never sent.
    belief: Option<StoredEvidence>,
}

sections!(Row { 1 actor, 2 alert, 3 state, 4 belief });

impl World {
    /// The last step's events as bytes, for [`Replica::apply`]. Send one for every tick, in order.
    /// Call it on the world that stepped: a clone has no events. Replicas get the events that it
    /// [subscribes](World::subscribe) to, and their minds keep up whichever those are.
    pub fn broadcast(&self) -> Vec<u8> {
        let is_new =
            |event: &&Event| matches!(event, Event::Spawned { .. } | Event::Profile { .. });
        let mut changed = self.output.informed.clone();
        changed.extend(self.events().iter().filter(is_new).filter_map(Event::actor));
        changed.extend(&self.output.unreported);
        changed.sort_unstable();
        changed.dedup();
        let minds = changed.into_iter().filter_map(|actor| self.row(actor)).collect();
        let events = self.events().to_vec();
        let unreported = self.output.unreported.iter().copied();
        let mindless = unreported.filter(|&actor| self.mind(actor).is_none()).collect();
        BROADCAST.begin(&Message { tick: self.tick(), is_briefing: false, events, minds, mindless })
    }

    /// Every NPC's level, state and belief as bytes, for a replica that joins late or met a gap.
    pub fn briefing(&self) -> Vec<u8> {
        let minds = self.actors().filter_map(|actor| self.row(actor.id())).collect();
        BROADCAST.begin(&Message {
            tick: self.tick(),
            is_briefing: true,
            minds,
            ..Message::default()
        })
    }

    fn row(&self, actor: ActorId) -> Option<Row> {
        let view = self.mind(actor)?;
        let actors = &self.state.actors;
        let belief = actors.npc(actors.index(actor)?)?.mind.belief().copied();
        Some(Row { actor, alert: view.alert(), state: view.state(), belief })
    }
}

/// Why a replica did not take a message. It is then as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReplicaError {
    /// The bytes are not a whole broadcast.
    #[error(transparent)]
    File(#[from] FileError),
    /// Ticks are missing before this one. Apply those first, or a [`World::briefing`].
    #[error("there is a gap: the replica needs tick {expected}, but was sent tick {found}")]
    #[non_exhaustive]
    Gap {
        /// The tick that it needs.
        expected: Tick,
        /// The tick that it was sent.
        found: Tick,
    },
    /// It has this tick already, so the message can be dropped.
    #[error("the replica is already past tick {0}")]
    Stale(Tick),
}

/// What a replica shows of one NPC.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReplicaMind {
    /// Who.
    pub actor: ActorId,
    /// Its alert level.
    pub alert: Alert,
    /// Its state, if it is a hunter.
    pub state: Option<State>,
    /// The evidence that it acts on.
    pub belief: Option<Evidence>,
}

/// A client's picture of the server's NPCs. It has no rules and no level, and perceives nothing.
///
/// ```
/// # use earwitness::*;
/// # let mut server = World::new(Rules::default(), Level::default(), 0)?;
/// # let guard = ActorId::new(1);
/// server.step(&[Spawn::new(guard, Vec3::ZERO).with_profile(ProfileId::named("guard")).into()]);
/// let mut client = Replica::default();
/// client.apply(&server.briefing())?; // joining late
/// server.step(&[Trigger::new(guard, Vec3::ground(5, 0)).into()]);
/// client.apply(&server.broadcast())?;
/// assert_eq!(client.mind(guard).unwrap().state, Some(State::Noticed));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Replica {
    tick: Tick,
    minds: BTreeMap<ActorId, Row>,
    events: Vec<Event>,
}

impl Replica {
    /// Takes the next broadcast, or a briefing from any tick, and returns its events.
    pub fn apply(&mut self, bytes: &[u8]) -> Result<&[Event], ReplicaError> {
        self.events = Vec::new();
        let message: Message = decode(BROADCAST.open_whole(bytes)?).map_err(FileError::from)?;
        if message.minds.len() > MAX_ACTORS {
            let problem = alloc::format!("it has more minds than the limit of {MAX_ACTORS}");
            return Err(FileError::Invalid(problem).into());
        }
        let found = message.tick.saturating_sub(1);
        if message.is_briefing {
            self.minds.clear();
        } else if message.tick <= self.tick {
            return Err(ReplicaError::Stale(found));
        } else if found > self.tick {
            return Err(ReplicaError::Gap { expected: self.tick, found });
        }
        message.events.iter().for_each(|event| self.fold(event));
        message.mindless.iter().for_each(|actor| _ = self.minds.remove(actor));
        self.minds.extend(message.minds.into_iter().map(|row| (row.actor, row)));
        self.tick = message.tick;
        self.events = message.events;
        Ok(&self.events)
    }

    fn fold(&mut self, event: &Event) {
        let row = event.actor().and_then(|actor| self.minds.get_mut(&actor));
        match (*event, row) {
            (Event::Alert { alert, .. }, Some(row)) => row.alert = alert,
            (Event::State { state, .. }, Some(row)) => row.state = Some(state),
            (Event::Removed { actor } | Event::Profile { actor, profile: None }, _) => {
                self.minds.remove(&actor);
            }
            _ => {}
        }
    }

    /// The tick that it needs next, which is the server's [`World::tick`] when they are level.
    pub fn tick(&self) -> Tick {
        self.tick
    }

    /// One NPC.
    pub fn mind(&self, actor: ActorId) -> Option<ReplicaMind> {
        let &Row { alert, state, belief, .. } = self.minds.get(&actor)?;
        let belief = belief.map(|belief| belief.at(self.tick.saturating_sub(1)));
        Some(ReplicaMind { actor, alert, state, belief })
    }

    /// Every NPC, in order of id.
    pub fn minds(&self) -> impl Iterator<Item = ReplicaMind> {
        self.minds.keys().filter_map(|&actor| self.mind(actor))
    }
}
