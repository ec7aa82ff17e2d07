//! A profile's hunter.

use earwitness::{Attack, Hunter};

use crate::table::Table;

pub(super) fn hunter(t: &mut Table, hunter: &mut Hunter) {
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
