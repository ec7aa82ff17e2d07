//! A game with its own AI. The warden's profile has senses and no hunter, and the game decides what
//! it does from its events and its belief.
//!
//! It warns each trespasser once, and arrests one that it sees again. A noise could be anybody, so
//! it only goes to look.

use std::collections::BTreeSet;

use earwitness::{
    ActorId, ActorView, Command, Edition, Emit, Event, Level, LevelPlan, Pose, Scalar, SoundId,
    Spawn, Tick, TickRate, Vec3, World,
};

use crate::Fallible;

/// The player who is seen twice.
pub const WREN: ActorId = ActorId::new(1);
/// The player who is seen once, and then throws a stone.
pub const MOTH: ActorId = ActorId::new(2);
const WARDEN: ActorId = ActorId::new(3);

const MAP: &[&str] = &[
    "........#...",
    "........#...",
    "............",
    "............",
    "............",
    "............",
    "........#...",
    "........#...",
];
/// Where each player hides, behind a wall.
const HIDEOUTS: [(ActorId, [i32; 2]); 2] = [(WREN, [10, 0]), (MOTH, [10, 8])];
/// Who steps into the open, and in which seconds.
const OUTINGS: [(ActorId, [Tick; 2]); 3] = [(WREN, [1, 4]), (MOTH, [6, 9]), (WREN, [16, 25])];
const STONE_SECOND: Tick = 12;
const SECONDS: Tick = 25;

/// Something that the warden did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    /// It saw a player for the first time.
    Warned(ActorId),
    /// It saw a player whom it had warned.
    Chased(ActorId),
    /// It reached the player that it was chasing.
    Arrested(ActorId),
    /// It went to a noise and found nobody.
    FoundNothing,
}

/// The behaviour. It is shown its own actor and its own events, so it cannot cheat.
#[derive(Default)]
struct Warden {
    warned: BTreeSet<ActorId>,
    quarry: Option<ActorId>,
}

impl Warden {
    fn notice(&mut self, event: &Event) -> Option<Deed> {
        let &Event::Spotted { target, .. } = event else { return None };
        if self.warned.insert(target) {
            return Some(Deed::Warned(target));
        }
        self.quarry = Some(target);
        Some(Deed::Chased(target))
    }

    fn act(&mut self, me: ActorView<'_>, rate: TickRate) -> Option<(Command, Option<Deed>)> {
        // Evidence from sight is labelled with who was seen. A noise has no label.
        let mut evidence = (0..).zip(me.mind()?.evidence());
        let (piece, lead) = evidence.find(|(_, piece)| piece.label == self.quarry)?;
        if !me.position().is_within(Scalar::ONE, lead.point) {
            let to = me.position().towards(lead.point, rate.each_tick(3.into()));
            return Some((Pose::new(me.id(), to).into(), None));
        }
        Some(match self.quarry.take() {
            Some(quarry) => (Command::remove(quarry), Some(Deed::Arrested(quarry))),
            None => (Command::forget(me.id(), piece), Some(Deed::FoundNothing)),
        })
    }
}

/// What the two players do on the next tick.
fn players(world: &World) -> Vec<Command> {
    let rate = world.tick_rate();
    let tick = world.tick();
    let second = tick / rate.per_second();
    let moves = HIDEOUTS.iter().filter_map(|&(player, [x, z])| {
        let is_out = |&(who, [from, until]): &(ActorId, [Tick; 2])| {
            who == player && (from..until).contains(&second)
        };
        let goal = Vec3::ground(x, if OUTINGS.iter().any(is_out) { 4 } else { z });
        let to = world.actor(player)?.position().towards(goal, rate.each_tick(3.into()));
        Some(Pose::new(player, to).into())
    });
    let stone = Emit::distraction(SoundId::named("collision"), MOTH, Vec3::ground(1, 4));
    moves.chain((tick == STONE_SECOND * rate.per_second()).then(|| stone.into())).collect()
}

/// Plays the scene. Returns what the warden did and when, and the world at the end.
pub fn play() -> Fallible<(Vec<(Tick, Deed)>, World)> {
    let mut rules = Edition::Two.rules();
    let mut senses = Edition::Two.profile("guard").expect("it is built in").renamed("warden");
    senses.hunter = None;
    let senses = rules.add_profile(senses);
    let mut world = World::new(rules, Level::new(LevelPlan::from_rows(MAP))?, 1)?;
    let warden = Spawn::new(WARDEN, Vec3::ground(4, 4)).with_profile(senses);
    let mut commands = vec![warden.facing(Vec3::ground(1, 0)).into()];
    for (player, [x, z]) in HIDEOUTS {
        commands.push(Spawn::new(player, Vec3::ground(x, z)).with_charges(1).into());
    }

    let mut warden = Warden::default();
    let mut deeds = Vec::new();
    let rate = world.tick_rate();
    for tick in 0..SECONDS * rate.per_second() {
        let own = world.step(&commands).iter().filter(|event| event.actor() == Some(WARDEN));
        deeds.extend(own.filter_map(|event| Some((tick, warden.notice(event)?))));
        commands = players(&world);
        if let Some((command, deed)) = world.actor(WARDEN).and_then(|me| warden.act(me, rate)) {
            commands.push(command);
            deeds.extend(deed.map(|deed| (tick, deed)));
        }
    }
    Ok((deeds, world))
}
