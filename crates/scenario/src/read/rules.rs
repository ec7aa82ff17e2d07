//! Sounds, multipliers and factions.

use std::collections::BTreeMap;

use earwitness::limits::MAX_ROWS;
use earwitness::{
    Edition, Equipment, FactionPair, Relation, Rules, Scalar, Sound, SoundId, SpeedTier, Stance,
    TickRate,
};
use earwitness_core::internal::spells;

use super::profiles;
use crate::document::Document;
use crate::table::{NameSet, Reader, Table, Written, faction_name};
use crate::tree::Node;

pub(super) fn read(top: &mut Table) -> Rules {
    let edition = edition(top);
    let mut rules = edition.rules();
    let rate = rules.tick_rate.per_second();
    rules.tick_rate = TickRate::new(top.or("tick_rate", rate, "Ticks in a second: 1 to 1,000."));
    sounds(top, &mut rules);
    multipliers(top, &mut rules);
    profiles::read(top, &mut rules, edition);
    rules.relations =
        top.each("factions", "Relations between factions, which are mutual.", faction).concat();
    rules
}

fn edition(top: &mut Table) -> Edition {
    let number: u32 =
        top.or("edition", 1, "The set of built-in profiles, sounds and defaults: 1 or 2.");
    top.check(|check| check.count("edition", number.into(), 1, Edition::ALL.len() as u64));
    Edition::ALL.get(number.wrapping_sub(1) as usize).copied().unwrap_or_default()
}

fn sounds(top: &mut Table, rules: &mut Rules) {
    let built_in: Vec<_> = rules.sounds.iter().map(|sound| (&*sound.name, sound)).collect();
    built_in.iter().for_each(|row| top.known().sounds.add_built_in(row.0));
    let doc = "Sound definitions. Each replaces any built-in one of the same name.";
    for sound in top.each_based("sounds", &built_in, doc, sound) {
        // Looking for a row to replace takes a pass over them all.
        if top.known().sounds.built_in(&sound.name).is_some() {
            rules.add_sound(sound);
        } else {
            rules.sounds.push(sound);
        }
    }
    top.known().add_sounds(&rules.sounds);
}

/// All of a sound's keys but its `id`.
pub(crate) fn written_sound(own: &Sound) -> Written {
    Reader::new(&Document::blank()).write(|t| drop(sound(t, "", Some(own.clone()))))
}

fn sound(t: &mut Table, name: &str, base: Option<Sound>) -> Sound {
    let mut sound = base.unwrap_or_else(|| Sound::new(name));
    sound.name = name.to_owned();
    sound.id = SoundId::named(name);
    if t.may_be("id", |id| !id.is_text()) {
        let doc = "Its id in your game's code: a number, or text to hash. By default, the hash of its name.";
        sound.id = t.get("id", doc).map_or(sound.id, SoundId::new);
    }
    if t.may_be("id", Node::is_text) {
        sound.id =
            t.get::<String>("id", "Text to hash.").map_or(sound.id, |id| SoundId::named(&id));
    }
    t.set(
        "category",
        &mut sound.category,
        "Its kind, for playback and captions. A sound named after a category is in it.",
    );
    t.set("loudness", &mut sound.loudness, "Power at the origin, before the multipliers.");
    t.set("range", &mut sound.range, "Metres over which power falls by 1. Above 0.");
    t.set(
        "alert",
        &mut sound.alert,
        "The highest level that it can cause. With `none` it is never heard.",
    );
    t.set("lifetime", &mut sound.lifetime_seconds, "Seconds for which it sounds. 0 is one tick.");
    t.set(
        "power_boost",
        &mut sound.power_boost,
        "Whether it causes its full `alert` level everywhere within reach.",
    );
    t.set("masks", &mut sound.masks, "Whether it drowns out weaker noises.");
    t.set("allies", &mut sound.allies, "Whether its owner's allies and neutrals hear it too.");
    t.set(
        "feel_to_real",
        &mut sound.feel_to_real_seconds,
        "Seconds for a belief to move from a noise's origin to its `real` position, or `never`.",
    );
    t.set("scaled_by", &mut sound.scaled_by, "The multipliers that apply.");
    t.set(
        "follows_owner",
        &mut sound.follows_owner,
        "Whether it moves with its owner while it lasts.",
    );
    t.set("caption", &mut sound.caption, "Caption text, for accessibility.");
    sound
}

