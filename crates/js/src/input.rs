//! JavaScript's values as arguments. Each mistake names the argument.

use earwitness::{ActorId, Names, NoiseId, Scalar, Vec3};
use earwitness_adapter::dynamic::Argument;
use earwitness_text::{hint, quote};
use js_sys::{Array, ArrayBuffer, Map, Number, Object, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;

use crate::output::word;
use crate::{Fallible, Thrown};

/// A sparse array can claim four billion items. No command takes a longer list than the first of these,
/// and the second is for a whole game's names.
const MAX_LIST: u32 = 4_096;
const MAX_TEXTS: u32 = 1 << 20;

/// A value, with what the manual calls it.
#[derive(Clone, Copy)]
pub(crate) struct Given<'a>(pub(crate) &'a str, pub(crate) &'a JsValue);

impl Given<'_> {
    /// `None` for `null` and `undefined`.
    pub(crate) fn optional<T>(self, read: impl FnOnce(Self) -> Fallible<T>) -> Fallible<Option<T>> {
        (!self.1.is_null_or_undefined()).then(|| read(self)).transpose()
    }

    pub(crate) fn is_not(self, wanted: &str) -> Thrown {
        format!("{} must be {wanted}", quote(self.0)).into()
    }

    pub(crate) fn flag(self) -> Fallible<bool> {
        self.1.as_bool().ok_or_else(|| self.is_not("true or false"))
    }

    pub(crate) fn text(self) -> Fallible<String> {
        self.1.as_string().ok_or_else(|| self.is_not("a string"))
    }

    pub(crate) fn texts(self) -> Fallible<Vec<String>> {
        let items = self.items(MAX_TEXTS)?.ok_or_else(|| self.is_not("an array of strings"))?;
        let texts = items.iter().map(JsValue::as_string).collect::<Option<_>>();
        texts.ok_or_else(|| self.is_not("an array of strings"))
    }

    pub(crate) fn whole<Whole: TryFrom<u64>>(self) -> Fallible<Whole> {
        let whole = match self.1.as_f64() {
            Some(number) => (is_whole(number) && number >= 0.0).then_some(number as u64),
            None => u64::try_from(self.1.clone()).ok(),
        };
        let whole = whole.and_then(|whole| whole.try_into().ok());
        let bits = 8 * size_of::<Whole>();
        whole.ok_or_else(|| self.is_not(&format!("a whole number from 0, of up to {bits} bits")))
    }

    pub(crate) fn number(self) -> Fallible<Scalar> {
        self.argument()?.to_scalar().ok_or_else(|| self.is_not("a finite number"))
    }

    pub(crate) fn point(self) -> Fallible<Vec3> {
        let wanted = "a finite point: [x, z], [x, y, z], { x, z } or { x, y, z }";
        self.argument()?.to_point().ok_or_else(|| self.is_not(wanted))
    }

    pub(crate) fn actor(self, names: &Names) -> Fallible<ActorId> {
        self.argument()?.to_actor(names).ok_or_else(|| self.is_not("an actor's name or id"))
    }

    pub(crate) fn noise(self) -> Fallible<NoiseId> {
        self.whole().map(NoiseId::new)
    }

    pub(crate) fn bytes(self) -> Fallible<Vec<u8>> {
        self.as_bytes().ok_or_else(|| self.is_not("a Uint8Array or an ArrayBuffer"))
    }

    /// A file's content, as text or as bytes.
    pub(crate) fn content(self) -> Fallible<Vec<u8>> {
        let content = self.1.as_string().map(String::into_bytes).or_else(|| self.as_bytes());
        content.ok_or_else(|| self.is_not("a string, a Uint8Array or an ArrayBuffer"))
    }

    /// It asks no `instanceof` of a view, which fails for one that was made in another frame.
    fn as_bytes(self) -> Option<Vec<u8>> {
        let is_bytes = ArrayBuffer::is_view(self.1)
            && get(self.1, "BYTES_PER_ELEMENT").is_ok_and(|size| size == 1);
        (is_bytes || self.1.is_instance_of::<ArrayBuffer>())
            .then(|| Uint8Array::new(self.1).to_vec())
    }

    /// An object's own keys and values, or a `Map`'s. Nothing at all is an empty object.
    pub(crate) fn entries(self) -> Fallible<Vec<(String, JsValue)>> {
        if self.1.is_null_or_undefined() {
            return Ok(Vec::new());
        } else if !self.1.is_object() || Array::is_array(self.1) {
            return Err(self.is_not("an object"));
        } else if self.1.is_instance_of::<Map>() {
            return Given(self.0, &Object::from_entries(self.1).map_err(Thrown)?.into()).entries();
        }
        let entry = |key: JsValue| {
            let value = Reflect::get(self.1, &key).map_err(Thrown)?;
            Ok((key.as_string().unwrap_or_default(), value))
        };
        Object::keys(self.1.unchecked_ref::<Object>()).into_iter().map(entry).collect()
    }

    /// The values of an object of options, in the order of `keys`. It may have no others.
    pub(crate) fn options<const N: usize>(self, keys: [&str; N]) -> Fallible<[JsValue; N]> {
        let mut values = [JsValue::UNDEFINED; N];
        for (key, value) in self.entries()? {
            let unknown =
                || format!("there is no option {}{}", quote(&key), hint(&key, keys.into_iter()));
            values[keys.iter().position(|known| *known == key).ok_or_else(unknown)?] = value;
        }
        Ok(values)
    }

    pub(crate) fn argument(self) -> Fallible<Argument> {
        match self.items(MAX_LIST)? {
            Some(items) => {
                let items = items.iter().map(|item| Given(self.0, item).single());
                items.collect::<Fallible<_>>().map(Argument::List)
            }
            None => self.single(),
        }
    }

    /// Anything but a list, since an array may hold itself.
    fn single(self) -> Fallible<Argument> {
        let Self(_, value) = self;
        Ok(if let Some(number) = value.as_f64() {
            if is_whole(number) { Argument::Whole(number as i64) } else { Argument::Number(number) }
        } else if let Some(text) = value.as_string() {
            Argument::Text(text)
        } else if let Some(flag) = value.as_bool() {
            Argument::Flag(flag)
        } else if value.is_null_or_undefined() {
            Argument::None
        } else if value.is_bigint() {
            Argument::Whole(self.whole::<u64>()?.cast_signed())
        } else {
            let part = |key| get(value, key).ok()?.as_f64();
            match ["x", "y", "z"].map(part) {
                [Some(x), y, Some(z)] => Argument::Point([x, y.unwrap_or(0.0), z]),
                [Some(_), Some(_), None] => {
                    return Err(self.is_not("{ x, z } or { x, y, z }, because y is up"));
                }
                _ => {
                    let wanted = "a number, a string, true or false, a point, or an array of those";
                    return Err(self.is_not(wanted));
                }
            }
        })
    }

    /// `None` if it is neither an array nor a typed array.
    fn items(self, most: u32) -> Fallible<Option<Vec<JsValue>>> {
        if !self.1.is_object() || !(Array::is_array(self.1) || ArrayBuffer::is_view(self.1)) {
            return Ok(None);
        }
        let list = self.1.unchecked_ref::<Array>();
        let length = list.length();
        if length > most {
            return Err(self.is_not(&format!("no longer than {most} items")));
        }
        Ok(Some((0..length).map(|index| list.get(index)).collect()))
    }
}

fn get(object: &JsValue, key: &'static str) -> Result<JsValue, JsValue> {
    Reflect::get(object, &word(key))
}

fn is_whole(number: f64) -> bool {
    number.fract() == 0.0 && number.abs() <= Number::MAX_SAFE_INTEGER
}
