//! The default properties of classes, which Tiled keeps in a project and leaves out of its maps.

use std::collections::{BTreeMap, BTreeSet};

use earwitness_text::shortened;
use serde::Deserialize;

use super::model::CustomProperties;
use crate::error::list;
use crate::files::Text;
use crate::labels::{Labels, Properties};
use crate::{ImportError, limits};

/// The most classes that one class draws on, through members that are classes themselves.
const NESTED_CLASSES: usize = 64;

/// What has a class.
#[derive(Clone, Copy)]
pub(super) enum Owner {
    Layer,
    Tile,
    Object,
    /// An object that has the class of its tile.
    TileObject,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Class {
    name: String,
    /// Projects from before Tiled 1.9 do not say.
    use_as: Option<Vec<String>>,
    #[serde(default)]
    members: CustomProperties,
}

#[derive(Default)]
pub(super) struct Classes {
    /// None if no project was read.
    by_name: Option<BTreeMap<String, Class>>,
    /// The classes whose defaults were wanted when there was no project.
    unread: BTreeSet<String>,
}

impl Classes {
    pub(super) fn of_project(text: &Text) -> Result<Self, ImportError> {
        #[derive(Deserialize)]
        #[serde(rename_all = "camelCase")]
        struct Project {
            #[serde(default)]
            property_types: Vec<Class>,
        }
        let project: Project = text.whole_json(b"{[", limits::TILED_ELEMENTS)?;
        // An enum is listed as a class with no members would be.
        let classes = project.property_types.into_iter().map(|class| (class.name.clone(), class));
        Ok(Self { by_name: Some(classes.collect()), unread: BTreeSet::new() })
    }

    /// Sets the defaults of a class, and over them each list of properties in turn.
    pub(super) fn describe<'a>(
        &mut self,
        labels: &mut Labels,
        class: &str,
        owner: Owner,
        lists: impl IntoIterator<Item = &'a CustomProperties>,
    ) {
        let words: &[_] = match owner {
            Owner::Layer => &["layer"],
            Owner::Tile => &["tile"],
            Owner::Object => &["object"],
            Owner::TileObject => &["object", "tile"],
        };
        let uses = self.find(class).and_then(|class| class.use_as.as_ref());
        let applies = uses.is_none_or(|uses| uses.iter().any(|it| words.contains(&&**it)));
        let lists: Vec<_> = lists.into_iter().collect();
        let of_properties = lists.iter().rev().flat_map(|list| &list.classes).map(String::as_str);
        labels.set_defaults(&self.defaults(of_properties.chain(applies.then_some(class))));
        lists.iter().for_each(|list| labels.set(&list.values));
    }

    fn find(&self, name: &str) -> Option<&Class> {
        self.by_name.as_ref()?.get(name)
    }

    /// The members of these classes and of the classes within them. The first of a name wins.
    fn defaults<'a>(&mut self, names: impl Iterator<Item = &'a str>) -> Properties {
        let mut names: Vec<_> =
            names.filter(|name| !name.is_empty()).take(NESTED_CLASSES).collect();
        let mut defaults = Properties::new();
        if self.by_name.is_none() {
            self.unread.extend(names.iter().map(|name| shortened(name)));
            return defaults;
        }
        let mut next = 0;
        while let Some(name) = names.get(next) {
            next += 1;
            let Some(Class { members, .. }) = self.find(name) else { continue };
            for (key, value) in &members.values {
                defaults.entry(key.clone()).or_insert_with(|| value.clone());
            }
            for inner in members.classes.iter().take(NESTED_CLASSES) {
                if names.len() < NESTED_CLASSES && !names.contains(&&**inner) {
                    names.push(inner);
                }
            }
        }
        defaults
    }

    /// A note on the classes that the map uses, if there was no project to look them up in.
    pub(super) fn note(&self) -> Option<String> {
        let names: Vec<_> = self.unread.iter().cloned().collect();
        (!names.is_empty()).then(|| {
            format!(
                "no `.tiled-project` file was read, so any class defaults are left out: {}",
                list(&names)
            )
        })
    }
}
