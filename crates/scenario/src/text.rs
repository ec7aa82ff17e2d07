//! Users' text on its way into a message.

use earwitness::{Scalar, Vec3};

/// The most characters of a name that a message repeats.
const QUOTED_CHARACTERS: usize = 80;
/// The most names that a message lists.
const LISTED_NAMES: usize = 24;

/// Whether a character could move the cursor, or reorder the text round it.
pub(crate) fn is_unsafe(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Text that is safe on one line of a terminal: control characters are spelt out.
///
/// ```
/// assert_eq!(earwitness_scenario::printable("Zoë\x1b[2J\n"), r"Zoë\u{1b}[2J\n");
/// ```
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        if is_unsafe(character) {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown
}

pub(crate) fn shortened(text: &str) -> String {
    match text.char_indices().nth(QUOTED_CHARACTERS) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}

pub(crate) fn quote(text: &str) -> String {
    format!("`{}`", printable(&shortened(text)))
}

/// The name that `typed` is most likely a slip for, and how alike they are, from 0 to 1.
pub(crate) fn nearest<'a>(
    typed: &str,
    names: impl Iterator<Item = &'a str>,
) -> Option<(&'a str, f64)> {
    let folded = |text: &str| text.chars().take(32).collect::<String>().to_lowercase();
    let typed = folded(typed);
    let likeness = |name: &str| {
        let name = folded(name);
        let longest = typed.chars().count().max(name.chars().count()).max(1);
        let spelling = 1.0 - strsim::osa_distance(&typed, &name) as f64 / longest as f64;
        let is_part = typed.len().min(name.len()) >= 3
            && (typed.contains(name.as_str()) || name.contains(typed.as_str()));
        if is_part { 0.5 + spelling / 2.0 } else { spelling }
    };
    names.map(|name| (name, likeness(name))).min_by(|a, b| b.1.total_cmp(&a.1))
}

/// The end of a message about an unknown name: the nearest known one, or else what there is.
pub fn hint<'a>(typed: &str, names: impl Iterator<Item = &'a str> + Clone) -> String {
    match nearest(typed, names.clone()) {
        None => "; there are none".to_owned(),
        Some((name, likeness)) if likeness >= 0.5 => format!("; did you mean {}?", quote(name)),
        Some((name, _)) if names.clone().count() > LISTED_NAMES => {
            format!("; the nearest is {}", quote(name))
        }
        Some(_) => format!("; the choices are {}", names.map(quote).collect::<Vec<_>>().join(", ")),
    }
}

/// A number to three places at most, which is all that a person reads.
pub fn brief(number: Scalar) -> String {
    format!("{number:.3}").trim_end_matches('0').trim_end_matches('.').to_owned()
}

/// A point as a designer would type it, to the centimetre.
pub fn brief_point(point: Vec3) -> String {
    let part =
        |part: Scalar| format!("{part:.2}").trim_end_matches('0').trim_end_matches('.').to_owned();
    match [point.x, point.y, point.z].map(part) {
        [x, y, z] if y == "0" => format!("[{x}, {z}]"),
        [x, y, z] => format!("[{x}, {y}, {z}]"),
    }
}

/// "1 step", "2 steps".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
