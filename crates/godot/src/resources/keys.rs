//! The keys of a profile or a sound as properties. They come from the schema of scenario files, so
//! a new key is in the inspector with no code here.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use earwitness::{Edition, Profile, ProfileId, Sound};
use earwitness_scenario::internal::{ordered_schema, profile_values, sound_values};
use godot::prelude::*;
use godot::register::info::{PropertyHint, PropertyHintInfo, PropertyInfo, PropertyUsageFlags};
use serde_json::Value as Json;

use super::quoted;

/// The last part of the property that says whether a table is there.
const ENABLED: &str = "/enabled";
const NONE: &str = "none";

#[derive(Clone, Copy)]
pub(super) enum Table {
    Profiles,
    Sounds,
}

enum Kind {
    Flag,
    Number,
    Count,
    Text,
    Choice(Vec<String>),
    Choices(Vec<String>),
}

pub(super) struct Key {
    /// As a property, such as `hearing/reaction` or `sight/enabled`.
    pub(super) property: String,
    kind: Kind,
    may_be_none: bool,
    default: Json,
}

impl Table {
    pub(super) fn name(self) -> &'static str {
        ["profiles", "sounds"][self as usize]
    }

    pub(super) fn keys(self) -> &'static [Key] {
        static KEYS: LazyLock<[Vec<Key>; 2]> = LazyLock::new(|| {
            let schema = ordered_schema();
            [Table::Profiles, Table::Sounds].map(|table| {
                let mut keys = Vec::new();
                add_table(
                    &schema["properties"][table.name()]["additionalProperties"],
                    "",
                    &mut keys,
                );
                keys.retain(|key| key.property != "base" && key.property != "id");
                keys.sort_by_key(|key| key.property.contains('/'));
                keys
            })
        });
        &KEYS[self as usize]
    }

    /// The TOML of each key of one of edition 2's rows, by its dotted path. `None` if there is no such
    /// row. With no name, it is a row that has no base.
    pub(super) fn built_in(self, base: &str) -> Option<BTreeMap<String, String>> {
        let rules = Edition::Two.rules();
        let values = match (self, base) {
            (Self::Profiles, "") => profile_values(&Profile::new(""), &rules.sounds),
            (Self::Profiles, _) => {
                profile_values(rules.profile(ProfileId::named(base))?, &rules.sounds)
            }
            (Self::Sounds, "") => sound_values(&Sound::new("")),
            (Self::Sounds, _) => sound_values(rules.sound_named(base)?),
        };
        Some(values.into_iter().collect())
    }
}

/// Tables whose keys are alert levels have no fixed properties, and are left out.
fn add_table(table: &Json, prefix: &str, keys: &mut Vec<Key>) {
    for name in table["order"].as_array().into_iter().flatten().filter_map(Json::as_str) {
        let schema = &table["properties"][name];
        let property = format!("{prefix}{name}");
        let forms = schema["anyOf"].as_array().map_or(std::slice::from_ref(schema), Vec::as_slice);
        if let Some(inner) = forms.iter().find(|form| form["type"] == "object") {
            if forms.iter().any(|form| form["type"] == "boolean") {
                keys.push(Key {
                    property: format!("{property}{ENABLED}"),
                    kind: Kind::Flag,
                    may_be_none: false,
                    default: false.into(),
                });
            }
            add_table(inner, &format!("{property}/"), keys);
        } else {
            let may_be_none = forms.iter().any(|form| form["enum"][0] == NONE);
            keys.push(Key {
                property,
                kind: kind_of(&forms[0]),
                may_be_none,
                default: schema["default"].clone(),
            });
        }
    }
}

fn kind_of(form: &Json) -> Kind {
    let words = |form: &Json| {
        Some(form["enum"].as_array()?.iter().filter_map(Json::as_str).map(str::to_owned).collect())
    };
    match form["type"].as_str() {
        Some("boolean") => Kind::Flag,
        Some("number") => Kind::Number,
        Some("integer") => Kind::Count,
        _ => words(form)
            .map(Kind::Choice)
            .or_else(|| words(&form["items"]).map(Kind::Choices))
            .unwrap_or(Kind::Text),
    }
}

