use earwitness_scenario::Problem;
use earwitness_text::{hint, printable};

/// Why a question could not be put. Its text is fit for a terminal.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A name that the scenario does not have, or a value that cannot be used.
    #[error("{0}")]
    Request(String),
    /// A scenario that does not load.
    #[error(transparent)]
    Scenario(#[from] Problem),
}

impl Error {
    pub(crate) fn unknown<'a>(
        kind: &str,
        typed: &str,
        names: impl Iterator<Item = &'a str> + Clone,
    ) -> Self {
        Self::request(format!("there is no {kind} `{typed}`{}", hint(typed, names)))
    }

    pub(crate) fn request(message: impl AsRef<str>) -> Self {
        Self::Request(printable(message.as_ref()))
    }
}

pub(crate) fn require(holds: bool, message: impl FnOnce() -> String) -> Result<(), Error> {
    if holds { Ok(()) } else { Err(Error::request(message())) }
}
