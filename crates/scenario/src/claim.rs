//! Claims about an event or about an actor, which expectations make and entries wait for.

use earwitness::{ActorId, ActorView, Alert, Event, Scalar, World};

use crate::table::Wanted;
use crate::{EventLine, Value};

/// Something about an actor that can be checked after a tick.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Aspect {
    State,
    Alert,
    Position,
    Belief,
    Confidence,
    Uncertainty,
    Awareness(ActorId),
    Distance(ActorId),
    Charges,
}

impl Aspect {
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::State => "state",
            Self::Alert => "alert",
            Self::Position => "position",
            Self::Belief => "belief",
            Self::Confidence => "confidence",
            Self::Uncertainty => "uncertainty",
            Self::Awareness(_) => "awareness",
            Self::Distance(_) => "distance",
            Self::Charges => "charges",
        }
    }

    pub(crate) fn of(self, actor: ActorView<'_>, world: &World) -> Value {
        let mind = actor.mind();
        let belief = || mind.and_then(|mind| mind.belief());
        match self {
            Self::State => mind.and_then(|mind| mind.state()).into(),
            Self::Alert => mind.map_or(Alert::Free, |mind| mind.alert()).into(),
            Self::Position => actor.position().into(),
            Self::Belief => belief().map(|belief| belief.point).into(),
            Self::Confidence => belief().map_or(Scalar::ZERO, |belief| belief.confidence).into(),
            Self::Uncertainty => belief().map(|belief| belief.uncertainty).into(),
            Self::Awareness(target) => {
                mind.map_or(Scalar::ZERO, |mind| mind.awareness_of(target).meter).into()
            }
            Self::Distance(target) => {
                world.actor(target).map(|other| other.position().distance(actor.position())).into()
            }
            Self::Charges => actor.charges().into(),
        }
    }
}

/// What is true of an actor after a tick.
#[derive(Clone, Debug)]
pub(crate) struct StateClaim {
    pub(crate) actor: ActorId,
    pub(crate) checks: Vec<(Aspect, Wanted)>,
    pub(crate) within: Scalar,
}

impl StateClaim {
    pub(crate) fn holds(&self, world: &World) -> bool {
        world.actor(self.actor).is_some_and(|actor| self.wrong(actor, world).next().is_none())
    }

    /// The aspects that are not as claimed, as they are.
    pub(crate) fn wrong(
        &self,
        actor: ActorView<'_>,
        world: &World,
    ) -> impl Iterator<Item = (Aspect, Value)> {
        self.checks.iter().filter_map(move |&(aspect, wanted)| {
            let value = aspect.of(actor, world);
            (!wanted.accepts(value, self.within)).then_some((aspect, value))
        })
    }
}

/// A kind of event, and what some of its fields are.
#[derive(Clone, Debug)]
pub(crate) struct EventClaim {
    pub(crate) event: &'static str,
    pub(crate) fields: Vec<(&'static str, Wanted)>,
    pub(crate) within: Scalar,
}

impl EventClaim {
    pub(crate) fn matches(&self, line: &EventLine) -> bool {
        line.event == self.event && self.mismatches(line).next().is_none()
    }

    /// The fields in which a line of the right kind is not as claimed.
    pub(crate) fn mismatches(&self, line: &EventLine) -> impl Iterator<Item = &'static str> {
        let differs = |(field, wanted): &&(&str, Wanted)| {
            !line.get(field).is_some_and(|value| wanted.accepts(value, self.within))
        };
        self.fields.iter().filter(differs).map(|field| field.0)
    }

    /// The one value that a field must have, if the claim gives one.
    pub(crate) fn field(&self, name: &str) -> Option<Value> {
        self.fields.iter().find_map(|&(field, wanted)| match wanted {
            Wanted::Is(value) if field == name => Some(value),
            _ => None,
        })
    }

    /// The actor whose event it must be, if the claim says.
    pub(crate) fn actor(&self) -> Option<ActorId> {
        if let Some(Value::Actor(actor)) = self.field("actor").or(self.field("owner")) {
            Some(actor)
        } else {
            None
        }
    }
}

/// Something to wait for.
#[derive(Clone, Debug)]
pub(crate) enum Condition {
    State(StateClaim),
    /// The last of so many events.
    Event(EventClaim, u32),
}

impl Condition {
    pub(crate) fn subject(&self) -> Option<ActorId> {
        match self {
            Self::State(claim) => Some(claim.actor),
            Self::Event(claim, _) => subject_among(|field| claim.field(field)),
        }
    }
}

/// Whom an event with some fields is about.
pub(crate) fn subject_among(field: impl Fn(&str) -> Option<Value>) -> Option<ActorId> {
    ["actor", "owner", "target"].into_iter().find_map(|name| match field(name)? {
        Value::Actor(actor) => Some(actor),
        _ => None,
    })
}

/// A point in a run's order: each tick's events as they came, and then the state that it left.
#[derive(Clone, Copy)]
pub(crate) enum Moment<'a> {
    Event(&'a World, &'a Event),
    State(&'a World),
}

impl<'a> Moment<'a> {
    /// Those of the world's last tick.
    pub(crate) fn all(world: &'a World) -> impl Iterator<Item = Self> {
        world.events().iter().map(|event| Self::Event(world, event)).chain([Self::State(world)])
    }

    pub(crate) fn is_match(self, claim: &EventClaim) -> bool {
        let Self::Event(world, event) = self else { return false };
        event.name() == claim.event && claim.matches(&EventLine::new(world, event))
    }
}

/// How far a wait for a [`Condition`] has got. Once that is met, it starts again.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Watch {
    matches: u32,
}

impl Watch {
    pub(crate) fn is_met_at(&mut self, condition: &Condition, moment: Moment<'_>) -> bool {
        match (condition, moment) {
            (Condition::State(claim), Moment::State(world)) => claim.holds(world),
            (Condition::Event(claim, count), _) if moment.is_match(claim) => {
                self.matches = (self.matches + 1) % count;
                self.matches == 0
            }
            _ => false,
        }
    }

    /// The same for the whole of the world's last tick.
    pub(crate) fn is_met_in(&mut self, condition: &Condition, world: &World) -> bool {
        // Every event counts, also after the condition is met.
        Moment::all(world).filter(|&moment| self.is_met_at(condition, moment)).count() > 0
    }
}
