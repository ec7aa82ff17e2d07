//! What a sweep varies, as it is typed.

use std::str::FromStr;

use earwitness_scenario::internal::split_setting;

use crate::Error;
use crate::error::require;
use crate::limits::MAX_RUNS;

/// The most decimal places in a range.
const PLACES: usize = 9;

/// A setting, and the values that it takes: `KEY=FROM..TO:STEP`, or `KEY=A,B,C`.
///
/// ```
/// let axis: earwitness_fairness::sweep::Axis = "materials.mat.loudness=0.1..0.3:0.1".parse()?;
/// assert_eq!(axis.values, ["0.1", "0.2", "0.3"]);
/// # Ok::<(), earwitness_fairness::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Axis {
    /// A dotted key, as `--set` takes it.
    pub key: String,
    /// TOML values, as `--set` takes them.
    pub values: Vec<String>,
}

impl FromStr for Axis {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let usage = || Error::request("this must be KEY=FROM..TO:STEP or KEY=A,B,C");
        let (_, values) = split_setting(text).ok_or_else(usage)?;
        let key = &text[..text.len() - values.len() - 1];
        Ok(Self { key: key.trim().to_owned(), values: values_of(values)? })
    }
}

impl Axis {
    /// The parts of the key, which are the same however it is quoted.
    pub(super) fn path(&self) -> Option<Vec<String>> {
        split_setting(&format!("{}=", self.key)).map(|(path, _)| path)
    }
}

/// Seeds, as a count from 0 (`10`), a range (`5..9`) or a list (`3,7`, or `7,` for one).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seeds(pub(super) Vec<u64>);

impl FromStr for Seeds {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        if let Ok(count) = text.trim().parse::<u64>() {
            require((1..=MAX_RUNS as u64).contains(&count), || {
                format!("a count of seeds must be from 1 to the limit of {MAX_RUNS} runs")
            })?;
            return Ok(Self((0..count).collect()));
        }
        let seed = |value: String| {
            value.parse().map_err(|_| Error::request(format!("`{value}` is not a seed")))
        };
        values_of(text)?.into_iter().map(seed).collect::<Result<_, _>>().map(Self)
    }
}

fn values_of(text: &str) -> Result<Vec<String>, Error> {
    let mut items = split_list(text);
    if items.len() > 1 {
        items.pop_if(|last| last.trim().is_empty());
    }
    let mut values = Vec::new();
    for item in items.into_iter().map(str::trim) {
        require(!item.is_empty(), || "a value is missing".to_owned())?;
        let is_number =
            item.starts_with(|first: char| first.is_ascii_digit() || "+-".contains(first));
        match item.split_once("..").filter(|_| is_number) {
            Some((from, rest)) => {
                values.extend(range(from, rest, MAX_RUNS - values.len().min(MAX_RUNS))?)
            }
            None => values.push(item.to_owned()),
        }
    }
    Ok(values)
}

/// Counts in whole units of the last decimal place, so that no value is `0.30000000000000004`.
fn range(from: &str, rest: &str, room: usize) -> Result<Vec<String>, Error> {
    let (to, step) = rest.split_once(':').unzip();
    let numbers = [from, to.unwrap_or(rest), step.unwrap_or("1")].map(str::trim);
    let decimals = |text: &str| text.split_once('.').map_or(0, |parts| parts.1.len());
    let places = numbers.into_iter().map(decimals).max().unwrap_or(0);
    require(places <= PLACES, || format!("the limit is {PLACES} decimal places"))?;
    require(places == 0 || step.is_some(), || "this range needs a step: FROM..TO:STEP".into())?;
    let [from, to, step] = numbers.map(|text| {
        let digits = text.replacen('.', "", 1) + &"0".repeat(places - decimals(text));
        let units = digits.parse::<i128>().ok().filter(|units| units.unsigned_abs() < 1 << 100);
        let units = units.filter(|_| text.contains(|it: char| it.is_ascii_digit()));
        units.ok_or_else(|| Error::request(format!("`{text}` is not a plain number")))
    });
    let from = from?;
    let to = to?;
    let step = step?.abs();
    require(step > 0, || "the step cannot be 0".to_owned())?;
    let count = (to - from).abs() / step + 1;
    require(count <= room as i128, || {
        format!("{count} values are past the limit of {MAX_RUNS} runs")
    })?;
    let text = |units: i128| {
        let sign = if units < 0 { "-" } else { "" };
        let one = 10i128.pow(places as u32);
        let whole = units.abs() / one;
        let part = units.abs() % one;
        if places == 0 {
            format!("{sign}{whole}")
        } else {
            format!("{sign}{whole}.{part:0places$}")
        }
    };
    Ok((0..count).map(|index| text(from + index * step * (to - from).signum())).collect())
}

/// Splits at each comma that is outside quotes and brackets.
fn split_list(text: &str) -> Vec<&str> {
    let mut depth = 0;
    let mut quote = None;
    let mut is_escaped = false;
    let mut is_in_word = false;
    let is_split = |next: char| {
        let is_split = next == ',' && depth == 0 && quote.is_none();
        match (quote, next) {
            _ if is_escaped => is_escaped = false,
            (Some('"'), '\\') => is_escaped = true,
            (Some(open), _) => quote = quote.filter(|_| next != open),
            // The apostrophe of `o'brien` opens nothing.
            (None, '"' | '\'') if !is_in_word => quote = Some(next),
            (None, '[' | '{') => depth += 1,
            (None, ']' | '}') => depth -= 1,
            _ => {}
        }
        is_in_word = next.is_alphanumeric();
        is_split
    };
    text.split(is_split).collect()
}
