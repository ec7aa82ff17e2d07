//! A profile's hunter.

use earwitness::{Attack, BodySize, Choosing, Doors, Flight, Hunter, Search};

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
        "The lowest alert level that it goes to investigate, or `never`.",
    );
    t.set("notice", &mut hunter.notice_seconds, "Seconds for which it stays `noticed`.");
    t.set("stop_short", &mut hunter.stop_short, "How near it comes to the belief, in metres.");
    t.set("lock", &mut hunter.lock_seconds, "Seconds of attack wind-up (`locked`).");
    t.optional(
        "attack",
        &mut hunter.attack,
        "Its attack. With none, it searches on arriving.",
        attack,
    );
    t.table("search", "Search settings.", |t| search(t, &mut hunter.search));
    t.set("cleared", &mut hunter.cleared_seconds, "Seconds off guard after a search.");
    t.set(
        "ignore_while_cleared",
        &mut hunter.ignore_while_cleared,
        "Whether it ignores new evidence while `cleared`, its counter window.",
    );
    t.set(
        "moved_by_host",
        &mut hunter.moved_by_host,
        "Whether the game, or the timeline, moves the body.",
    );
    t.table("size", "Its body size, for pathfinding on a mesh.", |t| size(t, &mut hunter.size));
    abilities(t, hunter);
}

fn size(t: &mut Table, size: &mut BodySize) {
    t.set("radius", &mut size.radius, "Metres that it keeps from walls and edges: 0.15 to 2.");
    t.set("height", &mut size.height, "Metres of headroom that it needs: 0.5 to 10.");
    t.set(
        "step",
        &mut size.step,
        "Metres that it steps up or down. More than half its height counts as half.",
    );
    t.set(
        "slope",
        &mut size.slope_degrees,
        "Degrees of the steepest ground that it walks on: 0 to 60.",
    );
}

fn abilities(t: &mut Table, hunter: &mut Hunter) {
    t.optional(
        "doors",
        &mut hunter.doors,
        "How it gets through doors. With none, it cannot.",
        doors,
    );
    t.set("spacing", &mut hunter.spacing, "Metres that it keeps from an ally's middle: 0 to 10.");
    t.set(
        "wary_speed",
        &mut hunter.wary_speed,
        "Metres a second at which it walks up to a target that it finds standing still.",
    );
    t.set(
        "watches",
        &mut hunter.watches,
        "Whether it is `watching`, and never `searching`, while a target is in view.",
    );
    t.set("persists", &mut hunter.persists, "Whether its belief lasts while it is acting on it.");
    t.set(
        "pursuit",
        &mut hunter.pursuit_seconds,
        "Seconds for which it runs on from where it lost sight of a target.",
    );
    t.optional(
        "choosing",
        &mut hunter.choosing,
        "How it chooses among its evidence once under way, in place of `memory.replace`.",
        choosing,
    );
    t.set("responders", &mut hunter.responders, "How many of a squad may go to one place.");
    t.set(
        "leash",
        &mut hunter.leash,
        "The most metres that it goes from its post, or from where it left its patrol.",
    );
    t.optional("flight", &mut hunter.flight, "How it runs away. With none, it does not.", flight);
}

fn search(t: &mut Table, search: &mut Search) {
    t.set("duration", &mut search.duration_seconds, "Seconds for which it searches.");
    t.set("radius", &mut search.radius, "Metres of walking to cover. At 0 it stands still.");
    t.set("speed", &mut search.speed, "Metres a second. `none` is the same as `walk_speed`.");
    t.set("spreads", &mut search.spreads, "Whether it goes through doors and up stairs.");
    t.set(
        "hiding_places",
        &mut search.hiding_places,
        "The lowest alert level at which it opens hiding places, or `never`. Needs `spreads`.",
    );
}

fn doors(t: &mut Table, doors: &mut Doors) {
    t.set("open", &mut doors.open_seconds, "Seconds to open or shut one.");
    t.set("unlock", &mut doors.unlock_seconds, "Further seconds to use a key.");
    t.set("cost", &mut doors.cost, "Metres that it would walk to avoid a shut door.");
    t.set("sound", &mut doors.sound, "A sound that it makes as the door moves.");
    t.set(
        "shuts_behind",
        &mut doors.shuts_behind,
        "Whether it shuts a door that it opened, while on patrol or going back.",
    );
}

fn choosing(t: &mut Table, choosing: &mut Choosing) {
    t.set(
        "near",
        &mut choosing.near,
        "Metres within which a fresh noise can interrupt a run to stale evidence.",
    );
    t.set("stale", &mut choosing.stale_seconds, "Seconds after which evidence is stale.");
}

fn flight(t: &mut Table, flight: &mut Flight) {
    t.set("from", &mut flight.from, "The lowest alert level that it flees from.");
    t.set("distance", &mut flight.distance, "Metres that it runs.");
    t.set("fetch", &mut flight.fetch, "Metres within which it runs to tell a guard instead.");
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
        "The lowest alert level at which it attacks. Below that, it only searches.",
    );
    t.set(
        "only_in_view",
        &mut attack.only_in_view,
        "Whether it attacks only a target that it has spotted and still sees, or touches.",
    );
    t.set(
        "range",
        &mut attack.range,
        "Metres that it can shoot when it cannot walk straight to the target.",
    );
}
