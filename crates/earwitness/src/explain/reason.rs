//! A verdict, with what a person needs beside it.

use alloc::boxed::Box;
use alloc::vec::Vec;

use earwitness_core::{ActorId, Alert, MaterialId, Noise, Scalar, SoundId, Tick, Vec3};
use earwitness_level::Acoustics;
use earwitness_level::internal::kept_storeys;
use earwitness_perception::{Filing, Gate, Miss, Occlusion, Sight, Thresholds, Tier};

use super::ActionReason;
use crate::feedback::least_heard_loudness;
use crate::space::Space;
use crate::{CueVerdict, Event, HearingVerdict, MemoryVerdict, SightVerdict, World};

const LEAST_STOREY_RISE: Scalar = Scalar::ratio(3, 2);

/// One decision, or a run of like ones about the same noise or target.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reason {
    /// The NPC.
    pub actor: ActorId,
    /// The first tick with this outcome.
    pub first: Tick,
    /// The last.
    pub last: Tick,
    /// The tick that the numbers are from.
    pub tick: Tick,
    /// What was decided, and why.
    pub cause: Cause,
}

/// What a reason is about.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// A noise.
    Hearing(Box<HearingReason>),
    /// A target.
    Sight(Box<SightReason>),
    /// Evidence that no [`HearingReason`] accounts for: a sighting, a report, damage and so on.
    Memory(Box<MemoryVerdict>),
    /// A takedown, a body, an empty post, a lamp going out or a beam.
    Cue(Box<CueVerdict>),
    /// What the NPC did about its evidence.
    Action(Box<ActionReason>),
}

/// The chain from a noise to a memory.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct HearingReason {
    /// What the step decided.
    pub verdict: HearingVerdict,
    /// The listener's thresholds at its level.
    pub thresholds: Thresholds,
    /// The straight line from the source to the listener, in metres.
    pub straight: Scalar,
    /// The way that the sound came, from the source. Empty if no way was measured, or the game's
    /// own geometry measured it.
    pub route: Vec<Vec3>,
    /// The lossy materials on the route, each with the metres crossed.
    pub crossed: Vec<(MaterialId, Scalar)>,
    /// On a mesh, how many storeys the source is above the listener. It is negative for below.
    pub storeys_up: i32,
    /// Whether the game's own geometry answered for distances.
    pub is_hosted: bool,
    /// The sound that the masking came from.
    pub masker: Option<SoundId>,
    /// The loudness from which it would be heard here. `None` if loudness played no part.
    pub least_loudness: Option<Scalar>,
    /// When it came to the memory, and what was done with it: `None` there if it was ignored.
    pub memory: Option<(Tick, Option<Filing>)>,
    /// The higher level that it counted for there, as the latest of several faint noises.
    pub added_up_to: Option<Alert>,
}

/// One look at a target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SightReason {
    /// What the step decided.
    pub verdict: SightVerdict,
    /// The watcher's settings.
    pub sight: Sight,
    /// The factor on its meter's speed that comes from its alert level.
    pub vigilance: Scalar,
    /// The angle between the watcher's facing and the target, in degrees.
    pub off_centre_degrees: Scalar,
    /// Where the level cut the line, if it did, and the material there unless it was a grid's floor.
    pub blocked_at: Option<(Vec3, Option<MaterialId>)>,
    /// Whether this is the look that glimpsed or spotted the target, and not one that kept it in view.
    pub is_sighting: bool,
    /// The tick of that look. `None` if the target is unseen, or was sighted before the recording.
    pub sighted_on: Option<Tick>,
}

/// Whether the step found the sound's way to the listener, who is `straight` metres from it.
pub(super) fn was_measured(verdict: &HearingVerdict, straight: Scalar) -> bool {
    match verdict.miss {
        None | Some(Miss::Masked | Miss::BelowThreshold) => true,
        Some(Miss::OutOfReach) => straight.is_within(verdict.reach),
        Some(_) => false,
    }
}

