//! The table reader. Each call declares a key, so one piece of code reads a file, finds its unknown
//! keys and, run on nothing, describes the format or writes settings back.

mod ids;
mod known;
mod points;
mod rows;
mod values;
mod wanted;
mod written;

use std::fmt::Display;

use earwitness::InvalidSetting;
use earwitness_core::internal::{Check, Checked};
use earwitness_text::{hint, quote, shortened};
pub(crate) use ids::{IdNumber, faction_name};
pub(crate) use known::{Known, NameSet};
pub(crate) use points::{Direction, Triple};
use serde_json::{Map, Value as Json, json};
use values::word_among;
pub(crate) use values::{Bytes, Factor, NOTHING, OneOrMore, Readable};
pub(crate) use wanted::{Checksum, Wanted, want};
use written::Setting;
pub(crate) use written::Written;

use crate::document::Document;
use crate::source::{Fault, Span};
use crate::tree::{Data, Node};

type Key = &'static str;

/// Where a table's schema lists its keys in the order that they are read, which JSON does not keep.
pub(crate) const ORDER: &str = "order";

/// What is kept from table to table.
pub(crate) struct Reader<'d> {
    pub(crate) document: &'d Document,
    pub(crate) known: Known,
    pub(crate) warnings: Vec<Fault>,
    /// The first error. Reading goes on after it, but only to look for a misspelt key behind it.
    pub(crate) fault: Option<Fault>,
    is_unknown_key: bool,
    /// Present when settings are being written, and every table is empty.
    written: Option<Written>,
}

impl<'d> Reader<'d> {
    pub(crate) fn new(document: &'d Document) -> Self {
        let known = Known::default();
        let warnings = Vec::new();
        Self { document, known, warnings, fault: None, is_unknown_key: false, written: None }
    }

    /// Reads the document's top table.
    pub(crate) fn read<T>(&mut self, read: impl FnOnce(&mut Table<'_, 'd>) -> T) -> T {
        let node = &self.document.root;
        Table::new(self, node, String::new(), None).run(read).0
    }

    /// The schema of the top table.
    pub(crate) fn describe(&mut self, read: impl FnOnce(&mut Table<'_, 'd>)) -> Json {
        let node = &self.document.root;
        Table::new(self, node, String::new(), Some(Schema::default())).run(read).1
    }

    /// The keys that `read` lays over settings, each with the setting as it stands.
    pub(crate) fn write(&mut self, read: impl FnOnce(&mut Table<'_, 'd>)) -> Written {
        self.written = Some(Written::default());
        self.read(read);
        self.written.take().unwrap_or_default()
    }

    /// Reports what the engine found wrong, at the nearest line that the file has for it.
    pub(crate) fn refuse(&mut self, invalid: InvalidSetting) {
        let path: Vec<_> = invalid.path.iter().map(|key| shortened(key)).collect();
        let message = format!("`{}` {}", path.join("."), invalid.problem);
        self.fault.get_or_insert(Fault::new(self.document.root.nearest(&invalid.path), message));
    }
}

/// One of the forms that a table can take, such as a verb of the timeline.
pub(crate) struct Form<R> {
    /// The word that chooses it. `""` stands for a table with none.
    pub(crate) word: Key,
    pub(crate) meaning: &'static str,
    /// How the rest of the table is read.
    pub(crate) read: R,
}

#[derive(Default)]
struct Schema {
    properties: Map<String, Json>,
    forms: Vec<Json>,
}

pub(crate) struct Table<'a, 'd> {
    pub(crate) reader: &'a mut Reader<'d>,
    pub(crate) node: &'a Node,
    path: String,
    declared: Vec<Key>,
    /// Whether keys that were not declared are let be.
    is_open: bool,
    /// Present when the format is being described, and every table is empty.
    schema: Option<Schema>,
}

impl<'a, 'd> Table<'a, 'd> {
    fn new(
        reader: &'a mut Reader<'d>,
        node: &'a Node,
        path: String,
        schema: Option<Schema>,
    ) -> Self {
        Self { reader, node, path, declared: Vec::new(), is_open: false, schema }
    }

