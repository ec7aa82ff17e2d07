//! Events as a player meets them: a ring, an icon, a caption and a pulse.

use alloc::format;
use alloc::string::String;

use earwitness_behaviour::{Decision, State};
use earwitness_core::{ActorId, Alert, Noise, Scalar, Vec3, keywords};
use earwitness_perception::{Forgetting, Giveaway, PanMotion, Sense};

use crate::{Event, World};

keywords! {
    /// A symbol for the game to supply. Each has one meaning, so none needs a colour.
    pub enum Icon {
        /// A noise began.
        #[default]
        Noise = "noise",
        /// A noise began that hides others.
        Masking = "masking",
        /// An NPC heard something.
        Heard = "heard",
        /// An NPC half saw somebody.
        Glimpsed = "glimpsed",
        /// An NPC saw somebody.
        Spotted = "spotted",
        /// An NPC lost sight of somebody.
        LostSight = "lost_sight",
        /// An NPC took in evidence.
        Registered = "registered",
        /// An NPC let evidence go.
        Forgot = "forgot",
        /// An NPC's alert level changed.
        Alert = "alert",
        /// A hunter is at rest.
        Idle = "idle",
        /// A hunter has noticed something.
        Noticed = "noticed",
        /// A hunter is coming to look.
        Investigating = "investigating",
        /// A hunter is winding up.
        Locked = "locked",
        /// A hunter is striking.
        Attacking = "attacking",
        /// A hunter is searching.
        Searching = "searching",
        /// A hunter is off guard.
        Cleared = "cleared",
        /// A hunter is going back.
        Returning = "returning",
        /// An attack landed.
        Hit = "hit",
        /// A hunter was struck while off guard.
        Countered = "countered",
        /// A hunter is keeping a target in view.
        Watching = "watching",
        /// A hunter is running after a target that it has lost.
        Pursuing = "pursuing",
        /// A hunter is staying behind, and watching the way.
        Covering = "covering",
        /// An NPC is running away.
        Fleeing = "fleeing",
        /// An NPC is running for a guard.
        Fetching = "fetching",
        /// An NPC made a choice.
        Decided = "decided",
        /// A searcher found somebody in a hiding place.
        Found = "found",
        /// An NPC saw through a disguise.
        Unmasked = "unmasked",
        /// A camera stopped on something, or went on.
        Pan = "pan",
    }
}

/// A circle that grows from a cue's point and fades.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ring {
    /// Its last radius, in metres: a noise's radius, evidence's uncertainty, or 1 for a mere mark.
    pub radius: Scalar,
    /// How long it shows.
    pub seconds: Scalar,
}

/// Words for a cue. They name nobody: show the cue's actor as a subtitle shows its speaker.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Caption {
    /// A lasting key for translation, such as `sound.footstep` or `state.locked`.
    pub key: String,
    /// English, or the sound's own caption.
    pub text: String,
}

/// A pulse for a controller.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Haptic {
    /// From 0 to 1.
    pub strength: Scalar,
    /// How long it lasts.
    pub seconds: Scalar,
}

/// One event, ready to show. Which cues a player is entitled to is the game's choice.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cue {
    /// Who did it or perceived it.
    pub actor: Option<ActorId>,
    /// Who was seen or struck.
    pub target: Option<ActorId>,
    /// Where to show it: a noise's origin, a believed point, or else where the actor is.
    pub point: Vec3,
    /// Its ring.
    pub ring: Ring,
    /// Its symbol.
    pub icon: Icon,
    /// Its words.
    pub caption: Caption,
    /// Its pulse.
    pub haptic: Haptic,
}

/// A player's settings for cues. They are no part of a world.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Presentation {
    /// How long a ring shows. Default 0.6.
    pub ring_seconds: Scalar,
    /// The factor on every pulse's strength: 0 turns them off. Default 1.
    pub haptic_scale: Scalar,
}

impl Default for Presentation {
    fn default() -> Self {
        Self { ring_seconds: Scalar::ratio(6, 10), haptic_scale: Scalar::ONE }
    }
}

