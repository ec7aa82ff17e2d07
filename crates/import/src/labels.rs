//! The names and properties by which a selector finds a layer, tile or object.

use std::borrow::Cow;
use std::collections::BTreeMap;

pub(crate) type Properties = BTreeMap<String, String>;

/// What a name is the name of. Listings follow this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Facet {
    Layer,
    Value,
    Char,
    Class,
    Name,
    Material,
    Property,
    Tileset,
    Mesh,
    Tile,
    Id,
}

impl Facet {
    /// Those that only a mesh has. In any other file, `material:` may be the start of a name.
    pub(crate) const OF_MESHES: [Self; 2] = [Self::Material, Self::Mesh];
    pub(crate) const OF_ALL_FILES: [Self; 9] = [
        Self::Layer,
        Self::Value,
        Self::Char,
        Self::Class,
        Self::Name,
        Self::Property,
        Self::Tileset,
        Self::Tile,
        Self::Id,
    ];

    pub(crate) fn prefix(self) -> &'static str {
        match self {
            Self::Layer => "layer",
            Self::Value => "value",
            Self::Char => "char",
            Self::Class => "class",
            Self::Name => "name",
            Self::Material => "material",
            Self::Mesh => "mesh",
            Self::Property => "property",
            Self::Tileset => "tileset",
            Self::Tile => "tile",
            Self::Id => "id",
        }
    }

    pub(crate) fn selector(self, name: &str) -> String {
        format!("{}:{name}", self.prefix())
    }

    /// Whether a name with no prefix finds it. A tileset called `walls` also holds floors.
    pub(crate) fn is_bare(self) -> bool {
        self < Self::Tileset
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Labels {
    pub(crate) names: Vec<(Facet, String)>,
    properties: BTreeMap<String, Property>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Property {
    pub(crate) value: String,
    /// Higher for one that was set later, as an object's own is after its template's.
    pub(crate) precedence: usize,
    is_default: bool,
}

impl Labels {
    pub(crate) fn add(&mut self, facet: Facet, name: &str) {
        if !name.trim().is_empty() {
            self.names.push((facet, name.trim().to_owned()));
        }
    }

    /// Sets these properties, over any of the same name.
    pub(crate) fn set(&mut self, properties: &Properties) {
        self.lay_over(properties, false);
    }

    /// The same for the defaults of a class.
    pub(crate) fn set_defaults(&mut self, properties: &Properties) {
        self.lay_over(properties, true);
    }

    fn lay_over(&mut self, properties: &Properties, is_default: bool) {
        let precedence = self.properties.values().map(|it| it.precedence + 1).max().unwrap_or(0);
        for (key, value) in properties.clone() {
            self.properties.insert(key, Property { value, precedence, is_default });
        }
    }

    /// Less the defaults whose key and value pass a test. Borrowed if there are none.
    pub(crate) fn without_defaults(&self, test: impl Fn(&str, &str) -> bool) -> Cow<'_, Self> {
        let goes =
            |key: &str, property: &Property| property.is_default && test(key, &property.value);
        let mut labels = Cow::Borrowed(self);
        if self.properties().any(|(key, property)| goes(key, property)) {
            labels.to_mut().properties.retain(|key, property| !goes(key, property));
        }
        labels
    }

    pub(crate) fn properties(&self) -> impl Iterator<Item = (&str, &Property)> {
        self.properties.iter().map(|(key, property)| (key.as_str(), property))
    }

    pub(crate) fn to_properties(&self) -> Properties {
        self.properties().map(|(key, property)| (key.to_owned(), property.value.clone())).collect()
    }

    pub(crate) fn names_of(&self, facet: Facet) -> impl Iterator<Item = &str> {
        self.names.iter().filter(move |name| name.0 == facet).map(|(_, name)| name.as_str())
    }

    /// The names, and the keys of the properties that are true.
    pub(crate) fn all_names(&self) -> impl Iterator<Item = (Facet, &str)> {
        let flags = self.properties.iter().filter(|(_, it)| same(&it.value, "true"));
        let names = self.names.iter().map(|(facet, name)| (*facet, name.as_str()));
        names.chain(flags.map(|(key, _)| (Facet::Property, key.as_str())))
    }

    pub(crate) fn has_property(&self, key: &str, value: &str) -> bool {
        self.properties.iter().any(|(k, v)| same(k, key) && same(&v.value, value))
    }

    /// The material that a `material` property names.
    pub(crate) fn material(&self) -> Option<&str> {
        let (_, name) = self.properties.iter().find(|(key, _)| same(key, "material"))?;
        Some(name.value.trim()).filter(|name| !name.is_empty())
    }

    /// Roughly the memory held, which is what a copy costs.
    pub(crate) fn bytes(&self) -> usize {
        let names = self.names.iter().map(|(_, name)| name.len() + 32);
        let properties = self.properties.iter().map(|(key, it)| key.len() + it.value.len() + 48);
        names.chain(properties).sum::<usize>() + size_of::<Self>()
    }
}

/// Equal but for case and the spaces around them.
pub(crate) fn same(a: &str, b: &str) -> bool {
    let [a, b] = [a, b].map(|text| text.trim().chars().flat_map(char::to_lowercase));
    a.eq(b)
}

/// Like [`same`], where each `*` in the pattern stands for any text.
pub(crate) fn fits(name: &str, pattern: &str) -> bool {
    let [name, pattern] = [name, pattern].map(|text| text.trim().to_lowercase());
    let mut pieces = pattern.split('*');
    let rest = name.strip_prefix(pieces.next().unwrap_or_default());
    let rest = rest.and_then(|rest| rest.strip_suffix(pieces.next_back().unwrap_or_default()));
    rest.and_then(|rest| pieces.try_fold(rest, |rest, piece| Some(rest.split_once(piece)?.1)))
        .is_some()
}

/// A selector for each different thing among `labels`, the most telling kinds first.
pub(crate) fn inventory<'a>(labels: impl Iterator<Item = &'a Labels>) -> Vec<String> {
    let mut found = std::collections::BTreeSet::new();
    for labels in labels {
        // Ordered by length within a kind so that tile 9 comes before tile 10.
        let order = |facet, name: &str| if facet >= Facet::Tile { name.len() } else { 0 };
        for (facet, name) in labels.all_names() {
            found.insert((facet, order(facet, name), facet.selector(name)));
        }
        for (key, property) in labels.properties().filter(|(_, it)| !same(&it.value, "true")) {
            found.insert((Facet::Property, 1, format!("{key}={}", property.value)));
        }
    }
    found.into_iter().map(|(_, _, selector)| selector).collect()
}
