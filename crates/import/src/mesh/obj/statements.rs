//! The lines of an OBJ file, and the numbers in them.

use std::borrow::Cow;

use earwitness_text::quote;

use crate::Cause;
use crate::mesh::geometry::Point;

/// A line that is not a comment, with any that continue it.
pub(super) struct Statement<'a> {
    pub(super) line: u32,
    text: Cow<'a, str>,
}

pub(super) fn statements(body: &str) -> impl Iterator<Item = Statement<'_>> {
    let lines = body.lines().map(str::trim).zip(1..);
    let mut lines = lines.filter(|(text, _)| !text.starts_with('#'));
    std::iter::from_fn(move || {
        let (text, line) = lines.find(|(text, _)| !text.is_empty())?;
        let mut text = Cow::Borrowed(text);
        while text.ends_with('\\') {
            text.to_mut().pop();
            text.to_mut().extend([" ", lines.next().map_or("", |(text, _)| text)]);
        }
        Some(Statement { line, text })
    })
}

impl Statement<'_> {
    pub(super) fn keyword(&self) -> &str {
        self.text.split_whitespace().next().unwrap_or_default()
    }

    fn rest(&self) -> &str {
        self.text.split_once(char::is_whitespace).map_or("", |(_, rest)| rest)
    }

    /// All that follows the keyword. `Material #25` is a name, so a comment needs a space after it.
    pub(super) fn name(&self) -> &str {
        self.rest().split(" # ").next().unwrap_or_default().trim()
    }

    pub(super) fn words(&self) -> impl Iterator<Item = &str> {
        self.rest().split('#').next().unwrap_or_default().split_whitespace()
    }

    /// The first three numbers. A weight or a colour may follow.
    pub(super) fn point(&self) -> Result<Point, Cause> {
        let mut words = self.words();
        let mut next = || match words.next() {
            Some(word) => number(word),
            None => Err(Cause::Malformed("a vertex needs three numbers".to_owned())),
        };
        Ok([next()?, next()?, next()?])
    }
}

fn number(word: &str) -> Result<f64, Cause> {
    let problem = match word.parse::<f64>() {
        Ok(number) if number.is_finite() => return Ok(number),
        Ok(_) => "is not a finite number",
        Err(_) if word.contains(',') => "is not a number: OBJ has decimal points, and no commas",
        Err(_) => "is not a number",
    };
    Err(Cause::Malformed(format!("{} {problem}", quote(word))))
}

/// The vertex that a word such as `7/2/1` names. One below zero counts back from `so_far`.
pub(super) fn vertex(word: &str, vertices: &[Point], so_far: usize) -> Result<Point, Cause> {
    let fault = |problem: String| Cause::Malformed(format!("{} {problem}", quote(word)));
    let number = word.split('/').next().unwrap_or_default().parse::<i64>();
    let number = number.map_err(|_| fault("is not the number of a vertex".to_owned()))?;
    let index = if number < 0 { so_far as i64 + number } else { number - 1 };
    let found = usize::try_from(index).ok().and_then(|index| vertices.get(index));
    found.copied().ok_or_else(|| match number {
        ..0 => fault(format!("counts back past the first vertex; {so_far} come before it")),
        _ => fault(format!("names no vertex; the file has {}, numbered from 1", vertices.len())),
    })
}
