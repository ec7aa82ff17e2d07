//! Follows a run, and notes the first time that each hunter sticks or dithers.

use std::collections::BTreeMap;

use earwitness::{
    ActorId, ActorView, Command, Contact, DoorId, MindView, Scalar, State, Tick, TickRate, Vec3,
};
use earwitness_scenario::Run;

use super::Fault;

/// A hunter that stays within this many metres of a spot has not moved.
pub(super) const SPOT: Scalar = Scalar::ratio(1, 5);
/// Seconds of trying to walk. One that is held up pushes past in 2.5, and one that cannot walk gives up in 5.
const WALK_SECONDS: Scalar = Scalar::ratio(9, 2);
/// Seconds at one door, or in one timed state, after which a player would take it for broken.
const FROZEN_SECONDS: Scalar = Scalar::from_int(30);
/// The cosine of a turn that goes back the way that it came.
const TURNED_BACK: Scalar = Scalar::ratio(-7, 10);

/// A way of going back and forth.
struct Pattern {
    /// The least move that has a direction, in metres.
    step: Scalar,
    /// A turn within this many seconds of the last is part of it, and one after `gap` starts afresh.
    pause: Scalar,
    gap: Scalar,
    /// The fewest turns, and the fewest seconds that they take.
    turns: usize,
    seconds: Scalar,
}

/// Quick turns, whatever it is doing, for longer than a crowd takes to get through a door.
const JITTER: Pattern = Pattern {
    step: Scalar::ratio(1, 50),
    pause: Scalar::ZERO,
    gap: Scalar::ONE,
    turns: 8,
    seconds: Scalar::from_int(8),
};
/// Turning back on its way to something, and never arriving.
const WAVERING: Pattern = Pattern {
    step: Scalar::HALF,
    pause: Scalar::ratio(3, 4),
    gap: Scalar::from_int(10),
    turns: 6,
    seconds: Scalar::from_int(5),
};

/// Something that a hunter did wrong, from one tick to another.
#[derive(Clone)]
pub(super) struct Lapse {
    pub(super) actor: ActorId,
    pub(super) span: [Tick; 2],
    pub(super) at: Vec3,
    pub(super) state: State,
    pub(super) symptom: Symptom,
}

#[derive(Clone)]
pub(super) enum Symptom {
    /// It tries to walk to this point, and does not move.
    Stalled(Vec3),
    /// It works a door that does not move.
    AtDoor(DoorId),
    /// It stands in a timed state.
    Frozen,
    /// It is still on its hunt, long after the intruder has gone.
    Restless,
    /// It has given up going back to this post.
    Astray(Vec3),
    /// When and where it turned back.
    TurnsBack(Vec<(Tick, Vec3)>),
}

impl Lapse {
    pub(super) fn fault(&self) -> Fault {
        match self.symptom {
            Symptom::TurnsBack(_) => Fault::Dithering,
            _ => Fault::Stuck,
        }
    }
}

#[derive(Default)]
pub(super) struct Conduct {
    tracks: BTreeMap<ActorId, Track>,
    lapses: BTreeMap<(ActorId, Fault), Lapse>,
}

impl Conduct {
    pub(super) fn observe(&mut self, run: &Run<'_>) {
        // What a script or a game does with a body is not the hunter's doing.
        for command in run.commands() {
            if let Command::Pose(_) | Command::Teleport { .. } = command {
                command.actor().and_then(|actor| self.tracks.remove(&actor));
            }
        }
        let world = run.world();
        for body in world.actors() {
            let moves_itself =
                |mind: &MindView<'_>| mind.profile().hunter.is_some_and(|it| !it.moved_by_host);
            let Some(mind) = body.mind().filter(moves_itself) else { continue };
            let now = Moment::new(body, mind, world.last_tick(), world.tick_rate());
            let track = self.tracks.entry(body.id()).or_insert_with(|| Track::new(&now));
            let symptoms = [track.stillness(&now), track.turns(&now)];
            for (since, symptom) in symptoms.into_iter().flatten() {
                let span = [since, now.tick];
                self.note(Lapse { actor: body.id(), span, at: now.at, state: now.state, symptom });
            }
        }
    }

    pub(super) fn note(&mut self, lapse: Lapse) {
        self.lapses.entry((lapse.actor, lapse.fault())).or_insert(lapse);
    }

    pub(super) fn into_lapses(self) -> Vec<Lapse> {
        self.lapses.into_values().collect()
    }
}

