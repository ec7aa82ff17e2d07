//! A profile's eyes, and the cues that it takes.

use earwitness::{Cues, Disguises, Pan, Sight};

use crate::table::Table;

pub(super) fn sight(t: &mut Table, eyes: &mut Sight) {
    t.set("range", &mut eyes.range, "The farthest that it sees, in metres.");
    t.set("fov", &mut eyes.fov_degrees, "Field of view in degrees. 360 is all round.");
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
    t.set("fill", &mut eyes.fill_seconds, "Seconds to fill the awareness meter, at best.");
    t.set("drain", &mut eyes.drain_seconds, "Seconds for a full meter to empty.");
    t.set("far", &mut eyes.far, "The meter's speed at the end of `range`: 0 to 1.");
    t.set("edge", &mut eyes.edge, "The meter's speed at the edge of the cone: 0 to 1.");
    t.set("still", &mut eyes.still, "The meter's speed for a still target: 0 to 1.");
    t.set("glimpsed", &mut eyes.glimpsed, "The level that a half-full meter causes.");
    t.set("spotted", &mut eyes.spotted, "The level that a full meter causes.");
    t.set("instant", &mut eyes.instant, "The level that a target within `instant_range` causes.");
    t.set(
        "body_width",
        &mut eyes.body_width,
        "A target's width in metres, for partial cover. With 0, only the target's top is tested.",
    );
    t.set("follow_stance", &mut eyes.eyes_follow_stance, "Whether its stance lowers its eyes.");
    t.set(
        "pitch",
        &mut eyes.pitch_degrees,
        "Degrees by which the view cone tilts up. Negative is down.",
    );
    t.set(
        "vertical_fov",
        &mut eyes.vertical_fov_degrees,
        "Vertical field of view in degrees: up to 180.",
    );
    t.optional("pan", &mut eyes.pan, "A camera's sweep. Ignored if it has a hunter.", pan);
}

fn pan(t: &mut Table, pan: &mut Pan) {
    t.set(
        "arc",
        &mut pan.arc_degrees,
        "Degrees that it sweeps, centred on its `facing`. At 360 it keeps rotating.",
    );
    t.set("speed", &mut pan.speed, "Degrees a second while it sweeps.");
    t.set("wait", &mut pan.wait_seconds, "Seconds that it rests at each end.");
    t.set("follow_speed", &mut pan.follow_speed, "Degrees a second while it follows a target.");
}

fn disguises(t: &mut Table, terms: &mut Disguises) {
    t.set("close_range", &mut terms.close_range, "Metres within which it is not fooled.");
    t.set("run_speed", &mut terms.run_speed, "Metres a second above which it is not fooled.");
    t.set(
        "suspicious_from",
        &mut terms.suspicious_from,
        "The level from which a footstep, a voice or a door is suspicious. Other sounds always are.",
    );
}

pub(super) fn cues(t: &mut Table, cues: &mut Cues) {
    t.set("damage", &mut cues.damage, "Taking damage.");
    t.set("out_of_place", &mut cues.out_of_place, "Seeing an object out of place.");
    t.set("ally", &mut cues.ally, "Seeing an alarmed ally.");
    t.set(
        "alarmed_from",
        &mut cues.alarmed_from,
        "The alert level of first-hand belief at which it counts as alarmed.",
    );
    t.set("cry", &mut cues.cry, "A sound that it makes on becoming alarmed.");
    t.set("cry_points", &mut cues.cry_points, "Whether the cry tells allies where its belief is.");
    t.set(
        "cry_gap",
        &mut cues.cry_gap_seconds,
        "Seconds for which it keeps quiet after that cry, its own or an ally's.",
    );
    t.set("takedown", &mut cues.takedown, "Seeing an ally struck down.");
    t.set("body", &mut cues.body, "Seeing an ally whose senses are off.");
    t.set(
        "empty_post",
        &mut cues.empty_post,
        "Seeing the post of an ally who was struck down or removed.",
    );
    t.set(
        "empty_post_after",
        &mut cues.empty_post_seconds,
        "Seconds for which that post must have been empty.",
    );
    t.set("lamp_out", &mut cues.lamp_out, "Seeing a lamp, or its light, go out.");
    t.set("beam", &mut cues.beam, "Seeing the light of a lamp that an enemy carries.");
    t.set(
        "keeps_post",
        &mut cues.keeps_post,
        "Whether allies expect it at its post, while it has no patrol.",
    );
    t.set(
        "machine",
        &mut cues.is_machine,
        "Whether it is switched off, not struck down, and leaves no body.",
    );
    t.optional(
        "disguises",
        &mut cues.disguises,
        "When disguises fool it. Without this, they never do.",
        disguises,
    );
}
