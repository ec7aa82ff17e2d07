//! Profiles: senses, memory and the hunter.

use std::collections::BTreeMap;

use earwitness::{
    Alert, Attack, Cues, Hearing, Hunter, Memory, Profile, Rules, Sight, Squad, Thresholds,
    ThresholdsWhen,
};
use earwitness_text::hint;

use crate::table::Table;
use crate::tree::Node;

pub(super) fn read(top: &mut Table, rules: &mut Rules) {
    let built_in: Vec<_> = rules.profiles.iter().map(|profile| (&*profile.name, profile)).collect();
    built_in.iter().for_each(|row| top.known().profiles.add_built_in(row.0));
    let doc = "Kinds of NPC. A row replaces the built-in one of its name.";
    for profile in top.each_based("profiles", &built_in, doc, profile) {
        top.known().profiles.add(&profile.name);
        if top.known().profiles.built_in(&profile.name).is_some() {
            rules.add_profile(profile);
        } else {
            rules.profiles.push(profile);
        }
    }
}

fn profile(t: &mut Table, name: &str, base: Option<Profile>) -> Profile {
    let mut profile = base.unwrap_or_default().renamed(name);
    t.optional("hearing", &mut profile.hearing, "Its ears.", hearing);
    t.optional("sight", &mut profile.sight, "Its eyes.", sight);
    t.optional(
        "proximity",
        &mut profile.proximity,
        "Its sense of somebody close by.",
        |t, near| {
            t.set("radius", &mut near.radius, "Metres, in any direction but not through a wall.");
            t.set("alert", &mut near.alert, "The level that it causes.");
        },
    );
    t.table("cues", "The level that each cue causes. `none` ignores the cue.", |t| {
        cues(t, &mut profile.cues)
    });
    t.table("memory", "How it remembers.", |t| memory(t, &mut profile.memory));
    t.optional("squad", &mut profile.squad, "How it shares evidence with allies.", squad);
    t.optional("hunter", &mut profile.hunter, "How it acts on its belief.", hunter);
    let difficulty =
        t.or("difficulty", Default::default(), "A preset that scales the finished profile.");
    let assists: Vec<_> =
        t.get("assists", "Changes that a player can ask for, on top of that.").unwrap_or_default();
    assists.into_iter().fold(profile.with_difficulty(difficulty), Profile::with_assist)
}

fn hearing(t: &mut Table, ears: &mut Hearing) {
    if t.may_be("attunement", |node| !node.is_table()) {
        t.set(
            "attunement",
            &mut ears.attunement,
            "The quality of the ear: a name, or `{ range, blur }`.",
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
                "The uncertainty at the edge of reach, in metres.",
            );
        });
    }
    t.set("occlusion", &mut ears.occlusion, "What walls do to a sound on its way.");
    t.set(
        "reaction",
        &mut ears.reaction_seconds,
        "Seconds from hearing a noise to having it in memory.",
    );
    t.table("thresholds", "The least margin that reaches each level.", |t| {
        thresholds(t, &mut ears.thresholds)
    });
    thresholds_when(t, ears);
}

