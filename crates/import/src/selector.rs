//! The language that names things in a level file: terms joined by ` & `, all of which must hold.

use crate::Cause;
use crate::error::nearest;
use crate::labels::{Facet, Labels, fits, same};

pub(crate) const AND: &str = " & ";
/// The term for whatever is recognised as wall.
pub(crate) const RECOGNISED: &str = "auto:walls";

pub(crate) enum Term<'a> {
    Recognised,
    Name(Option<Facet>, &'a str),
    /// A name with a `*` in it, in a mesh.
    Pattern(Option<Facet>, &'a str),
    Property(&'a str, &'a str),
}

impl<'a> Term<'a> {
    fn parse(text: &'a str) -> Self {
        Self::among(Facet::OF_ALL_FILES.into_iter(), text)
    }

    fn parse_for_mesh(text: &'a str) -> Self {
        match Self::among(Facet::OF_ALL_FILES.into_iter().chain(Facet::OF_MESHES), text) {
            Self::Name(facet, name) if name.contains('*') => Self::Pattern(facet, name),
            term => term,
        }
    }

    fn among(mut facets: impl Iterator<Item = Facet>, text: &'a str) -> Self {
        if same(text, RECOGNISED) {
            return Self::Recognised;
        }
        let prefixed = text.split_once(':').and_then(|(prefix, name)| {
            Some((facets.find(|facet| same(facet.prefix(), prefix))?, name))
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
        let names = |wanted: Option<Facet>| {
            let is_wanted = move |facet: Facet| wanted.map_or(facet.is_bare(), |it| it == facet);
            labels.all_names().filter(move |(facet, _)| is_wanted(*facet)).map(|(_, name)| name)
        };
        match *self {
            Self::Recognised => is_recognised,
            Self::Property(key, value) => labels.has_property(key, value),
            Self::Name(wanted, name) => names(wanted).any(|found| same(found, name)),
            Self::Pattern(wanted, pattern) => names(wanted).any(|found| fits(found, pattern)),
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

    /// The ways to take a text in a mesh: as terms, and whole, for a name such as `Walls & Doors`.
    pub(crate) fn readings_for_mesh(text: &'a str) -> impl Iterator<Item = Self> {
        let split = text.split(AND).map(Term::parse_for_mesh).collect();
        let whole = text.contains(AND).then(|| vec![Term::parse_for_mesh(text)]);
        [split].into_iter().chain(whole).map(move |terms| Self { text, terms })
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
