//! A recorded world and its commands as the text of a scenario: the reverse of `read`.

pub(crate) mod cast;
mod commands;
pub(crate) mod expect;
pub(crate) mod level;
mod motion;
pub(crate) mod rules;
mod smooth;
pub(crate) mod timeline;
mod vocabulary;

pub(crate) use vocabulary::Vocabulary;
