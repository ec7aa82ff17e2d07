//! The documented items of a set of crates, and the paths by which a user names them.

use std::collections::BTreeMap;

use rustdoc_types::{Attribute, Crate, Id, Item, ItemEnum, Use};

/// An item, and the crate that defines it.
#[derive(Clone, Copy)]
pub(crate) struct Defined<'a> {
    pub(crate) docs: &'a Crate,
    pub(crate) item: &'a Item,
}

/// A public path, and what it leads to: `None` for a module, or for another project's item.
pub(crate) struct Export<'a> {
    pub(crate) path: String,
    pub(crate) target: Option<Defined<'a>>,
}

pub(crate) struct Release<'a> {
    crates: &'a [Crate],
    /// A public path for each documented item, by the path of its definition, which may be private.
    names: BTreeMap<&'a [String], String>,
}

impl<'a> Release<'a> {
    pub(crate) fn of(crates: &'a [Crate]) -> Self {
        let mut release = Self { crates, names: BTreeMap::new() };
        for docs in crates {
            for Export { path, target } in release.exports(docs) {
                let Some(target) = target else { continue };
                let definition = &target.docs.paths[&target.item.id].path[..];
                // An item is best known by its own crate's name for it.
                if std::ptr::eq(docs, target.docs) || !release.names.contains_key(definition) {
                    release.names.insert(definition, path);
                }
            }
        }
        release
    }

    /// Every documented path into a crate, in order.
    pub(crate) fn exports(&self, docs: &'a Crate) -> Vec<Export<'a>> {
        let root = Defined { docs, item: &docs.index[&docs.root] };
        let mut exports = Vec::new();
        self.add_contents(root, crate_name(docs), &mut exports);
        exports.sort_by(|a, b| a.path.cmp(&b.path));
        exports
    }

    /// A public path to an item that `docs` mentions. `None` if it is hidden or private.
    pub(crate) fn name(&self, docs: &Crate, id: Id) -> Option<String> {
        let definition = &docs.paths.get(&id)?.path[..];
        match self.crate_named(&definition[0]) {
            Some(_) => self.names.get(definition).cloned(),
            None => Some(foreign_name(definition)),
        }
    }

    fn add_contents(&self, module: Defined<'a>, path: &str, exports: &mut Vec<Export<'a>>) {
        let docs = module.docs;
        let ItemEnum::Module(contents) = &module.item.inner else {
            panic!("{path} re-exports all of something that is not a module");
        };
        for item in documented(docs, &contents.items) {
            let (name, target) = match &item.inner {
                ItemEnum::Use(Use { id, is_glob: true, source, .. }) => {
                    let module = id.and_then(|id| self.find(docs, id));
                    let module = module.unwrap_or_else(|| panic!("{source} is not in the release"));
                    self.add_contents(module, path, exports);
                    continue;
                }
                ItemEnum::Use(Use { id, name, .. }) => {
                    (name, id.and_then(|id| self.find(docs, id)))
                }
                _ => (item.name.as_ref().unwrap(), Some(Defined { docs, item })),
            };
            let path = format!("{path}::{name}");
            match target.map(|target| (target, &target.item.inner)) {
                Some((target, _)) if is_hidden(target.item) => {}
                Some((target, ItemEnum::Module(module))) => {
                    // A whole crate is listed under its own name.
                    if !module.is_crate {
                        self.add_contents(target, &path, exports);
                    }
                    exports.push(Export { path, target: None });
                }
                _ => exports.push(Export { path, target }),
            }
        }
    }

    /// Ids differ between crates, so another's item is found by the path of its definition.
    fn find(&self, docs: &'a Crate, id: Id) -> Option<Defined<'a>> {
        if let Some(item) = docs.index.get(&id).filter(|item| item.crate_id == 0) {
            return Some(Defined { docs, item });
        }
        let wanted = docs.paths.get(&id)?;
        let docs = self.crate_named(&wanted.path[0])?;
        let found =
            docs.paths.iter().find(|(_, it)| it.path == wanted.path && it.kind == wanted.kind);
        let (id, _) = found.unwrap_or_else(|| panic!("{:?} is not in its crate", wanted.path));
        Some(Defined { docs, item: &docs.index[id] })
    }

    fn crate_named(&self, name: &str) -> Option<&'a Crate> {
        self.crates.iter().find(|docs| crate_name(docs) == name)
    }
}

pub(crate) fn crate_name(docs: &Crate) -> &str {
    docs.index[&docs.root].name.as_deref().unwrap()
}

pub(crate) fn documented<'a>(docs: &'a Crate, ids: &'a [Id]) -> impl Iterator<Item = &'a Item> {
    ids.iter().map(|id| &docs.index[id]).filter(|item| !is_hidden(item))
}

pub(crate) fn is_hidden(item: &Item) -> bool {
    item.attrs.iter().any(|it| matches!(it, Attribute::Other(text) if text == "#[doc(hidden)]"))
}

/// Rustdoc says only where another project defines an item. Most export it from the top module on
/// that path; a wrong guess does not compile, and needs an arm here.
fn foreign_name(definition: &[String]) -> String {
    let parts: Vec<_> = definition.iter().map(String::as_str).collect();
    match parts[..] {
        ["core", _, name @ ("Clone" | "Default" | "Option")]
        | ["core", "result", name @ "Result"]
        | ["core", "cmp", name @ ("Eq" | "Ord" | "PartialEq" | "PartialOrd")]
        | ["core", "marker", name @ ("Copy" | "Send" | "Sync" | "Unpin")]
        | ["alloc", _, name @ ("String" | "Vec")] => name.to_owned(),
        ["core" | "alloc", module, .., name] => format!("std::{module}::{name}"),
        ["bevy_app", .., name] => format!("bevy_app::{name}"),
        ["rayon_core", name] => format!("earwitness_rayon::{name}"),
        ["glam", .., name] => format!("bevy_math::{name}"),
        [project, module, .., name] => format!("{project}::{module}::{name}"),
        _ => parts.join("::"),
    }
}