/// An icon, words, and a pulse's strength in tenths.
type Look = (Icon, &'static str, i32);

impl Presentation {
    /// The cues of the last step, in the order of its events.
    pub fn cues<'a>(&'a self, world: &'a World) -> impl Iterator<Item = Cue> + 'a {
        world.events().iter().filter_map(|event| self.cue(world, event))
    }

    /// The cue for one event of the last step. Bookkeeping, such as a spawn, has none.
    pub fn cue(&self, world: &World, event: &Event) -> Option<Cue> {
        if let Event::Noise { noise } = event {
            return self.noise_cue(world, noise);
        }
        let (key, (icon, text, tenths)) = describe(event)?;
        let position = |actor| world.actor(actor).map(|actor| actor.position());
        let (point, target, radius) = match *event {
            Event::Heard { result, .. } => (result.point, None, result.uncertainty),
            Event::Registered { point, .. } | Event::Decided { point, .. } => {
                (point, None, Scalar::ONE)
            }
            Event::Glimpsed { target, point, .. }
            | Event::Spotted { target, point, .. }
            | Event::Unmasked { target, point, .. }
            | Event::LostSight { target, point, .. } => (point, Some(target), Scalar::ONE),
            Event::Hit { target, .. }
            | Event::Countered { target, .. }
            | Event::Found { target, .. } => (position(target)?, Some(target), Scalar::ONE),
            _ => (position(event.actor()?)?, None, Scalar::ONE),
        };
        let (ring, haptic) = self.ring_and_pulse(radius, Scalar::ratio(tenths, 10));
        let caption = Caption { key, text: text.into() };
        Some(Cue { actor: event.actor(), target, point, ring, icon, caption, haptic })
    }

    /// The cue for a noise, such as one that is still sounding in a loaded game.
    pub fn noise_cue(&self, world: &World, noise: &Noise) -> Option<Cue> {
        let sound = world.rules.sound(noise.sound)?;
        let text = match sound.caption.is_empty() {
            true => sound.name.replace('_', " "),
            false => sound.caption.clone(),
        };
        let caption = Caption { key: format!("sound.{}", sound.name), text };
        let icon = if sound.masks { Icon::Masking } else { Icon::Noise };
        let (ring, haptic) = self.ring_and_pulse(noise.radius, noise.loudness * Scalar::HALF);
        Some(Cue {
            actor: noise.owner,
            target: None,
            point: noise.origin,
            ring,
            icon,
            caption,
            haptic,
        })
    }

    /// A stronger pulse is also longer, so that pulses differ on a motor with one speed.
    fn ring_and_pulse(&self, radius: Scalar, strength: Scalar) -> (Ring, Haptic) {
        let seconds = Scalar::ratio(4, 100).lerp(Scalar::ratio(3, 10), strength.clamp_unit());
        let strength = (strength.clamp_unit() * self.haptic_scale).clamp_unit();
        (Ring { radius, seconds: self.ring_seconds }, Haptic { strength, seconds })
    }
}

fn describe(event: &Event) -> Option<(String, Look)> {
    let plain = |look| (event.name().into(), look);
    let keyed = |word: &str, look| (format!("{}.{word}", event.name()), look);
    Some(match *event {
        Event::Heard { .. } => plain((Icon::Heard, "Hears something", 3)),
        Event::Glimpsed { .. } => plain((Icon::Glimpsed, "Catches a glimpse", 4)),
        Event::Spotted { .. } => plain((Icon::Spotted, "Spots somebody", 8)),
        Event::LostSight { .. } => plain((Icon::LostSight, "Loses sight", 2)),
        Event::Hit { .. } => plain((Icon::Hit, "Lands a hit", 10)),
        Event::Countered { .. } => plain((Icon::Countered, "Lands a counter", 9)),
        Event::Registered { second_hand: true, sense, .. } if sense != Sense::Alarm => {
            keyed("report", (Icon::Registered, "Gets a report", 2))
        }
        Event::Registered { sense, .. } => {
            keyed(sense.name(), (Icon::Registered, registered(sense), 4))
        }
        Event::Forgot { reason, .. } => keyed(reason.name(), (Icon::Forgot, forgot(reason), 1)),
        Event::Alert { alert, .. } => keyed(alert.name(), alerted(alert)),
        Event::State { state, .. } => keyed(state.name(), entered(state)),
        Event::Decided { decision, .. } => {
            keyed(decision.name(), (Icon::Decided, decided(decision), 2))
        }
        Event::Found { .. } => plain((Icon::Found, "Finds somebody hiding", 9)),
        Event::Unmasked { giveaway, .. } => {
            keyed(giveaway.name(), (Icon::Unmasked, unmasked(giveaway), 8))
        }
        Event::Pan { motion: motion @ PanMotion::Holding, .. } => {
            keyed(motion.name(), (Icon::Pan, "Stops turning", 3))
        }
        Event::Pan { motion: motion @ PanMotion::Following, .. } => {
            keyed(motion.name(), (Icon::Pan, "Turns to follow", 5))
        }
        Event::AlertFloor { alert: Alert::Free, .. } => keyed("free", (Icon::Alert, "Relaxes", 1)),
        Event::AlertFloor { alert, .. } => keyed(alert.name(), (Icon::Alert, "Stays on edge", 4)),
        // A noise's cue comes from its sound, an attack has the cue of its state, and a discovery has
        // that of its evidence.
        Event::Noise { .. }
        | Event::Attack { .. }
        | Event::Rejected { .. }
        | Event::Spawned { .. }
        | Event::Removed { .. }
        | Event::Profile { .. }
        | Event::Damaged { .. }
        | Event::Stopped { .. }
        | Event::Door { .. }
        | Event::Lock { .. }
        | Event::Hiding { .. }
        | Event::Lamp { .. }
        | Event::Discovered { .. }
        | Event::Carrying { .. }
        | Event::Pan { .. }
        | Event::Piece { .. }
        | Event::Cell { .. } => return None,
    })
}

fn registered(sense: Sense) -> &'static str {
    match sense {
        Sense::Hearing => "Places the sound",
        Sense::Sight => "Marks what it saw",
        Sense::Proximity => "Senses somebody close",
        Sense::Damage => "Feels the blow",
        Sense::OutOfPlace => "Finds something out of place",
        Sense::Alarm => "Notices an ally's alarm",
        Sense::Takedown => "Sees an ally fall",
        Sense::Body => "Finds a body",
        Sense::EmptyPost => "Misses a sentry",
        Sense::LampOut => "Sees a light go out",
        Sense::Beam => "Sees a stranger's light",
        _ => "Is tipped off",
    }
}