impl HearingReason {
    pub(super) fn new(
        world: &World,
        verdict: &HearingVerdict,
        acoustics: &mut Acoustics,
    ) -> Option<Self> {
        let hearing = world.mind(verdict.listener)?.profile().hearing.as_ref()?;
        let level = world.level();
        let is_hosted = world.output.answers.is_some();
        let source = verdict.noise.source_for(verdict.position);
        let straight = source.distance(verdict.position);
        let was_measured = was_measured(verdict, straight);
        let mut route = Vec::new();
        let mut crossed = Vec::new();
        if was_measured && hearing.occlusion != Occlusion::Path {
            route = [source, verdict.position].into();
        } else if was_measured && !is_hosted {
            // One reach for all who are within it, so that they share a solve.
            let reach = verdict.reach.max(verdict.result.distance + level.plan().cell);
            acoustics.set_source(level, source, reach);
            route = acoustics.route(level, verdict.position);
            crossed = level.crossed(&route);
        }
        let mut storeys_up = 0;
        // Two points on one ramp may be in different storeys, and nobody would say so.
        if level.is_mesh() && (source.y - verdict.position.y).abs() >= LEAST_STOREY_RISE {
            let storeys = kept_storeys(level, acoustics);
            storeys_up =
                storeys.storey_of(source) as i32 - storeys.storey_of(verdict.position) as i32;
        }
        let is_masker = |noise: &&Noise| Some(noise.id) == verdict.masked_by;
        let begun = world.events().iter().filter_map(|event| match event {
            Event::Noise { noise } => Some(noise),
            _ => None,
        });
        Some(Self {
            verdict: *verdict,
            thresholds: *hearing.thresholds_at(verdict.level),
            straight,
            route,
            crossed,
            storeys_up,
            is_hosted,
            masker: world.noises().chain(begun).find(is_masker).map(|noise| noise.sound),
            least_loudness: least_heard_loudness(world, verdict),
            memory: None,
            added_up_to: None,
        })
    }
}

impl SightReason {
    pub(super) fn new(
        world: &World,
        verdict: &SightVerdict,
        last_sighting: Option<Tick>,
    ) -> Option<Self> {
        let mind = world.mind(verdict.watcher)?;
        let sight = mind.profile().sight?;
        let position = verdict.position;
        let facing = verdict.facing;
        let point = verdict.point;
        let blocked_at = || {
            let level = world.level();
            let watcher =
                world.actor(verdict.watcher)?.body.watcher_at(position, facing, &world.rules)?;
            let figure =
                world.actor(verdict.target)?.body.figure_at(point, &world.rules, world.last_tick());
            let [eye, head] = watcher.line_to(Space::of(level), &figure);
            let stop = level.sight_stop(eye, head);
            if level.is_mesh() {
                return Some((stop, level.blocker(eye, head).map(|material| material.id())));
            }
            let beyond = stop.towards(head, level.plan().cell * Scalar::ratio(1, 64));
            let material = level.cell_at(beyond).and_then(|cell| level.material_in(cell));
            Some((stop, material.filter(|material| material.opaque).map(|material| material.id())))
        };
        let is_cut = verdict.view == Err(Gate::Line) && world.output.answers.is_none();
        let sighted_on = last_sighting.filter(|_| verdict.awareness.tier != Tier::Unseen);
        Some(Self {
            verdict: *verdict,
            is_sighting: sighted_on == Some(world.last_tick()),
            sighted_on,
            sight,
            vigilance: mind.profile().factors_at(mind.alert()).sight,
            off_centre_degrees: degrees_between(facing, (point - position).flat().normalized()),
            blocked_at: is_cut.then(blocked_at).flatten(),
        })
    }
}

/// The angle between two unit vectors, to a hundredth of a degree. 0 if either is zero.
fn degrees_between(a: Vec3, b: Vec3) -> Scalar {
    if a == Vec3::ZERO || b == Vec3::ZERO {
        return Scalar::ZERO;
    }
    let mut low = Scalar::ZERO;
    let mut high = Scalar::from_int(180);
    for _ in 0..15 {
        let middle = low.lerp(high, Scalar::HALF);
        *(if middle.cos_degrees() > a.dot(b) { &mut low } else { &mut high }) = middle;
    }
    low.lerp(high, Scalar::HALF)
}
