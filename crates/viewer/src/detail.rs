//! What is too bulky to keep for all of a long run: cones, searches and sound fields.

use std::collections::{BTreeMap, HashMap};

use earwitness::feedback::{DebugDraw, Form, Role, Shape, SoundField};
use earwitness::internal::{Revision, Versioned};
use earwitness::{
    Acoustics, ActorId, ActorView, Event, Level, Noise, ProfileId, Scalar, Tick, Vec3, World,
};
use serde_json::{Value, json};

use crate::events::Events;
use crate::pack::{Numbering, Table, decimal_point, milli, milli_point, pack};

/// With more watchers times ticks than this, cones and searches are sampled less than every tick.
const MAX_SAMPLES: u64 = 8000;
const LEAST_SAMPLES_A_SECOND: u32 = 12;

#[derive(Default)]
pub(crate) struct Detail {
    /// About how many bytes of the page all this takes.
    pub(crate) bytes: usize,
    ticks: Tick,
    floors: u32,
    actors: Vec<Sketches>,
    /// Those that are new since the last update.
    fields: Vec<Value>,
    /// Fields by the level, the origin and the radius.
    known_fields: HashMap<(Revision, Vec3, Scalar), usize>,
    /// From which tick each noise has which field.
    soundings: Table<3>,
    acoustics: Acoustics,
    shapes: Vec<Shape>,
    /// The level as it was on the last tick.
    revision: Option<Revision>,
}

/// The level, and a watcher's place, facing and profile, and its eye height if it can see.
type Viewpoint = (Revision, Vec3, Vec3, Option<ProfileId>, Option<Scalar>);

#[derive(Default)]
struct Sketches {
    /// What the last cone was cast from.
    viewpoint: Option<Viewpoint>,
    cones: Table<2>,
    rims: Table<2>,
    /// The places now ruled out, each with the tick that it was.
    ruled_out: BTreeMap<Vec3, Tick>,
    searched: Table<5>,
}

impl Detail {
    /// For a window that is `ticks` long, on a level of so many floors or storeys.
    pub(crate) fn new(ticks: Tick, floors: u32) -> Self {
        Self { ticks, floors, ..Self::default() }
    }

    pub(crate) fn record(&mut self, world: &World, actors: &Numbering<ActorId>, events: &Events) {
        let revision = world.level().revision().without_lamps();
        let is_stale = self.revision.replace(revision) != Some(revision);
        let npcs = world.actors().filter(|actor| actor.profile().is_some()).count() as u64;
        let longest = u64::from(world.tick_rate().per_second() / LEAST_SAMPLES_A_SECOND).max(1);
        let period = (npcs * u64::from(self.ticks)).div_ceil(MAX_SAMPLES).clamp(1, longest);
        self.actors.resize_with(actors.items.len(), Sketches::default);
        for (index, &id) in actors.items.iter().enumerate() {
            if let Some(actor) = world.actor(id).filter(|actor| actor.profile().is_some())
                && (is_stale || u64::from(world.last_tick()) % period == 0)
            {
                self.sketch(world.last_tick(), index, actor, revision);
            }
        }

        let old = world.noises().filter(|noise| is_stale && noise.tick != world.last_tick());
        let new = world.events().iter().filter_map(|event| match event {
            Event::Noise { noise, .. } => is_worth_a_field(world, noise).then_some(noise),
            _ => None,
        });
        for noise in old.chain(new).filter(|noise| noise.end.is_none() && world.level().has_map()) {
            let number = events.noise_numbers.find(Some(noise.id));
            let field = self.field(world.level(), noise.origin, noise.radius);
            self.soundings.push([world.last_tick().into(), number, field as i64]);
        }
    }

    fn sketch(&mut self, now: Tick, index: usize, actor: ActorView<'_>, level: Revision) {
        let sketches = &mut self.actors[index];
        let eye_height = actor.eye_height().filter(|_| actor.has_senses());
        let viewpoint = (level, actor.position(), actor.facing(), actor.profile(), eye_height);
        let mut draw = DebugDraw::default();
        draw.cones = sketches.viewpoint.replace(viewpoint) != Some(viewpoint);
        self.shapes.clear();
        draw.actor(actor, &mut self.shapes);
        let points = |role| match self.shapes.iter().find(|shape| shape.role == role) {
            Some(Shape {
                form: Form::Fan { points, .. } | Form::Points { points, .. }, ..
            }) => &points[..],
            _ => &[],
        };
        if draw.cones {
            let cone = points(Role::Cone);
            sketches.cones.push([now.into(), cone.len() as i64]);
            cone.iter()
                .for_each(|point| sketches.rims.push([point.x, point.z].map(|m| milli(m) / 10)));
            self.bytes += 2 + 4 * cone.len();
        }
        self.bytes += 10 * sketches.rule_out(now, points(Role::Searched));
    }

