//! Values as TOML text that reads back to the same bits, in as few digits as will do.

use std::fmt::Display;

use base64::prelude::{BASE64_STANDARD, Engine};
use earwitness::{Cell, Scalar, Tick, TickRate, Vec3};
use toml_writer::{ToTomlKey, ToTomlValue, TomlStringBuilder};

/// Enough decimal places to tell any two numbers apart.
const MOST_PLACES: usize = 10;
/// These make 100 characters of Base64, with no padding.
const BYTES_A_LINE: usize = 75;

/// The number with the fewest decimal places, near this one, that `will_do`.
pub(crate) fn simplest(near: f64, will_do: impl Fn(Scalar) -> bool) -> Option<Scalar> {
    let rounded = |places| Scalar::from_f64(format!("{near:.places$}").parse().ok()?).ok();
    (0..=MOST_PLACES).filter_map(rounded).find(|&number| will_do(number))
}

pub(crate) fn number(number: Scalar) -> String {
    let exact = number.to_f64();
    let is_exact = |text: &String| text.parse().map(Scalar::from_f64) == Ok(Ok(number));
    let shortest = (0..=MOST_PLACES).map(|places| format!("{exact:.places$}")).find(is_exact);
    shortest.unwrap_or_else(|| format!("{exact:?}"))
}

/// The simplest time that is on a tick, and within a tenth of a tick of its middle.
pub(crate) fn seconds(tick: Tick, rate: TickRate) -> Scalar {
    let exact = rate.seconds(tick);
    let slack = rate.seconds(1) / 10.into();
    simplest(exact.to_f64(), |time| (time - exact).abs() <= slack).unwrap_or(exact)
}

pub(crate) fn time(tick: Tick, rate: TickRate) -> String {
    number(seconds(tick, rate))
}

/// A point, less its height if that is `ground`.
pub(crate) fn point(point: Vec3, ground: Option<Scalar>) -> String {
    let height = (Some(point.y) != ground).then_some(point.y);
    list([Some(point.x), height, Some(point.z)].into_iter().flatten().map(number))
}

pub(crate) fn direction(direction: Vec3) -> String {
    point(direction, Some(Scalar::ZERO))
}

pub(crate) fn cell(Cell { column, row, floor }: Cell) -> String {
    list([column, row].into_iter().chain((floor > 0).then_some(floor)))
}

pub(crate) fn id(number: u64) -> String {
    number.cast_signed().to_string()
}

pub(crate) fn text(text: &str) -> String {
    TomlStringBuilder::new(text).as_basic().to_toml_value()
}

pub(crate) fn key(name: &str) -> String {
    name.to_toml_key()
}

pub(crate) fn base64(bytes: &[u8]) -> String {
    BASE64_STANDARD.encode(bytes)
}

/// The same in lines, each with its line end.
pub(crate) fn base64_lines(bytes: &[u8]) -> String {
    bytes.chunks(BYTES_A_LINE).map(|line| base64(line) + "\n").collect()
}

pub(crate) fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    format!("[{}]", items.join(", "))
}

/// The keys of a table, in the order that they are given.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Keys(Vec<(String, String)>);

impl Keys {
    pub(crate) fn with(mut self, key: &str, value: impl Display) -> Self {
        self.add(key, value);
        self
    }

    pub(crate) fn with_some(self, key: &str, value: Option<impl Display>) -> Self {
        value.into_iter().fold(self, |keys, value| keys.with(key, value))
    }

    /// Leaves the key out if its value is the default.
    pub(crate) fn unless<T: PartialEq>(
        self,
        key: &str,
        [value, default]: [T; 2],
        write: impl FnOnce(T) -> String,
    ) -> Self {
        self.with_some(key, (value != default).then(|| write(value)))
    }

    pub(crate) fn flag(self, key: &str, flags: [bool; 2]) -> Self {
        self.unless(key, flags, |flag| flag.to_string())
    }

    pub(crate) fn add(&mut self, key: &str, value: impl Display) {
        self.0.push((key.to_owned(), value.to_string()));
    }

    pub(crate) fn then(mut self, more: Self) -> Self {
        self.0.extend(more.0);
        self
    }

    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// A key to a line, under a heading unless that is empty. Nothing, if there are no keys.
    pub(crate) fn section(&self, heading: &str) -> String {
        let lines = self.0.iter().map(|(key, value)| format!("{key} = {value}\n"));
        let heading = if heading.is_empty() { String::new() } else { format!("\n[{heading}]\n") };
        if self.is_empty() { String::new() } else { heading + &lines.collect::<String>() }
    }
}

impl<V: Display> FromIterator<(String, V)> for Keys {
    fn from_iter<I: IntoIterator<Item = (String, V)>>(keys: I) -> Self {
        Self(keys.into_iter().map(|(key, value)| (key, value.to_string())).collect())
    }
}

impl IntoIterator for Keys {
    type Item = (String, String);
    type IntoIter = std::vec::IntoIter<Self::Item>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

/// As an inline table.
impl Display for Keys {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let keys: Vec<_> = self.0.iter().map(|(key, value)| format!("{key} = {value}")).collect();
        if keys.is_empty() { f.write_str("{}") } else { write!(f, "{{ {} }}", keys.join(", ")) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_is_as_short_as_it_can_be_and_still_exact() {
        assert_eq!(number(Scalar::ratio(-3, 10)), "-0.3");
        assert_eq!(number(1_000_000.into()), "1000000");
        assert_eq!(number(Scalar::from_bits(1)), "0.0000000002");
        assert_eq!(time(7, TickRate::new(30)), "0.233");
        let far = Scalar::from_int(999_999) + Scalar::from_bits(0x5555_5555);
        assert_eq!(Scalar::from_f64(number(far).parse().unwrap()), Ok(far));
    }
}
