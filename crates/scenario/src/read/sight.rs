//! A profile's eyes, and the cues that it takes.

use earwitness::{Cues, Sight};

use crate::table::Table;

pub(super) fn sight(t: &mut Table, eyes: &mut Sight) {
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

pub(super) fn cues(t: &mut Table, cues: &mut Cues) {
    t.set("damage", &mut cues.damage, "Taking damage.");
    t.set("out_of_place", &mut cues.out_of_place, "Seeing an object out of place.");
    t.set("ally", &mut cues.ally, "Seeing an alarmed ally.");
    t.set(
        "alarmed_from",
        &mut cues.alarmed_from,
        "The level of first-hand belief at which it is alarmed itself.",
    );
    t.set("cry", &mut cues.cry, "A sound that it makes on becoming alarmed.");
    t.set("cry_points", &mut cues.cry_points, "Whether the cry tells allies where its belief is.");
    t.set(
        "cry_gap",
        &mut cues.cry_gap_seconds,
        "Seconds for which it keeps quiet after that cry, its own or an ally's.",
    );
}
