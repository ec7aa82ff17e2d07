//! What an NPC did about its evidence, and what that rested on.

use alloc::vec::Vec;

use earwitness_behaviour::{Decision, Hunter, State};
use earwitness_core::{ActorId, Alert, DoorId, Scalar, Tick, Vec3};
use earwitness_perception::Evidence;

use crate::step::are_squad_mates;
use crate::{ActorView, Event, World};

/// Something that an NPC did, for a reason besides the evidence itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// It made a choice.
    Decided(Decision),
    /// It began to watch, pursue, flee or fetch a guard.
    Entered(State),
    /// It will not calm down below this level before this tick. `None` if it now can.
    StayedOnEdge(Option<(Alert, Tick)>),
}

/// An action, and how things stood at the end of its tick.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ActionReason {
    /// What the NPC did.
    pub action: Action,
    /// The NPC's profile's hunter, with the factors of its alert level.
    pub hunter: Option<Hunter>,
    /// The place that it was about: a door, a hiding place or the belief.
    pub point: Option<Vec3>,
    /// The straight line to there, in metres.
    pub distance: Scalar,
    /// The door that it was about, and whether that was locked.
    pub door: Option<(DoorId, bool)>,
    /// The NPC's belief.
    pub belief: Option<Evidence>,
    /// Its squad mates who were out after a belief, if it chose whether to go too.
    pub mates_going: Vec<ActorId>,
}

impl ActionReason {
    /// The reason for an event, if it is one that needs a reason.
    pub(super) fn new(world: &World, event: &Event) -> Option<Self> {
        let actor = world.actor(event.actor()?)?;
        let mind = actor.mind()?;
        let belief = mind.belief();
        let (action, point, door) = match *event {
            Event::Decided { decision, point, door, .. } => {
                (Action::Decided(decision), Some(point), door)
            }
            Event::State {
                state:
                    state @ (State::Watching | State::Pursuing | State::Fleeing | State::Fetching),
                ..
            } => (Action::Entered(state), belief.map(|it| it.point), None),
            Event::AlertFloor { .. } => (Action::StayedOnEdge(mind.alert_floor()), None, None),
            _ => return None,
        };
        let is_going = |mate: &ActorView<'_>| {
            let hunt =
                world.state.actors.index(mate.id()).and_then(|it| world.state.actors.hunt(it));
            are_squad_mates(&world.rules, actor.body, mate.body)
                && hunt.is_some_and(|hunt| hunt.is_under_way())
        };
        let is_shared = matches!(action, Action::Decided(Decision::Answer | Decision::HoldBack));
        let alert = belief.map_or(mind.alert(), |it| it.alert.max(mind.alert()));
        Some(Self {
            action,
            hunter: actor.body.profile(&world.rules)?.hunter_when(alert).copied(),
            point,
            distance: point.map_or(Scalar::ZERO, |point| point.distance(actor.position())),
            door: door.map(|door| (door, world.level().is_locked(door) == Some(true))),
            belief,
            mates_going: match is_shared {
                true => world.actors().filter(is_going).map(|mate| mate.id()).collect(),
                false => Vec::new(),
            },
        })
    }
}
