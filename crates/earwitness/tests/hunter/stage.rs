//! A world with one hunter in it, and a log of what happens there.

use earwitness::*;

pub(crate) const HUNTER: ActorId = ActorId::new(1);
pub(crate) const PLAYER: ActorId = ActorId::new(2);
pub(crate) const OTHER: ActorId = ActorId::new(3);

pub(crate) fn number(value: f64) -> Scalar {
    Scalar::from_f64(value).unwrap()
}

pub(crate) fn point(x: f64, z: f64) -> Vec3 {
    Vec3::ground(number(x), number(z))
}

#[track_caller]
pub(crate) fn assert_near(found: Vec3, expected: Vec3) {
    assert!(found.is_within(number(0.001), expected), "{found:?} is not {expected:?}");
}

/// A hunter with no senses. At ten ticks a second it walks 0.2 m a tick, and is `noticed` for 3
/// ticks, `locked` for 4, `attacking` for 5, `searching` for 6 and `cleared` for 7.
pub(crate) fn brute(change: impl FnOnce(&mut Hunter)) -> Profile {
    let mut hunter = Hunter::default();
    hunter.speed = 2.into();
    hunter.notice_seconds = number(0.3);
    hunter.lock_seconds = number(0.4);
    hunter.attack = Some(Attack::default());
    hunter.search.duration_seconds = number(0.6);
    hunter.search.radius = Scalar::ZERO;
    hunter.cleared_seconds = number(0.7);
    change(&mut hunter);
    let mut profile = Profile::new("brute");
    profile.memory.expiry_seconds = 1000.into();
    profile.hunter = Some(hunter);
    profile
}

/// Certain evidence for the hunter.
pub(crate) fn tip(at: Vec3) -> Command {
    Trigger::new(HUNTER, at).into()
}

pub(crate) fn faint_tip(at: Vec3, alert: Alert) -> Command {
    let mut trigger = Trigger::new(HUNTER, at);
    trigger.alert = alert;
    trigger.into()
}

/// A map of rooms with a door, which is the cells marked `D`.
pub(crate) fn with_door(rows: &[&str], open: bool) -> LevelPlan {
    let mut plan = LevelPlan::from_rows(rows);
    let mut door = Door::new("door", marked(rows, 'D'), MaterialId::WALL);
    door.open = open;
    plan.doors.push(door);
    plan
}

pub(crate) fn set_door(open: bool) -> Command {
    Command::set_door(DoorId::named("door"), open)
}

pub(crate) fn marked(rows: &[&str], mark: char) -> Vec<Cell> {
    let cells = rows.iter().zip(0..).flat_map(|(text, row)| {
        text.chars().zip(0..).map(move |(found, column)| (found, Cell::new(column, row)))
    });
    cells.filter(|cell| cell.0 == mark).map(|cell| cell.1).collect()
}

pub(crate) struct Stage {
    pub(crate) world: World,
    pub(crate) log: Vec<(Tick, Event)>,
}

impl Stage {
    /// Runs tick 0, at ten ticks a second, with the hunter in the first profile and facing east.
    pub(crate) fn new(plan: LevelPlan, profiles: &[Profile], at: Vec3) -> Self {
        let mut rules = Rules::default();
        rules.tick_rate = TickRate::new(10);
        for profile in profiles {
            rules.add_profile(profile.clone());
        }
        let mut stage = Self::empty(rules, plan, 0);
        stage.step(&[spawn(HUNTER, profiles[0].id(), at)]);
        stage
    }

    pub(crate) fn empty(rules: Rules, plan: LevelPlan, seed: u64) -> Self {
        Self { world: World::new(rules, Level::new(plan).unwrap(), seed).unwrap(), log: Vec::new() }
    }

    /// The hunter at the origin of an open plain.
    pub(crate) fn plain(profile: Profile) -> Self {
        Self::new(LevelPlan::default(), &[profile], Vec3::ZERO)
    }

    pub(crate) fn step(&mut self, commands: &[Command]) {
        let tick = self.world.tick();
        for &event in self.world.step(commands) {
            assert!(!matches!(event, Event::Rejected { .. }), "{event:?}");
            self.log.push((tick, event));
        }
    }

    pub(crate) fn wait(&mut self, ticks: Tick) {
        (0..ticks).for_each(|_| self.step(&[]));
    }

    /// Steps until the hunter is in a state, and returns how far it walked.
    #[track_caller]
    pub(crate) fn until(&mut self, state: State) -> f64 {
        let mut walked = 0.0;
        for _ in 0..10_000 {
            if self.state() == state {
                return walked;
            }
            let before = self.position();
            self.step(&[]);
            walked += before.distance(self.position()).to_f64();
        }
        panic!("never {state}: it is {} at {:?}", self.state(), self.position());
    }

    pub(crate) fn mind(&self) -> MindView<'_> {
        self.world.mind(HUNTER).unwrap()
    }

    pub(crate) fn state(&self) -> State {
        self.mind().state().unwrap()
    }

    pub(crate) fn position(&self) -> Vec3 {
        self.world.actor(HUNTER).unwrap().position()
    }

    pub(crate) fn facing(&self) -> Vec3 {
        self.world.actor(HUNTER).unwrap().facing()
    }

    /// Each state that the hunter has entered, and when.
    pub(crate) fn states(&self) -> Vec<(Tick, State)> {
        let entered = |&(tick, event): &(Tick, Event)| match event {
            Event::State { actor: HUNTER, state, .. } => Some((tick, state)),
            _ => None,
        };
        self.log.iter().filter_map(entered).collect()
    }

    /// The ticks on which one kind of event happened.
    pub(crate) fn ticks_of(&self, name: &str) -> Vec<Tick> {
        assert!(Event::NAMES.contains(&name));
        self.log.iter().filter(|entry| entry.1.name() == name).map(|entry| entry.0).collect()
    }
}

pub(crate) fn spawn(actor: ActorId, profile: ProfileId, at: Vec3) -> Command {
    Spawn::new(actor, at).with_profile(profile).facing(point(1.0, 0.0)).into()
}

/// A host's wall along z = 0.5.
pub(crate) struct Partition;

impl Geometry for Partition {
    fn distance(&mut self, from: Vec3, to: Vec3) -> Option<Scalar> {
        Some(from.distance(to))
    }

    fn line_of_sight(&mut self, from: Vec3, to: Vec3) -> bool {
        (from.z < Scalar::HALF) == (to.z < Scalar::HALF)
    }
}
