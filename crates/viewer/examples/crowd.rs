//! Writes the page of a long, busy run, with an overlay: `crowd OUT [SECONDS] [NPCS]`.
//!
//! Guards with footsteps of their own patrol a grid of rooms. Four thieves run rounds of it, and
//! keep them hunting. `just viewer-scale` measures the page.

use std::error::Error;

use earwitness::*;
use earwitness_viewer::{Overlay, Page};

const ROOM: i32 = 12;
const ROOMS: i32 = 10;
const THIEVES: u64 = 4;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let out = arguments.first().ok_or("usage: crowd OUT [SECONDS] [NPCS]")?;
    let number =
        |index: usize, default| arguments.get(index).map_or(Ok(default), |text| text.parse());
    let seconds: u32 = number(1, 600)?;
    let npcs: u32 = number(2, 100)?;

    let mut world = World::new(Rules::default(), level()?, 1)?;
    let (mut commands, names) = cast(npcs);
    let (mut recorder, mut bytes) = Recorder::start(&world, &names, "A hundred rooms");
    let mut events = 0;
    let mut hunting = 0;
    for tick in 0..=seconds * 60 {
        commands.extend((0..THIEVES).flat_map(|thief| thieve(thief, tick)));
        events += world.step(&commands).len();
        bytes.extend(recorder.record(&world, &commands)?);
        commands.clear();
        let minds = world.actors().filter_map(|actor| actor.mind());
        hunting += minds.filter(|mind| mind.state() != Some(State::Idle)).count() as u64;
    }
    let replay = Replay::open([bytes, recorder.finish()].concat())?;
    let mut page = Page::of(&replay);
    page.add_overlay(&overlay(seconds * 60));
    let page = page.render();
    std::fs::write(out, &page.html)?;

    let share = 100 * hunting / u64::from(npcs * (seconds * 60 + 1)).max(1);
    println!("{npcs} NPCs for {seconds} s: {events} events, hunting {share}% of the time");
    println!("{:.1} MB, with detail for ticks {:?}", page.html.len() as f64 / 1e6, page.detailed);
    Ok(())
}

fn middle_of(room: i32) -> Vec3 {
    Vec3::ground(room % ROOMS * ROOM + ROOM / 2, room / ROOMS % ROOMS * ROOM + ROOM / 2)
}

/// Each room has a doorway in the middle of each wall, and a patrol round it.
fn level() -> Result<Level, InvalidSetting> {
    let side = ROOM * ROOMS;
    let is_wall =
        |a: i32, b: i32| a % ROOM == 0 && (a % side == 0 || !(5..7).contains(&(b % ROOM)));
    let cell = |x, z| if is_wall(x, z) || is_wall(z, x) { '#' } else { '.' };
    let rows: Vec<String> = (0..=side).map(|z| (0..=side).map(|x| cell(x, z)).collect()).collect();
    let mut plan = LevelPlan::from_rows(&rows.iter().map(String::as_str).collect::<Vec<_>>());
    for room in 0..ROOMS * ROOMS {
        let corners = [(-3, -3), (4, -3), (4, 4), (-3, 4)];
        let stops = corners.map(|(x, z)| Stop::new(middle_of(room) + Vec3::ground(x, z)));
        plan.patrols.push(Patrol::new(room.to_string(), stops.into()));
    }
    Level::new(plan)
}

fn cast(npcs: u32) -> (Vec<Command>, Names) {
    let mut commands = Vec::new();
    let mut names = Names::default();
    for thief in 0..THIEVES {
        names.insert(ActorId::new(thief), &format!("thief {thief}"));
        let spawn = Spawn::new(ActorId::new(thief), thief_at(thief, 0));
        commands.push(spawn.with_footsteps(Footsteps::default()).into());
    }
    for npc in 0..npcs {
        let id = ActorId::new(THIEVES + u64::from(npc));
        let room = npc as i32 % (ROOMS * ROOMS);
        names.insert(id, &format!("guard {npc}"));
        let spawn = Spawn::new(id, middle_of(room)).with_profile(ProfileId::named("guard"));
        let spawn = spawn.on_patrol(PatrolId::named(&room.to_string()));
        commands.push(spawn.with_footsteps(Footsteps::default()).into());
    }
    (commands, names)
}

/// Thieves run round squares of different sizes, through the doorways, at 4 metres a second.
fn thief_at(thief: u64, tick: Tick) -> Vec3 {
    let near = thief as i32;
    let far = ROOMS - 1 - thief as i32;
    let corners = [(near, near), (far, near), (far, far), (near, far)];
    let corner = |leg: u32| corners.map(|(x, z)| middle_of(x + z * ROOMS))[leg as usize % 4];
    let leg_ticks = ((far - near) * ROOM * 15) as u32;
    let leg = tick / leg_ticks + thief as u32;
    let along = tick % leg_ticks;
    corner(leg).lerp(corner(leg + 1), Scalar::ratio(along as i32, leg_ticks))
}

/// Each thief also knocks something over every three seconds.
fn thieve(thief: u64, tick: Tick) -> impl Iterator<Item = Command> {
    let id = ActorId::new(thief);
    let clatter = Emit::new(SoundId::named("collision")).by(id);
    let is_due = tick % 180 == 45 * thief as u32;
    [Pose::new(id, thief_at(thief, tick)).into()].into_iter().chain(is_due.then(|| clatter.into()))
}

/// The innermost thief's round, over the rooms that it circles and those that it crosses.
fn overlay(last_tick: Tick) -> Overlay {
    let mut overlay = Overlay::new("The inner round", &["Circled", "Crossed"]);
    let side = ROOM * ROOMS + 1;
    let ring = |cell: i32| [cell % side, cell / side].map(|at| (2 * (at / ROOM) - 9).abs() / 2);
    let class = |cell| match ring(cell).into_iter().max() {
        Some(ring @ (0 | 1)) => ring as u8 + 1,
        _ => 0,
    };
    overlay.add_cells(0..=last_tick, 0, &(0..side * side).map(class).collect::<Vec<_>>());
    let corners = [0, 540, 1080, 1620].map(|tick| (tick, thief_at(THIEVES - 1, tick)));
    overlay.add_line("First lap", &corners);
    overlay
}