    fn run<T>(mut self, read: impl FnOnce(&mut Self) -> T) -> (T, Json) {
        let was_valid = self.is_valid();
        if !self.node.is_table() {
            self.reject("", self.node.is_not("a table"));
        }
        let value = read(&mut self);
        if was_valid && !self.is_open && !self.reader.is_unknown_key {
            self.refuse_unknown_keys();
        }
        let schema = match self.schema {
            None => Json::Null,
            Some(Schema { properties, forms }) if forms.is_empty() => json!({
                "type": "object",
                "properties": properties,
                "additionalProperties": false,
                ORDER: self.declared,
            }),
            Some(Schema { forms, .. }) => json!({ "anyOf": forms }),
        };
        (value, schema)
    }

    /// A misspelt key displaces any other error from its table, being the likely cause.
    fn refuse_unknown_keys(&mut self) {
        let unknown = self.node.entries().filter(|(key, _)| !self.declared.contains(key));
        let Some((key, node)) = unknown.min_by_key(|(_, node)| node.span) else { return };
        let place =
            if self.path.is_empty() { String::new() } else { format!(" in `{}`", self.path) };
        let hint = hint(key, self.declared.iter().copied());
        self.reader.fault =
            Some(Fault::new(node.span, format!("unknown key {}{place}{hint}", quote(key))));
        self.reader.is_unknown_key = true;
    }

    fn inner<T>(
        &mut self,
        path: String,
        node: &Node,
        read: impl FnOnce(&mut Table<'_, 'd>) -> T,
    ) -> (T, Json) {
        let schema = self.is_describing().then(Schema::default);
        Table::new(self.reader, node, path, schema).run(read)
    }

