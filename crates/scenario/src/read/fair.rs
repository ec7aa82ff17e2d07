//! What must be true of a level's fairness.

use earwitness::limits::MAX_SPEED;
use earwitness::{Scalar, SoundId, StanceId};

use super::places::LevelDraft;
use crate::limits::MAX_FAIRNESS;
use crate::source::Span;
use crate::table::{Form, OneOrMore, Table};
use crate::{Actor, Fairness};

type Claim = Form<fn(&mut Table, &LevelDraft, &[Actor]) -> Fairness>;

const CLAIMS: &[Claim] = &[
    Claim {
        word: "quiet_route",
        meaning: "The actor can get to a point with nobody noticing.",
        read: |t, draft, actors| quiet_route(t, draft, actors, true),
    },
    Claim {
        word: "no_quiet_route",
        meaning: "The actor has no such route. It fails if the search gives up, or if an entry depends on what the actor does unnoticed.",
        read: |t, draft, actors| quiet_route(t, draft, actors, false),
    },
    Claim {
        word: "unnoticed",
        meaning: "In the run as written, nothing of the actor's is heard, no meter on it goes \
                  over `awareness`, and nobody feels it.",
        read: |t, _, _| Fairness::Unnoticed {
            actor: t.need("actor", "Who."),
            awareness: awareness(t),
        },
    },
    Claim {
        word: "counter_window",
        meaning: "A hunter has a counter window in the run, and each lasts long enough.",
        read: |t, _, _| counter_window(t),
    },
    Claim {
        word: "no_warnings",
        meaning: "`earwitness timing` warns of nothing.",
        read: |t, _, _| Fairness::NoWarnings { stances: stances(t), speeds: speeds(t) },
    },
    Claim {
        word: "audit",
        meaning: "`earwitness audit` finds no fault. That command takes these keys as its defaults too.",
        read: |t, _, _| audit(t),
    },
];

const FAULTS: [&str; 5] = ["unreachable_stop", "stuck", "dithering", "perch", "unwatched"];

pub(super) fn read(top: &mut Table, draft: &LevelDraft, actors: &[Actor]) -> Vec<(Span, Fairness)> {
    let count = top.node.get("fair").map_or(0, |list| list.items().len());
    top.check(|check| check.entries("fair", count, MAX_FAIRNESS));
    let claims = top.list("fair", None, "What must be true of the level's fairness.", |t| {
        t.form("that", CLAIMS, |t, claim| (claim.read)(t, draft, actors))
            .map(|claim| (t.node.span, claim))
    });
    claims.into_iter().flatten().flatten().collect()
}

fn quiet_route(t: &mut Table, draft: &LevelDraft, actors: &[Actor], exists: bool) -> Fairness {
    let actor =
        t.need("actor", "Who. Its own timeline entries and steps are left out of the search.");
    if actors.iter().any(|it| it.spawn.actor == actor && it.spawn.footsteps.is_none()) {
        t.warn("actor", "has no `footsteps`, so it is never heard");
    }
    let to = draft.point(t, ["to", "to_cell"], "Where to.").unwrap_or_default();
    t.exactly_one(&["to", "to_cell"]);
    let by_seconds = t.get::<Scalar>("by", "The latest time of arrival, in seconds.");
    t.check(|check| check.seconds("by", by_seconds.unwrap_or_default()));
    Fairness::QuietRoute {
        actor,
        to,
        exists,
        by_seconds,
        stances: stances(t),
        speeds: speeds(t),
        awareness: awareness(t),
        doors: t.get("doors", "Whether it may open doors. By default it may if any profile does."),
        lamps: t.or("lamps", false, "Whether it may switch lamps off."),
        lure: sound_name(t, "lure", "A sound that it may spend its charges to throw."),
    }
}

fn awareness(t: &mut Table) -> Scalar {
    let awareness = t.or("awareness", Scalar::ZERO, "How full a watcher's meter may get: 0 to 1.");
    t.check(|check| check.fraction("awareness", awareness));
    awareness
}

fn sound_name(t: &mut Table, key: &'static str, doc: &str) -> Option<String> {
    let sound = t.get::<SoundId>(key, doc)?;
    t.known().sound_ids.iter().find(|row| *row.1 == sound).map(|row| row.0.clone())
}

fn audit(t: &mut Table) -> Fairness {
    let intruders = t.get("intruders", "How many to send. By default 24.");
    let sound =
        sound_name(t, "sound", "The sound used to test where NPCs can hear. By default `weapon`.");
    let doc = "Metres that unwatched ground may be from any that is watched. By default 7.";
    let depth_metres = t.get::<Scalar>("depth", doc);
    t.check(|check| check.length("depth", depth_metres.unwrap_or_default()));
    let accept =
        t.get::<OneOrMore<_>>("accept", "A point where a fault is intended, or a list of them.");
    let skip = t.words("skip", &FAULTS, "A list of the kinds of fault not to look for.");
    Fairness::Audit { intruders, sound, depth_metres, accept: accept.unwrap_or_default().0, skip }
}

fn counter_window(t: &mut Table) -> Fairness {
    let actor = t.need("actor", "The hunter.");
    let at_least_seconds = t.need("at_least", "The shortest that a window may be, in seconds.");
    t.check(|check| check.seconds("at_least", at_least_seconds));
    Fairness::CounterWindow { actor, at_least_seconds }
}

fn stances(t: &mut Table) -> Vec<String> {
    const DOC: &str = "A list of the stances that the actor may use.";
    // Read as ids first, so that an unknown name is an error with a hint.
    t.get::<Vec<StanceId>>("stances", DOC);
    t.get("stances", DOC).unwrap_or_default()
}

fn speeds(t: &mut Table) -> Vec<Scalar> {
    let doc =
        "A list of the speeds that the actor may use. By default 5 m/s, and the top of each tier.";
    let speeds: Vec<Scalar> = t.get("speeds", doc).unwrap_or_default();
    t.check(|check| speeds.iter().try_for_each(|&it| check.positive("speeds", it, MAX_SPEED)));
    speeds
}
