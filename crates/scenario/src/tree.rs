//! TOML values that remember where they were written, through every merge.

use std::collections::BTreeMap;

use earwitness_text::quote;
use toml::de::{DeTable, DeValue};
use toml::value::Datetime;

use crate::limits::MAX_NESTING;
use crate::source::{Fault, Span};
use crate::syntax::{syntax_fault, too_deep};

#[derive(Clone, Debug)]
pub(crate) struct Node {
    /// Where its key is, or in a list the value itself.
    pub(crate) span: Span,
    pub(crate) data: Data,
}

#[derive(Clone, Debug)]
pub(crate) enum Data {
    Text(String),
    /// Wider than TOML's, so that any seed fits.
    Whole(i128),
    Decimal(f64),
    Flag(bool),
    /// A date or a time, with its text. Only a game has any use for one, so the reader takes the text.
    Date(Datetime, String),
    List(Vec<Node>),
    Table(BTreeMap<String, Node>),
}

impl Node {
    pub(crate) const fn empty(span: Span) -> Self {
        Self { span, data: Data::Table(BTreeMap::new()) }
    }

    /// A table of one key.
    pub(crate) fn holding(key: &str, node: Self) -> Self {
        Self { span: node.span, data: Data::Table([(key.to_owned(), node)].into()) }
    }

    pub(crate) fn parse(text: &str, source: usize) -> Result<Self, Fault> {
        let table = DeTable::parse(text).map_err(|error| syntax_fault(&error, text, source))?;
        Self::convert(DeValue::Table(table.into_inner()), Span { source, offset: 0 }, 0)
    }

    /// Parses one value, and puts every part of it at `span`'s source.
    pub(crate) fn parse_value(text: &str, span: Span) -> Result<Self, Fault> {
        // Padded so that offsets count from the start of the source.
        let text = format!("v{}={text}", " ".repeat(span.offset.saturating_sub(2)));
        let mut table = Self::parse(&text, span.source)?;
        match table.remove("v") {
            Some(node) if table.entries().len() == 0 => Ok(Self { span, ..node }),
            _ => Err(Fault::new(span, "this must be one value")),
        }
    }

    fn convert(value: DeValue<'_>, span: Span, depth: usize) -> Result<Self, Fault> {
        if depth > MAX_NESTING {
            return Err(too_deep(span));
        }
        let inner = |offset, value| Self::convert(value, Span { offset, ..span }, depth + 1);
        let data = match value {
            DeValue::String(text) => Data::Text(text.into_owned()),
            DeValue::Integer(whole) => i128::from_str_radix(whole.as_str(), whole.radix())
                .map_or(Data::Decimal(f64::MAX), Data::Whole),
            DeValue::Float(decimal) => Data::Decimal(decimal.as_str().parse().unwrap_or(f64::NAN)),
            DeValue::Boolean(flag) => Data::Flag(flag),
            DeValue::Datetime(moment) => Data::Date(moment, moment.to_string()),
            DeValue::Array(items) => {
                let items =
                    items.into_iter().map(|item| inner(item.span().start, item.into_inner()));
                Data::List(items.collect::<Result<_, _>>()?)
            }
            DeValue::Table(table) => {
                let entries = table.into_iter().map(|(key, value)| {
                    let node = inner(key.span().start, value.into_inner())?;
                    Ok((key.into_inner().into_owned(), node))
                });
                Data::Table(entries.collect::<Result<_, _>>()?)
            }
        };
        Ok(Self { span, data })
    }

    /// The value under a key, or in a list at a number.
    pub(crate) fn get(&self, key: &str) -> Option<&Self> {
        match &self.data {
            Data::Table(table) => table.get(key),
            Data::List(items) => items.get(key.parse::<usize>().ok()?),
            _ => None,
        }
    }

    pub(crate) fn remove(&mut self, key: &str) -> Option<Self> {
        if let Data::Table(table) = &mut self.data { table.remove(key) } else { None }
    }

    /// Does nothing to what is not a table.
    pub(crate) fn insert(&mut self, key: &str, node: Self) {
        if let Data::Table(table) = &mut self.data {
            table.insert(key.to_owned(), node);
        }
    }

    /// The keys and values of a table. Nothing else has any.
    pub(crate) fn entries(&self) -> impl ExactSizeIterator<Item = (&str, &Self)> + Clone {
        static NONE: BTreeMap<String, Node> = BTreeMap::new();
        let table = if let Data::Table(table) = &self.data { table } else { &NONE };
        table.iter().map(|(key, node)| (key.as_str(), node))
    }

    /// The items of a list. Anything else is a list of one.
    pub(crate) fn items(&self) -> &[Self] {
        if let Data::List(items) = &self.data { items } else { std::slice::from_ref(self) }
    }

    /// The place of the last of these keys that the tree has.
    pub(crate) fn nearest(&self, path: &[impl AsRef<str>]) -> Span {
        let inner =
            path.split_first().and_then(|(key, rest)| Some((self.get(key.as_ref())?, rest)));
        inner.map_or(self.span, |(node, rest)| node.nearest(rest))
    }

    pub(crate) fn text(&self) -> Option<&str> {
        if let Data::Text(text) | Data::Date(_, text) = &self.data { Some(text) } else { None }
    }

    pub(crate) fn is_text(&self) -> bool {
        self.text().is_some()
    }

    pub(crate) fn is_table(&self) -> bool {
        matches!(self.data, Data::Table(_))
    }

    pub(crate) fn is_empty_table(&self) -> bool {
        self.is_table() && self.entries().len() == 0
    }

    /// What it is, to end a sentence such as "must be a number, not ...".
    pub(crate) fn description(&self) -> String {
        match &self.data {
            Data::Text(text) => format!("the text {}", quote(text)),
            Data::Date(_, text) => text.clone(),
            Data::Whole(whole) => whole.to_string(),
            Data::Decimal(decimal) => format!("{decimal:?}"),
            Data::Flag(flag) => flag.to_string(),
            Data::List(items) => format!("a list of {}", items.len()),
            Data::Table(_) => "a table".to_owned(),
        }
    }

    /// The fault of not being what was `wanted`.
    pub(crate) fn is_not(&self, wanted: &str) -> Fault {
        Fault::new(self.span, format!("must be {wanted}, not {}", self.description()))
    }
}

/// `text` as a TOML string.
pub(crate) fn toml_string(text: &str) -> String {
    toml::Value::from(text).to_string()
}
