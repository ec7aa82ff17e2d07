//! Each actor's tracks, which cover the whole run.

use earwitness::feedback::{DebugDraw, Form, Role, Shape, SurfaceWarning};
use earwitness::{
    ActorId, ActorView, Event, Load, MaterialId, MindView, Names, Strike, Tick, World,
};
use serde_json::{Value, json};

use crate::origins::Origins;
use crate::pack::{Numbering, as_written, milli, milli_point};
use crate::spotlight::Spotlight;
use crate::strike_cuts::StrikeCuts;
use crate::track::{Channel, Track};

/// A circle at `x`, `y`, `z`, swept from a point `dx`, `dz` away.
const SHAPE: [Channel; 8] =
    [("on", 0), ("x", 4), ("y", 4), ("z", 4), ("radius", 4), ("strength", 3), ("dx", 4), ("dz", 4)];
const FACING: [Channel; 2] = [("x", 2), ("z", 2)];
const LOOKS: [Channel; 2] = [("stance", 0), ("surface", 0)];
const GUISE: [Channel; 4] = [("on", 0), ("disguised", 0), ("carried", 0), ("hiding", 0)];
const FLOOR: [Channel; 3] = [("on", 0), ("alert", 0), ("until", 0)];
const MIND: [Channel; 7] = [
    ("on", 0),
    ("profile", 0),
    ("senses", 0),
    ("alert", 0),
    ("state", 0),
    ("since", 0),
    ("until", 0),
];
const SOURCE: [Channel; 3] = [("sense", 0), ("secondHand", 0), ("origin", 0)];
/// The numbers that the side panel writes out, rounded as `explain` rounds them.
const WRITTEN: [Channel; 7] =
    [("on", 0), ("x", 0), ("y", 0), ("z", 0), ("radius", 0), ("strength", 0), ("meter", 0)];
const PART: [Channel; 1] = [("part", 0)];
const WATCH: [Channel; 3] = [("on", 0), ("target", 0), ("meter", 5)];
const WARNING: [Channel; 4] = [("on", 0), ("material", 0), ("x", 60), ("z", 60)];

const SHAPE_ROLES: [Role; 7] = [
    Role::Body,
    Role::Belief,
    Role::WindUp,
    Role::Strike,
    Role::SearchTarget,
    Role::BlindSpot,
    Role::Leash,
];
/// How far ahead a player is warned of loud ground, in metres.
const WARNING_METRES: i32 = 2;

pub(crate) struct Actors {
    pub(crate) numbers: Numbering<ActorId>,
    tracks: Vec<Tracks>,
    shapes: Vec<Shape>,
    origins: Origins,
    spotlight: Spotlight,
}

struct Tracks {
    is_npc: bool,
    shapes: [Track<8>; SHAPE_ROLES.len()],
    evidence: Vec<Track<8>>,
    cuts: StrikeCuts,
    facing: Track<2>,
    looks: Track<2>,
    guise: Track<4>,
    floor: Track<3>,
    mind: Track<7>,
    source: Track<3>,
    written: Track<7>,
    part: Track<1>,
    watch: Track<3>,
    warning: Track<4>,
}

impl Actors {
    pub(crate) fn new(start: &World) -> Self {
        let (numbers, tracks, shapes, spotlight) = Default::default();
        let mut actors = Self { numbers, tracks, shapes, origins: Origins::new(start), spotlight };
        actors.enrol(start.actors().map(|actor| actor.id()));
        actors
    }

    fn enrol(&mut self, actors: impl Iterator<Item = ActorId>) {
        for actor in actors {
            self.numbers.of(actor);
        }
        self.tracks.resize_with(self.numbers.items.len(), Tracks::new);
    }

