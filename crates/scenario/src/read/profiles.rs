//! Profiles: senses, memory and the hunter.

use std::collections::BTreeMap;

use earwitness::{
    Alert, AlertFloor, Edition, Hearing, Memory, Profile, Repetition, Rules, Scalar, Sound, Squad,
    Thresholds, ThresholdsWhen, WhenAlert,
};
use earwitness_text::hint;

use super::hunter::hunter;
use super::sight::{cues, sight};
use crate::document::Document;
use crate::table::{Reader, Table, Written};
use crate::tree::Node;

pub(super) fn read(top: &mut Table, rules: &mut Rules, edition: Edition) {
    let defaults = edition.defaults();
    let built_in: Vec<_> = rules.profiles.iter().map(|profile| (&*profile.name, profile)).collect();
    built_in.iter().for_each(|row| top.known().profiles.add_built_in(row.0));
    let doc = "Kinds of NPC. Each replaces any built-in one of the same name.";
    for profile in top
        .each_based("profiles", &built_in, doc, |t, name, base| profile(t, name, base, &defaults))
    {
        top.known().profiles.add(&profile.name);
        if top.known().profiles.built_in(&profile.name).is_some() {
            rules.add_profile(profile);
        } else {
            rules.profiles.push(profile);
        }
    }
}

fn profile(t: &mut Table, name: &str, base: Option<Profile>, defaults: &Profile) -> Profile {
    let mut profile = starting_profile(base, defaults, |key| t.has(key)).renamed(name);
    tables(t, &mut profile);
    when(t, &mut profile);
    let difficulty =
        t.or("difficulty", Default::default(), "A preset that scales the finished profile.");
    let assists: Vec<_> =
        t.get("assists", "Player assists, applied on top of `difficulty`.").unwrap_or_default();
    assists.into_iter().fold(profile.with_difficulty(difficulty), Profile::with_assist)
}

/// All of a profile's keys but those that go by alert level.
pub(crate) fn written_profile(profile: &Profile, sounds: &[Sound]) -> Written {
    let document = Document::blank();
    let mut reader = Reader::new(&document);
    reader.known.add_sounds(sounds);
    reader.write(|t| tables(t, &mut profile.clone()))
}

fn tables(t: &mut Table, profile: &mut Profile) {
    t.optional("hearing", &mut profile.hearing, "Hearing settings.", hearing);
    t.optional("sight", &mut profile.sight, "Sight settings.", sight);
    t.optional(
        "proximity",
        &mut profile.proximity,
        "Detects nearby targets without seeing them.",
        |t, near| {
            t.set("radius", &mut near.radius, "Metres, in any direction but not through a wall.");
            t.set("alert", &mut near.alert, "The level that it causes.");
        },
    );
    t.table("cues", "The alert level that each cue causes. `none` ignores it.", |t| {
        cues(t, &mut profile.cues)
    });
    t.table("memory", "Memory and alert settings.", |t| memory(t, &mut profile.memory));
    t.optional("squad", &mut profile.squad, "How it shares evidence with allies.", squad);
    t.optional("hunter", &mut profile.hunter, "The built-in AI behaviour.", hunter);
}

/// A table that the row names, and that its base lacks, starts at the edition's defaults.
pub(crate) fn starting_profile(
    base: Option<Profile>,
    defaults: &Profile,
    names: impl Fn(&str) -> bool,
) -> Profile {
    let mut profile = base.unwrap_or_else(|| {
        let mut bare = Profile::default();
        bare.cues = defaults.cues;
        bare.memory = defaults.memory;
        bare
    });
    profile.hearing = profile.hearing.or(defaults.hearing.clone().filter(|_| names("hearing")));
    profile.sight = profile.sight.or(defaults.sight.filter(|_| names("sight")));
    profile.hunter = profile.hunter.or(defaults.hunter.filter(|_| names("hunter")));
    profile
}

