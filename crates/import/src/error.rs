use std::io;
use std::path::{Path, PathBuf};

use earwitness_text::{cut_to, printable, quote};

/// Why a level could not be imported, and where.
#[derive(Debug, thiserror::Error)]
#[error("{}{}: {cause}", one_line(&file.to_string_lossy()), at_line(*line))]
#[non_exhaustive]
pub struct ImportError {
    /// The file at fault, which may be a tileset or template that the level uses.
    pub file: PathBuf,
    /// The line, from 1, where it is known.
    pub line: Option<u32>,
    /// What is wrong.
    pub cause: Cause,
}

impl ImportError {
    pub(crate) fn in_file(file: &Path, cause: Cause) -> Self {
        Self { file: file.to_owned(), line: None, cause }
    }
}

/// What is wrong with a level file, or with what was asked of it.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    /// The file could not be read.
    #[error("cannot be read: {0}")]
    Unreadable(io::Error),
    /// The file breaks the rules of its format.
    #[error("{}", one_line(.0))]
    Malformed(String),
    /// The file is valid, but of a kind that cannot be imported.
    #[error("{0}")]
    Unsupported(String),
    /// The file is past one of the [`limits`](crate::limits).
    #[error("past the limit of {limit} {what}")]
    #[non_exhaustive]
    Limit {
        /// What is counted.
        what: &'static str,
        /// The most that is allowed.
        limit: u64,
    },
    /// The file has no level of that name or index.
    #[error("there is no level {}{}; the file has {}", quote(name), hint(nearest), list(levels))]
    #[non_exhaustive]
    NoSuchLevel {
        /// What was asked for.
        name: String,
        /// The closest name, if one is close.
        nearest: Option<String>,
        /// The names of the file's levels.
        levels: Vec<String>,
    },
    /// A selector matches nothing.
    #[error("{} matches nothing{}; the file has {}", quote(selector), hint(nearest), list(found))]
    #[non_exhaustive]
    NoMatch {
        /// The selector as it was written.
        selector: String,
        /// The closest selector that does match, if one is close.
        nearest: Option<String>,
        /// Selectors for what the file does have.
        found: Vec<String>,
    },
    /// No cell is a wall, and nothing said that the level has none.
    #[error(
        "found no walls; the file has {}. Name the walls with `walls = [\"SELECTOR\"]` under \
         `[level]` in a scenario, or write `walls = []` if there are none",
        list(found)
    )]
    #[non_exhaustive]
    NoWalls {
        /// Selectors for what the file does have.
        found: Vec<String>,
    },
}

impl Cause {
    /// Says which part of the file a fault is in.
    pub(crate) fn within(self, part: &str, name: &str) -> Self {
        match self {
            Self::Malformed(fault) => Self::Malformed(format!("{part} {}: {fault}", quote(name))),
            other => other,
        }
    }
}

fn at_line(line: Option<u32>) -> String {
    line.map(|line| format!(":{line}")).unwrap_or_default()
}

fn hint(nearest: &Option<String>) -> String {
    nearest.as_ref().map(|name| format!(" (did you mean {}?)", quote(name))).unwrap_or_default()
}

/// A path or a parser's message, made fit for one line of a terminal.
fn one_line(text: &str) -> String {
    printable(&cut_to(text, 400))
}

pub(crate) fn list(names: &[String]) -> String {
    const SHOWN: usize = 40;
    let shown: Vec<_> = names.iter().take(SHOWN).map(|name| quote(name)).collect();
    match names.len() {
        0 => "nothing to select".to_owned(),
        1..=SHOWN => shown.join(", "),
        count => format!("{} and {} more", shown.join(", "), count - SHOWN),
    }
}

/// The candidate that `wanted` is most likely a slip for. A prefix such as `layer:` may be left off.
pub(crate) fn nearest(wanted: &str, candidates: &[String]) -> Option<String> {
    let short = |text: &str| text.chars().take(48).collect::<String>().to_lowercase();
    let bare = |text: &str| short(text.split_once(':').map_or(text, |(_, name)| name));
    let wanted = bare(wanted);
    let likeness = |name: &str| strsim::normalized_damerau_levenshtein(&wanted, &bare(name));
    let scored = candidates.iter().take(2000).rev().map(|name| (likeness(name), name));
    let (score, name) = scored.max_by(|a, b| a.0.total_cmp(&b.0))?;
    (score >= 0.5).then(|| name.clone())
}
