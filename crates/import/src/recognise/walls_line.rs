//! Writes the `walls =` line of a scenario that gives a reading.

use std::fmt::Write;

use earwitness_text::is_unprintable;

use super::{Reading, value_selector};
use crate::drawing::{Layer, LayerKind};
use crate::labels::Facet;
use crate::selector::{AND, RECOGNISED, Selector};

/// The most selectors that are written out, and the most bytes in one.
pub(super) const MOST_SELECTORS: usize = 12;
const SELECTOR_BYTES: usize = 200;

/// Selectors for just the walls whose readings `keep` passes.
/// None if they would not fit on a line.
pub(super) fn selectors(
    layers: &[Layer],
    readings: &[Vec<Reading>],
    keep: impl Fn(&Reading) -> bool,
) -> Option<Vec<String>> {
    let is_wanted = |reading: &Reading| reading.wall.is_some() && keep(reading);
    let takes_too_much = |text: &str| {
        let selector = Selector::parse(text);
        layers.iter().zip(readings).any(|(layer, readings)| {
            let terms = selector.left_by(&layer.labels);
            let mut things = layer.only_present(layer.contents().zip(readings));
            things.any(|(labels, reading)| {
                !is_wanted(reading) && terms.iter().all(|term| term.matches(labels))
            })
        })
    };
    let mut found = Vec::new();
    // Each mark that has been seen, and whether it serves for every layer.
    let mut marks: Vec<(&str, bool)> = Vec::new();
    for (layer, readings) in layers.iter().zip(readings) {
        let is_grid = layer.kind == LayerKind::IntGrid;
        let is_mixed = readings.iter().any(|it| !is_wanted(it) || it.doubt.is_some());
        let mut done = Vec::new();
        // The values that this level does not use are named too, for the project's other levels.
        let things = layer.contents().zip(readings).zip(&layer.is_present);
        for ((labels, reading), _) in things.filter(|(_, is_present)| is_grid || **is_present) {
            let Some(mark) = reading.wall.as_deref().filter(|_| keep(reading)) else { continue };
            let value = value_selector(labels).filter(|_| is_mixed);
            let term = value.as_deref().unwrap_or(mark);
            if done.iter().any(|done| done == term) {
                continue;
            }
            done.push(term.to_owned());
            if value.is_none() && marks.iter().all(|(known, _)| *known != mark) {
                marks.push((mark, !takes_too_much(mark)));
            }
            let mut text = term.to_owned();
            if value.is_some() || marks.contains(&(mark, false)) {
                text = within(layer, Some(term))?;
                if takes_too_much(&text) {
                    text = [&text, RECOGNISED].join(AND);
                }
            }
            if !found.contains(&text) {
                found.push(text);
            }
            if found.len() > MOST_SELECTORS || term.len() > SELECTOR_BYTES || term.contains(AND) {
                return None;
            }
        }
    }
    Some(found)
}

/// The selector of a layer, or of what meets a term on it. None if it cannot be written.
pub(super) fn within(layer: &Layer, term: Option<&str>) -> Option<String> {
    let name = layer.name.trim();
    let whole = Facet::Layer.selector(name);
    let text = match term {
        None if name.is_empty() => return None,
        None => whole,
        Some(term) if term.contains(AND) => return None,
        Some(term) if name.is_empty() || name.contains(AND) || term == whole => term.to_owned(),
        Some(term) => [&whole, term].join(AND),
    };
    (text.len() <= SELECTOR_BYTES).then_some(text)
}

/// The line in TOML, with escapes that both TOML and a terminal take as text.
pub(super) fn line(selectors: &[String]) -> String {
    let strings = selectors.iter().map(|selector| {
        let mut string = String::from('"');
        for character in selector.chars() {
            match character {
                '"' | '\\' => string.extend(['\\', character]),
                _ if character == '`' || is_unprintable(character) => {
                    write!(string, "\\u{:04X}", u32::from(character)).expect("a string takes it");
                }
                _ => string.push(character),
            }
        }
        string + "\""
    });
    format!("`walls = [{}]`", strings.collect::<Vec<_>>().join(", "))
}