/// What a level leaves unsaid comes from the one below it.
fn thresholds_when(hearing: &mut Table, ears: &mut Hearing) {
    let doc = "Other thresholds, from the alert level named upward. Keys left out are as for the level below.";
    let given = hearing.each("thresholds_when", doc, |t, name| {
        let level = Alert::from_name(name);
        if level.is_none() {
            t.fail(
                "",
                format_args!(
                    "is not an alert level{}",
                    hint(name, Alert::ALL.iter().map(|level| level.name()))
                ),
            );
        }
        (level.unwrap_or_default(), THRESHOLDS.map(|(key, doc)| t.get(key, doc)))
    });
    let count = given.len();
    let given: BTreeMap<_, _> = given.into_iter().collect();
    if given.len() < count {
        hearing.fail("thresholds_when", "gives one level twice");
    }
    for (level, values) in given {
        let mut row = *ears.thresholds_at(level);
        let Thresholds { disturbed, light_alert, alert, danger, .. } = &mut row;
        for (setting, value) in [disturbed, light_alert, alert, danger].into_iter().zip(values) {
            *setting = value.unwrap_or(*setting);
        }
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

fn sight(t: &mut Table, eyes: &mut Sight) {
    t.set("range", &mut eyes.range, "The farthest that it sees, in metres.");
    t.set("fov", &mut eyes.fov_degrees, "The width of its cone in degrees. 360 is all round.");
    t.set(
        "instant_range",
        &mut eyes.instant_range,
        "Metres within which a clear view fills the meter at once.",
    );
    t.set("every", &mut eyes.every_seconds, "Seconds between looks. 0 is every tick.");
    t.set("eye_height", &mut eyes.eye_height, "Metres from its feet to its eyes.");
    t.set(
        "height_limit",
        &mut eyes.height_limit,
        "The most that a target can be above or below it, in metres.",
    );
    t.set("fill", &mut eyes.fill_seconds, "Seconds to fill the meter when every factor is 1.");
    t.set("drain", &mut eyes.drain_seconds, "Seconds for a full meter to empty.");
    t.set("far", &mut eyes.far, "The meter's speed at the end of `range`: 0 to 1.");
    t.set("edge", &mut eyes.edge, "The meter's speed at the edge of the cone: 0 to 1.");
    t.set("still", &mut eyes.still, "The meter's speed for a still target: 0 to 1.");
    t.set("glimpsed", &mut eyes.glimpsed, "The level that a half-full meter causes.");
    t.set("spotted", &mut eyes.spotted, "The level that a full meter causes.");
    t.set("instant", &mut eyes.instant, "The level that a target within `instant_range` causes.");
}

fn cues(t: &mut Table, cues: &mut Cues) {
    t.set("damage", &mut cues.damage, "Taking damage.");
    t.set("out_of_place", &mut cues.out_of_place, "Seeing an object out of place.");
    t.set("ally", &mut cues.ally, "Seeing an alarmed ally.");
    t.set(
        "alarmed_from",
        &mut cues.alarmed_from,
        "The level of first-hand belief at which it is alarmed itself.",
    );
    t.set("cry", &mut cues.cry, "A sound that it makes on becoming alarmed.");
}

fn memory(t: &mut Table, memory: &mut Memory) {
    t.set("expiry", &mut memory.expiry_seconds, "Seconds for which evidence lasts. Above 0.");
    t.set(
        "calm_down",
        &mut memory.calm_down_seconds,
        "Seconds without new evidence in which the alert level falls a step.",
    );
    t.set("replace", &mut memory.replace, "When evidence from elsewhere takes over the belief.");
    t.set(
        "commit",
        &mut memory.commit_seconds,
        "Seconds for which a new belief yields only to a higher level.",
    );
    t.set(
        "combine_within",
        &mut memory.combine_within,
        "Metres, beyond their uncertainty, within which two pieces are one source.",
    );
    t.optional(
        "habituation",
        &mut memory.habituation,
        "How it grows wise to a trick.",
        |t, habit| {
            t.set(
                "factor",
                &mut habit.factor,
                "The factor on a sound's confidence for each empty search: 0 to 1.",
            );
            t.set(
                "shrug_after",
                &mut habit.shrug_after,
                "Empty searches after which the sound only disturbs: 1 to 16.",
            );
            t.set(
                "recovery",
                &mut habit.recovery_seconds,
                "Seconds in which one empty search is forgiven.",
            );
        },
    );
}

fn squad(t: &mut Table, squad: &mut Squad) {
    t.set("delay", &mut squad.delay_seconds, "Seconds that a report takes.");
    t.set("range", &mut squad.range, "Metres that a report carries, walls or no walls.");
    t.set("hops", &mut squad.hops, "How many times evidence is passed along: 0 to 8.");
    t.set("report_from", &mut squad.report_from, "The least level worth reporting.");
}

fn hunter(t: &mut Table, hunter: &mut Hunter) {
    t.set("speed", &mut hunter.speed, "Metres a second while investigating.");
    t.set(
        "walk_speed",
        &mut hunter.walk_speed,
        "Metres a second at other times. `none` is the same as `speed`.",
    );
    t.set("turn_rate", &mut hunter.turn_rate, "Degrees a second. With `none` it turns at once.");
    t.set(
        "investigate_from",
        &mut hunter.investigate_from,
        "The least level at which it leaves its place, or `never`.",
    );
    t.set("notice", &mut hunter.notice_seconds, "Seconds for which it stays `noticed`.");
    t.set("stop_short", &mut hunter.stop_short, "How near it comes to the belief, in metres.");
    t.set("lock", &mut hunter.lock_seconds, "Seconds for which it stays `locked`.");
    t.optional(
        "attack",
        &mut hunter.attack,
        "Its attack. With none, it searches on arriving.",
        attack,
    );
    t.table("search", "Its search.", |t| {
        t.set("duration", &mut hunter.search.duration_seconds, "Seconds for which it searches.");
        t.set(
            "radius",
            &mut hunter.search.radius,
            "Metres of walking that it spreads over. At 0 it stands.",
        );
    });
    t.set("cleared", &mut hunter.cleared_seconds, "Seconds of the counter window.");
    t.set(
        "ignore_while_cleared",
        &mut hunter.ignore_while_cleared,
        "Whether evidence is dropped during that window.",
    );
    t.set(
        "moved_by_host",
        &mut hunter.moved_by_host,
        "Whether the game, or the timeline, moves the body.",
    );
}

fn attack(t: &mut Table, attack: &mut Attack) {
    t.set("kind", &mut attack.kind, "Its shape and aim.");
    t.set("duration", &mut attack.duration_seconds, "Seconds for which it lasts.");
    t.set("radius", &mut attack.radius, "The radius of its circle, in metres.");
    t.set("turn_rate", &mut attack.turn_rate, "Degrees a second that a tracking attack turns.");
    t.set("sound", &mut attack.sound, "A sound that the hunter makes as it strikes.");
    t.set(
        "from",
        &mut attack.from,
        "The least level of belief that it attacks. Below it, it searches.",
    );
    t.set(
        "only_in_view",
        &mut attack.only_in_view,
        "Whether it attacks only a target that it has spotted and still sees, or touches.",
    );
}
