//! How each type is written in a file.

use base64::prelude::{BASE64_STANDARD, Engine};
use earwitness::{
    Alert, Assist, AttackKind, Attunement, Category, CommandKind, Decision, Difficulty, Filing,
    Forgetting, Giveaway, InvalidNumber, Occlusion, PanMotion, Rejection, Replace, Scalar,
    ScaledBy, Sense, State, View,
};
use earwitness_core::internal::spells;
use earwitness_text::{hint, quote};
use serde_json::{Value as Json, json};

use super::known::Known;
use crate::literal;
use crate::source::Fault;
use crate::tree::{Data, Node};

/// A fault's message is the rest of a sentence that begins with the key.
pub(crate) type Read<T> = Result<T, Fault>;

pub(crate) trait Readable: Sized {
    /// Whether an expectation can give a range for it.
    const IS_NUMBER: bool = false;

    fn read(node: &Node, known: &Known) -> Read<Self>;

    fn schema() -> Json;

    /// The value as the schema shows a default.
    fn as_default(&self) -> Option<Json> {
        None
    }

    /// The value as TOML, for those types that the rules are made of.
    fn write(&self, _known: &Known) -> Option<String> {
        self.as_default().map(|value| value.to_string())
    }

    /// Whether a list is one of these, and not several.
    fn is_one(_list: &[Node]) -> bool {
        false
    }

    /// Whether the file defines one with this name, which is then no keyword.
    fn is_defined(_name: &str, _known: &Known) -> bool {
        false
    }
}

/// Which of `words` a node spells.
pub(crate) fn word_among<'a>(
    node: &Node,
    words: impl Iterator<Item = &'a str> + Clone,
) -> Read<usize> {
    let typed = node.text().ok_or_else(|| node.is_not("a word in quotes"))?;
    words.clone().position(|word| spells(typed, word)).ok_or_else(|| {
        Fault::new(
            node.span,
            format!("has the unknown value {}{}", quote(typed), hint(typed, words)),
        )
    })
}

impl Readable for Scalar {
    const IS_NUMBER: bool = true;

    fn read(node: &Node, _: &Known) -> Read<Self> {
        let number = match node.data {
            Data::Whole(whole) => whole as f64,
            Data::Decimal(decimal) => decimal,
            _ => return Err(node.is_not("a number")),
        };
        match Self::from_f64(number) {
            // However small, it keeps its sign: a duration above zero lasts a tick.
            Ok(scalar) if scalar == Self::ZERO && number != 0.0 => {
                Ok(Self::from_bits(number.signum() as i64))
            }
            Ok(scalar) => Ok(scalar),
            Err(InvalidNumber::NotFinite) => Err(node.is_not("a finite number")),
            Err(_) => Err(node.is_not(&format!("within the limit of {} either way", i32::MAX))),
        }
    }

    fn schema() -> Json {
        json!({ "type": "number" })
    }

    fn as_default(&self) -> Option<Json> {
        self.to_string().parse().ok()
    }

    fn write(&self, _: &Known) -> Option<String> {
        Some(literal::number(*self))
    }
}

/// A number above zero with all its digits, for one that multiplies large coordinates.
pub(crate) struct Factor(pub(crate) f64);

impl Readable for Factor {
    fn read(node: &Node, known: &Known) -> Read<Self> {
        let rounded = Scalar::read(node, known)?;
        match node.data {
            _ if rounded <= Scalar::ZERO => Err(node.is_not("a number above 0")),
            Data::Decimal(decimal) => Ok(Self(decimal)),
            _ => Ok(Self(rounded.to_f64())),
        }
    }

    fn schema() -> Json {
        Scalar::schema()
    }

    fn as_default(&self) -> Option<Json> {
        self.0.to_string().parse().ok()
    }
}

macro_rules! whole_numbers {
    ($($type:ty),*) => {$(
        impl Readable for $type {
            const IS_NUMBER: bool = true;

            fn read(node: &Node, _: &Known) -> Read<Self> {
                let whole = match node.data {
                    Data::Whole(whole) => whole,
                    Data::Decimal(decimal) if decimal.fract() == 0.0 => decimal as i128,
                    _ => return Err(node.is_not("a whole number")),
                };
                whole.try_into().map_err(|_| node.is_not(&format!("from 0 to the limit of {}", Self::MAX)))
            }

            fn schema() -> Json {
                json!({ "type": "integer", "minimum": 0 })
            }

            fn as_default(&self) -> Option<Json> {
                Some(json!(self))
            }
        }
    )*};
}

whole_numbers!(u32, u64);

impl Readable for bool {
    fn read(node: &Node, _: &Known) -> Read<Self> {
        if let Data::Flag(flag) = node.data { Ok(flag) } else { Err(node.is_not("true or false")) }
    }

    fn schema() -> Json {
        json!({ "type": "boolean" })
    }

    fn as_default(&self) -> Option<Json> {
        Some(json!(self))
    }
}

impl Readable for String {
    fn read(node: &Node, _: &Known) -> Read<Self> {
        node.text().map(Self::from).ok_or_else(|| node.is_not("text in quotes"))
    }

    fn schema() -> Json {
        json!({ "type": "string" })
    }

    fn write(&self, _: &Known) -> Option<String> {
        Some(literal::text(self))
    }
}

