//! Profiles and sounds: a base, and the keys that differ from it.

use std::collections::BTreeMap;

use godot::classes::IResource;
use godot::prelude::*;
use godot::register::info::PropertyInfo;

use super::keys::{Key, Table};
use super::{Row, quoted};
use crate::registry;

/// A resource's keys, over those of its base.
struct Layered<'a> {
    table: Table,
    /// `None` if only the world's tuning knows the base.
    inherited: &'a Option<BTreeMap<String, String>>,
    /// The TOML of each changed key, by its dotted path. It is another reference to the resource's.
    changes: VarDictionary,
}

impl Layered<'_> {
    fn key(&self, property: &StringName) -> Option<&'static Key> {
        let property = property.to_string();
        self.table.keys().iter().find(|key| key.property == property)
    }

    fn change(&self, key: &Key) -> Option<String> {
        self.changes.get(key.path()).map(|toml| toml.to_string())
    }

    fn inherited(&self, key: &Key) -> Variant {
        key.value(self.inherited.as_ref().and_then(|values| values.get(&key.path())))
    }

    fn value(&self, key: &Key) -> Variant {
        self.change(key).map_or_else(|| self.inherited(key), |toml| key.value(Some(&toml)))
    }

    /// False if the value is of the wrong type.
    fn set(&mut self, key: &Key, value: &Variant) -> bool {
        let Some(toml) = key.toml(value) else { return false };
        if self.inherited.is_some() && key.value(Some(&toml)) == self.inherited(key) {
            self.changes.remove(key.path());
        } else {
            self.changes.set(key.path(), toml);
        }
        true
    }

    /// The keys that are not in a table that is switched off.
    fn live_keys(&self) -> impl Iterator<Item = &'static Key> {
        let is_off = |key: &&Key| {
            let is_known = self.inherited.is_some() || self.change(key).is_some();
            key.table().is_some() && is_known && !self.value(key).booleanize()
        };
        let switched_off: Vec<_> = self.table.keys().iter().filter(is_off).collect();
        self.table
            .keys()
            .iter()
            .filter(move |key| !switched_off.iter().any(|switch| key.is_under(switch)))
    }

    fn toml(&self, base: &StringName, extra: &GString) -> String {
        let changed: Vec<_> =
            self.live_keys().filter_map(|key| Some((key, self.change(key)?))).collect();
        let lines = changed.iter().filter_map(|(key, toml)| match key.table() {
            Some(_) if changed.iter().any(|(inner, _)| inner.is_under(key)) => None,
            Some(_) if toml == "true" => Some(format!("{} = {{}}\n", key.path())),
            _ => Some(format!("{} = {toml}\n", key.path())),
        });
        let base = (!base.is_empty()).then(|| format!("base = {}\n", quoted(&base.to_string())));
        base.into_iter().chain(lines).chain([extra.to_string()]).collect()
    }
}

macro_rules! row_resource {
    ($(#[doc = $help:tt])* $Class:ident, $table:expr, $name:ident, $first_base:literal, $bases:literal) => {
        $(#[doc = $help])*
        #[derive(GodotClass)]
        #[class(init, tool, base = Resource)]
        pub(crate) struct $Class {
            /// What scripts, saved games and replays call it. By default, its file's name. It replaces a built-in row of that name.
            #[export]
            $name: StringName,
            /// The row that it starts from: a built-in one, one in the world's tuning file, or none. The inspector shows the values of edition 2's, and the defaults for any other.
            #[var(set, hint = ENUM_SUGGESTION, hint_string = $bases, usage_flags = [DEFAULT])]
            #[init(val = $first_base.into())]
            based_on: StringName,
            /// More keys, as lines of TOML, such as `when.alert.speed = 1.2`.
            #[export(multiline)]
            extra_toml: GString,
            /// The TOML of each key that differs from the base, by its dotted path.
            #[export(storage)]
            changes: VarDictionary,
            #[init(val = $table.built_in($first_base))]
            inherited: Option<BTreeMap<String, String>>,
            base: Base<Resource>,
        }

        #[godot_api]
        impl $Class {
            #[func]
            fn set_based_on(&mut self, based_on: StringName) {
                self.inherited = $table.built_in(&based_on.to_string());
                self.based_on = based_on;
                self.note_edit(true);
            }

            /// The same row for a tuning file, so that scenarios can test it.
            #[func]
            fn to_toml(&self) -> String {
                self.row().toml()
            }

            pub(crate) fn row(&self) -> Row {
                let keys = self.layered().toml(&self.based_on, &self.extra_toml);
                Row::new($table.name(), &self.$name, &self.base(), keys)
            }

            fn layered(&self) -> Layered<'_> {
                Layered { table: $table, inherited: &self.inherited, changes: self.changes.clone() }
            }

            fn note_edit(&mut self, has_other_properties: bool) {
                registry::note_edit();
                if has_other_properties {
                    self.base_mut().notify_property_list_changed();
                }
                self.base_mut().emit_changed();
            }
        }

        #[godot_api]
        impl IResource for $Class {
            fn on_get_property_list(&mut self) -> Vec<PropertyInfo> {
                let layered = self.layered();
                layered.live_keys().map(|key| key.info(&layered.value(key))).collect()
            }

            fn on_get(&self, property: StringName) -> Option<Variant> {
                let layered = self.layered();
                layered.key(&property).map(|key| layered.value(key))
            }

            fn on_property_get_revert(&self, property: StringName) -> Option<Variant> {
                let layered = self.layered();
                layered.key(&property).map(|key| layered.inherited(key))
            }

            fn on_set(&mut self, property: StringName, value: Variant) -> bool {
                let Some(key) = self.layered().key(&property) else { return false };
                let was_nil = self.layered().value(key).is_nil();
                // A duplicate of the resource shares the dictionary.
                self.changes = self.changes.duplicate_shallow();
                if !self.layered().set(key, &value) {
                    godot_error!("Earwitness: `{property}` cannot be {value}");
                }
                self.note_edit(key.table().is_some() || was_nil != value.is_nil());
                true
            }
        }
    };
}

row_resource! {
    /// A kind of NPC: how it hears, sees, remembers and hunts.
    ///
    /// It starts from [member based_on], and keeps only what you change. Its properties are the keys of a profile in a tuning file, with `/` for the dots: `profile.set("sight/range", 12.0)`. The manual's page on scenarios describes each. Lengths are in metres, times in seconds and angles in degrees. An unticked number is none.
    ///
    /// Give it to an NPC as its `profile`. A change while the game runs takes effect on the next tick.
    EarwitnessProfile, Table::Profiles, profile_name, "guard", "guard,soldier,civilian,blind_hunter,camera,dog"
}

row_resource! {
    /// A kind of noise: how loud it is, how far it carries and how alarming it is.
    ///
    /// It starts from [member based_on], and keeps only what you change. Its properties are the keys of a sound in a tuning file, which the manual's page on scenarios describes. It plays no audio.
    ///
    /// Give it to a noise maker as its `sound`, or list it in the world's `sounds` and use its name.
    EarwitnessSound, Table::Sounds, sound_name, "", "footstep,landing,roll,weapon,collision,voice,interactable,shout,gunshot"
}
