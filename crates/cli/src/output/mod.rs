//! The files that the program writes. None takes the place of a user's own work, and each appears
//! whole or not at all.

mod destination;
mod file;
mod kind;
pub(crate) mod signals;

pub(crate) use destination::{Destination, Replacing, refuse_one_file};
pub(crate) use file::OutputFile;
pub(crate) use kind::Kind;