    /// Declares a key, and gives what is under it. A key declared twice may take either shape.
    fn declare(&mut self, key: Key, doc: &str, schema: impl FnOnce() -> Json) -> Option<&'a Node> {
        if !self.declared.contains(&key) {
            self.declared.push(key);
        }
        if let Some(Schema { properties, .. }) = &mut self.schema {
            let mut schema = schema();
            schema["description"] = doc.into();
            if let Some(first) = properties.remove(key) {
                schema = json!({ "description": first["description"], "anyOf": [first, schema] });
            }
            properties.insert(key.to_owned(), schema);
        }
        self.node.get(key).filter(|_| self.node.is_table())
    }

    fn path_to(&self, key: &str) -> String {
        let dot = if self.path.is_empty() || key.is_empty() { "" } else { "." };
        format!("{}{dot}{}", self.path, shortened(key))
    }

    pub(crate) fn is_describing(&self) -> bool {
        self.schema.is_some()
    }

    /// Whether there has been no error so far.
    pub(crate) fn is_valid(&self) -> bool {
        self.reader.fault.is_none()
    }

    pub(crate) fn known(&mut self) -> &mut Known {
        &mut self.reader.known
    }

    pub(crate) fn has(&self, key: &str) -> bool {
        self.node.get(key).is_some()
    }

    pub(crate) fn ignore_other_keys(&mut self) {
        self.is_open = true;
    }

    /// What one of the table's own keys is the name of.
    pub(crate) fn name_as<T: Readable>(&mut self, key: &str) -> Option<T> {
        self.value("", Some(&Node { span: self.span(key), data: Data::Text(key.to_owned()) }))
    }

    /// For a key with two shapes: whether to read it in the one that `test` looks for.
    pub(crate) fn may_be(&self, key: &str, test: impl Fn(&Node) -> bool) -> bool {
        self.node.get(key).is_none_or(test)
    }

    /// Where a key is, or else the table.
    pub(crate) fn span(&self, key: &str) -> Span {
        self.node.nearest(&[key])
    }

    /// Reports an error, if it is the first. Its message goes on from the key's path.
    pub(crate) fn reject(&mut self, key: &str, Fault { span, message }: Fault) {
        if self.is_valid() {
            self.reader.fault =
                Some(Fault::new(span, format!("`{}` {message}", self.path_to(key))));
        }
    }

    /// Reports an error in a key, or with `""` in the table.
    pub(crate) fn fail(&mut self, key: &str, problem: impl Display) {
        self.reject(key, Fault::new(self.span(key), problem));
    }

    /// Refuses a key that the table can have elsewhere, and so is not misspelt.
    pub(crate) fn forbid(&mut self, key: Key, problem: impl Display) {
        if self.has(key) {
            self.declared.push(key);
            self.fail(key, problem);
        }
    }

    pub(crate) fn warn(&mut self, key: &str, problem: impl Display) {
        self.warn_at(key, Fault::new(self.span(key), problem));
    }

    /// The same, at a place of the caller's choosing.
    pub(crate) fn warn_at(&mut self, key: &str, Fault { span, message }: Fault) {
        self.reader.warnings.push(Fault::new(span, format!("`{}` {message}", self.path_to(key))));
    }

    /// Makes the engine's own checks on keys of this table.
    pub(crate) fn check(&mut self, check: impl FnOnce(Check<'_>) -> Checked) {
        if let Err(invalid) = check(Check::default()) {
            let fault = Fault::new(self.node.nearest(&invalid.path), invalid.problem);
            self.reject(&invalid.path.join("."), fault);
        }
    }

    /// Refuses a table that has more than one of these keys.
    pub(crate) fn at_most_one(&mut self, keys: &[&str]) {
        let given: Vec<_> = keys.iter().filter(|key| self.has(key)).collect();
        if let [first, second, ..] = given[..] {
            self.fail(second, format_args!("cannot be given with `{first}`; keep one of them"));
        }
    }

    /// Refuses a table that does not have exactly one of these keys.
    pub(crate) fn exactly_one(&mut self, keys: &[&str]) {
        self.at_most_one(keys);
        if !keys.iter().any(|key| self.has(key)) {
            self.fail("", format_args!("needs `{}`", keys.join("` or `")));
        }
    }

    fn value<T: Readable>(&mut self, key: &str, node: Option<&Node>) -> Option<T> {
        let node = node.filter(|_| self.is_valid())?;
        T::read(node, &self.reader.known).map_err(|fault| self.reject(key, fault)).ok()
    }

    pub(crate) fn get<T: Readable>(&mut self, key: Key, doc: &str) -> Option<T> {
        let node = self.declare(key, doc, T::schema);
        self.value(key, node)
    }

    /// A key that must be given.
    pub(crate) fn need<T: Readable + Default>(&mut self, key: Key, doc: &str) -> T {
        let value = self.get(key, doc);
        self.exactly_one(&[key]);
        value.unwrap_or_default()
    }

    /// Lays a key over a setting, which is its default.
    pub(crate) fn set<T: Readable>(&mut self, key: Key, setting: &mut T, doc: &str) {
        let node = self.declare(key, doc, || {
            let mut schema = T::schema();
            setting.as_default().into_iter().for_each(|default| schema["default"] = default);
            schema
        });
        if let Some(value) = self.value(key, node) {
            *setting = value;
        } else if self.reader.written.is_some() {
            let value = setting.write(&self.reader.known);
            value.into_iter().for_each(|value| self.note(key, Setting::Value(value)));
        }
    }

    pub(crate) fn or<T: Readable>(&mut self, key: Key, mut default: T, doc: &str) -> T {
        self.set(key, &mut default, doc);
        default
    }

    /// One of a few words, in any case.
    pub(crate) fn word(&mut self, key: Key, words: &[Key], doc: &str) -> Option<Key> {
        let node =
            self.declare(key, doc, || json!({ "enum": words })).filter(|_| self.is_valid())?;
        let index = word_among(node, words.iter().copied());
        index.map(|index| words[index]).map_err(|fault| self.reject(key, fault)).ok()
    }

    /// The same for a list of them.
    pub(crate) fn words(&mut self, key: Key, words: &[Key], doc: &str) -> Vec<Key> {
        let schema = || json!({ "type": ["array", "string"], "items": { "enum": words } });
        let items = self.declare(key, doc, schema).map_or(&[][..], Node::items);
        let indices = items.iter().map(|item| word_among(item, words.iter().copied()));
        let chosen: Result<_, _> = indices.map(|index| Ok(words[index?])).collect();
        chosen.map_err(|fault| self.reject(key, fault)).unwrap_or_default()
    }

    /// Reads the rest of the table in the form that the word under `key` chooses.
    pub(crate) fn form<R, T>(
        &mut self,
        key: Key,
        forms: &[Form<R>],
        mut read: impl FnMut(&mut Table<'_, 'd>, &Form<R>) -> T,
    ) -> Option<T> {
        if let Some(Schema { properties, .. }) = self.schema.take() {
            let describe = |chosen: &Form<R>| {
                let Form { word, meaning, .. } = *chosen;
                let mut properties = properties.clone();
                properties
                    .extend((!word.is_empty()).then(|| (key.into(), json!({ "const": word }))));
                let schema = Some(Schema { properties, forms: Vec::new() });
                let mut table = Table::new(self.reader, self.node, String::new(), schema);
                table.declared.clone_from(&self.declared);
                let mut form = table.run(|table| read(table, chosen)).1;
                form["description"] = meaning.into();
                form["required"] = if word.is_empty() { json!([]) } else { json!([key]) };
                form
            };
            self.schema = Some(Schema {
                forms: forms.iter().map(describe).collect(),
                properties: Map::new(),
            });
            return None;
        }
        let words: Vec<_> =
            forms.iter().map(|form| form.word).filter(|word| !word.is_empty()).collect();
        let mut word = self.word(key, &words, "");
        if !self.has(key) && words.len() < forms.len() {
            word = Some("");
        } else {
            self.exactly_one(&[key]);
        }
        let chosen = forms.iter().find(|form| Some(form.word) == word);
        self.is_open = chosen.is_none();
        chosen.map(|chosen| read(self, chosen))
    }

    pub(crate) fn table<T>(
        &mut self,
        key: Key,
        doc: &str,
        read: impl FnOnce(&mut Table<'_, 'd>) -> T,
    ) -> Option<T> {
        if self.is_describing() {
            let (_, schema) = self.inner(String::new(), self.node, read);
            return self.declare(key, doc, || schema).and(None);
        }
        let nothing = self.reader.written.is_some().then_some(self.node);
        let node = self.declare(key, doc, Json::default).or(nothing)?;
        Some(self.inner(self.path_to(key), node, read).0)
    }

    /// A key whose schema is not worked out from how it is read, since that would repeat another's.
    pub(crate) fn described_as<T>(
        &mut self,
        key: Key,
        doc: &str,
        schema: impl FnOnce() -> Json,
        read: impl FnOnce(&mut Self) -> Option<T>,
    ) -> Option<T> {
        self.declare(key, doc, schema)?;
        read(self)
    }

    /// A table that may be left out. `true` is the same as an empty one, and `false` drops it.
    pub(crate) fn optional<T: Default>(
        &mut self,
        key: Key,
        setting: &mut Option<T>,
        doc: &str,
        read: impl FnOnce(&mut Table<'_, 'd>, &mut T),
    ) {
        if self.reader.written.is_some() {
            return self.write_optional(key, setting.take(), read);
        }
        let is_flag = |node: &Node| matches!(node.data, Data::Flag(_));
        if self.may_be(key, |node| !is_flag(node)) {
            self.table(key, doc, |table| read(table, setting.get_or_insert_default()));
        }
        if self.may_be(key, is_flag)
            && let Some(is_kept) =
                self.get::<bool>(key, "`false` drops it; `true` keeps or adds it.")
        {
            *setting = is_kept.then(|| setting.take().unwrap_or_default());
        }
    }

    /// A list of tables. With a `shorthand`, an item that is no table is the value of that key.
    pub(crate) fn list<T>(
        &mut self,
        key: Key,
        shorthand: Option<Key>,
        doc: &str,
        read: impl FnMut(&mut Table<'_, 'd>) -> T,
    ) -> Option<Vec<T>> {
        if self.is_describing() {
            let (_, mut items) = self.inner(String::new(), self.node, read);
            if let Some(shorthand) = shorthand {
                items = json!({ "anyOf": [items, items["properties"][shorthand]] });
            }
            return self.declare(key, doc, || json!({ "type": "array", "items": items })).and(None);
        }
        self.declare(key, doc, Json::default)?;
        self.items(key, shorthand, read)
    }

    /// The same under a name of the user's own.
    pub(crate) fn items<T>(
        &mut self,
        key: &str,
        shorthand: Option<Key>,
        mut read: impl FnMut(&mut Table<'_, 'd>) -> T,
    ) -> Option<Vec<T>> {
        let node = self.node.get(key)?;
        let Data::List(items) = &node.data else {
            let wanted = format!("a list, as in `[[{}]]`", self.path_to(key));
            self.reject(key, node.is_not(&wanted));
            return None;
        };
        let mut values = Vec::new();
        for (index, item) in items.iter().enumerate() {
            let short = shorthand.filter(|_| !item.is_table());
            let wrapped = short.map(|key| Node::holding(key, item.clone()));
            let path = format!("{}.{index}", self.path_to(key));
            values.push(self.inner(path, wrapped.as_ref().unwrap_or(item), &mut read).0);
            if !self.is_valid() {
                break;
            }
        }
        Some(values)
    }

    /// A table that may hold anything.
    pub(crate) fn free_table(&mut self, key: Key, doc: &str) {
        let node = self.declare(key, doc, || json!({ "type": "object" }));
        if let Some(node) = node.filter(|node| !node.is_table()) {
            self.reject(key, node.is_not("a table"));
        }
    }
}
