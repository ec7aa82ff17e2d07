//! Who is to go where, what it may do on the way, and how hard to look.

use std::path::PathBuf;

use earwitness::{Category, Command, Level, Rules, Scalar, Sound, Tick, Vec3};
use earwitness_scenario::Scenario;
use earwitness_text::brief_point;

use super::doors::with_all_doors;
use crate::error::require;
use crate::limits::MAX_HORIZON_SECONDS;
use crate::{Error, Gaits};

/// How far above its floor a goal may be, in metres.
const STEP_UP: Scalar = Scalar::ONE;
/// The longest reach and the longest throw, in metres.
const FARTHEST: Scalar = Scalar::from_int(100);

/// Who is to go where, and how hard to look.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Request {
    /// The actor's name.
    pub actor: String,
    /// Where it is to go.
    pub to: Vec3,
    /// How it may move.
    pub gaits: Gaits,
    /// How full a watcher's meter may get, from 0 (the default) to 1. It may never be quite full.
    pub awareness: Scalar,
    /// Whether it may open doors that are unlocked, or whose key it has. By default it may if any
    /// profile of the rules does, as the second edition's do.
    pub doors: Option<bool>,
    /// Whether it may switch lamps off, if there is no way without. Default false.
    pub lamps: bool,
    /// How near to a lamp it must be to switch it off, up to 100 metres. Default 1.5.
    pub reach_metres: Scalar,
    /// Whether it may spend its charges on lures, if there is no way without. Default false.
    pub lures: bool,
    /// The sound of a lure. By default the first that the actor throws in the scenario, or else the
    /// least alarming of the category `collision`.
    pub lure_sound: Option<String>,
    /// How far it can throw a lure, up to 100 metres. Default 15.
    pub throw_metres: Scalar,
    /// The widest gap between places, from 0.05 to 100 metres. Default 1. A map's cells are divided
    /// in an odd number of parts to meet it, and never joined. A finer one never gives a later route.
    pub spacing_metres: Scalar,
    /// The time between tries at a step that was not quiet. Default 0.1; at least a tick.
    pub retry_seconds: Scalar,
    /// The latest time of arrival. By default the scenario's duration, plus the walk at the slowest
    /// speed, plus two minutes.
    pub horizon_seconds: Option<Scalar>,
    /// The most work, in checks of one place against one NPC. Default 200 million.
    pub budget: u64,
    /// Where a route's [`text`](super::Route::text) will be saved, in case it must name level files.
    /// By default the current folder.
    pub folder: PathBuf,
}

impl Request {
    /// A request with the default resolution and budget.
    pub fn new(actor: &str, to: Vec3) -> Self {
        Self {
            actor: actor.to_owned(),
            to,
            gaits: Gaits::default(),
            awareness: Scalar::ZERO,
            doors: None,
            lamps: false,
            reach_metres: Scalar::ratio(3, 2),
            lures: false,
            lure_sound: None,
            throw_metres: Scalar::from_int(15),
            spacing_metres: Scalar::ONE,
            retry_seconds: Scalar::ratio(1, 10),
            horizon_seconds: None,
            budget: 200_000_000,
            folder: PathBuf::new(),
        }
    }

    pub(super) fn opens_doors(&self, rules: &Rules) -> bool {
        let mut hunters = rules.profiles.iter().filter_map(|profile| profile.hunter);
        self.doors.unwrap_or_else(|| hunters.any(|hunter| hunter.doors.is_some()))
    }