/// A table for each of some alert levels, with the same numbers in each. They come lowest first.
fn by_level<const N: usize>(
    parent: &mut Table,
    key: &'static str,
    doc: &str,
    numbers: [(&'static str, &str); N],
) -> BTreeMap<Alert, [Option<Scalar>; N]> {
    let given = parent.each(key, doc, |t, name| {
        let level = Alert::from_name(name);
        if level.is_none() {
            let hint = hint(name, Alert::ALL.iter().map(|level| level.name()));
            t.fail("", format_args!("is not an alert level{hint}"));
        }
        (level.unwrap_or_default(), numbers.map(|(key, doc)| t.get(key, doc)))
    });
    let count = given.len();
    let given: BTreeMap<_, _> = given.into_iter().collect();
    if given.len() < count {
        parent.fail(key, "gives one level twice");
    }
    given
}

fn when(t: &mut Table, profile: &mut Profile) {
    let doc = "Multipliers, each above 0, that apply at the named alert level and higher. A missing key keeps the lower level's value.";
    let factors = [
        ("speed", "The factor on a hunter's `speed`, `walk_speed` and `search.speed`."),
        ("sight", "The factor on how fast its awareness meters fill."),
        ("search_duration", "The factor on how long a search lasts."),
        ("search_radius", "The factor on how far a search spreads."),
    ];
    for (level, values) in by_level(t, "when", doc, factors) {
        let mut row = profile.factors_at(level);
        row.level = level;
        let WhenAlert { speed, sight, search_duration, search_radius, .. } = &mut row;
        lay_over([speed, sight, search_duration, search_radius], values);
        profile.when.retain(|when| when.level != level);
        profile.when.push(row);
    }
}

fn lay_over<const N: usize>(settings: [&mut Scalar; N], values: [Option<Scalar>; N]) {
    for (setting, value) in settings.into_iter().zip(values) {
        *setting = value.unwrap_or(*setting);
    }
}

fn hearing(t: &mut Table, ears: &mut Hearing) {
    if t.may_be("attunement", |node| !node.is_table()) {
        t.set(
            "attunement",
            &mut ears.attunement,
            "How well it hears: a preset's name, or `{ range, blur }`.",
        );
    }
    if t.may_be("attunement", Node::is_table) {
        t.table("attunement", "An attunement of your own.", |t| {
            t.set(
                "range",
                &mut ears.attunement.range,
                "The factor on every sound's range. Above 0.",
            );
            t.set(
                "blur",
                &mut ears.attunement.blur,
                "The position error at the limit of hearing, in metres.",
            );
        });
    }
    t.set("occlusion", &mut ears.occlusion, "What walls do to a sound on its way.");
    t.set(
        "reaction",
        &mut ears.reaction_seconds,
        "Seconds from hearing a noise to having it in memory.",
    );
    t.table("thresholds", "The margin (power minus masking) needed for each alert level.", |t| {
        thresholds(t, &mut ears.thresholds)
    });
    thresholds_when(t, ears);
    t.set(
        "keeps_listening",
        &mut ears.keeps_listening,
        "Whether it hears a lasting noise again each time that reaches a higher level.",
    );
}

/// What a level leaves unsaid comes from the one below it.
fn thresholds_when(hearing: &mut Table, ears: &mut Hearing) {
    let doc = "Thresholds that apply at the named alert level and higher. A missing key keeps the lower level's value.";
    for (level, values) in by_level(hearing, "thresholds_when", doc, THRESHOLDS) {
        let mut row = *ears.thresholds_at(level);
        let Thresholds { disturbed, light_alert, alert, danger, .. } = &mut row;
        lay_over([disturbed, light_alert, alert, danger], values);
        ears.thresholds_when.retain(|when| when.level != level);
        ears.thresholds_when.push(ThresholdsWhen::new(level, row));
    }
}

const THRESHOLDS: [(&str, &str); 4] = [
    ("disturbed", "The margin that reaches `disturbed`."),
    ("light_alert", "The margin that reaches `light_alert`."),
    ("alert", "The margin that reaches the sound's own level, short of `danger`."),
    ("danger", "The margin at which a danger sound reaches `danger`."),
];

fn thresholds(t: &mut Table, row: &mut Thresholds) {
    let Thresholds { disturbed, light_alert, alert, danger, .. } = row;
    for (setting, (key, doc)) in [disturbed, light_alert, alert, danger].into_iter().zip(THRESHOLDS)
    {
        t.set(key, setting, doc);
    }
}

fn memory(t: &mut Table, memory: &mut Memory) {
    t.set("expiry", &mut memory.expiry_seconds, "Seconds for which evidence lasts. Above 0.");
    t.set(
        "calm_down",
        &mut memory.calm_down_seconds,
        "Seconds without new evidence in which the alert level falls a step.",
    );
    t.set("replace", &mut memory.replace, "When another source's evidence replaces the belief.");
    t.set(
        "commit",
        &mut memory.commit_seconds,
        "Seconds for which only a higher alert level can replace a new belief.",
    );
    t.set(
        "combine_within",
        &mut memory.combine_within,
        "Metres, plus their uncertainty, within which two pieces of evidence merge.",
    );
    t.optional(
        "habituation",
        &mut memory.habituation,
        "How a repeated lure loses its effect.",
        |t, habit| {
            t.set(
                "factor",
                &mut habit.factor,
                "The factor on a sound's confidence for each empty search: 0 to 1.",
            );
            t.set(
                "shrug_after",
                &mut habit.shrug_after,
                "Empty searches after which the sound causes only `disturbed`: 1 to 16.",
            );
            t.set(
                "recovery",
                &mut habit.recovery_seconds,
                "Seconds for the count of empty searches to drop by one.",
            );
        },
    );
    t.optional("repetition", &mut memory.repetition, "How faint noises add up.", repetition);
    t.optional("floor", &mut memory.floor, "A minimum alert level after serious evidence.", floor);
    t.set(
        "forgets_friends",
        &mut memory.forgets_friends,
        "Whether it drops a target that it sees to be no longer hostile.",
    );
}

fn repetition(t: &mut Table, repetition: &mut Repetition) {
    t.set("count", &mut repetition.count, "How many faint noises it takes: 2 to 100.");
    t.set(
        "within",
        &mut repetition.within_seconds,
        "Seconds of silence after which it loses count.",
    );
    t.set(
        "alert",
        &mut repetition.alert,
        "The alert level that they add up to. Noises below it count as faint.",
    );
}

fn floor(t: &mut Table, floor: &mut AlertFloor) {
    t.set("after", &mut floor.after, "The lowest level of evidence that sets the minimum.");
    t.set("alert", &mut floor.alert, "The minimum alert level.");
    t.set("duration", &mut floor.duration_seconds, "Seconds for which the minimum lasts.");
}

fn squad(t: &mut Table, squad: &mut Squad) {
    t.set("delay", &mut squad.delay_seconds, "Seconds that a report takes.");
    t.set("range", &mut squad.range, "Metres that a report carries, ignoring walls.");
    t.set("hops", &mut squad.hops, "How many times evidence is passed along: 0 to 8.");
    t.set("report_from", &mut squad.report_from, "The lowest alert level that it reports.");
}
