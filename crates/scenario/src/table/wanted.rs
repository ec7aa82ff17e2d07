//! What an expectation asks of one value, and how that is written.

use std::marker::PhantomData;

use earwitness::Scalar;
use earwitness_text::{hint, quote};
use serde_json::{Value as Json, json};

use super::values::{Read, Readable};
use super::{Known, Table};
use crate::Value;
use crate::source::Fault;
use crate::tree::Node;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Wanted {
    Is(Value),
    /// Inclusive.
    Between(Option<Scalar>, Option<Scalar>),
}

impl Wanted {
    pub(crate) fn accepts(self, value: Value, within: Scalar) -> bool {
        match (self, value) {
            (Self::Is(Value::Number(wanted)), Value::Number(found)) => {
                (wanted - found).abs().is_within(within)
            }
            (Self::Is(Value::Point(wanted)), Value::Point(found)) => {
                wanted.is_within(within, found)
            }
            (Self::Is(wanted), found) => wanted == found,
            (Self::Between(min, max), Value::Number(found)) => {
                min.is_none_or(|min| found.meets(min)) && max.is_none_or(|max| max.meets(found))
            }
            (Self::Between(..), Value::Whole(found)) => self.accepts(
                Value::Number(found.try_into().map_or(Scalar::MAX, Scalar::from_int)),
                within,
            ),
            (Self::Between(..), _) => false,
        }
    }

    /// How far a number or a point is from being as wanted. Any other value has no gap.
    pub(crate) fn gap(self, value: Value) -> Scalar {
        match (self, value) {
            (Self::Is(Value::Number(wanted)), Value::Number(found)) => (wanted - found).abs(),
            (Self::Is(Value::Point(wanted)), Value::Point(found)) => wanted.distance(found),
            (Self::Between(min, max), Value::Number(found)) => {
                (min.unwrap_or(found) - found).max(found - max.unwrap_or(found)).max(Scalar::ZERO)
            }
            (_, Value::None) => Scalar::MAX,
            _ => Scalar::ZERO,
        }
    }
}

/// A value of type `T`, or for a number `{ min, max }`.
struct Want<T>(Wanted, PhantomData<T>);

impl<T: Readable + Into<Value>> Readable for Want<T> {
    fn read(node: &Node, known: &Known) -> Read<Self> {
        if !T::IS_NUMBER || !node.is_table() {
            return Ok(Self(Wanted::Is(T::read(node, known)?.into()), PhantomData));
        }
        const BOUNDS: [&str; 2] = ["min", "max"];
        if let Some((key, node)) = node.entries().find(|(key, _)| !BOUNDS.contains(key)) {
            let problem =
                format!("has the unknown key {}{}", quote(key), hint(key, BOUNDS.into_iter()));
            return Err(Fault::new(node.span, problem));
        }
        let [min, max] =
            BOUNDS.map(|key| node.get(key).map(|node| Scalar::read(node, known)).transpose());
        match (min?, max?) {
            (None, None) => Err(Fault::new(node.span, "needs `min` or `max`")),
            (Some(min), Some(max)) if min > max => {
                Err(Fault::new(node.span, "has `min` above `max`"))
            }
            (min, max) => Ok(Self(Wanted::Between(min, max), PhantomData)),
        }
    }

    fn schema() -> Json {
        let bounds = json!({ "min": Scalar::schema(), "max": Scalar::schema() });
        let range =
            json!({ "type": "object", "properties": bounds, "additionalProperties": false });
        if T::IS_NUMBER { json!({ "anyOf": [T::schema(), range] }) } else { T::schema() }
    }
}

pub(crate) fn want<T: Readable + Into<Value>>(
    t: &mut Table,
    key: &'static str,
    doc: &str,
) -> Option<Wanted> {
    t.get::<Want<T>>(key, doc).map(|want| want.0)
}

/// A world's checksum, which is written as hexadecimal text.
pub(crate) struct Checksum(u64);

impl Readable for Checksum {
    fn read(node: &Node, _: &Known) -> Read<Self> {
        let number = node.text().and_then(|text| u64::from_str_radix(text, 16).ok());
        number.map(Self).ok_or_else(|| node.is_not("16 hexadecimal digits in quotes"))
    }

    fn schema() -> Json {
        String::schema()
    }
}

impl From<Checksum> for Value {
    fn from(Checksum(checksum): Checksum) -> Self {
        Self::Checksum(checksum)
    }
}
