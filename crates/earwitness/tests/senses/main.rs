//! Noise, hearing, sight, cues and commands, through a world at ten ticks a second.

mod commands;
mod cues;
mod hearing;
mod noise;
mod one_tick;
#[path = "../shorthand/mod.rs"]
mod shorthand;
mod sight;
mod squads;

use earwitness::*;
use shorthand::{at, n, with};

const NPC: ActorId = ActorId::new(1);
const THIEF: ActorId = ActorId::new(9);
const KNOCK: SoundId = SoundId::named("knock");

/// A profile named `npc` with exact ears and nothing else.
fn listener() -> Profile {
    let hearing = with(Hearing::default(), |ear| ear.attunement = Attunement::new(n(1.), n(0.)));
    with(Profile::new("npc"), |npc| npc.hearing = Some(hearing))
}

/// A profile named `npc` whose meter takes a second to fill, wherever and however the target is.
fn watcher() -> Profile {
    let sight = with(Sight::default(), |sight| {
        (sight.range, sight.fill_seconds, sight.drain_seconds) = (Some(n(20.)), n(1.), n(2.));
        (sight.far, sight.edge, sight.still) = (n(1.), n(1.), n(1.));
    });
    with(Profile::new("npc"), |npc| npc.sight = Some(sight))
}

/// The built-in rules, with a profile and a `knock` of range 20.
fn rules(profile: Profile) -> Rules {
    with(Rules::default(), |rules| {
        rules.tick_rate = TickRate::new(10);
        rules.add_profile(profile);
        rules.add_sound(with(Sound::new("knock"), |knock| knock.range = n(20.)));
    })
}

fn npc(id: u64, position: Vec3) -> Spawn {
    Spawn::new(ActorId::new(id), position).with_profile(ProfileId::named("npc"))
}

/// A world that keeps all its events.
struct Stage {
    world: World,
    log: Vec<(Tick, Event)>,
}

impl Stage {
    fn new(rules: Rules) -> Self {
        Self::on(rules, LevelPlan::default())
    }

    fn on(rules: Rules, plan: LevelPlan) -> Self {
        Self { world: World::new(rules, Level::new(plan).unwrap(), 0).unwrap(), log: Vec::new() }
    }

    fn step(&mut self, commands: &[Command]) -> Vec<Event> {
        let (tick, events) = (self.world.tick(), self.world.step(commands).to_vec());
        self.log.extend(events.iter().map(|&event| (tick, event)));
        events
    }

    /// Runs up to, but not including, a tick.
    fn wait_until(&mut self, tick: Tick) {
        while self.world.tick() < tick {
            self.step(&[]);
        }
    }

    /// The ticks of the events with a name.
    fn ticks_of(&self, name: &str) -> Vec<Tick> {
        self.log.iter().filter(|entry| entry.1.name() == name).map(|entry| entry.0).collect()
    }

    fn noises(&self) -> Vec<Noise> {
        let noise = |event| if let Event::Noise { noise, .. } = event { Some(noise) } else { None };
        self.log.iter().filter_map(|entry| noise(entry.1)).collect()
    }

    fn belief(&self, actor: u64) -> Option<Evidence> {
        self.world.mind(ActorId::new(actor)).unwrap().belief()
    }
}

/// A list of commands from anything that makes one.
#[macro_export]
macro_rules! all {
    ($($command:expr),* $(,)?) => { &[$(Command::from($command)),*] };
}