    /// It is given no more than its key covers.
    fn field(&mut self, level: &Level, origin: Vec3, radius: Scalar) -> usize {
        let next = self.known_fields.len();
        *self.known_fields.entry((level.revision().without_lamps(), origin, radius)).or_insert_with(
            || {
                let mut noise = Noise::default();
                noise.origin = origin;
                noise.radius = radius;
                let floors = (0..self.floors).filter_map(|floor| {
                    let field = SoundField::of(level, &noise, floor, &mut self.acoustics)?;
                    let detours = detours(&field, origin);
                    // An open field packs to nothing, but still takes time to make.
                    self.bytes += 100 + detours.len() + field.distances.len() / 4;
                    Some(json!({
                        "first": decimal_point(field.first),
                        "spacing": field.spacing.to_f64(),
                        "columns": field.columns,
                        "detours": detours,
                    }))
                });
                self.fields.push(floors.collect());
                next
            },
        )
    }

    /// Says that this tick has no detail, so nothing is known to be ruled out on it.
    pub(crate) fn pass_over(&mut self, now: Tick) {
        self.actors.iter_mut().for_each(|sketches| _ = sketches.rule_out(now, &[]));
    }

    /// Adds `fields`, `soundings`, and each actor's `cones`, `rims`, `searched` and `searching` to an update.
    pub(crate) fn take(&mut self, actors: usize, update: &mut Value) {
        self.actors.resize_with(actors, Sketches::default);
        for (index, sketches) in self.actors.iter_mut().enumerate() {
            let mut searching = Table::default();
            for (&place, &since) in &sketches.ruled_out {
                let [x, y, z] = milli_point(place);
                searching.push([since.into(), x, y, z]);
            }
            let actor = &mut update["actors"][index];
            actor["cones"] = sketches.cones.take(["tick", "points"]);
            actor["rims"] = sketches.rims.take(["x", "z"]);
            actor["searched"] = sketches.searched.take(["from", "until", "x", "y", "z"]);
            actor["searching"] = searching.take(["from", "x", "y", "z"]);
        }
        update["fields"] = std::mem::take(&mut self.fields).into();
        update["soundings"] = self.soundings.take(["tick", "noise", "field"]);
    }
}

impl Sketches {
    /// Returns how many places are new.
    fn rule_out(&mut self, now: Tick, places: &[Vec3]) -> usize {
        let mut before = std::mem::take(&mut self.ruled_out);
        let since = |&place| (place, before.remove(&place).unwrap_or(now));
        self.ruled_out = places.iter().map(since).collect();
        for (place, since) in before {
            let [x, y, z] = milli_point(place);
            self.searched.push([since.into(), now.into(), x, y, z]);
        }
        self.ruled_out.values().filter(|&&since| since == now).count()
    }
}

/// An NPC's own passing noise, which nobody heard, is drawn as a mere mark.
fn is_worth_a_field(world: &World, noise: &Noise) -> bool {
    let hears = |event: &Event| matches!(event, Event::Heard { noise: id, .. } if *id == noise.id);
    noise.owner.and_then(|owner| world.mind(owner)).is_none()
        || noise.lifetime_ticks > 1
        || world.events().iter().any(hears)
}

/// Each sample's distance less the straight line, in twentieths of the spacing, or -1. That is 0 in
/// the open, so it packs well, and rings stay round between samples.
fn detours(field: &SoundField, origin: Vec3) -> String {
    pack((0..).zip(&field.distances).map(|(index, distance): (u32, _)| {
        let steps = Vec3::ground((index % field.columns) as i32, (index / field.columns) as i32);
        let straight = (field.first + steps * field.spacing).distance(origin);
        distance
            .map_or(-1, |distance| (milli((distance - straight) / field.spacing) + 25).max(0) / 50)
    }))
}
