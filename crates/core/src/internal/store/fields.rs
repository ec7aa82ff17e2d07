//! A value laid out as named fields, for saying where two values differ.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::Debug;

use serde::Serialize;

use super::{Label, Sink, Stored};
use crate::id::IdKind;

/// One plain value inside a record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    /// The way to it, such as `memory.pieces[0].point`.
    pub path: String,
    /// Its value, in full.
    pub value: String,
    /// What the value stands for.
    pub meaning: Meaning,
}

/// What a stored value stands for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Meaning {
    /// Only itself.
    Plain,
    /// An option or a list with nothing in it.
    Empty,
    /// A name, or other text.
    Text(String),
    /// An id, and its number.
    Id(IdKind, u64),
}

/// Every plain value inside `value`, defaults included, in stored order.
pub fn fields(value: &impl Stored) -> Vec<Field> {
    let mut lister = Lister::default();
    value.write(&mut lister);
    lister.fields
}

#[derive(Default)]
struct Lister {
    path: String,
    fields: Vec<Field>,
}

impl Sink for Lister {
    const KEEPS_DEFAULTS: bool = true;

    fn value(&mut self, raw: impl Serialize, shown: &impl Debug) {
        self.meaningful_value(raw, shown, || Meaning::Plain);
    }

    fn meaningful_value(
        &mut self,
        _: impl Serialize,
        shown: &impl Debug,
        meaning: impl FnOnce() -> Meaning,
    ) {
        self.fields.push(Field {
            path: self.path.clone(),
            value: format!("{shown:?}"),
            meaning: meaning(),
        });
    }

    fn section(&mut self, _: u8, label: Label, body: impl FnOnce(&mut Self)) {
        let outer = self.path.len();
        let listed = self.fields.len();
        match label {
            Label::Name(name) | Label::Variant(name) if outer == 0 => self.path += name,
            Label::Name(name) | Label::Variant(name) => self.path += &format!(".{name}"),
            Label::Index(index) => self.path += &format!("[{index}]"),
            Label::Unnamed => {}
        }
        body(self);
        if self.fields.len() == listed {
            self.fields.push(Field {
                path: self.path.clone(),
                value: "none".into(),
                meaning: Meaning::Empty,
            });
        }
        self.path.truncate(outer);
    }
}
