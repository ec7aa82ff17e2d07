//! The reader run backwards: on an empty table, each key notes the setting that it would change.

use super::{Key, Table};
use crate::literal::Keys;

/// Every key of a row of the rules, by its dotted path.
#[derive(Debug, Default)]
pub(crate) struct Written {
    keys: Vec<WrittenKey>,
    /// How many of the tables that are being written are absent.
    absent_depth: usize,
}

#[derive(Debug)]
struct WrittenKey {
    path: String,
    setting: Setting,
    /// Whether it is in an absent table, and so is only what that would start as.
    is_dormant: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Setting {
    Value(String),
    /// A table that may be left out, and whether it is there.
    Table(bool),
}

impl Written {
    fn note(&mut self, path: String, setting: Setting) {
        self.keys.push(WrittenKey { path, setting, is_dormant: self.absent_depth > 0 });
    }

    /// Adds keys that the reader does not lay over settings, and so could not write.
    pub(crate) fn add(&mut self, keys: Keys) {
        keys.into_iter().for_each(|(path, value)| self.note(path, Setting::Value(value)));
    }

    /// Each key's path and TOML value. For a table that may be left out, that is whether it is there.
    pub(crate) fn values(self) -> Vec<(String, String)> {
        let row = |WrittenKey { path, setting, .. }| match setting {
            Setting::Value(value) => (path, value),
            Setting::Table(is_there) => (path, is_there.to_string()),
        };
        self.keys.into_iter().map(row).collect()
    }

    fn get(&self, path: &str) -> Option<&Setting> {
        self.keys.iter().find(|key| key.path == path).map(|key| &key.setting)
    }

    /// Takes a table to be one that must be asked for, though it then starts as it is here.
    pub(crate) fn leave_out(&mut self, path: &str) {
        let key = self.keys.iter_mut().filter(|key| key.path == path);
        key.for_each(|key| key.setting = Setting::Table(false));
    }

    /// The keys that make this of `start`.
    pub(crate) fn changes_from(&self, start: &Self) -> Keys {
        // A value such as an attunement's name says all that a table of the same key would.
        let is_said = |key: &WrittenKey| {
            let parent = key.path.rsplit_once('.').and_then(|(parent, _)| self.get(parent));
            matches!(parent, Some(Setting::Value(_)))
        };
        let is_change = |key: &&WrittenKey| {
            !key.is_dormant && !is_said(key) && start.get(&key.path) != Some(&key.setting)
        };
        let changes: Vec<_> = self.keys.iter().filter(is_change).collect();
        let has_inner =
            |path: &str| changes.iter().any(|it| it.path.starts_with(&format!("{path}.")));
        let value = |key: &&WrittenKey| match &key.setting {
            Setting::Value(value) => Some((key.path.clone(), value.clone())),
            Setting::Table(true) if has_inner(&key.path) => None,
            Setting::Table(true) => Some((key.path.clone(), "{}".to_owned())),
            Setting::Table(false) => Some((key.path.clone(), "false".to_owned())),
        };
        changes.iter().filter_map(value).collect()
    }
}

impl<'d> Table<'_, 'd> {
    pub(super) fn note(&mut self, key: Key, setting: Setting) {
        let path = self.path_to(key);
        if let Some(written) = &mut self.reader.written {
            written.note(path, setting);
        }
    }

    pub(super) fn write_optional<T: Default>(
        &mut self,
        key: Key,
        setting: Option<T>,
        read: impl FnOnce(&mut Table<'_, 'd>, &mut T),
    ) {
        let absent = usize::from(setting.is_none());
        self.note(key, Setting::Table(setting.is_some()));
        self.reader.written.iter_mut().for_each(|written| written.absent_depth += absent);
        self.table(key, "", |table| read(table, &mut setting.unwrap_or_default()));
        self.reader.written.iter_mut().for_each(|written| written.absent_depth -= absent);
    }
}
