//! The actor that the reader plays. The engine is only told where a body is, so walking and stopping
//! at walls are done here, as a game would do them.

use earwitness::{
    ActorId, ActorView, Command, Emit, Event, Footsteps, Level, Pose, Scalar, SoundId, StanceId,
    Vec3, World,
};
use earwitness_scenario::Scenario;
use earwitness_scenario::internal::follow_ground;
use serde::{Deserialize, Serialize};

/// How near a wall the middle of a body comes, in metres.
const CLEARANCE: Scalar = Scalar::ratio(3, 10);
/// How near a door, a lamp, a hiding place or stairs must be for the player to use it.
const REACH: Scalar = Scalar::ratio(3, 2);
const GOAL_RADIUS: Scalar = Scalar::ratio(3, 4);
const THROW_RANGE: i32 = 9;
/// A throw passes over anything lower.
const THROW_HEIGHT: Scalar = Scalar::ratio(3, 2);
/// Metres between the places where a throw may land.
const THROW_STEP: Scalar = Scalar::ratio(1, 4);

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Gait {
    Sneak,
    #[default]
    Walk,
    Run,
}

impl Gait {
    /// In metres a second. Only a run is fast enough to give a disguise away.
    fn speed(self) -> Scalar {
        match self {
            Self::Sneak => Scalar::ratio(3, 2),
            Self::Walk => Scalar::ratio(5, 2),
            Self::Run => 5.into(),
        }
    }
}

/// What the reader is doing.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Input {
    /// The way to go, as x and z, or zero.
    way: [f64; 2],
    gait: Gait,
    /// This and the rest happen once, however many ticks the input lasts.
    throws: bool,
    /// Where to throw, as x and z. By default, straight ahead.
    aim: Option<[f64; 2]>,
    uses: bool,
}

impl Input {
    /// The part of it that lasts.
    pub(crate) fn held(self) -> Self {
        Self { way: self.way, gait: self.gait, ..Self::default() }
    }
}

/// How a game has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Ending {
    Caught,
    ReachedGoal,
}

/// What the page shows of the player.
#[derive(Serialize)]
pub(crate) struct Status {
    /// How many more it can throw, if that is limited.
    throws: Option<u32>,
    /// Where a throw would land.
    landing: [f64; 3],
    /// What using the nearest thing would do.
    usable: Option<&'static str>,
}

/// Something within reach, and what using it does.
struct Usable {
    at: Vec3,
    label: &'static str,
    effect: Effect,
}

enum Effect {
    Command(Command),
    TravelTo(Vec3),
    Nothing,
}

pub(crate) struct Player {
    id: ActorId,
    goal: Option<Vec3>,
    lure: SoundId,
    /// An actor who starts with no charges throws without limit.
    has_few_throws: bool,
    /// The far end of the stairs or the ladder that it is on.
    travelling_to: Option<Vec3>,
    pub(crate) ending: Option<Ending>,
}

impl Player {
    pub(crate) fn new(scenario: &Scenario, actor: &earwitness_scenario::Actor) -> Self {
        let rules = scenario.rules();
        let lure = ["coin", "collision"].into_iter().find_map(|name| rules.sound_named(name));
        Self {
            id: actor.spawn.actor,
            goal: scenario.tuning().places.get("goal").copied(),
            lure: lure.map_or(SoundId::named("collision"), |sound| sound.id),
            has_few_throws: actor.spawn.charges > 0,
            travelling_to: None,
            ending: None,
        }
    }

    /// The commands for the next tick.
    pub(crate) fn commands(&mut self, world: &World, input: Input) -> Vec<Command> {
        let Some(body) = world.actor(self.id) else { return Vec::new() };
        let mut commands = Vec::new();
        if let Some(sound) =
            world.rules().sound_named("footstep").filter(|_| body.footsteps().is_none())
        {
            let steps = Footsteps::new(sound.id, Footsteps::default().stride);
            commands.push(Command::set_footsteps(self.id, Some(steps)));
        }
        let stance =
            if let Gait::Sneak = input.gait { StanceId::CROUCHING } else { StanceId::STANDING };
        if stance != body.stance() && world.rules().stance(stance).is_some() {
            commands.push(Command::set_stance(self.id, stance));
        }
        if input.throws && (!self.has_few_throws || body.charges() > 0) {
            let mut throw =
                Emit::new(self.lure).by(self.id).at(landing(world.level(), body, input.aim));
            throw.cost = self.has_few_throws.into();
            commands.push(throw.into());
        }
        match nearest_usable(world, body).filter(|_| input.uses).map(|it| it.effect) {
            Some(Effect::Command(command)) => commands.push(command),
            Some(Effect::TravelTo(end)) => self.travelling_to = Some(end),
            Some(Effect::Nothing) | None => commands.extend(self.movement(world, body, input)),
        }
        commands
    }

    fn movement(&mut self, world: &World, body: ActorView<'_>, input: Input) -> Option<Command> {
        let at = body.position();
        let stride = world.tick_rate().each_tick(input.gait.speed());
        if let Some(end) = self.travelling_to {
            let next = at.towards(end, stride);
            self.travelling_to.take_if(|_| next == end);
            return Some(Pose::new(self.id, next).into());
        }
        let way = direction(input.way)?;
        if body.hiding_in().is_some() {
            return Some(Command::hide(self.id, None));
        }
        // Along a wall, the part of the step that does not lead into it is still taken.
        let ways = [way, Vec3 { z: Scalar::ZERO, ..way }, Vec3 { x: Scalar::ZERO, ..way }];
        let next = ways.into_iter().find_map(|way| step(world.level(), at, way * stride));
        Some(Pose::new(self.id, next.unwrap_or(at)).facing(way).into())
    }

