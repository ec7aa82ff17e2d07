//! What Tiled's and LDtk's JSON have in common.

use serde::de::Error;
use serde::{Deserialize, Deserializer};
use serde_json::Value;
use serde_json::value::RawValue;

use crate::limits;

/// A designer's own value, of any type. Its size is checked first, since a parsed list is many
/// times larger than its text.
#[derive(Default)]
pub(crate) struct AnyValue(pub(crate) Value);

impl<'de> Deserialize<'de> for AnyValue {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = <&RawValue>::deserialize(deserializer)?.get();
        if !text.starts_with('"') {
            limits::check(text.len() as u64, limits::PROPERTY_BYTES, "bytes in a property")
                .map_err(D::Error::custom)?;
        }
        serde_json::from_str(text).map(Self).map_err(D::Error::custom)
    }
}

/// A value as a designer would type it in a selector.
pub(crate) fn plain(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}

/// Reads `null` as the default, for fields that editors leave blank either way.
pub(crate) fn or_default<'de, D, T>(deserializer: D) -> Result<T, D::Error>
where
    D: Deserializer<'de>,
    T: Deserialize<'de> + Default,
{
    Option::deserialize(deserializer).map(Option::unwrap_or_default)
}
