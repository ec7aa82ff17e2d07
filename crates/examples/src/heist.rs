//! The game that the network examples play: two thieves, two guards and a door.
//!
//! The world is its whole state, and a tick's commands follow from the world and the buttons held.
//! That is all that lockstep and rollback ask of a game.

use earwitness::{
    ActorId, Cell, Command, Door, DoorId, Edition, Emit, Footsteps, Level, LevelPlan, MaterialId,
    Names, Pose, ProfileId, Random, Scalar, SoundId, Spawn, StanceId, Tick, Vec3, World,
};

use crate::Fallible;

/// The players.
pub const THIEVES: [ActorId; 2] = [ActorId::new(1), ActorId::new(2)];
/// The NPCs.
pub const GUARDS: [ActorId; 2] = [ActorId::new(3), ActorId::new(4)];

const GATE: DoorId = DoorId::named("gate");
const MAP: &[&str] = &[
    "####################",
    "#.......#..........#",
    "#.......#...##.....#",
    "#..##.......##.....#",
    "#..##...#..........#",
    "#.......#######.####",
    "#.......#..........#",
    "#..................#",
    "####################",
];

/// The buttons that one player holds, a bit each.
pub type Buttons = u8;
const MOVES: [(Buttons, [i32; 2]); 4] = [(1, [1, 0]), (2, [-1, 0]), (4, [0, 1]), (8, [0, -1])];
const CROUCH: Buttons = 16;
const THROW: Buttons = 32;
const LEVER: Buttons = 64;

/// The world after tick 0, on which everybody arrives.
pub fn world(seed: u64) -> Fallible<World> {
    let mut plan = LevelPlan::from_rows(MAP);
    plan.ambient_light = Scalar::ratio(1, 4);
    plan.doors.push(Door::new("gate", vec![Cell::new(8, 3)], MaterialId::WALL));
    let mut world = World::new(Edition::Two.rules(), Level::new(plan)?, seed)?;
    let thief = |actor, at| Spawn::new(actor, at).with_footsteps(Footsteps::default());
    let guard = |actor, at, kind| Spawn::new(actor, at).with_profile(ProfileId::named(kind));
    world.step(&[
        thief(THIEVES[0], Vec3::ground(2, 2)).with_charges(50).into(),
        thief(THIEVES[1], Vec3::ground(2, 6)).with_charges(50).into(),
        guard(GUARDS[0], Vec3::ground(16, 2), "guard").facing(Vec3::ground(1, 0)).into(),
        guard(GUARDS[1], Vec3::ground(17, 7), "blind_hunter").into(),
    ]);
    Ok(world)
}

/// What the tools should call everybody.
pub fn names() -> Names {
    let mut names = Names::default();
    let actors = THIEVES.into_iter().chain(GUARDS);
    actors.zip(["wren", "moth", "warden", "hound"]).for_each(|(id, name)| names.insert(id, name));
    names
}

/// What the buttons of both players mean on the next tick.
pub fn commands(world: &World, buttons: [Buttons; 2]) -> Vec<Command> {
    let mut commands = Vec::new();
    for (id, held) in THIEVES.into_iter().zip(buttons) {
        let Some(thief) = world.actor(id) else { continue };
        let is_held = |button| held & button != 0;
        let (stance, speed) =
            if is_held(CROUCH) { (StanceId::CROUCHING, 1) } else { (StanceId::STANDING, 3) };
        if stance != thief.stance() {
            commands.push(Command::set_stance(id, stance));
        }
        let moves = MOVES.iter().filter(|(button, _)| is_held(*button));
        let heading = moves.fold(Vec3::ZERO, |sum, &(_, [x, z])| sum + Vec3::ground(x, z));
        let from = thief.position();
        let level = world.level();
        let to = from + heading.normalized() * world.tick_rate().each_tick(speed.into());
        if to != from && level.can_walk_straight(from, to) {
            commands.push(Pose::new(id, to).facing(heading).into());
        }
        if is_held(THROW) {
            let lands = level.stop_short_of_walls(from, from + thief.facing() * 6.into());
            commands.push(Emit::distraction(SoundId::named("collision"), id, lands).into());
        }
        if is_held(LEVER) {
            commands.push(Command::set_door(GATE, level.is_open(GATE) == Some(false)));
        }
    }
    commands
}

/// A stand-in for a person at a pad. It changes its mind twice a second.
pub fn bot(seed: u64, player: usize, tick: Tick) -> Buttons {
    let mut random = Random::new(seed, [player as u64, (tick / 30).into()]);
    let held = random.below(32) as Buttons;
    match random.below(16) {
        0 if tick.is_multiple_of(30) => held | THROW,
        1 if tick.is_multiple_of(30) => held | LEVER,
        _ => held,
    }
}
