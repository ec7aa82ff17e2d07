//! Tables whose keys are names of the user's own.

use std::collections::{BTreeMap, BTreeSet};

use earwitness_core::internal::spells;
use earwitness_text::{hint, quote, shortened};
use serde_json::{Value as Json, json};

use super::{Key, Readable, Table};
use crate::tree::Node;

impl<'a, 'd> Table<'a, 'd> {
    /// The names in the table `key`, if it is one.
    fn rows(&mut self, key: Key, doc: &str, row: Json) -> Vec<(&'a str, &'a Node)> {
        let schema = || json!({ "type": "object", "additionalProperties": row });
        let Some(node) = self.declare(key, doc, schema) else { return Vec::new() };
        if !node.is_table() {
            self.reject(key, node.is_not("a table of names"));
        }
        node.entries().collect()
    }

    /// A table of names, each with a plain value.
    pub(crate) fn pairs<T: Readable>(&mut self, key: Key, doc: &str) -> Vec<(&'a str, T)> {
        let rows = self.rows(key, doc, T::schema()).into_iter();
        let read = |(name, node)| Some((name, self.value(&format!("{key}.{name}"), Some(node))?));
        rows.filter_map(read).collect()
    }

    /// A table of names, each with a table.
    pub(crate) fn each<T>(
        &mut self,
        key: Key,
        doc: &str,
        mut read: impl FnMut(&mut Table<'_, 'd>, &str) -> T,
    ) -> Vec<T> {
        let describe =
            |this: &mut Self| this.inner(String::new(), this.node, |table| read(table, "")).1;
        let row = self.is_describing().then_some(&mut *self).map(describe).unwrap_or_default();
        let mut values = Vec::new();
        for (name, node) in self.rows(key, doc, row) {
            if self.is_valid() {
                values.push(self.row(key, name, node, |table| read(table, name)));
            }
        }
        values
    }

    fn row<T>(
        &mut self,
        key: Key,
        name: &str,
        node: &Node,
        read: impl FnOnce(&mut Table<'_, 'd>) -> T,
    ) -> T {
        self.inner(format!("{}.{}", self.path_to(key), shortened(name)), node, read).0
    }

    /// Like [`each`](Self::each), but a row may start from another or from a built-in one, which
    /// `read` is then given. A row that is its own `base` starts from the built-in one of its name.
    pub(crate) fn each_based<T: Clone>(
        &mut self,
        key: Key,
        built_in: &[(&str, &T)],
        doc: &str,
        mut read: impl FnMut(&mut Table<'_, 'd>, &str, Option<T>) -> T,
    ) -> Vec<T> {
        const BASE: &str = "Another of its kind to start from, changing only the keys given.";
        if self.is_describing() {
            return self.each(key, doc, |table, name| {
                table.get::<String>("base", BASE);
                read(table, name, None)
            });
        }
        let rows: BTreeMap<_, _> = self.rows(key, doc, Json::Null).into_iter().collect();
        let own_base = |name: &str| {
            let base = rows[name].get("base")?.text()?;
            let loose = || built_in.iter().find(|row| spells(base, row.0)).map(|row| row.0);
            let found = rows.get_key_value(base).or_else(|| rows.get_key_value(loose()?))?;
            Some(*found.0).filter(|&base| base != name)
        };
        let mut done = BTreeMap::<&str, T>::new();
        for &start in rows.keys() {
            let mut seen = BTreeSet::new();
            let chain = std::iter::successors(Some(start), |name| own_base(name));
            let chain: Vec<_> =
                chain.take_while(|name| !done.contains_key(name) && seen.insert(*name)).collect();
            for name in chain.into_iter().rev() {
                let value = self.row(key, name, rows[name], |table| {
                    let base = table.get::<String>("base", BASE).and_then(|typed| {
                        let ready =
                            || built_in.iter().find(|row| spells(&typed, row.0)).map(|row| row.1);
                        let base = own_base(name).map_or_else(ready, |base| done.get(base));
                        if base.is_none() && typed == name {
                            table.fail("base", "is its own name, and this edition has no built-in one of that name");
                        } else if base.is_none() && rows.contains_key(typed.as_str()) {
                            table.fail(
                                "base",
                                format_args!("makes a cycle through {}", quote(&typed)),
                            );
                        } else if base.is_none() {
                            let names =
                                rows.keys().copied().chain(built_in.iter().map(|row| row.0));
                            table.fail(
                                "base",
                                format_args!(
                                    "names the unknown {}{}",
                                    quote(&typed),
                                    hint(&typed, names)
                                ),
                            );
                        }
                        base.cloned()
                    });
                    read(table, name, base)
                });
                done.insert(name, value);
            }
        }
        done.into_values().collect()
    }
}