/// A hunter after one tick.
struct Moment<'a> {
    tick: Tick,
    rate: TickRate,
    at: Vec3,
    state: State,
    mind: MindView<'a>,
}

impl<'a> Moment<'a> {
    fn new(body: ActorView<'a>, mind: MindView<'a>, tick: Tick, rate: TickRate) -> Self {
        Self { tick, rate, at: body.position(), state: mind.state().unwrap_or_default(), mind }
    }
}

/// The turns so far that fit a pattern.
#[derive(Default)]
struct Turns {
    /// The end of the last step, and that step's direction.
    step: (Tick, Vec3),
    heading: Vec3,
    made: Vec<(Tick, Vec3)>,
}

impl Turns {
    fn observe(&mut self, now: &Moment<'_>, pattern: &Pattern) -> Sign {
        if now.at.is_within(pattern.step, self.step.1) {
            return None;
        }
        let corner = std::mem::replace(&mut self.step, (now.tick, now.at));
        let heading = (now.at - corner.1).normalized();
        if std::mem::replace(&mut self.heading, heading).dot(heading) > TURNED_BACK {
            return None;
        }
        match self.made.last().map(|last| corner.0 - last.0) {
            Some(ticks) if ticks < now.rate.ticks(pattern.pause) => return None,
            Some(ticks) if ticks > now.rate.ticks(pattern.gap) => self.made.clear(),
            _ => {}
        }
        self.made.push(corner);
        let since = self.made[0].0;
        let fits =
            self.made.len() >= pattern.turns && corner.0 - since >= now.rate.ticks(pattern.seconds);
        fits.then(|| (since, Symptom::TurnsBack(std::mem::take(&mut self.made))))
    }
}

/// A symptom, and the tick on which it began.
type Sign = Option<(Tick, Symptom)>;

#[derive(Default)]
struct Track {
    /// The spot that it is on, and since when.
    spot: (Tick, Vec3),
    ticks_walking: Tick,
    ticks_at_door: Tick,
    jitter: Turns,
    wavering: Turns,
    search_target: Option<Vec3>,
}

impl Track {
    fn new(now: &Moment<'_>) -> Self {
        let here = (now.tick, now.at);
        let turns = || Turns { step: here, ..Turns::default() };
        Self { spot: here, jitter: turns(), wavering: turns(), ..Self::default() }
    }

    fn stillness(&mut self, now: &Moment<'_>) -> Sign {
        let intent = now.mind.intent();
        let is_busy = intent.destination.is_some() || intent.door.is_some();
        if !now.at.is_within(SPOT, self.spot.1) || !is_busy {
            self.spot = (now.tick, now.at);
            self.ticks_walking = 0;
            self.ticks_at_door = 0;
        }
        self.ticks_walking += Tick::from(intent.destination.is_some());
        self.ticks_at_door += Tick::from(intent.door.is_some());
        let frozen = now.rate.ticks(FROZEN_SECONDS);
        let since = now.mind.state_since();
        let is_timed =
            matches!(now.state, State::Noticed | State::Locked | State::Attacking | State::Cleared);
        if self.ticks_walking >= now.rate.ticks(WALK_SECONDS) {
            intent.destination.map(|goal| (self.spot.0, Symptom::Stalled(goal)))
        } else if self.ticks_at_door >= frozen {
            intent.door.map(|door| (self.spot.0, Symptom::AtDoor(door)))
        } else {
            let is_waiting =
                is_timed && now.mind.state_until().is_some_and(|until| until > now.tick);
            (is_waiting && now.tick - since >= frozen).then_some((since, Symptom::Frozen))
        }
    }

    fn turns(&mut self, now: &Moment<'_>) -> Sign {
        // One that follows somebody about is not of two minds, and nor is one that gets there.
        let is_following = now.mind.belief().is_some_and(|belief| belief.contact != Contact::None);
        let place = now.mind.search_target();
        let searches_on = std::mem::replace(&mut self.search_target, place) != place;
        if is_following || searches_on || matches!(now.state, State::Locked | State::Attacking) {
            self.jitter.made.clear();
            self.wavering.made.clear();
        } else if matches!(now.state, State::Searching | State::Pursuing) {
            self.wavering.made.clear();
        } else if now.state == State::Idle && now.mind.intent().destination.is_some() {
            // A patrol is meant to turn back.
            self.wavering.heading = Vec3::ZERO;
        }
        self.jitter.observe(now, &JITTER).or(self.wavering.observe(now, &WAVERING))
    }
}
