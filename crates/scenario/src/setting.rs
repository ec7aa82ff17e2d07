//! The `KEY=VALUE` of an override.

use crate::limits::MAX_NESTING;
use crate::source::{Fault, Span};
use crate::syntax::too_deep;
use crate::tree::{Data, Node};

pub(crate) fn parse_setting(text: &str, source: usize) -> Result<(Vec<String>, Node), Fault> {
    let start = Span { source, offset: 0 };
    let Some((path, value)) = split_setting(text) else {
        return Err(Fault::new(start, "this must be KEY=VALUE, such as `sounds.bell.range=30`"));
    };
    if path.len() > MAX_NESTING {
        return Err(too_deep(start));
    }
    let offset = text.len() - value.len();
    let node = Node::parse_value(value, Span { source, offset }).or_else(|fault| {
        // A shell takes the quotes off a word.
        let is_word = value.trim().starts_with(|first: char| first.is_alphabetic() || first == '/')
            || value.trim().starts_with("../");
        is_word.then(|| Node { span: start, data: Data::Text(value.trim().into()) }).ok_or(fault)
    })?;
    Ok((path, Node { span: start, ..node }))
}

/// The parts of a setting's dotted key, and all that follows its `=`. Any part may be quoted, but
/// none has to be unless it holds a `.` or an `=`.
pub fn split_setting(text: &str) -> Option<(Vec<String>, &str)> {
    let mut path = Vec::new();
    let mut rest = text;
    loop {
        let (part, after) = first_part(rest.trim_start())?;
        path.push(part);
        let after = after.trim_start();
        if let Some(value) = after.strip_prefix('=') {
            return Some((path, value));
        }
        rest = after.strip_prefix('.')?;
    }
}

fn first_part(text: &str) -> Option<(String, &str)> {
    let (part, after) = match text.chars().next()? {
        '.' | '=' => return None,
        // What is not a string to TOML, such as "a\d", is taken as it is typed.
        mark @ ('"' | '\'') => match first_string(text) {
            Some(string) => return Some(string),
            None => text[1..].split_once(mark)?,
        },
        _ => text.split_at(text[..text.find(['.', '='])?].trim_end().len()),
    };
    Some((part.to_owned(), after))
}

/// The TOML string that a text starts with, its escapes worked out, and the rest.
fn first_string(text: &str) -> Option<(String, &str)> {
    let end = toml_parser::Source::new(text).lex().next()?.span().end();
    let (string, after) = text.split_at(end);
    let node = Node::parse_value(string, Span::default()).ok()?;
    Some((node.text()?.to_owned(), after))
}
