//! The rules of the heist: keys become commands, and events become captions and endings.

use std::error::Error;

use earwitness::feedback::{NoiseMeter, Presentation, Previewer};
use earwitness::{
    Category, Command, Door, Emit, Event, Names, ObjectId, Rejection, Scalar, SoundId, State, Tick,
    Vec3, World,
};
use earwitness_scenario::{Overrides, Tuning};

use crate::thief::{Gait, THIEF, Thief};

/// Takes in the diagonal neighbours of a cell.
const ARMS_REACH: Scalar = Scalar::ratio(3, 2);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Phase {
    Briefing,
    Stealing,
    Escaping,
    Won,
    Caught,
}

pub(crate) struct Game {
    pub title: String,
    pub world: World,
    pub names: Names,
    pub ruby: Vec3,
    pub gate: Vec3,
    pub thief: Thief,
    pub phase: Phase,
    /// How a footstep here, in this gait, would sound to the guard best placed to hear it.
    pub noise: NoiseMeter,
    pub captions: Vec<(Tick, String)>,
    pub times_spotted: u32,
    previewer: Previewer,
    /// The commands for the next tick.
    pending: Vec<Command>,
}

impl Game {
    pub(crate) fn new() -> Result<Self, Box<dyn Error>> {
        let text = include_str!("manor.toml");
        let manor = Tuning::from_source("manor.toml", text, &Overrides::default())?;
        let start = &manor.actor("thief").ok_or("manor.toml has no actor `thief`")?.spawn;
        let place =
            |name| manor.places.get(name).ok_or(format!("manor.toml has no place `{name}`"));
        Ok(Game {
            title: manor.name.clone(),
            world: manor.world()?,
            names: manor.names(),
            ruby: *place("ruby")?,
            gate: *place("gate")?,
            thief: Thief::new(start, toml::from_str(&manor.game)?)?,
            phase: Phase::Briefing,
            noise: NoiseMeter::default(),
            captions: Vec::new(),
            times_spotted: 0,
            previewer: Previewer::default(),
            pending: manor.spawns(),
        })
    }

    pub(crate) fn press(&mut self, key: char) {
        if self.phase == Phase::Briefing {
            self.phase = Phase::Stealing;
        }
        match key {
            'w' => self.thief.steering = Some(Vec3::ground(0, -1)),
            'a' => self.thief.steering = Some(Vec3::ground(-1, 0)),
            's' => self.thief.steering = Some(Vec3::ground(0, 1)),
            'd' => self.thief.steering = Some(Vec3::ground(1, 0)),
            ' ' => self.thief.steering = None,
            '1' => self.set_gait(Gait::Sneak),
            '2' => self.set_gait(Gait::Walk),
            '3' => self.set_gait(Gait::Run),
            'e' => self.use_door_or_lamp(),
            'f' => self.throw_coin(),
            _ => {}
        }
    }

    /// Runs one tick and returns its commands for the recorder, or `None` while time stands still.
    pub(crate) fn step(&mut self) -> Option<Vec<Command>> {
        // The first tick runs behind the briefing, to put everybody on the map.
        if self.world.tick() > 0 && !matches!(self.phase, Phase::Stealing | Phase::Escaping) {
            return None;
        }
        let mut commands = std::mem::take(&mut self.pending);
        commands.push(self.thief.advance(&self.world).into());
        self.world.step(&commands);
        self.read_events();
        self.check_goal();
        let at = self.thief.foothold;
        let speed = self.thief.speed();
        self.noise = self.previewer.footstep(&self.world, THIEF, at, speed).unwrap_or_default();
        Some(commands)
    }

    fn set_gait(&mut self, gait: Gait) {
        self.thief.gait = gait;
        self.pending.push(Command::set_stance(THIEF, gait.stance()));
    }

    fn throw_coin(&mut self) {
        // The world counts the coins, and rejects a throw when none is left.
        let landing = self.thief.aim(self.world.level());
        self.pending.push(Emit::distraction(SoundId::named("coin"), THIEF, landing).into());
    }

    fn use_door_or_lamp(&mut self) {
        let level = self.world.level();
        let here = self.thief.foothold;
        let plan = level.plan();
        // A door does not close on the thief.
        let is_in_reach = |door: &&Door| {
            let mut cells = door.cells.iter().map(|&cell| level.centre(cell));
            cells.clone().all(|at| at != here) && cells.any(|at| at.is_within(ARMS_REACH, here))
        };
        if let Some(door) = plan.doors.iter().find(is_in_reach) {
            let open = level.is_open(door.id()) == Some(false);
            self.pending.push(Command::use_door(THIEF, door.id(), open));
            self.pending.push(Emit::new(SoundId::named("creak")).by(THIEF).into());
        } else if let Some(lamp) =
            plan.lamps.iter().find(|lamp| lamp.at.is_within(ARMS_REACH, here))
        {
            self.pending.push(Command::set_lamp(lamp.id(), level.is_lit(lamp.id()) == Some(false)));
        }
    }

    fn read_events(&mut self) {
        for event in self.world.events() {
            match event {
                Event::Hit { target: THIEF, .. } => self.phase = Phase::Caught,
                Event::Spotted { .. } => self.times_spotted += 1,
                _ => {}
            }
            if let Some(text) = self.caption(event) {
                self.captions.retain(|(_, earlier)| *earlier != text);
                self.captions.push((self.world.tick(), text));
            }
        }
    }

    /// Nearly every event has a cue. Two lines have room only for those that should change the
    /// player's plans.
    fn caption(&self, event: &Event) -> Option<String> {
        let text = || Some(Presentation::default().cue(&self.world, event)?.caption.text);
        match event {
            Event::Noise { noise, .. } if noise.category != Category::Footstep => text(),
            Event::Heard { actor, .. }
            | Event::Glimpsed { actor, .. }
            | Event::Spotted { actor, .. }
            | Event::State {
                actor,
                state: State::Investigating | State::Pursuing | State::Returning,
                ..
            } => Some(format!("{}: {}", self.names.of(*actor), text()?)),
            Event::Rejected { reason: Rejection::NoCharges, .. } => Some("No coins left".into()),
            Event::Rejected { reason, .. } => Some(format!("manor.toml lacks something: {reason}")),
            _ => None,
        }
    }

    fn check_goal(&mut self) {
        let is_at = |place| self.thief.position.is_within(Scalar::HALF, place);
        if self.phase == Phase::Stealing && is_at(self.ruby) {
            self.phase = Phase::Escaping;
            // Any guard who sees the empty stand will come to look.
            self.pending.push(Command::out_of_place(ObjectId::named("ruby"), self.ruby));
        } else if self.phase == Phase::Escaping && is_at(self.gate) {
            self.phase = Phase::Won;
        }
    }
}