    pub(crate) fn record(&mut self, world: &World, is_detailed: bool) {
        // A spawn and a removal can share a tick, so only the events have everyone.
        let spawned = world.events().iter().filter(|event| matches!(event, Event::Spawned { .. }));
        self.enrol(spawned.filter_map(Event::actor));
        self.origins.record(world);
        self.spotlight.record(world);
        let mut draw = DebugDraw::default();
        draw.cones = false;
        draw.searched = false;
        draw.evidence = is_detailed;
        for (&id, tracks) in self.numbers.items.iter().zip(&mut self.tracks) {
            let actor = world.actor(id);
            self.shapes.clear();
            if let Some(actor) = actor {
                draw.actor(actor, &mut self.shapes);
                tracks.record_body(world, actor);
            }
            let strike = actor.and_then(|actor| actor.mind()?.strike());
            tracks.record_shapes(world.last_tick(), &self.shapes, strike);
            tracks.part.set(world.last_tick(), [self.spotlight.part_of(id) as i64]);
            let mind = actor.and_then(|actor| actor.mind());
            tracks.record_written(world.last_tick(), mind.filter(|_| is_detailed));
            match actor.zip(mind) {
                Some(npc) => tracks.record_mind(world, npc, &self.numbers, &self.origins),
                None => {
                    tracks.mind.switch_off(world.last_tick());
                    tracks.watch.switch_off(world.last_tick());
                }
            }
        }
    }

    pub(crate) fn take(&mut self, names: &Names) -> Vec<Value> {
        let actor = |(&id, tracks): (&ActorId, &mut Tracks)| {
            let [body, belief, wind_up, strike, search_target, blind_spot, leash] =
                tracks.shapes.each_mut().map(Track::take);
            let [cuts, cut_corners] = tracks.cuts.take();
            json!({
                "name": names.of(id),
                "isNpc": tracks.is_npc,
                "tracks": {
                    "body": body,
                    "belief": belief,
                    "windUp": wind_up,
                    "strike": strike,
                    "searchTarget": search_target,
                    "blindSpot": blind_spot,
                    "leash": leash,
                    "floor": tracks.floor.take(),
                    "guise": tracks.guise.take(),
                    "facing": tracks.facing.take(),
                    "looks": tracks.looks.take(),
                    "mind": tracks.mind.take(),
                    "source": tracks.source.take(),
                    "written": tracks.written.take(),
                    "part": tracks.part.take(),
                    "watch": tracks.watch.take(),
                    "warning": tracks.warning.take(),
                },
                "cuts": cuts,
                "cutCorners": cut_corners,
                "evidence": tracks.evidence.iter_mut().map(Track::take).collect::<Value>(),
            })
        };
        self.numbers.items.iter().zip(&mut self.tracks).map(actor).collect()
    }
}

impl Tracks {
    fn new() -> Self {
        Self {
            is_npc: false,
            shapes: SHAPE_ROLES.map(|_| Track::new(&SHAPE)),
            evidence: Vec::new(),
            cuts: StrikeCuts::default(),
            facing: Track::new(&FACING),
            looks: Track::new(&LOOKS),
            guise: Track::new(&GUISE),
            floor: Track::new(&FLOOR),
            mind: Track::new(&MIND),
            source: Track::new(&SOURCE),
            written: Track::new(&WRITTEN),
            part: Track::new(&PART),
            watch: Track::new(&WATCH),
            warning: Track::new(&WARNING),
        }
    }

    fn record_shapes(&mut self, now: Tick, shapes: &[Shape], strike: Option<Strike>) {
        let with_role = |role| shapes.iter().filter(move |shape| shape.role == role);
        self.cuts.record(now, with_role(Role::WindUp).chain(with_role(Role::Strike)));
        let row = |shape| shape_row(shape, strike);
        let set = |track: &mut Track<8>, shape: Option<_>| match shape.and_then(row) {
            Some(row) => track.set(now, row),
            None => track.switch_off(now),
        };
        for (role, track) in SHAPE_ROLES.into_iter().zip(&mut self.shapes) {
            set(track, with_role(role).next());
        }
        let mut pieces = with_role(Role::Evidence);
        let most = pieces.clone().count().max(self.evidence.len());
        self.evidence.resize_with(most, || Track::new(&SHAPE));
        self.evidence.iter_mut().for_each(|track| set(track, pieces.next()));
    }

