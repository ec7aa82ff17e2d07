//! What an NPC did, in English. Each account names the setting that decided it.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use earwitness_behaviour::{Decision, Hunter, State};
use earwitness_core::internal::printable;

use super::wording::{metres, place};
use super::{Account, Action, ActionReason, Wording};

/// A headline, and the rule behind it.
type Words = (String, String);

impl Wording<'_> {
    pub(super) fn action(&self, reason: &ActionReason) -> Account {
        let hunter = reason.hunter.unwrap_or_default();
        let (headline, rule) = match reason.action {
            Action::Decided(decision) => self.decision(decision, reason, &hunter),
            Action::Entered(state) => entry(state, &hunter),
            Action::StayedOnEdge(Some((alert, until))) => (
                format!("Will not calm down below {alert} until {}", self.time(until)),
                "an alarm, or evidence at `memory.floor.after` or above, holds its level up".into(),
            ),
            Action::StayedOnEdge(None) => {
                ("Can calm down again".into(), "its alert floor ran out, or was called off".into())
            }
        };
        let mut account = Account::new(headline);
        if let Some(point) = reason.point {
            account.step("place", format!("{}, {} away", place(point), metres(reason.distance)));
        }
        account.step("because", rule);
        if !reason.mates_going.is_empty() {
            let names: Vec<_> = reason.mates_going.iter().map(|&mate| self.actor(mate)).collect();
            account.step("going", names.join(", "));
        }
        if let Some(belief) = reason.belief.filter(|_| reason.door.is_none()) {
            let when = self.time(belief.tick);
            account.step(
                "belief",
                format!("{} at {when}, level {}", self.source(&belief), belief.alert),
            );
        }
        account
    }

    fn decision(&self, decision: Decision, reason: &ActionReason, hunter: &Hunter) -> Words {
        let door = reason.door.and_then(|(door, _)| self.world.level().door(door));
        let name =
            door.map_or("a door".into(), |door| format!("the door {}", printable(&door.name)));
        let doors = hunter.doors.unwrap_or_default();
        let choosing = hunter.choosing.unwrap_or_default();
        let cap = hunter.responders.unwrap_or_default();
        match decision {
            Decision::OpenDoor => {
                let time = match reason.door {
                    Some((_, true)) => format!("{:.1} s with its key", doors.open_seconds + doors.unlock_seconds),
                    _ => format!("{:.1} s", doors.open_seconds),
                };
                let cost = metres(doors.cost);
                (format!("Began to open {name}"), format!("no way round is within `doors.cost`, {cost}, of this one. It takes {time}"))
            }
            Decision::ShutDoor => (format!("Began to shut {name}"), "it opened it, is in no hurry, and has `doors.shuts_behind`".into()),
            Decision::LockedOut => (format!("Was locked out by {name}"), "it has no key to it, and knows of no other way".into()),
            Decision::GiveWay => (format!("Gave way at {name}"), "it has `spacing`, and an ally is nearer the doorway".into()),
            Decision::Challenge => (
                "Walked up to a target".into(),
                format!("the target is standing still in view, so it keeps to `wary_speed`, {:.1} m/s", hunter.wary_speed.unwrap_or_default()),
            ),
            Decision::TurnOnAttacker => ("Turned on its attacker".into(), "with `choosing`, a blow outranks a target that is out of reach, or clearly farther".into()),
            Decision::SwitchTarget => ("Switched to a target in view".into(), "with `choosing`, that outranks one out of sight, out of reach, or twice as far".into()),
            Decision::Divert => (
                "Broke off for other evidence".into(),
                format!(
                    "it is graver, or newer and no detour, or newer by `choosing.stale`, {:.1} s. Less grave evidence must also be within `choosing.near`, {}",
                    choosing.stale_seconds,
                    metres(choosing.near)
                ),
            ),
            Decision::Answer => ("Answered a call".into(), format!("fewer than `responders`, {cap}, of its mates have a shorter walk")),
            Decision::HoldBack => ("Stayed to watch the way".into(), format!("at least `responders`, {cap}, of its mates have a shorter walk")),
            Decision::KeepPost => ("Kept to its post".into(), format!("the place is beyond its `leash`, {}", metres(hunter.leash.unwrap_or_default()))),
            Decision::StandDown => ("Stood down".into(), "its mates have ended their search, or none went within `search.duration`".into()),
            Decision::CheckHidingPlace => (
                "Began to open a hiding place".into(),
                format!("it is within the search, and the belief is at `search.hiding_places`, {}, or above", hunter.search.hiding_places.unwrap_or_default()),
            ),
            Decision::TellGuard => ("Told a guard".into(), "it ran to fetch one, and passed on its own belief".into()),
            Decision::KeepQuiet => ("Did not cry out".into(), "it gave or heard that cry within `cues.cry_gap`".into()),
            other => (format!("Decided: {other}"), "its settings allow it".into()),
        }
    }
}

fn entry(state: State, hunter: &Hunter) -> Words {
    let flight = hunter.flight.unwrap_or_default();
    match state {
        State::Watching => (
            "Began to watch its target".into(),
            match hunter.attack.map(|attack| attack.range) {
                None => "it has `watches`, and no attack".into(),
                Some(None) => {
                    "it has `watches`, cannot get within `stop_short`, and has no `attack.range`"
                        .into()
                }
                Some(Some(range)) => format!(
                    "it has `watches`, cannot get nearer, and has no line of fire: that is `attack.range`, {}, over cover of 1.4 m at most",
                    metres(range)
                ),
            },
        ),
        State::Pursuing => (
            "Gave chase".into(),
            format!(
                "it lost sight of its target. It runs to where that was, then on for `pursuit`, {:.1} s, favouring the way that the target was heading",
                hunter.pursuit_seconds
            ),
        ),
        State::Fetching => (
            "Ran to fetch a guard".into(),
            format!(
                "its belief is its own, and a guard is in view or posted within `flight.fetch`, {}",
                metres(flight.fetch)
            ),
        ),
        _ => (
            "Ran away".into(),
            format!(
                "its belief is at `flight.from`, {}, or above, and it has nobody left to fetch",
                flight.from
            ),
        ),
    }
}
