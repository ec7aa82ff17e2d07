//! Where an action would be noticed, as time goes by.

use std::ops::RangeInclusive;

use earwitness::internal::{Nav, Storeys};
use earwitness::{Cell, Level, Scalar, Sound, Spawn, Stance, Tick, Vec3};
use earwitness_scenario::Scenario;

use super::doors::Doorways;
use super::meters::Meters;
use super::record::Record;
use super::script::Script;
use super::senses::{Senses, Workspace};
use super::sneak::{Motion, Sneak, Sneaking};
use super::{Request, Route};
use crate::Error;
use crate::limits::MAX_HEAT_SAMPLES;

/// The least time between frames, in seconds.
const FRAME: Scalar = Scalar::ratio(1, 10);

/// Whether an action in a cell would be noticed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Exposure {
    /// Somebody would hear it.
    pub is_heard: bool,
    /// Somebody would see or feel the actor.
    pub is_seen: bool,
}

/// A span of time in which a heat map does not change.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Frame {
    /// When.
    pub ticks: RangeInclusive<Tick>,
    /// For each floor, each cell's centre, row by row. Nothing is noticed where nobody can stand.
    /// A mesh has a floor for each of its storeys, and samples of the ground in place of cells.
    pub floors: Vec<Vec<Exposure>>,
}

/// Where an action would be noticed, in a run without the actor.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Heat {
    /// The action, in words: "moving at 5 m/s, crouching".
    pub action: String,
    /// In order of time. There are none if the level has no map.
    pub frames: Vec<Frame>,
}

struct Action<'a> {
    stance: &'a Stance,
    speed: Scalar,
    sound: Option<&'a Sound>,
}

impl Heat {
    /// Maps an action up to the tick `last`. `action` is a stance, for a move in it at top speed,
    /// or else a sound, for the actor to make standing still. By default it is the actor's stance.
    pub fn of(
        scenario: &Scenario,
        request: &Request,
        action: Option<&str>,
        last: Tick,
    ) -> Result<Self, Error> {
        let script = Script::new(scenario, &request.actor)?;
        Self::in_run(&script.without_actor(last)?, script.spawn, request, action, last)
    }

    /// The same for the run in which the actor takes a quiet route, whose doors, lamps and lures
    /// change what the others see and where they go.
    pub fn along(route: &Route, request: &Request, action: Option<&str>) -> Result<Self, Error> {
        let scenario = &route.scenario;
        let actor = Script::new(scenario, &request.actor)?.spawn;
        Self::in_run(scenario, actor, request, action, scenario.last_tick())
    }

    fn in_run(
        scenario: &Scenario,
        actor: &Spawn,
        request: &Request,
        action: Option<&str>,
        last: Tick,
    ) -> Result<Self, Error> {
        let sneak = Sneak::new(scenario.rules(), actor);
        let (deed, action) = Action::named(scenario, request, action, &sneak)?;
        let mut workspace = Workspace::new(scenario, u64::MAX);
        let mut senses = Senses::new(Record::new(scenario, actor), &sneak, &mut workspace);
        if !senses.extend_to(last) {
            return Err(Error::request("the run is past the limit of poses for a heat map"));
        }
        let storeys = Storeys::of(scenario.level());
        let cells = storeys.count() as usize * storeys.columns() as usize * storeys.rows() as usize;
        let most = (MAX_HEAT_SAMPLES / cells.max(1)).max(1) as Tick;
        let period = scenario.rules().tick_rate.ticks(FRAME).max((last + 1).div_ceil(most));
        let mut frames: Vec<Frame> = Vec::new();
        for tick in (0..=last).step_by(period as usize).filter(|_| cells > 0) {
            let floors = (0..storeys.count()).map(|it| deed.map(&mut senses, &storeys, it, tick));
            let floors = floors.collect();
            let end = (tick + period - 1).min(last);
            match frames.last_mut().filter(|frame| frame.floors == floors) {
                Some(frame) => frame.ticks = *frame.ticks.start()..=end,
                None => frames.push(Frame { ticks: tick..=end, floors }),
            }
        }
        Ok(Self { action, frames })
    }
}

impl<'a> Action<'a> {
    fn named(
        scenario: &'a Scenario,
        request: &Request,
        action: Option<&str>,
        sneak: &Sneak<'a>,
    ) -> Result<(Self, String), Error> {
        let rules = scenario.rules();
        let is_named = |name: &str| action.is_some_and(|action| action.eq_ignore_ascii_case(name));
        let own = rules.stances.iter().find(|stance| sneak.is_own(stance));
        let stance = rules.stances.iter().find(|stance| is_named(&stance.name));
        let sound = rules.sounds.iter().find(|sound| is_named(&sound.name));
        match (stance.or(own.filter(|_| action.is_none())), sound.zip(own)) {
            (Some(stance), _) => {
                let speed = request.gaits.speeds(rules)?[0];
                let words = format!("moving at {speed} m/s, {}", stance.name);
                Ok((Self { stance, speed, sound: sneak.footstep }, words))
            }
            (None, Some((sound, stance))) => {
                let words = format!("making the sound `{}`", sound.name);
                Ok((Self { stance, speed: Scalar::ZERO, sound: Some(sound) }, words))
            }
            (None, None) => {
                let stances = rules.stances.iter().map(|stance| stance.name.as_str());
                let names = stances.chain(rules.sounds.iter().map(|sound| sound.name.as_str()));
                Err(Error::unknown("stance or sound", action.unwrap_or_default(), names))
            }
        }
    }

    fn map(
        &self,
        senses: &mut Senses<'_>,
        storeys: &Storeys,
        floor: u32,
        tick: Tick,
    ) -> Vec<Exposure> {
        let level = senses.level_at(tick, Doorways::default()).0;
        let places = storeys.cells(floor).map(|cell| place_to_stand(&level, storeys, cell));
        places.map(|at| at.map(|at| self.at(senses, at, tick)).unwrap_or_default()).collect()
    }

    fn at(&self, senses: &mut Senses<'_>, at: Vec3, tick: Tick) -> Exposure {
        let motion = Motion { at, speed: self.speed, doorways: Doorways::default(), ticks: 1 };
        let sneaking = Sneaking { motion, stance: self.stance };
        let is_heard = self.sound.is_some_and(|it| senses.hearer(&sneaking, it, tick).is_some());
        let is_seen = senses.watch(&sneaking, tick, &Meters::default()).is_err();
        Exposure { is_heard, is_seen }
    }
}

fn place_to_stand(level: &Level, storeys: &Storeys, cell: Cell) -> Option<Vec3> {
    let can_stand = |&at: &Vec3| match level.is_mesh() {
        true => Nav::of(level).can_walk_straight(at, at),
        false => level.is_walkable(cell),
    };
    storeys.ground(cell).filter(can_stand)
}