fn unmasked(giveaway: Giveaway) -> &'static str {
    match giveaway {
        Giveaway::Close => "Does not know that face",
        Giveaway::Running => "Wonders at the running",
        Giveaway::Sneaking => "Wonders at the sneaking",
        Giveaway::Carrying => "Sees what is being carried",
        Giveaway::Violence => "Sees who struck",
        Giveaway::Noise => "Sees who made the noise",
        Giveaway::PutOn => "Sees the disguise put on",
        _ => "Sees through a disguise",
    }
}

fn forgot(reason: Forgetting) -> &'static str {
    match reason {
        Forgetting::Searched => "Finds nothing",
        Forgetting::Displaced => "Drops an old lead",
        Forgetting::Friendly => "Sees a friend",
        _ => "Forgets",
    }
}

fn alerted(alert: Alert) -> Look {
    let (text, tenths) = match alert {
        Alert::Free => ("Is calm", 1),
        Alert::Disturbed => ("Is disturbed", 2),
        Alert::LightAlert => ("Is wary", 3),
        Alert::Alert => ("Is alert", 5),
        Alert::UberAlert => ("Is on high alert", 6),
        _ => ("Is in danger", 7),
    };
    (Icon::Alert, text, tenths)
}

fn entered(state: State) -> Look {
    match state {
        State::Noticed => (Icon::Noticed, "Notices", 5),
        State::Investigating => (Icon::Investigating, "Comes to look", 5),
        State::Locked => (Icon::Locked, "Winds up", 8),
        State::Attacking => (Icon::Attacking, "Strikes", 10),
        State::Searching => (Icon::Searching, "Searches", 3),
        State::Cleared => (Icon::Cleared, "Is off guard", 6),
        State::Returning => (Icon::Returning, "Goes back", 2),
        State::Watching => (Icon::Watching, "Keeps watch on somebody", 5),
        State::Pursuing => (Icon::Pursuing, "Gives chase", 7),
        State::Covering => (Icon::Covering, "Watches the way", 3),
        State::Fleeing => (Icon::Fleeing, "Runs away", 4),
        State::Fetching => (Icon::Fetching, "Runs for a guard", 6),
        _ => (Icon::Idle, "Settles", 1),
    }
}

fn decided(decision: Decision) -> &'static str {
    match decision {
        Decision::ShutDoor => "Shuts a door",
        Decision::LockedOut => "Finds the door locked",
        Decision::GiveWay => "Gives way",
        Decision::Challenge => "Calls a challenge",
        Decision::TurnOnAttacker => "Turns on its attacker",
        Decision::SwitchTarget => "Picks another target",
        Decision::Divert => "Follows a fresher lead",
        Decision::Answer => "Goes for the squad",
        Decision::HoldBack => "Leaves it to the others",
        Decision::KeepPost => "Keeps to its post",
        Decision::StandDown => "Stands down",
        Decision::CheckHidingPlace => "Opens a hiding place",
        Decision::TellGuard => "Tells a guard",
        Decision::KeepQuiet => "Keeps quiet",
        _ => "Opens a door",
    }
}

#[cfg(test)]
mod tests {
    use alloc::collections::BTreeSet;

    use super::*;

    /// These enums are open to other crates, so a new value would share the wildcard arm's caption.
    #[test]
    fn each_value_has_a_caption_of_its_own() {
        fn assert_distinct<T: Copy + core::fmt::Debug>(all: &[T], caption: fn(T) -> &'static str) {
            let mut taken = BTreeSet::new();
            for &value in all {
                assert!(taken.insert(caption(value)), "{value:?} has another's caption");
            }
        }
        assert_distinct(Sense::ALL, registered);
        assert_distinct(Decision::ALL, decided);
        assert_distinct(Alert::ALL, |alert| alerted(alert).1);
        assert_distinct(State::ALL, |state| entered(state).1);
    }
}
