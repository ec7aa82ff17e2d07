//! The language that names things in a level file: terms joined by ` & `, all of which must hold.

use crate::Cause;
use crate::error::nearest;
use crate::labels::{Facet, Labels, same};

pub(crate) const AND: &str = " & ";
/// The term for whatever is recognised as wall.
pub(crate) const RECOGNISED: &str = "auto:walls";

pub(crate) enum Term<'a> {
    Recognised,
    Name(Option<Facet>, &'a str),
    Property(&'a str, &'a str),
}

impl<'a> Term<'a> {
    fn parse(text: &'a str) -> Self {
        if same(text, RECOGNISED) {
            return Self::Recognised;
        }
        let prefixed = text.split_once(':').and_then(|(prefix, name)| {
            Some((Facet::ALL.into_iter().find(|facet| same(facet.prefix(), prefix))?, name))
        });
        let (facet, name) = prefixed.map_or((None, text), |(facet, name)| (Some(facet), name));
        match (facet, name.split_once('=')) {
            (None | Some(Facet::Property), Some((key, value))) => Self::Property(key, value),
            _ => Self::Name(facet, name),
        }
    }

    /// Whether labels alone meet it.
    pub(crate) fn matches(&self, labels: &Labels) -> bool {
        self.holds(labels, false)
    }

    pub(crate) fn holds(&self, labels: &Labels, is_recognised: bool) -> bool {
        match *self {
            Self::Recognised => is_recognised,
            Self::Property(key, value) => labels.has_property(key, value),
            Self::Name(wanted, name) => labels.all_names().any(|(facet, found)| {
                wanted.map_or(facet.is_bare(), |wanted| wanted == facet) && same(found, name)
            }),
        }
    }
}

pub(crate) struct Selector<'a> {
    pub(crate) text: &'a str,
    pub(crate) terms: Vec<Term<'a>>,
}

impl<'a> Selector<'a> {
    /// Any text is a selector; a slip shows as one that matches nothing.
    pub(crate) fn parse(text: &'a str) -> Self {
        Self { text, terms: text.split(AND).map(Term::parse).collect() }
    }

    /// The terms that a layer does not meet itself, which each thing on it must.
    pub(crate) fn left_by(&self, layer: &Labels) -> Vec<&Term<'a>> {
        // A name such as `Walls & Doors` is also taken whole.
        if Term::parse(self.text).matches(layer) {
            return Vec::new();
        }
        self.terms.iter().filter(|term| !term.matches(layer)).collect()
    }

    pub(crate) fn no_match(&self, found: Vec<String>) -> Cause {
        Cause::NoMatch {
            selector: self.text.to_owned(),
            nearest: nearest(self.text, &found),
            found,
        }
    }
}