    fn record_body(&mut self, world: &World, actor: ActorView<'_>) {
        let now = world.last_tick();
        let facing = actor.facing();
        self.facing.set(now, [facing.x, facing.z].map(|part| milli(part) / 10));
        let is_carried = world.carrier_of(Load::Body(actor.id())).is_some();
        match [actor.disguise().is_some(), is_carried, actor.hiding_in().is_some()].map(i64::from) {
            [0, 0, 0] => self.guise.switch_off(now),
            [disguised, carried, hiding] => self.guise.set(now, [1, disguised, carried, hiding]),
        }
        if actor.profile().is_some() {
            return self.warning.switch_off(now);
        }
        let mut stances = world.rules().stances.iter();
        let stance = stances.position(|row| row.id() == actor.stance());
        self.looks.set(now, [index(stance), material_index(world, actor.surface())]);
        let ahead = actor.position() + facing * WARNING_METRES.into();
        match SurfaceWarning::ahead(world, actor.id(), ahead) {
            Some(SurfaceWarning { material, point, .. }) => self
                .warning
                .set(now, [1, material_index(world, material), milli(point.x), milli(point.z)]),
            None => self.warning.switch_off(now),
        }
    }

    fn record_written(&mut self, now: Tick, mind: Option<MindView<'_>>) {
        let Some(mind) = mind else { return self.written.switch_off(now) };
        let (point, uncertainty, confidence) = mind
            .belief()
            .map(|belief| (belief.point, belief.uncertainty, belief.confidence))
            .unwrap_or_default();
        let meter = mind.awareness().map(|(_, seen)| seen.meter).max().unwrap_or_default();
        let [x, y, z, radius] = [point.x, point.y, point.z, uncertainty].map(|m| as_written(m, 1));
        let [strength, meter] = [confidence, meter].map(|share| as_written(share, 2));
        self.written.set(now, [1, x, y, z, radius, strength, meter]);
    }

    fn record_mind(
        &mut self,
        world: &World,
        (actor, mind): (ActorView<'_>, MindView<'_>),
        numbers: &Numbering<ActorId>,
        origins: &Origins,
    ) {
        let now = world.last_tick();
        let mut profiles = world.rules().profiles.iter();
        let profile = profiles.position(|profile| profile.name == mind.profile().name);
        let state = mind.state().map_or(-1, |state| state as i64);
        let since = mind.state_since();
        let until = mind.state_until().unwrap_or(mind.state_since());
        self.is_npc = true;
        let senses = actor.has_senses().into();
        let alert = mind.alert() as i64;
        self.mind.set(now, [1, index(profile), senses, alert, state, since.into(), until.into()]);
        match mind.alert_floor() {
            Some((alert, until)) => self.floor.set(now, [1, alert as i64, until.into()]),
            None => self.floor.switch_off(now),
        }
        if let Some(belief) = mind.belief() {
            let origin = numbers.find(origins.of(actor.id(), &belief));
            self.source.set(now, [belief.sense as i64, belief.second_hand.into(), origin]);
        }
        match mind.awareness().max_by_key(|(_, seen)| seen.meter) {
            Some((target, seen)) => {
                self.watch.set(now, [1, numbers.find(Some(target)), milli(seen.meter)]);
            }
            None => self.watch.switch_off(now),
        }
    }
}

/// A piece of an attack's ground stands for the whole `strike`.
fn shape_row(shape: &Shape, strike: Option<Strike>) -> Option<[i64; 8]> {
    let (from, to, radius) = match shape.form {
        Form::Circle { centre, radius, .. } => (centre, centre, radius),
        Form::Capsule { from, to, radius, .. } => (from, to, radius),
        _ => strike.map(|it| (it.from.unwrap_or(it.point), it.point, it.radius))?,
    };
    let [x, y, z] = milli_point(to);
    let [dx, _, dz] = milli_point(from - to);
    Some([1, x, y, z, milli(radius), milli(shape.strength), dx, dz])
}

fn index(position: Option<usize>) -> i64 {
    position.map_or(-1, |position| position as i64)
}

/// A material's place in the level's plan.
pub(crate) fn material_index(world: &World, id: MaterialId) -> i64 {
    let level = world.level();
    index(level.material(id).and_then(|material| level.plan().materials.element_offset(material)))
}
