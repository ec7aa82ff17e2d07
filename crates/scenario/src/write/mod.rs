//! A recorded world and its commands as the text of a scenario: the reverse of `read`.

pub(crate) mod cast;
mod commands;
mod entry;
pub(crate) mod expect;
mod fit;
pub(crate) mod level;
mod motion;
pub(crate) mod recorded;
pub(crate) mod rules;
mod singles;
mod smooth;
pub(crate) mod timeline;
mod vocabulary;

pub(crate) use vocabulary::Vocabulary;
