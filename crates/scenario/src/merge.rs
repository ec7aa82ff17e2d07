//! Laying a later file or option over what came before.

use std::collections::BTreeMap;

use earwitness_text::quote;

use crate::source::Fault;
use crate::tree::{Data, Node};

/// Stands for any name, or any item of a list, in the path of a table.
const ANY: &str = "*";

const STEP: &[&str] = &["steps", ANY, ANY];

/// Two keys that say one thing in different ways, and the tables in which they do. Anywhere else,
/// such a key is a name of the user's own.
const PAIRS: &[([&str; 2], &[&[&str]])] = &[
    (
        ["at", "at_cell"],
        &[
            &["actors", ANY],
            &["actors", ANY, "patrol", ANY],
            &["level", "lamps", ANY],
            &["patrols", ANY, "stops", ANY],
            &["places", ANY],
        ],
    ),
    (["map", "file"], &[&["level"], &["level", "floors", ANY]]),
    (["mesh", "file"], &[&["level"]]),
    (["to", "to_cell"], &[&["timeline", ANY], STEP, &["fair", ANY]]),
    (["origin", "origin_cell"], &[&["timeline", ANY], STEP]),
    (["until", "speed"], &[&["timeline", ANY]]),
    (["times", "last"], &[&["timeline", ANY]]),
];

/// Lays `over` on a top table: tables merge key by key, and all else is replaced whole.
pub(crate) fn merge(top: &mut Node, over: Node) {
    merge_at(top, &mut Vec::new(), over);
    make_additions(top);
}

/// Moves each list under `add` to the end of the one that it is for. The reader refuses the rest.
fn make_additions(top: &mut Node) {
    let Some(mut add) = top.remove("add") else { return };
    for key in ["timeline", "expect", "fair"] {
        append(top, &mut add, key);
    }
    if let Some(mut steps) = add.remove("steps") {
        let mut own = top.remove("steps").unwrap_or(Node::empty(steps.span));
        let names: Vec<_> = steps.entries().map(|(name, _)| name.to_owned()).collect();
        names.iter().for_each(|name| append(&mut own, &mut steps, name));
        top.insert("steps", own);
        if !steps.is_empty_table() {
            add.insert("steps", steps);
        }
    }
    if !add.is_empty_table() {
        top.insert("add", add);
    }
}

fn append(table: &mut Node, additions: &mut Node, key: &str) {
    let is_list = |node: &Node| matches!(node.data, Data::List(_));
    if additions.get(key).is_some_and(is_list)
        && table.get(key).is_none_or(is_list)
        && table.is_table()
        && let Some(more) = additions.remove(key)
    {
        let items =
            table.remove(key).iter().chain([&more]).flat_map(Node::items).cloned().collect();
        table.insert(key, Node { span: more.span, data: Data::List(items) });
    }
}

/// The same at a path within a top table, where a number picks an item of a list.
pub(crate) fn set(top: &mut Node, path: &[String], value: Node) -> Result<(), Fault> {
    let span = value.span;
    let mut node = &mut *top;
    for (depth, key) in path.iter().enumerate() {
        let description = node.description();
        let inner = match &mut node.data {
            Data::Table(table) => {
                if depth + 1 == path.len() {
                    drop_other_of_pair(table, &path[..depth], key);
                }
                Some(table.entry(key.clone()).or_insert(Node::empty(span)))
            }
            Data::List(items) => key.parse().ok().and_then(|index: usize| items.get_mut(index)),
            _ => None,
        };
        let message =
            || format!("{} cannot be set within {description}; give the whole", quote(key));
        node = inner.ok_or_else(|| Fault::new(span, message()))?;
    }
    merge_at(node, &mut path.to_vec(), value);
    make_additions(top);
    Ok(())
}

fn merge_at(node: &mut Node, path: &mut Vec<String>, over: Node) {
    match (&mut node.data, over.data) {
        (Data::Table(own), Data::Table(entries)) => {
            entries.keys().for_each(|key| drop_other_of_pair(own, path, key));
            for (key, inner) in entries {
                let Some(known) = own.get_mut(&key) else {
                    own.insert(key, inner);
                    continue;
                };
                path.push(key);
                merge_at(known, path, inner);
                path.pop();
            }
        }
        (_, data) => *node = Node { span: over.span, data },
    }
}

/// Makes way for `key` in the table at `path`. A later file could not otherwise unsay the other.
fn drop_other_of_pair(table: &mut BTreeMap<String, Node>, path: &[String], key: &str) {
    let is_here = |pattern: &&[&str]| {
        pattern.len() == path.len()
            && pattern.iter().zip(path).all(|(wanted, part)| *wanted == ANY || wanted == part)
    };
    for &([first, second], tables) in PAIRS {
        if [first, second].contains(&key) && tables.iter().any(is_here) {
            table.remove(if key == first { second } else { first });
        }
    }
}
