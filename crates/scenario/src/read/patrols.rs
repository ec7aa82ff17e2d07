//! Rounds for hunters to walk.

use earwitness::{Patrol, Scalar, Stop, Vec3};
use earwitness_text::brief_point;

use super::places::LevelDraft;
use crate::table::{Direction, Table};

pub(super) fn named(t: &mut Table, name: &str, draft: &LevelDraft) -> Patrol {
    let wait = t.or("wait", Scalar::ZERO, "Seconds to stand at each stop.");
    t.check(|check| check.seconds("wait", wait));
    let doc = "Up to 4,096 stops, each a point or a table.";
    let mut patrol = Patrol::new(name, stops(t, "stops", doc, wait, draft).unwrap_or_default());
    let doc = "A line or polygon of the level file, or several points, in place of `stops`.";
    for placed in draft.objects(t, doc) {
        let mut points = &placed.points[..];
        if points.is_empty() {
            points = std::slice::from_ref(&placed.feet);
        } else if placed.starts_at_entity && !can_stop_at(draft, points[0]) {
            t.warn("object", "is where nobody can walk, so the patrol starts at its first point");
            points = &points[1..];
        }
        for &at in points {
            patrol.stops.push(stop(out_of_doubtful_wall(t, at, draft), wait));
        }
    }
    t.exactly_one(&["stops", "object"]);
    t.set(
        "back_and_forth",
        &mut patrol.back_and_forth,
        "Whether it reverses at the last stop, instead of looping.",
    );
    t.known().patrols.add(name);
    patrol
}

pub(super) fn stops(
    t: &mut Table,
    key: &'static str,
    doc: &str,
    wait: Scalar,
    draft: &LevelDraft,
) -> Option<Vec<Stop>> {
    t.list(key, Some("at"), doc, |t| {
        let at = draft.position(t).map(|at| out_of_doubtful_wall(t, at, draft)).unwrap_or_default();
        t.exactly_one(&LevelDraft::POSITION_KEYS);
        let mut stop = stop(
            at,
            t.get("wait", "Seconds to stand here, in place of the patrol's.").unwrap_or(wait),
        );
        let facing = t.get::<Direction>("facing", "The way to look while waiting.");
        stop.facing = facing.map_or(Vec3::ZERO, |facing| facing.0);
        stop
    })
}

fn out_of_doubtful_wall(t: &mut Table, at: Vec3, draft: &LevelDraft) -> Vec3 {
    let way_out = draft.is_doubtful_wall(at).then(|| draft.level.route(at, at));
    let Some(&open) = way_out.as_ref().and_then(|route| route.waypoints.last()) else { return at };
    let [at, instead] = [at, open].map(brief_point);
    t.warn("", format_args!("has a stop at {at}, in a wall, so it is made at {instead}"));
    open
}

fn can_stop_at(draft: &LevelDraft, point: Vec3) -> bool {
    let cell = draft.level.cell_at(point);
    cell.and_then(|cell| draft.level.material_in(cell)).is_some_and(|material| material.walkable)
}

fn stop(at: Vec3, wait: Scalar) -> Stop {
    let mut stop = Stop::new(at);
    stop.wait_seconds = wait;
    stop
}