/// The words for a setting that is off. Each reads best for some key, and all are taken for any.
pub(crate) const NOTHING: [&str; 3] = ["none", "never", "opaque"];

impl<T: Readable> Readable for Option<T> {
    fn read(node: &Node, known: &Known) -> Read<Self> {
        let Some(typed) = node.text().filter(|typed| !T::is_defined(typed, known)) else {
            return T::read(node, known).map(Some);
        };
        if NOTHING.iter().any(|word| spells(typed, word)) {
            return Ok(None);
        } else if T::IS_NUMBER {
            return Err(node.is_not("a number, or one of `none`, `never` and `opaque`"));
        }
        T::read(node, known).map(Some)
    }

    fn schema() -> Json {
        json!({ "anyOf": [T::schema(), { "enum": NOTHING }] })
    }

    fn as_default(&self) -> Option<Json> {
        self.as_ref().map_or(Some(json!("none")), T::as_default)
    }

    fn write(&self, known: &Known) -> Option<String> {
        let nothing =
            || NOTHING.into_iter().find(|word| !T::is_defined(word, known)).map(literal::text);
        self.as_ref().map_or_else(nothing, |value| value.write(known))
    }
}

/// One word needs no brackets.
impl<T: Readable> Readable for Vec<T> {
    fn read(node: &Node, known: &Known) -> Read<Self> {
        if !matches!(node.data, Data::List(_)) && !node.is_text() {
            return Err(node.is_not("a list"));
        }
        node.items().iter().map(|item| T::read(item, known)).collect()
    }

    fn schema() -> Json {
        json!({ "type": ["array", "string"], "items": T::schema() })
    }
}

/// A value, or a list of at least one.
pub(crate) struct OneOrMore<T>(pub(crate) Vec<T>);

impl<T> Default for OneOrMore<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Readable> Readable for OneOrMore<T> {
    fn read(node: &Node, known: &Known) -> Read<Self> {
        let items = node.items();
        let is_one = items.is_empty() || T::is_one(items);
        let items = if is_one { std::slice::from_ref(node) } else { items };
        items.iter().map(|item| T::read(item, known)).collect::<Read<_>>().map(Self)
    }

    fn schema() -> Json {
        json!({ "anyOf": [T::schema(), { "type": "array", "items": T::schema(), "minItems": 1 }] })
    }
}

/// Base64, which may be broken into lines.
#[derive(Default)]
pub(crate) struct Bytes(pub(crate) Vec<u8>);

impl Readable for Bytes {
    fn read(node: &Node, known: &Known) -> Read<Self> {
        let text: String = String::read(node, known)?.split_whitespace().collect();
        let bytes = BASE64_STANDARD.decode(text);
        bytes.map(Self).map_err(|cause| Fault::new(node.span, format!("is not Base64: {cause}")))
    }

    fn schema() -> Json {
        String::schema()
    }
}

impl Readable for Attunement {
    fn read(node: &Node, _: &Known) -> Read<Self> {
        Ok(Self::NAMED[word_among(node, Self::NAMED.iter().map(|row| row.0))?].1)
    }

    fn schema() -> Json {
        json!({ "enum": Self::NAMED.iter().map(|row| row.0).collect::<Vec<_>>() })
    }

    fn as_default(&self) -> Option<Json> {
        Self::NAMED.iter().find(|row| row.1 == *self).map(|row| row.0.into())
    }
}

const MULTIPLIERS: [&str; 4] = ["speed", "stance", "equipment", "surface"];

impl Readable for ScaledBy {
    fn read(node: &Node, _: &Known) -> Read<Self> {
        let mut applies = Self::NONE;
        for item in node.items() {
            let Self { speed, stance, equipment, surface, .. } = &mut applies;
            *[speed, stance, equipment, surface][word_among(item, MULTIPLIERS.into_iter())?] = true;
        }
        Ok(applies)
    }

    fn schema() -> Json {
        json!({ "type": ["array", "string"], "items": { "enum": MULTIPLIERS } })
    }

    fn as_default(&self) -> Option<Json> {
        (*self == Self::ALL).then(|| json!(MULTIPLIERS))
    }

    fn write(&self, _: &Known) -> Option<String> {
        let Self { speed, stance, equipment, surface, .. } = *self;
        let applied =
            MULTIPLIERS.into_iter().zip([speed, stance, equipment, surface]).filter(|it| it.1);
        Some(literal::list(applied.map(|it| literal::text(it.0))))
    }
}

macro_rules! keywords {
    ($($type:ty),*) => {$(
        impl Readable for $type {
            fn read(node: &Node, _: &Known) -> Read<Self> {
                Ok(Self::ALL[word_among(node, Self::ALL.iter().map(|value| value.name()))?])
            }

            fn schema() -> Json {
                json!({ "enum": Self::ALL.iter().map(|value| value.name()).collect::<Vec<_>>() })
            }

            fn as_default(&self) -> Option<Json> {
                Some(self.name().into())
            }
        }
    )*};
}

keywords!(Alert, Assist, AttackKind, Category, Difficulty, Filing, Forgetting, Occlusion);
keywords!(CommandKind, Decision, Rejection, Replace, Sense, State, View);
keywords!(Giveaway, PanMotion);