/// The rows of a table that two keys each add to, so that a built-in row is changed, not replaced.
struct Rows<'a, T> {
    built_in: &'a mut Vec<T>,
    own: BTreeMap<String, T>,
    new: fn(&str) -> T,
    name: fn(&T) -> &str,
}

impl<'a, T> Rows<'a, T> {
    fn new(built_in: &'a mut Vec<T>, new: fn(&str) -> T, name: fn(&T) -> &str) -> Self {
        Self { built_in, own: BTreeMap::new(), new, name }
    }

    fn row(&mut self, typed: &str) -> &mut T {
        match self.built_in.iter_mut().find(|row| spells(typed, (self.name)(row))) {
            Some(row) => row,
            None => self.own.entry(typed.to_owned()).or_insert_with(|| (self.new)(typed)),
        }
    }

    fn finish(self, names: &mut NameSet) {
        self.built_in.iter().for_each(|row| names.add_built_in((self.name)(row)));
        self.own.keys().for_each(|name| names.add(name));
        self.built_in.extend(self.own.into_values());
    }
}

fn multipliers(top: &mut Table, rules: &mut Rules) {
    let mut stances = Rows::new(&mut rules.stances, Stance::new, |row| &row.name);
    let mut equipment = Rows::new(&mut rules.equipment, Equipment::new, |row| &row.name);
    top.table("loudness", "Loudness multipliers for stance, equipment and speed.", |t| {
        for (name, factor) in
            t.pairs("stance", "A factor for each stance. A new name adds a stance.")
        {
            stances.row(name).loudness = factor;
        }
        for (name, factor) in
            t.pairs("equipment", "A factor for each item worn. A new name adds an item.")
        {
            equipment.row(name).loudness = factor;
        }
        rules.speed_tiers = speed_tiers(t).unwrap_or_default();
    });
    top.each("stances", "Each stance's height and visibility.", |t, name| {
        let stance = stances.row(name);
        t.set("height", &mut stance.height, "The height that a watcher looks at, in metres.");
        t.set("visibility", &mut stance.visibility, "The factor on awareness gain.");
    });
    top.each("equipment", "How much each item conceals its wearer.", |t, name| {
        t.set(
            "concealment",
            &mut equipment.row(name).concealment,
            "The share of the wearer that it hides: 0 to 1.",
        );
    });
    stances.finish(&mut top.known().stances);
    equipment.finish(&mut top.known().equipment);
}

fn speed_tiers(loudness: &mut Table) -> Option<Vec<SpeedTier>> {
    let mut tiers = None;
    if loudness.may_be("speed", |speed| !speed.is_text()) {
        let doc =
            "Up to 16 tiers of loudness by ground speed, or `standard`, or by default `none`.";
        tiers = loudness.list("speed", None, doc, |t| {
            let from: Scalar =
                t.need("from", "The speed at which the tier begins, in metres a second.");
            SpeedTier::new(from, t.need("factor", "Its factor."))
        });
    }
    if loudness.may_be("speed", Node::is_text) {
        let word = loudness.word("speed", &["standard", "none"], "The built-in tiers, or none.");
        tiers = (word == Some("standard")).then(|| SpeedTier::STANDARD.to_vec());
    }
    tiers
}

fn faction(t: &mut Table, name: &str) -> Vec<FactionPair> {
    let mut rows = Vec::new();
    for (relation, doc) in [
        (Relation::Allied, "Factions that it ignores, and shares alarms and reports with."),
        (Relation::Neutral, "Factions that it ignores."),
        (Relation::Hostile, "Factions that it watches for. By default, all others."),
    ] {
        let others: Vec<String> = t.get(relation.name(), doc).unwrap_or_default();
        t.check(|check| check.entries(relation.name(), others.len(), MAX_ROWS));
        let row =
            |other: &String| FactionPair::new(faction_name(name), faction_name(other), relation);
        rows.extend(others.iter().take_while(|_| t.is_valid()).map(row));
    }
    rows
}