    /// Takes in the step that the world has just run.
    pub(crate) fn observe(&mut self, world: &World) {
        let is_hit =
            |event: &Event| matches!(*event, Event::Hit { target, .. } if target == self.id);
        let at = world.actor(self.id).map(|body| body.position());
        if world.events().iter().any(is_hit) {
            self.ending = Some(Ending::Caught);
        } else if at.zip(self.goal).is_some_and(|(at, goal)| at.distance(goal) <= GOAL_RADIUS) {
            self.ending = Some(Ending::ReachedGoal);
        }
    }

    pub(crate) fn status(&self, world: &World) -> Option<Status> {
        let body = world.actor(self.id)?;
        Some(Status {
            throws: self.has_few_throws.then(|| body.charges()),
            landing: landing(world.level(), body, None).to_f64(),
            usable: nearest_usable(world, body).map(|it| it.label),
        })
    }
}

/// Of length 1, unless it is zero or is no number.
fn direction([x, z]: [f64; 2]) -> Option<Vec3> {
    let length = x.hypot(z);
    Vec3::from_f64([x / length, 0.0, z / length]).ok()
}

/// Where a step ends, if there is room for it and for the body beyond it.
fn step(level: &Level, at: Vec3, stride: Vec3) -> Option<Vec3> {
    let [x, _, z] = stride.to_f64();
    let grounded = |point: Vec3| match level.is_mesh() {
        true => follow_ground(level, at, point).map(|y| Vec3 { y, ..point }),
        false => Some(point),
    };
    // On a mesh, the test for walking has a body's width in it already.
    let clearance = if level.is_mesh() {
        Scalar::ZERO
    } else {
        CLEARANCE.min(level.plan().cell * Scalar::ratio(2, 5))
    };
    let ahead = grounded(at + stride + direction([x, z])? * clearance)?;
    level.can_walk_straight(at, ahead).then(|| grounded(at + stride))?
}

/// Over low cover, and short of any wall.
fn landing(level: &Level, body: ActorView<'_>, aim: Option<[f64; 2]>) -> Vec3 {
    let at = body.position();
    let aimed =
        aim.and_then(|[x, z]| Vec3::from_f64([x, 0.0, z]).ok()).map(|it| Vec3 { y: at.y, ..it });
    let end =
        at.towards(aimed.unwrap_or(at + body.facing() * THROW_RANGE.into()), THROW_RANGE.into());
    let hand = level.raised(at, THROW_HEIGHT);
    let ground = |point: Vec3| match level.cell_at(point) {
        _ if level.is_mesh() => level.ground_below(level.raised(point, THROW_HEIGHT)),
        Some(cell) if level.material_in(cell).is_some_and(|it| it.solid) => None,
        _ => Some(point),
    };
    std::iter::successors(Some(at), |&point| (point != end).then(|| point.towards(end, THROW_STEP)))
        .take_while(|&point| level.sight(hand, point + (hand - at)).is_some())
        .filter_map(ground)
        .last()
        .unwrap_or(at)
}

fn nearest_usable(world: &World, body: ActorView<'_>) -> Option<Usable> {
    let level = world.level();
    let plan = level.plan();
    let id = body.id();
    let at = body.position();
    let usable = |at, label, command| Usable { at, label, effect: Effect::Command(command) };
    if body.hiding_in().is_some() {
        return Some(usable(at, "Come out", Command::hide(id, None)));
    }
    let is_stood_in = |door| level.door_at(at).is_some_and(|it| it.id() == door);
    let doors = plan.doors.iter().filter(|door| !is_stood_in(door.id())).filter_map(|door| {
        let place = level.door_place(door.id(), at)?;
        Some(match level.is_open(door.id())? {
            true => usable(place, "Shut door", Command::use_door(id, door.id(), false)),
            false if level.can_open(door, body.keys()) => {
                usable(place, "Open door", Command::use_door(id, door.id(), true))
            }
            false => Usable { at: place, label: "Locked", effect: Effect::Nothing },
        })
    });
    let places = plan.hiding_places.iter().filter(|it| level.is_unobstructed(at, it.at));
    let places = places.map(|it| usable(it.at, "Hide", Command::hide(id, Some(it.id()))));
    let lamps = plan.lamps.iter().filter_map(|lamp| {
        let place = level.lamp_pose(lamp.id())?.at;
        let is_lit = level.is_lit(lamp.id())?;
        let label = if is_lit { "Lamp off" } else { "Lamp on" };
        let switch = usable(place, label, Command::set_lamp(lamp.id(), !is_lit));
        (at.distance(place) <= REACH && level.is_unobstructed(at, place)).then_some(switch)
    });
    let in_grid = plan
        .links
        .iter()
        .filter(|it| it.walkable)
        .map(|it| [it.from, it.to].map(|it| level.centre(it)));
    let in_mesh = plan.mesh.iter().flat_map(|mesh| &mesh.links).filter(|it| it.walkable);
    let ends =
        in_grid.chain(in_mesh.map(|it| [it.from, it.to])).flat_map(|[a, b]| [[a, b], [b, a]]);
    let links =
        ends.map(|[near, far]| Usable { at: near, label: "Climb", effect: Effect::TravelTo(far) });
    let all = doors.chain(places).chain(lamps).chain(links);
    all.filter(|it| at.distance(it.at) <= REACH).min_by_key(|it| at.distance(it.at))
}
