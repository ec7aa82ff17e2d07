//! Every view that Rust has is in C, and so in C#, and in Godot. `views.txt` says where.
//!
//! Commands and events need no list: each binding matches on them all, and does not compile without one.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use syn::{ImplItem, Item, Type, Visibility};

use super::path;

/// The text of each Rust file in and under a crate's folder.
fn sources(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: std::path::PathBuf| match path.is_dir() {
        true => sources(&path),
        false => fs::read_to_string(path).into_iter().collect(),
    };
    entries.flat_map(read).collect()
}

fn source_of(folder: &str) -> Vec<String> {
    sources(Path::new(&path(&format!("../{folder}"))))
}

/// The public methods and fields of each of the simulation's types, and the variants of its enums.
fn members_in_rust() -> BTreeMap<String, BTreeSet<String>> {
    let is_public = |visibility: &Visibility| matches!(visibility, Visibility::Public(_));
    let crates = ["earwitness/src", "level/src", "perception/src", "behaviour/src", "scenario/src"];
    let files = crates.into_iter().flat_map(source_of).map(|text| syn::parse_file(&text).unwrap());
    let mut members = BTreeMap::<_, BTreeSet<_>>::new();
    for item in files.flat_map(|file| file.items) {
        let (name, own): (_, Vec<_>) = match item {
            Item::Impl(block) => {
                let Type::Path(owner) = *block.self_ty else { continue };
                let methods = block.items.into_iter().filter_map(|item| match item {
                    ImplItem::Fn(method) if is_public(&method.vis) => Some(method.sig.ident),
                    _ => None,
                });
                (owner.path.segments[0].ident.clone(), methods.collect())
            }
            Item::Struct(owner) if is_public(&owner.vis) => {
                let fields = owner.fields.into_iter().filter(|field| is_public(&field.vis));
                (owner.ident, fields.filter_map(|field| field.ident).collect())
            }
            Item::Enum(owner) if is_public(&owner.vis) => {
                (owner.ident, owner.variants.into_iter().map(|it| it.ident).collect())
            }
            _ => continue,
        };
        members.entry(name.to_string()).or_default().extend(own.iter().map(ToString::to_string));
    }
    members
}

/// A function, or a struct's field.
fn is_in_c(place: &str, header: &str) -> bool {
    let Some((owner, field)) = place.split_once('.') else {
        return header.contains(&format!(" {place}("));
    };
    let body = header
        .split_once(&format!("typedef struct {owner} {{"))
        .and_then(|(_, rest)| rest.split_once('}'));
    body.is_some_and(|(fields, _)| fields.contains(&format!(" {field};")))
}

/// A method or a property of a node, or a key of a record that the adapter makes for one.
fn is_in_godot(place: &str, nodes: &str, views: &str) -> bool {
    let Some((view, key)) = place.split_once('.') else {
        return nodes.contains(&format!("fn {place}("))
            || nodes.contains(&format!("    {place}: "));
    };
    let Some((before, rest)) = views.split_once(&format!("fn {view}(")) else { return false };
    // A private one is part of another, or it would not compile.
    let is_reached = !before.ends_with("pub ") || nodes.contains(&format!("views::{view}"));
    is_reached && rest.split("\n}").next().unwrap().contains(&format!(" {key}: "))
}

#[test]
fn every_view_is_in_every_binding() {
    let header = fs::read_to_string(path("include/earwitness.h")).unwrap();
    let nodes = source_of("godot/src").concat();
    let views = fs::read_to_string(path("../adapter/src/dynamic/views.rs")).unwrap();
    let in_rust = members_in_rust();
    let mut missing = Vec::new();
    let table = include_str!("views.txt").replace('\r', "");
    for block in table.split("\n\n").skip(1) {
        let mut rows = block
            .lines()
            .map(|line| line.split('#').next().unwrap().split_whitespace().collect::<Vec<_>>());
        let [owner, in_c, in_godot] = rows.next().unwrap()[..] else { panic!("{block}") };
        let mut exceptions = BTreeMap::new();
        for row in rows {
            let [members @ .., in_c, in_godot] = &row[..] else { panic!("{row:?}") };
            exceptions.extend(members.iter().map(|&member| (member, [*in_c, *in_godot])));
        }
        for member in &in_rust[owner] {
            let [own_c, own_godot] = exceptions.remove(&**member).unwrap_or([".", "."]);
            let place = |own: &str, usual: &str| {
                (own != "-").then(|| if own == "." { usual } else { own }.replace('*', member))
            };
            let not_in_c = place(own_c, in_c).filter(|place| !is_in_c(place, &header));
            let not_in_godot =
                place(own_godot, in_godot).filter(|place| !is_in_godot(place, &nodes, &views));
            missing
                .extend(not_in_c.map(|place| format!("{owner}::{member} is not in C as {place}")));
            missing.extend(
                not_in_godot.map(|place| format!("{owner}::{member} is not in Godot as {place}")),
            );
        }
        missing.extend(exceptions.keys().map(|member| format!("Rust has no {owner}::{member}")));
    }
    assert!(
        missing.is_empty(),
        "bind these, or say in views.txt where they are:\n{}",
        missing.join("\n")
    );
}

/// JavaScript has the adapter's records as they are, so it is enough that it asks for each.
#[test]
fn the_npm_package_has_every_view_of_the_adapter() {
    let package = source_of("js/src").concat();
    let views = fs::read_to_string(path("../adapter/src/dynamic/views.rs")).unwrap();
    let names = views.split("\npub fn ").skip(1).map(|rest| rest.split('(').next().unwrap());
    let is_asked_for =
        |name: &&str| ["(", ")"].iter().any(|end| package.contains(&format!("views::{name}{end}")));
    // It makes events from their lines, which it also prints.
    assert_eq!(names.filter(|name| !is_asked_for(name)).collect::<Vec<_>>(), ["event"]);
}

/// These are `non_exhaustive`, so the compiler cannot say.
#[test]
fn the_adapter_takes_apart_every_form_and_value() {
    let adapter = source_of("adapter/src").concat();
    let in_rust = members_in_rust();
    for owner in ["Form", "Value"] {
        for variant in in_rust[owner].iter().filter(|name| name.starts_with(char::is_uppercase)) {
            assert!(adapter.contains(&format!("{owner}::{variant}")), "{owner}::{variant}");
        }
    }
}
