//! Why a text is not TOML. The parser's error has a place but no kind, so the kind is worked out
//! from what is at that place.

use std::ops::Range;

use earwitness_text::quote;
use toml_parser::parser::{Event, EventKind, RecursionGuard, parse_document};
use toml_parser::{ParseError, Source};

use crate::limits::MAX_NESTING;
use crate::source::{Fault, Span};

pub(crate) fn too_deep(span: Span) -> Fault {
    Fault::new(span, format!("tables and lists are nested deeper than the limit of {MAX_NESTING}"))
}

pub(crate) fn syntax_fault(error: &toml::de::Error, text: &str, source: usize) -> Fault {
    let range = error.span().unwrap_or_default();
    let span = Span { source, offset: range.start };
    let outline = Outline::of(text);
    if outline.is_too_deep_by(error.span().map_or(text.len(), |range| range.start)) {
        return too_deep(span);
    }
    let line = text.get(span.offset..).and_then(|rest| rest.lines().next()).unwrap_or_default();
    let advice = if outline.is_valid_key(&range) {
        // All that can be wrong with a well-formed key is that it is taken.
        format!(": {} is given twice", quote(&text[range]))
    } else if line.contains(['\u{201c}', '\u{201d}', '\u{2018}', '\u{2019}']) {
        "; use straight quotes".to_owned()
    } else if text.trim_start().starts_with("```") {
        "; take off the Markdown fence".to_owned()
    } else if line.contains('\u{a0}') {
        "; there is a no-break space on this line".to_owned()
    } else {
        String::new()
    };
    Fault::new(span, format!("this is not valid TOML: {}{advice}", error.message()))
}

/// A text's keys, values and punctuation, before any meaning is given to them.
struct Outline<'a> {
    source: Source<'a>,
    events: Vec<Event>,
    is_grammatical: bool,
}

impl<'a> Outline<'a> {
    fn of(text: &'a str) -> Self {
        let source = Source::new(text);
        let mut events = Vec::new();
        let mut error: Option<ParseError> = None;
        // The parser recurses, so it is stopped once it is well past the limit.
        let mut guarded = RecursionGuard::new(&mut events, 2 * MAX_NESTING as u32);
        parse_document(&source.lex().into_vec(), &mut guarded, &mut error);
        Self { source, events, is_grammatical: error.is_none() }
    }

    /// Whether brackets and dotted keys go past the limit at or before an offset.
    fn is_too_deep_by(&self, offset: usize) -> bool {
        let mut depth = 0;
        let mut depths_in_brackets = Vec::new();
        for event in self.events.iter().take_while(|event| event.span().start() <= offset) {
            match event.kind() {
                EventKind::KeySep => depth += 1,
                EventKind::ArrayOpen | EventKind::InlineTableOpen => {
                    depth += 1;
                    depths_in_brackets.push(depth);
                }
                EventKind::ArrayClose | EventKind::InlineTableClose => {
                    depths_in_brackets.pop();
                }
                EventKind::ValueSep | EventKind::Newline => {
                    depth = depths_in_brackets.last().copied().unwrap_or(0);
                }
                _ => {}
            }
            if depth > MAX_NESTING {
                return true;
            }
        }
        false
    }

    fn is_valid_key(&self, range: &Range<usize>) -> bool {
        let is_there = |event: &&Event| (event.span().start()..event.span().end()) == *range;
        let keys = self.events.iter().filter(|event| event.kind() == EventKind::SimpleKey);
        let mut keys = keys.filter(is_there).filter_map(|event| self.source.get(event));
        self.is_grammatical
            && keys.next().is_some_and(|key| {
                let mut error: Option<ParseError> = None;
                key.decode_key(&mut (), &mut error);
                error.is_none()
            })
    }
}
