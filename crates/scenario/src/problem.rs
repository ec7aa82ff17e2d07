use std::fmt;
use std::path::{Path, PathBuf};

use earwitness_text::printable;

/// How many characters of a long line are shown on each side of the fault.
const CONTEXT_CHARACTERS: usize = 110;

/// A place in a file, or in an override.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// The file, or the name of an option such as `--set`.
    pub file: PathBuf,
    /// The line, from 1. It is 0 if the fault is with the file as a whole.
    pub line: u32,
    /// The character of that line, from 1.
    pub column: u32,
    excerpt: String,
    /// How many characters of the excerpt come before the fault.
    indent: usize,
}

impl Place {
    pub(crate) fn whole(file: &Path) -> Self {
        Self { file: file.to_owned(), line: 0, column: 0, excerpt: String::new(), indent: 0 }
    }

    /// The place between two parts of a line.
    pub(crate) fn within(file: &Path, line: u32, before: &str, after: &str) -> Self {
        let column = before.chars().count();
        let shown = |text: String| printable(&text.replace('\t', " "));
        let skipped = column.saturating_sub(CONTEXT_CHARACTERS);
        let start = shown(before.chars().skip(skipped).collect());
        let end = shown(after.chars().take(CONTEXT_CHARACTERS).collect());
        let indent = start.chars().count();
        let excerpt = start + end.trim_end();
        Self { file: file.to_owned(), line, column: column as u32 + 1, excerpt, indent }
    }

    /// The text of the line, fit for a terminal. A very long one is cut down to the part at fault.
    pub fn excerpt(&self) -> &str {
        &self.excerpt
    }
}

/// `file:line:column`, which editors and terminals can follow.
impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&printable(&self.file.to_string_lossy()))?;
        if self.line > 0 { write!(f, ":{}:{}", self.line, self.column) } else { Ok(()) }
    }
}

/// Something wrong with a file: an error if it is returned as one, and otherwise a warning.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Problem {
    /// Where.
    pub place: Place,
    /// The cause, on one line, fit for a terminal.
    pub message: String,
}

impl Problem {
    pub(crate) fn new(place: Place, message: impl fmt::Display) -> Self {
        Self { place, message: printable(&message.to_string()) }
    }
}

/// The place and the cause, then the line with a mark under the fault.
impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Place { line, excerpt, indent, .. } = &self.place;
        write!(f, "{}: {}", self.place, self.message)?;
        if excerpt.is_empty() {
            return Ok(());
        }
        let number = if *line > 0 { line.to_string() } else { String::new() };
        write!(f, "\n{number:>6} | {excerpt}\n{:>6} | {:indent$}^", "", "")
    }
}

impl std::error::Error for Problem {}