impl Key {
    /// Its dotted path in a file.
    pub(super) fn path(&self) -> String {
        self.table().unwrap_or(&self.property).replace('/', ".")
    }

    /// The table that it switches on and off, if it is such a switch.
    pub(super) fn table(&self) -> Option<&str> {
        self.property.strip_suffix(ENABLED)
    }

    /// Whether it is within the table that another switches.
    pub(super) fn is_under(&self, switch: &Self) -> bool {
        let rest = switch.table().and_then(|table| self.property.strip_prefix(table));
        rest.is_some_and(|rest| rest.starts_with('/') && rest != ENABLED)
    }

    /// Its value from TOML text, or else its default. These values are all JSON too.
    pub(super) fn value(&self, toml: Option<&String>) -> Variant {
        let json = toml
            .and_then(|text| serde_json::from_str(text).ok())
            .unwrap_or_else(|| self.default.clone());
        match &self.kind {
            Kind::Flag => json.as_bool().unwrap_or_default().to_variant(),
            Kind::Number => json.as_f64().map(|number| number.to_variant()).unwrap_or_default(),
            Kind::Count => json.as_i64().map(|count| count.to_variant()).unwrap_or_default(),
            Kind::Text | Kind::Choice(_) => json.as_str().unwrap_or_default().to_variant(),
            Kind::Choices(words) => {
                let is_chosen = |word: &String| {
                    json.as_array().is_some_and(|chosen| chosen.contains(&word.as_str().into()))
                };
                words
                    .iter()
                    .enumerate()
                    .map(|(bit, word)| i64::from(is_chosen(word)) << bit)
                    .sum::<i64>()
                    .to_variant()
            }
        }
    }

    /// A value as TOML. `None` if it is of the wrong type.
    pub(super) fn toml(&self, value: &Variant) -> Option<String> {
        if value.is_nil() {
            return self.may_be_none.then(|| quoted(NONE));
        }
        Some(match &self.kind {
            Kind::Flag => value.try_to::<bool>().ok()?.to_string(),
            Kind::Number => format!("{:?}", value.try_to_relaxed::<f64>().ok()?),
            Kind::Count => value.try_to_relaxed::<i64>().ok()?.to_string(),
            Kind::Text | Kind::Choice(_) => {
                quoted(&value.try_to_relaxed::<GString>().ok()?.to_string())
            }
            Kind::Choices(words) => {
                let bits = value.try_to::<i64>().ok()?;
                let chosen = words
                    .iter()
                    .enumerate()
                    .filter(|(bit, _)| bits >> bit & 1 == 1)
                    .map(|(_, word)| quoted(word));
                format!("[{}]", chosen.collect::<Vec<_>>().join(", "))
            }
        })
    }

    /// A number that may be none has a checkbox.
    pub(super) fn info(&self, value: &Variant) -> PropertyInfo {
        let choices = |hint, words: &[String]| {
            let words = words.iter().map(String::as_str).chain(self.may_be_none.then_some(NONE));
            PropertyHintInfo {
                hint,
                hint_string: GString::from(&words.collect::<Vec<_>>().join(",")),
            }
        };
        let mut info = match &self.kind {
            Kind::Flag => PropertyInfo::new_var::<bool>(&self.property),
            Kind::Number => PropertyInfo::new_var::<f64>(&self.property),
            Kind::Count => PropertyInfo::new_var::<i64>(&self.property),
            Kind::Text => PropertyInfo::new_var::<GString>(&self.property),
            Kind::Choice(words) => PropertyInfo::new_var::<GString>(&self.property)
                .with_hint_info(choices(PropertyHint::ENUM, words)),
            Kind::Choices(words) => PropertyInfo::new_var::<i64>(&self.property)
                .with_hint_info(choices(PropertyHint::FLAGS, words)),
        };
        info.usage = PropertyUsageFlags::EDITOR;
        if self.may_be_none && matches!(self.kind, Kind::Number | Kind::Count) {
            info.usage |= PropertyUsageFlags::CHECKABLE;
            if !value.is_nil() {
                info.usage |= PropertyUsageFlags::CHECKED;
            }
        }
        info
    }
}
