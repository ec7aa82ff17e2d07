//! Claims about a run, and whether a tick bears them out.

use std::ops::RangeInclusive;

use earwitness::{ActorId, ActorView, Alert, Scalar, Tick};

use crate::source::Span;
use crate::table::Wanted;
use crate::{EventLine, Value};

#[derive(Clone, Debug)]
pub(crate) struct Expectation {
    pub(crate) span: Span,
    pub(crate) ticks: RangeInclusive<Tick>,
    pub(crate) within: Scalar,
    pub(crate) claim: Claim,
}

#[derive(Clone, Debug)]
pub(crate) enum Claim {
    State { actor: ActorId, checks: Vec<(Aspect, Wanted)> },
    Event { event: &'static str, fields: Vec<(&'static str, Wanted)>, count: Option<Wanted> },
}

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
            Self::Charges => "charges",
        }
    }

    pub(crate) fn of(self, actor: ActorView<'_>) -> Value {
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
            Self::Charges => actor.charges().into(),
        }
    }
}

impl Expectation {
    /// The fields in which a line of the right kind is not as expected.
    pub(crate) fn mismatches<'a>(
        &'a self,
        line: &'a EventLine,
    ) -> impl Iterator<Item = &'static str> + 'a {
        let fields = if let Claim::Event { fields, .. } = &self.claim { &fields[..] } else { &[] };
        let differs = |(field, wanted): &&(&str, Wanted)| {
            !line.get(field).is_some_and(|value| wanted.accepts(value, self.within))
        };
        fields.iter().filter(differs).map(|field| field.0)
    }

    /// The one value that an event's field must have, if the expectation gives one.
    pub(crate) fn field(&self, name: &str) -> Option<Value> {
        let Claim::Event { fields, .. } = &self.claim else { return None };
        fields.iter().find_map(|&(field, wanted)| match wanted {
            Wanted::Is(value) if field == name => Some(value),
            _ => None,
        })
    }

    /// The actor whose event it must be, if the expectation says.
    pub(crate) fn actor(&self) -> Option<ActorId> {
        if let Some(Value::Actor(actor)) = self.field("actor").or(self.field("owner")) {
            Some(actor)
        } else {
            None
        }
    }
}
