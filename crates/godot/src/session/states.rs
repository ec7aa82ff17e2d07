//! A world that jumps: rollback, saved games and a server's broadcasts.

use earwitness::{ActorId, Event, LoadError, ReplicaError};
use earwitness_adapter::Game;
use earwitness_adapter::dynamic::views;
use earwitness_scenario::EventLine;
use godot::global::Error;
use godot::prelude::*;

use super::Running;
use super::actors::Presence;
use super::notices::Notice;

/// Commands are only queued within a step.
const AT_REST: &str = "no command waits between steps";

pub(crate) struct Snapshot {
    pub(crate) game: Game,
    /// The actors that had nodes, but had been removed.
    removed: Vec<ActorId>,
}

impl Running {
    pub(crate) fn take_snapshot(&mut self, kept: &mut Option<Snapshot>) {
        self.replay.may_roll_back = true;
        let actors = self.roster.links().filter_map(|link| link.actor.as_ref());
        let removed =
            actors.filter(|it| it.presence == Presence::Removed).map(|it| it.id).collect();
        match kept {
            Some(kept) => {
                kept.game.restore(&self.game).expect(AT_REST);
                kept.removed = removed;
            }
            None => *kept = Some(Snapshot { game: self.game.snapshot().expect(AT_REST), removed }),
        }
    }

    /// A snapshot from before the rules last grew is carried over to them.
    pub(crate) fn restore(&mut self, snapshot: &Snapshot) -> Result<(), String> {
        if snapshot.game.world().setup_checksum() == self.game.world().setup_checksum() {
            self.game.restore(&snapshot.game).expect(AT_REST);
        } else {
            let saved = snapshot.game.save().expect(AT_REST);
            self.game
                .load_retuned(&saved)
                .map_err(|why| format!("the snapshot cannot be restored: {why}"))?;
            self.replay.cut();
        }
        self.adopt(|actor| snapshot.removed.contains(&actor));
        Ok(())
    }

    pub(crate) fn load(&mut self, saved: &[u8], allows_changes: bool) -> Result<(), String> {
        let loaded = match self.game.load(saved) {
            Err(why) if allows_changes && !matches!(why, LoadError::File(_)) => {
                self.game.load_retuned(saved)
            }
            loaded => loaded,
        };
        loaded.map_err(|why| format!("the game cannot be loaded: {why}"))?;
        self.replay.cut();
        // Or the next tick would bring in again those who were dead when it was saved.
        self.adopt(|_| true);
        Ok(())
    }

    fn adopt(&mut self, stays_out: impl Fn(ActorId) -> bool) {
        self.requests.clear();
        self.recent_noises.clear();
        self.roster.take_departed();
        self.adopt_actors(stays_out);
        self.adopt_fixtures();
    }

    /// Gives nodes the signals of a server's tick.
    pub(crate) fn apply_broadcast(&mut self, message: &[u8]) -> Error {
        let replica = self.replica.get_or_insert_default();
        let events = match replica.apply(message) {
            Ok(events) => events.to_vec(),
            Err(ReplicaError::Gap { .. }) => return Error::ERR_SKIP,
            Err(ReplicaError::Stale(_)) => return Error::ERR_ALREADY_EXISTS,
            Err(_) => return Error::ERR_INVALID_DATA,
        };
        let tick = replica.tick().saturating_sub(1);
        // A client that never steps must not gather what it would have sent.
        self.requests.clear();
        self.roster.take_departed();
        let mut notices: Vec<_> =
            events.iter().filter_map(|event| self.fixture_change(event)).collect();
        notices.extend(self.signals(tick, &events));
        self.notices.append(&mut notices);
        Error::OK
    }

    fn fixture_change(&self, event: &Event) -> Option<Notice> {
        let (key, property, value) = match *event {
            Event::Door { open, .. } => ("door", "open", open),
            Event::Lock { locked, .. } => ("door", "locked", locked),
            Event::Lamp { on, .. } => ("lamp", "lit", on),
            Event::Piece { broken, .. } => ("piece", "broken", broken),
            _ => return None,
        };
        let record =
            views::event_line(&EventLine::on_tick(0, self.game.world().tick_rate(), event));
        Some(Notice::set(self.link_in(&record, key)?.id, property, value.to_variant()))
    }
}