    /// What the actor is to throw, if it may.
    pub(super) fn lure<'a>(&self, scenario: &'a Scenario) -> Result<Option<&'a Sound>, Error> {
        let sounds = &scenario.rules().sounds;
        if let Some(name) = &self.lure_sound {
            let names = sounds.iter().map(|sound| sound.name.as_str());
            let exact = sounds.iter().find(|sound| sound.name == *name);
            let alike = || sounds.iter().find(|sound| sound.name.eq_ignore_ascii_case(name));
            let sound = exact.or_else(alike).ok_or_else(|| Error::unknown("sound", name, names))?;
            require(sound.alert.is_some(), || format!("`{name}` is no lure: nobody heeds it"))?;
            return Ok(self.lures.then_some(sound));
        } else if !self.lures {
            return Ok(None);
        }
        let actor = scenario.actor(&self.actor).map(|actor| actor.spawn.actor);
        let thrown = find_command(scenario, |_, command| match command {
            Command::Emit(emit) if emit.owner == actor && emit.cost > 0 => Some(emit.sound),
            _ => None,
        });
        let clatters = sounds.iter().filter(|sound| sound.category == Category::Collision);
        let mildest = clatters.filter(|it| it.alert.is_some()).min_by_key(|sound| sound.alert);
        let sound = thrown.and_then(|(_, id)| scenario.rules().sound(id)).or(mildest);
        sound.map(Some).ok_or_else(|| Error::request("no sound suits a lure, so name one"))
    }

    pub(super) fn validate(&self, scenario: &Scenario) -> Result<(), Error> {
        require(scenario.first_tick() == 0, || {
            "a route is looked for from the start of a run, and not from a `saved_game`".to_owned()
        })?;
        let spacing = self.spacing_metres;
        require(spacing.meets(Scalar::ratio(5, 100)) && spacing <= 100.into(), || {
            format!("the spacing must be from 0.05 to 100 m, not {spacing}")
        })?;
        let awareness = self.awareness;
        require(awareness == awareness.clamp_unit(), || {
            format!("the awareness must be from 0 to 1, not {awareness}")
        })?;
        let longest = Scalar::from(MAX_HORIZON_SECONDS);
        for (name, value, limit, unit) in [
            ("horizon", self.horizon_seconds.unwrap_or_default(), longest, "s"),
            ("retry", self.retry_seconds, longest, "s"),
            ("reach", self.reach_metres, FARTHEST, "m"),
            ("throw", self.throw_metres, FARTHEST, "m"),
        ] {
            require((Scalar::ZERO..=limit).contains(&value), || {
                format!("the {name} must be from 0 to the limit of {limit} {unit}, not {value}")
            })?;
        }
        let level = scenario.level();
        let goal = brief_point(self.to);
        require(self.to.is_in_bounds() && level.contains(self.to), || {
            format!("the goal {goal} is off the map")
        })?;
        let is_low = level.ground_below(self.to).is_none_or(|it| self.to.y - it.y <= STEP_UP);
        require(is_low && self.on_the_ground(level).is_goal_ever_open(scenario), || {
            format!("nobody can stand at the goal {goal}: it is in a wall, or in mid-air")
        })
    }

    /// The request, with a goal on a mesh lowered to the surface.
    pub(super) fn on_the_ground(&self, level: &Level) -> Self {
        let ground = level.ground_below(self.to).filter(|_| level.is_mesh());
        Self { to: ground.unwrap_or(self.to), ..self.clone() }
    }

    fn is_goal_ever_open(&self, scenario: &Scenario) -> bool {
        let is_open = |level: &Level| level.can_walk_straight(self.to, self.to);
        let level = scenario.level();
        is_open(level)
            || self.opens_doors(scenario.rules()) && is_open(&with_all_doors(level, true))
            || find_command(scenario, |level, _| is_open(level).then_some(())).is_some()
    }
}

/// Plays a scenario until a command, or the level at the end of its tick, gives an answer.
pub(super) fn find_command<T>(
    scenario: &Scenario,
    answer: impl Fn(&Level, &Command) -> Option<T>,
) -> Option<(Tick, T)> {
    let mut run = scenario.start();
    while run.step() {
        let world = run.world();
        if let Some(found) = run.commands().iter().find_map(|it| answer(world.level(), it)) {
            return Some((world.last_tick(), found));
        }
    }
    None
}
