//! Users' names in a message.

use earwitness_core::internal::printable;

/// The most characters of a name that a message repeats.
const QUOTED_CHARACTERS: usize = 80;
/// The most names that a message lists.
const LISTED_NAMES: usize = 24;

/// The first characters of a text, and then `...` if it has more.
pub fn cut_to(text: &str, characters: usize) -> String {
    match text.char_indices().nth(characters) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}

/// As much of a name as a message repeats.
pub fn shortened(text: &str) -> String {
    cut_to(text, QUOTED_CHARACTERS)
}

/// A name in backticks, short and fit for a terminal.
pub fn quote(text: &str) -> String {
    format!("`{}`", printable(&shortened(text)))
}

/// The name that `typed` is most likely a slip for, and how alike they are, from 0 to 1.
pub fn nearest<'a>(typed: &str, names: impl Iterator<Item = &'a str>) -> Option<(&'a str, f64)> {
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
