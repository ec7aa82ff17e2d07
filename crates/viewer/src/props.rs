//! What moves or comes and goes, besides actors: lamps, objects out of place and empty posts.

use std::collections::BTreeMap;

use earwitness::feedback::{DebugDraw, Form};
use earwitness::{ActorId, Lamp, LampPose, Level, Load, ObjectId, Vec3, World};
use serde_json::{Value, json};

use crate::pack::{Numbering, Table, milli, milli_point};
use crate::track::{Channel, Track};

const PLACE: [Channel; 4] = [("on", 0), ("x", 4), ("y", 4), ("z", 4)];
/// With no level of its own, `alert` is -1.
const OBJECT: [Channel; 6] =
    [("on", 0), ("x", 4), ("y", 4), ("z", 4), ("alert", 0), ("carried", 0)];
/// A beam that keeps moving is cast this often at most.
const BEAMS_A_SECOND: u32 = 15;

#[derive(Default)]
pub(crate) struct Props {
    /// About how many bytes of the page the beams take.
    pub(crate) bytes: usize,
    /// By the lamp's place in the plan.
    beams: BTreeMap<usize, Beam>,
    objects: BTreeMap<ObjectId, Track<6>>,
    posts: BTreeMap<ActorId, Track<4>>,
}

struct Beam {
    place: Track<4>,
    /// What its last outline was cast from.
    cast_from: Option<(LampPose, bool)>,
    outlines: Table<2>,
    rims: Table<2>,
}

/// Whether a lamp's light is drawn as a shape, and so left out of the map of the light.
pub(crate) fn is_beam(level: &Level, lamp: &Lamp) -> bool {
    level.lamp_pose(lamp.id()).is_some_and(|it| it.at != lamp.at || it.facing != Vec3::ZERO)
}

fn place_row(at: Vec3) -> [i64; 4] {
    let [x, y, z] = milli_point(at);
    [1, x, y, z]
}

impl Props {
    pub(crate) fn record(&mut self, world: &World, has_level_changed: bool, is_detailed: bool) {
        let now = world.last_tick();
        let level = world.level();
        for (index, lamp) in level.plan().lamps.iter().enumerate() {
            if is_beam(level, lamp) || self.beams.contains_key(&index) {
                let beam = self.beams.entry(index).or_insert_with(Beam::new);
                beam.cast_from.take_if(|_| has_level_changed);
                self.bytes += beam.record(world, lamp, is_detailed);
            }
        }

        let objects: BTreeMap<_, _> = world.objects().collect();
        for (&id, &at) in &objects {
            let [on, x, y, z] = place_row(at);
            let alert = world.object_alert(id).map_or(-1, |alert| alert as i64);
            let carried = world.carrier_of(Load::Object(id)).is_some().into();
            let track = self.objects.entry(id).or_insert_with(|| Track::new(&OBJECT));
            track.set(now, [on, x, y, z, alert, carried]);
        }
        let gone = self.objects.iter_mut().filter(|row| !objects.contains_key(row.0));
        gone.for_each(|(_, track)| track.switch_off(now));

        let posts: BTreeMap<_, _> = world.empty_posts().collect();
        for (&sentry, &at) in &posts {
            self.posts.entry(sentry).or_insert_with(|| Track::new(&PLACE)).set(now, place_row(at));
        }
        let filled = self.posts.iter_mut().filter(|row| !posts.contains_key(row.0));
        filled.for_each(|(_, track)| track.switch_off(now));
    }

    /// Adds `beams`, `objects` and `posts` to an update.
    pub(crate) fn take(&mut self, actors: &Numbering<ActorId>, update: &mut Value) {
        let beam = |(lamp, beam): (&usize, &mut Beam)| {
            json!({
                "lamp": lamp,
                "place": beam.place.take(),
                "outlines": beam.outlines.take(["tick", "points"]),
                "rims": beam.rims.take(["x", "z"]),
            })
        };
        let object = |(id, track): (&ObjectId, &mut Track<6>)| json!({ "id": id.number().to_string(), "place": track.take() });
        let post = |(&sentry, track): (&ActorId, &mut Track<4>)| json!({ "sentry": actors.find(Some(sentry)), "place": track.take() });
        update["beams"] = self.beams.iter_mut().map(beam).collect();
        update["objects"] = self.objects.iter_mut().map(object).collect();
        update["posts"] = self.posts.iter_mut().map(post).collect();
    }
}

impl Beam {
    fn new() -> Self {
        let (outlines, rims) = Default::default();
        Self { place: Track::new(&PLACE), cast_from: None, outlines, rims }
    }

    /// Returns about how many bytes it added.
    fn record(&mut self, world: &World, lamp: &Lamp, is_detailed: bool) -> usize {
        let now = world.last_tick();
        let pose = world.level().lamp_pose(lamp.id()).unwrap_or_default();
        self.place.set(now, place_row(pose.at));
        let source = Some((pose, world.level().is_lit(lamp.id()) == Some(true)));
        let period = (world.tick_rate().per_second() / BEAMS_A_SECOND).max(1);
        let is_due = self.cast_from.is_none() || now.is_multiple_of(period);
        if !is_detailed || !is_due || self.cast_from == source {
            return 0;
        }
        self.cast_from = source;
        let points = match DebugDraw::beam(world, lamp).map(|shape| shape.form) {
            Some(Form::Fan { points, .. }) => points,
            _ => Vec::new(),
        };
        self.outlines.push([now.into(), points.len() as i64]);
        points.iter().for_each(|point| self.rims.push([point.x, point.z].map(|m| milli(m) / 10)));
        2 + 4 * points.len()
    }
}
