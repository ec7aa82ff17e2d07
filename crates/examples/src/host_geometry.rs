//! A game with its own 3D level. The world has no map: the [`Mesh`] answers for distance and sight,
//! and the game says what is underfoot, how bright it is and where the guard has walked.
//!
//! ```text
//! +------:----#---------+
//! | T    :    #   G     |     T  the thief, on carpet
//! |      : *  #         |     :  where the gravel begins
//! |      :    #         |     *  a lamp
//! |      :              |     G  the guard, behind a partition
//! +------:--------------+
//! ```

use earwitness::{
    ActorId, Command, Edition, Event, Footsteps, Level, LevelPlan, Material, MaterialId, Names,
    Pose, Recorder, Scalar, Spawn, Tick, Vec3, World,
};
use parry3d::math::Vector;

use crate::Fallible;
use crate::mesh::{Mesh, from_physics, to_physics};

/// The player.
pub const THIEF: ActorId = ActorId::new(1);
/// The NPC.
pub const GUARD: ActorId = ActorId::new(2);

const MOST_TICKS: Tick = 900;
const LAMP: Vector = Vector::new(7.0, 2.5, 4.0);
const LAMP_RADIUS: f32 = 9.0;
/// The floor, four walls, and a partition with a gap at its far end.
const BLOCKS: &[[[f32; 3]; 2]] = &[
    [[-1.0, -1.0, -1.0], [21.0, 0.0, 13.0]],
    [[-1.0, 0.0, -1.0], [21.0, 3.0, 0.0]],
    [[-1.0, 0.0, 12.0], [21.0, 3.0, 13.0]],
    [[-1.0, 0.0, -1.0], [0.0, 3.0, 13.0]],
    [[20.0, 0.0, -1.0], [21.0, 3.0, 13.0]],
    [[9.8, 0.0, -0.9], [10.2, 3.0, 8.0]],
];

/// What happened.
#[derive(Debug)]
pub struct Report {
    /// Every event, with its tick.
    pub events: Vec<(Tick, Event)>,
    /// Where the guard stood on each tick.
    pub guard_track: Vec<Vec3>,
    /// The recording, which holds the mesh's answers and so plays without it.
    pub replay: Vec<u8>,
}

/// The hall.
pub fn mesh() -> Fallible<Mesh> {
    Mesh::of_blocks(BLOCKS)
}

fn world() -> Fallible<World> {
    // A plan with no floors is an open plain. It is here only to name the surfaces.
    let mut plan = LevelPlan::default();
    for (name, loudness) in [("carpet", Scalar::ratio(3, 10)), ("gravel", Scalar::from_int(2))] {
        let mut material = Material::new(name);
        material.loudness = loudness;
        plan.add_material(material);
    }
    let mut rules = Edition::Two.rules();
    let mut guard = Edition::Two.profile("guard").expect("it is built in");
    guard.hunter.iter_mut().for_each(|hunter| hunter.moved_by_host = true);
    let guard = rules.add_profile(guard);
    let mut world = World::new(rules, Level::new(plan)?, 1)?;
    world.step(&[
        Spawn::new(THIEF, Vec3::ground(2, 2)).with_footsteps(Footsteps::default()).into(),
        Spawn::new(GUARD, Vec3::ground(14, 2))
            .with_profile(guard)
            .facing(Vec3::ground(1, 0))
            .into(),
    ]);
    Ok(world)
}

/// A step along the mesh's way to `goal`, with the surface and the light where it ends.
fn walk(world: &World, mesh: &Mesh, actor: ActorId, goal: Vec3, speed: Scalar) -> Fallible<Pose> {
    let from = world.actor(actor).ok_or("nobody to move")?.position();
    let next = mesh.way(to_physics(from), to_physics(goal)).map(|way| from_physics(way.1));
    let to = from.towards(next.transpose()?.unwrap_or(from), world.tick_rate().each_tick(speed));
    let chest = to_physics(to) + Vector::Y;
    let lit =
        if mesh.is_clear(LAMP, chest) { 1.0 - LAMP.distance(chest) / LAMP_RADIUS } else { 0.0 };

    let mut pose = Pose::new(actor, to);
    // A trip through floats can shift a still body by a hair, in any direction.
    pose.facing = (!to.is_within(Scalar::ratio(1, 1000), from)).then_some(to - from);
    pose.surface = Some(MaterialId::named(if to.x < 6.into() { "carpet" } else { "gravel" }));
    pose.light = Some(Scalar::from_f64(lit.into())?.clamp_unit());
    Ok(pose)
}

/// The game's character controller, doing as the guard intends.
fn move_guard(world: &World, mesh: &Mesh) -> Fallible<Command> {
    let guard = world.actor(GUARD).ok_or("there is no guard")?;
    let intent = guard.mind().ok_or("the guard has no mind")?.intent();
    let goal = intent.destination.unwrap_or(guard.position());
    let mut pose = walk(world, mesh, GUARD, goal, intent.speed)?;
    // On the move it looks where the route goes, which only the game knows.
    pose.facing = pose.facing.or((intent.facing != Vec3::ZERO).then_some(intent.facing));
    Ok(pose.into())
}

/// The thief crosses the carpet unheard and steps on the gravel, and the guard comes round to see.
pub fn play() -> Fallible<Report> {
    let mut world = world()?;
    let mut mesh = mesh()?;
    let mut names = Names::default();
    names.insert(THIEF, "thief");
    names.insert(GUARD, "guard");
    let (mut recorder, replay) = Recorder::start(&world, &names, "A hall of triangles");
    let mut report = Report { events: Vec::new(), guard_track: Vec::new(), replay };
    for _ in 0..MOST_TICKS {
        let thief = walk(&world, &mesh, THIEF, Vec3::ground(8, 2), 2.into())?;
        let tick = world.tick();
        let commands = [thief.into(), move_guard(&world, &mesh)?];
        let events = world.step_with(&commands, &mut mesh);
        report.events.extend(events.iter().map(|&event| (tick, event)));
        report.guard_track.extend(world.actor(GUARD).map(|guard| guard.position()));
        report.replay.extend(recorder.record(&world, &commands)?);
        if world.events().iter().any(|event| matches!(event, Event::Hit { .. })) {
            break;
        }
    }
    report.replay.extend(recorder.finish());
    Ok(report)
}
